//! The rows of the library's list: a level, a draft, or a file that cannot be opened.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use super::{
    list::{self, StoredFile},
    share_level::SharedLevel,
};
use crate::{
    client::{
        art::SpriteName,
        navigation::{Navigate, Screen},
        notice::Notice,
        platform::Host,
        run::{RunKind, StartRun},
        screens::parts::{badges, menu_card::Previews},
        storage::{LevelFile, SavedDraft},
        ui::{Paint, Tone, Widgets, centred_row, column, columns, growing},
    },
    i18n::{Phrase, phrase},
    level::{Level, Sketch, built_in::title_of},
};

/// The distance from one row to the next. Texts are shortened to fit.
pub const ROW_HEIGHT: f32 = PLATE_HEIGHT + 6.0;
const PLATE_HEIGHT: f32 = 124.0;
const PICTURE: Vec2 = Vec2::new(64.0, 52.0);
// These are in Latin letters, of which a Chinese character takes the room of two.
const LONGEST_NAME_IN_LARGE_TYPE: usize = 24;
const LONGEST_NAME: usize = 60;
const LONGEST_AUTHOR: usize = 24;

/// Spawns a level's row. `best` is its best score, and the newest level gets the focus.
pub fn level(
    row: &mut ChildSpawnerCommands,
    file: &LevelFile,
    level: &Level,
    picture: Handle<Image>,
    best: u64,
    host: &Host,
    is_newest: bool,
) {
    let standing = if best == 0 {
        "own-unplayed".into()
    } else {
        phrase!("own-best", score = best)
    };
    row.spawn(plate()).with_children(|plate| {
        describe(plate, &Sketch::of(level), picture, standing);
        plate
            .spawn(button_grid(&[1.0, 1.0, 1.55, 1.1, 1.2]))
            .with_children(|buttons| {
                level_buttons(buttons, file, level, host, is_newest);
            });
    });
}

/// Spawns a draft's row.
pub fn draft(row: &mut ChildSpawnerCommands, draft: &SavedDraft, picture: Handle<Image>) {
    let title = title_of(&draft.sketch.name);
    let continued = draft.clone();
    row.spawn(plate()).with_children(|plate| {
        describe(plate, &draft.sketch, picture, "own-draft".into());
        plate
            .spawn(button_grid(&[4.65, 1.2]))
            .with_children(|buttons| {
                button_of(buttons, "continue", &title).observe(
                    move |_: On<Activate>, mut commands: Commands| commands.edit(continued.clone()),
                );
                delete_button(
                    buttons,
                    StoredFile {
                        title,
                        key: draft.key(),
                        text: draft.text(),
                    },
                );
            });
    });
}

/// Spawns the row of a file that holds no level. Its cause may be too long for the row, so a button shows all of it.
pub fn broken_file(row: &mut ChildSpawnerCommands, file: &LevelFile, cause: &Phrase) {
    let title = Phrase::verbatim(file.name());
    let whole_cause = Notice::Problem(cause.clone());
    row.spawn(plate()).with_children(|plate| {
        plate.spawn(upper_part()).with_children(|words| {
            words.spawn(centred_row()).with_children(|heading| {
                heading.icon(SpriteName::Warning, 18.0, Paint::Gold);
                heading.text("own-broken", Tone::Heading);
            });
            words.spawn(column(0.0)).with_children(|lines| {
                lines.text(cause.clone(), Tone::Note);
            });
        });
        plate
            .spawn(button_grid(&[4.65, 1.2]))
            .with_children(|buttons| {
                button_of(buttons, "action-details", &title).observe(
                    move |_: On<Activate>, mut commands: Commands| {
                        commands
                            .write_message(Notice::Clear)
                            .write_message(whole_cause.clone());
                    },
                );
                if let Some(text) = file.text.clone() {
                    delete_button(
                        buttons,
                        StoredFile {
                            title,
                            key: file.key.clone(),
                            text,
                        },
                    );
                }
            });
    });
}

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

fn button_grid(shares: &[f32]) -> Node {
    Node {
        column_gap: px(3),
        ..columns(shares)
    }
}

