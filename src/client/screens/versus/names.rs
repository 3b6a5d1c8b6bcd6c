//! The screen on which the people in a match give their names.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        art::SpriteName,
        navigation::{GoTo, Navigate, Screen},
        platform::Host,
        screens::{
            match_setup::MatchSetup,
            parts::{menu_card::Menu, players::describe_player},
            typing::{AnswerKind, Question, names::checked_name},
        },
        settings::Settings,
        ui::{Paint, Refill, RefreshScreen, Tone, Widgets, spread},
    },
    game::Seat,
    i18n::Phrase,
    versus::Match,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Names), spawn);
    app.add_systems(
        RefreshScreen,
        fill_list.run_if(resource_changed::<Settings>),
    );
}

/// Marks the section with a field for each person.
#[derive(Component)]
struct NameList;

/// Spawns, on the Versus screen, the button that leads here. A match of computers needs none.
pub(super) fn spawn_link(card: &mut ChildSpawnerCommands, new_match: &Match) {
    if !new_match.has_people() {
        return;
    }
    let mut button = card.empty_button("versus-names");
    button.insert(GoTo(Screen::Names));
    button.with_children(|button| {
        button.spawn(spread()).with_children(|line| {
            line.text("versus-names", Tone::Body);
            line.icon(SpriteName::Chevron, 18.0, Paint::Gold);
        });
    });
}

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    let card = menu.titled_beside_board("versus-names", Screen::Versus);
    card.fill(&mut menu.commands, |card| {
        card.section(NameList);
        card.commands().run_system_cached(fill_list);
    });
}

/// Spawns a field for each person, labelled with what they steer with.
fn fill_list(
    mut commands: Commands,
    list: Single<Entity, With<NameList>>,
    setup: MatchSetup,
    host: Res<Host>,
) {
    let new_match = setup.new_match();
    commands.preview(setup.shown_level(), new_match.players.len().max(1));

    commands.refill(*list, |list| {
        for (index, (row, player)) in setup.seated().into_iter().enumerate() {
            if !player.is_person() {
                continue;
            }
            let ask = move |_: On<Activate>, mut commands: Commands, settings: Res<Settings>| {
                commands.queue(Question {
                    kind: AnswerKind::Name,
                    label: "field-name".into(),
                    text: settings.name_in_row(row),
                    asked_on: Screen::Names,
                    on_answer: Arc::new(move |world, text| keep_name(world, row, text)),
                });
            };
            let label = describe_player(player, &setup.settings, &host);
            list.field(label, new_match.name(Seat(index as u8)))
                .observe(ask);
        }
    });
}

/// Keeps the name of the person in a row of the lineup, or says why it is refused.
fn keep_name(world: &mut World, row: usize, text: &str) -> Result<(), Phrase> {
    let name = checked_name(text)?;
    let names = &mut world.resource_mut::<Settings>().names;
    if names.len() <= row {
        names.resize(row + 1, String::new());
    }
    names[row] = name;
    Ok(())
}
