//! The result, and the reasons to return: records, splits, medals, achievements and looks.

use super::{features::corridor, *};
use crate::{
    client::{
        achievements::{ACHIEVEMENTS, Look},
        run::{LastRun, Splits},
        settings::Settings,
        theme::Theme,
    },
    game::{self, tests::level},
    level::daily,
    pilot::Pilots,
};

impl Player {
    /// The autopilot's presses, as the player's own, up to a number of foods. Then the game is left.
    pub(super) fn play_out(&mut self, level: Level, foods: u32) -> &mut Self {
        self.start(level, RunKind::Solo).eat(foods)
    }

    pub(super) fn play_todays_challenge(&mut self, foods: u32) -> &mut Self {
        let today = **self.world().resource::<Today>();
        self.play_out(daily::level(today), foods)
    }

    pub(super) fn eat(&mut self, foods: u32) -> &mut Self {
        self.eat_and_pause(foods)
            .world()
            .insert_resource(NextState::Pending(Phase::Ended));
        self.wait(600)
    }

    pub(super) fn eat_and_pause(&mut self, foods: u32) -> &mut Self {
        let pilots = Pilots::autopilot(self.view());
        self.world().insert_resource(pilots);
        self.world()
            .insert_resource(NextState::Pending(Phase::Paused));
        self.frame(0).until(|player| {
            let next = player.ticks() + 1;
            player.snake().score().eaten >= foods || !player.seek(next).view().is_playing()
        })
    }

    fn last(&self) -> &LastRun {
        self.app.world().resource()
    }

    fn sounds_soon(&mut self) -> Vec<String> {
        let world = self.wait(2000).world();
        let mut sounds = world.query_filtered::<&Name, With<PlaybackSettings>>();
        let names = sounds
            .iter(world)
            .filter_map(|name| name.strip_suffix(" sound").map(String::from));
        let mut names: Vec<_> = names
            .filter(|name| !["Eat", "Turn", "Crash"].contains(&&**name))
            .collect();
        names.sort();
        names
    }
}

fn arcade() -> Level {
    built_in::named("arcade")
}

#[test]
fn the_result_gives_the_place_length_time_and_distance_from_the_best() {
    let mut player = Player::at_welcome();
    player
        .play_out(arcade(), 4)
        .start(arcade(), RunKind::Solo)
        .keys(&[RIGHT])
        .wait(2400);
    assert_eq!(
        ["14", "#2", "4", "0:01", "−42"].map(|text| player.has_text(text)),
        [true; 5]
    );
}

#[test]
fn only_a_real_record_is_celebrated() {
    let mut player = Player::at_welcome();
    let cheers = [1, 2, 6, 6, 5].map(|foods| player.play_out(arcade(), foods).shows("New record!"));
    assert_eq!(cheers, [false, false, true, false, false]);
    assert_eq!(player.sounds_soon(), ["Record"]);

    let mut player = Player::at_welcome();
    assert!(
        !player
            .play_out(built_in::named("pocket"), 6)
            .last()
            .is_record,
        "a first score"
    );
    assert!(
        !player
            .play_out(Campaign::Mazes.maze(12).level(), 5)
            .play_out(Campaign::Mazes.maze(12).level(), 8)
            .last()
            .is_record,
        "a lost maze"
    );
    assert_eq!(player.sounds_soon(), [""; 0]);
}

