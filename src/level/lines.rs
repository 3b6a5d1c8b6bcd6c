//! The lines of a file with their places in it, so that a refusal can say where it applies.

/// One line of a file, without the white space around it.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Where its text begins, in bytes from the start of the file.
    pub offset: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Its length in characters.
    pub fn width(self) -> usize {
        self.text.chars().count()
    }
}

/// Lists the lines that are not blank.
pub(super) fn filled_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        let indent = line.len() - line.trim_start().len();
        if !line.trim().is_empty() {
            lines.push(Line {
                offset: line_start + indent,
                text: line.trim(),
            });
        }
        line_start += line.len();
    }
    lines
}
