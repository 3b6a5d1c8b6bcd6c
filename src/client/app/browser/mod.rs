//! Running in a page. `web/site/host.js` is the other half of this module.

mod address;
mod cover;
mod local_storage;
mod mailbox;
mod page;
mod requests;

use std::process::ExitCode;

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};

use self::local_storage::LocalStorage;
use crate::{
    client::{frame::Frame, platform::Host, storage::SharedStore},
    i18n::Translator,
    net::{ServerAddress, Sites},
};

thread_local! {
    /// The app's store, kept where the page can ask it to save between frames.
    static STORE: SharedStore = SharedStore::new(LocalStorage);
}

/// Starts the game on the page's canvas.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    let mut app = super::windowed(address::read_launch(), STORE.with(SharedStore::clone));
    app.insert_resource(Host {
        is_browser: true,
        sites: Sites {
            page: ServerAddress::parse(&page::site()),
            published: ServerAddress::published_site(),
        },
        can_update: page::can_update(),
        has_touch: page::matches("(pointer: coarse)"),
        prefers_reduced_motion: page::matches("(prefers-reduced-motion: reduce)"),
        ..default()
    });
    app.insert_resource(RenderErrorHandler(halt_on_render_error));
    app.add_plugins(mailbox::plugin);
    app.add_systems(
        Last,
        (
            requests::serve_requests,
            requests::rumble,
            requests::describe_page.run_if(resource_changed::<Translator>),
            cover::wait_for_font,
        )
            .in_set(Frame::Send),
    );
    app.run();
    ExitCode::SUCCESS
}

fn halt_on_render_error(
    error: &RenderError,
    _main: &mut World,
    _render: &mut World,
) -> RenderErrorPolicy {
    page::crashed(&error.description);
    mailbox::halt();
    RenderErrorPolicy::StopRendering
}
