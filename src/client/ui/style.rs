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
        theme::{Palette, Theme},
    },
    game::Seat,
    i18n::{Phrase, Translator},
};

/// How much black is mixed into a control while it is pressed.
const PRESSED_DARKENING: f32 = 0.3;
/// How much of the text's colour is mixed into a control under the pointer.
const HOVER_HIGHLIGHT: f32 = 0.14;

/// A text in no particular language. Write this, and the entity's `Text` follows.
#[derive(Component, PartialEq)]
#[require(Name::new("Text"), Text, Tone, Label, LineHeight::RelativeToFont(1.3))]
#[require(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter))]
pub struct Caption(pub Phrase);

/// The role of a [`Caption`], which decides its size and colour.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum Tone {
    /// The huge digits before a game starts.
    Countdown,
    /// The game's name on the welcome screen.
    Logo,
    Title,
    #[default]
    Body,
    /// Small and faint, for explanations.
    Note,
    /// Larger than body text and gold, for good news and for names.
    Cheer,
    /// A small gold title.
    Heading,
    /// Body text on a control that cannot be used.
    Dull,
    /// Body text in small type.
    Small,
}

impl Tone {
    /// Returns the size of the type, in unscaled pixels.
    fn font_size(self) -> f32 {
        match self {
            Self::Countdown => 96.0,
            Self::Logo => 56.0,
            Self::Title => 26.0,
            Self::Cheer => 19.0,
            Self::Body | Self::Dull => 17.0,
            Self::Note | Self::Heading | Self::Small => 14.0,
        }
    }

    /// Returns the colour of the text.
    fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Logo | Self::Title | Self::Body | Self::Small => *palette.text,
            Self::Countdown | Self::Cheer | Self::Heading => *palette.gold,
            Self::Note | Self::Dull => *palette.faint,
        }
    }
}

/// The role of a node's colour. It colours the background or, if there is one, the [`Icon`].
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Paint {
    Card,
    /// Dims the board behind a menu.
    Veil,
    /// The groove of a slider, a switch or a bar.
    Track,
    Focus,
    Gold,
    /// Stays bright in light themes, whose gold is dark enough for text.
    Star,
    Faint,
    Text,
    /// Sets a group of things off from the card.
    Plate,
    /// The colour of the board's floor.
    Floor,
    /// The colour of a seat's snake.
    Snake(Seat),
    /// The colour of the markings on that snake.
    Marking(Seat),
    /// The same in every theme.
    Fixed(Color),
    /// Leaves an icon its own colours.
    Plain,
}

impl Paint {
    /// Returns the colour in this theme.
    fn color(self, theme: &Theme) -> Color {
        let palette = &theme.palette;
        match self {
            Self::Card => *palette.card,
            Self::Veil => palette.background.with_alpha(0.75),
            Self::Track => *palette.background,
            Self::Focus => *palette.focus,
            Self::Gold => *palette.gold,
            Self::Star => Color::srgb_u8(255, 190, 26),
            Self::Faint => palette.faint.with_alpha(0.5),
            Self::Text => *palette.text,
            Self::Plate => palette.card.mix(&palette.background, 0.6),
            Self::Floor => *theme.floor[0],
            Self::Snake(seat) => theme.snake(seat),
            Self::Marking(seat) => theme.marking_color(seat),
            Self::Fixed(color) => color,
            Self::Plain => Color::WHITE,
        }
    }
}

/// A node that shows a sprite, tinted by its [`Paint`].
#[derive(Component)]
#[require(Name::new("Icon"), ImageNode, Paint::Plain)]
pub(super) struct Icon(pub SpriteName);

/// A node that lights up when it is hovered, pressed, or holds the focus.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Hovered)]
pub(super) enum Surface {
    Plain,
    /// What the player most likely wants. It is bright even without the focus.
    Primary,
    /// Has no colour of its own, as it lies on another surface.
    Clear,
    /// A switch among others in a grid, which is outlined while it is on.
    TileSwitch,
    /// Holds text, and shows the focus by its border alone.
    Well,
}

