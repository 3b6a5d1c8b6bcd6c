//! Bots in rooms.

use super::*;

#[test]
fn two_bots_play_their_rounds_in_real_time_and_record_the_same_replay() {
    let server = Server::start("");
    let folder = tempfile::tempdir().unwrap();
    let (mut bots, _) = start_two_bots(folder.path(), &server.address, 2);

    for (seat, bot) in bots.iter_mut().enumerate() {
        for _ in 0..2 {
            let states = states_of_round(bot);
            assert_eq!(states[0]["width"], 12);
            assert!(states.iter().all(|state| state["you"] == seat));

            let last = states.last().unwrap();
            assert_eq!((&last["tick"], &last["winner"]), (&json!(9), &json!(1)));
            assert_eq!(last["snakes"][0]["death"], "wall");
        }
        assert!(bot.child.wait().unwrap().success());
    }

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("a.replay"), read("b.replay"));
    let verified = snake()
        .arg("verify")
        .arg(folder.path().join("a.replay"))
        .output();
    assert!(verified.unwrap().status.success());
}

#[test]
fn the_first_line_has_the_code_and_the_link() {
    let server = Server::start("--letter k");
    let folder = tempfile::tempdir().unwrap();
    let line = start_bot(folder.path(), &server.address, "--players 2").next_line();

    let code = &line[9..15];
    assert!(code.starts_with('K'));
    let link = format!("http://{}/#room={code}", server.address);
    assert_eq!(line, format!(r#"{{"room":"{code}","link":"{link}"}}"#));
}

#[test]
fn a_bot_that_cannot_play_says_why() {
    let server = Server::start("");
    for (arguments, status, cause) in [
        ("--room BCDFGH", 1, "Room not found"),
        ("--room BADGER", 2, "six letters"),
        ("--players 1", 2, "needs two snakes"),
        ("--players 2 --level classic", 2, "has room for 1"),
        ("", 2, "--players"),
    ] {
        let mut command = snake();
        command.args(["bot", "--server", &server.address]);
        let output = command.args(arguments.split_whitespace()).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert!(message.contains(cause), "{message}");
    }
}

/// Sends a signal to a process.
fn signal(process: &Process, name: &str) {
    let command = format!("kill -{name} {}", process.child.id());
    let status = std::process::Command::new("sh")
        .args(["-c", &command])
        .status();
    assert!(status.unwrap().success());
}

#[test]
fn a_bot_that_stalls_over_the_end_of_a_round_tells_it_once_and_plays_on() {
    let server = Server::start("");
    let folder = tempfile::tempdir().unwrap();
    let ([maker, mut joiner], _) = start_two_bots(folder.path(), &server.address, 2);
    while next_json(&joiner)["tick"].as_u64() < Some(2) {}
    signal(&joiner, "STOP");
    states_of_round(&maker);
    signal(&joiner, "CONT");

    assert_eq!(states_of_round(&joiner).last().unwrap()["outcome"], "over");
    let next_round = states_of_round(&joiner);
    assert_eq!(next_round[0]["tick"], 0);
    assert!(next_round.len() > 2);
    assert!(joiner.child.wait().unwrap().success());
}
