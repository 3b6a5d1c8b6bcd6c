//! Twists in the window: choosing them, meeting them, and keeping what was played with them.

use super::*;
use crate::{
    client::{art::Art, run::LastRun, settings::Settings, theme::THEMES},
    game::{Game, Thing, tests::level, twists::Twists},
    level::daily::Challenge,
};

fn twists(names: &str) -> Twists {
    Twists::named(names.split_whitespace()).unwrap()
}

fn arcade(names: &str) -> Level {
    built_in::named("arcade").twisted(twists(names)).unwrap()
}

#[test]
fn the_chooser_previews_the_focused_twist_and_plays_the_chosen_ones() {
    let mut player = Player::at_welcome();
    player
        .click("Twists")
        .click("Stones")
        .keys(&[RIGHT])
        .wait(400);
    assert_eq!(
        (player.view().rules().twists, player.view().is_playing()),
        (twists("stones swap"), true)
    );
    let before = player.ticks();
    assert!(player.wait(400).ticks() > before);
    assert_eq!(
        player
            .keys(&[DOWN])
            .keys(&[Enter])
            .click("Play")
            .view()
            .rules()
            .twists,
        twists("stones drift")
    );
    assert_eq!(
        player
            .relaunch()
            .click("Twists")
            .click("Play")
            .view()
            .rules()
            .twists,
        twists("stones drift")
    );
    assert_eq!(
        player
            .relaunch()
            .click("Twists")
            .click("Back")
            .view()
            .rules()
            .twists,
        twists("")
    );
}

#[test]
fn a_twist_that_clashes_is_greyed_out_and_says_why() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .click("Twists")
            .click("Warp")
            .shows("Does not go with Warp.")
    );
    assert_eq!(
        player
            .click("Crates")
            .keys(&[Enter])
            .click("Play")
            .view()
            .rules()
            .twists,
        twists("warp")
    );
}

#[test]
fn a_surprise_is_always_a_new_set_that_can_be_played() {
    let (mut player, mut before) = (Player::at_welcome(), twists(""));
    player.click("Twists");
    for _ in 0..10 {
        let now = player
            .click("Surprise me")
            .world()
            .resource::<Settings>()
            .twists;
        assert!(
            now != std::mem::replace(&mut before, now)
                && now.clash().is_none()
                && now.names().count() >= 2
        );
    }
}

#[test]
fn the_custom_game_and_versus_have_twists_of_their_own() {
    let mut player = Player::at_welcome();
    player
        .click("Versus")
        .click("Twists")
        .click("Keys")
        .click("Back")
        .click("Back");
    player
        .click("Custom")
        .click("Twists")
        .click("Holes")
        .click("Back")
        .click("Play");
    assert_eq!(player.view().rules().twists, twists("holes"));
    assert_eq!(
        player
            .relaunch()
            .click("Versus")
            .click("Play")
            .view()
            .rules()
            .twists,
        twists("keys")
    );
}

#[test]
fn each_set_has_its_own_table_and_a_tile_shows_its_best() {
    let mut player = Player::at_welcome();
    player
        .play_out(arcade("keys"), 3)
        .play_out(arcade("keys stones"), 4);
    assert_eq!(
        ["", "keys", "stones keys"].map(|names| player.records().best(&arcade(names).id())),
        [0, 42, 56]
    );
    let mut again = player.relaunch();
    assert!(again.click("Twists").has_text("42"));
    assert!(
        again
            .click("Back")
            .click("Scores")
            .has_text("Arcade · Stones + Keys")
    );
}

#[test]
fn a_rule_is_told_until_the_player_has_set_off_with_it() {
    let (mut player, rule) = (Player::on(arcade("keys")), "Fetch the key");
    assert!(player.shows(rule) && player.start(arcade("keys"), RunKind::Solo).shows(rule));
    player.keys(&[UP]).wait(100);
    let mut again = player.relaunch();
    assert!(
        !again.start(arcade("keys dark"), RunKind::Solo).shows(rule)
            && again.shows("Your light fades")
    );
}

#[test]
fn the_result_names_what_killed() {
    let middle_row = level("twists = ['mirror']", "....... .o>.... .......");
    assert!(
        Player::on(middle_row)
            .keys(&[RIGHT])
            .wait(1200)
            .has_text("You hit your mirror image")
    );
}

