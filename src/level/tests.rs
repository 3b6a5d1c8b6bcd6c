use chrono::NaiveDate;
use proptest::prelude::*;

use super::*;
use crate::game::{
    Cell, Heading, Pace, Speed, Tail, Terrain,
    tests::{level, seeded},
};

const CLEAN: &str = "name = \"Tiny Room\"\ntail = \"solid\"\nbonus = true\nmap = '''\n#####\n#.o*#\n#1v.#\n#..1#\n#####\n'''\n";

fn refusal(file: &str, text: &str) -> String {
    Level::open(file, text).unwrap_err().to_string()
}

#[test]
fn the_modes_are_as_specified() {
    let fixed = |step_ms| Pace::Fixed { step_ms, points: 1 };
    let modes = [
        (
            "arcade",
            [19, 17],
            17 * 15,
            [5, 8],
            Heading::Right,
            3,
            Pace::Adjustable(Speed(7)),
            Tail::Free,
        ),
        (
            "classic",
            [29, 27],
            27 * 25,
            [16, 5],
            Heading::Right,
            5,
            Pace::Adjustable(Speed(5)),
            Tail::Free,
        ),
        (
            "steady",
            [29, 27],
            27 * 25,
            [16, 6],
            Heading::Down,
            5,
            fixed(300),
            Tail::Free,
        ),
        (
            "pocket",
            [17, 17],
            15 * 15,
            [8, 8],
            Heading::Up,
            1,
            fixed(200),
            Tail::Solid,
        ),
        (
            "sprint",
            [42, 22],
            40 * 20,
            [21, 11],
            Heading::Right,
            1,
            fixed(100),
            Tail::Solid,
        ),
        (
            "zen",
            [40, 27],
            40 * 27,
            [4, 1],
            Heading::Right,
            2,
            fixed(200),
            Tail::Free,
        ),
    ];
    for mode in modes {
        let Level {
            name, board, rules, ..
        } = built_in::named(mode.0);
        let (start, floor) = (&board.starts[0], board.open_floor(1).len());
        assert_eq!(
            (
                &*name,
                [board.width, board.height],
                floor,
                start.body[0].into(),
                start.heading,
                start.body.len(),
                rules.pace,
                rules.tail
            ),
            mode
        );
        assert_eq!(rules.peaceful, name == "zen");
    }
}

#[test]
fn every_built_in_level_is_free_of_dead_ends_and_survives_writing() {
    for name in crate::assets::stems("levels") {
        let level = built_in::named(name);
        assert_eq!(level.board.dead_ends(), [], "{name}");
        assert_eq!(
            Level::open("copy.toml", &level.to_toml()).unwrap().level,
            level
        );
    }
}

#[test]
fn arenas_look_the_same_from_every_seat() {
    for name in built_in::ARENAS {
        let board = built_in::named(name).board;
        let kind = |cell| std::mem::discriminant(&board.at(cell));
        let heads: Vec<Cell> = board.starts.iter().map(|start| start.body[0]).collect();
        for cell in board.cells() {
            for mirrored in [
                Cell::new(board.width - 1 - cell.x, cell.y),
                Cell::new(cell.x, board.height - 1 - cell.y),
            ] {
                assert_eq!(
                    (kind(cell), heads.contains(&cell)),
                    (kind(mirrored), heads.contains(&mirrored)),
                    "{name}"
                );
            }
        }
        assert_eq!(heads.len(), 4);
    }
}

#[test]
fn loose_typing_gives_the_same_level() {
    let clean = Level::open("a.toml", CLEAN).unwrap().level;
    let shouted = CLEAN.to_uppercase().replace("TINY ROOM", "Tiny Room");
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "  \n\n\t "),
        shouted,
    ];
    for text in variants {
        let loose = Level::open("b.TOML", &text).unwrap().level;
        assert_eq!((loose.id(), &loose), (clean.id(), &clean), "{text:?}");
    }
}

