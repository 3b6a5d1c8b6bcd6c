//! Text sizes and colours.

use bevy::{prelude::*, text::LineHeight};

use super::Tone;
use crate::{
    view::{Art, Palette, Theme},
    words::Words,
};

pub(super) const GAP: f32 = 8.0;

#[derive(Clone)]
pub(super) struct Style {
    pub palette: Palette,
    pub star: Handle<Image>,
    pub chevron: Handle<Image>,
    font: Handle<Font>,
}

impl Style {
    pub fn of(world: &World) -> Self {
        let art = world.resource::<Art>();
        Self {
            palette: world.resource::<Theme>().palette,
            star: art.sprite("star"),
            chevron: art.sprite("chevron"),
            font: art.font(world.resource::<Words>().language),
        }
    }

    pub fn text(&self, text: String, tone: Tone, justify: Justify) -> impl Bundle + use<> {
        let (size, color) = match tone {
            Tone::Logo => (56.0, self.palette.text),
            Tone::Title => (26.0, self.palette.text),
            Tone::Body => (17.0, self.palette.text),
            Tone::Note => (14.0, self.palette.faint),
            Tone::Cheer => (19.0, self.palette.gold),
        };
        (
            Text(text),
            TextFont { font: self.font.clone().into(), font_size: FontSize::Px(size), ..default() },
            LineHeight::RelativeToFont(1.3),
            TextColor(*color),
            TextLayout::new(justify, LineBreak::WordOrCharacter),
        )
    }
}
