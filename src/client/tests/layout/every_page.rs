//! A tour of every page, for the tests that must hold on all of them.

use bevy::reflect::{Typed, enums::DynamicEnum};

use crate::client::tests::harness::*;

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
        _ = player.start_solo(Campaign::Mazes.maze(30).level())
    }),
    ("Result", |player| {
        _ = player.play_out(Campaign::Mazes.maze(30).level(), 10_000)
    }),
    ("Waiting", |player| {
        _ = player.start_solo(Campaign::Twists.maze(24).level())
    }),
    ("Result", |player| _ = player.play_todays_challenge(110)),
    ("Paused", pause_twisted_game),
    ("Welcome", |player| player.show(Screen::Welcome)),
    ("SavedGames", |player| _ = player.click("Saved games")),
    ("SavedGame", |player| _ = player.keys(&[Enter])),
];

fn start_match(player: &mut Player) {
    player.start_match(built_in::named("arena-open"), 3);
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
        .start_solo(built_in::named("classic").with_fitting_twists(twists))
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
