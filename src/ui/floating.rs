//! Cards, hints and notices find the height at which they hide least.

use bevy::prelude::*;

use super::{Control, Tone};
use crate::board_area::{BoardShift, Landmarks};

const HEIGHTS_TRIED: u8 = 40;
/// What it costs to cover a pixel's depth of each kind of thing.
const LANDMARK: f32 = 100.0;
const TITLE: f32 = 10.0;
const CONTROL: f32 = 1.0;
const SURROUNDINGS: f32 = 1.0;

/// A node at the top of its parent, which is then moved down within it. It shows once it has its place.
#[derive(Component)]
#[require(Visibility::Hidden)]
pub struct Floating {
    /// From 0 at the top to 1 at the bottom.
    prefers: f32,
    height: Option<f32>,
    /// A card over the board may move it. A notice may not, and keeps off the rest of the interface too.
    is_notice: bool,
}

impl Floating {
    /// With a shadow, which sets a light card off from a light floor.
    pub fn over_board(prefers: f32) -> impl Bundle {
        let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.45), px(0), px(3), px(0), px(8));
        (Self { prefers, height: None, is_notice: false }, shadow)
    }

    pub(super) fn notices() -> Self {
        Self { prefers: 1.0, height: None, is_notice: true }
    }
}

pub(super) fn place(
    mut floaters: Query<(Entity, &mut Floating, &ChildOf, &mut UiTransform, &mut Visibility)>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    others: Query<(Entity, Option<&Tone>), Or<(With<Tone>, With<Control>)>>,
    landmarks: Res<Landmarks>,
    mut shift: ResMut<BoardShift>,
) -> Result {
    let rect_of = |entity| nodes.get(entity).map(|(node, place)| Rect::from_center_size(place.translation, node.size));
    let earlier_shift = Vec2::Y * std::mem::take(&mut shift.0);
    for (entity, mut floating, parent, mut transform, mut visibility) in &mut floaters {
        let (own, (holder, holder_place)) = (rect_of(entity)?, nodes.get(parent.parent())?);
        if own.is_empty() {
            floating.height = None;
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        let moved = if floating.is_notice { earlier_shift } else { Vec2::ZERO };
        let mut obstacles: Vec<_> = landmarks.iter().map(|&mark| (mark.translate(moved), LANDMARK)).collect();
        let around = |mark: &Rect| mark.translate(moved).inflate(1.5 * mark.size().min_element());
        obstacles.extend(landmarks.iter().map(|mark| (around(mark), SURROUNDINGS)));
        for (other, tone) in others.iter().filter(|_| floating.is_notice) {
            match tone {
                None => obstacles.push((rect_of(other)?, CONTROL)),
                Some(Tone::Logo | Tone::Title | Tone::Cheer | Tone::Heading) => {
                    obstacles.push((rect_of(other)?, TITLE))
                }
                Some(_) => {}
            }
        }

        let room = holder.content_box().translate(holder_place.translation);
        let travel = (room.height() - own.height()).max(0.0);
        let at = |height: f32| own.translate(Vec2::Y * (room.min.y + height * travel - own.min.y));
        let cost = |height: f32| obstacles.iter().map(|&(rect, weight)| weight * escape(rect, at(height)).abs()).sum();
        // It stays where it is unless another height is better, so that it does not wander.
        let wanted = floating.height.unwrap_or(floating.prefers);
        let rank = |&height: &f32| -> (f32, f32) { (cost(height), (height - wanted).abs()) };
        let heights = (0..=HEIGHTS_TRIED).map(|step| f32::from(step) / f32::from(HEIGHTS_TRIED));
        let best = heights.min_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("sizes are numbers")).unwrap_or(wanted);

        floating.height = Some(best);
        visibility.set_if_neq(Visibility::Inherited);
        let down = (best * travel).round() * holder.inverse_scale_factor;
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, down)));
        if let Some(&head) = landmarks.first().filter(|_| !floating.is_notice) {
            shift.0 += escape(head, at(best));
        }
    }
    Ok(())
}

/// The shortest move down, or else up, that gets `rect` out from under `cover`.
fn escape(rect: Rect, cover: Rect) -> f32 {
    let (down, up) = (cover.max.y - rect.min.y, rect.max.y - cover.min.y);
    match rect.intersect(cover).is_empty() {
        true => 0.0,
        false if down < up => down,
        false => -up,
    }
}
