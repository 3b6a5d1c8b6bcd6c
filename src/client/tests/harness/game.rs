//! Starting games, playing them, and asking how they stand.

use std::sync::Arc;

use super::*;
use crate::{
    client::{
        navigation::Navigate,
        run::{LastRun, Run, Seek, StartRun, current_run},
    },
    game::{Game, GameView, SnakeView},
    level::daily,
    pilot::{Pilots, Skill},
    replay::Summary,
    versus,
};

/// Starting a game.
impl Player {
    fn start(&mut self, request: StartRun) -> &mut Self {
        self.world().commands().play(request);
        self.world().flush();
        self.frame(0)
    }

    /// Puts a level on the board, as the Play button of a menu that offers it would.
    pub fn start_solo(&mut self, level: Level) -> &mut Self {
        self.start(StartRun::solo(level))
    }

    /// Lets the autopilot play a level, on the screen for watching.
    pub fn start_autopilot(&mut self, level: Level) -> &mut Self {
        self.start(StartRun::autopilot(level))
    }

    /// Starts a race against the ghost of a replay.
    pub fn start_race(&mut self, ghost: Replay) -> &mut Self {
        self.start(StartRun::race(Arc::new(ghost)))
    }

    /// Starts a match of the arrow keys against some hard rivals.
    pub fn start_match(&mut self, arena: Level, rivals: usize) -> &mut Self {
        let mut seats = vec![versus::Player::Arrows];
        for _ in 0..rivals {
            seats.push(versus::Player::Rival(Skill::Hard));
        }
        self.start(StartRun::versus(arena, versus::Match::new(seats)))
    }

    /// Fills the seats of the Versus screen, by the names that the settings file has for them.
    pub fn set_lineup(&mut self, seats: Value) -> &mut Self {
        self.settings_mut().lineup = serde_json::from_value(seats).unwrap();
        self
    }

    /// Makes the Versus screen's way to play Race, whose rules need no introduction.
    pub fn prefer_races(&mut self) -> &mut Self {
        self.settings_mut().versus.mode = versus::VersusMode::Race;
        self
    }

    /// Makes the arena Open Field, where the first two snakes head down from (4, 4) and (22, 4).
    pub fn prefer_open_field(&mut self) -> &mut Self {
        self.settings_mut().arena = "arena-open".to_owned();
        self
    }

    /// Chooses Continue, and waits for the saved game to be loaded.
    #[track_caller]
    pub fn continue_game(&mut self) -> &mut Self {
        self.choose("Continue")
            .until(|player| player.page() != "Loading")
            .settle()
    }
}

/// Situations that many tests begin in.
impl Player {
    /// A player on the result of a game in the [`corridor`], with 20 points.
    pub fn after_corridor() -> Self {
        let mut player = Self::on(corridor());
        player.press(RIGHT).wait_for_result();
        player
    }

    /// A player who has paused a game in the [`corridor`] after one step, with 10 points.
    pub fn paused_in_corridor() -> Self {
        let mut player = Self::on(corridor());
        player.press(RIGHT).press(PAUSE);
        player
    }

    /// A player who has crashed at once, and left the round to two rivals.
    pub fn offered_a_skip() -> Self {
        let mut player = Self::at_welcome();
        player.set_lineup(json!(["arrows", {"rival": "hard"}, {"rival": "hard"}, null]));
        player
            .prefer_races()
            .prefer_open_field()
            .click("Versus")
            .choose("Play")
            .press(LEFT)
            .wait(2800)
            .assert_page("Skip");
        player
    }
}

/// Playing.
impl Player {
    /// Lets the game run to its end, and waits until the result takes keys.
    #[track_caller]
    pub fn wait_for_result(&mut self) -> &mut Self {
        self.wait_for_page("Result").wait_out_input_delay()
    }

    #[track_caller]
    pub fn wait_for_tick(&mut self, tick: u64) -> &mut Self {
        self.run_frames_until(FRAME_MS, |player| player.ticks() >= tick)
    }

    /// Pauses a running game, and ends it from the pause card.
    #[track_caller]
    pub fn end_game(&mut self) -> &mut Self {
        self.press(Escape).choose("End game")
    }

