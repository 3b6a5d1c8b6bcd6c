//! The editor's Rules page loses nothing that was drawn or set.

use super::*;
use crate::game::{Pace, Speed};

impl Player {
    /// With a wall drawn near the right edge.
    fn at_rules() -> Self {
        let mut player = Self::in_editor();
        player.draw(&[(12, 2), (13, 4)]).click("Rules").wait(400);
        player
    }

    fn pace_after_switching(&mut self) -> Pace {
        self.click("Fixed speed").draft().rules.pace
    }
}

#[test]
fn a_cut_map_comes_back_by_the_undo_button() {
    let mut player = Player::at_rules();
    let whole = player.draft().clone();
    let cut = player.fill_in("Width", "8").draft().clone();
    assert_eq!(*player.click("Undo").draft(), whole);
    assert_eq!(*player.click("Redo").draft(), cut);
}

#[test]
fn a_map_that_shrinks_and_grows_again_is_whole() {
    let mut player = Player::at_rules();
    let whole = player.draft().clone();
    player
        .fill_in("Height", "4")
        .fill_in("Width", "4")
        .keys(&[RIGHT; 11])
        .wait(400)
        .fill_in("Height", "15");
    assert_eq!(*player.draft(), whole);
}

#[test]
fn fixed_speed_keeps_the_speed_both_ways() {
    let mut player = Player::at_rules();
    // Tall enough for the page not to scroll.
    player.resize(900, 890, 1.0);
    player.fill_in("Speed", "3");
    assert_eq!(player.pace_after_switching().step_ms(), 260);
    assert_eq!(player.pace_after_switching(), Pace::Adjustable(Speed(3)));

    player
        .click("Fixed speed")
        .fill_in("Step in ms", "105")
        .fill_in("Per food", "7");
    assert_eq!(player.pace_after_switching(), Pace::Adjustable(Speed(8)));
    assert_eq!(
        player.pace_after_switching(),
        Pace::Fixed {
            step_ms: 105,
            points: 7
        }
    );
}
