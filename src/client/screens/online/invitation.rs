//! The part of the lobby that invites friends.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        platform::Request,
        ui::{Tone, Widgets, centred_row_with_gap, growing},
    },
    i18n::Phrase,
    net::Invite,
};

const QR_CODE_SIZE: f32 = 132.0;

/// Spawns the QR code, and beside it the room's code and a button that copies its link.
pub(super) fn spawn(
    card: &mut ChildSpawnerCommands,
    invite: &Invite,
    link: String,
    qr_code: Option<Handle<Image>>,
) {
    let qr_node = Node {
        width: px(QR_CODE_SIZE),
        height: px(QR_CODE_SIZE),
        flex_shrink: 0.0,
        ..default()
    };
    let texts_node = Node {
        row_gap: px(4),
        ..growing()
    };
    let copy = move |_: On<Activate>, mut requests: MessageWriter<Request>| {
        requests.write(Request::CopyAddress(link.clone()));
    };

    card.spawn(centred_row_with_gap(14.0)).with_children(|row| {
        if let Some(image) = qr_code {
            row.spawn((Name::new("QR code"), ImageNode::new(image), qr_node));
        }
        row.spawn(texts_node).with_children(|texts| {
            texts.text("online-code", Tone::Note);
            texts.text(Phrase::verbatim(&invite.code), Tone::Title);
            texts.button("copy-link").observe(copy);
        });
    });
}
