//! Playing together over a network: what is said, and what both ends make of it.
//!
//! A level, a seed and the presses decide a game. So a [`Room`] on the server passes turns on, and
//! *seals* each tick once nobody can add to it. A player's [`Session`] shows the ticks that are not
//! sealed yet as a [`Prediction`], and runs them again when it turns out to have been wrong.
//!
//! Only `socket` does any I/O. The rest is handed the time in milliseconds, so that tests can play
//! whole matches over a made-up network.

mod address;
mod clock;
mod delayed_game;
mod guessing;
mod invite;
mod messages;
mod prediction;
#[cfg(not(target_family = "wasm"))]
mod room;
mod room_link;
mod rules;
mod session;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
mod socket;
#[cfg(test)]
pub mod tests;

pub use address::ServerAddress;
pub use delayed_game::DelayedGame;
pub use invite::{Invite, RoomCode};
pub use messages::{
    ClientMessage, ConnectionQuality, Hello, MemberId, MemberState, Refusal, RoomState, Stage,
    Start,
};
#[cfg(not(target_family = "wasm"))]
pub use messages::{ServerMessage, encode, version};
pub use prediction::{Correction, Prediction};
#[cfg(not(target_family = "wasm"))]
pub use room::{Delivery, Room};
#[cfg(not(target_family = "wasm"))]
pub use room_link::MAX_ADDRESSES;
pub use room_link::{LinkLimit, RoomLink, ServerInfo, Sites};
pub use rules::RoomRules;
pub use session::{Session, SocketEvent, SocketOrder, Status};
#[cfg(all(feature = "online", not(target_family = "wasm")))]
pub use socket::Socket;
