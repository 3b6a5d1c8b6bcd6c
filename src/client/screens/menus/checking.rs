//! Playing a replay from outside through before it is believed. A long one shows its progress, and can be cancelled.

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
    game: Game,
    file: String,
    is_link: bool,
}

impl Check {
    pub fn new(replay: Replay, file: String, is_link: bool) -> Self {
        Self {
            game: Game::new(&replay.setup()),
            replay: Arc::new(replay),
            file,
            is_link,
        }
    }

    fn position(&self) -> Phrase {
        phrase!(
            "replay-position",
            tick = self.game.view().progress().ticks,
            ticks = self.replay.result.ticks
        )
    }

    fn share_done(&self) -> f32 {
        self.game.view().progress().ticks as f32 / self.replay.result.ticks.max(1) as f32
    }
}

#[derive(Component)]
struct PositionText;

#[derive(Component)]
struct ProgressBar;

/// Plays this frame's share of the replay, and acts on the outcome once there is one.
pub fn advance(
    mut commands: Commands,
    mut check: ResMut<Check>,
    budget: Res<FrameBudget>,
    screen: Res<State<Screen>>,
    origin: Res<Origin>,
) {
    commands.write_message(RequestRedraw);
    let Check {
        replay,
        game,
        file,
        is_link,
    } = &mut *check;
    let has_more = budget.start().all(|_| replay.advance(game));
    if has_more {
        if *screen != Screen::Checking {
            commands.set_state(Screen::Checking);
        }
        return;
    }

    commands.remove_resource::<Check>();
    if let Err(cause) = replay.confirm(game) {
        commands.write_message(Notice::Problem(phrase!(
            "refused-file",
            file = file.as_str(),
            cause = cause
        )));
        if *screen == Screen::Checking {
            commands.set_state(origin.0);
        }
    } else if *is_link {
        commands.run_system_cached_with(library::keep_in_library, (replay.level.clone(), None));
        let verdict = offer::verdict(replay, &game.view().progress());
        commands.insert_resource(Offered {
            replay: replay.clone(),
            verdict,
        });
        commands.set_state(Screen::Offer);
    } else {
        commands.play(StartRun::watch(replay.clone()));
    }
}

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

fn show_progress(
    check: Res<Check>,
    mut text: Single<&mut Caption, With<PositionText>>,
    mut bar: Single<&mut Node, (With<ProgressBar>, Without<GoalBar>)>,
) {
    text.0 = check.position();
    bar.width = percent(100.0 * check.share_done());
}

fn cancel(_: On<Activate>, mut commands: Commands, origin: Res<Origin>) {
    commands.remove_resource::<Check>();
    commands.set_state(origin.0);
}
