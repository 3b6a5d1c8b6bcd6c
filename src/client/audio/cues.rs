//! Which sound goes with what.

use std::time::Duration;

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*, window::RequestRedraw};

use super::{synth::Chime, tunes::Sound};
use crate::{
    client::{
        frame::Frame,
        run::{LastRun, NewResult, Playback, Scenery, Seats},
        settings::{MAX_VOLUME, Settings},
    },
    game::{GameEvent, Progress, Setup},
};

/// A streak of meals climbs a pentatonic scale, and then circles among its top three notes.
const MEAL_PITCHES: [f32; 9] = [
    0.75,
    5.0 / 6.0,
    1.0,
    9.0 / 8.0,
    5.0 / 4.0,
    3.0 / 2.0,
    5.0 / 3.0,
    2.0,
    9.0 / 4.0,
];
const STAR_PITCHES: [f32; 3] = [1.0, 5.0 / 4.0, 3.0 / 2.0];

pub fn plugin(app: &mut App) {
    app.init_resource::<Cues>().init_resource::<Chimes>();
    app.add_systems(
        Update,
        (follow_game, celebrate, sample_volume, play)
            .chain()
            .in_set(Frame::View),
    );
}

/// For each sound: the chime, and the entity that last played it.
#[derive(Resource)]
struct Chimes(HashMap<Sound, (Handle<Chime>, Option<Entity>)>);

impl FromWorld for Chimes {
    fn from_world(world: &mut World) -> Self {
        Self(
            Sound::all()
                .map(|sound| (sound, (world.add_asset(Chime::of(&sound.notes())), None)))
                .collect(),
        )
    }
}

/// The sounds that are yet to play, each with its pitch and how long it has to wait.
#[derive(Resource, Default)]
struct Cues(Vec<(Sound, f32, Duration)>);

impl Cues {
    fn add(&mut self, sound: Sound, pitch: f32, delay_seconds: f32) {
        self.0
            .push((sound, pitch, Duration::from_secs_f32(delay_seconds)));
    }
}

/// Meals that follow each other quickly.
#[derive(Default)]
struct Streak {
    meals: usize,
    latest_tick: u64,
}

impl Streak {
    /// Returns the meal's pitch.
    fn eat(&mut self, tick: u64, patience: u64) -> f32 {
        let earlier = if tick.abs_diff(self.latest_tick) <= patience {
            self.meals
        } else {
            0
        };
        *self = Self {
            meals: earlier + 1,
            latest_tick: tick,
        };
        let circle = MEAL_PITCHES.len() - 3;
        MEAL_PITCHES[if earlier < circle {
            earlier
        } else {
            circle + (earlier - circle) % 3
        }]
    }
}

fn follow_game(
    mut events: MessageReader<GameEvent>,
    run: Single<(&Seats, &Playback, Has<Scenery>)>,
    setup: Res<Setup>,
    progress: Res<Progress>,

    mut streak: Local<Streak>,
    mut cues: ResMut<Cues>,
) {
    if setup.is_changed() {
        (*streak, *cues) = default();
    }
    let (seats, playback, is_scenery) = *run;
    if is_scenery || playback.is_hurried() {
        return events.clear();
    }
    // Twice the usual way to the next food.
    let patience = 2 * u64::from(setup.board.width + setup.board.height) / 3;
    for &event in events.read() {
        let (sound, pitch) = match event {
            GameEvent::Turned { seat } if !seats.is_person(seat) => continue,
            GameEvent::Turned { .. } => (Sound::Turn, 1.0),
            GameEvent::SpeedChanged { faster } => {
                (if faster { Sound::Faster } else { Sound::Slower }, 1.0)
            }
            GameEvent::Ate { .. } => (Sound::Eat, streak.eat(progress.ticks, patience)),
            GameEvent::Scored { .. } => (Sound::Bonus, 1.0),
            GameEvent::Crashed { .. } => (Sound::Crash, 1.0),
            GameEvent::Twisted { twist, .. } => (Sound::Twist(twist), 1.0),
        };
        cues.add(sound, pitch, 0.0);
    }
}

/// One after the other, and after the crash. Stars are a victory's own tune.
fn celebrate(
    mut endings: MessageReader<NewResult>,
    last: Option<Res<LastRun>>,
    mut cues: ResMut<Cues>,
) {
    let (Some(NewResult), Some(last)) = (endings.read().last(), last) else {
        return;
    };
    let mut delay = 0.3;
    let mut add = |sound: Sound, pitch: f32, seconds: f32| {
        cues.add(sound, pitch, delay);
        delay += seconds;
    };
    match last.stars {
        Some(stars) => STAR_PITCHES
            .into_iter()
            .take(stars.into())
            .for_each(|pitch| add(Sound::Star, pitch, 0.25)),
        None if last.new_medal.is_some() => add(Sound::Medal, 1.0, 0.8),
        None if last.is_victory => add(Sound::Win, 1.0, 1.0),
        None if last.is_record => add(Sound::Record, 1.0, 0.7),
        None => {}
    }
    if !last.unlocked.is_empty() {
        add(Sound::Unlock, 1.0, 0.0);
    }
}

fn sample_volume(
    settings: Res<Settings>,
    mut heard: Local<Option<(u32, bool)>>,
    mut cues: ResMut<Cues>,
) {
    let level = (settings.volume, settings.muted);
    if heard.replace(level).is_some_and(|earlier| earlier != level) {
        cues.add(Sound::Eat, 1.0, 0.0);
    }
}

fn play(
    mut commands: Commands,
    time: Res<Time>,
    settings: Res<Settings>,
    mut cues: ResMut<Cues>,
    mut chimes: ResMut<Chimes>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    // Squared, because the ear hears ratios.
    let volume =
        Volume::Linear((settings.volume.min(MAX_VOLUME) as f32 / MAX_VOLUME as f32).powi(2));
    for (sound, pitch, _) in cues
        .0
        .extract_if(.., |(.., wait)| wait.is_zero())
        .filter(|_| !settings.muted)
    {
        let (chime, player) = chimes.0.get_mut(&sound).expect("every sound has a chime");
        let playing = commands.spawn((
            Name::new(format!("{sound:?} sound")),
            AudioPlayer(chime.clone()),
            PlaybackSettings::ONCE.with_volume(volume).with_speed(pitch),
        ));
        // Each replaces the last of its kind. With no audio device, `PlaybackSettings::DESPAWN` would leak them all.
        if let Some(earlier) = player.replace(playing.id()) {
            commands.entity(earlier).despawn();
        }
    }
    for (.., wait) in &mut cues.0 {
        *wait = wait.saturating_sub(time.delta());
        // A resting app has too few frames to keep time.
        redraws.write(RequestRedraw);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn meals_rise_along_a_streak_and_start_again_after_a_wait() {
        let mut streak = Streak::default();
        let pitches = [5, 15, 25, 30, 41, 45].map(|tick| streak.eat(tick, 10));
        assert_eq!(pitches, [0, 1, 2, 3, 0, 1].map(|note| MEAL_PITCHES[note]));
        assert!(
            (46..200)
                .map(|tick| streak.eat(tick, 10))
                .skip(4)
                .all(|pitch| pitch >= MEAL_PITCHES[6])
        );
    }
}
