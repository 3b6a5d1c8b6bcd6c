//! The screen for everything about a draft but its map: its size, and each key of a level file.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::{
    draft_typing::ask_for_text,
    toolbar::{redo, undo},
};
use crate::{
    client::{
        editor::{Draft, Field, ParSearch, Review, review_now},
        navigation::Screen,
        notice::Notice,
        screens::{parts::menu_card::Menu, twists},
        settings::Action,
        ui::{Caption, Refill, RefreshScreen, Shortcut, Tone, Widgets, row},
    },
    game::{Pace, Tail},
    i18n::Phrase,
    level::Sketch,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::DraftRules), spawn);

    let are_rows_outdated = resource_exists_and_changed::<Draft>
        .or_eager(resource_added::<ParSearch>)
        .or_eager(resource_removed::<ParSearch>);
    app.add_systems(
        RefreshScreen,
        (
            fill_rules.run_if(are_rows_outdated),
            fill_history.run_if(resource_exists_and_changed::<Draft>),
        )
            .chain(),
    );
}

/// Marks the section with a row for each rule.
#[derive(Component)]
struct RulesSection;

/// Marks the section with Undo and Redo.
#[derive(Component)]
struct HistorySection;

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    menu.titled_beside_board("editor-rules", Screen::Editor)
        .section_above_footer(&mut menu.commands, HistorySection)
        .fill(&mut menu.commands, |card| {
            card.section(RulesSection);
            card.commands().run_system_cached(fill_rules);
            card.commands().run_system_cached(fill_history);
        });
}

/// Shows the draft's rules as they are now.
fn fill_rules(
    mut commands: Commands,
    section: Single<Entity, With<RulesSection>>,
    draft: Res<Draft>,
    search: Option<Res<ParSearch>>,
) {
    let rules = draft.rules;
    commands.refill(*section, |rows| {
        text_row(rows, Field::Name, &draft);
        text_row(rows, Field::Author, &draft);
        for field in [Field::Width, Field::Height, Field::Goal, Field::Food] {
            number_row(rows, field, &draft);
        }
        twists::summary(rows, rules.twists, Screen::DraftTwists);
        pace_rows(rows, &draft);

        rows.switch("custom-bonus", rules.bonus).observe(set_bonus);
        rows.switch("custom-peaceful", rules.peaceful)
            .observe(set_peaceful);
        rows.switch("field-solid-tail", rules.tail == Tail::Solid)
            .observe(set_solid_tail);

        number_row(rows, Field::Par, &draft);
        let label = if search.is_some() {
            "par-searching"
        } else {
            "par-suggest"
        };
        rows.button(label).observe(suggest_par);
    });
}

/// Shows Undo and Redo, each of which is dull while it would do nothing.
fn fill_history(
    mut commands: Commands,
    section: Single<Entity, With<HistorySection>>,
    draft: Res<Draft>,
) {
    commands.refill(*section, |section| {
        section.spawn(row()).with_children(|row| {
            history_button(row, "undo", draft.can_undo())
                .insert(Shortcut(&[Action::Undo]))
                .observe(undo);
            history_button(row, "redo", draft.can_redo())
                .insert(Shortcut(&[Action::Redo]))
                .observe(redo);
        });
    });
}

fn history_button<'a>(
    row: &'a mut ChildSpawnerCommands,
    label: &'static str,
    is_possible: bool,
) -> EntityCommands<'a> {
    let tone = if is_possible { Tone::Small } else { Tone::Note };
    let mut button = row.small_empty_button(label);
    button.with_child((Caption(label.into()), tone));
    button
}

/// Spawns the numbers that this kind of pace has, and the switch to the other kind.
fn pace_rows(rows: &mut ChildSpawnerCommands, sketch: &Sketch) {
    let is_fixed = matches!(sketch.rules.pace, Pace::Fixed { .. });
    if is_fixed {
        number_row(rows, Field::StepMs, sketch);
        number_row(rows, Field::Points, sketch);
    } else {
        number_row(rows, Field::Speed, sketch);
    }
    rows.switch("field-fixed-pace", is_fixed)
        .observe(switch_pace);
}

/// Spawns a row that shows a text, and asks for a new one when it is activated.
pub fn text_row(rows: &mut ChildSpawnerCommands, field: Field, sketch: &Sketch) {
    rows.field(field.label(), shown_value(field, sketch))
        .insert(field)
        .observe(ask_for_text);
}

/// Spawns a row with a number, which can be stepped with its arrows or typed.
fn number_row(rows: &mut ChildSpawnerCommands, field: Field, sketch: &Sketch) {
    rows.stepper(field.label(), shown_value(field, sketch))
        .insert(field)
        .observe(ask_for_text)
        .observe(step_number);
}

/// Returns a field's value, or the word for "none".
fn shown_value(field: Field, sketch: &Sketch) -> Phrase {
    let text = field.text(sketch);
    if text.is_empty() {
        "twists-none".into()
    } else {
        Phrase::verbatim(text)
    }
}

/// Moves a row's number up or down.
fn step_number(
    step: On<ValueChange<i32>>,
    fields: Query<&Field>,
    mut draft: ResMut<Draft>,
) -> Result {
    let field = fields.get(step.source)?;
    draft.change(|sketch| field.step(sketch, step.value));
    Ok(())
}

/// Switches between a fixed pace and one that the player can adjust.
fn switch_pace(_: On<ValueChange<bool>>, mut draft: ResMut<Draft>) {
    draft.switch_pace();
}

/// Sets whether bonuses appear.
fn set_bonus(switch: On<ValueChange<bool>>, mut draft: ResMut<Draft>) {
    draft.change(|sketch| sketch.rules.bonus = switch.value);
}

/// Sets whether the level is one in which nothing kills.
fn set_peaceful(switch: On<ValueChange<bool>>, mut draft: ResMut<Draft>) {
    draft.change(|sketch| sketch.rules.peaceful = switch.value);
}

/// Sets whether a head dies on the cell that a tail is leaving.
fn set_solid_tail(switch: On<ValueChange<bool>>, mut draft: ResMut<Draft>) {
    let tail = if switch.value {
        Tail::Solid
    } else {
        Tail::Free
    };
    draft.change(|sketch| sketch.rules.tail = tail);
}

/// Checks the draft, and then starts a search for its par.
fn suggest_par(_: On<Activate>, mut commands: Commands) {
    commands.run_system_cached(review_now);
    commands.run_system_cached(start_par_search);
}

/// Starts a search for the draft's par, or says why it cannot be played.
fn start_par_search(mut commands: Commands, review: Res<Review>) {
    match &review.level {
        Ok(level) => commands.insert_resource(ParSearch::new(level.clone())),
        Err(flaw) => {
            commands.write_message(Notice::News(flaw.cause.clone()));
        }
    }
}
