//! The library: the player's own levels, and the drafts that are not levels yet.

use bevy::{prelude::*, ui_widgets::Activate, window::WindowFocused};

use super::{
    rows::{self, ROW_HEIGHT},
    templates,
};
use crate::{
    client::{
        frame::Frame,
        navigation::{GoTo, Navigate, Screen},
        notice::Notice,
        platform::{Host, Request},
        run::new_id,
        screens::{parts::menu_card::Menu, refresh},
        settings::Action,
        storage::{LevelFile, Records, SavedDraft, SharedStore},
        theme::Theme,
        ui::{FillRow, LongList, Shortcut, Tone, Widgets, column, columns, row},
        view::thumbnail,
    },
    i18n::{Phrase, Translator, phrase},
    level::{Level, Sketch, tidy_name},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bin>()
        .init_resource::<Newest>()
        .init_resource::<Listed>();
    app.add_systems(OnEnter(Screen::OwnLevels), spawn);
    // A file may have been put in the folder, or saved in another window, meanwhile.
    let is_outdated = in_state(Screen::OwnLevels)
        .and_then(on_message::<WindowFocused>)
        .and_then(has_changed);
    app.add_systems(Update, refresh.run_if(is_outdated).in_set(Frame::Settings));
}

/// The key of the level that was just added, which gets the focus.
#[derive(Resource, Default)]
pub struct Newest(pub Option<String>);

/// What was deleted since the launch, the latest last.
#[derive(Resource, Default)]
pub struct Bin(Vec<StoredFile>);

/// A level's or a draft's file, with all that is needed to bring it back.
#[derive(Clone)]
pub struct StoredFile {
    pub title: Phrase,
    pub key: String,
    pub text: String,
}

/// What the list shows: a row for each draft, and then one for each level.
#[derive(Resource, Default, PartialEq)]
struct Listed {
    drafts: Vec<SavedDraft>,
    levels: Vec<LevelFile>,
}

impl Listed {
    fn read(store: &SharedStore) -> Self {
        let store = store.lock();
        Self {
            drafts: store.drafts(),
            levels: store.levels(),
        }
    }

    fn row_of_level(&self, key: &str) -> Option<usize> {
        let place = self.levels.iter().position(|file| file.key == key)?;
        Some(self.drafts.len() + place)
    }
}

fn has_changed(listed: Res<Listed>, store: Res<SharedStore>) -> bool {
    *listed != Listed::read(&store)
}

fn spawn(
    mut menu: Menu,
    store: Res<SharedStore>,
    host: Res<Host>,
    bin: Res<Bin>,
    mut listed: ResMut<Listed>,
    mut newest: ResMut<Newest>,
) {
    *listed = Listed::read(&store);
    let newest_row = newest.0.take().and_then(|key| listed.row_of_level(&key));
    let first = listed
        .levels
        .first()
        .and_then(|file| file.level.clone().ok());
    menu.commands
        .preview(first.unwrap_or_else(templates::blank_level), 1);

    let mut card = menu
        .titled_beside_board("own-title", Screen::Welcome)
        .subtitle(&mut menu.commands, ways_in);
    if let Some(deleted) = bin.0.last() {
        card = card.pin_above_footer(&mut menu.commands, |foot| undo_offer(foot, deleted));
    }
    card.fill(&mut menu.commands, |list| {
        let length = listed.drafts.len() + listed.levels.len();
        list.spawn(LongList::bundle(length, ROW_HEIGHT, newest_row))
            .observe(fill_row(newest_row));
        if !host.has_touch {
            list.text("own-drop", Tone::Note);
        }
        if let Some(folder) = &host.level_folder {
            list.text(
                phrase!("own-folder", path = folder.display().to_string()),
                Tone::Note,
            );
        }
    });
}

fn fill_row(
    newest_row: Option<usize>,
) -> impl Fn(
    On<FillRow>,
    Commands,
    Res<Listed>,
    Res<Host>,
    Res<Records>,
    Res<Theme>,
    ResMut<Assets<Image>>,
) {
    move |fill, mut commands, listed, host, records, theme, mut images| {
        commands.entity(fill.row).with_children(|row| {
            if let Some(draft) = listed.drafts.get(fill.index) {
                rows::draft(row, draft, images.add(thumbnail(&draft.sketch, &theme)));
                return;
            }
            let file = &listed.levels[fill.index - listed.drafts.len()];
            match &file.level {
                Ok(level) => {
                    let picture = images.add(thumbnail(&Sketch::of(level), &theme));
                    let is_newest = newest_row == Some(fill.index);
                    rows::level(
                        row,
                        file,
                        level,
                        picture,
                        records.best(&level.id()),
                        &host,
                        is_newest,
                    );
                }
                Err(cause) => rows::broken_file(row, file, cause),
            }
        });
    }
}

