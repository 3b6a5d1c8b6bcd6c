//! The part of the lobby that invites friends, and says who can use its link.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::qr_code;
use crate::{
    client::{
        connection::ShownRoom,
        launch::Launch,
        platform::{Host, Request},
        ui::{RefreshScreen, Tone, Widgets, centred_row_with_gap, growing},
    },
    i18n::{Phrase, phrase},
    net::{LinkLimit, RoomLink, ServerInfo},
};

const QR_CODE_SIZE: f32 = 132.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenAddress>();
    app.add_systems(
        RefreshScreen,
        print_link.run_if(resource_changed::<ShownRoom>),
    );
}

/// Which of the server's addresses the player has chosen for the link, by its host.
#[derive(Resource, Default)]
pub(super) struct ChosenAddress(String);

/// A system parameter that makes the room's link, and shows it.
#[derive(SystemParam)]
pub(super) struct Invitation<'w> {
    room: Res<'w, ShownRoom>,
    host: Res<'w, Host>,
    chosen: Res<'w, ChosenAddress>,
    images: ResMut<'w, Assets<Image>>,
}

impl Invitation<'_> {
    fn server_info(&self) -> ServerInfo {
        self.room.server_info.clone().unwrap_or_default()
    }

    fn chosen_index(&self) -> usize {
        let addresses = self.server_info().addresses;
        addresses
            .iter()
            .position(|address| address.host() == self.chosen.0)
            .unwrap_or(0)
    }

    fn link(&self) -> Option<RoomLink> {
        let own = self.room.invite.as_ref()?;
        Some(RoomLink::new(
            own,
            &self.server_info(),
            self.chosen_index(),
            &self.host.sites,
        ))
    }

    /// Spawns the ways to pass the link on, and whatever has to be said about it.
    pub fn spawn(&mut self, card: &mut ChildSpawnerCommands) {
        let Some(link) = self.link() else {
            return;
        };
        let mut qr_code = None;
        if link.limit != Some(LinkLimit::OnlyThisComputer) {
            qr_code = qr_code::image(&link.url).map(|image| self.images.add(image));
        }
        spawn_link(card, &link, qr_code);
        self.spawn_address_choice(card);

        let is_hosting = self.room.is_on_own_server;
        if is_hosting {
            card.text(
                phrase!("online-hosting", address = link.server.to_string()),
                Tone::Note,
            );
        }
        match link.limit {
            Some(LinkLimit::OnlyThisComputer) if is_hosting => {
                card.text("online-hosting-alone", Tone::Heading);
            }
            Some(LinkLimit::OnlyThisComputer) => {
                card.text("online-only-this-computer", Tone::Heading);
            }
            Some(LinkLimit::OnlyDesktops) => {
                card.text("online-only-desktops", Tone::Heading);
            }
            None if link.server.is_private() && !self.room.has_company() => {
                card.text("online-same-network", Tone::Note);
            }
            None => {}
        }
    }

    /// Spawns a choice among the server's addresses, if it has several.
    fn spawn_address_choice(&self, card: &mut ChildSpawnerCommands) {
        let addresses = self.server_info().addresses;
        if addresses.len() < 2 {
            return;
        }
        let titles = addresses
            .iter()
            .map(|address| Phrase::verbatim(address.host()))
            .collect();
        let choose = move |change: On<ValueChange<usize>>, mut chosen: ResMut<ChosenAddress>| {
            chosen.0 = addresses[change.value].host().to_owned();
        };
        card.choice("online-address", titles, self.chosen_index())
            .observe(choose);
    }
}

/// Spawns the QR code, and beside it the room's code and a button that copies its link.
fn spawn_link(card: &mut ChildSpawnerCommands, link: &RoomLink, qr_code: Option<Handle<Image>>) {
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
    let url = link.url.clone();
    let copy = move |_: On<Activate>, mut requests: MessageWriter<Request>| {
        requests.write(Request::Copy {
            text: url.clone(),
            news: "link-copied".into(),
        });
    };

    card.spawn(centred_row_with_gap(14.0)).with_children(|row| {
        if let Some(image) = qr_code {
            row.spawn((Name::new("QR code"), ImageNode::new(image), qr_node));
        }
        row.spawn(texts_node).with_children(|texts| {
            texts.text("online-code", Tone::Note);
            texts.text(Phrase::verbatim(&link.code), Tone::Title);
            texts.button("copy-link").observe(copy);
        });
    });
}

/// Prints the link of the room that the command line has asked for, once it is known.
fn print_link(
    invitation: Invitation,
    launch: Res<Launch>,
    mut requests: MessageWriter<Request>,
    mut has_printed: Local<bool>,
) {
    let room = &invitation.room;
    let is_known = room.is_on_own_server && room.server_info.is_some();
    if launch.hosts
        && is_known
        && !*has_printed
        && let Some(link) = invitation.link()
    {
        *has_printed = true;
        requests.write(Request::PrintRoom(link.to_json()));
    }
}
