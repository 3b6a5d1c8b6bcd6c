//! Who dies this tick. Every snake is judged before any moves, so their order cannot matter.

use bevy::prelude::*;

use super::{Body, Cell, Crash, Death, GameEvent, Grid, LastStep, Rules, Seat, Tail, movement::Aim};

pub(super) fn detect_crashes(
    mut commands: Commands,
    rules: Res<Rules>,
    grid: Res<Grid>,
    snakes: Query<(Entity, &Seat, &Aim), Without<Crash>>,
) {
    if rules.peaceful {
        return;
    }
    let is_vacated =
        |cell: Cell| rules.tail == Tail::Free && snakes.iter().any(|(_, _, aim)| aim.tail == cell && !aim.at_food);

    for (snake, &seat, aim) in &snakes {
        let meets = |other: &Aim| other.to == aim.to || (other.to == aim.from && other.from == aim.to);
        let oncoming = snakes.iter().filter(|&(other, _, aim)| other != snake && meets(aim));
        let oncoming = oncoming.map(|(_, &seat, _)| seat).min_by_key(|seat| seat.0);
        let in_the_way = grid.snake_at(aim.to).filter(|_| !is_vacated(aim.to));

        let (death, with) = match (oncoming, in_the_way) {
            _ if aim.at_wall => (Death::Wall, None),
            (Some(other), _) => (Death::HeadOn, Some(other)),
            (None, Some(owner)) if owner == seat => (Death::OwnBody, None),
            (None, Some(owner)) => (Death::OtherBody, Some(owner)),
            (None, None) => continue,
        };
        commands.entity(snake).insert((Crash { death, cell: aim.to, with }, LastStep::Stood));
    }
}

pub(super) fn clear_wrecks(
    mut grid: ResMut<Grid>,
    wrecks: Query<&Body, Added<Crash>>,
    cells: Query<&Cell>,
    mut events: MessageWriter<GameEvent>,
) {
    for body in &wrecks {
        for &cell in cells.iter_many(body.iter()) {
            grid.leave(cell);
        }
        events.write(GameEvent::Crashed);
    }
}
