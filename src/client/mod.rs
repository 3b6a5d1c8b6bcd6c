//! The game as a player meets it: a window or a page, with input, pictures, sound and storage.

pub mod achievements;
pub mod app;
mod art;
mod audio;
#[cfg(feature = "bench")]
mod benches;
mod board_area;
mod connection;
#[cfg(all(feature = "dev", not(target_family = "wasm")))]
mod dev;
pub mod editor;
mod frame;
mod input;
pub mod launch;
mod library;
mod midnight;
mod navigation;
mod notice;
mod opening;
pub mod platform;
mod preferences;
mod run;
mod screens;
pub mod settings;
mod storage;
#[cfg(test)]
mod tests;
pub mod theme;
mod ui;
mod view;
