//! Running in a page. `web/site/host.js` is the other half of this file.

use std::{cell::RefCell, io, process::ExitCode, time::Duration};

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::RequestRedraw,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::*;

use crate::{
    client::{
        frame::Frame,
        input::ActionQueue,
        launch::{Launch, Opening},
        notice::Notice,
        platform::{FileOpened, Host, Request, TextEntered, Today},
        settings::Action,
        storage::{Backend, SharedStore},
        ui::Fonts,
    },
    files::FileKind,
    i18n::{Argument, Language, Phrase, Translator, phrase},
    level::{built_in, daily, twisting},
};

#[wasm_bindgen(js_namespace = snakeHost)]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    fn matches(query: &str) -> bool;
    #[wasm_bindgen(js_name = isReload)]
    fn is_reload() -> bool;
    fn ready();
    fn crashed(message: &str);
    fn log(line: &str);
    fn warn(line: &str);
    fn announce(text: &str);
    fn focus(description: &str, before: usize, after: usize);
    fn describe(title: &str, language: &str);
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(fragment: &str, prompt: &str, close: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, prompt: &str, close: &str);
    #[wasm_bindgen(js_name = forgetLink)]
    fn forget_link();
    #[wasm_bindgen(js_name = allowBack)]
    fn allow_back(is_allowed: bool);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    fn paste(prompt: &str, confirm: &str, close: &str);
    #[wasm_bindgen(js_name = askText)]
    fn ask_text(text: &str, is_number: bool, prompt: &str, confirm: &str, close: &str);
    #[wasm_bindgen(catch)]
    fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn save(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn forget(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn keys() -> Result<Vec<String>, JsValue>;
}

/// What the page and the game leave for each other between frames.
#[derive(Default)]
struct Mailbox {
    files: Vec<FileOpened>,
    notices: Vec<Notice>,
    actions: Vec<Action>,
    texts: Vec<TextEntered>,
    is_halted: bool,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

thread_local! {
    static MAILBOX: RefCell<Mailbox> = RefCell::default();
    static STORE: SharedStore = SharedStore::new(LocalStorage);
}

pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
    let host = Host {
        is_browser: true,
        has_touch: matches("(pointer: coarse)"),
        prefers_reduced_motion: matches("(prefers-reduced-motion: reduce)"),
        ..default()
    };
    super::windowed(launch(), STORE.with(Clone::clone))
        .insert_resource(host)
        .insert_resource(RenderErrorHandler(|error, _, _| {
            crashed(&error.description);
            halt();
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(Startup, keep_event_loop)
        .add_systems(First, deliver_mail.in_set(Frame::Receive))
        .add_systems(
            Last,
            (
                serve_requests,
                describe_page.run_if(resource_changed::<Translator>),
                wait_for_font,
            )
                .in_set(Frame::Send),
        )
        .run();
    ExitCode::SUCCESS
}

fn launch() -> Launch {
    fn read<T>(
        name: &str,
        parse: impl Fn(&str) -> Option<T>,
        refuse: impl Fn(&str) -> Phrase,
    ) -> Option<T> {
        let value = parameter(name)?;
        or_notify(parse(value.trim()).ok_or_else(|| refuse(&value)))
    }
    fn or_notify<T>(parsed: Result<T, Phrase>) -> Option<T> {
        parsed
            .map_err(|problem| notify(Notice::Problem(problem)))
            .ok()
    }
    let twists = parameter("twist")
        .map(|names| twisting::parse(names.split([',', ' ']).filter(|name| !name.is_empty())));
    let twists = twists.and_then(or_notify).unwrap_or_default();
    let find = |name: &str| built_in::find(name).or_else(|| daily::find(name, Today::now().0));
    let level = read("level", find, built_in::unknown)
        .or_else(|| (!twists.is_empty()).then(|| built_in::named(built_in::MODES[0])))
        .and_then(|level| or_notify(level.twisted(twists)));
    // A run that was left at this address is offered, as it is at the plain one.
    let (_, saved) = STORE.with(|store| store.lock().load_progress());
    let has_offer = saved
        .first()
        .is_some_and(|run| is_reload() || level.as_ref() == Some(&run.replay.level));
    Launch {
        opening: level
            .clone()
            .filter(|_| !has_offer)
            .map_or(Opening::Welcome, |level| Opening::Level {
                level,
                file: None,
            }),
        level,
        seed: read(
            "seed",
            |seed| seed.parse().ok(),
            |seed| phrase!("refused-seed", found = Argument::excerpt(seed)),
        ),
        language: read("lang", Language::from_tag, |tag| {
            phrase!("refused-language", found = Argument::excerpt(tag))
        }),
        ..default()
    }
}

fn keep_event_loop(event_loop: Res<EventLoopProxyWrapper>) {
    MAILBOX.with_borrow_mut(|mailbox| mailbox.event_loop = Some((**event_loop).clone()));
}

/// Asks for a frame now, even if the game is resting.
#[wasm_bindgen]
pub fn wake() {
    if let Some(event_loop) = MAILBOX.with_borrow(|mailbox| mailbox.event_loop.clone()) {
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

fn post(add: impl FnOnce(&mut Mailbox)) {
    MAILBOX.with_borrow_mut(add);
    wake();
}

fn notify(notice: Notice) {
    post(|mailbox| mailbox.notices.push(notice));
}

fn hand_in(file: Result<FileOpened, Phrase>) {
    match file {
        Ok(file) => post(|mailbox| mailbox.files.push(file)),
        Err(problem) => notify(Notice::Problem(problem)),
    }
}

#[wasm_bindgen(js_name = sizeLimit)]
pub fn size_limit(name: &str) -> usize {
    FileKind::max_bytes_of(name)
}

/// `text` is absent if the file is over [`size_limit`] or cannot be read.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, text: Option<String>, error: Option<String>) {
    let cause = match error {
        Some(detail) => phrase!("cannot-read", detail = detail),
        None => phrase!("refused-large", mib = size_limit(&name) >> 20),
    };
    let text = text.ok_or_else(|| phrase!("refused-file", file = name.as_str(), cause = cause));
    hand_in(Ok(FileOpened {
        name,
        text,
        path: None,
        is_link: false,
    }));
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(fragment: &str) {
    hand_in(FileOpened::linked(fragment));
}

#[wasm_bindgen(js_name = openPasted)]
pub fn open_pasted(text: &str) {
    hand_in(FileOpened::pasted(text));
}

#[wasm_bindgen(js_name = enterText)]
pub fn enter_text(text: String) {
    post(|mailbox| mailbox.texts.push(TextEntered(text)));
}

/// The page keeps keys that are pressed with Ctrl, and passes on these.
#[wasm_bindgen]
pub fn undo(is_redo: bool) {
    post(|mailbox| {
        mailbox
            .actions
            .push(if is_redo { Action::Redo } else { Action::Undo })
    });
}

#[wasm_bindgen]
pub fn copied(is_link: bool) {
    notify(Notice::News(
        if is_link {
            "link-copied"
        } else {
            "text-copied"
        }
        .into(),
    ));
}

#[wasm_bindgen(js_name = goBack)]
pub fn go_back() {
    post(|mailbox| mailbox.actions.push(Action::Back));
}

/// A hidden or closing page gets no more frames, so the run is saved from here.
#[wasm_bindgen(js_name = saveNow)]
pub fn save_now() {
    STORE.with(|store| store.lock().save());
}

/// For when nothing can be drawn any more: the run is saved as it stands, and no further tick runs.
#[wasm_bindgen]
pub fn halt() {
    save_now();
    MAILBOX.with_borrow_mut(|mailbox| mailbox.is_halted = true);
}

fn deliver_mail(
    mut files: MessageWriter<FileOpened>,
    mut notices: MessageWriter<Notice>,
    mut texts: MessageWriter<TextEntered>,
    mut queue: ResMut<ActionQueue>,
) {
    MAILBOX.with_borrow_mut(|mailbox| {
        if mailbox.is_halted {
            return queue.send(Action::Interrupt);
        }
        files.write_batch(mailbox.files.drain(..));
        texts.write_batch(mailbox.texts.drain(..));
        notices.write_batch(mailbox.notices.drain(..));
        mailbox
            .actions
            .drain(..)
            .for_each(|action| queue.send(action));
    });
}

/// The longest that the page's loading cover stays up for a font.
const LONGEST_FONT_WAIT: Duration = Duration::from_secs(5);

/// Lifts the page's loading cover once the language's font has come, and says so if it cannot come.
fn wait_for_font(
    mut fonts: Fonts,
    translator: Res<Translator>,
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut has_lifted_cover: Local<bool>,
    mut has_reported_failure: Local<bool>,
) {
    let has_failed = fonts.has_failed(translator.language);
    let is_on_its_way = !has_failed && !fonts.can_draw(translator.language);
    if is_on_its_way {
        // A resting app would be late to show it.
        redraws.write(RequestRedraw);
    }
    if has_failed && !*has_reported_failure {
        *has_reported_failure = true;
        notices.write(Notice::Problem(phrase!("cannot-fetch-font")));
    }
    let keeps_cover = is_on_its_way && time.elapsed() < LONGEST_FONT_WAIT;
    if !keeps_cover && !*has_lifted_cover {
        *has_lifted_cover = true;
        ready();
    }
}

fn describe_page(words: Res<Translator>) {
    describe(&words.get("title"), words.language.tag());
}

fn serve_requests(mut requests: MessageReader<Request>, words: Res<Translator>) {
    for request in requests.read() {
        match request {
            Request::PrintSummary(summary) => log(&summary.to_string()),
            Request::PrintProblem(problem) => warn(&problem.to_string()),
            Request::Announce(text) => announce(text),
            Request::Focus {
                description,
                before,
                after,
            } => focus(description, *before, *after),
            Request::SaveFile { name, text, .. } => download(name, text),
            Request::CopyLink { fragment } => copy_link(
                fragment,
                &words.get("link-copy-by-hand"),
                &words.get("back"),
            ),
            Request::CopyText(text) => {
                copy_text(text, &words.get("text-copy-by-hand"), &words.get("back"))
            }
            Request::ForgetLink => forget_link(),
            Request::AllowBack(is_allowed) => allow_back(*is_allowed),
            Request::ChooseFile => choose_file(),
            Request::Paste => paste(
                &words.get("paste-by-hand"),
                &words.get("ok"),
                &words.get("cancel"),
            ),
            Request::AskText {
                label,
                text,
                is_number,
            } => {
                ask_text(
                    text,
                    *is_number,
                    &words.say(label),
                    &words.get("ok"),
                    &words.get("cancel"),
                );
            }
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

impl Backend for LocalStorage {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        load(key).map_err(io_error)
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        save(key, text).map_err(io_error)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        forget(key).map_err(io_error)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        Ok(keys()
            .map_err(io_error)?
            .into_iter()
            .filter(|key| key.starts_with(&prefix))
            .collect())
    }

    fn has_quota(&self) -> bool {
        true
    }
}
