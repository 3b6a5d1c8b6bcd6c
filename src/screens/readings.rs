//! The parts of the panel that follow the game from frame to frame.

use std::cmp::Ordering;

use bevy::{
    diagnostic::{DiagnosticsPlugin, DiagnosticsStore, FrameTimeDiagnosticsPlugin},
    prelude::*,
};

use crate::{
    frame::Frame,
    game::{Pace, Progress, Seat, Snakes, Speed},
    play::{Ghost, Run},
    storage::Records,
    ui::{Caption, Stars},
    words::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((DiagnosticsPlugin, FrameTimeDiagnosticsPlugin::default()));
    app.configure_sets(Update, Frame::Settings.after(FrameTimeDiagnosticsPlugin::diagnostic_system));
    app.add_systems(Update, (show_readings, show_goal, show_wins).in_set(Frame::Screens));
}

/// A caption that follows the game.
#[derive(Component, Clone)]
pub(super) enum Reading {
    Score(Seat),
    /// For the level with this id.
    Best(String),
    FoodWorth,
    Speed,
    Length,
    Goal(u32),
    Par(u32),
    Ghost,
    Head,
    FramesPerSecond,
}

#[derive(Component)]
pub(super) struct GoalBar(pub u32);

#[derive(Component)]
pub(super) struct Wins(pub Seat);

fn show_readings(
    mut captions: Query<(&Reading, &mut Caption)>,
    snakes: Snakes,
    pace: Res<Pace>,
    progress: Res<Progress>,
    records: Res<Records>,
    ghost: Option<Res<Ghost>>,
    diagnostics: Res<DiagnosticsStore>,
) {
    let first = snakes.get(Seat::FIRST);
    for (reading, mut caption) in &mut captions {
        caption.set_if_neq(Caption(match (reading, *pace) {
            (&Reading::Score(seat), _) => {
                Phrase::verbatim(snakes.iter().nth(seat.index()).map_or(0, |snake| snake.score().points))
            }
            (Reading::Best(level), _) => Phrase::verbatim(records.best(level).max(first.score().points)),
            (Reading::FoodWorth, _) => Phrase::verbatim(pace.points()),
            (Reading::Speed, Pace::Adjustable(Speed(speed))) => Phrase::verbatim(speed),
            (Reading::Speed, Pace::Fixed { .. }) => "speed-fixed".into(),
            (Reading::Length, _) => Phrase::verbatim(first.length()),
            (Reading::Goal(goal), _) => Phrase::verbatim(format!("{} / {goal}", most_eaten(&snakes))),
            (Reading::Par(par), _) => Phrase::verbatim(format!("{} / {par}", progress.ticks)),
            (Reading::Ghost, _) => ghosts_lead(ghost.as_deref(), first.score().points),
            (Reading::Head, _) => Phrase::verbatim(format!("{}, {}", first.head().x, first.head().y)),
            (Reading::FramesPerSecond, _) => {
                let frame_ms =
                    diagnostics.get(&FrameTimeDiagnosticsPlugin::FRAME_TIME).and_then(|frames| frames.average());
                Phrase::verbatim(frame_ms.map_or(0.0, |frame_ms| (1000.0 / frame_ms).round()))
            }
        }));
    }
}

fn most_eaten(snakes: &Snakes) -> u32 {
    snakes.iter().map(|snake| snake.score().eaten).max().unwrap_or(0)
}

fn ghosts_lead(ghost: Option<&Ghost>, ours: u64) -> Phrase {
    let theirs = ghost.map_or(0, |ghost| ghost.game.view().snake(Seat::FIRST).score().points);
    match theirs.cmp(&ours) {
        Ordering::Greater => phrase!("ghost-ahead", points = theirs - ours),
        Ordering::Less => phrase!("ghost-behind", points = ours - theirs),
        Ordering::Equal => phrase!("ghost-level"),
    }
}

fn show_goal(bar: Single<(&GoalBar, &mut Node)>, snakes: Snakes) {
    let (goal, node) = bar.into_inner();
    node.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * most_eaten(&snakes) as f32 / goal.0 as f32));
}

fn show_wins(mut rows: Query<(&Wins, &mut Stars)>, run: Res<Run>, progress: Res<Progress>) {
    for (&Wins(seat), mut stars) in &mut rows {
        let earlier = run.versus().and_then(|contest| contest.wins.get(seat.index()).copied()).unwrap_or(0);
        stars.set_if_neq(Stars(earlier.saturating_add((progress.winner == Some(seat)).into())));
    }
}
