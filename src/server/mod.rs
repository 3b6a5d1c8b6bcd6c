//! The server of `snake serve`, and of a game that hosts: the rooms, and the site. It stores nothing.
//!
//! Each connection is a task, and so is each room. They talk over bounded channels, so that a slow
//! client holds up no other. All share one thread, but a heavy room does its work on another.

mod connection;
#[cfg(feature = "window")]
mod embedded;
mod gate;
mod http;
mod interfaces;
mod room_task;
mod site;
mod standalone;

use std::{
    collections::HashMap,
    io,
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, Once},
    time::Duration,
};

use axum::{Router, extract::State, http::StatusCode, routing::get};
use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
    sync::{mpsc, watch},
    time::Instant,
};
use tracing::info;

#[cfg(feature = "window")]
pub use self::embedded::Embedded;
pub use self::standalone::run;
use self::{gate::Gate, room_task::RoomEvent};
use crate::net::{RoomCode, ServerAddress, version};

/// How long the last words to the clients get to leave, before the process ends.
const FAREWELL: Duration = Duration::from_millis(300);

/// How the server is to run.
#[derive(Clone, Default)]
pub struct Options {
    /// The folder of the browser version, if that is to be served too.
    pub site: Option<PathBuf>,
    /// The first letter of this process's codes, by which a proxy finds it.
    pub letter: Option<char>,
    /// Whether a client's address is the one that a proxy has put last in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    /// Where others reach it, through a tunnel or a proxy.
    pub public_url: Option<ServerAddress>,
    /// Whether it is part of a player's game, and so cannot wait for rounds to end when it stops.
    pub is_embedded: bool,
}

impl Options {
    /// Lists where others reach a server that listens on this address, the likeliest first.
    fn addresses_for_others(&self, listening: SocketAddr) -> Vec<ServerAddress> {
        match &self.public_url {
            Some(url) => vec![url.clone()],
            None if self.is_behind_proxy => Vec::new(),
            None => interfaces::addresses_for_others(listening),
        }
    }
}

/// What the tasks share.
struct Server {
    options: Options,
    listening: SocketAddr,
    started: Instant,
    rooms: Mutex<HashMap<RoomCode, mpsc::Sender<RoomEvent>>>,
    gate: Gate,
    /// It becomes true when the server is to stop.
    is_closing: watch::Sender<bool>,
    /// The warning that there seems to be a proxy, which nobody has told us of.
    proxy_warning: Once,
}

impl Server {
    /// The clock that all rooms go by, in milliseconds.
    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomCode, mpsc::Sender<RoomEvent>>> {
        self.rooms.lock().expect("nothing panics with the lock")
    }
}

fn new_runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

/// Serves until `stop` has come, and the rooms have closed.
async fn serve(
    listener: std::net::TcpListener,
    options: Options,
    stop: impl Future,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let server = Arc::new(Server {
        options,
        listening: listener.local_addr()?,
        started: Instant::now(),
        rooms: Mutex::default(),
        gate: Gate::default(),
        is_closing: watch::Sender::new(false),
        proxy_warning: Once::new(),
    });

    let routes = Router::new()
        .route("/health", get(health))
        .route("/rooms/{code}", get(connection::accept))
        .with_state(server.clone())
        .fallback_service(site::routes(server.options.site.as_deref()));

    tokio::select! {
        () = http::serve(listener, routes, &server) => {}
        () = wind_down(&server, stop) => {}
    }
    Ok(())
}

/// Answers whether the server takes new rooms.
async fn health(State(server): State<Arc<Server>>) -> (StatusCode, String) {
    let status = if *server.is_closing.borrow() {
        StatusCode::SERVICE_UNAVAILABLE
    } else {
        StatusCode::OK
    };
    let report = serde_json::json!({"version": version(), "rooms": server.rooms().len()});
    (status, format!("{report}\n"))
}

/// Waits for `stop`, and then for the last room to close. Players can still reconnect meanwhile.
async fn wind_down(server: &Server, stop: impl Future) {
    stop.await;
    info!(
        rooms = server.rooms().len(),
        "stopping once the rounds have ended"
    );
    server.is_closing.send_replace(true);

    // Each room listens for as long as it lives.
    server.is_closing.closed().await;
    tokio::time::sleep(FAREWELL).await;
}
