//! The board and what lies over it, on phones and in small windows.

use super::faults::encloses;
use crate::client::{
    board_area::BoardArea,
    tests::harness::*,
    ui::{Control, Floating},
};

const SIZES: [(u32, u32); 4] = [(320, 320), (390, 664), (750, 340), (1920, 1080)];
/// Long enough to take a window's whole width.
const WIDE_NOTICE: &str =
    "and so on and so on and so on and so on and so on and so on and so on and so on and so on ";

fn overlap(a: Rect, b: Rect) -> bool {
    !a.intersect(b).is_empty()
}

/// The pixels of the whole board.
fn board_rect(player: &mut Player) -> Rect {
    let last_cell = player.view().board().cells().last().unwrap();
    player
        .cell_rect(Cell::new(0, 0))
        .union(player.cell_rect(last_cell))
}

/// The pixels of the only card, hint or notice over the board.
fn floating_rect(player: &mut Player) -> Rect {
    player.rects::<Floating>()[0]
}

/// A walled board of 15×15, with the head and the food near the middle of these rows.
fn board_with(head_row: usize, food_row: usize) -> Level {
    let mut rows = vec!["#.............#".to_owned(); 15];
    rows[0] = "#".repeat(15);
    rows[14] = "#".repeat(15);
    rows[head_row].replace_range(6..7, ">");
    rows[food_row].replace_range(8..9, "*");
    level("", &rows.join(" "))
}

/// At every size, what floats over the board shares its middle, and hides none of these cells.
fn assert_floats_clear_of(player: &mut Player, cells: &[Cell]) {
    for (width, height) in SIZES {
        player.resize(width, height).wait(600);
        let floating = floating_rect(player);
        let area = player.rects::<BoardArea>()[0];
        let board = board_rect(player);
        let case = format!("{} at {width}×{height}, with {cells:?}", player.page());

        assert!(
            (floating.center().x - board.center().x).abs() <= 1.0,
            "{case}"
        );
        // The smallest window shows only a part of the board.
        if width > 320 {
            assert!(encloses(area.inflate(1.0), board), "{case}");
        }
        for &cell in cells {
            let cell = player.cell_rect(cell);
            assert!(!overlap(cell, floating), "{case}");
            assert!(area.contains(cell.center()), "{case}");
        }
    }
}

#[test]
fn cards_and_hints_share_the_boards_middle_and_hide_no_head_or_lone_food() {
    for (head_row, food_row) in [(1, 13), (7, 7), (7, 12), (13, 1), (12, 7)] {
        let mut player = Player::on(board_with(head_row, food_row));
        let food = player.view().foods()[0];

        let head = player.assert_page("Waiting").snake().head();
        assert_floats_clear_of(&mut player, &[head, food]);

        let head = player
            .keys(&[RIGHT, PAUSE])
            .assert_page("Paused")
            .snake()
            .head();
        assert_floats_clear_of(&mut player, &[head, food]);

        player.choose("End game").assert_page("Result");
        assert_floats_clear_of(&mut player, &[head]);
    }
}

#[test]
fn the_offer_to_skip_hides_none_of_the_round() {
    let mut player = Player::offered_a_skip();
    player.wait(800).assert_page("Skip");
    assert!(floating_rect(&mut player).min.y >= board_rect(&mut player).max.y);
}

#[test]
fn a_notice_hides_no_title() {
    for (width, height) in SIZES {
        let mut player = Player::at_welcome();
        player
            .click("Settings")
            .resize(width, height)
            .notify("Import complete.");
        let notice = floating_rect(&mut player).inflate(8.0);
        assert!(
            !notice.contains(player.place_of("Settings")),
            "{width}×{height}"
        );
    }
}

#[test]
fn a_notice_and_a_result_keep_clear_of_each_other() {
    let mut player = Player::after_corridor();
    player.press(MUTE).resize(390, 664).wait(600);

    let floating = player.rects::<Floating>();
    assert_eq!(floating.len(), 2);
    assert!(!overlap(floating[0], floating[1]), "{floating:?}");
}

#[test]
fn a_notice_gets_out_of_a_heads_way() {
    let map = format!("*....v..... {}", "........... ".repeat(12));
    let mut player = Player::on(level("", &map));
    player.keys(&[DOWN, MUTE]);

    // Down the middle of the board, and round to the top.
    for _ in 0..14 {
        let notice = floating_rect(player.wait(200));
        let head = player.snake().head();
        assert!(!overlap(player.cell_rect(head), notice), "{head:?}");
    }
}

#[test]
fn a_wide_notice_would_rather_hide_the_panels_hints_than_a_game_under_way() {
    let mut player = Player::on(built_in::named("zen"));
    let notice = floating_rect(player.press(DOWN).notify(WIDE_NOTICE));
    assert!(!overlap(notice, board_rect(&mut player)), "{notice:?}");
}

/// A player whose board waits on a phone of this size, with or without the on-screen pad.
fn on_phone_of_size(width: u32, height: u32, has_pad: bool, level: Level) -> Player {
    let mut player = Player::with_settings(json!({"pad": has_pad}));
    player
        .set_touch_screen(true)
        .resize(width, height)
        .start_solo(level)
        .settle();
    player
}

#[test]
fn a_notice_leaves_pause_and_the_pad_uncovered() {
    for (width, height) in [
        (320, 320),
        (375, 667),
        (390, 664),
        (568, 320),
        (750, 340),
        (1000, 720),
    ] {
        let mut player = on_phone_of_size(width, height, true, built_in::named("zen"));
        // One of the two starts the game, whichever way the board is turned.
        player.keys(&[DOWN, LEFT]).notify(WIDE_NOTICE);

        let notice = floating_rect(&mut player);
        for control in ["Pause", "Up", "Down", "Left", "Right"] {
            assert!(
                !overlap(player.rect_of(control), notice),
                "{control} at {width}×{height}"
            );
        }
    }
}

/// Plays the corridor on a phone, and returns the result's card. The next game has its pad again.
fn result_card_on_phone(width: u32, height: u32, has_pad: bool) -> Rect {
    let mut player = on_phone_of_size(width, height, has_pad, corridor());
    let card = player.press(RIGHT).wait_for_result().card_rect();

    let controls = player.choose("Play again").rects::<Control>();
    let is_pad_back = controls.len() >= 6;
    assert_eq!(is_pad_back, has_pad);
    card
}

#[test]
fn on_a_phone_on_its_side_the_pad_takes_no_room_from_a_result() {
    for (width, height) in [(568, 320), (667, 375)] {
        let with_pad = result_card_on_phone(width, height, true);
        let without_pad = result_card_on_phone(width, height, false);
        assert_eq!(with_pad, without_pad, "{width}×{height}");
    }
}

#[test]
fn the_demo_is_in_sight_in_any_window() {
    let mut player = Player::at_welcome();
    for (width, height) in SIZES {
        let card = player.resize(width, height).card_rect();
        let demo = player.rects::<BoardArea>()[0];
        assert!(!overlap(card, demo), "{width}×{height}");
        assert!(demo.size().min_element() >= 60.0, "{width}×{height}");
    }
}

#[test]
fn in_a_small_window_the_panel_is_one_line() {
    let mut player = Player::at_welcome();
    player.choose("Play").resize(320, 320);

    let area = player.rects::<BoardArea>()[0];
    assert!(area.width() >= 320.0, "{area:?}");
    assert!(area.height() >= 276.0, "{area:?}");
}
