//! What a client and the server say to each other. Each message is one text frame of JSON.
//!
//! This is no public interface: both ends must be of one release, which [`version`] sees to.

use serde::{Deserialize, Serialize};

use super::{RoomCode, RoomRules, ServerInfo};
use crate::{
    game::{Heading, Revision, Seat},
    i18n::Phrase,
    level::MAX_STARTS,
    names::MAX_PLAYER_NAME_CHARACTERS,
    versus::Match,
};

/// Raise this with any change to these messages, or to the checksum.
const WIRE_FORMAT: u32 = 3;

/// What a client names when it connects. It follows the revision of the rules by itself.
pub fn version() -> String {
    let rules = Revision::CURRENT.number();
    format!("{WIRE_FORMAT}.{rules}-{}", env!("CARGO_PKG_VERSION"))
}

/// The most members of a room, of whom eight at most play and the rest watch.
pub(super) const MAX_MEMBERS: usize = 16;

/// Tells the members of one room apart. Unlike a token, it is no secret.
pub type MemberId = u32;

/// A client's first message.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub name: String,
    /// The proof of a place in the room, from an earlier [`ServerMessage::Welcome`].
    pub token: Option<String>,
    /// The tokens that this browser's other tabs have had. Each claims its place only if that tab
    /// has gone.
    pub spare_tokens: Vec<String>,
    /// How many of the room's rounds it knows to have ended, if it has followed any.
    pub ended_rounds: Option<u32>,
    /// A bot is always ready.
    pub is_bot: bool,
    /// For a new room: what is played in it.
    pub rules: Option<RoomRules>,
    /// For a new room: how many must have joined before its first round.
    pub players_wanted: u8,
}

/// What a client says after its [`Hello`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClientMessage {
    /// The answer to a [`ServerMessage::Ping`], with the time that it carried.
    Pong(u64),
    Ready(bool),
    SitOut(bool),
    Rename(String),
    /// Whether the host has the rules open.
    Choosing(bool),
    /// The page is hidden, and only listens for an [`ServerMessage::Arrival`]. It comes back on a
    /// new connection. `web/site/socket.js` knows these two messages, and the ping.
    Hidden,
    /// The player has turned, when their picture showed this many ticks.
    Turn {
        round: u32,
        after_ticks: u64,
        heading: Heading,
    },
    /// The player's picture shows this many ticks, so no further turn will come before them.
    Done {
        round: u32,
        ticks: u64,
    },
    /// The client's copy of the round has gone wrong, and it asks for all of it again.
    Resync,
    Leave,
    /// Only the host may say this.
    SetRules(RoomRules),
    /// Only the host may say this.
    Remove(MemberId),
}

/// What the server says.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerMessage {
    Welcome {
        code: RoomCode,
        you: MemberId,
        token: String,
    },
    /// The connection is about to be closed. Every release must be able to read this message.
    Refused(Refusal),
    /// The server's time, and the shortest round trip that it has lately measured to this client.
    Ping {
        now: u64,
        round_trip: u64,
    },
    /// It comes once on each connection.
    Info(ServerInfo),
    Rules(RoomRules),
    Room(RoomState),
    /// Somebody new has joined.
    Arrival,
    /// A round begins, or is told from its beginning to somebody who has just arrived.
    Round(Box<RoundHistory>),
    /// Somebody has turned. The player who did is told too, and so learns which tick it counts for.
    Turn(Turn),
    /// No further turn will come before this tick. Now and then it has the checksum of the game
    /// after it.
    Seal {
        ticks: u64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        checksum: Option<u64>,
    },
    /// The round is over at the tick that was sealed last.
    RoundOver,
}

/// A turn, with the tick that the server has given it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub after_ticks: u64,
    pub seat: Seat,
    pub heading: Heading,
    /// Whether a rival made it, in its own seat or for a player who is away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_rival: bool,
}

