//! The window's stay in an online room: it joins a [`Session`] to the platform's socket and clock.
//!
//! Nothing connects anywhere while there is no [`Online`] resource.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    client::{
        frame::Frame,
        platform::{FromSocket, Request},
        settings::Settings,
        storage::SharedStore,
    },
    game::Seat,
    i18n::Translator,
    net::{
        Hello, Invite, MemberId, MemberState, RoomCode, RoomRules, RoomState, ServerAddress,
        ServerInfo, Session, Start, Status,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownRoom>();
    app.add_systems(
        First,
        (read_socket, describe_room)
            .chain()
            .run_if(resource_exists::<Online>)
            .in_set(Frame::ReadServer),
    );
    app.add_systems(
        Last,
        (follow_settings, pass_on_orders)
            .chain()
            .run_if(resource_exists::<Online>)
            .in_set(Frame::WriteServer),
    );
}

/// The player is in a room, or on the way into one.
#[derive(Resource, Deref, DerefMut)]
pub struct Online(Session);

/// The room is on the game's own server, which stops when the player leaves.
#[derive(Resource)]
pub struct Hosting;

/// What the screens show of the room. Unlike [`Online`], it changes only when they have to.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct ShownRoom {
    /// It is `None` while the player is in no room.
    pub status: Option<Status>,
    pub invite: Option<Invite>,
    pub state: RoomState,
    pub rules: Option<RoomRules>,
    pub me: Option<MemberState>,
    pub server_info: Option<ServerInfo>,
    /// Whether the player is [`Hosting`].
    pub is_on_own_server: bool,
    /// The member in each seat of the latest round.
    seated: Vec<Option<MemberId>>,
}

impl ShownRoom {
    pub fn is_host(&self) -> bool {
        self.me.as_ref().is_some_and(|me| me.id == self.state.host)
    }

    /// The member who has a seat in the latest round, unless they have left.
    pub fn member_in(&self, seat: Seat) -> Option<&MemberState> {
        let id = (*self.seated.get(seat.index())?)?;
        self.state.members.iter().find(|member| member.id == id)
    }

    /// Whether another person is in the room.
    pub fn has_company(&self) -> bool {
        let mut members = self.state.members.iter();
        members.any(|member| !member.is_bot && self.me.as_ref() != Some(member))
    }
}

/// The time that a session goes by, in milliseconds. Unlike the game's own, it never stands still.
pub fn session_time(time: &Time<Real>) -> u64 {
    time.elapsed().as_millis() as u64
}

/// A command that starts to join a room or, with no code, to make one.
pub struct Connect {
    pub server: ServerAddress,
    pub code: Option<RoomCode>,
    pub hello: Hello,
}

impl Command for Connect {
    type Out = ();

    fn apply(self, world: &mut World) {
        LeaveRoom.apply(world);
        // What an earlier connection has said must not reach this session.
        world.resource_mut::<Messages<FromSocket>>().clear();

        let now = session_time(world.resource());
        world.insert_resource(Online(Session::new(
            now,
            self.server,
            self.code,
            self.hello,
        )));
    }
}

/// A command that gives up the player's place in their room, if they are in one.
pub struct LeaveRoom;

impl Command for LeaveRoom {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(mut online) = world.remove_resource::<Online>() else {
            return;
        };
        online.leave();
        for order in online.take_orders() {
            world.write_message(Request::Socket(order));
        }
        if world.remove_resource::<Hosting>().is_some() {
            world.write_message(Request::StopServer);
        }
        world.write_message(Request::ForgetLink);
        world.insert_resource(ShownRoom::default());
    }
}

/// A command that keeps the player's place, so that a reload or a new tab comes back to it.
pub struct RememberRoom;

impl Command for RememberRoom {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(online) = world.get_resource::<Online>() else {
            return;
        };
        if let (Some(invite), Some(token)) = (online.invite(), online.token()) {
            world
                .resource::<SharedStore>()
                .lock()
                .keep_room_token(&invite, token);
            let token = token.to_owned();
            world.write_message(Request::RememberRoom { invite, token });
        }
    }
}

/// Hands the session what has come from the server.
fn read_socket(
    mut online: ResMut<Online>,
    mut events: MessageReader<FromSocket>,
    time: Res<Time<Real>>,
) {
    let now = session_time(&time);
    for FromSocket(event) in events.read() {
        online.handle(now, event.clone());
    }
    online.keep_alive(now);
}

/// Brings the [`ShownRoom`] up to date, and has the page remember a room that has let us in.
fn describe_room(
    online: Res<Online>,
    hosting: Option<Res<Hosting>>,
    mut commands: Commands,
    mut shown: ResMut<ShownRoom>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let has_just_joined = online.status == Status::Joined && shown.status != Some(Status::Joined);
    if has_just_joined {
        commands.queue(RememberRoom);
    }

    let has_changed = shown.set_if_neq(ShownRoom {
        status: Some(online.status),
        invite: online.invite(),
        state: online.room.clone(),
        rules: online.rules.clone(),
        me: online.me().cloned(),
        server_info: online.server_info.clone(),
        is_on_own_server: hosting.is_some(),
        seated: online
            .round
            .as_ref()
            .map_or(Vec::new(), |round| round.members.clone()),
    });
    // A countdown to the start needs its frames too.
    if has_changed || matches!(online.room.start, Start::At(_)) {
        redraws.write(RequestRedraw);
    }
}

/// Tells the room the player's name, and the page how to call them back.
fn follow_settings(
    mut online: ResMut<Online>,
    settings: Res<Settings>,
    translator: Res<Translator>,
    mut requests: MessageWriter<Request>,
) {
    if !settings.is_changed() && !online.is_added() {
        return;
    }
    online.rename(settings.own_name());
    requests.write(Request::PrepareCall {
        title: translator.get("online-arrival"),
        loudness: settings.loudness(),
    });
}

/// Has the platform send what the session has to say.
fn pass_on_orders(mut online: ResMut<Online>, mut requests: MessageWriter<Request>) {
    for order in online.take_orders() {
        requests.write(Request::Socket(order));
    }
}
