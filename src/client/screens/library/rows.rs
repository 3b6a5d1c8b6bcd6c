//! The rows of the library's list: a level, a draft, or a file that cannot be opened.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};
use chrono::{DateTime, Local, SubsecRound};

use super::{
    bin::{self, DeleteButton, StoredFile},
    share_level::SharedLevel,
};
use crate::{
    client::{
        art::SpriteName,
        library::Library,
        navigation::{Navigate, Screen},
        notice::Notice,
        platform::Host,
        run::{StartRun, new_id},
        screens::parts::{amounts, badges, menu_card::Previews},
        storage::{LevelFile, SavedDraft, SharedStore},
        ui::{Caption, Paint, Tone, Widgets, centred_row, column, columns, growing, left_aligned},
    },
    i18n::{Phrase, Translator, phrase},
    level::{Level, Sketch, built_in::title_of},
    replay::Performance,
};

/// The distance from one row to the next. Texts are shortened to fit.
pub(super) const ROW_HEIGHT: f32 = PLATE_HEIGHT + 6.0;
const PLATE_HEIGHT: f32 = 124.0;
const PICTURE_SIZE: Vec2 = Vec2::new(64.0, 52.0);

/// The shares of a row's width for Play, Edit, Duplicate, Share and Delete.
const LEVEL_BUTTON_WIDTHS: [f32; 5] = [1.0, 1.0, 1.55, 1.1, 1.2];
/// The shares for one wide button and Delete, which then lines up with those of the levels.
const TWO_BUTTON_WIDTHS: [f32; 2] = [4.65, 1.2];

// These are in Latin letters, of which a Chinese character takes the room of two.
const LONGEST_NAME_IN_LARGE_TYPE: usize = 24;
const LONGEST_NAME: usize = 60;
const LONGEST_AUTHOR: usize = 24;

/// What a level's row shows.
pub(super) struct LevelRow<'a> {
    pub file: &'a LevelFile,
    pub level: &'a Level,
    pub picture: Handle<Image>,
    /// The best run without assists.
    pub best: Option<Performance>,
    /// Shown only in place of a missing `best`.
    pub best_assisted: Option<Performance>,
    /// Whether the level was just added, and so gets the focus.
    pub is_newest: bool,
    /// Whether another level has its name. The row then names its file too.
    pub has_namesake: bool,
}

/// The file that a button in a level's row acts on.
#[derive(Component)]
struct ButtonFile(LevelFile);

/// Spawns a level's row.
pub(super) fn spawn_level(row: &mut ChildSpawnerCommands, contents: LevelRow) {
    let mut status = if let Some(best) = contents.best {
        phrase!("own-best", score = amounts::short_result(best))
    } else if let Some(best) = contents.best_assisted {
        let best = phrase!("own-best", score = amounts::short_result(best));
        Phrase::list([best, "assisted".into()], " · ")
    } else {
        "own-unplayed".into()
    };
    if contents.has_namesake {
        let file_name = shortened(contents.file.name(), LONGEST_AUTHOR);
        status = Phrase::list([Phrase::verbatim(file_name), status], " · ");
    }
    let sketch = Sketch::of(contents.level);

    row.spawn(plate()).with_children(|plate| {
        spawn_description(plate, &sketch, contents.picture.clone(), status);
        plate
            .spawn(button_grid(&LEVEL_BUTTON_WIDTHS))
            .with_children(|buttons| spawn_level_buttons(buttons, &contents));
    });
}

/// Spawns a level's five buttons. Each previews the level while it has the focus.
fn spawn_level_buttons(buttons: &mut ChildSpawnerCommands, contents: &LevelRow) {
    let LevelRow { file, level, .. } = *contents;
    let title = level.title();

    let mut play_button = spawn_button(buttons, "own-play", &title);
    play_button
        .insert((Previews(level.clone()), ButtonFile(file.clone())))
        .observe(play_level);
    if contents.is_newest {
        play_button.insert(AutoFocus);
    }

    spawn_button(buttons, "edit", &title)
        .insert((Previews(level.clone()), ButtonFile(file.clone())))
        .observe(edit_level);
    spawn_button(buttons, "own-duplicate", &title)
        .insert(Previews(level.clone()))
        .observe(duplicate_level);
    spawn_button(buttons, "share", &title)
        .insert(Previews(level.clone()))
        .observe(share_level);
    if let Some(stored) = restorable(file, title) {
        spawn_delete_button(buttons, stored).insert(Previews(level.clone()));
    }
}

