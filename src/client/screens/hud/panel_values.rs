//! Keeping the panel's texts, stars and bars in step with the game, from frame to frame.

use std::cmp::Ordering;

use bevy::{
    diagnostic::{DiagnosticsPlugin, DiagnosticsStore, FrameTimeDiagnosticsPlugin},
    ecs::system::SystemParam,
    prelude::*,
};
use chrono::NaiveDate;

use super::shown_run::ShownRun;
use crate::{
    client::{
        connection::ShownRoom,
        frame::Frame,
        run::{Concluded, EarlierRecords, Ghost, LastRun, Playback, PlaysMatch, StepsOnPress},
        screens::{
            online::describe_connection,
            parts::{
                amounts,
                times::{gap_to_best, split_time},
            },
        },
        storage::{Records, TableId},
        ui::{Caption, Stars, Tone},
    },
    game::{
        Pace, Progress, Score, Seat, SnakeView, Snakes, Speed, Twist, twists::squeeze::Squeeze,
    },
    i18n::{Phrase, phrase},
    replay::{Comparison, Margin},
};

/// Stands for a value that there is none of.
const NO_VALUE: &str = "–";

pub(super) fn plugin(app: &mut App) {
    // Bevy measures the frame rate, before any of our systems in `Update`.
    app.add_plugins((DiagnosticsPlugin, FrameTimeDiagnosticsPlugin::default()));
    app.configure_sets(
        Update,
        Frame::Preferences.after(FrameTimeDiagnosticsPlugin::diagnostic_system),
    );

    app.add_systems(
        Update,
        (show_values, show_goal, show_wins, show_deaths).in_set(Frame::Screens),
    );
}

/// Makes a text show one of the game's values.
///
/// Some hold their score table's id, as that takes too long to work out in every frame.
#[derive(Component)]
pub enum LiveValue {
    Score(Seat),
    /// How many foods this seat's snake has eaten.
    Meals(Seat),
    /// The level's best run, which may be the present one.
    Best {
        table_id: TableId,
    },
    /// How the player in this seat of an online room is doing.
    Presence(Seat),
    /// The points for the next food.
    FoodWorth,
    Speed,
    Length(Seat),
    /// The seconds until the next ring of the twist `squeeze` falls.
    NextRing,
    /// The foods eaten, out of this goal.
    Goal(u32),
    /// The steps taken, against this par.
    Par(u32),
    /// How far the ghost is ahead or behind.
    GhostsLead,
    /// The score that earns the day's next medal.
    NextMedal(NaiveDate),
    /// One of the run's splits, against the best on its level.
    Split {
        table_id: TableId,
        index: usize,
    },
    /// The split that was reached last.
    LatestSplit {
        table_id: TableId,
    },
    /// The cell that the head is on.
    Head,
    FramesPerSecond,
}

impl LiveValue {
    /// A text that shows this value. It is filled in before it is first drawn.
    pub fn text(self, tone: Tone) -> impl Bundle {
        (Caption(Phrase::verbatim("")), self, tone)
    }
}

/// Makes a bar fill up towards this number of foods.
#[derive(Component)]
pub struct GoalBar(pub u32);

/// Makes a row of stars show the rounds that this seat has won.
#[derive(Component)]
pub struct Wins(pub Seat);

/// Makes a node visible once this seat's snake is dead.
#[derive(Component)]
pub struct DeathMark(pub Seat);

