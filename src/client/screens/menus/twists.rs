//! Choosing twists: for a mode, the custom game, versus or a draft. The autopilot shows them beside the card.

use bevy::{
    ecs::system::SystemParam,
    input_focus::InputFocus,
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Activate, ValueChange},
};

use super::versus::chosen_arena;
use crate::{
    client::{
        art::SpriteName,
        editor::{Draft, review_now},
        frame::Frame,
        library::Library,
        navigation::{GoTo, Navigate, Screen},
        run::{self, StartRun},
        screens::{
            demo,
            library::templates::blank_level,
            parts::{badges, menu_card::Menu},
        },
        settings::Settings,
        storage::Records,
        ui::{Paint, Tone, Widgets, centred_row, column, columns, growing, spread},
    },
    game::{Dice, Stream, Twist, random_seed, twists::Twists},
    i18n::{Phrase, phrase},
    level::{
        Level,
        built_in::{self, MODES},
        custom::Custom,
        twisting,
    },
};

const CHOOSERS: [Screen; 4] = [
    Screen::Twists,
    Screen::CustomTwists,
    Screen::VersusTwists,
    Screen::DraftTwists,
];

pub(super) fn plugin(app: &mut App) {
    for screen in CHOOSERS {
        app.add_systems(OnEnter(screen), spawn);
    }
    let is_choosing = |screen: Res<State<Screen>>| CHOOSERS.contains(screen.get());
    app.add_systems(
        PreUpdate,
        preview
            .run_if(resource_changed::<InputFocus>)
            .run_if(is_choosing)
            .after(demo::RefitSystems)
            .in_set(Frame::Open),
    );
}

/// The switch for this twist.
#[derive(Component)]
struct TwistSwitch(Twist);

/// For another screen: which twists are on, and the way to change them.
pub fn summary(card: &mut ChildSpawnerCommands, twists: Twists, chooser: Screen) {
    card.blank_button("twists-title", false)
        .insert(GoTo(chooser))
        .with_children(|button| {
            button.spawn(spread()).with_children(|line| {
                line.text("twists-title", Tone::Body);
                line.spawn(Node {
                    column_gap: px(4),
                    ..centred_row()
                })
                .with_children(|chosen| {
                    match twists.is_empty() {
                        true => _ = chosen.text("twists-none", Tone::Body),
                        false => badges::twists(chosen, twists, 30.0, 180.0),
                    }
                    chosen.icon(SpriteName::Chevron, 18.0, Paint::Gold);
                });
            });
        });
}

/// The twists that the screen is about, wherever they are kept.
#[derive(SystemParam)]
struct Chosen<'w> {
    screen: Res<'w, State<Screen>>,
    settings: ResMut<'w, Settings>,
    draft: Option<ResMut<'w, Draft>>,
    library: Res<'w, Library>,
}

impl Chosen<'_> {
    /// Shows the screen afresh, too.
    fn change(&mut self, commands: &mut Commands, change: impl FnOnce(&mut Twists)) {
        match (**self.screen, &mut self.draft) {
            (Screen::CustomTwists, _) => change(&mut self.settings.custom.twists),
            (Screen::VersusTwists, _) => change(&mut self.settings.versus_twists),
            (Screen::DraftTwists, Some(draft)) => {
                draft.change(|sketch| change(&mut sketch.rules.twists));
                commands.run_system_cached(review_now);
            }
            _ => change(&mut self.settings.twists),
        }
        commands.set_state(**self.screen);
    }

    /// The level that they are added to, and those of them that fit it.
    fn subject(&self) -> (Level, Twists) {
        let settings = &*self.settings;
        let (level, twists) = match (**self.screen, &self.draft) {
            (Screen::CustomTwists, _) => (
                Custom {
                    twists: default(),
                    ..settings.custom
                }
                .level(),
                settings.custom.twists,
            ),
            (Screen::VersusTwists, _) => (
                chosen_arena(settings, &self.library),
                settings.versus_twists,
            ),
            (Screen::DraftTwists, Some(draft)) => (blank_level(), draft.rules.twists),
            _ => (settings.mode(), settings.twists),
        };
        let twists = level.rules.twists.with_fitting(twists);
        (level, twists)
    }
}

