//! Choosing a font for a text.
//!
//! The Latin font is always there. The others are large or seldom used, so a browser fetches each
//! of them only when it is first needed.

use std::{collections::BTreeMap, ops::RangeInclusive, time::Duration};

use bevy::{
    ecs::system::SystemParam, prelude::*, text::FontCx, time::common_conditions::on_real_timer,
};
use skrifa::{FontRef, MetadataProvider};

use super::fallback_fonts::{Fallback, left_to_right};
use crate::{
    assets,
    client::frame::Frame,
    i18n::{Language, Phrase, Translator},
};

/// The Unicode blocks that the font for names adds: punctuation, kana and hanzi, and wide forms.
const CHINESE_BLOCKS: [RangeInclusive<char>; 2] =
    ['\u{3000}'..='\u{9fff}', '\u{ff00}'..='\u{ffef}'];
const RETRY_INTERVAL: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FontHandles>();
    app.add_systems(
        First,
        retry_failed_fetches
            .run_if(on_real_timer(RETRY_INTERVAL))
            .in_set(Frame::Receive),
    );
}

/// One of the game's fonts. All but the fallbacks have the same Latin and Cyrillic letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Face {
    Latin,
    /// Adds the characters of the game's own words in Simplified Chinese.
    Simplified,
    /// The same for Traditional Chinese, which draws some shared characters differently.
    Traditional,
    /// Adds whatever a player is likely to call a level.
    Names,
    Fallback(Fallback),
}

impl Face {
    /// The font that has all of the game's own words in a language.
    fn of(language: Language) -> Self {
        match language {
            Language::English => Self::Latin,
            Language::SimplifiedChinese => Self::Simplified,
            Language::TraditionalChinese => Self::Traditional,
        }
    }

    /// The font's file, if it is compiled into this build.
    fn built_in(self) -> Option<&'static [u8]> {
        assets::find(self.path())
    }

    /// The font's file, under `assets/` in the source and beside the page alike.
    fn path(self) -> &'static str {
        match self {
            Self::Latin => "fonts/snake-text.ttf",
            Self::Simplified => "chinese/snake-text-sc.ttf",
            Self::Traditional => "chinese/snake-text-tc.ttf",
            Self::Names => "chinese/snake-names.ttf",
            Self::Fallback(fallback) => fallback.path(),
        }
    }
}

/// The fonts that have been asked for so far.
#[derive(Resource)]
pub(super) struct FontHandles {
    by_face: BTreeMap<Face, Handle<Font>>,
    /// Stands in for a language whose font has not arrived.
    english: Translator,
}

impl FromWorld for FontHandles {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let mut by_face = BTreeMap::new();
        // Added at once, as the asset server would take a frame.
        for language in Language::ALL {
            let face = Face::of(language);
            if let Some(bytes) = face.built_in() {
                by_face.insert(face, fonts.add(Font::from_bytes(bytes.to_vec())));
            }
        }
        Self {
            by_face,
            english: Translator::new(Language::English),
        }
    }
}

/// Asks again for each font that could not be fetched, as the network may be back by now.
fn retry_failed_fetches(mut handles: ResMut<FontHandles>, server: Res<AssetServer>) {
    for handle in handles.by_face.values_mut() {
        if server.load_state(handle.id()).is_failed()
            && let Some(path) = handle.path().cloned()
        {
            *handle = server.load(path);
        }
    }
}

/// Hands each fallback font that has arrived to the text engine, and has all texts laid out again.
pub(super) fn register_fallbacks(
    handles: Res<FontHandles>,
    loaded: Res<Assets<Font>>,
    mut engine: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
    mut registered: Local<Vec<Fallback>>,
) {
    for (&face, handle) in &handles.by_face {
        if let Face::Fallback(fallback) = face
            && !registered.contains(&fallback)
            && let Some(font) = loaded.get(handle)
        {
            fallback.register(font, &mut engine);
            registered.push(fallback);
            for mut text in &mut texts {
                text.set_changed();
            }
        }
    }
}

/// Finds the font for a text, and asks for any that is missing.
#[derive(SystemParam)]
pub struct Fonts<'w, 's> {
    handles: ResMut<'w, FontHandles>,
    loaded: Res<'w, Assets<Font>>,
    server: Res<'w, AssetServer>,
    count_when_last_asked: Local<'s, usize>,
}

