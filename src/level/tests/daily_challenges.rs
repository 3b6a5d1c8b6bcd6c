//! The daily mazes and mixes.

use chrono::NaiveDate;

use super::*;
use crate::game::Terrain;

fn ten_years() -> impl Iterator<Item = NaiveDate> {
    let first_day = NaiveDate::from_ymd_opt(2026, 12, 1).unwrap();
    first_day.iter_days().take(3653)
}

fn assert_is_fair(board: &Board, date: NaiveDate) {
    let floor: Vec<Cell> = board
        .cells()
        .filter(|&cell| board.at(cell) == Terrain::Floor)
        .collect();
    assert_eq!(board.open_floor(1), floor, "sealed floor on {date}");

    for &cell in &floor {
        assert!(board.exits(cell).count() >= 2, "a dead end on {date}");
    }

    let head = board.starts[0].body[0];
    for steps in 1..=6 {
        let ahead = Cell::new(head.x + steps, head.y);
        assert!(floor.contains(&ahead), "no runway on {date}");
    }

    let inner_columns = 2..=board.width / 2;
    let inner_rows = 2..=board.height / 2;
    let is_obstacle = |wall: Cell| inner_columns.contains(&wall.x) && inner_rows.contains(&wall.y);
    assert!(board.walls().any(is_obstacle), "no obstacle on {date}");
}

#[test]
fn ten_years_of_daily_mazes_are_fair_and_never_change() {
    let mut fingerprint = crc32fast::Hasher::new();
    for date in ten_years() {
        let level = daily::level(date);
        assert_is_fair(&level.board, date);
        fingerprint.update(format!("{}{}", level.id(), daily::seed(date)).as_bytes());
    }
    assert_eq!(fingerprint.finalize(), 1_116_933_891);
}

#[test]
fn ten_years_of_daily_mixes_have_two_or_three_twists_and_never_change() {
    let mut fingerprint = crc32fast::Hasher::new();
    for date in ten_years() {
        let level = daily::Challenge::Mix.level(date);
        let twists = level.rules.twists;
        assert!((2..=3).contains(&twists.names().count()), "{date}");
        assert!(twists.clash().is_none(), "{date}");
        fingerprint.update(level.to_toml().as_bytes());
    }
    assert_eq!(fingerprint.finalize(), 1_992_221_359);
}
