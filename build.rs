//! Tells Cargo about the assets, and gives the Windows program its icon and its version.

use std::{env, io};

use winresource::WindowsResource;

const WINDOWS_ICON: &str = "packaging/snake.ico";

fn main() -> io::Result<()> {
    // They are compiled in by a macro that Cargo cannot see through.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed={WINDOWS_ICON}");

    // `cfg!(windows)` would describe the computer that builds, and not the one that is built for.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        WindowsResource::new()
            .set_icon(WINDOWS_ICON)
            .set("ProductName", "Snake")
            .set("FileDescription", "Snake")
            .set("OriginalFilename", "snake.exe")
            .compile_for("snake")?;
    }
    Ok(())
}
