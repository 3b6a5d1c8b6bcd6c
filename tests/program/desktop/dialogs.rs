//! Failures of a game that was started from a menu or with a double click.

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
};

use super::x11::Desktop;

/// Runs the game with no terminal. Returns its exit status, and the dialog that it showed, if any.
fn launch(desktop: &Desktop, game: &Command, errors: Stdio) -> (i32, Option<String>) {
    // On Linux a dialog is a call to `zenity`. This one writes down what it is asked to show.
    let zenity = desktop.path("zenity");
    fs::write(&zenity, "#!/bin/sh\necho \"$@\" > dialog\n").unwrap();
    fs::set_permissions(zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let folder = desktop.path("");
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());

    let mut launcher = Command::new("setsid");
    launcher.arg("--wait").arg(game.get_program());
    for (name, value) in game.get_envs() {
        launcher.env(name, value.unwrap_or_default());
    }
    launcher.args(game.get_args()).current_dir(folder);
    let output = launcher.env("PATH", path).stderr(errors).output().unwrap();
    let dialog = fs::read_to_string(desktop.path("dialog")).ok();
    (output.status.code().unwrap(), dialog)
}

#[track_caller]
fn assert_dialog(desktop: &Desktop, game: &Command, status: i32, text: &str) {
    let (actual_status, dialog) = launch(desktop, game, Stdio::null());
    assert_eq!(actual_status, status);
    let dialog = dialog.expect("there was no dialog");
    assert!(dialog.contains(text), "{dialog}");
}

#[test]
fn a_refused_file_gets_a_dialog() {
    let desktop = Desktop::new();
    fs::write(desktop.path("mine.toml"), "name = 'Mine'").unwrap();
    let game = desktop.game("mine.toml");
    assert_dialog(&desktop, &game, 1, "the key `map` is missing");
}

#[test]
fn two_files_at_once_get_a_dialog() {
    let desktop = Desktop::new();
    let game = desktop.game("one.toml two.toml");
    assert_dialog(&desktop, &game, 2, "one file at a time");
}

#[test]
fn no_graphics_adapter_gets_a_dialog_with_advice() {
    let desktop = Desktop::new();
    let mut game = desktop.game("");
    game.env("VK_ICD_FILENAMES", "none.json");
    game.env("WGPU_BACKEND", "vulkan");
    assert_dialog(&desktop, &game, 1, "mesa-vulkan-drivers");
}

#[test]
fn a_script_that_reads_the_errors_is_not_held_up_by_a_dialog() {
    let desktop = Desktop::new();
    let game = desktop.game("missing.toml");
    assert_eq!(launch(&desktop, &game, Stdio::piped()), (1, None));
}
