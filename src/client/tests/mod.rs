//! Tests of the whole app, without a window.
//!
//! Each test is a short story about a [`harness::Player`], who presses keys, clicks on labels and
//! reads the screen. `menus/navigation.rs` has some simple ones to begin with.

mod editor;
mod harness;
mod input;
mod layers;
mod layout;
mod library;
mod menus;
mod messages;
mod online;
mod progress;
mod runs;
mod sound;
mod storage;
mod versus;
mod view;
