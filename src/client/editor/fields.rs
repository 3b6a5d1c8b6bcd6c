//! The parts of a level that are typed, or stepped up and down.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::resize::resize;
use crate::{
    game::{Pace, Speed},
    i18n::{Argument, Phrase, phrase},
    level::{self, SIDE, Sketch},
};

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

    /// `None` for a text. A goal or a par of 0 is none at all.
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

    /// Empty where there is none.
    pub fn text(self, sketch: &Sketch) -> String {
        match self {
            Self::Name => sketch.name.clone(),
            Self::Author => sketch.author.clone().unwrap_or_default(),
            _ => self
                .number(sketch)
                .map_or(String::new(), |number| number.to_string()),
        }
    }

    /// Takes what a player typed, with a Chinese keyboard's wide digits too.
    pub fn enter(self, sketch: &mut Sketch, typed: &str) -> Result<(), Phrase> {
        // In a file, this character would be taken for a sign of the wrong encoding.
        let line = Some(level::tidy_name(
            &typed.replace(char::REPLACEMENT_CHARACTER, ""),
        ))
        .filter(|line| !line.is_empty());
        match (self.range(), line) {
            (None, line) if self == Self::Author => sketch.author = line,
            (None, line) => sketch.name = line.ok_or("field-needs-name")?,
            (Some(range), line) => {
                let number = line.map_or(Ok(0), |line| {
                    line.chars().map(narrow).collect::<String>().parse()
                });
                let expected = phrase!("expected-number", min = *range.start(), max = *range.end());
                let refusal = phrase!(
                    "field-refused",
                    expected = expected,
                    found = Argument::excerpt(typed)
                );
                self.set(
                    sketch,
                    number
                        .ok()
                        .filter(|number| range.contains(number))
                        .ok_or(refusal)?,
                );
            }
        }
        Ok(())
    }

    pub fn step(self, sketch: &mut Sketch, by: i32) {
        let Some(range) = self.range() else { return };
        let stride = if self == Self::StepMs { 10 } else { 1 };
        let stepped = self
            .number(sketch)
            .unwrap_or(0)
            .saturating_add_signed(by * stride);
        self.set(sketch, stepped.clamp(*range.start(), *range.end()));
    }

    fn number(self, sketch: &Sketch) -> Option<u32> {
        match (self, sketch.rules.pace) {
            (Self::Width, _) => Some(sketch.width as u32),
            (Self::Height, _) => Some(sketch.height() as u32),
            (Self::Speed, Pace::Adjustable(Speed(speed))) => Some(speed),
            (Self::StepMs, pace) => Some(pace.step_ms()),
            (Self::Points, pace) => Some(pace.points()),
            (Self::Food, _) => Some(sketch.rules.food),
            (Self::Goal, _) => sketch.rules.goal,
            (Self::Par, _) => sketch.par,
            (Self::Name | Self::Author | Self::Speed, _) => None,
        }
    }

    fn set(self, sketch: &mut Sketch, number: u32) {
        let (pace, unless_zero) = (sketch.rules.pace, Some(number).filter(|&number| number > 0));
        match self {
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
            Self::Name | Self::Author => {}
        }
    }
}

/// The pace of the other kind, fixed or adjustable, that plays most like this one.
pub(super) fn switched_pace(pace: Pace) -> Pace {
    match pace {
        Pace::Adjustable(_) => Pace::Fixed {
            step_ms: pace.step_ms(),
            points: pace.points(),
        },
        Pace::Fixed { step_ms, .. } => {
            let all = (Speed::SLOWEST..=Speed::FASTEST).map(|speed| Pace::Adjustable(Speed(speed)));
            all.min_by_key(|other| other.step_ms().abs_diff(step_ms))
                .expect("there are several speeds")
        }
    }
}

fn narrow(character: char) -> char {
    const WIDE_ZERO: u32 = 0xff10;
    char::from_digit(u32::from(character).wrapping_sub(WIDE_ZERO), 10).unwrap_or(character)
}
