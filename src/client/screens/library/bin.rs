//! Deleting levels and drafts from the library, and the offer to undo that.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        library::Library,
        notice::Notice,
        screens::parts::undo_offer,
        storage::SharedStore,
        ui::{PressGuard, Refill},
    },
    i18n::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bin>();
}

/// The files that were deleted since the launch, the latest last.
#[derive(Resource, Default)]
pub(super) struct Bin(Vec<StoredFile>);

/// A level's or a draft's file, with all that is needed to bring it back.
#[derive(Clone)]
pub(super) struct StoredFile {
    pub title: Phrase,
    pub key: String,
    pub text: String,
}

/// Makes a button delete a file. It needs the [`delete_file`] observer.
#[derive(Component)]
pub(super) struct DeleteButton(pub StoredFile);

/// Marks the section that offers to undo the latest deletion.
#[derive(Component)]
pub(super) struct UndoOffer;

/// Moves a button's file to the bin, or says that it could not be removed.
pub(super) fn delete_file(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&DeleteButton>,
    store: Res<SharedStore>,
    mut library: ResMut<Library>,
    mut bin: ResMut<Bin>,
    mut notices: MessageWriter<Notice>,
) -> Result {
    let DeleteButton(file) = buttons.get(activate.entity)?;
    if library.remove_file(&mut store.lock(), &file.key) {
        bin.0.push(file.clone());
        commands.spawn(PressGuard);
    } else {
        let refusal = phrase!("own-not-deleted", level = file.title.clone());
        notices.write(Notice::News(refusal));
    }
    Ok(())
}

/// Names the file that was deleted last, beside an Undo button. With an empty bin, nothing shows.
pub(super) fn fill_undo_offer(
    mut commands: Commands,
    section: Single<Entity, With<UndoOffer>>,
    bin: Res<Bin>,
) {
    commands.refill(*section, |section| {
        let Some(deleted) = bin.0.last() else {
            return;
        };
        let message = phrase!("own-deleted", level = deleted.title.clone());
        undo_offer::spawn(section, message, restore_latest_file);
    });
}

/// Puts the file that was deleted last back in the library.
fn restore_latest_file(
    _: On<Activate>,
    store: Res<SharedStore>,
    mut library: ResMut<Library>,
    mut bin: ResMut<Bin>,
) {
    if let Some(file) = bin.0.pop() {
        library.restore_file(&mut store.lock(), &file.key, file.text);
    }
}
