//! The desktop's WebSocket, for online play.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    client::{
        frame::Frame,
        platform::{FromSocket, Request},
    },
    net::{ClientMessage, Socket, SocketOrder, encode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, make_socket);
    app.add_systems(First, receive.in_set(Frame::Receive));
    app.add_systems(
        Last,
        (send, say_goodbye.run_if(on_message::<AppExit>))
            .chain()
            .in_set(Frame::Send),
    );
}

#[derive(Resource, Deref, DerefMut)]
struct WindowSocket(Socket);

/// Makes a socket that wakes the app, which may be resting, for each thing that it hears.
fn make_socket(mut commands: Commands, event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    // It fails only if the app has ended.
    let socket = Socket::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
    commands.insert_resource(WindowSocket(socket));
}

fn receive(mut socket: ResMut<WindowSocket>, mut events: MessageWriter<FromSocket>) {
    while let Some(event) = socket.next_event() {
        events.write(FromSocket(event));
    }
}

fn send(mut socket: ResMut<WindowSocket>, mut requests: MessageReader<Request>) {
    for request in requests.read() {
        if let Request::Socket(order) = request {
            socket.obey(order.clone());
        }
    }
}

/// Gives up the player's place when the window closes.
fn say_goodbye(mut socket: ResMut<WindowSocket>) {
    socket.obey(SocketOrder::Send(encode(&ClientMessage::Leave)));
    socket.finish();
}
