//! Showing the editor's draft. Only the cells in view get sprites; from afar, walls are the pixels of one image.

use bevy::{prelude::*, ui_widgets::ImeSystems};

use super::{
    camera::{FrameBoard, MARGIN, camera_over},
    layer, scenery,
    stamps::{Canvas, Stamp},
};
use crate::{
    client::{
        art::SpriteName,
        board_area::BoardArea,
        editor::{ChangedCells, Draft, Pen, Review, ShowingDraft, Tool, Viewport},
        frame::Frame,
        theme::{self, Theme},
    },
    game::{Cell, Seat},
    level::{FOOD, PORTAL_DIGITS, Sketch, WALL},
};

/// There is always a game on the board, so the draft lies well away from it.
const CORNER: Vec2 = Vec2::new(-2048.0, 0.0);
/// With more cells in view than this, sprites would be too small to tell apart.
const MOST_SPRITES: f32 = 2500.0;
const FLAW: Color = Color::srgb(0.88, 0.14, 0.14);
const TRAP: Color = Color::srgb(1.0, 0.6, 0.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheets>();
    let is_shown = resource_exists::<ShowingDraft>;
    app.add_systems(
        Update,
        (update_sheets, paint_map, paint_snakes, paint_marks)
            .chain()
            .run_if(is_shown)
            .in_set(DraftSystems),
    );
    app.add_systems(
        PostUpdate,
        frame_draft
            .run_if(is_shown)
            .after(FrameBoard)
            .before(ImeSystems::UpdatePosition)
            .in_set(Frame::Camera),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DraftSystems;

/// Each at one pixel a cell.
#[derive(Resource, Default)]
struct Sheets {
    floor: Handle<Image>,
    contents: Handle<Image>,
}

fn in_world(on_map: Vec2) -> Vec2 {
    CORNER + on_map * Vec2::new(1.0, -1.0)
}

fn centre(cell: Cell) -> Vec2 {
    in_world(Vec2::new(cell.x.into(), cell.y.into()) + 0.5)
}

fn frame_draft(
    window: Single<&Window>,
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    draft: Res<Draft>,
    mut viewport: ResMut<Viewport>,
    mut camera: Single<&mut Transform, With<Camera>>,
) {
    let (node, place) = *area;
    let room = (node.size - 2.0 * MARGIN * node.size.min_element()).max(Vec2::ONE);
    let fitted = viewport.fitted(
        Rect::from_center_size(place.translation, room),
        draft.size(),
    );
    viewport.set_if_neq(fitted);
    let middle = in_world(viewport.point_at(window.physical_size().as_vec2() / 2.0));
    camera.set_if_neq(camera_over(
        middle,
        viewport.cell_pixels() / window.scale_factor(),
    ));
}

fn update_sheets(
    mut draft: ResMut<Draft>,
    theme: Res<Theme>,
    mut sheets: ResMut<Sheets>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let repainted = draft.bypass_change_detection().take_changed_cells();
    match repainted {
        ChangedCells::Only(cells) if !theme.is_changed() => {
            for cell in cells {
                let mut contents = images
                    .get_mut(&sheets.contents)
                    .ok_or("a new draft is repainted whole")?;
                contents.set_color_at(cell.x.into(), cell.y.into(), pixel(&draft, &theme, cell))?;
            }
        }
        _ => {
            let size = draft.size().as_u16vec2();
            sheets.floor = images.add(scenery::cell_image(size, |cell| {
                scenery::floor_color(&theme, cell)
            }));
            sheets.contents = images.add(scenery::cell_image(size, |cell| {
                pixel(&draft, &theme, cell)
            }));
        }
    }
    Ok(())
}

fn pixel(sketch: &Sketch, theme: &Theme, cell: Cell) -> Color {
    scenery::symbol_color(theme, sketch.at(cell)).unwrap_or(Color::NONE)
}

fn paint_map(mut canvas: Canvas, draft: Res<Draft>, viewport: Res<Viewport>, sheets: Res<Sheets>) {
    let sheet =
        |image: &Handle<Image>, z| Stamp::new(image.clone(), in_world(draft.size() / 2.0), z);
    canvas.add(sheet(&sheets.floor, layer::FLOOR).stretched(draft.size()));
    let seen = in_view(&viewport);
    if seen.size().as_vec2().element_product() > MOST_SPRITES {
        return canvas.add(sheet(&sheets.contents, layer::WALL).stretched(draft.size()));
    }
    for cell in
        (seen.min.y..=seen.max.y).flat_map(|y| (seen.min.x..=seen.max.x).map(move |x| (x, y)))
    {
        let cell = Cell::new(cell.0 as u16, cell.1 as u16);
        // The viewport learns of a new size only after the layout.
        if usize::from(cell.x) >= draft.width || usize::from(cell.y) >= draft.height() {
            continue;
        }
        let (art, theme, at) = (&canvas.art, &canvas.theme, centre(cell));
        let stamps = match draft.at(cell) {
            WALL => vec![Stamp::tile(art, &theme.wall, at, layer::WALL)],
            FOOD => vec![Stamp::tile(art, &theme.food, at, layer::FOOD)],
            digit if PORTAL_DIGITS.contains(&digit) => {
                scenery::portal(art, theme, digit as usize - '0' as usize, at)
            }
            _ => continue,
        };
        canvas.stamps.extend(stamps);
    }
}

/// With a cell to spare on each side, for the margin around the room.
fn in_view(viewport: &Viewport) -> URect {
    let room = viewport
        .room()
        .inflate(2.0 * MARGIN * viewport.room().size().min_element() + viewport.cell_pixels());
    let [min, max] = [room.min, room.max].map(|pixel| viewport.nearest_cell(pixel));
    URect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into())
}

fn paint_snakes(mut canvas: Canvas, draft: Res<Draft>, viewport: Res<Viewport>) {
    let (seen, is_alone) = (in_view(&viewport), draft.heads().count() == 1);
    for (seat, head) in (0..).map(Seat).zip(draft.heads()) {
        let (color, cells) = (canvas.theme.snake(seat), draft.snake_from(head));
        for pair in cells
            .windows(2)
            .filter(|pair| seen.contains(UVec2::new(pair[1].x.into(), pair[1].y.into())))
        {
            let (ahead, at) = (centre(pair[0]), centre(pair[1]));
            canvas.add(
                canvas
                    .stamp(SpriteName::Joint, at, layer::SNAKE)
                    .tinted(color),
            );
            if ahead.distance(at) < 1.5 {
                let link =
                    Stamp::new(default(), ahead.midpoint(at), layer::SNAKE).facing(ahead - at);
                canvas.add(link.stretched(Vec2::new(1.0, 0.72)).tinted(color));
            }
        }
        let forward = draft
            .heading_at(head)
            .unwrap_or_default()
            .offset()
            .as_vec2()
            * Vec2::new(1.0, -1.0);
        canvas.add(
            canvas
                .stamp(SpriteName::Head, centre(head), layer::SNAKE + 0.1)
                .facing(forward)
                .tinted(color),
        );
        for eye in [1.0, -1.0].map(|side| centre(head) + 0.2 * side * forward.perp()) {
            canvas.add(
                canvas
                    .stamp(SpriteName::Disc, eye, layer::SNAKE + 0.2)
                    .sized(0.36),
            );
            canvas.add(
                canvas
                    .stamp(SpriteName::Disc, eye + 0.06 * forward, layer::SNAKE + 0.3)
                    .sized(0.19)
                    .tinted(Color::BLACK),
            );
        }
        if !is_alone {
            let (number, corner) = ((seat.0 + 1).to_string(), centre(head) + Vec2::splat(0.42));
            let digits = Vec::from_iter(Stamp::digits(
                &canvas.art,
                &number,
                corner,
                0.6,
                layer::EFFECT,
            ));
            canvas.stamps.extend(digits);
        }
    }
}

/// The mirror's axes, the cursor, and what the review found. From afar, marks stay large enough to see.
fn paint_marks(
    mut canvas: Canvas,
    draft: Res<Draft>,
    review: Res<Review>,
    pen: Res<Pen>,
    viewport: Res<Viewport>,
    shown: Res<ShowingDraft>,
) {
    let least = viewport.room().size().min_element() / viewport.cell_pixels() / 30.0;
    let ink = theme::ink_for(*canvas.theme.floor[0]);
    let axes = [(pen.mirror.across, Vec2::Y), (pen.mirror.down, Vec2::X)];
    for (_, along) in axes.into_iter().filter(|&(is_on, _)| is_on) {
        let axis = Stamp::new(default(), in_world(draft.size() / 2.0), layer::EFFECT)
            .tinted(ink.with_alpha(0.55));
        canvas.add(axis.stretched((along * draft.size()).max(Vec2::splat(0.14 * least))));
    }
    let seen = in_view(&viewport);
    let traps = review
        .traps
        .iter()
        .filter(|cell| seen.contains(UVec2::new(cell.x.into(), cell.y.into())));
    for &trap in traps.take(MOST_SPRITES as usize) {
        canvas.add(
            canvas
                .stamp(SpriteName::Warning, centre(trap), layer::EFFECT)
                .sized(least.max(0.7))
                .tinted(TRAP),
        );
    }
    if let Some(cell) = review.level.as_ref().err().and_then(|flaw| flaw.cell) {
        canvas.add(
            canvas
                .stamp(SpriteName::Ring, centre(cell), layer::EFFECT)
                .sized(1.5 * least.max(1.0))
                .tinted(FLAW),
        );
    }
    if let Some(cell) = pen
        .cursor
        .filter(|_| shown.can_draw && (pen.is_led_by_keys || pen.tool != Tool::Move))
    {
        let size = if pen.is_down() { 1.0 } else { 1.2 };
        canvas.add(
            canvas
                .stamp(SpriteName::Frame, centre(cell), layer::EFFECT + 0.1)
                .sized(size * least.max(1.0)),
        );
    }
}
