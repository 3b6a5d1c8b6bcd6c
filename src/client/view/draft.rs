//! Drawing the editor's draft.
//!
//! Only the cells in view get sprites. From afar, the whole map is one image instead.

use bevy::prelude::*;

use super::{
    ViewSystems,
    board::{ShownBoard, cell_image, portal_sprites, symbol_color},
    camera::MARGIN,
    canvas::Canvas,
    layer,
    placed_sprite::PlacedSprite,
};
use crate::{
    client::{
        art::SpriteName,
        board_area::Orientation,
        editor::{ChangedCells, Draft, Pen, Review, ShowingDraft, Tool, Viewport},
        theme::{Theme, ink_for},
    },
    game::{Cell, Seat},
    level::{FOOD, PORTAL_DIGITS, Sketch, WALL},
};

/// With more cells in view than this, sprites would be too small to tell apart.
const MOST_SPRITES: u32 = 2500;
/// A mark is never smaller than if this many filled the shorter side of the view.
const MARKS_ACROSS_VIEW: f32 = 30.0;
/// In cells.
const BODY_WIDTH: f32 = 0.72;
const FLAW_COLOR: Color = Color::srgb(0.88, 0.14, 0.14);
const TRAP_COLOR: Color = Color::srgb(1.0, 0.6, 0.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<MapImage>();
    app.add_systems(
        Update,
        (
            update_map_image,
            draw_map,
            draw_snakes,
            draw_mirror_axes,
            draw_problems,
            draw_cursor,
        )
            .chain()
            .in_set(ViewSystems::Draft),
    );
}

/// What lies on the draft's floor, at one pixel for each cell.
#[derive(Resource, Default)]
struct MapImage(Handle<Image>);

/// Brings the [`MapImage`] up to date. A stroke changes only the pixels of its own cells.
fn update_map_image(
    mut draft: ResMut<Draft>,
    theme: Res<Theme>,
    mut map_image: ResMut<MapImage>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    // Taking the list is no change to the level, and must not look like one to the screens.
    let changed = draft.bypass_change_detection().take_changed_cells();

    if let ChangedCells::Only(cells) = changed
        && !theme.is_changed()
    {
        for cell in cells {
            let mut image = images
                .get_mut(&map_image.0)
                .ok_or("a new draft's image is made whole")?;
            image.set_color_at(
                cell.x.into(),
                cell.y.into(),
                pixel_color(&draft, &theme, cell),
            )?;
        }
    } else {
        let size = draft.size().as_u16vec2();
        map_image.0 = images.add(cell_image(size, |cell| pixel_color(&draft, &theme, cell)));
    }
    Ok(())
}

/// Returns a cell's colour in the [`MapImage`], where bare floor is transparent.
fn pixel_color(sketch: &Sketch, theme: &Theme, cell: Cell) -> Color {
    symbol_color(theme, sketch.at(cell)).unwrap_or(Color::NONE)
}

/// Draws the walls, foods and portals that are in view.
fn draw_map(
    mut canvas: ResMut<Canvas>,
    theme: Res<Theme>,
    draft: Res<Draft>,
    viewport: Res<Viewport>,
    board: Res<ShownBoard>,
    map_image: Res<MapImage>,
) {
    let view = cells_in_view(&viewport);
    if view.size().element_product() > MOST_SPRITES {
        canvas.add(board.cover_with(map_image.0.clone(), layer::WALL));
        return;
    }

    // The viewport learns of a smaller map only after the layout.
    let last = view.max.min(draft.size().as_uvec2() - 1);
    for y in view.min.y..=last.y {
        for x in view.min.x..=last.x {
            let cell = Cell::new(x as u16, y as u16);
            draw_symbol(&mut canvas, &theme, draft.at(cell), centre(cell));
        }
    }
}

/// Draws a wall, a food or a portal. Any other symbol is floor, or part of a snake.
fn draw_symbol(canvas: &mut Canvas, theme: &Theme, symbol: char, at: Vec2) {
    if symbol == WALL {
        canvas.add(PlacedSprite::themed(theme.wall, at, layer::WALL));
    } else if symbol == FOOD {
        canvas.add(PlacedSprite::themed(theme.food, at, layer::FOOD));
    } else if PORTAL_DIGITS.contains(&symbol) {
        let number = symbol as usize - '0' as usize;
        canvas.add_all(portal_sprites(theme, number, at));
    }
}

/// Draws a simple picture of each snake, with its number if there are several.
fn draw_snakes(
    mut canvas: ResMut<Canvas>,
    theme: Res<Theme>,
    draft: Res<Draft>,
    viewport: Res<Viewport>,
) {
    let view = cells_in_view(&viewport);
    let are_several = draft.heads().count() > 1;

    for (index, head) in draft.heads().enumerate() {
        let color = theme.snake(Seat(index as u8));
        draw_body(&mut canvas, &draft.snake_from(head), view, color);

        let heading = draft.heading_at(head).unwrap_or_default();
        let forward = Orientation::AsDrawn.direction(heading);
        draw_head(&mut canvas, centre(head), forward, color);

        if are_several {
            let number = (index + 1).to_string();
            let top_right = centre(head) + Vec2::splat(0.42);
            canvas.add_all(PlacedSprite::digits(&number, top_right, 0.6, layer::EFFECT));
        }
    }
}

