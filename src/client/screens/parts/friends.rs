//! A level's table of friends, with the player's own best among them.

use bevy::{prelude::*, ui_widgets::Activate};

use super::amounts;
use crate::{
    client::{
        art::SpriteName,
        navigation::Screen,
        notice::Notice,
        screens::menus::offer::{self, Offered},
        storage::{Entry, Friend, Records, SharedStore, TableId},
        ui::{Paint, Tone, Widgets, column, growing, left_aligned, spread},
    },
    i18n::{Phrase, phrase},
};

/// How many friends' rows are drawn. A table keeps any number, and each costs time in every frame.
const MOST_ROWS: usize = 100;

/// Makes a button offer the friend's run behind this entry.
#[derive(Component)]
struct OfferRunButton(Entry);

/// What a friend is called. A run may have come without a name.
pub fn name_of(name: &str) -> Phrase {
    if name.is_empty() {
        "friend-nameless".into()
    } else {
        Phrase::verbatim(name)
    }
}

/// What a friend is called in their table. Of several with one name, all but the first get a number.
pub fn label_of(friend: &Friend, table: &[Friend]) -> Phrase {
    let earlier_namesakes = table
        .iter()
        .filter(|other| other.name == friend.name && other.id < friend.id)
        .count();
    if earlier_namesakes == 0 {
        return name_of(&friend.name);
    }
    let number = Phrase::verbatim(format!("({})", earlier_namesakes + 1));
    Phrase::list([name_of(&friend.name), number], " ")
}

/// Spawns the table, unless no friend is in it. A friend's row leads to their run.
pub fn spawn_table(parent: &mut ChildSpawnerCommands, records: &Records, table_id: &TableId) {
    let friends = records.friends.table(table_id);
    if friends.is_empty() {
        return;
    }

    // The player's own row has no name.
    let mut rows = Vec::new();
    for friend in friends.iter().take(MOST_ROWS) {
        rows.push((Some(label_of(friend, friends)), &friend.run));
    }
    if let Some(own_best) = records.table(table_id).first() {
        rows.push((None, own_best));
    }
    rows.sort_by(|(_, a), (_, b)| a.performance().best_first(b.performance()));

    let is_assisted = table_id.is_assisted();
    let heading = if is_assisted {
        "friends-assisted"
    } else {
        "friends-title"
    };
    parent.spawn(column(3.0)).with_children(|table| {
        table.text(heading, Tone::Note);
        for (name, run) in &rows {
            let all_runs = rows.iter().map(|(_, other)| other.performance());
            spawn_row(
                table,
                run.performance().place_among(all_runs),
                name.clone(),
                run,
            );
        }
        if friends.len() > MOST_ROWS {
            table.text(
                phrase!("friends-more", count = friends.len() - MOST_ROWS),
                Tone::Note,
            );
        }
    });
}

fn spawn_row(table: &mut ChildSpawnerCommands, place: usize, name: Option<Phrase>, run: &Entry) {
    let mut row = match &name {
        Some(name) => {
            let mut button = table.small_empty_button(name.clone());
            button
                .insert(OfferRunButton(run.clone()))
                .observe(offer_run);
            button
        }
        None => table.spawn((Paint::Plate, own_row_node())),
    };
    // Only a row that leads somewhere has an arrow, but all leave room for one.
    let arrow_paint = match name {
        Some(_) => Paint::Gold,
        None => Paint::Fixed(Color::NONE),
    };
    let line_node = Node {
        padding: UiRect::horizontal(px(8)),
        ..spread()
    };

    row.with_children(|row| {
        row.spawn(line_node).with_children(|line| {
            line.text(Phrase::verbatim(place), Tone::Heading);
            line.spawn(growing()).with_children(|middle| {
                let name = name.unwrap_or("online-you".into());
                middle.text(name, Tone::Body).insert(left_aligned());
            });
            line.text(amounts::result(run.performance()), Tone::Small);
            line.icon(SpriteName::Chevron, 14.0, arrow_paint);
        });
    });
}

/// A row as large as a small button.
fn own_row_node() -> Node {
    Node {
        min_height: px(34),
        padding: UiRect::horizontal(px(4)),
        border_radius: BorderRadius::all(px(10)),
        ..column(0.0)
    }
}

/// Goes to the screen that offers a button's run, or says that its replay was not kept.
fn offer_run(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&OfferRunButton>,
    store: Res<SharedStore>,
    screen: Res<State<Screen>>,
    offered: Option<Res<Offered>>,
) -> Result {
    let OfferRunButton(entry) = buttons.get(activate.entity)?;
    let Some(replay) = store.lock().replay_of(entry) else {
        commands.write_message(Notice::News("scores-no-replay".into()));
        return Ok(());
    };

    let mut back = *screen.get();
    if let Some(offered) = offered
        && back == Screen::Offer
    {
        back = offered.back;
    }
    commands.insert_resource(Offered {
        verdict: offer::solo_verdict(&replay),
        replay: replay.into(),
        back,
    });
    commands.set_state(Screen::Offer);
    Ok(())
}