/// All that the [`LiveValue`]s are read from.
#[derive(SystemParam)]
struct ValueSources<'w, 's> {
    run: Single<'w, 's, ShownRun>,
    clock: Option<Single<'w, 's, (&'static Playback, Has<StepsOnPress>)>>,
    last: Option<Res<'w, LastRun>>,
    ghost: Option<Single<'w, 's, &'static Ghost>>,
    snakes: Snakes<'w, 's>,
    pace: Res<'w, Pace>,
    progress: Res<'w, Progress>,
    squeeze: Res<'w, Squeeze>,
    room: Res<'w, ShownRoom>,
    records: Res<'w, Records>,
    earlier_records: Res<'w, EarlierRecords>,
    diagnostics: Res<'w, DiagnosticsStore>,
}

impl ValueSources<'_, '_> {
    /// The text for a value, as it is now.
    fn read(&self, value: &LiveValue) -> Phrase {
        let first_snake = self.snakes.get(Seat::FIRST);
        match value {
            LiveValue::Score(seat) => Phrase::verbatim(self.points(*seat)),
            LiveValue::Best { table_id } => self.best(table_id),
            LiveValue::FoodWorth => Phrase::verbatim(self.pace.points()),
            LiveValue::Speed => self.speed(),
            LiveValue::Meals(seat) => {
                Phrase::verbatim(self.snake(*seat).map_or(0, |snake| snake.score().eaten))
            }
            LiveValue::Length(seat) => {
                Phrase::verbatim(self.snake(*seat).map_or(0, SnakeView::length))
            }
            LiveValue::Presence(seat) => self.presence(*seat),
            LiveValue::NextRing => self.next_ring(),
            LiveValue::Goal(goal) => {
                Phrase::verbatim(format!("{} / {goal}", most_eaten(&self.snakes)))
            }
            LiveValue::Par(par) => Phrase::verbatim(format!("{} / {par}", self.progress.ticks)),
            LiveValue::GhostsLead => self.ghosts_lead(),
            LiveValue::NextMedal(day) => self.next_medal(*day),
            LiveValue::Split { table_id, index } => self.split(table_id, *index),
            LiveValue::LatestSplit { table_id } => {
                let index = self.run.splits.len().saturating_sub(1);
                self.split(table_id, index)
            }
            LiveValue::Head => {
                let head = first_snake.head();
                Phrase::verbatim(format!("{}, {}", head.x, head.y))
            }
            LiveValue::FramesPerSecond => Phrase::verbatim(self.frames_per_second()),
        }
    }

    /// A seat's snake. The panel may outlast its game by a frame, so there may be no such seat.
    fn snake(&self, seat: Seat) -> Option<SnakeView<'_>> {
        self.snakes.iter().nth(seat.index())
    }

    fn points(&self, seat: Seat) -> u64 {
        self.snake(seat).map_or(0, |snake| snake.score().points)
    }

    /// Says that a seat is the player's own or that a rival has it, or else how its connection is.
    fn presence(&self, seat: Seat) -> Phrase {
        if self.run.seats.is_person(seat) {
            return phrase!("online-you");
        }
        match self.room.member_in(seat) {
            Some(member) if member.is_replaced => phrase!("online-replaced"),
            Some(member) => describe_connection(member.link),
            None => phrase!("online-gone"),
        }
    }

    /// The speed, which in a rush rises by tenths.
    fn speed(&self) -> Phrase {
        if self.run.level.rules.twists.has(Twist::Rush) && self.pace.as_speed() > 0.0 {
            return Phrase::verbatim(format!("{:.1}", self.pace.as_speed()));
        }
        match *self.pace {
            Pace::Adjustable(Speed(speed)) => Phrase::verbatim(speed),
            Pace::Fixed { .. } => "speed-fixed".into(),
        }
    }

    /// The time until the walls next close in, at the present pace and clock.
    fn next_ring(&self) -> Phrase {
        let ticks = self.progress.ticks;
        let Some(falls_at) = self.squeeze.next_fall(ticks) else {
            return Phrase::verbatim(NO_VALUE);
        };
        let steps = falls_at - ticks;
        let mut seconds = (steps * u64::from(self.pace.step_ms())) as f32 / 1000.0;
        if let Some(&(playback, is_step_by_step)) = self.clock.as_deref() {
            if is_step_by_step {
                return amounts::steps(steps);
            }
            seconds /= playback.speed;
        }
        phrase!("squeeze-seconds", seconds = seconds.ceil() as u64)
    }

    /// The steps of the level's best win or, until it has one, its most points.
    fn best(&self, table_id: &TableId) -> Phrase {
        let points = self.points(Seat::FIRST);
        match self.records.best_run(table_id) {
            Some(best) if best.steps_to_goal().is_some() || best.points > points => {
                amounts::short_result(best)
            }
            _ => Phrase::verbatim(points),
        }
    }

    /// Sets the ghost against the player: at the same tick or, once the race is over, in the end.
    fn ghosts_lead(&self) -> Phrase {
        if self.run.is_concluded
            && let (Some(raced), Some(last)) = (self.run.raced, &self.last)
        {
            return final_lead(raced.performance().compare(last.replay.performance()));
        }

        // On the way to a goal, the foods count and their points do not.
        let progress_of = |score: Score| match self.run.level.rules.goal {
            Some(_) => u64::from(score.eaten),
            None => score.points,
        };
        let ours = progress_of(self.snakes.get(Seat::FIRST).score());
        let theirs = match &self.ghost {
            Some(ghost) => progress_of(ghost.game.view().snake(Seat::FIRST).score()),
            None => 0,
        };
        match theirs.cmp(&ours) {
            Ordering::Greater => phrase!("ghost-ahead", margin = theirs - ours),
            Ordering::Less => phrase!("ghost-behind", margin = ours - theirs),
            Ordering::Equal => phrase!("ghost-level"),
        }
    }