/// Stored scores are filed under these.
#[test]
fn ids_never_change_but_differ_with_the_level() {
    assert_eq!(built_in::named("classic").id(), "classic#7a2d43fc");
    let id = |text: &str| Level::open("a.toml", text).unwrap().level.id();
    assert_eq!(id(CLEAN), "Tiny Room#468000f5");
    assert_ne!(id(CLEAN), id(&CLEAN.replace('*', ".")));
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    let keys = [
        ("Sped = 3", "line 1, column 1: unknown key `Sped`"),
        (
            "speed = 11",
            "line 1, column 9: `speed` must be a whole number from 1 to 10, not `11`",
        ),
        ("speed = 99999999999999999999", "`speed` must be"),
        ("food = \"2\"", "`food` must be"),
        ("tail = 'Soft'", "not `'Soft'`"),
        (
            "speed = 2\nSPEED = 3",
            "line 2, column 1: cannot make sense of `SPEED = 3`",
        ),
        ("speed = 2\nstep_ms = 50", "`step_ms` and `speed`"),
        ("points = 2", "`points` needs `step_ms`"),
        ("name = \"caf\u{fffd}\"", "UTF-8"),
        ("junk = 1\nformat = 2\n= broken", "needs a newer version"),
    ];
    for (keys, expected) in keys {
        let message = refusal("x.toml", &format!("{keys}\nmap = '''\n>..\n...\n...'''"));
        assert!(
            message.starts_with("x.toml: ") && message.contains(expected),
            "{message}"
        );
    }
    let maps = [
        (">..\n.Q.\n...", "line 3, column 2: unknown character `Q`"),
        (">..\n.\u{1b}.\n...", "line 3"),
        (
            ">..\n..\n...",
            "line 3, column 1: this row has 2 cells, but the others have 3",
        ),
        (
            ">..\n. ..\n...",
            "line 3, column 2: a map cannot hold a space",
        ),
        (">..\n...", "3×2"),
        ("...\n...\n...", "no snake"),
        (
            ">>>\n>>>\n>>>",
            "line 4, column 3: `>` is one head too many",
        ),
        (">...\n....\n.o..", "line 4, column 2: this `o`"),
        (".o..\n.o>.\n.o..", "branches"),
        (">1.\n...\n...", "1 of `1`"),
        (">....\n1...1\n.....", "beside another"),
        ("#####\n#>#*#\n#####", "reach this `*`"),
        (&format!(">{}", ".".repeat(256)), "larger than 256×256"),
    ];
    for (map, expected) in maps {
        let message = refusal("x.toml", &format!("map = '''\n{map}'''"));
        assert!(
            message.contains(expected) && !message.contains('\u{1b}'),
            "{message}"
        );
    }
    assert_eq!(refusal("x.toml", ""), "x.toml: the key `map` is missing");
}

const ROOM: &str = "map = '''\n#######\n#o>...#\n#.....#\n#######\n'''\n";

