//! Levels of nSnake and GNOME Nibbles.

use super::*;

#[test]
fn nsnake_levels_keep_their_walls() {
    let text = "; ours\nName = Hall\n\nstart\n#####\n  # @o#\n\n#  ##\n#####\nEND\n";
    let opened = open("hall.NSNAKE", text);
    assert_eq!(opened.name, "Hall");
    assert_eq!(opened.board, level("", "##### #.>.# #..## #####").board);
    assert!(refusal("a.nsnake", "start\n###").contains("`end` is missing"));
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
            "the one-way or random portal `R` at (1, 2) was replaced with an empty cell",
            "the one-way or random portal `v` at (4, 2) was replaced with an empty cell"
        ]
    );
}
