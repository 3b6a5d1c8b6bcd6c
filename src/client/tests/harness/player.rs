//! Launching the app, letting time pass in it, and standing in for its window.

use std::{fs, sync::Arc, time::Duration};

use bevy::{
    camera::RenderTargetInfo,
    ecs::message::MessageCursor,
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowFocused, WindowResized},
};
use chrono::NaiveDate;
use tempfile::TempDir;

use super::*;
use crate::client::{
    app::headless,
    platform::{Host, Today},
    run::FrameBudget,
    settings::Settings,
    storage::{Folder, SharedStore},
};

/// The length of an ordinary frame.
pub const FRAME_MS: u64 = 20;
/// A frame that is just short enough for Bevy to count all of its time.
pub const LONG_FRAME_MS: u64 = 200;
/// The date on which every test begins.
pub const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 3, 17).unwrap();
/// How many frames a test waits for something before it fails.
const MOST_FRAMES: usize = 5000;

/// One launch of the app, in English and with seed 7. Time passes only when a test says so.
pub struct Player {
    pub app: App,
    /// The data folder, which is shared with any relaunch.
    pub folder: Arc<TempDir>,
    /// Everything that the app has asked of the desktop or the browser, oldest first.
    pub requests: Vec<Request>,
    request_cursor: MessageCursor<Request>,
    /// The name of every sound that has been played, with how it was played, oldest first.
    pub sounds: Vec<(String, PlaybackSettings)>,
    heard_players: Vec<Entity>,
}

/// An empty data folder.
pub fn new_folder() -> Arc<TempDir> {
    Arc::new(tempfile::tempdir().unwrap())
}

impl Player {
    /// Launches the app as if with these arguments, in a window of 1000×720.
    pub fn launch(launch: Launch, folder: Arc<TempDir>) -> Self {
        let launch = Launch {
            seed: Some(7),
            language: Some(Language::English),
            ..launch
        };
        let store = SharedStore::new(Folder::open(Some(folder.path().to_owned())));
        let mut app = headless(launch, store);

        // Neither the machine's speed nor the real date may decide a test.
        app.insert_resource(FrameBudget {
            time: Duration::MAX,
            ticks: 500,
        });
        app.insert_resource(Today(TODAY));
        app.finish();

        let mut player = Self {
            app,
            folder,
            requests: Vec::new(),
            request_cursor: default(),
            sounds: Vec::new(),
            heard_players: Vec::new(),
        };
        player.frame(0).resize(1000, 720);
        player
    }

    /// A new player on the welcome screen.
    pub fn at_welcome() -> Self {
        Self::launch(default(), new_folder())
    }

    /// A new player whose board waits for the first key.
    pub fn on(level: Level) -> Self {
        Self::launch(opening_on(level), new_folder())
    }

    /// A new player on the classic board: the head is at (16, 5), and a step takes 200 ms.
    pub fn on_classic() -> Self {
        Self::on(built_in::named("classic"))
    }

    /// A new player on an upright phone, whose board waits for the first swipe.
    pub fn on_phone(level: Level) -> Self {
        let mut player = Self::on(level);
        player.set_touch_screen(true).resize(390, 664);
        player
    }

    /// A player on the welcome screen, whose data folder held these files, each a name and a text.
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let folder = new_folder();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self::launch(default(), folder)
    }

    /// A player on the welcome screen, whose settings file held these fields.
    pub fn with_settings(mut fields: Value) -> Self {
        fields["format"] = json!(1);
        Self::with_files(&[("settings.json", &fields.to_string())])
    }

    /// Launches the app again on the same data folder.
    ///
    /// This launch is not told. Unless it was [closed](Self::close), it is as if it had been
    /// killed, or as if it were a second window.
    pub fn relaunch(&self) -> Self {
        Self::launch(default(), self.folder.clone())
    }

    /// Like [`Self::relaunch`], with a level on the command line.
    pub fn relaunch_on(&self, level: Level) -> Self {
        Self::launch(opening_on(level), self.folder.clone())
    }

    /// Closes the window, which makes the app save all that it has.
    pub fn close(&mut self) -> &mut Self {
        self.world().write_message(AppExit::Success);
        self.frame(0)
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn settings(&self) -> &Settings {
        self.app.world().resource()
    }

    pub fn settings_mut(&mut self) -> Mut<'_, Settings> {
        self.world().resource_mut()
    }

    /// Gives the player the name that friends see.
    pub fn named(&mut self, name: &str) -> &mut Self {
        self.settings_mut().name = Some(name.to_owned());
        self
    }

    /// Switches the language, whatever is on the screen.
    pub fn speak(&mut self, language: Language) -> &mut Self {
        self.world().resource_mut::<Launch>().language = Some(language);
        self.settings_mut().set_changed();
        self
    }

    /// Drops the tests' fixed seed, so that each maze has the food that its par was set for.
    pub fn use_usual_seeds(&mut self) -> &mut Self {
        self.world().resource_mut::<Launch>().seed = None;
        self
    }
}

