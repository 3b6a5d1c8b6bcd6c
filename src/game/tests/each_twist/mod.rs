//! Each twist on a small board. What a twist places by chance is first moved to where the test
//! needs it.

mod crates;
mod dark;
mod drift;
mod duel;
mod feast;
mod holes;
mod keys;
mod lists;
mod mirror;
mod poison;
mod rush;
mod shields;
mod squeeze;
mod stones;
mod swap;
mod trail;
mod warp;

use super::*;

const FIELD: &str = "
    #############
    #...........#
    #...........#
    #...........#
    #.oo>....*..#
    #...........#
    #...........#
    #...........#
    #...........#
    #############";

/// Returns the [`FIELD`] with other rows in it, from the snake's row down.
fn field_with(new_rows: &str) -> String {
    let snake_row = 4;
    let mut rows: Vec<&str> = FIELD.split_whitespace().collect();
    for (index, row) in new_rows.split_whitespace().enumerate() {
        rows[snake_row + index] = row;
    }
    rows.join("\n")
}

/// Starts a level with one twist, and [`run`]s `ticks`.
fn twisted(twist: Twist, rows: &str, ticks: &str) -> Game {
    played(&format!("twists = ['{}']", twist.name()), rows, ticks)
}

/// Lists the things of one kind, oldest first.
fn things_of(game: &Game, kind: Thing) -> impl Iterator<Item = (Cell, EntityRef<'_>)> {
    game.view()
        .things()
        .filter(move |(_, thing)| thing.get::<Thing>() == Some(&kind))
}

/// Returns the cells of the things of one kind, oldest first.
fn cells_of(game: &Game, kind: Thing) -> Vec<[u16; 2]> {
    things_of(game, kind).map(|(cell, _)| cell.into()).collect()
}

/// Moves the oldest thing of one kind.
fn move_thing(game: &mut Game, kind: Thing, [x, y]: [u16; 2]) {
    let (_, thing) = things_of(game, kind).next().unwrap();
    let thing = thing.id();
    game.world.entity_mut(thing).insert(Cell::new(x, y));
}

/// Moves the food with this index, counted from the oldest, and returns its entity.
fn move_food(game: &mut Game, index: usize, [x, y]: [u16; 2]) -> Entity {
    let food = game.view().grid().edibles[index];
    game.world.entity_mut(food).insert(Cell::new(x, y));
    food
}

/// Returns how the first snake died and on what kind of thing, or `None` if it lives.
fn cause(game: &Game) -> Option<(Death, Option<Thing>)> {
    let crash = game.view().snake(Seat::FIRST).crash()?;
    Some((crash.death, crash.thing))
}

/// Returns the [`cause`] of a death on something solid.
fn hit(kind: Thing) -> Option<(Death, Option<Thing>)> {
    Some((Death::Wall, Some(kind)))
}

#[test]
fn where_there_is_no_room_the_food_comes_plain() {
    let corridor = "
        ############
        #o>**.....*#
        ############";
    for twist in [
        Twist::Stones,
        Twist::Crates,
        Twist::Keys,
        Twist::Shields,
        Twist::Poison,
    ] {
        let game = twisted(twist, corridor, ". .");
        assert_eq!(game.view().things().count(), 0, "{twist:?}");
        assert_eq!(points(&game), [20], "{twist:?}");
        assert_eq!(foods(&game).len(), 1, "{twist:?}");
    }
}
