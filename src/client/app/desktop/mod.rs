//! Running in a desktop window.

mod console;
mod error_dialog;
mod failures;
mod hosting;
mod incoming_files;
mod requests;
mod socket;
mod teardown;
mod window_fit;
mod window_memory;
mod winit_window;

use std::{fs, path::PathBuf};

use bevy::{prelude::*, render::error_handler::RenderErrorHandler};

use self::requests::DataFolder;
pub use self::{error_dialog::ErrorDialog, hosting::HostingOptions};
use crate::{
    client::{
        launch::Launch,
        platform::Host,
        storage::{Folder, SharedStore},
    },
    i18n::Phrase,
    net::{ServerAddress, Sites},
};

/// Opens the window, and returns when it closes. Without a `data_folder`, the system's is used.
pub fn run(
    launch: Launch,
    data_folder: Option<PathBuf>,
    hosting: HostingOptions,
    dialog: ErrorDialog,
) -> Result<AppExit, Phrase> {
    failures::catch(dialog, || build(launch, data_folder, hosting).run())
}

fn build(launch: Launch, data_folder: Option<PathBuf>, hosting: HostingOptions) -> App {
    // ALSA lists on the terminal each device that it looks for in vain. This sends that to a
    // buffer.
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());

    let data_folder = data_folder.or_else(system_data_folder);
    let level_folder = data_folder.as_ref().map(|folder| folder.join("levels"));
    if let Some(folder) = &level_folder {
        // Made now, so that the player finds the folder that the library names.
        // If that fails, so will the first save, which tells the player.
        let _ = fs::create_dir_all(folder);
    }

    let store = SharedStore::new(Folder::open(data_folder.clone()));
    let mut app = super::windowed(launch, store);
    app.insert_resource(Host {
        level_folder,
        sites: Sites {
            page: None,
            published: ServerAddress::published_site(),
        },
        published_server: ServerAddress::published_server(),
        ..default()
    });
    app.insert_resource(DataFolder(data_folder));
    app.insert_resource(hosting);
    app.insert_resource(RenderErrorHandler(failures::exit_on_render_error));
    app.add_plugins((
        hosting::plugin,
        incoming_files::plugin,
        requests::plugin,
        socket::plugin,
        teardown::plugin,
        window_memory::plugin,
        winit_window::plugin,
    ));
    app
}

fn system_data_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("snake"))
}
