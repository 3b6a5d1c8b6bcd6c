//! Each feature, from the menu to what is stored.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;

use super::*;
use crate::{
    client::{
        notice::Notice,
        platform::FileOpened,
        run::{Ghost, Playback},
        settings::Settings,
        storage::Records,
    },
    game::{Cell, Dice, Food, Game, Segment, Wall, bonus::Bonus, tests::level},
    i18n::phrase,
    level::daily,
    replay::Replay,
};

const MENUS: [(&str, &str); 10] = [
    ("Awards", "Awards"),
    ("Modes", "Modes"),
    ("Campaign", "Campaign"),
    ("Daily", "Daily"),
    ("Versus", "Versus"),
    ("Custom", "Custom"),
    ("Own levels", "OwnLevels"),
    ("Scores", "Scores"),
    ("Settings", "Settings"),
    ("How to play", "Help"),
];

/// Two foods and then a wall, in four ticks.
pub(super) fn corridor() -> Level {
    level("", "######## #o>**.## #*.....# ########")
}

impl Player {
    pub(super) fn drop_file(&mut self, name: &str, text: &str, is_link: bool) -> &mut Self {
        self.world().write_message(FileOpened {
            name: name.to_owned(),
            text: Ok(text.to_owned()),
            path: None,
            is_link,
        });
        self.wait(60)
    }

    pub(super) fn finish_corridor() -> Self {
        let mut player = Self::on(corridor());
        player.keys(&[RIGHT]).wait(1300);
        player
    }

    pub(super) fn records(&self) -> &Records {
        self.app.world().resource()
    }
}

#[test]
fn play_is_one_key_away() {
    let mut player = Player::at_welcome();
    assert_eq!(
        (player.keys(&[Enter]).page(), player.head()),
        ("Waiting", [5, 8])
    );
}

#[test]
fn every_menu_opens_and_closes_by_mouse_and_by_keyboard() {
    let mut player = Player::at_welcome();
    for (label, page) in MENUS {
        assert_eq!(player.click(label).page(), page);
        assert_eq!(player.keys(&[Escape]).page(), "Welcome");
    }
    assert_eq!(player.click("Settings").click("Back").page(), "Welcome");
    assert_eq!(
        player
            .keys(&[UP, UP, LEFT, LEFT, Enter, DOWN, DOWN, DOWN, Enter])
            .frame(0)
            .view()
            .board()
            .width,
        17
    );
}

#[test]
fn a_click_lands_even_if_the_mouse_arrives_in_the_same_frame() {
    assert_eq!(
        Player::at_welcome().click("Modes").click("Zen").page(),
        "Waiting"
    );
}

#[test]
fn the_demo_takes_the_shape_of_the_room_that_is_left() {
    let mut player = Player::at_welcome();
    let mut sides_at = |width, height| {
        player.resize(width, height, 1.0);
        player.frame(0).frame(0);
        (player.view().board().width, player.view().board().height)
    };
    assert_eq!(
        [sides_at(390, 1100), sides_at(1100, 390)].map(|(across, down)| 2 * across / down),
        [1, 3]
    );

    let ticks = player.wait(400).ticks();
    player.resize(1101, 390, 1.0);
    assert!(ticks > 0 && player.ticks() == ticks);
    player.click("Scores").resize(390, 780, 1.0);
    assert_eq!(
        (player.ticks(), player.page()),
        (player.wait(400).ticks(), "Scores")
    );
}

#[test]
fn the_demo_stands_still_behind_other_menus_and_for_reduced_motion() {
    let mut player = Player::at_welcome();
    let ticks = player.wait(400).click("How to play").ticks();
    assert!(ticks > 0 && player.wait(400).ticks() == ticks);
    player
        .world()
        .resource_mut::<crate::client::platform::Host>()
        .prefers_reduced_motion = true;
    assert_eq!(player.keys(&[Escape]).wait(400).ticks(), ticks);
}

