//! What a client may not do, and that the others play on when one does.

use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

use super::*;

/// Guesses wrongly until that is refused, with a header made for each try. Returns how often.
fn guess_until_locked_out(server: &Server, header: impl Fn(usize) -> String) -> usize {
    for tries in 0..40 {
        let (_, answer) = RawClient::enter(&server.address, "ZZZZZZ", Some(&header(tries)));
        if answer["refused"] == "too_many_guesses" {
            return tries;
        }
        assert_eq!(answer["refused"], "no_such_room");
    }
    panic!("guessing is not limited");
}

#[test]
fn guessing_locks_an_address_out_even_of_a_real_room_whatever_it_claims_to_be() {
    let server = Server::start("--letter B");
    let (_host, code) = RawClient::make_room(&server.address);
    assert!(guess_until_locked_out(&server, |tries| format!("192.0.2.{tries}")) >= 10);
    assert_eq!(
        RawClient::enter(&server.address, &code, None).1["refused"],
        "too_many_guesses"
    );
}

#[test]
fn behind_a_proxy_only_the_address_that_the_proxy_added_is_locked_out() {
    let server = Server::start("--letter B --behind-proxy");
    let (_host, code) = RawClient::make_room(&server.address);
    guess_until_locked_out(&server, |tries| format!("192.0.2.{tries}, 198.51.100.1"));

    let (_, answer) = RawClient::enter(&server.address, &code, Some("198.51.100.2"));
    assert_eq!(answer["welcome"]["code"], code);
}

#[test]
fn another_version_is_told_so() {
    let server = Server::start("");
    let mut client = RawClient::connect(&server.address, "/rooms/new?0-0.0.1", None);
    assert_eq!(client.refusal(), "other_version");
}

#[test]
fn floods_and_nonsense_end_only_their_own_connection() {
    let server = Server::start("");
    let address = &server.address;
    let folder = tempfile::tempdir().unwrap();
    let ([maker, _joiner], _) = start_two_bots(folder.path(), address, 1);

    let (mut flooder, _) = RawClient::make_room(address);
    for _ in 0..400 {
        flooder.say(&json!({"pong": 0}));
    }
    assert_eq!(flooder.refusal(), "misbehaved");

    let (mut talker, _) = RawClient::make_room(address);
    talker.say(&json!("x".repeat(30_000)));
    assert_eq!(talker.refusal(), Value::Null);

    let mut runner = TestRunner::deterministic();
    let any_bytes = prop::collection::vec(any::<u8>(), 1..300);
    for _ in 0..30 {
        let bytes = any_bytes.new_tree(&mut runner).unwrap().current();
        // As a request, as a message, and in place of a frame.
        TcpStream::connect(address)
            .unwrap()
            .write_all(&bytes)
            .unwrap();
        let (mut client, _) = RawClient::make_room(address);
        _ = client
            .0
            .send(Message::text(String::from_utf8_lossy(&bytes).into_owned()));
        assert_eq!(client.refusal(), "misbehaved");
        let (mut client, _) = RawClient::make_room(address);
        client.0.get_mut().write_all(&bytes).unwrap();
    }

    assert_eq!(states_of_round(&maker).last().unwrap()["winner"], 1);
    assert!(get(address, "/health").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_lockout_does_not_keep_a_player_from_their_own_place() {
    let server = Server::start("--letter B");
    let (_, answer) = RawClient::enter(&server.address, "new", None);
    let welcome = &answer["welcome"];
    guess_until_locked_out(&server, |_| "192.0.2.1".to_owned());

    let path = path_of(&server.address, welcome["code"].as_str().unwrap());
    let mut client = RawClient::connect(&server.address, &path, None);
    client.say(&json!({"token": welcome["token"]}));
    assert_eq!(client.hear().unwrap()["welcome"]["you"], welcome["you"]);
}

#[test]
fn a_connection_is_closed_if_it_asks_for_nothing_or_for_nothing_more() {
    let server = Server::start("");
    let requests = [
        "",
        "GET /health HTTP/1.1\r\n",
        "GET /health HTTP/1.1\r\nHost: a\r\n\r\n",
    ];
    let streams = requests.map(|request| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
}
