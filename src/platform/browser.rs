//! Running in a page. `web/site/host.js` is the other half of this file.

use std::{cell::RefCell, io, process::ExitCode};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{Arrival, Host, Request};
use crate::{
    app::{self, Launch, Opening},
    level::built_in,
    play::Unfinished,
    replay::{self, Link, Replay},
    storage::{Shelf, Store},
    ui::Notice,
    words::{Argument, Language, Phrase, Words, phrase},
};

#[wasm_bindgen(js_namespace = snakeHost)]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    fn matches(query: &str) -> bool;
    fn ready();
    fn crashed(message: &str);
    fn log(line: &str);
    fn warn(line: &str);
    fn announce(text: &str);
    fn describe(title: &str, language: &str);
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(fragment: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    #[wasm_bindgen(catch)]
    fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn save(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn forget(key: &str) -> Result<(), JsValue>;
}

/// What the page and the game leave for each other between frames.
#[derive(Default)]
struct Mailbox {
    arrivals: Vec<Arrival>,
    notices: Vec<Notice>,
    unfinished: Option<Replay>,
}

thread_local! {
    static MAILBOX: RefCell<Mailbox> = RefCell::default();
}

pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
    let host = Host {
        is_browser: true,
        has_touch: matches("(pointer: coarse)"),
        prefers_reduced_motion: matches("(prefers-reduced-motion: reduce)"),
        ..default()
    };
    app::windowed(launch(), Store::new(LocalStorage))
        .insert_resource(host)
        .add_systems(First, deliver_mail)
        .add_systems(
            Last,
            (serve_requests, describe_page.run_if(resource_changed::<Words>), (|| ready()).run_if(run_once)),
        )
        .add_systems(Last, hand_over_unfinished.run_if(resource_changed::<Unfinished>))
        .run();
    ExitCode::SUCCESS
}

fn launch() -> Launch {
    fn read<T>(name: &str, parse: impl Fn(&str) -> Option<T>, refuse: impl Fn(&str) -> Phrase) -> Option<T> {
        let value = parameter(name)?;
        let parsed = parse(value.trim());
        if parsed.is_none() {
            notify(Notice::Problem(refuse(&value)));
        }
        parsed
    }
    let level = read("level", built_in::find, built_in::unknown);
    Launch {
        opening: level.map_or(Opening::Welcome, |level| Opening::Level { level, file: None }),
        seed: read("seed", |seed| seed.parse().ok(), |seed| phrase!("refused-seed", found = Argument::excerpt(seed))),
        language: read("lang", Language::from_tag, |tag| phrase!("refused-language", found = Argument::excerpt(tag))),
    }
}

fn notify(notice: Notice) {
    MAILBOX.with_borrow_mut(|mailbox| mailbox.notices.push(notice));
}

fn arrive(name: String, text: Result<String, Phrase>, is_link: bool) {
    MAILBOX.with_borrow_mut(|mailbox| mailbox.arrivals.push(Arrival { name, text, path: None, is_link }));
}

#[wasm_bindgen(js_name = sizeLimit)]
pub fn size_limit(name: &str) -> usize {
    replay::size_limit(name)
}

/// `text` is absent if the file is over [`size_limit`] or cannot be read.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, text: Option<String>, error: Option<String>) {
    let cause = match error {
        Some(detail) => phrase!("cannot-read", detail = detail),
        None => phrase!("refused-large", mib = size_limit(&name) >> 20),
    };
    let text = text.ok_or_else(|| phrase!("refused-file", file = name.as_str(), cause = cause));
    arrive(name, text, false);
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(fragment: &str) {
    match Link::unpack(fragment) {
        Ok((kind, text)) => arrive(kind.file_name().to_owned(), Ok(text), true),
        Err(problem) => notify(Notice::Problem(problem)),
    }
}

#[wasm_bindgen(js_name = linkCopied)]
pub fn link_copied(succeeded: bool) {
    notify(Notice::News(if succeeded { phrase!("link-copied") } else { phrase!("link-in-address") }));
}

/// A hidden or closing page gets no more frames, so the run is saved from here.
#[wasm_bindgen(js_name = pageHidden)]
pub fn page_hidden() {
    if let Some(replay) = MAILBOX.with_borrow_mut(|mailbox| mailbox.unfinished.take()) {
        Store::new(LocalStorage).keep_unfinished(&replay);
    }
}

fn hand_over_unfinished(unfinished: Res<Unfinished>) {
    MAILBOX.with_borrow_mut(|mailbox| mailbox.unfinished.clone_from(&unfinished.current));
}

fn deliver_mail(mut arrivals: MessageWriter<Arrival>, mut notices: MessageWriter<Notice>) {
    MAILBOX.with_borrow_mut(|mailbox| {
        arrivals.write_batch(mailbox.arrivals.drain(..));
        notices.write_batch(mailbox.notices.drain(..));
    });
}

fn describe_page(words: Res<Words>) {
    describe(&words.get("title"), words.language.tag());
}

fn serve_requests(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        match request {
            Request::PrintSummary(summary) => log(&summary.to_string()),
            Request::PrintProblem(problem) => warn(&problem.to_string()),
            Request::Announce(text) => announce(text),
            Request::SaveFile { name, text, .. } => download(name, text),
            Request::CopyLink { fragment } => copy_link(fragment),
            Request::ChooseFile => choose_file(),
            Request::ListLevelFiles | Request::OpenFile(_) => {}
        }
    }
}

struct LocalStorage;

/// The host throws the name of the browser's exception.
fn io_error(thrown: JsValue) -> io::Error {
    match thrown.as_string().unwrap_or_default() {
        name if name == "QuotaExceededError" => io::ErrorKind::QuotaExceeded.into(),
        name => io::Error::other(name),
    }
}

impl Shelf for LocalStorage {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        load(key).map_err(io_error)
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        save(key, text).map_err(io_error)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        forget(key).map_err(io_error)
    }

    fn is_cramped(&self) -> bool {
        true
    }
}
