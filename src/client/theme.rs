//! How everything looks. Themes and skins are data, in `assets/themes`.

use std::collections::BTreeMap;

use bevy::{color::ColorCurve, prelude::*};
use serde::Deserialize;

use crate::{
    assets,
    client::art::SpriteName,
    game::{Cell, Seat},
    level::{
        MAX_STARTS,
        campaign::{Campaign, Maze},
    },
};

/// The name of every theme. The first is the default.
pub const THEMES: [&str; 9] = [
    "meadow", "contrast", "blocks", "console", "hanzi", "beach", "snow", "moon", "lcd",
];

/// The marking of each seat's snake, so that snakes differ by more than colour.
pub const MARKINGS: [SpriteName; MAX_STARTS] = [
    SpriteName::MarkArrow,
    SpriteName::MarkBand,
    SpriteName::MarkKite,
    SpriteName::MarkDots,
    SpriteName::MarkRing,
    SpriteName::MarkStripes,
    SpriteName::Star,
    SpriteName::MarkChecks,
];

/// The fewest cells over which a skin of two colours fades. A shorter snake shows only the start of
/// the fade, so that its cells hardly differ.
const SHORTEST_FADE: usize = 36;
/// The same for a skin of more colours, whose stripes are meant to show.
const SHORTEST_STRIPES: usize = 12;
/// How far a lone snake in the theme's own colours has faded by its tail.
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
    /// The colour of each seat's snake. A test keeps them apart for the colour-blind too.
    pub snakes: [Hex; MAX_STARTS],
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

    /// Returns the colour of a cell's chequer.
    pub fn floor_at(&self, cell: Cell) -> Color {
        *self.floor[usize::from(cell.x + cell.y) % 2]
    }

    /// Returns a colour for marks on the floor, from invisible (0) to black or white (1).
    pub fn floor_ink(&self, strength: f32) -> Color {
        let floor = *self.floor[0];
        floor.mix(&ink_for(floor), strength)
    }

    /// Returns the colour of a seat's snake.
    pub fn snake(&self, seat: Seat) -> Color {
        *self.snakes[seat.index()]
    }

    /// Returns the colour of the markings on a seat's snake, in a game of several.
    pub fn marking_color(&self, seat: Seat) -> Color {
        ink_for(self.snake(seat)).with_alpha(0.75)
    }

    /// Returns the skin of a seat's snake, in a game with this many snakes.
    pub fn skin_of(&self, seat: Seat, snakes: usize) -> Skin {
        if snakes == 1
            && let Some(chosen) = &self.skin
        {
            return chosen.clone();
        }

        let head = self.snake(seat);
        if snakes > 1 {
            // A fade would run into the others' colours, and a pale tail would look dead.
            return Skin {
                colors: vec![Hex(head); 2],
                marking: TintedSprite {
                    sprite: MARKINGS[seat.index()],
                    color: Hex(self.marking_color(seat)),
                },
            };
        }

        // A lone snake fades towards its tail, which shows the end that clears first.
        let floor = *self.floor[0];
        let faded_to = if !self.is_tiled() && is_light(floor) {
            Color::WHITE
        } else {
            floor
        };
        let tail = head.mix(&faded_to, TAIL_FADE);

        let marking_opacity = if is_light(head) { 0.6 } else { 0.4 };
        Skin {
            colors: vec![Hex(head), Hex(tail)],
            marking: TintedSprite {
                sprite: MARKINGS[seat.index()],
                color: Hex(ink_for(head).with_alpha(marking_opacity)),
            },
        }
    }
}

/// Names the theme of the chapter that a maze is in.
pub fn world_of(maze: Maze) -> &'static str {
    match (maze.campaign, maze.number) {
        (Campaign::Mazes, ..=5) | (Campaign::Twists, ..=6) => "meadow",
        (Campaign::Mazes, ..=15) | (Campaign::Twists, ..=12) => "beach",
        (Campaign::Mazes, ..=24) | (Campaign::Twists, ..=18) => "snow",
        _ => "moon",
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

    /// How linear red, green and blue look with each kind of sight, row by row.
    ///
    /// The figures are those of Machado, Oliveira and Fernandes (2009), at full severity.
    const SIGHTS: [(&str, [[f32; 3]; 3]); 4] = [
        ("full", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
        (
            "protanopia",
            [
                [0.152, 1.053, -0.205],
                [0.115, 0.786, 0.099],
                [-0.004, -0.048, 1.052],
            ],
        ),
        (
            "deuteranopia",
            [
                [0.367, 0.861, -0.228],
                [0.280, 0.673, 0.047],
                [-0.012, 0.043, 0.969],
            ],
        ),
        (
            "tritanopia",
            [
                [1.256, -0.077, -0.179],
                [-0.078, 0.931, 0.148],
                [0.005, 0.691, 0.304],
            ],
        ),
    ];

    /// Returns a colour as it is seen, in Oklab, where 0.02 is about the least that can be noticed.
    fn seen(color: Hex, sight: &[[f32; 3]; 3]) -> Vec3 {
        let linear = Mat3::from_cols_array_2d(sight).transpose() * color.to_linear().to_vec3();
        Oklaba::from(LinearRgba::from_vec3(linear.clamp(Vec3::ZERO, Vec3::ONE))).to_vec3()
    }

    #[test]
    fn any_two_snakes_differ_in_marking_and_in_colour_whatever_the_sight() {
        for name in THEMES {
            let theme = Theme::named(name);
            for first in 0..MAX_STARTS {
                for second in 0..first {
                    let marking = |seat| theme.skin_of(Seat(seat as u8), 8).marking.sprite;
                    assert_ne!(marking(first), marking(second));

                    for (kind, sight) in &SIGHTS {
                        let [a, b] = [first, second].map(|seat| seen(theme.snakes[seat], sight));
                        let gap = a.distance(b);
                        assert!(gap >= 0.1, "{name}, {kind}: {first} and {second}: {gap}");
                    }
                }
            }
        }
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
