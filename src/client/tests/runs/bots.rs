//! Programs in the window's seats. Each bot is a short shell script.

use std::{fs, process::Command, thread, time::Duration};

use crate::{
    client::{run::bots::Bot, storage::Records, tests::harness::*},
    pilot::Skill,
    versus,
};

/// Launches the app with a bot in one of the seats. `$NOTES` is a file that it can write to.
fn with_bot(level_name: &str, seats: &[versus::Player], script: &str) -> Player {
    let folder = new_folder();
    let notes = folder.path().join("notes");
    let launch = Launch {
        opening: Opening::Seated {
            level: built_in::named(level_name),
            players: seats.to_vec(),
        },
        bots: vec![format!("NOTES='{}'; {script}", notes.display())],
        ..default()
    };
    Player::launch(launch, folder)
}

fn with_lone_bot(script: &str) -> Player {
    with_bot("classic", &[versus::Player::Bot(0)], script)
}

impl Player {
    /// Gives the bots real time until `is_done`, while the game's clock stands still.
    #[track_caller]
    fn patiently_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        self.until(|player| {
            thread::sleep(Duration::from_millis(2));
            is_done(player)
        })
    }

    /// Waits until every bot has answered.
    #[track_caller]
    fn hear_bots(&mut self) -> &mut Self {
        self.patiently_until(|player| {
            let world = player.world();
            !world.query::<&Bot>().iter(world).any(Bot::is_thinking)
        })
    }

    /// Plays this many ticks, or up to the game's end, with every answer in time.
    fn play_with_bots(&mut self, ticks: u64) -> &mut Self {
        let end = self.ticks() + ticks;
        while self.ticks() < end && self.view().is_playing() {
            self.hear_bots().frame(100);
        }
        self
    }

    /// What the bot has written to `$NOTES`.
    fn notes(&self) -> String {
        fs::read_to_string(self.path("notes")).unwrap_or_default()
    }
}

#[test]
fn a_lone_bot_steers_and_hears_every_state_up_to_the_end() {
    let mut player = with_lone_bot(
        r#"
        while read -r state; do
            echo "$state" >>"$NOTES"
            echo U
        done
        echo end >>"$NOTES"
        "#,
    );
    player.play_with_bots(100).wait_for_result();
    player.patiently_until(|player| player.notes().ends_with("end\n"));
    assert_eq!(player.snake().heading(), Heading::Up);
    player.assert_shows("The bot’s snake crashed");

    let notes = player.notes();
    let states: Vec<Value> = notes
        .lines()
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect();
    assert_eq!(states.len() as u64, player.ticks() + 1);
    assert!(states[0]["walls"].is_array());
    assert!(states.iter().all(|state| state["you"] == 0));
    assert_eq!(states.last().unwrap()["outcome"], "over");
}

#[test]
fn a_bots_game_is_printed_but_neither_scored_nor_saved() {
    let mut player = with_lone_bot("while read -r _; do echo U; done");
    player.play_with_bots(100).wait_for_result();
    assert_eq!(player.summaries().len(), 1);

    let again = player.relaunch();
    assert!(*again.records() == Records::default());
    assert!(again.saved_runs().is_empty());
}

#[test]
fn a_late_answer_is_no_press_and_the_game_does_not_wait() {
    // Its second answer, Up, comes only once the test has made the file.
    let mut player = with_lone_bot(
        r#"
        read -r _; echo .
        read -r _; until [ -e "$NOTES" ]; do sleep 0.01; done; echo U
        read -r _; echo D
        cat >/dev/null
        "#,
    );
    player
        .patiently_until(|player| player.ticks() == 1)
        .wait(500);
    assert_eq!(player.ticks(), 3);
    assert_eq!(player.snake().heading(), Heading::Right);

    fs::write(player.path("notes"), "").unwrap();
    player.play_with_bots(1);
    assert_eq!(player.snake().heading(), Heading::Down);
}

#[test]
fn a_bot_that_exits_or_babbles_is_reported_and_its_snake_goes_on() {
    for (script, report) in [
        ("exit 3", "Bot 1 has exited"),
        ("yes '<b>hello'", "Bot 1 answered “<b>hello”"),
    ] {
        let mut player = with_lone_bot(script);
        player.hear_bots().assert_shows(report);
        assert_eq!(player.wait(500).ticks(), 3);
    }
}

#[test]
fn a_silent_bot_is_reported_after_five_seconds_and_its_snake_goes_on() {
    let mut player = with_lone_bot("cat >/dev/null");
    assert_eq!(player.wait(4900).ticks(), 0);

    player.wait(400).assert_shows("Bot 1 hasn’t answered");
    assert!(player.ticks() > 0);
}

#[test]
fn a_bot_in_a_match_knows_its_seat_and_steers_only_its_own_snake() {
    let script = r#"
        read -r state; echo "$state" >"$NOTES"
        while echo L; do read -r _ || exit; done
    "#;
    let seats = [
        versus::Player::Arrows,
        versus::Player::Bot(0),
        versus::Player::Rival(Skill::Easy),
    ];
    let mut player = with_bot("arena-open", &seats, script);
    let own_heading = player.snake().heading();

    // The countdown takes 2.1 seconds.
    player
        .wait(2200)
        .patiently_until(|player| player.ticks() > 0);
    assert!(player.notes().contains(r#""you":1"#));
    assert_eq!(player.view().snake(Seat(1)).heading(), Heading::Left);
    assert_eq!(player.snake().heading(), own_heading);
}

#[test]
fn a_watched_bot_plays_on_when_the_window_loses_the_focus() {
    let mut player = with_lone_bot("while read -r _; do echo .; done");
    player.set_window_focused(true).play_with_bots(1);
    player.set_window_focused(false).assert_page("Running");
}

/// Starts a bot that starts another program. The thread ends once both have gone.
fn with_bot_that_has_a_child() -> (Player, thread::JoinHandle<()>) {
    // Reading a named pipe ends when the last process that holds it open has gone.
    let folder = new_folder();
    let pipe = folder.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let script = format!(
        "exec 3>'{}'; sleep 120 & while read -r _; do echo .; done; wait",
        pipe.display()
    );
    let watcher = thread::spawn(move || {
        fs::read(pipe).unwrap();
        drop(folder);
    });

    let mut player = with_lone_bot(&script);
    player.play_with_bots(2);
    assert!(!watcher.is_finished());
    (player, watcher)
}

#[test]
fn all_that_a_bot_started_is_stopped_with_the_next_game() {
    let (mut player, watcher) = with_bot_that_has_a_child();
    player.start_solo(built_in::named("classic"));
    player.patiently_until(|_| watcher.is_finished());
}

#[test]
fn all_that_a_bot_started_is_stopped_with_the_app() {
    let (player, watcher) = with_bot_that_has_a_child();
    drop(player);
    // Another player does the waiting.
    Player::at_welcome().patiently_until(|_| watcher.is_finished());
}
