//! Snakes that meet, and who wins the round.

use super::*;

const HEAD_ON: Option<Death> = Some(Death::HeadOn);
const OTHER_BODY: Option<Death> = Some(Death::OtherBody);

const FOOD_BETWEEN_HEADS: &str = "
    .......
    o>*<o..
    .......";

fn winner(game: &Game) -> Option<Seat> {
    game.view().progress().winner
}

#[test]
fn heads_that_aim_at_one_cell_both_die_and_the_food_stays() {
    let game = played("", FOOD_BETWEEN_HEADS, ".");
    assert_eq!(deaths(&game), [HEAD_ON; 2]);
    assert_eq!(points(&game), [0, 0]);
    assert_eq!(foods(&game), [[2, 1]]);
    assert_eq!(winner(&game), None);
}

#[test]
fn peaceful_heads_share_a_food() {
    let game = played("peaceful = true", FOOD_BETWEEN_HEADS, ".");
    assert_eq!(points(&game), [10, 10]);
}

#[test]
fn snakes_face_to_face_both_die_in_either_order() {
    let in_the_middle = "
        *....
        .><..
        .....";
    let over_the_edge = "
        *....
        <...>
        .....";
    for rows in [in_the_middle, over_the_edge] {
        assert_eq!(deaths(&played("", rows, ".")), [HEAD_ON; 2], "{rows}");
    }
}

#[test]
fn running_into_another_loses_the_round() {
    let rows = "
        ..v..*
        .ooo>.
        ......";
    let game = played("", rows, ".");
    assert_eq!(deaths(&game), [OTHER_BODY, None]);
    assert_eq!(outcome(&game), Outcome::Over);
    assert_eq!(winner(&game), Some(Seat(1)));
}

#[test]
fn anothers_tail_is_free_unless_it_aims_at_food() {
    let sliding = "
        .v...*
        .oo>..
        ......";
    let growing = "
        .v....
        .oo>*.
        ......";
    assert_eq!(deaths(&played("", sliding, ".")), [None, None]);
    assert_eq!(deaths(&played("", growing, ".")), [OTHER_BODY, None]);

    let solid = played("tail = 'solid'", sliding, ".");
    assert_eq!(deaths(&solid), [OTHER_BODY, None]);
}

#[test]
fn a_dying_snakes_tail_is_free_too() {
    let rows = "
        .v...*
        .oo>#.
        ......";
    assert_eq!(deaths(&played("", rows, ".")), [None, Some(Death::Wall)]);
}

#[test]
fn a_dead_snake_is_no_obstacle() {
    let rows = "
        .v....*
        .......
        ooo>#..
        .....>.";
    let game = played("", rows, ". .");
    assert_eq!(deaths(&game), [None, Some(Death::Wall), None]);
    assert_eq!(body(&game), [[1, 2]]);
}

#[test]
fn at_the_goal_the_best_score_takes_the_round_and_a_tie_is_a_draw() {
    let second_eats = "
        >...
        ....
        >*..";
    let both_eat = "
        >*..
        ....
        >*..";
    assert_eq!(winner(&played("goal = 1", second_eats, ".")), Some(Seat(1)));
    assert_eq!(winner(&played("goal = 1", both_eat, ".")), None);
}

#[test]
fn unused_starts_are_floor_and_their_rooms_are_closed() {
    let rows = "
        #########
        #>.#*<o.#
        #########";
    let game = Game::new(&level("", rows).setup(1, 1));
    assert_eq!(game.view().grid().open_floor().len(), 2);
    assert_eq!(foods(&game), [[2, 1]]);
}
