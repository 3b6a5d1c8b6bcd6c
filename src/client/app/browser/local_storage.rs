//! Keeping the player's data in the browser's `localStorage`.

use std::io;

use wasm_bindgen::JsValue;

use super::page;
use crate::client::storage::Backend;

pub(super) struct LocalStorage;

impl Backend for LocalStorage {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        page::load(key).map_err(io_error)
    }

    fn version(&self, key: &str) -> Option<u64> {
        Some(page::version(key).into())
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        page::save(key, text).map_err(io_error)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        page::forget(key).map_err(io_error)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        let mut keys = page::keys().map_err(io_error)?;
        keys.retain(|key| key.starts_with(&prefix));
        Ok(keys)
    }

    fn has_quota(&self) -> bool {
        true
    }
}

/// Turns what the page throws, which is the name of the browser's exception, into an error.
fn io_error(thrown: JsValue) -> io::Error {
    let name = thrown.as_string().unwrap_or_default();
    if name == "QuotaExceededError" {
        io::ErrorKind::QuotaExceeded.into()
    } else {
        io::Error::other(name)
    }
}
