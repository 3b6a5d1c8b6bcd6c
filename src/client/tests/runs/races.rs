//! Racing the ghost of an earlier run.

use crate::client::tests::harness::*;

#[test]
fn the_ghost_runs_beside_the_player_and_touches_nothing() {
    let mut player = Player::finish_corridor();
    assert!(
        player
            .click("Race")
            .keys(&[DOWN, RIGHT])
            .wait(200)
            .shows("20 ahead")
    );
    assert_eq!(
        player
            .run_component::<Ghost>()
            .game
            .view()
            .snake(Seat::FIRST)
            .length(),
        4
    );
    assert_eq!((player.view().foods().len(), player.head()), (3, [3, 2]));
}

#[test]
fn a_race_is_continued_with_its_ghost_and_says_who_won() {
    let mut player = Player::finish_corridor();
    player.click("Race").keys(&[DOWN]).keys(&[Space]).close();
    let mut again = player.relaunch();
    assert!(again.keys(&[Enter]).wait(100).shows("10 ahead"));
    assert!(again.click("End game").shows("The ghost won by 20") && again.shows("20 ahead"));
}
