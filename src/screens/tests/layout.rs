//! Every screen fits, in every language, in a small window, a large one and a phone's.

use bevy::text::TextLayoutInfo;

use super::*;
use crate::{storage::Settings, ui::Notice, words::phrase};

const SCREENS: [Screen; 12] = [
    Screen::Play,
    Screen::Welcome,
    // Entered from the welcome screen, it shows the latest run's table.
    Screen::Scores,
    Screen::Modes,
    Screen::Campaign,
    Screen::Custom,
    Screen::OwnLevels,
    Screen::Daily,
    Screen::Versus,
    Screen::Settings,
    Screen::Keys,
    Screen::Help,
];
const WINDOWS: [(u32, u32); 5] = [(480, 360), (1920, 1080), (880, 900), (360, 740), (390, 800)];

/// A space at the end of a line counts towards its width, unseen.
const HANGING_SPACE: f32 = 5.0;

/// Collects what `faults` finds in each layout, given the window's width.
fn assert_none_anywhere(faults: fn(&mut World, f32) -> Vec<String>) {
    let (mut player, mut found) = (Player::finish_corridor(), Vec::new());
    for (screen, language) in SCREENS.into_iter().flat_map(|screen| Language::ALL.map(|language| (screen, language))) {
        player.world().resource_mut::<Launch>().language = Some(language);
        player.world().resource_mut::<Settings>().set_changed();
        show(player.world(), screen);
        player.world().write_message(Notice::News(phrase!("saved-as", path = "unbreakable".repeat(12))));
        for (width, height) in WINDOWS {
            player.resize(width, height, 1.0);
            let place = |fault| format!("{screen:?} in {language:?} at {width}×{height}: {fault}");
            found.extend(faults(player.world(), width as f32).into_iter().map(place));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_text_leaves_its_box() {
    assert_none_anywhere(|world, width| {
        let mut texts = world.query::<(&Text, &TextLayoutInfo, &ComputedNode, &UiGlobalTransform)>();
        let misfits = texts.iter(world).filter(|(text, layout, node, place)| {
            let is_in_window = (place.translation.x - width / 2.0).abs() + node.size.x / 2.0 <= width / 2.0 + 1.0;
            let room = node.size * node.inverse_scale_factor + Vec2::new(HANGING_SPACE, 2.0);
            !is_in_window || (node.is_empty() && !text.is_empty()) || layout.size.cmpgt(room).any()
        });
        misfits.map(|(text, ..)| text.0.clone()).collect()
    });
}

#[test]
fn no_word_or_date_breaks_across_lines() {
    assert_none_anywhere(|world, _| {
        let mut texts = world.query::<(&Text, &TextLayoutInfo)>();
        let broken = texts.iter(world).filter(|(text, layout)| {
            text.chars().all(|letter| letter.is_ascii_graphic())
                && layout.glyphs.iter().any(|glyph| glyph.line_index > 0)
        });
        broken.map(|(text, _)| text.0.clone()).collect()
    });
}

#[test]
fn a_card_cuts_off_its_contents_only_when_it_has_no_room_to_grow() {
    assert_none_anywhere(|world, _| {
        let mut nodes = world.query::<(&Node, &ComputedNode, &ChildOf)>();
        let cramped = nodes.iter(world).filter(|(node, card, holder)| {
            let room = world.get::<ComputedNode>(holder.parent()).unwrap().content_box().height();
            node.overflow.y == OverflowAxis::Scroll && card.size.y + 2.0 < card.content_size.y.min(room)
        });
        cramped.map(|(_, card, _)| format!("{} in {}", card.content_size, card.size)).collect()
    });
}

#[test]
fn no_card_stretches_across_a_roomy_window() {
    assert_none_anywhere(|world, _| {
        let mut nodes = world.query::<(&Node, &ComputedNode)>();
        let cards = nodes.iter(world).filter(|(node, _)| node.overflow.y == OverflowAxis::Scroll);
        let widths = cards.map(|(_, card)| card.size.x * card.inverse_scale_factor);
        widths.filter(|&width| width > 432.0).map(|width| format!("{width} wide")).collect()
    });
}
