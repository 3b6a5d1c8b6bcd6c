//! `crates`: each food begins as a crate, and becomes food when it is pushed onto its target.

mod search;

use bevy::prelude::*;

pub use search::best_pushes;
use search::{ANY_PUSHES, CrateFloor, MOST_PUSHES};

use super::{Thing, Twist, TwistSystems, placer::Placer};
use crate::game::{
    Barrier, BelongsTo, Cell, Crash, Edible, GameEvent, Grid, Hazard, Heading, Rules, Tail,
    food::{FoodSupply, ServedFood},
    movement::Aim,
    schedule::{NewFood, Tick, TickSystems},
    snake::Roster,
    state::RegisterGameState,
};

/// How many cells across and down a crate may start from its target. Further is a chore.
const TARGET_RANGE: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.register_game_component::<Crate>()
        .register_game_component::<Target>()
        .register_game_resource::<BoardAtLastCheck>();
    app.add_systems(NewFood, pack_food.in_set(Twist::Crates));
    app.add_systems(
        Tick,
        (
            allow_pushes.in_set(TwistSystems(Twist::Crates, TickSystems::Aim)),
            push_crates.in_set(TwistSystems(Twist::Crates, TickSystems::Scoring)),
            check_for_stuck_crates.in_set(TwistSystems(Twist::Crates, TickSystems::Food)),
        ),
    );
}

/// A food that is packed in a crate. It is not [`Edible`] until it reaches its target.
#[derive(Component, Clone, Copy, Hash)]
#[require(Thing::Crate, Barrier = Barrier::WHOLE)]
pub struct Crate {
    #[entities]
    target: Entity,
    /// A side of the crate that snakes are known to reach.
    side: Heading,
    /// Whether it has moved since the crates were last checked for being stuck.
    has_moved: bool,
}

impl Crate {
    /// Makes a crate that has just been put in a clearing, where a snake can reach any side.
    fn in_clearing(target: Entity) -> Self {
        Self {
            target,
            side: Heading::Up,
            has_moved: true,
        }
    }
}

/// Marks the cell that a crate has to be pushed onto.
#[derive(Component, Clone, Hash)]
#[require(Thing::Target)]
pub struct Target;

/// The counts of foods and of floor when the crates were last checked for being stuck.
#[derive(Resource, Clone, Default, PartialEq, Hash)]
struct BoardAtLastCheck {
    supply: FoodSupply,
    floor_cells: usize,
}

/// Packs a new food in a crate and gives it a target, if there is room for both.
fn pack_food(mut commands: Commands, mut placer: Placer, served: Res<ServedFood>) -> Result {
    let food = served.food;
    let mut dice = placer.dice(Twist::Crates);

    let mut crate_cell = placer.cell_of(food)?;
    if !suits_crate(&placer, crate_cell) {
        let Some(cell) = placer.draw(&mut dice, |cell| suits_crate(&placer, cell)) else {
            return Ok(());
        };
        crate_cell = cell;
    }

    let suits_target = |goal: Cell| {
        placer.board().gap(crate_cell, goal) > 1
            && placer.is_clearing(goal)
            && floor_for(&placer, goal, goal).can_deliver(crate_cell, Heading::Up, MOST_PUSHES)
    };
    let Some(goal) = placer.draw_near(&mut dice, crate_cell, TARGET_RANGE, suits_target) else {
        return Ok(());
    };

    let target = commands.spawn((Target, BelongsTo(food), goal)).id();
    commands
        .entity(food)
        .remove::<Edible>()
        .insert((Crate::in_clearing(target), crate_cell));
    Ok(())
}

/// Makes a crate an ordinary food again, and removes its target.
fn unpack(commands: &mut Commands, food: Entity, target: Entity) {
    commands.entity(target).despawn();
    commands
        .entity(food)
        .remove::<(Crate, Thing, Barrier, Hazard)>()
        .insert(Edible);
}

/// Whether a crate may appear on `cell`.
fn suits_crate(placer: &Placer, cell: Cell) -> bool {
    placer.is_clearing(cell) && placer.is_fair(cell)
}

/// Describes the floor for a crate that has to get to `goal`, and leaves the cell `vacated` open.
fn floor_for<'a>(
    placer: &'a Placer,
    vacated: Cell,
    goal: Cell,
) -> CrateFloor<'a, impl Fn(Cell) -> bool> {
    CrateFloor {
        board: placer.board(),
        vacated,
        goal,
        is_passable: move |cell| placer.is_passable(cell),
        has_mirror: placer.setup.rules.twists.has(Twist::Mirror),
    }
}

