//! Tests that rewards can be earned, and not too easily. They print their figures with `--nocapture`.

mod crowns;
mod medals;
mod model_player;

use chrono::NaiveDate;

/// The days whose challenges are tried.
fn days(count: usize) -> impl Iterator<Item = NaiveDate> {
    let first = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
    first.iter_days().take(count)
}
