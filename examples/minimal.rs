// A whole game of Snake in one file. Steer with the arrow keys.
// To build it up step by step, follow docs/first-game.md.

use std::collections::VecDeque;

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use rand::{rngs::SmallRng, seq::IndexedRandom};

// The floor is this many cells wide and high. Cell (0, 0) is at the bottom left.
const COLUMNS: i32 = 20;
const ROWS: i32 = 14;
const CELL_PIXELS: f32 = 36.0;

const STEPS_PER_SECOND: f64 = 8.0;
const STARTING_LENGTH: usize = 3;
const MAX_WAITING_TURNS: usize = 3;

const FLOOR_COLOR: Color = Color::srgb(0.07, 0.09, 0.11);
const WALL_COLOR: Color = Color::srgb(0.28, 0.33, 0.39);
const HEAD_COLOR: Color = Color::srgb(0.75, 0.95, 0.45);
const BODY_COLOR: Color = Color::srgb(0.30, 0.72, 0.38);
const FOOD_COLOR: Color = Color::srgb(0.95, 0.30, 0.28);

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_plugins(snake_plugin)
        .run();
}

/// Tells Bevy what the game is made of, and when to run each part.
fn snake_plugin(app: &mut App) {
    app.insert_resource(ClearColor(FLOOR_COLOR));
    app.insert_resource(Time::<Fixed>::from_hz(STEPS_PER_SECOND));
    app.insert_resource(Score(0));
    app.insert_resource(Status::Playing);

    // `Startup` runs once.
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Startup, spawn_walls);
    app.add_systems(Startup, spawn_snake);
    app.add_systems(Startup, spawn_text);

    // `FixedUpdate` runs at a steady rate, however fast the computer is. Each run is one step.
    let step = (
        read_keys,
        move_head,
        eat_food,
        move_tail,
        check_for_crash,
        spawn_food,
        check_for_win,
    );
    app.add_systems(FixedUpdate, step.chain().run_if(is_playing));

    // `Update` runs once for each frame that is drawn.
    app.add_systems(Update, restart.before(place_sprites));
    app.add_systems(Update, place_sprites);
    app.add_systems(Update, update_text);
}

/// Where an entity is on the board. The rules look only at this, and never at pixels.
#[derive(Component, Clone, Copy, PartialEq)]
struct Cell(IVec2);

#[derive(Component)]
struct Wall;

/// The snake's head. It knows which way it is going, and which entities make up its body.
#[derive(Component, Default)]
struct Snake {
    /// One step, such as (1, 0) for right. It is (0, 0) until the first key is pressed.
    direction: IVec2,
    /// The turns that have been asked for and not yet taken, oldest first.
    turns: VecDeque<IVec2>,
    /// The segments, from the neck to the tail.
    body: VecDeque<Entity>,
    /// How many cells the snake should cover, counting the head.
    length: usize,
}

#[derive(Component)]
struct Segment;

#[derive(Component)]
struct Food;

#[derive(Resource)]
struct Score(u32);

#[derive(Resource, PartialEq)]
enum Status {
    Playing,
    Lost,
    Won,
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn(Camera2d);
}

/// A coloured square, a little smaller than a cell so that the grid shows.
fn square(color: Color) -> Sprite {
    Sprite::from_color(color, Vec2::splat(CELL_PIXELS - 2.0))
}

fn spawn_walls(mut commands: Commands) {
    for x in -1..=COLUMNS {
        for y in -1..=ROWS {
            if x == -1 || x == COLUMNS || y == -1 || y == ROWS {
                commands.spawn((Wall, Cell(ivec2(x, y)), square(WALL_COLOR)));
            }
        }
    }
}

/// Moves each sprite to its cell. The camera looks at the middle of the board.
fn place_sprites(mut sprites: Query<(&Cell, &mut Transform)>) {
    let middle = ivec2(COLUMNS - 1, ROWS - 1).as_vec2() / 2.0;
    for (cell, mut transform) in &mut sprites {
        let position = (cell.0.as_vec2() - middle) * CELL_PIXELS;
        transform.translation.x = position.x;
        transform.translation.y = position.y;
    }
}

fn spawn_snake(mut commands: Commands) {
    commands.spawn((
        Snake {
            length: STARTING_LENGTH,
            ..default()
        },
        Cell(ivec2(COLUMNS / 2, ROWS / 2)),
        square(HEAD_COLOR),
        // A higher z is drawn on top, so the head shows over whatever it runs into.
        Transform::from_xyz(0.0, 0.0, 1.0),
    ));
}

