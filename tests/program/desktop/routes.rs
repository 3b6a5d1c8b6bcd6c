//! The ways to controls that have no shortcut.
//!
//! A real window does not tell which control has the focus. So `src/client/tests` takes each of
//! these routes without a window, and fails with what it finds there if one has gone wrong.

/// The way to a control, from where its page first puts the focus.
pub struct Route {
    pub label: &'static str,
    /// How often to press Tab or, if it is negative, Shift and Tab.
    pub tabs: i32,
}

/// On the welcome screen.
pub const OWN_LEVELS: Route = Route {
    label: "My levels",
    tabs: -3,
};
/// In the library.
pub const MAKE_A_LEVEL: Route = Route {
    label: "Make a level",
    tabs: 0,
};
/// In the editor.
pub const SAVE: Route = Route {
    label: "Save",
    tabs: -1,
};
/// In a library of one level.
pub const SHARE: Route = Route {
    label: "Share",
    tabs: 7,
};
/// On the Share page.
pub const COPY_CODE: Route = Route {
    label: "Copy code",
    tabs: 0,
};
/// On the welcome screen, when there is a saved run.
pub const CONTINUE: Route = Route {
    label: "Continue",
    tabs: 0,
};