/// Spawns a draft's row. If another draft has its name, it says when this one was begun.
pub(super) fn spawn_draft(
    row: &mut ChildSpawnerCommands,
    draft: &SavedDraft,
    picture: Handle<Image>,
    has_namesake: bool,
) {
    let mut status = phrase!("own-draft");
    // A draft's id is the time at which it was begun.
    if has_namesake && let Some(begun) = DateTime::from_timestamp_micros(draft.id as i64) {
        let time = begun.with_timezone(&Local).naive_local().trunc_subsecs(0);
        status = Phrase::list([status, Phrase::verbatim(time)], " · ");
    }
    let stored = StoredFile {
        title: title_of(&draft.sketch.name),
        key: draft.key(),
        text: draft.text(),
    };
    let continued = draft.clone();
    let continue_draft = move |_: On<Activate>, mut commands: Commands| {
        commands.edit(continued.clone());
    };

    row.spawn(plate()).with_children(|plate| {
        spawn_description(plate, &draft.sketch, picture, status);
        plate
            .spawn(button_grid(&TWO_BUTTON_WIDTHS))
            .with_children(|buttons| {
                spawn_button(buttons, "continue", &stored.title).observe(continue_draft);
                spawn_delete_button(buttons, stored);
            });
    });
}

/// Spawns the row of a file that holds no level.
pub(super) fn spawn_broken_file(row: &mut ChildSpawnerCommands, file: &LevelFile, cause: &Phrase) {
    let title = Phrase::verbatim(file.name());
    // The cause may be too long for the row, so a button shows all of it.
    let whole_cause = Notice::Problem(cause.clone());
    let show_cause = move |_: On<Activate>, mut notices: MessageWriter<Notice>| {
        notices.write(Notice::Clear);
        notices.write(whole_cause.clone());
    };

    row.spawn(plate()).with_children(|plate| {
        plate.spawn(upper_part()).with_children(|upper| {
            upper.spawn(centred_row()).with_children(|heading| {
                heading.icon(SpriteName::Warning, 18.0, Paint::Gold);
                heading.text("own-broken", Tone::Heading);
            });
            upper.spawn(column(0.0)).with_children(|lines| {
                lines.text(cause.clone(), Tone::Note);
            });
        });
        plate
            .spawn(button_grid(&TWO_BUTTON_WIDTHS))
            .with_children(|buttons| {
                spawn_button(buttons, "action-details", &title).observe(show_cause);
                if let Some(stored) = restorable(file, title) {
                    spawn_delete_button(buttons, stored);
                }
            });
    });
}

/// Returns what Undo would need to bring a file back. A file that it could not is never deleted.
fn restorable(file: &LevelFile, title: Phrase) -> Option<StoredFile> {
    Some(StoredFile {
        title,
        key: file.key.clone(),
        text: file.text.clone()?,
    })
}

/// Spawns the picture and the twists of a level or a draft, beside its name, author and status.
fn spawn_description(
    plate: &mut ChildSpawnerCommands,
    sketch: &Sketch,
    picture: Handle<Image>,
    status: Phrase,
) {
    let name = title_of(&shortened(&sketch.name, LONGEST_NAME));
    let name_tone = if width_of(&sketch.name) <= LONGEST_NAME_IN_LARGE_TYPE {
        Tone::Body
    } else {
        Tone::Small
    };

    let mut notes = Vec::new();
    if let Some(author) = &sketch.author {
        let author = shortened(author, LONGEST_AUTHOR);
        notes.push(phrase!("by-author", author = author.as_str()));
    }
    notes.push(status);
    let notes = Phrase::list(notes, " · ");

    let line_node = Node {
        flex_grow: 1.0,
        ..centred_row()
    };
    plate.spawn(upper_part()).with_children(|upper| {
        upper.spawn(line_node).with_children(|line| {
            line.spawn(column(2.0)).with_children(|pictures| {
                badges::map(pictures, picture, sketch, PICTURE_SIZE, 1.0);
                badges::twists(pictures, sketch.rules.twists, 18.0, PICTURE_SIZE.x);
            });
            line.spawn(growing()).with_children(|texts| {
                texts.text(name, name_tone).insert(left_aligned());
                texts.text(notes, Tone::Note).insert(left_aligned());
            });
        });
    });
}

/// Spawns a button that shows `label`.
///
/// Its hidden label names the level too. Screen readers need that, and so does finding the button
/// again after the list has changed.
fn spawn_button<'a>(
    buttons: &'a mut ChildSpawnerCommands,
    label: &'static str,
    title: &Phrase,
) -> EntityCommands<'a> {
    let full_label = Phrase::list([label.into(), title.clone()], " · ");
    let mut button = buttons.small_empty_button(full_label);
    button.with_child((Caption(label.into()), Tone::Small));
    button
}

