//! One file a screen. Each describes itself as a [`Page`], which `ui` draws.

mod anywhere;
mod arrivals;
mod campaign;
mod custom;
mod daily;
mod data;
mod help;
mod key_names;
mod keys;
mod modes;
mod offer;
mod own_levels;
mod panel;
mod playing;
mod result;
mod scores;
mod settings;
#[cfg(test)]
mod tests;
mod versus;
mod watching;
mod welcome;
mod widgets;

use bevy::prelude::*;

use crate::{
    app::{Launch, Opening},
    level::Level,
    platform::{Host, Request},
    play::{self, Phase, Run, RunKind},
    storage::{self, Records, SavedRuns},
    ui::{Page, PageSource, PageSystems, Stale},
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().insert_resource(Origin(Screen::Welcome)).insert_resource(PageSource(page));
    app.add_plugins((anywhere::plugin, arrivals::plugin, campaign::plugin, keys::plugin, own_levels::plugin));
    app.add_plugins((daily::plugin, panel::plugin, result::plugin, scores::plugin, versus::plugin, watching::plugin));
    app.add_systems(
        StateTransition,
        (|mut stale: ResMut<Stale>| stale.set_changed()).in_set(PageSystems).run_if(
            state_changed::<Screen>
                .or_eager(state_changed::<Phase>)
                .or_eager(resource_changed::<Run>)
                .or_eager(resource_changed::<Host>)
                .or_eager(resource_changed::<Records>)
                .or_eager(resource_changed::<SavedRuns>),
        ),
    );
    app.add_systems(
        StateTransition,
        (storage::reload, tell_browser)
            .run_if(state_changed::<Screen>)
            .after(bevy::state::state::StateTransitionSystems::EnterSchedules)
            .before(PageSystems),
    );
    // Last of all, and before any system runs: from here on there is always a game on the board.
    open(app.world_mut());
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Welcome,
    Modes,
    Campaign,
    Custom,
    OwnLevels,
    Daily,
    Versus,
    Scores,
    Settings,
    Keys,
    Data,
    ClearScores,
    Help,
    /// A link's run, to watch or to race.
    Offer,
    Play,
}

/// The menu that leaving a game returns to.
#[derive(Resource)]
struct Origin(Screen);

fn page(world: &World) -> Page {
    match current(world) {
        Screen::Welcome => welcome::page(world),
        Screen::Modes => modes::page(world),
        Screen::Campaign => campaign::page(world),
        Screen::Custom => custom::page(world),
        Screen::OwnLevels => own_levels::page(world),
        Screen::Daily => daily::page(world),
        Screen::Versus => versus::page(world),
        Screen::Scores => scores::page(world),
        Screen::Settings => settings::page(world),
        Screen::Keys => keys::page(world),
        Screen::Data => data::page(world),
        Screen::ClearScores => data::question(world),
        Screen::Help => help::page(world),
        Screen::Offer => offer::page(world),
        Screen::Play => playing::page(world),
    }
}

fn open(world: &mut World) {
    match std::mem::take(&mut world.resource_mut::<Launch>().opening) {
        Opening::Welcome => welcome::start_demo(world),
        Opening::Level { level, file } => arrivals::open_level(world, level, file),
        Opening::Replay(replay) => watching::watch(world, replay.into()),
        Opening::Data(file) => {
            welcome::start_demo(world);
            world.write_message(file);
        }
    }
}

fn tell_browser(screen: Res<State<Screen>>, mut has_left_welcome: Local<bool>, mut requests: MessageWriter<Request>) {
    let is_welcome = *screen == Screen::Welcome;
    *has_left_welcome |= !is_welcome;
    requests.write_batch((is_welcome && *has_left_welcome).then_some(Request::ForgetLink));
    requests.write(Request::AllowBack(!is_welcome));
}

fn current(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

fn show(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
}

fn launch(world: &mut World, run: Run) {
    play::begin(world, run);
    match current(world) {
        Screen::Play => {}
        Screen::Offer => world.insert_resource(Origin(Screen::Welcome)),
        menu => world.insert_resource(Origin(menu)),
    }
    show(world, Screen::Play);
}

fn play_level(world: &mut World, level: Level, kind: RunKind) {
    launch(world, Run::new(world, level, kind));
}

fn preview(world: &mut World, level: Level, snakes: usize) {
    play::begin(world, Run::new(world, level, RunKind::Preview { snakes }));
}

fn leave_game(world: &mut World) {
    match world.resource_mut::<Run>().returns_to.take() {
        Some(open_match) => play::resume(world, *open_match),
        None => show(world, world.resource::<Origin>().0),
    }
}
