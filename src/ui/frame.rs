//! Arranging a page's card, panel and board in the window.

use bevy::prelude::*;

use super::{
    Frame, Layout, Page, PageSource, Widget,
    build::Builder,
    menu::{self, Menu},
    style::{GAP, Style},
};

const CARD_WIDTH: f32 = 430.0;
const PLAY_CARD_WIDTH: f32 = 360.0;
const PANEL_WIDTH: f32 = 216.0;
const MARGIN: f32 = 10.0;
pub(super) const MENU_ROOM: f32 = CARD_WIDTH + 2.0 * MARGIN;

#[derive(Component)]
struct PageRoot;

/// The part of the window that the camera fits the board into.
#[derive(Component)]
pub struct BoardArea;

/// The node that holds the page's controls, and scrolls if they do not fit.
#[derive(Component)]
pub(super) struct Card;

pub(super) fn rebuild(world: &mut World) {
    let Page { id, frame, card, shortcuts, on_open, deaf_for } = world.resource::<PageSource>().0(world);
    let is_new = world.resource::<Menu>().page != id;
    let scroll = world.query_filtered::<&ScrollPosition, With<Card>>().single(world).ok().filter(|_| !is_new).cloned();
    if let Ok(root) = world.query_filtered::<Entity, With<PageRoot>>().single(world) {
        world.despawn(root);
    }

    let Layout { is_tall, is_narrow, .. } = *world.resource::<Layout>();
    let flex_direction = if is_tall { FlexDirection::Column } else { FlexDirection::Row };
    let root =
        world.spawn((PageRoot, Node { width: percent(100), height: percent(100), flex_direction, ..default() })).id();
    let is_play = matches!(frame, Frame::Play { .. });
    let mut builder = Builder { style: Style::of(world), world, controls: None, row: 0 };
    let (holder, shape) = match frame {
        Frame::Backdrop => (builder.backdrop(root), menu_shape(is_narrow)),
        Frame::Beside => (builder.beside(root, is_tall), menu_shape(is_narrow)),
        Frame::Play { panel, footer, card_at_top } => builder.play(root, is_tall, panel, footer, card_at_top),
    };
    builder.controls = Some(Vec::new());
    if !card.is_empty() {
        // A hint of one line is only as wide as its words.
        let shape = if is_play && card.len() == 1 {
            Node { width: auto(), padding: UiRect::axes(px(18), px(3)), ..shape }
        } else {
            shape
        };
        let background = BackgroundColor(*builder.style.palette.card);
        let outline = BorderColor::all(*builder.style.palette.button);
        let node = builder.spawn(holder, (Card, shape, background, outline, scroll.unwrap_or_default()));
        builder.stack(node, card);
    }
    let controls = builder.controls.unwrap_or_default();

    let now = world.resource::<Time<Real>>().elapsed_secs_f64();
    world.resource_mut::<Menu>().show(id, controls, shortcuts, is_play, now + f64::from(deaf_for));
    if is_new {
        on_open.inspect(|open| open(world));
        menu::announce_focus(world);
    }
}

/// A card's height is measured before `max_width` applies, so a narrow window sets the width itself.
fn menu_shape(is_narrow: bool) -> Node {
    card_shape(if is_narrow { percent(100) } else { px(CARD_WIDTH) })
}

fn card_shape(width: Val) -> Node {
    Node {
        width,
        max_width: percent(100),
        max_height: percent(100),
        flex_direction: FlexDirection::Column,
        row_gap: px(GAP),
        padding: UiRect::all(px(16)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(18)),
        overflow: Overflow::scroll_y(),
        ..default()
    }
}

fn centring() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        padding: UiRect::all(px(MARGIN)),
        min_width: px(0),
        min_height: px(0),
        ..default()
    }
}

fn growing() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), ..centring() }
}

/// Each of these returns where the card goes; `play` adds its shape.
impl Builder<'_> {
    fn backdrop(&mut self, root: Entity) -> Entity {
        let veil = BackgroundColor(self.style.palette.background.with_alpha(0.75));
        self.spawn(root, (BoardArea, growing(), veil))
    }

    fn beside(&mut self, root: Entity, is_tall: bool) -> Entity {
        let holder = self.node(root, Node { max_height: percent(if is_tall { 84 } else { 100 }), ..centring() });
        let area = self.spawn(root, (BoardArea, growing()));
        if is_tall {
            self.world.entity_mut(root).insert_children(0, &[area]);
        }
        holder
    }

    fn play(
        &mut self,
        root: Entity,
        is_tall: bool,
        panel: Vec<Widget>,
        footer: Vec<Widget>,
        card_at_top: bool,
    ) -> (Entity, Node) {
        let strip = Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(4),
            padding: UiRect::axes(px(14), px(MARGIN)),
            flex_shrink: 0.0,
            overflow: Overflow::clip(),
            ..default()
        };
        let background = BackgroundColor(*self.style.palette.card);
        let width = if is_tall { auto() } else { px(PANEL_WIDTH) };
        let side = self.spawn(root, (Node { width, ..strip.clone() }, background));
        self.stack(side, panel);

        let rest = self.node(root, Node { align_items: AlignItems::Stretch, padding: UiRect::ZERO, ..growing() });
        let justify_content = if card_at_top { JustifyContent::Start } else { JustifyContent::End };
        let area = self.spawn(rest, (BoardArea, Node { justify_content, padding: UiRect::all(px(6)), ..growing() }));
        if !footer.is_empty() {
            let bottom = self.spawn(rest, (strip, background));
            self.stack(bottom, footer);
        }
        (area, Node { row_gap: px(6), padding: UiRect::all(px(12)), ..card_shape(px(PLAY_CARD_WIDTH)) })
    }
}
