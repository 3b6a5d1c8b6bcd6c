//! The languages we speak, and which of them a system prefers.

use serde::{Deserialize, Serialize};

/// A language that the game has messages in. It is stored as its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hans")]
    SimplifiedChinese,
    #[serde(rename = "zh-Hant")]
    TraditionalChinese,
}

impl Language {
    pub const ALL: [Self; 3] = [
        Self::English,
        Self::SimplifiedChinese,
        Self::TraditionalChinese,
    ];

    /// The standard tag, which also names its file in `assets/locales`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::SimplifiedChinese => "zh-Hans",
            Self::TraditionalChinese => "zh-Hant",
        }
    }

    /// Reads a tag such as `zh-Hant`, `zh_TW` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.']).collect();
        match parts[..] {
            ["en", ..] => Some(Self::English),
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Self::TraditionalChinese),
            ["zh", ..] => Some(Self::SimplifiedChinese),
            _ => None,
        }
    }

    /// The first of the system's preferred languages that we speak, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales()
            .find_map(|tag| Self::from_tag(&tag))
            .unwrap_or(Self::English)
    }
}
