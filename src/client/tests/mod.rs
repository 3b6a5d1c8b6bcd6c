//! The whole app without a window, driven by the messages that a window would send.

mod editor;
mod harness;
mod input;
mod layers;
mod layout;
mod library;
mod menus;
mod messages;
mod progress;
mod runs;
mod storage;
mod versus;
mod view;
