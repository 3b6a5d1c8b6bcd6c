//! The files under `assets/`, compiled in so that an installed game runs from any folder.

use include_dir::{Dir, include_dir};

/// Each folder that this build holds, by its name.
static FOLDERS: &[(&str, Dir)] = &[
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/assets/levels")),
    (
        "locales",
        include_dir!("$CARGO_MANIFEST_DIR/assets/locales"),
    ),
    #[cfg(feature = "window")]
    ("fonts", include_dir!("$CARGO_MANIFEST_DIR/assets/fonts")),
    #[cfg(feature = "window")]
    (
        "sprites",
        include_dir!("$CARGO_MANIFEST_DIR/assets/sprites"),
    ),
    #[cfg(feature = "window")]
    ("themes", include_dir!("$CARGO_MANIFEST_DIR/assets/themes")),
    // A browser fetches these fonts when it needs them.
    #[cfg(all(feature = "window", not(target_family = "wasm")))]
    (
        "chinese",
        include_dir!("$CARGO_MANIFEST_DIR/assets/chinese"),
    ),
    #[cfg(all(feature = "window", not(target_family = "wasm")))]
    (
        "fallback",
        include_dir!("$CARGO_MANIFEST_DIR/assets/fallback"),
    ),
];

fn folder_named(wanted: &str) -> Option<&'static Dir<'static>> {
    for (name, folder) in FOLDERS {
        if *name == wanted {
            return Some(folder);
        }
    }
    None
}

/// The file at a path such as `levels/zen.toml`, if this build holds it.
pub fn find(path: &str) -> Option<&'static [u8]> {
    let (folder, file) = path.split_once('/')?;
    Some(folder_named(folder)?.get_file(file)?.contents())
}

/// A file that is known to be there.
pub fn bytes(path: &str) -> &'static [u8] {
    find(path).unwrap_or_else(|| panic!("assets/{path} is missing"))
}

/// A text file that is known to be there.
pub fn text(path: &str) -> &'static str {
    str::from_utf8(bytes(path)).expect("our text assets are UTF-8")
}

/// The names of a folder's files, without their extensions.
#[cfg(test)]
pub fn stems(folder: &str) -> impl Iterator<Item = &'static str> {
    let folder = folder_named(folder).expect("only folders of this build are listed");
    folder
        .files()
        .filter_map(|file| file.path().file_stem()?.to_str())
}
