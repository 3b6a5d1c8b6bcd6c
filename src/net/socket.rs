//! A desktop's or a bot's WebSocket. It lives on a thread of its own, so that nobody waits for it.

use std::{
    io::ErrorKind,
    sync::Arc,
    thread::{self, JoinHandle},
};

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{Receiver, UnboundedReceiver, UnboundedSender, channel, unbounded_channel};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Error, Message, protocol::WebSocketConfig},
};

use super::{SocketEvent, SocketOrder, session::MAX_MESSAGE_BYTES};
use crate::i18n::{Phrase, phrase};

/// How many events may wait for the session. Until it takes one, no more are read from the server.
const MOST_WAITING_EVENTS: usize = 128;

/// Carries out a session's [`SocketOrder`]s, and collects [`SocketEvent`]s for it.
pub struct Socket {
    connection: Option<Connection>,
    /// Called after each event, from the socket's thread.
    wake: Arc<dyn Fn() + Send + Sync>,
}

/// The ends of one connection's channels. Dropping them closes it, once all has been sent.
struct Connection {
    outgoing: UnboundedSender<String>,
    events: Receiver<SocketEvent>,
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
    pub fn next_event(&mut self) -> Option<SocketEvent> {
        self.connection.as_mut()?.events.try_recv().ok()
    }

    /// Closes the connection, and waits until what was sent has left. It is for the end of a program.
    pub fn finish(&mut self) {
        if let Some(Connection {
            outgoing,
            events,
            thread,
        }) = self.connection.take()
        {
            drop((outgoing, events));
            _ = thread.join();
        }
    }

    fn connect(&self, url: String) -> Connection {
        let (outgoing, to_send) = unbounded_channel();
        let (event_sender, events) = channel(MOST_WAITING_EVENTS);
        let wake = self.wake.clone();
        let report = async move |event: SocketEvent| {
            // Nobody listens to a connection that has been replaced.
            _ = event_sender.send(event).await;
            wake();
        };

        let thread = thread::spawn(move || {
            let mut builder = tokio::runtime::Builder::new_current_thread();
            // Without a runtime the session hears nothing, and so gives the server up.
            if let Ok(runtime) = builder.enable_all().build() {
                runtime.block_on(async {
                    converse(&url, to_send, &report).await;
                    report(SocketEvent::Closed).await;
                });
            }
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
    report: &impl AsyncFn(SocketEvent),
) {
    // A turn must leave at once, and not wait for more to fill its packet.
    let is_nagle_off = true;
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let mut stream = tokio::select! {
        result = connect_async_with_config(url, Some(config), is_nagle_off) => match result {
            Ok((stream, _)) => stream,
            Err(error) => return report(SocketEvent::Failed(explain(&error))).await,
        },
        // Nothing is sent before the connection is open, so this means that it was given up.
        _ = to_send.recv() => return,
    };
    report(SocketEvent::Opened).await;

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
                Some(Ok(Message::Text(text))) => report(SocketEvent::Text(text.to_string())).await,
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}

/// Says why a connection could not be made, and what to check.
fn explain(error: &Error) -> Phrase {
    if let Error::Http(response) = error {
        return phrase!(
            "online-not-a-server",
            status = response.status().to_string()
        );
    }
    let Error::Io(error) = error else {
        return phrase!("online-cannot-connect", detail = error.to_string());
    };
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(cause)) => {
            phrase!("online-bad-certificate", detail = cause.to_string())
        }
        Some(_) => "online-no-https".into(),
        None if error.kind() == ErrorKind::ConnectionRefused => "online-nothing-listens".into(),
        None => phrase!("online-cannot-connect", detail = error.to_string()),
    }
}
