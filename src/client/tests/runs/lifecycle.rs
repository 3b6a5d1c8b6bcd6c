//! A run's entity, and what comes and goes with it.

use crate::client::{
    run::{Playback, Run},
    tests::harness::*,
    ui::Page,
};

#[test]
fn a_new_run_takes_the_place_of_the_last_and_keeps_none_of_its_state() {
    let mut player = Player::at_welcome();
    player.start_autopilot(built_in::named("classic"));
    player.keys(&[KeyCode::ArrowUp, KeyCode::ArrowUp]);
    assert_eq!(player.run_component::<Playback>().speed, 4.0);
    let autopilots_run = player.entities_with::<Run>();

    player.start_solo(built_in::named("classic"));
    let runs = player.entities_with::<Run>();
    assert_eq!(runs.len(), 1);
    assert_ne!(runs, autopilots_run);
    assert_eq!(player.run_component::<Playback>().speed, 1.0);
}

#[test]
fn the_details_come_and_go_without_disturbing_the_pause_card() {
    let mut player = Player::paused_in_corridor();
    let card = player.entities_with::<Page>();
    assert_eq!(card.len(), 1);

    assert!(player.keys(&[KeyCode::F1]).shows("FPS"));
    assert!(!player.keys(&[KeyCode::F1]).shows("FPS"));
    assert_eq!(player.entities_with::<Page>(), card);
}

#[test]
fn a_phases_hint_or_card_comes_back_after_a_change_of_layout() {
    let mut player = Player::on_classic();
    player.resize(400, 700).assert_shows("to start");

    let mut player = Player::paused_in_corridor();
    player.resize(400, 700).assert_page("Paused");
}
