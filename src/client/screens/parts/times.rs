//! Writing a run's times.

use crate::i18n::Phrase;

/// A time as minutes and seconds, such as `1:07`.
pub fn minutes_and_seconds(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A time to a tenth of a second, such as `1:07.4`.
pub fn split_time(milliseconds: u64) -> Phrase {
    let tenths = milliseconds / 100 % 10;
    Phrase::verbatim(format!("{}.{tenths}", minutes_and_seconds(milliseconds)))
}

/// How many seconds a time lies before or behind the best one, such as `−2.5`.
pub fn gap_to_best(milliseconds: u64, best: u64) -> Phrase {
    let sign = if milliseconds < best { '−' } else { '+' };
    let seconds = milliseconds.abs_diff(best) as f32 / 1000.0;
    Phrase::verbatim(format!("{sign}{seconds:.1}"))
}
