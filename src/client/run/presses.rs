//! The one queue by which all presses reach the game: a person's, a pilot's, a bot's and a
//! recording's.

use bevy::prelude::*;

use crate::{
    client::frame::Frame,
    game::{self, GamePress, Heading, LoggedPress, Progress, Seat},
};

pub(super) fn plugin(app: &mut App) {
    // Each step applies the queue too. Doing so here as well lets a turn be seen and heard in the
    // frame of its key, and lets the grace moment take it into account.
    app.add_systems(RunFixedMainLoop, apply_presses.in_set(Frame::Presses));
}

/// A run's presses that the game has not been given yet, oldest first.
#[derive(Component, Default)]
pub(super) struct PressQueue(Vec<LoggedPress>);

impl PressQueue {
    /// Adds a press, stamped with the number of ticks that come before it.
    pub fn push(&mut self, after_ticks: u64, seat: Seat, press: GamePress) {
        self.0.push(LoggedPress {
            after_ticks,
            seat,
            press,
        });
    }

    /// The turn that a seat has queued last.
    pub fn last_turn(&self, seat: Seat) -> Option<Heading> {
        for queued in self.0.iter().rev() {
            if let GamePress::Turn(heading) = queued.press
                && queued.seat == seat
            {
                return Some(heading);
            }
        }
        None
    }

    /// Removes the presses that are due once the game has run this many ticks. Those for later
    /// ticks stay.
    pub fn take_due(&mut self, ticks: u64) -> Vec<LoggedPress> {
        self.0
            .extract_if(.., |queued| queued.after_ticks <= ticks)
            .collect()
    }
}

/// Hands the presses that are due to the rules. Nothing else in the window calls [`game::press`]
/// for the run.
pub(super) fn apply_presses(world: &mut World, queues: &mut QueryState<&mut PressQueue>) {
    let Some(&Progress { ticks, .. }) = world.get_resource::<Progress>() else {
        return;
    };
    let Ok(mut queue) = queues.single_mut(world) else {
        return;
    };
    for due in queue.take_due(ticks) {
        game::press(world, due.seat, due.press);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn presses_leave_in_order_once_their_tick_has_come() {
        let mut queue = PressQueue::default();
        queue.push(7, Seat(0), GamePress::Faster);
        queue.push(5, Seat(1), GamePress::Slower);
        queue.push(4, Seat(2), GamePress::Faster);

        let mut seats_due_after = |ticks| -> Vec<Seat> {
            let due = queue.take_due(ticks);
            due.iter().map(|queued| queued.seat).collect()
        };
        assert_eq!(seats_due_after(5), [Seat(1), Seat(2)]);
        assert_eq!(seats_due_after(6), []);
        assert_eq!(seats_due_after(7), [Seat(0)]);
    }
}
