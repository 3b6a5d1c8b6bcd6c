//! Codes, addresses and links, as people type and pass them on.

use crate::net::{Invite, RoomCode, ServerAddress};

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
