use super::*;

#[test]
fn a_body_can_be_crossed_on_odd_cells_only() {
    let rows = "
        *.......
        ........
        ooooooo>
        ........";
    let crossing_at_5_2 = twisted(Twist::Holes, rows, "U L . D .");
    assert_eq!(cause(&crossing_at_5_2), None);

    let crossing_at_6_2 = twisted(Twist::Holes, rows, "U L D");
    assert_eq!(cause(&crossing_at_6_2), Some((Death::OwnBody, None)));
}

#[test]
fn a_head_is_no_hole() {
    let rows = "
        >.<.
        *...
        ....";
    let game = twisted(Twist::Holes, rows, ".");
    assert_eq!(deaths(&game), [Some(Death::HeadOn); 2]);
}
