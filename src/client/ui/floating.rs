//! Cards, hints and notices find the height at which they hide least.

use bevy::{
    ecs::system::SystemParam, input_focus::InputFocus, math::FloatOrd, prelude::*,
    ui_widgets::ScrollArea,
};

use super::{Control, Tone, nodes::rect_in_view, scrolling::overflows};
use crate::client::board_area::{Landmarks, Reserved};

const HEIGHTS_TRIED: u8 = 40;
/// What it costs to cover a pixel's depth of each kind of thing.
const CONTROL: f32 = 1000.0;
const LANDMARK: f32 = 100.0;
const TITLE: f32 = 10.0;
const BOARD: f32 = 4.0;
/// The player can scroll such a control out from under a notice.
const SCROLLING_CONTROL: f32 = 2.0;
const TEXT: f32 = 1.0;
const SURROUNDINGS: f32 = 1.0;

/// A node at the top of its parent, which is then moved down within it. It shows once it has its place.
#[derive(Component)]
#[require(Visibility::Hidden)]
pub struct Floating {
    /// From 0 at the top to 1 at the bottom.
    prefers: f32,
    height: Option<f32>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Makes the board give way if it must.
    OverBoard,
    /// Always does.
    UnderBoard,
    /// Never does, and keeps off the rest of the interface too.
    Notice,
}

impl Floating {
    /// At a height from 0, the top, to 1, if that hides nothing.
    pub fn over_board(prefers: f32) -> Self {
        Self {
            prefers,
            height: None,
            kind: Kind::OverBoard,
        }
    }

    /// For what stays up while there is a game to watch.
    pub fn under_board() -> Self {
        Self {
            prefers: 1.0,
            height: None,
            kind: Kind::UnderBoard,
        }
    }

    pub(super) fn notices() -> Self {
        Self {
            prefers: 1.0,
            height: None,
            kind: Kind::Notice,
        }
    }
}

/// The parts of the interface that a notice keeps off.
#[derive(SystemParam)]
pub(super) struct Interface<'w, 's> {
    texts: Query<'w, 's, (Entity, &'static Tone)>,
    controls: Query<'w, 's, Entity, With<Control>>,
    nodes: Query<
        'w,
        's,
        (
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
    bodies: Query<'w, 's, &'static ComputedNode, With<ScrollArea>>,
    parents: Query<'w, 's, &'static ChildOf>,
    focus: Res<'w, InputFocus>,
}

impl Interface<'_, '_> {
    /// The texts and controls in sight, each with the cost of covering it. Those of `tray` itself are left out.
    fn obstacles(&self, tray: Entity) -> Result<Vec<(Rect, f32)>> {
        let rect_of = |entity| {
            self.nodes
                .get(entity)
                .map(|(node, place, clip)| rect_in_view(node, place, clip))
        };
        let mut obstacles = Vec::new();
        for (text, tone) in &self.texts {
            if !self
                .parents
                .iter_ancestors(text)
                .any(|ancestor| ancestor == tray)
            {
                let is_title =
                    matches!(tone, Tone::Logo | Tone::Title | Tone::Cheer | Tone::Heading);
                obstacles.push((rect_of(text)?, if is_title { TITLE } else { TEXT }));
            }
        }
        for control in &self.controls {
            let scrolls = self
                .bodies
                .iter_many(self.parents.iter_ancestors(control))
                .any(overflows);
            let is_needed = !scrolls || self.focus.get() == Some(control);
            obstacles.push((
                rect_of(control)?,
                if is_needed {
                    CONTROL
                } else {
                    SCROLLING_CONTROL
                },
            ));
        }
        Ok(obstacles)
    }
}

pub(super) fn place(
    mut floaters: Query<(
        Entity,
        &mut Floating,
        &ChildOf,
        &mut UiTransform,
        &mut Visibility,
    )>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    interface: Interface,
    landmarks: Res<Landmarks>,
    mut reserved: ResMut<Reserved>,
) -> Result {
    let rect_of = |entity| {
        nodes
            .get(entity)
            .map(|(node, place)| Rect::from_center_size(place.translation, node.size))
    };
    reserved.0 = 0.0;
    for (entity, mut floating, parent, mut transform, mut visibility) in &mut floaters {
        let (own, (holder, holder_place)) = (rect_of(entity)?, nodes.get(parent.parent())?);
        if own.is_empty() {
            floating.height = None;
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        let is_notice = floating.kind == Kind::Notice;
        let marks = if is_notice {
            &landmarks.shown
        } else {
            &landmarks.usual
        };
        let weighted = |&mark: &Rect| {
            [
                (mark, LANDMARK),
                (mark.inflate(1.5 * mark.size().min_element()), SURROUNDINGS),
            ]
        };
        let mut obstacles: Vec<(Rect, f32)> = marks.iter().flat_map(weighted).collect();
        if is_notice {
            obstacles.extend(landmarks.board.map(|board| (board, BOARD)));
            obstacles.extend(interface.obstacles(entity)?);
        }

        let room = holder.content_box().translate(holder_place.translation);
        let travel = (room.height() - own.height()).max(0.0);
        let at = |height: f32| own.translate(Vec2::Y * (room.min.y + height * travel - own.min.y));
        // It stays where it is unless another height is better, so that it does not wander.
        let best = || best_height(floating.height.unwrap_or(floating.prefers), at, &obstacles);
        let over_board = match floating.kind {
            Kind::Notice => Some(best()),
            Kind::OverBoard => Some(best())
                .filter(|&best| marks.iter().all(|&mark| overlap(mark, at(best)) <= 0.0)),
            Kind::UnderBoard => None,
        };
        if over_board.is_none() {
            reserved.0 = own.height() + holder.padding.max_inset.y;
        }
        let height = over_board.unwrap_or(1.0);
        floating.height = Some(height);
        visibility.set_if_neq(Visibility::Inherited);
        let down = (height * travel).round() * holder.inverse_scale_factor;
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, down)));
    }
    Ok(())
}

/// Of the heights at which a cover hides least, the nearest to `wanted`.
fn best_height(wanted: f32, cover_at: impl Fn(f32) -> Rect, obstacles: &[(Rect, f32)]) -> f32 {
    let cost = |height: f32| {
        obstacles
            .iter()
            .map(|&(rect, weight)| weight * overlap(rect, cover_at(height)))
            .sum()
    };
    let heights = (0..=HEIGHTS_TRIED).map(|step| f32::from(step) / f32::from(HEIGHTS_TRIED));
    let rank = |&height: &f32| (FloatOrd(cost(height)), FloatOrd((height - wanted).abs()));
    heights.min_by_key(rank).unwrap_or(wanted)
}

/// How far `cover` would have to move up or down to be off `rect`.
fn overlap(rect: Rect, cover: Rect) -> f32 {
    if rect.intersect(cover).is_empty() {
        0.0
    } else {
        (cover.max.y - rect.min.y).min(rect.max.y - cover.min.y)
    }
}