/// Draws a disc on each cell behind the head, and a bar that joins it to the cell ahead.
fn draw_body(canvas: &mut Canvas, cells: &[Cell], view: URect, color: Color) {
    for &[cell_ahead, cell] in cells.array_windows() {
        if !is_in(view, cell) {
            continue;
        }
        let at = centre(cell);
        canvas.add(PlacedSprite::new(SpriteName::Joint, at, layer::SNAKE).tinted(color));

        let ahead = centre(cell_ahead);
        let wraps_at_edge = ahead.distance(at) > 1.0;
        if !wraps_at_edge {
            canvas.add(
                PlacedSprite::rectangle(ahead.midpoint(at), layer::SNAKE)
                    .facing(ahead - at)
                    .stretched(Vec2::new(1.0, BODY_WIDTH))
                    .tinted(color),
            );
        }
    }
}

/// Draws a head whose eyes look forward.
fn draw_head(canvas: &mut Canvas, at: Vec2, forward: Vec2, color: Color) {
    let head = PlacedSprite::new(SpriteName::Head, at, layer::SNAKE + 0.1);
    canvas.add(head.facing(forward).tinted(color));

    for side in [1.0, -1.0] {
        let eye = at + 0.2 * side * forward.perp();
        let white = PlacedSprite::new(SpriteName::Disc, eye, layer::SNAKE + 0.2);
        let pupil = PlacedSprite::new(SpriteName::Disc, eye + 0.06 * forward, layer::SNAKE + 0.3);
        canvas.add(white.sized(0.36));
        canvas.add(pupil.sized(0.19).tinted(Color::BLACK));
    }
}

/// Draws a line along each axis about which strokes are mirrored.
fn draw_mirror_axes(
    mut canvas: ResMut<Canvas>,
    theme: Res<Theme>,
    pen: Res<Pen>,
    viewport: Res<Viewport>,
    board: Res<ShownBoard>,
) {
    let bounds = board.bounds();
    let thickness = 0.14 * smallest_mark(&viewport);
    let color = ink_for(*theme.floor[0]).with_alpha(0.55);
    let axis = |along: Vec2| {
        let size = (along * bounds.size()).max(Vec2::splat(thickness));
        PlacedSprite::rectangle(bounds.center(), layer::EFFECT)
            .stretched(size)
            .tinted(color)
    };

    if pen.mirror.across {
        canvas.add(axis(Vec2::Y));
    }
    if pen.mirror.down {
        canvas.add(axis(Vec2::X));
    }
}

/// Draws a warning sign on each trap, and a ring around a cell that makes the draft invalid.
fn draw_problems(mut canvas: ResMut<Canvas>, review: Res<Review>, viewport: Res<Viewport>) {
    let view = cells_in_view(&viewport);
    let smallest = smallest_mark(&viewport);

    let traps_in_view = review.traps.iter().filter(|&&cell| is_in(view, cell));
    for &trap in traps_in_view.take(MOST_SPRITES as usize) {
        let sign = PlacedSprite::new(SpriteName::Warning, centre(trap), layer::EFFECT);
        canvas.add(sign.sized(smallest.max(0.7)).tinted(TRAP_COLOR));
    }

    if let Err(flaw) = &review.level
        && let Some(cell) = flaw.cell
    {
        let ring = PlacedSprite::new(SpriteName::Ring, centre(cell), layer::EFFECT);
        canvas.add(ring.sized(1.5 * smallest.max(1.0)).tinted(FLAW_COLOR));
    }
}

/// Draws a frame around the cell that the pen is over. It tightens while the pen is down.
fn draw_cursor(
    mut canvas: ResMut<Canvas>,
    pen: Res<Pen>,
    viewport: Res<Viewport>,
    showing: Res<ShowingDraft>,
) {
    let Some(cell) = pen.cursor else {
        return;
    };
    let is_dragging_map = pen.tool == Tool::Move && !pen.is_led_by_keys;
    if !showing.can_draw || is_dragging_map {
        return;
    }

    let scale = if pen.is_down() { 1.0 } else { 1.2 };
    let frame = PlacedSprite::new(SpriteName::Frame, centre(cell), layer::EFFECT + 0.1);
    canvas.add(frame.sized(scale * smallest_mark(&viewport).max(1.0)));
}

/// Returns the middle of one of the draft's cells, in the world.
fn centre(cell: Cell) -> Vec2 {
    Orientation::AsDrawn.centre(cell)
}

/// Returns the size, in cells, below which a mark would be too small to see at this zoom.
fn smallest_mark(viewport: &Viewport) -> f32 {
    let cells_across = viewport.room().size().min_element() / viewport.cell_pixels();
    cells_across / MARKS_ACROSS_VIEW
}

/// Returns the cells that may show, including those in the margin around the viewport's room.
fn cells_in_view(viewport: &Viewport) -> URect {
    let margins = 2.0 * MARGIN * viewport.room().size().min_element();
    let pixels = viewport.room().inflate(margins + viewport.cell_pixels());

    let first = viewport.nearest_cell(pixels.min);
    let last = viewport.nearest_cell(pixels.max);
    URect::new(first.x.into(), first.y.into(), last.x.into(), last.y.into())
}

fn is_in(view: URect, cell: Cell) -> bool {
    view.contains(UVec2::new(cell.x.into(), cell.y.into()))
}
