//! On a phone, every control of every page can be scrolled to and tapped, and no notice is in its way.

use bevy::{
    a11y::AccessibilityNode,
    camera::NormalizedRenderTarget,
    picking::{
        hover::HoverMap,
        pointer::{Location, PointerId, PointerLocation},
    },
    ui_widgets::ScrollArea,
    window::WindowRef,
};

use super::{
    every_page::visit_every_page,
    faults::{card_faults, text_faults},
};
use crate::client::tests::harness::*;
use crate::client::{
    notice::Notice,
    platform::Host,
    settings::Settings,
    ui::{Control, Floating, InputDelay},
};

/// The room that phones leave to a page: width, height, and pixels to a point. The last lies on its side.
const PHONES: [(u32, u32, f32); 8] = [
    (320, 568, 2.0),
    (360, 640, 3.0),
    (375, 667, 2.0),
    (393, 660, 3.0),
    (412, 780, 2.625),
    (430, 740, 3.0),
    (440, 760, 3.0),
    (568, 320, 2.0),
];
/// In physical pixels, for the rounding of places and sizes.
const ROUNDING: f32 = 2.0;
/// In logical pixels. A shorter stroke would be a tap.
const SHORTEST_SWIPE: f32 = 26.0;

#[test]
fn every_control_can_be_reached_in_english() {
    sweep(Language::English);
}

#[test]
fn every_control_can_be_reached_in_simplified_chinese() {
    sweep(Language::SimplifiedChinese);
}

#[test]
fn every_control_can_be_reached_in_traditional_chinese() {
    sweep(Language::TraditionalChinese);
}

fn sweep(language: Language) {
    let mut found = Vec::new();
    visit_every_page(|player, page| {
        player.speak(language);
        player.world().resource_mut::<Settings>().pad = true;
        for (width, height, density) in PHONES {
            let window = (UVec2::new(width, height).as_vec2() * density).round();
            player.take_up_phone(window, density);
            assert_eq!(player.page(), page);

            let window = Rect::from_corners(Vec2::ZERO, window).inflate(ROUNDING);
            let mut faults = text_faults(player.world(), window);
            faults.extend(card_faults(player.world(), window));
            faults.extend(player.controls_under_the_notice());
            faults.extend(player.controls_out_of_reach(window, density));
            for fault in faults {
                found.push(format!("{page} at {width}×{height}: {fault}"));
            }
        }
    });
    assert!(found.is_empty(), "{found:#?}");
}

impl Player {
    /// Shows the page afresh on a touch screen of this many pixels, with a notice.
    fn take_up_phone(&mut self, pixels: Vec2, density: f32) {
        // Turning a phone would pause a game, so it gets its touch screen afterwards.
        self.world().resource_mut::<Host>().has_touch = false;
        self.resize(pixels.x as u32, pixels.y as u32, density);
        self.world().resource_mut::<Host>().has_touch = true;
        let screen = **self.world().resource::<State<Screen>>();
        self.show(screen);
        self.world().write_message(Notice::Clear);
        self.world()
            .write_message(Notice::News("scores-no-replay".into()));
        if !self.frame(0).all::<InputDelay>().is_empty() {
            self.frame(600);
        }
        self.frame(0).frame(0).frame(0);
    }

    fn all<C: Component>(&mut self) -> Vec<Entity> {
        let world = self.world();
        world
            .query_filtered::<Entity, With<C>>()
            .iter(world)
            .collect()
    }

    /// In physical pixels.
    fn rect(&self, entity: Entity) -> Rect {
        let entity = self.app.world().entity(entity);
        let size = entity.get::<ComputedNode>().unwrap().size;
        Rect::from_center_size(entity.get::<UiGlobalTransform>().unwrap().translation, size)
    }

    fn is_within(&self, entity: Entity, ancestor: Entity) -> bool {
        match self.app.world().get::<ChildOf>(entity) {
            _ if entity == ancestor => true,
            Some(child_of) => self.is_within(child_of.parent(), ancestor),
            None => false,
        }
    }

