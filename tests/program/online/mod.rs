//! `snake serve` and `snake bot --server`. Each test talks only to servers that it has started.

mod bots;
mod limits;
mod proxy;
mod serving;

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    path::Path,
    process::Stdio,
    thread,
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use crate::{
    process::{PATIENCE, Process},
    snake,
};

/// Two lanes. The first snake eats and then hits the wall, and the second never does.
const LANES: &str = "step_ms = 100
map = '''
############
#o>.*......#
############
.o>.........
############
'''";

/// A server on a free port of this machine.
struct Server {
    process: Process,
    /// Its host and port.
    address: String,
}

impl Server {
    /// Starts one with further arguments, which are separated by spaces.
    fn start(arguments: &str) -> Self {
        let mut command = snake();
        command.args(["serve", "--listen", "127.0.0.1:0"]);
        let process = Process::start(command.args(arguments.split_whitespace()));

        let first_line = process.next_line();
        let address = first_line.strip_prefix("Listening on http://").unwrap();
        Self {
            address: address.to_owned(),
            process,
        }
    }
}

/// Asks for a path over HTTP, and returns the whole response. It is empty if nothing listens.
fn get(address: &str, path: &str) -> String {
    get_with(address, path, "Accept-Encoding: br")
}

fn get_with(address: &str, path: &str, headers: &str) -> String {
    let Ok(mut stream) = TcpStream::connect(address) else {
        return String::new();
    };
    let headers = format!("Host: {address}\r\n{headers}\r\nConnection: close");
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

/// The path that leads into a room, with the version that the server names.
fn path_of(address: &str, room: &str) -> String {
    let response = get(address, "/health");
    let health: Value = serde_json::from_str(response.lines().last().unwrap()).unwrap();
    format!("/rooms/{room}?{}", health["version"].as_str().unwrap())
}

/// A client that speaks the wire protocol by hand.
struct RawClient(WebSocket<TcpStream>);

impl RawClient {
    /// Connects to a path, with an `X-Forwarded-For` header if one is given.
    fn connect(address: &str, path: &str, forwarded_for: Option<&str>) -> Self {
        let mut request = format!("ws://{address}{path}")
            .into_client_request()
            .unwrap();
        if let Some(list) = forwarded_for {
            request
                .headers_mut()
                .insert("x-forwarded-for", list.parse().unwrap());
        }
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(tungstenite::client(request, stream).unwrap().0)
    }

    /// Says hello to a room, or to `new`, and returns the client with the server's first answer.
    fn enter(address: &str, room: &str, forwarded_for: Option<&str>) -> (Self, Value) {
        let mut client = Self::connect(address, &path_of(address, room), forwarded_for);
        let rules = json!({"level": LANES, "rivals": [], "rounds_to_win": 1});
        client.say(&json!({"name": "Raw", "is_bot": false, "players_wanted": 0, "rules": rules}));
        let answer = client.hear().unwrap();
        (client, answer)
    }

    /// Makes a room, and returns its host and its code.
    fn make_room(address: &str) -> (Self, String) {
        let (client, answer) = Self::enter(address, "new", None);
        (
            client,
            answer["welcome"]["code"].as_str().unwrap().to_owned(),
        )
    }

    fn say(&mut self, message: &Value) {
        // The server may have had enough already.
        _ = self.0.send(Message::text(message.to_string()));
    }

    /// Returns the next message, or `None` once the connection has ended.
    fn hear(&mut self) -> Option<Value> {
        match self.0.read() {
            Ok(Message::Text(text)) => Some(serde_json::from_str(&text).unwrap()),
            _ => None,
        }
    }

    /// Reads to the end, and returns the refusal among that, or null.
    fn refusal(&mut self) -> Value {
        while let Some(message) = self.hear() {
            if !message["refused"].is_null() {
                return message["refused"].clone();
            }
        }
        Value::Null
    }
}

/// Starts `snake bot` in a folder, with a program behind it that always goes straight on.
fn start_bot(folder: &Path, address: &str, arguments: &str) -> Process {
    fs::write(folder.join("lanes.toml"), LANES).unwrap();
    let mut command = snake();
    command.current_dir(folder).stdin(Stdio::piped());
    command.args(["bot", "--server", address]);
    let mut bot = Process::start(command.args(arguments.split_whitespace()));

    let mut input = bot.child.stdin.take().unwrap();
    thread::spawn(move || while input.write_all(b".\n").is_ok() {});
    bot
}

fn next_json(bot: &Process) -> Value {
    serde_json::from_str(&bot.next_line()).unwrap()
}

/// Reads a bot's states to the end of a round, and returns them.
fn states_of_round(bot: &Process) -> Vec<Value> {
    let mut states = vec![next_json(bot)];
    while states.last().unwrap()["outcome"] == "playing" {
        states.push(next_json(bot));
    }
    states
}

/// Has one bot make a room of [`LANES`] and another join it, and returns both with the code.
fn start_two_bots(folder: &Path, address: &str, games: u32) -> ([Process; 2], String) {
    let arguments = format!("--players 2 --level lanes.toml --games {games} --record a.replay");
    let maker = start_bot(folder, address, &arguments);
    let code = next_json(&maker)["room"].as_str().unwrap().to_owned();

    let arguments = format!("--room {code} --games {games} --record b.replay");
    let joiner = start_bot(folder, address, &arguments);
    ([maker, joiner], code)
}
