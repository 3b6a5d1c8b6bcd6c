//! Choosing a maze.

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Activate, ValueChange},
};

use crate::{
    client::{
        art::SpriteName,
        frame::Frame,
        navigation::{Navigate, Screen},
        run::{Run, StartRun},
        screens::parts::{
            badges,
            menu_card::{Menu, PreviewSystems, Previews},
        },
        storage::Records,
        theme::Theme,
        ui::{Caption, Paint, Tone, Widgets, centred_row, columns, row},
        view::thumbnail,
    },
    i18n::{Phrase, phrase},
    level::{Sketch, campaign::Campaign, twisting},
};

const THUMBNAIL: Vec2 = Vec2::new(44.0, 29.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_systems(OnEnter(Screen::Campaign), spawn);
    app.add_systems(
        Update,
        describe_preview
            .run_if(any_match_filter::<Changed<Run>>)
            .after(PreviewSystems)
            .in_set(Frame::Screens),
    );
}

/// The one that the screen shows.
#[derive(Resource, Default)]
struct Shown(Campaign);

#[derive(Component)]
enum About {
    Title,
    Goal,
}

fn spawn(
    mut menu: Menu,
    records: Res<Records>,
    shown: Res<Shown>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
) {
    let Shown(campaign) = *shown;
    let furthest = campaign.mazes().rfind(|&maze| records.is_unlocked(maze));
    // For when the focus is on a tab or on Back, which preview nothing themselves.
    menu.commands
        .preview(furthest.unwrap_or(campaign.maze(1)).level(), 1);
    let card = menu
        .titled_beside_board("campaign-title", Screen::Welcome)
        .subtitle(&mut menu.commands, |about| {
            about
                .text("campaign-title", Tone::Cheer)
                .insert(About::Title);
            about.text("campaign-title", Tone::Note).insert(About::Goal);
        });
    card.fill(&mut menu.commands, |card| {
        card.spawn(row()).with_children(|tabs| {
            Campaign::ALL
                .into_iter()
                .for_each(|each| tab(tabs, each, campaign, &records))
        });
        if records.has_completed(campaign) {
            trophy(card, campaign, &records);
        }
        card.spawn(columns(&[1.0; 6])).with_children(|grid| {
            for maze in campaign.mazes() {
                let (level, is_unlocked) = (maze.level(), records.is_unlocked(maze));
                let sketch = Sketch::of(&level);
                let picture = images.add(thumbnail(&sketch, &theme));
                grid.blank_button(level.title(), true)
                    .with_children(|tile| {
                        tile.text(
                            Phrase::verbatim(maze.number),
                            if is_unlocked { Tone::Small } else { Tone::Note },
                        );
                        badges::map(
                            tile,
                            picture,
                            &sketch,
                            THUMBNAIL,
                            if is_unlocked { 1.0 } else { 0.35 },
                        );
                        tile.spawn(centred_row())
                            .with_children(|foot| match is_unlocked {
                                true => _ = foot.stars(records.maze_stars(maze), 14.0),
                                false => _ = foot.icon(SpriteName::Lock, 14.0, Paint::Faint),
                            });
                    })
                    .insert_if(InteractionDisabled, || !is_unlocked)
                    .insert_if(AutoFocus, || Some(maze) == furthest)
                    .insert(Previews(level))
                    .observe(play);
            }
        });
    });
}

fn tab(tabs: &mut ChildSpawnerCommands, campaign: Campaign, shown: Campaign, records: &Records) {
    let label = ["campaign-mazes", "twists-title"][campaign as usize];
    let (stars, all) = (records.campaign_stars(campaign), 3 * campaign.length());
    let mut tab = tabs.tile_switch(label, campaign == shown);
    tab.with_children(|tab| {
        tab.text(label, Tone::Body);
        tab.icon(SpriteName::Star, 16.0, Paint::Star);
        tab.text(Phrase::verbatim(format!("{stars} / {all}")), Tone::Note);
    });
    tab.observe(move |_: On<ValueChange<bool>>, mut commands: Commands| {
        commands.insert_resource(Shown(campaign));
        commands.set_state(Screen::Campaign);
    });
}

/// For a campaign whose mazes are all won.
pub fn trophy(card: &mut ChildSpawnerCommands, campaign: Campaign, records: &Records) {
    let stars = phrase!(
        "campaign-stars",
        stars = records.campaign_stars(campaign),
        all = 3 * campaign.length()
    );
    card.spawn(centred_row()).with_children(|line| {
        line.icon(SpriteName::Trophy, 34.0, Paint::Star);
        line.text(phrase!("campaign-won", stars = stars), Tone::Body);
    });
}

fn play(activate: On<Activate>, mut commands: Commands, tiles: Query<&Previews>) -> Result {
    commands.play(StartRun::solo(tiles.get(activate.entity)?.0.clone()));
    Ok(())
}

fn describe_preview(
    run: Single<&Run>,
    records: Res<Records>,
    mut captions: Query<(&About, &mut Caption)>,
) {
    let level = &run.level;
    for (about, mut caption) in &mut captions {
        caption.0 = match (about, level.maze()) {
            (About::Title, _) if level.rules.twists.is_empty() => level.title(),
            (About::Title, _) => {
                Phrase::list([level.title(), twisting::titles(level.rules.twists)], " · ")
            }
            (_, Some(maze)) if !records.is_unlocked(maze) => {
                phrase!("campaign-locked", number = maze.number - 1)
            }
            _ => phrase!(
                "campaign-goal",
                goal = level.rules.goal.unwrap_or(0),
                par = level.par.unwrap_or(0)
            ),
        };
    }
}
