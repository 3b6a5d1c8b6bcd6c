//! For `cargo dev`: logs of state changes and game events, and an overlay that the backquote key
//! hides.

use bevy::{input::common_conditions::input_just_pressed, prelude::*};

use crate::{
    client::{
        frame::Frame,
        navigation::Screen,
        run::Phase,
        ui::{Caption, Paint, Tone},
    },
    game::{GameEvent, Progress},
    i18n::Phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_overlay).add_systems(
        Update,
        (
            log::<StateTransitionEvent<Screen>>,
            log::<StateTransitionEvent<Phase>>,
            log::<GameEvent>,
            show_figures,
            toggle.run_if(input_just_pressed(KeyCode::Backquote)),
        )
            .chain()
            .in_set(Frame::Screens),
    );
}

#[derive(Component)]
#[require(Name::new("Dev overlay"))]
struct Overlay;

fn spawn_overlay(mut commands: Commands) {
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        bottom: px(0),
        ..default()
    };
    commands.spawn((
        Overlay,
        corner,
        Caption(Phrase::verbatim("")),
        Tone::Note,
        Paint::Card,
        GlobalZIndex(9),
        Pickable::IGNORE,
    ));
}

fn log<M: Message + std::fmt::Debug>(mut messages: MessageReader<M>) {
    for message in messages.read() {
        info!("{message:?}");
    }
}

fn show_figures(
    screen: Res<State<Screen>>,
    phase: Res<State<Phase>>,
    progress: Option<Res<Progress>>,
    named: Query<(), With<Name>>,
    mut caption: Single<&mut Caption, With<Overlay>>,
) {
    let screen = screen.get();
    let phase = phase.get();
    let ticks = match progress {
        Some(progress) => progress.ticks,
        None => 0,
    };
    let entities = named.iter().len();
    let figures = format!("{screen:?} · {phase:?} · tick {ticks} · {entities} entities");
    caption.set_if_neq(Caption(Phrase::verbatim(figures)));
}

fn toggle(mut visibility: Single<&mut Visibility, With<Overlay>>) {
    visibility.toggle_inherited_hidden();
}
