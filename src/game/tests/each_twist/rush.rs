use super::*;

const LANE: &str = "############ #o>*****..*# ############";

fn pace(game: &Game) -> [u32; 2] {
    let pace = game.view().pace();
    [pace.step_ms(), pace.points()]
}

#[test]
fn each_meal_shortens_the_step_and_the_points_follow() {
    let mut game = twisted(Twist::Rush, LANE, "");
    let mut paces = vec![pace(&game)];
    for _ in 0..5 {
        run(&mut game, ".");
        paces.push(pace(&game));
    }
    let expected = [
        [200, 10],
        [195, 10],
        [190, 10],
        [185, 11],
        [181, 11],
        [177, 11],
    ];
    assert_eq!(paces, expected);
    assert_eq!(points(&game), [52]);
}

#[test]
fn the_speed_keys_work_only_until_the_first_meal() {
    let game = twisted(Twist::Rush, LANE, "+");
    assert_eq!(pace(&game), [166, 12]);
    let game = twisted(Twist::Rush, LANE, "+ ---");
    assert_eq!(pace(&game), [162, 12]);
}

#[test]
fn a_fixed_pace_keeps_its_points_and_never_gets_under_sixty_milliseconds() {
    for (step_ms, expected) in [(62, 60), (40, 40)] {
        let keys = format!("twists = ['rush']\nstep_ms = {step_ms}\npoints = 3");
        assert_eq!(pace(&played(&keys, LANE, ". . . . .")), [expected, 3]);
    }
}
