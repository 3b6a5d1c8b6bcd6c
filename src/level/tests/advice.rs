//! Warnings, traps and stars.

use super::*;

#[test]
fn a_goal_beyond_the_floor_gets_a_warning() {
    let warnings = |goal| {
        Level::open("a.toml", &format!("goal = {goal}\n{ROOM}"))
            .unwrap()
            .warnings
    };
    assert_eq!(warnings(8), []);
    assert!(warnings(9)[0].to_string().contains("full after 8,"));
}

#[test]
fn an_image_takes_half_the_room_for_a_goal() {
    let warnings = |keys: &str| level(keys, "###### #>...# #....# #....# #....# ######").warnings();
    assert_eq!(warnings("twists = ['mirror']\ngoal = 7"), []);
    assert!(
        warnings("twists = ['mirror']\ngoal = 8")[0]
            .to_string()
            .contains("full after 7,")
    );
    assert_eq!(
        warnings("twists = ['mirror']\ngoal = 8\npeaceful = true"),
        []
    );
}

#[test]
fn an_image_can_make_a_dead_end() {
    let rows = "###### #>...# #.#..# #....# #.#..# #....# ######";
    assert_eq!(level("", rows).traps(), []);
    assert_eq!(
        level("twists = ['mirror']", rows).traps(),
        [Cell::new(2, 3)]
    );
}

#[test]
fn stars_follow_par() {
    let level = level("par = 100", ">.. ... ...");
    assert_eq!(level.stars(100), Some(3));
    assert_eq!(level.stars(101), Some(2));
    assert_eq!(level.stars(150), Some(2));
    assert_eq!(level.stars(151), Some(1));
}
