//! What the result says of a solo run: its score, its figures, and what it earned.

use std::cmp::Ordering;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::panel_values::{clock, split_gap, split_time};
use super::shown_run::ShownRun;
use crate::{
    client::{
        platform::{Host, Today},
        run::{EarlierRecords, LastRun},
        screens::{
            menus::{campaign, daily},
            parts::badges,
        },
        settings::Settings,
        storage::{Records, SPLIT_FOODS},
        theme::Theme,
        ui::{Paint, PopIn, Tone, Widgets, centred_row, column, row, spread},
    },
    game::Progress,
    i18n::{Phrase, phrase},
    level::daily::Medal,
};

/// In seconds, in step with their sounds.
const FIRST_STAR: f32 = 0.25;
const BETWEEN_STARS: f32 = 0.25;

#[derive(SystemParam)]
pub struct Report<'w, 's> {
    pub run: Single<'w, 's, ShownRun>,
    pub last: Res<'w, LastRun>,
    pub progress: Res<'w, Progress>,
    pub settings: Res<'w, Settings>,
    pub host: Res<'w, Host>,
    theme: Res<'w, Theme>,
    records: Res<'w, Records>,
    earlier: Res<'w, EarlierRecords>,

    today: Res<'w, Today>,
}

impl Report<'_, '_> {
    pub fn lines(&self, card: &mut ChildSpawnerCommands, headline: Phrase, is_short: bool) {
        // With little height, the words go beside the score.
        card.spawn(if is_short {
            Node {
                column_gap: px(16),
                ..centred_row()
            }
        } else {
            column(0.0)
        })
        .with_children(|lead| {
            lead.spawn(centred_row()).with_children(|score| {
                score.icon(
                    self.theme.food.sprite,
                    44.0,
                    Paint::Fixed(*self.theme.food.color),
                );
                score.text(Phrase::verbatim(self.last.replay.result.score), Tone::Logo);
            });
            lead.spawn(Node {
                flex_shrink: 1.0,
                ..column(2.0)
            })
            .with_children(|words| {
                words.text(
                    headline,
                    if self.last.is_victory {
                        Tone::Cheer
                    } else {
                        Tone::Dull
                    },
                );
                self.stars(words, if is_short { 36.0 } else { 56.0 });
                for cheer in self
                    .last
                    .is_record
                    .then(|| "result-record".into())
                    .into_iter()
                    .chain(self.race_verdict())
                {
                    words.text(cheer, Tone::Cheer);
                }
            });
        });
        card.spawn(Node {
            column_gap: px(4),
            ..row()
        })
        .with_children(|row| self.figures(row));
        if let Some(maze) = self.run.level.maze()
            && self.last.is_victory
            && maze.next().is_none()
            && self.records.has_completed(maze.campaign)
        {
            campaign::trophy(card, maze.campaign, &self.records);
        }
        if self.run.counts_for_daily {
            self.daily_line(card);
        }
    }

    pub fn split_lines(&self, card: &mut ChildSpawnerCommands) {
        if self.run.splits.is_empty() || !self.run.is_scored {
            return;
        }
        let bests = self.earlier.best_splits(&self.run.level.id());
        card.spawn(Node {
            column_gap: px(4),
            ..row()
        })
        .with_children(|row| {
            for (index, (&time, foods)) in self.run.splits.iter().zip(SPLIT_FOODS).enumerate() {
                row.spawn(Node {
                    justify_content: JustifyContent::Start,
                    ..column(0.0)
                })
                .with_children(|split| {
                    split.text(phrase!("split-at", foods = foods), Tone::Note);
                    split.text(split_time(time), Tone::Small);
                    if let Some(&best) = bests.get(index) {
                        split.text(
                            split_gap(time, best),
                            if time < best {
                                Tone::Heading
                            } else {
                                Tone::Note
                            },
                        );
                    }
                });
            }
        });
    }

    fn stars(&self, parent: &mut ChildSpawnerCommands, size: f32) {
        let (Some(stars), Some(par)) = (self.last.stars, self.run.level.par) else {
            return;
        };
        let row = parent.stars(stars, size).id();
        parent.text(
            phrase!("result-par", steps = self.progress.ticks, par = par),
            Tone::Note,
        );
        if !self.settings.is_motion_reduced(&self.host) {
            parent.commands().run_system_cached_with(pop_in_turn, row);
        }
    }

    fn figures(&self, row: &mut ChildSpawnerCommands) {
        let (last, result) = (&self.last, &self.last.replay.result);
        let or_dash = |text: Option<String>| Phrase::verbatim(text.unwrap_or("–".to_owned()));
        if self.run.is_scored {
            row.figure(
                "result-place",
                or_dash(last.place.map(|place| format!("#{place}"))),
                Tone::Body,
            );
        }
        row.figure("length", Phrase::verbatim(result.length), Tone::Body);
        row.figure(
            "scores-time",
            Phrase::verbatim(clock(self.progress.elapsed_ms)),
            Tone::Body,
        );
        if self.run.is_scored {
            let sign = if result.score < last.rival_score {
                '−'
            } else {
                '+'
            };
            let gap = (last.rival_score > 0)
                .then(|| format!("{sign}{}", result.score.abs_diff(last.rival_score)));
            row.figure("result-gap", or_dash(gap), Tone::Body);
        }
    }

    fn race_verdict(&self) -> Option<Phrase> {
        let (ours, theirs) = (self.last.replay.result.score, self.run.raced?.result.score);
        Some(match ours.cmp(&theirs) {
            Ordering::Greater => phrase!("race-won", points = ours - theirs),
            Ordering::Less => phrase!("race-lost", points = theirs - ours),
            Ordering::Equal => phrase!("race-tied"),
        })
    }

    fn daily_line(&self, card: &mut ChildSpawnerCommands) {
        let (day, best) = (self.run.day, self.records.daily_best(self.run.day));
        card.spawn(spread()).with_children(|line| {
            if let Some(medal) = Medal::for_score(best) {
                let pops =
                    self.last.new_medal.is_some() && !self.settings.is_motion_reduced(&self.host);
                badges::medal(line, medal, 40.0).insert_if(PopIn(FIRST_STAR), || pops);
            }
            line.spawn(Node {
                flex_grow: 1.0,
                align_items: AlignItems::Start,
                ..column(0.0)
            })
            .with_children(|words| {
                words.text(
                    phrase!("daily-days", days = self.records.streak(**self.today)),
                    Tone::Small,
                );
                let to_go = |medal: Medal| {
                    phrase!("daily-to-go", points = medal.target(), medal = medal.name())
                };
                words.text(
                    Medal::next_after(best).map_or(Medal::Gold.name(), to_go),
                    Tone::Note,
                );
            });
            line.button("daily-share").insert(daily::Shares(day));
        });
    }
}

fn pop_in_turn(In(row): In<Entity>, mut commands: Commands, children: Query<&Children>) {
    for (place, star) in children.iter_descendants(row).enumerate() {
        commands
            .entity(star)
            .insert(PopIn(FIRST_STAR + BETWEEN_STARS * place as f32));
    }
}
