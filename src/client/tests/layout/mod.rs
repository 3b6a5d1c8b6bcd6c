//! Everything fits and can be reached, in any window and any language.

mod every_page;
mod faults;
mod fit;
mod over_the_board;
mod reach;
