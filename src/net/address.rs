//! The address of a server or a site.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
};

use serde::{Deserialize, Serialize};

use super::{RoomCode, messages::version};

const MAX_ADDRESS_BYTES: usize = 200;
const HTTPS_PORT: u16 = 443;
/// The endings of host names that mean something only within one network.
const PRIVATE_ENDINGS: [&str; 4] = [".local", ".lan", ".internal", ".home.arpa"];

/// Where a server is: an `http://` or `https://` address that ends in a slash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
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

    /// The site that this release was published on, if it was built with one.
    pub fn published_site() -> Option<Self> {
        Self::parse(option_env!("SNAKE_SITE_URL")?)
    }

    /// The server that this release plays on, if it was built with one. A page names its own.
    #[cfg(not(target_family = "wasm"))]
    pub fn published_server() -> Option<Self> {
        Self::parse(option_env!("SNAKE_SERVER_URL")?)
    }

    /// The machine's name or IP address.
    pub fn host(&self) -> &str {
        let host_and_port = self.0.split('/').nth(2).unwrap_or_default();
        let host = match host_and_port.rsplit_once(':') {
            Some((host, port)) if !port.ends_with(']') => host,
            _ => host_and_port,
        };
        host.trim_matches(['[', ']'])
    }

    pub fn is_https(&self) -> bool {
        self.0.starts_with("https")
    }

    /// Whether it leads each machine to itself.
    pub fn is_loopback(&self) -> bool {
        let host = self.host().to_ascii_lowercase();
        match host.parse::<IpAddr>() {
            Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
            Err(_) => host == "localhost" || host.ends_with(".localhost"),
        }
    }

    /// Whether it works only on one machine, or within one network.
    pub fn is_private(&self) -> bool {
        let host = self.host().to_ascii_lowercase();
        let is_within_network = match host.parse() {
            Ok(IpAddr::V4(ip)) => {
                let is_vpn_range = matches!(ip.octets(), [100, 64..128, ..]);
                ip.is_private() || ip.is_link_local() || is_vpn_range
            }
            Ok(IpAddr::V6(ip)) => ip.is_unique_local() || ip.is_unicast_link_local(),
            Err(_) => !host.contains('.') || PRIVATE_ENDINGS.iter().any(|end| host.ends_with(end)),
        };
        is_within_network || self.is_loopback()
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

impl TryFrom<String> for ServerAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("expected an address such as http://localhost:8000")
    }
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        Self(format!("http://{address}/"))
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
