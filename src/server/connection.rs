//! One client's connection: letting it in, and passing texts between it and its room.

use std::{
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    sync::Arc,
    time::Duration,
};

use axum::{
    extract::{
        ConnectInfo, Path, RawQuery, State,
        ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade},
    },
    http::{HeaderMap, header},
    response::Response,
};
use futures_util::SinkExt;
use governor::{Quota, RateLimiter};
use serde::de::DeserializeOwned;
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};
use tracing::{info, warn};

use super::{
    Server,
    room_task::{self, ConnectionId, RoomEvent},
};
use crate::net::{
    Hello, Refusal, RoomCode, ServerAddress, ServerInfo, ServerMessage, encode, version,
};

/// The largest message that is read. A level's text is most of the largest that is needed.
const MAX_MESSAGE_BYTES: usize = 20 * 1024;
/// Nearly all messages are tiny, and the library's own buffer would be 128 kB for each connection.
const READ_BUFFER_BYTES: usize = 256;
const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(80).unwrap();
/// How many may come at once, as they do when a connection has stalled.
const MESSAGE_BURST: NonZeroU32 = NonZeroU32::new(240).unwrap();
/// How many messages may wait for a client that does not read them, before it is cut off.
const SEND_QUEUE: usize = 256;
/// How long a client may take to say hello, or to take what is sent.
const PATIENCE: Duration = Duration::from_secs(10);

/// Turns a request for `/rooms/CODE?VERSION` or `/rooms/new?VERSION` into a WebSocket.
///
/// Even a refusal is sent over that, as a browser shows its page no other answer.
pub(super) async fn accept(
    State(server): State<Arc<Server>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let mut address = peer.ip();
    if server.options.is_behind_proxy {
        address = forwarded_address(&headers).unwrap_or(address);
    } else if forwarded_address(&headers).is_some() {
        server.proxy_warning.call_once(|| {
            warn!("X-Forwarded-For is ignored, so all of a proxy's clients share one address's limits: see --behind-proxy");
        });
    }
    let info = server_info(&server, peer, &headers);

    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .on_upgrade(move |mut socket| async move {
            let result = if query == Some(version()) {
                serve(&server, &mut socket, address, &code, info).await
            } else {
                Err(Refusal::OtherVersion)
            };
            if let Err(refusal) = result {
                info!(%address, ?refusal, "refused");
                let text = encode(&ServerMessage::Refused(refusal));
                _ = timeout(PATIENCE, socket.send(Message::text(text))).await;
            }
            _ = timeout(PATIENCE, close(socket)).await;
        })
}

/// Works out what a client needs for links. Only one that has come by loopback learns the machine's
/// other addresses, as any other has one that works.
fn server_info(server: &Server, peer: SocketAddr, headers: &HeaderMap) -> ServerInfo {
    let asked_for = headers
        .get(header::HOST)
        .and_then(|host| ServerAddress::parse(host.to_str().ok()?));
    let is_local =
        peer.ip().to_canonical().is_loopback() && asked_for.is_some_and(|host| host.is_loopback());

    let mut info = ServerInfo {
        addresses: Vec::new(),
        lacks_site: server.options.site.is_none(),
    };
    if is_local || server.options.public_url.is_some() {
        info.addresses = server.options.addresses_for_others(server.listening);
    }
    info
}

/// Closes a socket, and reads on until the client has too. Unread data would reset the connection,
/// and the client might lose our last words.
async fn close(mut socket: WebSocket) {
    _ = socket.close().await;
    for _ in 0..MESSAGE_BURST.get() {
        if !matches!(socket.recv().await, Some(Ok(_))) {
            return;
        }
    }
}

/// Returns the address that the proxy has added. Any before it are the client's own word.
fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = list.to_str().ok()?.rsplit(',').next()?;
    last.trim().parse().ok()
}

