//! How everything looks. Themes and skins are data, in `assets/themes`.

use std::collections::BTreeMap;

use bevy::{color::ColorCurve, prelude::*};
use serde::Deserialize;

use crate::{assets, client::art::SpriteName, game::Seat};

/// The default first.
pub const THEMES: [&str; 9] = [
    "meadow", "contrast", "blocks", "console", "hanzi", "beach", "snow", "moon", "lcd",
];

/// So that snakes differ by more than colour. Each points the way its snake is going.
const MARKINGS: [SpriteName; 4] = [
    SpriteName::MarkArrow,
    SpriteName::MarkBand,
    SpriteName::MarkKite,
    SpriteName::MarkDots,
];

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

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct TintedSprite {
    pub sprite: SpriteName,
    pub color: Hex,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Skin {
    /// From head to tail; at least two.
    colors: Vec<Hex>,
    pub marking: TintedSprite,
}

impl Skin {
    pub fn named(name: &str) -> Option<Self> {
        let skins =
            serde_json::from_str::<BTreeMap<String, Self>>(assets::text("themes/skins.json"));
        skins.expect("the tests load every skin").remove(name)
    }

    pub fn faded(&self, towards: Color, share: f32) -> Self {
        let colors = self
            .colors
            .iter()
            .map(|color| Hex(color.mix(&towards, share)))
            .collect();
        Self {
            colors,
            marking: self.marking.clone(),
        }
    }

    /// At `distance` cells behind the head of a snake of `length`.
    pub fn color(&self, distance: f32, length: usize) -> Color {
        // A short snake shows only the start of a fade, so that its cells hardly differ. Stripes are meant to show.
        let along = distance / length.max(if self.colors.len() == 2 { 36 } else { 12 }) as f32;
        let curve = ColorCurve::new(self.colors.iter().map(|color| color.0))
            .expect("a skin has two colours");
        curve.sample_clamped(along * curve.domain().end())
    }
}

/// The sprites of a snake that moves cell by cell.
#[derive(Debug, PartialEq, Deserialize)]
pub struct SnakeTiles {
    pub head: SpriteName,
    pub body: SpriteName,
    /// Points from each cell to the next.
    pub link: SpriteName,
}

#[derive(Resource, Debug, PartialEq, Deserialize)]
pub struct Theme {
    pub palette: Palette,
    pub floor: [Hex; 2],
    pub shadow: Option<Hex>,
    pub snakes: [Hex; 4],
    pub wall: TintedSprite,
    pub food: TintedSprite,
    pub bonus: TintedSprite,
    pub portal: TintedSprite,
    /// Without these, a snake is a tube that glides.
    pub tiles: Option<SnakeTiles>,
    /// What a lone snake wears in place of the theme's own colours.
    #[serde(skip)]
    pub skin: Option<Skin>,
}

impl Theme {
    /// The default, for a name that is not among [`THEMES`].
    pub fn named(name: &str) -> Self {
        let name = if THEMES.contains(&name) {
            name
        } else {
            THEMES[0]
        };
        serde_json::from_str(assets::text(&format!("themes/{name}.json")))
            .expect("the tests load every theme")
    }

    pub fn snake(&self, seat: Seat) -> Color {
        *self.snakes[seat.index() % self.snakes.len()]
    }

    /// A snake fades towards its tail, which shows the end that clears first.
    pub fn skin_of(&self, seat: Seat, snakes: usize) -> Skin {
        self.skin
            .clone()
            .filter(|_| snakes == 1)
            .unwrap_or_else(|| {
                let head = self.snake(seat);
                let fade = if self.tiles.is_none() && is_light(*self.floor[0]) {
                    Color::WHITE
                } else {
                    *self.floor[0]
                };
                let contrast = ink_for(head).with_alpha(if is_light(head) { 0.6 } else { 0.4 });
                let marking = TintedSprite {
                    sprite: MARKINGS[seat.index() % MARKINGS.len()],
                    color: Hex(contrast),
                };
                Skin {
                    colors: vec![Hex(head), Hex(head.mix(&fade, 0.4))],
                    marking,
                }
            })
    }
}

/// Black or white, whichever shows on `ground`.
pub fn ink_for(ground: Color) -> Color {
    if is_light(ground) {
        Color::BLACK
    } else {
        Color::WHITE
    }
}

fn is_light(color: Color) -> bool {
    color.luminance() > 0.35
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As in the Web Content Accessibility Guidelines.
    fn contrast(a: Color, b: Color) -> f32 {
        let [a, b] = [a, b].map(|color| color.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn texts_and_snakes_stand_out_in_every_theme() {
        for (name, theme) in THEMES.map(|name| (name, Theme::named(name))) {
            let Palette {
                card,
                button,
                focus,
                text,
                faint,
                gold,
                ..
            } = theme.palette;
            for (ink, ground, least) in [
                (text, focus, 4.5),
                (faint, button, 4.5),
                (gold, card, 4.5),
                (faint, focus, 3.0),
            ] {
                assert!(
                    contrast(*ink, *ground) >= least,
                    "{name}: {ink:?} on {ground:?}"
                );
            }
            for snake in theme.snakes {
                assert!(
                    contrast(*snake, *theme.floor[0]) >= 2.2,
                    "{name}: {snake:?}"
                );
            }
        }
    }
}
