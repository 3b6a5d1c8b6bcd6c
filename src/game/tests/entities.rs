//! The rules ask entities, so spawning or despawning one in mid-game is all it takes.

use super::*;
use crate::pilot::{Pilots, Skill};

const ROOM: &str = "
    #########
    #.......#
    #o>....*#
    #.......#
    #########";

#[test]
fn a_wall_spawned_in_mid_game_kills() {
    let mut game = played("", ROOM, ".");
    game.world.spawn((Wall, Cell::new(4, 2)));
    game.tick();
    assert_eq!(deaths(&game), [Some(Death::Wall)]);
}

#[test]
fn a_despawned_wall_lets_the_snake_through_to_floor_that_then_counts() {
    let rows = "
        #######
        #o>.#.#
        #######";
    let mut game = played("", rows, "");
    let wall = game.view().grid().occupants(Cell::new(4, 1))[0];
    game.world.despawn(wall);
    run(&mut game, ". .");

    assert_eq!(deaths(&game), [None]);
    assert_eq!(body(&game)[0], [4, 1]);
    assert_eq!(game.view().grid().open_floor().len(), 5);
}

#[test]
fn it_is_the_component_that_kills_or_feeds() {
    let mut game = played("", ROOM, "");
    let thing = game.world.spawn((Solid, Cell::new(3, 2))).id();
    game.world
        .entity_mut(thing)
        .remove::<Solid>()
        .insert(Edible);
    game.tick();

    assert_eq!(deaths(&game), [None]);
    assert_eq!(points(&game), [10]);
    assert_eq!(body(&game).len(), 3);
}

#[test]
fn a_moved_wall_frees_its_old_cell_and_closes_the_new() {
    let mut game = played("", ROOM, "");
    let from = Cell::new(4, 2);
    let to = Cell::new(5, 2);
    let wall = game.world.spawn((Wall, from)).id();
    game.world.entity_mut(wall).insert(to);

    let grid = game.view().grid();
    assert!(grid.is_free(from));
    assert!(!grid.is_free(to));
    assert!(!grid.open_floor().contains(&to));
}

#[test]
fn every_pilot_steers_round_a_wall_spawned_on_its_way() {
    for skill in [None, Some(Skill::Easy), Some(Skill::Normal)] {
        let mut game = played("", ROOM, "");
        let mut pilots = match skill {
            None => Pilots::autopilot(game.view()),
            Some(skill) => Pilots::rivals(game.view(), [(Seat::FIRST, skill)].into_iter(), 1),
        };
        for tick in 0..30 {
            let snake = game.view().snake(Seat::FIRST);
            if snake.score().eaten > 0 {
                break;
            }
            if tick == 1 {
                let walls = [1, 2].map(|y| (Wall, Cell::new(5, y)));
                game.world.spawn_batch(walls);
                game.world.flush();
            }
            pilots.steer(&mut game.world);
            game.tick();
        }

        assert_eq!(deaths(&game), [None], "{skill:?}");
        assert_eq!(points(&game), [10], "{skill:?}");
    }
}
