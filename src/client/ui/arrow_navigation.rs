//! Finding the control that an arrow key leads to, by where the controls lie.
//!
//! Bevy picks the nearest control in a direction. This adds what a card needs besides: a body that
//! scrolls, a footer, and wrapping from the bottom to the top.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
    ui_widgets::ScrollArea,
};

use super::{
    TakesArrows,
    page::{Controls, Footer, Page},
    scrolling::Scroller,
};
use crate::game::Heading;

/// Any control that overlaps the focused one's row or column at all may be next.
const LEAST_ALIGNMENT: f32 = 0.01;
/// A search starts this many pixels left of the middle, so that the left of two equals wins.
const LEFTWARD_BIAS: f32 = 4.0;

/// Moves about the page in the direction of an arrow key.
#[derive(SystemParam)]
pub(super) struct ArrowNavigation<'w, 's> {
    controls: Controls<'w, 's>,
    scroller: Scroller<'w, 's>,
    pages: Query<'w, 's, &'static Page>,
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    footers: Query<'w, 's, Entity, With<Footer>>,
    arrow_takers: Query<'w, 's, (), With<TakesArrows>>,
    bodies: Query<'w, 's, (), With<ScrollArea>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl ArrowNavigation<'_, '_> {
    /// Returns the control that has the focus after the key, or `None` if the key leads nowhere.
    ///
    /// If there is text beyond the last control, the page scrolls and the focus stays where it is.
    pub fn navigate(&mut self, from: Entity, heading: Heading) -> Option<Entity> {
        if let Some(neighbour) = self.neighbour(from, heading) {
            return Some(neighbour);
        }

        // From the footer, the keys lead back to the other controls, if there are any.
        let may_scroll = !self.footers.contains(from) || self.targets().is_empty();
        if may_scroll && self.scroller.scroll_by_key(heading) {
            return Some(from);
        }

        self.wrap_around(from, heading)
    }

    /// Returns the nearest control in a direction.
    fn neighbour(&self, from: Entity, heading: Heading) -> Option<Entity> {
        if self.footers.contains(from) {
            return None;
        }
        let mut origin = self.area_of(from)?;
        origin.position.x -= LEFTWARD_BIAS;

        // The body's next control may be scrolled out of sight, behind one that is pinned and so
        // seems nearer. So from within the body, the rest of the body is searched first.
        let starts_in_body = self.is_in_body(from);
        let mut first_choices = Vec::new();
        let mut others = Vec::new();
        for target in self.targets() {
            if starts_in_body && self.is_in_body(target) {
                first_choices.extend(self.area_of(target));
            } else {
                others.extend(self.area_of(target));
            }
        }

        nearest(&origin, heading, &first_choices).or_else(|| nearest(&origin, heading, &others))
    }

    /// Returns where the focus goes from the top or the bottom of the page.
    ///
    /// That is the footer and, from there, the page's other end.
    fn wrap_around(&self, from: Entity, heading: Heading) -> Option<Entity> {
        let is_over_game = self.pages.iter().any(|page| page.is_over_game);
        if is_over_game || matches!(heading, Heading::Left | Heading::Right) {
            return None;
        }

        let all = self.controls.in_order();
        if let Some(&last) = all.last()
            && last != from
            && self.footers.contains(last)
        {
            return Some(last);
        }

        if heading == Heading::Up {
            self.targets().last().copied()
        } else {
            all.into_iter()
                .find(|&control| !self.arrow_takers.contains(control))
        }
    }

    /// Returns the controls that can be found by where they lie, in reading order.
    ///
    /// The footer is not among them, as controls that are scrolled out of sight lie behind it.
    fn targets(&self) -> Vec<Entity> {
        let mut targets = self.controls.in_order();
        targets.retain(|&control| {
            !self.footers.contains(control) && !self.arrow_takers.contains(control)
        });
        targets
    }

    /// Returns where a control lies, in the form that Bevy's search takes.
    fn area_of(&self, entity: Entity) -> Option<FocusableArea> {
        let (node, transform) = self.nodes.get(entity).ok()?;
        Some(FocusableArea {
            entity,
            position: transform.translation,
            size: node.size,
        })
    }

    /// Whether a control is in the part of the card that scrolls.
    fn is_in_body(&self, control: Entity) -> bool {
        self.parents
            .iter_ancestors(control)
            .any(|ancestor| self.bodies.contains(ancestor))
    }
}

/// Returns the candidate that lies nearest to `origin` in a direction.
fn nearest(
    origin: &FocusableArea,
    heading: Heading,
    candidates: &[FocusableArea],
) -> Option<Entity> {
    let direction = match heading {
        Heading::Up => CompassOctant::North,
        Heading::Right => CompassOctant::East,
        Heading::Down => CompassOctant::South,
        Heading::Left => CompassOctant::West,
    };
    let config = AutoNavigationConfig {
        min_alignment_factor: LEAST_ALIGNMENT,
        ..default()
    };
    find_best_candidate(origin, direction, candidates, &config)
}
