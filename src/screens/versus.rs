//! Setting up a match.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::{Navigate, Screen, menu::Menu, twists};
use crate::{
    level::{
        Level,
        built_in::{self, ARENAS},
    },
    notice::Notice,
    pilot::Skill,
    platform::Host,
    play::{RunKind, StartRun},
    settings::Settings,
    ui::{Tone, Widgets},
    versus::{Match, Player, ROUNDS_TO_WIN},
    words::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GuestArena>().add_systems(OnEnter(Screen::Versus), spawn);
}

/// The latest of the player's own levels that has several starts.
#[derive(Resource, Default)]
pub(super) struct GuestArena {
    pub level: Option<Level>,
    pub is_chosen: bool,
}

impl GuestArena {
    pub fn or_chosen(&self, settings: &Settings) -> Level {
        let chosen = self.level.clone().filter(|_| self.is_chosen).or_else(|| built_in::find(&settings.arena));
        chosen.unwrap_or_else(|| built_in::named(ARENAS[0]))
    }
}

fn spawn(mut menu: Menu, settings: Res<Settings>, guest: Res<GuestArena>, host: Res<Host>) {
    let (lineup, arena) = (settings.lineup, guest.or_chosen(&settings));
    let arenas: Vec<Level> = ARENAS.map(built_in::named).into_iter().chain(guest.level.clone()).collect();
    let twisted = arena.twisted_to_fit(settings.versus_twists);
    menu.commands.preview(twisted.clone(), lineup.players().len().clamp(1, arena.board.starts.len()));
    menu.beside_board("versus-title", |card| {
        card.text(phrase!("versus-about", rounds = ROUNDS_TO_WIN), Tone::Note);
        card.big_button("play").observe(start);
        let index = arenas.iter().position(|other| *other == arena).unwrap_or(0);
        card.choice("versus-arena", arenas.iter().map(Level::title).collect(), index).observe(choose_arena);
        for (seat, player) in lineup.0.into_iter().enumerate() {
            // Empty seats are skipped in the game, so they take no number.
            let number = lineup.0[..seat].iter().flatten().count() + 1;
            let label = player.map_or("versus-add".into(), |_| phrase!("snake-number", number = number));
            let choices = lineup.choices(seat);
            let name = |choice: &Option<Player>| {
                choice.map_or("versus-empty".into(), |player| player_name(player, &settings, &host))
            };
            let index = choices.iter().position(|&choice| choice == player).unwrap_or(0);
            card.choice(label, choices.iter().map(name).collect(), index).observe(
                move |change: On<ValueChange<usize>>, mut commands: Commands, mut settings: ResMut<Settings>| {
                    settings.lineup.0[seat] = choices[change.value];
                    commands.set_state(Screen::Versus);
                },
            );
        }
        twists::summary(card, twisted.rules.twists, Screen::VersusTwists);
        card.text("versus-own", Tone::Note);
    });
}

pub(super) fn player_name(player: Player, settings: &Settings, host: &Host) -> Phrase {
    match player {
        Player::Arrows | Player::Wasd | Player::Ijkl if host.lacks_keyboard() => "versus-touch".into(),
        Player::Arrows => settings.keys.steering_label(0),
        Player::Wasd => settings.keys.steering_label(1),
        Player::Ijkl => Phrase::verbatim("IJKL"),
        Player::Gamepad => "versus-gamepad".into(),
        Player::Rival(Skill::Easy) => "rival-easy".into(),
        Player::Rival(Skill::Normal) => "rival-normal".into(),
        Player::Rival(Skill::Hard) => "rival-hard".into(),
    }
}

fn choose_arena(
    change: On<ValueChange<usize>>,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut guest: ResMut<GuestArena>,
) {
    guest.is_chosen = change.value == ARENAS.len();
    if let Some(&name) = ARENAS.get(change.value) {
        settings.arena = name.to_owned();
    }
    commands.set_state(Screen::Versus);
}

fn start(
    _: On<Activate>,
    mut commands: Commands,
    settings: Res<Settings>,
    guest: Res<GuestArena>,
    host: Res<Host>,
    gamepads: Query<(), With<Gamepad>>,
) {
    let (arena, players) =
        (guest.or_chosen(&settings).twisted_to_fit(settings.versus_twists), settings.lineup.players());
    let seated = |wanted: Player| players.iter().filter(|&&player| player == wanted).count();
    let people = players.iter().filter(|player| player.is_person()).count();
    let key_sets = [Player::Arrows, Player::Wasd].into_iter().enumerate().filter(|&(_, keys)| seated(keys) > 0);
    let clash = key_sets.filter_map(|(slot, _)| settings.keys.ijkl_clash(slot)).next();
    let obstacle = match clash.filter(|_| seated(Player::Ijkl) > 0) {
        _ if people > 1 && seated(Player::Gamepad) > gamepads.iter().len() => Some("versus-no-gamepad".into()),
        _ if people - seated(Player::Gamepad) > 1 && host.lacks_keyboard() => Some("versus-no-keyboard".into()),
        Some(key) => Some(phrase!("versus-key-shared", key = key.label())),
        None => arena.check_seats(players.len()).err(),
    };
    match obstacle {
        Some(obstacle) => _ = commands.write_message(Notice::News(obstacle)),
        None => commands.play(StartRun::new(arena, RunKind::Versus(Match::new(players)))),
    }
}
