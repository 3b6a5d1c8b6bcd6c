//! Working a page from the keyboard or a gamepad: shortcuts, and moving the focus.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{
        Activate, Checkbox, ScrollArea, ScrollIntoView, SetSliderValue, Slider, SliderValueChange,
        ToggleChecked,
    },
};

use super::{
    Control, Lifetime,
    long_list::{self, ListRow},
    scrolling::Scroller,
    style::Surface,
    values::{Arrow, Choice, Stepper},
};
use crate::{
    client::{
        input::{ActionPressed, Device},
        settings::Action,
    },
    game::Heading,
    i18n::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Revealed>().add_observer(route_action);
}

/// The focused control, once it has been scrolled into view or needs no scrolling.
#[derive(Resource, Default)]
pub(super) struct Revealed(pub Option<Entity>);

/// The card whose controls take the focus. Controls elsewhere are for the pointer and for shortcuts.
#[derive(Component)]
pub struct Page {
    /// Such a page neither wraps nor remembers its focus, so stray steering keys choose nothing drastic.
    pub(super) is_over_game: bool,
}

/// Comes after every other control, wherever it is drawn.
#[derive(Component)]
pub(super) struct Footer;

/// A control that keeps the arrows, as [`ArrowPressed`], while it has the focus. They never lead to it.
#[derive(Component)]
pub struct TakesArrows;

#[derive(EntityEvent)]
pub struct ArrowPressed {
    pub entity: Entity,
    pub heading: Heading,
}

