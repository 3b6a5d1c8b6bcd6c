//! A [`Player`], who uses the whole app without a window.
//!
//! Each file gives the player the methods for one subject. Most return the player again, so that
//! steps can be chained. This module is also the tests' prelude: it has the names that many need.

mod editor;
mod files;
mod game;
mod keyboard;
mod levels;
mod page;
mod picture;
mod player;
mod pointers;

pub use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
pub use serde_json::{Value, json};

pub use self::{files::*, game::arrow_key, keyboard::*, levels::*, player::*};
pub(crate) use crate::{
    client::{
        launch::{Launch, Opening},
        platform::Request,
        storage::TableId,
    },
    game::{Cell, Heading, Pace, Seat, Speed, tests::level},
    i18n::Language,
    level::{Level, built_in, campaign::Campaign},
    replay::Replay,
};
