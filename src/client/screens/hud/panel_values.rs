//! The parts of the panel that follow the game from frame to frame.

use std::cmp::Ordering;

use bevy::{
    diagnostic::{DiagnosticsPlugin, DiagnosticsStore, FrameTimeDiagnosticsPlugin},
    prelude::*,
};

use super::shown_run::{ShownRun, ShownRunItem};
use crate::{
    client::{
        frame::Frame,
        run::{EarlierRecords, Ghost},
        storage::Records,
        ui::{Caption, Stars},
    },
    game::{Pace, Progress, Seat, Snakes, Speed},
    i18n::{Phrase, phrase},
    level::daily::Medal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((DiagnosticsPlugin, FrameTimeDiagnosticsPlugin::default()));
    app.configure_sets(
        Update,
        Frame::Settings.after(FrameTimeDiagnosticsPlugin::diagnostic_system),
    );
    app.add_systems(
        Update,
        (show_readings, show_goal, show_wins, show_deaths).in_set(Frame::Screens),
    );
}

/// A caption that follows the game.
#[derive(Component, Clone)]
pub enum Reading {
    Score(Seat),
    /// For the level with this id.
    Best(String),
    FoodWorth,
    Speed,
    Length,
    Goal(u32),
    Par(u32),
    Ghost,
    NextMedal,
    /// On the level with this id. With no index, the latest.
    Split {
        level: String,
        index: Option<usize>,
    },
    Head,
    FramesPerSecond,
}

#[derive(Component)]
pub struct GoalBar(pub u32);

#[derive(Component)]
pub struct Wins(pub Seat);

/// Shows once this seat's snake is dead.
#[derive(Component)]
pub struct DeathMark(pub Seat);

fn show_readings(
    mut captions: Query<(&Reading, &mut Caption)>,
    snakes: Snakes,
    pace: Res<Pace>,
    progress: Res<Progress>,
    records: Res<Records>,
    run: Single<ShownRun>,
    earlier: Res<EarlierRecords>,

    ghost: Option<Single<&Ghost>>,
    diagnostics: Res<DiagnosticsStore>,
) {
    let splits = run.splits;
    let first = snakes.get(Seat::FIRST);
    for (reading, mut caption) in &mut captions {
        caption.set_if_neq(Caption(match (reading, *pace) {
            (&Reading::Score(seat), _) => Phrase::verbatim(
                snakes
                    .iter()
                    .nth(seat.index())
                    .map_or(0, |snake| snake.score().points),
            ),
            (Reading::Best(level), _) => {
                Phrase::verbatim(records.best(level).max(first.score().points))
            }
            (Reading::FoodWorth, _) => Phrase::verbatim(pace.points()),
            (Reading::Speed, Pace::Adjustable(Speed(speed))) => Phrase::verbatim(speed),
            (Reading::Speed, Pace::Fixed { .. }) => "speed-fixed".into(),
            (Reading::Length, _) => Phrase::verbatim(first.length()),
            (Reading::Goal(goal), _) => {
                Phrase::verbatim(format!("{} / {goal}", most_eaten(&snakes)))
            }
            (Reading::Par(par), _) => Phrase::verbatim(format!("{} / {par}", progress.ticks)),
            (Reading::Ghost, _) => {
                ghosts_lead(&run, ghost.as_deref().copied(), first.score().points)
            }
            (Reading::NextMedal, _) => {
                Medal::next_after(records.daily_best(run.day).max(first.score().points))
                    .map_or(Phrase::verbatim("–"), |medal| {
                        Phrase::verbatim(medal.target())
                    })
            }
            (Reading::Split { level, index }, _) => {
                let index = index.unwrap_or(splits.len().saturating_sub(1));
                let best = earlier.best_splits(level).get(index).copied();
                let reached =
                    |&ms: &u64| [Some(split_time(ms)), best.map(|best| split_gap(ms, best))];
                let parts = splits
                    .get(index)
                    .map_or([Some(Phrase::verbatim("–")), None], reached);
                Phrase::list(parts.into_iter().flatten(), " ")
            }
            (Reading::Head, _) => {
                Phrase::verbatim(format!("{}, {}", first.head().x, first.head().y))
            }
            (Reading::FramesPerSecond, _) => {
                let frame_ms = diagnostics
                    .get(&FrameTimeDiagnosticsPlugin::FRAME_TIME)
                    .and_then(|frames| frames.average());
                Phrase::verbatim(frame_ms.map_or(0.0, |frame_ms| (1000.0 / frame_ms).round()))
            }
        }));
    }
}

/// As minutes and seconds.
pub fn clock(milliseconds: u64) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

pub fn split_time(milliseconds: u64) -> Phrase {
    Phrase::verbatim(format!(
        "{}.{}",
        clock(milliseconds),
        milliseconds / 100 % 10
    ))
}

pub fn split_gap(milliseconds: u64, best: u64) -> Phrase {
    let sign = if milliseconds < best { '−' } else { '+' };
    Phrase::verbatim(format!(
        "{sign}{:.1}",
        milliseconds.abs_diff(best) as f32 / 1000.0
    ))
}

fn most_eaten(snakes: &Snakes) -> u32 {
    snakes
        .iter()
        .map(|snake| snake.score().eaten)
        .max()
        .unwrap_or(0)
}

/// At the same tick or, once the race is over, in the end.
fn ghosts_lead(run: &ShownRunItem, ghost: Option<&Ghost>, ours: u64) -> Phrase {
    let so_far = ghost.map_or(0, |ghost| {
        ghost.game.view().snake(Seat::FIRST).score().points
    });
    let theirs = run
        .raced
        .filter(|_| run.is_concluded)
        .map_or(so_far, |replay| replay.result.score);
    match theirs.cmp(&ours) {
        Ordering::Greater => phrase!("ghost-ahead", points = theirs - ours),
        Ordering::Less => phrase!("ghost-behind", points = ours - theirs),
        Ordering::Equal => phrase!("ghost-level"),
    }
}

fn show_goal(bar: Single<(&GoalBar, &mut Node)>, snakes: Snakes) {
    let (goal, node) = bar.into_inner();
    node.map_unchanged(|node| &mut node.width)
        .set_if_neq(percent(100.0 * most_eaten(&snakes) as f32 / goal.0 as f32));
}

fn show_wins(mut rows: Query<(&Wins, &mut Stars)>, run: Single<ShownRun>, progress: Res<Progress>) {
    for (&Wins(seat), mut stars) in &mut rows {
        let earlier = run
            .current_match
            .and_then(|contest| contest.wins.get(seat.index()).copied())
            .unwrap_or(0);
        stars.set_if_neq(Stars(
            earlier.saturating_add((progress.winner == Some(seat)).into()),
        ));
    }
}

fn show_deaths(mut marks: Query<(&DeathMark, &mut Visibility)>, snakes: Snakes) {
    for (&DeathMark(seat), mut visibility) in &mut marks {
        let is_dead = snakes
            .iter()
            .any(|snake| snake.seat() == seat && snake.crash().is_some());
        visibility.set_if_neq(if is_dead {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