    /// The target of the first medal that neither this run nor an earlier one of the day has
    /// reached.
    fn next_medal(&self, day: NaiveDate) -> Phrase {
        let mut standing = self.records.daily_standing(day);
        standing.best_score = standing.best_score.max(self.points(Seat::FIRST));
        match standing.next() {
            Some(medal) => Phrase::verbatim(standing.targets.points_for(medal)),
            None => Phrase::verbatim(NO_VALUE),
        }
    }

    /// A split's time if it has been reached, followed by its gap to the best one if there is any.
    fn split(&self, table_id: &TableId, index: usize) -> Phrase {
        let Some(&time) = self.run.splits.get(index) else {
            return Phrase::verbatim(NO_VALUE);
        };
        match self.earlier_records.best_splits(table_id).get(index) {
            Some(&best) => Phrase::list([split_time(time), gap_to_best(time, best)], " "),
            None => split_time(time),
        }
    }

    /// The frame rate over the last few frames, or 0 until it has been measured.
    fn frames_per_second(&self) -> f64 {
        let frame_times = self
            .diagnostics
            .get(&FrameTimeDiagnosticsPlugin::FRAME_TIME);
        match frame_times.and_then(|times| times.average()) {
            Some(frame_ms) => (1000.0 / frame_ms).round(),
            None => 0.0,
        }
    }
}

/// Says how a ghost has done against the player, in a race that is over.
fn final_lead(comparison: Comparison) -> Phrase {
    match comparison {
        Comparison::Better(Margin::Points(points)) => phrase!("ghost-ahead", margin = points),
        Comparison::Worse(Margin::Points(points)) => phrase!("ghost-behind", margin = points),
        Comparison::Better(Margin::Steps(steps)) => {
            phrase!("ghost-ahead", margin = amounts::steps(steps))
        }
        Comparison::Worse(Margin::Steps(steps)) => {
            phrase!("ghost-behind", margin = amounts::steps(steps))
        }
        Comparison::Better(Margin::Outright) => phrase!("ghost-won"),
        Comparison::Worse(Margin::Outright) => phrase!("ghost-lost"),
        Comparison::Tied => phrase!("ghost-level"),
    }
}

/// Writes each [`LiveValue`] into its text.
fn show_values(mut texts: Query<(&LiveValue, &mut Caption)>, sources: ValueSources) {
    for (value, mut caption) in &mut texts {
        caption.set_if_neq(Caption(sources.read(value)));
    }
}

/// How many foods the snake that has eaten most has had.
fn most_eaten(snakes: &Snakes) -> u32 {
    snakes
        .iter()
        .map(|snake| snake.score().eaten)
        .max()
        .unwrap_or(0)
}

/// Sets the width of the [`GoalBar`].
fn show_goal(bar: Single<(&GoalBar, &mut Node)>, snakes: Snakes) {
    let (GoalBar(goal), mut node) = bar.into_inner();
    let width = percent(100.0 * most_eaten(&snakes) as f32 / *goal as f32);

    // Any write to a node makes Bevy lay it out again.
    if node.width != width {
        node.width = width;
    }
}

/// Lights a star for each round that a seat has won, the present one included once it has ended.
fn show_wins(
    mut rows: Query<(&Wins, &mut Stars)>,
    round: Single<(&PlaysMatch, Has<Concluded>)>,
    last: Option<Res<LastRun>>,
) {
    let (before_round, has_ended) = *round;
    let after_round = last.as_ref().and_then(|last| last.standings.as_ref());
    let standings = match after_round {
        Some(standings) if has_ended => standings,
        _ => before_round,
    };
    for (Wins(seat), mut stars) in &mut rows {
        if let Some(&wins) = standings.wins.get(seat.index()) {
            stars.set_if_neq(Stars(wins));
        }
    }
}

/// Shows the [`DeathMark`] of each snake that has crashed.
fn show_deaths(mut marks: Query<(&DeathMark, &mut Visibility)>, snakes: Snakes) {
    for (&DeathMark(seat), mut visibility) in &mut marks {
        let is_dead = snakes
            .iter()
            .any(|snake| snake.seat() == seat && snake.crash().is_some());
        if is_dead {
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            visibility.set_if_neq(Visibility::Hidden);
        }
    }
}
