//! Moving over edges and through portals.

use super::*;

#[test]
fn leaving_the_grid_wraps() {
    let rows = "
        *...
        ..o>
        ....";
    let game = played("", rows, ". U .");
    assert_eq!(body(&game), [[0, 2], [0, 0], [0, 1]]);
}

#[test]
fn a_portal_lands_the_head_beyond_its_twin() {
    let rows = "
        ########
        #o>1#..#
        #*..#1.#
        ########";
    assert_eq!(body(&played("", rows, ".")), [[6, 2], [2, 1]]);
}

#[test]
fn a_wall_beyond_a_portal_kills() {
    let rows = "
        ######
        #>1#1#
        #..#.#
        ######";
    assert_eq!(deaths(&played("", rows, ".")), [Some(Death::Wall)]);
}
