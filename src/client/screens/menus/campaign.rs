//! The screen for choosing a maze, with a tab for each campaign.

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Activate, RadioGroup, ValueChange},
};

use crate::{
    client::{
        art::SpriteName,
        frame::Frame,
        navigation::{Navigate, Screen},
        run::{Run, StartRun},
        screens::parts::{
            badges, crowns,
            menu_card::{Menu, PreviewSystems, Previews},
        },
        settings::Settings,
        storage::Records,
        ui::{Caption, Paint, Refill, RefreshScreen, Tone, Widgets, centred_row, columns, row},
        view::thumbnail,
    },
    i18n::{Phrase, phrase},
    level::{
        Level, Sketch,
        campaign::{Campaign, Maze},
        twisting,
    },
    rewards::Crown,
};

const PICTURE_SIZE: Vec2 = Vec2::new(44.0, 29.0);
const LOCKED_PICTURE_ALPHA: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownCampaign>();
    app.add_systems(OnEnter(Screen::Campaign), spawn);
    app.add_systems(
        RefreshScreen,
        fill_campaign
            .run_if(resource_changed::<ShownCampaign>.or_eager(resource_changed::<Records>)),
    );
    app.add_systems(
        Update,
        (show_maze_title, show_maze_goal)
            .run_if(any_match_filter::<Changed<Run>>)
            .after(PreviewSystems)
            .in_set(Frame::Screens),
    );
}

/// The campaign whose tab is chosen.
#[derive(Resource, Default)]
struct ShownCampaign(Campaign);

/// Marks the section with the tabs and the mazes.
#[derive(Component)]
struct CampaignSection;

/// Marks the caption that names the maze on the board.
#[derive(Component)]
struct MazeTitle;

/// Marks the caption that gives that maze's goal.
#[derive(Component)]
struct MazeGoal;

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    let card = menu
        .titled_beside_board("campaign-title", Screen::Welcome)
        .subtitle(&mut menu.commands, |subtitle| {
            // Both get their real texts as soon as a maze is on the board.
            subtitle
                .text("campaign-title", Tone::Cheer)
                .insert(MazeTitle);
            subtitle.text("campaign-title", Tone::Note).insert(MazeGoal);
        });

    card.fill(&mut menu.commands, |body| {
        body.section(CampaignSection);
        body.commands().run_system_cached(fill_campaign);
    });
}

/// Spawns the tabs, and the mazes of the chosen campaign. The focus starts on the furthest open
/// one.
fn fill_campaign(
    mut commands: Commands,
    section: Single<Entity, With<CampaignSection>>,
    shown: Res<ShownCampaign>,
    records: Res<Records>,
    settings: Res<Settings>,
    mut images: ResMut<Assets<Image>>,
) {
    let campaign = shown.0;
    let furthest = campaign.mazes().rfind(|&maze| records.is_unlocked(maze));
    // This shows while the focus is on a tab or on Back, which preview nothing themselves.
    commands.preview(furthest.unwrap_or(campaign.maze(1)).level(), 1);

    commands.refill(*section, |section| {
        section.spawn((RadioGroup, row())).with_children(|tabs| {
            for tab_campaign in Campaign::ALL {
                spawn_tab(tabs, tab_campaign, tab_campaign == campaign, &records);
            }
        });
        if records.has_completed(campaign) {
            trophy(section, campaign, &records);
        }
        section.spawn(columns(&[1.0; 6])).with_children(|grid| {
            for maze in campaign.mazes() {
                let mut button = spawn_maze_button(grid, maze, &records, &settings, &mut images);
                if Some(maze) == furthest {
                    button.insert(AutoFocus);
                }
            }
        });
    });
}

/// Spawns a campaign's tab, with its count of stars.
fn spawn_tab(
    tabs: &mut ChildSpawnerCommands,
    campaign: Campaign,
    is_chosen: bool,
    records: &Records,
) {
    let label = match campaign {
        Campaign::Mazes => "campaign-mazes",
        Campaign::Twists => "twists-title",
    };
    let earned = records.campaign_stars(campaign);
    let all = 3 * campaign.length();
    let choose_tab = move |_: On<ValueChange<bool>>, mut shown: ResMut<ShownCampaign>| {
        shown.0 = campaign;
    };

    tabs.radio_tile(label, is_chosen)
        .observe(choose_tab)
        .with_children(|tab| {
            tab.text(label, Tone::Body);
            tab.icon(SpriteName::Star, 16.0, Paint::Star);
            tab.text(Phrase::verbatim(format!("{earned} / {all}")), Tone::Note);
        });
}

