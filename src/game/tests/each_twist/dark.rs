use super::*;
use crate::game::twists::dark::Lamp;

/// Returns how many cells the only lamp lights.
fn reach(game: &mut Game) -> f32 {
    let mut lamps = game.world.query::<&Lamp>();
    lamps.single(&game.world).unwrap().reach(1.0)
}

#[test]
fn the_lamp_burns_down_and_a_meal_restores_it() {
    let mut game = twisted(Twist::Dark, FIELD, "");
    let full = reach(&mut game);

    run(&mut game, ". . . .");
    assert!(reach(&mut game) < full);

    run(&mut game, ".");
    assert_eq!(reach(&mut game), full);

    let in_daylight = played("", FIELD, ". . . . .");
    assert_eq!(foods(&game), foods(&in_daylight));
}
