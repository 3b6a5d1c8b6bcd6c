//! The way into a room: where the player is about to go, and whether anything is missing for that.

use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        connection::{Connect, Hosting, RememberRoom, ShownRoom},
        launch::Launch,
        navigation::Screen,
        notice::Notice,
        platform::{Host, InviteOpened, Request, ServerStarted},
        screens::match_setup::MatchSetup,
        settings::Settings,
        storage::SharedStore,
    },
    i18n::{Phrase, phrase},
    net::{Hello, Invite, Refusal, RoomCode, RoomRules, ServerAddress, Session},
};

/// Where the player is about to go.
#[derive(Resource, Default)]
pub struct RoomDestination {
    /// The server of a link, which holds in place of the usual one.
    pub(super) linked_server: Option<ServerAddress>,
    /// The room to join. Without one, the player is about to make a room.
    pub(super) code: Option<RoomCode>,
    /// The proof of a place in that room.
    pub(super) token: Option<String>,
    pub(super) problem: Option<Phrase>,
    /// Whether a server has failed to answer, so that the player may want to name another.
    pub(super) has_failed: bool,
}

impl RoomDestination {
    /// Keeps why a session has ended, and the way back to its room if that may still be there.
    pub(super) fn note_refusal(&mut self, session: &Session, refusal: Refusal, host: &Host) {
        self.problem = Some(session.explain(refusal));
        if refusal == Refusal::Unreachable {
            self.has_failed = true;
            let is_own_site = host.sites.page.as_ref() == Some(session.server());
            if is_own_site && session.server_info.is_none() {
                self.problem = Some("online-site-has-no-server".into());
            }
        }
        self.token = session.token().map(String::from);
        self.code = session.invite().map(|invite| invite.code);
        // A code that has never worked may have a slip in it, and stays to be corrected.
        let is_gone = match refusal {
            Refusal::NoSuchRoom => self.token.is_some(),
            Refusal::Closing | Refusal::HostLeft | Refusal::TooHeavy | Refusal::Removed => true,
            _ => false,
        };
        if is_gone {
            self.code = None;
        }
        if refusal == Refusal::HostLeft {
            self.linked_server = None;
        }
    }

    /// Sets out for the room of a link.
    pub(super) fn follow_link(&mut self, invite: Invite, token: Option<String>) {
        *self = Self {
            linked_server: Some(invite.server),
            code: Some(invite.code),
            token,
            ..default()
        };
    }
}

/// A system parameter with all that it takes to enter a room.
#[derive(SystemParam)]
pub struct RoomEntry<'w> {
    pub(super) destination: ResMut<'w, RoomDestination>,
    settings: Res<'w, Settings>,
    pub(super) host: Res<'w, Host>,
    launch: Res<'w, Launch>,
    store: Res<'w, SharedStore>,
    match_setup: MatchSetup<'w>,
}

impl RoomEntry<'_> {
    /// The server that the player has named: by a link, at the launch, or in the settings.
    pub(super) fn named_server(&self) -> Option<ServerAddress> {
        let mut linked = self.destination.linked_server.clone();
        // A link that names only this site means this site's server, wherever that is.
        if linked == self.host.sites.page && self.launch.server.is_some() {
            linked = None;
        }
        let stored = self
            .settings
            .server
            .as_deref()
            .and_then(ServerAddress::parse);
        linked.or(self.launch.server.clone()).or(stored)
    }

    /// The server that the player has named, or else the page's own, or else the release's.
    pub(super) fn server(&self) -> Option<ServerAddress> {
        let usual = self
            .host
            .sites
            .page
            .as_ref()
            .or(self.host.published_server.as_ref());
        self.named_server().or(usual.cloned())
    }

    /// Whether the player is about to make a room on a desktop, and has named no server for it.
    pub(super) fn suggests_hosting(&self) -> bool {
        !self.host.is_browser && self.destination.code.is_none() && self.named_server().is_none()
    }

    pub(super) fn name(&self) -> String {
        self.settings.own_name()
    }

    /// The tokens that other tabs or launches have had for the destination's room.
    fn spare_tokens(&self) -> Vec<String> {
        match (self.server(), self.destination.code.clone()) {
            (Some(server), Some(code)) => self.store.lock().room_tokens(&Invite { server, code }),
            _ => Vec::new(),
        }
    }

    /// Enters at once if nothing has to be asked, and otherwise shows the form.
    pub(super) fn enter_or_ask(&mut self, commands: &mut Commands) {
        let has_been_there = self.destination.token.is_some() || !self.spare_tokens().is_empty();
        let is_known = !self.name().is_empty() || has_been_there;
        if is_known && self.server().is_some() && !self.suggests_hosting() {
            self.enter(commands);
        } else {
            commands.set_state(Screen::Online);
        }
    }

    /// Joins the destination's room or makes a new one, and goes to its lobby.
    pub(super) fn enter(&mut self, commands: &mut Commands) {
        let server = self.server().ok_or(phrase!("online-no-server"));
        match server.and_then(|server| self.connection(server)) {
            Ok(connect) => self.go_in(commands, connect),
            Err(problem) => self.show_problem(commands, problem),
        }
    }

    fn go_in(&mut self, commands: &mut Commands, connect: Connect) {
        self.destination.problem = None;
        commands.queue(connect);
        commands.set_state(Screen::Lobby);
    }

    fn show_problem(&mut self, commands: &mut Commands, problem: Phrase) {
        self.destination.problem = Some(problem);
        commands.set_state(Screen::Online);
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

    fn connection(&self, server: ServerAddress) -> Result<Connect, Phrase> {
        let page = self.host.sites.page.as_ref();
        if page.is_some_and(ServerAddress::is_https) && !server.is_https() && !server.is_loopback()
        {
            return Err("online-needs-https".into());
        }

        let mut hello = Hello {
            name: self.name(),
            ..Hello::default()
        };
        let code = self.destination.code.clone();
        if code.is_some() {
            hello.token = self.destination.token.clone();
            hello.spare_tokens = self.spare_tokens();
        } else {
            hello.rules = Some(self.first_rules()?);
        }

        Ok(Connect {
            server,
            code,
            hello,
        })
    }
}

/// Makes a room, for the Versus screen's button.
pub fn invite(_: On<Activate>, mut commands: Commands, mut entry: RoomEntry) {
    *entry.destination = RoomDestination::default();
    entry.enter_or_ask(&mut commands);
}

/// Joins the room of a link that has been opened.
pub(super) fn open_invites(
    mut commands: Commands,
    mut invites: MessageReader<InviteOpened>,
    mut entry: RoomEntry,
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
    entry.destination.follow_link(invite, token);
    entry.enter_or_ask(&mut commands);
}

/// Makes a room on the game's own server, which has just been started.
pub(super) fn enter_own_server(
    mut commands: Commands,
    mut answers: MessageReader<ServerStarted>,
    mut entry: RoomEntry,
) {
    for ServerStarted(address) in answers.read() {
        *entry.destination = RoomDestination::default();
        match address.clone().and_then(|server| entry.connection(server)) {
            Ok(connect) => {
                entry.go_in(&mut commands, connect);
                commands.insert_resource(Hosting);
            }
            Err(problem) => {
                commands.write_message(Request::StopServer);
                commands.write_message(Request::PrintProblem(problem.clone()));
                entry.show_problem(&mut commands, problem);
            }
        }
    }
}
