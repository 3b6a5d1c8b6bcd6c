//! Kills, failing disks and files that were edited by hand.

use crate::client::tests::harness::*;

#[test]
fn a_kill_between_the_score_and_the_slot_leaves_one_row() {
    let mut player = Player::paused_with_points();
    let slots = ["runs", "replays"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(player.path(folder)).into_iter().flatten());
    let slots: Vec<_> = slots
        .map(|entry| entry.unwrap().path())
        .map(|path| (fs::read(&path).unwrap(), path))
        .collect();
    player.keys(&[Space]).wait(2400);
    slots
        .iter()
        .for_each(|(bytes, path)| fs::write(path, bytes).unwrap());
    let mut again = player.relaunch();
    assert!(!again.shows("Continue"));
    assert_eq!(again.click("Play").keys(&[DOWN]).close().rows(), [20]);
}

#[test]
fn a_score_that_could_not_be_written_is_written_once_it_can_be() {
    // The lock stops every write; the scores file stops only its own.
    for (obstacle, is_mended_in_time) in [
        ("lock", true),
        ("scores.json", true),
        ("scores.json", false),
    ] {
        let mut player = Player::on(corridor());
        fs::remove_file(player.path("lock")).unwrap();
        fs::create_dir(player.path(obstacle)).unwrap();
        assert!(player.keys(&[RIGHT]).wait(1200).shows("Cannot save"));
        if !is_mended_in_time {
            player.close();
        }
        fs::remove_dir(player.path(obstacle)).unwrap();
        if is_mended_in_time {
            player.close();
        }
        assert_eq!(player.relaunch().rows(), [20], "{obstacle}");
    }
}

#[test]
fn a_bad_setting_falls_back_alone_and_unknown_fields_stay() {
    let settings = json!({
        "format": 1, "language": "fr", "volume": "5", "mode": "zen", "later": [1],
        "custom": { "width": 9, "food": -1, "later": true },
    });
    let mut player = with_files(&[
        ("settings.json", &settings.to_string()),
        ("scores.json", r#"{"format":1,"later":2}"#),
    ]);
    assert!(player.shows("Zen") && player.shows("volume"));
    assert_eq!(
        player
            .click("Custom")
            .keys(&[DOWN])
            .keys(&[RIGHT])
            .view()
            .board()
            .width,
        12
    );
    let mut expected = settings;
    expected["custom"]["width"] = 10.into();
    assert_eq!(player.stored("settings.json"), expected);
    player
        .drop_file("test.toml", &corridor().to_toml(), false)
        .keys(&[RIGHT])
        .wait(1200);
    assert_eq!(
        (player.rows(), player.stored("scores.json")["later"].clone()),
        (vec![20], json!(2))
    );
}

#[test]
fn drafts_left_by_a_kill_are_removed_and_nothing_else() {
    let files = [".tmpAb12Cd", "replays/.tmp000000", ".tmp-notes", "mine.tmp"];
    let player = with_files(&files.map(|name| (name, "")));
    assert_eq!(
        files.map(|name| player.path(name).exists()),
        [false, false, true, true]
    );
}
