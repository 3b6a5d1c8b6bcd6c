//! Two servers behind Caddy, with the Caddyfile that is shipped.

use std::{net::TcpListener, process::Command, time::Duration};

use super::*;

struct Caddy {
    _process: Process,
    address: String,
    /// What stands in for port 80.
    plain_port: u16,
}

/// Starts Caddy in front of two servers.
fn start_caddy(folder: &Path, scheme: &str, first: &Server, second: &Server) -> Caddy {
    let [port, plain_port] = [(); 2]
        .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
        .map(|listener| listener.local_addr().unwrap().port());
    let address = format!("127.0.0.1:{port}");

    // It is to listen on this machine only, to open no other port, and to leave the system alone.
    let options =
        format!("admin off\ndefault_bind 127.0.0.1\nhttp_port {plain_port}\nskip_install_trust");
    let shipped =
        include_str!("../../../packaging/Caddyfile").replace("read_header 10s", "read_header 2s");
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
            return Caddy {
                _process: caddy,
                address,
                plain_port,
            };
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
    let caddy = start_caddy(folders[0].path(), "http", &servers[0], &servers[1]);
    let address = &caddy.address;

    let rooms = folders
        .each_ref()
        .map(|folder| start_two_bots(folder.path(), address, 1));
    let mut letters = Vec::new();
    for (bots, code) in &rooms {
        letters.extend(code.chars().next());
        assert_eq!(states_of_round(&bots[1]).last().unwrap()["winner"], 1);
    }
    letters.sort();
    assert_eq!(letters, ['B', 'C']);

    // Caddy passes on who really asked, and not what they claim.
    let guess = |number| RawClient::enter(address, "BZZZZZ", Some(&format!("192.0.2.{number}"))).1;
    assert!((0..40).any(|number| guess(number)["refused"] == "too_many_guesses"));
}

#[test]
fn over_https_a_client_trusts_the_systems_authorities_and_no_others() {
    let servers = ["B", "C"].map(|letter| Server::start(&format!("--letter {letter}")));
    let folder = tempfile::tempdir().unwrap();
    let caddy = start_caddy(folder.path(), "https", &servers[0], &servers[1]);
    let address = format!("https://{}", caddy.address);
    assert!(refusal_from(&address).contains("doesn’t trust the server’s certificate"));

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
    assert!(refusal_from(&format!("https://{address}")).contains("doesn’t support HTTPS"));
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

#[test]
fn a_request_that_never_ends_is_cut_off_on_the_port_that_only_redirects() {
    let server = Server::start("--behind-proxy");
    let folder = tempfile::tempdir().unwrap();
    let caddy = start_caddy(folder.path(), "https", &server, &server);

    let mut stream = TcpStream::connect(("127.0.0.1", caddy.plain_port)).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(b"GET / HT").unwrap();
    let closing = stream.read_to_end(&mut Vec::new());
    assert!(closing.is_ok(), "the connection stayed open");
}
