//! Who may do what in a room, and how it goes from round to round.

use proptest::prelude::*;

use super::network::{CODE, Table, rules_for};
use crate::{
    game::{Heading, Seat, tests::seeded},
    level::built_in,
    net::{
        ClientMessage, Delivery, Hello, Refusal, Room, RoomCode, RoomRules, ServerMessage, Stage,
        Status,
    },
    pilot::Skill,
    versus::RoundsToWin,
};

pub fn race_rules() -> RoomRules {
    rules_for(&built_in::named("arena-open"), &[])
}

pub fn table_of(clients: usize) -> Table {
    Table::new(1, race_rules(), &vec![(20, 0); clients])
}

#[test]
fn only_the_host_sets_the_rules_and_removes_and_a_change_asks_all_again() {
    let mut table = table_of(3);
    let other_rules = rules_for(&built_in::named("battle"), &[Skill::Easy]);
    table.say(1, ClientMessage::Ready(true));
    table.say(1, ClientMessage::SetRules(other_rules.clone()));
    table.say(1, ClientMessage::Remove(2));
    assert_eq!(table.clients[2].session.rules, Some(race_rules()));
    assert!(table.clients[2].session.room.members[1].is_ready);

    table.say(0, ClientMessage::SetRules(other_rules.clone()));
    table.say(0, ClientMessage::Remove(2));
    let session = &table.clients[1].session;
    assert_eq!(session.rules, Some(other_rules));
    assert!(!session.room.members[1].is_ready);
    assert_eq!(session.room.members.len(), 2);
    assert_eq!(
        table.clients[2].session.status,
        Status::Ended(Refusal::Removed)
    );
}

#[test]
fn a_latecomer_watches_and_then_plays_and_the_wins_stay_with_their_players() {
    let mut table = table_of(2);
    table.start_round();
    table.add_client(20, 0);
    assert_eq!(table.clients[2].session.round.as_ref().unwrap().seat, None);
    table.finish_round();
    let winner = table
        .network
        .room
        .as_ref()
        .unwrap()
        .game()
        .view()
        .progress()
        .winner;

    table.start_round();
    let round = table.clients[2].session.round.as_ref().unwrap();
    assert_eq!(round.seat, Some(Seat(2)));
    assert_eq!(round.standings.wins[winner.unwrap().index()], 1);
    assert_eq!(round.standings.names, ["P0", "P1", "P2"]);
}

#[test]
fn a_won_match_is_counted_and_the_next_waits_until_all_are_ready() {
    let rules = RoomRules {
        rounds_to_win: RoundsToWin(1),
        ..race_rules()
    };
    let mut table = Table::new(1, rules, &[(20, 0); 2]);
    table.start_round();
    table.finish_round();
    table.say(0, ClientMessage::Ready(true));
    table.wait(60_000);

    let room = &table.clients[1].session.room;
    assert_eq!(room.stage, Stage::Lobby);
    assert_eq!(
        room.members
            .iter()
            .map(|member| member.matches_won)
            .sum::<u32>(),
        1
    );
}

#[test]
fn the_seventeenth_is_told_that_the_room_is_full() {
    let table = table_of(17);
    assert_eq!(table.clients[15].session.status, Status::Joined);
    assert_eq!(
        table.clients[16].session.status,
        Status::Ended(Refusal::RoomFull)
    );
}

#[test]
fn a_level_that_is_too_large_too_fast_or_for_one_is_refused() {
    let wide_row = ".".repeat(64);
    let large = format!(
        "map = '''\n>.<{}\n{}'''",
        ".".repeat(61),
        format!("{wide_row}\n").repeat(64)
    );
    let fast = "step_ms = 20\nmap = '''\n>..\n...\n..<'''".to_owned();
    for level in [
        large,
        fast,
        built_in::named("classic").to_toml(),
        "map".to_owned(),
    ] {
        let rules = RoomRules {
            level,
            ..race_rules()
        };
        assert_eq!(rules.checked_level().err(), Some(Refusal::UnfitLevel));
    }
}

fn any_number() -> impl Strategy<Value = u64> {
    prop_oneof![0..60u64, Just(u64::MAX), any::<u64>()]
}

fn any_message() -> impl Strategy<Value = ClientMessage> {
    let heading = prop::sample::select(&Heading::ALL[..]);
    let arena = prop::sample::select(&["arena-pit", "battle", "classic"][..]);
    prop_oneof![
        2 => any_number().prop_map(ClientMessage::Pong),
        8 => prop::bool::weighted(0.9).prop_map(ClientMessage::Ready),
        8 => (0..2u32, any_number(), heading).prop_map(|(round, after_ticks, heading)| {
            ClientMessage::Turn { round, after_ticks, heading }
        }),
        8 => (0..2u32, any_number()).prop_map(|(round, ticks)| ClientMessage::Done { round, ticks }),
        1 => Just(ClientMessage::Resync),
        1 => Just(ClientMessage::Leave),
        1 => Just(ClientMessage::Hidden),
        2 => any::<bool>().prop_map(ClientMessage::SitOut),
        1 => any::<bool>().prop_map(ClientMessage::Choosing),
        1 => Just(ClientMessage::Rename("Alexandra Lee".into())),
        1 => (0..6u32).prop_map(ClientMessage::Remove),
        1 => (arena, 0..10usize).prop_map(|(name, rivals)| {
            ClientMessage::SetRules(rules_for(&built_in::named(name), &vec![Skill::Easy; rivals]))
        }),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_messages_panic_a_room_or_steer_anothers_snake(
        events in prop::collection::vec((0..6u32, 0..1500u64, 0..20u8, any_message()), 150),
    ) {
        let hello = Hello { rules: Some(race_rules()), ..Hello::default() };
        let mut room = Room::new(RoomCode::parse(CODE).unwrap(), &hello, 1).unwrap();
        let mut seats = [None; 6];
        let mut now = 0;
        for token in ["a", "b"] {
            room.join(now, &hello, token.to_owned()).unwrap();
        }

        for (member, delay, roll, message) in events {
            now += delay;
            match roll {
                0 => _ = room.join(now, &hello, now.to_string()),
                1 => room.lose_connection(now, member),
                _ => room.receive(now, member, message),
            }
            room.advance(now);

            for delivery in room.take_deliveries() {
                match delivery {
                    Delivery::To(id, ServerMessage::Round(history)) if id < 6 => {
                        seats[id as usize] = history.your_seat;
                    }
                    Delivery::ToAll(ServerMessage::Turn(turn)) if !turn.by_rival => {
                        prop_assert_eq!(Some(turn.seat), seats[member as usize]);
                    }
                    _ => {}
                }
            }
        }
    }
}
