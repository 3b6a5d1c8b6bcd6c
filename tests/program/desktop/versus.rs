//! A match in a real window.

use std::{fs, thread};

use serde_json::Value;

use super::{
    waiting::{FLOOR_GREEN, Rgb, wait_until},
    x11::Desktop,
};

/// The colour of the stars and of the podium's trophy.
const TROPHY_GOLD: Rgb = [255, 190, 26];

#[test]
fn a_whole_battle_against_a_rival_is_played_with_real_keys() {
    let desktop = Desktop::new();
    let settings = r#"{"format": 1, "versus": {"rounds": 2}}"#;
    fs::write(desktop.path("settings.json"), settings).unwrap();
    let game = desktop.start_game("--rival hard --seed 1");
    desktop.wait_for_pixels(FLOOR_GREEN, 50_001..);

    let two_rounds = thread::spawn(move || {
        for _ in 0..2 {
            let summary: Value = serde_json::from_str(&game.next_line()).unwrap();
            assert_eq!(summary["death"], "wall");
        }
        game
    });
    // Left steers into the wall, and Y goes on from whatever card is showing.
    while !two_rounds.is_finished() {
        desktop.press("--delay 100 Left y");
    }
    let _game = two_rounds.join().unwrap();

    wait_until("the match to end", || desktop.file_in("runs").is_none());
    desktop.wait_for_pixels(TROPHY_GOLD, 600..);
    let replay = desktop.file_in("replays").unwrap();
    assert!(replay.contains("squeeze"), "{replay}");
}
