//! Showing each [`Notice`] for a while where it hides least.

use bevy::prelude::*;

use super::{Caption, Floating, Lifetime, Paint, column};
use crate::{
    client::{board_area::BoardArea, notice::Notice, platform::Request},
    i18n::{Phrase, Translator},
};

const MOST_SHOWN: usize = 3;
/// In unscaled pixels. Over a board with less room than this, notices take the whole window's width.
const NARROWEST_LANE: f32 = 280.0;

pub(super) fn plugin(app: &mut App) {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Start,
        align_items: AlignItems::Center,
        padding: UiRect::all(px(10)),
        ..column(0.0)
    };
    let stack = Node {
        max_width: percent(100),
        align_items: AlignItems::Center,
        ..column(6.0)
    };
    let tray = (Tray, Floating::notices(), stack, Pickable::IGNORE);
    app.world_mut().spawn((
        Lane,
        node,
        GlobalZIndex(1),
        Pickable::IGNORE,
        children![tray],
    ));
}

#[derive(Component)]
#[require(Name::new("Notices"))]
pub(super) struct Tray;

/// The strip of the window, from top to bottom, in which the tray floats.
#[derive(Component)]
pub(super) struct Lane;

/// Keeps notices over the board's part of the window, and so off a panel, a pad or a menu beside it.
pub(super) fn follow_board(
    mut lane: Single<&mut Node, With<Lane>>,
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
) {
    let (node, place) = *area;
    // A new screen has not been laid out yet.
    if node.size.x == 0.0 {
        return;
    }
    let area_width = node.size.x * node.inverse_scale_factor;
    let area_left = place.translation.x * node.inverse_scale_factor - area_width / 2.0;
    let (left, width) = if area_width >= NARROWEST_LANE {
        (px(area_left), px(area_width))
    } else {
        (px(0), percent(100))
    };
    if (lane.left, lane.width) != (left, width) {
        lane.left = left;
        lane.width = width;
    }
}

pub(super) fn post(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    mut requests: MessageWriter<Request>,
    words: Res<Translator>,
    tray: Single<(Entity, Option<&Children>), With<Tray>>,
) {
    let (tray, shown) = *tray;
    let mut shown: Vec<Entity> = shown.map_or(Vec::new(), |shown| shown.to_vec());
    let (mut fresh, mut gone): (Vec<&Notice>, Vec<Entity>) = default();
    for notice in notices.read() {
        if matches!(notice, Notice::Clear) {
            fresh.retain(|notice| !matches!(notice, Notice::News(_)));
            gone.append(&mut shown);
        }
        fresh.push(notice);
    }
    for notice in fresh {
        let (phrase, seconds) = match notice {
            Notice::News(phrase) => (phrase.clone(), 4.0),
            Notice::Problem(phrase) => {
                requests.write(Request::PrintProblem(phrase.clone()));
                (phrase.clone(), 12.0)
            }
            Notice::Clear => continue,
        };
        requests.write(Request::Announce(words.say(&phrase)));
        let sign = sign(phrase, matches!(notice, Notice::Problem(_)));
        shown.push(
            commands
                .spawn((sign, Lifetime::new(seconds), ChildOf(tray)))
                .id(),
        );
    }
    gone.extend(shown.iter().rev().skip(MOST_SHOWN));
    for entity in gone {
        commands.entity(entity).despawn();
    }
}

/// The outer node shows as a border.
fn sign(phrase: Phrase, is_problem: bool) -> impl Bundle {
    let rounded = |radius, padding| Node {
        max_width: px(640),
        padding,
        border_radius: BorderRadius::all(px(radius)),
        ..column(0.0)
    };
    let inner = (
        rounded(10, UiRect::axes(px(14), px(8))),
        Paint::Card,
        Pickable::IGNORE,
        children![(Caption(phrase), Pickable::IGNORE)],
    );
    let edge = if is_problem {
        Paint::Gold
    } else {
        Paint::Focus
    };
    (
        rounded(12, UiRect::all(px(2))),
        edge,
        Pickable::IGNORE,
        children![inner],
    )
}
