//! Which figures the panel lists under the score, such as the speed and the length.

use bevy::prelude::*;

use crate::{
    client::{
        input::ActionPressed,
        screens::hud::{
            panel_values::LiveValue,
            shown_run::{ShownRun, ShownRunItem},
        },
        settings::{Action, Settings},
        storage::SPLIT_FOODS,
        ui::{Layout, RefreshScreen, Tone, Widgets, column, grid, spread},
    },
    game::{Seat, Twist},
    i18n::{Phrase, phrase},
};

/// How many figures stand side by side in the bar.
const GRID_COLUMNS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowsDetails>();
    app.add_observer(toggle_details);

    let is_outdated = resource_changed::<ShowsDetails>.or_eager(resource_changed::<Settings>);
    app.add_systems(RefreshScreen, fill_figures.run_if(is_outdated));
}

/// Marks the node that holds the figures.
#[derive(Component)]
pub(super) struct FigureList;

/// Whether the panel also lists the head's cell and the frame rate.
#[derive(Resource, Default)]
pub(super) struct ShowsDetails(bool);

/// A value that follows the game, with its label.
pub(super) struct Figure {
    label: Phrase,
    value: LiveValue,
}

impl Figure {
    fn new(label: impl Into<Phrase>, value: LiveValue) -> Self {
        Self {
            label: label.into(),
            value,
        }
    }

    /// The figure for whichever split was reached last.
    pub(super) fn latest_split(run: &ShownRunItem) -> Self {
        let table_id = run.table_id();
        Self::new("split-latest", LiveValue::LatestSplit { table_id })
    }

    /// Spawns the label above the value.
    pub(super) fn spawn_stacked(self, parent: &mut ChildSpawnerCommands) {
        parent.spawn(column(0.0)).with_children(|figure| {
            figure.text(self.label, Tone::Note);
            figure.spawn(self.value.text(Tone::Small));
        });
    }

    /// Spawns the label and the value at the two ends of a line.
    fn spawn_as_line(self, parent: &mut ChildSpawnerCommands) {
        parent.spawn(spread()).with_children(|line| {
            line.text(self.label, Tone::Note);
            line.spawn(self.value.text(Tone::Body));
        });
    }
}

/// Switches the details on or off when their key is pressed.
fn toggle_details(pressed: On<ActionPressed>, mut shows_details: ResMut<ShowsDetails>) {
    if pressed.action == Action::Details && !pressed.is_repeat {
        shows_details.0 = !shows_details.0;
    }
}

/// Lists the figures that the run and the settings call for: as a grid in the bar, and as lines at
/// the side.
pub(super) fn fill_figures(
    mut commands: Commands,
    list: Single<Entity, With<FigureList>>,
    run: Single<ShownRun>,
    settings: Res<Settings>,
    shows_details: Res<ShowsDetails>,
    layout: Res<Layout>,
) {
    let mut figures = game_figures(&run, &layout);
    if shows_details.0 {
        figures.push(Figure::new("details-head", LiveValue::Head));
        figures.push(Figure::new("details-fps", LiveValue::FramesPerSecond));
    }
    if settings.live_splits && run.is_scored {
        figures.extend(split_figures(&run, &layout));
    }

    let mut list = commands.entity(*list);
    list.despawn_related::<Children>();
    list.with_children(|list| {
        // Several snakes have few figures, and leave little height for them.
        if layout.is_stacked() && run.snakes == 1 {
            spawn_grid(list, figures);
        } else {
            for figure in figures {
                figure.spawn_as_line(list);
            }
        }
    });
}

/// The figures that a run always has.
fn game_figures(run: &ShownRunItem, layout: &Layout) -> Vec<Figure> {
    let mut figures = Vec::new();

    // The bar has the best score beside the score itself.
    if run.is_scored && !layout.is_stacked() {
        let table_id = run.table_id();
        figures.push(Figure::new("best", LiveValue::Best { table_id }));
    }
    let rules = run.level.rules;
    if run.snakes == 1 {
        figures.push(Figure::new("food-worth", LiveValue::FoodWorth));
        figures.push(Figure::new("speed", LiveValue::Speed));
        figures.push(Figure::new("length", LiveValue::Length(Seat::FIRST)));
        if let Some(goal) = rules.goal {
            figures.push(Figure::new("goal", LiveValue::Goal(goal)));
        }
    } else if rules.twists.has(Twist::Rush) {
        figures.push(Figure::new("speed", LiveValue::Speed));
    }
    if rules.twists.has(Twist::Squeeze) {
        figures.push(Figure::new("squeeze-next", LiveValue::NextRing));
    }
    if let Some(par) = run.level.par {
        figures.push(Figure::new("steps-and-par", LiveValue::Par(par)));
    }
    if run.is_scored
        && let Some(day) = run.level.daily_date()
        && day <= run.day
        && run.level.counts_for_day(day, run.seed)
    {
        figures.push(Figure::new("daily-next", LiveValue::NextMedal(day)));
    }
    if run.raced.is_some() {
        let name = run.name_of_opponent().unwrap_or("ghost".into());
        figures.push(Figure::new(name, LiveValue::GhostsLead));
    }
    figures
}

/// A figure for each split or, where room is short, one for the latest.
fn split_figures(run: &ShownRunItem, layout: &Layout) -> Vec<Figure> {
    if layout.is_stacked() || layout.is_short {
        return vec![Figure::latest_split(run)];
    }

    let mut figures = Vec::new();
    for (index, foods) in SPLIT_FOODS.into_iter().enumerate() {
        let table_id = run.table_id();
        let label = phrase!("split-at", foods = foods);
        figures.push(Figure::new(label, LiveValue::Split { table_id, index }));
    }
    figures
}

/// Spawns the figures in columns of fixed widths, so that growing numbers never change the bar's
/// height.
fn spawn_grid(list: &mut ChildSpawnerCommands, figures: Vec<Figure>) {
    // One figure too many is squeezed in, rather than given a row to itself.
    let column_count = if figures.len() <= GRID_COLUMNS + 1 {
        figures.len()
    } else {
        GRID_COLUMNS
    };
    let grid_node = Node {
        row_gap: px(2),
        ..grid(column_count, 0.0)
    };
    list.spawn(grid_node).with_children(|grid| {
        for figure in figures {
            figure.spawn_stacked(grid);
        }
    });
}
