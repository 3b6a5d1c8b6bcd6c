//! What a snake can hit, and who dies in a tick.
//!
//! Every snake is judged before any of them moves, so their order cannot matter.

use bevy::prelude::*;
use smallvec::SmallVec;

use super::{
    Body, Cell, Crash, Death, GameEvent, Grid, Heading, Rules, Seat, Segment, Tail, Thing,
    grid::{Occupant, OffLimits},
    movement::Aim,
};

/// Marks something that kills a head which enters its cell. In a peaceful level the head waits.
#[derive(Component, Clone, Default, Hash)]
#[require(OffLimits)]
pub struct Solid;

/// Marks a wall.
#[derive(Component, Clone, Hash)]
#[require(Solid, Name::new("Wall"))]
pub struct Wall;

/// Marks something that harms a snake but will go again, so that its cell stays open floor.
#[derive(Component, Clone, Default, Hash)]
#[require(Occupant)]
pub struct Hazard;

/// Stops a head that comes in by one of its closed sides, as something [`Solid`] would.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
#[require(Hazard)]
pub struct Barrier {
    /// Whether each side is closed, in the order of [`Heading::ALL`].
    pub(super) closed: [bool; 4],
}

impl Barrier {
    /// A barrier that is closed on all four sides.
    pub const WHOLE: Self = Self { closed: [true; 4] };

    /// Whether it stops a head that is moving towards `heading`.
    pub fn stops(self, heading: Heading) -> bool {
        // A head that moves right comes in by the left side.
        self.is_closed(heading.opposite())
    }

    /// Lists the closed sides, clockwise from the top.
    pub fn closed_sides(self) -> impl Iterator<Item = Heading> {
        Heading::ALL
            .into_iter()
            .filter(move |&side| self.is_closed(side))
    }

    fn is_closed(self, side: Heading) -> bool {
        self.closed[side as usize]
    }
}

/// Decides which snakes die in this tick, and notes the crash in their [`Aim`].
pub(super) fn detect_crashes(
    rules: Res<Rules>,
    grid: Res<Grid>,
    mut snakes: Query<(&Seat, &mut Aim), Without<Crash>>,
    segments: Query<&Segment>,
    things: Query<&Thing>,
) {
    if rules.peaceful {
        return;
    }

    // A copy, as the loop below reads every aim while it changes one. A `SmallVec` saves
    // allocating.
    let mut all_aims = SmallVec::<[(Seat, Aim); 4]>::new();
    for (&seat, &aim) in &snakes {
        all_aims.push((seat, aim));
    }

    for (&seat, mut aim) in &mut snakes {
        let oncoming = oncoming_snake(seat, &aim, &all_aims);
        let follows_a_tail = rules.tail == Tail::Free && is_left_by_a_tail(aim.to, &all_aims);
        let body_ahead = if follows_a_tail || runs_over_a_head(&aim, &all_aims) {
            None
        } else {
            segments.iter_many(grid.occupants(aim.to)).next()
        };

        aim.crash = cause_of_death(seat, &aim, oncoming, body_ahead);

        if let Some(obstacle) = aim.obstacle
            && let Some(crash) = &mut aim.crash
        {
            crash.thing = things.get(obstacle).ok().copied();
        }
    }
}

/// Returns how a snake dies, if it does. Each `return` is a row of the table in `docs/rules.md`.
fn cause_of_death(
    seat: Seat,
    aim: &Aim,
    oncoming: Option<Seat>,
    body_ahead: Option<&Segment>,
) -> Option<Crash> {
    let crash = |death: Death, with: Option<Seat>| Crash {
        death,
        cell: aim.to,
        with,
        thing: None,
    };

    if aim.obstacle.is_some() {
        return Some(crash(Death::Wall, None));
    }
    if oncoming.is_some() {
        return Some(crash(Death::HeadOn, oncoming));
    }
    if let Some(segment) = body_ahead {
        if segment.seat == seat {
            return Some(crash(Death::OwnBody, None));
        }
        return Some(crash(Death::OtherBody, Some(segment.seat)));
    }
    None
}

/// Finds a snake that meets this one head-on, and is at least as heavy. Of several, it is the one
/// with the lowest seat.
fn oncoming_snake(seat: Seat, aim: &Aim, all_aims: &[(Seat, Aim)]) -> Option<Seat> {
    all_aims
        .iter()
        .filter(|(other_seat, other_aim)| *other_seat != seat && heads_meet(aim, other_aim))
        .filter(|(_, other_aim)| other_aim.weight >= aim.weight)
        .map(|&(other_seat, _)| other_seat)
        .min_by_key(|other_seat| other_seat.index())
}

/// Whether two heads aim at the same cell, or each at the other.
fn heads_meet(one: &Aim, other: &Aim) -> bool {
    one.to == other.to || heads_swap_cells(one, other)
}

/// Whether each of two heads aims at the other.
fn heads_swap_cells(one: &Aim, other: &Aim) -> bool {
    one.to == other.from && one.from == other.to
}

/// Whether the cell ahead holds the head of a lighter snake that is coming this way, and so dies.
fn runs_over_a_head(aim: &Aim, all_aims: &[(Seat, Aim)]) -> bool {
    all_aims
        .iter()
        .any(|(_, other)| other.weight < aim.weight && heads_swap_cells(aim, other))
}

/// Whether a tail leaves `cell` in this tick.
fn is_left_by_a_tail(cell: Cell, all_aims: &[(Seat, Aim)]) -> bool {
    all_aims
        .iter()
        .any(|(_, aim)| aim.tail == cell && !aim.grows)
}

/// Takes a snake that has just died out of the grid, so that its body is no longer an obstacle.
///
/// This is an observer: it runs whenever a [`Crash`] is added to an entity.
pub(super) fn clear_dead_snake(
    added: On<Add, Crash>,
    mut commands: Commands,
    snakes: Query<(&Seat, &Body)>,
    mut events: MessageWriter<GameEvent>,
) -> Result {
    let (&seat, body) = snakes.get(added.entity)?;
    for &segment in body.iter() {
        commands.entity(segment).remove::<Occupant>();
    }
    events.write(GameEvent::Crashed { seat });
    Ok(())
}
