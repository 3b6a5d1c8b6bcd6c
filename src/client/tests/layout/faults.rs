//! The ways in which a page can fail to fit its window. Each function describes those it finds.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, text::TextLayoutInfo, ui_widgets::Scrollbar};

use crate::client::{
    tests::harness::*,
    ui::{Control, Page},
};

/// How far a text may stick out of its box. A space at the end of a line counts towards its width,
/// unseen, and sizes are rounded.
const TEXT_SLACK: Vec2 = Vec2::new(6.5, 2.0);
/// In logical pixels.
const WIDEST_CARD: f32 = 432.0;
const CONTROL_ROLES: [Role; 6] = [
    Role::Button,
    Role::CheckBox,
    Role::RadioButton,
    Role::Slider,
    Role::Canvas,
    Role::TextInput,
];

/// Whether all of `inner` lies in `outer`.
pub fn encloses(outer: Rect, inner: Rect) -> bool {
    outer.union(inner) == outer
}

/// Every text is in its box and between the window's sides, and no word is broken over two lines.
pub fn text_faults(player: &mut Player, window: Rect) -> Vec<String> {
    let world = player.world();
    let mut texts = world.query::<(&Text, &TextLayoutInfo, &ComputedNode, &UiGlobalTransform)>();

    let mut faults = Vec::new();
    let mut texts_laid_out = 0;
    for (text, layout, node, place) in texts.iter(world) {
        if !layout.glyphs.is_empty() {
            texts_laid_out += 1;
        }
        let rect = Rect::from_center_size(place.translation, node.size);
        let leaves_window = rect.min.x < window.min.x || rect.max.x > window.max.x;
        let has_no_room = node.is_empty() && !text.is_empty();
        let room = node.size * node.inverse_scale_factor + TEXT_SLACK;
        let overflows = layout.size.x > room.x || layout.size.y > room.y;
        let has_several_lines = layout.glyphs.iter().any(|glyph| glyph.line_index > 0);

        if leaves_window || has_no_room || overflows {
            faults.push(format!("`{}` leaves its box", text.0));
        } else if has_several_lines && is_one_word(text) {
            faults.push(format!("`{}` is broken", text.0));
        }
    }
    assert!(texts_laid_out >= 2, "there is nothing to check");
    faults
}

fn is_one_word(text: &str) -> bool {
    // Chinese may break anywhere, which suits a sentence but not a label.
    let is_chinese_label = !text.is_ascii() && text.chars().count() <= 10 && !text.contains('，');
    is_chinese_label || text.chars().all(|letter| letter.is_ascii_graphic())
}

/// A card is in the window and not stretched. It scrolls only when it cannot grow, and a scrollbar
/// says so.
pub fn card_faults(player: &mut Player, window: Rect) -> Vec<String> {
    let [card] = player.entities_with::<Page>()[..] else {
        return Vec::new();
    };
    let rect = player.rect(card);
    let world = player.world();
    let logical_width = rect.width()
        * world
            .get::<ComputedNode>(card)
            .unwrap()
            .inverse_scale_factor;

    let mut bars = world.query::<(&Scrollbar, &Visibility)>();
    let (bar, bar_visibility) = bars.single(world).unwrap();
    let shows_bar = bar_visibility != Visibility::Hidden;
    let scrolls = overflows(world.get::<ComputedNode>(bar.target).unwrap());

    let mut faults = Vec::new();
    if !encloses(window, rect) {
        faults.push("the card leaves the window".to_owned());
    }
    if logical_width > WIDEST_CARD {
        faults.push("the card is stretched".to_owned());
    }
    if scrolls && rect.height() + 2.0 < greatest_height(world, card) {
        faults.push("the card scrolls though it could grow".to_owned());
    }
    if scrolls != shows_bar {
        faults.push("the scrollbar is wrong".to_owned());
    }
    faults
}

/// Whether a card's body holds more than it can show at once.
pub fn overflows(body: &ComputedNode) -> bool {
    body.content_size.y > body.size.y + 1.0
}

/// How high a card may grow.
fn greatest_height(world: &World, card: Entity) -> f32 {
    let Val::Percent(percent) = world.get::<Node>(card).unwrap().max_height else {
        panic!("a card's height is limited to a share of its parent's");
    };
    let parent = world.get::<ChildOf>(card).unwrap().parent();
    let room = world.get::<ComputedNode>(parent).unwrap().content_box();
    room.height() * percent / 100.0
}

/// Every control has a role and a label. Those that cannot be scrolled to, such as Back, are in
/// view.
pub fn control_faults(player: &mut Player, window: Rect) -> Vec<String> {
    let controls = player.entities_with::<Control>();
    assert!(!controls.is_empty(), "there is nothing to check");

    let world = player.app.world();
    let mut faults = Vec::new();
    for control in controls {
        let label = player.label_of(control);
        let role = world.get::<AccessibilityNode>(control).unwrap().role();
        if label.is_empty() || !CONTROL_ROLES.contains(&role) {
            faults.push(format!("the control `{label}` lacks a label or a role"));
        }

        let can_scroll = world.get::<CalculatedClip>(control).is_some();
        if !can_scroll && !encloses(window, player.rect(control)) {
            faults.push(format!("the control `{label}` leaves the window"));
        }
    }
    faults
}
