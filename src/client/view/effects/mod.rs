//! Short effects that answer what happens in the game, such as points that float up from a meal.
//!
//! Each is an entity with an [`Effect`], which times it, and a component that says what it is.

mod bulges;
mod burst;
mod confetti;
mod knockout;
mod points;

use std::f32::consts::TAU;

use bevy::{prelude::*, window::RequestRedraw};

pub use bulges::{Bulge, Meals};
pub use burst::draw_bursts;
pub use confetti::draw_confetti;
pub use knockout::draw_knockouts;
pub use points::draw_points;

use self::{burst::Burst, confetti::Confetti, knockout::Knockout, points::FloatingPoints};
use super::{ViewSystems, scene::GameScene};
use crate::{
    client::run::{LastRun, NewResult, Playback, Scenery},
    game::{GameEvent, Progress, Seat, Setup},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Meals>();
    app.add_systems(
        Update,
        (
            expire_effects,
            bulges::expire_meals,
            start_effects.run_if(on_message::<GameEvent>),
            start_confetti.run_if(on_message::<NewResult>),
        )
            .chain()
            .in_set(ViewSystems::Effects),
    );
}

/// Times an effect. Its entity is despawned when the time is up.
#[derive(Component)]
#[require(Name::new("Effect"))]
pub struct Effect {
    timer: Timer,
    /// The tick that caused it.
    tick: u64,
}

impl Effect {
    fn new(seconds: f32, tick: u64) -> Self {
        Self {
            timer: Timer::from_seconds(seconds, TimerMode::Once),
            tick,
        }
    }

    /// Returns how far it has come, from 0 to 1.
    fn progress(&self) -> f32 {
        self.timer.fraction()
    }
}

/// An effect that shakes the head of a snake which has crashed.
#[derive(Component)]
pub struct Recoil {
    pub seat: Seat,
}

impl Recoil {
    const SECONDS: f32 = 0.4;
    /// In cells.
    const AMPLITUDE: f32 = 0.3;

    /// Returns how far forward the head is thrown, in cells. It swings once, ever more weakly.
    pub fn offset(effect: &Effect) -> f32 {
        let progress = effect.progress();
        Self::AMPLITUDE * (TAU * progress).sin() * (1.0 - progress)
    }
}

/// Spawns an effect for each thing that has happened in the game since the last frame.
fn start_effects(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    scene: GameScene,
    run: Single<(&Playback, Has<Scenery>)>,
    mut meals: ResMut<Meals>,
) {
    if !are_effects_wanted(&scene, *run) {
        events.clear();
        return;
    }

    let tick = scene.progress.ticks;
    for &event in events.read() {
        match event {
            GameEvent::Ate { seat, cell, points } => {
                commands.spawn((
                    FloatingPoints { cell, points },
                    Effect::new(FloatingPoints::SECONDS, tick),
                ));
                meals.add(seat, tick);
            }
            GameEvent::Scored { cell, points } => {
                commands.spawn((
                    FloatingPoints { cell, points },
                    Effect::new(FloatingPoints::SECONDS, tick),
                ));
            }
            GameEvent::Crashed { seat } => {
                commands.spawn((Recoil { seat }, Effect::new(Recoil::SECONDS, tick)));
                if scene.setup.snakes > 1 {
                    commands.spawn((Knockout { seat }, Effect::new(Knockout::SECONDS, tick)));
                }
            }
            GameEvent::Twisted { twist, cell } => {
                commands.spawn((Burst { twist, cell }, Effect::new(Burst::SECONDS, tick)));
            }
            GameEvent::Turned { .. } | GameEvent::SpeedChanged { .. } => {}
        }
    }
}

/// Spawns confetti when a run ends in a victory, a record or a new medal.
fn start_confetti(
    mut commands: Commands,
    mut endings: MessageReader<NewResult>,
    last_run: Option<Res<LastRun>>,
    scene: GameScene,
    run: Single<(&Playback, Has<Scenery>)>,
) {
    let has_just_ended = endings.read().count() > 0;
    if !has_just_ended || !are_effects_wanted(&scene, *run) {
        return;
    }
    if let Some(last) = last_run
        && (last.is_victory || last.is_record || last.new_medal.is_some() || last.has_new_crown)
    {
        commands.spawn((
            Confetti,
            Effect::new(Confetti::SECONDS, scene.progress.ticks),
        ));
    }
}

/// Whether to start effects. They would be a distraction behind a menu, and a blur in a
/// fast-forward.
fn are_effects_wanted(scene: &GameScene, (playback, is_scenery): (&Playback, bool)) -> bool {
    scene.allows_animation() && !is_scenery && !playback.is_hurried()
}

/// Advances each effect's timer, and despawns those that are over.
///
/// An effect also ends when a new game starts, or when this one goes back to before its cause.
fn expire_effects(
    mut commands: Commands,
    time: Res<Time>,
    setup: Res<Setup>,
    progress: Res<Progress>,
    mut effects: Query<(Entity, &mut Effect)>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for (entity, mut effect) in &mut effects {
        effect.timer.tick(time.delta());
        redraws.write(RequestRedraw);

        let has_lost_its_cause = setup.is_changed() || progress.ticks < effect.tick;
        if effect.timer.is_finished() || has_lost_its_cause {
            commands.entity(entity).despawn();
        }
    }
}
