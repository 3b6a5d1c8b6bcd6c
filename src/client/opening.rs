//! Opening what the launch asked for, and the files that are dropped, chosen, linked or edited.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    client::{
        connection::{RememberRoom, ShownRoom},
        launch::{Launch, Opening},
        library::{self, keep_in_library},
        navigation::{Navigate, OpenSystems, Screen},
        notice::Notice,
        platform::{FileOpened, InviteOpened, Request},
        run::{Run, StartRun},
        screens::{
            checking::{self, Check},
            demo,
        },
        settings::Settings,
        storage::{self, SharedStore},
    },
    files::FileKind,
    game::twists::Twists,
    i18n::{Phrase, phrase},
    level::Level,
    replay::Replay,
};

pub fn plugin(app: &mut App) {
    // Before the frame's state changes, so that a new board and its screen appear together.
    app.add_systems(
        PreUpdate,
        (
            open_files.run_if(on_message::<FileOpened>),
            checking::advance.run_if(resource_exists::<Check>),
        )
            .chain()
            .in_set(OpenSystems),
    );

    // Bevy enters the first state before `Startup`, and its screen needs a game on the board.
    app.world_mut()
        .run_system_cached(open_launch)
        .expect("the launch is set up first");
}

/// Puts the first game on the board: what the command line or the address asked for, or the demo.
fn open_launch(mut commands: Commands, mut launch: ResMut<Launch>, settings: Res<Settings>) {
    if launch.hosts {
        commands.write_message(Request::StartServer);
    }
    match std::mem::take(&mut launch.opening) {
        Opening::Welcome => {
            if launch.twists.is_empty() {
                commands.run_system_cached(demo::start);
            } else {
                let level = settings.mode().with_fitting_twists(launch.twists);
                play_level(&mut commands, level, None);
            }
        }
        Opening::Level { level, file } => play_level(&mut commands, level, file),
        Opening::Seated { level, players } => {
            if players.len() > 1 {
                // A person among them is the first, and has the first row's name.
                let seated: Vec<_> = players.into_iter().enumerate().collect();
                commands.play(StartRun::versus(level, settings.new_match(&seated)));
            } else {
                commands.play(StartRun::bot(level));
            }
        }
        Opening::Replay(replay) if replay.is_signed() => {
            // A friend's run is kept and offered, as one from a link is.
            let file = replay.file_name();
            commands.insert_resource(Check::new(*replay, file, false));
            commands.run_system_cached(demo::start);
        }
        Opening::Replay(replay) => commands.play(StartRun::watch(replay.into())),
        Opening::Room(invite) => {
            commands.write_message(InviteOpened {
                invite,
                token: None,
            });
            commands.run_system_cached(demo::start);
        }
        Opening::File(file) => {
            // It is opened in the first frame, as any other file is. It may be refused then.
            commands.write_message(file);
            commands.run_system_cached(demo::start);
        }
    }
}

/// Keeps a level in the library, and starts a game on it.
fn play_level(commands: &mut Commands, level: Level, file: Option<PathBuf>) {
    commands.run_system_cached_with(keep_in_library, (level.clone(), file.clone()));
    commands.play(StartRun::solo(level).with_file(file));
}

/// Opens this frame's files, and tells the player of those that are refused.
fn open_files(mut files: MessageReader<FileOpened>, mut opener: FileOpener, room: Res<ShownRoom>) {
    opener.commands.write_message(Notice::Clear);
    if room.status.is_some() {
        files.clear();
        opener
            .commands
            .write_message(Notice::News("online-no-files".into()));
        // A link has taken the room's place in the page's address.
        opener.commands.queue(RememberRoom);
        return;
    }

    let mut level_count = 0_usize;
    for file in files.read() {
        match opener.open(file) {
            Ok(FileKind::Level) => level_count += 1,
            Ok(FileKind::Replay | FileKind::Data) => {}
            Err(problem) => {
                opener.commands.write_message(Notice::Problem(problem));
            }
        }
    }

    // Only one level can be played, so several are shown in the library instead.
    if level_count > 1 {
        let news = phrase!("own-opened", count = level_count);
        opener.commands.write_message(Notice::News(news));
        opener.commands.set_state(Screen::OwnLevels);
    }
}

/// Opens a file of any kind.
#[derive(SystemParam)]
struct FileOpener<'w, 's> {
    commands: Commands<'w, 's>,
    store: Res<'w, SharedStore>,
    launch: Res<'w, Launch>,
    settings: ResMut<'w, Settings>,
    runs: Query<'w, 's, &'static Run>,
}

impl FileOpener<'_, '_> {
    /// Opens a file, and returns its kind or why it was refused.
    fn open(&mut self, file: &FileOpened) -> Result<FileKind, Phrase> {
        let text = file.text.clone()?;
        let kind = FileKind::of_text(&file.name, &text);
        match kind {
            FileKind::Level => self.open_level(file, &text)?,
            FileKind::Replay => self.open_replay(file, &text)?,
            FileKind::Data => self.import_data(file, &text)?,
        }
        Ok(kind)
    }

    /// Starts a game on a level file.
    fn open_level(&mut self, file: &FileOpened, text: &str) -> Result<(), Phrase> {
        let opened = Level::open(&file.name, text)?;
        for warning in opened.warnings {
            self.commands.write_message(Notice::Problem(warning));
        }

        // The launch's twists still hold when the file that is being played has been edited.
        let is_being_played =
            file.path.is_some() && self.runs.iter().any(|run| run.file == file.path);
        let twists = if is_being_played {
            self.launch.twists
        } else {
            Twists::default()
        };
        let level = opened
            .level
            .twisted(twists)
            .map_err(|cause| refusal(file, cause))?;

        play_level(&mut self.commands, level, file.path.clone());
        // The level takes the place of any replay that is still being checked.
        self.commands.remove_resource::<Check>();
        Ok(())
    }

    /// Begins to check a replay, which is shown once it has passed.
    fn open_replay(&mut self, file: &FileOpened, text: &str) -> Result<(), Phrase> {
        let replay = Replay::decode(text).map_err(|cause| refusal(file, cause))?;
        let check = Check::new(replay, file.name.clone(), file.is_link);
        self.commands.insert_resource(check);
        Ok(())
    }

    /// Merges an exported file into the player's data, and reports what it added.
    fn import_data(&mut self, file: &FileOpened, text: &str) -> Result<(), Phrase> {
        let result = self.store.lock().import(text, &mut self.settings);
        let imported = result.map_err(|cause| refusal(file, cause))?;

        self.commands.write_message(Notice::News(imported.report()));
        self.commands.run_system_cached(storage::reload);
        self.commands.run_system_cached(library::reload);
        Ok(())
    }
}

/// Returns the message that a file was refused for this cause.
fn refusal(file: &FileOpened, cause: Phrase) -> Phrase {
    phrase!("refused-file", file = file.name.as_str(), cause = cause)
}
