//! The ways in which a page can fail to fit its window.

use bevy::text::TextLayoutInfo;

use crate::client::tests::harness::*;

/// A space at the end of a line counts towards its width, unseen. With it goes a pixel of rounding.
const HANGING_SPACE: f32 = 6.5;

pub(super) fn text_faults(world: &mut World, window: Rect) -> Vec<String> {
    let mut texts = world.query::<(&Text, &TextLayoutInfo, &ComputedNode, &UiGlobalTransform)>();
    assert!(
        texts
            .iter(world)
            .filter(|(_, layout, ..)| !layout.glyphs.is_empty())
            .count()
            >= 2
    );
    let faults = texts.iter(world).filter_map(|(text, layout, node, place)| {
        let is_in_window = (place.translation.x - window.center().x).abs() + node.size.x / 2.0
            <= window.half_size().x;
        let room = node.size * node.inverse_scale_factor + Vec2::new(HANGING_SPACE, 2.0);
        // Chinese may break anywhere, which suits a sentence but not a label.
        let is_chinese_label =
            !text.is_ascii() && text.chars().count() <= 10 && !text.contains('，');
        let is_one_word = is_chinese_label || text.chars().all(|letter| letter.is_ascii_graphic());
        if !is_in_window || (node.is_empty() && !text.is_empty()) || layout.size.cmpgt(room).any() {
            Some(format!("`{}` leaves its box", text.0))
        } else {
            (is_one_word && layout.glyphs.iter().any(|glyph| glyph.line_index > 0))
                .then(|| format!("`{}` is broken", text.0))
        }
    });
    faults.collect()
}

/// A card is in the window and not stretched, and scrolls only when it cannot grow, with a scrollbar to say so.
pub(super) fn card_faults(world: &mut World, window: Rect) -> Vec<String> {
    let mut bars = world.query::<(&bevy::ui_widgets::Scrollbar, &Visibility)>();
    let mut cards =
        world.query_filtered::<(&Node, &ComputedNode, &UiGlobalTransform, &ChildOf), With<Page>>();
    let Ok((node, card, place, holder)) = cards.single(world) else {
        return Vec::new();
    };
    let (bar, visibility) = bars.single(world).unwrap();
    let body = world.get::<ComputedNode>(bar.target).unwrap();
    let Val::Percent(share) = node.max_height else {
        panic!()
    };
    let room = world
        .get::<ComputedNode>(holder.parent())
        .unwrap()
        .content_box()
        .height()
        * share
        / 100.0;
    let overflows = body.content_size.y > body.size.y + 1.0;
    let faults = [
        (
            window.union(Rect::from_center_size(place.translation, card.size)) != window,
            "the card leaves the window",
        ),
        (
            card.size.x * card.inverse_scale_factor > 432.0,
            "the card is stretched",
        ),
        (
            overflows && card.size.y + 2.0 < room,
            "the card scrolls though it could grow",
        ),
        (
            overflows == (*visibility == Visibility::Hidden),
            "the scrollbar is wrong",
        ),
    ];
    faults
        .into_iter()
        .filter(|&(is_fault, _)| is_fault)
        .map(|(_, fault)| fault.to_owned())
        .collect()
}

/// Every control has a role and a label, and those outside a scrolling body, such as Back, are in view.
pub fn control_faults(world: &mut World, window: Rect) -> Vec<String> {
    use accesskit::Role;
    let mut controls = world.query_filtered::<(
        &bevy::a11y::AccessibilityNode,
        &UiGlobalTransform,
        &ComputedNode,
        Option<&CalculatedClip>,
    ), With<crate::client::ui::Control>>();
    assert!(controls.iter(world).count() > 0);
    let faulty = controls.iter(world).filter(|(node, place, size, clip)| {
        let is_described = [
            Role::Button,
            Role::CheckBox,
            Role::Slider,
            Role::Canvas,
            Role::TextInput,
        ]
        .contains(&node.role())
            && node.label().is_some_and(|label| !label.is_empty());
        !is_described
            || (clip.is_none()
                && window.union(Rect::from_center_size(place.translation, size.size)) != window)
    });
    faulty
        .map(|(node, ..)| format!("the control {:?}", node.label()))
        .collect()
}