/// Spawns the button that moves a file to the bin.
fn spawn_delete_button<'a>(
    buttons: &'a mut ChildSpawnerCommands,
    file: StoredFile,
) -> EntityCommands<'a> {
    let mut button = spawn_button(buttons, "own-delete", &file.title);
    button.insert(DeleteButton(file)).observe(bin::delete_file);
    button
}

/// The rounded background of a row.
fn plate() -> impl Bundle {
    let node = Node {
        height: px(PLATE_HEIGHT),
        padding: UiRect::all(px(6)),
        border_radius: BorderRadius::all(px(12)),
        ..column(4.0)
    };
    (Paint::Plate, node)
}

/// The room above a row's buttons. What is too tall for it is cut off at the bottom.
fn upper_part() -> Node {
    Node {
        overflow: Overflow::clip_y(),
        justify_content: JustifyContent::Start,
        ..growing()
    }
}

/// The line of a row's buttons, which get these shares of the width.
fn button_grid(shares: &[f32]) -> Node {
    Node {
        column_gap: px(3),
        ..columns(shares)
    }
}

/// Returns about how many Latin letters a text is as wide as.
fn width_of(text: &str) -> usize {
    const FIRST_WIDE_CHARACTER: char = '\u{2e80}';

    let mut width = 0;
    for character in text.chars() {
        let is_wide = character >= FIRST_WIDE_CHARACTER;
        width += if is_wide { 2 } else { 1 };
    }
    width
}

/// Leaves out the middle of a text that is wider than `room`.
///
/// The end stays, as it is what tells a copy from its original.
fn shortened(text: &str, room: usize) -> String {
    const ELLIPSIS_WIDTH: usize = 2;

    if width_of(text) <= room {
        return text.to_owned();
    }
    let characters: Vec<char> = text.chars().collect();
    let kept = characters.len() * (room - ELLIPSIS_WIDTH) / width_of(text);
    let kept_at_end = kept / 4;

    let start = String::from_iter(&characters[..kept - kept_at_end]);
    let end = String::from_iter(&characters[characters.len() - kept_at_end..]);
    format!("{start}…{end}")
}

/// Starts a game on a button's level.
fn play_level(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<(&Previews, &ButtonFile)>,
    host: Res<Host>,
) -> Result {
    let (Previews(level), ButtonFile(file)) = buttons.get(activate.entity)?;
    let mut start = StartRun::solo(level.clone());

    // The run watches its file for edits. Only a hand-written one is likely to get any.
    if file.is_hand_written
        && let Some(folder) = &host.level_folder
    {
        start = start.with_file(Some(folder.join(file.name())));
    }
    commands.play(start);
    Ok(())
}

/// Opens a button's level in the editor: its draft if it has one, and else a new draft.
fn edit_level(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<(&Previews, &ButtonFile)>,
    store: Res<SharedStore>,
) -> Result {
    let (Previews(level), ButtonFile(file)) = buttons.get(activate.entity)?;
    let original = file.as_original();

    // These come from the store, so that no work of another window is passed over.
    let drafts = store.lock().drafts();
    for draft in drafts {
        let is_of_this_level = match &draft.original {
            // A file of that name with other contents may be another level altogether.
            Some(_) => draft.original == original,
            // A draft is never saved over another game's format, so it notes no such file. Then
            // only its name tells.
            None => original.is_none() && draft.sketch.name == level.name,
        };
        if is_of_this_level {
            commands.edit(draft);
            return Ok(());
        }
    }

    commands.edit(SavedDraft::new(new_id(), Sketch::of(level), original));
    Ok(())
}

/// Adds a copy of a button's level to the library, under a name of its own.
fn duplicate_level(
    activate: On<Activate>,
    buttons: Query<&Previews>,
    store: Res<SharedStore>,
    translator: Res<Translator>,
    mut library: ResMut<Library>,
) -> Result {
    let Previews(level) = buttons.get(activate.entity)?;
    let copy = Level {
        name: library.unused_name(&translator.say(&level.title())),
        ..level.clone()
    };
    library.add_level(&mut store.lock(), &copy);
    Ok(())
}

/// Opens the screen that shares a button's level.
fn share_level(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&Previews>,
) -> Result {
    let Previews(level) = buttons.get(activate.entity)?;
    commands.insert_resource(SharedLevel(level.clone()));
    commands.set_state(Screen::ShareLevel);
    Ok(())
}
