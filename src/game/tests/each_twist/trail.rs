use super::*;

#[test]
fn a_trail_never_moves_and_cannot_be_chased() {
    let rows = "
        *....
        .o>..
        .....
        .....";
    let mut game = twisted(Twist::Trail, rows, "D L");
    assert_eq!(body(&game), [[1, 2], [2, 2], [2, 1], [1, 1]]);
    assert_eq!(points(&game), [0]);

    run(&mut game, "U");
    assert_eq!(cause(&game), Some((Death::OwnBody, None)));
}

#[test]
fn food_that_a_trail_walls_off_comes_back_within_reach() {
    let rows = "
        ########
        #..o...#
        #*.v...#
        #......#
        ########";
    let mut game = twisted(Twist::Trail, rows, ".");
    assert_eq!(foods(&game), [[1, 2]]);

    run(&mut game, "R");
    let [x, _] = foods(&game)[0];
    assert!(x > 3);
}

#[test]
fn a_peaceful_trail_has_to_cover_every_cell_and_piles_up_none_in_the_grid() {
    let rows = "
        >..
        ...
        ...";
    let ten_laps = ". ".repeat(30);
    let mut game = played("twists = ['trail']\npeaceful = true", rows, &ten_laps);
    assert_eq!(outcome(&game), Outcome::Playing);
    assert_eq!(body(&game).len(), 31);
    assert_eq!(game.view().grid().occupants(Cell::new(0, 0)).len(), 1);

    run(&mut game, "D R . D R");
    assert_eq!(outcome(&game), Outcome::Playing);

    run(&mut game, ".");
    assert_eq!(outcome(&game), Outcome::Won);
    assert!(game.view().progress().is_full);
}
