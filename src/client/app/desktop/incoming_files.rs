//! Files on the desktop: dropped on the window, chosen, pasted, or being edited.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use bevy::{
    clipboard::Clipboard,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::{
    client::{
        frame::Frame,
        notice::Notice,
        platform::{FileOpened, InviteOpened, Request},
        run::{Phase, Run},
    },
    files::disk,
    net::Invite,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chooser>();
    app.add_systems(
        First,
        (
            open_dropped,
            open_chosen,
            serve_requests,
            reload_edited.run_if(in_state(Phase::Waiting)),
        )
            .chain()
            .in_set(Frame::Receive),
    );
}

fn read(path: &Path) -> FileOpened {
    let name = path.display().to_string();
    FileOpened {
        name,
        text: disk::read_any(path),
        path: Some(path.to_owned()),
        is_link: false,
    }
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, mut opened: MessageWriter<FileOpened>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opened.write(read(path_buf));
        }
    }
}

/// The system's file dialog, while it is open.
#[derive(Resource, Default)]
struct Chooser(Option<Task<Option<Vec<rfd::FileHandle>>>>);

/// Opens the files that were chosen, once the dialog has closed.
fn open_chosen(mut chooser: ResMut<Chooser>, mut opened: MessageWriter<FileOpened>) {
    let Some(dialog) = &mut chooser.0 else {
        return;
    };
    let Some(chosen) = check_ready(dialog) else {
        return;
    };
    chooser.0 = None;
    // There are none if the dialog was cancelled.
    for file in chosen.unwrap_or_default() {
        opened.write(read(file.path()));
    }
}

/// Serves the requests that bring a file in: pasting, and opening the file dialog.
fn serve_requests(
    mut requests: MessageReader<Request>,
    mut chooser: ResMut<Chooser>,
    mut clipboard: ResMut<Clipboard>,
    mut invites: MessageWriter<InviteOpened>,
    mut opened: MessageWriter<FileOpened>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        match request {
            Request::Paste => {
                let text = clipboard_text(&mut clipboard);
                if let Some(invite) = Invite::find(&text) {
                    invites.write(InviteOpened {
                        invite,
                        token: None,
                    });
                    continue;
                }
                match FileOpened::pasted(&text) {
                    Ok(file) => {
                        opened.write(file);
                    }
                    Err(problem) => {
                        notices.write(Notice::Problem(problem));
                    }
                }
            }
            Request::ChooseFile if chooser.0.is_none() => {
                let dialog = async { rfd::AsyncFileDialog::new().pick_files().await };
                chooser.0 = Some(IoTaskPool::get().spawn(dialog));
            }
            _ => {}
        }
    }
}

/// Opens the level's file again when it is saved, so that a text editor can serve as a level
/// editor.
fn reload_edited(
    run: Single<&Run>,
    mut seen: Local<Option<(PathBuf, SystemTime)>>,
    mut opened: MessageWriter<FileOpened>,
) {
    let Some(path) = &run.file else { return };
    let Some(modified) = time_of_last_save(path) else {
        return;
    };
    if let Some((seen_path, seen_modified)) = &*seen
        && seen_path == path
        && *seen_modified != modified
    {
        opened.write(read(path));
    }
    *seen = Some((path.clone(), modified));
}

fn time_of_last_save(path: &Path) -> Option<SystemTime> {
    // Some editors remove or empty the file for a moment while they save it.
    let metadata = fs::metadata(path).ok()?;
    if metadata.len() == 0 {
        return None;
    }
    metadata.modified().ok()
}

/// The text on the clipboard, which is empty if it holds anything else.
fn clipboard_text(clipboard: &mut Clipboard) -> String {
    match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) => text,
        _ => String::new(),
    }
}
