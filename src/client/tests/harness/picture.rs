//! Looking at the board, and listening to it.

use super::*;
use crate::client::{
    art::{Art, SpriteName},
    board_area::Orientation,
};

/// The sounds with which a result celebrates.
const CELEBRATIONS: [&str; 6] = ["Record", "Win", "Star", "Medal", "Crown", "Unlock"];

impl Player {
    /// Every sprite that is drawn, with its place in the world.
    pub fn visible_sprites(&mut self) -> Vec<(Sprite, Transform)> {
        let world = self.world();
        let mut sprites = world.query::<(&Sprite, &GlobalTransform, &InheritedVisibility)>();
        let mut visible = Vec::new();
        for (sprite, place, visibility) in sprites.iter(world) {
            if visibility.get() {
                visible.push((sprite.clone(), place.compute_transform()));
            }
        }
        visible
    }

    /// Whether a sprite shows the picture with this name.
    pub fn is_picture(&self, sprite: &Sprite, name: SpriteName) -> bool {
        let (image, part) = self.app.world().resource::<Art>().on_board(name);
        sprite.image == image && (part.is_none() || sprite.rect == part)
    }

    /// Everywhere that the sprite with this name is drawn.
    pub fn places_of_sprite(&mut self, name: SpriteName) -> Vec<Transform> {
        let sprites = self.visible_sprites().into_iter();
        sprites
            .filter(|(sprite, _)| self.is_picture(sprite, name))
            .map(|(_, place)| place)
            .collect()
    }

    /// Where the camera is. Its scale is the number of cells to a logical pixel.
    pub fn camera(&mut self) -> Transform {
        let world = self.world();
        let mut cameras = world.query_filtered::<&Transform, With<Camera>>();
        *cameras.single(world).unwrap()
    }

    /// The window's pixel at which a point of the world shows.
    pub fn pixel_of(&mut self, point: Vec2) -> Vec2 {
        let camera = self.camera();
        let window = self.window();
        let middle = self.world().get::<Window>(window).unwrap().size() / 2.0;
        let offset = (point - camera.translation.truncate()) / camera.scale.x;
        // The world's y points up, and the window's down.
        middle + Vec2::new(offset.x, -offset.y)
    }

    /// The window's pixels that a cell covers.
    pub fn cell_rect(&mut self, cell: Cell) -> Rect {
        let centre = self.world().resource::<Orientation>().centre(cell);
        Rect::from_corners(self.pixel_of(centre - 0.5), self.pixel_of(centre + 0.5))
    }

    /// Waits for a result's tunes, and names all that results have played so far, in alphabetical
    /// order.
    pub fn celebration_sounds(&mut self) -> Vec<String> {
        let mut sounds = self.wait(2000).take_sounds();
        sounds.retain(|sound| CELEBRATIONS.contains(&sound.as_str()));
        sounds.sort();
        sounds.dedup();
        sounds
    }

    /// Names the sounds that have been played since this was last asked, oldest first.
    pub fn take_sounds(&mut self) -> Vec<String> {
        self.sounds.drain(..).map(|(name, _)| name).collect()
    }
}
