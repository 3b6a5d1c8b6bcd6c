//! Rounds of an online match.

use super::*;
use crate::{
    client::art::SpriteName,
    game::Twist,
    net::{ClientMessage, SocketEvent},
};

/// Ana in the first steps of a race against P1. She is at the top left, heading down.
fn ana_racing(round_trip: u64) -> OnlinePlayer {
    let mut ana = ana_hosting(round_trip);
    ana.table.clients[0]
        .session
        .send(&ClientMessage::Ready(true));
    ana.player.choose("Ready");
    ana.until(|player| player.page() == "Countdown");
    ana.until(|player| player.ticks() == 2);
    ana
}

#[test]
fn a_turn_shows_at_once_and_a_death_only_when_it_is_sealed_and_all_keep_one_replay() {
    let mut ana = ana_racing(240);
    ana.player.send(key_press(LEFT));
    ana.until(|player| player.ticks() == 3);
    assert_eq!(ana.player.head(), [3, 6]);

    ana.until(|player| player.ticks() == 6);
    assert_eq!(ana.player.head(), [1, 6]);
    assert!(ana.player.snake().crash().is_none());

    ana.until(|player| player.snake().crash().is_some());
    assert_eq!(ana.player.count_named("Crash sound"), 1);
    ana.until(|player| player.page() == "Result");
    ana.wait(600).assert_shows("P1 wins the round");
    let replay = ana.table.clients[0].replay.as_ref().unwrap();
    let names = vec!["Ana".to_owned(), "P1".to_owned()];
    assert_eq!(
        *ana.player.last_run().replay,
        Replay {
            names,
            ..replay.clone()
        }
    );

    // R would start a match at this keyboard.
    ana.player.press(RESTART).choose("Next round");
    ana.wait(400).assert_shows("Ready! Starting in");
    ana.table.clients[0]
        .session
        .send(&ClientMessage::Ready(true));
    ana.wait(600).assert_shows("Round 2");
}

#[test]
fn neither_a_pause_key_nor_a_lost_focus_nor_two_escapes_stop_a_round_or_cost_the_seat() {
    let mut ana = ana_racing(20);
    ana.player.press(PAUSE).set_window_focused(false);
    ana.wait(400).assert_page("Running");

    ana.player.set_window_focused(true).press(Escape);
    ana.wait(1400).assert_page("Lobby");
    assert!(ana.table.clients[0].session.room.members[0].is_replaced);

    ana.player.press(Escape);
    ana.wait(600).assert_page("Running");
    assert!(ana.player.ticks() > 12);
    assert!(!ana.table.clients[0].session.room.members[0].is_replaced);
}

#[test]
fn the_panel_says_who_a_rival_steers_for_and_when_the_line_is_lost() {
    let mut ana = ana_racing(200);
    ana.table.clients[0].is_frozen = true;
    ana.table.network.cut(1);
    ana.wait(500).assert_shows("CPU is playing for P1");

    ana.table.network.cut(0);
    ana.wait(60).assert_shows("Connection lost");
    ana.wait(500).assert_does_not_show("Connection lost");
    ana.player.assert_page("Running");
}

#[test]
fn anothers_head_moves_evenly_though_the_guess_at_it_was_wrong() {
    let mut ana = ana_racing(400);
    let others_head = |player: &mut Player| {
        let mut heads = player.places_of_sprite(SpriteName::Head);
        // A shadow lies lower, and a later seat higher.
        heads.sort_by(|a, b| a.translation.z.total_cmp(&b.translation.z));
        heads.last().unwrap().translation.truncate()
    };

    let other = &mut ana.table.clients[0];
    let (_, game) = other.shown.as_mut().unwrap();
    other.session.turn(&mut game.world, Heading::Right);

    let mut longest_move = 0.0_f32;
    let mut longest_leap = 0;
    for _ in 0..40 {
        let place = others_head(&mut ana.player);
        let cell = ana.player.view().snake(Seat(1)).head();
        let player = ana.wait(FRAME_MS);
        longest_move = longest_move.max(others_head(player).distance(place));
        let view = player.view();
        longest_leap = longest_leap.max(view.board().distance(cell, view.snake(Seat(1)).head()));
    }
    assert!(longest_leap >= 2, "nothing was corrected");
    assert!(longest_move < 0.25, "{longest_move}");
}

#[test]
fn a_twist_is_introduced_in_the_first_round_only() {
    let mut ana = ana_hosting(20);
    ana.player
        .choose("Rules")
        .choose("Light cycles")
        .press(Escape);
    ana.wait(200).choose("Ready");
    ana.table.clients[0]
        .session
        .send(&ClientMessage::Ready(true));
    ana.wait(400).assert_shows("Your tail never moves");

    let player = ana.until(|player| player.ticks() == 2);
    assert!(player.settings().met_twists.has(Twist::Trail));
}

#[test]
fn on_a_phone_three_snakes_have_names_and_the_board_fills_most_of_the_screen() {
    let mut ana = ana_hosting(20);
    ana.player.set_touch_screen(true).resize(390, 664);
    ana.table.add_client(20, 0);
    for client in 0..2 {
        ana.table.say(client, ClientMessage::Ready(true));
    }
    ana.wait(200)
        .assert_shows("Starting in 20 s")
        .choose("Ready");
    let player = ana.until(|player| player.page() == "Countdown");
    player.assert_has_text("You").assert_has_text("P2").settle();

    let corner = player.cell_rect(Cell::new(0, 0));
    let board = corner.union(player.cell_rect(Cell::new(26, 20)));
    assert!(
        board.size().element_product() > 0.6 * 390.0 * 664.0,
        "{board:?}"
    );
}

#[test]
fn a_player_who_has_slept_until_the_room_forgot_them_wakes_up_in_its_lobby() {
    let mut ana = ana_racing(20);
    ana.table.network.unplug(ana.line);
    ana.table.wait(11 * 60 * 1000);
    assert_eq!(ana.table.network.state().unwrap().members.len(), 1);

    let closed = FromSocket(SocketEvent::Closed);
    ana.player.world().write_message(closed);
    ana.wait(1000).assert_page("Lobby");
}
