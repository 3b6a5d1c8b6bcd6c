//! Looking at the board, and listening to it.

use super::*;

impl Player {
    /// Of the sprites of this name that show.
    pub fn sprites(&mut self, name: SpriteName) -> Vec<(Sprite, Transform)> {
        let world = self.world();
        let image = world.resource::<Art>().sprite(name);
        let mut sprites = world.query::<(&Sprite, &GlobalTransform, &InheritedVisibility)>();
        let shown = sprites
            .iter(world)
            .filter(|(sprite, _, visible)| visible.get() && sprite.image == image);
        shown
            .map(|(sprite, place, _)| (sprite.clone(), place.compute_transform()))
            .collect()
    }

    pub fn is_resting(&mut self) -> bool {
        let world = self.wait(4000).frame(400).world();
        !world.query::<&Camera>().single(world).unwrap().is_active
    }

    pub fn sounds_soon(&mut self) -> Vec<String> {
        let world = self.wait(2000).world();
        let mut sounds = world.query_filtered::<&Name, With<PlaybackSettings>>();
        let names = sounds
            .iter(world)
            .filter_map(|name| name.strip_suffix(" sound").map(String::from));
        let mut names: Vec<_> = names
            .filter(|name| !["Eat", "Turn", "Crash"].contains(&&**name))
            .collect();
        names.sort();
        names
    }

    /// In the window's pixels.
    pub fn pixel_of(&mut self, point: Vec2) -> Vec2 {
        let world = self.world();
        let camera = *world
            .query_filtered::<&Transform, With<Camera>>()
            .single(world)
            .unwrap();
        let middle = world.query::<&Window>().single(world).unwrap().size() / 2.0;
        middle + (point - camera.translation.truncate()) / camera.scale.x * Vec2::new(1.0, -1.0)
    }

    pub fn cell_rect(&mut self, cell: crate::game::Cell) -> Rect {
        let centre = self
            .world()
            .resource::<crate::client::board_area::Orientation>()
            .centre(cell);
        Rect::from_corners(self.pixel_of(centre - 0.5), self.pixel_of(centre + 0.5))
    }
}
