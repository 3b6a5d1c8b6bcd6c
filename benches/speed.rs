//! Runs the benchmarks in `src/benches.rs` and `src/game/benches.rs`.

fn main() {
    snake::run_benchmarks();
}
