//! Language, theme, sound and motion. The board beside the card previews the theme.

use bevy::prelude::*;

use super::{Screen, preview, widgets::*};
use crate::{
    app::Launch,
    level::Level,
    storage::{MAX_VOLUME, Settings},
    ui::{Button, Frame, Page},
    view::{THEMES, is_motion_reduced},
    words::{Language, Words},
};

const SAMPLE: &str = "map = '''
###########
#.........#
#.oooo....#
#....o..#.#
#....oo>.*#
#.#.......#
#.###.....#
#.........#
###########
'''";

pub(super) fn page(world: &World) -> Page {
    let settings = world.resource::<Settings>();
    let language = world.resource::<Words>().language;
    let theme = THEMES.into_iter().find(|&name| name == settings.theme).unwrap_or(THEMES[0]);
    let is_reduced = is_motion_reduced(settings, world.resource());
    let step_language = move |world: &mut World, by| {
        // From here on the player's choice outranks `--lang`.
        world.resource_mut::<Launch>().language = None;
        world.resource_mut::<Settings>().language = Some(cycle(&Language::ALL, &language, by));
    };
    let card = vec![
        Button::choice(word(world, "settings-language"), word(world, "language-name"), step_language).into(),
        setting(world, "settings-theme", word(world, &format!("theme-{theme}")), move |settings, by| {
            settings.theme = cycle(&THEMES, &theme, by).to_owned();
        }),
        setting(world, "settings-sound", on_off(world, !settings.muted), |settings, _| {
            settings.muted = !settings.muted
        }),
        setting(world, "settings-volume", settings.volume.to_string(), |settings, by| {
            settings.volume = settings.volume.saturating_add_signed(by).min(MAX_VOLUME);
        }),
        setting(world, "settings-motion", on_off(world, is_reduced), move |settings, _| {
            settings.reduced_motion = Some(!is_reduced)
        }),
        link(world, "keys-title", Screen::Keys),
        link(world, "data-title", Screen::Data),
    ];
    let sample =
        |world: &mut World| preview(world, Level::open("sample", SAMPLE).expect("the sample is valid").level, 1);
    menu(world, "settings-title", Frame::Beside, Screen::Welcome, card).on_open(sample)
}
