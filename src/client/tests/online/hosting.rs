//! Hosting from the game, and who can use a lobby's link.

use super::*;
use crate::{
    client::platform::{Host, ServerStarted},
    i18n::phrase,
    net::{Refusal, ServerAddress, ServerInfo, ServerMessage, SocketEvent},
};

fn address(typed: &str) -> ServerAddress {
    ServerAddress::parse(typed).unwrap()
}

fn has_asked(player: &Player, is_it: fn(&Request) -> bool) -> bool {
    player.requests.iter().any(is_it)
}

impl OnlinePlayer {
    /// Has the server say where others reach it.
    pub fn hear_of_server(&mut self, addresses: &[&str], lacks_site: bool) -> &mut Player {
        let addresses = addresses.iter().map(|typed| address(typed)).collect();
        let info = ServerMessage::Info(ServerInfo {
            addresses,
            lacks_site,
        });
        self.table.network.send_down(self.line, &info);
        self.wait(200)
    }
}

/// A new player who has chosen to host, in their lobby.
fn new_host() -> OnlinePlayer {
    let mut host = OnlinePlayer::new(Player::at_welcome(), &built_in::named("battle"), 20);
    host.player.choose("Versus").choose("Invite friends");
    assert!(!has_asked(&host.player, |request| matches!(
        request,
        Request::StartServer
    )));

    host.player
        .assert_focus_on("Host on this network")
        .press(Enter);
    assert!(has_asked(&host.player, |request| matches!(
        request,
        Request::StartServer
    )));
    let started = ServerStarted(Ok(address("127.0.0.1:8000")));
    host.player.world().write_message(started);
    host.wait(400).assert_page("Lobby");
    host
}

#[test]
fn the_link_has_the_address_that_the_host_has_chosen() {
    let mut host = new_host();
    host.hear_of_server(&["192.168.1.5:8000", "10.0.0.7:8000"], false)
        .assert_shows("hosting at http://192.168.1.5:8000/")
        .assert_shows("Your firewall");
    assert_eq!(host.player.count_named("QR code"), 1);

    host.player
        .focus_on("Address")
        .press(RIGHT)
        .choose("Copy link");
    assert_eq!(
        host.player.copied_code(),
        "http://10.0.0.7:8000/#room=BCDFGH"
    );
}

#[test]
fn the_server_stops_when_the_host_leaves_and_guests_are_told() {
    let mut host = new_host();
    host.table.add_client(20, 0);
    host.wait(200)
        .choose("Leave the room")
        .assert_shows("close for everyone");
    let is_stop = |request: &Request| matches!(request, Request::StopServer);
    assert!(!has_asked(&host.player, is_stop));
    host.player.choose("Leave").settle().assert_page("Versus");
    assert!(has_asked(&host.player, is_stop));

    let mut ana = ana_hosting(20);
    let farewell = ServerMessage::Refused(Refusal::HostLeft);
    ana.table.network.send_down(ana.line, &farewell);
    ana.wait(200).assert_shows("The host left");
}

#[test]
fn a_server_that_cannot_start_is_explained() {
    let mut player = Player::at_welcome();
    let problem = phrase!("online-cannot-host", address = "here", detail = "why");
    player.world().write_message(ServerStarted(Err(problem)));
    player
        .settle()
        .assert_page("Online")
        .assert_shows("Couldn’t host at here");
}

#[test]
fn a_lobby_says_who_cannot_use_its_link() {
    let mut ana = ana_hosting(20);
    ana.hear_of_server(&[], false)
        .assert_shows("Only this computer can join");
    assert_eq!(ana.player.count_named("QR code"), 0);

    ana.hear_of_server(&["192.168.1.5:1"], true)
        .assert_shows("can’t join from a browser")
        .assert_does_not_show("Only this computer");
}

#[test]
fn a_release_with_a_server_offers_that_and_hosting() {
    let mut player = Player::with_settings(json!({"name": "Ana"}));
    player.world().resource_mut::<Host>().published_server = Some(address("example.org"));
    player.choose("Versus").choose("Invite friends");
    player
        .assert_shows("Host on this network")
        .choose("Create room")
        .settle();
    assert_eq!(
        joining::opened_addresses(&player),
        ["wss://example.org/rooms/new"]
    );
}

#[test]
fn a_site_with_no_server_says_so_and_takes_another() {
    let mut player = Player::at_welcome();
    let mut host = player.world().resource_mut::<Host>();
    host.is_browser = true;
    host.sites.page = Some(address("example.org/snake"));
    player.choose("Versus").choose("Invite friends");
    player.assert_does_not_show("Server").choose("Create room");
    for _ in 0..3 {
        player
            .wait_roughly(1200)
            .world()
            .write_message(FromSocket(SocketEvent::Closed));
    }
    player
        .settle()
        .assert_shows("This site has no online server")
        .assert_has_text("Server");

    player.settings_mut().server = Some("192.168.1.5:8000".to_owned());
    player
        .settle()
        .choose("Create room")
        .assert_shows("This site uses HTTPS");
}

#[test]
fn the_doorbell_rings_once_for_a_friend_and_not_for_the_host() {
    let mut sounds = ana_hosting(20).player.take_sounds();
    sounds.retain(|sound| sound == "Arrival");
    assert_eq!(sounds.len(), 1);
}
