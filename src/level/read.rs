//! Reading a level file of our own format, which is TOML in any letter case.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    Level, Sketch,
    fault::Fault,
    keys::{Expected, FORMAT, key_names, range_of},
    lines::Line,
    map::{Drawing, SIDE, is_symbol},
    syntax, tidy_name, twisting,
};
use crate::{
    game::{Pace, Rules, Speed, Tail, twists::Twists},
    i18n::{Argument, Phrase, phrase},
};

/// Who wrote a text.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// A replacement character in a player's file means that it was saved in another encoding.
    Player,
    /// The game may have taken a level's name from a file's name, whatever that held.
    Game,
}

/// Reads a file that a player wrote. A level without a name is called after the file's `stem`.
pub(super) fn players_file(stem: &str, text: &str) -> Result<Level, Fault> {
    let mut level = level(text, Source::Player)?;
    if level.name.is_empty() {
        level.name = tidy_name(stem);
    }
    Ok(level)
}

/// Reads the keys, and makes a board of the map.
pub(super) fn level(text: &str, source: Source) -> Result<Level, Fault> {
    let (sketch, drawing) = sketch(text, source)?;
    Ok(sketch.with_board(drawing.board()?))
}

/// Reads the keys and the map's symbols. The drawing knows where in the text each of those stands.
pub(super) fn sketch(text: &str, source: Source) -> Result<(Sketch, Drawing), Fault> {
    // Lowering ASCII moves no byte, so places found in the copy hold in the original.
    let lowered = text.to_ascii_lowercase();
    let (table, errors) = DeTable::parse_recoverable(&lowered);
    let file = ParsedFile {
        table: table.get_ref(),
        text,
        lowered: &lowered,
        source,
    };

    // The first two explain any syntax errors better than those do themselves.
    file.refuse_newer_format()?;
    file.refuse_bare_map()?;
    let first_error = errors
        .iter()
        .min_by_key(|error| error.span().map(|span| span.start));
    if let Some(error) = first_error {
        return Err(syntax::explain(text, error));
    }
    file.refuse_unknown_keys()?;
    file.number("format")?;

    let rules = file.rules()?;
    let name = file.short_text("name")?.unwrap_or_default();
    let author = file.short_text("author")?;
    let par = file.number("par")?;
    let drawing = file.map()?;
    let symbols = drawing.symbols.iter().map(char::to_ascii_lowercase);
    let sketch = Sketch {
        name,
        author,
        rules,
        par,
        width: drawing.width,
        symbols: symbols.collect(),
    };
    Ok((sketch, drawing))
}

/// A value in the file, with its place there.
type Value<'a> = Spanned<DeValue<'a>>;

/// A file's keys and values. Its methods read one key each, and return `None` or the default if
/// that is absent.
struct ParsedFile<'a> {
    /// Parsed from `lowered`.
    table: &'a DeTable<'a>,
    text: &'a str,
    lowered: &'a str,
    source: Source,
}

impl<'a> ParsedFile<'a> {
    fn get(&self, key: &str) -> Option<&'a Value<'a>> {
        self.table.get(key)
    }

    /// Makes a fault that points at a key's value.
    fn fault(&self, key: &str, cause: Phrase) -> Fault {
        Fault {
            offset: self.get(key).map(|value| value.span().start),
            cause,
        }
    }

