//! On every second tick each food moves a cell diagonally, and bounces off whatever is not free.

use bevy::{
    ecs::system::{SystemParam, SystemState},
    prelude::*,
};
use smallvec::SmallVec;

use super::{placer::Placer, shields::Shield, warp::Twin};
use crate::game::{
    Barrier, Board, Cell, GameEvent, GameView, Grid, Progress, Twist,
    food::Serving,
    rulebook::{Rulebook, Stage},
};

/// Keep going, bounce off the side, bounce off the top or bottom, go back.
const BOUNCES: [IVec2; 4] = [
    IVec2::new(1, 1),
    IVec2::new(-1, 1),
    IVec2::new(1, -1),
    IVec2::new(-1, -1),
];

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Serving, set_adrift)
        .add(Stage::Upkeep, move_foods);
}

/// The diagonal along which a food is going.
#[derive(Component, Clone, Copy)]
pub struct Drift(pub IVec2);

impl Drift {
    fn onwards(
        self,
        board: &Board,
        cell: Cell,
        is_free: impl Fn(Cell) -> bool,
    ) -> Option<(Cell, Self)> {
        let moves =
            BOUNCES.map(|bounce| (board.shifted(cell, self.0 * bounce), Self(self.0 * bounce)));
        moves.into_iter().find(|&(to, _)| is_free(to))
    }
}

/// Where a head would find the food that is now on `cell` in the next tick, and in each after, if nothing else moved.
pub fn course(view: GameView, cell: Cell) -> impl Iterator<Item = Cell> {
    let drift = view
        .grid()
        .occupants(cell)
        .iter()
        .find_map(|&food| view.placed(food)?.1.get::<Drift>().copied());
    (view.progress().ticks..).scan((cell, drift), move |(at, drift), ticks| {
        let found = *at;
        let is_free = |to: Cell| to == cell || view.grid().is_free(to);
        if let Some((to, way)) = drift
            .filter(|_| moves_after(ticks))
            .and_then(|way| way.onwards(view.board(), found, is_free))
        {
            (*at, *drift) = (to, Some(way));
        }
        Some(found)
    })
}

fn moves_after(earlier_ticks: u64) -> bool {
    earlier_ticks % 2 == 1
}

fn set_adrift(mut placer: Placer, serving: Res<Serving>) {
    let mut dice = placer.dice(Twist::Drift);
    for &food in serving.iter() {
        placer
            .commands
            .entity(food)
            .insert(Drift(BOUNCES[dice.below(BOUNCES.len())]));
    }
}

/// Moves the foods one at a time, so that each finds the board as the last one left it.
///
/// It changes the world directly, as a command for each of a hundred foods would take much of the tick.
fn move_foods(world: &mut World, steering: &mut SystemState<Steering>) -> Result {
    if !moves_after(world.resource::<Progress>().ticks) {
        return Ok(());
    }
    for food in world.resource::<Grid>().edibles.clone() {
        let Some(step) = steering.get_mut(world)?.steer(food) else {
            continue;
        };
        for passenger in step.passengers {
            world.modify_component(passenger, |cell: &mut Cell| *cell = step.to)?;
        }
        if step.has_bounced {
            world.write_message(GameEvent::Twisted {
                twist: Twist::Drift,
                cell: step.from,
            });
        }
    }
    Ok(())
}

/// One move of one food.
struct Step {
    from: Cell,
    to: Cell,
    /// The food, and its lock and shield if it has them.
    passengers: SmallVec<[Entity; 3]>,
    has_bounced: bool,
}

/// What it takes to find a food's next move.
#[derive(SystemParam)]
struct Steering<'w, 's> {
    placer: Placer<'w, 's>,
    drifts: Query<'w, 's, (&'static Cell, &'static mut Drift, Option<&'static Twin>)>,
    shields: Query<'w, 's, &'static Barrier, With<Shield>>,
}

impl Steering<'_, '_> {
    /// Turns a food the way that it can go, and returns that move. `None` if it has to stay.
    fn steer(&mut self, food: Entity) -> Option<Step> {
        let placer = &self.placer;
        let (&from, mut drift, twin) = self.drifts.get_mut(food).ok()?;
        // A lock or a shield goes along, so it keeps to where it could have appeared, and lets a head come up to it.
        let is_harmful = placer.has_hazard(from);
        if is_harmful && placer.is_near_head(from) {
            return None;
        }
        let passengers = placer.grid.occupants(from);
        let shield = self.shields.iter_many(passengers).next();
        let landing = twin.and_then(|twin| placer.cells.get(twin.0).ok()).copied();
        let is_free = |to: Cell| {
            placer.grid.is_free(to)
                && (!is_harmful || placer.is_fair_move(from, to))
                && shield.is_none_or(|&shield| placer.has_way_in(shield, to, landing.unwrap_or(to)))
        };
        let (to, way) = drift.onwards(placer.board(), from, is_free)?;
        let has_bounced = way.0 != drift.0;
        *drift = way;
        Some(Step {
            from,
            to,
            passengers: SmallVec::from_slice(passengers),
            has_bounced,
        })
    }
}
