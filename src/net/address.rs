//! The address of a server or a site.

use std::fmt;

use super::{RoomCode, messages::version};

const MAX_ADDRESS_BYTES: usize = 200;
const HTTPS_PORT: u16 = 443;

/// Where a server is: an `http://` or `https://` address that ends in a slash.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerAddress(String);

impl ServerAddress {
    /// Reads an address as people type or copy it. Without a scheme, one that has a port other than
    /// 443 is taken to be plain HTTP, and any other HTTPS.
    pub fn parse(typed: &str) -> Option<Self> {
        let address = typed.trim().split(['?', '#']).next()?;
        let (scheme, rest) = match address.split_once("://") {
            Some((scheme, rest)) => (scheme.to_ascii_lowercase(), rest),
            None if port_of(address).is_some_and(|port| port != HTTPS_PORT) => {
                ("http".to_owned(), address)
            }
            None => ("https".to_owned(), address),
        };
        let scheme = match scheme.as_str() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return None,
        };

        let place = rest.trim_end_matches("index.html").trim_end_matches('/');
        let has_host = !place.is_empty() && !place.starts_with(['/', ':']);
        let is_plain = place.bytes().all(|byte| byte.is_ascii_graphic());
        if !has_host || !is_plain || place.len() > MAX_ADDRESS_BYTES {
            return None;
        }
        Some(Self(format!("{scheme}://{place}/")))
    }

    /// Returns the WebSocket address that joins a room or, with no code, makes one.
    pub fn socket_url(&self, code: Option<&RoomCode>) -> String {
        let server = self.0.replacen("http", "ws", 1);
        let room = code.map_or("new".to_owned(), RoomCode::to_string);
        format!("{server}rooms/{room}?{}", version())
    }
}

/// Finds the port of an address that has no scheme.
fn port_of(address: &str) -> Option<u16> {
    let host_and_port = address.split('/').next()?;
    host_and_port.rsplit_once(':')?.1.parse().ok()
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
