//! What the game can ask of the page. `web/site/host.js` offers each of these functions.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = snakeHost)]
extern "C" {
    pub fn parameter(name: &str) -> Option<String>;
    pub fn matches(query: &str) -> bool;
    #[wasm_bindgen(js_name = isReload)]
    pub fn is_reload() -> bool;
    pub fn site() -> String;
    #[wasm_bindgen(js_name = namedServer)]
    pub fn named_server() -> Option<String>;
    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(url: &str);
    #[wasm_bindgen(js_name = sendOnSocket)]
    pub fn send_on_socket(text: &str);
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket();
    #[wasm_bindgen(js_name = rememberRoom)]
    pub fn remember_room(code: &str, server: &str, token: &str);
    #[wasm_bindgen(js_name = prepareCall)]
    pub fn prepare_call(title: &str, loudness: f32);
    pub fn rumble(gamepad: &str, strong: f32, weak: f32, milliseconds: u32);
    #[wasm_bindgen(js_name = canUpdate)]
    pub fn can_update() -> bool;
    pub fn update(code: Option<String>, server: Option<String>);
    pub fn ready();
    pub fn crashed(message: &str);
    pub fn log(line: &str);
    pub fn warn(line: &str);
    pub fn announce(text: &str);
    pub fn focus(description: &str, before: usize, after: usize);
    pub fn describe(title: &str, language: &str);
    pub fn download(name: &str, text: &str);
    pub fn copy(text: &str, news: &str, prompt: &str, close: &str);
    pub fn share(text: &str, link: &str, news: &str, prompt: &str, close: &str);
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();
    #[wasm_bindgen(js_name = allowBack)]
    pub fn allow_back(is_allowed: bool);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    pub fn paste(prompt: &str, confirm: &str, close: &str);
    #[wasm_bindgen(js_name = askText)]
    pub fn ask_text(text: &str, is_number: bool, prompt: &str, confirm: &str, close: &str);
    #[wasm_bindgen(catch)]
    pub fn load(key: &str) -> Result<Option<String>, JsValue>;
    pub fn version(key: &str) -> u32;
    #[wasm_bindgen(catch)]
    pub fn save(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub fn forget(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub fn keys() -> Result<Vec<String>, JsValue>;
}
