//! Setting up a match.

use bevy::prelude::*;

use super::{Screen, key_names, play_level, preview, widgets::*};
use crate::{
    level::{
        Level,
        built_in::{self, ARENAS},
    },
    pilot::Skill,
    platform::Host,
    play::RunKind,
    storage::Settings,
    ui::{Button, Frame, Notice, Page, Tone, Widget},
    versus::{Match, Player, ROUNDS_TO_WIN},
    words::phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GuestArena>();
}

/// The latest of the player's own levels that has several starts.
#[derive(Resource, Default)]
pub(super) struct GuestArena {
    pub level: Option<Level>,
    pub is_chosen: bool,
}

pub(super) fn page(world: &World) -> Page {
    let lineup = world.resource::<Settings>().lineup;
    let seat = |seat: usize| -> Widget {
        let value = lineup.0[seat].map_or_else(|| word(world, "versus-empty"), |player| player_name(world, player));
        // Empty seats are skipped in the game, so they take no number.
        let number = lineup.0[..seat].iter().flatten().count() + 1;
        let label = if lineup.0[seat].is_some() {
            say(world, phrase!("snake-number", number = number))
        } else {
            word(world, "versus-add")
        };
        Widget::from(Button::choice(label, value, move |world, by| {
            world.resource_mut::<Settings>().lineup.0[seat] = cycle(&lineup.choices(seat), &lineup.0[seat], by);
            show_preview(world);
        }))
    };
    let mut card = vec![
        Widget::Text(say(world, phrase!("versus-about", rounds = ROUNDS_TO_WIN)), Tone::Note),
        button(world, "play", start).into(),
        Button::choice(word(world, "versus-arena"), arena(world).title(world.resource()), step_arena).into(),
    ];
    card.extend((0..lineup.0.len()).map(seat));
    card.push(text(world, "versus-own", Tone::Note));
    menu(world, "versus-title", Frame::Beside, Screen::Welcome, card).on_open(show_preview)
}

pub(super) fn player_name(world: &World, player: Player) -> String {
    match player {
        Player::Arrows | Player::Wasd | Player::Ijkl if lacks_keyboard(world.resource()) => word(world, "versus-touch"),
        Player::Arrows => key_names::steering(world, 0),
        Player::Wasd => key_names::steering(world, 1),
        Player::Ijkl => "IJKL".to_owned(),
        Player::Gamepad => word(world, "versus-gamepad"),
        Player::Rival(Skill::Easy) => word(world, "rival-easy"),
        Player::Rival(Skill::Normal) => word(world, "rival-normal"),
        Player::Rival(Skill::Hard) => word(world, "rival-hard"),
    }
}

fn lacks_keyboard(host: &Host) -> bool {
    host.has_touch && !host.has_seen_keys
}

fn arena(world: &World) -> Level {
    let guest = world.resource::<GuestArena>();
    let chosen =
        guest.level.clone().filter(|_| guest.is_chosen).or_else(|| built_in::find(&world.resource::<Settings>().arena));
    chosen.unwrap_or_else(|| built_in::named(ARENAS[0]))
}

fn step_arena(world: &mut World, by: i32) {
    let guest = world.resource::<GuestArena>().level.clone();
    let choices: Vec<Level> = ARENAS.map(built_in::named).into_iter().chain(guest.clone()).collect();
    let next = cycle(&choices, &arena(world), by);
    let is_guest = guest.as_ref() == Some(&next);
    world.resource_mut::<GuestArena>().is_chosen = is_guest;
    if !is_guest {
        world.resource_mut::<Settings>().arena = next.name;
    }
    show_preview(world);
}

fn show_preview(world: &mut World) {
    let level = arena(world);
    let snakes = world.resource::<Settings>().lineup.players().len().clamp(1, level.board.starts.len());
    preview(world, level, snakes);
}

fn start(world: &mut World) {
    let (level, players) = (arena(world), world.resource::<Settings>().lineup.players());
    let gamepads = world.query::<&Gamepad>().iter(world).len();
    let seated = |wanted: Player| players.iter().filter(|&&player| player == wanted).count();
    let people = players.iter().filter(|player| player.is_person()).count();
    let bindings = &world.resource::<Settings>().keys;
    let key_sets = [Player::Arrows, Player::Wasd].into_iter().enumerate().filter(|&(_, keys)| seated(keys) > 0);
    let clash = key_sets.filter_map(|(slot, _)| bindings.ijkl_clash(slot)).next().filter(|_| seated(Player::Ijkl) > 0);
    let obstacle = match clash {
        _ if people > 1 && seated(Player::Gamepad) > gamepads => Some(phrase!("versus-no-gamepad")),
        _ if people - seated(Player::Gamepad) > 1 && lacks_keyboard(world.resource()) => {
            Some(phrase!("versus-no-keyboard"))
        }
        Some(key) => Some(phrase!("versus-key-shared", key = key.label())),
        None => level.check_seats(players.len()).err(),
    };
    match obstacle {
        Some(obstacle) => _ = world.write_message(Notice::News(obstacle)),
        None => play_level(world, level, RunKind::Versus(Match::new(players))),
    }
}
