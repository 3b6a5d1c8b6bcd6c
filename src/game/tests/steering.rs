//! Presses, and the queue of turns.

use super::*;

const FIELD: &str = "
    ......*
    .......
    .......
    .oo>...
    .......
    .......";

#[test]
fn two_turns_in_one_tick_happen_on_consecutive_ticks() {
    let game = played("", FIELD, "UL .");
    assert_eq!(body(&game), [[2, 2], [3, 2], [3, 3]]);
    assert_eq!(deaths(&game), [None]);
}

#[test]
fn at_most_three_turns_are_queued() {
    let game = played("", FIELD, "URURDLDLDL . . . .");
    assert_eq!(body(&game), [[4, 5], [4, 0], [4, 1]]);
}

#[test]
fn the_same_and_the_opposite_direction_are_ignored_at_any_length() {
    for row in ["....>...", "...o>...", "oooo>..."] {
        let game = played("", &format!("*....... {row} ........"), "L RRRL");
        assert_eq!(body(&game)[0], [6, 1], "{row}");
        assert_eq!(deaths(&game), [None], "{row}");
        assert!(game.world.resource::<PressLog>().is_empty());
    }
}

#[test]
fn asking_whether_a_snake_is_doomed_changes_nothing() {
    let mut game = played("", FIELD, "");
    press_letters(&mut game, Seat::FIRST, "U");
    let before = checksum(&game);

    assert!(!is_doomed(&mut game.world, Seat::FIRST));
    assert_eq!(checksum(&game), before);
}
