//! The screen before a room. It asks for whatever is missing, and explains why the player was turned away.

use bevy::{prelude::*, ui_widgets::Activate};

use super::entrance::{Door, Entrance};
use crate::{
    client::{
        frame::Frame,
        navigation::{OpenSystems, Screen},
        notice::Notice,
        platform::{Host, Request, TextEntered},
        screens::{
            parts::menu_card::Menu,
            typing::{AnswerSystems, Question, Subject},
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
    app.add_systems(
        PreUpdate,
        take_answer
            .run_if(resource_exists::<Question>)
            .after(AnswerSystems)
            .before(OpenSystems)
            .in_set(Frame::Navigate),
    );
}

/// Marks the section with the form.
#[derive(Component)]
struct Form;

/// Asks for a room's code, for the Versus screen's button.
pub fn ask_for_code(_: On<Activate>, mut commands: Commands, mut entrance: ResMut<Entrance>) {
    *entrance = Entrance::default();
    commands.set_state(Screen::Online);
    commands.queue(code_question());
}

fn code_question() -> Question {
    Question {
        subject: Subject::RoomCode,
        label: "online-code".into(),
        text: String::new(),
        asked_on: Screen::Online,
    }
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

        spawn_field(card, Subject::OwnName, "versus-your-name", door.name());
        if is_desktop || entrance.has_failed || settings.server.is_some() {
            let server = door.named_server().map(|server| server.to_string());
            spawn_field(
                card,
                Subject::Server,
                "online-server",
                server.unwrap_or_default(),
            );
        }
        let code = entrance.code.as_ref().map(RoomCode::to_string);
        spawn_field(
            card,
            Subject::RoomCode,
            "online-code",
            code.unwrap_or_default(),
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

/// Spawns a row that shows a text, and asks for another when it is activated.
fn spawn_field(
    card: &mut ChildSpawnerCommands,
    subject: Subject,
    label: &'static str,
    text: String,
) {
    let shown = if text.is_empty() {
        "online-type-here".into()
    } else {
        Phrase::verbatim(&text)
    };
    card.field(label, shown)
        .observe(move |_: On<Activate>, mut commands: Commands| {
            commands.queue(Question {
                subject,
                label: label.into(),
                text: text.clone(),
                asked_on: Screen::Online,
            });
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

/// Takes an entered code or address and leaves the typing screen, or says why it is refused.
fn take_answer(
    mut commands: Commands,
    mut answers: MessageReader<TextEntered>,
    question: Res<Question>,
    screen: Res<State<Screen>>,
    host: Res<Host>,
    mut entrance: ResMut<Entrance>,
    mut settings: ResMut<Settings>,
) {
    for TextEntered(text) in answers.read() {
        let outcome = match question.subject {
            Subject::RoomCode => enter_code(text, &mut entrance),
            Subject::Server => enter_server(text, &mut entrance, &mut settings),
            Subject::DraftField(_)
            | Subject::PlayerName(_)
            | Subject::OwnName
            | Subject::SharersName => continue,
        };
        match outcome {
            Ok(()) => {
                entrance.problem = None;
                commands.write_message(Notice::Clear);
                question.close(&mut commands, &screen);
                if matches!(question.subject, Subject::RoomCode) && entrance.code.is_some() {
                    commands.run_system_cached(join_or_ask);
                }
            }
            Err(cause) => question.refuse(&mut commands, &host, text, cause),
        }
    }
}

/// Takes a code, a whole link, or nothing at all.
fn enter_code(text: &str, entrance: &mut Entrance) -> Result<(), Phrase> {
    if let Some(invite) = Invite::find(text) {
        entrance.follow_link(invite, None);
    } else if text.trim().is_empty() {
        entrance.code = None;
    } else {
        entrance.code = Some(RoomCode::parse(text).ok_or(phrase!("online-bad-code"))?);
    }
    entrance.token = None;
    Ok(())
}

/// Takes a server's address, or nothing at all, for now and for later launches.
fn enter_server(
    text: &str,
    entrance: &mut Entrance,
    settings: &mut Settings,
) -> Result<(), Phrase> {
    let mut server = None;
    if !text.trim().is_empty() {
        server = Some(ServerAddress::parse(text).ok_or(phrase!("online-bad-server"))?);
    }
    settings.server = server.as_ref().map(ServerAddress::to_string);
    entrance.linked_server = server;
    Ok(())
}