    fn label(&self, control: Entity) -> &str {
        self.app
            .world()
            .get::<AccessibilityNode>(control)
            .unwrap()
            .label()
            .unwrap()
    }

    /// The controls that the page shows, be they scrolled out of sight or not.
    fn controls(&mut self) -> Vec<Entity> {
        self.all::<Control>()
            .into_iter()
            .filter(|&control| !self.rect(control).is_empty())
            .collect()
    }

    /// The card's body, if it has more than it can show at once.
    fn scrolling_body(&mut self) -> Option<Entity> {
        let body = *self.all::<ScrollArea>().first()?;
        let node = self.world().get::<ComputedNode>(body).unwrap();
        (node.content_size.y > node.size.y + 1.0).then_some(body)
    }

    /// Leaves out those that can be scrolled out from under it.
    fn controls_under_the_notice(&mut self) -> Vec<String> {
        let floating = self.all::<Floating>();
        let is_tray =
            |entity: &Entity| self.app.world().get::<Name>(*entity).unwrap().as_str() == "Notices";
        let notice = self
            .rect(floating.into_iter().find(is_tray).unwrap())
            .inflate(-ROUNDING);
        assert!(!notice.is_empty());

        let body = self.scrolling_body();
        let mut faults = Vec::new();
        for control in self.controls() {
            let scrolls = body.is_some_and(|body| self.is_within(control, body));
            if !scrolls && !self.rect(control).intersect(notice).is_empty() {
                faults.push(format!("a notice covers `{}`", self.label(control)));
            }
        }
        faults
    }

    /// Swipes towards each control that is out of sight, and names those that a finger still cannot land on.
    fn controls_out_of_reach(&mut self, window: Rect, density: f32) -> Vec<String> {
        let mut unreached = self.controls();
        unreached.sort_by(|&a, &b| self.rect(a).min.y.total_cmp(&self.rect(b).min.y));
        self.strike_off_tappable(&mut unreached, window);

        let mut faults = Vec::new();
        while let Some(&control) = unreached.first() {
            if let Some(body) = self.scrolling_body() {
                let (view, wanted) = (self.rect(body), self.rect(control));
                // To the top of the view, so that the controls after it show as well.
                let distance = (view.min.y + ROUNDING - wanted.min.y) / density;
                let stroke = Vec2::Y * distance.abs().max(SHORTEST_SWIPE).copysign(distance);
                self.swipe(view.center() / density, stroke);
                self.strike_off_tappable(&mut unreached, window);
            }
            if unreached.first() == Some(&control) {
                faults.push(format!("`{}` is out of reach", self.label(control)));
                unreached.remove(0);
            }
        }
        faults
    }

    /// Takes off the list each control that is wholly in sight, and that Bevy's picking finds under its middle.
    fn strike_off_tappable(&mut self, controls: &mut Vec<Entity>, window: Rect) {
        let window_entity = self.window();
        let density = self
            .world()
            .get::<Window>(window_entity)
            .unwrap()
            .scale_factor();
        let target = NormalizedRenderTarget::Window(
            WindowRef::Entity(window_entity).normalize(None).unwrap(),
        );

        // A finger hovers over each at once, which costs one frame and presses nothing.
        let mut fingers = Vec::new();
        for &control in controls.iter() {
            let clip = self
                .world()
                .get::<CalculatedClip>(control)
                .map_or(window, |clip| clip.clip.inflate(ROUNDING));
            let (rect, view) = (self.rect(control), clip.intersect(window));
            if view.union(rect) == view {
                let id = PointerId::Touch(control.to_bits());
                let location = Location {
                    target: target.clone(),
                    position: rect.center() / density,
                };
                fingers.push((
                    control,
                    id,
                    self.world()
                        .spawn((id, PointerLocation::new(location)))
                        .id(),
                ));
            }
        }
        self.frame(0);
        for (control, id, finger) in fingers {
            let hovered = &self.app.world().resource::<HoverMap>()[&id];
            if hovered
                .keys()
                .any(|&entity| self.is_within(entity, control))
            {
                controls.retain(|&other| other != control);
            }
            self.world().despawn(finger);
        }
    }
}
