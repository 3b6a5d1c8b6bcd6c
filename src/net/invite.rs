//! The way to a room: its code, and the link that holds that and its server's address.

use std::fmt;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::ServerAddress;

/// What comes before the code in a link.
const ROOM_KEY: &str = "#room=";
/// What comes before the server in a link to a site that is hosted elsewhere.
const SERVER_KEY: &str = "server=";

/// A room's code: six capital letters. The first names the server process that has the room.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    /// There are no vowels, so that no code spells a word.
    pub const LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";
    pub const LENGTH: usize = 6;

    /// Reads a code as people type it: in either case, perhaps in full-width letters, and with any
    /// spaces or punctuation.
    pub fn parse(typed: &str) -> Option<Self> {
        let mut code = String::new();
        for character in typed
            .chars()
            .filter(|character| character.is_alphanumeric())
        {
            code.push(narrowed(character).to_ascii_uppercase());
        }

        let has_only_our_letters = code.chars().all(|letter| Self::LETTERS.contains(letter));
        if code.len() == Self::LENGTH && has_only_our_letters {
            Some(Self(code))
        } else {
            None
        }
    }
}

/// Returns the ASCII form of a full-width character, as a Chinese keyboard types it.
fn narrowed(character: char) -> char {
    const FIRST: char = '\u{ff01}';
    match character {
        FIRST..='\u{ff5e}' => char::from(b'!' + (u32::from(character) - u32::from(FIRST)) as u8),
        other => other,
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a room's code is six letters, with no vowel")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A room on a server.
#[derive(Clone, Debug, PartialEq)]
pub struct Invite {
    pub server: ServerAddress,
    pub code: RoomCode,
}

impl Invite {
    /// Writes the link that opens the room on a site. It names the server only if that is another.
    pub fn link(&self, site: &ServerAddress) -> String {
        let Self { server, code } = self;
        if server == site {
            return format!("{site}{ROOM_KEY}{code}");
        }
        let server = server.to_string();
        let server = utf8_percent_encode(&server, NON_ALPHANUMERIC);
        format!("{site}?{SERVER_KEY}{server}{ROOM_KEY}{code}")
    }

    /// Finds a link in a text, which may have other words around it.
    pub fn find(text: &str) -> Option<Self> {
        // A mail program may have encoded the sign.
        let text = text.replace("#room%3D", ROOM_KEY);
        let (before, after) = text.split_once(ROOM_KEY)?;
        let code = RoomCode::parse(after.get(..RoomCode::LENGTH)?)?;

        let link = before.rsplit([' ', '\n', '\t', '(', '<', '"']).next()?;
        let mut parameters = link.split(['?', '&']).skip(1);
        let server = match parameters.find_map(|parameter| parameter.strip_prefix(SERVER_KEY)) {
            Some(named) => ServerAddress::parse(&percent_decode_str(named).decode_utf8_lossy())?,
            None => ServerAddress::parse(link)?,
        };
        Some(Self { server, code })
    }
}
