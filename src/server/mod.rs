//! `snake serve`: the rooms, and the site. It stores nothing.
//!
//! Each connection is a task, and so is each room. They talk over bounded channels, so that a slow
//! client holds up no other. All share one thread, but a heavy room does its work on another.

mod connection;
mod gate;
mod http;
mod room_task;

use std::{
    collections::HashMap,
    io::{self, Write},
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use axum::{Router, extract::State, http::StatusCode, routing::get};
use tokio::{
    net::TcpListener,
    sync::{mpsc, watch},
    time::Instant,
};
use tower_http::services::ServeDir;
use tracing::info;

use self::{gate::Gate, room_task::RoomEvent};
use crate::net::{RoomCode, version};

/// How long the last words to the clients get to leave, before the process ends.
const FAREWELL: Duration = Duration::from_millis(300);

/// How the server is to run.
pub struct Options {
    pub listen: String,
    /// The folder of the browser version, if that is to be served too.
    pub site: Option<PathBuf>,
    /// The first letter of this process's codes, by which a proxy finds it.
    pub letter: Option<char>,
    /// Whether a client's address is the one that a proxy has put last in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
}

/// What the tasks share.
struct Server {
    options: Options,
    started: Instant,
    rooms: Mutex<HashMap<RoomCode, mpsc::Sender<RoomEvent>>>,
    gate: Gate,
    /// It becomes true when the server is to stop.
    is_closing: watch::Sender<bool>,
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

/// Serves until it is told to stop, and the rounds that were on have ended.
pub fn run(options: Options) -> io::Result<()> {
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_ansi(false)
        .with_target(false)
        .init();
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(serve(options))
}

async fn serve(options: Options) -> io::Result<()> {
    let listener = TcpListener::bind(&options.listen).await?;
    let server = Arc::new(Server {
        options,
        started: Instant::now(),
        rooms: Mutex::default(),
        gate: Gate::default(),
        is_closing: watch::Sender::new(false),
    });

    let mut routes = Router::new()
        .route("/health", get(health))
        .route("/rooms/{code}", get(connection::accept));
    if let Some(folder) = &server.options.site {
        let files = ServeDir::new(folder)
            .precompressed_br()
            .precompressed_gzip();
        routes = routes.fallback_service(files);
    }
    let routes = routes.with_state(server.clone());

    let stop = stop_signal()?;
    let mut output = io::stdout();
    writeln!(output, "Listening on http://{}", listener.local_addr()?)?;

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

/// Starts to listen for SIGTERM. Ctrl+C keeps its usual meaning, and ends the process at once.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminations = signal(SignalKind::terminate())?;
    Ok(async move { terminations.recv().await })
}

/// This system has no SIGTERM.
#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(std::future::pending::<()>())
}
