//! Starting a run, saving it and ending it.

pub mod ending;
pub mod last_moment;
pub mod last_run;
pub mod matches;
pub mod request;
pub mod saving;
pub mod start;