/// These actions trigger `Activate` on the entity, which need not be a button.
#[derive(Component)]
pub struct Shortcut(pub &'static [Action]);

/// While this exists, nothing answers to keys or pointers.
#[derive(Component)]
#[require(Name::new("Input delay"), GlobalZIndex(2))]
#[require(Node { width: percent(100), height: percent(100), ..default() })]
pub struct InputDelay;

impl InputDelay {
    pub fn lasting(seconds: f32) -> impl Bundle {
        (Self, Lifetime::new(seconds))
    }
}

/// The page's controls.
#[derive(SystemParam)]
pub(super) struct Controls<'w, 's> {
    pages: Query<'w, 's, (Entity, &'static Page)>,
    children: Query<'w, 's, &'static Children>,
    controls: Query<
        'w,
        's,
        (
            &'static Control,
            Has<Footer>,
            &'static ComputedNode,
            &'static UiGlobalTransform,
        ),
        Without<Arrow>,
    >,
    arrow_takers: Query<'w, 's, (), With<TakesArrows>>,
    parents: Query<'w, 's, &'static ChildOf>,
    bodies: Query<'w, 's, (), With<ScrollArea>>,
    list_rows: Query<'w, 's, &'static ListRow>,
}

impl Controls<'_, '_> {
    pub fn in_order(&self) -> Vec<Entity> {
        let all = self
            .pages
            .iter()
            .flat_map(|(page, _)| self.children.iter_descendants_depth_first(page));
        all.filter(|&entity| self.controls.contains(entity))
            .collect()
    }

    pub fn label(&self, control: Entity) -> Option<&Phrase> {
        self.controls
            .get(control)
            .ok()
            .map(|(control, ..)| &control.0)
    }

    /// The index of the long list's row that holds a control, if one does.
    pub fn row_of(&self, control: Entity) -> Option<usize> {
        self.list_rows
            .iter_many(self.parents.iter_ancestors(control))
            .next()
            .map(|row| row.0)
    }

    /// The controls of one row of a long list or, for `None`, all that are in no row.
    pub fn in_row(&self, row: Option<usize>) -> Vec<Entity> {
        self.in_order()
            .into_iter()
            .filter(|&control| self.row_of(control) == row)
            .collect()
    }

    fn is_in_body(&self, control: Entity) -> bool {
        self.parents
            .iter_ancestors(control)
            .any(|ancestor| self.bodies.contains(ancestor))
    }

    /// The footer is left out: controls that are scrolled out of sight lie behind it.
    fn area(&self, entity: Entity) -> Option<FocusableArea> {
        let (_, is_footer, node, place) = self.controls.get(entity).ok()?;
        (!is_footer).then_some(FocusableArea {
            entity,
            position: place.translation,
            size: node.size,
        })
    }

    fn neighbour(&self, from: Entity, heading: Heading) -> Option<Entity> {
        let direction = CompassOctant::from_index(2 * heading as usize)?;
        let config = AutoNavigationConfig {
            min_alignment_factor: 0.01,
            ..default()
        };
        // Of two controls equally near, the one on the left.
        let leaning = |area: FocusableArea| FocusableArea {
            position: area.position - 4.0 * Vec2::X,
            ..area
        };
        let origin = leaning(self.area(from)?);
        let mut candidates = self.areas();
        if self.is_in_body(from) {
            // The body's next control may be scrolled out of sight, behind one that is pinned and so seems nearer.
            let in_body: Vec<_> = candidates
                .extract_if(.., |area| self.is_in_body(area.entity))
                .collect();
            if let Some(next) = find_best_candidate(&origin, direction, &in_body, &config) {
                return Some(next);
            }
        }
        find_best_candidate(&origin, direction, &candidates, &config)
    }

    fn areas(&self) -> Vec<FocusableArea> {
        let reachable = self
            .in_order()
            .into_iter()
            .filter(|&control| !self.arrow_takers.contains(control));
        reachable.filter_map(|control| self.area(control)).collect()
    }

    /// From the footer, the keys lead back to the other controls, if there are any.
    fn scrolls_from(&self, control: Entity) -> bool {
        self.area(control).is_some() || self.areas().is_empty()
    }

    /// Where the focus goes from the top or the bottom of the page.
    fn beyond_the_edge(&self, from: Entity, heading: Heading) -> Option<Entity> {
        let (all, wraps) = (
            self.in_order(),
            self.pages.iter().all(|(_, page)| !page.is_over_game),
        );
        let footer = all
            .last()
            .copied()
            .filter(|&last| last != from && self.area(last).is_none());
        match heading {
            Heading::Down if wraps => footer.or(all
                .into_iter()
                .find(|&first| !self.arrow_takers.contains(first))),
            Heading::Up if wraps => footer.or(self.areas().last().map(|area| area.entity)),
            _ => None,
        }
    }
}

fn route_action(
    pressed: On<ActionPressed>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    controls: Controls,
    mut scroller: Scroller,
    mut kinds: Query<
        (
            Has<Slider>,
            Has<Checkbox>,
            Option<&Surface>,
            Option<&mut Choice>,
            Has<InteractionDisabled>,
        ),
        With<Control>,
    >,
    steppers: Query<(), With<Stepper>>,
    shortcuts: Query<(Entity, &Shortcut), Without<InteractionDisabled>>,
    delays: Query<(), With<InputDelay>>,
) {
    if !delays.is_empty()
        || pressed.device == Device::Touch
        || (pressed.is_repeat && !pressed.action.steers())
    {
        return;
    }
    let shortcut = shortcuts
        .iter()
        .find(|(_, shortcut)| shortcut.0.contains(&pressed.action))
        .map(|(entity, _)| Activate { entity });
    let focused = focus
        .get()
        .and_then(|entity| Some((entity, kinds.get_mut(entity).ok()?)));
    let Some((entity, (is_slider, is_switch, surface, choice, is_disabled))) = focused else {
        return shortcut
            .into_iter()
            .for_each(|shortcut| commands.trigger(shortcut));
    };
    if let Some(heading) = pressed
        .action
        .heading()
        .filter(|_| controls.arrow_takers.contains(entity))
    {
        return commands.trigger(ArrowPressed { entity, heading });
    }
    let is_free_space = pressed.is_space && shortcut.is_none() && !pressed.action.steers();
    let action = if is_free_space {
        Action::Confirm
    } else {
        pressed.action
    };
    let sideways = action.heading().map_or(0, |heading| heading.offset().x);
    let tab_stop = |by: isize| {
        let all = controls.in_order();
        let index = all.iter().position(|&control| control == entity)?;
        Some(all[(index as isize + by).rem_euclid(all.len() as isize) as usize])
    };
    let next = match (action, choice) {
        (Action::Left | Action::Right, Some(mut choice)) => {
            return commands.trigger(choice.step(entity, sideways));
        }
        (Action::Left | Action::Right, _) if steppers.contains(entity) => {
            return commands.trigger(Stepper::step(entity, sideways));
        }
        (Action::Left | Action::Right, _) if is_slider => {
            return commands.trigger(SetSliderValue {
                entity,
                change: SliderValueChange::RelativeStep(sideways as f32),
            });
        }
        (Action::Left | Action::Right, _) if is_switch && surface != Some(&Surface::TileSwitch) => {
            return commands.trigger(ToggleChecked { entity });
        }
        (Action::Confirm, _) if is_switch => return commands.trigger(ToggleChecked { entity }),
        (Action::Confirm, _) if !is_disabled => return commands.trigger(Activate { entity }),
        (Action::NextControl, _) => tab_stop(1),
        (Action::PreviousControl, _) => tab_stop(-1),
        _ => action
            .heading()
            .and_then(|heading| follow_arrow(entity, heading, &controls, &mut scroller)),
    };
    match (next, shortcut) {
        (Some(next), _) => {
            focus.set(next, FocusCause::Navigated);
            // The next key may come within this frame, and needs the rows beyond.
            commands.run_system_cached(long_list::build_rows);
        }
        (None, Some(shortcut)) => commands.trigger(shortcut),
        (None, None) => {}
    }
}

/// The control that has the focus next. Text beyond the last one is scrolled into view before the focus leaves it.
fn follow_arrow(
    from: Entity,
    heading: Heading,
    controls: &Controls,
    scroller: &mut Scroller,
) -> Option<Entity> {
    controls.neighbour(from, heading).or_else(|| {
        let has_scrolled = controls.scrolls_from(from) && scroller.advance(heading.offset().y);
        if has_scrolled {
            Some(from)
        } else {
            controls.beyond_the_edge(from, heading)
        }
    })
}

/// Scrolls a control into view when the keyboard reaches it, or once its new page is laid out.
pub(super) fn reveal(
    mut commands: Commands,
    focus: Res<InputFocus>,
    controls: Query<&ComputedNode, With<Control>>,
    parents: Query<&ChildOf>,
    list_rows: Query<Entity, With<ListRow>>,
    mut revealed: ResMut<Revealed>,
) {
    let Some(entity) = focus.get() else { return };
    let is_laid_out = controls.get(entity).is_ok_and(|node| !node.is_empty());
    if is_laid_out && revealed.0 != Some(entity) {
        revealed.0 = Some(entity);
        // The rest of a list's row says what its buttons belong to.
        let row = list_rows.iter_many(parents.iter_ancestors(entity)).next();
        commands.trigger(ScrollIntoView {
            entity: row.unwrap_or(entity),
        });
    }
}