fn spawn(mut menu: Menu, chosen: Chosen, records: Res<Records>) {
    let (screen, (level, twists)) = (**chosen.screen, chosen.subject());
    let best = |twists: Twists| records.best(&level.with_fitting_twists(twists).id());
    let back = match screen {
        Screen::CustomTwists => Screen::Custom,
        Screen::VersusTwists => Screen::Versus,
        Screen::DraftTwists => Screen::DraftRules,
        _ => Screen::Welcome,
    };
    let card = menu
        .titled_beside_board("twists-title", back)
        .subtitle(&mut menu.commands, |top| {
            top.spawn(columns(if screen == Screen::Twists {
                &[1.5, 1.0]
            } else {
                &[1.0]
            }))
            .with_children(|row| {
                if screen == Screen::Twists {
                    let caption = match best(twists) {
                        0 => level.title(),
                        best => phrase!("twists-best", level = level.title(), score = best),
                    };
                    row.big_button("play")
                        .with_children(|play| _ = play.text(caption, Tone::Small))
                        .observe(play);
                }
                row.button("twists-surprise").observe(surprise);
            });
        });
    card.fill(&mut menu.commands, |card| {
        if screen == Screen::Twists {
            let modes = MODES.map(|name| built_in::named(name).title()).into();
            let index = MODES
                .iter()
                .position(|&name| name == level.name)
                .unwrap_or(0);
            card.choice("twists-mode", modes, index)
                .observe(choose_mode);
        }
        card.spawn(Node {
            row_gap: px(5),
            column_gap: px(5),
            ..columns(&[1.0; 2])
        })
        .with_children(|grid| {
            for twist in Twists::ALL.iter() {
                let alone = best(twist.into());
                tile(
                    grid,
                    twist,
                    twists,
                    Some(alone).filter(|&best| best > 0),
                    level.rules.twists.has(twist),
                );
            }
        });
    });
    menu.commands.run_system_cached(preview);
}

fn tile(
    grid: &mut ChildSpawnerCommands,
    twist: Twist,
    twists: Twists,
    best: Option<u64>,
    is_fixed: bool,
) {
    let (obstacle, is_on) = (twists.clash_with(twist), twists.has(twist));
    let to_the_left = || TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
    let mut tile = grid.tile_switch(twisting::title(twist), is_on);
    tile.insert(TwistSwitch(twist))
        .insert_if(InteractionDisabled, || obstacle.is_some() || is_fixed)
        .observe(toggle);
    tile.with_children(|tile| {
        let shade = Color::WHITE.with_alpha(if obstacle.is_some() { 0.3 } else { 1.0 });
        tile.icon(SpriteName::Twist(twist), 44.0, Paint::Fixed(shade));
        tile.spawn(growing()).with_children(|words| {
            words
                .spawn(Node {
                    column_gap: px(3),
                    justify_content: JustifyContent::Start,
                    ..centred_row()
                })
                .with_children(|line| {
                    line.text(
                        twisting::title(twist),
                        if obstacle.is_some() {
                            Tone::Dull
                        } else {
                            Tone::Body
                        },
                    );
                    if is_on {
                        line.icon(SpriteName::Check, 15.0, Paint::Gold);
                    }
                    if let Some(best) = best {
                        line.spawn(Node {
                            flex_grow: 1.0,
                            ..column(0.0)
                        });
                        line.text(Phrase::verbatim(best), Tone::Heading);
                    }
                });
            let clash =
                obstacle.map(|other| phrase!("twists-clash", twist = twisting::title(other)));
            words
                .text(clash.unwrap_or(twisting::rule(twist)), Tone::Note)
                .insert(to_the_left());
        });
    });
}

fn toggle(
    change: On<ValueChange<bool>>,
    mut commands: Commands,
    tiles: Query<&TwistSwitch>,
    mut chosen: Chosen,
) -> Result {
    let &TwistSwitch(twist) = tiles.get(change.source)?;
    chosen.change(&mut commands, |twists| {
        *twists = twists.switched(twist, change.value)
    });
    Ok(())
}

fn surprise(_: On<Activate>, mut commands: Commands, mut chosen: Chosen) {
    let (mut dice, all) = (Dice::new(random_seed(), Stream::Twist, 0), Twist::ALL);
    chosen.change(&mut commands, |twists| {
        let before = *twists;
        while *twists == before {
            *twists = Twists::surprise(&mut dice, all);
        }
    });
}

fn choose_mode(
    change: On<ValueChange<usize>>,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
) {
    settings.mode = MODES[change.value].to_owned();
    commands.set_state(Screen::Twists);
}

fn play(_: On<Activate>, mut commands: Commands, settings: Res<Settings>) {
    commands.play(StartRun::solo(
        settings.mode().with_fitting_twists(settings.twists),
    ));
}

/// The twist that has the focus shows as if it were on.
fn preview(
    mut commands: Commands,
    focus: Res<InputFocus>,
    tiles: Query<&TwistSwitch>,
    chosen: Chosen,
) {
    let (level, twists) = chosen.subject();
    let focused = tiles
        .iter_many(focus.get())
        .fold(Twists::default(), |none, tile| none.with(tile.0));
    commands.run_system_cached_with(
        run::demo::show,
        (
            level.with_fitting_twists(focused.with_fitting(twists)),
            true,
        ),
    );
}
