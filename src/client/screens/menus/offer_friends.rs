//! The table of friends under a run that is on offer: removing its sender from that, and undoing it.

use bevy::{prelude::*, ui_widgets::Activate};

use super::offer::Offered;
use crate::{
    client::{
        navigation::Screen,
        notice::Notice,
        platform::Request,
        screens::parts::{friends, undo_offer},
        storage::{self, Friend, Records, RemovedFriend, SharedStore, TableId},
        ui::{PressGuard, Refill, RefreshScreen, Widgets},
    },
    i18n::phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RemovedFriends>();
    app.add_systems(
        RefreshScreen,
        fill.run_if(resource_changed::<Records>)
            .run_if(in_state(Screen::Offer)),
    );
}

/// Marks the section with the table.
#[derive(Component)]
struct FriendsSection;

/// Makes a button take this friend out of the table.
#[derive(Component)]
struct RemoveFriendButton(Friend);

/// The friends who were removed since the launch, the latest last.
#[derive(Resource, Default)]
struct RemovedFriends(Vec<RemovedFriend>);

impl RemovedFriends {
    /// The index of the friend who was removed last from this table.
    fn latest_from(&self, table_id: &TableId) -> Option<usize> {
        self.0
            .iter()
            .rposition(|removed| removed.table_id == *table_id)
    }
}

/// Spawns the section.
pub(super) fn spawn(card: &mut ChildSpawnerCommands) {
    card.section(FriendsSection);
    card.commands().run_system_cached(fill);
}

/// Spawns the table in which the run is ranked, and the buttons that remove its sender and that
/// undo the latest removal.
fn fill(
    mut commands: Commands,
    section: Single<Entity, With<FriendsSection>>,
    offered: Res<Offered>,
    records: Res<Records>,
    removed: Res<RemovedFriends>,
) {
    let table_id = offered.replay.table_id();
    let table = records.friends.table(&table_id);

    commands.refill(*section, |section| {
        friends::spawn_table(section, &records, &table_id);
        if let Some(sender) = table.iter().find(|friend| friend.has_sent(&offered.replay)) {
            let name = friends::label_of(sender, table);
            section
                .small_button(phrase!("friend-remove", name = name))
                .insert(RemoveFriendButton(sender.clone()))
                .observe(remove_friend);
        }
        if let Some(index) = removed.latest_from(&table_id) {
            let name = friends::name_of(&removed.0[index].friend.name);
            undo_offer::spawn(
                section,
                phrase!("friend-removed", name = name),
                restore_friend,
            );
        }
    });
}

/// Takes a button's friend out of the table.
fn remove_friend(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&RemoveFriendButton>,
    offered: Res<Offered>,
    store: Res<SharedStore>,
    mut removed: ResMut<RemovedFriends>,
) -> Result {
    let RemoveFriendButton(friend) = buttons.get(activate.entity)?;
    match store
        .lock()
        .remove_friend(&offered.replay.table_id(), friend)
    {
        Ok(friend) => removed.0.push(friend),
        Err(problem) => {
            commands.write_message(Notice::Problem(problem));
        }
    }
    commands.spawn(PressGuard);
    // A reload of the page would open the link again, and bring the friend back.
    commands.write_message(Request::ForgetLink);
    commands.run_system_cached(storage::reload);
    Ok(())
}

/// Puts back the friend who was removed last from the table.
fn restore_friend(
    _: On<Activate>,
    mut commands: Commands,
    offered: Res<Offered>,
    store: Res<SharedStore>,
    mut removed: ResMut<RemovedFriends>,
    mut records: ResMut<Records>,
) {
    if let Some(index) = removed.latest_from(&offered.replay.table_id()) {
        store.lock().restore_friend(removed.0.remove(index));
    }
    commands.spawn(PressGuard);
    commands.run_system_cached(storage::reload);
    // The offer must go even if the friend is back already, with a later link.
    records.set_changed();
}