fn opening_on(level: Level) -> Launch {
    Launch {
        opening: Opening::Level { level, file: None },
        ..default()
    }
}

/// Time.
impl Player {
    /// Runs one frame, in which this much time passes.
    pub fn frame(&mut self, milliseconds: u64) -> &mut Self {
        let length = Duration::from_millis(milliseconds);
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.app.update();

        let requests = self.request_cursor.read(self.app.world().resource());
        self.requests.extend(requests.cloned());
        self.listen();
        self
    }

    /// Takes note of the sounds that have begun in this frame.
    fn listen(&mut self) {
        let world = self.app.world_mut();
        let mut players = world.query::<(Entity, &Name, &PlaybackSettings)>();
        let heard_before = std::mem::take(&mut self.heard_players);
        for (entity, name, &settings) in players.iter(world) {
            self.heard_players.push(entity);
            if !heard_before.contains(&entity) {
                let sound = name.trim_end_matches(" sound");
                self.sounds.push((sound.to_owned(), settings));
            }
        }
    }

    /// Runs two frames in which no time passes, so that the layout and the picture catch up.
    pub fn settle(&mut self) -> &mut Self {
        self.frame(0).frame(0)
    }

    /// Lets time pass in ordinary frames.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        for _ in 0..milliseconds / FRAME_MS {
            self.frame(FRAME_MS);
        }
        self
    }

    /// Lets time pass in long frames, which is quicker where the exact moment does not matter.
    pub fn wait_roughly(&mut self, milliseconds: u64) -> &mut Self {
        for _ in 0..milliseconds.div_ceil(LONG_FRAME_MS) {
            self.frame(LONG_FRAME_MS);
        }
        self
    }

    /// Runs frames in which no time passes until `is_done`, for work that is spread over frames.
    #[track_caller]
    pub fn until(&mut self, is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        self.run_frames_until(0, is_done)
    }

    /// Runs frames of one length until `is_done`, and fails rather than hang.
    #[track_caller]
    pub fn run_frames_until(
        &mut self,
        frame_ms: u64,
        mut is_done: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        for _ in 0..MOST_FRAMES {
            if is_done(self.frame(frame_ms)) {
                return self;
            }
        }
        panic!("gave up waiting\n{}", self.describe_screen());
    }

    pub fn today(&self) -> NaiveDate {
        **self.app.world().resource::<Today>()
    }

    /// Changes the date, as midnight would.
    pub fn on_date(&mut self, date: NaiveDate) -> &mut Self {
        self.world().insert_resource(Today(date));
        self.settle()
    }
}

/// The window.
impl Player {
    pub fn window(&mut self) -> Entity {
        let world = self.world();
        world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap()
    }

    /// Queues an event from the window for the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.world().write_message(event.into());
        self
    }

    /// Queues an event both ways that a real window does: in order with the others, and by its
    /// type.
    pub fn send_both_ways(&mut self, event: impl Message + Clone + Into<WindowEvent>) -> &mut Self {
        self.world().write_message(event.clone());
        self.send(event)
    }

    /// Brings the window to the front, or puts it behind another.
    pub fn set_window_focused(&mut self, focused: bool) -> &mut Self {
        let window = self.window();
        self.send_both_ways(WindowFocused { window, focused })
            .settle()
    }

    pub fn set_touch_screen(&mut self, has_touch: bool) -> &mut Self {
        self.world().resource_mut::<Host>().has_touch = has_touch;
        self
    }

    /// Resizes the window on an ordinary display.
    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        self.resize_scaled(width, height, 1.0)
    }

    /// Resizes the window to this many physical pixels, doing what winit and the renderer would.
    pub fn resize_scaled(&mut self, width: u32, height: u32, scale_factor: f32) -> &mut Self {
        let entity = self.window();
        let world = self.world();

        let mut window = world.get_mut::<Window>(entity).unwrap();
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set_physical_resolution(width, height);
        let logical_size = window.size();

        let mut camera = world.query::<&mut Camera>().single_mut(world).unwrap();
        camera.computed.target_info = Some(RenderTargetInfo {
            physical_size: UVec2::new(width, height),
            scale_factor,
        });

        world.write_message(WindowResized {
            window: entity,
            width: logical_size.x,
            height: logical_size.y,
        });
        self.settle()
    }
}
