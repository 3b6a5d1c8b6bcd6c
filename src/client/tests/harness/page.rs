//! Reading what is on the screen, and asserting it with failures that say what was there instead.

use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::InputFocus,
    ui::ComputedStackIndex,
};

use super::*;
use crate::{
    client::{
        navigation::Screen,
        notice::Notice,
        run::Phase,
        ui::{Control, Page},
    },
    i18n::Phrase,
};

/// A little longer than a result ignores keys and clicks for.
const INPUT_DELAY_MS: u64 = 600;

/// The page.
impl Player {
    /// The name of the card that is showing. With none, it is the screen's or the game's phase's.
    pub fn page(&mut self) -> &'static str {
        let world = self.world();
        let mut cards = world.query_filtered::<&Name, With<Page>>();
        let screen = *world.resource::<State<Screen>>().get();
        let name = if let Ok(card) = cards.single(world) {
            card.to_string()
        } else if screen == Screen::Play {
            format!("{:?}", world.resource::<State<Phase>>().get())
        } else {
            format!("{screen:?}")
        };
        // Leaked, so that the name can be kept while the player goes on.
        name.leak()
    }

    #[track_caller]
    pub fn assert_page(&mut self, page: &str) -> &mut Self {
        assert!(
            self.page() == page,
            "expected the page `{page}`\n{}",
            self.describe_screen()
        );
        self
    }

    /// Lets time pass until a page shows.
    #[track_caller]
    pub fn wait_for_page(&mut self, page: &str) -> &mut Self {
        self.run_frames_until(100, |player| player.page() == page)
    }

    /// Waits until a result that has just appeared takes keys and clicks.
    pub fn wait_out_input_delay(&mut self) -> &mut Self {
        self.wait_roughly(INPUT_DELAY_MS)
    }

    /// The page, the focus and every text, for the message of a failure.
    pub fn describe_screen(&mut self) -> String {
        let page = self.page();
        let texts = self.texts();
        format!("page: {page}\nfocus: {}\ntexts: {texts:?}", self.focused())
    }

    /// How many entities have this `Name`.
    pub fn count_named(&mut self, wanted: &str) -> usize {
        let world = self.world();
        let mut names = world.query::<&Name>();
        names
            .iter(world)
            .filter(|name| name.as_str() == wanted)
            .count()
    }

    /// Queues a notice for the next frame, as any part of the app might.
    pub fn notify(&mut self, text: &str) -> &mut Self {
        self.world()
            .write_message(Notice::News(Phrase::verbatim(text)));
        self
    }
}

/// Texts.
impl Player {
    /// Every text that has been spawned.
    pub fn texts(&mut self) -> Vec<String> {
        let world = self.world();
        let mut texts = world.query::<&Text>();
        texts.iter(world).map(|text| text.0.clone()).collect()
    }

    /// Whether, one frame on, a text that takes up room contains `wanted`.
    pub fn shows(&mut self, wanted: &str) -> bool {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &ComputedNode)>();
        texts
            .iter(world)
            .any(|(text, node)| text.contains(wanted) && !node.is_empty())
    }

    /// Whether, one frame on, the whole of a text is `wanted`.
    pub fn has_text(&mut self, wanted: &str) -> bool {
        self.frame(0).texts().iter().any(|text| text == wanted)
    }

    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.shows(text),
            "expected to see `{text}`\n{}",
            self.describe_screen()
        );
        self
    }

    #[track_caller]
    pub fn assert_does_not_show(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.shows(text),
            "expected not to see `{text}`\n{}",
            self.describe_screen()
        );
        self
    }

    #[track_caller]
    pub fn assert_has_text(&mut self, text: &str) -> &mut Self {
        assert!(
            self.has_text(text),
            "expected the whole text `{text}`\n{}",
            self.describe_screen()
        );
        self
    }
}

