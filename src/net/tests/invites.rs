//! Codes, addresses and links, as people type and pass them on.

use crate::net::{Invite, LinkLimit, RoomCode, RoomLink, ServerAddress, ServerInfo, Sites};

fn address(typed: &str) -> ServerAddress {
    ServerAddress::parse(typed).unwrap()
}

#[test]
fn a_code_may_be_typed_loosely_but_has_six_of_our_letters() {
    for typed in [" bcd-fgh ", "BCDFGH.", "ｂｃｄＦＧＨ。"] {
        assert_eq!(RoomCode::parse(typed).unwrap().to_string(), "BCDFGH");
    }
    for wrong in ["", "BCDFG", "BCDFGHJ", "BADGER", "BCDF\u{e9}"] {
        assert_eq!(RoomCode::parse(wrong), None, "{wrong}");
    }
}

#[test]
fn an_address_may_be_typed_loosely() {
    for (typed, expected) in [
        ("192.168.1.5:8000", "http://192.168.1.5:8000/"),
        ("example.org:443", "https://example.org:443/"),
        (" example.org ", "https://example.org/"),
        ("WSS://example.org/snake", "https://example.org/snake/"),
        (
            "http://example.org/index.html?lang=en#x",
            "http://example.org/",
        ),
    ] {
        assert_eq!(address(typed).to_string(), expected);
    }
    for wrong in ["", "http://", "file:///etc", "two words", ":80"] {
        assert_eq!(ServerAddress::parse(wrong), None, "{wrong}");
    }
}

#[test]
fn a_link_leads_back_to_its_room_from_the_servers_own_site_or_another() {
    let invite = Invite {
        server: address("example.org:81"),
        code: RoomCode::parse("BCDFGH").unwrap(),
    };
    assert_eq!(
        invite.link(&invite.server),
        "http://example.org:81/#room=BCDFGH"
    );

    for site in [invite.server.clone(), address("example.net/snake")] {
        let message = format!("Come and play ({}).", invite.link(&site));
        assert_eq!(Invite::find(&message).as_ref(), Some(&invite));
    }
    assert_eq!(Invite::find("http://example.org/#room=BCD"), None);
}

#[test]
fn an_address_is_known_to_be_loopback_or_private() {
    for typed in [
        "localhost:1",
        "127.0.0.1:1",
        "[::1]:1",
        "[::1]",
        "0.0.0.0:1",
    ] {
        assert!(
            address(typed).is_loopback() && address(typed).is_private(),
            "{typed}"
        );
    }
    for typed in [
        "192.168.1.5:1",
        "10.0.0.1",
        "100.64.0.1",
        "[fd00::1]:1",
        "desk:1",
        "Desk.local/snake",
    ] {
        assert!(
            !address(typed).is_loopback() && address(typed).is_private(),
            "{typed}"
        );
    }
    for typed in [
        "example.org",
        "203.0.113.9:1",
        "[2001:db8::1]:1",
        "localhost.example.org",
    ] {
        assert!(!address(typed).is_private(), "{typed}");
    }
}

#[test]
fn a_link_for_friends_works_on_another_device_or_says_that_it_does_not() {
    use LinkLimit::*;
    const LOCAL: &str = "http://localhost:1/";
    const HOME: &str = "http://192.168.1.5:1/";
    const PUBLIC: &str = "https://rooms.example.org/";
    const STATIC: &str = "https://static.example.org/";
    const PUBLISHED: &str = "https://published.example.org/";

    // Our way to the server, the one that it names, whether it has a site, and our page.
    // Then the site and the server that the link leads to, and its limit.
    for (own, named, has_site, page, site, server, limit) in [
        (
            LOCAL,
            None,
            true,
            Some(LOCAL),
            LOCAL,
            LOCAL,
            Some(OnlyThisComputer),
        ),
        (LOCAL, Some(HOME), true, Some(LOCAL), HOME, HOME, None),
        (LOCAL, Some(HOME), true, Some(STATIC), HOME, HOME, None),
        (
            LOCAL,
            Some(HOME),
            false,
            None,
            HOME,
            HOME,
            Some(OnlyDesktops),
        ),
        (HOME, Some(PUBLIC), true, Some(HOME), PUBLIC, PUBLIC, None),
        (PUBLIC, None, true, Some(LOCAL), PUBLIC, PUBLIC, None),
        (PUBLIC, None, false, Some(STATIC), STATIC, PUBLIC, None),
        (PUBLIC, None, false, None, PUBLISHED, PUBLIC, None),
    ] {
        let invite = |server| Invite {
            server: address(server),
            code: RoomCode::parse("BCDFGH").unwrap(),
        };
        let info = ServerInfo {
            addresses: Vec::from_iter(named.map(address)),
            lacks_site: !has_site,
        };
        let sites = Sites {
            page: page.map(address),
            published: Some(address(PUBLISHED)),
        };
        let link = RoomLink::new(&invite(own), &info, 0, &sites);
        assert_eq!(
            (link.url, link.limit),
            (invite(server).link(&address(site)), limit)
        );
    }
}
