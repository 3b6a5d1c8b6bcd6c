//! The frame around a game: its figures beside the board, or above it in a tall window.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Screen,
    readings::{GoalBar, Reading, Wins},
    refresh,
    versus::player_name,
};
use crate::{
    board_area::BoardArea,
    controls::ActionPressed,
    game::{Seat, Setup},
    platform::Host,
    play::Run,
    settings::{Action, Settings},
    ui::{Caption, Layout, Paint, Tone, Widgets, centred_row, column, columns, row, spread},
    words::{Phrase, phrase},
};

const PANEL_WIDTH: f32 = 216.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowsDetails>().add_observer(toggle_details);
}

#[derive(Resource, Default)]
struct ShowsDetails(bool);

/// Where a screen adds its own parts.
pub(super) struct Slots {
    /// The foot of the panel.
    pub panel: Entity,
    /// Under the board. It takes no room while it is empty.
    pub footer: Entity,
}

#[derive(SystemParam)]
pub(super) struct Panel<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub run: Res<'w, Run>,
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
        !self.host.has_touch && !self.layout.is_short
    }

    pub fn spawn(&mut self, has_footer: bool) -> Slots {
        let is_tall = self.layout.is_tall;
        let strip =
            || Node { padding: UiRect::axes(px(14), px(10)), justify_content: JustifyContent::Start, ..column(4.0) };
        let growing = || Node {
            flex_grow: 1.0,
            flex_shrink: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            min_height: px(0),
            ..column(0.0)
        };
        let flex_direction = if is_tall { FlexDirection::Column } else { FlexDirection::Row };
        let window = Node { width: percent(100), height: percent(100), flex_direction, ..default() };
        let root = self.commands.spawn((Name::new("Game"), DespawnOnExit(**self.screen), window)).id();
        let side =
            Node { width: if is_tall { auto() } else { px(PANEL_WIDTH) }, overflow: Overflow::clip(), ..strip() };
        let panel = self.commands.spawn((Name::new("Panel"), Paint::Card, side, ChildOf(root))).id();
        let rest = self.commands.spawn((growing(), ChildOf(root))).id();
        self.commands.spawn((BoardArea, growing(), ChildOf(rest)));
        let footer = Node { display: if has_footer { Display::Flex } else { Display::None }, ..strip() };
        let footer = self.commands.spawn((Name::new("Footer"), Paint::Card, footer, ChildOf(rest))).id();

        let (run, readings) = (&self.run, self.readings());
        let names = run.versus().map(|contest| {
            contest.players.iter().map(|&player| player_name(player, &self.settings, &self.host)).collect()
        });
        self.commands.entity(panel).with_children(|panel| {
            heading(panel, run, self.setup.snakes, names, is_tall);
            figures(panel, readings, is_tall);
            if let Some(goal) = run.level.rules.goal {
                let bar = || Node { height: px(8), border_radius: BorderRadius::MAX, flex_shrink: 0.0, ..default() };
                panel.spawn((Paint::Track, bar(), children![(GoalBar(goal), Paint::Gold, bar())]));
            }
            panel.spawn(Node { flex_grow: 1.0, ..default() });
        });
        Slots { panel, footer }
    }

    fn readings(&self) -> Vec<(&'static str, Reading)> {
        let (run, has_details) = (&self.run, self.details.0);
        let readings = [
            run.is_scored().then(|| ("best", Reading::Best(run.level.id()))),
            Some(("food-worth", Reading::FoodWorth)),
            Some(("speed", Reading::Speed)),
            (self.setup.snakes == 1).then_some(("length", Reading::Length)),
            run.level.rules.goal.map(|goal| ("goal", Reading::Goal(goal))),
            run.level.par.map(|par| ("steps-and-par", Reading::Par(par))),
            run.raced().map(|_| ("ghost", Reading::Ghost)),
            has_details.then_some(("details-head", Reading::Head)),
            has_details.then_some(("details-fps", Reading::FramesPerSecond)),
        ];
        readings.into_iter().flatten().collect()
    }
}

fn reading(reading: Reading, tone: Tone) -> impl Bundle {
    (Caption(Phrase::verbatim("")), reading, tone)
}

/// The level's title, and the score or the seats.
fn heading(panel: &mut ChildSpawnerCommands, run: &Run, snakes: usize, names: Option<Vec<Phrase>>, is_tall: bool) {
    let is_one_line = is_tall && snakes == 1;
    panel.spawn(if is_one_line { spread() } else { column(4.0) }).with_children(|heading| {
        heading.text(run.level.title(), Tone::Cheer);
        if let Some(author) = run.level.author.as_deref().filter(|_| !is_tall) {
            heading.text(phrase!("by-author", author = author), Tone::Note);
        }
        if snakes == 1 {
            let (node, tone) = if is_tall { (centred_row(), Tone::Title) } else { (column(0.0), Tone::Logo) };
            heading.spawn((
                node,
                children![(Caption("score".into()), Tone::Note), reading(Reading::Score(Seat::FIRST), tone)],
            ));
            return;
        }
        heading.spawn(if is_tall { row() } else { column(3.0) }).with_children(|seats| {
            for seat in (0..snakes as u8).map(Seat) {
                seat_line(seats, seat, names.as_ref().map(|names| names[seat.index()].clone()), is_tall);
            }
        });
    });
}

fn seat_line(parent: &mut ChildSpawnerCommands, seat: Seat, name: Option<Phrase>, is_tall: bool) {
    let is_in_match = name.is_some();
    parent.spawn(if is_tall { column(0.0) } else { spread() }).with_children(|line| {
        line.spawn(centred_row()).with_children(|who| {
            who.icon("disc", 16.0, Paint::Snake(seat));
            who.text(Phrase::verbatim(seat.0 + 1), Tone::Body);
            if let Some(name) = name.filter(|_| !is_tall) {
                who.text(name, Tone::Note);
            }
        });
        line.spawn(column(0.0)).with_children(|standing| {
            standing.spawn(reading(Reading::Score(seat), Tone::Body));
            if is_in_match {
                standing.stars(0).insert(Wins(seat));
            }
        });
    });
}

fn figures(panel: &mut ChildSpawnerCommands, readings: Vec<(&'static str, Reading)>, is_tall: bool) {
    let node =
        if is_tall { Node { row_gap: px(4), ..columns(&[1.0; 4][..readings.len().min(4)]) } } else { column(4.0) };
    panel.spawn(node).with_children(|figures| {
        for (label, value) in readings {
            let node = if is_tall { column(0.0) } else { spread() };
            figures.spawn((node, children![(Caption(label.into()), Tone::Note), reading(value, Tone::Body)]));
        }
    });
}

fn toggle_details(pressed: On<ActionPressed>, mut commands: Commands, mut shows: ResMut<ShowsDetails>) {
    if pressed.action == Action::Details && !pressed.is_repeat {
        shows.0 = !shows.0;
        commands.run_system_cached(refresh);
    }
}
