//! Tests of `examples/minimal.rs`. They are kept out of that file, so that a learner can copy it whole.

mod guide;
mod rules;

// Unlike a module, this lets the tests see the example's private items.
include!("../../examples/minimal.rs");