fn ways_in(top: &mut ChildSpawnerCommands) {
    top.big_button("own-make").observe(templates::start_blank);
    top.spawn(Node {
        column_gap: px(4),
        margin: UiRect::top(px(6)),
        ..row()
    })
    .with_children(|row| {
        row.small_button("templates-short")
            .insert(GoTo(Screen::Templates));
        row.small_button("own-paste")
            .insert(Shortcut(&[Action::Paste]))
            .observe(paste);
        row.small_button("own-choose").observe(choose_file);
    });
}

fn undo_offer(foot: &mut ChildSpawnerCommands, deleted: &StoredFile) {
    foot.spawn(columns(&[2.4, 1.0])).with_children(|line| {
        line.spawn(column(0.0)).with_children(|words| {
            words.text(
                phrase!("own-deleted", level = deleted.title.clone()),
                Tone::Note,
            );
        });
        line.small_button("undo")
            .insert(Shortcut(&[Action::Undo]))
            .observe(restore);
    });
}

/// Opens a level in the editor: its draft if it has one, and else a new draft.
pub fn edit(In(file): In<LevelFile>, mut commands: Commands, store: Res<SharedStore>) {
    let Ok(level) = &file.level else { return };
    let original = file.as_original();
    let is_of_this_level = |draft: &SavedDraft| match &draft.original {
        Some(source) => source.key == file.key,
        // A draft is never saved over another game's format, so it notes no such file, and only its name tells.
        None => original.is_none() && draft.sketch.name == level.name,
    };
    let begun = store.lock().drafts().into_iter().find(is_of_this_level);
    commands.edit(begun.unwrap_or_else(|| SavedDraft::new(new_id(), Sketch::of(level), original)));
}

/// Moves a file to the bin, or says that it could not be removed.
pub fn delete(
    In(file): In<StoredFile>,
    mut commands: Commands,
    store: Res<SharedStore>,
    mut bin: ResMut<Bin>,
) {
    let mut store = store.lock();
    store.remove_file(&file.key);
    let is_still_there = store.level_file(&file.key).is_some()
        || store.drafts().iter().any(|draft| draft.key() == file.key);
    if is_still_there {
        commands.write_message(Notice::News(phrase!("own-not-deleted", level = file.title)));
    } else {
        bin.0.push(file);
        commands.run_system_cached(refresh);
    }
}

fn restore(_: On<Activate>, mut commands: Commands, store: Res<SharedStore>, mut bin: ResMut<Bin>) {
    if let Some(file) = bin.0.pop() {
        store.lock().add_text(&file.key, file.text);
        commands.run_system_cached(refresh);
    }
}

pub fn duplicate(
    In(level): In<Level>,
    mut commands: Commands,
    store: Res<SharedStore>,
    words: Res<Translator>,
) {
    let name = unused_name(&words.say(&level.title()), &store);
    store.lock().add_level(&Level { name, ..level });
    commands.run_system_cached(refresh);
}

/// `name`, or that with a number if a level or a draft has it.
pub fn unused_name(name: &str, store: &SharedStore) -> String {
    let Listed { drafts, levels } = Listed::read(store);
    let levels = levels
        .into_iter()
        .filter_map(|file| Some(file.level.ok()?.name));
    let taken: Vec<String> = levels
        .chain(drafts.into_iter().map(|draft| draft.sketch.name))
        .collect();
    // A long name leaves room for its number.
    let stem: String = name
        .trim_end_matches(|last: char| last.is_ascii_digit())
        .chars()
        .take(54)
        .collect();
    let numbered = (2..).map(|number| tidy_name(&format!("{stem} {number}")));
    std::iter::once(name.to_owned())
        .chain(numbered)
        .find(|name| !taken.contains(name))
        .expect("the numbers never end")
}

pub fn choose_file(_: On<Activate>, mut requests: MessageWriter<Request>) {
    requests.write(Request::ChooseFile);
}

pub fn paste(_: On<Activate>, mut requests: MessageWriter<Request>) {
    requests.write(Request::Paste);
}
