//! A client whose server is slow, hangs up, or says what none of ours would.

use super::rooms::table_of;
use crate::{
    game::{Heading, Seat, Twist},
    net::{
        Hello, Refusal, RoomCode, RoomState, ServerAddress, ServerMessage, Session, SocketEvent,
        SocketOrder, Status, encode,
        messages::{RoundHistory, Turn},
    },
};

fn new_session() -> Session {
    Session::new(
        0,
        ServerAddress::parse("localhost:1").unwrap(),
        None,
        Hello::default(),
    )
}

/// Runs frames for a minute, and has `answer` meet each call. Returns how many calls there were.
fn count_calls(session: &mut Session, answer: impl Fn(&mut Session, u64)) -> usize {
    let mut calls = 0;
    for now in (0..60_000).step_by(20) {
        session.keep_alive(now);
        for order in session.take_orders() {
            if matches!(order, SocketOrder::Open(_)) {
                calls += 1;
                answer(session, now);
            }
        }
    }
    calls
}

#[test]
fn a_slow_start_is_no_silence_of_the_servers_and_a_first_call_is_tried_again() {
    let mut session = new_session();
    session.keep_alive(20_000);
    assert_eq!(session.take_orders().len(), 1);

    let mut session = new_session();
    assert_eq!(count_calls(&mut session, |_, _| {}), 3);
    assert_eq!(session.status, Status::Ended(Refusal::Unreachable));
}

#[test]
fn a_server_that_welcomes_and_hangs_up_is_given_up() {
    let welcome = encode(&ServerMessage::Welcome {
        code: RoomCode::parse("BCDFGH").unwrap(),
        you: 0,
        token: String::new(),
    });
    let mut session = new_session();
    let calls = count_calls(&mut session, |session, now| {
        session.handle(now, SocketEvent::Text(welcome.clone()));
        session.handle(now, SocketEvent::Closed);
    });
    assert_eq!(calls, 21);
    assert_eq!(session.status, Status::Ended(Refusal::Unreachable));
}

#[test]
fn what_no_server_of_ours_would_say_ends_the_session() {
    let turn = |seat: u8| {
        ServerMessage::Turn(Turn {
            after_ticks: u64::MAX,
            seat: Seat(seat),
            heading: Heading::Up,
            by_rival: true,
        })
    };
    for case in 0..5 {
        let mut table = table_of(2);
        table.start_round();
        let round = table.clients[0].session.round.as_ref().unwrap();
        let history = RoundHistory {
            number: round.number,
            level: round.level.to_toml(),
            seed: round.setup().seed,
            standings: round.standings.clone(),
            members: round.members.clone(),
            your_seat: round.seat,
            starts_at: 0,
            turns: Vec::new(),
            sealed_ticks: 0,
            is_over: false,
        };
        let twisted = round.level.twisted(Twist::Keys.into()).unwrap().to_toml();
        let messages = match case {
            0 => vec![ServerMessage::Round(Box::new(RoundHistory {
                level: twisted,
                ..history
            }))],
            1 => vec![ServerMessage::Round(Box::new(RoundHistory {
                sealed_ticks: 500_000,
                ..history
            }))],
            2 => vec![ServerMessage::Room(RoomState {
                snakes: 99,
                ..RoomState::default()
            })],
            3 => vec![turn(7)],
            _ => vec![turn(1); 5000],
        };
        for message in &messages {
            table.network.send_down(0, message);
        }
        table.wait(100);
        assert_eq!(
            table.clients[0].session.status,
            Status::Ended(Refusal::BadServer),
            "{case}"
        );
    }
}
