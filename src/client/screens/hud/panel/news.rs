//! The panel's line about a round: how it is won or, for a while after a death, who got whom.
//!
//! It is not over the board, where it would hide what the living have to steer round.

use bevy::prelude::*;

use super::seats::DecidingStat;
use crate::{
    client::{
        connection::ShownRoom,
        frame::Frame,
        platform::Request,
        run::Scenery,
        screens::hud::{
            headlines,
            shown_run::{ShownRun, ShownRunItem},
        },
        ui::{Caption, Tone, column},
    },
    game::{GameEvent, Progress, Seat, Snakes},
    i18n::{Phrase, Translator, phrase},
    net::Status,
};

/// For how many ticks a death stays in the line.
const NEWS_TICKS: u64 = 30;
/// The height of a line of its text.
const LINE_HEIGHT: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_news, announce_deaths).in_set(Frame::FollowRun),
    );
}

/// Marks the line, and holds the tick of the death that it tells of.
#[derive(Component)]
struct NewsLine(Option<u64>);

/// Spawns the line. It has room for this many lines of text, whatever it says, so that nothing moves.
pub(super) fn spawn(parent: &mut ChildSpawnerCommands, run: &ShownRunItem, lines: f32) {
    let room = Node {
        height: px(lines * LINE_HEIGHT),
        overflow: Overflow::clip(),
        ..column(0.0)
    };
    let rule = Caption(DecidingStat::of(run.level.rules).sentence());
    parent
        .spawn(room)
        .with_child((NewsLine(None), rule, Tone::Note));
}

/// Tells of each death as it happens, and goes back to the rule when the latest is old news.
fn show_news(
    mut events: MessageReader<GameEvent>,
    line: Single<(&mut NewsLine, &mut Caption, &mut Tone)>,
    run: Single<ShownRun>,
    snakes: Snakes,
    progress: Res<Progress>,
    room: Res<ShownRoom>,
) {
    let (mut line, mut caption, mut tone) = line.into_inner();

    if let Some(tick) = line.0
        && !(tick..tick + NEWS_TICKS).contains(&progress.ticks)
    {
        line.0 = None;
    }
    let is_cut_off = room.status == Some(Status::Reconnecting);
    if line.0.is_none() || is_cut_off {
        let (text, new_tone) = match describe_room(&run, &room) {
            Some(text) => (text, Tone::Heading),
            None => (DecidingStat::of(run.level.rules).sentence(), Tone::Note),
        };
        caption.set_if_neq(Caption(text));
        *tone = new_tone;
    }

    for event in events.read() {
        if let &GameEvent::Crashed { seat } = event
            && let Some(news) = describe_death(&run, &snakes, seat)
        {
            line.0 = Some(progress.ticks);
            caption.0 = news;
            *tone = Tone::Heading;
        }
    }
}

/// Tells a screen reader of each death in a round, also where the panel has no room for the line.
fn announce_deaths(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    run: Single<ShownRun, Without<Scenery>>,
    snakes: Snakes,
    translator: Res<Translator>,
) {
    for event in events.read() {
        if let &GameEvent::Crashed { seat } = event
            && run.snakes > 1
            && let Some(news) = describe_death(&run, &snakes, seat)
        {
            commands.write_message(Request::Announce(translator.say(&news)));
        }
    }
}

/// Says what is unusual about an online round, if anything is.
fn describe_room(run: &ShownRunItem, room: &ShownRoom) -> Option<Phrase> {
    if !run.is_online {
        return None;
    }
    if room.status == Some(Status::Reconnecting) {
        return Some(phrase!("online-reconnecting"));
    }
    if !run.seats.has_people() && room.me.as_ref().is_some_and(|me| me.is_sitting_out) {
        return Some(phrase!("online-watching-by-choice"));
    }
    if !run.seats.has_people() {
        return Some(phrase!("online-watching"));
    }
    let mut seats = (0..run.snakes as u8).map(Seat);
    let replaced = seats.find(|&seat| {
        room.member_in(seat)
            .is_some_and(|member| member.is_replaced)
    })?;
    Some(phrase!("online-stand-in", name = run.name_of(replaced)))
}

/// Says who got a snake, or else what it ran into. Returns `None` if it lives, after a jump back.
fn describe_death(run: &ShownRunItem, snakes: &Snakes, seat: Seat) -> Option<Phrase> {
    let snake = snakes.get(seat);
    let crash = snake.crash()?;
    if let Some(victor) = snakes.victor_over(seat)
        && snake.trapped_by().is_none()
    {
        let name = run.name_of(victor);
        return Some(phrase!(
            "crash-knockout",
            name = name,
            other = run.name_of(seat)
        ));
    }
    Some(headlines::of_crash_in_round(run, snake, crash))
}
