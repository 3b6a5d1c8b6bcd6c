//! The frame around a game: its figures beside the board or above it, or one line of them in a small window.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::panel_values::{DeathMark, GoalBar, Reading, Wins};
use super::shown_run::{ShownRun, ShownRunItem};
use crate::{
    client::{
        art::SpriteName,
        board_area::BoardArea,
        input::ActionPressed,
        navigation::Screen,
        platform::Host,
        screens::{menus::versus::player_name, parts::badges, refresh},
        settings::{Action, Settings},
        storage::SPLIT_FOODS,
        ui::{
            Caption, Layout, PANEL_WIDTH, Paint, Tone, Widgets, centred_row, column, columns,
            growing, row, spread,
        },
    },
    game::{Seat, Setup},
    i18n::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowsDetails>()
        .add_observer(toggle_details);
}

#[derive(Resource, Default)]
struct ShowsDetails(bool);

/// Where a screen adds its own parts. They take no room while they are empty.
pub struct Slots {
    /// The foot of a panel at the side, or the end of the first line of one above.
    pub buttons: Entity,
    pub under_board: Entity,
    /// On the far side from the panel.
    pub beside_board: Entity,
}

#[derive(SystemParam)]
pub struct Panel<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub run: Single<'w, 's, ShownRun>,
    pub settings: Res<'w, Settings>,
    pub host: Res<'w, Host>,
    pub layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
    setup: Res<'w, Setup>,
    details: Res<'w, ShowsDetails>,
}

impl Panel<'_, '_> {
    /// Whether there is room to list keys, and a keyboard to press them on.
    pub fn lists_keys(&self) -> bool {
        !self.host.has_touch && !self.layout.is_short && !self.layout.is_small
    }

    pub fn spawn(&mut self) -> Slots {
        let flex_direction = if self.layout.is_stacked() {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        };
        let window = Node {
            width: percent(100),
            height: percent(100),
            flex_direction,
            ..default()
        };
        let root = self
            .commands
            .spawn((Name::new("Game"), DespawnOnExit(**self.screen), window))
            .id();
        let buttons = self.commands.spawn(column(4.0)).id();
        let panel = if self.layout.is_stacked() {
            self.bar(buttons)
        } else {
            self.side(buttons)
        };
        self.commands
            .entity(panel)
            .insert((Name::new("Panel"), Paint::Card, ChildOf(root)));

        let rest = self
            .commands
            .spawn((growing(), ChildOf(root), children![(BoardArea, growing())]))
            .id();
        // Painted, as a board that is larger than its area runs on behind them.
        let under_board = self
            .commands
            .spawn((column(0.0), Paint::Track, ChildOf(rest)))
            .id();
        Slots {
            buttons,
            under_board,
            beside_board: self
                .commands
                .spawn((column(0.0), Paint::Track, ChildOf(root)))
                .id(),
        }
    }

    fn side(&mut self, buttons: Entity) -> Entity {
        let (names, readings, run) = (self.seat_names(), self.readings(), &self.run);
        // In a low window the last figures are cut off, so that the buttons under them stay in reach.
        let node = Node {
            overflow: Overflow::clip(),
            justify_content: JustifyContent::Start,
            row_gap: px(4),
            ..growing()
        };
        let mut figures = self.commands.spawn(node);
        figures.with_children(|panel| {
            panel.text(title(run, 30), Tone::Cheer);
            if let Some(author) = run.level.author.as_deref() {
                panel.text(
                    phrase!("by-author", author = shortened(author, 30)),
                    Tone::Note,
                );
            }
            if !run.level.rules.twists.is_empty() {
                badges::twists(panel, run.level.rules.twists, 30.0, PANEL_WIDTH - 46.0);
            }
            if names.is_empty() {
                let score = reading(Reading::Score(Seat::FIRST), Tone::Logo);
                panel.spawn((
                    column(0.0),
                    children![(Caption("score".into()), Tone::Note), score],
                ));
            }
            for (seat, name) in (0..).map(Seat).zip(names) {
                panel
                    .spawn(spread())
                    .with_children(|line| seat_parts(line, run, seat, name, true));
            }
            for (label, value) in readings {
                panel.spawn((
                    spread(),
                    children![(Caption(label), Tone::Note), reading(value, Tone::Body)],
                ));
            }
            goal_bar(panel, run);
        });
        let figures = figures.id();
        let node = Node {
            width: px(PANEL_WIDTH),
            overflow: Overflow::clip(),
            ..strip()
        };
        self.commands
            .spawn(node)
            .add_children(&[figures, buttons])
            .id()
    }

