//! Where a shared run or level leads. With no public site to lead to, it says how it is opened.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    client::{
        platform::{Host, Request},
        settings::Settings,
    },
    i18n::{Phrase, Translator},
    net::ServerAddress,
};

/// What a code has in place of a link's address.
const NO_SITE: &str = "snake";

/// The site that links lead to: the published one, or else this page.
pub fn site(host: &Host) -> Option<&ServerAddress> {
    host.sites.published.as_ref().or(host.sites.page.as_ref())
}

/// A system parameter that turns a link's fragment into a request to pass it on.
#[derive(SystemParam)]
pub struct ShareLinks<'w> {
    host: Res<'w, Host>,
    settings: Res<'w, Settings>,
    translator: Res<'w, Translator>,
}

impl ShareLinks<'_> {
    /// Asks to copy a link or, with no site, a code.
    pub fn copy(&self, fragment: &str) -> Request {
        let Some(site) = site(&self.host) else {
            let how = self.translator.get("share-how-to-open");
            return Request::Copy {
                text: format!("{how} {NO_SITE}#{fragment}"),
                news: "code-copied".into(),
            };
        };
        let news = if site.is_private() {
            "private-link-copied"
        } else {
            "link-copied"
        };
        Request::Copy {
            text: format!("{site}#{fragment}"),
            news: news.into(),
        }
    }

    /// Asks to share a line and a link. A desktop with no site tries the player's server.
    pub fn share(&self, line: &Phrase, fragment: &str) -> Request {
        let site = site(&self.host);
        let mut text = self.translator.say(line);
        if site.is_none_or(ServerAddress::is_private) {
            text = format!("{text}\n{}", self.translator.get("share-how-to-open"));
        }

        let server = self
            .settings
            .server
            .as_deref()
            .and_then(ServerAddress::parse);
        let public_server = server.filter(|server| !server.is_private());
        let link = match site.or(public_server.as_ref()) {
            Some(site) => format!("{site}#{fragment}"),
            None => format!("{NO_SITE}#{fragment}"),
        };
        Request::Share { text, link }
    }
}
