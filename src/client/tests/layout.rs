//! Every screen fits, in every language, in a small window, a large one and a phone's.

use bevy::{
    reflect::{Typed, enums::DynamicEnum},
    text::TextLayoutInfo,
};

use super::*;
use crate::{
    client::{notice::Notice, platform::Host, settings::Settings},
    game::{tests::level, twists::Twists},
    i18n::phrase,
    replay::Replay,
    versus,
};

/// Each way to reach a page, from the result of a first game, with the page's name.
///
/// A screen needs a line here only if it must be filled first. The others are entered directly.
const PAGES: &[(&str, fn(&mut Player))] = &[
    ("Result", |_| {}),
    ("Watch", |player| _ = player.click("Watch").keys(&[Space])),
    ("End of replay", |player| {
        _ = player.keys(&[Space]).wait(1200)
    }),
    ("Waiting", |player| {
        _ = player.keys(&[KeyCode::KeyR, KeyCode::F1])
    }),
    ("Paused", |player| _ = player.keys(&[DOWN]).keys(&[Space])),
    ("Countdown", start_match),
    ("Skip", |player| _ = player.keys(&[LEFT]).wait(2800)),
    ("Result", |player| {
        _ = player
            .keys(&[Enter])
            .until(|player| player.page() == "Result")
    }),
    ("Offer", open_link),
    ("Welcome", |player| player.show(Screen::Welcome)),
    ("Scores", |player| _ = player.click("Scores")),
    ("Twists", |player| player.show(Screen::Twists)),
    ("Twists", choose_most_twists),
    ("Campaign", |player| player.show(Screen::Campaign)),
    ("Campaign", |player| _ = player.click("Twists")),
    ("OwnLevels", |player| player.show(Screen::OwnLevels)),
    ("OwnLevels", fill_library),
    ("ShareLevel", |player| _ = player.click("Share")),
    ("Editor", |player| {
        _ = player.keys(&[Escape]).click("Make a level")
    }),
    ("TextField", |player| _ = player.click("Name")),
    ("Waiting", |player| {
        _ = player.start(Campaign::Mazes.maze(30).level(), RunKind::Solo)
    }),
    ("Result", |player| {
        _ = player.play_out(Campaign::Mazes.maze(30).level(), 10_000)
    }),
    ("Waiting", |player| {
        _ = player.start(Campaign::Twists.maze(24).level(), RunKind::Solo)
    }),
    ("Result", |player| _ = player.play_todays_challenge(110)),
    ("Paused", pause_twisted_game),
    ("Welcome", |player| player.show(Screen::Welcome)),
    ("SavedGames", |player| _ = player.click("Saved games")),
    ("SavedGame", |player| _ = player.keys(&[Enter])),
];
const WINDOWS: [(u32, u32); 7] = [
    (320, 320),
    (480, 360),
    (750, 340),
    (1920, 1080),
    (880, 900),
    (360, 740),
    (390, 664),
];

/// A space at the end of a line counts towards its width, unseen. With it goes a pixel of rounding.
const HANGING_SPACE: f32 = 6.5;

impl Player {
    pub(super) fn show(&mut self, screen: Screen) {
        self.world().insert_resource(NextState::Pending(screen));
    }

    pub(super) fn speak(&mut self, language: Language) {
        self.world().resource_mut::<Launch>().language = Some(language);
        self.world().resource_mut::<Settings>().set_changed();
    }
}

fn start_match(player: &mut Player) {
    let rival = versus::Player::Rival(crate::pilot::Skill::Hard);
    let contest = versus::Match::new(vec![versus::Player::Arrows, rival, rival, rival]);
    player.start(built_in::named("arena-open"), RunKind::Versus(contest));
}

fn choose_most_twists(player: &mut Player) {
    let most = Twists::default().with_fitting(Twists::ALL);
    let mut settings = player.world().resource_mut::<Settings>();
    (
        settings.twists,
        settings.versus_twists,
        settings.custom.twists,
    ) = (most, most, most);
    player.show(Screen::Twists);
}

