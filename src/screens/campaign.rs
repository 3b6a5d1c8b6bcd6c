//! Choosing a maze.

use bevy::{input_focus::AutoFocus, prelude::*, ui::InteractionDisabled, ui_widgets::Activate};

use super::{
    Navigate, Screen,
    menu::{Menu, PreviewSystems, Previews},
};
use crate::{
    frame::Frame,
    level::built_in::{self, MAZES},
    play::{Run, RunKind, StartRun},
    storage::Records,
    theme::Theme,
    ui::{Caption, Paint, Tone, Widgets, centred_row, columns},
    view::thumbnail,
    words::{Phrase, phrase},
};

const THUMBNAIL: Vec2 = Vec2::new(44.0, 29.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Campaign), spawn);
    app.add_systems(
        Update,
        describe_preview.run_if(resource_changed::<Run>).after(PreviewSystems).in_set(Frame::Screens),
    );
}

#[derive(Component)]
enum About {
    Title,
    Goal,
}

fn spawn(mut menu: Menu, records: Res<Records>, theme: Res<Theme>, mut images: ResMut<Assets<Image>>) {
    let furthest = (1..=MAZES).rfind(|&number| records.is_unlocked(number)).unwrap_or(1);
    let card = menu.titled_beside_board("campaign-title").subtitle(&mut menu.commands, |about| {
        about.text("campaign-title", Tone::Cheer).insert(About::Title);
        about.text("campaign-title", Tone::Note).insert(About::Goal);
    });
    card.fill(&mut menu.commands, |card| {
        tally(card, &records);
        card.spawn(columns(&[1.0; 6])).with_children(|grid| {
            for number in 1..=MAZES {
                let (level, is_unlocked) = (built_in::maze(number), records.is_unlocked(number));
                let image = thumbnail(&level.board, &theme);
                let size = image.size_f32() * (THUMBNAIL / image.size_f32()).min_element();
                let color = Color::WHITE.with_alpha(if is_unlocked { 1.0 } else { 0.35 });
                let margin = UiRect::vertical(px((THUMBNAIL.y - size.y) / 2.0));
                let node =
                    Node { width: px(size.x), height: px(size.y), margin, align_self: AlignSelf::Center, ..default() };
                grid.blank_button(level.title(), true)
                    .with_children(|tile| {
                        tile.text(Phrase::verbatim(number), if is_unlocked { Tone::Small } else { Tone::Note });
                        tile.spawn((node, ImageNode { color, ..ImageNode::new(images.add(image)) }));
                        tile.spawn(centred_row()).with_children(|foot| match is_unlocked {
                            true => _ = foot.stars(records.maze_stars(number), 14.0),
                            false => _ = foot.icon("lock", 14.0, Paint::Faint),
                        });
                    })
                    .insert_if(InteractionDisabled, || !is_unlocked)
                    .insert_if(AutoFocus, || number == furthest)
                    .insert(Previews(level))
                    .observe(play);
            }
        });
    });
}

/// The stars so far and, once the last maze is won, a trophy.
pub(super) fn tally(card: &mut ChildSpawnerCommands, records: &Records) {
    let stars = phrase!("campaign-stars", stars = records.campaign_stars(), all = 3 * MAZES);
    card.spawn(centred_row()).with_children(|line| match records.maze_stars(MAZES) > 0 {
        true => {
            line.icon("trophy", 34.0, Paint::Star);
            line.text(phrase!("campaign-won", stars = stars), Tone::Body);
        }
        false => {
            line.icon("star", 16.0, Paint::Star);
            line.text(stars, Tone::Note);
        }
    });
}

fn play(activate: On<Activate>, mut commands: Commands, tiles: Query<&Previews>) -> Result {
    commands.play(StartRun::new(tiles.get(activate.entity)?.0.clone(), RunKind::Solo));
    Ok(())
}

fn describe_preview(run: Res<Run>, records: Res<Records>, mut captions: Query<(&About, &mut Caption)>) {
    let level = &run.level;
    for (about, mut caption) in &mut captions {
        caption.0 = match (about, level.maze_number()) {
            (About::Title, _) => level.title(),
            (_, Some(number)) if !records.is_unlocked(number) => phrase!("campaign-locked", number = number - 1),
            _ => phrase!("campaign-goal", goal = level.rules.goal.unwrap_or(0), par = level.par.unwrap_or(0)),
        };
    }
}