#[test]
fn slips_of_the_hand_are_refused_by_their_true_cause() {
    let rows = ROOM
        .trim_start_matches("map = '''\n")
        .trim_end_matches("'''\n");
    let cases = [
        (rows.to_owned(), "line 1, column 1: this map needs its key"),
        (
            format!("speed = 3\n{}", rows.replace('#', ".")),
            "line 2, column 1: this map needs its key",
        ),
        (
            format!("bonus = yes\n{ROOM}"),
            "line 1, column 9: `bonus` must be true or false, not `yes`",
        ),
        (
            format!("speed = fast\n{ROOM}"),
            "line 1, column 9: `speed` must be a whole number",
        ),
        (
            format!("goal: 10\n{ROOM}"),
            "line 1, column 5: write `goal = 10`, with `=` in place of `:`",
        ),
        (
            format!("speed = 3\n  Goal :10\n{ROOM}"),
            "line 2, column 8: write `Goal = 10`",
        ),
        (
            format!("goal：10\n{ROOM}"),
            "line 1, column 5: write `goal = 10`",
        ),
        (
            format!("name: 'A = B'\n{ROOM}"),
            "line 1, column 5: write `name = 'A = B'`",
        ),
        (
            format!("name = Maze: one\n{ROOM}"),
            "line 1, column 8: `name` must be text in quotes",
        ),
        (
            ROOM.replace("map =", "map:"),
            "line 1, column 4: write `map = '''`",
        ),
        (
            ROOM.replace("#.....#", "#     #"),
            "line 4, column 2: a map cannot hold a space",
        ),
        (
            ROOM.replace("#.....#", "#..\t..#"),
            "line 4, column 4: a map cannot hold a space",
        ),
        (
            ROOM.replace("#.....#", "#..\u{3000}..#"),
            "line 4, column 4: a map cannot hold a space",
        ),
        (
            format!("name = 池塘\n{ROOM}"),
            "line 1, column 8: `name` must be text in quotes",
        ),
        (
            format!("name = “Pond”\n{ROOM}"),
            "line 1, column 8: stray character `“`",
        ),
        (
            format!("goal = ３\n{ROOM}"),
            "line 1, column 8: stray character `３`",
        ),
        (
            format!("goal ＝ 3\n{ROOM}"),
            "line 1, column 6: stray character `＝`",
        ),
        (
            format!("goal\u{a0}= 3\n{ROOM}"),
            "line 1, column 5: stray character `U+00A0`",
        ),
        (
            ROOM.replace("'''", "‘‘‘"),
            "line 1, column 7: stray character `‘`",
        ),
        (
            ROOM.replace("#.....#", "#..\u{200b}...#"),
            "line 4, column 4: unknown character `U+200B`",
        ),
        (
            ROOM.replacen("#######", "######", 1),
            "line 2, column 1: this row has 6 cells, but the others have 7",
        ),
        (
            format!("name = 'Pond'\nmap = '''\n{rows}"),
            "line 2, column 7: this ''' is never closed",
        ),
        (
            include_str!("../../tests/replays/maze-01.replay").to_owned(),
            "this is a replay, not a level",
        ),
    ];
    let messages = cases
        .iter()
        .map(|(text, expected)| (refusal("x.toml", text), expected));
    let wrong: Vec<_> = messages
        .filter(|(message, expected)| !message.contains(*expected))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_author_is_kept_but_is_no_part_of_the_id() {
    let [plain, signed] = ["", "author = 'Me'\n"].map(|key| {
        Level::open("a.toml", &format!("{key}{ROOM}"))
            .unwrap()
            .level
    });
    assert_eq!(plain.id(), signed.id());
    assert!(signed.to_toml().contains("author = \"Me\""));
}

#[test]
fn a_goal_beyond_the_floor_gets_a_warning() {
    let warnings = |goal| {
        Level::open("a.toml", &format!("goal = {goal}\n{ROOM}"))
            .unwrap()
            .warnings
    };
    assert_eq!(warnings(8), []);
    assert!(warnings(9)[0].to_string().contains("full after 8 foods"));
}

#[test]
fn an_image_takes_half_the_room_for_a_goal() {
    let warnings = |keys: &str| level(keys, "###### #>...# #....# #....# #....# ######").warnings();
    assert_eq!(warnings("twists = ['mirror']\ngoal = 7"), []);
    assert!(
        warnings("twists = ['mirror']\ngoal = 8")[0]
            .to_string()
            .contains("full after 7 foods")
    );
    assert_eq!(
        warnings("twists = ['mirror']\ngoal = 8\npeaceful = true"),
        []
    );
}

#[test]
fn an_image_can_make_a_dead_end() {
    let rows = "###### #>...# #.#..# #....# #.#..# #....# ######";
    assert_eq!(level("", rows).traps(), []);
    assert_eq!(
        level("twists = ['mirror']", rows).traps(),
        [Cell::new(2, 3)]
    );
}

#[test]
fn an_nsnake_level_with_no_start_begins_at_1_1() {
    let opened = Level::open("box.nsnake", "start\n#####\n#   #\n#   #\n#####\nend").unwrap();
    assert_eq!(
        opened.level.board,
        level("", "##### #>..# #...# #####").board
    );
    assert!(refusal("box.nsnake", "start\n####\n## #\n####\nend").contains("no start"));
}

#[test]
fn a_body_may_cross_an_edge() {
    assert_eq!(
        level("", "..... >..oo .....").board.starts[0].body,
        [Cell::new(0, 1), Cell::new(4, 1), Cell::new(3, 1)]
    );
}

#[test]
fn nsnake_levels_keep_their_walls() {
    let text = "; ours\nName = Hall\n\nstart\n#####\n  # @o#\n\n#  ##\n#####\nEND\n";
    let opened = Level::open("hall.NSNAKE", text).unwrap().level;
    assert_eq!(
        (&*opened.name, &opened.board),
        ("Hall", &level("", "##### #.>.# #..## #####").board)
    );
    assert!(refusal("a.nsnake", "start\n###").contains("`end` is missing"));
}

#[test]
fn nibbles_levels_keep_their_walls_starts_and_two_way_warps() {
    let opened = Level::open("a.gnl", "┏━━.━┓\n┃▼+Q.┃\n┃R.av┃\nbQ.n.l\n┗━━.━┛\n").unwrap();
    assert_eq!(
        opened.level.board,
        level("", "###.## #v.1.# #....# #1.<.# ###.##").board
    );
    let warnings: Vec<String> = opened.warnings.iter().map(ToString::to_string).collect();
    assert_eq!(
        warnings,
        [
            "the one-way or random warp `R` at (1, 2) became floor",
            "the one-way or random warp `v` at (4, 2) became floor"
        ]
    );
}

#[test]
fn every_custom_size_is_a_level_of_that_size() {
    for (side, walls) in custom::SIDES.flat_map(|side| [(side, true), (side, false)]) {
        let level = custom::Custom {
            width: side,
            height: 5,
            walls,
            ..Default::default()
        }
        .level();
        assert_eq!(level.board.open_floor(1).len() as u32, side * 5);
        assert_eq!(
            Level::open("saved.toml", &level.to_toml()).unwrap().level,
            level
        );
    }
}

#[test]
fn stars_follow_par() {
    assert_eq!(
        [100, 101, 150, 151].map(|ticks| level("par = 100", ">.. ... ...").stars(ticks)),
        [3, 2, 2, 1].map(Some)
    );
}

#[test]
fn ten_years_of_daily_mazes_are_fair_and_never_change() {
    let mut all = crc32fast::Hasher::new();
    for date in NaiveDate::from_ymd_opt(2026, 12, 1)
        .unwrap()
        .iter_days()
        .take(3653)
    {
        let level = daily::level(date);
        let board = &level.board;
        let floor: Vec<Cell> = board
            .cells()
            .filter(|&cell| board.at(cell) == Terrain::Floor)
            .collect();
        assert_eq!(board.open_floor(1), floor, "{date}");
        assert!(
            floor.iter().all(|&cell| board.exits(cell).count() >= 2),
            "{date}"
        );
        let head = board.starts[0].body[0];
        assert!(
            (1..=6).all(|ahead| floor.contains(&Cell::new(head.x + ahead, head.y))),
            "{date}"
        );
        assert!(
            board.walls().any(|cell| cell.x > 1
                && cell.y > 1
                && cell.x < board.width / 2 + 1
                && cell.y < board.height / 2 + 1),
            "{date}"
        );
        all.update(format!("{}{}", level.id(), daily::seed(date)).as_bytes());
    }
    assert_eq!(all.finalize(), 1_116_933_891);
}

fn any_file() -> impl Strategy<Value = (&'static str, String)> {
    let damaged =
        (0..CLEAN.len(), 0..8usize, "[ -~\n\r\t蛇é]{0,6}").prop_map(|(at, cut, insert)| {
            format!(
                "{}{insert}{}",
                &CLEAN[..at],
                &CLEAN[(at + cut).min(CLEAN.len())..]
            )
        });
    prop_oneof![
        damaged.prop_map(|text| ("a.toml", text)),
        "name = '\\PC{0,70}'\nmap = '''(\n[.]{2}[.#o*12>v<^]{3}){3,5}'''"
            .prop_map(|text| ("a.toml", text)),
        "\\PC{0,80}".prop_map(|text| ("a.toml", text)),
        "(name=\\PC{0,3}\n)?start\n([ #@蛇]{0,6}\n){0,6}end".prop_map(|text| ("a.nsnake", text)),
        "([.┃▶oQRv]{4}\n){0,5}\\PC?".prop_map(|text| ("a.gnl", text)),
    ]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_is_refused_by_name_or_opens_as_a_level_that_survives_writing((file, text) in any_file()) {
        match Level::open(file, &text) {
            Ok(opened) => prop_assert_eq!(Level::open("b.toml", &opened.level.to_toml()).unwrap().level, opened.level),
            Err(refusal) => prop_assert_eq!(&refusal.arguments[0], &("file", file.into())),
        }
    }
}

#[test]
fn twists_are_read_in_any_order_and_case_and_are_part_of_the_id() {
    let id = |keys: &str| level(keys, ">.. ... ...").id();
    assert_eq!(
        id("twists = ['stones', 'swap']"),
        id("Twists = [\n  ' Swap', \"STONES\", 'swap',\n]")
    );
    assert_eq!(id("twists = []"), id(""));
    assert_eq!(
        id("twists = ['swap', 'stones']"),
        "test#55d58d1f+stones+swap"
    );
}

#[test]
fn a_wrong_twist_is_refused_with_its_cause() {
    let cases = [
        (
            "twists = ['stone']",
            "no twist called `stone`; the twists are stones, swap, warp,",
        ),
        (
            "twists = ['drift', 'crates']",
            "`drift` and `crates` cannot be played together",
        ),
        ("twists = 'stones'", "must be a list of names in quotes"),
        ("twists = [stones]", "must be a list of names in quotes"),
    ];
    for (line, cause) in cases {
        let refusal = refusal("a.toml", &format!("{line}\n{CLEAN}"));
        assert!(
            refusal.contains("line 1") && refusal.contains(cause),
            "{refusal}"
        );
    }
}

#[test]
fn ten_years_of_daily_mixes_have_two_or_three_twists_and_never_change() {
    let mut fingerprint = crc32fast::Hasher::new();
    for date in NaiveDate::from_ymd_opt(2026, 12, 1)
        .unwrap()
        .iter_days()
        .take(3653)
    {
        let level = daily::Challenge::Mix.level(date);
        assert!(
            (2..=3).contains(&level.rules.twists.names().count())
                && level.rules.twists.clash().is_none()
        );
        fingerprint.update(level.to_toml().as_bytes());
    }
    assert_eq!(fingerprint.finalize(), 1_992_221_359);
}