/// Spawns a maze's button: its number, its map, and its crown, its stars or a lock.
fn spawn_maze_button<'a>(
    grid: &'a mut ChildSpawnerCommands,
    maze: Maze,
    records: &Records,
    settings: &Settings,
    images: &mut Assets<Image>,
) -> EntityCommands<'a> {
    let level = maze.level();
    let sketch = Sketch::of(&level);
    let picture = images.add(thumbnail(&sketch, &settings.theme_for(&level)));
    let number = Phrase::verbatim(maze.number);

    let has_crown = records.has_crown(&level.name);
    let is_crown_race = is_crown_race(&level, records, settings);
    let mut label = level.title();
    if has_crown {
        label = Phrase::list([label, "crown".into()], " · ");
    } else if is_crown_race {
        label = Phrase::list([label, "crown-race".into()], " · ");
    }

    let mut button = grid.small_empty_button(label);
    button.insert(Previews(level)).observe(play_maze);
    if records.is_unlocked(maze) {
        button.with_children(|button| {
            button.text(number, Tone::Small);
            badges::map(button, picture, &sketch, PICTURE_SIZE, 1.0);
            if is_crown_race {
                button
                    .icon(SpriteName::Crown, 0.0, crowns::NOT_YET_WON)
                    .insert(top_right_corner(15.0));
            }
            button.spawn(centred_row()).with_children(|bottom| {
                if has_crown {
                    bottom
                        .icon(SpriteName::Crown, 14.0, Paint::Plain)
                        .insert(UiTransform::from_scale(Vec2::splat(1.4)));
                } else {
                    bottom.stars(records.maze_stars(maze), 14.0);
                }
            });
        });
    } else {
        button.insert(InteractionDisabled).with_children(|button| {
            button.text(number, Tone::Note);
            badges::map(button, picture, &sketch, PICTURE_SIZE, LOCKED_PICTURE_ALPHA);
            button.spawn(centred_row()).with_children(|bottom| {
                bottom.icon(SpriteName::Lock, 14.0, Paint::Faint);
            });
        });
    }
    button
}

/// A square that lies over the corner of a maze's button.
fn top_right_corner(size: f32) -> Node {
    Node {
        top: px(1),
        right: px(1),
        ..badges::layer(size)
    }
}

/// Spawns the line that celebrates a campaign whose mazes are all won.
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

/// Starts a game in a button's maze. Once that has three stars, it is a race for the crown.
fn play_maze(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&Previews>,
    records: Res<Records>,
    settings: Res<Settings>,
) -> Result {
    let Previews(level) = buttons.get(activate.entity)?;
    if is_crown_race(level, &records, &settings)
        && let Some(crown) = Crown::of(level)
    {
        commands.play(StartRun::race(crown.run.into()));
    } else {
        commands.play(StartRun::solo(level.clone()));
    }
    Ok(())
}

/// Whether a maze's crown is next, and can be won. With an assist it cannot.
fn is_crown_race(level: &Level, records: &Records, settings: &Settings) -> bool {
    records.is_crown_next(level) && !settings.clock.is_assist()
}

/// Names the maze on the board, with its twists if it has any.
fn show_maze_title(run: Single<&Run>, mut caption: Single<&mut Caption, With<MazeTitle>>) {
    let title = run.level.title();
    let twists = run.level.rules.twists;
    caption.0 = if twists.is_empty() {
        title
    } else {
        Phrase::list([title, twisting::titles(twists)], " · ")
    };
}

/// Describes the goal of the maze on the board.
fn show_maze_goal(
    run: Single<&Run>,
    records: Res<Records>,
    settings: Res<Settings>,
    mut caption: Single<&mut Caption, With<MazeGoal>>,
) {
    caption.0 = goal_text(&run.level, &records, &settings);
}

/// Returns a maze's goal and par, what its crown asks for, or which maze must be won first.
fn goal_text(level: &Level, records: &Records, settings: &Settings) -> Phrase {
    if let Some(maze) = level.maze()
        && !records.is_unlocked(maze)
    {
        return phrase!("campaign-locked", number = maze.number - 1);
    }
    if is_crown_race(level, records, settings)
        && let Some(crown) = Crown::of(level)
    {
        return crowns::describe(&crown);
    }
    phrase!(
        "campaign-goal",
        goal = level.rules.goal.unwrap_or(0),
        par = level.par.unwrap_or(0)
    )
}