impl Surface {
    /// Returns the background's colour while no pointer is on it.
    fn background(self, palette: &Palette, is_focused: bool, is_on: bool) -> Color {
        if is_focused && self != Self::Well {
            return *palette.focus;
        }
        match self {
            Self::Primary => palette.focus.mix(&palette.button, 0.35),
            Self::Clear => palette.text.with_alpha(0.0),
            Self::Well => *palette.background,
            Self::TileSwitch if is_on => palette.focus.mix(&palette.button, 0.5),
            Self::TileSwitch | Self::Plain => *palette.button,
        }
    }

    /// Returns the border's colour, or `None` if it is that of the background.
    fn border(self, palette: &Palette, is_focused: bool, is_on: bool) -> Option<Color> {
        if is_focused {
            return match self {
                Self::Well => Some(*palette.faint),
                _ => Some(*palette.text),
            };
        }
        match self {
            Self::Clear => Some(Color::NONE),
            Self::TileSwitch if is_on => Some(*palette.gold),
            _ => None,
        }
    }
}

/// Translates each changed [`Caption`] into its `Text`, and gives that its font and colour.
pub(super) fn write_captions(
    translator: Res<Translator>,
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
    let are_all_outdated = translator.is_changed() || theme.is_changed() || fonts.have_grown();
    for (caption, tone, mut text, mut font, mut color, mut label) in &mut captions {
        if !are_all_outdated && !caption.is_changed() {
            continue;
        }

        text.0 = fonts.drawable_text(&caption.0, &translator);
        *font = TextFont {
            font: fonts.for_text(&text, translator.language).into(),
            font_size: FontSize::Px(tone.font_size()),
            ..default()
        };
        color.0 = tone.color(&theme.palette);

        // Bevy tells screen readers a label's text only when this changes.
        label.set_changed();
    }
}

/// Colours each node whose [`Paint`] has changed, and all of them when the theme has.
pub(super) fn paint_nodes(
    theme: Res<Theme>,
    art: Res<Art>,
    mut nodes: Query<(
        Ref<Paint>,
        &mut BackgroundColor,
        &mut BorderColor,
        Option<(&Icon, &mut ImageNode)>,
    )>,
) {
    for (paint, mut background, mut border, icon) in &mut nodes {
        if !paint.is_changed() && !theme.is_changed() {
            continue;
        }

        let color = paint.color(&theme);
        if let Some((&Icon(sprite), mut image)) = icon {
            image.image = art.sprite(sprite);
            image.color = color;
        } else {
            background.0 = color;
            *border = BorderColor::all(*theme.palette.button);
        }
    }
}

/// Colours each [`Surface`] by whether it is focused, on, hovered or pressed.
pub(super) fn paint_surfaces(
    theme: Res<Theme>,
    focus: IsFocusedHelper,
    mut surfaces: Query<(Entity, &Surface, &mut BackgroundColor, &mut BorderColor)>,
    states: Query<(
        &Hovered,
        Has<Pressed>,
        Has<Checked>,
        Has<InteractionDisabled>,
    )>,
) -> Result {
    let palette = &theme.palette;
    for (entity, &surface, mut background, mut border) in &mut surfaces {
        let (hovered, is_pressed, is_on, is_disabled) = states.get(entity)?;
        let is_focused = focus.is_focus_within(entity);
        let answers_to_hover = !is_disabled && surface != Surface::Well;

        let mut color = surface.background(palette, is_focused, is_on);
        if is_pressed {
            color = color.mix(&Color::BLACK, PRESSED_DARKENING);
        } else if hovered.get() && answers_to_hover {
            color = color.mix(&palette.text, HOVER_HIGHLIGHT);
        }
        background.set_if_neq(BackgroundColor(color));

        let border_color = surface.border(palette, is_focused, is_on);
        border.set_if_neq(BorderColor::all(border_color.unwrap_or(color)));
    }
    Ok(())
}
