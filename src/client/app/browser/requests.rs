//! Passing the game's [`Request`]s on to the page.

use bevy::{input::gamepad::GamepadRumbleRequest, prelude::*};

use super::page;
use crate::{client::platform::Request, i18n::Translator, net::SocketOrder};

/// Gives the page its title and its language.
pub(super) fn describe_page(translator: Res<Translator>) {
    page::describe(&translator.get("title"), translator.language.tag());
}

pub(super) fn serve_requests(mut requests: MessageReader<Request>, translator: Res<Translator>) {
    for request in requests.read() {
        serve(request, &translator);
    }
}

/// Has the page shake the gamepads, which the engine cannot do in a browser.
pub(super) fn rumble(mut requests: MessageReader<GamepadRumbleRequest>, names: Query<&Name>) {
    for request in requests.read() {
        if let GamepadRumbleRequest::Add {
            gamepad,
            intensity,
            duration,
        } = request
            && let Ok(name) = names.get(*gamepad)
        {
            let milliseconds = duration.as_millis() as u32;
            page::rumble(
                name,
                intensity.strong_motor,
                intensity.weak_motor,
                milliseconds,
            );
        }
    }
}

/// The page has no translations, so it is handed the words of any dialog that it may need.
fn serve(request: &Request, translator: &Translator) {
    match request {
        Request::PrintSummary(summary) => page::log(&summary.to_string()),
        Request::PrintProblem(problem) => page::warn(&problem.to_string()),
        Request::Announce(text) => page::announce(text),
        Request::Focus {
            description,
            before,
            after,
        } => page::focus(description, *before, *after),
        Request::SaveFile { name, text, .. } => page::download(name, text),
        Request::Copy { text, news } => {
            let prompt = translator.get("link-copy-by-hand");
            page::copy(
                text,
                &translator.say(news),
                &prompt,
                &translator.get("back"),
            );
        }
        Request::Share { text, link } => {
            let news = translator.get("text-copied");
            let prompt = translator.get("text-copy-by-hand");
            page::share(text, link, &news, &prompt, &translator.get("back"));
        }
        Request::Socket(SocketOrder::Open(url)) => page::open_socket(url),
        Request::Socket(SocketOrder::Send(text)) => page::send_on_socket(text),
        Request::Socket(SocketOrder::Close) => page::close_socket(),
        Request::RememberRoom { invite, token } => {
            page::remember_room(&invite.code.to_string(), &invite.server.to_string(), token)
        }
        Request::PrepareCall { title, loudness } => page::prepare_call(title, *loudness),
        Request::Update(invite) => page::update(
            invite.as_ref().map(|invite| invite.code.to_string()),
            invite.as_ref().map(|invite| invite.server.to_string()),
        ),
        Request::StartServer | Request::StopServer | Request::PrintRoom(_) => {}
        Request::ForgetLink => page::forget_link(),
        Request::AllowBack(is_allowed) => page::allow_back(*is_allowed),
        Request::ChooseFile => page::choose_file(),
        Request::Paste => {
            let prompt = translator.get("paste-by-hand");
            page::paste(&prompt, &translator.get("ok"), &translator.get("cancel"));
        }
        Request::AskText {
            label,
            text,
            is_number,
        } => {
            let prompt = translator.say(label);
            let confirm = translator.get("ok");
            let cancel = translator.get("cancel");
            page::ask_text(text, *is_number, &prompt, &confirm, &cancel);
        }
    }
}