/// Lets a head into a crate's cell if the crate can be pushed on. Otherwise it stays an obstacle.
fn allow_pushes(
    grid: Res<Grid>,
    rules: Res<Rules>,
    mut snakes: Query<&mut Aim, Without<Crash>>,
    crates: Query<(), With<Crate>>,
    targets: Query<(), With<Target>>,
) {
    // Where a head would push a crate to, if it aims at one.
    let crate_destination = |aim: &Aim| {
        if crates.contains(aim.obstacle?) {
            Some(grid.board().beside(aim.to, aim.heading))
        } else {
            None
        }
    };
    // A target is only a mark on the floor, so it is in nobody's way.
    let count_occupants = |cell: Cell| {
        let occupants = grid.occupants(cell);
        occupants.len() - targets.iter_many(occupants).count()
    };

    // Every cell that a head or a crate is bound for.
    let mut claims = Vec::new();
    for aim in &snakes {
        claims.push(aim.to);
        claims.extend(crate_destination(aim));
    }
    let is_contested = |cell: Cell| claims.iter().filter(|&&claim| claim == cell).count() > 1;

    for mut aim in &mut snakes {
        let Some(destination) = crate_destination(&aim) else {
            continue;
        };

        let follows_own_tail = destination == aim.tail && rules.tail == Tail::Free;
        let leaving = if follows_own_tail { 1 } else { 0 };
        let has_room = grid.is_open(destination) && count_occupants(destination) == leaving;
        let is_locked = count_occupants(aim.to) > 1;
        if has_room && !is_locked && !is_contested(aim.to) && !is_contested(destination) {
            aim.obstacle = None;
        }
    }
}

/// Moves each crate whose cell a head has entered, and unpacks it if it lands on its target.
fn push_crates(
    mut commands: Commands,
    grid: Res<Grid>,
    roster: Res<Roster>,
    aims: Query<&Aim, Without<Crash>>,
    mut crates: Query<(Entity, &mut Crate)>,
    mut events: MessageWriter<GameEvent>,
) {
    // By seat, because the order in which foods are unpacked decides which is the older.
    for aim in aims.iter_many(roster.iter()) {
        if aim.is_stopped() {
            continue;
        }
        let mut crates_here = crates.iter_many_mut(grid.occupants(aim.to));
        let Some((food, mut pushed)) = crates_here.fetch_next() else {
            continue;
        };

        let destination = grid.board().beside(aim.to, aim.heading);
        pushed.side = aim.heading.opposite();
        pushed.has_moved = true;
        commands.entity(food).insert(destination);
        events.write(GameEvent::Twisted {
            twist: Twist::Crates,
            cell: destination,
        });

        if grid.occupants(destination).contains(&pushed.target) {
            unpack(&mut commands, food, pushed.target);
        }
    }
}

/// Checks that every crate can still reach its target, whenever that may have changed.
///
/// Only a crate's move, a new wall, or whatever comes with a meal or a new food, can leave one stuck.
fn check_for_stuck_crates(
    mut commands: Commands,
    grid: Res<Grid>,
    supply: Res<FoodSupply>,
    mut last_check: ResMut<BoardAtLastCheck>,
    mut crates: Query<&mut Crate>,
) {
    let has_any_moved = crates.iter().any(|packed| packed.has_moved);
    let now = BoardAtLastCheck {
        supply: *supply,
        floor_cells: grid.open_floor().len(),
    };
    if !has_any_moved && now == *last_check {
        return;
    }
    *last_check = now;

    for &thing in &grid.things {
        if let Ok(mut packed) = crates.get_mut(thing) {
            packed.has_moved = false;
            // One run for each crate, so that each sees where the earlier ones went.
            commands.run_system_cached_with(move_if_stuck, thing);
        }
    }
}

/// Moves a crate that cannot reach its target to a cell from which it can, or else unpacks it.
fn move_if_stuck(
    In(food): In<Entity>,
    mut commands: Commands,
    mut placer: Placer,
    mut crates: Query<&mut Crate>,
    targets: Query<(), With<Target>>,
    mut events: MessageWriter<GameEvent>,
) -> Result {
    let mut packed = crates.get_mut(food)?;
    let cell = placer.cell_of(food)?;
    let goal = placer.cell_of(packed.target)?;
    if floor_for(&placer, cell, goal).can_deliver(cell, packed.side, ANY_PUSHES) {
        return Ok(());
    }

    let mut dice = placer.dice(Twist::Crates);
    let floor = floor_for(&placer, cell, goal);
    let suits = |to| suits_crate(&placer, to) && floor.can_deliver(to, Heading::Up, MOST_PUSHES);
    let Some(new_cell) = placer.draw_near(&mut dice, goal, 2 * TARGET_RANGE, suits) else {
        unpack(&mut commands, food, packed.target);
        return Ok(());
    };

    *packed = Crate::in_clearing(packed.target);
    // Its lock goes along, if it has one. Another crate's target does not.
    for &occupant in placer.grid.occupants(cell) {
        if !targets.contains(occupant) {
            commands.entity(occupant).insert(new_cell);
        }
    }
    events.write(GameEvent::Twisted {
        twist: Twist::Crates,
        cell,
    });
    Ok(())
}
