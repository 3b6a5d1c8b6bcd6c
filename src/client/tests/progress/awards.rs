//! Awards, and the looks that they unlock.

use crate::client::tests::harness::*;

#[test]
fn a_look_is_unlocked_once_worn_from_the_result_and_kept() {
    let mut player = Player::at_welcome();
    assert!(player.click("Awards").keys(&[Enter]).shows("0 / 10"));
    assert_eq!(
        player
            .keys(&[Escape])
            .wait(40)
            .world()
            .resource::<Theme>()
            .skin,
        None,
        "trying on is not wearing"
    );

    assert!(
        player
            .play_out(arcade(), 3)
            .keys(&[Escape])
            .click("Awards")
            .shows("6 / 10")
    );
    assert!(
        player
            .play_out(arcade(), 7)
            .click("Unlocked: Coral")
            .shows("In use")
    );
    assert!(player.sounds_soon().contains(&"Unlock".to_owned()));
    assert!(!player.play_out(arcade(), 8).shows("Unlocked"));

    let mut again = player.relaunch();
    again
        .click("Settings")
        .click("Your data")
        .click("Clear scores…")
        .click("Clear them");
    assert_eq!(
        again.world().resource::<Theme>().skin,
        crate::client::theme::Skin::named("coral")
    );
    assert!(again.records().tables.is_empty() && Look::Skin("coral").is_unlocked(again.records()));
}

#[test]
fn every_reward_changes_the_look_and_only_the_new_themes_are_locked() {
    let mut seen = vec![Settings::default().theme()];
    for achievement in &ACHIEVEMENTS {
        let theme = achievement
            .reward
            .put_on(&Settings {
                theme: "blocks".into(),
                ..default()
            })
            .theme();
        assert!(
            !seen.contains(&theme) && !achievement.is_earned(&default()),
            "{}",
            achievement.name
        );
        seen.push(theme);
    }
    let mut player = Player::at_welcome();
    player.click("Settings").keys(&[DOWN]);
    let offered = [0; 5].map(|_| {
        player
            .keys(&[RIGHT])
            .world()
            .resource::<Settings>()
            .theme
            .clone()
    });
    assert_eq!(
        offered,
        ["contrast", "blocks", "console", "hanzi", "meadow"]
    );
}

#[test]
fn feats_are_counted_from_real_games() {
    let unlocked = |player: &mut Player| {
        player
            .last_run()
            .unlocked
            .iter()
            .map(|award| award.name)
            .collect::<Vec<_>>()
    };
    let mut player = Player::at_welcome();
    player.start_solo(arcade()).keys(&[KeyCode::F3; 3]);
    assert_eq!(unlocked(player.eat(17)), ["peckish", "flat-out"]);
    assert_eq!(unlocked(player.click("Race").eat(18)), ["exorcist"]);
    let square = |side: usize| {
        crate::level::custom::Custom {
            width: side as u32,
            height: 5,
            ..default()
        }
        .level()
    };
    assert_eq!(
        unlocked(player.play_out(level("", "##### #o>.# #####"), 1)),
        [""; 0]
    );
    assert_eq!(unlocked(player.play_out(square(6), 99)), ["full-house"]);

    let trap = level("", "######## #>.....# ######## #>###### ########");
    player.start_match(trap, 1);
    let rounds = [0; 3].map(|_| {
        let news = unlocked(player.wait(3000));
        player.keys(&[Enter]);
        news
    });
    assert_eq!(rounds, [vec![], vec![], vec!["apex"]]);
}

#[test]
fn a_length_or_a_full_board_with_twists_earns_no_award() {
    let mut player = Player::at_welcome();
    let dark = crate::level::custom::Custom {
        width: 6,
        height: 5,
        twists: twists("dark"),
        ..default()
    };
    let last = player.play_out(dark.level(), 99).last_run();
    assert_eq!((last.is_victory, last.unlocked.len()), (true, 0));
    let last = player.play_out(twisted_arcade("trail"), 2).last_run();
    assert_eq!(
        (last.replay.result.length >= 10, last.unlocked.len()),
        (true, 0)
    );
}
