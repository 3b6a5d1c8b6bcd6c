//! Who gets the credit when a snake hits a wall or itself.

use super::*;

/// The first snake is entering a pocket of three cells by two. The second lies along its open side.
const POCKET: &str = "
    ####################
    #ooooooooooo>...####
    #############...####
    #.....oooooooooooo>.
    #...................
    #...................
    ####################";

fn trapper(game: &Game) -> Option<Seat> {
    game.view().snake(Seat::FIRST).trapped_by()
}

#[test]
fn a_snake_that_is_boxed_in_is_trapped_and_its_cause_of_death_stays() {
    let game = played("", POCKET, "./D ./L . .");
    assert_eq!(deaths(&game), [Some(Death::Wall), None]);
    assert_eq!(trapper(&game), Some(Seat(1)));
    assert_eq!(game.view().victor_over(Seat::FIRST), Some(Seat(1)));
}

#[test]
fn it_is_trapped_even_if_it_has_coiled_up_until_it_touches_only_itself() {
    let game = played("", POCKET, "./D D/L R . U L .");
    assert_eq!(deaths(&game), [Some(Death::OwnBody), None]);
    assert_eq!(trapper(&game), Some(Seat(1)));
}

#[test]
fn nobody_has_trapped_a_snake_that_had_a_way_out() {
    let wider = POCKET.replace("#############...####", "#...............####");
    let game = played("", &wider, "./D ./L . .");
    assert_eq!(deaths(&game), [Some(Death::Wall), None]);
    assert_eq!(trapper(&game), None);
}

#[test]
fn nobody_has_trapped_a_snake_that_walls_alone_have_boxed_in() {
    let closed = POCKET.replace("#############...####", "####################");
    let game = played("", &closed, "./D ./L . .");
    assert_eq!(deaths(&game), [Some(Death::Wall), None]);
    assert_eq!(trapper(&game), None);
}
