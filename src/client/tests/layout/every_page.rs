//! A tour of every page, for the tests that must hold on all of them.

use bevy::reflect::{Typed, enums::DynamicEnum};

use crate::{
    client::{
        navigation::Screen,
        tests::{harness::*, online::OnlinePlayer},
    },
    game::twists::Twists,
    net::ClientMessage,
    versus::RoundsToWin,
};

/// Calls `inspect` on every page, with the page's name.
///
/// The tour first goes as a player would to the pages that need contents, or a step before them.
/// It then enters every other [`Screen`] directly, so that a new screen is covered by itself.
pub fn visit_every_page(inspect: impl FnMut(&mut Player, &str)) {
    let mut tour = Tour {
        player: Player::after_corridor(),
        unvisited: all_screens(),
        inspect: Box::new(inspect),
    };
    tour.visit_a_game();
    tour.visit_a_match();
    tour.visit_the_fullest_match();
    tour.visit_a_room();
    tour.visit_the_menus();
    tour.visit_the_library();
    tour.visit_the_fullest_games();
    tour.visit_the_saved_games();
    tour.visit_the_other_screens();
}

/// A player on the way through all pages.
struct Tour<'a> {
    player: Player,
    unvisited: Vec<Screen>,
    inspect: Box<dyn FnMut(&mut Player, &str) + 'a>,
}

impl Tour<'_> {
    fn visit_a_game(&mut self) {
        self.stop_at("Result");
        self.player.choose("Watch").press(PAUSE);
        self.stop_at("Watch");
        self.player.press(PAUSE).wait_for_page("End of replay");
        self.stop_at("End of replay");
        // F1 adds the details to the panel.
        self.player.keys(&[RESTART, KeyCode::F1]);
        self.stop_at("Waiting");
        self.player.press(DOWN).press(PAUSE);
        self.stop_at("Paused");
    }

    fn visit_a_match(&mut self) {
        self.player.start_match(built_in::named("arena-open"), 3);
        self.stop_at("Countdown");
        self.player.press(LEFT).wait(2800);
        self.stop_at("Skip");
        self.player
            .choose("Skip to the end of the round")
            .until(|player| player.page() == "Result");
        self.stop_at("Result");
    }

    /// A match with as many players, and as long a name, as there can be.
    fn visit_the_fullest_match(&mut self) {
        let mut lineup = vec![json!({"rival": "easy"}); 8];
        lineup[0] = json!("arrows");
        self.player.go_home().set_lineup(json!(lineup));
        let mut settings = self.player.settings_mut();
        settings.arena = "arena-stadium".to_owned();
        settings.name = Some("Wolfgang Amm".to_owned());
        settings.versus.rounds = RoundsToWin(1);

        self.player.choose("Versus");
        self.stop_at("Versus");
        self.player.choose("Names").choose("↑←↓→");
        self.stop_at("NameField");
        self.player.go_home().choose("Versus").choose("Play");
        self.stop_at("Countdown");
        self.player
            .press(LEFT)
            .wait_for_page("Skip")
            .choose("Skip to the end of the round")
            .until(|player| player.page() == "Result");
        self.stop_at("Result");

        self.player.start_match(built_in::named("arena-pit"), 1);
        self.player.press(UP).wait_for_page("Last moment");
        self.stop_at("Last moment");
    }

    fn visit_a_room(&mut self) {
        self.player.settings_mut().server = Some("localhost:1".to_owned());
        self.player
            .go_home()
            .choose("Versus")
            .choose("Invite friends");

        let player = std::mem::replace(&mut self.player, Player::at_welcome());
        let mut host = OnlinePlayer::new(player, &built_in::named("battle"), 20);
        host.wait(200);
        for _ in 0..8 {
            host.table.add_client(20, 0);
        }
        host.table.clients[0]
            .session
            .send(&ClientMessage::Ready(true));
        host.hear_of_server(&["192.168.178.100:8000", "10.0.0.7:8000"], true)
            .assert_shows("Spectating");

        self.player = host.player;
        self.stop_at("Lobby");
        self.player.choose("Rules");
        self.stop_at("LobbyRules");
        self.player.press(Escape).press(Escape);
        self.stop_at("LobbyQuestion");
        self.player.choose("Leave");
    }

    fn visit_the_menus(&mut self) {
        self.player
            .open_replay_link(&unsteered_replay(&level("", ">.. ... ..."), 1, 1, 0));
        self.stop_at("Offer");
        self.player.open_replay_link(&friends_run());
        self.stop_at("Offer");
        self.player
            .choose("Race")
            .press(RIGHT)
            .wait_for_result()
            .choose("More");
        self.stop_at("Result");
        self.player.go_home();
        self.stop_at("Welcome");
        self.player.choose("Scores");
        self.stop_at("Scores");
        self.player.choose("Choose a level");
        self.stop_at("ScoreLevels");

        self.player.go_home().choose("Twists");
        self.stop_at("Twists");
        turn_on_most_twists(self.player.go_home());
        self.player.choose("Twists");
        self.stop_at("Twists");

        self.player.go_home().choose("Campaign");
        self.stop_at("Campaign");
        self.player.choose("Twists");
        self.stop_at("Campaign");
    }

    fn visit_the_library(&mut self) {
        self.player.go_home().choose("My levels");
        self.stop_at("OwnLevels");
        put_awkward_files_in_library(self.player.go_home());
        self.player.choose("My levels");
        self.stop_at("OwnLevels");

        self.player.choose("Share");
        self.stop_at("ShareLevel");
        self.player.press(Escape).choose("Make a level");
        self.stop_at("Editor");
        self.player.choose("Name");
        self.stop_at("TextField");
    }

    /// The games whose panels and results have the most to say.
    fn visit_the_fullest_games(&mut self) {
        self.player.play_out(Campaign::Mazes.maze(1).level(), 1);
        self.stop_at("Result");
        self.player.play_todays_challenge(50);
        self.stop_at("Result");
        self.player.start_solo(Campaign::Mazes.maze(30).level());
        self.stop_at("Waiting");
        self.player.eat(u32::MAX);
        self.stop_at("Result");
        self.player.start_solo(Campaign::Twists.maze(24).level());
        self.stop_at("Waiting");
        self.player.play_todays_challenge(110);
        self.stop_at("Result");

        let classic = twisted(built_in::named("classic"), "keys poison dark");
        self.player.start_solo(classic).press(DOWN).press(PAUSE);
        self.stop_at("Paused");
    }

    fn visit_the_saved_games(&mut self) {
        self.player.go_home();
        self.stop_at("Welcome");
        self.player.choose("Unfinished games");
        self.stop_at("SavedGames");
        self.player.choose("Classic");
        self.stop_at("SavedGame");
    }

    fn visit_the_other_screens(&mut self) {
        for screen in self.unvisited.clone() {
            self.player
                .world()
                .insert_resource(NextState::Pending(screen));
            let page = self.player.settle().page();
            assert_eq!(current_screen(&mut self.player), screen);
            assert!(
                !self.player.texts().is_empty(),
                "`Screen::{screen:?}` shows nothing: add its plugin in `screens/menus/mod.rs`"
            );
            self.stop_at(page);
        }
    }

    /// Inspects the page that the player has reached.
    #[track_caller]
    fn stop_at(&mut self, page: &str) {
        self.player.settle().assert_page(page);
        let screen = current_screen(&mut self.player);
        self.unvisited.retain(|&other| other != screen);

        (self.inspect)(&mut self.player, page);

        // The way on is known in English, on a desktop.
        self.player
            .speak(Language::English)
            .set_touch_screen(false)
            .resize(1000, 720);
        if page == "Result" {
            self.player.wait_out_input_delay();
        }
    }
}

