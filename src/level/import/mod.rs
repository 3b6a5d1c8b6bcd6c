//! Levels of other games, redrawn cell for cell in our symbols.

pub(super) mod nibbles;
pub(super) mod nsnake;

use std::sync::Arc;

use super::{Level, fault::Fault, map::Drawing, tidy_name};
use crate::game::Rules;

/// Makes a level of a drawing, with the default rules.
fn plain_level(name: &str, drawing: &Drawing) -> Result<Level, Fault> {
    Ok(Level {
        name: tidy_name(name),
        author: None,
        board: Arc::new(drawing.board()?),
        rules: Rules::default(),
        par: None,
    })
}
