//! Programs that steer a snake. Each is told the state after a tick, and has until the next to answer.

mod process_tree;
mod program;

use std::{sync::mpsc::TryRecvError, time::Duration};

use bevy::prelude::*;

use self::program::Program;
use super::{Phase, Run, clock, start::RunStarted};
use crate::{
    bot_protocol::{self, StateLine},
    client::{frame::Frame, launch::Launch, notice::Notice},
    game::{self, GameView, Outcome, Progress, Seat, Snakes},
    i18n::{Argument, phrase},
};

/// How long the first tick waits for a program to start up.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_programs);
    app.configure_sets(
        RunFixedMainLoop,
        RunFixedMainLoopSystems::FixedMainLoop.run_if(all_have_started),
    );
    app.add_systems(
        RunFixedMainLoop,
        (
            listen
                .run_if(in_state(Phase::Running))
                .after(clock::detect_stall)
                .in_set(Frame::Clock),
            ask.after(clock::expire_messages_every_frame)
                .in_set(Frame::CatchUp),
        )
            .run_if(any_with_component::<Bot>),
    );
    app.add_systems(
        FixedLast,
        forgo_further_ticks
            .after(clock::follow_pace)
            .run_if(any_with_component::<Bot>),
    );
}

#[derive(Component)]
pub struct Bot {
    seat: Seat,
    /// As on the command line, from 1.
    number: u8,
    program: Program,
    /// The tick of the state that it was told last.
    told: Option<u64>,
    /// It is told nothing new meanwhile, so that a slow bot skips states rather than fall behind.
    owes_answer: bool,
    has_talked_nonsense: bool,
}

/// A bot that has yet to give its first answer.
#[derive(Component)]
struct Starting(Timer);

/// A bot that has been told how the game ended.
#[derive(Component)]
struct Dismissed;

fn start_programs(
    _: On<RunStarted>,
    mut commands: Commands,
    run: Res<Run>,
    launch: Res<Launch>,
    earlier: Query<Entity, With<Bot>>,
) {
    earlier
        .iter()
        .for_each(|bot| commands.entity(bot).despawn());
    for (seat, index) in run.bots().filter(|_| !run.is_concluded) {
        let Some(command) = launch.bots.get(usize::from(index)) else {
            continue;
        };
        let number = index + 1;
        match Program::start(command) {
            Ok(program) => {
                let bot = Bot {
                    seat,
                    number,
                    program,
                    told: None,
                    owes_answer: false,
                    has_talked_nonsense: false,
                };
                commands.spawn((
                    Name::new("Bot"),
                    bot,
                    Starting(Timer::new(PATIENCE, TimerMode::Once)),
                ));
            }
            Err(error) => {
                let detail = error.to_string();
                commands.write_message(Notice::Problem(phrase!(
                    "bot-cannot-start",
                    number = number,
                    detail = detail
                )));
            }
        }
    }
}

fn all_have_started(starting: Query<(), With<Starting>>) -> bool {
    starting.is_empty()
}

/// A second tick in one frame would pass the bots by.
fn forgo_further_ticks(mut fixed: ResMut<Time<Fixed>>) {
    let whole_steps = fixed.timestep() * fixed.overstep_fraction() as u32;
    fixed.discard_overstep(whole_steps);
}

fn ask(world: &mut World, bots: &mut QueryState<(Entity, &Bot), Without<Dismissed>>) {
    let view = GameView::of(world);
    let (tick, is_over) = (view.progress().ticks, world.resource::<Run>().is_concluded);
    let is_due =
        |bot: &Bot| is_over || (view.is_playing() && !bot.owes_answer && bot.told != Some(tick));
    let due: Vec<Entity> = bots
        .iter(world)
        .filter(|(_, bot)| is_due(bot))
        .map(|(entity, _)| entity)
        .collect();
    for entity in due {
        let mut state = StateLine::of(GameView::of(world));
        let mut entity = world.entity_mut(entity);
        let mut bot = entity.get_mut::<Bot>().expect("it was just found");
        state.you = Some(bot.seat.0);
        if is_over && state.outcome == Outcome::Playing {
            state.outcome = Outcome::Quit;
        }
        bot.program.tell(state);
        (bot.told, bot.owes_answer) = (Some(tick), true);
        if is_over {
            bot.program.hang_up();
            entity.insert(Dismissed);
        }
    }
}

fn listen(
    mut commands: Commands,
    mut bots: Query<(Entity, &mut Bot, Option<&mut Starting>)>,
    mut notices: MessageWriter<Notice>,
    snakes: Snakes,
    progress: Res<Progress>,
    time: Res<Time>,
) {
    for (entity, mut bot, starting) in bots.iter_mut().filter(|(_, bot, _)| bot.owes_answer) {
        let (seat, number) = (bot.seat, bot.number);
        let line = match bot.program.answer() {
            Ok(line) => line,
            Err(TryRecvError::Empty) => {
                if starting.is_some_and(|mut starting| starting.0.tick(time.delta()).is_finished())
                {
                    notices.write(Notice::Problem(phrase!("bot-silent", number = number)));
                    commands.entity(entity).remove::<Starting>();
                }
                continue;
            }
            Err(TryRecvError::Disconnected) => {
                if snakes.get(seat).crash().is_none() {
                    notices.write(Notice::Problem(phrase!("bot-exited", number = number)));
                }
                commands.entity(entity).despawn();
                continue;
            }
        };
        bot.owes_answer = false;
        commands.entity(entity).remove::<Starting>();
        match bot_protocol::read_presses(&line, 1) {
            Ok(presses) if bot.told == Some(progress.ticks) => {
                commands.queue(move |world: &mut World| {
                    presses
                        .into_iter()
                        .for_each(|(_, press)| game::press(world, seat, press));
                })
            }
            Err(_) if !bot.has_talked_nonsense => {
                bot.has_talked_nonsense = true;
                let found = Argument::excerpt(String::from_utf8_lossy(&line).trim());
                notices.write(Notice::Problem(phrase!(
                    "bot-nonsense",
                    number = number,
                    found = found
                )));
            }
            // Too late, or reported already.
            _ => {}
        }
    }
}

#[cfg(test)]
impl Bot {
    pub fn is_thinking(&self) -> bool {
        self.owes_answer
    }
}
