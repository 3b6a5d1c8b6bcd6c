//! Verifying a replay from outside by playing it through. A long one gets a screen, which shows the
//! progress.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate, window::RequestRedraw};

use super::offer::{self, Offered};
use crate::{
    client::{
        frame::Frame,
        library,
        navigation::{Navigate, Origin, Screen},
        notice::Notice,
        run::{FrameBudget, StartRun},
        screens::{hud::panel_values::GoalBar, parts::menu_card::Menu},
        settings::Action,
        storage::{self, SharedStore},
        ui::{Caption, CardShape, Shortcut, Tone, Widgets},
    },
    game::Game,
    i18n::{Phrase, phrase},
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Checking), spawn);
    app.add_systems(
        Update,
        show_progress
            .run_if(resource_exists::<Check>)
            .in_set(Frame::Screens),
    );
}

/// A replay that is being played through, a slice of each frame. Insert this to begin.
#[derive(Resource)]
pub struct Check {
    replay: Arc<Replay>,
    /// The replay's game, as far as it has been played.
    game: Game,
    /// The name of its file, for a refusal.
    file: String,
    is_link: bool,
}

impl Check {
    /// Prepares to play a replay from its first tick.
    pub fn new(replay: Replay, file: String, is_link: bool) -> Self {
        Self {
            game: Game::new(&replay.setup()),
            is_link,
            replay: Arc::new(replay),
            file,
        }
    }

    /// Plays as many ticks as fit into this frame, and returns whether the replay has reached its
    /// end.
    fn play_for_one_frame(&mut self, budget: FrameBudget) -> bool {
        for _ in budget.start() {
            let has_ticked = self.replay.advance(&mut self.game);
            if !has_ticked {
                return true;
            }
        }
        false
    }

    /// Says which tick of how many has been reached.
    fn position(&self) -> Phrase {
        phrase!(
            "replay-position",
            tick = self.game.view().progress().ticks,
            ticks = self.replay.result.ticks
        )
    }

    /// How much of the replay has been played, from 0 to 1.
    fn share_done(&self) -> f32 {
        self.game.view().progress().ticks as f32 / self.replay.result.ticks.max(1) as f32
    }
}

/// Marks the text that counts the ticks.
#[derive(Component)]
struct PositionText;

/// Marks the filled part of the progress bar.
#[derive(Component)]
struct ProgressBar;

/// Plays this frame's share of the replay, and acts on the outcome once there is one.
pub fn advance(
    mut commands: Commands,
    mut check: ResMut<Check>,
    budget: Res<FrameBudget>,
    screen: Res<State<Screen>>,
    origin: Res<Origin>,
    store: Res<SharedStore>,
) {
    commands.write_message(RequestRedraw);

    let is_showing = *screen == Screen::Checking;

    let has_finished = check.play_for_one_frame(*budget);
    if !has_finished {
        // A short replay is done within one frame, and never gets this far.
        if !is_showing {
            commands.set_state(Screen::Checking);
        }
        return;
    }
    commands.remove_resource::<Check>();

    if let Err(cause) = check.replay.confirm(&check.game) {
        let refusal = phrase!("refused-file", file = check.file.as_str(), cause = cause);
        commands.write_message(Notice::Problem(refusal));
        if is_showing {
            commands.set_state(origin.0);
        }
        return;
    }

    // What somebody has sent is kept and offered. Any other file is watched at once.
    if check.is_link || store.lock().is_signed_by_friend(&check.replay) {
        offer_replay(&mut commands, &check, &store);
    } else {
        commands.play(StartRun::watch(check.replay.clone()));
    }
}

/// Goes to the screen that offers a verified replay. It is kept among the friends' runs, and its
/// level in the library.
fn offer_replay(commands: &mut Commands, check: &Check, store: &SharedStore) {
    let replay = check.replay.clone();
    let end = check.game.view().progress();
    store.lock().add_friends_run(&replay, end.elapsed_ms);
    commands.run_system_cached(storage::reload);
    commands.run_system_cached_with(library::keep_in_library, (replay.level.clone(), None));

    commands.insert_resource(Offered {
        verdict: offer::verdict(&replay, &end),
        replay,
        back: Screen::Welcome,
    });
    commands.set_state(Screen::Offer);
}

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    let card = menu
        .bare_over_demo(CardShape::Menu)
        .title(&mut menu.commands, "checking-title");
    card.fill(&mut menu.commands, |card| {
        card.text("loading", Tone::Note).insert(PositionText);
        card.bar(0.0).insert(ProgressBar);
        card.button("cancel")
            .insert(Shortcut(&[Action::Back]))
            .observe(cancel);
    });
}

/// Keeps the text and the bar in step with the check.
fn show_progress(
    check: Res<Check>,
    mut text: Single<&mut Caption, With<PositionText>>,
    mut bar: Single<&mut Node, (With<ProgressBar>, Without<GoalBar>)>,
) {
    text.0 = check.position();
    bar.width = percent(100.0 * check.share_done());
}

/// Drops the check, and goes back to the menu.
fn cancel(_: On<Activate>, mut commands: Commands, origin: Res<Origin>) {
    commands.remove_resource::<Check>();
    commands.set_state(origin.0);
}
