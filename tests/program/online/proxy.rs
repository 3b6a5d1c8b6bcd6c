//! Two servers behind Caddy, with the Caddyfile that is shipped.

use std::{net::TcpListener, process::Command, time::Duration};

use super::*;

/// Starts Caddy in front of two servers, and returns it with its address.
fn start_caddy(folder: &Path, scheme: &str, first: &Server, second: &Server) -> (Process, String) {
    let free_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
    let address = free_port.unwrap().to_string();

    // It is to listen on this machine only, to open no other port, and to leave the system alone.
    let options =
        "admin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nskip_install_trust";
    let shipped = include_str!("../../../packaging/Caddyfile");
    let file = shipped.replacen("servers {", &format!("{options}\nservers {{"), 1);
    fs::write(folder.join("Caddyfile"), file).unwrap();
    let caddy = Process::start(
        Command::new("caddy")
            .arg("run")
            .current_dir(folder)
            .env("XDG_CONFIG_HOME", folder)
            .env("XDG_DATA_HOME", folder)
            .env("SNAKE_HOST", format!("{scheme}://{address}"))
            .env("SNAKE_B", &first.address)
            .env("SNAKE_C", &second.address),
    );

    for _ in 0..PATIENCE.as_millis() / 50 {
        let is_up = match scheme {
            "http" => get(&address, "/health").starts_with("HTTP/1.1 200"),
            _ => folder
                .join("caddy/certificates/local/127.0.0.1/127.0.0.1.crt")
                .exists(),
        };
        if is_up {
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
    let (_caddy, address) = start_caddy(folders[0].path(), "http", &servers[0], &servers[1]);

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

#[test]
fn over_https_a_client_trusts_the_systems_authorities_and_no_others() {
    let servers = ["B", "C"].map(|letter| Server::start(&format!("--letter {letter}")));
    let folder = tempfile::tempdir().unwrap();
    let (_caddy, address) = start_caddy(folder.path(), "https", &servers[0], &servers[1]);
    let address = format!("https://{address}");
    assert!(refusal_from(&address).contains("does not trust the server’s certificate"));

    let authority = folder.path().join("caddy/pki/authorities/local/root.crt");
    let mut command = snake();
    command.args(["bot", "--server", &address, "--players", "2"]);
    let bot = Process::start(command.env("SSL_CERT_FILE", authority));
    let link = next_json(&bot)["link"].to_string();
    assert!(link.contains(&address), "{link}");
}

#[test]
fn a_failed_connection_is_explained() {
    let server = Server::start("");
    let address = &server.address;
    assert!(refusal_from(&format!("https://{address}")).contains("does not accept HTTPS"));
    assert!(refusal_from(&format!("{address}/elsewhere")).contains("404 Not Found"));

    let address = address.clone();
    drop(server);
    assert!(refusal_from(&address).contains("No server is running"));
}

/// What a bot says when it cannot make a room at an address.
fn refusal_from(address: &str) -> String {
    let mut command = snake();
    command.args(["bot", "--server", address, "--players", "2"]);
    String::from_utf8(command.output().unwrap().stderr).unwrap()
}
