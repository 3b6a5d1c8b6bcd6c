//! Telling the page when to lift its loading cover.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::page;
use crate::{
    client::{notice::Notice, ui::Fonts},
    i18n::{Translator, phrase},
};

/// The longest that the page's loading cover stays up for a font.
const LONGEST_FONT_WAIT: Duration = Duration::from_secs(5);

/// Lifts the page's loading cover once the language's font has come, and says so if it cannot come.
pub(super) fn wait_for_font(
    mut fonts: Fonts,
    translator: Res<Translator>,
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut has_lifted_cover: Local<bool>,
    mut has_reported_failure: Local<bool>,
) {
    let has_failed = fonts.has_failed(translator.language);
    let is_on_its_way = !has_failed && !fonts.can_draw(translator.language);
    if is_on_its_way {
        // A resting app would be late to show it.
        redraws.write(RequestRedraw);
    }
    if has_failed && !*has_reported_failure {
        *has_reported_failure = true;
        notices.write(Notice::Problem(phrase!("cannot-fetch-font")));
    }
    let keeps_cover = is_on_its_way && time.elapsed() < LONGEST_FONT_WAIT;
    if !keeps_cover && !*has_lifted_cover {
        *has_lifted_cover = true;
        page::ready();
    }
}
