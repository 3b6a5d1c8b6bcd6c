//! The task that runs one [`Room`]: it hands the room its mail and the time, and posts its answers.

mod load;
#[cfg(test)]
mod tests;

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use cpu_time::ThreadTime;
use futures_util::FutureExt;
use tokio::{
    sync::{mpsc, oneshot, watch},
    task::{spawn_blocking, yield_now},
    time::{Instant, sleep_until},
};
use tracing::{info, warn};

use self::load::Load;
use super::{
    Server,
    gate::{Lane, Ticket},
};
use crate::{
    game::random_seed,
    net::{
        ClientMessage, Delivery, Hello, MemberId, Refusal, Room, RoomCode, ServerMessage, encode,
    },
};

/// As many as a core carries, by `docs/performance.md`.
const MAX_ROOMS: usize = 500;
/// How many events may wait for a room. A connection with one more to add waits its turn.
const MAILBOX: usize = 64;
/// A room with a larger map is heavy from the start, as its very first tick may be long.
const LARGEST_LIGHT_AREA: usize = 40 * 40;
/// A client answers a ping every second, so one that says nothing for this long has gone.
const LONGEST_SILENCE_MS: u64 = 30_000;

/// One connection of one member. A member who comes back gets a new one.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ConnectionId {
    member: MemberId,
    number: u64,
}

/// What a connection tells a room.
pub(super) enum RoomEvent {
    Join {
        hello: Box<Hello>,
        /// Whether only somebody who has a place already is let in.
        needs_place: bool,
        outgoing: mpsc::Sender<Utf8Bytes>,
        answer: oneshot::Sender<Result<ConnectionId, Refusal>>,
    },
    Said(ConnectionId, ClientMessage),
    Hangup(ConnectionId),
}

/// Makes a room and starts its task. Whoever sent `hello` still has to join it.
pub(super) fn open(
    server: &Arc<Server>,
    address: IpAddr,
    hello: &Hello,
) -> Result<mpsc::Sender<RoomEvent>, Refusal> {
    if *server.is_closing.borrow() {
        return Err(Refusal::Closing);
    }
    if server.rooms().len() >= MAX_ROOMS {
        return Err(Refusal::ServerFull);
    }
    let ticket = server.gate.admit_room(address)?;

    let mut code = random_code(server.options.letter);
    while server.rooms().contains_key(&code) {
        code = random_code(server.options.letter);
    }
    let room = Room::new(code.clone(), hello, random_seed())?;

    let (sender, events) = mpsc::channel(MAILBOX);
    server.rooms().insert(code.clone(), sender.clone());
    // A code lets anybody in, so the log has another name for the room.
    let log_name = random_seed() % 1_000_000;
    info!(room = log_name, %address, "opened");

    let task = RoomTask {
        server: server.clone(),
        code,
        log_name,
        room,
        connections: Vec::new(),
        connections_made: 0,
        load: Load::default(),
        lane: server.gate.lane_of(address),
        _ticket: ticket,
    };
    tokio::spawn(task.run(events, server.is_closing.subscribe()));
    Ok(sender)
}

/// Draws a code from the system's randomness. It begins with `first_letter`, if there is one.
fn random_code(first_letter: Option<char>) -> RoomCode {
    let letters = RoomCode::LETTERS.as_bytes();
    let mut code: String = first_letter.into_iter().collect();
    while code.len() < RoomCode::LENGTH {
        code.push(letters[random_seed() as usize % letters.len()].into());
    }
    RoomCode::parse(&code).expect("it is made of a code's letters")
}

/// Draws 159 bits from the system's randomness.
fn random_token() -> String {
    format!(
        "{:x}-{:x}-{:x}",
        random_seed(),
        random_seed(),
        random_seed()
    )
}

/// The room's end of a connection. Dropping it closes that.
struct Connection {
    id: ConnectionId,
    outgoing: mpsc::Sender<Utf8Bytes>,
    heard_at: u64,
}

struct RoomTask {
    server: Arc<Server>,
    code: RoomCode,
    log_name: u64,
    room: Room,
    /// The present connection of each member who has one.
    connections: Vec<Connection>,
    connections_made: u64,
    load: Load,
    lane: Lane,
    _ticket: Ticket,
}

impl RoomTask {
    async fn run(
        mut self,
        mut events: mpsc::Receiver<RoomEvent>,
        mut is_closing: watch::Receiver<bool>,
    ) {
        // These two are made once, as setting them up for each event costs more than the event.
        let mut alarm = pin!(sleep_until(Instant::now()));
        let mut closing = pin!(is_closing.changed().fuse());

        // Until its first member has joined, the room would take itself for finished.
        let mut mail = Vec::new();
        events.recv_many(&mut mail, MAILBOX).await;
        let refusal = loop {
            if self.is_heavy() {
                let lane = self.lane.clone();
                let _turn = lane.lock().await;
                let work = spawn_blocking(move || {
                    self.work(&mut mail);
                    (self, mail)
                });
                let Ok(done) = work.await else {
                    return;
                };
                (self, mail) = done;
            } else {
                self.work(&mut mail);
            }

            if self.room.is_finished() {
                break Refusal::Closing;
            }
            if self.load.is_too_much() {
                break Refusal::TooHeavy;
            }

            let now = self.server.now();
            let wake_at = self.room.wake_at(now);
            if wake_at <= now {
                // It is behind, and the others go first.
                yield_now().await;
            }
            let wake_at = self.server.started + Duration::from_millis(wake_at);
            if wake_at != alarm.deadline() {
                alarm.as_mut().reset(wake_at);
            }
            tokio::select! {
                _ = events.recv_many(&mut mail, MAILBOX) => {}
                () = &mut alarm => {}
                _ = &mut closing => {
                    if self.server.options.is_embedded {
                        break Refusal::HostLeft;
                    }
                    self.room.close_after_round();
                }
            }
        };

        if refusal == Refusal::TooHeavy {
            warn!(room = self.log_name, "took too much of the processor");
        }
        self.deliver(Delivery::ToAll(ServerMessage::Refused(refusal)));
    }

