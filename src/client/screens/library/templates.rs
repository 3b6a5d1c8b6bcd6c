//! Starting a level: from an empty field, or from any that comes with the game.

use bevy::{prelude::*, ui_widgets::Activate};

use super::list::unused_name;
use crate::{
    client::{
        frame::Frame,
        navigation::{Navigate, Screen},
        run::{Run, new_id},
        screens::parts::{
            badges,
            menu_card::{Menu, PreviewSystems, Previews},
        },
        storage::{SavedDraft, SharedStore},
        theme::Theme,
        ui::{Caption, Tone, Widgets, columns},
        view::thumbnail,
    },
    i18n::{Translator, phrase},
    level::{Level, Sketch, built_in},
};

const PICTURE: Vec2 = Vec2::new(46.0, 40.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Templates), spawn);
    app.add_systems(
        Update,
        name_preview
            .run_if(resource_changed::<Run>)
            .after(PreviewSystems)
            .in_set(Frame::Screens),
    );
}

#[derive(Component)]
struct PreviewName;

fn spawn(mut menu: Menu, theme: Res<Theme>, mut images: ResMut<Assets<Image>>) {
    let card = menu
        .titled_beside_board("templates-title", Screen::OwnLevels)
        .subtitle(&mut menu.commands, |about| {
            about
                .text("templates-title", Tone::Cheer)
                .insert(PreviewName);
        });
    card.fill(&mut menu.commands, |card| {
        card.spawn(Node {
            row_gap: px(5),
            column_gap: px(5),
            ..columns(&[1.0; 6])
        })
        .with_children(|grid| {
            for level in built_in::all() {
                let sketch = Sketch::of(&level);
                grid.blank_button(level.title(), true)
                    .with_children(|tile| {
                        badges::map(
                            tile,
                            images.add(thumbnail(&sketch, &theme)),
                            &sketch,
                            PICTURE,
                            1.0,
                        )
                    })
                    .insert(Previews(level))
                    .observe(start_from_tile);
            }
        });
    });
}

fn name_preview(run: Res<Run>, mut caption: Single<&mut Caption, With<PreviewName>>) {
    caption.0 = run.level.title();
}

pub fn blank_level() -> Level {
    Sketch::blank(String::new())
        .level()
        .expect("a field with one snake is a valid map")
}

pub fn start_blank(
    _: On<Activate>,
    mut commands: Commands,
    store: Res<SharedStore>,
    words: Res<Translator>,
) {
    let sketch = Sketch::blank(unused_name(&words.get("own-first-name"), &store));
    commands.edit(SavedDraft::new(new_id(), sketch, None));
}

fn start_from_tile(
    activate: On<Activate>,
    mut commands: Commands,
    tiles: Query<&Previews>,
    store: Res<SharedStore>,
    words: Res<Translator>,
) -> Result {
    let Previews(level) = tiles.get(activate.entity)?;
    let name = unused_name(
        &words.say(&phrase!("own-borrowed-name", level = level.title())),
        &store,
    );
    commands.edit(SavedDraft::new(
        new_id(),
        Sketch {
            name,
            ..Sketch::of(level)
        },
        None,
    ));
    Ok(())
}
