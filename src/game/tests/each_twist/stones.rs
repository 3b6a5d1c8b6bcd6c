use super::*;

#[test]
fn a_stone_falls_after_every_second_food_and_kills_as_a_wall() {
    let mut game = twisted(Twist::Stones, &field_with("#.oo>***....#"), ".");
    assert!(cells_of(&game, Thing::Stone).is_empty());

    run(&mut game, ".");
    assert_eq!(cells_of(&game, Thing::Stone).len(), 1);
    assert_eq!(game.view().grid().open_floor().len(), 87);

    move_thing(&mut game, Thing::Stone, [8, 4]);
    run(&mut game, ". .");
    assert_eq!(cells_of(&game, Thing::Stone).len(), 1);
    assert_eq!(cause(&game), hit(Thing::Stone));
}
