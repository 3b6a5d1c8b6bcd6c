//! `squeeze`: after a while the walls close in, a ring at a time. Each ring is marked first.

use bevy::{math::U16Vec2, prelude::*};

use super::{Twist, TwistSystems, placer::Placer};
use crate::game::{
    BelongsTo, Board, Cell, GameEvent, GameView, Grid, Progress, Setup, Solid, Terrain, Wall,
    food::Belongings,
    grid,
    schedule::{NewGame, Tick, TickSystems},
    state::RegisterGameState,
};

/// The tick in which the first ring falls.
const FIRST_FALL: u64 = 160;
const TICKS_BETWEEN_RINGS: u64 = 48;
/// For how many ticks a ring is marked before it falls.
pub const WARNING_TICKS: u64 = 32;
/// The walls stop when one more ring would leave less room than this, across or down.
const NARROWEST_ROOM: u16 = 5;

pub(super) fn plugin(app: &mut App) {
    app.register_game_resource::<Squeeze>();
    app.add_systems(NewGame, measure_room.in_set(Twist::Squeeze));
    // This comes before `Upkeep`, in which the other twists should find the walls as they now are.
    app.add_systems(
        Tick,
        (mark_next_ring, drop_walls)
            .chain()
            .in_set(TwistSystems(Twist::Squeeze, TickSystems::Scoring)),
    );
}

/// How far the walls have closed in.
#[derive(Resource, Clone, Default, PartialEq, Hash)]
pub struct Squeeze {
    /// The top-left corner of the room that has no marks yet.
    corner: Cell,
    /// That room's width and height. They are zero in a game without the twist.
    size: [u16; 2],
    rings_marked: u64,
    /// The cells that are to become walls, oldest first.
    pub marks: Vec<Mark>,
}

/// A cell that is about to become a wall. Until then it is floor like any other.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Mark {
    pub cell: Cell,
    /// The first tick in which the wall may fall. It waits for a body, or a head that is near.
    pub falls_at: u64,
}

impl Squeeze {
    /// Returns the tick in which the next ring falls, once `ticks` have been run, if one is left.
    #[cfg(feature = "window")]
    pub fn next_fall(&self, ticks: u64) -> Option<u64> {
        match self.marks.last() {
            Some(mark) if mark.falls_at > ticks => Some(mark.falls_at),
            _ => self.next_unmarked_fall(),
        }
    }

    /// Whether a ring was marked in the latest of `ticks`.
    #[cfg(feature = "window")]
    pub fn has_just_marked(&self, ticks: u64) -> bool {
        let newest = self.marks.last();
        newest.is_some_and(|mark| mark.falls_at == ticks + WARNING_TICKS)
    }

    /// Lists cells that span all the floor which is left, marked or not. None do without the twist.
    #[cfg(feature = "window")]
    pub fn outline(&self) -> Vec<Cell> {
        let [width, height] = self.size;
        if width == 0 {
            return Vec::new();
        }
        let far_corner = Cell::new(self.corner.x + width - 1, self.corner.y + height - 1);
        let mut cells = vec![self.corner, far_corner];
        cells.extend(self.marks.iter().map(|mark| mark.cell));
        cells
    }

    /// Returns the tick in which the first ring falls that has no marks yet, if there is room for
    /// one.
    fn next_unmarked_fall(&self) -> Option<u64> {
        let [width, height] = self.size;
        if width.min(height) < NARROWEST_ROOM + 2 {
            return None;
        }
        Some(FIRST_FALL + TICKS_BETWEEN_RINGS * self.rings_marked)
    }

    /// Lists the floor on the rim of the room, in reading order.
    fn rim(&self, board: &Board) -> Vec<Cell> {
        let [width, height] = self.size;
        let mut rim = Vec::new();
        for y in 0..height {
            for x in 0..width {
                let is_on_rim = x == 0 || y == 0 || x == width - 1 || y == height - 1;
                let cell = Cell::new(self.corner.x + x, self.corner.y + y);
                if is_on_rim && board.at(cell) == Terrain::Floor {
                    rim.push(cell);
                }
            }
        }
        rim
    }
}

/// Lists the marked cells of a game. There are none without the twist.
pub fn marks(view: GameView<'_>) -> &[Mark] {
    match view.resource::<Squeeze>() {
        Some(squeeze) => &squeeze.marks,
        None => &[],
    }
}

