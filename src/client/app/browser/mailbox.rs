//! What the page tells the game.
//!
//! The page calls the functions here between frames, when it cannot reach the `World`. So they
//! leave their news in a mailbox, which a system empties at the start of the next frame.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::*;

use super::STORE;
use crate::{
    client::{
        frame::Frame,
        input::ActionQueue,
        notice::Notice,
        platform::{FileOpened, FromSocket, InviteOpened, TextEntered},
        settings::Action,
    },
    files::FileKind,
    i18n::{Phrase, phrase},
    net::{Invite, SocketEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, keep_event_loop);
    app.add_systems(First, deliver_mail.in_set(Frame::Receive));
}

/// One piece of news from the page.
enum Letter {
    File(FileOpened),
    Notice(Notice),
    Action(Action),
    Text(String),
    Invite(InviteOpened),
    Socket(SocketEvent),
}

#[derive(Default)]
struct Mailbox {
    letters: Vec<Letter>,
    /// Whether nothing can be drawn any more.
    is_halted: bool,
    /// Wakes a resting app, so that it reads its mail.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

thread_local! {
    static MAILBOX: RefCell<Mailbox> = RefCell::default();
}

fn keep_event_loop(event_loop: Res<EventLoopProxyWrapper>) {
    MAILBOX.with_borrow_mut(|mailbox| mailbox.event_loop = Some((**event_loop).clone()));
}

/// Turns the letters into the messages and actions that the rest of the game reads.
fn deliver_mail(
    mut files: MessageWriter<FileOpened>,
    mut notices: MessageWriter<Notice>,
    mut texts: MessageWriter<TextEntered>,
    mut invites: MessageWriter<InviteOpened>,
    mut socket_events: MessageWriter<FromSocket>,
    mut actions: ResMut<ActionQueue>,
) {
    if MAILBOX.with_borrow(|mailbox| mailbox.is_halted) {
        // This pauses the game, and keeps it paused.
        actions.send(Action::Interrupt);
        return;
    }
    let letters = MAILBOX.with_borrow_mut(|mailbox| std::mem::take(&mut mailbox.letters));
    for letter in letters {
        match letter {
            Letter::File(file) => {
                files.write(file);
            }
            Letter::Notice(notice) => {
                notices.write(notice);
            }
            Letter::Text(text) => {
                texts.write(TextEntered(text));
            }
            Letter::Invite(invite) => {
                invites.write(invite);
            }
            Letter::Socket(event) => {
                socket_events.write(FromSocket(event));
            }
            Letter::Action(action) => actions.send(action),
        }
    }
}

fn post(letter: Letter) {
    MAILBOX.with_borrow_mut(|mailbox| mailbox.letters.push(letter));
    wake();
}

/// Shows the player a problem in the next frame.
pub(super) fn report(problem: Phrase) {
    post(Letter::Notice(Notice::Problem(problem)));
}

fn post_file_or_problem(file: Result<FileOpened, Phrase>) {
    match file {
        Ok(file) => post(Letter::File(file)),
        Err(problem) => report(problem),
    }
}

/// Asks for a frame now, even if the game is resting.
#[wasm_bindgen]
pub fn wake() {
    // Cloned, as the frame may run at once and will want the mailbox.
    let event_loop = MAILBOX.with_borrow(|mailbox| mailbox.event_loop.clone());
    if let Some(event_loop) = event_loop {
        // It fails only if the app has ended.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

/// The most bytes that the page should read of a file with this name.
#[wasm_bindgen(js_name = sizeLimit)]
pub fn size_limit(name: &str) -> usize {
    FileKind::max_bytes_of(name)
}

/// Opens a file that was dropped or chosen. It has no `text` if it is too large or cannot be read.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, text: Option<String>, error: Option<String>) {
    let text = match text {
        Some(text) => Ok(text),
        None => {
            let cause = match error {
                Some(detail) => phrase!("cannot-read", detail = detail),
                None => phrase!("refused-large", mib = size_limit(&name) / (1024 * 1024)),
            };
            Err(phrase!("refused-file", file = name.as_str(), cause = cause))
        }
    };
    post(Letter::File(FileOpened {
        name,
        text,
        path: None,
        is_link: false,
    }));
}

/// Opens the part of the address that follows its `#`.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(fragment: &str) {
    post_file_or_problem(FileOpened::linked(fragment));
}

/// Opens the link or the level that was pasted into the page.
#[wasm_bindgen(js_name = openPasted)]
pub fn open_pasted(text: &str) {
    if Invite::find(text).is_some() {
        open_room(text, None);
    } else {
        post_file_or_problem(FileOpened::pasted(text));
    }
}

/// Opens a link to a room, with the token that the page has kept for it, if any.
#[wasm_bindgen(js_name = openRoom)]
pub fn open_room(link: &str, token: Option<String>) {
    match Invite::find(link) {
        Some(invite) => post(Letter::Invite(InviteOpened { invite, token })),
        None => report(phrase!("refused-link")),
    }
}

#[wasm_bindgen(js_name = socketOpened)]
pub fn socket_opened() {
    post(Letter::Socket(SocketEvent::Opened));
}

#[wasm_bindgen(js_name = socketHeard)]
pub fn socket_heard(text: String) {
    post(Letter::Socket(SocketEvent::Text(text)));
}

#[wasm_bindgen(js_name = socketClosed)]
pub fn socket_closed() {
    post(Letter::Socket(SocketEvent::Closed));
}

/// Hands over what was typed into the page's text field.
#[wasm_bindgen(js_name = enterText)]
pub fn enter_text(text: String) {
    post(Letter::Text(text));
}

/// Undoes or redoes. The page keeps keys that are pressed with Ctrl, and passes on these two.
#[wasm_bindgen]
pub fn undo(is_redo: bool) {
    let action = if is_redo { Action::Redo } else { Action::Undo };
    post(Letter::Action(action));
}

/// Tells the player that a link or a text is on the clipboard.
#[wasm_bindgen]
pub fn copied(news: &str) {
    post(Letter::Notice(Notice::News(Phrase::verbatim(news))));
}

/// Passes on the browser's Back button.
#[wasm_bindgen(js_name = goBack)]
pub fn go_back() {
    post(Letter::Action(Action::Back));
}

/// Saves at once, as a hidden or closing page gets no more frames.
#[wasm_bindgen(js_name = saveNow)]
pub fn save_now() {
    STORE.with(|store| store.lock().save());
}

/// Saves the run as it stands and lets no further tick run, for when nothing can be drawn any more.
#[wasm_bindgen]
pub fn halt() {
    save_now();
    MAILBOX.with_borrow_mut(|mailbox| mailbox.is_halted = true);
}
