//! Programs that steer a snake. Each is told the state after a tick, and has until the next tick to
//! answer.

mod process_tree;
mod program;

use std::{sync::mpsc::TryRecvError, time::Duration};

use bevy::prelude::*;

use self::program::Program;
use super::{Controller, Seats};
use crate::{
    bot_protocol::{self, StateLine},
    client::{
        frame::Frame,
        launch::Launch,
        notice::Notice,
        run::{
            clock::SetTimestep,
            components::{Concluded, current_run},
            events::RunStarted,
            phase::Phase,
        },
    },
    game::{self, GameView, Outcome, Progress, Seat, Snakes},
    i18n::{Argument, phrase},
};

/// How long the first tick waits for a program to start up.
const STARTUP_TIMEOUT: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_observer(start_programs);

    // The first tick waits for the first answers.
    app.configure_sets(
        RunFixedMainLoop,
        RunFixedMainLoopSystems::FixedMainLoop.run_if(not(any_with_component::<Starting>)),
    );

    app.add_systems(
        RunFixedMainLoop,
        (receive_answers, give_up_waiting)
            .chain()
            .run_if(any_with_component::<Bot>)
            .run_if(in_state(Phase::Running))
            .in_set(Frame::ReadBots),
    );
    app.add_systems(
        FixedLast,
        allow_one_tick_a_frame
            .run_if(any_with_component::<Bot>)
            .after(SetTimestep),
    );
    app.add_systems(
        RunFixedMainLoop,
        send_states
            .run_if(any_with_component::<Bot>)
            .in_set(Frame::AskBots),
    );
}

/// A program that steers one seat. Its entity is a child of the run's, so the program is stopped
/// when the run goes.
#[derive(Component)]
pub struct Bot {
    seat: Seat,
    /// Its place on the command line, from 1.
    number: u8,
    program: Program,
    /// The tick of the state that it was sent last.
    last_sent_tick: Option<u64>,
    /// Whether it has yet to answer that state. It is sent no other meanwhile, so a slow bot skips
    /// states.
    owes_answer: bool,
    /// Whether the player has been told of an answer that could not be read. They are told only
    /// once.
    has_reported_bad_answer: bool,
}

/// A bot that has yet to give its first answer, with the time that it has left.
#[derive(Component)]
struct Starting(Timer);

/// A bot that has been sent the game's last state.
#[derive(Component)]
struct Dismissed;

/// Starts a program for each seat whose controller is one. A result that is returned to needs none.
fn start_programs(
    _: On<RunStarted>,
    mut commands: Commands,
    run: Single<(Entity, &Seats), Without<Concluded>>,
    launch: Res<Launch>,
) {
    let (run, seats) = *run;
    for (seat, controller) in seats.iter() {
        let Controller::Program(index) = controller else {
            continue;
        };
        let Some(command) = launch.bots.get(usize::from(index)) else {
            continue;
        };

        let number = index + 1;
        match Program::start(command) {
            Ok(program) => {
                commands.spawn((
                    Name::new("Bot"),
                    Bot::new(seat, number, program),
                    Starting(Timer::new(STARTUP_TIMEOUT, TimerMode::Once)),
                    ChildOf(run),
                ));
            }
            Err(error) => {
                let detail = error.to_string();
                let problem = phrase!("bot-cannot-start", number = number, detail = detail);
                commands.write_message(Notice::Problem(problem));
            }
        }
    }
}

impl Bot {
    fn new(seat: Seat, number: u8, program: Program) -> Self {
        Self {
            seat,
            number,
            program,
            last_sent_tick: None,
            owes_answer: false,
            has_reported_bad_answer: false,
        }
    }

    /// Whether it is ready for the state of this tick, and has not had it.
    fn awaits_state(&self, tick: u64) -> bool {
        !self.owes_answer && self.last_sent_tick != Some(tick)
    }

    /// Makes the presses in a line that the program wrote, unless the game has moved on meanwhile.
    fn take_answer(&mut self, line: &[u8], ticks: u64, commands: &mut Commands) {
        self.owes_answer = false;

        let Ok(presses) = bot_protocol::read_presses(line, 1) else {
            if !self.has_reported_bad_answer {
                self.has_reported_bad_answer = true;
                let found = Argument::excerpt(String::from_utf8_lossy(line).trim());
                let problem = phrase!("bot-nonsense", number = self.number, found = found);
                commands.write_message(Notice::Problem(problem));
            }
            return;
        };

        if self.last_sent_tick == Some(ticks) {
            let seat = self.seat;
            for (_, press) in presses {
                commands.queue(move |world: &mut World| game::press(world, seat, press));
            }
        }
    }

    /// Whether it has been sent a state that it has not answered.
    #[cfg(all(test, unix))]
    pub fn is_thinking(&self) -> bool {
        self.owes_answer
    }
}

/// Sends the game's state to each bot that awaits it, and the last state to all once the run has
/// ended.
fn send_states(world: &mut World, bots: &mut QueryState<(Entity, &Bot), Without<Dismissed>>) {
    let has_ended = current_run(world).is_some_and(|run| run.contains::<Concluded>());
    let view = GameView::of(world);
    let tick = view.progress().ticks;

    let mut outgoing = Vec::new();
    for (entity, bot) in bots.iter(world) {
        if has_ended || (view.is_playing() && bot.awaits_state(tick)) {
            let mut state = StateLine::of(view);
            state.you = Some(bot.seat.0);
            if has_ended && state.outcome == Outcome::Playing {
                state.outcome = Outcome::Quit;
            }
            outgoing.push((entity, state));
        }
    }

    for (entity, state) in outgoing {
        let mut bot = world.get_mut::<Bot>(entity).expect("it was just found");
        bot.program.send(state);
        bot.last_sent_tick = Some(tick);
        bot.owes_answer = true;
        if has_ended {
            bot.program.close_input();
            world.entity_mut(entity).insert(Dismissed);
        }
    }
}

/// Makes the presses of the bots that have answered, and removes those that have exited.
fn receive_answers(
    mut commands: Commands,
    mut bots: Query<(Entity, &mut Bot)>,
    mut notices: MessageWriter<Notice>,
    snakes: Snakes,
    progress: Res<Progress>,
) {
    for (entity, mut bot) in &mut bots {
        if !bot.owes_answer {
            continue;
        }
        match bot.program.try_receive() {
            Ok(line) => {
                bot.take_answer(&line, progress.ticks, &mut commands);
                commands.entity(entity).remove::<Starting>();
            }
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => {
                // A bot may well exit once its snake is dead.
                if snakes.get(bot.seat).crash().is_none() {
                    let problem = phrase!("bot-exited", number = bot.number);
                    notices.write(Notice::Problem(problem));
                }
                commands.entity(entity).despawn();
            }
        }
    }
}

/// Lets the game start without a bot whose first answer takes too long.
fn give_up_waiting(
    mut commands: Commands,
    mut bots: Query<(Entity, &Bot, &mut Starting)>,
    mut notices: MessageWriter<Notice>,
    time: Res<Time>,
) {
    for (entity, bot, mut starting) in &mut bots {
        if bot.owes_answer && starting.0.tick(time.delta()).is_finished() {
            notices.write(Notice::Problem(phrase!("bot-silent", number = bot.number)));
            commands.entity(entity).remove::<Starting>();
        }
    }
}

/// Drops the time for any further ticks in this frame, as the bots could not answer before them.
fn allow_one_tick_a_frame(mut fixed: ResMut<Time<Fixed>>) {
    let further_ticks = fixed.overstep_fraction() as u32;
    let their_time = fixed.timestep() * further_ticks;
    fixed.discard_overstep(their_time);
}
