//! Loads a server that it starts on loopback, and prints a table of what that costs.
//!
//! Run `cargo bench --profile server --no-default-features --features online --bench rooms`, on
//! Linux. The clients speak the wire protocol by hand, and run on one thread, so that the server can
//! have a core.

use std::{
    fs,
    io::{BufRead, BufReader, Write, read_to_string},
    process::{Child, Command, Stdio},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

const PLAYERS: usize = 4;
const STEP: Duration = Duration::from_millis(100);
/// A player turns twice a second, which is brisk.
const TICKS_PER_TURN: u64 = 5;
/// For how long each load is measured.
const MEASURED: Duration = Duration::from_secs(20);
/// The time over which the rooms are opened. It is long, so that their walls do not all fall at
/// once, and not round, so that their ticks do not either.
const RAMP: Duration = Duration::from_millis(15_100);
/// The time in which their countdowns then end.
const COUNTDOWN: Duration = Duration::from_secs(6);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A server process, which is killed when this is dropped.
struct Server {
    process: Child,
    address: String,
    version: String,
}

impl Server {
    fn start() -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_snake"))
            .args(["serve", "--listen", "127.0.0.1:0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut line = String::new();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        output.read_line(&mut line).unwrap();
        let address = line.trim().replace("Listening on http://", "");

        let mut stream = std::net::TcpStream::connect(&address).unwrap();
        write!(stream, "GET /health HTTP/1.0\r\n\r\n").unwrap();
        let response = read_to_string(stream).unwrap();
        let health: Value = serde_json::from_str(response.lines().last().unwrap()).unwrap();
        let version = health["version"].as_str().unwrap().to_owned();
        Self {
            process,
            address,
            version,
        }
    }

    fn read_status(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).unwrap()
    }

    fn megabytes(&self) -> f64 {
        let pages: f64 = self
            .read_status("statm")
            .split(' ')
            .nth(1)
            .unwrap()
            .parse()
            .unwrap();
        pages * 4096.0 / 1e6
    }

    /// The processor time that it has used, which the system counts in hundredths of a second.
    fn busy_seconds(&self) -> f64 {
        let status = self.read_status("stat");
        let user_and_system = status.split(' ').skip(13).take(2);
        user_and_system
            .map(|time| time.parse::<f64>().unwrap())
            .sum::<f64>()
            / 100.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
    }
}

/// The level `battle` at ten ticks a second, where nobody dies, so that every room stays full.
fn level() -> String {
    let battle = include_str!("../assets/levels/battle.toml");
    battle.replace("step_ms = 140", "step_ms = 100\npeaceful = true")
}

/// Joins a room or makes one, says that it is ready, and returns the socket and the room's code.
async fn join(server: &Server, room: &str) -> (Socket, String) {
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let url = format!("ws://{}/rooms/{room}?{}", server.address, server.version);
    let (mut socket, _) = connect_async_with_config(url, Some(config), true)
        .await
        .unwrap();

    let rules = json!({"level": level(), "rivals": [], "rounds_to_win": 3});
    let hello = json!({"name": "Load", "is_bot": true, "players_wanted": PLAYERS, "rules": rules});
    socket.send(Message::text(hello.to_string())).await.unwrap();

    let welcome: Value =
        serde_json::from_slice(&socket.next().await.unwrap().unwrap().into_data()).unwrap();
    let code = welcome["welcome"]["code"]
        .as_str()
        .expect("the server lets us in");
    (socket, code.to_owned())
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
}

/// What one player has measured.
#[derive(Default)]
struct Measurements {
    /// For each tick, the time from when it was due until its seal came.
    delays: Vec<Duration>,
    bytes_down: usize,
    bytes_up: usize,
}

/// Reports each tick as done when it is due, turns now and then, and measures from `from` on.
async fn play(mut socket: Socket, from: Instant) -> Measurements {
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
                        outgoing.push(format!(r#"{{"pong":{now}}}"#));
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

/// Plays this many rooms at once on a new server, and prints a row.
async fn measure_load(rooms: u32) {
    let server = Server::start();
    let began = Instant::now();
    let from = began + RAMP + COUNTDOWN;

    let mut players = JoinSet::new();
    for room in 0..rooms {
        sleep_until(began + RAMP * room / rooms).await;
        let mut code = "new".to_owned();
        for _ in 0..PLAYERS {
            let socket;
            (socket, code) = join(&server, &code).await;
            players.spawn(play(socket, from));
        }
    }

    sleep_until(from).await;
    let busy_before = server.busy_seconds();
    sleep_until(from + MEASURED).await;
    let busy = (server.busy_seconds() - busy_before) / MEASURED.as_secs_f64();
    let megabytes = server.megabytes();

    let all = players.join_all().await;
    let mut delays: Vec<Duration> = all
        .iter()
        .flat_map(|player| player.delays.clone())
        .collect();
    delays.sort();
    let percentile = |percent: usize| delays[delays.len() * percent / 100].as_secs_f64() * 1000.0;
    let a_second = |bytes: fn(&Measurements) -> usize| {
        all.iter().map(bytes).sum::<usize>() / all.len() / MEASURED.as_secs() as usize
    };
    println!(
        "| {rooms} | {:.0}% | {megabytes:.0} MB | {:.1} ms | {:.1} ms | {} | {} |",
        100.0 * busy,
        percentile(50),
        percentile(99),
        a_second(|player| player.bytes_down),
        a_second(|player| player.bytes_up),
    );
}

/// Has 10,000 rooms fill, start a round and be left, and prints the server's memory on the way.
async fn measure_churn() {
    let server = Server::start();
    for room in 1..=10_000 {
        let mut code = "new".to_owned();
        let mut sockets = Vec::new();
        for _ in 0..PLAYERS {
            let socket;
            (socket, code) = join(&server, &code).await;
            sockets.push(socket);
        }
        for mut socket in sockets {
            socket.send(Message::text(r#""leave""#)).await.unwrap();
            while let Some(Ok(_)) = socket.next().await {}
        }

        if room == 100 || room == 10_000 {
            sleep(Duration::from_millis(200)).await;
            println!(
                "after {room} rooms have come and gone: {:.1} MB",
                server.megabytes()
            );
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!(
        "| rooms | CPU | memory | median delay | 99th percentile | bytes a second to a player | from one |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for rooms in [50, 250, 500] {
        measure_load(rooms).await;
    }
    measure_churn().await;
}