    /// A value as it was typed.
    fn original_text(&self, value: &Value) -> &'a str {
        self.text.get(value.span()).unwrap_or_default()
    }

    /// Makes the fault for a value that is not what its key takes.
    fn wrong_value(&self, key: &str, value: &Value) -> Fault {
        let expected = Expected::of(key).expect("only known keys are read");
        let cause = phrase!(
            "refused-value",
            key = key,
            expected = expected.describe(),
            found = Argument::excerpt(self.original_text(value))
        );
        self.fault(key, cause)
    }

    fn refuse_newer_format(&self) -> Result<(), Fault> {
        if let Some(format) = self.get("format").and_then(integer)
            && format > FORMAT.into()
        {
            let cause = phrase!("refused-newer", format = format.to_string());
            return Err(self.fault("format", cause));
        }
        Ok(())
    }

    /// Refuses a map that was drawn without `map =` before it.
    fn refuse_bare_map(&self) -> Result<(), Fault> {
        let mut lines = self.lowered.lines();
        let has_map_line = lines.any(|line| line.trim_start().starts_with("map"));
        if has_map_line || self.get("map").is_some() {
            return Ok(());
        }
        match syntax::bare_map(self.text) {
            Some(fault) => Err(fault),
            None => Ok(()),
        }
    }

    fn refuse_unknown_keys(&self) -> Result<(), Fault> {
        let first_unknown = self
            .table
            .keys()
            .filter(|key| Expected::of(key.get_ref()).is_none())
            .min_by_key(|key| key.span().start);
        let Some(key) = first_unknown else {
            return Ok(());
        };
        let typed = Argument::excerpt(self.text.get(key.span()).unwrap_or_default());
        let cause = phrase!("refused-key", key = typed, known = key_names());
        Err(Fault::at(key.span().start, cause))
    }

    fn rules(&self) -> Result<Rules, Fault> {
        let defaults = Rules::default();
        Ok(Rules {
            pace: self.pace()?.unwrap_or(defaults.pace),
            food: self.number("food")?.unwrap_or(defaults.food),
            tail: self.tail()?.unwrap_or(defaults.tail),
            peaceful: self.flag("peaceful")?,
            goal: self.number("goal")?,
            bonus: self.flag("bonus")?,
            twists: self.twists()?,
        })
    }

    /// Reads a whole number within its key's range.
    fn number(&self, key: &str) -> Result<Option<u32>, Fault> {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        if let Some(number) = integer(value)
            && let Ok(number) = u32::try_from(number)
            && range_of(key).is_some_and(|range| range.contains(&number))
        {
            return Ok(Some(number));
        }
        Err(self.wrong_value(key, value))
    }

    fn flag(&self, key: &str) -> Result<bool, Fault> {
        let Some(value) = self.get(key) else {
            return Ok(false);
        };
        let flag = value.get_ref().as_bool();
        flag.ok_or_else(|| self.wrong_value(key, value))
    }

    fn twists(&self) -> Result<Twists, Fault> {
        let Some(value) = self.get("twists") else {
            return Ok(Twists::default());
        };
        let Some(names) = list_of_texts(value) else {
            return Err(self.wrong_value("twists", value));
        };
        twisting::parse(names).map_err(|cause| self.fault("twists", cause))
    }

    fn tail(&self) -> Result<Option<Tail>, Fault> {
        let Some(value) = self.get("tail") else {
            return Ok(None);
        };
        match value.get_ref().as_str().map(str::trim) {
            Some("free") => Ok(Some(Tail::Free)),
            Some("solid") => Ok(Some(Tail::Solid)),
            _ => Err(self.wrong_value("tail", value)),
        }
    }

    /// Reads either `speed`, or `step_ms` with its `points`.
    fn pace(&self) -> Result<Option<Pace>, Fault> {
        let speed = self.number("speed")?;
        let step_ms = self.number("step_ms")?;
        let points = self.number("points")?;

        if let Some(step_ms) = step_ms {
            if speed.is_some() {
                return Err(self.fault("step_ms", phrase!("refused-two-paces")));
            }
            let points = points.unwrap_or(1);
            return Ok(Some(Pace::Fixed { step_ms, points }));
        }
        if points.is_some() {
            return Err(self.fault("points", phrase!("refused-lone-points")));
        }
        Ok(speed.map(|speed| Pace::Adjustable(Speed(speed))))
    }

    /// Reads a name, and tidies it. An empty one counts as absent.
    fn short_text(&self, key: &str) -> Result<Option<String>, Fault> {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        // Letter case matters here, so the value is parsed again from the original text.
        let original = DeValue::parse(self.original_text(value)).ok();
        let Some(text) = original.as_ref().and_then(|value| value.get_ref().as_str()) else {
            return Err(self.wrong_value(key, value));
        };

        let text = tidy_name(text);
        if self.source == Source::Player && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.fault(key, phrase!("refused-not-text")));
        }
        if text.is_empty() {
            return Ok(None);
        }
        Ok(Some(text))
    }

    fn map(&self) -> Result<Drawing, Fault> {
        let Some(value) = self.get("map") else {
            return Err(phrase!("refused-no-map").into());
        };
        let Some(map) = value.get_ref().as_str() else {
            return Err(self.wrong_value("map", value));
        };

        // One row more than the limit is enough to refuse a map that is too tall.
        let filled_rows = map.lines().map(str::trim).filter(|row| !row.is_empty());
        let span = value.span();
        let mut rows = Vec::new();
        let mut search_from = span.start;
        for row in filled_rows.take(SIDE.end() + 1) {
            if let Some(distance) = self.lowered[search_from..span.end].find(row) {
                let offset = search_from + distance;
                search_from = offset + row.len();
                let text = &self.text[offset..search_from];
                rows.push(Line { offset, text });
            } else {
                // A row written with escapes is not in the file as such, and is placed at the map's
                // start.
                rows.push(Line {
                    offset: span.start,
                    text: row,
                });
            }
        }
        Drawing::read(span.start, &rows, check_symbol)
    }
}

fn integer(value: &Value) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

fn list_of_texts<'a>(value: &'a Value) -> Option<Vec<&'a str>> {
    let mut texts = Vec::new();
    for item in value.get_ref().as_array()?.iter() {
        texts.push(item.get_ref().as_str()?);
    }
    Some(texts)
}

/// Passes a map's symbols on as they are, and says what is wrong with any other character.
fn check_symbol(character: char) -> Result<char, Phrase> {
    if is_symbol(character) {
        Ok(character)
    } else if character == char::REPLACEMENT_CHARACTER {
        Err(phrase!("refused-not-text"))
    } else if character.is_whitespace() {
        Err(phrase!("refused-space"))
    } else {
        Err(phrase!("refused-symbol", symbol = character))
    }
}