#[test]
fn scores_and_settings_outlive_the_launch() {
    let mut player = Player::finish_corridor();
    player
        .keys(&[KeyCode::KeyM, KeyCode::KeyY, RIGHT])
        .wait(1200);
    let mut again = player.relaunch();
    let table = again.records().table(&corridor().id());
    assert_eq!(
        table
            .iter()
            .map(|entry| (entry.score, entry.length, entry.duration_ms))
            .collect::<Vec<_>>(),
        [(20, 4, 800); 2]
    );
    assert!(again.world().resource::<Settings>().muted);
    assert!(!again.shows("Continue"));
    assert_eq!(again.click("Scores").keys(&[DOWN, Enter]).page(), "Watch");
}

#[test]
fn the_language_changes_at_once_with_the_title() {
    let mut player = Player::at_welcome();
    assert!(player.click("Settings").keys(&[RIGHT]).shows("设置"));
    let world = player.keys(&[RIGHT]).world();
    assert_eq!(
        world.query::<&Window>().single(world).unwrap().title,
        "貪吃蛇"
    );
}

#[test]
fn every_theme_draws_every_kind_of_thing_in_its_own_way() {
    let mut player = Player::on(level(
        "bonus = true\npeaceful = true",
        "#....... >*****1# #..1....",
    ));
    player.keys(&[RIGHT]).wait(1000);
    for name in crate::client::theme::THEMES {
        player.world().resource_mut::<Settings>().theme = name.to_owned();
        let theme = crate::client::theme::Theme::named(name);
        let world = player.wait(40).world();
        let mut looks = world.query::<(EntityRef, &Sprite)>();
        let art = world.resource::<crate::client::art::Art>();
        let drawn =
            |is: fn(&EntityRef) -> bool, looks: &mut QueryState<(EntityRef, &Sprite)>| -> Vec<_> {
                looks
                    .iter(world)
                    .filter(|(thing, _)| is(thing))
                    .map(|(_, sprite)| (sprite.image.clone(), sprite.color))
                    .collect()
            };
        let tile = |tile: &crate::client::theme::Tile| (art.sprite(&tile.sprite), *tile.color);
        let body = art.sprite(theme.tiles.as_ref().map_or("straight", |tiles| &tiles.body));
        assert_eq!(
            drawn(|thing| thing.contains::<Wall>(), &mut looks),
            vec![tile(&theme.wall); 3],
            "{name}"
        );
        assert_eq!(
            drawn(|thing| thing.contains::<Food>(), &mut looks),
            [tile(&theme.food)],
            "{name}"
        );
        assert_eq!(
            drawn(|thing| thing.contains::<Bonus>(), &mut looks),
            [tile(&theme.bonus)],
            "{name}"
        );
        assert!(
            drawn(|thing| thing.contains::<Segment>(), &mut looks)
                .iter()
                .filter(|look| look.0 == body)
                .count()
                >= 1,
            "{name}"
        );
        assert_eq!(world.resource::<ClearColor>().0, *theme.palette.background);
        assert!(
            world
                .query::<&BackgroundColor>()
                .iter(world)
                .any(|color| color.0 == *theme.palette.card),
            "{name}"
        );
    }
}

#[test]
fn a_wall_spawned_in_mid_game_is_drawn_and_kills() {
    let mut player = Player::on_classic();
    let wall = player
        .keys(&[RIGHT])
        .world()
        .spawn((Wall, Cell::new(19, 5)))
        .id();
    let wall = player.frame(0).world().entity(wall);
    assert_eq!(
        wall.get::<Transform>().unwrap().translation.truncate(),
        Vec2::new(19.5, -5.5)
    );
    assert_ne!(wall.get::<Sprite>().unwrap().image, Handle::default());
    assert!(player.wait(500).shows("You hit a wall"));
}

#[test]
fn time_runs_in_update_whether_or_not_the_game_does() {
    let mut player = Player::on_classic();
    for key in [KeyCode::KeyM, DOWN, Space] {
        assert_eq!(
            player
                .keys(&[key])
                .frame(20)
                .frame(20)
                .world()
                .resource::<Time>()
                .delta(),
            Duration::from_millis(20)
        );
    }
}

