//! What menus share: a card over the dimmed demo, or beside a preview.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*, window::WindowResized};

use super::{GoTo, Navigate, Screen, opening::OpenSystems};
use crate::{
    board_area::BoardArea,
    frame::Frame,
    level::{
        Level,
        custom::{ChosenTwists, Custom},
    },
    platform::Host,
    play::{Phase, Run, RunKind, StartRun},
    settings::{Action, Settings},
    ui::{Card, CardShape, Layout, Paint, Shortcut, column},
};

/// In logical pixels.
const DEMO_CELL: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        preview_focused.run_if(resource_changed::<InputFocus>).in_set(PreviewSystems).in_set(Frame::Screens),
    );
    // A page learns its size only after the launch, and a phone can be turned.
    let needs_refit = on_message::<WindowResized>.and_then(is_demo_misshapen);
    app.add_systems(
        PreUpdate,
        (start_demo, keep_demo).chain().run_if(needs_refit).after(OpenSystems).in_set(Frame::Open),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PreviewSystems;

/// A control whose level shows beside the card while it has the focus.
#[derive(Component)]
pub(super) struct Previews(pub Level);

/// Spawns the card of the screen that is being entered. Both go when it is left.
#[derive(SystemParam)]
pub(super) struct Menu<'w, 's> {
    pub commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    layout: Res<'w, Layout>,
}

impl Menu<'_, '_> {
    pub fn over_demo(
        &mut self,
        title: &'static str,
        back: Screen,
        shape: CardShape,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let card = self.bare_over_demo(shape);
        self.titled(card, title, back).fill(&mut self.commands, fill);
    }

    pub fn bare_over_demo(&mut self, shape: CardShape) -> Card {
        self.commands.run_system_cached(keep_demo);
        let holder = self
            .commands
            .spawn((
                DespawnOnExit(**self.screen),
                BoardArea,
                Paint::Veil,
                Node { width: percent(100), height: percent(100), ..centring() },
            ))
            .id();
        self.card(holder, shape)
    }

    pub fn beside_board(&mut self, title: &'static str, fill: impl FnOnce(&mut ChildSpawnerCommands)) {
        let (flex_direction, share) =
            if self.layout.is_tall { (FlexDirection::ColumnReverse, 84) } else { (FlexDirection::Row, 100) };
        let holder = self.commands.spawn(Node { max_height: percent(share), ..centring() }).id();
        let board = (BoardArea, Node { flex_grow: 1.0, ..default() });
        let root = (
            Name::new("Menu"),
            DespawnOnExit(**self.screen),
            Node { width: percent(100), height: percent(100), flex_direction, ..default() },
        );
        self.commands.spawn(root).add_child(holder).with_child(board);
        let card = self.card(holder, CardShape::Menu);
        self.titled(card, title, Screen::Welcome).fill(&mut self.commands, fill);
    }

    fn card(&mut self, holder: Entity, shape: CardShape) -> Card {
        Card::spawn(&mut self.commands, holder, format!("{:?}", **self.screen), shape, &self.layout)
    }

    fn titled(&mut self, card: Card, title: &'static str, back: Screen) -> Card {
        card.title(&mut self.commands, title).footer(
            &mut self.commands,
            "back",
            (GoTo(back), Shortcut(&[Action::Back])),
        )
    }
}

fn centring() -> Node {
    Node { align_items: AlignItems::Center, padding: UiRect::all(px(10)), min_height: px(0), ..column(0.0) }
}

/// On a board of the window's own shape.
fn demo(window: &Window) -> StartRun {
    let cells = (window.size() / DEMO_CELL).as_uvec2().saturating_sub(UVec2::splat(2));
    let custom =
        Custom { width: cells.x, height: cells.y, food: 3, speed: 7, twists: ChosenTwists(default()), ..default() };
    StartRun::new(custom.level(), RunKind::Demo)
}

fn is_demo_misshapen(run: Res<Run>, window: Single<&Window>) -> bool {
    matches!(run.kind, RunKind::Demo) && run.level != demo(&window).level
}

pub(super) fn start_demo(mut commands: Commands, window: Single<&Window>) {
    commands.queue(demo(&window));
}

/// A game that was just left gives way to the demo, which moves only behind the welcome screen.
fn keep_demo(
    mut commands: Commands,
    run: Res<Run>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    if !matches!(run.kind, RunKind::Demo) {
        commands.run_system_cached(start_demo);
    }
    let moves = *screen == Screen::Welcome && !settings.is_motion_reduced(&host);
    commands.set_state(if moves { Phase::Running } else { Phase::Paused });
}

fn preview_focused(mut commands: Commands, focus: Res<InputFocus>, previews: Query<&Previews>) {
    if let Some(Previews(level)) = focus.get().and_then(|focused| previews.get(focused).ok()) {
        commands.preview(level.clone(), 1);
    }
}
