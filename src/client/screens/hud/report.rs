//! What the result card says of a lone snake's run: its score, its figures, and what it earned.

use std::cmp::Ordering;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::shown_run::ShownRun;
use crate::{
    client::{
        platform::{Host, Today},
        run::{EarlierRecords, LastRun},
        screens::{
            menus::{campaign, daily},
            parts::{
                badges,
                times::{gap_to_best, minutes_and_seconds, split_time},
            },
        },
        settings::Settings,
        storage::{Records, SPLIT_FOODS},
        theme::Theme,
        ui::{Paint, PopIn, Tone, Widgets, centred_row, centred_row_with_gap, column, row, spread},
    },
    game::Progress,
    i18n::{Phrase, phrase},
    level::daily::Medal,
};

/// When the first star or a medal pops in, and how long each further star takes. Their sounds keep
/// the same times.
const FIRST_POP_SECONDS: f32 = 0.25;
const SECONDS_BETWEEN_STARS: f32 = 0.25;

/// A system parameter with all that the result card is made from.
#[derive(SystemParam)]
pub struct Report<'w, 's> {
    pub run: Single<'w, 's, ShownRun>,
    pub last: Res<'w, LastRun>,
    pub progress: Res<'w, Progress>,
    pub settings: Res<'w, Settings>,
    pub host: Res<'w, Host>,
    theme: Res<'w, Theme>,
    records: Res<'w, Records>,
    earlier_records: Res<'w, EarlierRecords>,
    today: Res<'w, Today>,
}

impl Report<'_, '_> {
    /// Spawns the score, the headline and the figures, and the campaign's trophy or the day's medal
    /// if they apply.
    pub fn spawn_summary(&self, card: &mut ChildSpawnerCommands, headline: Phrase, is_short: bool) {
        // With little height, the headline goes beside the score.
        let top_node = if is_short {
            centred_row_with_gap(16.0)
        } else {
            column(0.0)
        };
        card.spawn(top_node).with_children(|top| {
            self.spawn_score(top);
            self.spawn_headline(top, headline, is_short);
        });

        self.spawn_figures(card);

        if let Some(maze) = self.run.level.maze()
            && self.last.is_victory
            && maze.next().is_none()
            && self.records.has_completed(maze.campaign)
        {
            campaign::trophy(card, maze.campaign, &self.records);
        }
        if self.run.counts_for_daily {
            self.spawn_daily_line(card);
        }
    }

    /// Spawns the score, beside a picture of the food.
    fn spawn_score(&self, parent: &mut ChildSpawnerCommands) {
        let food = &self.theme.food;
        parent.spawn(centred_row()).with_children(|line| {
            line.icon(food.sprite, 44.0, Paint::Fixed(*food.color));
            line.text(Phrase::verbatim(self.last.replay.result.score), Tone::Logo);
        });
    }

    /// Spawns the headline, and under it the stars, a new record and the outcome of a race.
    fn spawn_headline(&self, parent: &mut ChildSpawnerCommands, headline: Phrase, is_short: bool) {
        let tone = if self.last.is_victory {
            Tone::Cheer
        } else {
            Tone::Dull
        };
        let star_size = if is_short { 36.0 } else { 56.0 };
        let lines_node = Node {
            flex_shrink: 1.0,
            ..column(2.0)
        };

        parent.spawn(lines_node).with_children(|lines| {
            lines.text(headline, tone);
            self.spawn_stars(lines, star_size);
            if self.last.is_record {
                lines.text("result-record", Tone::Cheer);
            }
            if let Some(verdict) = self.race_verdict() {
                lines.text(verdict, Tone::Cheer);
            }
        });
    }

    /// Spawns the stars that the run earned, and its steps against the par.
    fn spawn_stars(&self, parent: &mut ChildSpawnerCommands, size: f32) {
        let (Some(earned), Some(par)) = (self.last.stars, self.run.level.par) else {
            return;
        };
        let stars = parent.stars(earned, size).id();
        let steps = phrase!("result-par", steps = self.progress.ticks, par = par);
        parent.text(steps, Tone::Note);

        if self.has_motion() {
            parent
                .commands()
                .run_system_cached_with(pop_stars_in, stars);
        }
    }

    /// Says who won the race, if the run was one.
    fn race_verdict(&self) -> Option<Phrase> {
        let theirs = self.run.raced?.result.score;
        let ours = self.last.replay.result.score;
        let verdict = match ours.cmp(&theirs) {
            Ordering::Greater => phrase!("race-won", points = ours - theirs),
            Ordering::Less => phrase!("race-lost", points = theirs - ours),
            Ordering::Equal => phrase!("race-tied"),
        };
        Some(verdict)
    }

