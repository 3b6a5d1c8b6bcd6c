//! Reading the keys of a level file.

use std::ops::RangeInclusive;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    Level, Sketch,
    fault::Fault,
    map::{Drawing, SIDE, is_symbol},
    syntax, tidy_name, twisting,
};
use crate::{
    game::{Pace, Rules, Speed, Tail, twists::Twists},
    i18n::{Argument, Phrase, phrase},
};

const FORMAT: u32 = 1;

/// What a key's value must be.
#[derive(Clone)]
enum Expected {
    Text,
    Number(RangeInclusive<u32>),
    Flag,
    Tail,
    Names,
}

const KEYS: [(&str, Expected); 14] = [
    ("map", Expected::Text),
    ("name", Expected::Text),
    ("author", Expected::Text),
    ("speed", Expected::Number(Speed::SLOWEST..=Speed::FASTEST)),
    ("step_ms", Expected::Number(20..=2000)),
    ("points", Expected::Number(0..=1_000_000)),
    ("food", Expected::Number(1..=50)),
    ("tail", Expected::Tail),
    ("peaceful", Expected::Flag),
    ("goal", Expected::Number(1..=u32::MAX)),
    ("par", Expected::Number(1..=u32::MAX)),
    ("format", Expected::Number(1..=FORMAT)),
    ("bonus", Expected::Flag),
    ("twists", Expected::Names),
];

pub fn key_names() -> String {
    KEYS.map(|(name, _)| name).join(", ")
}

/// The values that a key may have, if it is one that takes a number.
pub fn range_of(key: &str) -> Option<RangeInclusive<u32>> {
    if let Some(Expected::Number(range)) = Expected::of(key) {
        Some(range)
    } else {
        None
    }
}

impl Expected {
    fn of(key: &str) -> Option<Self> {
        KEYS.into_iter()
            .find(|(name, _)| *name == key)
            .map(|(_, expected)| expected)
    }

    fn describe(self) -> Phrase {
        match self {
            Self::Text => phrase!("expected-text"),
            Self::Number(range) => {
                phrase!("expected-number", min = *range.start(), max = *range.end())
            }
            Self::Flag => phrase!("expected-flag"),
            Self::Tail => phrase!("expected-tail"),
            Self::Names => phrase!("expected-names"),
        }
    }
}

/// A player's file, where a replacement character means that it was saved in another encoding.
pub(super) fn typed(stem: &str, text: &str) -> Result<Level, Fault> {
    let level = read(text, true)?;
    Ok(if level.name.is_empty() {
        Level {
            name: tidy_name(stem),
            ..level
        }
    } else {
        level
    })
}

/// Our own text, whose name is taken as it stands.
pub(super) fn written(text: &str) -> Result<Level, Fault> {
    read(text, false)
}

fn read(text: &str, checks_encoding: bool) -> Result<Level, Fault> {
    let (sketch, drawing) = sketch(text, checks_encoding)?;
    Ok(sketch.with_board(drawing.board()?))
}

/// The drawing knows where in the text each of the sketch's symbols stands.
pub(super) fn sketch(text: &str, checks_encoding: bool) -> Result<(Sketch, Drawing), Fault> {
    // Lowering ASCII moves no byte, so places found in the copy hold in the original.
    let lowered = text.to_ascii_lowercase();
    let (table, errors) = DeTable::parse_recoverable(&lowered);
    let keys = Keys {
        table: table.get_ref(),
        text,
        lowered: &lowered,
        checks_encoding,
    };

    if let Some(format) = keys
        .get("format")
        .and_then(integer)
        .filter(|&format| format > FORMAT.into())
    {
        return Err(keys.fault(
            "format",
            phrase!("refused-newer", format = format.to_string()),
        ));
    }
    if !lowered
        .lines()
        .any(|line| line.trim_start().starts_with("map"))
        && keys.get("map").is_none()
        && let Some(fault) = syntax::bare_map(text)
    {
        return Err(fault);
    }
    if let Some(error) = errors
        .iter()
        .min_by_key(|error| error.span().map(|span| span.start))
    {
        return Err(syntax::explain(text, error, |key| {
            Expected::of(key).map(Expected::describe)
        }));
    }
    keys.refuse_unknown()?;
    keys.number("format")?;

    let defaults = Rules::default();
    let rules = Rules {
        pace: keys.pace()?.unwrap_or(defaults.pace),
        food: keys.number("food")?.unwrap_or(defaults.food),
        tail: keys.tail()?.unwrap_or(defaults.tail),
        peaceful: keys.flag("peaceful")?,
        goal: keys.number("goal")?,
        bonus: keys.flag("bonus")?,
        twists: keys.twists()?,
    };
    let (name, author) = (keys.line("name")?.unwrap_or_default(), keys.line("author")?);
    let (par, drawing) = (keys.number("par")?, keys.map()?);
    let symbols = drawing
        .symbols
        .iter()
        .map(char::to_ascii_lowercase)
        .collect();
    Ok((
        Sketch {
            name,
            author,
            rules,
            par,
            width: drawing.width,
            symbols,
        },
        drawing,
    ))
}

