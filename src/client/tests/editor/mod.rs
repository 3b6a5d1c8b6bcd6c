//! The level editor.

mod drawing;
mod rules_page;
mod saving;
mod text_fields;
mod trials;
