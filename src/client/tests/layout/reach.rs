//! On a phone, every control of every page can be scrolled to and tapped, and no notice is in its
//! way.

use bevy::{
    camera::NormalizedRenderTarget,
    picking::{
        hover::HoverMap,
        pointer::{Location, PointerId, PointerLocation},
    },
    ui_widgets::ScrollArea,
    window::WindowRef,
};

use super::{
    every_page::{current_screen, visit_every_page},
    faults::{card_faults, encloses, overflows, text_faults},
};
use crate::client::{
    notice::Notice,
    tests::harness::*,
    ui::{Control, Floating, InputDelay},
};

/// The room that phones leave to a page: its width, its height, and the scale factor.
const PHONES: [(u32, u32, f32); 8] = [
    (320, 568, 2.0),
    (360, 640, 3.0),
    (375, 667, 2.0),
    (393, 660, 3.0),
    (412, 780, 2.625),
    (430, 740, 3.0),
    (440, 760, 3.0),
    // On its side.
    (568, 320, 2.0),
];
/// In physical pixels, for the rounding of places and sizes.
const ROUNDING: f32 = 2.0;
/// In logical pixels. A shorter stroke would be a tap.
const SHORTEST_SWIPE: f32 = 26.0;

#[test]
fn every_control_can_be_reached_in_english() {
    check_every_page(Language::English);
}

#[test]
fn every_control_can_be_reached_in_simplified_chinese() {
    check_every_page(Language::SimplifiedChinese);
}

#[test]
fn every_control_can_be_reached_in_traditional_chinese() {
    check_every_page(Language::TraditionalChinese);
}

fn check_every_page(language: Language) {
    let mut found = Vec::new();
    visit_every_page(|player, page| {
        player.speak(language).settings_mut().pad = true;
        for (width, height, scale_factor) in PHONES {
            let pixels = (UVec2::new(width, height).as_vec2() * scale_factor).round();
            player.take_up_phone(pixels, scale_factor).assert_page(page);

            let window = Rect::from_corners(Vec2::ZERO, pixels).inflate(ROUNDING);
            let mut faults = text_faults(player, window);
            faults.extend(card_faults(player, window));
            faults.extend(player.controls_under_the_notice());
            faults.extend(player.controls_out_of_reach(window, scale_factor));
            for fault in faults {
                found.push(format!("{page} at {width}×{height}: {fault}"));
            }
        }
    });
    assert!(found.is_empty(), "{found:#?}");
}

impl Player {
    /// Shows the page afresh on a touch screen of this many pixels, with a notice.
    fn take_up_phone(&mut self, pixels: Vec2, scale_factor: f32) -> &mut Self {
        // Turning a phone would pause a game, so it gets its touch screen afterwards.
        self.set_touch_screen(false)
            .resize_scaled(pixels.x as u32, pixels.y as u32, scale_factor)
            .set_touch_screen(true);

        // No player changes device in mid-page, so the sweep has to enter the screen again itself.
        let screen = current_screen(self);
        self.world().insert_resource(NextState::Pending(screen));

        self.world().write_message(Notice::Clear);
        self.world()
            .write_message(Notice::News("scores-no-replay".into()));
        if !self.frame(0).entities_with::<InputDelay>().is_empty() {
            self.frame(600);
        }
        self.frame(0).settle()
    }

    /// Whether an entity is `ancestor`, or one of its descendants.
    fn is_within(&self, entity: Entity, ancestor: Entity) -> bool {
        if entity == ancestor {
            return true;
        }
        match self.app.world().get::<ChildOf>(entity) {
            Some(child_of) => self.is_within(child_of.parent(), ancestor),
            None => false,
        }
    }

    /// The controls that the page shows, be they scrolled out of sight or not.
    fn controls(&mut self) -> Vec<Entity> {
        let mut controls = self.entities_with::<Control>();
        controls.retain(|&control| !self.rect(control).is_empty());
        controls
    }

    /// The card's body, if it has more than it can show at once.
    fn scrolling_body(&mut self) -> Option<Entity> {
        let body = *self.entities_with::<ScrollArea>().first()?;
        if overflows(self.world().get::<ComputedNode>(body).unwrap()) {
            Some(body)
        } else {
            None
        }
    }

