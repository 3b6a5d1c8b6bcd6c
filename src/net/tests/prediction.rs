//! What players see, on good lines and on bad ones. Every frame of each client also checks that no
//! death or result is shown before it is sealed.

use proptest::prelude::*;

use super::network::{Table, rules_for};
use crate::{
    game::{Pace, Twist, tests::seeded, twists::Twists},
    level::{Level, built_in},
    net::ServerMessage,
    pilot::Skill,
};

fn battle_at_100_ms() -> Level {
    let mut level = built_in::named("battle");
    level.rules.pace = Pace::Fixed {
        step_ms: 100,
        points: 1,
    };
    level
}

/// Plays rounds between four clients on equal lines, prints how it went, and returns the table.
fn play_rounds(rounds: usize, round_trip: u64, jitter: u64) -> Table {
    let mut table = Table::new(
        1,
        rules_for(&battle_at_100_ms(), &[]),
        &[(round_trip, jitter); 4],
    );
    for _ in 0..rounds {
        table.start_round();
        table.finish_round();
    }

    let (sent, on_time) = turn_counts(&table);
    let (hitches, lag) = smoothness(&table);
    println!("| {round_trip} ± {jitter} ms | {on_time} of {sent} | {hitches:.1} | {lag} ms |");
    table
}

/// Returns the hitches in 100 steps of the other snakes, and the median time by which they lag.
fn smoothness(table: &Table) -> (f64, i64) {
    let mut steps = 0;
    let mut hitches = 0;
    let mut lags = Vec::new();
    for client in &table.clients {
        steps += client.others.steps;
        hitches += client.others.hitches;
        lags.extend(&client.others.lags);
    }
    lags.sort();
    (100.0 * hitches as f64 / steps as f64, lags[lags.len() / 2])
}

#[track_caller]
fn assert_others_move_smoothly(table: &Table, round_trip: u64) {
    let (hitches, lag) = smoothness(table);
    assert!(hitches < 5.0, "{hitches} hitches in 100 steps");
    assert!(lag < round_trip as i64 + 80, "they lag by {lag} ms");
}

/// Counts the turns that were made, and those that landed in the tick in which they were seen.
fn turn_counts(table: &Table) -> (usize, usize) {
    let mut sent = 0;
    let mut on_time = 0;
    for line in &table.network.lines {
        sent += line.sent_turns.len();
        let pairs = line.sent_turns.iter().zip(&line.confirmed_turns);
        on_time += pairs.filter(|(seen, landed)| seen == landed).count();
    }
    (sent, on_time)
}

#[test]
fn at_a_round_trip_of_250_ms_a_thousand_turns_less_one_land_where_they_were_seen() {
    let table = play_rounds(12, 250, 30);
    let (sent, on_time) = turn_counts(&table);
    assert!(sent >= 2000, "{sent}");
    assert!(1000 * on_time >= 999 * sent, "{on_time} of {sent}");
    assert_others_move_smoothly(&table, 250);
    assert!(table.network.lines.iter().all(|line| line.resyncs == 0));
}

#[test]
fn on_shorter_lines_every_turn_does() {
    for (round_trip, jitter) in [(10, 4), (100, 20)] {
        let table = play_rounds(4, round_trip, jitter);
        assert_others_move_smoothly(&table, round_trip);
        let (sent, on_time) = turn_counts(&table);
        assert_eq!(on_time, sent);
    }
}

#[test]
fn one_bad_line_holds_up_nobody_elses_picture_or_turns() {
    let lines = [(40, 10), (40, 10), (900, 400)];
    let mut table = Table::new(2, rules_for(&battle_at_100_ms(), &[Skill::Hard]), &lines);
    table.start_round();
    for _ in 0..6 {
        table.wait(3000);
        table.network.lines[2].stalled_until = table.network.now + 1500;
    }
    table.finish_round();

    for index in 0..2 {
        assert!(table.clients[index].worst_delay <= 0);
        let line = &table.network.lines[index];
        assert_eq!(line.sent_turns, line.confirmed_turns);
    }
    assert!(table.clients[2].worst_delay > 0);
}

#[test]
fn a_rival_steers_for_a_player_who_is_away_until_they_are_back() {
    let mut table = Table::new(3, rules_for(&battle_at_100_ms(), &[]), &[(60, 10); 2]);
    table.start_round();
    let is_replaced = |table: &Table| table.clients[0].session.room.members[1].is_replaced;

    // Unsteered, the snake would be in the wall within two seconds of the start.
    table.clients[1].is_frozen = true;
    table.network.cut(1);
    table.wait(8000);
    assert!(is_replaced(&table));

    table.clients[1].is_frozen = false;
    table.wait(700);
    assert!(!is_replaced(&table));
    assert!(table.network.room.as_ref().unwrap().game().is_playing());
    table.finish_round();
    assert!(!table.network.lines[1].confirmed_turns.is_empty());
}

#[test]
fn a_client_whose_game_has_parted_from_the_servers_is_put_right() {
    let mut table = Table::new(4, rules_for(&battle_at_100_ms(), &[]), &[(60, 10); 2]);
    table.start_round();
    table.wait(5000);

    let wrong = ServerMessage::Seal {
        ticks: 1,
        checksum: Some(0),
    };
    table.network.send_down(1, &wrong);
    table.finish_round();
    assert_eq!(table.network.lines[1].resyncs, 1);
}

/// Something that goes wrong with a client, some time after the last such thing.
#[derive(Clone, Copy, Debug)]
enum Mishap {
    Stall(u64),
    Cut,
    Freeze(u64),
}

fn any_mishap() -> impl Strategy<Value = Mishap> {
    prop_oneof![
        (100..2500u64).prop_map(Mishap::Stall),
        Just(Mishap::Cut),
        (100..2500u64).prop_map(Mishap::Freeze),
    ]
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn all_end_with_one_replay_for_any_twists_under_stalls_and_reconnections(
        seed in any::<u64>(),
        wanted in prop::sample::subsequence(Twist::ALL, 0..=6).prop_shuffle(),
        round_trips in prop::collection::vec(20..400u64, 2..=3),
        mishaps in prop::collection::vec((0..2usize, 200..2500u64, any_mishap()), 5),
    ) {
        let mut twists = Twists::default();
        for twist in wanted {
            twists = twists.with_fitting(twist.into());
        }
        let mut level = built_in::named("arena-portals").with_fitting_twists(twists);
        level.rules.goal = Some(8);
        let lines: Vec<_> = round_trips.iter().map(|&time| (time, time / 4)).collect();

        let mut table = Table::new(seed, rules_for(&level, &[Skill::Normal]), &lines);
        table.start_round();
        table.wait(4000);
        // This one only watches.
        table.add_client(80, 20);

        for (index, delay, mishap) in mishaps {
            table.wait(delay);
            if table.clients.iter().any(|client| client.replay.is_some()) {
                break;
            }
            match mishap {
                Mishap::Stall(time) => table.network.lines[index].stalled_until = table.network.now + time,
                Mishap::Cut => table.network.cut(index),
                Mishap::Freeze(time) => {
                    table.clients[index].is_frozen = true;
                    table.wait(time);
                    table.clients[index].is_frozen = false;
                }
            }
        }
        table.finish_round();
        prop_assert!(table.network.lines.iter().all(|line| line.resyncs == 0));
    }
}