fn pause_twisted_game(player: &mut Player) {
    let twists = Twists::named(["keys", "poison", "dark"]).unwrap();
    player
        .start(
            built_in::named("classic").with_fitting_twists(twists),
            RunKind::Solo,
        )
        .keys(&[DOWN])
        .keys(&[Space]);
}

fn fill_library(player: &mut Player) {
    let keys = "name = 'A name that is as long as a level may ever have, and no less'\nauthor = 'Mei'\ntwists = ['dark']";
    player
        .put_in_library("a.toml", &level(keys, ">.. ... ...").to_toml())
        .put_in_library("b.toml", "sped = 1");
    player.show(Screen::OwnLevels);
}

fn open_link(player: &mut Player) {
    let level = level("", ">.. ... ...");
    let replay = Replay::record(&crate::game::Game::new(&level.setup(1, 1)).world, &level, 1);
    player.drop_file("link.replay", &replay.encode().unwrap(), true);
}

/// Every variant of [`Screen`].
fn all_screens() -> Vec<Screen> {
    let names = Screen::type_info().as_enum().unwrap().variant_names();
    names
        .iter()
        .map(|&name| Screen::from_reflect(&DynamicEnum::new(name, ())).unwrap())
        .collect()
}

/// Calls `inspect`, with the page's name, on each of [`PAGES`] and then on every screen that was not among them.
pub(super) fn visit_every_page(mut inspect: impl FnMut(&mut Player, &str)) {
    let mut player = Player::finish_corridor();
    let mut unvisited = all_screens();
    for &(page, reach) in PAGES {
        return_to_desktop(&mut player);
        reach(&mut player);
        assert_eq!(player.frame(0).frame(0).page(), page);
        unvisited.retain(|screen| screen != player.world().resource::<State<Screen>>().get());
        inspect(&mut player, page);
    }
    // The clock stands still from here on, so the last click's guard must go first.
    player.wait(400);
    for screen in unvisited {
        return_to_desktop(&mut player);
        player.show(screen);
        let page = player.frame(0).frame(0).page();
        assert_eq!(*player.world().resource::<State<Screen>>(), screen);
        inspect(&mut player, page);
    }
}

/// Goes back to English and to the window in which the steps of [`PAGES`] work.
fn return_to_desktop(player: &mut Player) {
    player.speak(Language::English);
    player.world().resource_mut::<Host>().has_touch = false;
    player.resize(1000, 720, 1.0);
    if player.page() == "Result" {
        player.wait(600);
    }
}

#[test]
fn every_page_fits_every_window_in_every_language() {
    let mut found = Vec::new();
    visit_every_page(|player, page| {
        for (language, (width, height)) in Language::ALL
            .into_iter()
            .flat_map(|language| WINDOWS.map(|size| (language, size)))
        {
            player.speak(language);
            player.world().write_message(Notice::News(phrase!(
                "saved-as",
                path = "unbreakable".repeat(12)
            )));
            // Turning a phone would pause these two.
            let is_phone = [(750, 340), (390, 664)].contains(&(width, height))
                && !["Countdown", "Skip"].contains(&page);
            player.world().resource_mut::<Host>().has_touch = is_phone;
            player.resize(width, height, 1.0);
            player.frame(0);
            let window = Rect::new(0.0, 0.0, width as f32, height as f32).inflate(1.0);
            let faults = [text_faults, card_faults, control_faults]
                .map(|faults| faults(player.world(), window));
            found.extend(
                faults
                    .concat()
                    .into_iter()
                    .map(|fault| format!("{page} in {language:?} at {width}×{height}: {fault}")),
            );
        }
    });
    assert!(found.is_empty(), "{found:#?}");
}

