//! What a journey may do, and where.

use self::Step::*;
use crate::client::tests::harness::*;

/// One thing that a player may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Press(KeyCode),
    /// Any one of the buttons with this label.
    Choose(&'static str),
    Wait,
    GoHome,
    /// One wall, on a cell that no draft has had one on.
    Draw,
    /// Giving the draft another name.
    Rename,
    /// Opening a link from one of a few friends, of whom two share a name and two have none.
    OpenFriendsRun,
    RemoveFriend,
    /// Sharing the result, and opening that link.
    OpenOwnRun,
    NamePlayer,
    /// Naming the person in the first row of the lineup.
    NameGuest,
    /// Choosing half speed, or full speed again.
    SwitchAssist,
    Export,
    /// Any one of the earlier exports.
    Import,
    /// Closing the app, and launching it again.
    Relaunch,
    Midnight,
    SwitchWindow,
    BreakDisk,
    MendDisk,
}

/// These may come at any moment.
pub const INTERRUPTIONS: [Step; 11] = [
    OpenFriendsRun,
    NamePlayer,
    SwitchAssist,
    Export,
    Import,
    Relaunch,
    Midnight,
    SwitchWindow,
    SwitchWindow,
    BreakDisk,
    MendDisk,
];

/// Chance alone would seldom have both windows draw on one draft, so a journey sometimes sets out
/// to.
pub const DRAWING_IN_BOTH_WINDOWS: [Step; 9] = [
    Draw,
    SwitchWindow,
    GoHome,
    Choose("My levels"),
    Choose("Continue"),
    Draw,
    SwitchWindow,
    Draw,
    SwitchWindow,
];

/// The steps that a page offers. One that is listed twice is twice as likely.
///
/// Snakes only ever go straight on, so that two copies of one run differ only in how far they have
/// got.
pub fn steps_on(page: &str) -> &'static [Step] {
    match page {
        "Welcome" => &[
            Choose("Play"),
            Choose("Continue"),
            Choose("Daily"),
            Choose("Versus"),
            Choose("Unfinished games"),
            Choose("My levels"),
            Choose("My levels"),
            Choose("My levels"),
        ],
        "Daily" => &[Choose("Play"), Choose("Continue"), Press(Escape)],
        "Versus" => &[Choose("Play"), Choose("Continue"), NameGuest, Press(Escape)],
        "Offer" => &[
            Choose("Race"),
            OpenFriendsRun,
            RemoveFriend,
            Choose("Undo"),
            Press(Escape),
        ],
        "SavedGames" => &[Press(Enter), Press(Escape)],
        "SavedGame" => &[
            Choose("Continue"),
            Choose("Continue with the assist"),
            Choose("New game"),
            Choose("End game"),
            Press(Escape),
        ],
        "Waiting" => &[Press(RIGHT)],
        "Running" | "Countdown" => &[Wait, Wait, Press(Escape)],
        "Paused" => &[
            Press(PAUSE),
            Press(Escape),
            Press(Escape),
            Press(RESTART),
            Choose("End game"),
        ],
        "Result" => &[
            Press(Enter),
            Choose("Watch"),
            OpenOwnRun,
            Choose("More"),
            Choose("Race"),
            Press(Escape),
            Press(Escape),
        ],
        "OwnLevels" => &[
            Choose("Play"),
            Choose("Edit"),
            Choose("Edit"),
            Choose("Continue"),
            Choose("Continue"),
            Choose("Make a level"),
            Choose("Delete"),
            Choose("Undo"),
            Press(Escape),
        ],
        "Editor" => &[
            Draw,
            Draw,
            Rename,
            Choose("Test"),
            Choose("Save"),
            Choose("Back"),
        ],
        "Overwrite" => &[Choose("Keep both"), Press(Escape)],
        _ => &[Press(Escape)],
    }
}

/// Every cell on which a journey may draw a wall. Each is used once, so that it can be found again.
pub fn marks() -> Vec<Cell> {
    let mut cells = Vec::new();
    // Not near the snake's row.
    for y in (1..=5).chain(9..=13) {
        for x in 2..=12 {
            cells.push(Cell::new(x, y));
        }
    }
    cells
}
