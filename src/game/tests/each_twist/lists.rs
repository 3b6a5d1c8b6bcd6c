//! The lists of twists, of kinds of thing, and of twists that clash.

use serde::de::{
    DeserializeOwned,
    value::{Error, U32Deserializer},
};

use super::*;

/// Lists the variants of an enum, by asking serde for the first, the second, and so on.
fn variants<T: DeserializeOwned>() -> Vec<T> {
    let variant = |index| T::deserialize(U32Deserializer::<Error>::new(index)).ok();
    (0..).map_while(variant).collect()
}

#[test]
fn the_lists_of_twists_and_of_things_have_every_variant_in_order() {
    assert_eq!(Twist::ALL, variants::<Twist>());
    assert_eq!(Thing::ALL, variants::<Thing>());
}

#[test]
fn six_pairs_clash() {
    let mut clashes = 0;
    for &first in Twist::ALL {
        for &second in Twist::ALL {
            if Twists::from(first).with(second).clash().is_some() {
                clashes += 1;
            }
        }
    }
    // Each pair is met in both orders.
    assert_eq!(clashes, 2 * 6);
}
