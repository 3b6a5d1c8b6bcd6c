//! An index of the entities on each cell, so that no system has to search for them.
//!
//! Component hooks keep it up to date. A hook is a function that Bevy calls whenever a component is
//! added or removed, so spawning, moving or despawning an entity is all that a system has to do.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};
use smallvec::SmallVec;

use super::{Board, Cell, Dice, GameView, cell_set::CellSet, dead_floor};

/// How many cells of the whole open floor are tried for a food, before one is drawn from the free
/// cells.
///
/// These tries do not depend on where the snakes are, so two runs of one seed mostly meet the same
/// foods.
const BLIND_TRIES: usize = 4;

/// Marks an entity that takes up its [`Cell`], which is then not free.
#[derive(Component, Clone, Default, Hash)]
#[component(on_add = enter_cell, on_remove = leave_cell)]
pub struct Occupant;

/// Marks an entity whose cell is no open floor. Nor is any floor that lies only beyond it.
#[derive(Component, Clone, Default, Hash)]
#[component(on_add = invalidate_open_floor, on_remove = invalidate_open_floor)]
#[require(Occupant)]
pub struct OffLimits;

/// Knows which entities are on each cell, and which cells can get food.
#[derive(Resource)]
pub struct Grid {
    board: Board,
    portals: Vec<Cell>,
    /// The [`Occupant`]s of each cell, in reading order.
    occupants: Vec<SmallVec<[Entity; 2]>>,
    /// Every `Edible` entity, oldest first.
    pub(super) edibles: Vec<Entity>,
    /// Every `Thing` entity, oldest first.
    pub(super) things: Vec<Entity>,
    floor: FloorSets,
    /// The members of `floor.to_fill`, as a list in reading order.
    open_floor: Vec<Cell>,
    /// Whether the open floor is about to be replaced, so that nobody need ask for that again.
    is_floor_stale: bool,
    floor_version: u32,
}

/// The state of the floor. It depends on the game's past, so a snapshot has to keep it.
#[derive(Clone, Hash)]
pub(super) struct FloorSets {
    /// The open floor: what the snakes have to fill.
    to_fill: CellSet,
    /// The part of that which gets food. It is smaller only where a trail has walled floor off.
    open: CellSet,
    /// The part of that which has no occupant.
    free: CellSet,
}

impl Grid {
    /// Makes an empty grid. It has no open floor until [`recompute_open_floor`] has run.
    pub(super) fn new(board: &Board) -> Self {
        Self {
            board: board.emptied(),
            portals: board.portals().flatten().collect(),
            occupants: vec![SmallVec::new(); board.area()],
            edibles: Vec::new(),
            things: Vec::new(),
            floor: FloorSets {
                to_fill: CellSet::new(board.area()),
                open: CellSet::new(board.area()),
                free: CellSet::new(board.area()),
            },
            open_floor: Vec::new(),
            is_floor_stale: true,
            floor_version: 0,
        }
    }

    /// Returns the board's size and portals. Everything else on it is an entity.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns both ends of every portal.
    pub(super) fn portals(&self) -> &[Cell] {
        &self.portals
    }

    /// Returns the entities that take up a cell.
    pub fn occupants(&self, cell: Cell) -> &[Entity] {
        &self.occupants[self.board.index(cell)]
    }

    /// Returns the floor that snakes can reach, in reading order.
    pub fn open_floor(&self) -> &[Cell] {
        &self.open_floor
    }

    /// Returns a number that rises whenever something solid has come, gone or moved.
    pub fn floor_version(&self) -> u32 {
        self.floor_version
    }

