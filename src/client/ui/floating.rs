//! Placing cards, hints and notices at the height where they hide least.
//!
//! Here a *height* goes from 0, the top of a node's parent, to 1, its bottom. Rectangles are in
//! physical pixels.

use bevy::{
    ecs::system::SystemParam, input_focus::InputFocus, math::FloatOrd, prelude::*,
    ui_widgets::ScrollArea,
};

use super::{Control, Tone, nodes::rect_in_view, scrolling::overflows};
use crate::client::board_area::{Landmarks, Reserved};

/// The heights that are tried divide the way from top to bottom into this many steps.
const HEIGHT_STEPS: u8 = 40;
const BOTTOM: f32 = 1.0;
/// How far the surroundings of a head or a food reach, in cells.
const SURROUNDINGS_CELLS: f32 = 1.5;

// What it costs to cover each kind of thing, for each pixel of depth.
const CONTROL_COST: f32 = 1000.0;
const LANDMARK_COST: f32 = 100.0;
const TITLE_COST: f32 = 10.0;
const BOARD_COST: f32 = 4.0;
/// The player can scroll such a control out from under a notice.
const SCROLLING_CONTROL_COST: f32 = 2.0;
const TEXT_COST: f32 = 1.0;
const SURROUNDINGS_COST: f32 = 1.0;

/// Makes a node that is laid out at the top of its parent move down to where it hides least.
///
/// The node is hidden until it has its place.
#[derive(Component)]
#[require(Visibility::Hidden)]
pub struct Floating {
    kind: FloatingKind,
    /// The height to take if that hides nothing.
    preferred_height: f32,
    /// The height that it has now, if it has been placed.
    height: Option<f32>,
}

/// What a floating node keeps clear of, and whether the board shrinks to make room for it.
#[derive(Clone, Copy, PartialEq)]
enum FloatingKind {
    /// Keeps off the heads and a lone food. If it cannot, it goes under the board, which shrinks.
    OverBoard,
    /// Always goes under the board.
    UnderBoard,
    /// Keeps off the rest of the interface too, and never makes the board shrink.
    Notice,
}

impl Floating {
    /// Floats over the board: at a height from 0, the top, to 1, if that hides nothing.
    pub fn over_board(preferred_height: f32) -> Self {
        Self::new(FloatingKind::OverBoard, preferred_height)
    }

    /// Lies under the board, which suits what stays up while there is a game to watch.
    pub fn under_board() -> Self {
        Self::new(FloatingKind::UnderBoard, BOTTOM)
    }

    /// Floats over everything, as the stack of notices does.
    pub(super) fn notices() -> Self {
        Self::new(FloatingKind::Notice, BOTTOM)
    }

    fn new(kind: FloatingKind, preferred_height: f32) -> Self {
        Self {
            kind,
            preferred_height,
            height: None,
        }
    }
}

/// Something that is better left uncovered.
struct Obstacle {
    rect: Rect,
    /// What it costs to cover one pixel of its depth.
    cost: f32,
}

/// The places that a floating node can take.
struct Track {
    /// The node's rectangle when it is at the top.
    at_top: Rect,
    /// How far it can move down from there.
    length: f32,
}

impl Track {
    /// Makes the track of a node within the room that its parent has.
    fn new(node: Rect, room: Rect) -> Self {
        Self {
            at_top: node.translate(Vec2::Y * (room.min.y - node.min.y)),
            length: (room.height() - node.height()).max(0.0),
        }
    }

    /// Returns what the node covers at a height.
    fn rect_at(&self, height: f32) -> Rect {
        self.at_top.translate(Vec2::Y * height * self.length)
    }

    /// Returns the cost of all that the node covers at a height.
    fn cost_at(&self, height: f32, obstacles: &[Obstacle]) -> f32 {
        let cover = self.rect_at(height);
        let mut total = 0.0;
        for obstacle in obstacles {
            total += obstacle.cost * overlap_depth(obstacle.rect, cover);
        }
        total
    }

    /// Returns the height that costs least. Of several such, it is the nearest to `wanted`.
    fn best_height(&self, wanted: f32, obstacles: &[Obstacle]) -> f32 {
        let heights = (0..=HEIGHT_STEPS).map(|step| f32::from(step) / f32::from(HEIGHT_STEPS));
        let best = heights.min_by_key(|&height| {
            let cost = self.cost_at(height, obstacles);
            let distance = (height - wanted).abs();
            (FloatOrd(cost), FloatOrd(distance))
        });
        best.unwrap_or(wanted)
    }
}

