//! The parts of a level that are typed, or stepped up and down.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::resize::resize;
use crate::{
    game::{Pace, Speed},
    i18n::{Argument, Phrase, phrase},
    level::{self, SIDE, Sketch},
};

/// How far one press of an arrow moves [`Field::StepMs`]. Other numbers move by one.
const STEP_MS_STRIDE: i32 = 10;

/// One of a level's texts or numbers. As a component, it marks the control that edits it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    Author,
    Width,
    Height,
    Speed,
    StepMs,
    Points,
    Food,
    Goal,
    Par,
}

impl Field {
    /// Returns what the field is called.
    pub fn label(self) -> Phrase {
        phrase!(match self {
            Self::Name => "field-name",
            Self::Author => "field-author",
            Self::Width => "custom-width",
            Self::Height => "custom-height",
            Self::Speed => "speed",
            Self::StepMs => "field-step",
            Self::Points => "food-worth",
            Self::Food => "custom-food",
            Self::Goal => "goal",
            Self::Par => "field-par",
        })
    }

    /// Returns the numbers that the field accepts, or `None` if it holds a text.
    ///
    /// A goal or a par of 0 means that there is none.
    pub fn range(self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::Name | Self::Author => None,
            Self::Width | Self::Height => Some(*SIDE.start() as u32..=*SIDE.end() as u32),
            Self::Speed => level::range_of("speed"),
            Self::StepMs => level::range_of("step_ms"),
            Self::Points => level::range_of("points"),
            Self::Food => level::range_of("food"),
            Self::Goal | Self::Par => Some(0..=u32::MAX),
        }
    }

    /// Returns the field's value as a text, which is empty if it has none.
    pub fn text(self, sketch: &Sketch) -> String {
        match self {
            Self::Name => sketch.name.clone(),
            Self::Author => sketch.author.clone().unwrap_or_default(),
            _ => match self.number(sketch) {
                Some(number) => number.to_string(),
                None => String::new(),
            },
        }
    }

    /// Sets the field to what a player typed, or says why that is refused.
    pub fn enter(self, sketch: &mut Sketch, typed: &str) -> Result<(), Phrase> {
        // In a file, this character would be taken for a sign of the wrong encoding.
        let line = level::tidy_name(&typed.replace(char::REPLACEMENT_CHARACTER, ""));

        let Some(range) = self.range() else {
            return self.set_text(sketch, line);
        };
        if let Some(number) = parse_number(&line)
            && range.contains(&number)
        {
            self.set_number(sketch, number);
            return Ok(());
        }

        let expected = phrase!("expected-number", min = *range.start(), max = *range.end());
        Err(phrase!(
            "field-refused",
            expected = expected,
            found = Argument::excerpt(typed)
        ))
    }

    /// Moves a number up or down by some steps, within its range. A text stays as it is.
    pub fn step(self, sketch: &mut Sketch, steps: i32) {
        let Some(range) = self.range() else {
            return;
        };
        let stride = if self == Self::StepMs {
            STEP_MS_STRIDE
        } else {
            1
        };

        let current = self.number(sketch).unwrap_or(0);
        let stepped = current.saturating_add_signed(steps * stride);
        self.set_number(sketch, stepped.clamp(*range.start(), *range.end()));
    }

    /// Returns the field's number, if it has one.
    fn number(self, sketch: &Sketch) -> Option<u32> {
        let pace = sketch.rules.pace;
        match self {
            Self::Name | Self::Author => None,
            Self::Width => Some(sketch.width as u32),
            Self::Height => Some(sketch.height() as u32),
            Self::Speed => match pace {
                Pace::Adjustable(Speed(speed)) => Some(speed),
                Pace::Fixed { .. } => None,
            },
            Self::StepMs => Some(pace.step_ms()),
            Self::Points => Some(pace.points()),
            Self::Food => Some(sketch.rules.food),
            Self::Goal => sketch.rules.goal,
            Self::Par => sketch.par,
        }
    }

    /// Sets the name or the author. Only the author may be left empty.
    fn set_text(self, sketch: &mut Sketch, text: String) -> Result<(), Phrase> {
        if self == Self::Author {
            sketch.author = if text.is_empty() { None } else { Some(text) };
            return Ok(());
        }
        if text.is_empty() {
            return Err("field-needs-name".into());
        }
        sketch.name = text;
        Ok(())
    }

    /// Sets a number that is known to be within the field's range.
    fn set_number(self, sketch: &mut Sketch, number: u32) {
        let pace = sketch.rules.pace;
        let unless_zero = if number == 0 { None } else { Some(number) };
        match self {
            Self::Name | Self::Author => {}
            Self::Width => resize(sketch, number as usize, sketch.height()),
            Self::Height => resize(sketch, sketch.width, number as usize),
            Self::Speed => sketch.rules.pace = Pace::Adjustable(Speed(number)),
            Self::StepMs => {
                sketch.rules.pace = Pace::Fixed {
                    step_ms: number,
                    points: pace.points(),
                }
            }
            Self::Points => {
                sketch.rules.pace = Pace::Fixed {
                    step_ms: pace.step_ms(),
                    points: number,
                }
            }
            Self::Food => sketch.rules.food = number,
            Self::Goal => sketch.rules.goal = unless_zero,
            Self::Par => sketch.par = unless_zero,
        }
    }
}

/// Returns the pace of the other kind, fixed or adjustable, that plays most like this one.
pub(super) fn switched_pace(pace: Pace) -> Pace {
    match pace {
        Pace::Adjustable(_) => Pace::Fixed {
            step_ms: pace.step_ms(),
            points: pace.points(),
        },
        Pace::Fixed { step_ms, .. } => (Speed::SLOWEST..=Speed::FASTEST)
            .map(|speed| Pace::Adjustable(Speed(speed)))
            .min_by_key(|adjustable| adjustable.step_ms().abs_diff(step_ms))
            .expect("there are several speeds"),
    }
}

/// Reads a typed number. An empty line counts as 0.
fn parse_number(line: &str) -> Option<u32> {
    if line.is_empty() {
        return Some(0);
    }
    let digits: String = line.chars().map(to_ascii_digit).collect();
    digits.parse().ok()
}

/// Turns one of a Chinese keyboard's wide digits into an ASCII one, and leaves other characters.
fn to_ascii_digit(character: char) -> char {
    const WIDE_ZERO: u32 = 0xff10;
    let value = u32::from(character).wrapping_sub(WIDE_ZERO);
    char::from_digit(value, 10).unwrap_or(character)
}
