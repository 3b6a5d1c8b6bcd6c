//! Has the model player try for medals and crowns. With `crown-runs`, it chooses the mazes' runs.

fn main() {
    if std::env::args().any(|argument| argument == "crown-runs") {
        snake::print_crown_runs();
    } else {
        snake::print_reward_figures();
    }
}
