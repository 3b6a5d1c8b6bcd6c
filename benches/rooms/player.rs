//! Clients that speak the wire protocol by hand.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::server::Server;

/// For how long each load is measured.
pub const MEASURED: Duration = Duration::from_secs(20);
const STEP: Duration = Duration::from_millis(100);
/// A player turns twice a second, which is brisk.
const TICKS_PER_TURN: u64 = 5;

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Makes a room and fills it with players who are ready.
pub async fn fill_room(server: &Server, rules: &Value, players: usize) -> Vec<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let hello = json!({"name": "Load", "is_bot": true, "players_wanted": players, "rules": rules});
    let mut room = "new".to_owned();
    let mut sockets = Vec::new();
    for _ in 0..players {
        let url = format!("ws://{}/rooms/{room}?{}", server.address, server.version);
        let (mut socket, _) = connect_async_with_config(url, Some(config), true)
            .await
            .unwrap();
        socket.send(Message::text(hello.to_string())).await.unwrap();

        let answer = socket.next().await.unwrap().unwrap().into_data();
        let answer: Value = serde_json::from_slice(&answer).unwrap();
        let code = answer["welcome"]["code"].as_str();
        room = code.expect("the server lets us in").to_owned();
        sockets.push(socket);
    }
    sockets
}

/// Gives up the place, and waits until the server has hung up.
pub async fn leave(mut socket: Socket) {
    socket.send(Message::text(r#""leave""#)).await.unwrap();
    while let Some(Ok(_)) = socket.next().await {}
}

/// Answers pings and nothing else, so that the room's rivals play on for as long as it is open.
pub async fn idle(mut socket: Socket) {
    while let Some(Ok(frame)) = socket.next().await {
        if let Ok(ServerMessage::Ping { now }) = serde_json::from_slice(&frame.into_data()) {
            _ = socket.send(Message::text(pong(now))).await;
        }
    }
}

fn pong(now: u64) -> String {
    format!(r#"{{"pong":{now}}}"#)
}

/// The server's messages during a round. Reading only this much keeps the clients quick.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ServerMessage {
    Seal { ticks: u64 },
    Ping { now: u64 },
    Round { starts_at: u64 },
    Turn {},
    Room {},
    Rules {},
    Info {},
    Arrival,
}

/// What one player has measured.
#[derive(Default)]
pub struct Measurements {
    /// For each tick, the time from when it was due until its seal came.
    pub delays: Vec<Duration>,
    pub bytes_down: usize,
    pub bytes_up: usize,
}

/// Reports each tick as done when it is due, turns now and then, and measures from `from` on.
pub async fn play(mut socket: Socket, from: Instant) -> Measurements {
    // A frame has a header, and a client's frame also a mask.
    const FRAME_BYTES: [usize; 2] = [2, 6];
    let mut measurements = Measurements::default();
    // Our time at which the server's clock stood at zero, by the ping that was delayed least.
    let mut server_zero = Instant::now();
    let mut starts_at = None;
    let mut done: u64 = 0;

    while Instant::now() < from + MEASURED {
        let due = move |tick: u64| match starts_at {
            Some(start) => server_zero + start + STEP * (tick as u32 - 1),
            None => from + MEASURED,
        };
        let is_measured = Instant::now() >= from;
        let mut outgoing = Vec::new();

        tokio::select! {
            () = sleep_until(due(done + 1)) => {
                if done.is_multiple_of(TICKS_PER_TURN) {
                    let heading = ["right", "down", "left", "up"][(done / TICKS_PER_TURN % 4) as usize];
                    outgoing.push(format!(r#"{{"turn":{{"round":0,"after_ticks":{done},"heading":"{heading}"}}}}"#));
                }
                done += 1;
                outgoing.push(format!(r#"{{"done":{{"round":0,"ticks":{done}}}}}"#));
            }
            frame = socket.next() => {
                let data = frame.expect("the server keeps us").unwrap().into_data();
                let message = serde_json::from_slice(&data).expect("the round goes on");
                if is_measured {
                    measurements.bytes_down += data.len() + FRAME_BYTES[0];
                }

                match message {
                    ServerMessage::Seal { ticks } if is_measured => {
                        measurements.delays.push(due(ticks).elapsed());
                    }
                    ServerMessage::Ping { now } => {
                        server_zero = server_zero.min(Instant::now() - Duration::from_millis(now));
                        outgoing.push(pong(now));
                    }
                    ServerMessage::Round { starts_at: start } => {
                        starts_at = Some(Duration::from_millis(start));
                    }
                    _ => {}
                }
            }
        }

        for text in outgoing {
            if is_measured {
                measurements.bytes_up += text.len() + FRAME_BYTES[1];
            }
            socket.send(Message::text(text)).await.unwrap();
        }
    }
    measurements
}
