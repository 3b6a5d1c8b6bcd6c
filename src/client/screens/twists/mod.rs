//! The screens for choosing twists: for a mode, the custom game, versus or a draft.
//!
//! The autopilot plays with the chosen twists beside the card.

mod switches;
mod target;

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use self::{
    switches::{TwistGrid, TwistSwitch},
    target::{ChosenTwists, TwistTarget, store_twists},
};
use crate::{
    client::{
        art::SpriteName,
        editor::Draft,
        frame::Frame,
        navigation::{GoTo, Navigate, Screen},
        run::{self, StartRun},
        screens::{
            match_setup::RulesDraft,
            parts::{badges, demo, menu_card::Menu},
        },
        settings::Settings,
        storage::{Records, TableId},
        ui::{
            Caption, Choice, Paint, RefreshScreen, Tone, Widgets, centred_row_with_gap, columns,
            grid, spread,
        },
    },
    game::{Dice, Stream, random_seed, twists::Twists},
    i18n::{Phrase, phrase},
    level::built_in::{self, MODES},
};

pub(super) fn plugin(app: &mut App) {
    app.add_computed_state::<TwistTarget>();
    for target in TwistTarget::ALL {
        app.add_systems(OnEnter(target), spawn);
    }

    let is_outdated = resource_changed::<Settings>
        .or_eager(resource_changed::<Records>)
        .or_eager(resource_changed::<RulesDraft>)
        .or_eager(resource_exists_and_changed::<Draft>);
    app.add_systems(
        RefreshScreen,
        (
            show_play_caption,
            show_mode,
            switches::fill_grid,
            preview_twists,
        )
            .chain()
            .run_if(is_outdated)
            .run_if(state_exists::<TwistTarget>),
    );

    app.add_systems(
        PreUpdate,
        preview_twists
            .run_if(resource_changed::<InputFocus>)
            .run_if(state_exists::<TwistTarget>)
            .after(demo::RefitSystems)
            .in_set(Frame::Navigate),
    );
}

/// Marks the caption on the Play button, which names the mode and its best score.
#[derive(Component)]
struct PlayCaption;

/// Marks the choice of mode.
#[derive(Component)]
struct ModeChoice;

/// Spawns, on another screen, a button that shows which twists are on and leads to `chooser`.
pub fn summary(card: &mut ChildSpawnerCommands, twists: Twists, chooser: Screen) {
    let mut button = card.empty_button("twists-title");
    button.insert(GoTo(chooser));
    button.with_children(|button| {
        button.spawn(spread()).with_children(|line| {
            line.text("twists-title", Tone::Body);
            line.spawn(centred_row_with_gap(4.0))
                .with_children(|value| {
                    if twists.is_empty() {
                        value.text("twists-none", Tone::Body);
                    } else {
                        badges::twists(value, twists, 30.0, 180.0);
                    }
                    value.icon(SpriteName::Chevron, 18.0, Paint::Gold);
                });
        });
    });
}

/// Spawns the screen. Only a mode can be chosen and played from here.
fn spawn(
    mut menu: Menu,
    target: Res<State<TwistTarget>>,
    settings: Res<Settings>,
    records: Res<Records>,
) {
    let is_for_mode = *target == TwistTarget::Mode;
    let button_widths: &[f32] = if is_for_mode { &[1.5, 1.0] } else { &[1.0] };

    let card = menu
        .titled_beside_board("twists-title", target.previous_screen())
        .subtitle(&mut menu.commands, |subtitle| {
            subtitle.spawn(columns(button_widths)).with_children(|row| {
                if is_for_mode {
                    let caption = Caption(play_caption(&settings, &records));
                    row.big_button("play")
                        .with_child((PlayCaption, caption, Tone::Small))
                        .observe(play);
                }
                row.button("twists-surprise").observe(choose_at_random);
            });
        });

    card.fill(&mut menu.commands, |body| {
        if is_for_mode {
            let modes = mode_choice(&settings);
            body.choice("twists-mode", modes.options, modes.index)
                .insert(ModeChoice)
                .observe(choose_mode);
        }
        body.spawn((TwistGrid, grid(2, 5.0)));
        body.commands().run_system_cached(switches::fill_grid);
    });
    menu.commands.run_system_cached(preview_twists);
}

/// Returns the mode's title, with its best score under the chosen twists if it has one.
fn play_caption(settings: &Settings, records: &Records) -> Phrase {
    let mode = settings.mode();
    let best = records.best(&TableId::usual(&mode.with_fitting_twists(settings.twists)));
    if best == 0 {
        mode.title()
    } else {
        phrase!("twists-best", level = mode.title(), score = best)
    }
}

/// Returns the modes, with the player's one chosen.
fn mode_choice(settings: &Settings) -> Choice {
    let chosen = MODES.iter().position(|&name| name == settings.mode);
    Choice {
        options: MODES.map(|name| built_in::named(name).title()).to_vec(),
        index: chosen.unwrap_or(0),
    }
}

/// Brings the Play button's caption up to date.
fn show_play_caption(
    settings: Res<Settings>,
    records: Res<Records>,
    mut caption: Single<&mut Caption, With<PlayCaption>>,
) {
    caption.set_if_neq(Caption(play_caption(&settings, &records)));
}

/// Makes the choice of mode show the player's one.
fn show_mode(
    mut commands: Commands,
    choice: Single<Entity, With<ModeChoice>>,
    settings: Res<Settings>,
) {
    commands.entity(*choice).insert(mode_choice(&settings));
}

/// Has the autopilot play with the chosen twists. The one with the focus shows as if it were on.
fn preview_twists(
    mut commands: Commands,
    focus: Res<InputFocus>,
    switches: Query<&TwistSwitch>,
    chosen: ChosenTwists,
) {
    let level = chosen.base_level();
    let mut twists = chosen.in_effect(&level);
    if let Some(focused) = focus.get()
        && let Ok(&TwistSwitch(twist)) = switches.get(focused)
    {
        // It goes first, so that any which clash with it are left out.
        twists = Twists::from(twist).with_fitting(twists);
    }

    let is_moving = true;
    let shown = level.with_fitting_twists(twists);
    commands.run_system_cached_with(run::demo::show, (shown, is_moving));
}

/// Chooses random twists, which differ from those that are chosen now.
fn choose_at_random(_: On<Activate>, mut commands: Commands, chosen: ChosenTwists) {
    let mut dice = Dice::new(random_seed(), Stream::Twist, 0);
    let before = chosen.stored();

    let mut twists = before;
    while twists == before {
        twists = Twists::surprise(&mut dice, &chosen.on_offer());
    }
    commands.run_system_cached_with(store_twists, twists);
}

/// Stores the mode that the player has stepped to.
fn choose_mode(change: On<ValueChange<usize>>, mut settings: ResMut<Settings>) {
    settings.mode = MODES[change.value].to_owned();
}

/// Starts a game in the chosen mode, with the chosen twists.
fn play(_: On<Activate>, mut commands: Commands, settings: Res<Settings>) {
    let level = settings.mode().with_fitting_twists(settings.twists);
    commands.play(StartRun::solo(level));
}
