//! What the board and the interface share: the theme, which is data in `assets/themes`, and the board's rectangle.

use bevy::prelude::*;
use serde::Deserialize;

use crate::{assets, game::Seat};

/// The default first.
pub const THEMES: [&str; 5] = ["meadow", "contrast", "blocks", "console", "hanzi"];

/// So that snakes differ by more than colour.
const PATTERNS: [&str; 4] = ["disc", "stripe", "diamond", "cross"];

/// The node that the interface leaves empty, and that the camera fits the board into.
#[derive(Component)]
#[require(Name::new("Board area"))]
pub struct BoardArea;

#[derive(Clone, Copy, Debug, PartialEq, Deref, Deserialize)]
#[serde(try_from = "String")]
pub struct Hex(Color);

impl TryFrom<String> for Hex {
    type Error = bevy::color::HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(Srgba::hex(text)?.into()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Palette {
    pub background: Hex,
    pub card: Hex,
    pub button: Hex,
    pub focus: Hex,
    pub text: Hex,
    pub faint: Hex,
    pub gold: Hex,
}

#[derive(Debug, PartialEq, Deserialize)]
pub struct Tile {
    pub sprite: String,
    pub color: Hex,
}

#[derive(Resource, Debug, PartialEq, Deserialize)]
pub struct Theme {
    pub palette: Palette,
    pub floor: [Hex; 2],
    pub shadow: Option<Hex>,
    snakes: [Hex; 4],
    pub wall: Tile,
    pub food: Tile,
    pub bonus: Tile,
    /// With this, a snake is a row of tiles that moves cell by cell; without, a tube that glides.
    pub body_tile: Option<String>,
}

impl Theme {
    /// The default, for a name that is not among [`THEMES`].
    pub fn named(name: &str) -> Self {
        let name = if THEMES.contains(&name) { name } else { THEMES[0] };
        serde_json::from_str(assets::text(&format!("themes/{name}.json"))).expect("the tests load every theme")
    }

    pub fn snake(&self, seat: Seat) -> Color {
        *self.snakes[seat.index() % self.snakes.len()]
    }

    pub fn pattern(seat: Seat) -> &'static str {
        PATTERNS[seat.index() % PATTERNS.len()]
    }
}
