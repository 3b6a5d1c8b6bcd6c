//! The whole app without a window, driven by the messages that a window would send.

mod assistance;
#[cfg(unix)]
mod bots;
mod controls;
mod drawing;
mod editing;
mod features;
mod first_minute;
mod importing;
mod journeys;
mod keeping;
mod kept_levels;
mod key_slots;
mod layers;
mod layout;
mod library;
mod long_library;
mod matches;
mod messages;
mod player_reports;
mod reach;
mod rewards;
mod rules_page;
mod saved_runs;
mod screen_sizes;
mod stored;
mod true_words;
mod twists;

use std::{sync::Arc, time::Duration};

use bevy::{
    camera::RenderTargetInfo,
    ecs::message::MessageCursor,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowResized},
};
use chrono::NaiveDate;
use tempfile::TempDir;

use super::screens::*;
use crate::{
    client::{
        launch::{Launch, Opening},
        platform::Today,
        run::{FrameBudget, Seek},
        storage::{Folder, SharedStore},
        ui::Page,
    },
    game::{GameView, Heading, Seat, SnakeView},
    i18n::Language,
    level::{built_in, campaign::Campaign},
    replay::Summary,
};
use crate::{
    client::{
        platform::Request,
        run::{Phase, Run, RunKind, StartRun},
    },
    level::Level,
};
use KeyCode::{
    ArrowDown as DOWN, ArrowLeft as LEFT, ArrowRight as RIGHT, ArrowUp as UP, Enter, Escape, Space,
};
use bevy::prelude::*;

const FRAME_MS: u64 = 20;
const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 3, 17).unwrap();

struct Player {
    app: App,
    folder: Arc<TempDir>,
    requests: Vec<Request>,
    read: MessageCursor<Request>,
}

impl Player {
    fn launch(opening: Opening, folder: Arc<TempDir>) -> Self {
        Self::launch_with(
            Launch {
                opening,
                ..default()
            },
            folder,
        )
    }

    fn launch_with(launch: Launch, folder: Arc<TempDir>) -> Self {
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

    fn at_welcome() -> Self {
        Self::launch(Opening::Welcome, Arc::new(tempfile::tempdir().unwrap()))
    }

    fn on(level: Level) -> Self {
        Self::launch(
            Opening::Level { level, file: None },
            Arc::new(tempfile::tempdir().unwrap()),
        )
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

    fn frame(&mut self, milliseconds: u64) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                milliseconds,
            )));
        self.app.update();
        self.requests
            .extend(self.read.read(self.app.world().resource()).cloned());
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
        let logical_key = if typed.is_empty() {
            Key::Enter
        } else {
            Key::Character(typed.into())
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: ButtonState::Pressed,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        })
    }

    /// All within one frame, on an English keyboard. Directions may take one more, to wait for a new page's layout.
    fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.type_key(
                key,
                &format!("{key:?}")
                    .strip_prefix("Key")
                    .unwrap_or_default()
                    .to_lowercase(),
                false,
            );
        }
        self.frame(FRAME_MS).frame(0)
    }

    fn window(&mut self) -> Entity {
        let world = self.world();
        world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap()
    }

    /// The middle of the last text that reads `label`.
    fn place_of(&mut self, label: &str) -> Vec2 {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &UiGlobalTransform, &bevy::ui::ComputedStackIndex)>();
        let last = texts
            .iter(world)
            .filter(|(text, ..)| text.0 == label)
            .max_by_key(|(.., index)| index.0);
        last.unwrap_or_else(|| panic!("no `{label}`")).1.translation
    }

    fn move_mouse(&mut self, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send(CursorMoved {
            window,
            position,
            delta: None,
        })
    }

    fn mouse(&mut self, state: ButtonState) -> &mut Self {
        let window = self.window();
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window,
        })
    }

    /// As quick as can be: the mouse arrives, is pressed and is released within one frame.
    fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.move_mouse(position)
            .mouse(ButtonState::Pressed)
            .mouse(ButtonState::Released)
            .frame(0)
            .frame(FRAME_MS)
            .frame(0)
    }

    /// Unhurried, so that it is no double click.
    fn click(&mut self, label: &str) -> &mut Self {
        let position = self.place_of(label);
        let world = self.world();
        if world
            .query::<&Name>()
            .iter(world)
            .any(|name| name.as_str() == "Click guard")
        {
            self.frame(200).frame(200);
        }
        self.click_at(position)
    }

    fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput {
            phase,
            position,
            window: self.window(),
            force: None,
            id: 1,
        };
        self.world().write_message(touch);
        self.send(touch)
    }

    fn start(&mut self, level: Level, kind: RunKind) -> &mut Self {
        self.world().commands().play(StartRun::new(level, kind));
        self.world().flush();
        self.frame(0)
    }

    /// Of the control that a screen reader calls `label`.
    fn rect_of(&mut self, label: &str) -> Rect {
        let world = self.frame(0).world();
        let mut controls = world.query_filtered::<(
            &bevy::a11y::AccessibilityNode,
            &ComputedNode,
            &UiGlobalTransform,
        ), With<crate::client::ui::Control>>();
        let (_, node, place) = controls
            .iter(world)
            .find(|(node, ..)| node.label() == Some(label))
            .unwrap_or_else(|| panic!("no `{label}`"));
        Rect::from_center_size(place.translation, node.size)
    }

    fn seek(&mut self, tick: u64) -> &mut Self {
        self.world().insert_resource(Seek { tick });
        self
    }

    /// Runs frames until `is_done`, and fails rather than hang.
    #[track_caller]
    fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        assert!((0..5000).any(|_| is_done(self.frame(0))));
        self
    }

    fn until_tick(&mut self, tick: u64) -> &mut Self {
        self.until(|player| player.frame(FRAME_MS).ticks() >= tick)
    }

    /// The card that is showing or, with none, the screen or the game's phase.
    fn page(&mut self) -> &'static str {
        let world = self.world();
        let card = world
            .query_filtered::<&Name, With<Page>>()
            .single(world)
            .ok()
            .map(ToString::to_string);
        let page = card.unwrap_or_else(|| match **world.resource::<State<Screen>>() {
            Screen::Play => format!("{:?}", **world.resource::<State<Phase>>()),
            screen => format!("{screen:?}"),
        });
        page.leak()
    }

    fn shows(&mut self, wanted: &str) -> bool {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &ComputedNode)>();
        texts
            .iter(world)
            .any(|(text, node)| text.contains(wanted) && !node.is_empty())
    }

    /// Unlike [`Self::shows`], as a whole text.
    fn has_text(&mut self, wanted: &str) -> bool {
        let world = self.frame(0).world();
        world
            .query::<&Text>()
            .iter(world)
            .any(|text| text.0 == wanted)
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
            .filter_map(|request| {
                if let Request::PrintSummary(line) = request {
                    Some(line.clone())
                } else {
                    None
                }
            })
            .collect()
    }
}
