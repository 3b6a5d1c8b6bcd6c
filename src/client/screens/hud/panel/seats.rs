//! The panel's part for a game of several snakes: who they are, and how the round stands.

use bevy::prelude::*;

use crate::{
    client::{
        art::SpriteName,
        platform::Host,
        screens::{
            hud::{
                panel_values::{DeathMark, LiveValue, Wins},
                shown_run::ShownRunItem,
            },
            parts::{badges, players::describe_player},
        },
        settings::Settings,
        ui::{Paint, Tone, Widgets, centred_row_with_gap, column, grid, growing},
    },
    game::{Rules, Seat, Twist},
    i18n::{Phrase, phrase},
    versus::{Player, RoundsToWin},
};

const BADGE_SIZE: f32 = 26.0;
/// The most seats that stand side by side in the bar, and the most that have room for names beside them.
const SEATS_ACROSS: usize = 4;
const NAMED_SEATS_ACROSS: usize = 2;
/// The width that a seat's stars share, and the size of one of only a few.
const STARS_WIDTH: f32 = 36.0;
const LARGEST_STAR: f32 = 12.0;

/// What decides a round, and so is shown for each snake.
#[derive(Clone, Copy)]
pub enum DecidingStat {
    /// Being the first to eat this many foods.
    Meals(u32),
    /// Having the most points when somebody has eaten this many foods.
    Points(u32),
    /// Being the longer in a head-on.
    Length,
    Survival,
}

impl DecidingStat {
    pub fn of(rules: Rules) -> Self {
        let twists = rules.twists;
        let Some(goal) = rules.goal else {
            return if twists.has(Twist::Duel) {
                Self::Length
            } else {
                Self::Survival
            };
        };

        let do_points_follow_meals =
            !rules.bonus && !twists.has(Twist::Poison) && !twists.has(Twist::Rush);
        if do_points_follow_meals {
            Self::Meals(goal)
        } else {
            Self::Points(goal)
        }
    }

    /// Says in a few words how the round is won.
    pub fn sentence(self) -> Phrase {
        match self {
            Self::Meals(goal) => phrase!("decider-meals", goal = goal),
            Self::Points(goal) => phrase!("decider-points", goal = goal),
            Self::Length => phrase!("decider-length"),
            Self::Survival => phrase!("decider-survival"),
        }
    }

    /// The figure to show for a seat, if any figure matters.
    fn value(self, seat: Seat) -> Option<LiveValue> {
        match self {
            Self::Meals(_) => Some(LiveValue::Meals(seat)),
            Self::Points(_) => Some(LiveValue::Score(seat)),
            Self::Length => Some(LiveValue::Length(seat)),
            Self::Survival => None,
        }
    }
}

/// Spawns a line for each snake, for the panel at the side.
pub(super) fn spawn_lines(
    parent: &mut ChildSpawnerCommands,
    run: &ShownRunItem,
    settings: &Settings,
    host: &Host,
) {
    for seat in all_seats(run) {
        // A match knows who steers each snake, but its replay does not.
        let player = run
            .current_match
            .map(|standings| standings.players[seat.index()]);

        parent
            .spawn(centred_row_with_gap(6.0))
            .with_children(|line| {
                // In a duel, the number on a snake's neck is its length.
                if !run.level.rules.twists.has(Twist::Duel) {
                    line.text(Phrase::verbatim(seat.0 + 1), Tone::Note);
                }
                spawn_badge(line, seat);
                spawn_name(line, run.name_of(seat)).with_children(|texts| {
                    let mut description = match player {
                        Some(Player::Online) => {
                            texts.spawn(LiveValue::Presence(seat).text(Tone::Note))
                        }
                        Some(player) => {
                            texts.text(describe_player(player, settings, host), Tone::Note)
                        }
                        None => return,
                    };
                    description.insert(TextLayout::no_wrap());
                });
                spawn_standing(line, seat, run);
            });
    }
}

/// Spawns the snakes side by side, for the bar. Their names go beside them or, with more snakes,
/// under them. A bar of one line has no room for names.
pub(super) fn spawn_grid(parent: &mut ChildSpawnerCommands, run: &ShownRunItem, is_wide: bool) {
    let has_names_beside = is_wide && run.snakes <= NAMED_SEATS_ACROSS;
    let grid_node = Node {
        column_gap: px(if has_names_beside { 16 } else { 2 }),
        ..grid(run.snakes.min(SEATS_ACROSS), 2.0)
    };
    let cell_node = Node {
        align_items: AlignItems::Start,
        overflow: Overflow::clip_x(),
        ..column(0.0)
    };
    parent.spawn(grid_node).with_children(|grid| {
        for seat in all_seats(run) {
            let (name, tone) = if run.is_online && run.seats.is_person(seat) {
                (phrase!("online-you"), Tone::Heading)
            } else {
                (run.name_of(seat), Tone::Note)
            };
            grid.spawn(cell_node.clone()).with_children(|cell| {
                cell.spawn(centred_row_with_gap(4.0)).with_children(|line| {
                    spawn_badge(line, seat);
                    // After the name, the figure would stand next to the other snake's badge.
                    spawn_standing(line, seat, run);
                    if has_names_beside {
                        spawn_name(line, name.clone());
                    }
                });
                if is_wide && !has_names_beside {
                    cell.text(name, tone).insert(TextLayout::no_wrap());
                }
            });
        }
    });
}

/// The seats of the run's snakes, in order.
fn all_seats(run: &ShownRunItem) -> impl Iterator<Item = Seat> + use<> {
    (0..run.snakes as u8).map(Seat)
}

/// Spawns a snake's badge, which is dimmed and crossed out when it dies.
fn spawn_badge(parent: &mut ChildSpawnerCommands, seat: Seat) {
    let cover = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(BADGE_SIZE / 4.0)),
        ..badges::layer(BADGE_SIZE)
    };
    badges::seat(parent, seat, BADGE_SIZE).with_children(|badge| {
        badge
            .spawn((DeathMark(seat), Paint::Veil, cover))
            .with_children(|cover| {
                cover.icon(SpriteName::Cross, 0.7 * BADGE_SIZE, Paint::Text);
            });
    });
}

/// Spawns a column with a name in it. It takes what room is left, and no more.
fn spawn_name<'a>(parent: &'a mut ChildSpawnerCommands, name: Phrase) -> EntityCommands<'a> {
    let node = Node {
        align_items: AlignItems::Start,
        overflow: Overflow::clip_x(),
        ..growing()
    };
    let mut column = parent.spawn(node);
    column.with_children(|texts| {
        texts.text(name, Tone::Small).insert(TextLayout::no_wrap());
    });
    column
}

/// Spawns the figure that decides the round and, in a match, a star for each round that it takes.
fn spawn_standing(parent: &mut ChildSpawnerCommands, seat: Seat, run: &ShownRunItem) {
    parent.spawn(column(0.0)).with_children(|standing| {
        if let Some(value) = DecidingStat::of(run.level.rules).value(seat) {
            standing.spawn(value.text(Tone::Body));
        }
        if let Some(standings) = run.current_match {
            let RoundsToWin(rounds) = standings.rounds_to_win;
            let size = LARGEST_STAR.min(STARS_WIDTH / f32::from(rounds));
            standing.stars_out_of(0, rounds, size).insert(Wins(seat));
        }
    });
}
