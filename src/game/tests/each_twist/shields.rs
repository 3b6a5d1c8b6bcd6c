use std::collections::BTreeSet;

use super::*;

#[test]
fn a_shield_stops_a_head_on_its_closed_sides_only() {
    let level = level("twists = ['shields']", FIELD);
    let mut pairs_seen = BTreeSet::new();

    for seed in 0..30 {
        let mut game = Game::new(&level.setup(seed, 1));
        let (_, shield) = things_of(&game, Thing::Shield).next().unwrap();
        let closed: Vec<Heading> = shield.get::<Barrier>().unwrap().closed_sides().collect();
        assert_eq!(closed.len(), 2);

        // The snake comes from the left.
        run(&mut game, ". . . . .");
        if closed.contains(&Heading::Left) {
            assert_eq!(cause(&game), hit(Thing::Shield));
        } else {
            assert_eq!(cause(&game), None);
        }
        pairs_seen.insert(closed);
    }
    assert_eq!(pairs_seen.len(), 6);
}