    /// Steers the second snake of a match, on the keys IJKL, into the wall beside its start.
    #[track_caller]
    pub fn crash_second_snake(&mut self) -> &mut Self {
        self.press(KeyCode::KeyL).wait_for_result()
    }

    /// Asks for a jump to a tick of what is being watched, more exactly than the timeline can.
    pub fn seek(&mut self, tick: u64) -> &mut Self {
        self.world().insert_resource(Seek { tick });
        self
    }

    /// Starts a level, and plays it as [`Self::eat`] does.
    #[track_caller]
    pub fn play_out(&mut self, level: Level, foods: u32) -> &mut Self {
        self.start_solo(level).eat(foods)
    }

    /// Starts a level that has a goal or can be filled, and plays it to its result.
    #[track_caller]
    pub fn play_to_the_end(&mut self, level: Level) -> &mut Self {
        self.play_out(level, u32::MAX)
    }

    #[track_caller]
    pub fn play_todays_challenge(&mut self, foods: u32) -> &mut Self {
        self.play_out(daily::level(self.today()), foods)
    }

    /// Eats this many foods on the waiting board, ends the game, and waits for its result.
    #[track_caller]
    pub fn eat(&mut self, foods: u32) -> &mut Self {
        if self.eat_and_pause(foods).view().is_playing() {
            self.choose("End game");
        }
        self.wait_for_result()
    }

    /// Eats this many foods on the waiting board and pauses, unless the game ends first.
    ///
    /// The autopilot plays a copy of the game, and the player presses the arrow keys for its turns.
    #[track_caller]
    pub fn eat_and_pause(&mut self, foods: u32) -> &mut Self {
        self.assert_page("Waiting");
        let mut copy = Game::new(&self.run().level.setup(self.run().seed, 1));
        let mut autopilot = Pilots::autopilot(copy.view());

        while copy.is_playing() && self.snake().score().eaten < foods {
            let has_given_up = !autopilot.steer(&mut copy.world);
            if has_given_up {
                break;
            }
            let snake = copy.view().snake(Seat::FIRST);
            let heading = snake.next_turn().unwrap_or(snake.heading());
            copy.tick();

            self.step_towards(heading);
            assert_eq!(
                self.snake().head(),
                copy.view().snake(Seat::FIRST).head(),
                "the game has parted from its copy"
            );
        }

        if copy.is_playing() {
            self.send(key_press(PAUSE)).settle();
        }
        self
    }

    /// Presses an arrow key if the snake must start or turn, and lets exactly one tick pass.
    fn step_towards(&mut self, heading: Heading) {
        let tick = self.ticks();
        if tick == 0 || heading != self.snake().heading() {
            self.send(key_press(arrow_key(heading)));
        }
        let step_ms = self.view().pace().step_ms().into();
        self.run_frames_until(step_ms, |player| player.ticks() > tick);
    }
}

pub fn arrow_key(heading: Heading) -> KeyCode {
    match heading {
        Heading::Up => UP,
        Heading::Right => RIGHT,
        Heading::Down => DOWN,
        Heading::Left => LEFT,
    }
}

/// How the game stands.
impl Player {
    /// The run on the board, which may be only a preview.
    pub fn run(&self) -> &Run {
        self.run_component()
    }

    /// A component of the run on the board.
    pub fn run_component<C: Component>(&self) -> &C {
        current_run(self.app.world()).unwrap().get().unwrap()
    }

    /// The run that the result is about.
    pub fn last_run(&self) -> &LastRun {
        self.app.world().resource()
    }

    pub fn view(&self) -> GameView<'_> {
        GameView::of(self.app.world())
    }

    /// The snake of the first seat.
    pub fn snake(&self) -> SnakeView<'_> {
        self.view().snake(Seat::FIRST)
    }

    /// The column and the row of the first snake's head.
    pub fn head(&self) -> [u16; 2] {
        self.snake().head().into()
    }

    pub fn points(&self) -> u64 {
        self.snake().score().points
    }

    pub fn ticks(&self) -> u64 {
        self.view().progress().ticks
    }

    /// The line that was printed for each game that has ended.
    pub fn summaries(&self) -> Vec<Summary> {
        let mut summaries = Vec::new();
        for request in &self.requests {
            if let Request::PrintSummary(summary) = request {
                summaries.push(summary.clone());
            }
        }
        summaries
    }
}
