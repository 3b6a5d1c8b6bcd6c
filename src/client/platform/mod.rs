//! The edge of the game. The rest sends [`Request`]s and receives [`FileOpened`]s, and never asks where it runs.

use std::path::PathBuf;

use bevy::prelude::*;

use chrono::{NaiveDate, Utc};

use crate::{
    files::FileKind,
    i18n::Phrase,
    level,
    replay::{Link, Summary},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_message::<FileOpened>()
        .add_message::<TextEntered>()
        .init_resource::<Host>();
    app.insert_resource(Today::now());
}

/// The date in UTC, which decides the daily challenge.
#[derive(Resource, Clone, Copy, PartialEq, Deref)]
pub struct Today(pub NaiveDate);

impl Today {
    pub fn now() -> Self {
        Self(Utc::now().date_naive())
    }
}

pub fn keep_calendar(mut today: ResMut<Today>) {
    today.set_if_neq(Today::now());
}

/// What the surroundings are like.
#[derive(Resource, Default)]
pub struct Host {
    pub is_browser: bool,
    pub has_touch: bool,
    /// Only a key being pressed shows that a touch screen has a keyboard too.
    pub has_seen_keys: bool,
    pub prefers_reduced_motion: bool,
    /// Where a player's own levels are looked for.
    pub level_folder: Option<PathBuf>,
}

impl Host {
    pub fn lacks_keyboard(&self) -> bool {
        self.has_touch && !self.has_seen_keys
    }
}

// Each platform leaves the requests that make no sense there unread.
#[allow(dead_code)]
#[derive(Message, Clone, Debug)]
pub enum Request {
    PrintSummary(Summary),
    /// For the terminal or the console.
    PrintProblem(Phrase),
    /// For screen readers.
    Announce(String),
    /// The focused control in words, and how many controls Tab has left to visit on either side of it.
    Focus {
        description: String,
        before: usize,
        after: usize,
    },
    SaveFile {
        kind: FileKind,
        name: String,
        text: String,
    },
    CopyLink {
        fragment: String,
    },
    /// A browser adds the site's address.
    CopyText(String),
    /// The link that opened the page has served its purpose, and a reload should not open it again.
    ForgetLink,
    /// Whether the browser's Back button has somewhere to go within the game.
    AllowBack(bool),
    ChooseFile,
    /// Open the link or the level that is on the clipboard.
    Paste,
    /// A page has fields that work with input methods and a phone's keyboard. It answers with [`TextEntered`].
    AskText {
        label: Phrase,
        text: String,
        is_number: bool,
    },
}

#[derive(Message, Clone, Debug)]
pub struct TextEntered(pub String);

/// A file from outside: untrusted, and not yet parsed.
#[derive(Message, Clone, Debug)]
pub struct FileOpened {
    pub name: String,
    pub text: Result<String, Phrase>,
    /// Where it can be read again.
    pub path: Option<PathBuf>,
    pub is_link: bool,
}

impl FileOpened {
    /// `text` holds a link, with whatever was copied around it, or else is a level file.
    pub fn pasted(text: &str) -> Result<Self, Phrase> {
        match Link::find(text) {
            Some(fragment) => Self::linked(&fragment),
            None if text.len() <= level::MAX_FILE_BYTES
                && text.to_ascii_lowercase().contains("map") =>
            {
                Ok(Self {
                    name: "pasted.toml".to_owned(),
                    text: Ok(text.to_owned()),
                    path: None,
                    is_link: false,
                })
            }
            None => Err("paste-nothing".into()),
        }
    }

    pub fn linked(fragment: &str) -> Result<Self, Phrase> {
        let (kind, text) = Link::unpack(fragment)?;
        Ok(Self {
            name: kind.file_name().to_owned(),
            text: Ok(text),
            path: None,
            is_link: true,
        })
    }
}
