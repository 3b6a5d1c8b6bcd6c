//! How everything looks. Themes and skins are data, in `assets/themes`.

use std::collections::BTreeMap;

use bevy::{color::ColorCurve, prelude::*};
use serde::Deserialize;

use crate::{assets, client::art::SpriteName, game::Seat};

/// The name of every theme. The first is the default.
pub const THEMES: [&str; 9] = [
    "meadow", "contrast", "blocks", "console", "hanzi", "beach", "snow", "moon", "lcd",
];

/// The marking of each seat's snake, so that snakes differ by more than colour. Each points the way
/// that its snake is going.
const MARKINGS: [SpriteName; 4] = [
    SpriteName::MarkArrow,
    SpriteName::MarkBand,
    SpriteName::MarkKite,
    SpriteName::MarkDots,
];

/// The fewest cells over which a skin of two colours fades. A shorter snake shows only the start of
/// the fade, so that its cells hardly differ.
const SHORTEST_FADE: usize = 36;
/// The same for a skin of more colours, whose stripes are meant to show.
const SHORTEST_STRIPES: usize = 12;
/// How far a snake in the theme's own colours has faded by its tail.
const TAIL_FADE: f32 = 0.4;
/// A colour of a higher luminance than this counts as light.
const LIGHT_LUMINANCE: f32 = 0.35;

/// A colour that a theme's file writes as `#rrggbb` or `#rrggbbaa`. `*hex` gives the [`Color`].
#[derive(Clone, Copy, Debug, PartialEq, Deref, Deserialize)]
#[serde(try_from = "String")]
pub struct Hex(Color);

impl TryFrom<String> for Hex {
    type Error = bevy::color::HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(Srgba::hex(text)?.into()))
    }
}

/// The colours of the interface.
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

/// A sprite, and the colour that it is multiplied by. White leaves it as it is.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct TintedSprite {
    pub sprite: SpriteName,
    pub color: Hex,
}

/// The colours of one snake, and the marking on its back.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Skin {
    /// From the head to the tail. There are at least two.
    colors: Vec<Hex>,
    pub marking: TintedSprite,
}

impl Skin {
    /// Loads one of the skins in `assets/themes/skins.json`.
    pub fn named(name: &str) -> Option<Self> {
        let json = assets::text("themes/skins.json");
        let mut skins: BTreeMap<String, Self> =
            serde_json::from_str(json).expect("the tests load every skin");
        skins.remove(name)
    }

    /// Returns this skin with a share of another colour mixed into each of its own.
    pub fn faded(mut self, towards: Color, share: f32) -> Self {
        for color in &mut self.colors {
            *color = Hex(color.mix(&towards, share));
        }
        self
    }

    /// Returns the colour at `distance` cells behind the head, on a snake of this length.
    pub fn color(&self, distance: f32, length: usize) -> Color {
        let shortest = if self.colors.len() == 2 {
            SHORTEST_FADE
        } else {
            SHORTEST_STRIPES
        };
        let share_of_length = distance / length.max(shortest) as f32;

        let colors = self.colors.iter().map(|color| color.0);
        let curve = ColorCurve::new(colors).expect("a skin has two colours");
        curve.sample_clamped(share_of_length * curve.domain().end())
    }
}

/// The sprites of a snake that moves cell by cell.
#[derive(Debug, PartialEq, Deserialize)]
pub struct SnakeTiles {
    pub head: SpriteName,
    pub body: SpriteName,
    /// This points from each cell to the next.
    pub link: SpriteName,
}

/// The colours and sprites that are in use. Its fields are those of a file in `assets/themes`.
#[derive(Resource, Debug, PartialEq, Deserialize)]
pub struct Theme {
    pub palette: Palette,
    /// The two colours of the floor's chequers.
    pub floor: [Hex; 2],
    /// The colour of shadows, if there are any.
    pub shadow: Option<Hex>,
    /// The colour of each seat's snake.
    pub snakes: [Hex; 4],
    pub wall: TintedSprite,
    pub food: TintedSprite,
    pub bonus: TintedSprite,
    pub portal: TintedSprite,
    /// With these, the theme is *tiled*. Without them, a snake is a tube that glides.
    pub tiles: Option<SnakeTiles>,
    /// What a lone snake wears in place of the theme's own colours. The player chooses it.
    #[serde(skip)]
    pub skin: Option<Skin>,
}

impl Theme {
    /// Loads a theme. A name that is not among [`THEMES`] gives the default.
    pub fn named(name: &str) -> Self {
        let name = if THEMES.contains(&name) {
            name
        } else {
            THEMES[0]
        };
        let json = assets::text(&format!("themes/{name}.json"));
        serde_json::from_str(json).expect("the tests load every theme")
    }

    /// Whether snakes are drawn as separate tiles, and move cell by cell.
    pub fn is_tiled(&self) -> bool {
        self.tiles.is_some()
    }

    /// Returns a colour for marks on the floor, from invisible (0) to black or white (1).
    pub fn floor_ink(&self, strength: f32) -> Color {
        let floor = *self.floor[0];
        floor.mix(&ink_for(floor), strength)
    }

    /// Returns the colour of a seat's snake.
    pub fn snake(&self, seat: Seat) -> Color {
        *self.snakes[seat.index() % self.snakes.len()]
    }

    /// Returns the skin of a seat's snake, in a game with this many snakes.
    pub fn skin_of(&self, seat: Seat, snakes: usize) -> Skin {
        if snakes == 1
            && let Some(chosen) = &self.skin
        {
            return chosen.clone();
        }

        // A snake fades towards its tail, which shows the end that clears first.
        let floor = *self.floor[0];
        let faded_to = if !self.is_tiled() && is_light(floor) {
            Color::WHITE
        } else {
            floor
        };
        let head = self.snake(seat);
        let tail = head.mix(&faded_to, TAIL_FADE);

        let marking_opacity = if is_light(head) { 0.6 } else { 0.4 };
        Skin {
            colors: vec![Hex(head), Hex(tail)],
            marking: TintedSprite {
                sprite: MARKINGS[seat.index() % MARKINGS.len()],
                color: Hex(ink_for(head).with_alpha(marking_opacity)),
            },
        }
    }
}

/// Returns black or white, whichever shows on `ground`.
pub fn ink_for(ground: Color) -> Color {
    if is_light(ground) {
        Color::BLACK
    } else {
        Color::WHITE
    }
}

fn is_light(color: Color) -> bool {
    color.luminance() > LIGHT_LUMINANCE
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(a: Hex, b: Hex) -> f32 {
        let a = a.luminance() + 0.05;
        let b = b.luminance() + 0.05;
        a.max(b) / a.min(b)
    }

    #[test]
    fn texts_and_snakes_stand_out_in_every_theme() {
        for name in THEMES {
            let theme = Theme::named(name);
            let palette = theme.palette;

            assert!(contrast(palette.text, palette.focus) >= 4.5, "{name}");
            assert!(contrast(palette.faint, palette.button) >= 4.5, "{name}");
            assert!(contrast(palette.gold, palette.card) >= 4.5, "{name}");
            assert!(contrast(palette.faint, palette.focus) >= 3.0, "{name}");
            for snake in theme.snakes {
                assert!(contrast(snake, theme.floor[0]) >= 2.2, "{name}: {snake:?}");
            }
        }
    }
}
