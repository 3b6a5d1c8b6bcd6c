//! A [`Player`], who uses the whole app without a window.
//!
//! This module is also the tests' prelude: `use harness::*` brings the names that most need.

mod editor;
mod files;
mod game;
mod keyboard;
mod levels;
mod page;
mod picture;
mod player;
mod pointers;

pub use std::{fs, path::PathBuf, sync::Arc, time::Duration};

pub use KeyCode::{
    ArrowDown as DOWN, ArrowLeft as LEFT, ArrowRight as RIGHT, ArrowUp as UP, Enter, Escape, Space,
};
pub use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    camera::RenderTargetInfo,
    ecs::message::MessageCursor,
    input::{
        ButtonState,
        gamepad::GamepadButtonStateChangedEvent,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    input_focus::InputFocus,
    prelude::*,
    time::TimeUpdateStrategy,
    window::{Ime, WindowEvent, WindowFocused, WindowOccluded, WindowResized},
};
pub use chrono::NaiveDate;
pub use serde_json::{Value, json};
pub use tempfile::TempDir;

pub use self::{levels::*, player::*};
pub(crate) use crate::{
    client::{
        achievements::{ACHIEVEMENTS, Look},
        art::{Art, SpriteName},
        board_area::BoardArea,
        editor::{Draft, Viewport},
        launch::{Launch, Opening},
        navigation::{Navigate, Screen},
        notice::Notice,
        platform::{FileOpened, Host, Request, TextEntered, Today},
        run::{FrameBudget, Ghost, Phase, Playback, Splits},
        settings::{Action, Settings},
        storage::{Backend, Folder, Records, SharedStore, Store},
        theme::{THEMES, Theme},
        ui::{Floating, Page},
    },
    game::{
        Cell, Dice, Food, Game, GameView, Heading, Outcome, Pace, Seat, Segment, SnakeView, Speed,
        Tail, Thing, Wall, bonus::Bonus, tests::level, twists::Twists,
    },
    i18n::{Language, Phrase},
    level::{Level, Sketch, WALL, built_in, campaign::Campaign, custom::Custom, daily::Challenge},
    replay::{Link, Replay, Summary},
};
pub(crate) use crate::{i18n::phrase, level::daily};
