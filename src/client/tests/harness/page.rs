//! Reading what is on the screen.

use super::*;

impl Player {
    /// The middle of the last text that reads `label`.
    pub fn place_of(&mut self, label: &str) -> Vec2 {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &UiGlobalTransform, &bevy::ui::ComputedStackIndex)>();
        let last = texts
            .iter(world)
            .filter(|(text, ..)| text.0 == label)
            .max_by_key(|(.., index)| index.0);
        last.unwrap_or_else(|| panic!("no `{label}`")).1.translation
    }

    /// Of the control that a screen reader calls `label`.
    pub fn rect_of(&mut self, label: &str) -> Rect {
        let world = self.frame(0).world();
        let mut controls = world.query_filtered::<(
            &bevy::a11y::AccessibilityNode,
            &ComputedNode,
            &UiGlobalTransform,
        ), With<crate::client::ui::Control>>();
        let (_, node, place) = controls
            .iter(world)
            .find(|(node, ..)| node.label() == Some(label))
            .unwrap_or_else(|| panic!("no `{label}`"));
        Rect::from_center_size(place.translation, node.size)
    }

    /// The card that is showing or, with none, the screen or the game's phase.
    pub fn page(&mut self) -> &'static str {
        let world = self.world();
        let card = world
            .query_filtered::<&Name, With<Page>>()
            .single(world)
            .ok()
            .map(ToString::to_string);
        let page = card.unwrap_or_else(|| match **world.resource::<State<Screen>>() {
            Screen::Play => format!("{:?}", **world.resource::<State<Phase>>()),
            screen => format!("{screen:?}"),
        });
        page.leak()
    }

    pub fn shows(&mut self, wanted: &str) -> bool {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &ComputedNode)>();
        texts
            .iter(world)
            .any(|(text, node)| text.contains(wanted) && !node.is_empty())
    }

    /// Unlike [`Self::shows`], as a whole text.
    pub fn has_text(&mut self, wanted: &str) -> bool {
        let world = self.frame(0).world();
        world
            .query::<&Text>()
            .iter(world)
            .any(|text| text.0 == wanted)
    }

    /// As the page would announce it.
    pub fn focused(&self) -> &str {
        let described = self
            .requests
            .iter()
            .rev()
            .find_map(|request| match request {
                Request::Focus { description, .. } => Some(description),
                _ => None,
            });
        described.unwrap()
    }

    pub fn card(&mut self) -> (Vec2, Vec2) {
        let world = self.frame(0).world();
        let (node, place) = world
            .query_filtered::<(&ComputedNode, &UiGlobalTransform), With<Page>>()
            .single(world)
            .unwrap();
        (node.size, place.translation)
    }

    pub fn focused_color(&mut self) -> Color {
        let world = self.frame(0).world();
        world
            .get::<BackgroundColor>(world.resource::<InputFocus>().get().unwrap())
            .unwrap()
            .0
    }

    /// The middle of the topmost text that reads `label`.
    pub fn place_of_first(&mut self, label: &str) -> Vec2 {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
        let places = texts
            .iter(world)
            .filter(|(text, _)| text.0 == label)
            .map(|(_, place)| place.translation);
        places.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap()
    }

    pub fn announced(&self) -> Vec<&str> {
        self.requests
            .iter()
            .filter_map(|request| {
                if let Request::Announce(text) = request {
                    Some(&**text)
                } else {
                    None
                }
            })
            .collect()
    }

    pub fn rects<C: Component>(&mut self) -> Vec<Rect> {
        let world = self.frame(0).frame(0).frame(0).world();
        let mut nodes = world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<C>>();
        let rects = nodes
            .iter(world)
            .map(|(node, place)| Rect::from_center_size(place.translation, node.size));
        rects.filter(|rect| !rect.is_empty()).collect()
    }
}
