//! The `.replay` format, described in `docs/replays.md`.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{MAX_FILE_BYTES, MAX_TICKS, Replay, Summary};
use crate::{
    game::{GamePress, LoggedPress, Revision, Seat},
    i18n::{Argument, Phrase, phrase},
    level::Level,
};

const FORMAT: u64 = 1;

/// The fields that are read first, as they say whether this release can make sense of the rest.
#[derive(Deserialize)]
struct Versioned {
    format: u64,
    rules: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u64,
    /// The revision of the rules. Files of the first revision have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<u64>,
    result: Summary,
    snakes: usize,
    level: String,
    presses: String,
    checksum: u32,
}

impl Stored {
    /// Over the values rather than the bytes, so that line ends and indentation make no difference.
    /// It leaves out `rules`, so that releases which do not know that field still read the file.
    fn expected_checksum(&self) -> u32 {
        crc32fast::hash(
            format!(
                "{}\n{}\n{}\n{}",
                self.result, self.snakes, self.level, self.presses
            )
            .as_bytes(),
        )
    }
}

impl Replay {
    /// Fails for a game so long that [`Self::decode`] would refuse it.
    pub fn encode(&self) -> Result<String, Phrase> {
        check_ticks(self.result.ticks)?;
        let mut stored = Stored {
            format: FORMAT,
            rules: if self.revision == Revision::First {
                None
            } else {
                Some(self.revision.number())
            },
            result: self.result.clone(),
            snakes: self.snakes,
            level: self.level.to_toml(),
            presses: write_presses(&self.presses),
            checksum: 0,
        };
        stored.checksum = stored.expected_checksum();
        let text = serde_json::to_string(&stored).expect("plain data serialises") + "\n";
        check_size(&text)?;
        Ok(text)
    }

    /// Checks all but the result, which takes a re-run: see [`Self::confirm`].
    pub fn decode(text: &str) -> Result<Self, Phrase> {
        Self::decode_up_to(FORMAT, text)
    }

    /// Reads every format from 1 to `newest`.
    pub(super) fn decode_up_to(newest: u64, text: &str) -> Result<Self, Phrase> {
        check_size(text)?;
        let Versioned { format, rules } = serde_json::from_str(text).map_err(malformed)?;
        if format > newest {
            return Err(phrase!("refused-newer", format = format.to_string()));
        }
        let revision = read_revision(rules)?;
        let stored: Stored = serde_json::from_str(text).map_err(malformed)?;
        check_ticks(stored.result.ticks)?;
        if format == 0 || stored.checksum != stored.expected_checksum() {
            return Err(phrase!("refused-altered"));
        }
        let level = Level::from_toml(&stored.level)?;
        level.check_seats(stored.snakes)?;
        let presses = read_presses(&stored)?;
        Ok(Self {
            level,
            revision,
            snakes: stored.snakes,
            presses,
            result: stored.result,
        })
    }
}

fn read_revision(number: Option<u64>) -> Result<Revision, Phrase> {
    let Some(number) = number else {
        return Ok(Revision::First);
    };
    if number > Revision::CURRENT.number() {
        return Err(phrase!(
            "refused-newer-rules",
            revision = number.to_string()
        ));
    }
    Revision::from_number(number).ok_or_else(|| phrase!("refused-altered"))
}

fn check_size(text: &str) -> Result<(), Phrase> {
    if text.len() > MAX_FILE_BYTES {
        Err(phrase!("refused-large", mib = MAX_FILE_BYTES >> 20))
    } else {
        Ok(())
    }
}

fn check_ticks(ticks: u64) -> Result<(), Phrase> {
    if ticks > MAX_TICKS {
        Err(phrase!(
            "refused-long",
            ticks = ticks.to_string(),
            max = MAX_TICKS
        ))
    } else {
        Ok(())
    }
}

fn malformed(error: serde_json::Error) -> Phrase {
    match error.is_eof() {
        true => phrase!("refused-truncated"),
        false => phrase!(
            "refused-not-replay",
            detail = Argument::excerpt(&error.to_string())
        ),
    }
}

/// Each word is the ticks since the previous press, the press's letter, and its seat unless that is 0.
fn write_presses(presses: &[LoggedPress]) -> String {
    let mut text = String::new();
    let mut previous = 0;
    for &LoggedPress {
        after_ticks,
        seat,
        press,
    } in presses
    {
        _ = write!(text, " {}{}", after_ticks - previous, press.letter());
        if seat != Seat::FIRST {
            _ = write!(text, "{}", seat.0);
        }
        previous = after_ticks;
    }
    text.trim_start().to_owned()
}

fn read_presses(stored: &Stored) -> Result<Vec<LoggedPress>, Phrase> {
    let mut after_ticks: u64 = 0;
    let mut read = |word: &str| {
        let (gap, rest) = word.split_at(word.find(|character: char| !character.is_ascii_digit())?);
        let mut rest = rest.chars();
        let press = GamePress::from_letter(rest.next()?)?;
        let seat = Seat(if rest.as_str().is_empty() {
            0
        } else {
            rest.as_str().parse().ok()?
        });
        after_ticks = after_ticks.checked_add(gap.parse().ok()?)?;
        let possible = after_ticks <= stored.result.ticks && seat.index() < stored.snakes;
        possible.then_some(LoggedPress {
            after_ticks,
            seat,
            press,
        })
    };
    let words = stored.presses.split_whitespace();
    words
        .map(|word| {
            read(word).ok_or_else(|| phrase!("refused-press", word = Argument::excerpt(word)))
        })
        .collect()
}