/// Spawns the picture and the twists of a level or a draft, beside its name, author and standing.
fn describe(
    plate: &mut ChildSpawnerCommands,
    sketch: &Sketch,
    picture: Handle<Image>,
    standing: Phrase,
) {
    let name = title_of(&shortened(&sketch.name, LONGEST_NAME));
    let tone = if width_of(&sketch.name) <= LONGEST_NAME_IN_LARGE_TYPE {
        Tone::Body
    } else {
        Tone::Small
    };
    let mut notes = Vec::new();
    if let Some(author) = &sketch.author {
        notes.push(phrase!(
            "by-author",
            author = shortened(author, LONGEST_AUTHOR).as_str()
        ));
    }
    notes.push(standing);

    let to_the_left = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
    plate.spawn(upper_part()).with_children(|upper| {
        upper
            .spawn(Node {
                flex_grow: 1.0,
                ..centred_row()
            })
            .with_children(|line| {
                line.spawn(column(2.0)).with_children(|pictures| {
                    badges::map(pictures, picture, sketch, PICTURE, 1.0);
                    badges::twists(pictures, sketch.rules.twists, 18.0, PICTURE.x);
                });
                line.spawn(growing()).with_children(|words| {
                    words.text(name, tone).insert(to_the_left);
                    words
                        .text(Phrase::list(notes, " · "), Tone::Note)
                        .insert(to_the_left);
                });
            });
    });
}

/// About how many Latin letters a text is as wide as.
fn width_of(text: &str) -> usize {
    const FIRST_WIDE_CHARACTER: char = '\u{2e80}';
    text.chars()
        .map(|character| {
            if character < FIRST_WIDE_CHARACTER {
                1
            } else {
                2
            }
        })
        .sum()
}

/// Leaves out the middle of a text that is wider than `room`. The end stays, as it tells a copy from its original.
fn shortened(text: &str, room: usize) -> String {
    if width_of(text) <= room {
        return text.to_owned();
    }
    let characters: Vec<char> = text.chars().collect();
    let kept = characters.len() * (room - 2) / width_of(text);
    let start = String::from_iter(&characters[..kept - kept / 4]);
    let end = String::from_iter(&characters[characters.len() - kept / 4..]);
    format!("{start}…{end}")
}

/// Spawns a button whose label names its level, which screen readers and the focus on coming back must know.
fn button_of<'a>(
    row: &'a mut ChildSpawnerCommands,
    label: &'static str,
    title: &Phrase,
) -> EntityCommands<'a> {
    let mut button = row.blank_button(Phrase::list([label.into(), title.clone()], " · "), true);
    button.with_children(|button| {
        button.text(label, Tone::Small);
    });
    button
}

fn level_buttons(
    row: &mut ChildSpawnerCommands,
    file: &LevelFile,
    level: &Level,
    host: &Host,
    is_newest: bool,
) {
    let title = level.title();
    let previews = || Previews(level.clone());

    // Only a hand-written file is likely to be saved again from outside.
    let path = host
        .level_folder
        .as_ref()
        .filter(|_| file.is_hand_written)
        .map(|folder| folder.join(file.name()));
    let played = level.clone();
    button_of(row, "own-play", &title)
        .insert(previews())
        .insert_if(AutoFocus, || is_newest)
        .observe(move |_: On<Activate>, mut commands: Commands| {
            commands.play(StartRun {
                file: path.clone(),
                ..StartRun::new(played.clone(), RunKind::Solo)
            });
        });

    let edited = file.clone();
    button_of(row, "edit", &title).insert(previews()).observe(
        move |_: On<Activate>, mut commands: Commands| {
            commands.run_system_cached_with(list::edit, edited.clone());
        },
    );

    let copied = level.clone();
    button_of(row, "own-duplicate", &title)
        .insert(previews())
        .observe(move |_: On<Activate>, mut commands: Commands| {
            commands.run_system_cached_with(list::duplicate, copied.clone());
        });

    let shared = level.clone();
    button_of(row, "daily-share", &title)
        .insert(previews())
        .observe(move |_: On<Activate>, mut commands: Commands| {
            commands.insert_resource(SharedLevel(shared.clone()));
            commands.set_state(Screen::ShareLevel);
        });

    if let Some(text) = file.text.clone() {
        delete_button(
            row,
            StoredFile {
                title,
                key: file.key.clone(),
                text,
            },
        )
        .insert(previews());
    }
}

fn delete_button<'a>(row: &'a mut ChildSpawnerCommands, file: StoredFile) -> EntityCommands<'a> {
    let mut button = button_of(row, "own-delete", &file.title);
    button.observe(move |_: On<Activate>, mut commands: Commands| {
        commands.run_system_cached_with(list::delete, file.clone());
    });
    button
}
