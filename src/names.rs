//! Names that people type, or that a file claims.

/// The longest name that a person can have. The panel and the tables have room for no more.
pub const MAX_PLAYER_NAME_CHARACTERS: usize = 12;

/// Makes one short line of a person's name.
pub fn tidy_player_name(name: &str) -> String {
    one_line(name, MAX_PLAYER_NAME_CHARACTERS)
}

/// Makes one line of at most this many characters, whatever the text holds.
pub fn one_line(text: &str, max_characters: usize) -> String {
    let words: Vec<&str> = text
        .split(|character: char| character.is_whitespace() || character.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    let line: String = words.join(" ").chars().take(max_characters).collect();
    line.trim_end().to_owned()
}
