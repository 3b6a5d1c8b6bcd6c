//! The way into a room. It asks for whatever is missing, and explains why the player was turned away.

use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        connection::{Connect, RememberRoom, ShownRoom},
        frame::Frame,
        launch::Launch,
        navigation::{OpenSystems, Screen},
        notice::Notice,
        platform::{Host, InviteOpened, TextEntered},
        screens::{
            menus::versus::MatchSetup,
            parts::menu_card::Menu,
            typing::{AnswerSystems, Question, Subject},
        },
        settings::Settings,
        storage::SharedStore,
        ui::{CardShape, Refill, RefreshScreen, Tone, Widgets},
    },
    i18n::{Phrase, phrase},
    net::{Hello, Invite, Refusal, RoomCode, RoomRules, ServerAddress, Session},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Entrance>();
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

/// Where the player is about to go.
#[derive(Resource, Default)]
pub struct Entrance {
    /// The server of a link, which holds in place of the usual one.
    linked_server: Option<ServerAddress>,
    /// The room to join. Without one, the player is about to make a room.
    code: Option<RoomCode>,
    /// The proof of a place in that room.
    token: Option<String>,
    problem: Option<Phrase>,
}

impl Entrance {
    /// Keeps why a session has ended, and the way back to its room if that may still be there.
    pub(super) fn note_refusal(&mut self, session: &Session, refusal: Refusal) {
        self.problem = Some(refusal.explain());
        self.token = session.token().map(String::from);
        self.code = session.invite().map(|invite| invite.code);
        // A code that has never worked may have a slip in it, and stays to be corrected.
        let is_gone = match refusal {
            Refusal::NoSuchRoom => self.token.is_some(),
            Refusal::Closing | Refusal::TooHeavy | Refusal::Removed => true,
            _ => false,
        };
        if is_gone {
            self.code = None;
        }
    }

    /// Sets out for the room of a link.
    fn follow_link(&mut self, invite: Invite, token: Option<String>, host: &Host) {
        // A link that names only this site means this site's server, wherever that is.
        let is_own_site = host.site.as_ref() == Some(&invite.server);
        *self = Self {
            linked_server: (!is_own_site).then_some(invite.server),
            code: Some(invite.code),
            token,
            problem: None,
        };
    }
}

/// A system parameter with all that it takes to enter a room.
#[derive(SystemParam)]
pub struct Door<'w> {
    entrance: ResMut<'w, Entrance>,
    settings: Res<'w, Settings>,
    launch: Res<'w, Launch>,
    store: Res<'w, SharedStore>,
    match_setup: MatchSetup<'w>,
}

impl Door<'_> {
    /// The server of the link, or else of the launch, or else of the settings.
    fn server(&self) -> Option<ServerAddress> {
        let stored = self
            .settings
            .server
            .as_deref()
            .and_then(ServerAddress::parse);
        let named = self
            .entrance
            .linked_server
            .as_ref()
            .or(self.launch.server.as_ref());
        named.cloned().or(stored)
    }

    fn name(&self) -> String {
        self.settings.own_name()
    }

    /// The tokens that other tabs or launches have had for the entrance's room.
    fn spare_tokens(&self) -> Vec<String> {
        match (self.server(), self.entrance.code.clone()) {
            (Some(server), Some(code)) => self.store.lock().room_tokens(&Invite { server, code }),
            _ => Vec::new(),
        }
    }

    /// Enters at once if nothing has to be asked, and otherwise shows the form.
    fn enter_or_ask(&mut self, commands: &mut Commands) {
        let has_been_there = self.entrance.token.is_some() || !self.spare_tokens().is_empty();
        let is_known = !self.name().is_empty() || has_been_there;
        if is_known && self.server().is_some() {
            self.enter(commands);
        } else {
            commands.set_state(Screen::Online);
        }
    }

    /// Joins the entrance's room or makes a new one, and goes to its lobby.
    fn enter(&mut self, commands: &mut Commands) {
        match self.connection() {
            Ok(connect) => {
                self.entrance.problem = None;
                commands.queue(connect);
                commands.set_state(Screen::Lobby);
            }
            Err(problem) => {
                self.entrance.problem = Some(problem);
                commands.set_state(Screen::Online);
            }
        }
    }

    /// The rules that a new room begins with, which are those of the Versus screen.
    fn first_rules(&self) -> Result<RoomRules, Phrase> {
        let rules = RoomRules {
            level: self.match_setup.level()?.to_toml(),
            rivals: Vec::new(),
            rounds_to_win: self.settings.versus.rounds,
            seed: None,
        };
        rules.checked_level().map_err(|refusal| refusal.explain())?;
        Ok(rules)
    }

    fn connection(&self) -> Result<Connect, Phrase> {
        let mut hello = Hello {
            name: self.name(),
            ..Hello::default()
        };
        let code = self.entrance.code.clone();
        if code.is_some() {
            hello.token = self.entrance.token.clone();
            hello.spare_tokens = self.spare_tokens();
        } else {
            hello.rules = Some(self.first_rules()?);
        }

        let server = self.server().ok_or(phrase!("online-no-server"))?;
        Ok(Connect {
            server,
            code,
            hello,
        })
    }
}

