//! Mistakes on the command line. Wrong usage has status 2, and any other failure status 1.

use super::{Folder, TINY_LEVEL};

/// A folder with `big.toml`, a level that is too large to be opened.
fn with_big_level() -> Folder {
    let folder = Folder::new();
    folder.write("big.toml", TINY_LEVEL.to_owned() + &" ".repeat(1 << 20));
    folder
}

#[test]
fn wrong_options_are_wrong_usage() {
    let folder = Folder::new();
    folder.run("bot --sed 1").assert_wrong_usage("--sed");
    folder.run("bot --seed -1").assert_wrong_usage("--seed");
    folder
        .run("bot --snakes 2")
        .assert_wrong_usage("has room for 1");
    folder
        .run("bot --level classic --rival easy")
        .assert_wrong_usage("has room for 1");
}

#[test]
fn a_twist_that_is_unknown_or_clashes_is_wrong_usage() {
    let folder = Folder::new();
    folder
        .run("solve --twist stone")
        .assert_wrong_usage("the twists are stones, swap,");
    folder
        .run("solve --twist crates --twist drift")
        .assert_wrong_usage("`drift` and `crates` cannot be played together");
    folder
        .run("bot --level twist-05 --twist warp")
        .assert_wrong_usage("`warp` and `crates`");
}

#[test]
fn a_level_or_a_file_that_cannot_be_used_gets_its_cause() {
    let folder = with_big_level();
    folder
        .run("bot --level clasic")
        .assert_fails(1, "no level called `clasic`");
    folder
        .run("bot --level gone.toml")
        .assert_fails(1, "gone.toml: cannot be read");
    folder
        .run("bot --level big.toml")
        .assert_fails(1, "big.toml: too large: the limit is 1 MiB");
    folder
        .run("verify tiny.toml")
        .assert_fails(1, "tiny.toml: not a replay");
    folder
        .run("bot --record gone/a.replay")
        .assert_fails(1, "cannot be written");
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_without_a_window_says_what_it_can_do() {
    let output = Folder::new().run("--level zen");
    assert_eq!(output.status, 2);
    assert_eq!(
        output.stderr.trim(),
        "snake: this build has no window: use bot, check, solve or verify"
    );
}

#[cfg(feature = "window")]
#[test]
fn the_games_own_options_are_refused_before_there_is_a_window() {
    let folder = with_big_level();
    folder.run("--sed 1").assert_wrong_usage("--sed");
    folder.run("--lang fr").assert_wrong_usage("zh-Hans");
    folder
        .run("--twist crates --twist drift")
        .assert_wrong_usage("`drift` and `crates` cannot be played together");
    folder
        .run("--level gone.toml")
        .assert_fails(1, "gone.toml: cannot be read");
    folder
        .run("big.toml")
        .assert_fails(1, "big.toml: too large: the limit is 1 MiB");
}

#[cfg(feature = "window")]
#[test]
fn a_bad_link_is_refused_before_there_is_a_window() {
    let folder = Folder::new();
    let output = folder.run("snake#level=AAAA");
    assert_eq!(output.status, 1);
    assert_eq!(
        output.stderr.trim(),
        "snake: The link is damaged or incomplete."
    );

    folder
        .run("snake#level=AAAA --twist dark")
        .assert_wrong_usage("a link opens as it is");
}

#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn no_display_gets_a_plain_message() {
    let output = Folder::new().run("--data-dir .");
    output.assert_fails(1, "no display");
    assert!(!output.stderr.contains("panicked"), "{}", output.stderr);
}
