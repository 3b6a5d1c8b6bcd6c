//! The library's screen: a list of the player's drafts and levels, under the ways to add one.

use bevy::{prelude::*, ui_widgets::Activate, window::WindowFocused};

use super::{
    bin::{self, Bin, UndoOffer},
    rows::{self, LevelRow, ROW_HEIGHT},
    templates,
};
use crate::{
    client::{
        frame::Frame,
        library::{self, Library},
        navigation::{GoTo, Navigate, Screen},
        platform::{Host, Request},
        screens::parts::menu_card::Menu,
        settings::Action,
        storage::{Records, TableId},
        theme::Theme,
        ui::{FillRow, LongList, Refill, RefreshScreen, Shortcut, Tone, Widgets, row},
        view::thumbnail,
    },
    i18n::phrase,
    level::{Level, Sketch},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Newest>();
    app.add_systems(OnEnter(Screen::OwnLevels), (library::reload, spawn).chain());

    // While the window was not focused, a file may have been put in the folder, or saved by
    // another window.
    app.add_systems(
        First,
        library::reload
            .run_if(on_message::<WindowFocused>)
            .run_if(in_state(Screen::OwnLevels))
            .in_set(Frame::FollowWindow),
    );

    // The offer comes first, so that Undo can take the focus when the last row is deleted.
    app.add_systems(
        RefreshScreen,
        (
            bin::fill_undo_offer.run_if(resource_changed::<Bin>),
            fill_list.run_if(resource_changed::<Library>.or_eager(resource_changed::<Records>)),
        )
            .chain(),
    );
}

/// The key of a level that was just added. It gets the focus when the screen next opens.
#[derive(Resource, Default)]
pub struct Newest(pub Option<String>);

/// Marks the section that holds the list.
#[derive(Component)]
struct ListSection;

/// On the list: the row of the [`Newest`] level, if there is one.
#[derive(Component)]
struct NewestRow(Option<usize>);

/// Spawns the screen.
fn spawn(mut menu: Menu, host: Res<Host>) {
    let card = menu
        .titled_beside_board("own-title", Screen::Welcome)
        .subtitle(&mut menu.commands, spawn_ways_to_add)
        .section_above_footer(&mut menu.commands, UndoOffer);
    menu.commands.run_system_cached(bin::fill_undo_offer);

    card.fill(&mut menu.commands, |body| {
        body.section(ListSection);
        body.commands().run_system_cached(fill_list);

        if !host.has_touch {
            body.text("own-drop", Tone::Note);
        }
        if let Some(folder) = &host.level_folder {
            let path = folder.display().to_string();
            body.text(phrase!("own-folder", path = path), Tone::Note);
        }
    });
}

/// Spawns the buttons that make a level, or bring one in.
fn spawn_ways_to_add(top: &mut ChildSpawnerCommands) {
    top.big_button("own-make").observe(templates::start_blank);

    let node = Node {
        column_gap: px(4),
        margin: UiRect::top(px(6)),
        ..row()
    };
    top.spawn(node).with_children(|row| {
        row.small_button("templates-short")
            .insert(GoTo(Screen::Templates));
        row.small_button("own-paste")
            .insert(Shortcut(&[Action::Paste]))
            .observe(paste);
        row.small_button("own-choose").observe(choose_file);
    });
}

/// Spawns the list, with a row for each draft and then one for each level file.
fn fill_list(
    mut commands: Commands,
    section: Single<Entity, With<ListSection>>,
    library: Res<Library>,
    mut newest: ResMut<Newest>,
) {
    // This shows while the focus is on a control that previews nothing itself.
    commands.preview(first_level(&library), 1);

    let newest_row = newest.0.take().and_then(|key| row_of_level(&library, &key));
    let length = library.drafts.len() + library.levels.len();
    commands.refill(*section, |section| {
        section
            .spawn(LongList::bundle(length, ROW_HEIGHT, newest_row))
            .insert(NewestRow(newest_row))
            .observe(fill_row);
    });
}

/// Returns the library's first level or, if it has none, an empty field.
fn first_level(library: &Library) -> Level {
    if let Some(file) = library.levels.first()
        && let Ok(level) = &file.level
    {
        return level.clone();
    }
    templates::blank_level()
}

/// Returns the row in which the level file with this key is listed.
fn row_of_level(library: &Library, key: &str) -> Option<usize> {
    let index = library.levels.iter().position(|file| file.key == key)?;
    Some(library.drafts.len() + index)
}

/// Spawns the contents of a row that has come into view.
fn fill_row(
    fill: On<FillRow>,
    mut commands: Commands,
    newest_row: Single<&NewestRow>,
    library: Res<Library>,
    records: Res<Records>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
) {
    commands.entity(fill.row).with_children(|row| {
        if let Some(draft) = library.drafts.get(fill.index) {
            let picture = images.add(thumbnail(&draft.sketch, &theme));
            let has_namesake = library.drafts_named(&draft.sketch.name) > 1;
            rows::spawn_draft(row, draft, picture, has_namesake);
            return;
        }

        // The library may have shrunk, and the list be about to follow.
        let Some(file) = library.levels.get(fill.index - library.drafts.len()) else {
            return;
        };
        match &file.level {
            Ok(level) => {
                let contents = LevelRow {
                    file,
                    level,
                    picture: images.add(thumbnail(&Sketch::of(level), &theme)),
                    best: records.best_run(&TableId::usual(level)),
                    best_assisted: records.best_run(&TableId::new(&level.id(), true)),
                    is_newest: newest_row.0 == Some(fill.index),
                    has_namesake: library.levels_named(&level.name) > 1,
                };
                rows::spawn_level(row, contents);
            }
            Err(cause) => rows::spawn_broken_file(row, file, cause),
        }
    });
}

/// Asks the platform to let the player pick a file to open.
pub fn choose_file(_: On<Activate>, mut requests: MessageWriter<Request>) {
    requests.write(Request::ChooseFile);
}

/// Asks the platform to open what is on the clipboard.
pub fn paste(_: On<Activate>, mut requests: MessageWriter<Request>) {
    requests.write(Request::Paste);
}