#[test]
fn a_key_can_be_rebound_but_not_to_one_in_use() {
    let mut player = Player::at_welcome();
    player.click("Settings").click("Keys").click("W");
    assert!(
        player
            .keys(&[KeyCode::KeyP])
            .shows("P is already used for “Pause”")
    );
    assert!(player.keys(&[KeyCode::F5]).shows("F5 is kept for"));
    assert!(
        player
            .keys(&[KeyCode::KeyE, Escape, Escape])
            .click("Play")
            .shows("EASD")
    );
    assert_eq!(player.keys(&[KeyCode::KeyW]).ticks(), 0);
    assert_eq!(player.keys(&[KeyCode::KeyE]).head(), [5, 7]);
    assert!(
        player
            .relaunch()
            .click("Settings")
            .click("Keys")
            .click("Reset all keys")
            .keys(&[Escape, Escape])
            .click("Play")
            .click("New game")
            .shows("WASD")
    );
}

#[test]
fn a_gamepad_plugged_in_late_works_the_menu_and_the_snake() {
    let mut player = Player::at_welcome();
    let entity = player.wait(100).world().spawn(Gamepad::default()).id();
    for button in [GamepadButton::South, GamepadButton::DPadDown] {
        player
            .world()
            .write_message(GamepadButtonStateChangedEvent {
                entity,
                button,
                state: ButtonState::Pressed,
            });
    }
    assert_eq!(player.frame(20).head(), [5, 9]);
    player
        .world()
        .get_mut::<Gamepad>(entity)
        .unwrap()
        .analog_mut()
        .set(GamepadAxis::LeftStickX, -1.0);
    assert_eq!(player.wait(200).head(), [4, 9]);
}

#[test]
fn one_stroke_of_a_finger_holds_two_turns() {
    let mut player = Player::on_classic();
    for (phase, x, y) in [
        (TouchPhase::Started, 600.0, 400.0),
        (TouchPhase::Moved, 602.0, 440.0),
        (TouchPhase::Moved, 560.0, 444.0),
    ] {
        player.send(TouchInput {
            phase,
            position: Vec2::new(x, y),
            window: Entity::PLACEHOLDER,
            force: None,
            id: 1,
        });
    }
    assert_eq!(player.wait(220).head(), [15, 6]);
}

#[test]
fn winning_a_maze_earns_stars_and_unlocks_the_next() {
    let maze = |number| Campaign::Mazes.maze(number);
    let win = Replay::decode(include_str!("../../../tests/replays/maze-01.replay")).unwrap();
    let mut player = Player::at_welcome();
    player.world().resource_mut::<Launch>().seed = Some(win.result.seed);
    assert_eq!(
        player.click("Campaign").keys(&[RIGHT, Enter]).page(),
        "Campaign"
    );
    player.keys(&[LEFT, Enter]);
    for _ in 0..win.result.ticks {
        win.press_due(player.world());
        crate::game::tick(player.world());
    }
    player
        .world()
        .insert_resource(NextState::Pending(Phase::Ended));
    assert!(player.wait(600).keys(&[Enter]).shows("The Boulder"));
    let again = player.relaunch();
    assert_eq!(
        (
            again.records().maze_stars(maze(1)),
            again.records().is_unlocked(maze(2)),
            again.records().is_unlocked(maze(3))
        ),
        (3, true, false)
    );
}

#[test]
fn a_custom_game_is_previewed_remembered_and_saved_as_a_level() {
    let mut player = Player::at_welcome();
    assert_eq!(
        player
            .click("Custom")
            .keys(&[DOWN, RIGHT, RIGHT])
            .view()
            .board()
            .width,
        21
    );
    let mut again = player.relaunch();
    again.click("Custom").click("Save file");
    let saved = again.requests.iter().find_map(|request| {
        if let Request::SaveFile { name, text, .. } = request {
            Level::open(name, text).ok()
        } else {
            None
        }
    });
    assert_eq!(saved.unwrap().level.board.width, 21);
}

