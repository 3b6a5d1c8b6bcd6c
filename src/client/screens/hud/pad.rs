//! Arrows on a touch screen, for those who prefer them to swiping.

use bevy::{prelude::*, ui_widgets::Activate};

use super::panel::padded_column;
use crate::{
    client::{
        art::SpriteName,
        input::{ActionQueue, Device},
        run::Phase,
        settings::{Action, Settings},
        ui::{Layout, Paint, RefreshScreen, Silent, Widgets, column, row},
    },
    game::Heading,
};

/// The pad's width when it is beside the board.
const PAD_WIDTH: f32 = 250.0;
/// The height of an arrow's button, without its padding.
const ARROW_HEIGHT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RefreshScreen, show_or_hide_pad);
    app.add_systems(
        RefreshScreen,
        light_switch.run_if(resource_changed::<Settings>),
    );
}

/// Marks the node that holds the pad while it is shown, and nothing else.
#[derive(Component)]
pub struct PadSlot;

/// Marks the icon of the button that switches the pad on and off.
#[derive(Component)]
struct SwitchIcon;

/// Spawns the pad while it is wanted, and despawns it while it is not.
fn show_or_hide_pad(
    mut commands: Commands,
    slot: Single<(Entity, Has<Children>), With<PadSlot>>,
    settings: Res<Settings>,
    phase: Res<State<Phase>>,
    layout: Res<Layout>,
) {
    // Only an upright phone has room for both the pad and a card.
    let has_card = matches!(phase.get(), Phase::Paused | Phase::Ended);
    let is_wanted = settings.pad && (layout.is_tall || !has_card);

    let (slot, is_shown) = *slot;
    if is_wanted && !is_shown {
        commands
            .entity(slot)
            .with_children(|slot| spawn_pad(slot, &layout));
    } else if is_shown && !is_wanted {
        commands.entity(slot).despawn_related::<Children>();
    }
}

/// Spawns the four arrows. Up and down lie between left and right, so that two thumbs reach them
/// all.
fn spawn_pad(slot: &mut ChildSpawnerCommands, layout: &Layout) {
    let mut frame = padded_column();
    if !layout.is_stacked() {
        frame.width = px(PAD_WIDTH);
    }

    slot.spawn(frame).with_children(|frame| {
        frame.spawn((Name::new("Pad"), row())).with_children(|pad| {
            spawn_arrow(pad, Heading::Left);
            pad.spawn(column(8.0)).with_children(|middle| {
                spawn_arrow(middle, Heading::Up);
                spawn_arrow(middle, Heading::Down);
            });
            spawn_arrow(pad, Heading::Right);
        });
    });
}

/// Spawns a button that steers one way.
fn spawn_arrow(parent: &mut ChildSpawnerCommands, heading: Heading) {
    let action = Action::towards(heading);
    let face = Node {
        height: px(ARROW_HEIGHT),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    // The chevron's picture points to the right.
    let angle = heading.offset().as_vec2().to_angle();
    let rotation = UiTransform::from_rotation(Rot2::radians(angle));

    let mut button = parent.empty_button(action.name());
    button.with_children(|button| {
        button.spawn(face).with_children(|face| {
            face.icon(SpriteName::Chevron, 30.0, Paint::Text)
                .insert(rotation);
        });
    });

    // It steers as the finger comes down. Waiting for it to lift would lose a tick.
    let steer = move |_: On<Pointer<Press>>, mut queue: ResMut<ActionQueue>| {
        queue.send_from(Device::Touch, action);
    };
    button.insert(Silent).observe(steer);
}

/// Spawns the button that switches the pad on and off.
pub fn spawn_switch(parent: &mut ChildSpawnerCommands, settings: &Settings) {
    let face = Node {
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let mut button = parent.empty_button("settings-pad");
    button.with_children(|button| {
        button.spawn(face).with_children(|face| {
            face.icon(SpriteName::Pad, 22.0, switch_paint(settings))
                .insert(SwitchIcon);
        });
    });
    button.observe(toggle_pad);
}

/// Switches the pad on or off in the settings.
fn toggle_pad(_: On<Activate>, mut settings: ResMut<Settings>) {
    settings.pad = !settings.pad;
}

/// Keeps the colour of the switch's icon in step with the setting.
fn light_switch(
    mut commands: Commands,
    icon: Single<Entity, With<SwitchIcon>>,
    settings: Res<Settings>,
) {
    // The panel's buttons may be spawned afresh at the same time.
    commands.entity(*icon).try_insert(switch_paint(&settings));
}

/// The colour of the switch's icon, which is gold while the pad is on.
fn switch_paint(settings: &Settings) -> Paint {
    if settings.pad {
        Paint::Gold
    } else {
        Paint::Text
    }
}
