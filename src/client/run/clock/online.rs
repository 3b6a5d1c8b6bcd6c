//! A round of an online match. Its ticks fall by the server's clock, and may be run again.

use bevy::prelude::*;

use super::Countdown;
use crate::{
    client::{
        connection::{Online, session_time},
        frame::Frame,
        run::{
            clock,
            components::{Concluded, FollowsServer, Run, current_run},
            events::RunStarted,
            phase::{Phase, set_phase},
        },
    },
    game::{Heading, Pace, Progress},
    net::Correction,
};

/// How long each number of the countdown shows. The highest waits for whatever time is left over.
const BEAT_MS: i64 = 800;
const HIGHEST_BEAT: i64 = 3;

pub fn plugin(app: &mut App) {
    app.add_message::<HeadCorrected>();
    app.add_observer(show_round_afresh);
    app.add_systems(RunFixedMainLoop, follow_server.in_set(Frame::FollowServer));
}

/// A head has turned out to be elsewhere than it was shown, and should glide there.
#[derive(Message)]
pub struct HeadCorrected(pub Correction);

/// Tells the session that the board has only just been laid out, however far the round has come.
fn show_round_afresh(
    _: On<RunStarted>,
    _run: Single<(), (With<Run>, With<FollowsServer>)>,
    mut online: If<ResMut<Online>>,
) {
    if let Some(round) = &mut online.round {
        round.show_afresh();
    }
}

/// Whether the run shows the session's round, and has yet to end.
fn is_live_round(world: &World) -> bool {
    let Some(online) = world.get_resource::<Online>() else {
        return false;
    };
    let (Some(round), Some(run)) = (&online.round, current_run(world)) else {
        return false;
    };
    run.get() == Some(&FollowsServer(round.number)) && !run.contains::<Concluded>()
}

/// Hands the player's turn to the session, which makes it in the game and sends it.
pub fn send_turn(world: &mut World, heading: Heading) {
    if is_live_round(world) {
        world.resource_scope(|world, mut online: Mut<Online>| online.turn(world, heading));
    }
}

/// Brings the game up to the present, and has the countdown, the glide and the phase follow.
fn follow_server(world: &mut World) {
    if !is_live_round(world) {
        return;
    }

    world.resource_scope(|world, mut online: Mut<Online>| {
        let now = session_time(world.resource());
        let time_left = online.show_round(now, world);
        let Some(round) = &mut online.round else {
            return;
        };
        for correction in round.take_corrections() {
            world.write_message(HeadCorrected(correction));
        }

        if world.resource::<Progress>().ticks == 0 {
            let beats_left = (time_left / BEAT_MS + 1).clamp(1, HIGHEST_BEAT);
            world.resource_mut::<Countdown>().number = beats_left as u32;
            return;
        }
        let step_ms = world.resource::<Pace>().step_ms();
        clock::set_glide(world, 1.0 - time_left as f32 / step_ms as f32);

        if round.has_shown_end(world) {
            set_phase(world, Phase::Ended);
        } else if *world.resource::<State<Phase>>() == Phase::Countdown {
            set_phase(world, Phase::Running);
        }
    });
}
