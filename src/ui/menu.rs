//! Working a page from the keyboard or a gamepad: its shortcuts, and the focus.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*, ui::UiSystems};

use super::{Stale, frame::Card, page::Callback};
use crate::{
    controls::{Device, Input, Intent},
    game::Heading,
    view::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>().add_observer(|input: On<Input>, mut commands: Commands| {
        let input = *input;
        commands.queue(move |world: &mut World| operate(world, input));
    });
    app.add_systems(PostUpdate, (highlight_focus.before(UiSystems::Layout), reveal_focus.after(UiSystems::Layout)));
}

pub(super) type StepCallback = Arc<dyn Fn(&mut World, i32) + Send + Sync>;

#[derive(Clone)]
pub(super) struct Control {
    pub row: usize,
    pub on_press: Option<Callback>,
    pub on_step: Option<StepCallback>,
    pub on_focus: Option<Callback>,
    pub has_first_focus: bool,
}

/// A node's place among the menu's controls.
#[derive(Component)]
pub(super) struct Focusable(pub usize);

#[derive(Resource, Default)]
pub struct Menu {
    pub page: &'static str,
    pub(super) focus: usize,
    controls: Vec<Control>,
    shortcuts: Vec<(Intent, Callback)>,
    /// Cards over a game neither wrap nor remember their focus, so stray steering keys choose nothing drastic.
    is_over_game: bool,
    listens_from: f64,
    remembered: HashMap<&'static str, usize>,
    wants_reveal: bool,
}

impl Menu {
    pub(super) fn show(
        &mut self,
        page: &'static str,
        controls: Vec<Control>,
        shortcuts: Vec<(Intent, Callback)>,
        is_over_game: bool,
        listens_from: f64,
    ) {
        if page != self.page {
            self.remembered.insert(self.page, self.focus);
            let first = controls.iter().position(|control| control.has_first_focus);
            self.focus = first.or(self.remembered.get(page).copied().filter(|_| !is_over_game)).unwrap_or(0);
            (self.page, self.listens_from, self.wants_reveal) = (page, listens_from, true);
        }
        self.focus = self.focus.min(controls.len().saturating_sub(1));
        (self.controls, self.shortcuts, self.is_over_game) = (controls, shortcuts, is_over_game);
    }

    pub(super) fn is_listening(&self, time: &Time<Real>) -> bool {
        time.elapsed_secs_f64() >= self.listens_from
    }

    fn neighbour(&self, heading: Heading) -> Option<usize> {
        let rows: Vec<&[Control]> = self.controls.chunk_by(|a, b| a.row == b.row).collect();
        let row_start = |row: usize| rows[..row].iter().map(|row| row.len()).sum::<usize>();
        let row = (0..rows.len()).rfind(|&row| row_start(row) <= self.focus)?;
        let column = self.focus - row_start(row);
        let offset = heading.offset();
        if offset.y == 0 {
            return column
                .checked_add_signed(offset.x as isize)
                .filter(|&column| column < rows[row].len())
                .map(|column| row_start(row) + column);
        }
        let wanted = row as i32 + offset.y;
        let next = wanted.rem_euclid(rows.len() as i32) as usize;
        (!self.is_over_game || next as i32 == wanted)
            .then(|| row_start(next) + column * rows[next].len() / rows[row].len())
    }
}

fn operate(world: &mut World, input: Input) {
    let menu = world.resource::<Menu>();
    let is_arrow = matches!(input.intent, Intent::Steer(_));
    if !menu.is_listening(world.resource()) || input.device == Device::Touch || (input.is_repeat && !is_arrow) {
        return;
    }
    if let Some((_, shortcut)) = menu.shortcuts.iter().find(|(intent, _)| *intent == input.intent) {
        let shortcut = shortcut.clone();
        return act(world, |world| shortcut(world));
    }
    let Some(control) = menu.controls.get(menu.focus).cloned() else { return };
    let count = menu.controls.len();
    let intent = if input.is_space && !is_arrow { Intent::Confirm } else { input.intent };
    match (intent, control.on_step, control.on_press) {
        (Intent::Steer(heading @ (Heading::Left | Heading::Right)), Some(step), _) => {
            act(world, |world| step(world, heading.offset().x))
        }
        (Intent::Confirm, Some(step), _) => act(world, |world| step(world, 1)),
        (Intent::Confirm, _, Some(press)) => act(world, |world| press(world)),
        (Intent::Steer(heading), ..) => move_focus(world, menu.neighbour(heading)),
        (Intent::NextControl, ..) => move_focus(world, Some((menu.focus + 1) % count)),
        (Intent::PreviousControl, ..) => move_focus(world, Some((menu.focus + count - 1) % count)),
        _ => {}
    }
}

/// Whatever a control does may change what the page should say.
pub(super) fn act(world: &mut World, action: impl FnOnce(&mut World)) {
    action(world);
    world.resource_mut::<Stale>().set_changed();
}

fn move_focus(world: &mut World, to: Option<usize>) {
    if let Some(index) = to {
        focus(world, index);
        world.resource_mut::<Menu>().wants_reveal = true;
    }
}

pub(super) fn focus(world: &mut World, index: usize) {
    if std::mem::replace(&mut world.resource_mut::<Menu>().focus, index) != index {
        announce_focus(world);
    }
}

pub(super) fn announce_focus(world: &mut World) {
    let menu = world.resource::<Menu>();
    if let Some(on_focus) = menu.controls.get(menu.focus).and_then(|control| control.on_focus.clone()) {
        act(world, |world| on_focus(world));
    }
}

fn highlight_focus(
    menu: Res<Menu>,
    theme: Res<Theme>,
    mut buttons: Query<(&Focusable, &mut BackgroundColor, &mut BorderColor)>,
) {
    let palette = theme.palette;
    for (button, mut background, mut border) in &mut buttons {
        let (fill, edge) =
            if button.0 == menu.focus { (palette.focus, palette.text) } else { (palette.button, palette.button) };
        background.set_if_neq(BackgroundColor(*fill));
        border.set_if_neq(BorderColor::all(*edge));
    }
}

/// Scrolls the card so that the focused control is in view.
fn reveal_focus(
    mut menu: ResMut<Menu>,
    card: Single<(&ComputedNode, &UiGlobalTransform, &mut ScrollPosition), With<Card>>,
    buttons: Query<(&Focusable, &ComputedNode, &UiGlobalTransform)>,
) {
    let (card, card_place, mut scroll) = card.into_inner();
    let focused = buttons.iter().find(|(button, ..)| button.0 == menu.focus);
    let Some((_, node, place)) = focused.filter(|_| std::mem::take(&mut menu.wants_reveal)) else { return };
    // With a row to spare on either side, so that the player sees there is more.
    let slack = ((card.size.y - 3.0 * node.size.y) / 2.0).max(0.0);
    let offset = place.translation.y - card_place.translation.y;
    let wanted = card.scroll_position.y + offset - offset.clamp(-slack, slack);
    scroll.y = if menu.focus == 0 && wanted < card.size.y / 2.0 { 0.0 } else { wanted * card.inverse_scale_factor };
}
