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
        platform::{FileOpened, Request},
        run::{Phase, Run},
    },
    files::disk,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Chooser>().add_systems(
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

fn open_chosen(mut chooser: ResMut<Chooser>, mut opened: MessageWriter<FileOpened>) {
    if let Some(chosen) = chooser.0.as_mut().and_then(check_ready) {
        chooser.0 = None;
        opened.write_batch(chosen.iter().flatten().map(|file| read(file.path())));
    }
}

fn serve_requests(
    mut requests: MessageReader<Request>,
    mut chooser: ResMut<Chooser>,
    mut clipboard: ResMut<Clipboard>,
    mut opened: MessageWriter<FileOpened>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        match request {
            Request::Paste => {
                let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
                match FileOpened::pasted(&text.unwrap_or_default()) {
                    Ok(file) => _ = opened.write(file),
                    Err(problem) => _ = notices.write(Notice::Problem(problem)),
                }
            }
            Request::ChooseFile if chooser.0.is_none() => {
                chooser.0 = Some(
                    IoTaskPool::get()
                        .spawn(async { rfd::AsyncFileDialog::new().pick_files().await }),
                );
            }
            _ => {}
        }
    }
}

fn reload_edited(
    run: Single<&Run>,
    mut seen: Local<Option<(PathBuf, SystemTime)>>,
    mut opened: MessageWriter<FileOpened>,
) {
    let Some(path) = &run.file else { return };
    // Some editors remove or empty the file for a moment while they save it.
    let Some(metadata) = fs::metadata(path)
        .ok()
        .filter(|metadata| metadata.len() > 0)
    else {
        return;
    };
    let Ok(modified) = metadata.modified() else {
        return;
    };
    if seen
        .replace((path.clone(), modified))
        .is_some_and(|(earlier, then)| earlier == *path && then != modified)
    {
        opened.write(read(path));
    }
}
