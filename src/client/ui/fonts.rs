//! Choosing a font for a text. The game's own words need a small one; a player's may need the large one.

use std::{ops::RangeInclusive, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer};
use skrifa::{FontRef, MetadataProvider};

use crate::{assets, client::frame::Frame, i18n::Language};

/// What the large font adds lies in these blocks: punctuation, kana and hanzi, and then the wide forms.
const LARGE_FONT_BLOCKS: [RangeInclusive<char>; 2] =
    ['\u{3000}'..='\u{9fff}', '\u{ff00}'..='\u{ffef}'];
const RETRY_INTERVAL: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let [simplified, traditional] = [Language::SimplifiedChinese, Language::TraditionalChinese]
        .map(|language| fonts.add(Font::from_bytes(small_font(language).to_vec())));
    app.insert_resource(Handles {
        simplified,
        traditional,
        large: None,
    });
    app.add_systems(
        First,
        retry_failed_fetch
            .run_if(on_real_timer(RETRY_INTERVAL))
            .in_set(Frame::Receive),
    );
}

/// Asks for the large font again if it could not be fetched, as the network may be back by now.
fn retry_failed_fetch(mut handles: ResMut<Handles>, server: Res<AssetServer>) {
    if let Some(large) = &handles.large
        && server.load_state(large).is_failed()
        && let Some(path) = large.path().cloned()
    {
        handles.large = Some(server.load(path));
    }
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
            self.handles
                .large
                .get_or_insert_with(|| load_large(&self.server));
            if let Some(large) = self.large() {
                return large;
            }
        }
        if language == Language::TraditionalChinese {
            &self.handles.traditional
        } else {
            &self.handles.simplified
        }
        .clone()
    }

    /// Whether the large font has come since this was last asked.
    pub fn have_grown(&mut self) -> bool {
        let has_large = self.large().is_some();
        std::mem::replace(&mut *self.had_large, has_large) != has_large
    }

    fn large(&self) -> Option<Handle<Font>> {
        self.handles
            .large
            .clone()
            .filter(|large| self.loaded.contains(large))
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
    let mut candidates = text.chars().filter(|character| {
        LARGE_FONT_BLOCKS
            .iter()
            .any(|block| block.contains(character))
    });
    let small = FontRef::new(small_font(language)).expect("our fonts are valid");
    candidates.any(|character| small.charmap().map(character).is_none())
}

/// A page fetches it from beside the program.
fn load_large(server: &AssetServer) -> Handle<Font> {
    #[cfg(target_family = "wasm")]
    return server.load("snake-names.ttf");
    #[cfg(not(target_family = "wasm"))]
    return server.add(Font::from_bytes(
        include_bytes!("../../../assets/names/snake-names.ttf").to_vec(),
    ));
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use bevy::{text::FontLoader, time::TimeUpdateStrategy};

    use super::*;

    /// Each frame is a second on the app's clock, and gives the loader's thread a moment of real time.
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
        app.world_mut().resource_mut::<Handles>().large = Some(large.clone());
        update_until(&mut app, |server| server.load_state(&large).is_failed());

        fs::write(
            folder.path().join("names.ttf"),
            small_font(Language::English),
        )
        .unwrap();
        update_until(&mut app, |server| server.is_loaded(&large));
    }
}
