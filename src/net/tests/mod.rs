//! Whole matches between a room and its clients, over a made-up network and with a made-up clock.

mod bad_servers;
mod comings_and_goings;
mod invites;
pub mod network;
mod others_picture;
mod prediction;
mod rooms;
