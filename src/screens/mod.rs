//! One file a screen. Each describes itself as a [`Page`], which `ui` draws.

mod anywhere;
mod arrivals;
mod campaign;
mod custom;
mod daily;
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
    platform::Host,
    play::{self, Phase, Purpose, Run},
    ui::{Page, PageSource, PageSystems, Stale},
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().insert_resource(Origin(Screen::Welcome)).insert_resource(PageSource(page));
    app.add_plugins((anywhere::plugin, arrivals::plugin, campaign::plugin, keys::plugin, own_levels::plugin));
    app.add_plugins((panel::plugin, result::plugin, scores::plugin, versus::plugin, watching::plugin));
    app.add_systems(
        StateTransition,
        (|mut stale: ResMut<Stale>| stale.set_changed()).in_set(PageSystems).run_if(
            state_changed::<Screen>
                .or_eager(state_changed::<Phase>)
                .or_eager(resource_changed::<Run>)
                .or_eager(resource_changed::<Host>),
        ),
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
    }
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

fn play_level(world: &mut World, level: Level, purpose: Purpose) {
    launch(world, Run::new(world, level, purpose));
}

fn preview(world: &mut World, level: Level, snakes: usize) {
    play::begin(world, Run::new(world, level, Purpose::Preview { snakes }));
}

fn leave_game(world: &mut World) {
    show(world, world.resource::<Origin>().0);
}
