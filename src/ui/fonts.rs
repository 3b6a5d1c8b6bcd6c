//! Choosing a font for a text. The game's own words need a small one; a player's may need the large one.

use std::ops::RangeInclusive;

use bevy::{ecs::system::SystemParam, prelude::*};
use skrifa::{FontRef, MetadataProvider};

use crate::{assets, words::Language};

/// What the large font adds lies in these blocks: punctuation, kana and hanzi, and then the wide forms.
const LARGE_FONT_BLOCKS: [RangeInclusive<char>; 2] = ['\u{3000}'..='\u{9fff}', '\u{ff00}'..='\u{ffef}'];

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let [simplified, traditional] = [Language::SimplifiedChinese, Language::TraditionalChinese]
        .map(|language| fonts.add(Font::from_bytes(small_font(language).to_vec())));
    app.insert_resource(Handles { simplified, traditional, large: None });
}

#[derive(Resource)]
struct Handles {
    simplified: Handle<Font>,
    traditional: Handle<Font>,
    large: Option<Handle<Font>>,
}

#[derive(SystemParam)]
pub struct Fonts<'w, 's> {
    handles: ResMut<'w, Handles>,
    loaded: Res<'w, Assets<Font>>,
    server: Res<'w, AssetServer>,
    had_large: Local<'s, bool>,
}

impl Fonts<'_, '_> {
    /// Until the large font has come, and for what it lacks too, the small one draws a box.
    pub fn for_text(&mut self, text: &str, language: Language) -> Handle<Font> {
        if needs_large_font(text, language) {
            self.handles.large.get_or_insert_with(|| load_large(&self.server));
            if let Some(large) = self.large() {
                return large;
            }
        }
        if language == Language::TraditionalChinese { &self.handles.traditional } else { &self.handles.simplified }
            .clone()
    }

    /// Whether the large font has come since this was last asked.
    pub fn have_grown(&mut self) -> bool {
        let has_large = self.large().is_some();
        std::mem::replace(&mut *self.had_large, has_large) != has_large
    }

    fn large(&self) -> Option<Handle<Font>> {
        self.handles.large.clone().filter(|large| self.loaded.contains(large))
    }
}

/// The two scripts draw some shared characters differently. Both fonts have the same Latin letters.
fn small_font(language: Language) -> &'static [u8] {
    assets::bytes(if language == Language::TraditionalChinese {
        "fonts/snake-text-tc.ttf"
    } else {
        "fonts/snake-text-sc.ttf"
    })
}

fn needs_large_font(text: &str, language: Language) -> bool {
    let mut candidates =
        text.chars().filter(|character| LARGE_FONT_BLOCKS.iter().any(|block| block.contains(character)));
    let small = FontRef::new(small_font(language)).expect("our fonts are valid");
    candidates.any(|character| small.charmap().map(character).is_none())
}

/// A page fetches it from beside the program.
fn load_large(server: &AssetServer) -> Handle<Font> {
    #[cfg(target_family = "wasm")]
    return server.load("snake-names.ttf");
    #[cfg(not(target_family = "wasm"))]
    return server.add(Font::from_bytes(include_bytes!("../../assets/names/snake-names.ttf").to_vec()));
}
