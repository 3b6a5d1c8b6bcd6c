use super::*;

#[test]
fn eating_turns_the_snake_round_and_drops_its_waiting_turns() {
    let rows = "
        .......
        .o.....
        .oo>*..
        .......
        .......";
    let mut game = twisted(Twist::Swap, rows, "");
    move_food(&mut game, 0, [3, 1]);

    run(&mut game, "UL");
    assert_eq!(body(&game), [[1, 1], [1, 2], [2, 2], [3, 2], [3, 1]]);

    run(&mut game, ".");
    assert_eq!(body(&game)[0], [1, 0]);
}
