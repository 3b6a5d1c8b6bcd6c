//! The name of every sprite, so that the compiler catches a misspelt one.

use serde::{Deserialize, Deserializer, de::Error};

use crate::game::{Thing, Twist};

/// Declares [`SpriteName`] from one list, which gives each variant and its file.
macro_rules! sprite_names {
    ($($variant:ident = $file_stem:literal,)*) => {
        /// Names one of the files in `assets/sprites`. Theme files give it by its file's stem.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum SpriteName {
            $($variant,)*
            /// A twist's icon in the menus.
            Twist(Twist),
            /// Something that a twist puts on the board, in full colour.
            Thing(Thing),
            /// The same thing, for the themes that draw in one colour.
            Glyph(Thing),
        }

        impl SpriteName {
            /// The variants that hold no value.
            const LISTED: &[Self] = &[$(Self::$variant,)*];

            /// The name of the sprite's file, without `.png`.
            pub fn file_stem(self) -> String {
                match self {
                    $(Self::$variant => $file_stem.to_owned(),)*
                    Self::Twist(twist) => format!("twist-{}", twist.name()),
                    Self::Thing(thing) => format!("thing-{}", thing.name()),
                    Self::Glyph(thing) => format!("glyph-{}", thing.name()),
                }
            }
        }
    };
}

sprite_names! {
    // Plain shapes, which are tinted where they are used.
    Asterisk = "asterisk",
    Box = "box",
    Chevron = "chevron",
    Chip = "chip",
    Cross = "cross",
    Diamond = "diamond",
    Disc = "disc",
    ExitArrow = "exit-arrow",
    Flame = "flame",
    Frame = "frame",
    Pointer = "pointer",
    Ring = "ring",
    Star = "star",

    // The parts of a snake that glides.
    Corner = "corner",
    Eyelid = "eyelid",
    Funnel = "funnel",
    Head = "head",
    Joint = "joint",
    Mouth = "mouth",
    Straight = "straight",
    Tongue = "tongue",

    // The parts of a snake that moves cell by cell.
    Bead = "bead",
    BeadHead = "bead-head",
    Block = "block",
    BlockHead = "block-head",
    HanziSnake = "hanzi-snake",

    // The markings on a snake's back.
    MarkArrow = "mark-arrow",
    MarkBand = "mark-band",
    MarkChecks = "mark-checks",
    MarkClaws = "mark-claws",
    MarkComet = "mark-comet",
    MarkDots = "mark-dots",
    MarkFlame = "mark-flame",
    MarkHeart = "mark-heart",
    MarkJewel = "mark-jewel",
    MarkKite = "mark-kite",
    MarkRing = "mark-ring",
    MarkScales = "mark-scales",
    MarkStripes = "mark-stripes",

    // Foods and bonuses.
    Apple = "apple",
    Cherries = "cherries",
    Doughnut = "doughnut",
    Dumpling = "dumpling",
    Gem = "gem",
    HanziBean = "hanzi-bean",
    Melon = "melon",
    Mushroom = "mushroom",
    PixelFood = "pixel-food",
    Strawberry = "strawberry",

    // Walls and portals.
    Bricks = "bricks",
    Burrow = "burrow",
    Hedge = "hedge",
    Ice = "ice",
    Moonrock = "moonrock",
    PixelWall = "pixel-wall",
    Planks = "planks",
    Shade = "shade",

    // What the twist `warp` adds, which is no `Thing`.
    GlyphRift = "glyph-rift",
    GlyphTwin = "glyph-twin",
    ThingRift = "thing-rift",
    ThingTwin = "thing-twin",

    // Signs on the board.
    Crash = "crash",
    Crown = "crown",
    Digits = "digits",
    Warning = "warning",

    // The editor's buttons.
    ToolBox = "tool-box",
    ToolErase = "tool-erase",
    ToolFill = "tool-fill",
    ToolFood = "tool-food",
    ToolLine = "tool-line",
    ToolMove = "tool-move",
    ToolPortal = "tool-portal",
    ToolSnake = "tool-snake",
    ToolWall = "tool-wall",
    Mirror = "mirror",
    Redo = "redo",
    Undo = "undo",
    ZoomIn = "zoom-in",
    ZoomOut = "zoom-out",

    // The ways to play, on the welcome screen.
    WayCampaign = "way-campaign",
    WayCustom = "way-custom",
    WayDaily = "way-daily",
    WayModes = "way-modes",
    WayTwists = "way-twists",
    WayVersus = "way-versus",

    // The modes.
    ModeArcade = "mode-arcade",
    ModeClassic = "mode-classic",
    ModePocket = "mode-pocket",
    ModeSprint = "mode-sprint",
    ModeSteady = "mode-steady",
    ModeZen = "mode-zen",

    // The ways to play a match.
    WayBattle = "way-battle",
    WayLightCycles = "way-light-cycles",
    WayRace = "way-race",

    // Other icons of the interface.
    Check = "check",
    Icon = "icon",
    Lock = "lock",
    Medal = "medal",
    Pad = "pad",
    Trophy = "trophy",
    Worm = "worm",
    WormEyes = "worm-eyes",
}

impl SpriteName {
    /// Lists every sprite, including those that twists need.
    pub fn all() -> Vec<Self> {
        let mut names = Self::LISTED.to_vec();
        for &twist in Twist::ALL {
            names.push(Self::Twist(twist));
        }
        for &thing in Thing::ALL {
            names.push(Self::Thing(thing));
            names.push(Self::Glyph(thing));
        }
        names
    }

    /// Finds the sprite that a theme file or the stored settings name.
    pub fn from_file_stem(stem: &str) -> Option<Self> {
        Self::all()
            .into_iter()
            .find(|name| name.file_stem() == stem)
    }

    /// The path of the sprite's file under `assets`.
    pub fn path(self) -> String {
        format!("sprites/{}.png", self.file_stem())
    }
}

impl<'de> Deserialize<'de> for SpriteName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stem = String::deserialize(deserializer)?;
        match Self::from_file_stem(&stem) {
            Some(name) => Ok(name),
            None => Err(Error::custom(format!("no sprite is named {stem}"))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets;

    #[test]
    fn every_sprite_has_a_file() {
        for name in SpriteName::all() {
            assert!(
                assets::find(&name.path()).is_some(),
                "assets/{} is missing: draw assets/sources/{}.svg, and run scripts/art",
                name.path(),
                name.file_stem()
            );
        }
    }

    #[test]
    fn every_file_has_a_sprite_name() {
        for stem in assets::stems("sprites") {
            assert!(
                SpriteName::from_file_stem(stem).is_some(),
                "assets/sprites/{stem}.png needs a line in `sprite_names!`"
            );
        }
    }
}
