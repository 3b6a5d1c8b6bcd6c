//! The figures beside the board, or above it in a tall window.

use bevy::{
    diagnostic::{DiagnosticsPlugin, DiagnosticsStore, FrameTimeDiagnosticsPlugin},
    prelude::*,
};

use super::{key_names, versus::player_name, widgets::*};
use crate::{
    controls::{Action, Input, Intent},
    game::{GameView, Pace, Seat, SnakeView, Speed},
    platform::Host,
    play::{Ghost, LastRun, Run},
    storage::Records,
    ui::{Layout, Stale, Tone, Widget},
    versus::ROUNDS_TO_WIN,
    view::{Art, Theme},
    words::phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((DiagnosticsPlugin, FrameTimeDiagnosticsPlugin::default()));
    app.init_resource::<ShowsDetails>().add_observer(toggle_details);
}

#[derive(Resource, Default)]
struct ShowsDetails(bool);

fn toggle_details(input: On<Input>, mut shows: ResMut<ShowsDetails>, mut stale: ResMut<Stale>) {
    if input.intent == Intent::Details && !input.is_repeat {
        shows.0 = !shows.0;
        stale.set_changed();
    }
}

type Reading = (&'static str, Box<dyn Fn(&World) -> String + Send + Sync>);

pub(super) fn figures(world: &World) -> Vec<Widget> {
    let (run, view, is_tall) = (world.resource::<Run>(), GameView::of(world), world.resource::<Layout>().is_tall);
    let title = Widget::Text(run.level.title(world.resource()), Tone::Cheer);
    let mut widgets = Vec::new();
    if view.snakes().len() > 1 {
        let seats = view.snakes().map(|snake| seat(world, snake.seat(), is_tall)).collect();
        widgets.extend([title, if is_tall { Widget::Row(seats) } else { Widget::List(seats) }]);
    } else {
        let score = Widget::live(if is_tall { Tone::Title } else { Tone::Logo }, |world| {
            first(world).score().points.to_string()
        });
        let label = text(world, "score", Tone::Note);
        match is_tall {
            true => widgets.push(Widget::Spread(vec![title, Widget::Huddle(vec![label, score])])),
            false => widgets.extend([title, Widget::Column(vec![label, score])]),
        }
    }

    if let Some(author) = run.level.author.as_deref().filter(|_| !is_tall) {
        widgets.insert(1, Widget::Text(say(world, phrase!("by-author", author = author)), Tone::Note));
    }

    let mut readings = readings(world)
        .into_iter()
        .map(|(id, read)| vec![text(world, id, Tone::Note), Widget::Live(read, Tone::Body)])
        .peekable();
    while is_tall && readings.peek().is_some() {
        widgets.push(Widget::Row(readings.by_ref().take(4).map(Widget::Column).collect()));
    }
    widgets.extend(readings.map(Widget::Spread));
    if view.rules().goal.is_some() {
        let read = |world: &World| most_eaten(world) as f32 / GameView::of(world).rules().goal.unwrap_or(1) as f32;
        widgets.push(Widget::Meter { read, seek: None });
    }
    widgets
}

fn readings(world: &World) -> Vec<Reading> {
    let (run, view) = (world.resource::<Run>(), GameView::of(world));
    let mut readings: Vec<Reading> = Vec::new();
    if run.is_scored() {
        let best = world.resource::<Records>().best(&run.level.id());
        readings.push(("best", Box::new(move |world| best.max(first(world).score().points).to_string())));
    }
    readings.push(("food-worth", Box::new(|world| GameView::of(world).pace().points().to_string())));
    readings.push(("speed", Box::new(speed)));
    if view.snakes().len() == 1 {
        readings.push(("length", Box::new(|world| first(world).length().to_string())));
    }
    if let Some(goal) = view.rules().goal {
        readings.push(("goal", Box::new(move |world| format!("{} / {goal}", most_eaten(world)))));
    }
    if let Some(par) = run.level.par {
        readings.push((
            "steps-and-par",
            Box::new(move |world| format!("{} / {par}", GameView::of(world).progress().ticks)),
        ));
    }
    if world.contains_resource::<Ghost>() {
        readings.push(("ghost", Box::new(lead_over_ghost)));
    }
    if world.resource::<ShowsDetails>().0 {
        readings
            .push(("details-head", Box::new(|world| format!("{}, {}", first(world).head().x, first(world).head().y))));
        readings.push(("details-fps", Box::new(frames_per_second)));
    }
    readings
}

pub(super) fn keys(world: &World) -> Option<Widget> {
    let layout = world.resource::<Layout>();
    let is_adjustable = matches!(GameView::of(world).pace(), Pace::Adjustable(_));
    let speed: &[Action] = if is_adjustable { &[Action::Faster, Action::Slower] } else { &[] };
    match (world.resource::<Host>().has_touch || layout.is_short, layout.is_tall) {
        (true, _) => None,
        (false, true) => Some(Widget::Huddle(vec![
            key_names::line(word(world, "action-steer"), key_names::all_steering(world)),
            key_names::line(word(world, "action-pause"), key_names::of(world, Action::Pause)),
        ])),
        (false, false) => Some(key_names::list(world, &[speed, &[Action::Pause, Action::Mute]].concat())),
    }
}

fn seat(world: &World, seat: Seat, is_tall: bool) -> Widget {
    let (theme, run) = (world.resource::<Theme>(), world.resource::<Run>());
    let counted = world.get_resource::<LastRun>().filter(|_| run.is_concluded).and_then(|last| last.standings.as_ref());
    let contest = run.versus().map(|contest| counted.unwrap_or(contest));
    let color = theme.snake(seat).lighter(0.15);
    let badge =
        Widget::Picture { image: world.resource::<Art>().sprite(Theme::pattern(seat)), size: Vec2::splat(16.0), color };
    let number = Widget::Text((seat.0 + 1).to_string(), Tone::Body);
    let score = Widget::live(Tone::Body, move |world| GameView::of(world).snake(seat).score().points.to_string());
    let name = contest.map(|contest| Widget::Text(player_name(world, contest.players[seat.index()]), Tone::Note));
    let wins = contest.map(|contest| Widget::Stars(contest.wins[seat.index()].min(ROUNDS_TO_WIN)));
    let who = Widget::Huddle([badge, number].into_iter().chain(name.filter(|_| !is_tall)).collect());
    match is_tall {
        true => Widget::Column([who, score].into_iter().chain(wins).collect()),
        false => Widget::Spread(vec![who, Widget::Column([score].into_iter().chain(wins).collect())]),
    }
}

fn first(world: &World) -> SnakeView<'_> {
    GameView::of(world).snake(Seat::FIRST)
}

