//! On every second tick each food moves a cell diagonally, and bounces off whatever is not free.

use bevy::prelude::*;

use super::{placer::Placer, shields::Shield, warp::Twin};
use crate::game::{
    Barrier, Board, Cell, GameEvent, GameView, Grid, Progress,
    food::Serving,
    rulebook::{Rulebook, Stage},
};

/// Keep going, bounce off the side, bounce off the top or bottom, go back.
const BOUNCES: [IVec2; 4] = [IVec2::new(1, 1), IVec2::new(-1, 1), IVec2::new(1, -1), IVec2::new(-1, -1)];

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Serving, set_adrift).add(Stage::Upkeep, move_foods);
}

/// The diagonal along which a food is going.
#[derive(Component, Clone, Copy)]
pub struct Drift(pub IVec2);

impl Drift {
    fn onwards(self, board: &Board, cell: Cell, is_free: impl Fn(Cell) -> bool) -> Option<(Cell, Self)> {
        let moves = BOUNCES.map(|bounce| (board.shifted(cell, self.0 * bounce), Self(self.0 * bounce)));
        moves.into_iter().find(|&(to, _)| is_free(to))
    }
}

/// Where a head would find the food that is now on `cell` in the next tick, and in each after, if nothing else moved.
pub fn course(view: GameView, cell: Cell) -> impl Iterator<Item = Cell> {
    let drift = view.grid().occupants(cell).iter().find_map(|&food| view.placed(food)?.1.get::<Drift>().copied());
    (view.progress().ticks..).scan((cell, drift), move |(at, drift), ticks| {
        let found = *at;
        let is_free = |to: Cell| to == cell || view.grid().is_free(to);
        if let Some((to, way)) =
            drift.filter(|_| moves_after(ticks)).and_then(|way| way.onwards(view.board(), found, is_free))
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
    let mut dice = placer.dice("drift");
    for &food in serving.iter() {
        placer.commands.entity(food).insert(Drift(BOUNCES[dice.below(BOUNCES.len())]));
    }
}

/// One at a time, so that no two take the same cell.
fn move_foods(mut commands: Commands, grid: Res<Grid>, progress: Res<Progress>) {
    for &food in grid.edibles.iter().filter(|_| moves_after(progress.ticks)) {
        commands.run_system_cached_with(move_food, food);
    }
}

fn move_food(
    In(food): In<Entity>,
    mut placer: Placer,
    mut drifts: Query<(&mut Drift, Option<&Twin>)>,
    shields: Query<&Barrier, With<Shield>>,
) {
    let (Ok(&from), Ok((mut drift, twin))) = (placer.cells.get(food), drifts.get_mut(food)) else { return };
    // A lock or a shield goes along, so it keeps to where it could have appeared, and lets a head come up to it.
    let is_harmful = placer.has_hazard(from);
    if is_harmful && placer.is_near_head(from) {
        return;
    }
    let shield = shields.iter_many(placer.grid.occupants(from)).next();
    let landing = twin.and_then(|twin| placer.cells.get(twin.0).ok()).copied();
    let is_free = |to: Cell| {
        placer.grid.is_free(to)
            && (!is_harmful || placer.is_fair_move(from, to))
            && shield.is_none_or(|&shield| placer.has_way_in(shield, to, landing.unwrap_or(to)))
    };
    let Some((to, way)) = drift.onwards(placer.board(), from, is_free) else { return };
    for &passenger in placer.grid.occupants(from) {
        placer.commands.entity(passenger).insert(to);
    }
    if std::mem::replace(&mut *drift, way).0 != way.0 {
        placer.commands.write_message(GameEvent::Twisted { twist: "drift", cell: from });
    }
}
