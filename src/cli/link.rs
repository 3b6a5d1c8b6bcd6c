//! `snake LINK`: opening a shared link or code that is given in place of a file.

use super::{Arguments, Failure};
use crate::{
    client::{
        app::desktop,
        launch::{Launch, Opening},
        platform::FileOpened,
    },
    replay::Link,
};

/// The link's fragment, if the argument for a file is a link and names no file.
pub(super) fn find(arguments: &Arguments) -> Option<String> {
    let path = arguments.file.as_ref().filter(|path| !path.exists())?;
    Link::find(&path.to_string_lossy())
}

/// Opens the window as if the link had been pasted into it.
pub(super) fn open(arguments: &Arguments, fragment: &str) -> Result<(), Failure> {
    if !arguments.bot.is_empty() || !arguments.game.twist.is_empty() {
        return Err(Failure::usage(
            "a link opens as it is: --bot and --twist need a level's name or file",
        ));
    }
    let launch = Launch {
        opening: Opening::File(FileOpened::linked(fragment)?),
        seed: arguments.game.seed,
        language: arguments.lang,
        ..Launch::default()
    };
    if desktop::run(launch, arguments.data_dir.clone()).is_success() {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}