    fn bar(&mut self, buttons: Entity) -> Entity {
        let (seats, is_small) = (self.seat_names().len() as u8, self.layout.is_small);
        let (mut readings, run) = (self.readings(), &self.run);
        // One line has room for one figure beside the score, and a player who asked for splits wants those.
        let is_aside = |value: &Reading| {
            matches!(value, Reading::Best(_))
                || (is_small && matches!(value, Reading::Split { .. }))
        };
        let aside = readings.extract_if(.., |(_, value)| is_aside(value)).last();
        let all_seats = |parent: &mut ChildSpawnerCommands| {
            parent
                .spawn(Node {
                    column_gap: px(2),
                    ..row()
                })
                .with_children(|line| {
                    for seat in (0..seats).map(Seat) {
                        let node = Node {
                            column_gap: px(4),
                            ..centred_row()
                        };
                        line.spawn(node)
                            .with_children(|parts| seat_parts(parts, run, seat, None, !is_small));
                    }
                });
        };
        let mut panel = self.commands.spawn(Node {
            padding: UiRect::axes(px(10), px(5)),
            ..strip()
        });
        panel.with_children(|panel| {
            let mut first_line = panel.spawn(Node {
                min_height: px(42),
                ..spread()
            });
            first_line.with_children(|line| {
                line.spawn(Node {
                    overflow: Overflow::clip_x(),
                    ..growing()
                })
                .with_children(|heading| match seats {
                    0 => score_heading(heading, run, aside, is_small),
                    _ if is_small => all_seats(heading),
                    _ => {
                        _ = heading
                            .text(title(run, 16), Tone::Cheer)
                            .insert(TextLayout::no_wrap())
                    }
                });
            });
            first_line.add_child(buttons);
            if !is_small {
                (seats > 0).then(|| all_seats(panel));
                figure_grid(panel, readings);
            }
            goal_bar(panel, run);
        });
        panel.id()
    }

    /// One for each of several snakes, or none for a lone one. Only a match knows who steers them.
    fn seat_names(&self) -> Vec<Option<Phrase>> {
        let name = |seat: usize| {
            Some(player_name(
                self.run.current_match?.players[seat],
                &self.settings,
                &self.host,
            ))
        };
        (0..self.setup.snakes)
            .filter(|_| self.setup.snakes > 1)
            .map(name)
            .collect()
    }

    fn readings(&self) -> Vec<(Phrase, Reading)> {
        let (run, has_details) = (&self.run, self.details.0);
        let has_splits = self.settings.live_splits && run.is_scored;
        let readings = [
            run.is_scored
                .then(|| ("best", Reading::Best(run.level.id()))),
            Some(("food-worth", Reading::FoodWorth)),
            Some(("speed", Reading::Speed)),
            (self.setup.snakes == 1).then_some(("length", Reading::Length)),
            run.level
                .rules
                .goal
                .map(|goal| ("goal", Reading::Goal(goal))),
            run.level
                .par
                .map(|par| ("steps-and-par", Reading::Par(par))),
            run.counts_for_daily
                .then_some(("daily-next", Reading::NextMedal)),
            run.raced.map(|_| ("ghost", Reading::Ghost)),
            has_details.then_some(("details-head", Reading::Head)),
            has_details.then_some(("details-fps", Reading::FramesPerSecond)),
        ];
        let split = |index: Option<usize>| {
            let label = index.map_or("split-latest".into(), |index| {
                phrase!("split-at", foods = SPLIT_FOODS[index])
            });
            (
                label,
                Reading::Split {
                    level: run.level.id(),
                    index,
                },
            )
        };
        let splits = match self.layout.is_stacked() || self.layout.is_short {
            _ if !has_splits => Vec::new(),
            true => vec![split(None)],
            false => (0..SPLIT_FOODS.len()).map(Some).map(split).collect(),
        };
        readings
            .into_iter()
            .flatten()
            .map(|(label, value)| (label.into(), value))
            .chain(splits)
            .collect()
    }
}

