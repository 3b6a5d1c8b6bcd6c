//! A run's entity, and what comes and goes with it.

use crate::client::{
    run::{Playback, Run},
    tests::harness::*,
    ui::Page,
};

/// The entities that have a component.
fn entities_with<C: Component>(player: &mut Player) -> Vec<Entity> {
    let world = player.world();
    let mut query = world.query_filtered::<Entity, With<C>>();
    query.iter(world).collect()
}

#[test]
fn a_new_run_takes_the_place_of_the_last_and_keeps_none_of_its_state() {
    let mut player = Player::at_welcome();
    player.start_autopilot(built_in::named("classic"));
    player.keys(&[UP, UP]);
    assert_eq!(player.run_component::<Playback>().speed, 4.0);
    let autopilots_run = entities_with::<Run>(&mut player);

    player.start_solo(built_in::named("classic"));
    let runs = entities_with::<Run>(&mut player);
    assert_eq!(runs.len(), 1);
    assert_ne!(runs, autopilots_run);
    assert_eq!(player.run_component::<Playback>().speed, 1.0);
}

#[test]
fn the_details_come_and_go_without_disturbing_the_pause_card() {
    let mut player = Player::paused_with_points();
    let card = entities_with::<Page>(&mut player);
    assert_eq!(card.len(), 1);

    assert!(player.keys(&[KeyCode::F1]).shows("Frames/s"));
    assert!(!player.keys(&[KeyCode::F1]).shows("Frames/s"));
    assert_eq!(entities_with::<Page>(&mut player), card);
}
