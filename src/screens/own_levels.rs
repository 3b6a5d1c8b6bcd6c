//! The library: the player's own levels, and the drafts that are not levels yet.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate, window::WindowFocused};

use super::{
    GoTo, Navigate, Screen, badges,
    level_sharing::SharedLevel,
    menu::{Menu, Previews},
    refresh, templates,
};
use crate::{
    frame::Frame,
    level::{Level, Sketch, built_in::title_of, tidy_name},
    platform::{Host, Request},
    play::{RunKind, StartRun, new_id},
    settings::Action,
    storage::{LevelFile, Records, SavedDraft, SharedStore},
    theme::Theme,
    ui::{Paint, Shortcut, Tone, Widgets, centred_row, column, columns, growing, row, spread},
    view::thumbnail,
    words::{Phrase, Words, phrase},
};

const PICTURE: Vec2 = Vec2::new(64.0, 52.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bin>().init_resource::<Newest>().init_resource::<Listed>();
    app.add_systems(OnEnter(Screen::OwnLevels), spawn);
    // A file may have been put in the folder, or saved in another window, meanwhile.
    let is_outdated = in_state(Screen::OwnLevels).and_then(on_message::<WindowFocused>).and_then(has_changed);
    app.add_systems(Update, refresh.run_if(is_outdated).in_set(Frame::Settings));
}

/// The key of the level that was just added, which gets the focus.
#[derive(Resource, Default)]
pub(super) struct Newest(pub Option<String>);

/// What was deleted since the launch, the latest last.
#[derive(Resource, Default)]
struct Bin(Vec<StoredFile>);

#[derive(Clone)]
struct StoredFile {
    title: Phrase,
    key: String,
    text: String,
}

#[derive(Resource, Default, PartialEq)]
struct Listed {
    drafts: Vec<SavedDraft>,
    levels: Vec<LevelFile>,
}

