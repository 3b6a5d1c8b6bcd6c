//! Playing games, and asking how they stand.

use super::*;
use crate::{
    client::run::{LastRun, Run, Seek, StartRun, current_run, let_autopilot_steer},
    pilot::Skill,
    versus,
};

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
        self.world().resource_mut::<Settings>().lineup = serde_json::from_value(seats).unwrap();
        self
    }

    /// The run on the board, which may be only a preview.
    pub fn run(&self) -> &Run {
        self.run_component()
    }

    /// A component of the run on the board.
    pub fn run_component<C: Component>(&self) -> &C {
        current_run(self.app.world()).unwrap().get().unwrap()
    }

    pub fn seek(&mut self, tick: u64) -> &mut Self {
        self.world().insert_resource(Seek { tick });
        self
    }

    pub fn until_tick(&mut self, tick: u64) -> &mut Self {
        self.until(|player| player.frame(FRAME_MS).ticks() >= tick)
    }

    pub fn view(&self) -> GameView<'_> {
        GameView::of(self.app.world())
    }

    pub fn snake(&self) -> SnakeView<'_> {
        self.view().snake(Seat::FIRST)
    }

    pub fn head(&self) -> [u16; 2] {
        self.snake().head().into()
    }

    pub fn ticks(&self) -> u64 {
        self.view().progress().ticks
    }

    pub fn summaries(&self) -> Vec<Summary> {
        self.requests
            .iter()
            .filter_map(|request| {
                if let Request::PrintSummary(line) = request {
                    Some(line.clone())
                } else {
                    None
                }
            })
            .collect()
    }

    pub fn finish_corridor() -> Self {
        let mut player = Self::on(corridor());
        player.keys(&[RIGHT]).wait(1300);
        player
    }

    /// Crashes at once, and leaves the round to two rivals.
    pub fn offered_a_skip() -> Self {
        let mut player = Player::at_welcome();
        player.set_lineup(json!(["arrows", {"rival": "hard"}, {"rival": "hard"}, null]));
        assert_eq!(
            player
                .click("Versus")
                .keys(&[Enter, LEFT])
                .wait(2800)
                .page(),
            "Skip"
        );
        player
    }

    pub fn paused_with_points() -> Self {
        let mut player = Self::on(corridor());
        player.keys(&[RIGHT]).keys(&[Space]);
        player
    }

    /// The autopilot's presses, as the player's own, up to a number of foods. Then the game is left.
    pub fn play_out(&mut self, level: Level, foods: u32) -> &mut Self {
        self.start_solo(level).eat(foods)
    }

    pub fn play_todays_challenge(&mut self, foods: u32) -> &mut Self {
        let today = **self.world().resource::<Today>();
        self.play_out(daily::level(today), foods)
    }

    pub fn eat(&mut self, foods: u32) -> &mut Self {
        self.eat_and_pause(foods)
            .world()
            .insert_resource(NextState::Pending(Phase::Ended));
        self.wait(600)
    }

    pub fn eat_and_pause(&mut self, foods: u32) -> &mut Self {
        let_autopilot_steer(self.world());
        self.world()
            .insert_resource(NextState::Pending(Phase::Paused));
        self.frame(0).until(|player| {
            let next = player.ticks() + 1;
            player.snake().score().eaten >= foods || !player.seek(next).view().is_playing()
        })
    }

    pub fn last_run(&self) -> &LastRun {
        self.app.world().resource()
    }

    /// Pauses a running game, and ends it from the pause card.
    pub fn end_game(&mut self) -> &mut Self {
        self.keys(&[Escape]).click("End game")
    }
}
