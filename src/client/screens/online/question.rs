//! The question before what cannot be undone in a room: leaving it, or removing somebody.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        connection::{Online, ShownRoom},
        navigation::{GoTo, Screen},
        screens::parts::menu_card::Menu,
        settings::Action,
        ui::{CardShape, Shortcut, Tone, Widgets, row},
    },
    i18n::{Phrase, phrase},
    net::{ClientMessage, MemberId},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RoomQuestion::Leave);
    app.add_systems(OnEnter(Screen::LobbyQuestion), spawn);
}

/// What the screen asks about. As a command, it asks.
#[derive(Resource, Clone)]
pub(super) enum RoomQuestion {
    Leave,
    Remove { id: MemberId, name: Phrase },
}

impl Command for RoomQuestion {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world
            .resource_mut::<NextState<Screen>>()
            .set(Screen::LobbyQuestion);
    }
}

/// Spawns the screen. The focus starts on the harmless answer.
fn spawn(mut menu: Menu, question: Res<RoomQuestion>, room: Res<ShownRoom>) {
    let (title, about, yes) = match &*question {
        RoomQuestion::Leave if room.is_on_own_server => (
            phrase!("online-leave-title"),
            "online-stop-hosting-about",
            "leave",
        ),
        RoomQuestion::Leave => (phrase!("online-leave-title"), "online-leave-about", "leave"),
        RoomQuestion::Remove { name, .. } => (
            phrase!("online-remove-title", name = name.clone()),
            "online-remove-about",
            "keys-remove",
        ),
    };
    let card = menu
        .bare_over_demo(CardShape::Menu)
        .title(&mut menu.commands, title);
    card.fill(&mut menu.commands, |body| {
        body.text(about, Tone::Body);
        body.spawn(row()).with_children(|answers| {
            answers.button("cancel").insert((
                GoTo(Screen::Lobby),
                Shortcut(&[Action::Back]),
                AutoFocus,
            ));
            answers.button(yes).observe(confirm);
        });
    });
}

fn confirm(
    _: On<Activate>,
    mut commands: Commands,
    question: Res<RoomQuestion>,
    mut online: If<ResMut<Online>>,
) {
    match *question {
        RoomQuestion::Leave => commands.set_state(Screen::Versus),
        RoomQuestion::Remove { id, .. } => {
            online.send(&ClientMessage::Remove(id));
            commands.set_state(Screen::Lobby);
        }
    }
}
