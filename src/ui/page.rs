//! What a screen is made of, as plain data.

use std::sync::Arc;

use bevy::prelude::*;

use crate::controls::Intent;

pub type Callback = Arc<dyn Fn(&mut World) + Send + Sync>;

pub struct Page {
    /// Tells a new page from a redrawn one, which keeps its focus and scroll position.
    pub id: &'static str,
    pub frame: Frame,
    pub card: Vec<Widget>,
    /// Inputs that act at once, whatever has the focus.
    pub shortcuts: Vec<(Intent, Callback)>,
    pub on_open: Option<Callback>,
    /// Seconds for which a new page ignores all input.
    pub deaf_for: f32,
}

pub enum Frame {
    /// The card in the middle, over the dimmed board.
    Backdrop,
    /// The card on one side and the board on the other.
    Beside,
    /// The board with its panel and footer, which only the pointer works, and the card over one edge of it.
    Play { panel: Vec<Widget>, footer: Vec<Widget>, card_at_top: bool },
}

impl Page {
    pub fn new(id: &'static str, frame: Frame, card: Vec<Widget>) -> Self {
        Self { id, frame, card, shortcuts: Vec::new(), on_open: None, deaf_for: 0.0 }
    }

    pub fn on(mut self, intent: Intent, act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        self.shortcuts.push((intent, Arc::new(act)));
        self
    }

    pub fn on_open(self, act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { on_open: Some(Arc::new(act)), ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Logo,
    Title,
    Body,
    Note,
    Cheer,
}

pub enum Widget {
    Text(String, Tone),
    /// Text that is read from the world every frame.
    Live(Box<dyn Fn(&World) -> String + Send + Sync>, Tone),
    /// A bar filled from 0 to 1, and what pointing at it does.
    Meter {
        read: fn(&World) -> f32,
        seek: Option<fn(&mut World, f32)>,
    },
    Picture {
        image: Handle<Image>,
        size: Vec2,
        color: Color,
    },
    Stars(u8),
    Button(Button),
    /// Side by side in equal widths.
    Row(Vec<Widget>),
    /// Side by side, each with its own share of the width.
    Shares(Vec<(f32, Widget)>),
    /// Side by side, pushed apart.
    Spread(Vec<Widget>),
    /// Side by side in the middle.
    Huddle(Vec<Widget>),
    Column(Vec<Widget>),
    /// Close-set lines, each a row of its own to the focus.
    List(Vec<Widget>),
    /// Takes up spare room.
    Gap,
}

impl Widget {
    pub fn live(tone: Tone, read: impl Fn(&World) -> String + Send + Sync + 'static) -> Self {
        Self::Live(Box::new(read), tone)
    }
}

#[derive(Default)]
pub struct Button {
    pub(super) label: String,
    /// Shown under the label.
    pub(super) extras: Vec<Widget>,
    /// Makes it a choice, stepped with left and right.
    pub(super) choice: Option<(String, Arc<dyn Fn(&mut World, i32) + Send + Sync>)>,
    /// Without this or a choice, it can be looked at but not pressed.
    pub(super) on_press: Option<Callback>,
    pub(super) on_focus: Option<Callback>,
    pub(super) has_first_focus: bool,
    pub(super) is_small: bool,
}

impl Button {
    pub fn new(label: String, act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { label, on_press: Some(Arc::new(act)), ..default() }
    }

    pub fn choice(label: String, value: String, step: impl Fn(&mut World, i32) + Send + Sync + 'static) -> Self {
        Self { label, choice: Some((value, Arc::new(step))), ..default() }
    }

    pub fn with(mut self, extra: Widget) -> Self {
        self.extras.push(extra);
        self
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { on_press: self.on_press.filter(|_| is_enabled), ..self }
    }

    pub fn on_focus(self, act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { on_focus: Some(Arc::new(act)), ..self }
    }

    pub fn focused_first(self, has_first_focus: bool) -> Self {
        Self { has_first_focus, ..self }
    }

    pub fn small(self) -> Self {
        Self { is_small: true, ..self }
    }
}

impl From<Button> for Widget {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}
