//! Reading the parameters of the page's address, which `docs/web.md` lists.
//!
//! A wrong one is reported to the player, and otherwise ignored.

use bevy::prelude::default;

use super::{STORE, mailbox, page};
use crate::{
    client::{
        launch::{Launch, Opening},
        platform::Today,
    },
    game::twists::Twists,
    i18n::{Argument, Language, phrase},
    level::{Level, built_in, daily, twisting},
    net::ServerAddress,
};

/// What the address asks for.
pub(super) fn read_launch() -> Launch {
    let level = read_twisted_level();
    let opening = match &level {
        Some(level) if !has_run_to_offer(level) => Opening::Level {
            level: level.clone(),
            file: None,
        },
        _ => Opening::Welcome,
    };
    Launch {
        opening,
        level,
        seed: read_seed(),
        language: read_language(),
        server: read_server(),
        ..default()
    }
}

/// Whether a run was left at this address. If so, the welcome screen offers it first.
fn has_run_to_offer(level: &Level) -> bool {
    let (_, saved_runs) = STORE.with(|store| store.lock().load_progress());
    match saved_runs.first() {
        Some(latest) => page::is_reload() || latest.replay.level == *level,
        None => false,
    }
}

/// The level that the address names, with its twists. Twists alone are added to the first mode.
fn read_twisted_level() -> Option<Level> {
    let twists = read_twists();
    let level = match read_level() {
        Some(level) => level,
        None if twists.is_empty() => return None,
        None => built_in::named(built_in::MODES[0]),
    };
    match level.twisted(twists) {
        Ok(level) => Some(level),
        Err(problem) => {
            mailbox::report(problem);
            None
        }
    }
}

fn read_level() -> Option<Level> {
    let value = page::parameter("level")?;
    let name = value.trim();
    let level = built_in::find(name).or_else(|| daily::find(name, Today::now().0));
    if level.is_none() {
        mailbox::report(built_in::unknown(&value));
    }
    level
}

fn read_twists() -> Twists {
    let value = page::parameter("twist").unwrap_or_default();
    let names = value.split([',', ' ']).filter(|name| !name.is_empty());
    match twisting::parse(names) {
        Ok(twists) => twists,
        Err(problem) => {
            mailbox::report(problem);
            Twists::default()
        }
    }
}

fn read_seed() -> Option<u64> {
    let value = page::parameter("seed")?;
    let seed = value.trim().parse().ok();
    if seed.is_none() {
        mailbox::report(phrase!("refused-seed", found = Argument::excerpt(&value)));
    }
    seed
}

/// The server that the address or the page names.
fn read_server() -> Option<ServerAddress> {
    let server = ServerAddress::parse(&page::named_server()?);
    if server.is_none() {
        mailbox::report(phrase!("online-bad-server"));
    }
    server
}

fn read_language() -> Option<Language> {
    let value = page::parameter("lang")?;
    let language = Language::from_tag(value.trim());
    if language.is_none() {
        mailbox::report(phrase!(
            "refused-language",
            found = Argument::excerpt(&value)
        ));
    }
    language
}
