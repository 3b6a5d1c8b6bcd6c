//! Runs the benchmarks in the library's `benches.rs` files.

fn main() {
    snake::run_benchmarks();
}