    /// Whether `cell` is open floor, whatever lies on it.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.floor.open.contains(self.board.index(cell))
    }

    /// Whether `cell` is open floor with nothing on it.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.floor.free.contains(self.board.index(cell))
    }

    /// Draws a free cell, with the same chance for each. Returns `None` if no cell is free.
    pub(super) fn draw_free_cell(&self, dice: &mut Dice) -> Option<Cell> {
        let free = &self.floor.free;
        if free.len() == 0 {
            return None;
        }

        for _ in 0..BLIND_TRIES {
            let cell = dice.pick(&self.open_floor)?;
            if self.is_free(cell) {
                return Some(cell);
            }
        }

        let index = free.nth(dice.below(free.len()));
        Some(self.board.cell(index))
    }

    /// Makes `cells` the only ones that are open, until the open floor is next recomputed.
    ///
    /// The floor that the snakes have to fill stays as it is.
    pub(super) fn open_only(&mut self, cells: &[Cell]) {
        self.floor.open = CellSet::new(self.board.area());
        self.floor.free = CellSet::new(self.board.area());
        for &cell in cells {
            let index = self.board.index(cell);
            self.floor.open.set(index, true);
            self.floor.free.set(index, self.occupants[index].is_empty());
        }
    }

    /// Returns the state of the floor, for a snapshot.
    pub(super) fn floor_sets(&self) -> &FloorSets {
        &self.floor
    }

    /// Stops the open floor from being recomputed, until [`Self::restore_floor`] or
    /// [`recompute_open_floor`] replaces it.
    pub(super) fn expect_new_floor(&mut self) {
        self.is_floor_stale = true;
    }

    /// Puts the floor of a snapshot in place, once its entities are on their cells.
    pub(super) fn restore_floor(&mut self, saved: &FloorSets) {
        if saved.to_fill != self.floor.to_fill {
            self.open_floor.clear();
            for index in 0..self.board.area() {
                if saved.to_fill.contains(index) {
                    self.open_floor.push(self.board.cell(index));
                }
            }
            self.floor_version += 1;
        }
        self.floor = saved.clone();
        self.is_floor_stale = false;
    }

    fn add_occupant(&mut self, cell: Cell, entity: Entity) {
        let index = self.board.index(cell);
        let occupants = &mut self.occupants[index];
        // When an entity gets its `Cell` and its `Occupant` together, both hooks come here.
        if !occupants.contains(&entity) {
            occupants.push(entity);
            self.floor.free.set(index, false);
        }
    }

    fn remove_occupant(&mut self, cell: Cell, entity: Entity) {
        let index = self.board.index(cell);
        let occupants = &mut self.occupants[index];
        if let Some(position) = occupants.iter().position(|&other| other == entity) {
            occupants.swap_remove(position);
            let is_free = occupants.is_empty() && self.floor.open.contains(index);
            self.floor.free.set(index, is_free);
        }
    }
}

/// A hook that enters an entity in the grid, once it has both a [`Cell`] and [`Occupant`].
pub(super) fn enter_cell(world: DeferredWorld, context: HookContext) {
    update_grid(world, context, Grid::add_occupant);
}

/// A hook that takes an entity out of the grid, as it loses its [`Cell`] or [`Occupant`].
pub(super) fn leave_cell(world: DeferredWorld, context: HookContext) {
    update_grid(world, context, Grid::remove_occupant);
}

/// Calls `update` on the grid for a hook's entity, if that entity takes up a cell.
fn update_grid(
    mut world: DeferredWorld,
    context: HookContext,
    update: fn(&mut Grid, Cell, Entity),
) {
    let entity = world.entity(context.entity);
    let Some(&cell) = entity.get::<Cell>() else {
        return;
    };
    if !entity.contains::<Occupant>() {
        return;
    }
    let is_off_limits = entity.contains::<OffLimits>();

    // There is no grid while an old game is being cleared away.
    if let Some(mut grid) = world.get_resource_mut::<Grid>() {
        update(&mut grid, cell, context.entity);
    }
    if is_off_limits {
        invalidate_open_floor(world, context);
    }
}

/// A hook that has the open floor recomputed, once for any number of changes that are made
/// together.
fn invalidate_open_floor(mut world: DeferredWorld, _: HookContext) {
    let Some(mut grid) = world.get_resource_mut::<Grid>() else {
        return;
    };
    if !grid.is_floor_stale {
        grid.is_floor_stale = true;
        world.commands().queue(recompute_open_floor);
    }
}

/// Works out the open floor again.
pub(super) fn recompute_open_floor(world: &mut World) {
    let open_floor = reachable_floor(world);
    let mut grid = world.resource_mut::<Grid>();
    grid.open_only(&open_floor);
    grid.floor.to_fill = grid.floor.open.clone();
    grid.open_floor = open_floor;
    grid.is_floor_stale = false;
    grid.floor_version += 1;
}

/// Lists all that the heads can reach without crossing anything [`OffLimits`].
pub(super) fn reachable_floor(world: &World) -> Vec<Cell> {
    let view = GameView::of(world);
    let leaves_out_the_dead = dead_floor::is_closed(world);
    let mut heads = Vec::new();
    for snake in view.snakes() {
        if snake.crash().is_none() || !leaves_out_the_dead {
            heads.push(snake.head());
        }
    }

    // Looking these up costs more than the rest of a step of the search.
    let grid = view.grid();
    let off_limits = world.component_id::<OffLimits>();
    let is_off_limits =
        |&occupant: &Entity| off_limits.is_some_and(|id| world.entity(occupant).contains_id(id));
    let is_passable = |cell: Cell| !grid.occupants(cell).iter().any(is_off_limits);

    let mut floor = grid.board().reachable(heads, |_, to| is_passable(to));
    // Something solid may have come to lie on a dead head.
    floor.retain(|&cell| is_passable(cell));
    floor
}
