//! Working a page from the keyboard or a gamepad.
//!
//! Each action goes to the first of these that has a use for it: the focused control, moving the
//! focus, a shortcut. For a player who steers with two keys, Left moves on and Right presses.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus,
        tab_navigation::{NavAction, TabNavigation},
    },
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{
        Activate, Checkbox, RadioButton, SetSliderValue, Slider, SliderValueChange, ToggleChecked,
    },
};

use super::{
    Control,
    arrow_navigation::ArrowNavigation,
    lifetime::Lifetime,
    long_list,
    style::Surface,
    values::{Choice, Stepper, choose_radio},
};
use crate::{
    client::{
        input::{ActionPressed, Device},
        settings::{Action, Settings, Steering},
    },
    game::Heading,
};

/// How long a [`PressGuard`] stays.
const DOUBLE_PRESS_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(route_action);
}

/// Triggered when the player moves the focus, and not when a new page takes it.
#[derive(Event)]
pub struct FocusMoved;

/// Makes these actions trigger `Activate` on the entity, which need not be a button.
#[derive(Component)]
pub struct Shortcut(pub &'static [Action]);

/// Marks a control that gets the arrow keys, as [`ArrowPressed`], while it has the focus.
///
/// The arrows then cannot lead away from it, so they never lead to it either.
#[derive(Component)]
pub struct TakesArrows;

/// An arrow key, pressed while a control with [`TakesArrows`] has the focus.
#[derive(EntityEvent)]
pub struct ArrowPressed {
    pub entity: Entity,
    pub heading: Heading,
}

/// An unseen cover over the window. While it exists, no control answers to keys or pointers.
#[derive(Component)]
#[require(Name::new("Input delay"), GlobalZIndex(2))]
#[require(Node { width: percent(100), height: percent(100), ..default() })]
pub struct InputDelay;

impl InputDelay {
    /// Makes a delay that despawns itself after this time.
    pub fn lasting(seconds: f32) -> impl Bundle {
        (Self, Lifetime::new(seconds))
    }
}

/// While this exists, a press of the focused control is taken for a slip of the finger. Any other
/// key ends it.
///
/// It is for a button that goes when it is pressed, and so hands the focus to another.
#[derive(Component)]
#[require(Lifetime::new(DOUBLE_PRESS_SECONDS))]
pub struct PressGuard;

/// Gives an action to the focused control, or moves the focus with it, or runs its shortcut.
fn route_action(
    pressed: On<ActionPressed>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    mut input: ControlInput,
    mut arrows: ArrowNavigation,
    tabs: TabNavigation,
    controls: Query<(), With<Control>>,
    shortcuts: Query<(Entity, &Shortcut), Without<InteractionDisabled>>,
    delays: Query<(), With<InputDelay>>,
    guards: Query<Entity, With<PressGuard>>,
    settings: Res<Settings>,
    mut has_more_keys: Local<bool>,
) {
    let is_swipe = pressed.device == Device::Touch;
    // A held arrow key keeps moving the focus, but a held Enter presses only once.
    let is_unwanted_repeat = pressed.is_repeat && !pressed.action.steers();
    if is_swipe || is_unwanted_repeat || !delays.is_empty() {
        return;
    }

    let shortcut = shortcuts
        .iter()
        .find(|(_, shortcut)| shortcut.0.contains(&pressed.action));

    // Space presses the focused control, wherever the action that it is bound to means nothing.
    let mut action = pressed.action;
    if pressed.is_space && shortcut.is_none() && !action.steers() {
        action = Action::Confirm;
    }

    if let Some(focused) = focus.get()
        && controls.contains(focused)
    {
        if settings.steering == Steering::Turns {
            action = input.meaning_with_two_keys(focused, action, *has_more_keys);
            if pressed.action == Action::Right && action == Action::Confirm {
                *has_more_keys = false;
                // It may have been held since the game.
                if pressed.is_repeat {
                    return;
                }
            }
        }
        if action == Action::Confirm && !guards.is_empty() {
            return;
        }
        for guard in &guards {
            commands.entity(guard).despawn();
        }

        if input.handle(focused, action) {
            return;
        }
        let next = match action.heading() {
            Some(heading) => arrows.navigate(focused, heading),
            None => follow_tab(&tabs, &focus, action),
        };
        if let Some(next) = next {
            focus.set(next, FocusCause::Navigated);
            commands.trigger(FocusMoved);
            *has_more_keys = pressed.action != Action::Left;
            // The next key may come within this frame, and needs a long list's rows beyond.
            commands.run_system_cached(long_list::build_rows);
            return;
        }
    }

    if let Some((entity, _)) = shortcut {
        commands.trigger(Activate { entity });
    }
}

/// Returns the control that Tab or Shift+Tab leads to, or `None` for any other action.
fn follow_tab(tabs: &TabNavigation, focus: &InputFocus, action: Action) -> Option<Entity> {
    let direction = match action {
        Action::NextControl => NavAction::Next,
        Action::PreviousControl => NavAction::Previous,
        _ => return None,
    };
    tabs.navigate(focus, direction).ok()
}

/// Turns actions into the events that each kind of control understands.
#[derive(SystemParam)]
struct ControlInput<'w, 's> {
    commands: Commands<'w, 's>,
    arrow_takers: Query<'w, 's, (), With<TakesArrows>>,
    choices: Query<'w, 's, &'static mut Choice>,
    steppers: Query<'w, 's, (), With<Stepper>>,
    sliders: Query<'w, 's, (), With<Slider>>,
    switches: Query<'w, 's, &'static Surface, With<Checkbox>>,
    radios: Query<'w, 's, (), With<RadioButton>>,
    disabled: Query<'w, 's, (), With<InteractionDisabled>>,
}

impl ControlInput<'_, '_> {
    /// Turns Left into moving on and Right into pressing, so that two keys can work any page.
    ///
    /// Right still raises a value. Left lowers it only for a player who has come by another key, as
    /// anybody else could then never leave it.
    fn meaning_with_two_keys(&self, entity: Entity, action: Action, has_more_keys: bool) -> Action {
        let has_value = self.choices.contains(entity)
            || self.steppers.contains(entity)
            || self.sliders.contains(entity);
        if self.arrow_takers.contains(entity) || (has_value && has_more_keys) {
            return action;
        }
        match action {
            Action::Left => Action::NextControl,
            Action::Right if !has_value => Action::Confirm,
            other => other,
        }
    }

    /// Gives an action to a control, and returns whether the control had a use for it.
    fn handle(&mut self, entity: Entity, action: Action) -> bool {
        if let Some(heading) = action.heading()
            && self.arrow_takers.contains(entity)
        {
            self.commands.trigger(ArrowPressed { entity, heading });
            return true;
        }
        match action {
            Action::Left => self.step(entity, -1),
            Action::Right => self.step(entity, 1),
            Action::Confirm => self.press(entity),
            _ => false,
        }
    }

    /// Steps a control's value by 1 or -1, and returns whether it has a value to step.
    fn step(&mut self, entity: Entity, by: i32) -> bool {
        if let Ok(mut choice) = self.choices.get_mut(entity) {
            self.commands.trigger(choice.step(entity, by));
            return true;
        }
        if self.steppers.contains(entity) {
            self.commands.trigger(Stepper::step(entity, by));
            return true;
        }
        if self.sliders.contains(entity) {
            let change = SliderValueChange::RelativeStep(by as f32);
            self.commands.trigger(SetSliderValue { entity, change });
            return true;
        }
        // A switch in a grid has neighbours to its sides, so there the keys move the focus.
        if let Ok(&surface) = self.switches.get(entity)
            && surface != Surface::TileSwitch
        {
            self.commands.trigger(ToggleChecked { entity });
            return true;
        }
        false
    }

    /// Flips a switch or presses a button, and returns `false` for a button that is disabled.
    fn press(&mut self, entity: Entity) -> bool {
        if self.switches.contains(entity) {
            self.commands.trigger(ToggleChecked { entity });
            return true;
        }
        if self.radios.contains(entity) {
            self.commands.trigger(choose_radio(entity));
            return true;
        }
        if self.disabled.contains(entity) {
            return false;
        }
        self.commands.trigger(Activate { entity });
        true
    }
}
