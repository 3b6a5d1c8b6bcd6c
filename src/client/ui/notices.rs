//! Showing each [`Notice`] for a while, where it hides least.

use bevy::prelude::*;

use super::{Caption, Floating, Paint, column, lifetime::Lifetime};
use crate::{
    client::{board_area::BoardArea, notice::Notice, platform::Request},
    i18n::{Phrase, Translator},
};

/// With more notices than this, the oldest go early.
const MOST_SHOWN: usize = 3;
const NEWS_SECONDS: f32 = 4.0;
const PROBLEM_SECONDS: f32 = 12.0;
/// In unscaled pixels. Over a board with less room than this, notices take the window's width.
const NARROWEST_LANE: f32 = 280.0;
const WIDEST_NOTICE: f32 = 640.0;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn(lane());
}

/// The strip of the window, from top to bottom, in which the [`NoticeStack`] floats.
#[derive(Component)]
pub(super) struct NoticeLane;

/// The parent of the notices that are showing, the oldest first.
#[derive(Component)]
#[require(Name::new("Notices"))]
pub(super) struct NoticeStack;

/// The [`NoticeLane`] with its empty stack. It lies over every screen, and lets the pointer
/// through.
fn lane() -> impl Bundle {
    let lane_node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Start,
        align_items: AlignItems::Center,
        padding: UiRect::all(px(10)),
        ..column(0.0)
    };
    let stack_node = Node {
        max_width: percent(100),
        align_items: AlignItems::Center,
        ..column(6.0)
    };
    (
        NoticeLane,
        lane_node,
        GlobalZIndex(1),
        Pickable::IGNORE,
        children![(
            NoticeStack,
            Floating::notices(),
            stack_node,
            Pickable::IGNORE
        )],
    )
}

/// Keeps the lane over the board's part of the window, and so off a panel or a menu beside it.
pub(super) fn follow_board(
    mut lane: Single<&mut Node, With<NoticeLane>>,
    board_area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
) {
    let (area, transform) = *board_area;
    // A new screen has not been laid out yet.
    if area.size.x == 0.0 {
        return;
    }
    let area_width = area.size.x * area.inverse_scale_factor;
    let area_middle = transform.translation.x * area.inverse_scale_factor;

    let mut left = px(0);
    let mut width = percent(100);
    if area_width >= NARROWEST_LANE {
        left = px(area_middle - area_width / 2.0);
        width = px(area_width);
    }
    if lane.left != left || lane.width != width {
        lane.left = left;
        lane.width = width;
    }
}

/// Spawns this frame's notices, has them read out, and despawns those that they displace.
pub(super) fn show_new_notices(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    mut requests: MessageWriter<Request>,
    translator: Res<Translator>,
    stack: Single<(Entity, Option<&Children>), With<NoticeStack>>,
) {
    let (stack, children) = *stack;
    let mut shown = match children {
        Some(children) => children.to_vec(),
        None => Vec::new(),
    };

    let mut new_notices: Vec<&Notice> = Vec::new();
    for notice in notices.read() {
        if matches!(notice, Notice::Clear) {
            // A problem from this same frame stays, as the player has yet to see it.
            new_notices.retain(|earlier| matches!(earlier, Notice::Problem(_)));
            for entity in shown.drain(..) {
                commands.entity(entity).despawn();
            }
        } else {
            new_notices.push(notice);
        }
    }

    for notice in new_notices {
        let (text, border, seconds) = match notice {
            Notice::News(text) => (text, Paint::Focus, NEWS_SECONDS),
            Notice::Problem(text) => {
                requests.write(Request::PrintProblem(text.clone()));
                (text, Paint::Gold, PROBLEM_SECONDS)
            }
            Notice::Clear => continue,
        };
        requests.write(Request::Announce(translator.say(text)));

        let notice_box = notice_box(text.clone(), border);
        let spawned = commands.spawn((notice_box, Lifetime::new(seconds), ChildOf(stack)));
        shown.push(spawned.id());
    }

    let surplus = shown.len().saturating_sub(MOST_SHOWN);
    for &entity in &shown[..surplus] {
        commands.entity(entity).despawn();
    }
}

/// A text in a rounded box. That lies on a slightly larger one, which shows as its border.
fn notice_box(text: Phrase, border: Paint) -> impl Bundle {
    let outer = Node {
        max_width: px(WIDEST_NOTICE),
        padding: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(12)),
        ..column(0.0)
    };
    let inner = Node {
        padding: UiRect::axes(px(14), px(8)),
        border_radius: BorderRadius::all(px(10)),
        ..outer.clone()
    };
    (
        outer,
        border,
        Pickable::IGNORE,
        children![(
            inner,
            Paint::Card,
            Pickable::IGNORE,
            children![(Caption(text), Pickable::IGNORE)],
        )],
    )
}
