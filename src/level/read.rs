//! Reading the keys of a level file.

use std::{ops::RangeInclusive, sync::Arc};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{Level, fault::Fault, map::Drawing, tidy_name};
use crate::{
    game::{Pace, Rules, Speed, Tail},
    words::{Argument, Phrase, phrase},
};

const FORMAT: i64 = 1;
const KEYS: [&str; 12] =
    ["map", "name", "speed", "step_ms", "points", "food", "tail", "peaceful", "goal", "bonus", "par", "format"];

pub(super) fn level(stem: &str, text: &str) -> Result<Level, Fault> {
    // Lowering ASCII moves no byte, so places found in the copy hold in the original.
    let lowered = text.to_ascii_lowercase();
    let (table, errors) = DeTable::parse_recoverable(&lowered);
    let keys = Keys { table: table.get_ref(), text, lowered: &lowered };

    if let Some(format) = keys.get("format").and_then(integer).filter(|&format| format > FORMAT) {
        return Err(keys.fault("format", phrase!("refused-newer", format = format.to_string())));
    }
    if let Some(error) = errors.iter().min_by_key(|error| error.span().map(|span| span.start)) {
        return Err(syntax_fault(text, error));
    }
    keys.refuse_unknown()?;
    keys.number("format", 1..=1)?;

    let defaults = Rules::default();
    let rules = Rules {
        pace: keys.pace()?.unwrap_or(defaults.pace),
        food: keys.number("food", 1..=50)?.unwrap_or(defaults.food),
        tail: keys.tail()?.unwrap_or(defaults.tail),
        peaceful: keys.flag("peaceful")?,
        goal: keys.number("goal", 1..=u32::MAX)?,
        bonus: keys.flag("bonus")?,
    };
    let name = keys.name()?.filter(|name| !name.is_empty()).unwrap_or_else(|| tidy_name(stem));
    Ok(Level { name, rules, par: keys.number("par", 1..=u32::MAX)?, board: Arc::new(keys.map()?.board()?) })
}

fn syntax_fault(text: &str, error: &toml::de::Error) -> Fault {
    let offset = error.span().map_or(0, |span| text.floor_char_boundary(span.start));
    let line_start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[line_start..].lines().next().unwrap_or_default().trim();
    Fault::at(offset, phrase!("refused-syntax", text = Argument::excerpt(line), detail = error.message()))
}

fn integer(value: &Spanned<DeValue>) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

struct Keys<'a> {
    table: &'a DeTable<'a>,
    text: &'a str,
    lowered: &'a str,
}

impl<'a> Keys<'a> {
    fn get(&self, key: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        self.table.get(key)
    }

    fn fault(&self, key: &str, cause: Phrase) -> Fault {
        Fault { offset: self.get(key).map(|value| value.span().start), cause }
    }

    /// `key`'s value if it is there, refusing one that `read` cannot make sense of.
    fn value<T>(
        &self,
        key: &str,
        expected: Phrase,
        read: impl FnOnce(&'a Spanned<DeValue<'a>>) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let Some(value) = self.get(key) else { return Ok(None) };
        read(value).map(Some).ok_or_else(|| {
            let found = Argument::excerpt(self.text.get(value.span()).unwrap_or_default());
            self.fault(key, phrase!("refused-value", key = key, expected = expected, found = found))
        })
    }

    fn refuse_unknown(&self) -> Result<(), Fault> {
        let unknown = self.table.keys().filter(|key| !KEYS.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let typed = Argument::excerpt(self.text.get(key.span()).unwrap_or_default());
        Err(Fault::at(key.span().start, phrase!("refused-key", key = typed, known = KEYS.join(", "))))
    }

    fn number(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Fault> {
        let expected = phrase!("expected-number", min = *range.start(), max = *range.end());
        self.value(key, expected, |value| u32::try_from(integer(value)?).ok().filter(|number| range.contains(number)))
    }

    fn flag(&self, key: &str) -> Result<bool, Fault> {
        Ok(self.value(key, phrase!("expected-flag"), |value| value.get_ref().as_bool())?.unwrap_or(false))
    }

    fn tail(&self) -> Result<Option<Tail>, Fault> {
        self.value("tail", phrase!("expected-tail"), |value| match value.get_ref().as_str()?.trim() {
            "free" => Some(Tail::Free),
            "solid" => Some(Tail::Solid),
            _ => None,
        })
    }

    fn pace(&self) -> Result<Option<Pace>, Fault> {
        let speed = self.number("speed", Speed::SLOWEST..=Speed::FASTEST)?;
        match (speed, self.number("step_ms", 20..=2000)?, self.number("points", 0..=1_000_000)?) {
            (Some(_), Some(_), _) => Err(self.fault("step_ms", phrase!("refused-two-paces"))),
            (_, None, Some(_)) => Err(self.fault("points", phrase!("refused-lone-points"))),
            (None, Some(step_ms), points) => Ok(Some(Pace::Fixed { step_ms, points: points.unwrap_or(1) })),
            (speed, None, None) => Ok(speed.map(|speed| Pace::Adjustable(Speed(speed)))),
        }
    }

    /// The one value whose letter case matters, so it is read again from the original text.
    fn name(&self) -> Result<Option<String>, Fault> {
        let name = self.value("name", phrase!("expected-text"), |value| {
            Some(tidy_name(DeValue::parse(self.text.get(value.span())?).ok()?.get_ref().as_str()?))
        })?;
        match name {
            Some(name) if name.contains(char::REPLACEMENT_CHARACTER) => {
                Err(self.fault("name", phrase!("refused-not-text")))
            }
            name => Ok(name),
        }
    }

    fn map(&self) -> Result<Drawing, Fault> {
        let map =
            self.value("map", phrase!("expected-text"), |value| Some((value.get_ref().as_str()?, value.span())))?;
        let (map, span) = map.ok_or_else(|| phrase!("refused-no-map"))?;
        let mut drawing = Drawing::new(span.start);
        let mut cursor = span.start;
        for row in map.lines().map(str::trim).filter(|row| !row.is_empty()) {
            // A row written with escapes is not in the file as such, and is placed at the map's start.
            match self.lowered[cursor..span.end].find(row) {
                Some(distance) => {
                    let start = cursor + distance;
                    cursor = start + row.len();
                    drawing.add_row(start, &self.text[start..cursor], |symbol| symbol)?;
                }
                None => drawing.add_row(span.start, row, |symbol| symbol)?,
            }
        }
        Ok(drawing)
    }
}