fn most_eaten(world: &World) -> u32 {
    GameView::of(world).snakes().map(|snake| snake.score().eaten).max().unwrap_or(0)
}

fn speed(world: &World) -> String {
    match GameView::of(world).pace() {
        Pace::Adjustable(Speed(speed)) => speed.to_string(),
        Pace::Fixed { .. } => word(world, "speed-fixed"),
    }
}

fn lead_over_ghost(world: &World) -> String {
    let ours = first(world).score().points;
    let theirs = world.get_resource::<Ghost>().map_or(0, |ghost| ghost.game.view().snake(Seat::FIRST).score().points);
    say(
        world,
        match ours.cmp(&theirs) {
            std::cmp::Ordering::Greater => phrase!("ghost-behind", points = ours - theirs),
            std::cmp::Ordering::Less => phrase!("ghost-ahead", points = theirs - ours),
            std::cmp::Ordering::Equal => phrase!("ghost-level"),
        },
    )
}

fn frames_per_second(world: &World) -> String {
    let frame_ms = world
        .resource::<DiagnosticsStore>()
        .get(&FrameTimeDiagnosticsPlugin::FRAME_TIME)
        .and_then(|frames| frames.average());
    frame_ms.map_or_else(String::new, |frame_ms| format!("{:.0}", 1000.0 / frame_ms))
}
