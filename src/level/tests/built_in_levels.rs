//! The levels that come with the game, and the custom ones.

use std::mem::discriminant;

use super::*;
use crate::{
    game::{Heading, Pace, Speed, Tail},
    level::custom::Custom,
};

#[test]
fn the_modes_have_their_boards() {
    // The name, the board's size, and the cells of open floor.
    let modes = [
        ("arcade", [19, 17], 17 * 15),
        ("classic", [29, 27], 27 * 25),
        ("steady", [29, 27], 27 * 25),
        ("pocket", [17, 17], 15 * 15),
        ("sprint", [42, 22], 40 * 20),
        ("zen", [40, 27], 40 * 27),
    ];
    for (name, size, floor) in modes {
        let level = built_in::named(name);
        assert_eq!(level.name, name);
        assert_eq!([level.board.width, level.board.height], size, "{name}");
        assert_eq!(level.board.open_floor(1).len(), floor, "{name}");
    }
}

#[test]
fn the_modes_have_their_starts() {
    // The name, and the snake's head, heading and length.
    let modes = [
        ("arcade", Cell::new(5, 8), Heading::Right, 3),
        ("classic", Cell::new(16, 5), Heading::Right, 5),
        ("steady", Cell::new(16, 6), Heading::Down, 5),
        ("pocket", Cell::new(8, 8), Heading::Up, 1),
        ("sprint", Cell::new(21, 11), Heading::Right, 1),
        ("zen", Cell::new(4, 1), Heading::Right, 2),
    ];
    for (name, head, heading, length) in modes {
        let board = built_in::named(name).board;
        let start = &board.starts[0];
        assert_eq!(start.body[0], head, "{name}");
        assert_eq!(start.heading, heading, "{name}");
        assert_eq!(start.body.len(), length, "{name}");
    }
}

#[test]
fn the_modes_have_their_rules() {
    let fixed = |step_ms| Pace::Fixed { step_ms, points: 1 };
    let modes = [
        ("arcade", Pace::Adjustable(Speed(7)), Tail::Free),
        ("classic", Pace::Adjustable(Speed(5)), Tail::Free),
        ("steady", fixed(300), Tail::Free),
        ("pocket", fixed(200), Tail::Solid),
        ("sprint", fixed(100), Tail::Solid),
        ("zen", fixed(200), Tail::Free),
    ];
    for (name, pace, tail) in modes {
        let rules = built_in::named(name).rules;
        assert_eq!(rules.pace, pace, "{name}");
        assert_eq!(rules.tail, tail, "{name}");
        assert_eq!(rules.peaceful, name == "zen", "{name}");
    }
}

#[test]
fn every_built_in_level_is_free_of_dead_ends_and_survives_writing() {
    for name in crate::assets::stems("levels") {
        let level = built_in::named(name);
        assert_eq!(level.board.dead_ends(), [], "{name}");
        assert_eq!(open("copy.toml", &level.to_toml()), level);
    }
}

#[test]
fn arenas_are_symmetrical() {
    let mut seat_counts = Vec::new();
    for name in built_in::ARENAS.into_iter().chain([built_in::BATTLE]) {
        let board = built_in::named(name).board;
        let heads: Vec<Cell> = board.starts.iter().map(|start| start.body[0]).collect();
        seat_counts.push(heads.len());

        // Portals count as alike, wherever they lead.
        let look = |cell| (discriminant(&board.at(cell)), heads.contains(&cell));
        for cell in board.cells() {
            let across = Cell::new(board.width - 1 - cell.x, cell.y);
            let down = Cell::new(cell.x, board.height - 1 - cell.y);
            if heads.len() == 2 || name == "arena-pinwheel" {
                assert_eq!(look(cell), look(Cell::new(across.x, down.y)), "{name}");
            } else {
                assert_eq!(look(cell), look(across), "{name}");
                assert_eq!(look(cell), look(down), "{name}");
            }
        }
    }
    assert_eq!(seat_counts, [4, 4, 4, 4, 4, 2, 2, 8, 8, 4]);
}

#[test]
fn every_custom_size_is_a_level_of_that_size() {
    for width in custom::SIDES {
        for walls in [true, false] {
            let choices = Custom {
                width,
                height: 5,
                walls,
                ..Custom::default()
            };
            let level = choices.level();
            assert_eq!(level.board.open_floor(1).len() as u32, width * 5);
            assert_eq!(open("saved.toml", &level.to_toml()), level);
        }
    }
}
