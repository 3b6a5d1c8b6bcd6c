//! The edge of the game. The rest sends [`Request`]s and receives [`FileOpened`]s, and never asks
//! where it runs.

use std::path::PathBuf;

use bevy::prelude::*;
use chrono::{NaiveDate, Utc};

use crate::{
    files::FileKind,
    i18n::Phrase,
    level,
    net::{Invite, ServerAddress, Sites, SocketEvent, SocketOrder},
    replay::{Link, Summary},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_message::<FileOpened>()
        .add_message::<TextEntered>()
        .add_message::<InviteOpened>()
        .add_message::<FromSocket>()
        .add_message::<ServerStarted>()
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

/// Moves [`Today`] on at midnight.
pub fn keep_calendar(mut today: ResMut<Today>) {
    today.set_if_neq(Today::now());
}

/// What the surroundings are like.
#[derive(Resource, Default)]
pub struct Host {
    pub is_browser: bool,
    pub has_touch: bool,
    /// Whether a key has been pressed. Nothing else shows that a touch screen has a keyboard too.
    pub has_seen_keys: bool,
    pub prefers_reduced_motion: bool,
    /// Where a player's own levels are looked for.
    pub level_folder: Option<PathBuf>,
    pub sites: Sites,
    /// Whether this is a page that may be out of date, and has not just tried to update itself.
    pub can_update: bool,
    /// The server that this release plays on, unless the player names another.
    pub published_server: Option<ServerAddress>,
}

impl Host {
    pub fn lacks_keyboard(&self) -> bool {
        self.has_touch && !self.has_seen_keys
    }
}

/// Something that only the desktop or the page can do. Each ignores those that make no sense there.
#[allow(dead_code, reason = "neither platform reads every field")]
#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Print the summary line of a game that has ended.
    PrintSummary(Summary),
    /// Print a problem on the terminal or the console.
    PrintProblem(Phrase),
    /// Have a screen reader say this.
    Announce(String),
    /// Describe the focused control, and say how many controls Tab has left on either side of it.
    Focus {
        description: String,
        before: usize,
        after: usize,
    },
    /// Save a file for the player, or download it.
    SaveFile {
        kind: FileKind,
        name: String,
        text: String,
    },
    /// Put a text on the clipboard, and then tell the player this news.
    Copy {
        text: String,
        news: Phrase,
    },
    /// Hand a line and a link to the system's share sheet or, where there is none, the clipboard.
    Share {
        text: String,
        link: String,
    },
    /// Have the WebSocket do something. What comes of it is told in [`FromSocket`]s.
    Socket(SocketOrder),
    /// Fetch the newest version of the page and reload it, on the way into this room.
    Update(Option<Invite>),
    /// Run a server within the game. The answer is a [`ServerStarted`].
    StartServer,
    StopServer,
    /// Print the code and the link of the room that the command line asked for.
    PrintRoom(String),
    /// Put a room into the address and keep the token for it, so that a reload comes back to it.
    RememberRoom {
        invite: Invite,
        token: String,
    },
    /// Say how a hidden page is to call the player back when somebody joins their room: with this
    /// title, and a chime of this loudness from 0 to 1.
    PrepareCall {
        title: String,
        loudness: f32,
    },
    /// Take the link that opened the page out of the address, so that a reload does not open it
    /// again.
    ForgetLink,
    /// Say whether the browser's Back button has somewhere to go within the game.
    AllowBack(bool),
    /// Open the system's file dialog.
    ChooseFile,
    /// Open the link or the level that is on the clipboard.
    Paste,
    /// Ask for a line in a field of the page's, which works with input methods and a phone's
    /// keyboard.
    /// The answer is a [`TextEntered`].
    AskText {
        label: Phrase,
        text: String,
        is_number: bool,
    },
}

/// Something that the WebSocket has to tell.
#[derive(Message, Clone, Debug)]
pub struct FromSocket(pub SocketEvent);

/// Where the game reaches its own server, or why that could not start.
#[derive(Message, Clone, Debug)]
pub struct ServerStarted(pub Result<ServerAddress, Phrase>);

/// The player has opened a link to a room.
#[derive(Message, Clone, Debug)]
pub struct InviteOpened {
    pub invite: Invite,
    /// The proof of a place there, if this page was in the room before a reload.
    pub token: Option<String>,
}

/// The answer to [`Request::AskText`].
#[derive(Message, Clone, Debug)]
pub struct TextEntered(pub String);

/// A file from outside: untrusted, and not yet parsed.
#[derive(Message, Clone, Debug)]
pub struct FileOpened {
    pub name: String,
    /// Its contents, or why they could not be read.
    pub text: Result<String, Phrase>,
    /// Where it can be read again.
    pub path: Option<PathBuf>,
    pub is_link: bool,
}

impl FileOpened {
    /// The file in a pasted text: a link, with whatever was copied around it, or else a level.
    pub fn pasted(text: &str) -> Result<Self, Phrase> {
        if let Some(fragment) = Link::find(text) {
            return Self::linked(&fragment);
        }
        let may_be_level =
            text.len() <= level::MAX_FILE_BYTES && text.to_ascii_lowercase().contains("map");
        if !may_be_level {
            return Err("paste-nothing".into());
        }
        Ok(Self {
            name: "pasted.toml".to_owned(),
            text: Ok(text.to_owned()),
            path: None,
            is_link: false,
        })
    }

    /// The file that is packed into a link's fragment.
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
