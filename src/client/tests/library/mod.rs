//! The player's own levels.

mod files;
mod long_list;
mod sharing;
