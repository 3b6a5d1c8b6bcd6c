use proptest::prelude::*;

use super::*;
use crate::game::tests::{level, run, seeded};

const FIRST_RELEASE_FILE: &str = include_str!("../../tests/replays/maze-01.replay");

/// Records a peaceful game of two snakes, with one word of presses for each tick.
fn recorded(ticks: &str) -> Replay {
    let level = level("food = 6\npeaceful = true", "o>.... ...... ....<o");
    let mut game = Game::new(&level.setup(u64::MAX, 2));
    run(&mut game, ticks);
    Replay::record(&game.world, &level, u64::MAX)
}

/// Decodes a replay, plays it and confirms its result.
fn verify(text: &str) -> Result<Replay, Phrase> {
    let replay = Replay::decode(text)?;
    let mut game = Game::new(&replay.setup());
    while replay.advance(&mut game) {}
    replay.confirm(&game)?;
    Ok(replay)
}

#[test]
fn each_kind_of_bad_file_is_refused_with_its_cause() {
    let good = recorded("D/U + R .");
    let text = good.encode().unwrap();
    let changed = |from: &str, to: &str| text.replace(from, to);
    let with_snakes = |snakes: usize| {
        let mut replay = good.clone();
        replay.snakes = snakes;
        replay.encode().unwrap()
    };
    let mut boastful = good.clone();
    boastful.result.score = 999;
    let endless = format!("\"ticks\":{}", u64::MAX);

    let cases = [
        (text[..text.len() / 2].to_owned(), "refused-truncated"),
        (changed("0D", "0U"), "refused-altered"),
        (changed("\"format\":1", "\"format\":2"), "refused-newer"),
        (changed("\"rules\":3", "\"rules\":4"), "refused-newer-rules"),
        (changed("\"rules\":3", "\"rules\":0"), "refused-altered"),
        (changed("\"ticks\":4", &endless), "refused-long"),
        (text.clone() + &" ".repeat(MAX_FILE_BYTES), "refused-large"),
        ("[1, 2]".to_owned(), "refused-not-replay"),
        (boastful.encode().unwrap(), "refused-result"),
        (with_snakes(3), "refused-seats"),
        (with_snakes(1), "refused-press"),
    ];
    for (text, cause) in cases {
        assert_eq!(verify(&text).unwrap_err().id, cause);
    }
}

#[test]
fn a_level_named_after_any_file_has_replays_that_verify() {
    for file in [" .toml", "caf\u{fffd}.toml", "\u{7}.toml"] {
        let level = Level::open(file, "map = '''\n>..\n...\n...'''")
            .unwrap()
            .level;
        let game = Game::new(&level.setup(1, 1));
        let replay = Replay::record(&game.world, &level, 1);
        assert_eq!(verify(&replay.encode().unwrap()), Ok(replay));
    }
}

#[test]
fn a_release_with_a_later_format_still_reads_format_1() {
    assert!(Replay::decode_up_to(2, FIRST_RELEASE_FILE).is_ok());
}

#[test]
fn a_new_game_records_the_current_rules_and_a_continued_one_keeps_its_own() {
    let stored_revision = |replay: Replay| verify(&replay.encode().unwrap()).unwrap().revision;
    assert_eq!(stored_revision(recorded("D R")), Revision::CURRENT);

    let released = Replay::decode(FIRST_RELEASE_FILE).unwrap();
    let game = Game::new(&released.setup());
    let continued = Replay::record(&game.world, &released.level, released.result.seed);
    assert_eq!(stored_revision(continued), Revision::First);
}

#[test]
fn reformatting_a_replay_changes_nothing() {
    let replay = recorded("D/U + R .");
    let value: serde_json::Value = serde_json::from_str(&replay.encode().unwrap()).unwrap();
    assert_eq!(
        verify(&format!("{value:#}").replace('\n', "\r\n")),
        Ok(replay)
    );
}

#[test]
fn links_carry_files_under_the_same_limits() {
    let text = recorded("D R").encode().unwrap();
    let link = Link::Replay.pack(&text);
    assert_eq!(Link::unpack(&link), Ok((Link::Replay, text)));
    assert_eq!(
        Link::unpack(&link[..link.len() - 8]).unwrap_err().id,
        "refused-link"
    );
    let bomb = Link::Level.pack(&" ".repeat(crate::level::MAX_FILE_BYTES + 1));
    assert_eq!(
        Link::unpack(&bomb).unwrap_err().to_string(),
        "link.toml: too large: the limit is 1 MiB"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_survives_its_file(ticks in "([UDLR+-]{0,4}/[UDLR]{0,2} ){0,40}") {
        let replay = recorded(&ticks);
        prop_assert_eq!(verify(&replay.encode().unwrap()), Ok(replay));
    }

    #[test]
    fn a_changed_character_never_yields_a_different_game(at in any::<prop::sample::Index>(), character in "[ -~]") {
        let replay = recorded("D/U + R . U/L");
        let mut text = replay.encode().unwrap();
        let at = at.index(text.len());
        text.replace_range(at..=at, &character);
        // The checksum leaves out the revision, and this level plays the same under each.
        if let Ok(read) = verify(&text) {
            let read = Replay { revision: replay.revision, ..read };
            prop_assert_eq!(read, replay);
        }
    }
}

#[test]
fn a_players_name_lies_outside_the_checksum_and_is_made_one_short_line() {
    let named = |name: &str| {
        let field = format!("{{\"player\":{},", serde_json::Value::from(name));
        verify(&FIRST_RELEASE_FILE.replacen('{', &field, 1))
            .unwrap()
            .player
    };
    assert_eq!(named(" <b>Mei\n李 "), Some("<b>Mei 李".to_owned()));
    assert_eq!(named(&"x".repeat(9000)), Some("x".repeat(12)));
    assert_eq!(named(" "), None);
}

#[test]
fn the_usual_speed_is_that_of_the_most_ticks() {
    assert_eq!(recorded("+ + . . -").usual_speed(), Some(Speed(7)));
    assert_eq!(recorded(". . . + +").usual_speed(), Some(Speed(5)));
}
