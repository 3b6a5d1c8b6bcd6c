//! The settings screen: language, theme, sound and motion. The board beside it shows the theme.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, SliderValue, ValueChange},
};

use crate::{
    client::{
        achievements::Look,
        input::{ActionPressed, Device},
        launch::Launch,
        navigation::{GoTo, Navigate, Screen},
        platform::Host,
        screens::{parts::menu_card::Menu, typing::names::ask_own_name},
        settings::{Action, MAX_VOLUME, Settings},
        storage::Records,
        theme::THEMES,
        ui::{Choice, Refill, RefreshScreen, Widgets, row, set_switch},
    },
    i18n::{Language, Phrase, Translator},
    level::Level,
};

const SAMPLE_LEVEL: &str = "map = '''
#############
#...........#
#.oooooo..1.#
#.o....o....#
#.o.1..o..#.#
#.ooo..oo>.*#
#...........#
#############
'''";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), spawn);

    // The settings also change by the mute key and by an import.
    app.add_systems(
        RefreshScreen,
        (
            show_language.run_if(resource_changed::<Translator>),
            show_theme.run_if(resource_changed::<Settings>.or_eager(resource_changed::<Records>)),
            (show_switches, show_volume, fill_name).run_if(resource_changed::<Settings>),
        ),
    );
}

/// Marks the choice of language.
#[derive(Component)]
struct LanguageChoice;

/// Marks the choice of theme.
#[derive(Component)]
struct ThemeChoice;

/// Marks the section with the player's name.
#[derive(Component)]
struct NameSection;

/// Marks the volume's slider.
#[derive(Component)]
struct VolumeSlider;

/// A switch on this screen, by the setting that it changes.
#[derive(Component, Clone, Copy)]
enum SettingSwitch {
    Sound,
    ReducedMotion,
    LiveSplits,
    TouchPad,
}

impl SettingSwitch {
    /// Returns the id of the switch's label.
    fn label(self) -> &'static str {
        match self {
            Self::Sound => "settings-sound",
            Self::ReducedMotion => "settings-motion",
            Self::LiveSplits => "settings-splits",
            Self::TouchPad => "settings-pad",
        }
    }

    /// Reads the setting.
    fn is_on(self, settings: &Settings, host: &Host) -> bool {
        match self {
            Self::Sound => !settings.muted,
            Self::ReducedMotion => settings.is_motion_reduced(host),
            Self::LiveSplits => settings.live_splits,
            Self::TouchPad => settings.pad,
        }
    }

    /// Changes the setting.
    fn set(self, settings: &mut Settings, is_on: bool) {
        match self {
            Self::Sound => settings.muted = !is_on,
            Self::ReducedMotion => settings.reduced_motion = Some(is_on),
            Self::LiveSplits => settings.live_splits = is_on,
            Self::TouchPad => settings.pad = is_on,
        }
    }
}

/// Returns a small board that shows a little of everything.
pub fn sample_level() -> Level {
    Level::from_toml(SAMPLE_LEVEL).expect("the sample is valid")
}

/// Spawns the screen.
fn spawn(
    mut menu: Menu,
    settings: Res<Settings>,
    records: Res<Records>,
    translator: Res<Translator>,
    host: Res<Host>,
) {
    let languages = language_choice(&translator);
    let themes = theme_choice(&settings, &records);

    menu.commands.preview(sample_level(), 1);
    menu.beside_board("settings-title", |card| {
        card.choice("settings-language", languages.options, languages.index)
            .insert(LanguageChoice)
            .observe(choose_language);
        card.choice("settings-theme", themes.options, themes.index)
            .insert(ThemeChoice)
            .observe(choose_theme);

        spawn_switch(card, SettingSwitch::Sound, &settings, &host);
        card.slider("settings-volume", 0..=MAX_VOLUME, settings.volume)
            .insert(VolumeSlider)
            .observe(change_volume);
        spawn_switch(card, SettingSwitch::ReducedMotion, &settings, &host);
        spawn_switch(card, SettingSwitch::LiveSplits, &settings, &host);
        if host.has_touch {
            spawn_switch(card, SettingSwitch::TouchPad, &settings, &host);
        }

        card.section(NameSection);
        card.commands().run_system_cached(fill_name);

        card.button("assists-title").insert(GoTo(Screen::Assists));
        if !host.lacks_keyboard() {
            card.spawn(row()).with_children(|row| {
                row.button("keys-title").insert(GoTo(Screen::Keys));
                if !host.has_touch {
                    row.button("action-fullscreen").observe(toggle_fullscreen);
                }
            });
        }
        card.spawn(row()).with_children(|row| {
            row.button("data-title").insert(GoTo(Screen::Data));
            row.button("credits-title").insert(GoTo(Screen::Credits));
        });
    });
}

/// Spawns the field with the name that friends see.
fn fill_name(
    mut commands: Commands,
    section: Single<Entity, With<NameSection>>,
    settings: Res<Settings>,
) {
    let name = settings.own_name();
    let shown = if name.is_empty() {
        "online-type-here".into()
    } else {
        Phrase::verbatim(name)
    };
    commands.refill(*section, |section| {
        section
            .field("versus-your-name", shown)
            .observe(ask_own_name);
    });
}

/// Does what the key for full screen does, for those who have only a mouse.
fn toggle_fullscreen(_: On<Activate>, mut commands: Commands) {
    commands.trigger(ActionPressed::new(Action::Fullscreen, Device::Other));
}

/// Spawns the switch for one setting.
fn spawn_switch(
    card: &mut ChildSpawnerCommands,
    switch: SettingSwitch,
    settings: &Settings,
    host: &Host,
) {
    card.switch(switch.label(), switch.is_on(settings, host))
        .insert(switch)
        .observe(flip_switch);
}

/// Returns the languages, with the one that is in use chosen.
fn language_choice(translator: &Translator) -> Choice {
    Choice {
        // Only the chosen option shows, and then in its own language. So one message does for all.
        options: vec![Phrase::from("language-name"); Language::ALL.len()],
        index: translator.language as usize,
    }
}

/// Lists what the theme can be set to: none, those that are unlocked, and the one in use.
fn offered_themes(settings: &Settings, records: &Records) -> Vec<Option<&'static str>> {
    let mut themes = vec![None];
    for name in THEMES {
        if settings.theme.as_deref() == Some(name) || Look::World(name).is_unlocked(records) {
            themes.push(Some(name));
        }
    }
    themes
}

/// Returns the offered themes, with the one that is in use chosen.
fn theme_choice(settings: &Settings, records: &Records) -> Choice {
    let themes = offered_themes(settings, records);
    let chosen = themes
        .iter()
        .position(|&name| name == settings.theme.as_deref());

    let mut options = Vec::new();
    for theme in themes {
        options.push(match theme {
            Some(name) => Look::World(name).name(),
            None => "settings-theme-automatic".into(),
        });
    }
    Choice {
        options,
        index: chosen.unwrap_or(0),
    }
}

/// Stores the language that the player has stepped to.
fn choose_language(
    change: On<ValueChange<usize>>,
    mut settings: ResMut<Settings>,
    mut launch: ResMut<Launch>,
) {
    settings.language = Some(Language::ALL[change.value]);
    // From here on the player's choice outranks `--lang`.
    launch.language = None;
}

/// Stores the theme that the player has stepped to.
fn choose_theme(
    change: On<ValueChange<usize>>,
    mut settings: ResMut<Settings>,
    records: Res<Records>,
) {
    if let Some(&name) = offered_themes(&settings, &records).get(change.value) {
        settings.theme = name.map(String::from);
    }
}

/// Stores the slider's new volume.
fn change_volume(change: On<ValueChange<f32>>, mut settings: ResMut<Settings>) {
    settings.volume = change.value as u32;
}

/// Stores the new state of a switch.
fn flip_switch(
    change: On<ValueChange<bool>>,
    switches: Query<&SettingSwitch>,
    mut settings: ResMut<Settings>,
) -> Result {
    switches
        .get(change.source)?
        .set(&mut settings, change.value);
    Ok(())
}

/// Makes the choice of language show the one that is in use.
fn show_language(
    mut commands: Commands,
    choice: Single<Entity, With<LanguageChoice>>,
    translator: Res<Translator>,
) {
    commands
        .entity(*choice)
        .insert(language_choice(&translator));
}

/// Makes the choice of theme show the one that is in use, among those that are unlocked.
fn show_theme(
    mut commands: Commands,
    choice: Single<Entity, With<ThemeChoice>>,
    settings: Res<Settings>,
    records: Res<Records>,
) {
    let themes = theme_choice(&settings, &records);
    commands.entity(*choice).insert(themes);
}

/// Makes each switch show its setting.
fn show_switches(
    mut commands: Commands,
    switches: Query<(Entity, &SettingSwitch)>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    for (entity, switch) in &switches {
        set_switch(&mut commands, entity, switch.is_on(&settings, &host));
    }
}

/// Makes the slider show the volume.
fn show_volume(
    mut commands: Commands,
    slider: Single<Entity, With<VolumeSlider>>,
    settings: Res<Settings>,
) {
    let volume = settings.volume.min(MAX_VOLUME);
    commands.entity(*slider).insert(SliderValue(volume as f32));
}
