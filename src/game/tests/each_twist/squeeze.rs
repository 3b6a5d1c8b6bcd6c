use super::*;
use crate::game::twists::squeeze::{fallen_walls, marks};

/// An 11 by 9 room. The snake is in its middle, and the food in a corner.
const ROOM: &str = "
    #############
    #*..........#
    #...........#
    #...........#
    #...........#
    #....o>.....#
    #...........#
    #...........#
    #...........#
    #...........#
    #############";

/// Has the snake go round and round four cells, until the game has run this many ticks.
fn circle_until(game: &mut Game, ticks: u64) {
    while game.is_playing() && game.view().progress().ticks < ticks {
        let turn = game.view().snake(Seat::FIRST).heading().clockwise();
        game.press(Seat::FIRST, GamePress::Turn(turn));
        game.tick();
    }
    assert!(game.is_playing());
}

/// Counts the marks and the fallen walls.
fn counts(game: &Game) -> [usize; 2] {
    [marks(game.view()).len(), fallen_walls(game.view()).len()]
}

#[test]
fn a_ring_is_marked_for_32_ticks_and_then_falls_and_its_food_comes_back_elsewhere() {
    let mut game = twisted(Twist::Squeeze, ROOM, "");
    circle_until(&mut game, 127);
    assert_eq!(counts(&game), [0, 0]);
    circle_until(&mut game, 128);
    assert_eq!(counts(&game), [36, 0]);
    circle_until(&mut game, 159);
    assert_eq!(counts(&game), [36, 0]);
    assert_eq!(foods(&game), [[1, 1]]);

    circle_until(&mut game, 163);
    assert_eq!(counts(&game), [0, 36]);
    assert_eq!(game.view().grid().open_floor().len(), 9 * 7);
    assert_eq!(foods(&game).len(), 1);
    assert_ne!(foods(&game), [[1, 1]]);

    run(&mut game, ". . . . . . . .");
    assert_eq!(deaths(&game), [Some(Death::Wall)]);
}

#[test]
fn a_wall_waits_while_a_head_is_within_three_steps() {
    let in_the_corner = ROOM.replace("o>", "..").replace("#*..", "#o>.");
    let in_the_corner = in_the_corner.replace("#...........#\n    ###", "#..........*#\n    ###");
    let mut game = twisted(Twist::Squeeze, &in_the_corner, "");
    circle_until(&mut game, 170);

    let waiting: Vec<[u16; 2]> = marks(game.view())
        .iter()
        .map(|mark| mark.cell.into())
        .collect();
    assert_eq!(waiting, [[1, 1], [2, 1], [3, 1], [1, 2], [1, 3]]);
}

#[test]
fn the_walls_stop_at_a_room_that_is_five_cells_high() {
    let keys = "twists = ['squeeze']\npeaceful = true";
    let mut game = played(keys, ROOM, "");
    circle_until(&mut game, 500);
    let [marked, fallen] = counts(&game);
    assert_eq!(marked + fallen, 11 * 9 - 7 * 5);
}
