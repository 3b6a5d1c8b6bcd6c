//! Food and the bonus.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    Art, Awake, Theme,
    camera::InView,
    centre, is_motion_reduced, layer,
    stamps::{Canvas, Stamp},
};
use crate::{
    game::{Cell, Food, GameView, LastStep, twists::bonus::Bonus},
    platform::Host,
    storage::Settings,
};

const POP_SECONDS: f64 = 0.25;
const TIMER_DOTS: u32 = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress, pop_in).chain());
}

/// When it appeared, for as long as it is still growing.
#[derive(Component)]
struct Appeared(f64);

fn dress(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    host: Res<Host>,
    edibles: Query<(Entity, Ref<Cell>, Has<Bonus>), Or<(With<Food>, With<Bonus>)>>,
) {
    for (entity, cell, is_bonus) in edibles.iter().filter(|(_, cell, _)| cell.is_changed() || theme.is_changed()) {
        let stamp = Stamp::tile(&art, if is_bonus { &theme.bonus } else { &theme.food }, centre(*cell), layer::FOOD);
        let mut entity = commands.entity(entity);
        entity.despawn_children();
        if let Some(shadow) = theme.shadow {
            let patch =
                Stamp::new(art.sprite("disc"), centre(*cell) - Vec2::Y * 0.2, 0.0).stretched(Vec2::new(0.8, 0.45));
            entity.with_child(patch.shadow(*shadow).bundle_under(&stamp));
        }
        entity.insert(stamp.bundle());
        if cell.is_changed() && theme.body_tile.is_none() && !is_motion_reduced(&settings, &host) {
            entity.insert(Appeared(time.elapsed_secs_f64()));
        }
    }
}

fn pop_in(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut growing: Query<(Entity, &Appeared, &mut Transform)>,
) {
    for (entity, appeared, mut transform) in &mut growing {
        let progress = ((time.elapsed_secs_f64() - appeared.0) / POP_SECONDS) as f32;
        transform.scale = Vec2::splat(0.3.lerp(1.0, EaseFunction::BackOut.sample_clamped(progress))).extend(1.0);
        if progress >= 1.0 {
            commands.entity(entity).remove::<Appeared>();
        }
        awake.redraw();
    }
}

pub(super) fn paint(canvas: &mut Canvas) {
    let view = GameView::of(canvas.world);
    // The rules have removed an eaten food before the head is drawn there, so it stays until the head covers it.
    for snake in
        view.snakes().filter(|snake| snake.last_step() == LastStep::Grew && canvas.glide < 1.0).collect::<Vec<_>>()
    {
        let morsel = Stamp::tile(canvas.art, &canvas.theme.food, centre(snake.head()), layer::FOOD);
        canvas.add(morsel.sized(1.0 - canvas.glide.powi(3)));
    }
    if let Some((cell, bonus)) = view.find::<Bonus>() {
        for dot in 0..(TIMER_DOTS * bonus.ticks_left).div_ceil(bonus.lifetime) {
            let at = centre(cell) + Vec2::from_angle(TAU * dot as f32 / TIMER_DOTS as f32).rotate(Vec2::Y) * 0.72;
            canvas.add(canvas.stamp("disc", at, layer::FOOD + 0.1).sized(0.24).tinted(Color::BLACK));
            canvas.add(canvas.stamp("disc", at, layer::FOOD + 0.2).sized(0.17).tinted(*canvas.theme.palette.gold));
        }
    }
    if let Some(view) = canvas.world.resource::<InView>().0 {
        point_to_hidden_food(canvas, view);
    }
}

fn point_to_hidden_food(canvas: &mut Canvas, view: Rect) {
    let inner = view.inflate(-1.5);
    for food in GameView::of(canvas.world).foods().into_iter().map(centre).filter(|&food| !view.contains(food)) {
        let at = food.clamp(inner.min, inner.max);
        let towards = (food - at).normalize_or_zero();
        canvas.add(canvas.stamp("disc", at, layer::EFFECT).sized(1.3).tinted(*canvas.theme.palette.card));
        canvas.add(Stamp::tile(canvas.art, &canvas.theme.food, at, layer::EFFECT + 0.1).sized(0.8));
        canvas.add(
            canvas
                .stamp("pointer", at + towards, layer::EFFECT)
                .sized(0.7)
                .facing(towards)
                .tinted(*canvas.theme.palette.focus),
        );
    }
}
