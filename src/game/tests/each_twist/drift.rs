use super::*;
use crate::game::twists::drift::{Drift, course};

#[test]
fn food_moves_on_every_second_tick_and_bounces() {
    let keys = "twists = ['drift']\npeaceful = true";
    let mut game = played(keys, &field_with("#<oo.....*..#"), "");
    let food = move_food(&mut game, 0, [10, 3]);
    game.world.entity_mut(food).insert(Drift(IVec2::new(1, -1)));

    // A course begins with the cell that the food is on now.
    let predicted: Vec<[u16; 2]> = course(game.view(), Cell::new(10, 3))
        .skip(1)
        .take(6)
        .map(Into::into)
        .collect();

    let mut path = Vec::new();
    for _ in 0..6 {
        game.tick();
        path.push(foods(&game)[0]);
    }
    assert_eq!(path, [[10, 3], [11, 2], [11, 2], [10, 1], [10, 1], [9, 2]]);
    assert_eq!(predicted, path);
}
