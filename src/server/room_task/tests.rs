//! The limits that a room's task keeps. The tests say what time it is, so none of them waits.

use std::sync::{Mutex, Once};

use serde_json::json;

use super::*;
use crate::server::{Options, gate::Gate};

const LEVEL: &str = "step_ms = 100
map = '''
############
#o>.*......#
############
.o>.........
############
'''";

fn hello() -> Hello {
    let rules = json!({"level": LEVEL, "rivals": [], "rounds_to_win": 1});
    let hello = json!({"name": "Mei", "is_bot": false, "players_wanted": 0, "rules": rules});
    serde_json::from_value(hello).unwrap()
}

/// The task of a room that nobody has joined yet.
fn new_task() -> RoomTask {
    let server = Arc::new(Server {
        options: Options::default(),
        listening: ([127, 0, 0, 1], 1).into(),
        started: Instant::now(),
        rooms: Mutex::default(),
        gate: Gate::default(),
        is_closing: watch::Sender::new(false),
        proxy_warning: Once::new(),
    });
    let code = random_code(None);

    RoomTask {
        _ticket: server.gate.admit_room([127, 0, 0, 1].into()).unwrap(),
        room: Room::new(code.clone(), &hello(), 1).unwrap(),
        load: Load::default(),
        lane: Lane::default(),
        server,
        code,
        log_name: 0,
        connections: Vec::new(),
        connections_made: 0,
    }
}

/// Lets a client in at time 0. Returns its connection's id, and the queue of what is to be sent to it.
fn join(task: &mut RoomTask, queue_length: usize) -> (ConnectionId, mpsc::Receiver<Utf8Bytes>) {
    let (outgoing, queue) = mpsc::channel(queue_length);
    let connection_id = task.admit(0, &hello(), outgoing).unwrap();
    task.deliver_all();
    (connection_id, queue)
}

#[test]
fn a_client_that_is_silent_for_thirty_seconds_is_cut_off() {
    let mut task = new_task();
    let (talker, talkers_queue) = join(&mut task, 100);
    let (_, silent_queue) = join(&mut task, 100);

    task.handle(1000, RoomEvent::Said(talker, ClientMessage::Pong(0)));
    task.advance(29_999);
    assert!(!silent_queue.is_closed());

    task.advance(30_000);
    assert!(silent_queue.is_closed());
    assert!(!talkers_queue.is_closed());
}

#[test]
fn a_client_that_reads_nothing_is_cut_off_once_its_queue_is_full() {
    let mut task = new_task();
    let (_, mut readers_queue) = join(&mut task, 10);
    let (_, full_queue) = join(&mut task, 10);
    assert!(!full_queue.is_closed());

    // Each second brings a ping.
    for second in 1..=10 {
        task.advance(second * 1000);
        while readers_queue.try_recv().is_ok() {}
    }
    assert!(full_queue.is_closed());
    assert!(!readers_queue.is_closed());
}