/// Lets a client into its room, and serves it until either has had enough.
async fn serve(
    server: &Arc<Server>,
    socket: &mut WebSocket,
    address: IpAddr,
    code: &str,
    info: ServerInfo,
) -> Result<(), Refusal> {
    let _ticket = server.gate.admit_connection(address)?;
    let Ok(Some(Ok(first))) = timeout(PATIENCE, socket.recv()).await else {
        return Err(Refusal::Misbehaved);
    };
    let hello: Hello = decode(&first)?;

    // Only one who has a place already gets past a lockout, and nobody learns if a room exists.
    let is_locked_out = code != "new" && server.gate.is_locked_out(address);
    let (outgoing, mut to_send) = mpsc::channel(SEND_QUEUE);
    let (room, connection_id) =
        match enter(server, address, code, hello, is_locked_out, outgoing).await {
            Err(_) if is_locked_out => return Err(Refusal::TooManyGuesses),
            result => result?,
        };

    let result = relay(socket, &room, connection_id, info, &mut to_send).await;
    _ = room.send(RoomEvent::Hangup(connection_id)).await;
    result
}

/// Makes a room or finds it, and has it admit the client.
async fn enter(
    server: &Arc<Server>,
    address: IpAddr,
    code: &str,
    hello: Hello,
    needs_place: bool,
    outgoing: mpsc::Sender<Utf8Bytes>,
) -> Result<(mpsc::Sender<RoomEvent>, ConnectionId), Refusal> {
    let room = if code == "new" {
        room_task::open(server, address, &hello)?
    } else {
        find_room(server, address, code)?
    };

    let (answer, admission) = oneshot::channel();
    let join = RoomEvent::Join {
        hello: Box::new(hello),
        needs_place,
        outgoing,
        answer,
    };
    // The room may have closed in this very moment.
    room.send(join).await.map_err(|_| Refusal::NoSuchRoom)?;
    let connection_id = admission.await.map_err(|_| Refusal::NoSuchRoom)??;
    Ok((room, connection_id))
}

fn find_room(
    server: &Server,
    address: IpAddr,
    code: &str,
) -> Result<mpsc::Sender<RoomEvent>, Refusal> {
    let room = RoomCode::parse(code).and_then(|code| server.rooms().get(&code).cloned());
    if room.is_none() && !server.gate.is_locked_out(address) {
        server.gate.count_wrong_code(address);
    }
    room.ok_or(Refusal::NoSuchRoom)
}

/// Passes messages both ways, until the client has gone or the room has let go of it.
async fn relay(
    socket: &mut WebSocket,
    room: &mpsc::Sender<RoomEvent>,
    connection_id: ConnectionId,
    info: ServerInfo,
    to_send: &mut mpsc::Receiver<Utf8Bytes>,
) -> Result<(), Refusal> {
    let rate = RateLimiter::direct(Quota::per_second(MESSAGES_A_SECOND).allow_burst(MESSAGE_BURST));
    let mut texts = Vec::new();
    let mut info = Some(encode(&ServerMessage::Info(info)).into());

    loop {
        tokio::select! {
            count = to_send.recv_many(&mut texts, SEND_QUEUE) => {
                if count == 0 {
                    return Ok(());
                }
                // It goes with the room's welcome, so that the lobby's first link is right.
                texts.extend(info.take());
                let Ok(Ok(())) = timeout(PATIENCE, send_all(socket, &mut texts)).await else {
                    return Ok(());
                };
            }
            frame = socket.recv() => {
                let frame = match frame {
                    Some(Ok(Message::Close(_)) | Err(_)) | None => return Ok(()),
                    Some(Ok(frame)) => frame,
                };
                rate.check().map_err(|_| Refusal::Misbehaved)?;
                if !matches!(frame, Message::Ping(_) | Message::Pong(_)) {
                    // If the room has closed, its last words are still to be sent.
                    _ = room.send(RoomEvent::Said(connection_id, decode(&frame)?)).await;
                }
            }
        }
    }
}

/// Sends the texts in as few packets as they fit in.
async fn send_all(socket: &mut WebSocket, texts: &mut Vec<Utf8Bytes>) -> Result<(), axum::Error> {
    for text in texts.drain(..) {
        socket.feed(Message::Text(text)).await?;
    }
    socket.flush().await
}

fn decode<T: DeserializeOwned>(frame: &Message) -> Result<T, Refusal> {
    let Message::Text(text) = frame else {
        return Err(Refusal::Misbehaved);
    };
    serde_json::from_str(text).map_err(|_| Refusal::Misbehaved)
}