    fn notice_rect(&mut self) -> Rect {
        let world = self.world();
        let mut floating = world.query_filtered::<(Entity, &Name), With<Floating>>();
        let (tray, _) = floating
            .iter(world)
            .find(|(_, name)| name.as_str() == "Notices")
            .unwrap();
        self.rect(tray)
    }

    /// Names the controls that the notice covers, and that cannot be scrolled out from under it.
    fn controls_under_the_notice(&mut self) -> Vec<String> {
        let notice = self.notice_rect().inflate(-ROUNDING);
        assert!(!notice.is_empty());

        let body = self.scrolling_body();
        let mut faults = Vec::new();
        for control in self.controls() {
            let scrolls = body.is_some_and(|body| self.is_within(control, body));
            if !scrolls && !self.rect(control).intersect(notice).is_empty() {
                faults.push(format!("a notice covers `{}`", self.label_of(control)));
            }
        }
        faults
    }

    /// Swipes towards each control that is out of sight, and names those that a finger still cannot
    /// land on.
    fn controls_out_of_reach(&mut self, window: Rect, scale_factor: f32) -> Vec<String> {
        let mut unreached = self.controls();
        unreached.sort_by(|&a, &b| self.rect(a).min.y.total_cmp(&self.rect(b).min.y));
        self.strike_off_tappable(&mut unreached, window, scale_factor);

        let mut faults = Vec::new();
        while let Some(&control) = unreached.first() {
            if let Some(body) = self.scrolling_body() {
                self.swipe_to_top(control, body, scale_factor);
                self.strike_off_tappable(&mut unreached, window, scale_factor);
            }
            if unreached.first() == Some(&control) {
                faults.push(format!("`{}` is out of reach", self.label_of(control)));
                unreached.remove(0);
            }
        }
        faults
    }

    /// Swipes a control to the top of the card's body, so that the controls after it show as well.
    fn swipe_to_top(&mut self, control: Entity, body: Entity, scale_factor: f32) {
        let view = self.rect(body);
        let distance = (view.min.y + ROUNDING - self.rect(control).min.y) / scale_factor;
        let stroke = distance.abs().max(SHORTEST_SWIPE).copysign(distance);
        self.swipe(view.center() / scale_factor, Vec2::Y * stroke);
    }

    /// Takes off the list each control that is wholly in sight, and that Bevy's picking finds under
    /// its middle.
    fn strike_off_tappable(&mut self, controls: &mut Vec<Entity>, window: Rect, scale_factor: f32) {
        // A finger hovers over each at once, which costs one frame and presses nothing.
        let mut fingers = Vec::new();
        for &control in controls.iter() {
            if self.is_wholly_in_sight(control, window) {
                let position = self.rect(control).center() / scale_factor;
                fingers.push((control, self.hover_finger(pointer_over(control), position)));
            }
        }
        self.frame(0);

        for (control, finger) in fingers {
            let hovered = &self.app.world().resource::<HoverMap>()[&pointer_over(control)];
            if hovered
                .keys()
                .any(|&entity| self.is_within(entity, control))
            {
                controls.retain(|&other| other != control);
            }
            self.world().despawn(finger);
        }
    }

    fn is_wholly_in_sight(&self, control: Entity, window: Rect) -> bool {
        let view = match self.app.world().get::<CalculatedClip>(control) {
            Some(view) => view.clip.inflate(ROUNDING).intersect(window),
            None => window,
        };
        encloses(view, self.rect(control))
    }

    /// Spawns a pointer that rests at a position.
    fn hover_finger(&mut self, id: PointerId, position: Vec2) -> Entity {
        let window = WindowRef::Entity(self.window()).normalize(None).unwrap();
        let target = NormalizedRenderTarget::Window(window);
        let location = PointerLocation::new(Location { target, position });
        self.world().spawn((id, location)).id()
    }
}

/// The id of the finger that hovers over a control.
fn pointer_over(control: Entity) -> PointerId {
    PointerId::Touch(control.to_bits())
}
