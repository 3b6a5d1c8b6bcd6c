//! The real window on a virtual display, with real keys. `scripts/test` installs what this needs.

mod dialogs;
mod hosting;
mod routes;
mod versus;
mod waiting;
mod wayland;
mod window;
mod x11;
