//! The `.replay` format, described in `docs/replays.md`.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{AnsweredRun, MAX_FILE_BYTES, MAX_TICKS, PlayerId, Replay, Summary};
use crate::{
    game::{GamePress, LoggedPress, Revision, Seat},
    i18n::{Argument, Phrase, phrase},
    level::Level,
    names::tidy_player_name,
};

const FORMAT: u64 = 1;

/// The fields that are read first, as they say whether this release can make sense of the rest.
#[derive(Deserialize)]
struct Versioned {
    format: u64,
    rules: Option<u64>,
}

/// A replay as its file has it. The level is a level file, and the presses are one string.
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
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player_id: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<AnsweredRun>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
}

impl Stored {
    /// Works out the checksum from the values rather than the bytes, so that line ends and
    /// indentation do not count.
    ///
    /// It leaves out the optional fields, so that releases which do not know them still read the
    /// file.
    fn expected_checksum(&self) -> u32 {
        let values = format!(
            "{}\n{}\n{}\n{}",
            self.result, self.snakes, self.level, self.presses
        );
        crc32fast::hash(values.as_bytes())
    }
}

impl Replay {
    /// Writes the text of the replay's file. It fails for a game so long that [`Self::decode`]
    /// would refuse it.
    pub fn encode(&self) -> Result<String, Phrase> {
        check_ticks(self.result.ticks)?;
        let mut stored = Stored {
            format: FORMAT,
            rules: write_revision(self.revision),
            result: self.result.clone(),
            snakes: self.snakes,
            level: self.level.to_toml(),
            presses: write_presses(&self.presses),
            checksum: 0,
            player: self.player.clone(),
            player_id: self.player_id,
            answers: self.answers.clone(),
            names: self.names.clone(),
            assisted: self.is_assisted,
        };
        stored.checksum = stored.expected_checksum();

        let text = serde_json::to_string(&stored).expect("plain data serialises") + "\n";
        check_size(&text)?;
        Ok(text)
    }

    /// Reads a replay's file, and checks all but the result. That takes a re-run: see
    /// [`Self::confirm`].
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

        let mut answers = stored.answers;
        if let Some(answered) = &mut answers {
            answered.player = answered.player.as_deref().and_then(read_player);
        }
        let mut names = Vec::new();
        for name in stored.names.iter().take(stored.snakes) {
            names.push(read_player(name).unwrap_or_default());
        }
        Ok(Self {
            level,
            revision,
            snakes: stored.snakes,
            presses,
            result: stored.result,
            player: stored.player.as_deref().and_then(read_player),
            player_id: stored.player_id,
            answers,
            names,
            is_assisted: stored.assisted,
        })
    }
}

/// Makes one short line of a name, which anybody may have put into the file.
fn read_player(name: &str) -> Option<String> {
    let name = tidy_player_name(name);
    if name.is_empty() { None } else { Some(name) }
}

fn write_revision(revision: Revision) -> Option<u64> {
    if revision == Revision::First {
        return None;
    }
    Some(revision.number())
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
        return Err(Phrase::too_large(MAX_FILE_BYTES));
    }
    Ok(())
}

fn check_ticks(ticks: u64) -> Result<(), Phrase> {
    if ticks > MAX_TICKS {
        let ticks = ticks.to_string();
        return Err(phrase!("refused-long", ticks = ticks, max = MAX_TICKS));
    }
    Ok(())
}

/// Says why a text is not the JSON of a replay.
fn malformed(error: serde_json::Error) -> Phrase {
    if error.is_eof() {
        return phrase!("refused-truncated");
    }
    let detail = Argument::excerpt(&error.to_string());
    phrase!("refused-not-replay", detail = detail)
}

/// Writes a word for each press: the ticks since the previous one, its letter, and its seat unless
/// that is 0.
fn write_presses(presses: &[LoggedPress]) -> String {
    let mut text = String::new();
    let mut previous_ticks = 0;
    for logged in presses {
        if !text.is_empty() {
            text.push(' ');
        }
        // Writing to a string cannot fail.
        let gap = logged.after_ticks - previous_ticks;
        _ = write!(text, "{gap}{}", logged.press.letter());
        if logged.seat != Seat::FIRST {
            _ = write!(text, "{}", logged.seat.0);
        }
        previous_ticks = logged.after_ticks;
    }
    text
}

/// Reads the words of [`write_presses`]. It refuses a press that is after the end, or by a snake
/// that is not there.
fn read_presses(stored: &Stored) -> Result<Vec<LoggedPress>, Phrase> {
    let mut presses = Vec::new();
    let mut previous_ticks = 0;
    for word in stored.presses.split_whitespace() {
        let refusal = || phrase!("refused-press", word = Argument::excerpt(word));
        let logged = read_press(word, previous_ticks).ok_or_else(refusal)?;
        if logged.after_ticks > stored.result.ticks || logged.seat.index() >= stored.snakes {
            return Err(refusal());
        }
        previous_ticks = logged.after_ticks;
        presses.push(logged);
    }
    Ok(presses)
}

/// Reads a word such as `12U` or `0L1`.
fn read_press(word: &str, previous_ticks: u64) -> Option<LoggedPress> {
    let letter = word.chars().find(|character| !character.is_ascii_digit())?;
    let (gap, seat) = word.split_once(letter)?;
    let seat = if seat.is_empty() {
        Seat::FIRST
    } else {
        Seat(seat.parse().ok()?)
    };
    Some(LoggedPress {
        after_ticks: previous_ticks.checked_add(gap.parse().ok()?)?,
        seat,
        press: GamePress::from_letter(letter)?,
    })
}
