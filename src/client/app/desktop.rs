//! Running in a desktop window.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::{
    clipboard::Clipboard,
    ecs::system::NonSendMarker,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::WindowCreated,
    winit::WINIT_WINDOWS,
};

use super::{level_files, startup_failure, teardown, window_memory};
use crate::{
    client::{
        art,
        frame::Frame,
        launch::Launch,
        notice::Notice,
        platform::{Host, Request},
        storage::{Folder, SharedStore, numbered},
    },
    files::{FileKind, disk},
    i18n::phrase,
};

#[derive(Resource)]
struct DataFolder(Option<PathBuf>);

pub fn run(launch: Launch, data_folder: Option<PathBuf>) -> AppExit {
    startup_failure::explain_plainly(close_own_console());
    // ALSA lists on the terminal each device that it looks for in vain. This sends that to a buffer.
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
    let data_folder = data_folder.or_else(|| Some(dirs::data_dir()?.join("snake")));
    let host = Host {
        level_folder: data_folder.as_ref().map(|folder| folder.join("levels")),
        ..default()
    };
    // Made now, so that the player finds the folder that the library names.
    _ = host.level_folder.as_ref().map(fs::create_dir_all);
    super::windowed(launch, SharedStore::new(Folder::open(data_folder.clone())))
        .insert_resource(host)
        .insert_resource(DataFolder(data_folder))
        .add_plugins((level_files::plugin, teardown::plugin, window_memory::plugin))
        .add_systems(
            Update,
            (
                set_icon.run_if(on_message::<WindowCreated>),
                hurry_input_method,
            ),
        )
        .add_systems(Last, serve_requests.in_set(Frame::Send))
        .insert_resource(RenderErrorHandler(|error, world, _| {
            disk::print_error(format_args!(
                "drawing failed, so the game saves and closes: {}",
                error.description
            ));
            world.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        }))
        .run()
}

fn serve_requests(
    mut requests: MessageReader<Request>,
    folder: Res<DataFolder>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        match request {
            // Nobody may be reading any more, and the game goes on regardless.
            Request::PrintSummary(summary) => _ = writeln!(io::stdout(), "{summary}"),
            Request::PrintProblem(problem) => disk::print_error(problem),
            Request::SaveFile { kind, name, text } => {
                let subfolder = match kind {
                    FileKind::Level => "levels",
                    FileKind::Replay => "saved-replays",
                    FileKind::Data => "exports",
                };
                let folder = folder
                    .0
                    .as_ref()
                    .ok_or_else(|| io::ErrorKind::NotFound.into());
                notices.write(
                    match folder.and_then(|folder| save_new(&folder.join(subfolder), name, text)) {
                        Ok(path) => {
                            Notice::News(phrase!("saved-as", path = path.display().to_string()))
                        }
                        Err(error) => {
                            Notice::Problem(phrase!("cannot-save", detail = error.to_string()))
                        }
                    },
                );
            }
            Request::CopyText(text) => _ = notices.write(copy(&mut clipboard, text, "text-copied")),
            // There is no address to put before the fragment.
            Request::CopyLink { fragment } => {
                notices.write(copy(
                    &mut clipboard,
                    &format!("snake#{fragment}"),
                    "code-copied",
                ));
            }
            _ => {}
        }
    }
}

fn copy(clipboard: &mut Clipboard, text: &str, news: &'static str) -> Notice {
    match clipboard.set_text(text) {
        Ok(()) => Notice::News(news.into()),
        Err(error) => Notice::Problem(phrase!("cannot-copy", detail = error.to_string())),
    }
}

/// Saves under `name`, or under a numbered form of it rather than replace a file.
fn save_new(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut paths = numbered(name).map(|name| folder.join(name));
    let path = paths
        .find(|path| !path.exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    fs::File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path)
}

fn set_icon(_main_thread: NonSendMarker) -> Result {
    let image = art::decode_sprite(art::SpriteName::Icon);
    let (width, height) = (image.width(), image.height());
    let icon = winit::window::Icon::from_rgba(image.data.unwrap_or_default(), width, height)?;
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|window| window.set_window_icon(Some(icon.clone())))
    });
    Ok(())
}

/// Under X11, winit switches the input method only after its next event, and so would lose it the first key.
/// Setting the title causes one.
fn hurry_input_method(
    window: Single<&Window>,
    mut was_enabled: Local<bool>,
    _main_thread: NonSendMarker,
) {
    if std::mem::replace(&mut *was_enabled, window.ime_enabled) != window.ime_enabled {
        WINIT_WINDOWS.with_borrow(|winit| {
            winit
                .windows
                .values()
                .for_each(|shown| shown.set_title(&window.title))
        });
    }
}

/// Started by a double click, the game owns a console that nobody asked for. Started from a terminal, it shares one.
/// Returns whether one was closed.
#[cfg(windows)]
fn close_own_console() -> bool {
    use std::io::IsTerminal;

    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    };

    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    let mut processes = [0; 2];
    // SAFETY: the pointer and length describe `processes`, and `FreeConsole` takes no arguments.
    let is_closed =
        unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 };
    if !is_closed {
        return false;
    }
    // The console's handles are closed, and Windows may give their numbers to files, which printing would then spoil.
    // A stream that was redirected to a file or a pipe is still good.
    for (stream, was_console) in streams {
        if was_console {
            // SAFETY: null is the value for a stream that a process does not have.
            unsafe { SetStdHandle(stream, std::ptr::null_mut()) };
        }
    }
    true
}

#[cfg(not(windows))]
fn close_own_console() -> bool {
    false
}
