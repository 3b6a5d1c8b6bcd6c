//! Starting a new level: from an empty field, or from any level that comes with the game.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        frame::Frame,
        library::Library,
        navigation::{Navigate, Screen},
        run::{Run, new_id},
        screens::parts::{
            badges,
            menu_card::{Menu, PreviewSystems, Previews},
        },
        storage::SavedDraft,
        theme::Theme,
        ui::{Caption, Tone, Widgets, grid},
        view::thumbnail,
    },
    i18n::{Translator, phrase},
    level::{Level, Sketch, built_in},
};

const PICTURE_SIZE: Vec2 = Vec2::new(46.0, 40.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Templates), spawn);
    app.add_systems(
        Update,
        show_preview_name
            .run_if(any_match_filter::<Changed<Run>>)
            .after(PreviewSystems)
            .in_set(Frame::Screens),
    );
}

/// Marks the caption that names the level on the board.
#[derive(Component)]
struct PreviewName;

/// Spawns the screen, with a picture button for each built-in level.
fn spawn(mut menu: Menu, theme: Res<Theme>, mut images: ResMut<Assets<Image>>) {
    let card = menu
        .titled_beside_board("templates-title", Screen::OwnLevels)
        .subtitle(&mut menu.commands, |subtitle| {
            subtitle
                .text("templates-title", Tone::Cheer)
                .insert(PreviewName);
        });

    card.fill(&mut menu.commands, |body| {
        body.spawn(grid(6, 5.0)).with_children(|grid| {
            for level in built_in::all() {
                let sketch = Sketch::of(&level);
                let picture = images.add(thumbnail(&sketch, &theme));
                grid.small_empty_button(level.title())
                    .with_children(|button| {
                        badges::map(button, picture, &sketch, PICTURE_SIZE, 1.0);
                    })
                    .insert(Previews(level))
                    .observe(start_from_template);
            }
        });
    });
}

/// Writes the name of the level on the board under the title.
fn show_preview_name(run: Single<&Run>, mut caption: Single<&mut Caption, With<PreviewName>>) {
    caption.0 = run.level.title();
}

/// Returns an empty field with one snake.
pub fn blank_level() -> Level {
    Sketch::blank(String::new())
        .level()
        .expect("a field with one snake is a valid map")
}

/// Opens the editor on an empty field.
pub(super) fn start_blank(
    _: On<Activate>,
    mut commands: Commands,
    library: Res<Library>,
    translator: Res<Translator>,
) {
    let name = library.unused_name(&translator.get("own-first-name"));
    commands.edit(SavedDraft::new(new_id(), Sketch::blank(name), None));
}

/// Opens the editor on a copy of a button's level.
fn start_from_template(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&Previews>,
    library: Res<Library>,
    translator: Res<Translator>,
) -> Result {
    let Previews(level) = buttons.get(activate.entity)?;
    let name = translator.say(&phrase!("own-borrowed-name", level = level.title()));
    let sketch = Sketch {
        name: library.unused_name(&name),
        ..Sketch::of(level)
    };
    commands.edit(SavedDraft::new(new_id(), sketch, None));
    Ok(())
}
