//! Accepting connections, and serving HTTP on each for as long as it is in use.
//!
//! `axum::serve` would keep an idle connection for ever.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tracing::warn;

use super::Server;

/// How long a connection may take over a request's head, or stay idle before its next.
const IDLE_TIME: Duration = Duration::from_secs(10);
/// How long a connection may last at all, unless it has become a room's.
const LONGEST_CONNECTION: Duration = Duration::from_secs(10 * 60);
/// The pause after a failure to accept, which mostly means that the descriptors have run out.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

/// Serves for ever.
pub(super) async fn serve(listener: TcpListener, routes: Router, server: &Arc<Server>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                tokio::spawn(serve_connection(
                    stream,
                    peer,
                    routes.clone(),
                    server.clone(),
                ));
            }
            // The client has given up meanwhile, which is no trouble of ours.
            Err(error) if error.kind() == std::io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                warn!(%error, "cannot accept a connection");
                sleep(PAUSE_AFTER_FAILURE).await;
            }
        }
    }
}

async fn serve_connection(
    stream: TcpStream,
    peer: SocketAddr,
    routes: Router,
    server: Arc<Server>,
) {
    // A proxy's connections are everybody's.
    let ticket = server.gate.admit_download(peer.ip());
    if ticket.is_err() && !server.options.is_behind_proxy {
        return;
    }
    // A turn must leave at once, and not wait for more to fill its packet.
    _ = stream.set_nodelay(true);

    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE_TIME)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    _ = timeout(LONGEST_CONNECTION, connection).await;
}
