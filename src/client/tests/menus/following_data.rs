//! A screen follows its data, and is not spawned again to do so.

use bevy::{ui::Checked, ui_widgets::SliderValue};

use crate::client::{
    library::Library,
    tests::harness::*,
    ui::{Control, Page},
};

/// Returns the card's entity, which would be a new one if the screen were entered again.
fn card(player: &mut Player) -> Entity {
    player.settle().entities_with::<Page>()[0]
}

/// Returns the control whose label, as a screen reader gets it, is `label`.
fn control<'a>(player: &'a mut Player, label: &str) -> EntityRef<'a> {
    let controls = player.settle().entities_with::<Control>();
    let found = controls
        .into_iter()
        .find(|&control| player.label_of(control) == label);
    player.world().entity(found.expect(label))
}

/// Returns a player in a library that has a level of each of these names.
fn in_library_of(names: &[&str]) -> Player {
    let mut player = Player::at_welcome();
    for (number, name) in names.iter().enumerate() {
        player.put_in_library(&format!("{number}.toml"), &corridor_named(name).to_toml());
    }
    player.choose("My levels");
    player
}

#[test]
fn changing_one_row_of_the_library_reads_no_other_file() {
    let mut player = in_library_of(&["Alpha", "Beta"]);
    let before = card(&mut player);
    player.put_in_library("1.toml", &corridor_named("Edited").to_toml());

    player
        .choose("Duplicate · Alpha")
        .assert_has_text("Alpha 2");
    player.choose("Delete · Alpha 2").choose("Undo");
    player.assert_has_text("Alpha 2").assert_has_text("Beta");

    player.set_window_focused(true).assert_has_text("Edited");
    assert_eq!(card(&mut player), before);
}

#[test]
fn the_library_stays_in_the_order_in_which_it_would_be_read() {
    let mut player = in_library_of(&["beta", "Alpha", "Gamma", "Alpha"]);
    player.put_in_library("broken.toml", "sped = 1");
    player.set_window_focused(true);

    player.choose("Duplicate · Gamma");
    player.choose("Delete · Alpha").choose("Undo");
    player.choose("Delete · beta").choose("Undo");

    let stored = player.on_disk().levels();
    assert_eq!(stored.len(), 6);
    assert_eq!(player.world().resource::<Library>().levels, stored);
}

#[test]
fn a_later_key_in_the_same_frame_acts_on_the_row_that_has_moved_up() {
    let mut player = in_library_of(&["Alpha", "Beta", "Gamma"]);
    player
        .focus_on("Delete · Alpha")
        .keys(&[Enter, LEFT, RIGHT, Enter]);
    assert_eq!(player.library(), [corridor_named("Gamma")]);
}

#[test]
fn a_score_from_another_window_appears_on_the_open_screen() {
    let mut watcher = Player::at_welcome();
    watcher.choose("Scores").choose("Choose a level");
    let before = card(&mut watcher);
    let focused = watcher.focused().to_owned();

    let mut other = watcher.relaunch_on(corridor_named("Elsewhere"));
    other.press(RIGHT).wait_for_result();
    watcher.assert_does_not_show("Elsewhere");

    watcher.set_window_focused(true).assert_shows("Elsewhere");
    assert_eq!(watcher.focused(), focused);
    assert_eq!(card(&mut watcher), before);
}

#[test]
fn the_settings_and_the_custom_game_show_what_was_imported() {
    let mut exporter = Player::at_welcome();
    let mut settings = exporter.settings_mut();
    settings.muted = true;
    settings.volume = 3;
    settings.custom.width = 17;
    settings.custom.peaceful = true;
    let export = exporter.export();

    for (screen, slider, value, switch) in [
        ("Settings", "Volume", 3.0, "Sound"),
        ("Custom", "Width", 17.0, "Peaceful"),
    ] {
        let mut player = Player::at_welcome();
        let before = card(player.choose(screen));
        let was_on = control(&mut player, switch).contains::<Checked>();

        player.import(&export);
        assert_ne!(control(&mut player, switch).contains::<Checked>(), was_on);
        let shown = control(&mut player, slider).get::<SliderValue>().copied();
        assert_eq!(shown, Some(SliderValue(value)));
        assert_eq!(card(&mut player), before);
    }
}
