//! The link to a room that is handed to friends. It differs from the player's own way there if
//! that would not work on another device.

use serde::{Deserialize, Serialize};

use super::{Invite, RoomCode, ServerAddress};

/// The most addresses that a server offers.
pub const MAX_ADDRESSES: usize = 16;

/// What a server tells each client about itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ServerInfo {
    /// Where others reach it, the likeliest first. With none, they come as this client did.
    pub addresses: Vec<ServerAddress>,
    /// Whether it serves no browser version.
    pub lacks_site: bool,
}

/// Where else the browser version is.
#[derive(Clone, Default)]
pub struct Sites {
    /// The address of the page, in a browser.
    pub page: Option<ServerAddress>,
    pub published: Option<ServerAddress>,
}

/// Why some friends cannot use a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkLimit {
    OnlyThisComputer,
    /// No browser can open it, but the desktop game can.
    OnlyDesktops,
}

/// A link for friends.
#[derive(Debug)]
pub struct RoomLink {
    pub url: String,
    pub code: RoomCode,
    /// The server, as they reach it.
    pub server: ServerAddress,
    pub limit: Option<LinkLimit>,
}

impl RoomLink {
    /// Makes the link to the room of `own`. `chosen` is an index into the server's addresses.
    pub fn new(own: &Invite, info: &ServerInfo, chosen: usize, sites: &Sites) -> Self {
        let server = info.addresses.get(chosen).unwrap_or(&own.server);
        let invite = Invite {
            server: server.clone(),
            code: own.code.clone(),
        };

        // A page that came by HTTPS may not connect without it.
        let can_join_from =
            |site: &&ServerAddress| !site.is_loopback() && (server.is_https() || !site.is_https());
        let page = sites.page.as_ref().filter(|&page| *page != own.server);
        let site = page
            .filter(can_join_from)
            .or((!info.lacks_site).then_some(server))
            .or(sites.published.as_ref().filter(can_join_from));

        let limit = if server.is_loopback() {
            Some(LinkLimit::OnlyThisComputer)
        } else if site.is_none() {
            Some(LinkLimit::OnlyDesktops)
        } else {
            None
        };
        Self {
            url: invite.link(site.or(page).unwrap_or(server)),
            code: invite.code,
            server: invite.server,
            limit,
        }
    }

    /// The line that a program which has made a room prints.
    pub fn to_json(&self) -> String {
        let link = serde_json::Value::from(self.url.as_str());
        format!(r#"{{"room":"{}","link":{link}}}"#, self.code)
    }
}