/// Queues a turn for each arrow key that was pressed since the last step, in order.
fn read_keys(mut keys: MessageReader<KeyboardInput>, mut snake: Single<&mut Snake>) {
    for key in keys.read() {
        if !key.state.is_pressed() {
            continue;
        }
        let turn = match key.key_code {
            KeyCode::ArrowUp => IVec2::Y,
            KeyCode::ArrowDown => IVec2::NEG_Y,
            KeyCode::ArrowLeft => IVec2::NEG_X,
            KeyCode::ArrowRight => IVec2::X,
            _ => continue,
        };

        // Each turn is checked against the one before it. Two quick keys then make a U-turn
        // over two steps, and can never send the snake back into its own neck.
        let previous = snake.turns.back().copied().unwrap_or(snake.direction);
        if turn != previous && turn != -previous && snake.turns.len() < MAX_WAITING_TURNS {
            snake.turns.push_back(turn);
        }
    }
}

/// Takes one turn, moves the head, and leaves a new segment where the head was.
fn move_head(mut commands: Commands, head: Single<(&mut Snake, &mut Cell)>) {
    let (mut snake, mut cell) = head.into_inner();
    if let Some(turn) = snake.turns.pop_front() {
        snake.direction = turn;
    }
    if snake.direction == IVec2::ZERO {
        return;
    }

    let neck = commands.spawn((Segment, *cell, square(BODY_COLOR))).id();
    snake.body.push_front(neck);
    cell.0 += snake.direction;
}

/// Scores a point if the head is on the food, and lets the snake grow.
fn eat_food(
    mut commands: Commands,
    head: Single<(&mut Snake, &Cell)>,
    foods: Query<(Entity, &Cell), With<Food>>,
    mut score: ResMut<Score>,
) {
    let (mut snake, head_cell) = head.into_inner();
    for (food, food_cell) in &foods {
        if food_cell == head_cell {
            commands.entity(food).despawn();
            snake.length += 1;
            score.0 += 1;
        }
    }
}

/// Removes the last segment, unless the snake still has to grow.
fn move_tail(mut commands: Commands, mut snake: Single<&mut Snake>) {
    let covered_cells = snake.body.len() + 1;
    if covered_cells > snake.length
        && let Some(tail) = snake.body.pop_back()
    {
        commands.entity(tail).despawn();
    }
}

/// Ends the game if the head has hit something. The tail has moved on, so it is safe to chase.
fn check_for_crash(
    head: Single<&Cell, With<Snake>>,
    obstacles: Query<&Cell, Or<(With<Wall>, With<Segment>)>>,
    mut status: ResMut<Status>,
) {
    if obstacles.iter().any(|obstacle| obstacle == *head) {
        *status = Status::Lost;
    }
}

/// Puts food on a random empty cell, if there is no food on the board.
fn spawn_food(mut commands: Commands, foods: Query<&Food>, taken_cells: Query<&Cell>) {
    if !foods.is_empty() {
        return;
    }

    let mut empty_cells = Vec::new();
    for x in 0..COLUMNS {
        for y in 0..ROWS {
            let cell = Cell(ivec2(x, y));
            if !taken_cells.iter().any(|&taken| taken == cell) {
                empty_cells.push(cell);
            }
        }
    }

    let mut rng: SmallRng = rand::make_rng();
    if let Some(&cell) = empty_cells.choose(&mut rng) {
        commands.spawn((Food, cell, square(FOOD_COLOR)));
    }
}

/// Ends the game if `spawn_food` found no room, which means that the snake fills the board.
fn check_for_win(foods: Query<&Food>, mut status: ResMut<Status>) {
    if foods.is_empty() {
        *status = Status::Won;
    }
}

/// A run condition: the systems that have it run only while it returns true.
fn is_playing(status: Res<Status>) -> bool {
    *status == Status::Playing
}

/// Starts a new game if Space is pressed when the game is over.
fn restart(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    pieces: Query<Entity, (With<Cell>, Without<Wall>)>,
    mut score: ResMut<Score>,
    mut status: ResMut<Status>,
) {
    if *status == Status::Playing || !keys.just_pressed(KeyCode::Space) {
        return;
    }
    for piece in &pieces {
        commands.entity(piece).despawn();
    }
    commands.run_system_cached(spawn_snake);
    score.0 = 0;
    *status = Status::Playing;
}

fn spawn_text(mut commands: Commands) {
    let above_board = (ROWS as f32 / 2.0 + 2.0) * CELL_PIXELS;
    let position = Transform::from_xyz(0.0, above_board, 0.0);
    commands.spawn((Text2d::default(), position));
}

fn update_text(mut text: Single<&mut Text2d>, score: Res<Score>, status: Res<Status>) {
    let message = match *status {
        Status::Playing => "Steer with the arrow keys.",
        Status::Lost => "Game over. Press Space to play again.",
        Status::Won => "You win! Press Space to play again.",
    };
    text.0 = format!("Score: {}    {message}", score.0);
}
