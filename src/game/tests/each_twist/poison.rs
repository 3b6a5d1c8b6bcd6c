use super::*;

#[test]
fn a_toadstool_costs_three_segments_and_a_foods_points() {
    let mut game = twisted(Twist::Poison, &field_with("#ooo>**..*..#"), ". .");
    move_thing(&mut game, Thing::Toadstool, [7, 4]);
    run(&mut game, ".");

    assert_eq!(body(&game), [[7, 4], [6, 4], [5, 4]]);
    assert_eq!(points(&game), [10]);
}

#[test]
fn a_toadstool_leaves_at_least_a_head_and_no_debt() {
    let mut game = twisted(Twist::Poison, FIELD, "");
    move_thing(&mut game, Thing::Toadstool, [5, 4]);
    run(&mut game, ".");

    assert_eq!(body(&game), [[5, 4]]);
    assert_eq!(points(&game), [0]);
    assert!(cells_of(&game, Thing::Toadstool).is_empty());
}

#[test]
fn a_toadstool_goes_with_its_food() {
    let mut game = twisted(Twist::Poison, FIELD, "");
    move_thing(&mut game, Thing::Toadstool, [1, 1]);
    run(&mut game, ". . . . .");

    // The one that is left came with the next food.
    let toadstools = cells_of(&game, Thing::Toadstool);
    assert_eq!(toadstools.len(), 1);
    assert_ne!(toadstools[0], [1, 1]);
}
