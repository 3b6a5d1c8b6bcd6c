//! Which sound goes with what happens in a game.

use bevy::prelude::*;

use super::{playback::SoundQueue, tunes::Sound};
use crate::{
    client::run::{Countdown, LastRun, NewResult, Phase, Playback, Scenery, Seats},
    game::{
        Death, GameEvent, Progress, Restored, Seat, Setup, Snakes, Twist, twists::squeeze::Squeeze,
    },
};

/// The pentatonic scale that a streak of meals climbs, as factors of the sound's own pitch.
const MEAL_PITCHES: [f32; 9] = [
    3.0 / 4.0,
    5.0 / 6.0,
    1.0,
    9.0 / 8.0,
    5.0 / 4.0,
    3.0 / 2.0,
    5.0 / 3.0,
    2.0,
    9.0 / 4.0,
];
/// A long streak goes round this many notes at the top of the scale.
const TOP_NOTES: usize = 3;
/// A major chord, with a note for each star.
const STAR_PITCHES: [f32; 3] = [1.0, 5.0 / 4.0, 3.0 / 2.0];
/// How long a celebration waits, so as not to clash with the crash.
const CELEBRATION_DELAY_SECONDS: f32 = 0.3;

/// Counts the meals that have followed each other quickly.
#[derive(Resource, Default)]
pub(super) struct MealStreak {
    meals: usize,
    latest_tick: u64,
}

impl MealStreak {
    /// Counts a meal, and returns its pitch. After more than `longest_gap` ticks, a new streak
    /// starts.
    fn eat(&mut self, tick: u64, longest_gap: u64) -> f32 {
        if tick.abs_diff(self.latest_tick) > longest_gap {
            self.meals = 0;
        }

        let first_top_note = MEAL_PITCHES.len() - TOP_NOTES;
        let note = if self.meals < first_top_note {
            self.meals
        } else {
            first_top_note + (self.meals - first_top_note) % TOP_NOTES
        };

        self.meals += 1;
        self.latest_tick = tick;
        MEAL_PITCHES[note]
    }
}

/// Ends the streak and drops waiting sounds when a new game starts, or this one is restored.
pub(super) fn forget_old_game(
    setup: Res<Setup>,
    mut restores: MessageReader<Restored>,
    mut streak: ResMut<MealStreak>,
    mut queue: ResMut<SoundQueue>,
) {
    let was_restored = restores.read().count() > 0;
    if was_restored || setup.is_changed() {
        *streak = MealStreak::default();
        queue.drop_delayed();
    }
}

/// Queues a sound for each thing that has happened in the game since the last frame.
pub(super) fn queue_game_sounds(
    mut events: MessageReader<GameEvent>,
    run: Single<(&Seats, &Playback, Has<Scenery>)>,
    setup: Res<Setup>,
    progress: Res<Progress>,
    snakes: Snakes,
    squeeze: Res<Squeeze>,
    mut streak: ResMut<MealStreak>,
    mut queue: ResMut<SoundQueue>,
) {
    let (seats, playback, is_scenery) = *run;
    if is_scenery || playback.is_hurried() {
        events.clear();
        return;
    }
    // This is twice the usual way from one food to the next.
    let longest_gap = 2 * u64::from(setup.board.width + setup.board.height) / 3;

    if progress.is_changed() && squeeze.has_just_marked(progress.ticks) {
        queue.play(Sound::Warning);
    }
    for &event in events.read() {
        match event {
            GameEvent::Ate { .. } => {
                let pitch = streak.eat(progress.ticks, longest_gap);
                queue.play_at_pitch(Sound::Eat, pitch);
            }
            GameEvent::Turned { seat } => {
                // The click answers a key, so the turns of rivals and bots make none.
                if seats.is_person(seat) {
                    queue.play(Sound::Turn);
                }
            }
            GameEvent::SpeedChanged { faster: true } => queue.play(Sound::Faster),
            GameEvent::SpeedChanged { faster: false } => queue.play(Sound::Slower),
            GameEvent::Scored { .. } => queue.play(Sound::Bonus),
            GameEvent::Crashed { seat } => queue_death(&mut queue, seat, &snakes),
            GameEvent::Twisted { twist, .. } => queue.play(Sound::Twist(twist)),
        }
    }
}

/// Queues the sound of a death, which is another if some snake can be proud of it.
fn queue_death(queue: &mut SoundQueue, seat: Seat, snakes: &Snakes) {
    let snake = snakes.get(seat);
    if snakes.victor_over(seat).is_none() {
        queue.play(Sound::Crash);
        return;
    }

    queue.play(Sound::Knockout);
    // Only in a duel does a head-on have a victor.
    if snake
        .crash()
        .is_some_and(|crash| crash.death == Death::HeadOn)
    {
        queue.play(Sound::Twist(Twist::Duel));
    }
}

/// Queues a tune for the best thing that a finished run achieved, and then for a crown and any unlock.
pub(super) fn queue_celebration(
    mut results: MessageReader<NewResult>,
    last_run: Option<Res<LastRun>>,
    mut queue: ResMut<SoundQueue>,
) {
    if results.read().count() == 0 {
        return;
    }
    let Some(last) = last_run else {
        return;
    };

    let mut delay = CELEBRATION_DELAY_SECONDS;
    let mut play_in_turn = |sound: Sound, pitch: f32, seconds_until_next: f32| {
        queue.play_later(sound, pitch, delay);
        delay += seconds_until_next;
    };

    if let Some(stars) = last.stars {
        for pitch in STAR_PITCHES.into_iter().take(stars.into()) {
            play_in_turn(Sound::Star, pitch, 0.25);
        }
    } else if last.new_medal.is_some() {
        play_in_turn(Sound::Medal, 1.0, 0.8);
    } else if last.is_victory {
        play_in_turn(Sound::Win, 1.0, 1.0);
    } else if last.is_record {
        play_in_turn(Sound::Record, 1.0, 0.7);
    }

    if last.has_new_crown {
        play_in_turn(Sound::Crown, 1.0, 1.2);
    }
    if !last.unlocked.is_empty() {
        play_in_turn(Sound::Unlock, 1.0, 0.0);
    }
}

/// Queues a beat for each number of the countdown.
pub(super) fn queue_countdown(
    phase: Res<State<Phase>>,
    countdown: Res<Countdown>,
    mut sounded_number: Local<Option<u32>>,
    mut queue: ResMut<SoundQueue>,
) {
    let shown_number = (*phase == Phase::Countdown).then_some(countdown.number);
    if shown_number == *sounded_number {
        return;
    }
    *sounded_number = shown_number;

    match phase.get() {
        Phase::Countdown => queue.play(Sound::Beat),
        Phase::Running => queue.play(Sound::Go),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn meals_rise_along_a_streak_and_start_again_after_a_wait() {
        let mut streak = MealStreak::default();
        let pitches = [5, 15, 25, 30, 41, 45].map(|tick| streak.eat(tick, 10));
        assert_eq!(pitches, [0, 1, 2, 3, 0, 1].map(|note| MEAL_PITCHES[note]));

        // Four more meals reach the top notes, among which the streak then stays.
        for tick in 46..50 {
            streak.eat(tick, 10);
        }
        for tick in 50..200 {
            assert!(streak.eat(tick, 10) >= MEAL_PITCHES[6], "at tick {tick}");
        }
    }
}
