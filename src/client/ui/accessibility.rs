//! Screen readers: through AccessKit on the desktop, and through the page's live regions in a browser.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui::{Checked, InteractionDisabled},
    ui_widgets::{
        Activate, Checkbox, SetSliderValue, SliderValue, SliderValueChange, ToggleChecked,
    },
};

use super::{Control, Stars, focus::Controls};
use crate::{
    client::{frame::Frame, platform::Request},
    i18n::{Translator, phrase},
};

pub(super) fn plugin(app: &mut App) {
    let mut status = accesskit::Node::new(Role::Status);
    status.set_live(Live::Polite);
    app.world_mut()
        .spawn((Announcer, AccessibilityNode(status)));
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, obey.in_set(Frame::Pointers));
}

#[derive(Component)]
#[require(Name::new("Announcer"))]
pub(super) struct Announcer;

/// Bevy puts nodes in reading order only under a parent that is in the tree as well.
pub(super) fn add_containers(
    mut commands: Commands,
    parents: Query<Entity, (With<Node>, With<Children>, Without<AccessibilityNode>)>,
) {
    for parent in &parents {
        commands
            .entity(parent)
            .insert(AccessibilityNode(accesskit::Node::new(
                Role::GenericContainer,
            )));
    }
}

/// A control's label is its name, then whatever else is written on it.
pub(super) fn describe_controls(
    words: Res<Translator>,
    mut controls: Query<(Entity, &Control, Has<SliderValue>, &mut AccessibilityNode)>,
    children: Query<&Children>,
    parts: Query<AnyOf<(&Text, &Stars)>>,
    changed: Query<(), Or<(Changed<Text>, Added<Control>)>>,
) {
    if changed.is_empty() {
        return;
    }
    for (entity, control, is_slider, mut node) in &mut controls {
        let name = words.say(&control.0);
        let extras = parts
            .iter_many(children.iter_descendants_depth_first(entity))
            .filter_map(|(text, stars)| {
                stars
                    .map(|stars| words.say(&phrase!("stars", count = stars.0)))
                    .or(text.map(|text| text.0.clone()))
            });
        let extras = extras.filter(|extra| *extra != name && !extra.is_empty());
        node.set_label(
            std::iter::once(name.clone())
                .chain(extras)
                .collect::<Vec<_>>()
                .join(", "),
        );
        node.add_action(accesskit::Action::Focus);
        match is_slider {
            true => [accesskit::Action::Increment, accesskit::Action::Decrement]
                .into_iter()
                .for_each(|action| node.add_action(action)),
            false => node.add_action(accesskit::Action::Click),
        }
    }
}

pub(super) fn report_focus(
    words: Res<Translator>,
    focus: Res<InputFocus>,
    controls: Controls,
    states: Query<(
        &AccessibilityNode,
        Has<Checkbox>,
        Has<Checked>,
        Option<&SliderValue>,
    )>,
    mut reported: Local<(Option<Entity>, String)>,
    mut requests: MessageWriter<Request>,
) {
    let all = controls.in_order();
    let index = all.iter().position(|&control| Some(control) == focus.get());
    let description = index.and_then(|index| states.get(all[index]).ok()).map_or(
        String::new(),
        |(node, is_switch, is_on, value)| {
            let label = node.label().unwrap_or_default();
            words.say(&match value {
                Some(value) => phrase!("spoken-slider", label = label, value = value.0 as u64),
                None if is_switch => {
                    phrase!(
                        "spoken-switch",
                        label = label,
                        value = phrase!(if is_on { "on" } else { "off" })
                    )
                }
                None => phrase!("spoken-button", label = label),
            })
        },
    );
    if (focus.get(), &description) != (reported.0, &reported.1) {
        *reported = (focus.get(), description.clone());
        let (before, after) = index.map_or((0, 0), |index| (index, all.len() - index - 1));
        requests.write(Request::Focus {
            description,
            before,
            after,
        });
    }
}

pub(super) fn speak(
    mut requests: MessageReader<Request>,
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    for request in requests.read() {
        if let Request::Announce(text) = request {
            // Windows reads out a live node's name, and macOS its value.
            announcer.set_label(text.as_str());
            announcer.set_value(text.as_str());
        }
    }
}

/// Does what a screen reader asks of a control.
fn obey(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    mut focus: ResMut<InputFocus>,
    controls: Query<(Has<Checkbox>, Has<TabIndex>, Has<InteractionDisabled>), With<Control>>,
) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else {
            continue;
        };
        let Ok((is_switch, is_focusable, is_disabled)) = controls.get(entity) else {
            continue;
        };
        let step = |by| SetSliderValue {
            entity,
            change: SliderValueChange::RelativeStep(by),
        };
        match request.action {
            accesskit::Action::Focus if is_focusable => focus.set(entity, FocusCause::Navigated),
            _ if is_disabled => {}
            accesskit::Action::Click if is_switch => commands.trigger(ToggleChecked { entity }),
            accesskit::Action::Click => commands.trigger(Activate { entity }),
            accesskit::Action::Increment => commands.trigger(step(1.0)),
            accesskit::Action::Decrement => commands.trigger(step(-1.0)),
            _ => {}
        }
    }
}
