//! What each twist does, for a player who may not know.

use bevy::prelude::*;

use crate::{
    client::{
        art::SpriteName,
        ui::{Paint, Tone, Widgets, centred_row, column},
    },
    game::Twist,
    level::twisting,
};

/// Spawns the icon, the name and the rule of each of these twists.
pub fn spawn(parent: &mut ChildSpawnerCommands, twists: impl IntoIterator<Item = Twist>) {
    for twist in twists {
        let line = Node {
            justify_content: JustifyContent::Start,
            margin: UiRect::vertical(px(3)),
            ..centred_row()
        };
        let texts = Node {
            align_items: AlignItems::Start,
            flex_shrink: 1.0,
            ..column(0.0)
        };

        parent.spawn(line).with_children(|line| {
            line.icon(SpriteName::Twist(twist), 38.0, Paint::Plain);
            line.spawn(texts).with_children(|texts| {
                texts.text(twisting::title(twist), Tone::Heading);
                texts
                    .text(twisting::rule(twist), Tone::Small)
                    .insert(TextLayout::justify(Justify::Left));
            });
        });
    }
}
