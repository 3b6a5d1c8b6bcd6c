//! `drift`: in every second tick each food moves a cell diagonally, and bounces off whatever is not
//! free.

use bevy::{
    ecs::system::{SystemParam, SystemState},
    prelude::*,
};
use smallvec::SmallVec;

use super::{Twist, TwistSystems, placer::Placer, shields::Shield, warp::Twin};
use crate::game::{
    Barrier, Board, Cell, GameEvent, GameView, Grid, Progress,
    food::ServedFood,
    schedule::{NewFood, Tick, TickSystems},
    state::RegisterGameState,
};

/// The four diagonals.
///
/// Multiplied by a food's direction, they are the moves that it tries in turn: straight on, back
/// across, back up or down, and back both ways.
const DIAGONALS: [IVec2; 4] = [
    IVec2::new(1, 1),
    IVec2::new(-1, 1),
    IVec2::new(1, -1),
    IVec2::new(-1, -1),
];

pub(super) fn plugin(app: &mut App) {
    app.register_game_component::<Drift>();
    app.add_systems(NewFood, set_adrift.in_set(Twist::Drift));
    app.add_systems(
        Tick,
        move_foods.in_set(TwistSystems(Twist::Drift, TickSystems::Upkeep)),
    );
}

/// The diagonal along which a food is moving.
#[derive(Component, Clone, Copy, Hash)]
pub struct Drift(pub IVec2);

impl Drift {
    /// Returns the cell that a food moves to from `cell`, and its new direction. `None` if it is
    /// stuck.
    fn next_move(
        self,
        board: &Board,
        cell: Cell,
        can_enter: impl Fn(Cell) -> bool,
    ) -> Option<(Cell, Self)> {
        for bounce in DIAGONALS {
            let direction = self.0 * bounce;
            let to = board.shifted(cell, direction);
            if can_enter(to) {
                return Some((to, Self(direction)));
            }
        }
        None
    }
}

/// Predicts where a head would find the food that is now on `cell`: in the next tick, and in each
/// after.
///
/// It assumes that nothing else moves.
pub fn course(view: GameView, cell: Cell) -> impl Iterator<Item = Cell> {
    let mut drift = drift_on(view, cell);
    let mut position = cell;
    // The cell that it starts from will be free once it has left.
    let can_enter = move |to: Cell| to == cell || view.grid().is_free(to);

    (view.progress().ticks..).map(move |earlier_ticks| {
        // Heads move before foods do.
        let found_at = position;
        if is_drifting_tick(earlier_ticks)
            && let Some(direction) = drift
            && let Some((to, onwards)) = direction.next_move(view.board(), position, can_enter)
        {
            position = to;
            drift = Some(onwards);
        }
        found_at
    })
}

/// Finds the direction of the food on `cell`.
fn drift_on(view: GameView, cell: Cell) -> Option<Drift> {
    view.grid().occupants(cell).iter().find_map(|&occupant| {
        let (_, entity) = view.placed(occupant)?;
        entity.get::<Drift>().copied()
    })
}

/// Whether foods move in the tick that follows `earlier_ticks` others.
fn is_drifting_tick(earlier_ticks: u64) -> bool {
    earlier_ticks % 2 == 1
}

/// Gives a new food a random direction.
fn set_adrift(mut commands: Commands, mut placer: Placer, served: Res<ServedFood>) {
    let mut dice = placer.dice(Twist::Drift);
    for food in served.parts() {
        let direction = DIAGONALS[dice.below(DIAGONALS.len())];
        commands.entity(food).insert(Drift(direction));
    }
}

/// Moves the foods one at a time, so that each finds the board as the last one left it.
///
/// It takes the whole world and changes it directly, as a command for each of a hundred foods would
/// take much of the tick. The `SystemState` lends it ordinary system parameters in between.
fn move_foods(world: &mut World, planner: &mut SystemState<MovePlanner>) -> Result {
    if !is_drifting_tick(world.resource::<Progress>().ticks) {
        return Ok(());
    }

    for food in world.resource::<Grid>().edibles.clone() {
        let Some(planned) = planner.get_mut(world)?.plan(food) else {
            continue;
        };

        for entity in planned.entities {
            world.modify_component(entity, |cell: &mut Cell| *cell = planned.to)?;
        }
        if planned.has_bounced {
            world.write_message(GameEvent::Twisted {
                twist: Twist::Drift,
                cell: planned.from,
            });
        }
    }
    Ok(())
}

/// One move of one food.
struct FoodMove {
    from: Cell,
    to: Cell,
    /// What moves: the food, and its lock and shield if it has them.
    entities: SmallVec<[Entity; 3]>,
    has_bounced: bool,
}

/// The system parameters that it takes to find a food's next move.
#[derive(SystemParam)]
struct MovePlanner<'w, 's> {
    placer: Placer<'w, 's>,
    foods: Query<'w, 's, (&'static Cell, &'static mut Drift, Option<&'static Twin>)>,
    shields: Query<'w, 's, &'static Barrier, With<Shield>>,
}

impl MovePlanner<'_, '_> {
    /// Turns a food in a direction that it can go, and returns that move. `None` if it has to stay.
    fn plan(&mut self, food: Entity) -> Option<FoodMove> {
        let placer = &self.placer;
        let (&from, mut drift, twin) = self.foods.get_mut(food).ok()?;

        // A locked or shielded food holds still, so that a head can come up to it.
        let is_harmful = placer.has_hazard(from);
        if is_harmful && placer.is_near_head(from) {
            return None;
        }

        let entities = placer.grid.occupants(from);
        let shield = self.shields.iter_many(entities).next();
        let twin_cell = twin.and_then(|twin| placer.cell_of(twin.0).ok());
        // Its lock or shield goes along, so it keeps to cells where those could have appeared.
        let can_enter = |to: Cell| {
            if !placer.grid.is_free(to) || (is_harmful && !placer.is_fair_move(from, to)) {
                return false;
            }
            match shield {
                Some(&shield) => placer.has_way_in(shield, to, twin_cell.unwrap_or(to)),
                None => true,
            }
        };

        let (to, onwards) = drift.next_move(placer.board(), from, can_enter)?;
        let has_bounced = onwards.0 != drift.0;
        *drift = onwards;
        Some(FoodMove {
            from,
            to,
            entities: SmallVec::from_slice(entities),
            has_bounced,
        })
    }
}
