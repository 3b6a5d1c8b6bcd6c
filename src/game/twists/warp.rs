//! Food comes in pairs. A head that steps on one lands on the other, and both go.

use bevy::prelude::*;

use super::placer::{APART, Placer};
use crate::game::{
    BelongsTo, Cell, Crash, Edible, GameEvent, GameView, Grid, Twist,
    food::Serving,
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Serving, add_twin)
        .add(Stage::Aim, redirect)
        .add(Stage::Scoring, announce);
}

/// The other food of the pair.
#[derive(Component)]
pub struct Twin(pub Entity);

/// Each paired food, with the cell that it leads to.
pub fn leaps(view: GameView) -> impl Iterator<Item = [Cell; 2]> {
    view.grid().edibles.iter().filter_map(move |&food| {
        let (cell, food) = view.placed(food)?;
        Some([cell, view.placed(food.get::<Twin>()?.0)?.0])
    })
}

fn add_twin(mut placer: Placer, mut serving: ResMut<Serving>) -> Result {
    let (food, mut dice) = (serving.food(), placer.dice(Twist::Warp));
    // A head lands with no time to think, so there should be floor all round.
    let drawn = *placer.cells.get(food)?;
    let roomy = Some(drawn).filter(|&cell| placer.is_clearing(cell));
    let first = roomy
        .or_else(|| placer.draw(&mut dice, |cell| placer.is_clearing(cell)))
        .unwrap_or(drawn);
    let suits =
        |cell: Cell| placer.board().gap(cell, first) >= APART && placer.is_no_dead_end(cell);
    let roomy = placer.draw(&mut dice, |cell| suits(cell) && placer.is_clearing(cell));
    if let Some(cell) = roomy.or_else(|| placer.draw(&mut dice, suits)) {
        let twin = placer
            .commands
            .spawn((Name::new("Twin"), Edible, Twin(food), BelongsTo(food), cell))
            .id();
        placer.commands.entity(food).insert((Twin(twin), first));
        serving.push(twin);
    }
    Ok(())
}

fn redirect(
    mut snakes: Query<&mut Aim, Without<Crash>>,
    twins: Query<(&Twin, Option<&BelongsTo>)>,
    cells: Query<&Cell>,
) -> Result {
    for mut aim in &mut snakes {
        if let Some((&Twin(twin), owner)) = twins.iter_many(aim.food).next() {
            aim.to = *cells.get(twin)?;
            aim.food = owner.map(|owner| owner.0).or(aim.food);
        }
    }
    Ok(())
}

fn announce(
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    for aim in &snakes {
        let entrance = grid.board().step(aim.from, aim.heading);
        if entrance != aim.to {
            events.write_batch([entrance, aim.to].map(|cell| GameEvent::Twisted {
                twist: Twist::Warp,
                cell,
            }));
        }
    }
}
