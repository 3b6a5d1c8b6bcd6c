//! Everything about a draft but its map: every key of a level file, and the size.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::{
    editing::{put_draft_away, show_draft},
    typing,
};
use crate::{
    client::{
        editor::{Draft, Field, ParSearch, Review, review_now},
        frame::Frame,
        navigation::Screen,
        notice::Notice,
        screens::{menus::twists, parts::menu_card::Menu, refresh},
        settings::Action,
        ui::{Caption, Shortcut, Tone, Widgets, row},
    },
    game::{Pace, Rules, Tail},
    i18n::Phrase,
    level::Sketch,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::DraftRules), (show_draft(false), spawn));
    app.add_systems(OnExit(Screen::DraftRules), put_draft_away);
    let has_par = resource_removed::<ParSearch>.and_then(in_state(Screen::DraftRules));
    app.add_systems(Update, refresh.run_if(has_par).in_set(Frame::Edit));
}

fn spawn(mut menu: Menu, draft: Res<Draft>, search: Option<Res<ParSearch>>) {
    let rules = draft.rules;
    let is_fixed = matches!(rules.pace, Pace::Fixed { .. });
    let card = menu.titled_beside_board("editor-rules", Screen::Editor);
    let card = card.pin_above_footer(&mut menu.commands, |foot| history_buttons(foot, &draft));
    card.fill(&mut menu.commands, |card| {
        text_field(card, Field::Name, &draft);
        text_field(card, Field::Author, &draft);
        for field in [Field::Width, Field::Height, Field::Goal, Field::Food] {
            number_field(card, field, &draft);
        }
        twists::summary(card, rules.twists, Screen::DraftTwists);
        for &field in if is_fixed {
            &[Field::StepMs, Field::Points][..]
        } else {
            &[Field::Speed]
        } {
            number_field(card, field, &draft);
        }
        card.switch("field-fixed-pace", is_fixed)
            .observe(switch_pace);
        card.switch("custom-bonus", rules.bonus)
            .observe(set(|rules, is_on| rules.bonus = is_on));
        card.switch("custom-peaceful", rules.peaceful)
            .observe(set(|rules, is_on| rules.peaceful = is_on));
        card.switch("field-solid-tail", rules.tail == Tail::Solid)
            .observe(set(|rules, is_on| {
                rules.tail = if is_on { Tail::Solid } else { Tail::Free }
            }));
        number_field(card, Field::Par, &draft);
        card.button(if search.is_some() {
            "par-searching"
        } else {
            "par-suggest"
        })
        .observe(suggest_par);
    });
}

/// Spawns Undo and Redo, each of which is dull while it would do nothing.
fn history_buttons(foot: &mut ChildSpawnerCommands, draft: &Draft) {
    let tone = |is_possible: bool| if is_possible { Tone::Small } else { Tone::Note };
    foot.spawn(row()).with_children(|row| {
        row.blank_button("undo", true)
            .with_child((Caption("undo".into()), tone(draft.can_undo())))
            .insert(Shortcut(&[Action::Undo]))
            .observe(rewind(Draft::undo));
        row.blank_button("redo", true)
            .with_child((Caption("redo".into()), tone(draft.can_redo())))
            .insert(Shortcut(&[Action::Redo]))
            .observe(rewind(Draft::redo));
    });
}

fn shown(field: Field, sketch: &Sketch) -> Phrase {
    Some(field.text(sketch))
        .filter(|text| !text.is_empty())
        .map_or("twists-none".into(), Phrase::verbatim)
}

pub fn text_field(card: &mut ChildSpawnerCommands, field: Field, sketch: &Sketch) {
    card.field(field.label(), shown(field, sketch))
        .insert(field)
        .observe(typing::ask);
}

fn number_field(card: &mut ChildSpawnerCommands, field: Field, sketch: &Sketch) {
    card.stepper(field.label(), shown(field, sketch))
        .insert(field)
        .observe(typing::ask)
        .observe(
            move |step: On<ValueChange<i32>>, mut commands: Commands, mut draft: ResMut<Draft>| {
                draft.change(|sketch| field.step(sketch, step.value));
                commands.run_system_cached(refresh);
            },
        );
}

fn switch_pace(_: On<ValueChange<bool>>, mut commands: Commands, mut draft: ResMut<Draft>) {
    draft.switch_pace();
    commands.run_system_cached(refresh);
}

fn set(apply: fn(&mut Rules, bool)) -> impl Fn(On<ValueChange<bool>>, Commands, ResMut<Draft>) {
    move |change, mut commands, mut draft| {
        draft.change(|sketch| apply(&mut sketch.rules, change.value));
        commands.run_system_cached(refresh);
    }
}

fn rewind(step: fn(&mut Draft)) -> impl Fn(On<Activate>, Commands, ResMut<Draft>) {
    move |_, mut commands, mut draft| {
        step(&mut draft);
        commands.run_system_cached(refresh);
    }
}

fn suggest_par(_: On<Activate>, mut commands: Commands) {
    commands.run_system_cached(review_now);
    commands.run_system_cached(
        |mut commands: Commands, review: Res<Review>| match &review.level {
            Ok(level) => commands.insert_resource(ParSearch::new(level.clone())),
            Err(flaw) => _ = commands.write_message(Notice::News(flaw.cause.clone())),
        },
    );
    commands.run_system_cached(refresh);
}
