//! `snake --host`, on loopback.

use std::{
    fs,
    net::{TcpListener, TcpStream},
};

use serde_json::Value;

use super::{
    waiting::{Rgb, wait_until},
    x11::Desktop,
};
use crate::{process::Process, snake};

/// It shows in the lobby once a second player is there.
const SECOND_SNAKE: Rgb = [0xe2, 0x64, 0x10];

#[test]
fn a_game_hosts_beside_a_port_that_is_taken_until_the_player_leaves() {
    let other_program = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = other_program.local_addr().unwrap().to_string();
    let desktop = Desktop::new();
    let game = desktop.start_game(&format!("--host --listen {taken}"));

    let room: Value = serde_json::from_str(&game.next_line()).unwrap();
    let code = room["room"].as_str().unwrap();
    let link = room["link"].as_str().unwrap();
    let address = link
        .strip_prefix("http://")
        .unwrap()
        .strip_suffix(&format!("/#room={code}"))
        .unwrap();
    assert_ne!(address, taken);

    let errors = tempfile::NamedTempFile::new().unwrap();
    let mut command = snake();
    command.args(["bot", "--server", address, "--room", code]);
    let _bot = Process::start_with_errors(&mut command, errors.reopen().unwrap().into());
    desktop.wait_for_pixels(SECOND_SNAKE, 100..);
    desktop.press("Escape");

    let has_been_told = || {
        fs::read_to_string(errors.path())
            .unwrap()
            .contains("The host left")
    };
    wait_until("the bot to be told", has_been_told);
    wait_until("the server to stop", || {
        TcpStream::connect(address).is_err()
    });
}