pub(super) fn text_faults(world: &mut World, window: Rect) -> Vec<String> {
    let mut texts = world.query::<(&Text, &TextLayoutInfo, &ComputedNode, &UiGlobalTransform)>();
    assert!(
        texts
            .iter(world)
            .filter(|(_, layout, ..)| !layout.glyphs.is_empty())
            .count()
            >= 2
    );
    let faults = texts.iter(world).filter_map(|(text, layout, node, place)| {
        let is_in_window = (place.translation.x - window.center().x).abs() + node.size.x / 2.0
            <= window.half_size().x;
        let room = node.size * node.inverse_scale_factor + Vec2::new(HANGING_SPACE, 2.0);
        // Chinese may break anywhere, which suits a sentence but not a label.
        let is_chinese_label =
            !text.is_ascii() && text.chars().count() <= 10 && !text.contains('，');
        let is_one_word = is_chinese_label || text.chars().all(|letter| letter.is_ascii_graphic());
        if !is_in_window || (node.is_empty() && !text.is_empty()) || layout.size.cmpgt(room).any() {
            Some(format!("`{}` leaves its box", text.0))
        } else {
            (is_one_word && layout.glyphs.iter().any(|glyph| glyph.line_index > 0))
                .then(|| format!("`{}` is broken", text.0))
        }
    });
    faults.collect()
}

/// A card is in the window and not stretched, and scrolls only when it cannot grow, with a scrollbar to say so.
pub(super) fn card_faults(world: &mut World, window: Rect) -> Vec<String> {
    let mut bars = world.query::<(&bevy::ui_widgets::Scrollbar, &Visibility)>();
    let mut cards =
        world.query_filtered::<(&Node, &ComputedNode, &UiGlobalTransform, &ChildOf), With<Page>>();
    let Ok((node, card, place, holder)) = cards.single(world) else {
        return Vec::new();
    };
    let (bar, visibility) = bars.single(world).unwrap();
    let body = world.get::<ComputedNode>(bar.target).unwrap();
    let Val::Percent(share) = node.max_height else {
        panic!()
    };
    let room = world
        .get::<ComputedNode>(holder.parent())
        .unwrap()
        .content_box()
        .height()
        * share
        / 100.0;
    let overflows = body.content_size.y > body.size.y + 1.0;
    let faults = [
        (
            window.union(Rect::from_center_size(place.translation, card.size)) != window,
            "the card leaves the window",
        ),
        (
            card.size.x * card.inverse_scale_factor > 432.0,
            "the card is stretched",
        ),
        (
            overflows && card.size.y + 2.0 < room,
            "the card scrolls though it could grow",
        ),
        (
            overflows == (*visibility == Visibility::Hidden),
            "the scrollbar is wrong",
        ),
    ];
    faults
        .into_iter()
        .filter(|&(is_fault, _)| is_fault)
        .map(|(_, fault)| fault.to_owned())
        .collect()
}

/// Every control has a role and a label, and those outside a scrolling body, such as Back, are in view.
fn control_faults(world: &mut World, window: Rect) -> Vec<String> {
    use accesskit::Role;
    let mut controls = world.query_filtered::<(
        &bevy::a11y::AccessibilityNode,
        &UiGlobalTransform,
        &ComputedNode,
        Option<&CalculatedClip>,
    ), With<crate::client::ui::Control>>();
    assert!(controls.iter(world).count() > 0);
    let faulty = controls.iter(world).filter(|(node, place, size, clip)| {
        let is_described = [
            Role::Button,
            Role::CheckBox,
            Role::Slider,
            Role::Canvas,
            Role::TextInput,
        ]
        .contains(&node.role())
            && node.label().is_some_and(|label| !label.is_empty());
        !is_described
            || (clip.is_none()
                && window.union(Rect::from_center_size(place.translation, size.size)) != window)
    });
    faulty
        .map(|(node, ..)| format!("the control {:?}", node.label()))
        .collect()
}
