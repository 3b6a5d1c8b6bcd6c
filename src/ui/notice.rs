//! Messages that show for a while at the top of the window, over any page.

use bevy::prelude::*;

use super::{Tone, style::Style};
use crate::{
    platform::Request,
    view::Awake,
    words::{Phrase, Words},
};

const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_systems(Startup, spawn_tray)
        .add_systems(Update, (post.run_if(on_message::<Notice>), expire).chain());
}

#[derive(Message, Clone, Debug)]
pub enum Notice {
    News(Phrase),
    /// Stays longer, and is printed as well.
    Problem(Phrase),
    /// Takes down what came before, except a problem from the same frame, which the player has yet to see.
    Clear,
    /// Shows or takes down the sign that something is loading.
    Busy(bool),
}

#[derive(Component)]
struct Tray;

#[derive(Component)]
struct BusySign;

#[derive(Component)]
struct ShownUntil(f64);

fn spawn_tray(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(0),
        width: percent(100),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: px(6),
        padding: UiRect::all(px(10)),
        ..default()
    };
    commands.spawn((Tray, node, GlobalZIndex(1)));
}

fn post(
    world: &World,
    mut notices: MessageReader<Notice>,
    tray: Single<Entity, With<Tray>>,
    signs: Query<Entity, With<BusySign>>,
    mut commands: Commands,
) {
    let style = Style::of(world);
    let notices: Vec<&Notice> = notices.read().collect();
    let last_clear = notices.iter().rposition(|notice| matches!(notice, Notice::Clear));
    if last_clear.is_some() {
        commands.entity(*tray).despawn_children();
    }
    let last_busy = notices.iter().rposition(|notice| matches!(notice, Notice::Busy(_)));
    for sign in signs.iter().filter(|_| last_busy.is_some()) {
        commands.entity(sign).try_despawn();
    }
    let loading = crate::words::phrase!("loading");
    for (index, notice) in notices.into_iter().enumerate() {
        let (phrase, seconds, edge) = match notice {
            Notice::News(_) if last_clear.is_some_and(|clear| index < clear) => continue,
            Notice::News(phrase) => (phrase, 4.0, style.palette.focus),
            Notice::Problem(phrase) => {
                commands.write_message(Request::PrintProblem(phrase.clone()));
                (phrase, 12.0, style.palette.gold)
            }
            Notice::Busy(true) if last_busy == Some(index) => (&loading, f64::INFINITY, style.palette.focus),
            Notice::Clear | Notice::Busy(_) => continue,
        };
        let text = world.resource::<Words>().say(phrase);
        commands.write_message(Request::Announce(text.clone()));
        let node = Node {
            flex_direction: FlexDirection::Column,
            max_width: px(640),
            padding: UiRect::axes(px(14), px(8)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(12)),
            ..default()
        };
        let until = ShownUntil(world.resource::<Time<Real>>().elapsed_secs_f64() + seconds);
        let looks = (BackgroundColor(*style.palette.card), BorderColor::all(*edge));
        let words = style.text(text, Tone::Body, Justify::Center);
        commands
            .spawn((ChildOf(*tray), until, node, looks, children![words]))
            .insert_if(BusySign, || seconds.is_infinite());
    }
}

fn expire(
    time: Res<Time<Real>>,
    tray: Single<&Children, With<Tray>>,
    shown: Query<Ref<ShownUntil>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) -> Result {
    for (newer, entity) in tray.iter().rev().enumerate() {
        let until = shown.get(entity)?;
        let is_over = newer >= MOST_SHOWN || until.0 < time.elapsed_secs_f64();
        if is_over {
            commands.entity(entity).despawn();
        }
        if is_over || until.is_added() {
            awake.redraw();
        }
    }
    Ok(())
}
