//! Sound. [`cues`] decides which sound goes with what, [`tunes`] has the notes of each,
//! [`synth`] turns those into samples, and [`playback`] plays them.

mod cues;
mod playback;
mod synth;
mod tunes;

use bevy::prelude::*;

pub use synth::Chime;

use crate::client::frame::Frame;

pub fn plugin(app: &mut App) {
    app.init_resource::<cues::MealStreak>();
    app.init_resource::<playback::SoundQueue>();
    app.init_resource::<playback::Chimes>();

    app.add_systems(
        Update,
        (
            cues::forget_old_game,
            cues::queue_game_sounds,
            cues::queue_celebration,
            cues::queue_volume_sample,
            playback::play_due_sounds,
            playback::count_down_delays,
        )
            .chain()
            .in_set(Frame::View),
    );
}
