//! The files under `assets/`, compiled in so that an installed game runs from any folder.

use include_dir::{Dir, include_dir};

static FOLDERS: &[(&str, Dir)] = &[
    #[cfg(feature = "window")]
    ("fonts", include_dir!("$CARGO_MANIFEST_DIR/assets/fonts")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/assets/levels")),
    (
        "locales",
        include_dir!("$CARGO_MANIFEST_DIR/assets/locales"),
    ),
    #[cfg(feature = "window")]
    (
        "sprites",
        include_dir!("$CARGO_MANIFEST_DIR/assets/sprites"),
    ),
    #[cfg(feature = "window")]
    ("themes", include_dir!("$CARGO_MANIFEST_DIR/assets/themes")),
];

pub fn find(path: &str) -> Option<&'static [u8]> {
    let (folder, file) = path.split_once('/')?;
    let (_, folder) = FOLDERS.iter().find(|(name, _)| *name == folder)?;
    Some(folder.get_file(file)?.contents())
}

pub fn bytes(path: &str) -> &'static [u8] {
    find(path).unwrap_or_else(|| panic!("assets/{path} is missing"))
}

pub fn text(path: &str) -> &'static str {
    str::from_utf8(bytes(path)).expect("our text assets are UTF-8")
}

/// The names of a folder's files, without their extensions.
pub fn stems(folder: &str) -> impl Iterator<Item = &'static str> {
    let files = FOLDERS
        .iter()
        .filter(move |(name, _)| *name == folder)
        .flat_map(|(_, folder)| folder.files());
    files.filter_map(|file| file.path().file_stem()?.to_str())
}
