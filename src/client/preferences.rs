//! What holds on every screen: the language, the theme, and the keys for muting and full screen.

use bevy::{prelude::*, window::WindowMode};

use crate::{
    client::{
        achievements::Look,
        frame::Frame,
        input::ActionPressed,
        launch::Launch,
        notice::Notice,
        run::Run,
        settings::{Action, Settings},
        theme::Theme,
    },
    i18n::{Language, Translator},
};

pub fn plugin(app: &mut App) {
    // The first screen is spawned before any `Update`, and needs these two.
    let launch = app.world().resource::<Launch>();
    let settings = app.world().resource::<Settings>();
    let translator = Translator::new(wanted_language(launch, settings));
    let theme = settings.theme();
    app.insert_resource(translator);
    app.insert_resource(theme);

    app.init_resource::<ClearColor>();
    app.init_resource::<TryOn>();
    app.add_systems(
        Update,
        (
            apply_language.run_if(resource_changed::<Settings>),
            apply_theme.run_if(resource_changed::<Settings>.or_eager(resource_changed::<TryOn>)),
        )
            .in_set(Frame::Preferences),
    );

    app.add_observer(follow_run::<Add>);
    app.add_observer(follow_run::<Remove>);
    app.add_observer(toggle_mute);
    app.add_observer(toggle_fullscreen);
}

/// A look that the board wears for the moment, whether or not it is unlocked.
#[derive(Resource, Default, PartialEq)]
pub struct TryOn(pub Option<Look>);

/// Returns the language that the launch asked for, or else the player's, or else the system's.
fn wanted_language(launch: &Launch, settings: &Settings) -> Language {
    launch
        .language
        .or(settings.language)
        .unwrap_or_else(Language::of_system)
}

/// Switches to the wanted language, and gives the window its title in it.
fn apply_language(
    launch: Res<Launch>,
    settings: Res<Settings>,
    mut translator: ResMut<Translator>,
    mut window: Single<&mut Window>,
) {
    let language = wanted_language(&launch, &settings);
    if translator.language != language {
        *translator = Translator::new(language);
    }
    window.title = translator.get("title");
}

/// Has the theme follow a run that comes onto the board, or goes.
fn follow_run<E: EntityEvent>(_: On<E, Run>, mut commands: Commands) {
    commands.run_system_cached(apply_theme);
}

/// Makes the [`Theme`] the one for the level on the board, with any look that is being tried on.
fn apply_theme(
    settings: Res<Settings>,
    try_on: Res<TryOn>,
    run: Option<Single<&Run>>,
    mut theme: ResMut<Theme>,
    mut clear_color: ResMut<ClearColor>,
) {
    let board = if let Some(look) = try_on.0 {
        look.put_on(&settings).theme()
    } else if let Some(run) = run {
        settings.theme_for(&run.level)
    } else {
        settings.theme()
    };
    // The interface keeps its colours, or it would flash as the player browses.
    let palette = settings.theme().palette;
    theme.set_if_neq(Theme { palette, ..board });
    clear_color.0 = *palette.background;
}

/// Turns the sound off or on when its key is pressed, and says which.
fn toggle_mute(
    pressed: On<ActionPressed>,
    mut settings: ResMut<Settings>,
    mut notices: MessageWriter<Notice>,
) {
    if pressed.action != Action::Mute || pressed.is_repeat {
        return;
    }
    settings.muted = !settings.muted;

    let message = if settings.muted {
        "sound-off"
    } else {
        "sound-on"
    };
    notices.write(Notice::Clear);
    notices.write(Notice::News(message.into()));
}

/// Enters or leaves full screen when its key is pressed.
fn toggle_fullscreen(pressed: On<ActionPressed>, mut window: Single<&mut Window>) {
    if pressed.action != Action::Fullscreen || pressed.is_repeat {
        return;
    }
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}
