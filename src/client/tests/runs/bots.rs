//! Programs in the window's seats. Each bot is a line of shell.

use std::{fs, process::Command, thread};

use bevy::window::WindowFocused;

use crate::client::tests::harness::*;
use crate::{
    client::{
        run::bots::Bot,
        storage::{Records, SavedRuns},
    },
    pilot::Skill,
    versus::Player as Seated,
};

/// `$NOTES` is a file for the bots to write to.
fn seat(level: &str, players: &[Seated], bots: &[&str]) -> Player {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let bots = bots
        .iter()
        .map(|bot| format!("NOTES='{}'; {bot}", folder.path().join("notes").display()))
        .collect();
    let opening = Opening::Seated {
        level: built_in::named(level),
        players: players.to_vec(),
    };
    Player::launch_with(
        Launch {
            opening,
            bots,
            ..default()
        },
        folder,
    )
}

fn alone(bot: &str) -> Player {
    seat("classic", &[Seated::Bot(0)], &[bot])
}

impl Player {
    /// Gives the bots real time, while the game's clock stands still.
    #[track_caller]
    fn patiently_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        self.until(|player| {
            thread::sleep(Duration::from_millis(2));
            is_done(player)
        })
    }

    fn hear_bots(&mut self) -> &mut Self {
        self.patiently_until(|player| {
            let world = player.world();
            !world.query::<&Bot>().iter(world).any(Bot::is_thinking)
        })
    }

    fn play_with_bots(&mut self, ticks: u64) -> &mut Self {
        let end = self.ticks() + ticks;
        while self.ticks() < end && self.view().is_playing() {
            self.hear_bots().frame(100);
        }
        self
    }

    fn notes(&self) -> String {
        fs::read_to_string(self.folder.path().join("notes")).unwrap_or_default()
    }
}

#[test]
fn a_lone_bot_steers_hears_the_end_and_enters_no_table() {
    let mut player = alone(
        r#"while read -r state; do echo "$state" >>"$NOTES"; echo U; done; echo end >>"$NOTES""#,
    );
    player
        .play_with_bots(100)
        .wait(2000)
        .patiently_until(|player| player.notes().ends_with("end\n"));
    assert_eq!(player.snake().heading(), Heading::Up);
    assert!(player.shows("The bot’s snake crashed"));

    let notes = player.notes();
    let states: Vec<serde_json::Value> = notes
        .lines()
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect();
    assert_eq!(states.len() as u64, player.ticks() + 1);
    assert!(states[0]["walls"].is_array() && states.iter().all(|state| state["you"] == 0));
    assert_eq!(states.last().unwrap()["outcome"], "over");

    assert_eq!(player.summaries().len(), 1);
    let later = player.relaunch();
    assert!(*later.app.world().resource::<Records>() == Records::default());
    assert!(later.app.world().resource::<SavedRuns>().is_empty());
}

#[test]
fn a_late_answer_is_no_press_and_the_game_does_not_wait() {
    let mut player = alone(
        r#"read -r _; echo .; read -r _; until [ -e "$NOTES" ]; do sleep 0.01; done; echo U; read -r _; echo D; cat >/dev/null"#,
    );
    player
        .patiently_until(|player| player.ticks() == 1)
        .wait(500);
    assert_eq!(
        (player.ticks(), player.snake().heading()),
        (3, Heading::Right)
    );
    fs::write(player.folder.path().join("notes"), "").unwrap();
    player.play_with_bots(1);
    assert_eq!(player.snake().heading(), Heading::Down);
}

#[test]
fn a_bot_that_exits_babbles_or_keeps_silent_is_reported_and_its_snake_goes_on() {
    for (bot, report) in [
        ("exit 3", "Bot 1 has exited"),
        ("yes '<b>hello'", "Bot 1 answered “<b>hello”"),
    ] {
        let mut player = alone(bot);
        assert!(player.hear_bots().shows(report), "{bot}");
        assert_eq!(player.wait(500).ticks(), 3);
    }
    let mut player = alone("cat >/dev/null");
    assert_eq!(player.wait(4900).ticks(), 0);
    assert!(player.wait(400).shows("Bot 1 has not answered") && player.ticks() > 0);
}

#[test]
fn a_bot_in_a_match_knows_its_seat_and_steers_only_its_own_snake() {
    let bot = r#"read -r state; echo "$state" >"$NOTES"; while echo L; do read -r _ || exit; done"#;
    let mut player = seat(
        "arena-open",
        &[Seated::Arrows, Seated::Bot(0), Seated::Rival(Skill::Easy)],
        &[bot],
    );
    let before = player.snake().heading();
    player
        .wait(2200)
        .patiently_until(|player| player.ticks() > 0);
    assert!(player.notes().contains(r#""you":1"#));
    assert_eq!(
        (
            player.snake().heading(),
            player.view().snake(Seat(1)).heading()
        ),
        (before, Heading::Left)
    );
}

#[test]
fn a_watched_bot_plays_on_when_the_window_loses_the_focus() {
    let mut player = alone("while read -r _; do echo .; done");
    let window = player.play_with_bots(1).window();
    player
        .send(WindowFocused {
            window,
            focused: false,
        })
        .frame(0)
        .frame(0);
    assert_eq!(player.page(), "Running");
}

#[test]
fn all_that_a_bot_started_is_stopped_with_the_next_game_or_the_app() {
    for closes_the_app in [false, true] {
        // Reading a named pipe ends when the last process that holds it open has gone.
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let bot = format!(
            "exec 3>'{}'; sleep 120 & while read -r _; do echo .; done; wait",
            pipe.display()
        );
        let reader = thread::spawn(|| fs::read(pipe));

        let mut player = alone(&bot);
        player.play_with_bots(2);
        assert!(!reader.is_finished());
        if closes_the_app {
            player = Player::at_welcome();
        } else {
            player.start_solo(built_in::named("classic"));
        }
        player.patiently_until(|_| reader.is_finished());
    }
}
