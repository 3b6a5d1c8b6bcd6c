//! What a player earns over many games.

mod awards;
mod campaigns;
mod crowns;
mod daily;
mod friends;
mod identity;
mod medals;
mod ranking;
mod scores;