/// Places, in physical pixels.
impl Player {
    /// The middle of the text that reads `wanted`. Of several, it is the one that is drawn last.
    #[track_caller]
    pub fn place_of(&mut self, wanted: &str) -> Vec2 {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &UiGlobalTransform, &ComputedStackIndex)>();
        let found = texts
            .iter(world)
            .filter(|(text, ..)| text.0 == wanted)
            .max_by_key(|(.., stack_index)| stack_index.0);
        match found {
            Some((_, place, _)) => place.translation,
            None => panic!("no text reads `{wanted}`\n{}", self.describe_screen()),
        }
    }

    /// The rectangle of the control whose whole label, for a screen reader, is `wanted`.
    #[track_caller]
    pub fn rect_of(&mut self, wanted: &str) -> Rect {
        for control in self.frame(0).entities_with::<Control>() {
            if self.label_of(control) == wanted {
                return self.rect(control);
            }
        }
        panic!(
            "no control is called `{wanted}`\n{}",
            self.describe_screen()
        );
    }

    /// The rectangles of the nodes with a component, once they have come to rest. None is empty.
    pub fn rects<C: Component>(&mut self) -> Vec<Rect> {
        let nodes = self.frame(0).settle().entities_with::<C>();
        nodes
            .into_iter()
            .map(|node| self.rect(node))
            .filter(|rect| !rect.is_empty())
            .collect()
    }

    /// The rectangle of the card that is showing.
    pub fn card_rect(&mut self) -> Rect {
        self.rects::<Page>()[0]
    }

    pub fn rect(&self, node: Entity) -> Rect {
        let node = self.app.world().entity(node);
        let middle = node.get::<UiGlobalTransform>().unwrap().translation;
        Rect::from_center_size(middle, node.get::<ComputedNode>().unwrap().size)
    }

    /// Whether the middle of a node has been scrolled out of sight.
    pub fn is_scrolled_away(&self, node: Entity) -> bool {
        match self.app.world().get::<CalculatedClip>(node) {
            Some(view) => !view.clip.contains(self.rect(node).center()),
            None => false,
        }
    }

    pub fn entities_with<C: Component>(&mut self) -> Vec<Entity> {
        let world = self.world();
        let mut entities = world.query_filtered::<Entity, With<C>>();
        entities.iter(world).collect()
    }
}

/// The focus, and screen readers.
impl Player {
    /// What a screen reader calls a control: its name, and whatever else is written on it.
    pub fn label_of(&self, control: Entity) -> &str {
        let node = self.app.world().get::<AccessibilityNode>(control).unwrap();
        node.label().unwrap_or_default()
    }

    /// What a screen reader says of the focused control, such as `Sound, switch, On`.
    pub fn focused(&self) -> &str {
        for request in self.requests.iter().rev() {
            if let Request::Focus { description, .. } = request {
                return description;
            }
        }
        ""
    }

    pub fn focused_entity(&self) -> Entity {
        let focus = self.app.world().resource::<InputFocus>();
        focus.get().expect("something has the focus")
    }

    /// Whether the focused control has this label. `Play` also stands for `Play · Pond`.
    pub fn is_focus_on(&self, label: &str) -> bool {
        match self.focused().strip_prefix(label) {
            Some(rest) => rest.starts_with(", ") || rest.starts_with(" · "),
            None => false,
        }
    }

    #[track_caller]
    pub fn assert_focus_on(&mut self, label: &str) -> &mut Self {
        assert!(
            self.is_focus_on(label),
            "expected the focus on `{label}`\n{}",
            self.describe_screen()
        );
        self
    }

    /// What a screen reader was last made to say.
    pub fn announcement(&self) -> &str {
        for request in self.requests.iter().rev() {
            if let Request::Announce(text) = request {
                return text;
            }
        }
        ""
    }

    /// Queues what a screen reader asks of a control for the next frame.
    pub fn ask_as_screen_reader(
        &mut self,
        control: Entity,
        action: accesskit::Action,
    ) -> &mut Self {
        self.world()
            .write_message(ActionRequest(accesskit::ActionRequest {
                action,
                target_tree: accesskit::TreeId::ROOT,
                target_node: accesskit::NodeId(control.to_bits()),
                data: None,
            }));
        self
    }
}
