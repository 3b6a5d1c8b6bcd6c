//! The way into a room, its lobby, and being turned away.

use super::*;
use crate::{
    client::platform::InviteOpened,
    game::Twist,
    net::{ClientMessage, Invite, Refusal, ServerMessage, SocketEvent, SocketOrder, Status},
};

pub(super) fn opened_addresses(player: &Player) -> Vec<&str> {
    let mut addresses = Vec::new();
    for request in &player.requests {
        if let Request::Socket(SocketOrder::Open(url)) = request {
            addresses.push(url.split('?').next().unwrap());
        }
    }
    addresses
}

#[test]
fn a_link_asks_only_for_a_name_and_nothing_connects_before_that() {
    let mut guest = OnlinePlayer::new(Player::at_welcome(), &built_in::named("battle"), 20);
    guest.table.add_client(20, 0);
    let invite = Invite::find("http://example.org/#room=BCDFGH").unwrap();
    guest.player.world().write_message(InviteOpened {
        invite,
        token: None,
    });
    guest
        .wait(200)
        .assert_page("Online")
        .fill_in("Your name", "Ben");
    assert!(opened_addresses(&guest.player).is_empty());

    guest.player.choose("Join");
    guest
        .wait(400)
        .assert_focus_on("Ready")
        .assert_shows("Ben")
        .assert_shows("P1");
    assert_eq!(
        opened_addresses(&guest.player),
        ["ws://example.org/rooms/BCDFGH"]
    );
    guest.player.assert_does_not_show("Rules");
}

#[test]
fn a_typed_code_joins_and_a_wrong_one_is_refused_where_it_was_typed() {
    let mut player = ana_on_versus();
    player.choose("Enter a code").settle();
    player.type_text("badger").press(Enter).settle();
    player.assert_page("NameField").assert_shows("six letters");

    player
        .press(Escape)
        .fill_in("Room code", "bcd fgh")
        .settle();
    player.assert_page("Lobby").assert_shows("Connecting");
    assert_eq!(opened_addresses(&player), ["ws://localhost:1/rooms/BCDFGH"]);
}

#[test]
fn with_no_server_or_a_silent_one_the_player_is_told_and_can_go_on() {
    let mut player = Player::at_welcome();
    player.choose("Versus").choose("Enter a code").settle();
    player.type_text("bcdfgh").press(Enter).settle();
    player
        .choose("Join")
        .assert_shows("you also need the server address");

    player
        .fill_in("Server", "localhost:1")
        .choose("Create room");
    for _ in 0..3 {
        player.wait_roughly(1200).assert_shows("Connecting");
        player
            .world()
            .write_message(FromSocket(SocketEvent::Closed));
    }
    player
        .settle()
        .assert_page("Online")
        .assert_shows("isn’t responding");

    player.choose("Create room").wait_roughly(20_000);
    player
        .assert_page("Online")
        .press(Escape)
        .assert_page("Versus");
}

#[test]
fn the_host_has_a_link_and_chooses_the_rules_and_removes_a_player() {
    let mut ana = ana_hosting(20);
    ana.player.assert_has_text("BCDFGH").choose("Copy link");
    assert_eq!(ana.player.copied_code(), "http://localhost:1/#room=BCDFGH");

    ana.player.choose("Rules").choose("Light cycles");
    ana.player.focus_on("CPU snakes").press(RIGHT).press(Escape);
    ana.wait(200)
        .assert_shows("Light cycles · Open Field · Speed 6 · First to 3 · CPU snakes: 1");
    let rules = ana.table.clients[0].session.rules.as_ref().unwrap();
    assert_eq!(
        rules.checked_level().unwrap().rules.twists,
        Twist::Trail.into()
    );

    let cross = ana.player.focus_on("Remove P1").focused_entity();
    let cross = ana.player.settle().rect(cross).center();
    ana.player.double_click_at(cross).assert_shows("Remove P1?");
    ana.player.put_mouse_away().choose("Remove");
    ana.wait(200).assert_does_not_show("P1");
    assert_eq!(
        ana.table.clients[0].session.status,
        Status::Ended(Refusal::Removed)
    );
}

#[test]
fn leaving_hands_the_room_on_and_a_restarted_server_is_explained() {
    let mut ana = ana_hosting(20);
    ana.player.press(Escape).assert_shows("Leave the room?");
    ana.player.press(Escape).assert_page("Lobby");
    ana.player
        .press(Escape)
        .choose("Leave")
        .assert_page("Versus");
    ana.wait(200);
    assert_eq!(ana.table.clients[0].session.room.host, 1);

    let mut ana = ana_hosting(20);
    ana.table
        .network
        .send_down(0, &ServerMessage::Refused(Refusal::NoSuchRoom));
    ana.wait(100)
        .assert_shows("may have restarted")
        .assert_shows("Create room");
}

#[test]
fn a_code_that_no_room_has_stays_to_be_corrected() {
    let mut ana = OnlinePlayer::new(ana_on_versus(), &built_in::named("battle"), 20);
    ana.player.choose("Enter a code").settle();
    ana.player.type_text("bcdfgk").press(Enter);
    ana.wait(300)
        .assert_shows("Room not found")
        .assert_has_text("BCDFGK");
}

#[test]
fn a_new_host_finds_the_rooms_own_rules_and_looking_at_them_changes_nothing() {
    let mut level = twisted(built_in::named("arena-pit"), "trail dark");
    level.name = "Borrowed".to_owned();
    level.rules.pace = Pace::Adjustable(Speed(9));
    let mut ben = OnlinePlayer::new(ana_on_versus(), &level, 20);
    ben.table.add_client(20, 0);
    ben.player.choose("Enter a code").settle();
    ben.player.type_text("bcdfgh").press(Enter);
    ben.wait(400)
        .assert_shows("Light cycles · Borrowed · Speed 9");
    ben.player.assert_shows("Your light fades").choose("Ready");
    ben.table.say(0, ClientMessage::Leave);

    ben.wait(200).choose("Rules").assert_shows("Borrowed");
    ben.wait(200).press(Escape);
    ben.wait(200).assert_shows("Press this when you’re ready");
    let level_in_room = |ben: &OnlinePlayer| {
        let rules = ben.table.network.room.as_ref().unwrap().rules();
        rules.checked_level().unwrap()
    };
    assert_eq!(level_in_room(&ben), level);

    ben.player.choose("Rules").focus_on("Speed").press(LEFT);
    ben.wait(200);
    level.rules.pace = Pace::Adjustable(Speed(8));
    assert_eq!(level_in_room(&ben), level);
    assert_eq!(ben.player.settings().versus.speed, None);
}

#[test]
fn a_name_is_changed_in_the_lobby() {
    let mut ana = ana_hosting(20);
    ana.player.choose("Change name").settle();
    ana.player.type_text("P1").press(Enter);
    ana.wait(300).assert_page("Lobby").assert_has_text("P1 2");
}
