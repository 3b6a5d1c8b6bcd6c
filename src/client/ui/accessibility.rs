//! Screen readers: through AccessKit on the desktop, and the page's live regions in a browser.

use accesskit::{Action, Live, Role};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui::{Checkable, Checked, InteractionDisabled},
    ui_widgets::{
        Activate, Checkbox, RadioButton, SetSliderValue, SliderValue, SliderValueChange,
        ToggleChecked,
    },
};

use super::{Control, Stars, page::Controls, values::choose_radio};
use crate::{
    client::{frame::Frame, platform::Request},
    i18n::{Phrase, Translator, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn(announcer());

    app.add_message::<ActionRequest>();
    app.add_systems(
        PreUpdate,
        answer_screen_reader.in_set(Frame::PrepareInterface),
    );
}

/// Marks the unseen node whose text a screen reader reads out whenever it changes.
#[derive(Component)]
#[require(Name::new("Announcer"))]
pub(super) struct Announcer;

/// What a screen reader says for a node that is only a picture. Put it on the picture's parent, as
/// Bevy clears the label of an image.
#[derive(Component)]
#[require(AccessibilityNode(accesskit::Node::new(Role::Image)))]
pub struct Spoken(pub Phrase);

/// The [`Announcer`], with nothing to say yet.
fn announcer() -> impl Bundle {
    let mut status = accesskit::Node::new(Role::Status);
    status.set_live(Live::Polite);
    (Announcer, AccessibilityNode(status))
}

/// Puts every node that has children into the tree that screen readers see.
///
/// Bevy keeps nodes in reading order only under a parent that is in that tree as well.
pub(super) fn add_containers(
    mut commands: Commands,
    parents: Query<Entity, (With<Node>, With<Children>, Without<AccessibilityNode>)>,
) {
    for parent in &parents {
        let container = accesskit::Node::new(Role::GenericContainer);
        commands.entity(parent).insert(AccessibilityNode(container));
    }
}

/// Gives each picture that is [`Spoken`] its label.
pub(super) fn describe_pictures(
    translator: Res<Translator>,
    mut pictures: Query<(Ref<Spoken>, &mut AccessibilityNode)>,
) {
    for (spoken, mut node) in &mut pictures {
        if spoken.is_changed() || translator.is_changed() {
            node.set_label(translator.say(&spoken.0));
        }
    }
}

/// Gives each control its label for screen readers: its name, then whatever else is written on it.
pub(super) fn describe_controls(
    translator: Res<Translator>,
    mut controls: Query<(Entity, &Control, Has<SliderValue>, &mut AccessibilityNode)>,
    children: Query<&Children>,
    texts: Query<&Text>,
    star_rows: Query<&Stars>,
    pictures: Query<&Spoken>,
    parents: Query<&ChildOf>,
    changes: Query<(), Or<(Changed<Text>, Added<Control>)>>,
) {
    if changes.is_empty() {
        return;
    }
    for (entity, Control(name), is_slider, mut node) in &mut controls {
        let name = translator.say(name);
        let mut label = name.clone();
        for part in children.iter_descendants_depth_first(entity) {
            let extra = if let Ok(&Stars(earned)) = star_rows.get(part) {
                translator.say(&phrase!("stars", count = earned))
            } else if let Ok(Spoken(phrase)) = pictures.get(part) {
                translator.say(phrase)
            } else if let Ok(text) = texts.get(part)
                && !parents
                    .iter_ancestors(part)
                    .any(|above| pictures.contains(above))
            {
                text.0.clone()
            } else {
                continue;
            };
            if extra != name && !extra.is_empty() {
                label.push_str(", ");
                label.push_str(&extra);
            }
        }
        node.set_label(label);

        node.add_action(Action::Focus);
        if is_slider {
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        } else {
            node.add_action(Action::Click);
        }
    }
}

/// What the platform was last told about the focus.
#[derive(Default, PartialEq)]
pub(super) struct FocusReport {
    focused: Option<Entity>,
    description: String,
    /// Controls can come and go while the focus stays where it is.
    before: usize,
    after: usize,
}

/// Tells the platform what has the focus, and how many controls come before and after it.
///
/// A browser sees only a canvas, so it has no other way to know.
pub(super) fn report_focus(
    translator: Res<Translator>,
    focus: Res<InputFocus>,
    controls: Controls,
    states: Query<(
        &AccessibilityNode,
        Option<&SliderValue>,
        Has<Checkable>,
        Has<Checked>,
    )>,
    mut last_report: Local<FocusReport>,
    mut requests: MessageWriter<Request>,
) {
    let focused = focus.get();
    let all = controls.in_order();

    let mut description = String::new();
    let mut before = 0;
    let mut after = 0;
    if let Some(index) = all.iter().position(|&control| Some(control) == focused) {
        before = index;
        after = all.len() - index - 1;
        if let Ok((node, slider_value, is_switch, is_on)) = states.get(all[index]) {
            let label = node.label().unwrap_or_default();
            description = translator.say(&spoken_form(label, slider_value, is_switch, is_on));
        }
    }

    let report = FocusReport {
        focused,
        description: description.clone(),
        before,
        after,
    };
    if report != *last_report {
        *last_report = report;
        requests.write(Request::Focus {
            description,
            before,
            after,
        });
    }
}

/// Returns how a control is read out: its label, its kind, and its value if it has one.
fn spoken_form(
    label: &str,
    slider_value: Option<&SliderValue>,
    is_switch: bool,
    is_on: bool,
) -> Phrase {
    if let Some(&SliderValue(value)) = slider_value {
        return phrase!("spoken-slider", label = label, value = value as u64);
    }
    if is_switch {
        let value = Phrase::from(if is_on { "on" } else { "off" });
        return phrase!("spoken-switch", label = label, value = value);
    }
    phrase!("spoken-button", label = label)
}

/// Hands each announcement to the desktop's screen reader.
pub(super) fn announce(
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

/// Does what a screen reader asks of a control: focuses it, presses it or steps it.
fn answer_screen_reader(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    mut focus: ResMut<InputFocus>,
    controls: Query<(Has<Checkbox>, Has<TabIndex>, Has<InteractionDisabled>), With<Control>>,
    radios: Query<(), With<RadioButton>>,
) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else {
            continue;
        };
        let Ok((is_switch, is_focusable, is_disabled)) = controls.get(entity) else {
            continue;
        };

        if request.action == Action::Focus && is_focusable {
            focus.set(entity, FocusCause::Navigated);
        }
        if is_disabled {
            continue;
        }
        match request.action {
            Action::Click if is_switch => commands.trigger(ToggleChecked { entity }),
            Action::Click if radios.contains(entity) => commands.trigger(choose_radio(entity)),
            Action::Click => commands.trigger(Activate { entity }),
            Action::Increment => commands.trigger(step_slider(entity, 1.0)),
            Action::Decrement => commands.trigger(step_slider(entity, -1.0)),
            _ => {}
        }
    }
}

/// Returns the event that moves a slider by this many steps.
fn step_slider(entity: Entity, steps: f32) -> SetSliderValue {
    SetSliderValue {
        entity,
        change: SliderValueChange::RelativeStep(steps),
    }
}
