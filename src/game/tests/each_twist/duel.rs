use super::*;

const HEAD_ON: Option<Death> = Some(Death::HeadOn);

#[test]
fn the_longer_snake_lives_whether_the_heads_share_a_cell_or_swap() {
    for row in ["oo>.<o..", "oo><o..."] {
        let game = twisted(Twist::Duel, &format!("........ {row} ........"), ".");
        assert_eq!(deaths(&game), [None, HEAD_ON], "{row}");
        assert_eq!(body(&game)[0], [3, 1]);
        assert_eq!(game.view().progress().winner, Some(Seat(0)));
    }
}

#[test]
fn equals_both_die_and_take_a_shorter_one_with_them() {
    let game = twisted(Twist::Duel, "..v... o>.<o. ......", ".");
    assert_eq!(deaths(&game), [HEAD_ON; 3]);
}

#[test]
fn the_winner_eats_the_food_that_they_met_on() {
    let game = twisted(Twist::Duel, "........ .o>*<oo. ........", ".");
    assert_eq!(deaths(&game), [HEAD_ON, None]);
    assert_eq!(points(&game), [0, 10]);
}

#[test]
fn length_is_no_help_against_a_body() {
    let rows = "....... ....^.. ooo>o.. ....o.. .......";
    let game = twisted(Twist::Duel, rows, ".");
    assert_eq!(deaths(&game), [None, Some(Death::OtherBody)]);
}

#[test]
fn the_winner_still_dies_on_its_own_image() {
    let keys = "twists = ['duel', 'mirror']";
    let game = played(keys, "....... ...v... oo>.... ....... .......", ".");
    assert_eq!(deaths(&game), [HEAD_ON, Some(Death::OwnBody)]);
}
