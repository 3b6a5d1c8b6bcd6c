//! The editor's line of text, which says how to use the tool or what is wrong with the draft.

use bevy::prelude::*;

use crate::{
    client::{
        editor::{Pen, Review, Tool},
        frame::Frame,
        navigation::Screen,
        ui::{Caption, Tone},
    },
    i18n::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        update_status_line
            .run_if(in_state(Screen::Editor))
            .in_set(Frame::Screens),
    );
}

#[derive(Component)]
struct StatusLine;

/// Returns the line's components. It gets its text in the same frame.
pub fn status_line() -> impl Bundle {
    (StatusLine, Caption(Phrase::verbatim("")), Tone::Small)
}

/// Shows the draft's problem if it has one, and otherwise a hint.
fn update_status_line(
    line: Single<(&mut Caption, &mut Tone), With<StatusLine>>,
    review: Res<Review>,
    pen: Res<Pen>,
) {
    let (mut caption, mut tone) = line.into_inner();

    // In the middle of a stroke, whoever draws with keys needs to know how to finish it.
    let needs_hint = pen.is_down() && pen.is_led_by_keys;
    if !needs_hint && let Some(problem) = problem(&review) {
        caption.set_if_neq(Caption(problem));
        *tone = Tone::Heading;
    } else {
        caption.set_if_neq(Caption(hint(&pen)));
        *tone = Tone::Small;
    }
}

/// Returns why the draft is no level or, if it is one, any warning about it.
fn problem(review: &Review) -> Option<Phrase> {
    match &review.level {
        Err(flaw) => Some(flaw.cause.clone()),
        Ok(_) => review.warning.clone(),
    }
}

/// Returns what the player can do next.
fn hint(pen: &Pen) -> Phrase {
    if pen.is_led_by_keys && pen.is_down() {
        "editor-keys-finish".into()
    } else if pen.is_led_by_keys && pen.tool != Tool::Move {
        "editor-keys".into()
    } else {
        phrase!(format!("use-{}", pen.tool.name()))
    }
}
