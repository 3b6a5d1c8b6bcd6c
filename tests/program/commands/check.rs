//! `snake check`: what is wrong with level files.

use super::{Folder, TINY_LEVEL};

#[test]
fn check_reports_on_every_file_however_notepad_saved_it() {
    let with_byte_order_mark = format!("\u{feff}{TINY_LEVEL}").replace('\n', "\r\n");
    let utf16: Vec<u8> = with_byte_order_mark
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();

    let folder = Folder::new();
    folder.write("wide.toml", &utf16);
    folder.write("unmarked.toml", &utf16[2..]);
    folder.write(
        "trap.toml",
        TINY_LEVEL.replacen("#.......#", "#.#.....#", 1),
    );

    let output = folder.run("check unmarked.toml wide.toml trap.toml");
    output.assert_fails(1, "unmarked.toml: the text encoding isn’t recognised");
    assert_eq!(
        output.stdout.lines().collect::<Vec<_>>(),
        [
            "wide.toml: fine, 9×5, 21 cells of open floor",
            "trap.toml: fine, 9×5, 20 cells of open floor",
            "trap.toml: warning: an apple would be a trap in the dead end at (1, 1)",
        ]
    );
}
