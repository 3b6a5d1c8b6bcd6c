//! One file a screen: its plugin, what it spawns, and its observers.

mod demo;
pub mod editor;
pub mod hud;
pub mod library;
pub mod menus;
mod opening;
pub mod parts;
mod preferences;

use bevy::{prelude::*, state::state::StateTransitionSystems, ui_widgets::Activate};

use crate::{
    client::{
        editor::OpenDraft,
        frame::Frame,
        platform::{Request, Today},
        run::{Phase, ResumeRun, ReturnToResult, Run, RunKind, StartRun},
        storage::{self, Records, SavedRuns},
        ui::{Layout, guard_against_double_click},
    },
    level::Level,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .insert_resource(Origin(Screen::Welcome))
        .add_observer(go_to);
    app.add_plugins((
        parts::plugin,
        menus::plugin,
        hud::plugin,
        editor::plugin,
        library::plugin,
    ));
    app.add_plugins((demo::plugin, preferences::plugin));
    // Last, as it puts the first game on the board.
    app.add_plugins(opening::plugin);

    app.add_systems(
        StateTransition,
        (storage::reload, note_screen)
            .chain()
            .run_if(state_changed::<Screen>)
            .after(StateTransitionSystems::DependentTransitions)
            .before(StateTransitionSystems::ExitSchedules),
    );
    let is_new_phase = state_changed::<Phase>.and_eager(in_state(Screen::Play));
    app.add_systems(
        Update,
        guard_against_double_click
            .run_if(state_changed::<Screen>.or_eager(is_new_phase))
            .in_set(Frame::Screens),
    );
    let is_outdated = resource_changed::<Records>
        .or_eager(resource_changed::<SavedRuns>)
        .or_eager(resource_changed::<Today>);
    let is_menu = |screen: Res<State<Screen>>| !screen.shows_game();
    app.add_systems(
        PreUpdate,
        refresh
            .run_if(resource_changed::<Layout>.or_eager(is_outdated.and_eager(is_menu)))
            .after(opening::OpenSystems)
            .in_set(Frame::Open),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(Reflect))]
pub enum Screen {
    #[default]
    Welcome,
    Modes,
    Twists,
    Campaign,
    Custom,
    CustomTwists,
    OwnLevels,
    Templates,
    ShareLevel,
    Editor,
    DraftRules,
    DraftTwists,
    /// Typing one of the draft's fields, on the desktop.
    TextField,
    /// The question before a draft is saved over a file.
    Overwrite,
    Daily,
    Versus,
    VersusTwists,
    Awards,
    Scores,
    ScoreLevels,
    Settings,
    Keys,
    Data,
    ClearScores,
    Help,
    /// Every run that can be continued.
    SavedGames,
    /// The question before one of them is ended.
    SavedGame,
    /// A long replay is being played through, before it is believed.
    Checking,
    /// A link's run, to watch or to race.
    Offer,
    Play,
    /// A replay or the autopilot.
    Watch,
}

impl Screen {
    fn shows_game(self) -> bool {
        matches!(self, Self::Play | Self::Watch)
    }
}

/// A button that leads to a screen.
#[derive(Component)]
struct GoTo(Screen);

/// The menu that leaving a game returns to.
#[derive(Resource)]
pub struct Origin(Screen);

/// What screens ask of the board.
pub trait Navigate {
    fn play(&mut self, start: StartRun);
    fn preview(&mut self, level: Level, snakes: usize);
    fn resume(&mut self, run: storage::SavedRun);
    fn edit(&mut self, draft: storage::SavedDraft);
}

impl Navigate for Commands<'_, '_> {
    fn play(&mut self, start: StartRun) {
        self.queue(move |world: &mut World| menus::saved_game::start_or_ask(world, start));
    }

    fn preview(&mut self, level: Level, snakes: usize) {
        self.queue(StartRun::new(level, RunKind::Preview { snakes }));
    }

    fn resume(&mut self, run: storage::SavedRun) {
        self.queue(ResumeRun(run));
        self.set_state(Screen::Play);
    }

    fn edit(&mut self, draft: storage::SavedDraft) {
        self.queue(OpenDraft(draft));
        self.set_state(Screen::Editor);
    }
}

fn go_to(activate: On<Activate>, links: Query<&GoTo>, mut next: ResMut<NextState<Screen>>) {
    if let Ok(&GoTo(screen)) = links.get(activate.entity) {
        next.set(screen);
    }
}

/// Goes back to where the game was started. A run that is under way stays saved.
fn leave_game(_: On<Activate>, mut commands: Commands, origin: Res<Origin>, run: Res<Run>) {
    if run.returns_to_result {
        commands.queue(ReturnToResult);
        commands.set_state(Screen::Play);
    } else {
        commands.set_state(origin.0);
    }
}

/// The label of a button that leaves the game.
fn way_out(run: &Run) -> &'static str {
    if run.is_trial() {
        "edit"
    } else if run.returns_to_result {
        "back"
    } else {
        "menu"
    }
}

/// Spawns the screen afresh, which keeps its focus, unless another is on its way.
fn refresh(screen: Res<State<Screen>>, mut next: ResMut<NextState<Screen>>) {
    if matches!(*next, NextState::Unchanged) {
        next.set(*screen.get());
    }
}

fn note_screen(
    screen: Res<State<Screen>>,
    mut origin: ResMut<Origin>,
    mut has_left_welcome: Local<bool>,
    mut requests: MessageWriter<Request>,
) {
    let is_welcome = *screen == Screen::Welcome;
    match *screen.get() {
        // These lie between a menu and its game.
        Screen::SavedGame | Screen::Checking => {}
        // A file may be dropped on any of these, which mean nothing without the step before.
        Screen::TextField | Screen::Overwrite => origin.0 = Screen::Editor,
        menu if !menu.shows_game() => origin.0 = menu,
        _ => {}
    }
    *has_left_welcome |= !is_welcome;
    requests.write_batch((is_welcome && *has_left_welcome).then_some(Request::ForgetLink));
    requests.write(Request::AllowBack(!is_welcome));
}
