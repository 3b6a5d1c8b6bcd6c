//! Awards, and the looks that they unlock.

use crate::{
    client::{
        achievements::{ACHIEVEMENTS, Look},
        settings::Settings,
        tests::harness::*,
        theme::{Skin, Theme},
    },
    level::custom::Custom,
};

/// The names of the awards that the last game earned.
fn new_awards(player: &Player) -> Vec<&'static str> {
    player
        .last_run()
        .unlocked
        .iter()
        .map(|award| award.name)
        .collect()
}

/// A walled board that is just large enough for filling it to earn an award.
fn small_board() -> Custom {
    Custom {
        width: 6,
        height: 5,
        ..default()
    }
}

#[test]
fn a_locked_look_can_be_tried_on_but_not_worn() {
    let mut player = Player::at_welcome();
    player
        .click("Awards")
        .choose("Peckish")
        .assert_shows("0 / 10");

    player.press(Escape).wait(40);
    assert_eq!(player.world().resource::<Theme>().skin, None);
}

#[test]
fn the_awards_page_shows_how_far_the_player_has_got() {
    let mut player = Player::at_welcome();
    player
        .play_out(arcade(), 3)
        .press(Escape)
        .click("Awards")
        .assert_shows("6 / 10");
}

#[test]
fn a_look_is_unlocked_once_worn_from_the_result_and_kept() {
    let mut player = Player::at_welcome();
    player
        .play_out(arcade(), 7)
        .click("Unlocked: Coral")
        .assert_shows("In use");
    assert!(player.celebration_sounds().contains(&"Unlock".to_owned()));
    player
        .play_out(arcade(), 8)
        .assert_does_not_show("Unlocked");

    let mut again = player.relaunch();
    again.clear_scores();
    assert!(again.records().tables.is_empty());
    assert!(Look::Skin("coral").is_unlocked(again.records()));
    assert_eq!(again.world().resource::<Theme>().skin, Skin::named("coral"));
}

#[test]
fn every_reward_has_to_be_earned_and_changes_the_look() {
    let plain = Settings {
        theme: Some("blocks".into()),
        ..default()
    };
    let mut seen = vec![Settings::default().theme()];
    for achievement in &ACHIEVEMENTS {
        assert!(!achievement.is_earned(&default()), "{}", achievement.name);

        let theme = achievement.reward.put_on(&plain).theme();
        assert!(!seen.contains(&theme), "{}", achievement.name);
        seen.push(theme);
    }
}

#[test]
fn a_new_player_is_offered_only_the_themes_that_are_no_reward() {
    let mut player = Player::at_welcome();
    player.click("Settings").focus_on("Theme");
    for theme in ["meadow", "contrast", "blocks", "console", "hanzi"] {
        assert_eq!(player.press(RIGHT).settings().theme, Some(theme.into()));
    }
    assert_eq!(player.press(RIGHT).settings().theme, None);
}

#[test]
fn top_speed_and_beating_a_ghost_earn_awards() {
    let mut player = Player::at_welcome();
    player.start_solo(arcade()).keys(&[FASTER; 3]).eat(17);
    assert_eq!(new_awards(&player), ["peckish", "flat-out"]);

    player.click("More").click("Race").eat(18);
    assert_eq!(new_awards(&player), ["exorcist"]);
}

#[test]
fn filling_a_board_earns_an_award_unless_it_is_tiny() {
    let mut player = Player::at_welcome();
    player.play_to_the_end(level("", "##### #o>.# #####"));
    assert!(new_awards(&player).is_empty());

    player.play_to_the_end(small_board().level());
    assert_eq!(new_awards(&player), ["full-house"]);
}

#[test]
fn beating_a_hard_rival_earns_an_award_only_with_the_match() {
    let trap_for_rival = level("", "######## #>.....# ######## #>###### ########");
    let mut player = Player::at_welcome();
    player.start_match(trap_for_rival, 1).wait_for_result();
    for _ in 0..2 {
        assert!(new_awards(&player).is_empty());
        player.choose("Next round").wait_for_result();
    }
    assert_eq!(new_awards(&player), ["apex"]);
}

#[test]
fn a_length_or_a_full_board_with_twists_earns_no_award() {
    let mut player = Player::at_welcome();
    let dark_board = Custom {
        twists: twists("dark"),
        ..small_board()
    };
    player.play_to_the_end(dark_board.level());
    assert!(player.last_run().is_victory);
    assert!(new_awards(&player).is_empty());

    player.play_out(twisted(arcade(), "trail"), 2);
    assert!(player.last_run().replay.result.length >= 10);
    assert!(new_awards(&player).is_empty());
}
