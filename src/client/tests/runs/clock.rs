//! When ticks happen, whatever the frames do.

use crate::client::tests::harness::*;

#[test]
fn time_runs_in_update_whether_or_not_the_game_does() {
    let mut player = Player::on_classic();
    for key in [KeyCode::KeyM, DOWN, Space] {
        assert_eq!(
            player
                .keys(&[key])
                .frame(20)
                .frame(20)
                .world()
                .resource::<Time>()
                .delta(),
            Duration::from_millis(20)
        );
    }
}

#[test]
fn a_stall_runs_one_step_at_most() {
    let mut player = Player::on_classic();
    player.keys(&[KeyCode::F3; 5]).keys(&[DOWN]).wait(40);
    for stall_ms in [1000, 1000, 240] {
        let before = player.ticks();
        assert_eq!(player.frame(stall_ms).ticks(), before + 1);
    }
}

#[test]
fn ticks_keep_their_pace_at_any_frame_rate() {
    for frame_ms in [5, 40, 100] {
        let mut player = Player::on(level(
            "step_ms = 50\npeaceful = true",
            "#### #>.# #*## ####",
        ));
        player.keys(&[UP]).frame(frame_ms).frame(frame_ms);
        let before = player.ticks();
        (0..1000 / frame_ms).for_each(|_| _ = player.frame(frame_ms));
        assert_eq!(player.ticks() - before, 20, "at {frame_ms} ms a frame");
    }
}

#[test]
fn speeding_up_does_not_hurry_a_tick() {
    let mut player = Player::on_classic();
    player.keys(&[DOWN]).wait(100).keys(&[KeyCode::F3; 5]);
    assert_eq!(
        (player.ticks(), player.view().pace()),
        (1, Pace::Adjustable(crate::game::Speed(10)))
    );
}

#[test]
fn the_clock_holds_for_a_beat_after_a_swap() {
    let ticks = |keys: &str, wait: u64| {
        Player::on(level(keys, "........ ..o>*... ........"))
            .keys(&[RIGHT])
            .wait(wait)
            .ticks()
    };
    assert_eq!(
        [
            ticks("", 500),
            ticks("twists = ['swap']", 500),
            ticks("twists = ['swap']", 600)
        ],
        [3, 1, 2]
    );
}
