//! Short effects: floating points, the bulge of a meal, a twist's burst, a crash's recoil and a record's confetti.

use std::f32::consts::{PI, TAU};

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    layer,
    stamps::{Canvas, Stamp},
    things,
};
use crate::{
    client::{
        art::SpriteName,
        platform::Host,
        run::{LastRun, NewResult, Playback, Scenery},
        settings::Settings,
    },
    game::{Cell, GameEvent, Outcome, Progress, Seat, Setup, Twist},
};

const POINTS_SECONDS: f32 = 0.8;
const BURST_SECONDS: f32 = 0.45;
const BURST_SPARKS: u32 = 8;
const RECOIL_SECONDS: f32 = 0.4;
const CONFETTI_SECONDS: f32 = 1.6;
const CONFETTI_PIECES: u32 = 70;
const BULGE_TICKS: f32 = 8.0;

enum Effect {
    Points { cell: Cell, points: u32 },
    Recoil(Seat),
    Burst { twist: Twist, cell: Cell },
    Confetti,
}

#[derive(Resource, Default)]
pub(super) struct Effects {
    /// Each with its age in seconds.
    running: Vec<(Effect, f32)>,
    /// Timed in ticks, so that a pause holds them.
    meals: Vec<(Seat, u64)>,
}

impl Effects {
    /// For each meal on its way down: its distance from the head, and how much wider the body is there.
    pub fn bulges(&self, seat: Seat, ticks: u64, glide: f32) -> impl Iterator<Item = (f32, f32)> {
        self.meals
            .iter()
            .filter(move |meal| meal.0 == seat)
            .map(move |&(_, eaten)| {
                let age = (ticks.saturating_sub(eaten) as f32 + glide - 1.0).max(0.0);
                (
                    1.0 - glide + 1.5 * age,
                    0.34 * (1.0 - age / BULGE_TICKS).max(0.0).sqrt(),
                )
            })
    }

    /// How far forward a crashed head is thrown, in cells.
    pub fn recoil(&self, seat: Seat) -> f32 {
        let own = self
            .running
            .iter()
            .find(|(effect, _)| matches!(effect, Effect::Recoil(who) if *who == seat));
        own.map_or(0.0, |(_, age)| {
            0.3 * (TAU * age / RECOIL_SECONDS).sin() * (1.0 - age / RECOIL_SECONDS)
        })
    }
}

pub(super) fn age(
    time: Res<Time>,
    setup: Res<Setup>,
    progress: Res<Progress>,
    mut effects: ResMut<Effects>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if setup.is_changed() {
        *effects = default();
    }
    effects.meals.retain(|&(_, eaten)| {
        progress.ticks <= eaten + BULGE_TICKS as u64 && progress.outcome == Outcome::Playing
    });
    effects.running.retain_mut(|(effect, age)| {
        redraws.write(RequestRedraw);
        *age += time.delta_secs();
        *age < match effect {
            Effect::Points { .. } => POINTS_SECONDS,
            Effect::Recoil(_) => RECOIL_SECONDS,
            Effect::Burst { .. } => BURST_SECONDS,
            Effect::Confetti => CONFETTI_SECONDS,
        }
    });
}

pub(super) fn start(
    mut events: MessageReader<GameEvent>,
    mut endings: MessageReader<NewResult>,
    last: Option<Res<LastRun>>,
    run: Single<(&Playback, Has<Scenery>)>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut effects: ResMut<Effects>,
) {
    let (playback, is_scenery) = *run;
    if settings.is_motion_reduced(&host) || is_scenery || playback.is_hurried() {
        events.clear();
        return endings.clear();
    }
    for &event in events.read() {
        if let GameEvent::Ate { seat, .. } = event {
            effects.meals.push((seat, progress.ticks));
        }
        let effect = match event {
            GameEvent::Ate { cell, points, .. } | GameEvent::Scored { cell, points } => {
                Effect::Points { cell, points }
            }
            GameEvent::Crashed { seat } => Effect::Recoil(seat),
            GameEvent::Twisted { twist, cell } => Effect::Burst { twist, cell },
            _ => continue,
        };
        effects.running.push((effect, 0.0));
    }
    if endings.read().count() > 0
        && last.is_some_and(|last| last.is_victory || last.is_record || last.new_medal.is_some())
    {
        effects.running.push((Effect::Confetti, 0.0));
    }
}

pub(super) fn paint(mut canvas: Canvas, effects: Res<Effects>) {
    for (effect, age) in &effects.running {
        match *effect {
            Effect::Points { cell, points } => {
                let (text, progress) = (format!("+{points}"), age / POINTS_SECONDS);
                let risen = canvas.orientation.centre(cell)
                    + Vec2::Y * (0.7 + EaseFunction::QuadraticOut.sample_clamped(progress));
                let color = Color::WHITE.with_alpha(1.0 - progress.powi(3));
                canvas.stamps.extend(
                    Stamp::digits(&canvas.art, &text, risen, 0.95, layer::EFFECT)
                        .map(|digit| digit.tinted(color)),
                );
            }
            Effect::Confetti => paint_confetti(&mut canvas, age / CONFETTI_SECONDS),
            Effect::Burst { twist, cell } => {
                paint_burst(&mut canvas, twist, cell, age / BURST_SECONDS)
            }
            Effect::Recoil(_) => {}
        }
    }
}

fn paint_burst(canvas: &mut Canvas, twist: Twist, cell: Cell, progress: f32) {
    let ((color, size), at) = (things::burst(twist), canvas.orientation.centre(cell));
    let (size, left) = (
        0.7.lerp(size, EaseFunction::CubicOut.sample_clamped(progress)),
        1.0 - progress,
    );
    canvas.add(
        canvas
            .stamp(SpriteName::Ring, at, layer::EFFECT)
            .sized(size)
            .tinted(color.with_alpha(0.8 * left * left)),
    );
    for spark in (0..BURST_SPARKS)
        .map(|spark| Vec2::from_angle(TAU * (spark as f32 + 0.5) / BURST_SPARKS as f32))
    {
        canvas.add(
            canvas
                .stamp(SpriteName::Disc, at + spark * 0.6 * size, layer::EFFECT)
                .sized(0.22 * left)
                .tinted(color),
        );
    }
}

fn paint_confetti(canvas: &mut Canvas, progress: f32) {
    let bounds = canvas.orientation.bounds(&canvas.setup.board);
    let (middle, reach) = (bounds.center(), 1.5 * bounds.size().min_element().min(30.0));
    for piece in (0..CONFETTI_PIECES).map(|piece| piece as f32) {
        // The golden angle scatters the pieces evenly without any dice.
        let throw = Vec2::from_angle(piece * PI * 0.764)
            * 0.5
            * reach
            * (piece / CONFETTI_PIECES as f32).sqrt();
        let at = middle + throw * EaseFunction::CubicOut.sample_clamped(progress)
            - Vec2::Y * 0.15 * reach * progress * progress;
        let star = canvas
            .stamp(SpriteName::Star, at, layer::EFFECT)
            .facing(Vec2::from_angle(piece + 5.0 * progress));
        canvas.add(
            star.sized(0.025 * reach * (1.0 - progress.powi(3)))
                .tinted(Color::hsl(piece * 47.0 % 360.0, 0.9, 0.6)),
        );
    }
}
