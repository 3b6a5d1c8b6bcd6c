use super::*;
use crate::game::twists::warp::leaps;

#[test]
fn the_head_lands_on_the_other_food_and_the_pair_counts_once() {
    for (entered, other) in [(0, 1), (1, 0)] {
        let mut game = twisted(Twist::Warp, FIELD, "");
        move_food(&mut game, entered, [5, 4]);
        move_food(&mut game, other, [2, 7]);
        run(&mut game, ". .");

        assert_eq!(body(&game), [[3, 7], [2, 7], [4, 4], [3, 4]]);
        assert_eq!(points(&game), [10]);
        assert_eq!(foods(&game).len(), 2);
        assert!(!foods(&game).contains(&[5, 4]));
    }
}

#[test]
fn each_pair_is_listed_together() {
    let keys = "twists = ['warp']\nfood = 3";
    let game = played(keys, &field_with("#.oo>..*.*..#"), "");
    let foods = game.view().foods();
    assert_eq!(foods.len(), 6);

    // Every other leap is the way back.
    let pairs: Vec<[Cell; 2]> = leaps(game.view()).step_by(2).collect();
    assert_eq!(pairs.concat(), foods);
}

#[test]
fn no_head_lands_against_a_wall() {
    let level = level("twists = ['warp']", &field_with("#.oo>.......#"));
    for seed in 0..30 {
        for [x, y] in foods(&Game::new(&level.setup(seed, 1))) {
            assert!((2..=10).contains(&x) && (2..=7).contains(&y), "{seed}");
        }
    }
}
