//! A match as a fight: knockouts, the last moment, the podium, and how it all looks.

use crate::{
    client::{art::SpriteName, tests::harness::*},
    game::{Snapshot, Twist},
    pilot::{Pilots, Skill},
};

/// A player on the countdown of a duel that the first snake wins in its sixth tick.
fn before_a_knockout() -> Player {
    let rows = "................... .ooo>...........<o. ...................";
    let arena = level("twists = ['duel', 'feast']", rows);
    let mut player = Player::with_settings(json!({"lineup": ["wasd", "arrows"], "names": ["Ana"]}));
    player.put_in_library("duel.toml", &arena.to_toml());
    player.click("Versus").focus_on("Arena").press(LEFT);
    player.choose("Play");
    player
}

fn checksum(player: &mut Player) -> u64 {
    Snapshot::take(player.world()).checksum()
}

#[test]
fn the_longer_snake_wears_a_crown_and_the_panel_says_what_decides() {
    let mut player = before_a_knockout();
    player.assert_shows("The longer snake wins a head-on");

    let crowns = player.places_of_sprite(SpriteName::Crown);
    assert_eq!(crowns.len(), 1);
    assert_eq!(crowns[0].translation.x, 4.5);
}

#[test]
fn a_knockout_is_told_and_heard_and_shown_again_slowly_before_the_result() {
    let mut player = before_a_knockout();
    player.wait_for_page("Last moment");
    player.assert_shows("Ana knocked out Player 2");
    assert_eq!(player.count_named("Knockout sound"), 1);
    assert_eq!(player.summaries().len(), 1);
    let ending = checksum(&mut player);

    // A step takes 200 ms in the game itself.
    player
        .run_frames_until(20, |player| player.ticks() == 3)
        .wait(400);
    assert_eq!(player.ticks(), 3);

    player.wait_for_result().assert_shows("Ana wins the round");
    assert_eq!(checksum(&mut player), ending);
    assert_eq!(player.summaries().len(), 1);
    player.assert_does_not_show("Save file");
}

#[test]
fn the_last_moment_can_be_skipped_or_left_and_the_round_still_counts_once() {
    let mut player = before_a_knockout();
    player.wait_for_page("Last moment");
    let ending = checksum(&mut player);
    player.run_frames_until(20, |player| player.ticks() == 3);

    let mut after_a_kill = player.relaunch();
    after_a_kill
        .continue_game()
        .assert_shows("Ana wins the round");

    player
        .resize(400, 800)
        .wait_out_input_delay()
        .assert_page("Last moment");
    player.press(Enter).settle().assert_page("Result");
    assert_eq!(checksum(&mut player), ending);
    assert_eq!(player.last_run().standings.as_ref().unwrap().wins, [1, 0]);
}

#[test]
fn a_dead_snake_is_drawn_with_no_piece_of_a_living_one() {
    let mut player = Player::at_welcome();
    let rows = "#############  #.oooooooo>.#  #...........#  #>..........#  #>..........#";
    player.start_match(level("", rows), 2).wait_for_tick(1);
    assert!(!player.places_of_sprite(SpriteName::Straight).is_empty());

    player.wait_for_tick(2).settle();
    assert!(player.snake().crash().is_some());
    assert!(player.places_of_sprite(SpriteName::Straight).is_empty());
    assert!(player.places_of_sprite(SpriteName::MarkArrow).is_empty());
}

#[test]
fn a_ring_is_marked_on_the_board_before_it_falls() {
    let peaceful = level(
        "peaceful = true\nstep_ms = 20",
        &(">......".to_owned() + &" .......".repeat(6)),
    );
    let mut player = Player::on(peaceful.with_fitting_twists(Twist::Squeeze.into()));
    player.press(RIGHT).wait_for_tick(120);
    assert!(player.places_of_sprite(SpriteName::Warning).is_empty());

    player.wait_for_tick(130);
    assert_eq!(player.places_of_sprite(SpriteName::Warning).len(), 24);
    assert_eq!(player.count_named("Warning sound"), 1);
}

/// Plays a round with the arrow keys, which are pressed as a hard rival would steer.
fn fight_a_round(player: &mut Player) {
    let seats = [(Seat::FIRST, Skill::Hard)].into_iter();
    let mut adviser = Pilots::rivals(player.view(), seats, 1);
    player.wait_for_tick(1);

    while player.view().is_playing() {
        let tick = player.ticks();
        for (_, heading) in adviser.choose_turns(player.view()).unwrap() {
            player.send(key_press(arrow_key(heading)));
        }
        player.run_frames_until(100, |player| player.ticks() > tick);
    }
    player.wait_for_result();
}

#[test]
fn a_whole_battle_by_keys_ends_on_a_podium_and_can_be_played_again() {
    let options = json!({"way": "battle", "rounds": 2});
    let lineup = json!(["arrows", {"rival": "easy"}]);
    let settings =
        json!({"versus": options, "lineup": lineup, "names": ["Ana"], "arena": "arena-pit"});
    let mut player = Player::with_settings(settings);
    player.choose("Versus").choose("Play");

    fight_a_round(&mut player);
    while player.last_run().has_next_round {
        player.choose("Next round");
        fight_a_round(&mut player);
    }
    player
        .assert_shows("Ana wins the match!")
        .assert_shows("Most apples")
        .assert_does_not_show("Save file");
    let (name, _) = player.choose("More").choose("Save file").saved_file();
    assert!(name.ends_with(".replay"), "{name}");

    // Its replay knows the names too.
    player.choose("Watch").assert_shows("Ana").press(Escape);
    player.wait_for_result().choose("Rematch");
    player.assert_shows("Round 1").assert_shows("Ana");
    assert_eq!(player.run().level.rules.goal, None);
}

#[test]
fn a_trap_is_credited_in_the_news_and_on_the_podium_and_the_body_stays_in_view() {
    let rows = "
        ##############
        #ooooo>.######
        #######.######
        #..oooooooo>.#
        #............#
        #............#
        ##############";
    let arena = level("", rows);
    let mut player = Player::with_settings(json!({
        "lineup": ["wasd", "arrows"], "names": ["Ana", "Bo"], "versus": {"way": "race", "rounds": 1},
    }));
    player.put_in_library("trap.toml", &arena.to_toml());
    player.click("Versus").focus_on("Arena").press(LEFT);
    player.choose("Play").press(DOWN);

    player
        .wait_for_page("Last moment")
        .assert_shows("Bo trapped Ana");
    player.wait_for_result().assert_shows("Most snakes trapped");
    assert!(!player.places_of_sprite(SpriteName::MarkArrow).is_empty());
}
