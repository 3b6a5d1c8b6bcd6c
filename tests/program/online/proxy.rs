//! Two servers behind Caddy, with the Caddyfile that is shipped.

use std::{net::TcpListener, process::Command, time::Duration};

use super::*;

/// Starts Caddy in front of two servers, and returns it with its address.
fn start_caddy(folder: &Path, first: &Server, second: &Server) -> (Process, String) {
    let free_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
    let address = free_port.unwrap().to_string();

    // It is to listen on this machine only, and to open no port for its administration.
    let shipped = include_str!("../../../packaging/Caddyfile");
    let file = format!("{{\nadmin off\ndefault_bind 127.0.0.1\n}}\n{shipped}");
    fs::write(folder.join("Caddyfile"), file).unwrap();
    let caddy = Process::start(
        Command::new("caddy")
            .arg("run")
            .current_dir(folder)
            .env("XDG_CONFIG_HOME", folder)
            .env("XDG_DATA_HOME", folder)
            .env("SNAKE_HOST", format!("http://{address}"))
            .env("SNAKE_B", &first.address)
            .env("SNAKE_C", &second.address),
    );

    for _ in 0..PATIENCE.as_millis() / 50 {
        if get(&address, "/health").starts_with("HTTP/1.1 200") {
            return (caddy, address);
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("Caddy does not answer");
}

#[test]
fn new_rooms_are_shared_out_and_each_code_finds_its_process() {
    let servers =
        ["B", "C"].map(|letter| Server::start(&format!("--behind-proxy --letter {letter}")));
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (_caddy, address) = start_caddy(folders[0].path(), &servers[0], &servers[1]);

    let rooms = folders
        .each_ref()
        .map(|folder| start_two_bots(folder.path(), &address, 1));
    let mut letters = Vec::new();
    for (bots, code) in &rooms {
        letters.extend(code.chars().next());
        assert_eq!(states_of_round(&bots[1]).last().unwrap()["winner"], 1);
    }
    letters.sort();
    assert_eq!(letters, ['B', 'C']);

    // Caddy passes on who really asked, and not what they claim.
    let guess = |number| RawClient::enter(&address, "BZZZZZ", Some(&format!("192.0.2.{number}"))).1;
    assert!((0..40).any(|number| guess(number)["refused"] == "too_many_guesses"));
}
