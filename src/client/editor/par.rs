//! Suggesting a par: the autopilot plays the draft a few times, in a part of each frame.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Draft, Pen, Review};
use crate::{
    client::{notice::Notice, run::FrameBudget},
    game::{Game, Outcome},
    i18n::phrase,
    level::Level,
    pilot::Pilots,
};

/// How many games are played. Their seeds count up from 1.
const GAMES: u64 = 5;

/// A search for a par. Insert this to begin one.
///
/// It is removed when the search is over, or when the draft's map or rules change.
#[derive(Resource)]
pub struct ParSearch {
    level: Level,
    /// The seed of the game that is being played.
    seed: u64,
    game: Game,
    pilots: Pilots,
    /// How many ticks each game took that was won.
    wins: Vec<u64>,
}

impl ParSearch {
    pub fn new(level: Level) -> Self {
        Self::at_seed(level, 1, Vec::new())
    }

    /// Starts the game that has this seed.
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

    /// Plays as many ticks as fit in the budget, and returns whether the game is over.
    fn play(&mut self, budget: FrameBudget) -> bool {
        for _ in budget.start() {
            let goes_on = self.game.is_playing() && self.pilots.steer(&mut self.game.world);
            if !goes_on {
                return true;
            }
            self.game.tick();
        }
        false
    }

    /// Returns a quarter more than the median win, as in the campaigns, if any game was won.
    fn par(&mut self) -> Option<u32> {
        self.wins.sort_unstable();
        let median = self.wins.get(self.wins.len() / 2)?;
        u32::try_from((5 * median).div_ceil(4)).ok()
    }
}

/// Ends the search if the draft no longer plays like the level that is being searched.
pub(super) fn cancel_outdated_search(
    mut commands: Commands,
    search: Res<ParSearch>,
    review: Res<Review>,
) {
    if !review.is_changed() {
        return;
    }
    let plays_alike = match &review.level {
        Ok(level) => level.plays_like(&search.level),
        Err(_) => false,
    };
    if !plays_alike {
        commands.remove_resource::<ParSearch>();
    }
}

/// Plays this frame's share of the search. After the last game, it sets the draft's par.
pub(super) fn continue_search(
    mut commands: Commands,
    mut search: ResMut<ParSearch>,
    mut draft: ResMut<Draft>,
    pen: Res<Pen>,
    budget: Res<FrameBudget>,
) {
    commands.write_message(RequestRedraw);

    // The rest of the frame is for drawing.
    let share = FrameBudget {
        time: budget.time / 3,
        ..*budget
    };
    let is_game_over = search.play(share);
    // Setting the par would cut a stroke in two.
    if !is_game_over || pen.is_down() {
        return;
    }

    let progress = search.game.view().progress();
    if progress.outcome == Outcome::Won {
        search.wins.push(progress.ticks);
    }
    if search.seed < GAMES {
        *search = ParSearch::at_seed(search.level.clone(), search.seed + 1, search.wins.clone());
        return;
    }

    commands.remove_resource::<ParSearch>();
    let news = if let Some(par) = search.par() {
        draft.change(|sketch| sketch.par = Some(par));
        phrase!(
            "par-found",
            wins = search.wins.len(),
            games = GAMES,
            par = par
        )
    } else {
        phrase!("par-not-found", games = GAMES)
    };
    commands.write_message(Notice::News(news));
}
