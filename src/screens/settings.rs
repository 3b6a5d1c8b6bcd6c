//! Language, theme, sound and motion. The board beside the card previews the theme.

use bevy::{
    prelude::*,
    ui_widgets::{SetChecked, ValueChange},
};

use super::{GoTo, Navigate, Screen, menu::Menu};
use crate::{
    frame::Frame,
    launch::Launch,
    level::Level,
    platform::Host,
    settings::{MAX_VOLUME, Settings},
    theme::THEMES,
    ui::Widgets,
    words::{Language, Phrase, Words, phrase},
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), spawn);
    app.add_systems(Update, follow_mute_key.run_if(resource_changed::<Settings>).in_set(Frame::Screens));
}

#[derive(Component)]
struct SoundSwitch;

fn spawn(mut menu: Menu, settings: Res<Settings>, words: Res<Words>, host: Res<Host>) {
    menu.commands.preview(Level::from_toml(SAMPLE).expect("the sample is valid"), 1);
    // Each language names itself, once it is chosen.
    let languages = Language::ALL.map(|_| Phrase::from("language-name")).into();
    let themes = THEMES.map(|name| phrase!(format!("theme-{name}"))).into();
    let theme = THEMES.iter().position(|&name| name == settings.theme).unwrap_or(0);
    menu.beside_board("settings-title", |card| {
        card.choice("settings-language", languages, words.language as usize).observe(choose_language);
        card.choice("settings-theme", themes, theme)
            .observe(set(|settings, index: usize| settings.theme = THEMES[index].to_owned()));
        card.switch("settings-sound", !settings.muted)
            .insert(SoundSwitch)
            .observe(set(|settings, is_on: bool| settings.muted = !is_on));
        card.slider("settings-volume", 0..=MAX_VOLUME, settings.volume)
            .observe(set(|settings, volume: f32| settings.volume = volume as u32));
        card.switch("settings-motion", settings.is_motion_reduced(&host))
            .observe(set(|settings, is_on| settings.reduced_motion = Some(is_on)));
        card.button("keys-title").insert(GoTo(Screen::Keys));
        card.button("data-title").insert(GoTo(Screen::Data));
    });
}

fn set<T: Copy + Send + Sync + 'static>(apply: fn(&mut Settings, T)) -> impl Fn(On<ValueChange<T>>, ResMut<Settings>) {
    move |change, mut settings| apply(&mut settings, change.value)
}

fn choose_language(change: On<ValueChange<usize>>, mut settings: ResMut<Settings>, mut launch: ResMut<Launch>) {
    // From here on the player's choice outranks `--lang`.
    (settings.language, launch.language) = (Some(Language::ALL[change.value]), None);
}

fn follow_mute_key(mut commands: Commands, settings: Res<Settings>, switch: Single<Entity, With<SoundSwitch>>) {
    commands.trigger(SetChecked { entity: *switch, checked: !settings.muted });
}
