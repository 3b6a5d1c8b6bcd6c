//! What holds on every screen: the language, and the keys for muting and full screen.

use bevy::{prelude::*, window::WindowMode};

use crate::{
    app::Launch,
    controls::{Input, Intent},
    storage::Settings,
    ui::{Notice, PageSystems},
    words::{Language, Words, phrase},
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    app.insert_resource(Words::new(wanted_language(world.resource(), world.resource())));
    app.add_observer(obey);
    app.add_systems(StateTransition, follow_language.run_if(resource_changed::<Settings>).in_set(PageSystems));
}

fn wanted_language(launch: &Launch, settings: &Settings) -> Language {
    launch.language.or(settings.language).unwrap_or_else(Language::of_system)
}

fn follow_language(
    launch: Res<Launch>,
    settings: Res<Settings>,
    mut words: ResMut<Words>,
    mut window: Single<&mut Window>,
) {
    let language = wanted_language(&launch, &settings);
    if words.language != language {
        *words = Words::new(language);
    }
    window.title = words.get("title");
}

fn obey(
    input: On<Input>,
    mut settings: ResMut<Settings>,
    mut window: Single<&mut Window>,
    mut notices: MessageWriter<Notice>,
) {
    match input.intent {
        _ if input.is_repeat => {}
        Intent::Mute => {
            settings.muted = !settings.muted;
            notices.write_batch([
                Notice::Clear,
                Notice::News(phrase!(if settings.muted { "sound-off" } else { "sound-on" })),
            ]);
        }
        Intent::Fullscreen => {
            let is_windowed = window.mode == WindowMode::Windowed;
            window.mode = if is_windowed {
                WindowMode::BorderlessFullscreen(MonitorSelection::Current)
            } else {
                WindowMode::Windowed
            };
        }
        _ => {}
    }
}
