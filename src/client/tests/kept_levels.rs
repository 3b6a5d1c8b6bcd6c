//! What a player draws, wins and names stays theirs.

use bevy::window::WindowFocused;

use super::{features::corridor, *};
use crate::{
    game::{Cell, Game, tests::level},
    level::{WALL, custom::Custom},
    replay::Replay,
};

/// Has just won a trial of a new level, for 24 points.
fn after_won_trial() -> Player {
    let mut player = Player::in_editor();
    player
        .click("Food")
        .draw(&[(6, 7), (7, 7)])
        .click("Rules")
        .fill_in("Goal", "2");
    assert!(
        player
            .keys(&[Escape, KeyCode::KeyR])
            .keys(&[RIGHT])
            .wait(1200)
            .shows("Goal reached!")
    );
    player
}

/// For each stored draft, which of these cells are walls.
fn walls_of_drafts(player: &Player, cells: [(u16, u16); 3]) -> Vec<[bool; 3]> {
    let drafts = player.on_disk().drafts();
    drafts
        .iter()
        .map(|draft| cells.map(|(x, y)| draft.sketch.at(Cell::new(x, y)) == WALL))
        .collect()
}

#[test]
fn a_won_trial_outlives_back_and_a_restart() {
    let mut player = after_won_trial();
    let mut again = player.keys(&[Escape]).click("Back").relaunch();
    again.click("Own levels").click("Continue").click("Save");
    assert!(again.shows("Best 24") && again.click("Share").shows("Copy with my winning run"));
}

#[test]
fn a_trial_cannot_be_raced_into_a_table() {
    let mut player = after_won_trial();
    assert!(!player.has_text("Race"));
    assert!(
        player.click("Watch").wait(1200).shows("End of the replay") && !player.has_text("Race")
    );
    assert_eq!(player.keys(&[KeyCode::KeyR]).page(), "End of replay");
    assert_eq!(
        player.keys(&[Escape]).wait(600).keys(&[Escape]).page(),
        "Editor"
    );
}

#[test]
fn a_renamed_level_keeps_its_best_its_winning_run_and_its_saved_run() {
    let mut player = after_won_trial();
    player
        .keys(&[Escape])
        .click("Save")
        .click("Play")
        .keys(&[RIGHT])
        .keys(&[Escape])
        .keys(&[Escape]);
    player.click("Edit").fill_in("Name", "Pond").click("Save");
    assert!(player.has_text("Pond") && player.shows("Best 24"));
    assert_eq!(player.saved_runs(), [("Pond".to_owned(), 0)]);

    let (records, _) = player.on_disk().load_progress();
    let pond = player.library().remove(0);
    assert_eq!(records.tables.keys().collect::<Vec<_>>(), [&pond.id()]);
    let replay = player
        .on_disk()
        .replay_of(&records.table(&pond.id())[0])
        .unwrap();
    assert_eq!((replay.level, replay.result.level.as_str()), (pond, "Pond"));
}

#[test]
fn ten_better_losses_do_not_push_the_win_out() {
    // Slowly, three foods win 6 points. At top speed, two foods and a wall lose with 40.
    let fork = level(
        "goal = 3\nspeed = 1",
        "####### #o>**## ####*## ####.## #######",
    );
    for is_from_earlier_release in [false, true] {
        let mut player = Player::on(fork.clone());
        player.keys(&[RIGHT]).until_tick(2).keys(&[DOWN]).wait(2000);
        assert!(player.shows("Goal reached!"));
        if is_from_earlier_release {
            player.edit_json("scores.json", |scores| {
                drop(scores.as_object_mut().unwrap().remove("wins"))
            });
        }
        for _ in 0..10 {
            player
                .keys(&[Enter])
                .keys(&[KeyCode::F3; 9])
                .keys(&[RIGHT])
                .wait(1000);
        }
        assert_eq!(player.scores_on(&fork), [40; 10]);
        assert!(
            player
                .relaunch()
                .click("Own levels")
                .click("Share")
                .shows("Copy with my winning run")
        );
    }
}

#[test]
fn two_windows_on_one_draft_each_keep_their_version() {
    let marks = [(2, 2), (4, 2), (6, 2)];
    let mut first = Player::in_editor();
    first.draw(&[marks[0]]).close();
    let mut second = first.relaunch();
    second
        .click("Own levels")
        .click("Continue")
        .wait(400)
        .draw(&[marks[1]])
        .close();
    assert!(
        first
            .draw(&[marks[2]])
            .close()
            .shows("Both versions are kept")
    );
    assert_eq!(
        walls_of_drafts(&first, marks),
        [[true, false, true], [true, true, false]]
    );

    // From here on each has a draft of its own.
    second.draw(&[(8, 2)]).close();
    first.draw(&[(10, 2)]).click("Save");
    assert_eq!(walls_of_drafts(&first, marks), [[true, true, false]]);
}

#[test]
fn saving_a_draft_leaves_what_another_window_drew_on_it() {
    let marks = [(2, 2), (4, 2), (6, 2)];
    let mut first = Player::in_editor();
    first.draw(&[marks[0]]).close();
    first
        .relaunch()
        .click("Own levels")
        .click("Continue")
        .wait(400)
        .draw(&[marks[1]])
        .close();
    first.world().write_message(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: true,
    });
    assert_eq!(first.click("Save").library().len(), 1);
    assert_eq!(walls_of_drafts(&first, marks), [[true, true, false]]);
}

#[test]
fn every_save_that_fails_says_so() {
    let mut player = Player::in_editor();
    player.set_disk_broken(true).draw(&[(2, 2)]);
    assert!(player.click("Save").shows("is not saved"));
    for _ in 0..70 {
        player.frame(200);
    }
    assert!(!player.shows("is not saved"));
    assert!(
        player
            .click("Make a level")
            .click("Save")
            .shows("is not saved")
    );
    assert_eq!(
        player
            .set_disk_broken(false)
            .close()
            .relaunch()
            .library()
            .len(),
        2
    );
}

#[test]
fn a_shared_run_keeps_its_level_even_if_that_began_as_a_custom_game() {
    let custom = Level {
        author: Some("Mei".into()),
        ..Custom::default().level()
    };
    let link = Replay::record(&Game::new(&custom.setup(1, 1)).world, &custom, 1)
        .encode()
        .unwrap();
    assert_eq!(
        Player::at_welcome()
            .drop_file("link.replay", &link, true)
            .library(),
        [custom]
    );
}

#[test]
fn a_name_that_windows_reserves_gets_another_file() {
    let con = Level {
        name: "Con".into(),
        ..corridor()
    };
    let player = Player::on(con.clone());
    assert!(player.path("levels/_Con.toml").exists());
    assert_eq!(player.library(), [con]);
}
