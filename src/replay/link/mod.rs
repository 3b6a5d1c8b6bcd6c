//! A replay or a level packed into a URL's fragment: its file, deflated, in URL-safe Base64.
//!
//! Mail and chat programs percent-encode a link, wrap it over lines and put words after it. Reading
//! allows for all that.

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
/// No program wraps text narrower than this, so a shorter line is the link's last, or a word after
/// it.
const SHORTEST_FULL_LINE: usize = 16;
/// iMessage cuts a link that has over 300 digits with no hyphen among them. The key counts too.
const MOST_WITHOUT_HYPHEN: usize = 290;
/// What is put into a longer stretch. A hyphen is a digit itself, so the full stop marks this one.
const BREAK: &str = ".-";
/// Base64 that is lenient about its end. The last digit that is read may belong to a word after the
/// link, so its spare bits can be anything.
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
    /// What a fragment of this kind begins with.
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
        let deflated = compress_to_vec(text.as_bytes(), BEST_COMPRESSION);
        self.key().to_owned() + &with_breaks(&BASE64.encode(deflated))
    }

    /// Finds the fragment of the first link or code in a text. It may have other words after it.
    pub fn find(text: &str) -> Option<String> {
        let text = percent_decoded(text);
        for fragment in text.split('#').skip(1) {
            if Self::split_key(fragment).is_some() {
                return Some(fragment.to_owned());
            }
        }
        None
    }

    /// Reads the file in a fragment, and ignores whatever follows it.
    pub fn unpack(fragment: &str) -> Result<(Self, String), Phrase> {
        let damaged = || phrase!("refused-link");
        let fragment = percent_decoded(fragment);
        let (kind, data) = Self::split_key(&fragment).ok_or_else(damaged)?;
        let data = &without_breaks(data);
        let packed = decode_digits(data).ok_or_else(damaged)?;

        // A space may be a wrapped line or the end of the link. Only the deflated data knows, as it
        // marks its own end.
        let mut file = vec![0; kind.max_bytes() + 1];
        let (status, bytes_read, file_length) = decompress(
            &mut DecompressorOxide::new(),
            &packed,
            &mut file,
            0,
            TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
        );

        if file_length > kind.max_bytes() {
            let cause = Phrase::too_large(kind.max_bytes());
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
        for kind in [Self::Replay, Self::Level] {
            if let Some(data) = strip_key(fragment, kind.key()) {
                return Some((kind, data));
            }
        }
        None
    }
}

/// Puts a [`BREAK`] wherever the digits go on for too long without a hyphen.
fn with_breaks(digits: &str) -> String {
    let mut text = String::new();
    let mut since_hyphen = 0;
    for digit in digits.chars() {
        if digit == '-' {
            since_hyphen = 0;
        } else if since_hyphen == MOST_WITHOUT_HYPHEN {
            text.push_str(BREAK);
            since_hyphen = 1;
        } else {
            since_hyphen += 1;
        }
        text.push(digit);
    }
    text
}

/// Takes each [`BREAK`] out, even if a line ends within it. Any other full stop ends the link.
fn without_breaks(data: &str) -> String {
    let mut pieces = data.split('.');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('-') {
            Some((wrapping, rest)) if wrapping.chars().all(is_wrapping) => {
                text.extend([wrapping, rest])
            }
            _ => break,
        }
    }
    text
}

/// Undoes percent-encoding twice, as a mail scanner may put into its own address one that is
/// already encoded.
fn percent_decoded(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into_owned()
}

/// Removes the key from the start of a text, as `strip_prefix` does, but a line may break anywhere
/// in it.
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
        if line.len() + BREAK.len() < SHORTEST_FULL_LINE {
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

/// Whether wrapping can have put a character into a link: white space, a reply's `>`, or an
/// invisible place to break.
fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '\u{ad}' | '\u{200b}')
}

#[cfg(test)]
mod tests;