/// Lists the walls that have fallen in a game, in reading order.
#[cfg(not(target_family = "wasm"))]
pub fn fallen_walls(view: GameView) -> Vec<Cell> {
    let mut walls = Vec::new();
    if let Some(setup) = view.resource::<Setup>()
        && setup.rules.twists.has(Twist::Squeeze)
    {
        for cell in setup.board.cells() {
            if setup.board.at(cell) == Terrain::Floor && view.holds::<Wall>(cell) {
                walls.push(cell);
            }
        }
    }
    walls
}

/// Starts with the smallest rectangle that holds all the open floor.
fn measure_room(setup: Res<Setup>, mut squeeze: ResMut<Squeeze>) {
    let mut lowest = U16Vec2::MAX;
    let mut highest = U16Vec2::MIN;
    for cell in setup.board.open_floor(setup.snakes) {
        lowest = lowest.min(U16Vec2::new(cell.x, cell.y));
        highest = highest.max(U16Vec2::new(cell.x, cell.y));
    }
    squeeze.corner = Cell::new(lowest.x, lowest.y);
    squeeze.size = (highest - lowest + 1).into();
}

/// Marks the rim of the room when its fall is near, which leaves a smaller room.
fn mark_next_ring(setup: Res<Setup>, progress: Res<Progress>, mut squeeze: ResMut<Squeeze>) {
    let Some(falls_at) = squeeze.next_unmarked_fall() else {
        return;
    };
    if this_tick(&progress) + WARNING_TICKS < falls_at {
        return;
    }

    for cell in squeeze.rim(&setup.board) {
        squeeze.marks.push(Mark { cell, falls_at });
    }
    squeeze.rings_marked += 1;
    squeeze.corner = Cell::new(squeeze.corner.x + 1, squeeze.corner.y + 1);
    squeeze.size = squeeze.size.map(|side| side - 2);
}

/// Turns each mark that is due into a wall, unless a snake is on it or near.
fn drop_walls(
    mut commands: Commands,
    progress: Res<Progress>,
    placer: Placer,
    mut squeeze: ResMut<Squeeze>,
    solids: Query<(), With<Solid>>,
    mut events: MessageWriter<GameEvent>,
) {
    let tick = this_tick(&progress);
    let can_fall = |mark: &mut Mark| {
        mark.falls_at <= tick && !placer.has_body(mark.cell) && !placer.is_near_head(mark.cell)
    };

    let mut walls = Vec::new();
    for Mark { cell, falls_at } in squeeze.marks.extract_if(.., can_fall) {
        // A stone is wall enough.
        let has_stone = solids.iter_many(placer.grid.occupants(cell)).count() > 0;
        if !has_stone {
            walls.push(cell);
        }
        // The few that fall late do so quietly.
        if falls_at == tick {
            events.write(GameEvent::Twisted {
                twist: Twist::Squeeze,
                cell,
            });
        }
    }

    if !walls.is_empty() {
        commands.run_system_cached_with(spawn_walls, walls.clone());
        commands.run_system_cached_with(remove_lost_food, walls);
    }
}

/// Returns the number of the tick that is being run. The count rises only at its end.
fn this_tick(progress: &Progress) -> u64 {
    progress.ticks + 1
}

/// Spawns walls, and works out the open floor once for all of them rather than for each.
fn spawn_walls(In(cells): In<Vec<Cell>>, world: &mut World) {
    world.resource_mut::<Grid>().expect_new_floor();
    for cell in cells {
        world.spawn((Wall, cell));
    }
    grid::recompute_open_floor(world);
}

/// Removes the food that the new walls have covered or cut off. The `Food` step replaces it.
///
/// A food that a twist has added to needs room around its parts, and so goes if a wall touches one.
fn remove_lost_food(
    In(walls): In<Vec<Cell>>,
    mut commands: Commands,
    grid: Res<Grid>,
    parts: Query<(Entity, &Cell, Option<&BelongsTo>, Has<Belongings>), Without<Solid>>,
) {
    let foods_and_things = grid.edibles.iter().chain(&grid.things);
    for (entity, &cell, owner, has_belongings) in parts.iter_many(foods_and_things) {
        let needs_room = owner.is_some() || has_belongings;
        let is_touched = |&wall: &Cell| grid.board().gap(wall, cell) <= 1;
        let is_cramped = needs_room && walls.iter().any(is_touched);
        if grid.is_open(cell) && !is_cramped {
            continue;
        }

        let food = match owner {
            Some(&BelongsTo(food)) => food,
            None => entity,
        };
        // Another of its parts may have been lost too, so it may have gone already.
        commands.entity(food).try_despawn();
    }
}
