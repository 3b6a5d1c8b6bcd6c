//! Who dies this tick. Every snake is judged before any moves, so their order cannot matter.

use bevy::prelude::*;

use super::{
    Body, Cell, Crash, Death, GameEvent, Grid, LastStep, Rules, Seat, Segment, Tail,
    grid::{self, Occupant},
    movement::Aim,
};

/// A head that enters its cell dies as at a wall or, in a peaceful level, waits.
#[derive(Component, Default)]
#[component(on_add = grid::request_survey, on_remove = grid::request_survey)]
#[require(Occupant)]
pub struct Solid;

#[derive(Component)]
#[require(Solid, Name::new("Wall"))]
pub struct Wall;

pub(super) fn detect_crashes(
    mut commands: Commands,
    rules: Res<Rules>,
    grid: Res<Grid>,
    snakes: Query<(Entity, &Seat, &Aim), Without<Crash>>,
    segments: Query<&Segment>,
) {
    if rules.peaceful {
        return;
    }
    let is_vacated = |cell: Cell| {
        rules.tail == Tail::Free && snakes.iter().any(|(_, _, aim)| aim.tail == cell && aim.food.is_none())
    };

    for (snake, &seat, aim) in &snakes {
        let meets = |other: &Aim| other.to == aim.to || (other.to == aim.from && other.from == aim.to);
        let oncoming = snakes.iter().filter(|&(other, _, aim)| other != snake && meets(aim));
        let oncoming = oncoming.map(|(_, &seat, _)| seat).min_by_key(|seat| seat.0);
        let in_the_way = segments.iter_many(grid.occupants(aim.to)).next().filter(|_| !is_vacated(aim.to));

        let (death, with) = match (oncoming, in_the_way.map(|segment| segment.seat)) {
            _ if aim.is_blocked => (Death::Wall, None),
            (Some(other), _) => (Death::HeadOn, Some(other)),
            (None, Some(owner)) if owner == seat => (Death::OwnBody, None),
            (None, Some(owner)) => (Death::OtherBody, Some(owner)),
            (None, None) => continue,
        };
        commands.entity(snake).insert((Crash { death, cell: aim.to, with }, LastStep::Stood));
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
