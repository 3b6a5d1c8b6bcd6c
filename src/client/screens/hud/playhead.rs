//! Where in a watched game the viewer is, what moves them, and the texts that show it.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui_widgets::{Activate, SliderValue, ValueChange},
};

use super::shown_run::ShownRun;
use crate::{
    client::{
        frame::Frame,
        run::{PauseRun, Phase, Playback, Seek},
        ui::{Caption, Tone},
    },
    game::Progress,
    i18n::{Phrase, phrase},
};

/// How many jumps take a running replay from its start to its end.
const JUMPS_PER_REPLAY: u64 = 20;
/// How many ticks one jump takes the running autopilot's game on.
const AUTOPILOT_JUMP_TICKS: u64 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_texts, move_timeline).in_set(Frame::Screens));
}

/// A system parameter that tells where in the game the viewer is.
#[derive(SystemParam)]
pub struct Playhead<'w, 's> {
    pub run: Single<'w, 's, ShownRun>,
    pub progress: Res<'w, Progress>,
    phase: Res<'w, State<Phase>>,
    seek: Option<Res<'w, Seek>>,
}

impl Playhead<'_, '_> {
    /// The tick that is being sought or, if none is, the one on show.
    fn tick(&self) -> u64 {
        match &self.seek {
            Some(seek) => seek.tick,
            None => self.progress.ticks,
        }
    }

    /// A replay's last tick. The autopilot's game has none yet.
    fn last_tick(&self) -> Option<u64> {
        let recording = self.run.recording?;
        Some(recording.result.ticks)
    }

    fn is_paused(&self) -> bool {
        *self.phase == Phase::Paused
    }

    /// Whether a replay is paused on its last tick, or on its way there.
    fn is_at_end(&self) -> bool {
        self.is_paused() && self.last_tick().is_some_and(|last| self.tick() >= last)
    }

    /// Whether a replay is paused on its last tick, and that is on show.
    pub fn shows_end(&self) -> bool {
        self.is_at_end() && self.seek.is_none()
    }

    /// How many ticks Left and Right move by: one while paused, and a jump while running.
    fn stride(&self) -> u64 {
        if self.is_paused() {
            return 1;
        }
        match self.last_tick() {
            Some(last) => last.div_ceil(JUMPS_PER_REPLAY),
            None => AUTOPILOT_JUMP_TICKS,
        }
    }

    /// Says which tick is on show, or how far a seek has got.
    fn position_text(&self) -> Phrase {
        let tick = self.tick();
        let Some(last) = self.last_tick() else {
            return phrase!("autopilot-position", tick = tick);
        };
        if let Some(seek) = &self.seek {
            let percent = seek.percent_done(&self.progress);
            return phrase!("replay-seeking", tick = tick, percent = percent);
        }
        phrase!("replay-position", tick = tick, ticks = last)
    }

    /// Says what the pause button would do.
    fn pause_label(&self) -> Phrase {
        if self.is_at_end() {
            "watch".into()
        } else if self.is_paused() {
            "resume".into()
        } else {
            "action-pause".into()
        }
    }
}

/// Makes a text follow the playback.
#[derive(Component)]
pub enum PlaybackText {
    Position,
    Speed,
    PauseLabel,
}

impl PlaybackText {
    /// A text that shows this. It is filled in before it is first drawn.
    pub fn text(self, tone: Tone) -> impl Bundle {
        (Caption(Phrase::verbatim("")), self, tone)
    }
}

/// Marks the slider whose value is a replay's tick.
#[derive(Component)]
pub struct Timeline;

/// Writes each [`PlaybackText`].
fn show_texts(
    mut texts: Query<(&PlaybackText, &mut Caption)>,
    playhead: Playhead,
    playback: Single<&Playback>,
) {
    for (text, mut caption) in &mut texts {
        let phrase = match text {
            PlaybackText::Position => playhead.position_text(),
            PlaybackText::Speed => Phrase::verbatim(format!("{}×", playback.speed)),
            PlaybackText::PauseLabel => playhead.pause_label(),
        };
        caption.set_if_neq(Caption(phrase));
    }
}

/// Moves the timeline's handle to the present tick.
fn move_timeline(
    mut commands: Commands,
    timeline: Single<(Entity, &SliderValue), With<Timeline>>,
    playhead: Playhead,
) {
    let (entity, value) = *timeline;
    let tick = playhead.tick() as f32;
    if value.0 != tick {
        commands.entity(entity).insert(SliderValue(tick));
    }
}

/// Seeks to the tick that the timeline was dragged to.
pub fn drag_timeline(change: On<ValueChange<f32>>, mut commands: Commands) {
    let tick = change.value as u64;
    commands.insert_resource(Seek { tick });
}

/// Goes back by one stride.
pub fn step_back(_: On<Activate>, mut commands: Commands, playhead: Playhead) {
    let tick = playhead.tick().saturating_sub(playhead.stride());
    commands.insert_resource(Seek { tick });
}

/// Goes on by one stride, but not past a replay's end.
pub fn step_forward(_: On<Activate>, mut commands: Commands, playhead: Playhead) {
    let mut tick = playhead.tick().saturating_add(playhead.stride());
    if let Some(last) = playhead.last_tick() {
        tick = tick.min(last);
    }
    commands.insert_resource(Seek { tick });
}

/// Pauses, or plays on with no countdown. At a replay's end it starts again from the first tick.
pub fn toggle_pause(_: On<Activate>, mut commands: Commands, playhead: Playhead) {
    if !playhead.is_paused() {
        commands.queue(PauseRun);
        return;
    }
    if playhead.is_at_end() {
        commands.insert_resource(Seek { tick: 0 });
    }
    commands.set_state(Phase::Running);
}

/// Halves the speed of the playback.
pub fn slow_down(_: On<Activate>, mut playback: Single<&mut Playback>) {
    playback.scale(0.5);
}

/// Doubles the speed of the playback.
pub fn speed_up(_: On<Activate>, mut playback: Single<&mut Playback>) {
    playback.scale(2.0);
}