#[test]
fn a_refused_file_is_explained_and_the_game_goes_on() {
    let mut player = Player::on_classic();
    assert!(
        player
            .keys(&[DOWN])
            .drop_file("bad.toml", "sped = 1", false)
            .shows("bad.toml: line 1, column 1: unknown key `sped`")
    );
    assert!(
        player
            .requests
            .iter()
            .any(|request| matches!(request, Request::PrintProblem(_)))
    );
    assert_eq!(player.page(), "Running");
    assert_eq!(
        player
            .drop_file("good.toml", &corridor().to_toml(), false)
            .head(),
        [2, 1]
    );
}

#[test]
fn opening_a_file_takes_down_only_the_notices_that_were_seen() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .drop_file("bad.toml", "sped = 1", false)
            .shows("unknown key")
    );
    player
        .world()
        .write_message(Notice::Problem(phrase!("refused-seed", found = "x")));
    player.drop_file("link.toml", &corridor().to_toml(), true);
    assert_eq!(
        (
            player.shows("unknown key"),
            player.shows("`x` is not a seed")
        ),
        (false, true)
    );
}

#[test]
fn muting_twice_in_one_frame_shows_only_the_outcome() {
    let mut player = Player::at_welcome();
    player.keys(&[KeyCode::KeyM, KeyCode::KeyM]);
    assert_eq!(
        (player.shows("Sound off"), player.shows("Sound on")),
        (false, true)
    );
}

#[test]
fn the_camera_follows_the_head_on_the_largest_board() {
    let mut player = Player::on(level(
        "",
        &format!(
            "{} {}>{}",
            format!("{} ", ".".repeat(256)).repeat(255),
            ".".repeat(200),
            ".".repeat(55)
        ),
    ));
    let world = player.world();
    let camera = *world
        .query_filtered::<&Transform, With<Camera>>()
        .single(world)
        .unwrap();
    assert!(
        camera.scale.x < 0.1
            && camera
                .translation
                .truncate()
                .distance(Vec2::new(200.0, -255.0))
                < 25.0,
        "{camera:?}"
    );
}

#[test]
fn watching_steps_seeks_and_adds_no_score() {
    let mut player = Player::finish_corridor();
    assert_eq!(player.click("Watch").keys(&[Space]).ticks(), 1);
    assert_eq!(player.keys(&[RIGHT, RIGHT]).ticks(), 3);
    assert_eq!(
        (player.keys(&[LEFT]).ticks(), player.snake().score().points),
        (2, 20)
    );
    assert_eq!(
        player.keys(&[UP; 9]).world().resource::<Playback>().speed,
        64.0
    );
    assert_eq!(
        (player.keys(&[Space]).wait(100).page(), player.ticks()),
        ("End of replay", 4)
    );
    assert_eq!(
        (
            player.records().table(&corridor().id()).len(),
            player.summaries().len()
        ),
        (1, 1)
    );
    let timeline = player.rect_of("Timeline");
    for (phase, share) in [
        (TouchPhase::Started, 0.95),
        (TouchPhase::Moved, 0.7),
        (TouchPhase::Moved, 0.45),
    ] {
        player
            .touch(
                phase,
                Vec2::new(
                    timeline.min.x.lerp(timeline.max.x, share),
                    timeline.center().y,
                ),
            )
            .frame(0);
    }
    assert_eq!((player.wait(60).page(), player.ticks()), ("Watch", 2));
}

#[test]
fn a_long_replay_from_a_link_is_verified_and_sought_across_frames() {
    let level = level("peaceful = true", "#### #>## #.*# ####");
    let mut game = Game::new(&level.setup(1, 1));
    (0..100_000).for_each(|_| game.tick());
    let mut player = Player::at_welcome();
    player.drop_file(
        "link.replay",
        &Replay::record(&game.world, &level, 1).encode().unwrap(),
        true,
    );
    player.until(|player| player.page() == "Offer");
    player.keys(&[Enter]).keys(&[Space]).seek(99_999);
    player.until(|player| player.ticks() == 99_999);
    assert!(player.shows("Step 99999 of 100000"));
}

