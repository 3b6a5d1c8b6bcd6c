//! Serving the [`Request`]s that send something out: to the terminal, a file or the clipboard.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::{clipboard::Clipboard, prelude::*};

use crate::{
    client::{frame::Frame, notice::Notice, platform::Request, storage::numbered},
    files::{FileKind, disk},
    i18n::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, serve_requests.in_set(Frame::Send));
}

/// The folder that the player's files are saved in, if the system has one.
#[derive(Resource)]
pub(super) struct DataFolder(pub Option<PathBuf>);

fn serve_requests(
    mut requests: MessageReader<Request>,
    data_folder: Res<DataFolder>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        match request {
            Request::PrintSummary(summary) => {
                // Nobody may be reading any more, and the game goes on regardless.
                let _ = writeln!(io::stdout(), "{summary}");
            }
            Request::PrintRoom(line) => _ = writeln!(io::stdout(), "{line}"),
            Request::PrintProblem(problem) => disk::print_error(problem),
            Request::SaveFile { kind, name, text } => {
                let notice = match save_file(&data_folder, *kind, name, text) {
                    Ok(path) => {
                        Notice::News(phrase!("saved-as", path = path.display().to_string()))
                    }
                    Err(error) => {
                        Notice::Problem(phrase!("cannot-save", detail = error.to_string()))
                    }
                };
                notices.write(notice);
            }
            Request::Share { text, link } => {
                notices.write(copy(
                    &mut clipboard,
                    &format!("{text} {link}"),
                    phrase!("text-copied"),
                ));
            }
            Request::Copy { text, news } => {
                notices.write(copy(&mut clipboard, text, news.clone()));
            }
            // The others bring files in, or are for the socket or for a page.
            _ => {}
        }
    }
}

/// Puts a text on the clipboard, and returns what to tell the player.
fn copy(clipboard: &mut Clipboard, text: &str, success: Phrase) -> Notice {
    match clipboard.set_text(text) {
        Ok(()) => Notice::News(success),
        Err(error) => Notice::Problem(phrase!("cannot-copy", detail = error.to_string())),
    }
}

/// Saves a file in the subfolder for its kind, and returns its path.
fn save_file(
    data_folder: &DataFolder,
    kind: FileKind,
    name: &str,
    text: &str,
) -> io::Result<PathBuf> {
    let Some(data_folder) = &data_folder.0 else {
        return Err(io::ErrorKind::NotFound.into());
    };
    let folder = data_folder.join(match kind {
        FileKind::Level => "levels",
        FileKind::Replay => "saved-replays",
        FileKind::Data => "exports",
    });
    fs::create_dir_all(&folder)?;
    let path = unused_path(&folder, name)?;
    fs::File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path)
}

/// The path of `name` in a folder or, if that is taken, of a numbered form of it.
fn unused_path(folder: &Path, name: &str) -> io::Result<PathBuf> {
    for name in numbered(name) {
        let path = folder.join(name);
        if !path.exists() {
            return Ok(path);
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
