//! The autopilot plays the draft a few times, in a corner of each frame, to suggest a par.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Draft, Pen, Review};
use crate::{
    client::{notice::Notice, run::FrameBudget},
    game::{Game, Outcome},
    i18n::phrase,
    level::Level,
    pilot::Pilots,
};

const GAMES: u64 = 5;

/// Insert this to begin. It goes when the search is over, or the draft has become another game.
#[derive(Resource)]
pub struct ParSearch {
    level: Level,
    seed: u64,
    game: Game,
    pilots: Pilots,
    /// The ticks of each game that was won.
    wins: Vec<u64>,
}

impl ParSearch {
    pub fn new(level: Level) -> Self {
        Self::at_seed(level, 1, Vec::new())
    }

    fn at_seed(level: Level, seed: u64, wins: Vec<u64>) -> Self {
        let game = Game::new(&level.setup(seed, 1));
        Self {
            pilots: Pilots::autopilot(game.view()),
            level,
            seed,
            game,
            wins,
        }
    }

    /// Returns whether the game goes on.
    fn tick(&mut self) -> bool {
        let goes_on = self.game.is_playing() && self.pilots.steer(&mut self.game.world);
        if goes_on {
            self.game.tick();
        }
        goes_on
    }

    /// A quarter more than the median, as in the campaigns.
    fn par(&mut self) -> Option<u32> {
        self.wins.sort_unstable();
        u32::try_from((5 * self.wins.get(self.wins.len() / 2)?).div_ceil(4)).ok()
    }
}

pub(super) fn search(
    mut commands: Commands,
    mut search: ResMut<ParSearch>,
    mut draft: ResMut<Draft>,
    review: Res<Review>,
    pen: Res<Pen>,
    budget: Res<FrameBudget>,
) {
    commands.write_message(RequestRedraw);
    if review.is_changed()
        && !review
            .level
            .as_ref()
            .is_ok_and(|level| level.plays_like(&search.level))
    {
        return commands.remove_resource::<ParSearch>();
    }
    // The rest of the frame is for drawing.
    let budget = FrameBudget {
        time: budget.time / 3,
        ..*budget
    };
    if budget.start().all(|_| search.tick()) || pen.is_down() {
        return;
    }
    let progress = search.game.view().progress();
    search
        .wins
        .extend((progress.outcome == Outcome::Won).then_some(progress.ticks));
    if search.seed < GAMES {
        *search = ParSearch::at_seed(search.level.clone(), search.seed + 1, search.wins.clone());
        return;
    }
    commands.remove_resource::<ParSearch>();
    commands.write_message(Notice::News(match search.par() {
        Some(par) => {
            draft.change(|sketch| sketch.par = Some(par));
            phrase!(
                "par-found",
                wins = search.wins.len(),
                games = GAMES,
                par = par
            )
        }
        None => phrase!("par-not-found", games = GAMES),
    }));
}
