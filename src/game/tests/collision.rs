//! What a lone snake dies of.

use super::*;

const CLOSET: &str = "
    #####
    #o>.#
    #*..#
    #####";

#[test]
fn a_wall_kills_and_the_snake_keeps_its_body() {
    let game = played("", CLOSET, ". . .");
    assert_eq!(deaths(&game), [Some(Death::Wall)]);
    assert_eq!(outcome(&game), Outcome::Over);
    assert_eq!(body(&game), [[3, 1], [2, 1]]);
    assert_eq!(game.view().progress().ticks, 2);
}

#[test]
fn a_peaceful_snake_waits_at_a_wall() {
    let mut game = played("peaceful = true", CLOSET, ". . . .");
    assert_eq!(body(&game), [[3, 1], [2, 1]]);

    run(&mut game, "D");
    assert_eq!(body(&game), [[3, 2], [3, 1]]);
}

#[test]
fn a_free_tail_can_be_chased_and_a_solid_one_cannot() {
    let square = "
        ....*
        .oo..
        .o>..
        .....";
    let free = played("", square, "U L D R U L D R");
    assert_eq!(deaths(&free), [None]);
    assert_eq!(body(&free), [[2, 2], [1, 2], [1, 1], [2, 1]]);

    let solid = played("tail = 'solid'", square, "U");
    assert_eq!(deaths(&solid), [Some(Death::OwnBody)]);
}

#[test]
fn biting_the_body_kills_unless_peaceful() {
    let rows = "
        ......*
        .......
        oooo>..
        .......";
    assert_eq!(deaths(&played("", rows, "U L D")), [Some(Death::OwnBody)]);
    assert_eq!(body(&played("peaceful = true", rows, "U L D ."))[0], [3, 3]);
}
