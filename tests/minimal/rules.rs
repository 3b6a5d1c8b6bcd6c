//! The example's rules, played by keys in an app without a window.

use bevy::{
    input::{ButtonState, InputPlugin, keyboard::Key},
    time::{TimePlugin, TimeUpdateStrategy},
};

use super::*;

const START: IVec2 = ivec2(COLUMNS / 2, ROWS / 2);
const UP: KeyCode = KeyCode::ArrowUp;
const DOWN: KeyCode = KeyCode::ArrowDown;
const LEFT: KeyCode = KeyCode::ArrowLeft;
const RIGHT: KeyCode = KeyCode::ArrowRight;

struct Game(App);

impl Game {
    /// Starts a game whose first food is in a corner, out of the tests' way.
    fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, InputPlugin, snake_plugin));
        app.world_mut().spawn((Food, Cell(IVec2::ZERO)));
        app.update();
        Self(app)
    }

    fn press(&mut self, keys: &[KeyCode]) {
        for &key_code in keys {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.0.world_mut().write_message(KeyboardInput {
                    key_code,
                    logical_key: Key::Dead(None),
                    state,
                    text: None,
                    repeat: false,
                    window: Entity::PLACEHOLDER,
                });
            }
        }
    }

    /// Runs one frame, which lasts for this many steps.
    fn frame(&mut self, steps: u32) {
        self.0
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(steps));
        self.0.update();
    }

    fn steps(&mut self, steps: i32) {
        for _ in 0..steps {
            self.frame(1);
        }
    }

    fn cells<C: Component>(&mut self) -> Vec<IVec2> {
        let world = self.0.world_mut();
        let mut cells = world.query_filtered::<&Cell, With<C>>();
        cells.iter(world).map(|cell| cell.0).collect()
    }

    fn head(&mut self) -> IVec2 {
        self.cells::<Snake>()[0]
    }

    fn length(&mut self) -> usize {
        self.cells::<Segment>().len() + 1
    }

    fn set_length(&mut self, length: usize) {
        let world = self.0.world_mut();
        let mut snakes = world.query::<&mut Snake>();
        snakes.single_mut(world).unwrap().length = length;
    }

    fn move_food(&mut self, to: IVec2) {
        let world = self.0.world_mut();
        let mut foods = world.query_filtered::<&mut Cell, With<Food>>();
        foods.single_mut(world).unwrap().0 = to;
    }

    fn text(&mut self) -> String {
        let world = self.0.world_mut();
        let mut texts = world.query::<&Text2d>();
        texts.single(world).unwrap().0.clone()
    }

    fn is(&self, status: Status) -> bool {
        *self.0.world().resource::<Status>() == status
    }
}

#[test]
fn the_snake_waits_for_a_key_and_then_unrolls_to_its_starting_length() {
    let mut game = Game::new();
    game.steps(5);
    assert_eq!((game.head(), game.length()), (START, 1));

    game.press(&[LEFT]);
    game.steps(5);
    assert_eq!((game.head(), game.length()), (START - ivec2(5, 0), 3));
}

#[test]
fn two_quick_turns_make_a_u_turn_over_two_steps() {
    let mut game = Game::new();
    game.press(&[RIGHT]);
    game.steps(3);

    game.press(&[UP, LEFT]);
    game.steps(1);
    assert_eq!(game.head(), START + ivec2(3, 1));
    game.steps(1);
    assert_eq!(game.head(), START + ivec2(2, 1));
    assert!(game.is(Status::Playing));
}

#[test]
fn a_key_that_points_backwards_is_ignored_even_behind_a_waiting_turn() {
    let mut game = Game::new();
    game.press(&[RIGHT]);
    game.steps(3);

    game.press(&[LEFT, UP, DOWN]);
    game.steps(3);
    assert_eq!(game.head(), START + ivec2(3, 3));
}

#[test]
fn a_key_is_kept_through_the_frames_between_two_steps() {
    let mut game = Game::new();
    game.steps(1);
    game.press(&[UP]);
    for _ in 0..30 {
        game.frame(0);
    }
    game.steps(1);
    assert_eq!(game.head(), START + IVec2::Y);
}

#[test]
fn food_scores_and_grows_the_snake_in_the_same_step() {
    let mut game = Game::new();
    game.move_food(START + ivec2(4, 0));
    game.press(&[RIGHT]);
    game.steps(4);
    assert_eq!(game.length(), 4);
    assert!(game.text().starts_with("Score: 1 "));
    assert_eq!(game.cells::<Food>().len(), 1);
}

#[test]
fn the_tail_can_be_chased_but_the_body_kills() {
    for (length, status) in [(4, Status::Playing), (5, Status::Lost)] {
        let mut game = Game::new();
        game.set_length(length);
        for key in [RIGHT, UP, LEFT, DOWN] {
            game.press(&[key]);
            game.steps(1);
        }
        assert!(game.is(status), "at length {length}");
    }
}

#[test]
fn a_wall_ends_the_game_at_once_even_in_a_slow_frame() {
    let mut game = Game::new();
    game.press(&[UP]);
    game.steps(ROWS - 1 - START.y);
    assert!(game.is(Status::Playing));

    game.frame(2);
    assert!(game.text().contains("Game over"));
    assert_eq!(game.head(), ivec2(START.x, ROWS));
}

#[test]
fn space_starts_afresh_but_only_once_the_game_is_over() {
    let mut game = Game::new();
    let walls = game.cells::<Wall>().len();
    game.move_food(START + IVec2::Y);
    game.press(&[UP]);
    game.steps(1);
    game.press(&[KeyCode::Space]);
    game.steps(ROWS);
    assert!(game.is(Status::Lost));

    game.press(&[KeyCode::Space]);
    game.steps(2);
    assert!(game.is(Status::Playing));
    assert_eq!((game.head(), game.length()), (START, 1));
    assert!(game.text().starts_with("Score: 0 "));
    assert_eq!(game.cells::<Food>().len(), 1);
    assert_eq!(game.cells::<Wall>().len(), walls);
}

/// Steers along a loop through every cell: up and down the columns, and home by the bottom row.
fn key_along_loop(head: IVec2) -> KeyCode {
    let is_column_upward = head.x % 2 == 0;
    if head.y == 0 && head.x > 0 {
        LEFT
    } else if is_column_upward && head.y < ROWS - 1 {
        UP
    } else if !is_column_upward && (head.y > 1 || head.x == COLUMNS - 1) {
        DOWN
    } else {
        RIGHT
    }
}

#[test]
fn food_never_lands_on_the_snake_and_a_full_board_wins() {
    let area = (COLUMNS * ROWS) as usize;
    let mut game = Game::new();
    // From half the board on, any careless choice of cell would soon be found out.
    game.set_length(area / 2);

    for _ in 0..area * area {
        let key = key_along_loop(game.head());
        game.press(&[key]);
        game.steps(1);
        if !game.is(Status::Playing) {
            break;
        }
        let food = game.cells::<Food>()[0];
        assert!(food != game.head() && !game.cells::<Segment>().contains(&food));
    }
    assert!(game.text().contains("You win"));
    assert_eq!(game.length(), area);
}
