//! The picture of the board.

mod board;
mod camera;
mod cost;
mod restore;
mod snake;
