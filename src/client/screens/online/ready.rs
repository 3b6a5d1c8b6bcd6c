//! The button by which a player says that they are ready: in the lobby, and after a round.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        connection::{Online, ShownRoom},
        navigation::Screen,
        ui::{Caption, RefreshScreen, Tone, Widgets},
    },
    net::{ClientMessage, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RefreshScreen, show_readiness);
}

/// Marks the small line on the button, which says what it is waiting for.
#[derive(Component)]
struct ReadinessNote;

/// Spawns the button. Pressing it again takes the word back.
pub fn ready_button<'a>(
    parent: &'a mut ChildSpawnerCommands,
    label: &'static str,
) -> EntityCommands<'a> {
    let mut button = parent.big_button(label);
    button.with_child((
        ReadinessNote,
        Caption("online-press-when-ready".into()),
        Tone::Small,
    ));
    button.observe(toggle_readiness);
    button
}

/// Tells the room that the player is ready or, if they were, that they are not.
fn toggle_readiness(_: On<Activate>, mut commands: Commands, mut online: If<ResMut<Online>>) {
    if matches!(online.status, Status::Ended(_)) {
        // Leaving the result brings up the reason.
        commands.set_state(Screen::Lobby);
        return;
    }
    let is_ready = online.me().is_some_and(|me| me.is_ready);
    online.send(&ClientMessage::Ready(!is_ready));
}

/// Keeps the button's note in step with the room.
fn show_readiness(mut note: Single<&mut Caption, With<ReadinessNote>>, room: Res<ShownRoom>) {
    let members = &room.state.members;
    let rivals = room.rules.as_ref().map_or(0, |rules| rules.rivals.len());
    let is_ready = room.me.as_ref().is_some_and(|me| me.is_ready);

    let text = if !is_ready {
        "online-press-when-ready".into()
    } else if members.len() + rivals < 2 {
        "online-needs-another".into()
    } else {
        "online-waiting".into()
    };
    note.set_if_neq(Caption(text));
}
