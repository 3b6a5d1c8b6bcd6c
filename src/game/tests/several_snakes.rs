use super::*;

const HEAD_ON: Option<Death> = Some(Death::HeadOn);

#[test]
fn heads_that_aim_at_one_cell_both_die_and_the_food_stays() {
    let game = played("", "....... o>*<o.. .......", ".");
    assert_eq!(
        (deaths(&game), points(&game)),
        (vec![HEAD_ON; 2], vec![0, 0])
    );
    assert_eq!(
        (game.view().foods(), game.view().progress().winner),
        (vec![Cell::new(2, 1)], None)
    );
}

#[test]
fn snakes_face_to_face_both_die_in_either_order() {
    for rows in ["*.... .><.. .....", "*.... <...> ....."] {
        assert_eq!(deaths(&played("", rows, ".")), [HEAD_ON; 2], "{rows}");
    }
}

#[test]
fn running_into_another_loses_the_round() {
    let game = played("", "..v..* .ooo>. ......", ".");
    assert_eq!(deaths(&game), [Some(Death::OtherBody), None]);
    assert_eq!(
        (outcome(&game), game.view().progress().winner),
        (Outcome::Over, Some(Seat(1)))
    );
}

#[test]
fn anothers_tail_is_free_unless_it_aims_at_food() {
    assert_eq!(
        deaths(&played("", ".v...* .oo>.. ......", ".")),
        [None, None]
    );
    assert_eq!(
        deaths(&played("", ".v.... .oo>*. ......", ".")),
        [Some(Death::OtherBody), None]
    );
    assert_eq!(
        deaths(&played("tail = 'solid'", ".v...* .oo>.. ......", ".")),
        [Some(Death::OtherBody), None]
    );
}

#[test]
fn a_dying_snakes_tail_is_free_too() {
    assert_eq!(
        deaths(&played("", ".v...* .oo>#. ......", ".")),
        [None, Some(Death::Wall)]
    );
}

#[test]
fn a_dead_snake_is_no_obstacle() {
    let rows = "
        .v....*
        .......
        ooo>#..
        .....>.";
    let game = played("", rows, ". .");
    assert_eq!(
        (deaths(&game), body(&game)),
        (vec![None, Some(Death::Wall), None], vec![[1, 2]])
    );
}

#[test]
fn peaceful_heads_share_a_food() {
    assert_eq!(
        points(&played("peaceful = true", "....... o>*<o.. .......", ".")),
        [10, 10]
    );
}

#[test]
fn at_the_goal_the_best_score_takes_the_round_and_a_tie_is_a_draw() {
    let winner = |rows| played("goal = 1", rows, ".").view().progress().winner;
    assert_eq!(
        (winner(">... .... >*.."), winner(">*.. .... >*..")),
        (Some(Seat(1)), None)
    );
}

#[test]
fn unused_starts_are_floor_and_their_rooms_are_closed() {
    let game = Game::new(&level("", "######### #>.#*<o.# #########").setup(1, 1));
    assert_eq!(
        (game.view().grid().open_floor().len(), game.view().foods()),
        (2, vec![Cell::new(2, 1)])
    );
}
