//! Sound and rumble.
//!
//! [`cues`] and [`menu_cues`] decide which sound goes with what, [`tunes`] has the notes of each,
//! [`synth`] turns those into samples, and [`playback`] plays them.

mod cues;
mod menu_cues;
mod playback;
mod rumble;
mod synth;
#[cfg(test)]
mod tests;
mod tunes;

use bevy::prelude::*;

pub use synth::Tune;

use crate::client::{connection::ShownRoom, frame::Frame};

pub fn plugin(app: &mut App) {
    app.init_resource::<cues::MealStreak>();
    app.init_resource::<playback::SoundQueue>();
    app.init_resource::<playback::Tunes>();

    app.add_observer(menu_cues::queue_move);
    app.add_observer(menu_cues::queue_press);
    app.add_observer(menu_cues::queue_change::<bool>);
    app.add_observer(menu_cues::queue_change::<usize>);
    app.add_observer(menu_cues::queue_change::<i32>);

    app.add_systems(
        Update,
        (
            cues::forget_old_game,
            playback::count_down_delays,
            cues::queue_countdown,
            cues::queue_game_sounds,
            cues::queue_celebration,
            menu_cues::queue_volume_sample,
            menu_cues::queue_arrival.run_if(resource_changed::<ShownRoom>),
            playback::play_due_sounds,
            rumble::rumble_gamepads,
        )
            .chain()
            .in_set(Frame::View),
    );
}
