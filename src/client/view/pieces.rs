//! The resting middle of each body. A segment shows its own cell, and a tick touches a bounded number of them.

use bevy::prelude::*;

use super::{
    skin::SnakeStyle,
    stamps::{Canvas, Shown},
};
use crate::game::{Body, Crash, Seat, Segment, Snakes};

/// At each end, how many segments may have started or stopped resting in a tick.
const ENDS: usize = 4;
/// A snake's colours move along it too slowly to see, so each tick recolours only this many segments, in rotation.
const RECOLOURED: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|add: On<Add, Segment>, mut commands: Commands| {
        commands.entity(add.entity).insert(Sprite::default());
    });
}

pub(super) fn sync_sprites(
    mut commands: Commands,
    canvas: Canvas,
    snakes: Snakes,
    bodies: Query<(&Seat, &Body, Option<Ref<Crash>>)>,
    segments: Query<(Ref<Segment>, Option<&Children>)>,
    mut sprites: Query<Shown>,
    mut rotation: Local<usize>,
) -> Result {
    let is_restyled = canvas.theme.is_changed() || canvas.orientation.is_changed();
    if !is_restyled && !canvas.progress.is_changed() {
        return Ok(());
    }
    *rotation = rotation.wrapping_add(RECOLOURED);
    for (&seat, body, crash) in &bodies {
        let (track, style, length) = (
            canvas.track(snakes.get(seat)),
            SnakeStyle::new(&canvas, snakes.get(seat)),
            body.len(),
        );
        let is_all_new = is_restyled || crash.is_some_and(|crash| crash.is_added());
        let moved = segments
            .iter_many(body.iter())
            .take_while(|(segment, _)| is_all_new || segment.is_changed());
        let front = (moved.count() + ENDS).min(length);
        let middle = front..length.saturating_sub(ENDS).max(front);
        let recoloured = (0..RECOLOURED.min(middle.len()))
            .map(|step| front + (*rotation % middle.len() + step) % middle.len());

        for index in (0..front).chain(recoloured).chain(middle.end..length) {
            let segment = body[index];
            let is_resting = style.resting(&canvas).contains(&index);
            let mut stamps = if is_resting {
                style.piece(&canvas, &track, index)
            } else {
                Vec::new()
            }
            .into_iter();
            let piece = stamps.next();
            sprites.get_mut(segment)?.show(piece.clone());
            let Some(piece) = piece else { continue };

            let mut extras = stamps.map(|stamp| stamp.under(&piece));
            for &child in segments.get(segment)?.1.into_iter().flatten() {
                match extras.next() {
                    Some(extra) => sprites.get_mut(child)?.show(Some(extra)),
                    None => commands.entity(child).despawn(),
                }
            }
            for extra in extras {
                commands.spawn((Name::new("Detail"), extra.bundle(), ChildOf(segment)));
            }
        }
    }
    Ok(())
}
