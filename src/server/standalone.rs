//! `snake serve`: the server as a process of its own, with a log.

use std::{
    io::{self, Write},
    net::TcpListener,
};

use super::{Options, new_runtime, serve};

/// Serves until it is told to stop, and the rounds that were on have ended.
pub fn run(listener: TcpListener, options: Options) -> io::Result<()> {
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_ansi(false)
        .with_target(false)
        .init();

    new_runtime()?.block_on(async {
        let stop = stop_signal()?;
        print_addresses(&listener, &options)?;
        serve(listener, options, stop).await
    })
}

fn print_addresses(listener: &TcpListener, options: &Options) -> io::Result<()> {
    let listening = listener.local_addr()?;
    let mut text = format!("Listening on http://{listening}\n");

    let addresses = options.addresses_for_others(listening);
    for address in &addresses {
        text += &format!("Others can use {address}\n");
    }
    if addresses.is_empty() && !options.is_behind_proxy {
        text += if listening.ip().is_loopback() {
            "Only this computer can connect. To let others in, use --listen 0.0.0.0:8000\n"
        } else {
            "Only this computer can connect, as it is on no network.\n"
        };
    }
    // In one piece, as a program may read the first line and then close the pipe.
    io::stdout().write_all(text.as_bytes())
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
