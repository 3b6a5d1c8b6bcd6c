//! When ticks happen, whatever the frames do.

use std::time::Duration;

use crate::client::tests::harness::*;

#[test]
fn time_runs_in_update_whether_or_not_the_game_does() {
    let mut player = Player::on_classic();
    for (key, page) in [(MUTE, "Waiting"), (DOWN, "Running"), (PAUSE, "Paused")] {
        player.press(key).frame(20).frame(20).assert_page(page);
        assert_eq!(
            player.world().resource::<Time>().delta(),
            Duration::from_millis(20)
        );
    }
}

#[test]
fn a_stall_runs_one_step_at_most() {
    let mut player = Player::on_classic();
    player.keys(&[FASTER; 5]).press(DOWN).wait(40);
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
        player.press(UP).frame(frame_ms).frame(frame_ms);

        let before = player.ticks();
        let frames_in_a_second = 1000 / frame_ms;
        for _ in 0..frames_in_a_second {
            player.frame(frame_ms);
        }
        assert_eq!(player.ticks() - before, 20, "at {frame_ms} ms a frame");
    }
}

#[test]
fn speeding_up_does_not_hurry_a_tick() {
    let mut player = Player::on_classic();
    player.press(DOWN).wait(100).keys(&[FASTER; 5]);
    assert_eq!(player.view().pace(), Pace::Adjustable(Speed(10)));
    assert_eq!(player.ticks(), 1);
}

#[test]
fn the_clock_holds_for_a_beat_after_a_swap() {
    let plain = level("", "........ ..o>*... ........");
    let mut without_swap = Player::on(plain.clone());
    assert_eq!(without_swap.press(RIGHT).wait(500).ticks(), 3);

    let mut with_swap = Player::on(twisted(plain, "swap"));
    assert_eq!(with_swap.press(RIGHT).wait(500).ticks(), 1);
    assert_eq!(with_swap.wait(100).ticks(), 2);
}
