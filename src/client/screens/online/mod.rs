//! The screens of online play: the way into a room, its lobby, and the host's rules.
//!
//! This file leads from one to the next, as the room moves on.

mod entry;
mod form;
mod invitation;
mod lobby;
mod members;
mod qr_code;
mod question;
mod ready;
mod rules;

use bevy::prelude::*;

pub use entry::invite;
pub use form::ask_for_code;
pub use members::{describe_connection, describe_tally};
pub use ready::ready_button;

use self::entry::RoomDestination;
use crate::{
    client::{
        connection::{LeaveRoom, Online, ShownRoom},
        frame::Frame,
        navigation::{Navigate, OpenSystems, Screen},
        platform::{Host, Request},
        run::{Concluded, LastRun, StartRun},
    },
    i18n::Translator,
    net::{Refusal, Stage, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoomDestination>();
    app.init_resource::<ShownRound>();
    app.add_plugins((
        form::plugin,
        invitation::plugin,
        lobby::plugin,
        question::plugin,
        ready::plugin,
        rules::plugin,
    ));

    app.add_systems(
        PreUpdate,
        (entry::open_invites, entry::enter_own_server, follow_room)
            .chain()
            .after(OpenSystems)
            .in_set(Frame::Navigate),
    );
    for screen in [Screen::Welcome, Screen::Versus, Screen::Online] {
        app.add_systems(OnEnter(screen), leave_room);
    }
}

/// The number of the room's round that was last put on the board.
#[derive(Resource, Default)]
struct ShownRound(Option<u32>);

fn leave_room(mut commands: Commands) {
    commands.queue(LeaveRoom);
}

/// Goes to the board when a round begins, to the form when the room has turned us out, and to the
/// lobby from any screen that no longer fits the room.
fn follow_room(
    mut commands: Commands,
    online: If<Res<Online>>,
    screen: Res<State<Screen>>,
    room: Res<ShownRoom>,
    ended_runs: Query<(), With<Concluded>>,
    last: Option<Res<LastRun>>,
    host: Res<Host>,
    translator: Res<Translator>,
    mut shown_round: ResMut<ShownRound>,
    mut destination: ResMut<RoomDestination>,
) {
    let round = online.round.as_ref();
    if let Status::Ended(refusal) = online.status {
        // A server that is stopping has let the round end, and its result may be read in peace.
        let is_reading_result = refusal == Refusal::Closing
            && *screen == Screen::Play
            && round.is_some_and(|round| round.is_over());
        if !is_reading_result {
            destination.note_refusal(&online, refusal, &host);
            if refusal == Refusal::OtherVersion && host.can_update {
                destination.problem = Some("online-updating".into());
                commands.write_message(Request::Update(online.invite()));
            }
            if let Some(problem) = &destination.problem {
                commands.write_message(Request::Announce(translator.say(problem)));
            }
            commands.queue(LeaveRoom);
            commands.set_state(Screen::Online);
        }
        return;
    }

    let number = round.map(|round| round.number);
    if number != shown_round.0 {
        shown_round.0 = number;
        if let Some(round) = round {
            commands.play(StartRun::online(round));
        } else if *screen == Screen::Play {
            commands.set_state(Screen::Lobby);
        }
        return;
    }

    let is_in_lobby = online.room.stage == Stage::Lobby;
    let can_choose_rules = online.status == Status::Joined && room.is_host() && is_in_lobby;
    let shows_result = *screen == Screen::Play && !ended_runs.is_empty();
    let offers_next_round = shows_result && last.is_some_and(|last| last.has_next_round);
    if (rules::is_rules_screen(**screen) && !can_choose_rules) || (offers_next_round && is_in_lobby)
    {
        commands.set_state(Screen::Lobby);
    }
}