    fn is_heavy(&self) -> bool {
        self.load.is_heavy() || self.room.area() > LARGEST_LIGHT_AREA
    }

    /// Acts on the mail and on the time that has passed, and notes what that has cost.
    fn work(&mut self, mail: &mut Vec<RoomEvent>) {
        let started = Instant::now();
        let now = self.server.now();
        for event in mail.drain(..) {
            self.handle(now, event);
        }

        // Asking for the processor time costs as much as most of a light room's work.
        let game_started = self.is_heavy().then(ThreadTime::now);
        self.advance(now);
        self.load.add_work(now, started.elapsed());
        if let Some(game_started) = game_started {
            self.load.add_game_time(game_started.elapsed());
        }
    }

    fn handle(&mut self, now: u64, event: RoomEvent) {
        match event {
            RoomEvent::Join {
                hello,
                needs_place,
                outgoing,
                answer,
            } => {
                let admission = if needs_place && !self.room.has_place_for(&hello) {
                    Err(Refusal::TooManyGuesses)
                } else {
                    self.admit(now, &hello, outgoing)
                };
                _ = answer.send(admission);
            }
            RoomEvent::Said(connection_id, message) => {
                // A connection that has been replaced has no more say.
                let Some(connection) = self.find_connection(connection_id) else {
                    return;
                };
                connection.heard_at = now;
                if matches!(message, ClientMessage::Resync) {
                    warn!(room = self.log_name, "a client's game has parted from ours");
                }
                self.room.receive(now, connection_id.member, message);
            }
            RoomEvent::Hangup(connection_id) => {
                if self.find_connection(connection_id).is_some() {
                    self.hang_up(connection_id.member);
                }
            }
        }
        // The next event may put another connection in this one's place.
        self.deliver_all();
    }

    /// Acts on the time that has passed.
    fn advance(&mut self, now: u64) {
        let mut silent = Vec::new();
        for connection in &self.connections {
            if now >= connection.heard_at + LONGEST_SILENCE_MS {
                silent.push(connection.id.member);
            }
        }
        for member in silent {
            self.hang_up(member);
        }

        self.room.advance(now);
        self.deliver_all();
    }

    fn deliver_all(&mut self) {
        for delivery in self.room.take_deliveries() {
            self.deliver(delivery);
        }
    }

    fn find_connection(&mut self, connection_id: ConnectionId) -> Option<&mut Connection> {
        let mut connections = self.connections.iter_mut();
        connections.find(|connection| connection.id == connection_id)
    }

    /// Lets a member in on a new connection, in place of any that they had.
    fn admit(
        &mut self,
        now: u64,
        hello: &Hello,
        outgoing: mpsc::Sender<Utf8Bytes>,
    ) -> Result<ConnectionId, Refusal> {
        let member = self.room.join(now, hello, random_token())?;
        self.deliver(Delivery::To(
            member,
            ServerMessage::Refused(Refusal::Superseded),
        ));

        self.connections_made += 1;
        let connection_id = ConnectionId {
            member,
            number: self.connections_made,
        };
        self.connections.push(Connection {
            id: connection_id,
            outgoing,
            heard_at: now,
        });
        Ok(connection_id)
    }

    fn hang_up(&mut self, member: MemberId) {
        self.connections
            .retain(|connection| connection.id.member != member);
        self.room.lose_connection(self.server.now(), member);
    }

    /// Queues a message for its members. One whose queue is full is cut off, and may come back.
    fn deliver(&mut self, delivery: Delivery) {
        let (addressee, message) = match delivery {
            Delivery::To(member, message) => (Some(member), message),
            Delivery::ToAll(message) => (None, message),
        };
        let text = Utf8Bytes::from(encode(&message));
        let is_last_word = matches!(message, ServerMessage::Refused(_));

        let mut cut_off = Vec::new();
        self.connections.retain(|connection| {
            let member = connection.id.member;
            if addressee.is_some_and(|addressee| addressee != member) {
                return true;
            }
            let is_queued = connection.outgoing.try_send(text.clone()).is_ok();
            if !is_queued && !is_last_word {
                cut_off.push(member);
            }
            !is_last_word
        });
        for member in cut_off {
            self.hang_up(member);
        }
    }
}

/// The code is freed however the task ends.
impl Drop for RoomTask {
    fn drop(&mut self) {
        self.server.rooms().remove(&self.code);
        info!(room = self.log_name, "closed");
    }
}
