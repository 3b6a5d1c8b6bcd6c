//! The player: launching the app, and letting time pass in it.

use super::*;

pub const FRAME_MS: u64 = 20;

pub const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 3, 17).unwrap();

pub struct Player {
    pub app: App,
    pub folder: Arc<TempDir>,
    pub requests: Vec<Request>,
    read: MessageCursor<Request>,
}

pub fn date(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2030, 1, day).unwrap()
}

pub fn with_files(files: &[(&str, &str)]) -> Player {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("replays")).unwrap();
    files
        .iter()
        .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    Player::launch(Opening::Welcome, Arc::new(folder))
}

pub fn with_settings(fields: &str) -> Player {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("settings.json"),
        format!(r#"{{"format": 1, {fields}}}"#),
    )
    .unwrap();
    Player::launch(Opening::Welcome, Arc::new(folder))
}

impl Player {
    pub fn launch(opening: Opening, folder: Arc<TempDir>) -> Self {
        Self::launch_with(
            Launch {
                opening,
                ..default()
            },
            folder,
        )
    }

    pub fn launch_with(launch: Launch, folder: Arc<TempDir>) -> Self {
        let launch = Launch {
            seed: Some(7),
            language: Some(Language::English),
            ..launch
        };
        let mut app = crate::client::app::headless(
            launch,
            SharedStore::new(Folder::open(Some(folder.path().to_owned()))),
        );
        // Neither the machine's speed nor the real date may decide a test.
        app.insert_resource(FrameBudget {
            time: Duration::MAX,
            ticks: 500,
        })
        .insert_resource(Today(TODAY));
        let mut player = Self {
            app,
            folder,
            requests: Vec::new(),
            read: default(),
        };
        player.app.finish();
        player.frame(0);
        player.resize(1000, 720, 1.0);
        player
    }

    pub fn at_welcome() -> Self {
        Self::launch(Opening::Welcome, Arc::new(tempfile::tempdir().unwrap()))
    }

    pub fn on(level: Level) -> Self {
        Self::launch(
            Opening::Level { level, file: None },
            Arc::new(tempfile::tempdir().unwrap()),
        )
    }

    pub fn on_classic() -> Self {
        Self::on(built_in::named("classic"))
    }

    pub fn relaunch(&self) -> Self {
        Self::launch(Opening::Welcome, self.folder.clone())
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Does what the window and the renderer would.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let world = self.world();
        let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set_physical_resolution(width, height);
        let size = window.size();
        let mut camera = world.query::<&mut Camera>().single_mut(world).unwrap();
        camera.computed.target_info = Some(RenderTargetInfo {
            physical_size: UVec2::new(width, height),
            scale_factor,
        });
        let window = self.window();
        self.world().write_message(WindowResized {
            window,
            width: size.x,
            height: size.y,
        });
        self.frame(0).frame(0);
    }

    pub fn frame(&mut self, milliseconds: u64) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                milliseconds,
            )));
        self.app.update();
        self.requests
            .extend(self.read.read(self.app.world().resource()).cloned());
        self
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        (0..milliseconds / FRAME_MS).for_each(|_| _ = self.frame(FRAME_MS));
        self
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.world().write_message(event.into());
        self
    }

    pub fn window(&mut self) -> Entity {
        let world = self.world();
        world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap()
    }

    /// Runs frames until `is_done`, and fails rather than hang.
    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        assert!((0..5000).any(|_| is_done(self.frame(0))));
        self
    }

    pub fn settings(&self) -> &Settings {
        self.app.world().resource()
    }

    pub fn close(&mut self) -> &mut Self {
        self.world().write_message(AppExit::Success);
        self.frame(0)
    }

    pub fn focus(&mut self) -> &mut Self {
        let event = WindowFocused {
            window: Entity::PLACEHOLDER,
            focused: true,
        };
        self.world().write_message(event.clone());
        self.send(event).frame(0)
    }

    pub fn on_day(&mut self, day: u32) -> &mut Self {
        self.world().insert_resource(Today(date(day)));
        self.frame(0).frame(0)
    }

    pub fn show(&mut self, screen: Screen) {
        self.world().insert_resource(NextState::Pending(screen));
    }

    pub fn speak(&mut self, language: Language) {
        self.world().resource_mut::<Launch>().language = Some(language);
        self.world().resource_mut::<Settings>().set_changed();
    }

    pub fn on_phone(level: Level) -> Self {
        let mut player = Self::on(level);
        player.world().resource_mut::<Host>().has_touch = true;
        player.resize(390, 664, 1.0);
        player
    }

    pub fn on_date(&mut self, date: NaiveDate) -> &mut Self {
        self.world().insert_resource(Today(date));
        self.frame(0).frame(0)
    }
}
