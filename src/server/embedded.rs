//! The server within a player's game, on a thread of its own.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
    thread::{self, JoinHandle},
};

use tokio::sync::oneshot;

use super::{Options, new_runtime, serve};
use crate::net::ServerAddress;

/// A running server. Dropping it tells its players that the host has left, and stops it.
pub struct Embedded {
    /// Where the game itself reaches it.
    pub address: ServerAddress,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Embedded {
    /// Starts to listen on an address or, if its port is taken, on any other port there.
    pub fn start(wanted: SocketAddr, options: Options) -> io::Result<Self> {
        let listener = match listen(wanted) {
            // A tunnel leads to the one port.
            Err(_) if options.public_url.is_none() => TcpListener::bind((wanted.ip(), 0))?,
            result => result?,
        };
        let address = from_this_machine(listener.local_addr()?).into();

        let runtime = new_runtime()?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || runtime.block_on(serve(listener, options, stopped)));
        Ok(Self {
            address,
            stop: Some(stop),
            thread: Some(thread),
        })
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        drop(self.stop.take());
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    // Windows and macOS let us have a port on all interfaces while another program has it on
    // loopback. The game would then connect to that program.
    drop(TcpListener::bind(from_this_machine(address))?);
    TcpListener::bind(address)
}

/// The address by which this machine reaches one that it listens on.
fn from_this_machine(listening: SocketAddr) -> SocketAddr {
    match listening {
        SocketAddr::V4(all) if all.ip().is_unspecified() => {
            (Ipv4Addr::LOCALHOST, all.port()).into()
        }
        SocketAddr::V6(all) if all.ip().is_unspecified() => {
            (Ipv6Addr::LOCALHOST, all.port()).into()
        }
        one => one,
    }
}