#[test]
fn the_clock_holds_for_a_beat_after_a_swap() {
    let ticks = |keys: &str, wait: u64| {
        Player::on(level(keys, "........ ..o>*... ........"))
            .keys(&[RIGHT])
            .wait(wait)
            .ticks()
    };
    assert_eq!(
        [
            ticks("", 500),
            ticks("twists = ['swap']", 500),
            ticks("twists = ['swap']", 600)
        ],
        [3, 1, 2]
    );
}

#[test]
fn a_twisted_run_in_the_window_continues_and_replays_without_one() {
    for names in [
        "stones swap warp drift keys shields poison holes mirror dark",
        "crates keys poison stones",
        "trail warp",
    ] {
        let mut level = arcade(names);
        level.rules.food = 3;
        let mut player = Player::at_welcome();
        let replay = player
            .play_out(level, 6)
            .world()
            .resource::<LastRun>()
            .replay
            .clone();
        let mut game = Game::new(&replay.setup());
        while replay.advance(&mut game) {}
        assert_eq!(
            (replay.confirm(&game), game.view().foods()),
            (Ok(()), player.view().foods()),
            "{names}"
        );
    }
    let mut player = Player::on(arcade("keys drift"));
    let foods = player.keys(&[UP]).wait(500).keys(&[Space]).view().foods();
    assert_eq!(
        player.relaunch().keys(&[Enter]).wait(100).view().foods(),
        foods
    );
}

#[test]
fn every_kind_of_thing_has_a_sprite_of_its_own_in_every_theme() {
    for theme in THEMES {
        let (mut player, mut sprites) = (Player::at_welcome(), std::collections::BTreeMap::new());
        player.world().resource_mut::<Settings>().theme = theme.to_owned();
        for names in ["stones keys shields poison", "crates"] {
            let world = player.play_out(arcade(names), 2).world();
            sprites.extend(
                world
                    .query::<(&Thing, &Sprite)>()
                    .iter(world)
                    .map(|(thing, sprite)| (thing.0, sprite.image.id())),
            );
        }
        let art = player.world().resource::<Art>();
        let is_own = |(kind, image): (&&str, &AssetId<Image>)| {
            ["thing", "glyph"]
                .iter()
                .any(|style| art.sprite(&format!("{style}-{kind}")).id() == *image)
        };
        assert!(
            sprites.len() == 7 && sprites.iter().all(is_own),
            "{theme}: {sprites:?}"
        );
    }
}

#[test]
fn the_second_campaign_is_open_from_the_start_and_leads_on() {
    let mut player = Player::at_welcome();
    player.world().resource_mut::<Launch>().seed = None;
    player.click("Campaign").click("Twists").click("2");
    assert_eq!(player.page(), "Campaign");
    assert!(player.click("1").shows("Rockfall"));
    assert!(
        player
            .play_out(Campaign::Twists.maze(1).level(), 99)
            .wait(600)
            .click("Next maze")
            .shows("About Turn")
    );
    assert_eq!(
        Campaign::ALL.map(|campaign| player.records().campaign_stars(campaign)),
        [0, 3]
    );
}

#[test]
fn the_daily_mix_follows_midnight_and_leaves_the_streak_alone() {
    let mut player = Player::at_welcome();
    let today = **player.world().resource::<Today>();
    let tomorrow = today.succ_opt().unwrap();
    player
        .click("Daily")
        .click("Daily mix")
        .world()
        .insert_resource(Today(tomorrow));
    let run = player.frame(0).frame(0).world().resource::<Run>().clone();
    assert_eq!(
        (&run.level, run.seed),
        (
            &Challenge::Mix.level(tomorrow),
            crate::level::daily::seed(tomorrow)
        )
    );
    player.play_out(run.level.clone(), 1);
    assert!(player.records().daily.is_empty() && player.records().best(&run.level.id()) > 0);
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
    let last = player
        .play_out(dark.level(), 99)
        .world()
        .resource::<LastRun>();
    assert_eq!((last.is_victory, last.unlocked.len()), (true, 0));
    let last = player
        .play_out(arcade("trail"), 2)
        .world()
        .resource::<LastRun>();
    assert_eq!(
        (last.replay.result.length >= 10, last.unlocked.len()),
        (true, 0)
    );
}

#[test]
fn the_chooser_offers_the_mode_above_the_tiles() {
    let mut player = Player::at_welcome();
    assert!(player.click("Twists").place_of("Mode").y < player.place_of("Stones").y);
    assert!(
        player
            .click("Keys")
            .click("Mode")
            .click("Play")
            .shows("Fetch the key")
    );
    assert_eq!(
        player.world().resource::<Run>().level,
        built_in::named("classic").twisted(twists("keys")).unwrap()
    );
}