#[test]
fn splits_are_set_against_the_best_and_show_live_only_if_asked() {
    let mut player = Player::at_welcome();
    let slow = player
        .play_out(arcade(), 25)
        .world()
        .resource::<Splits>()
        .to_vec();
    assert!(slow.len() == 2 && player.shows("25 foods") && !player.shows("50 foods"));

    let mut again = player.relaunch();
    assert!(!again.keys(&[Enter]).shows("10 foods"));
    again
        .keys(&[Escape])
        .click("Settings")
        .click("Live split times")
        .keys(&[Escape])
        .click("Play");
    // The same moves, at 110 ms a step in place of 140.
    game::press(again.world(), Seat::FIRST, game::GamePress::Faster);
    let fast = slow[0] / 140 * 110;
    let gap = format!("−{:.1}", (slow[0] - fast) as f32 / 1000.0);
    assert!(
        again.shows("100 foods") && again.eat(10).has_text(&gap) && again.shows(&format!(" {gap}"))
    );
    assert_eq!(again.records().best_splits(&arcade().id()), [fast, slow[1]]);
    again.resize(320, 320, 1.0);
    assert!(
        again.has_text("Split") && again.shows(&format!(" {gap}")),
        "on a panel of one line"
    );
}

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
            .last()
            .unlocked
            .iter()
            .map(|award| award.name)
            .collect::<Vec<_>>()
    };
    let mut player = Player::at_welcome();
    player
        .start(arcade(), RunKind::Solo)
        .keys(&[KeyCode::F3; 3]);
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

    let seats = vec![
        crate::versus::Player::Arrows,
        crate::versus::Player::Rival(crate::pilot::Skill::Hard),
    ];
    let trap = level("", "######## #>.....# ######## #>###### ########");
    player.start(trap, RunKind::Versus(crate::versus::Match::new(seats)));
    let rounds = [0; 3].map(|_| {
        let news = unlocked(player.wait(3000));
        player.keys(&[Enter]);
        news
    });
    assert_eq!(rounds, [vec![], vec![], vec!["apex"]]);
}

#[test]
fn the_daily_result_has_a_medal_the_streak_and_a_line_to_share() {
    let mut player = Player::at_welcome();
    for (day, foods) in [(1, 1), (2, 10)] {
        player.world().insert_resource(Today(
            chrono::NaiveDate::from_ymd_opt(2030, 1, day).unwrap(),
        ));
        player.play_todays_challenge(foods);
    }
    assert!(player.shows("2-day streak") && player.shows("Silver at 250"));
    assert_eq!(player.sounds_soon(), ["Medal", "Unlock"]);
    let line = format!(
        "Snake daily 2030-01-02: {} points \u{1f949}, 2-day streak",
        player.last().replay.result.score
    );
    assert!(
        player
            .click("Share")
            .requests
            .iter()
            .any(|request| matches!(request, Request::CopyText(text) if *text == line))
    );
    assert_eq!(player.play_todays_challenge(11).last().new_medal, None);
    assert!(
        player.play_todays_challenge(1).shows("Silver at 250") && player.has_text("250"),
        "the day's best counts"
    );
}

#[test]
fn the_last_maze_ends_the_campaign() {
    let mut player = Player::at_welcome();
    let stars: serde_json::Map<_, _> = (1..=28)
        .map(|number| (Campaign::Mazes.maze(number).name(), 1.into()))
        .collect();
    std::fs::write(
        player.path("scores.json"),
        serde_json::json!({ "format": 1, "stars": stars }).to_string(),
    )
    .unwrap();
    assert!(
        !player
            .play_out(Campaign::Mazes.maze(29).level(), 99)
            .shows("Campaign complete")
    );
    assert!(
        player.keys(&[Enter]).eat(99).shows("Campaign complete")
            && player.shows("The last maze is won!")
    );
    assert_eq!(player.sounds_soon(), ["Star", "Unlock"]);
    assert!(
        player
            .relaunch()
            .click("Campaign")
            .shows("Campaign complete")
    );
}

#[test]
fn scores_open_on_the_level_last_played_and_list_the_others() {
    let mut player = Player::at_welcome();
    assert!(!player.click("Scores").shows("Watch the latest game"));
    player
        .play_out(built_in::named("pocket"), 2)
        .play_out(corridor(), 2);
    let mut again = player.relaunch();
    assert!(again.click("Scores").has_text("test") && again.has_text("1") && again.has_text("20"));
    assert!(
        again.keys(&[Enter]).click("Pocket").has_text("Pocket")
            && again.page() == "Scores"
            && again.has_text("2")
    );
}
