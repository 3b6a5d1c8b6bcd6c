//! The window's stay in an online room: it joins a [`Session`] to the platform's socket and clock.
//!
//! Nothing connects anywhere while there is no [`Online`] resource.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    client::{
        frame::Frame,
        platform::{FromSocket, Request},
    },
    game::Seat,
    net::{
        Hello, Invite, MemberState, RoomCode, RoomRules, RoomState, ServerAddress, Session, Status,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownRoom>();
    app.add_systems(
        First,
        (hear_socket, describe_room)
            .chain()
            .run_if(resource_exists::<Online>)
            .in_set(Frame::HearServer),
    );
    app.add_systems(
        Last,
        pass_on_orders
            .run_if(resource_exists::<Online>)
            .in_set(Frame::TellServer),
    );
}

/// The player is in a room, or on the way into one.
#[derive(Resource, Deref, DerefMut)]
pub struct Online(Session);

/// What the screens show of the room. Unlike [`Online`], it changes only when they have to.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct ShownRoom {
    /// It is `None` while the player is in no room.
    pub status: Option<Status>,
    pub invite: Option<Invite>,
    pub state: RoomState,
    pub rules: Option<RoomRules>,
    pub me: Option<MemberState>,
}

impl ShownRoom {
    pub fn is_host(&self) -> bool {
        self.me.as_ref().is_some_and(|me| me.id == self.state.host)
    }

    /// The member who has a seat, unless they have left.
    pub fn member_in(&self, seat: Seat) -> Option<&MemberState> {
        let members = &self.state.members;
        members.iter().find(|member| member.seat == Some(seat))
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
        world.write_message(Request::ForgetLink);
        world.insert_resource(ShownRoom::default());
    }
}

/// Hands the session what has come from the server.
fn hear_socket(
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
    mut shown: ResMut<ShownRoom>,
    mut requests: MessageWriter<Request>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let has_just_joined = online.status == Status::Joined && shown.status != Some(Status::Joined);
    if has_just_joined
        && let Some(Invite { code, .. }) = online.invite()
        && let Some(token) = online.token()
    {
        let token = token.to_owned();
        requests.write(Request::RememberRoom { code, token });
    }

    let has_changed = shown.set_if_neq(ShownRoom {
        status: Some(online.status),
        invite: online.invite(),
        state: online.room.clone(),
        rules: online.rules.clone(),
        me: online.me().cloned(),
    });
    if has_changed {
        redraws.write(RequestRedraw);
    }
}

/// Has the platform send what the session has to say.
fn pass_on_orders(mut online: ResMut<Online>, mut requests: MessageWriter<Request>) {
    for order in online.take_orders() {
        requests.write(Request::Socket(order));
    }
}