    /// Spawns the length and the time, and for a scored run its place and its gap to the best other
    /// score.
    fn spawn_figures(&self, card: &mut ChildSpawnerCommands) {
        let length = Phrase::verbatim(self.last.replay.result.length);
        let time = Phrase::verbatim(minutes_and_seconds(self.progress.elapsed_ms));

        card.spawn(tight_row()).with_children(|row| {
            if self.run.is_scored {
                row.figure("result-place", self.place(), Tone::Body);
            }
            row.figure("length", length, Tone::Body);
            row.figure("scores-time", time, Tone::Body);
            if self.run.is_scored {
                row.figure("result-gap", self.score_gap(), Tone::Body);
            }
        });
    }

    /// The run's place in its score table, or a dash if it has none.
    fn place(&self) -> Phrase {
        match self.last.place {
            Some(place) => Phrase::verbatim(format!("#{place}")),
            None => Phrase::verbatim("–"),
        }
    }

    /// How far the score lies above or below the best other one, or a dash if there is no other.
    fn score_gap(&self) -> Phrase {
        let score = self.last.replay.result.score;
        let other = self.last.rival_score;
        if other == 0 {
            return Phrase::verbatim("–");
        }
        let sign = if score < other { '−' } else { '+' };
        Phrase::verbatim(format!("{sign}{}", score.abs_diff(other)))
    }

    /// Spawns the day's medal, the streak, the next target, and a button that shares them.
    fn spawn_daily_line(&self, card: &mut ChildSpawnerCommands) {
        let best = self.records.daily_best(self.run.day);
        let streak = phrase!("daily-days", days = self.records.streak(**self.today));
        let target = match Medal::next_after(best) {
            Some(medal) => phrase!("daily-to-go", points = medal.target(), medal = medal.name()),
            None => Medal::Gold.name(),
        };
        let texts_node = Node {
            flex_grow: 1.0,
            align_items: AlignItems::Start,
            ..column(0.0)
        };

        card.spawn(spread()).with_children(|line| {
            if let Some(medal) = Medal::for_score(best) {
                let mut badge = badges::medal(line, medal, 40.0);
                if self.last.new_medal.is_some() && self.has_motion() {
                    badge.insert(PopIn(FIRST_POP_SECONDS));
                }
            }
            line.spawn(texts_node).with_children(|texts| {
                texts.text(streak, Tone::Small);
                texts.text(target, Tone::Note);
            });
            line.button("daily-share")
                .insert(daily::Shares(self.run.day));
        });
    }

    /// Spawns the splits that a scored run has reached, each against the best from before it.
    pub fn spawn_splits(&self, card: &mut ChildSpawnerCommands) {
        if self.run.splits.is_empty() || !self.run.is_scored {
            return;
        }
        let bests = self.earlier_records.best_splits(&self.run.level.id());

        card.spawn(tight_row()).with_children(|row| {
            for (index, &time) in self.run.splits.iter().enumerate() {
                spawn_split(row, SPLIT_FOODS[index], time, bests.get(index).copied());
            }
        });
    }

    /// Whether the player wants things to move.
    fn has_motion(&self) -> bool {
        !self.settings.is_motion_reduced(&self.host)
    }
}

/// Spawns one split: its number of foods, its time, and its gap to the best time if there is one.
fn spawn_split(row: &mut ChildSpawnerCommands, foods: u32, time: u64, best: Option<u64>) {
    let split_node = Node {
        justify_content: JustifyContent::Start,
        ..column(0.0)
    };
    row.spawn(split_node).with_children(|split| {
        split.text(phrase!("split-at", foods = foods), Tone::Note);
        split.text(split_time(time), Tone::Small);

        if let Some(best) = best {
            let tone = if time < best {
                Tone::Heading
            } else {
                Tone::Note
            };
            split.text(gap_to_best(time, best), tone);
        }
    });
}

/// A row of equally wide cells with little space between them.
fn tight_row() -> Node {
    Node {
        column_gap: px(4),
        ..row()
    }
}

/// Makes the stars in a row pop in, one after the other.
fn pop_stars_in(In(row): In<Entity>, mut commands: Commands, children: Query<&Children>) {
    let mut delay = FIRST_POP_SECONDS;
    for star in children.iter_descendants(row) {
        commands.entity(star).insert(PopIn(delay));
        delay += SECONDS_BETWEEN_STARS;
    }
}
