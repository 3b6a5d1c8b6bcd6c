//! The whole app without a window, driven by the messages that a window would send.

mod features;
mod keeping;
mod layout;
mod matches;
mod player_reports;

use std::{sync::Arc, time::Duration};

use bevy::{
    camera::RenderTargetInfo,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    time::TimeUpdateStrategy,
    window::WindowEvent,
};
use tempfile::TempDir;

use super::*;
use crate::{
    game::{GameView, Heading, Seat, SnakeView},
    level::built_in,
    platform::Request,
    replay::Summary,
    storage::{Folder, SharedStore},
    ui::Menu,
    words::Language,
};
use KeyCode::{ArrowDown as DOWN, ArrowLeft as LEFT, ArrowRight as RIGHT, ArrowUp as UP, Enter, Escape, Space};

const FRAME_MS: u64 = 20;

struct Player {
    app: App,
    folder: Arc<TempDir>,
    requests: Vec<Request>,
}

impl Player {
    fn launch(opening: Opening, folder: Arc<TempDir>) -> Self {
        let launch = Launch { opening, seed: Some(7), language: Some(Language::English), ..default() };
        let app = crate::app::headless(launch, SharedStore::new(Folder::open(Some(folder.path().to_owned()))));
        let mut player = Self { app, folder, requests: Vec::new() };
        player.app.finish();
        player.frame(0);
        player.resize(1000, 720, 1.0);
        player
    }

    fn at_welcome() -> Self {
        Self::launch(Opening::Welcome, Arc::new(tempfile::tempdir().unwrap()))
    }

    fn on(level: Level) -> Self {
        Self::launch(Opening::Level { level, file: None }, Arc::new(tempfile::tempdir().unwrap()))
    }

    fn on_classic() -> Self {
        Self::on(built_in::named("classic"))
    }

    fn relaunch(&self) -> Self {
        Self::launch(Opening::Welcome, self.folder.clone())
    }

    fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Does what the window and the renderer would.
    fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let world = self.world();
        let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set_physical_resolution(width, height);
        let mut camera = world.query::<&mut Camera>().single_mut(world).unwrap();
        camera.computed.target_info = Some(RenderTargetInfo { physical_size: UVec2::new(width, height), scale_factor });
        self.frame(0).frame(0);
    }

    fn frame(&mut self, milliseconds: u64) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds)));
        self.app.update();
        self.requests.extend(self.app.world_mut().resource_mut::<Messages<Request>>().drain());
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        (0..milliseconds / FRAME_MS).for_each(|_| _ = self.frame(FRAME_MS));
        self
    }

    fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.world().write_message(event.into());
        self
    }

    fn type_key(&mut self, key_code: KeyCode, typed: &str, repeat: bool) -> &mut Self {
        let logical_key = if typed.is_empty() { Key::Enter } else { Key::Character(typed.into()) };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: ButtonState::Pressed,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        })
    }

    /// All within one frame, on an English keyboard.
    fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.type_key(key, &format!("{key:?}").strip_prefix("Key").unwrap_or_default().to_lowercase(), false);
        }
        self.frame(FRAME_MS)
    }

    fn click(&mut self, label: &str) -> &mut Self {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
        let (_, place) =
            texts.iter(world).filter(|(text, _)| text.0 == label).last().unwrap_or_else(|| panic!("no `{label}`"));
        let (position, window) = (place.translation, Entity::PLACEHOLDER);
        self.send(CursorMoved { window, position, delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
        self.frame(FRAME_MS).frame(0)
    }

    fn page(&self) -> &'static str {
        self.app.world().resource::<Menu>().page
    }

    fn shows(&mut self, wanted: &str) -> bool {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &ComputedNode)>();
        texts.iter(world).any(|(text, node)| text.contains(wanted) && !node.is_empty())
    }

    fn view(&self) -> GameView<'_> {
        GameView::of(self.app.world())
    }

    fn snake(&self) -> SnakeView<'_> {
        self.view().snake(Seat::FIRST)
    }

    fn head(&self) -> [u16; 2] {
        self.snake().head().into()
    }

    fn ticks(&self) -> u64 {
        self.view().progress().ticks
    }

    fn summaries(&self) -> Vec<Summary> {
        self.requests
            .iter()
            .filter_map(|request| if let Request::PrintSummary(line) = request { Some(line.clone()) } else { None })
            .collect()
    }
}
