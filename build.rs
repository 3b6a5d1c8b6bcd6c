//! Assets are compiled in by a macro that Cargo cannot see through.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
