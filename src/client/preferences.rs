//! What holds on every screen: the language, the theme, and the keys for muting and full screen.

use bevy::{prelude::*, window::WindowMode};

use crate::{
    client::{
        achievements::Look,
        frame::Frame,
        input::ActionPressed,
        launch::Launch,
        notice::Notice,
        settings::{Action, Settings},
        theme::Theme,
    },
    i18n::{Language, Translator},
};

pub fn plugin(app: &mut App) {
    let (launch, settings) = (
        app.world().resource::<Launch>(),
        app.world().resource::<Settings>(),
    );
    let (words, theme) = (
        Translator::new(wanted_language(launch, settings)),
        settings.theme(),
    );
    app.insert_resource(words)
        .insert_resource(theme)
        .init_resource::<ClearColor>()
        .init_resource::<TryOn>()
        .add_observer(obey);
    let is_outdated = resource_changed::<Settings>.or_eager(resource_changed::<TryOn>);
    app.add_systems(
        Update,
        follow_settings.run_if(is_outdated).in_set(Frame::Settings),
    );
}

/// A look that the board wears for the moment, whether or not it is unlocked.
#[derive(Resource, Default, PartialEq)]
pub struct TryOn(pub Option<Look>);

fn wanted_language(launch: &Launch, settings: &Settings) -> Language {
    launch
        .language
        .or(settings.language)
        .unwrap_or_else(Language::of_system)
}

fn follow_settings(
    launch: Res<Launch>,
    settings: Res<Settings>,
    tried: Res<TryOn>,
    mut words: ResMut<Translator>,
    mut theme: ResMut<Theme>,
    mut clear_color: ResMut<ClearColor>,
    mut window: Single<&mut Window>,
) {
    let language = wanted_language(&launch, &settings);
    if words.language != language {
        *words = Translator::new(language);
    }
    window.title = words.get("title");
    let chosen = settings.theme();
    let on_trial = tried.0.map(|look| Theme {
        palette: chosen.palette,
        ..look.put_on(&settings).theme()
    });
    theme.set_if_neq(on_trial.unwrap_or(chosen));
    clear_color.0 = *theme.palette.background;
}

fn obey(
    pressed: On<ActionPressed>,
    mut settings: ResMut<Settings>,
    mut window: Single<&mut Window>,
    mut notices: MessageWriter<Notice>,
) {
    match pressed.action {
        _ if pressed.is_repeat => {}
        Action::Mute => {
            settings.muted = !settings.muted;
            notices.write_batch([
                Notice::Clear,
                Notice::News(
                    if settings.muted {
                        "sound-off"
                    } else {
                        "sound-on"
                    }
                    .into(),
                ),
            ]);
        }
        Action::Fullscreen => {
            window.mode = match window.mode {
                WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
                _ => WindowMode::Windowed,
            };
        }
        _ => {}
    }
}
