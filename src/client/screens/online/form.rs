//! The screen before a room. It asks for whatever is missing, and explains why the player was turned away.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use super::entrance::{Door, Entrance};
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
        fill_form.run_if(resource_changed::<Entrance>.or_eager(resource_changed::<Settings>)),
    );
}

/// Marks the section with the form.
#[derive(Component)]
struct Form;

/// Asks for a room's code, for the Versus screen's button.
pub fn ask_for_code(_: On<Activate>, mut commands: Commands, mut entrance: ResMut<Entrance>) {
    *entrance = Entrance::default();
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
    door: Door,
    settings: Res<Settings>,
) {
    let entrance = &door.entrance;
    let is_desktop = !door.host.is_browser;
    let has_server = door.server().is_some();
    let leads_with_hosting = door.suggests_hosting() && !has_server;

    commands.refill(*form, |card| {
        match &entrance.problem {
            Some(problem) => card.text(problem.clone(), Tone::Heading),
            None if leads_with_hosting => card.text("online-host-about", Tone::Note),
            None => card.text("online-about", Tone::Note),
        };
        if leads_with_hosting {
            card.big_button("online-host-here").observe(host_here);
        }

        spawn_field(card, "versus-your-name", door.name()).observe(ask_own_name);
        if is_desktop || entrance.has_failed || settings.server.is_some() {
            spawn_field(card, "online-server", server_text(&door)).observe(ask_server);
        }
        spawn_field(card, "online-code", code_text(entrance)).observe(
            |_: On<Activate>, mut commands: Commands| commands.run_system_cached(ask_code),
        );

        if entrance.code.is_some() {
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

fn server_text(door: &Door) -> String {
    let server = door.named_server();
    server.map(|server| server.to_string()).unwrap_or_default()
}

fn code_text(entrance: &Entrance) -> String {
    let code = entrance.code.as_ref();
    code.map(RoomCode::to_string).unwrap_or_default()
}

fn ask_server(_: On<Activate>, mut commands: Commands, door: Door) {
    commands.queue(Question {
        kind: AnswerKind::Address,
        label: "online-server".into(),
        text: server_text(&door),
        asked_on: Screen::Online,
        on_answer: Arc::new(enter_server),
    });
}

fn ask_code(mut commands: Commands, entrance: Res<Entrance>) {
    commands.queue(Question {
        kind: AnswerKind::Address,
        label: "online-code".into(),
        text: code_text(&entrance),
        asked_on: Screen::Online,
        on_answer: Arc::new(enter_code),
    });
}

fn join(_: On<Activate>, mut commands: Commands, mut door: Door) {
    door.enter(&mut commands);
}

fn host_here(_: On<Activate>, mut requests: MessageWriter<Request>) {
    requests.write(Request::StartServer);
}

fn join_or_ask(mut commands: Commands, mut door: Door) {
    door.enter_or_ask(&mut commands);
}

fn make_room(_: On<Activate>, mut commands: Commands, mut door: Door) {
    door.entrance.code = None;
    door.enter(&mut commands);
}

/// Takes a code or a whole link, and goes on to that room. Nothing at all clears the code.
fn enter_code(world: &mut World, text: &str) -> Result<(), Phrase> {
    let mut entrance = world.resource_mut::<Entrance>();
    if let Some(invite) = Invite::find(text) {
        entrance.follow_link(invite, None);
    } else if text.trim().is_empty() {
        entrance.code = None;
    } else {
        entrance.code = Some(RoomCode::parse(text).ok_or(phrase!("online-bad-code"))?);
    }
    entrance.token = None;
    entrance.problem = None;

    if entrance.code.is_some() {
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

    let mut entrance = world.resource_mut::<Entrance>();
    entrance.linked_server = server;
    entrance.problem = None;
    Ok(())
}
