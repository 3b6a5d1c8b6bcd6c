//! What the result card says of a lone snake's run: its score, its figures, and what it earned.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::shown_run::ShownRun;
use crate::{
    client::{
        art::SpriteName,
        platform::{Host, Today},
        run::{EarlierRecords, LastRun, Opponent},
        screens::{
            menus::campaign,
            parts::{
                amounts, badges, crowns, race,
                times::{gap_to_best, minutes_and_seconds, split_time},
            },
        },
        settings::Settings,
        storage::{MedalStanding, Records, SPLIT_FOODS},
        theme::Theme,
        ui::{Paint, PopIn, Tone, Widgets, centred_row, centred_row_with_gap, column, row},
    },
    game::{Progress, Seat, Snakes},
    i18n::{Phrase, phrase},
    replay::{Comparison, Margin},
    rewards::Medal,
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
    snakes: Snakes<'w, 's>,
    theme: Res<'w, Theme>,
    pub records: Res<'w, Records>,
    earlier_records: Res<'w, EarlierRecords>,
    today: Res<'w, Today>,
}

impl Report<'_, '_> {
    /// Spawns the score, the headline and the figures, and any trophy, medal or crown.
    pub fn spawn_summary(&self, card: &mut ChildSpawnerCommands, headline: Phrase, is_short: bool) {
        // With little height, the headline goes beside the score.
        let top_node = if is_short {
            centred_row_with_gap(16.0)
        } else {
            column(0.0)
        };
        card.spawn(top_node).with_children(|top| {
            self.spawn_score(top, is_short);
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
        if self.run.is_scored {
            self.spawn_rewards(card);
        }
    }

    /// Spawns the score, with its unit.
    fn spawn_score(&self, parent: &mut ChildSpawnerCommands, is_short: bool) {
        let score = self.last.replay.result.score;
        let unit = if score == 1 {
            "unit-point"
        } else {
            "unit-points"
        };
        // With little height there is little width too, as the headline stands beside it.
        let mut node = column(0.0);
        let mut unit_node = Node::default();
        if !is_short {
            node = centred_row();
            // This puts it on the baseline of the large figures.
            unit_node.margin = UiRect::top(px(28));
        }
        parent.spawn(node).with_children(|line| {
            line.text(Phrase::verbatim(score), Tone::Logo);
            line.text(unit, Tone::Dull).insert(unit_node);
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
            if self.last.replay.is_assisted {
                lines.text("assisted", Tone::Note);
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

    /// Lists what the card cheers, for a screen reader: a record, the race, stars, a medal and a crown.
    pub fn spoken_news(&self) -> Vec<Phrase> {
        let mut news = Vec::new();
        if self.last.is_record {
            news.push("result-record".into());
        }
        news.extend(self.race_verdict());
        if let Some(count) = self.last.stars {
            news.push(phrase!("stars", count = count));
        }
        news.extend(self.last.new_medal.map(Medal::spoken_name));
        if self.last.has_new_crown {
            news.push("crown-won".into());
        }
        news
    }

    /// Says who won the race, if the run was one.
    fn race_verdict(&self) -> Option<Phrase> {
        let theirs = self.run.raced?.performance();
        let comparison = self.last.replay.performance().compare(theirs);
        Some(race::verdict(comparison, self.run.name_of_opponent()))
    }

    /// Spawns the meals and the time, and for a scored run its place and its gap to the best other
    /// run.
    fn spawn_figures(&self, card: &mut ChildSpawnerCommands) {
        let time = Phrase::verbatim(minutes_and_seconds(self.progress.elapsed_ms));

        card.spawn(tight_row()).with_children(|row| {
            if self.run.is_scored {
                row.figure("result-place", self.place(), Tone::Body);
            }
            self.spawn_meals(row);
            row.figure("scores-time", time, Tone::Body);
            if self.run.is_scored {
                // A gap in steps has its unit, and needs smaller type.
                let tone = if self.run.level.rules.goal.is_some() {
                    Tone::Small
                } else {
                    Tone::Body
                };
                row.figure("result-gap", self.gap_to_best_other(), tone);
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

    /// How many more or fewer points or steps the run has than the best other one, or a dash if the
    /// two cannot be set against each other.
    fn gap_to_best_other(&self) -> Phrase {
        let Some(other) = self.last.best_other else {
            return Phrase::verbatim("–");
        };
        let signed =
            |sign: &str, amount: Phrase| Phrase::list([Phrase::verbatim(sign), amount], "");
        match self.last.replay.performance().compare(other) {
            Comparison::Better(Margin::Points(points)) => signed("+", Phrase::verbatim(points)),
            Comparison::Worse(Margin::Points(points)) => signed("−", Phrase::verbatim(points)),
            Comparison::Better(Margin::Steps(steps)) => signed("−", amounts::steps(steps)),
            Comparison::Worse(Margin::Steps(steps)) => signed("+", amounts::steps(steps)),
            Comparison::Better(Margin::Outright) | Comparison::Worse(Margin::Outright) => {
                Phrase::verbatim("–")
            }
            Comparison::Tied => "ghost-level".into(),
        }
    }

    /// Spawns how many foods were eaten, beside a picture of one.
    fn spawn_meals(&self, row: &mut ChildSpawnerCommands) {
        let food = &self.theme.food;
        let eaten = self.snakes.get(Seat::FIRST).score().eaten;
        row.empty_figure("result-eaten", |value| {
            value
                .spawn(centred_row_with_gap(4.0))
                .with_children(|line| {
                    line.icon(food.sprite, 20.0, Paint::Fixed(*food.color));
                    line.text(Phrase::verbatim(eaten), Tone::Body);
                });
        });
    }

    /// Spawns one line on what there is to play for: a crown, or else the next medal.
    fn spawn_rewards(&self, card: &mut ChildSpawnerCommands) {
        let level = &self.run.level;
        // Again races the crown's run once more, so that needs no second button.
        let is_racing_crown = self.run.opponent == Some(&Opponent::Crown);

        if self.last.has_new_crown {
            card.spawn(centred_row()).with_children(|line| {
                let mut crown = line.icon(SpriteName::Crown, 40.0, Paint::Plain);
                if self.has_motion() {
                    crown.insert(PopIn(FIRST_POP_SECONDS));
                }
                line.text("crown-won", Tone::Cheer);
            });
            return;
        }
        if let Some(standing) = self.records.medal_standing(level, self.run.day) {
            self.spawn_medal_line(card, standing);
        }
        if self.records.is_crown_next(level) && !is_racing_crown && !self.run.is_assisted() {
            crowns::spawn_offer(card, level);
        }
    }

    /// Spawns the best medal so far and the next target, and for the daily challenge the streak.
    fn spawn_medal_line(&self, card: &mut ChildSpawnerCommands, standing: MedalStanding) {
        let target = match standing.next() {
            Some(medal) => phrase!(
                "daily-to-go",
                points = standing.targets.points_for(medal),
                medal = medal.name()
            ),
            None => Medal::Gold.name(),
        };

        card.spawn(centred_row()).with_children(|line| {
            if let Some(medal) = standing.earned() {
                let mut badge = badges::medal(line, medal, 32.0);
                if self.last.new_medal.is_some() && self.has_motion() {
                    badge.insert(PopIn(FIRST_POP_SECONDS));
                }
            }
            line.text(target, Tone::Small);
            if self.run.counts_for_daily {
                let streak = phrase!("daily-days", days = self.records.streak(**self.today));
                line.text(streak, Tone::Note);
            }
        });
    }

    /// Spawns the splits that a scored run has reached, each against the best from before it.
    pub fn spawn_splits(&self, card: &mut ChildSpawnerCommands) {
        if self.run.splits.is_empty() || !self.run.is_scored {
            return;
        }
        let bests = self.earlier_records.best_splits(&self.run.table_id());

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
pub fn tight_row() -> Node {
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
