use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

use super::*;
use crate::game::tests::seeded;

const FILE: &str = include_str!("../../../tests/replays/maze-01.replay");

/// Opens the link in a text, as pasting it into the game does.
fn pasted(text: &str) -> Result<(Link, String), Phrase> {
    let fragment = Link::find(text).ok_or(phrase!("paste-nothing"))?;
    Link::unpack(&fragment)
}

fn percent_encoded(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

/// Breaks a text into lines, as a mail program does.
fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let lines: Vec<&str> = text
        .as_bytes()
        .chunks(width)
        .map(|line| str::from_utf8(line).unwrap())
        .collect();
    lines.join(line_break)
}

#[test]
fn a_link_opens_from_within_a_mail_scanners_address() {
    let link = format!("https://example.org/#{}", Link::Replay.pack(FILE));
    let once = format!(
        "https://example.com/?url={}&data=05",
        percent_encoded(&link)
    );
    let twice = format!("https://example.net/?q={}", percent_encoded(&once));
    for text in [once, twice] {
        assert_eq!(pasted(&text), Ok((Link::Replay, FILE.to_owned())), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_short_is_not_completed_by_the_words_after_it() {
    let fragment = Link::Replay.pack(FILE);
    // The last digits hold only the mark that ends the data.
    for length in "replay=".len()..fragment.len() - 4 {
        let text = format!("#{} and tell me what you think of it", &fragment[..length]);
        assert_eq!(pasted(&text), Err(phrase!("refused-link")), "{text}");
    }
}

#[test]
fn no_link_has_300_digits_without_a_hyphen_and_one_with_breaks_opens_however_it_is_wrapped() {
    let numbers = (0..6000_u64).map(|number| (number.pow(3) % 9973).to_string());
    let file = Vec::from_iter(numbers).join(" ");
    let link = format!("#{}", Link::Replay.pack(&file));
    assert!(link.split('-').all(|stretch| stretch.len() <= 300));

    let first_break = link.find(BREAK).expect("this file needs a break");
    for width in [SHORTEST_FULL_LINE, 72, first_break + 1, link.len()] {
        let text = wrapped(&link, width, "\n") + ".\n-- \nMei";
        assert_eq!(pasted(&text), Ok((Link::Replay, file.clone())), "{width}");
    }
}

#[test]
fn a_comment_in_a_level_file_is_no_link() {
    assert!(Link::find("# level = hard\n# replay=later\nmap = '>..'").is_none());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_opens_however_a_message_has_carried_it(
        file in "\\PC{0,200}",
        width in SHORTEST_FULL_LINE..120,
        indent in 0..SHORTEST_FULL_LINE,
        line_break in "\r?\n(> |>> |  )?",
        after in "(|[.,!?)>*_=。”-]{1,3}|[ \n])",
        words in "[a-z ]{0,20}",
        is_encoded: bool,
    ) {
        let words = if after.is_empty() { "" } else { &words };
        // The address before it takes up some of the first line.
        let line = " ".repeat(indent) + &Link::Level.pack(&file);
        let lines = wrapped(&line, width, &line_break);
        let mut fragment = format!("{}{after}{words}", &lines[indent..]);
        if is_encoded {
            fragment = percent_encoded(&fragment);
        }

        let opened = Ok((Link::Level, file));
        prop_assert_eq!(&Link::unpack(&fragment), &opened);
        let message = format!("My #1 level: https://example.org/?level=zen#{fragment}");
        prop_assert_eq!(&pasted(&message), &opened);
    }
}