#[test]
fn the_ghost_runs_beside_the_player_and_touches_nothing() {
    let mut player = Player::finish_corridor();
    assert!(
        player
            .click("Race")
            .keys(&[DOWN, RIGHT])
            .wait(200)
            .shows("20 ahead")
    );
    assert_eq!(
        player
            .world()
            .resource::<Ghost>()
            .game
            .view()
            .snake(Seat::FIRST)
            .length(),
        4
    );
    assert_eq!((player.view().foods().len(), player.head()), (3, [3, 2]));
}

#[test]
fn a_closed_run_continues_paused_on_the_same_tick_and_a_killed_one_nearly() {
    let mut player = Player::on_classic();
    player.keys(&[DOWN]).wait(3000).keys(&[LEFT]);
    let mut killed = player.relaunch();
    assert!(player.ticks() - killed.keys(&[Enter]).wait(100).ticks() <= 10);

    player.world().write_message(AppExit::Success);
    let mut closed = player.frame(0).relaunch();
    assert_eq!(
        (
            closed.keys(&[Enter]).wait(100).page(),
            closed.ticks(),
            closed.head()
        ),
        ("Paused", player.ticks(), player.head())
    );
    assert_eq!(
        closed.keys(&[Space]).wait(1000).snake().heading(),
        Heading::Left
    );
    assert!(!closed.end_game().relaunch().shows("Continue"));
}

#[test]
fn the_daily_challenge_keeps_the_day_and_uses_its_own_seed() {
    let mut player = Player::at_welcome();
    player.click("Daily").keys(&[Enter, RIGHT]).end_game();
    let (&date, _) = player.records().daily.first_key_value().unwrap();
    assert_eq!(
        (player.summaries()[0].seed, player.records().streak(date)),
        (daily::seed(date), 1)
    );
}

#[test]
fn each_seat_has_its_own_keys_and_a_match_is_first_to_three() {
    let mut player = Player::at_welcome();
    player.world().resource_mut::<Settings>().lineup = crate::versus::Lineup([
        Some(crate::versus::Player::Arrows),
        Some(crate::versus::Player::Ijkl),
        None,
        None,
    ]);
    player.click("Versus");
    for round in 1..=3 {
        assert!(player.keys(&[Enter]).shows(&format!("Round {round}")));
        player.keys(&[KeyCode::KeyL]).wait(3400);
        assert!(player.shows("Snake 2 hit a wall"));
    }
    assert!(player.shows("Snake 1 wins the match!"));
    assert!(player.records().tables.is_empty());
    assert_eq!(player.click("Watch").view().snakes().len(), 2);
}

impl Player {
    /// Crashes at once, and leaves the round to two rivals.
    pub(super) fn offered_a_skip() -> Self {
        let mut player = Player::at_welcome();
        let hard = Some(crate::versus::Player::Rival(crate::pilot::Skill::Hard));
        player.world().resource_mut::<Settings>().lineup =
            crate::versus::Lineup([Some(crate::versus::Player::Arrows), hard, hard, None]);
        assert_eq!(
            player
                .click("Versus")
                .keys(&[Enter, LEFT])
                .wait(2800)
                .page(),
            "Skip"
        );
        player
    }
}

#[test]
fn a_round_with_nobody_left_can_be_skipped_and_a_seed_decides_how_it_ends() {
    let [first, second] = [(); 2].map(|_| {
        let mut player = Player::offered_a_skip();
        player
            .keys(&[Enter])
            .until(|player| player.page() == "Result");
        assert!(player.shows("Snake 1 hit a wall"));
        (
            player.ticks(),
            player
                .view()
                .snakes()
                .map(|snake| snake.head())
                .collect::<Vec<_>>(),
        )
    });
    assert_eq!(first, second);
}

