//! Racing the ghost of an earlier run.

use crate::client::{run::Ghost, tests::harness::*};

fn length_of_ghost(player: &Player) -> usize {
    let ghost = player.run_component::<Ghost>();
    ghost.game.view().snake(Seat::FIRST).length()
}

#[test]
fn the_ghost_runs_beside_the_player_and_touches_nothing() {
    let mut player = Player::after_corridor();
    player
        .click("More")
        .click("Race")
        .keys(&[DOWN, RIGHT])
        .wait(200);

    // The ghost has eaten two foods, and the player still has all three.
    player.assert_shows("Leads by 20");
    assert_eq!(length_of_ghost(&player), 4);
    assert_eq!(player.view().foods().len(), 3);
    assert_eq!(player.head(), [3, 2]);
}

#[test]
fn a_race_is_continued_with_its_ghost_and_says_who_won() {
    let mut player = Player::after_corridor();
    player
        .click("More")
        .click("Race")
        .press(DOWN)
        .press(PAUSE)
        .close();

    let mut again = player.relaunch();
    again.continue_game().assert_shows("Leads by 10");
    again
        .click("End game")
        .assert_shows("The ghost won by 20")
        .assert_shows("Leads by 20");
}
