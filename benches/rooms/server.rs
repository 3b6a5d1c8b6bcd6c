//! The server under test, and what it takes of the machine.

use std::{
    fs,
    io::{BufRead, BufReader, Write, read_to_string},
    process::{Child, Command, Stdio},
};

use serde_json::Value;

const SERVERS_CORE: &str = "0";
const CLIENTS_CORE: &str = "1";

/// Keeps this process off the server's core. Linux likes to put the two ends of a loopback
/// connection on one core, and the server would then wait for its own clients.
pub fn leave_core_to_server() {
    let id = std::process::id().to_string();
    let mut taskset = Command::new("taskset");
    taskset.args(["--all-tasks", "--pid", "--cpu-list", CLIENTS_CORE, &id]);
    assert!(taskset.output().unwrap().status.success());
}

/// A server process, which is killed when this is dropped.
pub struct Server {
    process: Child,
    pub address: String,
    /// The version of the wire protocol.
    pub version: String,
}

impl Server {
    pub fn start() -> Self {
        let mut process = Command::new("taskset")
            .args(["--cpu-list", SERVERS_CORE, env!("CARGO_BIN_EXE_snake")])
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

    pub fn megabytes(&self) -> f64 {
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
    pub fn busy_seconds(&self) -> f64 {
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