fn integer(value: &Spanned<DeValue>) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

struct Keys<'a> {
    table: &'a DeTable<'a>,
    text: &'a str,
    lowered: &'a str,
    checks_encoding: bool,
}

impl<'a> Keys<'a> {
    fn get(&self, key: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        self.table.get(key)
    }

    fn fault(&self, key: &str, cause: Phrase) -> Fault {
        Fault {
            offset: self.get(key).map(|value| value.span().start),
            cause,
        }
    }

    /// `key`'s value if it is there, refusing one that `read` cannot make sense of.
    fn value<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'a Spanned<DeValue<'a>>) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        read(value).map(Some).ok_or_else(|| {
            let found = Argument::excerpt(self.text.get(value.span()).unwrap_or_default());
            let expected = Expected::of(key)
                .expect("only known keys are read")
                .describe();
            self.fault(
                key,
                phrase!(
                    "refused-value",
                    key = key,
                    expected = expected,
                    found = found
                ),
            )
        })
    }

    fn refuse_unknown(&self) -> Result<(), Fault> {
        let unknown = self
            .table
            .keys()
            .filter(|key| Expected::of(key.get_ref()).is_none());
        let Some(key) = unknown.min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let typed = Argument::excerpt(self.text.get(key.span()).unwrap_or_default());
        Err(Fault::at(
            key.span().start,
            phrase!("refused-key", key = typed, known = key_names()),
        ))
    }

    fn number(&self, key: &str) -> Result<Option<u32>, Fault> {
        let fits = |number: &u32| range_of(key).is_some_and(|range| range.contains(number));
        self.value(key, |value| {
            u32::try_from(integer(value)?).ok().filter(fits)
        })
    }

    fn flag(&self, key: &str) -> Result<bool, Fault> {
        Ok(self
            .value(key, |value| value.get_ref().as_bool())?
            .unwrap_or(false))
    }

    fn twists(&self) -> Result<Twists, Fault> {
        let names = self.value("twists", |value| {
            value
                .get_ref()
                .as_array()?
                .iter()
                .map(|name| name.get_ref().as_str())
                .collect::<Option<Vec<&str>>>()
        })?;
        twisting::parse(names.unwrap_or_default()).map_err(|cause| self.fault("twists", cause))
    }

    fn tail(&self) -> Result<Option<Tail>, Fault> {
        self.value("tail", |value| match value.get_ref().as_str()?.trim() {
            "free" => Some(Tail::Free),
            "solid" => Some(Tail::Solid),
            _ => None,
        })
    }

    fn pace(&self) -> Result<Option<Pace>, Fault> {
        let speed = self.number("speed")?;
        match (speed, self.number("step_ms")?, self.number("points")?) {
            (Some(_), Some(_), _) => Err(self.fault("step_ms", phrase!("refused-two-paces"))),
            (_, None, Some(_)) => Err(self.fault("points", phrase!("refused-lone-points"))),
            (None, Some(step_ms), points) => Ok(Some(Pace::Fixed {
                step_ms,
                points: points.unwrap_or(1),
            })),
            (speed, None, None) => Ok(speed.map(|speed| Pace::Adjustable(Speed(speed)))),
        }
    }

    /// Letter case matters in these, so they are read again from the original text.
    fn line(&self, key: &str) -> Result<Option<String>, Fault> {
        let line = self.value(key, |value| {
            Some(tidy_name(
                DeValue::parse(self.text.get(value.span())?)
                    .ok()?
                    .get_ref()
                    .as_str()?,
            ))
        })?;
        match line {
            Some(line) if self.checks_encoding && line.contains(char::REPLACEMENT_CHARACTER) => {
                Err(self.fault(key, phrase!("refused-not-text")))
            }
            line => Ok(line.filter(|line| !line.is_empty())),
        }
    }

    fn map(&self) -> Result<Drawing, Fault> {
        let map = self.value("map", |value| {
            Some((value.get_ref().as_str()?, value.span()))
        })?;
        let (map, span) = map.ok_or_else(|| phrase!("refused-no-map"))?;
        let (mut rows, mut cursor) = (Vec::new(), span.start);
        for row in map
            .lines()
            .map(str::trim)
            .filter(|row| !row.is_empty())
            .take(SIDE.end() + 1)
        {
            // A row written with escapes is not in the file as such, and is placed at the map's start.
            rows.push(match self.lowered[cursor..span.end].find(row) {
                Some(distance) => {
                    let start = cursor + distance;
                    cursor = start + row.len();
                    (start, &self.text[start..cursor])
                }
                None => (span.start, row),
            });
        }
        Drawing::read(span.start, &rows, |symbol| match symbol {
            char::REPLACEMENT_CHARACTER => Err(phrase!("refused-not-text")),
            _ if is_symbol(symbol) => Ok(symbol),
            _ if symbol.is_whitespace() => Err(phrase!("refused-space")),
            _ => Err(phrase!("refused-symbol", symbol = symbol)),
        })
    }
}
