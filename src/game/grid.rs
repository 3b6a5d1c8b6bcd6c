//! An index of the entities on each cell, kept by component hooks. It makes a tick cost the same at any length.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};
use smallvec::SmallVec;

use super::{Board, Cell, Dice, GameView, cell_set::CellSet};

/// Tries among all open floor before a draw among the free cells, so that runs of one seed mostly agree.
const BLIND_TRIES: usize = 4;

/// Takes up its [`Cell`], which is then not free.
#[derive(Component, Default)]
#[component(on_add = enter, on_remove = leave)]
pub struct Occupant;

/// Its cell is no open floor, and nor is whatever lies only beyond it.
#[derive(Component, Default)]
#[component(on_add = request_survey, on_remove = request_survey)]
#[require(Occupant)]
pub struct OffLimits;

#[derive(Resource)]
pub struct Grid {
    board: Board,
    portals: Vec<Cell>,
    occupants: Vec<SmallVec<[Entity; 2]>>,
    /// These two are oldest first.
    pub(super) edibles: Vec<Entity>,
    pub(super) things: Vec<Entity>,
    open_floor: Vec<Cell>,
    open: CellSet,
    free: CellSet,
    is_surveyed: bool,
    surveys: u32,
}

impl Grid {
    /// Has no open floor until the first [`survey`].
    pub(super) fn new(board: &Board) -> Self {
        Self {
            board: board.emptied(),
            portals: board.portals().flatten().collect(),
            occupants: vec![SmallVec::new(); board.area()],
            edibles: Vec::new(),
            things: Vec::new(),
            open_floor: Vec::new(),
            open: CellSet::new(board.area()),
            free: CellSet::new(board.area()),
            is_surveyed: false,
            surveys: 0,
        }
    }

    /// The board's size and portals. Everything else on it is an entity.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Both ends of every portal.
    pub(super) fn portals(&self) -> &[Cell] {
        &self.portals
    }

    pub fn occupants(&self, cell: Cell) -> &[Entity] {
        &self.occupants[self.board.index(cell)]
    }

    /// The floor that snakes can reach, in reading order.
    pub fn open_floor(&self) -> &[Cell] {
        &self.open_floor
    }

    /// How often the open floor has been worked out. It rises whenever something solid has come, gone or moved.
    pub fn floor_version(&self) -> u32 {
        self.surveys
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.contains(self.board.index(cell))
    }

    /// Whether this is open floor with nothing on it.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.free.contains(self.board.index(cell))
    }

    /// A uniformly random free cell.
    pub(super) fn draw_free(&self, dice: &mut Dice) -> Option<Cell> {
        if self.free.len() == 0 {
            return None;
        }
        let mut tries =
            (0..BLIND_TRIES).map(|_| self.open_floor[dice.below(self.open_floor.len())]);
        tries
            .find(|&cell| self.is_free(cell))
            .or_else(|| Some(self.board.cell(self.free.nth(dice.below(self.free.len())))))
    }

    /// Until the next survey, no other cell is open or free. The floor that has to be filled stays as it is.
    pub(super) fn open_only(&mut self, cells: &[Cell]) {
        (self.open, self.free) = (
            CellSet::new(self.board.area()),
            CellSet::new(self.board.area()),
        );
        for index in cells.iter().map(|&cell| self.board.index(cell)) {
            self.open.set(index, true);
            self.free.set(index, self.occupants[index].is_empty());
        }
    }

    fn set(&mut self, cell: Cell, entity: Entity, is_there: bool) {
        let index = self.board.index(cell);
        let occupants = &mut self.occupants[index];
        match occupants.iter().position(|&other| other == entity) {
            None if is_there => occupants.push(entity),
            Some(position) if !is_there => _ = occupants.swap_remove(position),
            _ => return,
        }
        self.free
            .set(index, occupants.is_empty() && self.open.contains(index));
    }
}

pub(super) fn enter(world: DeferredWorld, context: HookContext) {
    index(world, context, true);
}

pub(super) fn leave(world: DeferredWorld, context: HookContext) {
    index(world, context, false);
}

fn index(mut world: DeferredWorld, context: HookContext, is_there: bool) {
    let entity = world.entity(context.entity);
    let (Some(&cell), true) = (entity.get::<Cell>(), entity.contains::<Occupant>()) else {
        return;
    };
    let is_off_limits = entity.contains::<OffLimits>();
    if let Some(mut grid) = world.get_resource_mut::<Grid>() {
        grid.set(cell, context.entity, is_there);
    }
    if is_off_limits {
        request_survey(world, context);
    }
}

/// One survey serves any number of changes that are made together.
fn request_survey(mut world: DeferredWorld, _: HookContext) {
    if world
        .get_resource_mut::<Grid>()
        .is_some_and(|mut grid| std::mem::take(&mut grid.is_surveyed))
    {
        world.commands().queue(survey);
    }
}

/// Works out the open floor from the solid things and the heads.
pub(super) fn survey(world: &mut World) {
    let view = GameView::of(world);
    let is_passable = |cell: Cell| !view.holds::<OffLimits>(cell);
    let mut open_floor = view
        .board()
        .reachable(view.snakes().map(|snake| snake.head()), |_, to| {
            is_passable(to)
        });
    // Something may have come to lie where a dead head does.
    open_floor.retain(|&cell| is_passable(cell));
    let grid = world.resource_mut::<Grid>().into_inner();
    grid.open_only(&open_floor);
    (grid.open_floor, grid.is_surveyed) = (open_floor, true);
    grid.surveys += 1;
}