/// Finds the parts of the interface that a notice keeps off.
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
    /// Returns the texts and controls that are in sight, except the texts within `floater` itself.
    fn obstacles(&self, floater: Entity) -> Result<Vec<Obstacle>> {
        let mut obstacles = Vec::new();

        for (text, tone) in &self.texts {
            let mut ancestors = self.parents.iter_ancestors(text);
            if ancestors.any(|ancestor| ancestor == floater) {
                continue;
            }
            let cost = match tone {
                Tone::Logo | Tone::Title | Tone::Cheer | Tone::Heading => TITLE_COST,
                _ => TEXT_COST,
            };
            obstacles.push(self.obstacle(text, cost)?);
        }

        for control in &self.controls {
            let ancestors = self.parents.iter_ancestors(control);
            let can_scroll = self.bodies.iter_many(ancestors).any(overflows);
            let cost = if can_scroll && self.focus.get() != Some(control) {
                SCROLLING_CONTROL_COST
            } else {
                CONTROL_COST
            };
            obstacles.push(self.obstacle(control, cost)?);
        }
        Ok(obstacles)
    }

    /// Makes an obstacle of the visible part of a node.
    fn obstacle(&self, entity: Entity, cost: f32) -> Result<Obstacle> {
        let (node, transform, clip) = self.nodes.get(entity)?;
        let rect = rect_in_view(node, transform, clip);
        Ok(Obstacle { rect, cost })
    }
}

/// Moves each floating node to its best height, and tells the camera what room the board must
/// leave.
pub(super) fn place_floating_nodes(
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
    reserved.0 = 0.0;
    for (entity, mut floating, child_of, mut ui_transform, mut visibility) in &mut floaters {
        let (node, transform) = nodes.get(entity)?;
        let rect = Rect::from_center_size(transform.translation, node.size);
        // It has nothing in it, or has not been laid out yet.
        if rect.is_empty() {
            floating.height = None;
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }

        let (parent, parent_transform) = nodes.get(child_of.parent())?;
        let room = parent.content_box().translate(parent_transform.translation);
        let track = Track::new(rect, room);

        // It stays where it is unless another height is better, so that it does not wander.
        let wanted = floating.height.unwrap_or(floating.preferred_height);
        let height_over_board = match floating.kind {
            FloatingKind::OverBoard => height_clear_of(&landmarks.usual, &track, wanted),
            FloatingKind::UnderBoard => None,
            FloatingKind::Notice => {
                let mut obstacles = board_obstacles(&landmarks);
                obstacles.extend(interface.obstacles(entity)?);
                Some(track.best_height(wanted, &obstacles))
            }
        };
        if height_over_board.is_none() {
            reserved.0 = rect.height() + parent.padding.max_inset.y;
        }

        let height = height_over_board.unwrap_or(BOTTOM);
        floating.height = Some(height);
        visibility.set_if_neq(Visibility::Inherited);
        // Whole pixels keep the text sharp.
        let offset = (height * track.length).round() * parent.inverse_scale_factor;
        ui_transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, offset)));
    }
    Ok(())
}

/// Returns a node's best height among these landmarks, or `None` if even that covers one.
fn height_clear_of(landmarks: &[Rect], track: &Track, wanted: f32) -> Option<f32> {
    let height = track.best_height(wanted, &landmark_obstacles(landmarks));
    for &landmark in landmarks {
        if overlap_depth(landmark, track.rect_at(height)) > 0.0 {
            return None;
        }
    }
    Some(height)
}

/// Returns two obstacles for each head or lone food: itself, and its surroundings.
fn landmark_obstacles(landmarks: &[Rect]) -> Vec<Obstacle> {
    let mut obstacles = Vec::new();
    for &landmark in landmarks {
        let cell_size = landmark.size().min_element();
        obstacles.push(Obstacle {
            rect: landmark,
            cost: LANDMARK_COST,
        });
        obstacles.push(Obstacle {
            rect: landmark.inflate(SURROUNDINGS_CELLS * cell_size),
            cost: SURROUNDINGS_COST,
        });
    }
    obstacles
}

/// Returns what a notice keeps off on the board: the landmarks and, during a game, all of it.
fn board_obstacles(landmarks: &Landmarks) -> Vec<Obstacle> {
    let mut obstacles = landmark_obstacles(&landmarks.shown);
    if let Some(board) = landmarks.board {
        obstacles.push(Obstacle {
            rect: board,
            cost: BOARD_COST,
        });
    }
    obstacles
}

/// Returns how far `cover` would have to move up or down to be off `rect`.
fn overlap_depth(rect: Rect, cover: Rect) -> f32 {
    if rect.intersect(cover).is_empty() {
        return 0.0;
    }
    let move_up = cover.max.y - rect.min.y;
    let move_down = rect.max.y - cover.min.y;
    move_up.min(move_down)
}
