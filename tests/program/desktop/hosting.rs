//! `snake --host`, on loopback.

use std::{
    fs,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    process::Command,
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

#[test]
fn a_game_in_an_app_for_macos_serves_the_site_that_is_packed_with_it() {
    let desktop = Desktop::new();
    let download = desktop.path("download");
    fs::create_dir_all(download.join("site")).unwrap();
    fs::write(download.join("site/snake.wasm.gz"), "").unwrap();
    fs::write(download.join("site/index.html"), "The packed site").unwrap();
    // A copy that this process wrote could still be open in a child of another test, and not run.
    let mut copy = Command::new("cp");
    copy.arg(snake().get_program()).arg(&download);
    assert!(copy.status().unwrap().success());
    let mut pack = Command::new("scripts/pack-app");
    assert!(pack.arg(&download).status().unwrap().success());

    let mut command = desktop.program(download.join("snake"));
    let game = Process::start(command.args(["--host", "--listen", "127.0.0.1:0"]));
    let room: Value = serde_json::from_str(&game.next_line()).unwrap();
    let address = room["link"].as_str().unwrap().split('/').nth(2).unwrap();

    let mut server = TcpStream::connect(address).unwrap();
    server.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
    let mut response = String::new();
    server.read_to_string(&mut response).unwrap();
    assert!(response.ends_with("The packed site"), "{response}");
}
