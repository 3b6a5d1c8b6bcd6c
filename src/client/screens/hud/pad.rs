//! Arrows on a touch screen, for those who prefer them to swiping.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        art::SpriteName,
        frame::Frame,
        input::{ActionQueue, Device},
        run::Phase,
        screens::refresh,
        settings::{Action, Settings},
        ui::{Layout, Paint, Widgets, column, row},
    },
    game::Heading,
};

const KEY_HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    // The screens change nodes too, and no order may be left to chance.
    app.add_systems(
        Update,
        make_way_for_cards.after(Frame::Screens).before(Frame::View),
    );
}

/// The node that the pad was spawned in, and that holds nothing else.
#[derive(Component)]
struct PadHolder;

/// Up and down lie between left and right, so that two thumbs reach all four.
pub fn spawn(parent: &mut ChildSpawnerCommands) {
    let holder = parent.target_entity();
    parent.commands().entity(holder).insert(PadHolder);
    parent
        .spawn((Name::new("Pad"), row()))
        .with_children(|pad| {
            arrow(pad, Heading::Left);
            pad.spawn(column(8.0)).with_children(|middle| {
                [Heading::Up, Heading::Down]
                    .into_iter()
                    .for_each(|way| arrow(middle, way))
            });
            arrow(pad, Heading::Right);
        });
}

/// Hides the pad while the game is paused or over, except on an upright phone, which has room for it and a card.
fn make_way_for_cards(
    holder: Single<&mut Node, With<PadHolder>>,
    phase: Res<State<Phase>>,
    layout: Res<Layout>,
) {
    let is_in_the_way = matches!(phase.get(), Phase::Paused | Phase::Ended) && !layout.is_tall;
    let display = if is_in_the_way {
        Display::None
    } else {
        Display::Flex
    };
    holder
        .into_inner()
        .map_unchanged(|node| &mut node.display)
        .set_if_neq(display);
}

fn arrow(parent: &mut ChildSpawnerCommands, way: Heading) {
    let action = Action::towards(way);
    let turn = UiTransform::from_rotation(Rot2::radians(way.offset().as_vec2().to_angle()));
    let face = Node {
        height: px(KEY_HEIGHT - 12.0),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    parent
        .blank_button(action.name(), false)
        .with_children(|key| {
            _ = key.spawn(face).with_children(|face| {
                _ = face
                    .icon(SpriteName::Chevron, 30.0, Paint::Text)
                    .insert(turn)
            })
        })
        // On the way down: waiting for the finger to lift would lose a tick.
        .observe(
            move |_: On<Pointer<Press>>, mut queue: ResMut<ActionQueue>| {
                queue.send_from(Device::Touch, action)
            },
        );
}

pub fn toggle(parent: &mut ChildSpawnerCommands, is_on: bool) {
    let face = Node {
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let paint = if is_on { Paint::Gold } else { Paint::Text };
    parent
        .blank_button("settings-pad", false)
        .with_children(|button| {
            _ = button
                .spawn(face)
                .with_children(|face| _ = face.icon(SpriteName::Pad, 22.0, paint))
        })
        .observe(
            |_: On<Activate>, mut commands: Commands, mut settings: ResMut<Settings>| {
                settings.pad = !settings.pad;
                commands.run_system_cached(refresh);
            },
        );
}