impl Fonts<'_, '_> {
    /// A phrase in the player's language or, until that can be drawn, in English.
    pub fn drawable_text(&mut self, phrase: &Phrase, translator: &Translator) -> String {
        if self.can_draw(translator.language) {
            left_to_right(translator.say(phrase))
        } else {
            left_to_right(self.handles.english.say(phrase))
        }
    }

    /// The best font for a text that has arrived so far. A character that no font has is drawn as a box.
    pub fn for_text(&mut self, text: &str, language: Language) -> Handle<Font> {
        let Some(usual) = self.get(Face::of(language)) else {
            return self.handles.by_face[&Face::Latin].clone();
        };
        let mut chosen = usual.clone();
        for character in self.missing_characters(&usual, text) {
            let is_chinese = CHINESE_BLOCKS
                .iter()
                .any(|block| block.contains(&character));
            if let Some(fallback) = Fallback::for_character(character) {
                self.get(Face::Fallback(fallback));
            } else if is_chinese && let Some(names) = self.get(Face::Names) {
                chosen = names;
            }
        }
        chosen
    }

    /// Whether the font of a language has arrived.
    pub fn can_draw(&mut self, language: Language) -> bool {
        self.get(Face::of(language)).is_some()
    }

    /// Whether the font of a language was asked for in vain.
    #[cfg(target_family = "wasm")]
    pub fn has_failed(&self, language: Language) -> bool {
        match self.handles.by_face.get(&Face::of(language)) {
            Some(handle) => self.server.load_state(handle).is_failed(),
            None => false,
        }
    }

    /// Whether a font has arrived since this system last asked.
    pub fn have_grown(&mut self) -> bool {
        let count = self.loaded.len();
        let has_grown = count > *self.count_when_last_asked;
        *self.count_when_last_asked = count;
        has_grown
    }

    /// A font, if it has arrived. The first call asks for it.
    fn get(&mut self, face: Face) -> Option<Handle<Font>> {
        let handle = self
            .handles
            .by_face
            .entry(face)
            .or_insert_with(|| match face.built_in() {
                Some(bytes) => self.server.add(Font::from_bytes(bytes.to_vec())),
                None => self.server.load(face.path()),
            });
        if self.loaded.contains(handle.id()) {
            Some(handle.clone())
        } else {
            None
        }
    }

    /// Lists the characters of a text that a font cannot draw.
    fn missing_characters(&self, font: &Handle<Font>, text: &str) -> Vec<char> {
        let Some(font) = self.loaded.get(font) else {
            return Vec::new();
        };
        let Ok(font) = FontRef::new(font.data.data()) else {
            return Vec::new();
        };
        text.chars()
            .filter(|&character| !character.is_ascii() && font.charmap().map(character).is_none())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use bevy::{text::FontLoader, time::TimeUpdateStrategy};

    use super::*;

    /// Each frame is a second on the app's clock, and gives the loader's thread a moment of real
    /// time.
    #[track_caller]
    fn update_until(app: &mut App, is_done: impl Fn(&AssetServer) -> bool) {
        for _ in 0..5000 {
            app.update();
            if is_done(app.world().resource()) {
                return;
            }
            thread::sleep(Duration::from_millis(2));
        }
        panic!("gave up waiting");
    }

    #[test]
    fn a_font_that_could_not_be_fetched_is_fetched_again() {
        let folder = tempfile::tempdir().unwrap();
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            AssetPlugin {
                file_path: folder.path().display().to_string(),
                ..default()
            },
        ));
        app.init_asset::<Font>()
            .init_asset_loader::<FontLoader>()
            .add_plugins(plugin);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));

        let large: Handle<Font> = app.world().resource::<AssetServer>().load("names.ttf");
        let mut handles = app.world_mut().resource_mut::<FontHandles>();
        handles.by_face.insert(Face::Names, large.clone());
        update_until(&mut app, |server| server.load_state(&large).is_failed());

        fs::write(
            folder.path().join("names.ttf"),
            assets::bytes(Face::Latin.path()),
        )
        .unwrap();
        update_until(&mut app, |server| server.is_loaded(&large));
    }
}