#[test]
fn the_autopilot_enters_no_table_and_the_demo_rests_when_left_alone() {
    let mut player = Player::at_welcome();
    (0..160).for_each(|_| _ = player.frame(100));
    let rested = player.ticks();
    assert!(rested > 50 && player.wait(500).ticks() == rested);
    player.click("Autopilot").seek(u64::MAX);
    player.until(|player| player.page() == "Result");
    assert!(
        player.shows("The board is full!")
            && player.records().tables.is_empty()
            && player.summaries().is_empty()
    );
}

#[test]
fn a_replay_opened_at_launch_is_not_paused_by_the_window_appearing() {
    let replay = Replay::decode(include_str!("../../../tests/replays/maze-01.replay")).unwrap();
    let mut player = Player::launch(
        Opening::Replay(replay),
        Arc::new(tempfile::tempdir().unwrap()),
    );
    player.send(bevy::window::WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    });
    assert_eq!(player.wait(600).ticks(), 3);
}

/// Apart from the snake itself, which grows.
fn entities(player: &mut Player) -> usize {
    let length = player.wait(1000).snake().length();
    let world = player.world();
    let [stamps, trims] = ["Stamp", "Trim"].map(|kind| {
        world
            .query::<&Name>()
            .iter(world)
            .filter(|name| name.as_str() == kind)
            .count()
    });
    assert!(stamps < 300 && trims <= 2 * length);
    world.entities().count_spawned() as usize - length - stamps - trims
}

#[test]
fn an_hour_of_ticks_and_meals_leaves_no_entities_behind() {
    let mut player = Player::at_welcome();
    let floor = format!(
        "{} o>{}",
        format!("{} ", ".".repeat(60)).repeat(59),
        ".".repeat(58)
    );
    player
        .start(level("step_ms = 50", &floor), RunKind::Autopilot)
        .keys(&[Space]);
    let early = entities(player.seek(600).until(|player| player.ticks() >= 600));
    let late = entities(player.seek(72_000).until(|player| player.ticks() >= 72_000));
    assert!(player.snake().score().eaten > 500 && player.view().is_playing());
    assert_eq!(early, late);
}

#[test]
fn after_random_keys_there_is_always_one_screen_and_esc_leads_back_to_the_start() {
    let (mut player, mut dice) = (
        Player::at_welcome(),
        Dice::new(1, crate::game::Stream::Pilot, 0),
    );
    let keys = [
        UP,
        DOWN,
        DOWN,
        LEFT,
        RIGHT,
        Enter,
        Enter,
        Escape,
        Space,
        KeyCode::KeyR,
        KeyCode::F1,
        KeyCode::Tab,
    ];
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..1000 {
        let page = player
            .keys(&[0; 2].map(|_| keys[dice.below(keys.len())]))
            .frame(200)
            .page();
        seen.insert(page);
        let world = player.world();
        assert_eq!(
            world
                .query::<&crate::client::board_area::BoardArea>()
                .iter(world)
                .count(),
            1,
            "{page}"
        );
        let has_card = world.query::<&Page>().iter(world).count();
        let focus = world.resource::<bevy::input_focus::InputFocus>().get();
        assert_eq!(
            usize::from(
                focus.is_some_and(|focus| world.get::<crate::client::ui::Control>(focus).is_some())
            ),
            has_card,
            "{page}"
        );
    }
    assert!(seen.len() >= 12, "{seen:?}");
    assert!((0..8).any(|_| player.wait(600).keys(&[Escape]).page() == "Welcome"));
    assert!(
        !player
            .requests
            .iter()
            .any(|request| matches!(request, Request::PrintProblem(_)))
    );
}

#[test]
fn a_thousand_restarts_leave_no_entities_behind() {
    let mut player = Player::on(corridor());
    let mut entities_after = |restarts| {
        (0..restarts).for_each(|_| _ = player.keys(&[DOWN]).keys(&[Space, KeyCode::KeyR]));
        entities(&mut player)
    };
    assert_eq!(entities_after(5), entities_after(1000));
}
