//! The menus, and the controls on them.

mod demo;
mod double_clicks;
mod every_screen;
mod following_data;
mod navigation;
mod notices;
mod screen_readers;
mod scrolling;
mod settings;
mod twist_chooser;
mod widgets;
mod window_routes;
