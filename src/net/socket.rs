//! A desktop's or a bot's WebSocket. It lives on a thread of its own, so that nobody waits for it.

use std::{
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::{connect_async_with_config, tungstenite::Message};

use super::{SocketEvent, SocketOrder};

/// Carries out a session's [`SocketOrder`]s, and collects [`SocketEvent`]s for it.
pub struct Socket {
    connection: Option<Connection>,
    /// Called after each event, from the socket's thread.
    wake: Arc<dyn Fn() + Send + Sync>,
}

/// The ends of one connection's channels. Dropping them closes it, once all has been sent.
struct Connection {
    outgoing: UnboundedSender<String>,
    events: mpsc::Receiver<SocketEvent>,
    thread: JoinHandle<()>,
}

impl Socket {
    /// Makes a socket that is not connected yet.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            connection: None,
            wake: Arc::new(wake),
        }
    }

    pub fn obey(&mut self, order: SocketOrder) {
        match order {
            SocketOrder::Open(url) => self.connection = Some(self.connect(url)),
            SocketOrder::Send(text) => {
                if let Some(connection) = &self.connection {
                    // If it has gone, the event that says so is on its way.
                    _ = connection.outgoing.send(text);
                }
            }
            SocketOrder::Close => self.connection = None,
        }
    }

    /// Returns the oldest event that has not been handed over.
    pub fn next_event(&self) -> Option<SocketEvent> {
        self.connection.as_ref()?.events.try_recv().ok()
    }

    /// Closes the connection, and waits until what was sent has left. It is for the end of a program.
    pub fn finish(&mut self) {
        if let Some(Connection {
            outgoing, thread, ..
        }) = self.connection.take()
        {
            drop(outgoing);
            _ = thread.join();
        }
    }

    fn connect(&self, url: String) -> Connection {
        let (outgoing, to_send) = unbounded_channel();
        let (event_sender, events) = mpsc::channel();
        let wake = self.wake.clone();
        let report = move |event: SocketEvent| {
            // Nobody listens to a connection that has been replaced.
            _ = event_sender.send(event);
            wake();
        };

        let thread = thread::spawn(move || {
            let mut builder = tokio::runtime::Builder::new_current_thread();
            if let Ok(runtime) = builder.enable_all().build() {
                runtime.block_on(converse(&url, to_send, &report));
            }
            report(SocketEvent::Closed);
        });
        Connection {
            outgoing,
            events,
            thread,
        }
    }
}

/// Connects, and passes texts both ways until either end is done.
async fn converse(
    url: &str,
    mut to_send: UnboundedReceiver<String>,
    report: &impl Fn(SocketEvent),
) {
    // A turn must leave at once, and not wait for more to fill its packet.
    let is_nagle_off = true;
    let mut stream = tokio::select! {
        result = connect_async_with_config(url, None, is_nagle_off) => match result {
            Ok((stream, _)) => stream,
            Err(_) => return,
        },
        // Nothing is sent before the connection is open, so this means that it was given up.
        _ = to_send.recv() => return,
    };
    report(SocketEvent::Opened);

    loop {
        tokio::select! {
            text = to_send.recv() => {
                let Some(text) = text else {
                    _ = stream.close(None).await;
                    return;
                };
                if stream.send(Message::text(text)).await.is_err() {
                    return;
                }
            }
            frame = stream.next() => match frame {
                Some(Ok(Message::Text(text))) => report(SocketEvent::Text(text.to_string())),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}