/// For what a screen puts into a slot.
pub fn strip() -> Node {
    Node {
        padding: UiRect::axes(px(14), px(10)),
        justify_content: JustifyContent::Start,
        ..column(4.0)
    }
}

/// A player's level may have a name of sixty characters.
fn title(run: &ShownRunItem, characters: usize) -> Phrase {
    let short = shortened(&run.level.name, characters);
    if short == run.level.name {
        run.level.title()
    } else {
        Phrase::verbatim(short)
    }
}

fn shortened(text: &str, characters: usize) -> String {
    text.char_indices()
        .nth(characters)
        .map_or(text.to_owned(), |(end, _)| {
            format!("{}…", text[..end].trim_end())
        })
}

fn reading(reading: Reading, tone: Tone) -> impl Bundle {
    (Caption(Phrase::verbatim("")), reading, tone)
}

fn labelled(label: Phrase, value: Reading) -> impl Bundle {
    (
        column(0.0),
        children![(Caption(label), Tone::Note), reading(value, Tone::Small)],
    )
}

fn score_heading(
    heading: &mut ChildSpawnerCommands,
    run: &ShownRunItem,
    aside: Option<(Phrase, Reading)>,
    is_small: bool,
) {
    if !is_small {
        heading
            .spawn(Node {
                justify_content: JustifyContent::Start,
                column_gap: px(5),
                ..centred_row()
            })
            .with_children(|line| {
                line.text(title(run, 20), Tone::Heading)
                    .insert(TextLayout::no_wrap());
                badges::twists(line, run.level.rules.twists, 17.0, 70.0);
            });
    }
    heading
        .spawn(Node {
            justify_content: JustifyContent::Start,
            ..centred_row()
        })
        .with_children(|line| {
            line.spawn(reading(Reading::Score(Seat::FIRST), Tone::Title));
            match aside {
                Some((_, best @ Reading::Best(_))) => {
                    let node = Node {
                        margin: UiRect::left(px(6)),
                        width: px(16),
                        height: px(16),
                        ..default()
                    };
                    line.icon(SpriteName::Trophy, 16.0, Paint::Star)
                        .insert(node);
                    line.spawn(reading(best, Tone::Dull));
                }
                Some((label, split)) => _ = line.spawn(labelled(label, split)),
                None => {}
            }
        });
}

fn seat_parts(
    line: &mut ChildSpawnerCommands,
    run: &ShownRunItem,
    seat: Seat,
    name: Option<Phrase>,
    is_numbered: bool,
) {
    line.spawn(Node {
        column_gap: px(5),
        ..centred_row()
    })
    .with_children(|who| {
        if is_numbered {
            who.text(Phrase::verbatim(seat.0 + 1), Tone::Note);
        }
        badges::seat(who, seat, 26.0).with_children(|badge| {
            let red = Paint::Fixed(Color::srgb_u8(224, 36, 36));
            badge
                .icon(SpriteName::Cross, 28.0, red)
                .insert((DeathMark(seat), badges::layer(28.0)));
        });
        if let Some(name) = name {
            who.text(name, Tone::Note);
        }
    });
    line.spawn(column(0.0)).with_children(|standing| {
        standing.spawn(reading(Reading::Score(seat), Tone::Body));
        if run.current_match.is_some() {
            standing.stars(0, 11.0).insert(Wins(seat));
        }
    });
}

/// In columns of fixed widths, so that growing numbers never change the panel's height.
fn figure_grid(panel: &mut ChildSpawnerCommands, readings: Vec<(Phrase, Reading)>) {
    let count = if readings.len() == 5 {
        5
    } else {
        readings.len().min(4)
    };
    panel
        .spawn(Node {
            row_gap: px(2),
            column_gap: px(0),
            ..columns(&[1.0; 5][..count])
        })
        .with_children(|figures| {
            for (label, value) in readings {
                figures.spawn(labelled(label, value));
            }
        });
}

fn goal_bar(panel: &mut ChildSpawnerCommands, run: &ShownRunItem) {
    if let Some(goal) = run.level.rules.goal {
        panel.bar(0.0).insert(GoalBar(goal));
    }
}

fn toggle_details(
    pressed: On<ActionPressed>,
    mut commands: Commands,
    mut shows: ResMut<ShowsDetails>,
) {
    if pressed.action == Action::Details && !pressed.is_repeat {
        shows.0 = !shows.0;
        commands.run_system_cached(refresh);
    }
}
