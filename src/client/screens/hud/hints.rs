//! The hints that float over the board before a game moves: how to start, the countdown, and
//! loading.

use bevy::prelude::*;

use super::{PlayPhase, introductions, over_board::OverBoard};
use crate::{
    client::{
        frame::Frame,
        platform::{Host, Request},
        run::{
            AssistIsOn, Countdown, Phase, PlaysMatch, Run, Seats, Seek, StepsOnPress,
            TriedBackwards,
        },
        screens::parts::{badges, players::describe_player},
        settings::{Action, Settings, Steering},
        ui::{Caption, RefreshScreen, Tone, Widgets, centred_row},
    },
    game::Progress,
    i18n::{Phrase, Translator, phrase},
    versus::{Match, Player},
};

// Where a hint would like to float, from the top of the board (0) to its foot (1).
const TOP: f32 = 0.0;
const MIDDLE: f32 = 0.5;
const NEAR_THE_FOOT: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayPhase(Phase::Waiting)), spawn_start_hint);
    app.add_systems(OnEnter(PlayPhase(Phase::Loading)), spawn_loading_hint);
    app.add_systems(OnEnter(PlayPhase(Phase::Countdown)), spawn_countdown);
    app.add_systems(
        RefreshScreen,
        show_how_to_start.run_if(resource_changed::<Settings>),
    );
    app.add_systems(Update, (show_count, show_loading).in_set(Frame::Screens));
    app.add_observer(explain_backwards);
}

/// Marks the text that says how to start.
#[derive(Component)]
struct StartText;

/// Marks the text that shows the countdown's number.
#[derive(Component)]
struct CountText;

/// Marks the text that shows how much of a saved run has been loaded.
#[derive(Component)]
struct LoadingText;

/// Says how to set the snake off, under the rules of any twists that are new to the player.
fn spawn_start_hint(
    mut over: OverBoard,
    run: Single<(&Run, Has<AssistIsOn>, Has<StepsOnPress>)>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    let (run, is_assist_on, steps_on_press) = *run;
    over.hint(NEAR_THE_FOOT, |hint| {
        introductions::spawn_new_twists(hint, run, &settings);
        hint.text(how_to_start(&settings, &host), Tone::Body)
            .insert(StartText);

        if steps_on_press && settings.steering == Steering::Turns {
            hint.text("start-steps-by-turns", Tone::Note);
        } else if steps_on_press {
            hint.text("start-steps", Tone::Note);
        } else if is_assist_on {
            hint.text("start-slow", Tone::Note);
        }
    });
}

/// Names the gesture or the keys that start a game.
fn how_to_start(settings: &Settings, host: &Host) -> Phrase {
    let keys = &settings.keys;
    match settings.steering {
        Steering::Directions if host.has_touch => phrase!("start-touch"),
        Steering::Directions => phrase!("start-keys", keys = keys.all_steering_label()),
        Steering::Turns if host.has_touch => phrase!("start-halves"),
        Steering::Turns => phrase!(
            "start-turns",
            left = keys.label(Action::Left),
            right = keys.label(Action::Right)
        ),
    }
}

/// Says why a snake that was sent backwards has not set off.
fn explain_backwards(
    _: On<TriedBackwards>,
    mut caption: Single<&mut Caption, With<StartText>>,
    translator: Res<Translator>,
    mut requests: MessageWriter<Request>,
) {
    caption.0 = phrase!("start-backwards");
    requests.write(Request::Announce(translator.say(&caption.0)));
}

/// Keeps the start hint in step with the key bindings, which an import may change.
fn show_how_to_start(
    mut caption: Single<&mut Caption, With<StartText>>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    caption.set_if_neq(Caption(how_to_start(&settings, &host)));
}

/// Says that a saved run is being loaded.
fn spawn_loading_hint(mut over: OverBoard) {
    over.hint(MIDDLE, |hint| {
        hint.text("loading", Tone::Body).insert(LoadingText);
    });
}

/// Keeps the percentage in the loading hint up to date.
fn show_loading(
    seek: If<Res<Seek>>,
    progress: Res<Progress>,
    mut caption: Single<&mut Caption, With<LoadingText>>,
) {
    let percent = seek.percent_done(&progress);
    caption.set_if_neq(Caption(phrase!("loading-share", percent = percent)));
}

/// Shows the countdown: large before a new round, and small when a paused game goes on.
fn spawn_countdown(
    mut over: OverBoard,
    run: Single<(&Run, &Seats, Option<&PlaysMatch>)>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    let (run, seats, current_match) = *run;
    let count_tone = if over.layout.is_short {
        Tone::Logo
    } else {
        Tone::Countdown
    };

    if let Some(standings) = current_match
        && progress.ticks == 0
    {
        let round = phrase!("versus-round", number = standings.rounds_played + 1);
        over.hint(MIDDLE, |hint| {
            hint.text(round, Tone::Body);
            spawn_count(hint, count_tone);
            introductions::spawn_new_twists(hint, run, &settings);
            spawn_people(hint, seats, standings, &settings, &host);
        });
    } else {
        // A game that goes on needs its board in sight.
        over.hint(TOP, |hint| {
            hint.text("get-ready", Tone::Body);
            spawn_count(hint, Tone::Title);
        });
    }
}

/// Spawns the text that [`show_count`] fills in.
fn spawn_count(hint: &mut ChildSpawnerCommands, tone: Tone) {
    hint.text(Phrase::verbatim(""), tone).insert(CountText);
}

/// Spawns a line for each person here, with their snake, their name and what they steer with.
fn spawn_people(
    hint: &mut ChildSpawnerCommands,
    seats: &Seats,
    standings: &Match,
    settings: &Settings,
    host: &Host,
) {
    for (seat, player) in standings.seats() {
        if !seats.is_person(seat) {
            continue;
        }
        let line = Node {
            margin: UiRect::bottom(px(4)),
            ..centred_row()
        };
        hint.spawn(line).with_children(|line| {
            badges::seat(line, seat, 24.0);
            line.text(standings.name(seat), Tone::Small);
            if player != Player::Online {
                line.text(describe_player(player, settings, host), Tone::Note);
            }
        });
    }
}

/// Keeps the countdown's number up to date.
fn show_count(countdown: Res<Countdown>, mut caption: Single<&mut Caption, With<CountText>>) {
    caption.set_if_neq(Caption(Phrase::verbatim(countdown.number)));
}
