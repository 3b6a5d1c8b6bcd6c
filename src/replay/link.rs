//! A replay or a level packed into a URL's fragment: its file, deflated, in URL-safe Base64.
//!
//! Mail and chat programs percent-encode a link, wrap it over lines and put words after it. Reading allows for all that.

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{
        TINFLStatus,
        core::{
            DecompressorOxide, decompress, inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
        },
    },
};
use percent_encoding::percent_decode_str;

use crate::i18n::{Phrase, phrase};

const BEST_COMPRESSION: u8 = 9;
/// No program wraps text narrower than this, so a shorter line is the link's last, or a word after it.
const SHORTEST_FULL_LINE: usize = 16;
/// The last digit that is read may belong to a word after the link, so its spare bits can be anything.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::URL_SAFE,
    NO_PAD.with_decode_allow_trailing_bits(true),
);

/// The kind of file that a link holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Replay,
    Level,
}

impl Link {
    fn key(self) -> &'static str {
        match self {
            Self::Replay => "replay=",
            Self::Level => "level=",
        }
    }

    fn max_bytes(self) -> usize {
        match self {
            Self::Replay => super::MAX_FILE_BYTES,
            Self::Level => crate::level::MAX_FILE_BYTES,
        }
    }

    /// What the contents are called in messages. The extension picks their reader.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Replay => "link.replay",
            Self::Level => "link.toml",
        }
    }

    /// Makes the fragment, without its `#`, that holds a file's text.
    pub fn pack(self, text: &str) -> String {
        self.key().to_owned() + &BASE64.encode(compress_to_vec(text.as_bytes(), BEST_COMPRESSION))
    }

    /// Finds the fragment of the first link or code in a text. It may have other words after it.
    pub fn find(text: &str) -> Option<String> {
        let text = percent_decoded(text);
        let fragment = text
            .split('#')
            .skip(1)
            .find(|fragment| Self::split_key(fragment).is_some())?;
        Some(fragment.to_owned())
    }

    /// Reads the file in a fragment, and ignores whatever follows it.
    pub fn unpack(fragment: &str) -> Result<(Self, String), Phrase> {
        let damaged = || phrase!("refused-link");
        let fragment = percent_decoded(fragment);
        let (kind, data) = Self::split_key(&fragment).ok_or_else(damaged)?;
        let packed = decode_digits(data).ok_or_else(damaged)?;

        // A space may be a wrapped line or the end of the link. Only the deflated data knows, as it marks its own end.
        let mut file = vec![0; kind.max_bytes() + 1];
        let (status, bytes_read, file_length) = decompress(
            &mut DecompressorOxide::new(),
            &packed,
            &mut file,
            0,
            TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
        );
        if file_length > kind.max_bytes() {
            let cause = phrase!("refused-large", mib = kind.max_bytes() >> 20);
            return Err(phrase!(
                "refused-file",
                file = kind.file_name(),
                cause = cause
            ));
        }
        if status != TINFLStatus::Done || ends_within_a_word(data, bytes_read) {
            return Err(damaged());
        }
        let text = str::from_utf8(&file[..file_length]).map_err(|_| damaged())?;
        Ok((kind, text.to_owned()))
    }

    /// Splits a fragment into the kind that its key names, and the data after the key.
    fn split_key(fragment: &str) -> Option<(Self, &str)> {
        [Self::Replay, Self::Level]
            .into_iter()
            .find_map(|kind| Some((kind, strip_key(fragment, kind.key())?)))
    }
}

/// Undoes percent-encoding twice, as a mail scanner may put into its own address one that is already encoded.
fn percent_decoded(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into_owned()
}

/// Like `strip_prefix`, but a line may break anywhere in the key.
fn strip_key<'a>(mut text: &'a str, key: &str) -> Option<&'a str> {
    for letter in key.chars() {
        if text.starts_with(['\r', '\n']) {
            text = text.trim_start_matches(is_wrapping);
        }
        text = text.strip_prefix(letter)?;
    }
    Some(text)
}

/// Decodes the Base64 digits of a link that may be wrapped, and perhaps those of one word after it.
fn decode_digits(data: &str) -> Option<Vec<u8>> {
    let before_punctuation = data
        .split(|character| !is_digit(character) && !is_wrapping(character))
        .next()?;
    let mut lines = before_punctuation
        .split(is_wrapping)
        .filter(|line| !line.is_empty());
    let mut digits = lines.next()?.to_owned();
    for line in lines {
        digits.push_str(line);
        if line.len() < SHORTEST_FULL_LINE {
            break;
        }
    }
    // Four digits make three bytes, and one that is left over makes none.
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    BASE64.decode(digits).ok()
}

/// Whether a letter or a number comes straight after the digits of the first `bytes` bytes.
/// If so the link was cut short, and the words after it happened to read as an end mark.
fn ends_within_a_word(data: &str, bytes: usize) -> bool {
    let digits = (bytes * 4).div_ceil(3);
    let Some((last, _)) = data.match_indices(is_digit).take(digits).last() else {
        return false;
    };
    data[last + 1..].starts_with(|next: char| next.is_ascii_alphanumeric())
}

/// Whether a character is a digit of URL-safe Base64.
fn is_digit(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-' || character == '_'
}

/// Whether wrapping can have put a character into a link: white space, a reply's `>`, or an invisible place to break.
fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '\u{ad}' | '\u{200b}')
}

#[cfg(test)]
mod tests {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
    use proptest::prelude::*;

    use super::*;
    use crate::game::tests::seeded;

    const FILE: &str = include_str!("../../tests/replays/maze-01.replay");

    fn pasted(text: &str) -> Result<(Link, String), Phrase> {
        let fragment = Link::find(text).ok_or(phrase!("paste-nothing"))?;
        Link::unpack(&fragment)
    }

    fn percent_encoded(text: &str) -> String {
        utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
    }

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
            let mut fragment = wrapped(&line, width, &line_break)[indent..].to_owned() + &after + words;
            if is_encoded {
                fragment = percent_encoded(&fragment);
            }
            let opened = Ok((Link::Level, file));
            prop_assert_eq!(&Link::unpack(&fragment), &opened);
            prop_assert_eq!(&pasted(&format!("My #1 level: https://example.org/?level=zen#{fragment}")), &opened);
        }
    }
}
