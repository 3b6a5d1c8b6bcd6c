use super::*;
use crate::{game::twists::mirror::images, level::built_in};

const HIT_IMAGE: Option<(Death, Option<Thing>)> = Some((Death::OwnBody, Some(Thing::Image)));
const FULL_OF_FOOD: &str = "twists = ['mirror']\nfood = 50";

#[test]
fn a_head_dies_on_its_own_image_unless_that_has_just_left() {
    let short = "
        ........
        ..ooo>..
        ........
        *.......";
    let at_start = twisted(Twist::Mirror, short, "");
    assert_eq!(images(at_start.view()).next(), Some(Cell::new(2, 2)));
    assert_eq!(cause(&twisted(Twist::Mirror, short, "D")), None);
    assert_eq!(cause(&twisted(Twist::Mirror, short, "D L")), None);

    let long = "
        ........
        .oooo>..
        ........
        *.......";
    assert_eq!(cause(&twisted(Twist::Mirror, long, "D")), HIT_IMAGE);
}

#[test]
fn anothers_image_is_harmless() {
    let rows = "
        ooo>....
        ........
        .....v..
        ........";
    let game = twisted(Twist::Mirror, rows, "D/.");
    let second_head = game.view().snake(Seat(1)).head();
    assert!(images(game.view()).any(|cell| cell == second_head));
    assert_eq!(deaths(&game), [None, None]);
}

#[test]
fn the_middle_of_an_odd_board_is_its_own_image_and_gets_no_food() {
    let rows = "
        .....
        >....
        .....";
    assert_eq!(cause(&twisted(Twist::Mirror, rows, ". .")), HIT_IMAGE);
    assert!(!foods(&played(FULL_OF_FOOD, rows, "")).contains(&[2, 1]));
}

#[test]
fn a_room_that_lies_beyond_the_image_gets_no_food() {
    let rows = "
        ##########
        #...##...#
        #o>......#
        #...##...#
        ##########";
    let game = played(FULL_OF_FOOD, rows, "");
    let last_column = foods(&game).into_iter().map(|[x, _]| x).max();
    assert_eq!(last_column, Some(4));
}

#[test]
fn a_snake_that_starts_on_the_middle_leaves_no_food_there() {
    let rows = "
        .....
        .....
        .o>..
        .....
        .....";
    let mut game = played(FULL_OF_FOOD, rows, "");

    // The snake has to leave the middle without eating, or its tail would stay.
    for food in game.view().grid().edibles.clone() {
        game.world.despawn(food);
    }
    game.world.resource_mut::<Rules>().food = 0;
    run(&mut game, "U");
    game.world.resource_mut::<Rules>().food = 50;
    run(&mut game, ".");

    assert_eq!(cause(&game), None);
    assert_eq!(foods(&game).len(), 22);
    assert!(!foods(&game).contains(&[2, 2]));
}

#[test]
fn a_lone_snake_and_its_image_fill_the_board_together() {
    let half_full = "
        ######
        #oo>*#
        #....#
        ######";
    assert_eq!(
        outcome(&twisted(Twist::Mirror, half_full, ".")),
        Outcome::Won
    );

    let one_short = "
        ######
        #.o>*#
        #....#
        ######";
    assert!(twisted(Twist::Mirror, one_short, ".").is_playing());
}

#[test]
fn in_arcade_the_first_food_lies_safely_ahead() {
    let arcade = built_in::named("arcade").with_fitting_twists(Twist::Mirror.into());
    let mut game = Game::new(&arcade.setup(1, 1));
    assert_eq!(body(&game)[0], [5, 7]);
    assert_eq!(foods(&game), [[13, 7]]);

    run(&mut game, &". ".repeat(8));
    assert_eq!(cause(&game), None);
    assert_eq!(points(&game), [14]);
}
