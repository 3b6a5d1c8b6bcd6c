//! Language, theme, sound and motion. The board beside the card previews the theme.

use bevy::{
    prelude::*,
    ui_widgets::{SetChecked, ValueChange},
};

use crate::{
    client::{
        achievements::Look,
        frame::Frame,
        launch::Launch,
        navigation::{GoTo, Navigate, Screen},
        platform::Host,
        screens::parts::menu_card::Menu,
        settings::{MAX_VOLUME, Settings},
        storage::Records,
        theme::THEMES,
        ui::Widgets,
    },
    i18n::{Language, Phrase, Translator},
    level::Level,
};

const SAMPLE: &str = "map = '''
#############
#...........#
#.oooooo..1.#
#.o....o....#
#.o.1..o..#.#
#.ooo..oo>.*#
#...........#
#############
'''";

/// A board that shows a little of everything.
pub fn sample_level() -> Level {
    Level::from_toml(SAMPLE).expect("the sample is valid")
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), spawn);
    app.add_systems(
        Update,
        follow_mute_key
            .run_if(resource_changed::<Settings>)
            .in_set(Frame::Screens),
    );
}

#[derive(Component)]
struct SoundSwitch;

fn spawn(
    mut menu: Menu,
    settings: Res<Settings>,
    records: Res<Records>,
    words: Res<Translator>,
    host: Res<Host>,
) {
    menu.commands.preview(sample_level(), 1);
    // Each language names itself, once it is chosen.
    let languages = Language::ALL.map(|_| Phrase::from("language-name")).into();
    let is_offered =
        |&name: &&'static str| name == settings.theme || Look::World(name).is_unlocked(&records);
    let themes: Vec<&str> = THEMES.into_iter().filter(is_offered).collect();
    let theme = themes
        .iter()
        .position(|&name| name == settings.theme)
        .unwrap_or(0);
    menu.beside_board("settings-title", |card| {
        card.choice("settings-language", languages, words.language as usize)
            .observe(choose_language);
        card.choice(
            "settings-theme",
            themes.iter().map(|name| Look::World(name).name()).collect(),
            theme,
        )
        .observe(set(move |settings, index: usize| {
            settings.theme = themes[index].to_owned()
        }));
        card.switch("settings-sound", !settings.muted)
            .insert(SoundSwitch)
            .observe(set(|settings, is_on: bool| settings.muted = !is_on));
        card.slider("settings-volume", 0..=MAX_VOLUME, settings.volume)
            .observe(set(|settings, volume: f32| settings.volume = volume as u32));
        card.switch("settings-motion", settings.is_motion_reduced(&host))
            .observe(set(|settings, is_on| settings.reduced_motion = Some(is_on)));
        card.switch("settings-splits", settings.live_splits)
            .observe(set(|settings, is_on| settings.live_splits = is_on));
        if host.has_touch {
            card.switch("settings-pad", settings.pad)
                .observe(set(|settings, is_on| settings.pad = is_on));
        }
        if !host.lacks_keyboard() {
            card.button("keys-title").insert(GoTo(Screen::Keys));
        }
        card.button("data-title").insert(GoTo(Screen::Data));
    });
}

fn set<T: Copy + Send + Sync + 'static>(
    apply: impl Fn(&mut Settings, T) + Send + Sync + 'static,
) -> impl Fn(On<ValueChange<T>>, ResMut<Settings>) {
    move |change, mut settings| apply(&mut settings, change.value)
}

fn choose_language(
    change: On<ValueChange<usize>>,
    mut settings: ResMut<Settings>,
    mut launch: ResMut<Launch>,
) {
    // From here on the player's choice outranks `--lang`.
    (settings.language, launch.language) = (Some(Language::ALL[change.value]), None);
}

fn follow_mute_key(
    mut commands: Commands,
    settings: Res<Settings>,
    switch: Single<Entity, With<SoundSwitch>>,
) {
    commands.trigger(SetChecked {
        entity: *switch,
        checked: !settings.muted,
    });
}
