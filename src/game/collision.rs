//! Who dies this tick. Every snake is judged before any moves, so their order cannot matter.

use bevy::prelude::*;
use smallvec::SmallVec;

use super::{
    Body, Cell, Crash, Death, GameEvent, Grid, Heading, Rules, Seat, Segment, Tail, Thing,
    grid::{Occupant, OffLimits},
    movement::Aim,
};

/// A head that enters its cell dies as at a wall or, in a peaceful level, waits.
#[derive(Component, Default)]
#[require(OffLimits)]
pub struct Solid;

#[derive(Component)]
#[require(Solid, Name::new("Wall"))]
pub struct Wall;

/// Harms a snake, but will go again, so its cell stays open floor.
#[derive(Component, Default)]
#[require(Occupant)]
pub struct Hazard;

/// As good as solid for a head that comes in by a closed side.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Hazard)]
pub struct Barrier {
    /// In the order of [`Heading::ALL`].
    pub(super) closed: [bool; 4],
}

impl Barrier {
    pub const WHOLE: Self = Self { closed: [true; 4] };

    pub fn stops(self, heading: Heading) -> bool {
        self.closed[heading.opposite() as usize]
    }

    pub fn closed_sides(self) -> impl Iterator<Item = Heading> {
        Heading::ALL
            .into_iter()
            .filter(move |&side| self.closed[side as usize])
    }
}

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
    let all: SmallVec<[(Seat, Aim); 4]> = snakes.iter().map(|(&seat, &aim)| (seat, aim)).collect();
    let is_vacated = |cell: Cell| {
        rules.tail == Tail::Free && all.iter().any(|(_, aim)| aim.tail == cell && !aim.grows)
    };

    for (&seat, mut aim) in &mut snakes {
        let meets =
            |other: &Aim| other.to == aim.to || (other.to == aim.from && other.from == aim.to);
        let oncoming = all
            .iter()
            .filter(|(other, aim)| *other != seat && meets(aim));
        let oncoming = oncoming.map(|&(seat, _)| seat).min_by_key(|seat| seat.0);
        let in_the_way = segments
            .iter_many(grid.occupants(aim.to))
            .next()
            .filter(|_| !is_vacated(aim.to));

        let (death, with) = match (oncoming, in_the_way.map(|segment| segment.seat)) {
            _ if aim.obstacle.is_some() => (Death::Wall, None),
            (Some(other), _) => (Death::HeadOn, Some(other)),
            (None, Some(owner)) if owner == seat => (Death::OwnBody, None),
            (None, Some(owner)) => (Death::OtherBody, Some(owner)),
            (None, None) => continue,
        };
        let thing = things.iter_many(aim.obstacle).next().copied();
        aim.crash = Some(Crash {
            death,
            cell: aim.to,
            with,
            thing,
        });
    }
}

/// A dead snake keeps its body, but is no obstacle.
pub(super) fn clear_wreck(
    crash: On<Add, Crash>,
    mut commands: Commands,
    snakes: Query<(&Seat, &Body)>,
    mut events: MessageWriter<GameEvent>,
) -> Result {
    let (&seat, body) = snakes.get(crash.entity)?;
    for &segment in body.iter() {
        commands.entity(segment).remove::<Occupant>();
    }
    events.write(GameEvent::Crashed { seat });
    Ok(())
}