/// All that it takes to follow a round from where it has got to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundHistory {
    /// Counts the room's rounds, through all its matches.
    pub number: u32,
    /// The text of a level file.
    pub level: String,
    pub seed: u64,
    /// The match as it stood before this round.
    pub standings: Match,
    /// The member in each seat. A rival's has none.
    pub members: Vec<Option<MemberId>>,
    /// The seat of whoever is told. One who only watches has none.
    pub your_seat: Option<Seat>,
    /// The server's time of the first tick.
    pub starts_at: u64,
    /// Every turn so far, in the order of their ticks.
    pub turns: Vec<Turn>,
    pub sealed_ticks: u64,
    pub is_over: bool,
}

/// Who is in a room, and what they are doing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// In the order in which they came.
    pub members: Vec<MemberState>,
    pub host: MemberId,
    pub stage: Stage,
    /// How many snakes the round that is on has, or else the next.
    pub snakes: usize,
    pub start: Start,
}

impl RoomState {
    /// Whether a server of ours could have sent it.
    pub(super) fn makes_sense(&self) -> bool {
        let is_member_sound = |member: &MemberState| {
            member.name.chars().count() <= MAX_PLAYER_NAME_CHARACTERS
                && member.seat.is_none_or(|seat| seat.index() < self.snakes)
        };
        self.members.len() <= MAX_MEMBERS
            && self.snakes <= MAX_STARTS
            && self.members.iter().all(is_member_sound)
    }
}

/// When the next round starts, or what it waits for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    #[default]
    NeedsPlayers,
    HostIsAway,
    HostIsChoosing,
    NeedsReadiness,
    /// At this time of the server's, or sooner if all are ready.
    At(u64),
}

/// One person or bot in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberState {
    pub id: MemberId,
    /// No other member has it, unless it is empty because none was given.
    pub name: String,
    /// Their seat in the round that is on, or else in the next. One who only watches has none.
    pub seat: Option<Seat>,
    pub is_bot: bool,
    pub is_ready: bool,
    pub is_sitting_out: bool,
    pub link: ConnectionQuality,
    /// Whether a rival is steering their snake for them.
    pub is_replaced: bool,
    pub matches_won: u32,
}

/// What is going on in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// No match is on, and the rules can be changed.
    #[default]
    Lobby,
    Round,
    BetweenRounds,
}

/// How good a member's connection is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ConnectionQuality {
    Good,
    Fair,
    Poor,
    Away,
}

/// Why a player is not in a room, or no longer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    OtherVersion,
    NoSuchRoom,
    RoomFull,
    /// The server, or this address's share of it, is used up.
    ServerFull,
    TooManyGuesses,
    /// The server is shutting down.
    Closing,
    /// The player whose game was the server has left.
    HostLeft,
    /// The host has removed the player.
    Removed,
    /// The same player has come in by another connection.
    Superseded,
    UnfitLevel,
    /// The room has taken more than its share of the processor.
    TooHeavy,
    /// The client has sent too much, or what it should not.
    Misbehaved,
    /// The client says this itself, when the server has sent what no server of ours would.
    BadServer,
    /// The client says this itself, when the server does not answer.
    Unreachable,
}

impl Refusal {
    /// Says what has happened, and what the player can do about it.
    pub fn explain(self) -> Phrase {
        match self {
            Self::OtherVersion => "online-other-version".into(),
            Self::NoSuchRoom => "online-no-such-room".into(),
            Self::RoomFull => "online-room-full".into(),
            Self::ServerFull => "online-server-full".into(),
            Self::TooManyGuesses => "online-too-many-guesses".into(),
            Self::Closing => "online-closing".into(),
            Self::HostLeft => "online-host-left".into(),
            Self::Removed => "online-removed".into(),
            Self::Superseded => "online-superseded".into(),
            Self::UnfitLevel => "online-unfit-level".into(),
            Self::TooHeavy => "online-too-heavy".into(),
            Self::Misbehaved => "online-misbehaved".into(),
            Self::BadServer => "online-bad-answer".into(),
            Self::Unreachable => "online-unreachable".into(),
        }
    }
}

/// Writes a message as the text of a frame.
pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("plain data serialises")
}