pub fn current_screen(player: &mut Player) -> Screen {
    *player.world().resource::<State<Screen>>().get()
}

/// Every variant of [`Screen`], found by reflection.
fn all_screens() -> Vec<Screen> {
    let names = Screen::type_info().as_enum().unwrap().variant_names();
    let mut screens = Vec::new();
    for &name in names {
        screens.push(Screen::from_reflect(&DynamicEnum::new(name, ())).unwrap());
    }
    screens
}

/// A run with as much to say about it as there can be.
fn friends_run() -> Replay {
    Replay {
        player: Some("Wolfgang Amm".to_owned()),
        is_assisted: true,
        ..unsteered_replay(&twisted(arcade(), "dark holes"), 1, 1, 99)
    }
}

fn turn_on_most_twists(player: &mut Player) {
    let most = Twists::default().with_fitting(Twists::ALL);
    let mut settings = player.settings_mut();
    settings.twists = most;
    settings.versus_twists = most;
    settings.custom.twists = most;
}

fn put_awkward_files_in_library(player: &mut Player) {
    let keys = "name = 'A name that is as long as a level may ever have, and no less'\n\
                author = 'Mei'\n\
                twists = ['dark']";
    player.put_in_library("a.toml", &level(keys, ">.. ... ...").to_toml());
    player.put_in_library("b.toml", "sped = 1");
}
