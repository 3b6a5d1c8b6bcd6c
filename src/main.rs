//! Snake, for the desktop and the browser.

fn main() -> std::process::ExitCode {
    snake::run()
}