/// Marks the section with the form.
#[derive(Component)]
struct Form;

/// Makes a room, for the Versus screen's button.
pub fn invite(_: On<Activate>, mut commands: Commands, mut door: Door) {
    *door.entrance = Entrance::default();
    door.enter_or_ask(&mut commands);
}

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

/// Joins the room of a link that has been opened.
pub(super) fn open_invites(
    mut commands: Commands,
    mut invites: MessageReader<InviteOpened>,
    mut door: Door,
    host: Res<Host>,
    room: Res<ShownRoom>,
) {
    let Some(InviteOpened { invite, token }) = invites.read().last().cloned() else {
        return;
    };
    if room
        .invite
        .as_ref()
        .is_some_and(|own| own.code == invite.code)
    {
        commands.write_message(Notice::News("online-here-already".into()));
        commands.queue(RememberRoom);
        return;
    }
    door.entrance.follow_link(invite, token, &host);
    door.enter_or_ask(&mut commands);
}

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    menu.over_demo("online-title", Screen::Versus, CardShape::Menu, |card| {
        card.section(Form);
        card.commands().run_system_cached(fill_form);
    });
}

/// Shows the problem, if there was one, then the way on, and then what can be typed.
fn fill_form(
    mut commands: Commands,
    form: Single<Entity, With<Form>>,
    door: Door,
    host: Res<Host>,
) {
    let entrance = &door.entrance;
    commands.refill(*form, |card| {
        match &entrance.problem {
            Some(problem) => card.text(problem.clone(), Tone::Heading),
            None => card.text("online-about", Tone::Note),
        };

        spawn_field(card, Subject::OwnName, "versus-your-name", door.name());
        if !host.is_browser {
            let server = door.server().map(|server| server.to_string());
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
            card.button("online-new-room").observe(make_room);
        } else {
            card.big_button("online-new-room").observe(make_room);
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
            Subject::RoomCode => enter_code(text, &mut entrance, &host),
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
fn enter_code(text: &str, entrance: &mut Entrance, host: &Host) -> Result<(), Phrase> {
    if let Some(invite) = Invite::find(text) {
        entrance.follow_link(invite, None, host);
    } else if text.trim().is_empty() {
        entrance.code = None;
    } else {
        entrance.code = Some(RoomCode::parse(text).ok_or(phrase!("online-bad-code"))?);
    }
    entrance.token = None;
    Ok(())
}

/// Takes a server's address, for now and for later launches.
fn enter_server(
    text: &str,
    entrance: &mut Entrance,
    settings: &mut Settings,
) -> Result<(), Phrase> {
    let server = ServerAddress::parse(text).ok_or(phrase!("online-bad-server"))?;
    settings.server = Some(server.to_string());
    entrance.linked_server = Some(server);
    Ok(())
}
