//! The screen before a room. It asks for whatever is missing, and explains why the player was turned away.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use super::entry::{RoomDestination, RoomEntry};
use crate::{
    client::{
        navigation::Screen,
        platform::Request,
        screens::{
            parts::menu_card::Menu,
            typing::{AnswerKind, Question, names::ask_own_name},
        },
        settings::Settings,
        ui::{CardShape, Refill, RefreshScreen, Tone, Widgets},
    },
    i18n::{Phrase, phrase},
    net::{Invite, RoomCode, ServerAddress},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Online), spawn);
    app.add_systems(
        RefreshScreen,
        fill_form
            .run_if(resource_changed::<RoomDestination>.or_eager(resource_changed::<Settings>)),
    );
}

/// Marks the section with the form.
#[derive(Component)]
struct Form;

/// Asks for a room's code, for the Versus screen's button.
pub fn ask_for_code(
    _: On<Activate>,
    mut commands: Commands,
    mut destination: ResMut<RoomDestination>,
) {
    *destination = RoomDestination::default();
    commands.set_state(Screen::Online);
    commands.run_system_cached(ask_code);
}

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    menu.over_demo("online-title", Screen::Versus, CardShape::Menu, |card| {
        card.section(Form);
        card.commands().run_system_cached(fill_form);
    });
}

/// Shows the problem, if there was one, then what can be typed, and the ways on.
fn fill_form(
    mut commands: Commands,
    form: Single<Entity, With<Form>>,
    entry: RoomEntry,
    settings: Res<Settings>,
) {
    let destination = &entry.destination;
    let is_desktop = !entry.host.is_browser;
    let has_server = entry.server().is_some();
    let leads_with_hosting = entry.suggests_hosting() && !has_server;

    commands.refill(*form, |card| {
        match &destination.problem {
            Some(problem) => card.text(problem.clone(), Tone::Heading),
            None if leads_with_hosting => card.text("online-host-about", Tone::Note),
            None => card.text("online-about", Tone::Note),
        };
        if leads_with_hosting {
            card.big_button("online-host-here").observe(host_here);
        }

        spawn_field(card, "versus-your-name", entry.name()).observe(ask_own_name);
        if is_desktop || destination.has_failed || settings.server.is_some() {
            spawn_field(card, "online-server", server_text(&entry)).observe(ask_server);
        }
        spawn_field(card, "online-code", code_text(destination)).observe(
            |_: On<Activate>, mut commands: Commands| commands.run_system_cached(ask_code),
        );

        if destination.code.is_some() {
            card.big_button("online-join").observe(join);
            if has_server {
                card.button("online-new-room").observe(make_room);
            }
        } else if has_server {
            card.big_button("online-new-room").observe(make_room);
        }
        if is_desktop && !leads_with_hosting {
            card.button("online-host-here").observe(host_here);
        }
    });
}

/// Spawns a row that shows a text, or invites the player to type one.
fn spawn_field<'a>(
    card: &'a mut ChildSpawnerCommands,
    label: &'static str,
    text: String,
) -> EntityCommands<'a> {
    if text.is_empty() {
        card.field(label, "online-type-here".into())
    } else {
        card.field(label, Phrase::verbatim(text))
    }
}

fn server_text(entry: &RoomEntry) -> String {
    let server = entry.named_server();
    server.map(|server| server.to_string()).unwrap_or_default()
}

fn code_text(destination: &RoomDestination) -> String {
    let code = destination.code.as_ref();
    code.map(RoomCode::to_string).unwrap_or_default()
}

fn ask_server(_: On<Activate>, mut commands: Commands, entry: RoomEntry) {
    commands.queue(Question {
        kind: AnswerKind::Address,
        label: "online-server".into(),
        text: server_text(&entry),
        asked_on: Screen::Online,
        on_answer: Arc::new(enter_server),
    });
}

fn ask_code(mut commands: Commands, destination: Res<RoomDestination>) {
    commands.queue(Question {
        kind: AnswerKind::Address,
        label: "online-code".into(),
        text: code_text(&destination),
        asked_on: Screen::Online,
        on_answer: Arc::new(enter_code),
    });
}

fn join(_: On<Activate>, mut commands: Commands, mut entry: RoomEntry) {
    entry.enter(&mut commands);
}

fn host_here(_: On<Activate>, mut requests: MessageWriter<Request>) {
    requests.write(Request::StartServer);
}

fn join_or_ask(mut commands: Commands, mut entry: RoomEntry) {
    entry.enter_or_ask(&mut commands);
}

fn make_room(_: On<Activate>, mut commands: Commands, mut entry: RoomEntry) {
    entry.destination.code = None;
    entry.enter(&mut commands);
}

/// Takes a code or a whole link, and goes on to that room. Nothing at all clears the code.
fn enter_code(world: &mut World, text: &str) -> Result<(), Phrase> {
    let mut destination = world.resource_mut::<RoomDestination>();
    if let Some(invite) = Invite::find(text) {
        destination.follow_link(invite, None);
    } else if text.trim().is_empty() {
        destination.code = None;
    } else {
        destination.code = Some(RoomCode::parse(text).ok_or(phrase!("online-bad-code"))?);
    }
    destination.token = None;
    destination.problem = None;

    if destination.code.is_some() {
        world.commands().run_system_cached(join_or_ask);
    }
    Ok(())
}

/// Takes a server's address, or nothing at all, for now and for later launches.
fn enter_server(world: &mut World, text: &str) -> Result<(), Phrase> {
    let mut server = None;
    if !text.trim().is_empty() {
        server = Some(ServerAddress::parse(text).ok_or(phrase!("online-bad-server"))?);
    }
    world.resource_mut::<Settings>().server = server.as_ref().map(ServerAddress::to_string);

    let mut destination = world.resource_mut::<RoomDestination>();
    destination.linked_server = server;
    destination.problem = None;
    Ok(())
}
