use super::*;

#[test]
fn locked_food_is_solid() {
    let mut game = twisted(Twist::Keys, FIELD, "");
    assert_eq!(cells_of(&game, Thing::Lock), [[9, 4]]);
    assert_eq!(foods(&game), [[9, 4]]);

    move_thing(&mut game, Thing::Key, [1, 1]);
    run(&mut game, ". . . . .");
    assert_eq!(cause(&game), hit(Thing::Lock));
}

#[test]
fn taking_the_key_opens_the_lock() {
    let mut game = twisted(Twist::Keys, FIELD, "");
    move_thing(&mut game, Thing::Key, [6, 4]);
    run(&mut game, ". .");
    assert_eq!(game.view().things().count(), 0);
    assert_eq!(body(&game).len(), 3);

    run(&mut game, ". . .");
    assert_eq!(cause(&game), None);
    assert_eq!(points(&game), [10]);
}

#[test]
fn a_peaceful_snake_waits_at_a_lock() {
    let mut game = played("twists = ['keys']\npeaceful = true", FIELD, "");
    move_thing(&mut game, Thing::Key, [1, 1]);
    run(&mut game, ". . . . . .");

    assert_eq!(cause(&game), None);
    assert_eq!(body(&game)[0], [8, 4]);
    assert_eq!(points(&game), [0]);
}
