//! Which screen is showing, and the ways from one screen to another.

use bevy::{prelude::*, state::state::StateTransitionSystems, ui_widgets::Activate};

use crate::{
    client::{
        editor::OpenDraft,
        frame::Frame,
        platform::Request,
        run::{Phase, ResumeRun, ReturnToResult, ReturnsToResult, StartRun},
        storage::{SavedDraft, SavedRun},
    },
    level::Level,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.insert_resource(Origin(Screen::Welcome));
    app.add_observer(follow_go_to);
    app.configure_sets(PreUpdate, OpenSystems.in_set(Frame::Navigate));

    // Before the new screen is spawned, as its Back button may lead to the `Origin`.
    app.add_systems(
        StateTransition,
        (remember_origin, tell_browser)
            .run_if(state_changed::<Screen>)
            .after(StateTransitionSystems::DependentTransitions)
            .before(StateTransitionSystems::ExitSchedules),
    );

    // Bevy has a dozen systems for each state, which need only run when one has changed.
    // Every other state of ours is computed from these two.
    let has_transition = on_message::<StateTransitionEvent<Screen>>
        .or_eager(on_message::<StateTransitionEvent<Phase>>);
    app.configure_sets(
        StateTransition,
        (
            StateTransitionSystems::ExitSchedules,
            StateTransitionSystems::TransitionSchedules,
            StateTransitionSystems::EnterSchedules,
        )
            .run_if(has_transition),
    );
}

/// The screen that is showing. Each has a file in `screens`, which spawns it on `OnEnter`.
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
    /// The library: the player's own levels and drafts.
    OwnLevels,
    /// The built-in levels, as starting points for the editor.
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
    /// The names of the people in a match.
    Names,
    /// Typing a name, a room's code or a server's address, on the desktop.
    NameField,
    /// The way into an online room, and the place where being turned away is explained.
    Online,
    Lobby,
    /// The host's choices for an online room.
    LobbyRules,
    LobbyTwists,
    /// The question before the player leaves a room, or removes somebody from it.
    LobbyQuestion,
    Awards,
    Scores,
    /// Choosing the level whose scores are shown.
    ScoreLevels,
    Settings,
    /// The way to steer, and the assists.
    Assists,
    Keys,
    /// Exporting and importing the player's data.
    Data,
    /// The question before the scores are cleared.
    ClearScores,
    /// The game's version and its credits.
    Credits,
    Help,
    /// Every run that can be continued.
    SavedGames,
    /// The question before one of them is ended.
    SavedGame,
    /// The progress of a long replay that is being verified.
    Checking,
    /// A friend's run, to watch or to race.
    Offer,
    Play,
    /// A replay or the autopilot.
    Watch,
}

/// Makes a button lead to a screen.
#[derive(Component)]
pub struct GoTo(pub Screen);

/// The menu that leaving a game returns to.
#[derive(Resource)]
pub struct Origin(pub Screen);

/// The systems that open files and links. They may start a run and change the screen.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpenSystems;

/// Asks for a run to start. If its level has a saved run, the player is first asked about that.
#[derive(Event)]
pub struct PlayRequested(pub StartRun);

/// Methods on [`Commands`] that put something on the board, and go to the screen that shows it.
pub trait Navigate {
    /// Starts a run. See [`PlayRequested`].
    fn play(&mut self, start: StartRun);
    /// Shows a level's starting position on the board, and stays on this screen.
    fn preview(&mut self, level: Level, snakes: usize);
    /// Continues a saved run.
    fn resume(&mut self, run: SavedRun);
    /// Opens a draft in the editor.
    fn edit(&mut self, draft: SavedDraft);
}

impl Navigate for Commands<'_, '_> {
    fn play(&mut self, start: StartRun) {
        self.trigger(PlayRequested(start));
    }

    fn preview(&mut self, level: Level, snakes: usize) {
        self.queue(StartRun::preview(level, snakes));
    }

    fn resume(&mut self, run: SavedRun) {
        self.queue(ResumeRun(run));
        self.set_state(Screen::Play);
    }

    fn edit(&mut self, draft: SavedDraft) {
        self.queue(OpenDraft(draft));
        self.set_state(Screen::Editor);
    }
}

/// Changes the screen when a button with [`GoTo`] is activated.
fn follow_go_to(activate: On<Activate>, links: Query<&GoTo>, mut next: ResMut<NextState<Screen>>) {
    if let Ok(&GoTo(screen)) = links.get(activate.entity) {
        next.set(screen);
    }
}

/// Goes back to where the game was started. A run that is under way stays saved.
pub fn leave_game(
    _: On<Activate>,
    mut commands: Commands,
    origin: Res<Origin>,
    returning: Query<(), With<ReturnsToResult>>,
) {
    if !returning.is_empty() {
        commands.queue(ReturnToResult);
        commands.set_state(Screen::Play);
    } else {
        commands.set_state(origin.0);
    }
}

/// Makes the new screen the [`Origin`], if it is a menu that a game can return to.
fn remember_origin(screen: Res<State<Screen>>, mut origin: ResMut<Origin>) {
    match *screen.get() {
        Screen::Play | Screen::Watch => {}
        // These lie between a menu and its game.
        Screen::SavedGame | Screen::Checking | Screen::NameField => {}
        // A dropped file may start a game from these, and they mean nothing without the editor.
        Screen::TextField | Screen::Overwrite => origin.0 = Screen::Editor,
        Screen::LobbyRules | Screen::LobbyTwists | Screen::LobbyQuestion => {
            origin.0 = Screen::Lobby
        }
        menu => origin.0 = menu,
    }
}

/// Keeps the browser's address and its Back button in step with the screen.
fn tell_browser(
    screen: Res<State<Screen>>,
    mut has_left_welcome: Local<bool>,
    mut requests: MessageWriter<Request>,
) {
    let is_welcome = *screen == Screen::Welcome;
    if !is_welcome {
        *has_left_welcome = true;
    } else if *has_left_welcome {
        // The player is done with whatever link opened the page.
        requests.write(Request::ForgetLink);
    }
    requests.write(Request::AllowBack(!is_welcome));
}
