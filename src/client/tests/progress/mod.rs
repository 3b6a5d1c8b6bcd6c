//! What a player earns over many games.

mod awards;
mod campaigns;
mod daily;
mod scores;
