//! The server that the game runs when the player hosts, and the site that it serves.

use std::{
    env,
    net::SocketAddr,
    path::{Path, PathBuf},
};

use bevy::{prelude::*, window::RequestRedraw};

use super::requests::DataFolder;
use crate::{
    client::{
        frame::Frame,
        platform::{Request, ServerStarted},
    },
    i18n::{Phrase, phrase},
    net::ServerAddress,
    server::{Embedded, Options},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnServer>();
    app.add_systems(
        Last,
        (serve_requests, stop.run_if(on_message::<AppExit>))
            .chain()
            .in_set(Frame::Send),
    );
}

/// How the game is to host.
#[derive(Resource)]
pub struct HostingOptions {
    pub listen: SocketAddr,
    /// The browser version, in place of the one that the game finds by itself.
    pub site: Option<PathBuf>,
    pub public_url: Option<ServerAddress>,
}

/// Nothing listens while this is empty.
#[derive(Resource, Default)]
struct OwnServer(Option<Embedded>);

fn serve_requests(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    options: Res<HostingOptions>,
    data_folder: Res<DataFolder>,
    mut server: ResMut<OwnServer>,
) {
    for request in requests.read() {
        match request {
            // A button that was pressed twice asks twice.
            Request::StartServer if server.0.is_none() => {
                let address = start(&options, &data_folder)
                    .map(|started| server.0.insert(started).address.clone());
                commands.write_message(ServerStarted(address));
                commands.write_message(RequestRedraw);
            }
            Request::StopServer => server.0 = None,
            _ => {}
        }
    }
}

fn start(hosting: &HostingOptions, data_folder: &DataFolder) -> Result<Embedded, Phrase> {
    let options = Options {
        site: hosting.site.clone().or_else(|| find_site(data_folder)),
        letter: None,
        // Only the tunnel can reach a server on loopback, so no client can forge its address.
        is_behind_proxy: hosting.public_url.is_some() && hosting.listen.ip().is_loopback(),
        public_url: hosting.public_url.clone(),
        is_embedded: true,
    };
    Embedded::start(hosting.listen, options).map_err(|error| {
        phrase!(
            "online-cannot-host",
            address = hosting.listen.to_string(),
            detail = error.to_string()
        )
    })
}

/// Tells the guests when the window closes.
fn stop(mut server: ResMut<OwnServer>) {
    server.0 = None;
}

/// Looks for the browser version: in a download, in a checkout, and in the data folder.
fn find_site(DataFolder(data_folder): &DataFolder) -> Option<PathBuf> {
    let program = env::current_exe().and_then(|path| path.canonicalize()).ok();
    let beside_program = program.as_deref().and_then(Path::parent);
    let checkout_of_cargo_run = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let checkout_above_target = program.as_deref().and_then(|path| path.ancestors().nth(3));

    let places = [
        beside_program.map(|folder| folder.join("site")),
        // In an app for macOS.
        beside_program.map(|folder| folder.join("../Resources/site")),
        checkout_of_cargo_run.map(|folder| folder.join("dist")),
        checkout_above_target.map(|folder| folder.join("dist")),
        data_folder.as_ref().map(|folder| folder.join("site")),
    ];
    // Another project's folder may have one of these names, and must not be served.
    places
        .into_iter()
        .flatten()
        .find(|folder| folder.join("snake.wasm.gz").is_file())
}
