use super::*;

const THREE: &str = "
    #########
    #.oooo>.#
    #.......#
    #>......#
    #>.....*#
    #########";

#[test]
fn a_dead_snake_leaves_a_food_on_every_second_cell_once() {
    let mut game = twisted(Twist::Feast, THREE, ". .");
    assert_eq!(deaths(&game), [Some(Death::Wall), None, None]);
    assert_eq!(foods(&game), [[7, 4], [6, 1], [4, 1]]);

    // The second snake eats one, which is not replaced.
    run(&mut game, ". ./U/. .");
    assert_eq!(points(&game), [0, 10, 0]);
    assert_eq!(foods(&game), [[7, 4], [6, 1]]);
}

#[test]
fn a_lone_snake_leaves_nothing() {
    let game = twisted(Twist::Feast, "###### #*.o># ######", ".");
    assert_eq!(deaths(&game), [Some(Death::Wall)]);
    assert_eq!(foods(&game), [[1, 1]]);
}

#[test]
fn a_very_long_snake_leaves_fifty_foods() {
    let long_snake = "o".repeat(199) + ">#";
    let floor = ".".repeat(198);
    let rows = format!("{long_snake} ...{floor} >.*{floor}");
    let game = twisted(Twist::Feast, &rows, ".");
    assert_eq!(foods(&game).len(), 1 + 50);
}
