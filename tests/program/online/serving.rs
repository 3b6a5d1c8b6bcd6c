//! The server's site, its health and its end.

use std::{
    process::Command,
    time::{Duration, SystemTime},
};

use super::*;

#[test]
fn the_site_is_served_with_brotli_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "the page").unwrap();
    fs::write(site.join("snake.wasm"), "plain").unwrap();
    fs::write(site.join("snake.wasm.br"), "packed").unwrap();
    fs::write(folder.path().join("beside.txt"), "private").unwrap();
    let server = Server::start(&format!("--site {}", site.display()));

    assert!(get(&server.address, "/").ends_with("the page"));
    let program = get(&server.address, "/snake.wasm");
    assert!(program.contains("content-encoding: br") && program.ends_with("packed"));
    assert!(get(&server.address, "/../beside.txt").starts_with("HTTP/1.1 404"));
}

#[test]
fn a_browser_is_told_to_ask_again_and_gets_an_older_file_that_has_been_put_back() {
    let site = tempfile::tempdir().unwrap();
    let page = site.path().join("index.html");
    fs::write(&page, "new").unwrap();
    let server = Server::start(&format!("--site {}", site.path().display()));

    let response = get(&server.address, "/");
    let header = |name| {
        response
            .lines()
            .find_map(|line| line.strip_prefix(name))
            .unwrap()
    };
    assert_eq!(header("cache-control: "), "no-cache");
    let by_tag = format!("If-None-Match: {}", header("etag: "));
    let by_date = format!("If-Modified-Since: {}", header("last-modified: "));
    assert!(get_with(&server.address, "/", &by_tag).starts_with("HTTP/1.1 304"));

    fs::write(&page, "old").unwrap();
    let file = fs::File::options().write(true).open(&page).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(3600))
        .unwrap();
    for condition in [by_tag, by_date] {
        assert!(get_with(&server.address, "/", &condition).ends_with("old"));
    }
}

#[test]
fn a_server_says_who_can_reach_it_and_what_it_lacks() {
    let server = Server::start("");
    assert!(server.process.next_line().starts_with("Only this computer"));
    assert!(get(&server.address, "/").contains("doesn’t have the browser version"));

    let server = Server::start("--public-url snake.example.org");
    assert_eq!(
        server.process.next_line(),
        "Others can use https://snake.example.org/"
    );
    let folder = tempfile::tempdir().unwrap();
    let room = next_json(&start_bot(folder.path(), &server.address, "--players 2"));
    let code = room["room"].as_str().unwrap();
    assert_eq!(
        room["link"],
        format!("https://snake.example.org/#room={code}")
    );
}

#[test]
fn a_proxy_that_the_server_was_not_told_of_gets_one_warning() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut command = snake();
    command.args(["serve", "--listen", "127.0.0.1:0"]);
    let server = Process::start_with_errors(&mut command, log.reopen().unwrap().into());
    let address = server.next_line().replace("Listening on http://", "");

    for _ in 0..3 {
        RawClient::enter(&address, "new", Some("192.0.2.1"));
    }
    let log = fs::read_to_string(log.path()).unwrap();
    assert_eq!(log.matches("--behind-proxy").count(), 1, "{log}");
}

#[test]
fn on_sigterm_the_round_ends_first_and_no_new_room_opens() {
    let mut server = Server::start("");
    let folder = tempfile::tempdir().unwrap();
    let (mut idle_host, _) = RawClient::make_room(&server.address);
    let ([mut maker, _joiner], _) = start_two_bots(folder.path(), &server.address, 5);
    assert_eq!(next_json(&maker)["tick"], 0);
    assert!(get(&server.address, "/health").contains(r#""rooms":2"#));

    let id = server.process.child.id().to_string();
    let kill = Command::new("sh").args(["-c", "kill $0", &id]).status();
    assert!(kill.unwrap().success());
    assert_eq!(idle_host.refusal(), "closing");
    assert!(get(&server.address, "/health").starts_with("HTTP/1.1 503"));
    assert_eq!(
        RawClient::enter(&server.address, "new", None).1["refused"],
        "closing"
    );

    assert_eq!(states_of_round(&maker).last().unwrap()["winner"], 1);
    assert_eq!(maker.child.wait().unwrap().code(), Some(1));
    assert!(server.process.child.wait().unwrap().success());
}

#[test]
fn a_token_gives_the_seat_back_and_a_wrong_one_only_a_new_place() {
    let server = Server::start("");
    let (mut first, answer) = RawClient::enter(&server.address, "new", None);
    let welcome = &answer["welcome"];
    let come_back = |token: &Value| {
        let path = path_of(&server.address, welcome["code"].as_str().unwrap());
        let mut client = RawClient::connect(&server.address, &path, None);
        client.say(&json!({"name": "", "is_bot": false, "players_wanted": 0, "token": token}));
        client.hear().unwrap()["welcome"]["you"].clone()
    };

    assert_ne!(come_back(&json!("a guess")), welcome["you"]);
    assert_eq!(come_back(&welcome["token"]), welcome["you"]);
    assert_eq!(first.refusal(), "superseded");
}