impl Listed {
    fn read(store: &SharedStore) -> Self {
        let store = store.lock();
        Self { drafts: store.drafts(), levels: store.levels() }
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
    records: Res<Records>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
    mut listed: ResMut<Listed>,
    mut newest: ResMut<Newest>,
) {
    *listed = Listed::read(&store);
    let newest = newest.0.take();
    let first = listed.levels.first().and_then(|file| file.level.clone().ok());
    menu.commands.preview(first.unwrap_or_else(templates::blank_level), 1);

    let mut card = menu.titled_beside_board("own-title", Screen::Welcome).subtitle(&mut menu.commands, ways_in);
    if let Some(deleted) = bin.0.last() {
        card = card.pin_above_footer(&mut menu.commands, |foot| undo_offer(foot, deleted));
    }
    card.fill(&mut menu.commands, |list| {
        for draft in &listed.drafts {
            draft_entry(list, draft, images.add(thumbnail(&draft.sketch, &theme)));
        }
        for file in &listed.levels {
            match &file.level {
                Ok(level) => {
                    let picture = images.add(thumbnail(&Sketch::of(level), &theme));
                    list.spawn(plate()).with_children(|entry| {
                        describe(entry, &Sketch::of(level), picture, best(level, &records));
                        level_buttons(entry, file, level, &host, newest.as_ref() == Some(&file.key));
                    });
                }
                Err(cause) => broken_entry(list, file, cause),
            }
        }
        if !host.has_touch {
            list.text("own-drop", Tone::Note);
        }
        if let Some(folder) = &host.level_folder {
            list.text(phrase!("own-folder", path = folder.display().to_string()), Tone::Note);
        }
    });
}

fn ways_in(top: &mut ChildSpawnerCommands) {
    top.big_button("own-make").observe(templates::start_blank);
    top.spawn(Node { column_gap: px(4), margin: UiRect::top(px(6)), ..row() }).with_children(|row| {
        row.small_button("templates-short").insert(GoTo(Screen::Templates));
        row.small_button("own-paste").insert(Shortcut(&[Action::Paste])).observe(paste);
        row.small_button("own-choose").observe(choose_file);
    });
}

fn undo_offer(foot: &mut ChildSpawnerCommands, deleted: &StoredFile) {
    foot.spawn(columns(&[2.4, 1.0])).with_children(|line| {
        line.spawn(column(0.0)).with_children(|words| {
            words.text(phrase!("own-deleted", level = deleted.title.clone()), Tone::Note);
        });
        line.small_button("undo").insert(Shortcut(&[Action::Undo])).observe(restore);
    });
}

fn plate() -> impl Bundle {
    (Paint::Plate, Node { padding: UiRect::all(px(6)), border_radius: BorderRadius::all(px(12)), ..column(5.0) })
}

fn best(level: &Level, records: &Records) -> Phrase {
    match records.best(&level.id()) {
        0 => "own-unplayed".into(),
        score => phrase!("own-best", score = score),
    }
}

fn describe(entry: &mut ChildSpawnerCommands, sketch: &Sketch, picture: Handle<Image>, standing: Phrase) {
    let left = || TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
    entry.spawn(centred_row()).with_children(|line| {
        badges::map(line, picture, sketch, PICTURE, 1.0);
        line.spawn(growing()).with_children(|words| {
            words.text(title_of(&sketch.name), Tone::Body).insert(left());
            let author = sketch.author.as_deref().map(|author| phrase!("by-author", author = author));
            words.text(Phrase::list(author.into_iter().chain([standing]), " · "), Tone::Note).insert(left());
        });
        badges::twists(line, sketch.rules.twists, 22.0, 70.0);
    });
}

/// Screen readers, and the focus on coming back, must know whose button it is.
fn button_of<'a>(row: &'a mut ChildSpawnerCommands, label: &'static str, title: &Phrase) -> EntityCommands<'a> {
    let mut button = row.blank_button(Phrase::list([label.into(), title.clone()], " · "), true);
    button.with_children(|button| _ = button.text(label, Tone::Small));
    button
}

fn level_buttons(entry: &mut ChildSpawnerCommands, file: &LevelFile, level: &Level, host: &Host, is_newest: bool) {
    let (title, previews) = (level.title(), || Previews(level.clone()));
    // Only a hand-written file is likely to be saved again from outside.
    let path = host.level_folder.as_ref().filter(|_| file.is_hand_written).map(|folder| folder.join(file.name()));
    let [played, edited, copied, shared] = [(); 4].map(|()| level.clone());
    let (original, key) = (file.as_original(), file.key.clone());

    entry.spawn(Node { column_gap: px(3), ..columns(&[1.0, 1.0, 1.55, 1.1, 1.2]) }).with_children(|row| {
        button_of(row, "own-play", &title).insert(previews()).insert_if(AutoFocus, || is_newest).observe(
            move |_: On<Activate>, mut commands: Commands| {
                commands.play(StartRun { file: path.clone(), ..StartRun::new(played.clone(), RunKind::Solo) });
            },
        );
        button_of(row, "edit", &title).insert(previews()).observe(move |_: On<Activate>, mut commands: Commands| {
            commands.edit(SavedDraft::new(new_id(), Sketch::of(&edited), original.clone()));
        });
        button_of(row, "own-duplicate", &title).insert(previews()).observe(
            move |_: On<Activate>, mut commands: Commands| commands.run_system_cached_with(duplicate, copied.clone()),
        );
        button_of(row, "daily-share", &title).insert(previews()).observe(
            move |_: On<Activate>, mut commands: Commands| {
                commands.insert_resource(SharedLevel(shared.clone()));
                commands.set_state(Screen::ShareLevel);
            },
        );
        if let Some(text) = file.text.clone() {
            delete_button(row, StoredFile { title: title.clone(), key, text }).insert(previews());
        }
    });
}

fn draft_entry(list: &mut ChildSpawnerCommands, draft: &SavedDraft, picture: Handle<Image>) {
    let (title, continued) = (title_of(&draft.sketch.name), draft.clone());
    list.spawn(plate()).with_children(|entry| {
        describe(entry, &draft.sketch, picture, "own-draft".into());
        entry.spawn(Node { column_gap: px(3), ..columns(&[4.65, 1.2]) }).with_children(|row| {
            button_of(row, "continue", &title)
                .observe(move |_: On<Activate>, mut commands: Commands| commands.edit(continued.clone()));
            delete_button(row, StoredFile { title, key: draft.key(), text: draft.text() });
        });
    });
}

fn broken_entry(list: &mut ChildSpawnerCommands, file: &LevelFile, cause: &Phrase) {
    list.spawn(plate()).with_children(|entry| {
        entry.spawn(spread()).with_children(|line| {
            line.icon("warning", 26.0, Paint::Gold);
            line.spawn(growing()).with_children(|words| {
                words.text("own-broken", Tone::Heading);
                words.text(cause.clone(), Tone::Note);
            });
            if let Some(text) = file.text.clone() {
                let file = StoredFile { title: Phrase::verbatim(file.name()), key: file.key.clone(), text };
                line.spawn(Node { width: px(70), ..column(0.0) }).with_children(|end| _ = delete_button(end, file));
            }
        });
    });
}

fn delete_button<'a>(row: &'a mut ChildSpawnerCommands, file: StoredFile) -> EntityCommands<'a> {
    let mut button = button_of(row, "own-delete", &file.title);
    button.observe(move |_: On<Activate>, mut commands: Commands, store: Res<SharedStore>, mut bin: ResMut<Bin>| {
        store.lock().remove_file(&file.key);
        bin.0.push(file.clone());
        commands.run_system_cached(refresh);
    });
    button
}

fn restore(_: On<Activate>, mut commands: Commands, store: Res<SharedStore>, mut bin: ResMut<Bin>) {
    if let Some(file) = bin.0.pop() {
        store.lock().add_text(&file.key, file.text);
        commands.run_system_cached(refresh);
    }
}

fn duplicate(In(level): In<Level>, mut commands: Commands, store: Res<SharedStore>, words: Res<Words>) {
    let name = unused_name(&words.say(&level.title()), &store);
    store.lock().add_level(&Level { name, ..level });
    commands.run_system_cached(refresh);
}

/// `name`, or that with a number if a level or a draft has it.
pub(super) fn unused_name(name: &str, store: &SharedStore) -> String {
    let Listed { drafts, levels } = Listed::read(store);
    let levels = levels.into_iter().filter_map(|file| Some(file.level.ok()?.name));
    let taken: Vec<String> = levels.chain(drafts.into_iter().map(|draft| draft.sketch.name)).collect();
    // A long name leaves room for its number.
    let stem: String = name.trim_end_matches(|last: char| last.is_ascii_digit()).chars().take(54).collect();
    let numbered = (2..).map(|number| tidy_name(&format!("{stem} {number}")));
    std::iter::once(name.to_owned()).chain(numbered).find(|name| !taken.contains(name)).expect("the numbers never end")
}

pub(super) fn choose_file(_: On<Activate>, mut requests: MessageWriter<Request>) {
    requests.write(Request::ChooseFile);
}

pub(super) fn paste(_: On<Activate>, mut requests: MessageWriter<Request>) {
    requests.write(Request::Paste);
}
