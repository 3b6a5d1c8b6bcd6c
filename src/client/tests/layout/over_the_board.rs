//! The board and what lies over it, on phones and in small windows.

use crate::client::tests::harness::*;

const SIZES: [(u32, u32); 4] = [(320, 320), (390, 664), (750, 340), (1920, 1080)];

#[test]
fn cards_and_hints_share_the_boards_middle_and_hide_no_head_or_lone_food() {
    for (head_row, food_row) in [(1, 13), (7, 7), (7, 12), (13, 1), (12, 7)] {
        let row = |y| {
            format!(
                "#.....{}.{}.....# ",
                if y == head_row { '>' } else { '.' },
                if y == food_row { '*' } else { '.' }
            )
        };
        let rows = format!(
            "{0} {1} {0}",
            "#".repeat(15),
            (1..14).map(row).collect::<String>()
        );
        let mut player = Player::on(level("", &rows));
        for (page, keys) in [
            ("Waiting", &[][..]),
            ("Paused", &[RIGHT, Space]),
            ("Result", &[DOWN, Enter]),
        ] {
            assert_eq!(player.keys(keys).page(), page);
            for (width, height) in SIZES {
                player.resize(width, height, 1.0);
                player.wait(600);
                let (cover, area) = (
                    player.rects::<Floating>()[0],
                    player.rects::<BoardArea>()[0],
                );
                let case = format!("{page} at {width}×{height}, rows {head_row} and {food_row}");
                assert!(
                    (cover.center().x - player.pixel_of(Vec2::new(7.5, -7.5)).x).abs() <= 1.0,
                    "{case}"
                );
                let corners =
                    [Vec2::ZERO, Vec2::new(15.0, -15.0)].map(|corner| player.pixel_of(corner));
                assert!(
                    corners
                        .iter()
                        .all(|&corner| area.inflate(1.0).contains(corner))
                        || width == 320,
                    "{case}"
                );
                let foods = player
                    .view()
                    .foods()
                    .into_iter()
                    .filter(|_| page != "Result");
                for cell in foods.chain([player.snake().head()]) {
                    let cell = player.cell_rect(cell);
                    assert!(
                        cell.intersect(cover).is_empty() && area.contains(cell.center()),
                        "{case}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_offer_to_skip_hides_none_of_the_round() {
    let mut player = Player::offered_a_skip();
    assert_eq!(player.wait(800).page(), "Skip");
    let last = player.view().board().cells().last().unwrap();
    assert!(player.rects::<Floating>()[0].min.y >= player.cell_rect(last).max.y);
}

#[test]
fn a_notice_hides_no_title_and_gets_out_of_a_heads_way() {
    for (width, height) in SIZES {
        let mut player = Player::at_welcome();
        player.click("Settings").resize(width, height, 1.0);
        player
            .world()
            .write_message(Notice::News(Phrase::verbatim("Your data was imported.")));
        assert!(
            !player.rects::<Floating>()[0]
                .inflate(8.0)
                .contains(player.place_of("Settings"))
        );
    }
    let mut player = Player::finish_corridor();
    player.keys(&[KeyCode::KeyM]).resize(390, 664, 1.0);
    let covers = player.wait(600).rects::<Floating>();
    assert!(
        covers.len() == 2 && covers[0].intersect(covers[1]).is_empty(),
        "{covers:?}"
    );

    let mut player = Player::on(level(
        "",
        &format!("*....v..... {}", "........... ".repeat(12)),
    ));
    player.keys(&[DOWN, KeyCode::KeyM]);
    for _ in 0..14 {
        let (notice, head) = (
            player.wait(200).rects::<Floating>()[0],
            player.snake().head(),
        );
        assert!(
            player.cell_rect(head).intersect(notice).is_empty(),
            "{head:?}"
        );
    }
}

#[test]
fn a_wide_notice_would_rather_hide_the_panels_hints_than_a_game_under_way() {
    let mut player = Player::on(built_in::named("zen"));
    player
        .keys(&[DOWN])
        .world()
        .write_message(Notice::News(Phrase::verbatim("and so on ".repeat(9))));
    let (notice, board) = (player.rects::<Floating>()[0], &built_in::named("zen").board);
    let corners =
        [(0, 0), (board.width - 1, board.height - 1)].map(|(x, y)| crate::game::Cell::new(x, y));
    let board = player
        .cell_rect(corners[0])
        .union(player.cell_rect(corners[1]));
    assert!(notice.intersect(board).is_empty(), "{notice:?}");
}

#[test]
fn in_a_small_window_the_panel_is_one_line_and_the_demo_is_always_in_sight() {
    let mut player = Player::at_welcome();
    for (width, height) in SIZES {
        player.resize(width, height, 1.0);
        let (card, area) = (player.rects::<Page>()[0], player.rects::<BoardArea>()[0]);
        assert!(
            card.intersect(area).is_empty() && area.size().min_element() >= 60.0,
            "{width}×{height}"
        );
    }
    player.keys(&[Enter]).resize(320, 320, 1.0);
    assert!(
        player.rects::<BoardArea>()[0]
            .size()
            .cmpge(Vec2::new(320.0, 276.0))
            .all()
    );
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
        let mut player = Player::on_phone(built_in::named("zen"));
        player.world().resource_mut::<Settings>().pad = true;
        player.resize(width, height, 1.0);
        player.show(Screen::Play);
        player
            .frame(0)
            .keys(&[DOWN, LEFT])
            .world()
            .write_message(Notice::News(Phrase::verbatim("and so on ".repeat(9))));
        let notice = player.rects::<Floating>()[0];
        for control in ["Pause", "Up", "Down", "Left", "Right"] {
            assert!(
                player.rect_of(control).intersect(notice).is_empty(),
                "{control} at {width}×{height}"
            );
        }
    }
}

#[test]
fn on_a_phone_on_its_side_the_pad_takes_no_room_from_a_result() {
    for (width, height) in [(568, 320), (667, 375)] {
        let [without, with] = [false, true].map(|has_pad| {
            let mut player = Player::on_phone(corridor());
            player.world().resource_mut::<Settings>().pad = has_pad;
            player.resize(width, height, 1.0);
            assert_eq!(player.keys(&[RIGHT]).wait(1300).page(), "Result");
            let card = player.rects::<Page>()[0];
            let is_pad_back = player
                .keys(&[Enter])
                .rects::<crate::client::ui::Control>()
                .len()
                >= 6;
            assert_eq!(is_pad_back, has_pad);
            card
        });
        assert_eq!(with, without, "{width}×{height}");
    }
}
