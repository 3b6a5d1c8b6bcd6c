use super::*;

/// Starts a game on the [`FIELD`], with the crate and its target on these cells.
fn crate_and_target(crate_cell: [u16; 2], target_cell: [u16; 2]) -> Game {
    let mut game = twisted(Twist::Crates, FIELD, "");
    move_thing(&mut game, Thing::Crate, crate_cell);
    move_thing(&mut game, Thing::Target, target_cell);
    game
}

#[test]
fn a_crate_is_pushed_onto_its_target_and_becomes_food() {
    let mut game = crate_and_target([5, 4], [7, 4]);
    run(&mut game, ".");
    assert_eq!(cells_of(&game, Thing::Crate), [[6, 4]]);
    assert!(foods(&game).is_empty());

    run(&mut game, ".");
    assert_eq!(game.view().things().count(), 0);
    assert_eq!(foods(&game), [[7, 4]]);
    assert_eq!(points(&game), [0]);

    run(&mut game, ".");
    assert_eq!(points(&game), [10]);
}

#[test]
fn a_crate_with_no_room_is_hit() {
    let mut game = crate_and_target([3, 5], [7, 6]);
    run(&mut game, "D D L");
    game.world.spawn((Wall, Cell::new(3, 4)));
    run(&mut game, "U");
    assert_eq!(cause(&game), hit(Thing::Crate));
}

#[test]
fn a_crate_may_follow_a_tail() {
    let rows = "
        .........
        .oo......
        .o.......
        .o>......
        .........
        .........
        ......*..
        .........
        .........";
    let push_up = |keys: &str| {
        let mut game = played(&format!("twists = ['crates']\n{keys}"), rows, "");
        move_thing(&mut game, Thing::Crate, [2, 2]);
        run(&mut game, "U");
        cause(&game)
    };
    assert_eq!(push_up(""), None);
    assert_eq!(push_up("tail = 'solid'"), hit(Thing::Crate));
}

#[test]
fn a_crate_pushed_against_a_wall_moves_to_a_new_cell() {
    let mut game = crate_and_target([4, 2], [8, 6]);
    run(&mut game, "U .");

    let [x, y] = cells_of(&game, Thing::Crate)[0];
    let is_clear_of_walls = (2..=10).contains(&x) && (2..=7).contains(&y);
    let steps_from_head = x.abs_diff(4) + y.abs_diff(2);
    assert!(is_clear_of_walls && steps_from_head > 3, "{x} {y}");
    assert_eq!(cause(&game), None);
    assert_eq!(cells_of(&game, Thing::Target), [[8, 6]]);
}

#[test]
fn a_locked_crate_is_hit_as_a_lock() {
    let mut game = played("twists = ['crates', 'keys']", FIELD, "");
    move_thing(&mut game, Thing::Crate, [5, 4]);
    move_thing(&mut game, Thing::Lock, [5, 4]);
    game.tick();
    assert_eq!(cause(&game), hit(Thing::Lock));
}

#[test]
fn two_heads_cannot_push_one_crate() {
    let face_to_face = "#.oo>.<..*..#";
    let at_a_corner = "
        #.oo>....*..#
        #....^......#";
    for rows in [face_to_face, at_a_corner] {
        let mut game = twisted(Twist::Crates, &field_with(rows), "");
        move_thing(&mut game, Thing::Crate, [5, 4]);
        game.tick();

        assert_eq!(deaths(&game), [Some(Death::Wall); 2], "{rows}");
        assert_eq!(cells_of(&game, Thing::Crate), [[5, 4]], "{rows}");
    }
}
