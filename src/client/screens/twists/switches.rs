//! The grid with a switch for each twist.

use bevy::{prelude::*, ui::InteractionDisabled, ui_widgets::ValueChange};

use super::target::{ChosenTwists, store_twists};
use crate::{
    client::{
        art::SpriteName,
        screens::parts::badges,
        storage::{MedalStanding, Records, TableId},
        ui::{Paint, Refill, Tone, Widgets, centred_row_with_gap, column, growing, left_aligned},
    },
    game::Twist,
    i18n::{Phrase, phrase},
    level::twisting,
};

/// How faint the picture is of a twist that cannot be switched on.
const BLOCKED_PICTURE_ALPHA: f32 = 0.3;

/// Marks the grid.
#[derive(Component)]
pub(super) struct TwistGrid;

/// The switch for this twist.
#[derive(Component)]
pub(super) struct TwistSwitch(pub Twist);

/// What a twist's switch shows.
struct SwitchContents {
    twist: Twist,
    is_on: bool,
    /// Whether the level always has this twist.
    is_built_in: bool,
    /// A twist that is on, and that this one cannot be played with.
    blocked_by: Option<Twist>,
    /// The best score with just this twist added, or 0.
    best_score: u64,
    /// Its medals, where a mode is being chosen for.
    medals: Option<MedalStanding>,
}

/// Spawns a switch for each twist.
pub(super) fn fill_grid(
    mut commands: Commands,
    grid: Single<Entity, With<TwistGrid>>,
    chosen: ChosenTwists,
    records: Res<Records>,
) {
    let level = chosen.base_level();
    let twists = chosen.in_effect(&level);

    commands.refill(*grid, |grid| {
        for twist in chosen.on_offer() {
            let mut medals = None;
            if chosen.is_for_mode() {
                medals = Some(records.twist_standing(twist));
            }
            let contents = SwitchContents {
                twist,
                is_on: twists.has(twist),
                is_built_in: level.rules.twists.has(twist),
                blocked_by: twists.clash_with(twist),
                best_score: records.best(&TableId::usual(&level.with_fitting_twists(twist.into()))),
                medals,
            };
            spawn_switch(grid, &contents);
        }
    });
}

/// Spawns a twist's switch: its picture and medals, its title, and its rule or else what blocks it.
fn spawn_switch(grid: &mut ChildSpawnerCommands, contents: &SwitchContents) {
    let twist = contents.twist;
    let mut picture_color = Color::WHITE;
    let mut note = twisting::rule(twist);
    if let Some(other) = contents.blocked_by {
        picture_color.set_alpha(BLOCKED_PICTURE_ALPHA);
        note = phrase!("twists-clash", twist = twisting::title(other));
    }

    let mut label = twisting::title(twist);
    if let Some(medal) = contents.medals.and_then(MedalStanding::earned) {
        label = Phrase::list([label, medal.name()], " · ");
    }

    let mut switch = grid.tile_switch(label, contents.is_on);
    switch.insert(TwistSwitch(twist)).observe(switch_twist);
    if contents.blocked_by.is_some() || contents.is_built_in {
        switch.insert(InteractionDisabled);
    }
    switch.with_children(|switch| {
        switch.spawn(column(1.0)).with_children(|pictures| {
            pictures.icon(SpriteName::Twist(twist), 44.0, Paint::Fixed(picture_color));
            if let Some(medals) = contents.medals {
                badges::medals(pictures, medals.earned(), 14.0);
            }
        });
        switch.spawn(growing()).with_children(|texts| {
            spawn_title_line(texts, contents);
            texts.text(note, Tone::Note).insert(left_aligned());
        });
    });
}

/// Spawns a twist's title, with a tick if it is on, and its best score at the far end.
fn spawn_title_line(parent: &mut ChildSpawnerCommands, contents: &SwitchContents) {
    let tone = if contents.blocked_by.is_some() {
        Tone::Dull
    } else {
        Tone::Body
    };
    let line_node = Node {
        justify_content: JustifyContent::Start,
        ..centred_row_with_gap(3.0)
    };
    let spacer = Node {
        flex_grow: 1.0,
        ..column(0.0)
    };

    parent.spawn(line_node).with_children(|line| {
        line.text(twisting::title(contents.twist), tone);
        if contents.is_on {
            line.icon(SpriteName::Check, 15.0, Paint::Gold);
        }
        if contents.best_score > 0 {
            line.spawn(spacer);
            line.text(Phrase::verbatim(contents.best_score), Tone::Heading);
        }
    });
}

/// Turns a switch's twist on or off.
fn switch_twist(
    change: On<ValueChange<bool>>,
    mut commands: Commands,
    switches: Query<&TwistSwitch>,
    chosen: ChosenTwists,
) -> Result {
    let &TwistSwitch(twist) = switches.get(change.source)?;
    let twists = chosen.stored().switched(twist, change.value);
    commands.run_system_cached_with(store_twists, twists);
    Ok(())
}
