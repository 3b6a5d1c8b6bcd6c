//! People who come and go: their places, the host, the seats, and the start of a match.

use super::{
    network::{Table, rules_for},
    rooms::{race_rules, table_of},
};
use crate::{
    game::{Seat, tests::level},
    net::{ClientMessage, Hello, Refusal, RoomRules, RoomState, Stage, Start, Status},
    pilot::Skill,
    versus::{Player, RoundsToWin},
};

fn state(table: &Table) -> RoomState {
    table.network.state().unwrap()
}

fn seats(table: &Table) -> Vec<Option<u8>> {
    let members = state(table).members;
    members.iter().map(|member| Some(member.seat?.0)).collect()
}

/// The hello of a new tab in the browser of this client.
fn new_tab_of(table: &Table, client: usize) -> Hello {
    let token = table.clients[client].session.token().unwrap();
    Hello {
        name: format!("P{client}"),
        spare_tokens: vec![token.to_owned()],
        ..Hello::default()
    }
}

/// Rules for matches of one round, in which the first of two snakes dies at once.
fn two_starts() -> RoomRules {
    RoomRules {
        rounds_to_win: RoundsToWin(1),
        ..rules_for(&level("", "####### #>##### ####### #>....# #######"), &[])
    }
}

#[test]
fn a_new_tab_takes_the_place_of_a_closed_one_but_not_of_a_hidden_one() {
    let mut table = table_of(2);
    table.close(0);
    table.add_client_with(new_tab_of(&table, 0));
    assert_eq!(table.clients[2].session.me().unwrap().id, 0);

    table.say(1, ClientMessage::Hidden);
    table.add_client_with(new_tab_of(&table, 1));
    let names = state(&table).members.into_iter().map(|member| member.name);
    assert_eq!(Vec::from_iter(names), ["P0", "P1", "P1 2"]);
}

#[test]
fn a_removed_player_comes_back_only_as_a_stranger() {
    let mut table = table_of(2);
    table.say(0, ClientMessage::Remove(1));
    table.add_client_with(new_tab_of(&table, 1));
    assert_eq!(
        table.clients[2].session.status,
        Status::Ended(Refusal::Removed)
    );
    table.add_client(20, 0);
    assert_eq!(table.clients[3].session.status, Status::Joined);
}

#[test]
fn a_host_who_is_away_is_waited_for_and_then_gets_the_room_back() {
    let mut table = table_of(1);
    table.say(0, ClientMessage::Ready(true));
    table.close(0);
    table.wait(300_000);
    table.add_client(20, 0);
    table.say(1, ClientMessage::Ready(true));
    table.wait(115_000);
    assert_eq!(
        (state(&table).host, state(&table).start),
        (0, Start::HostIsAway)
    );

    table.wait(10_000);
    assert_eq!(state(&table).host, 1);
    table.add_client_with(new_tab_of(&table, 0));
    assert_eq!((state(&table).host, state(&table).stage), (0, Stage::Lobby));
}

#[test]
fn a_bot_is_the_host_only_while_no_person_is_there() {
    let mut table = table_of(0);
    table.add_client_with(Hello {
        is_bot: true,
        ..Hello::default()
    });
    table.add_client(20, 0);
    assert_eq!(state(&table).host, 1);
    table.say(1, ClientMessage::Leave);
    assert_eq!(state(&table).host, 0);
}

#[test]
fn once_most_are_ready_a_countdown_leaves_the_idle_player_to_watch_until_they_ask_to_play() {
    let mut table = table_of(3);
    table.say(0, ClientMessage::Ready(true));
    assert_eq!(state(&table).start, Start::NeedsReadiness);
    table.say(2, ClientMessage::Ready(true));
    table.wait(15_000);
    assert_eq!(
        table.clients[1].session.seconds_to_start(table.network.now),
        Some(5)
    );

    table.wait(5000);
    assert_eq!(state(&table).stage, Stage::Round);
    assert_eq!(seats(&table), [Some(0), None, Some(1)]);
    table.say(1, ClientMessage::SitOut(false));
    table.finish_round();
    assert_eq!(seats(&table), [Some(0), Some(2), Some(1)]);
}

#[test]
fn nothing_starts_while_the_host_has_the_rules_open() {
    let mut table = table_of(3);
    table.say(0, ClientMessage::Ready(true));
    table.say(0, ClientMessage::Choosing(true));
    table.say(1, ClientMessage::Ready(true));
    table.say(2, ClientMessage::Ready(true));
    table.wait(30_000);
    assert_eq!(state(&table).start, Start::HostIsChoosing);
    assert!(!state(&table).members[0].is_ready);
}

#[test]
fn seats_go_round_and_to_those_who_are_present_first() {
    let mut table = Table::new(1, two_starts(), &[(20, 0); 3]);
    for watcher in [2, 1, 0, 2] {
        assert_eq!(
            seats(&table).iter().position(Option::is_none),
            Some(watcher)
        );
        table.start_round();
        table.finish_round();
    }

    table.close(2);
    assert_eq!(seats(&table), [Some(0), Some(1), None]);
    table.say(0, ClientMessage::SitOut(true));
    assert_eq!(seats(&table), [None, Some(0), Some(1)]);
}

#[test]
fn within_a_match_no_snake_changes_its_seat_whoever_comes_or_goes() {
    let rules = RoomRules {
        rivals: vec![Skill::Easy],
        ..race_rules()
    };
    let mut table = Table::new(1, rules, &[(20, 0); 2]);
    table.start_round();
    table.add_client(20, 0);
    table.finish_round();
    table.start_round();
    table.finish_round();
    table.say(0, ClientMessage::Leave);
    table.clients.remove(0);
    table.start_round();

    let round = table.clients[1].session.round.as_ref().unwrap();
    assert_eq!(round.seat, Some(Seat(3)));
    assert_eq!(round.members, [None, Some(1), None, Some(2)]);
    assert_eq!(round.standings.players[2], Player::Rival(Skill::Easy));
}

#[test]
fn a_round_that_has_ended_is_told_only_to_one_who_was_following_it() {
    let mut table = Table::new(1, two_starts(), &[(20, 0); 3]);
    table.start_round();
    table.close(2);
    table.wait(8000);
    table.clients[2].is_frozen = false;
    table.finish_round();

    table.close(0);
    table.add_client_with(new_tab_of(&table, 0));
    assert!(table.clients[3].session.round.is_none());
}

#[test]
fn a_client_that_asks_for_the_round_again_and_again_is_cut_off_alone() {
    let mut table = table_of(2);
    table.start_round();
    for _ in 0..4 {
        table.say(1, ClientMessage::Resync);
    }
    assert_eq!(
        table.clients[1].session.status,
        Status::Ended(Refusal::Misbehaved)
    );
    assert_eq!(table.clients[0].session.status, Status::Joined);
}
