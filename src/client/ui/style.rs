//! Texts and colours are given by their role, and follow the language and the theme from there.

use bevy::{
    input_focus::{IsFocused, IsFocusedHelper},
    picking::hover::Hovered,
    prelude::*,
    text::LineHeight,
    ui::{Checked, InteractionDisabled, Pressed},
};

use super::Fonts;
use crate::{
    client::{
        art::{Art, SpriteName},
        theme::Theme,
    },
    game::Seat,
    i18n::{Phrase, Translator},
};

/// A text, before a language is chosen.
#[derive(Component, PartialEq)]
#[require(Name::new("Text"), Text, Tone, Label, LineHeight::RelativeToFont(1.3))]
#[require(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter))]
pub struct Caption(pub Phrase);

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum Tone {
    Countdown,
    Logo,
    Title,
    #[default]
    Body,
    Note,
    Cheer,
    /// A small title.
    Heading,
    /// Body text on a control that cannot be used.
    Dull,
    Small,
}

/// The colour of a node's background or, if it has an [`Icon`], of that.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Paint {
    Card,
    /// Dims the board behind a menu.
    Veil,
    Track,
    Focus,
    Gold,
    /// Stays bright in light themes, whose gold is dark enough for text.
    Star,
    Faint,
    Text,
    /// Sets a group of things off from the card.
    Plate,
    /// The board's own colours.
    Floor,
    Snake(Seat),
    /// The same in every theme.
    Fixed(Color),
    /// An icon's own colours.
    Plain,
}

/// A sprite, by its name in `assets/sprites`.
#[derive(Component)]
#[require(Name::new("Icon"), ImageNode, Paint::Plain)]
pub(super) struct Icon(pub SpriteName);

/// A node that lights up when it is hovered, pressed, or holds the focus.
#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(Hovered)]
pub(super) enum Surface {
    #[default]
    Plain,
    /// What the player most likely wants. It is bright even without the focus.
    Primary,
    /// Has no colour of its own, as it lies on another.
    Clear,
    /// A switch among others in a grid.
    TileSwitch,
    /// Holds text, and shows the focus by its edge alone.
    Well,
}

pub(super) fn write_captions(
    words: Res<Translator>,
    theme: Res<Theme>,
    mut fonts: Fonts,
    mut captions: Query<(
        Ref<Caption>,
        &Tone,
        &mut Text,
        &mut TextFont,
        &mut TextColor,
        &mut Label,
    )>,
) {
    let (palette, is_all_new) = (
        theme.palette,
        words.is_changed() || theme.is_changed() || fonts.have_grown(),
    );
    for (caption, tone, mut text, mut font, mut color, mut label) in &mut captions {
        if !is_all_new && !caption.is_changed() {
            continue;
        }
        let (size, hex) = match tone {
            Tone::Countdown => (96.0, palette.gold),
            Tone::Logo => (56.0, palette.text),
            Tone::Title => (26.0, palette.text),
            Tone::Body => (17.0, palette.text),
            Tone::Note => (14.0, palette.faint),
            Tone::Cheer => (19.0, palette.gold),
            Tone::Heading => (14.0, palette.gold),
            Tone::Dull => (17.0, palette.faint),
            Tone::Small => (14.0, palette.text),
        };
        text.0 = words.say(&caption.0);
        *font = TextFont {
            font: fonts.for_text(&text, words.language).into(),
            font_size: FontSize::Px(size),
            ..default()
        };
        color.0 = *hex;
        // Bevy tells screen readers a label's text only when this changes.
        label.set_changed();
    }
}

pub(super) fn paint(
    theme: Res<Theme>,
    art: Res<Art>,
    mut nodes: Query<(
        Ref<Paint>,
        &mut BackgroundColor,
        &mut BorderColor,
        Option<(&Icon, &mut ImageNode)>,
    )>,
) {
    let palette = theme.palette;
    for (paint, mut background, mut border, icon) in &mut nodes {
        if !paint.is_changed() && !theme.is_changed() {
            continue;
        }
        let color = match *paint {
            Paint::Card => *palette.card,
            Paint::Veil => palette.background.with_alpha(0.75),
            Paint::Track => *palette.background,
            Paint::Focus => *palette.focus,
            Paint::Gold => *palette.gold,
            Paint::Star => Color::srgb_u8(255, 190, 26),
            Paint::Faint => palette.faint.with_alpha(0.5),
            Paint::Text => *palette.text,
            Paint::Plate => palette.card.mix(&palette.background, 0.6),
            Paint::Floor => *theme.floor[0],
            Paint::Snake(seat) => theme.snake(seat),
            Paint::Fixed(color) => color,
            Paint::Plain => Color::WHITE,
        };
        match icon {
            Some((icon, mut image)) => (image.image, image.color) = (art.sprite(icon.0), color),
            None => (background.0, *border) = (color, BorderColor::all(*palette.button)),
        }
    }
}

pub(super) fn paint_surfaces(
    theme: Res<Theme>,
    focus: IsFocusedHelper,
    mut surfaces: Query<(
        Entity,
        &Surface,
        &Hovered,
        Has<Pressed>,
        Has<Checked>,
        Has<InteractionDisabled>,
        &mut BackgroundColor,
        &mut BorderColor,
    )>,
) {
    let palette = theme.palette;
    for (
        entity,
        &surface,
        hovered,
        is_pressed,
        is_checked,
        is_disabled,
        mut background,
        mut border,
    ) in &mut surfaces
    {
        let (resting, edge) = match focus.is_focus_within(entity) {
            is_focused if surface == Surface::Well => (
                *palette.background,
                if is_focused {
                    *palette.faint
                } else {
                    Color::NONE
                },
            ),
            true => (*palette.focus, *palette.text),
            false if surface == Surface::Primary => {
                (palette.focus.mix(&palette.button, 0.35), Color::NONE)
            }
            false if surface == Surface::TileSwitch && is_checked => {
                (palette.focus.mix(&palette.button, 0.5), *palette.gold)
            }
            false if surface == Surface::Clear => (palette.text.with_alpha(0.0), Color::NONE),
            false => (*palette.button, Color::NONE),
        };
        let fill = match (
            is_pressed,
            hovered.get() && !is_disabled && surface != Surface::Well,
        ) {
            (true, _) => resting.mix(&Color::BLACK, 0.3),
            (false, true) => resting.mix(&palette.text, 0.14),
            (false, false) => resting,
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(
            if edge == Color::NONE && surface != Surface::Clear {
                fill
            } else {
                edge
            },
        ));
    }
}
