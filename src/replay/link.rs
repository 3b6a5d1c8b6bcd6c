//! A replay or a level packed into a URL's fragment: its file, deflated, in URL-safe Base64.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use crate::words::{Phrase, phrase};

const BEST_COMPRESSION: u8 = 9;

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

    pub fn pack(self, text: &str) -> String {
        self.key().to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), BEST_COMPRESSION))
    }

    /// The fragment of the first link or code in a text.
    pub fn find(text: &str) -> Option<&str> {
        let starts = |rest: &&str| [Self::Replay, Self::Level].iter().any(|kind| rest.starts_with(kind.key()));
        let rest = text.split('#').skip(1).find(starts)?;
        rest.split(|character: char| !character.is_ascii_alphanumeric() && !"=-_".contains(character)).next()
    }

    /// What the contents are called in messages. The extension picks their reader.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Replay => "link.replay",
            Self::Level => "link.toml",
        }
    }

    pub fn unpack(fragment: &str) -> Result<(Self, String), Phrase> {
        let kinds = [(Self::Replay, super::MAX_FILE_BYTES), (Self::Level, crate::level::MAX_FILE_BYTES)];
        let damaged = || phrase!("refused-link");
        let (kind, limit) = kinds.into_iter().find(|(kind, _)| fragment.starts_with(kind.key())).ok_or_else(damaged)?;
        let packed = BASE64_URL_SAFE_NO_PAD.decode(&fragment[kind.key().len()..]).map_err(|_| damaged())?;
        let bytes = decompress_to_vec_with_limit(&packed, limit).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => {
                phrase!("refused-file", file = kind.file_name(), cause = phrase!("refused-large", mib = limit >> 20))
            }
            _ => damaged(),
        })?;
        Ok((kind, String::from_utf8(bytes).map_err(|_| damaged())?))
    }
}
