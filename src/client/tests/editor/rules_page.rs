//! The editor's Rules page loses nothing that was drawn or set.

use crate::client::tests::harness::*;
use crate::game::{Pace, Speed};

impl Player {
    /// With a wall drawn near the right edge.
    fn at_rules() -> Self {
        let mut player = Self::in_editor();
        player.draw(&[(12, 2), (13, 4)]).click("Rules").wait(400);
        player
    }

    fn pace_after_switching(&mut self) -> Pace {
        self.click("Fixed speed").draft().rules.pace
    }
}

#[test]
fn a_cut_map_comes_back_by_the_undo_button() {
    let mut player = Player::at_rules();
    let whole = player.draft().clone();
    let cut = player.fill_in("Width", "8").draft().clone();
    assert_eq!(*player.click("Undo").draft(), whole);
    assert_eq!(*player.click("Redo").draft(), cut);
}

#[test]
fn a_map_that_shrinks_and_grows_again_is_whole() {
    let mut player = Player::at_rules();
    let whole = player.draft().clone();
    player
        .fill_in("Height", "4")
        .fill_in("Width", "4")
        .keys(&[RIGHT; 11])
        .wait(400)
        .fill_in("Height", "15");
    assert_eq!(*player.draft(), whole);
}

#[test]
fn fixed_speed_keeps_the_speed_both_ways() {
    let mut player = Player::at_rules();
    // Tall enough for the page not to scroll.
    player.resize(900, 890, 1.0);
    player.fill_in("Speed", "3");
    assert_eq!(player.pace_after_switching().step_ms(), 260);
    assert_eq!(player.pace_after_switching(), Pace::Adjustable(Speed(3)));

    player
        .click("Fixed speed")
        .fill_in("Step in ms", "105")
        .fill_in("Per food", "7");
    assert_eq!(player.pace_after_switching(), Pace::Adjustable(Speed(8)));
    assert_eq!(
        player.pace_after_switching(),
        Pace::Fixed {
            step_ms: 105,
            points: 7
        }
    );
}

#[test]
fn every_key_of_the_format_can_be_set() {
    let mut player = Player::in_editor();
    player
        .click("Rules")
        .fill_in("Name", "Pam's \"maze\"")
        .fill_in("Author", "mm")
        .fill_in("Width", "20");
    player
        .scroll_to("Height")
        .keys(&[RIGHT])
        .scroll_to("Foods")
        .keys(&[RIGHT]);
    for switch in ["Fixed speed", "Bonus", "Peaceful", "Solid tail"] {
        player.scroll_to(switch).keys(&[Enter]);
    }
    player
        .fill_in("Step in ms", "90")
        .fill_in("Per food", "7")
        .fill_in("Par in steps", "55");
    player
        .scroll_to("Twists")
        .keys(&[Enter])
        .click("Stones")
        .keys(&[Escape]);

    let Sketch {
        name,
        author,
        rules,
        par,
        width,
        ..
    } = player.draft().clone();
    assert_eq!(
        (name.as_str(), author.as_deref(), par),
        ("Pam's \"maze\"", Some("mm"), Some(55))
    );
    assert_eq!((width, player.draft().height(), rules.food), (20, 16, 2));
    assert_eq!(
        (rules.pace, rules.tail),
        (
            Pace::Fixed {
                step_ms: 90,
                points: 7
            },
            Tail::Solid
        )
    );
    assert!(rules.bonus && rules.peaceful && rules.twists.has(crate::game::Twist::Stones));
    assert!(
        !player
            .world()
            .resource::<crate::client::settings::Settings>()
            .muted,
        "M was typed, not obeyed"
    );
}

#[test]
fn the_autopilot_suggests_a_par_over_several_frames() {
    let mut player = Player::in_editor();
    player
        .click("Rules")
        .scroll_to("Let the autopilot")
        .keys(&[Enter]);
    assert!(player.shows("is playing") && player.draft().par.is_none());
    player.until(|player| player.shows("won 5 of 5"));
    assert!(
        player
            .draft()
            .par
            .is_some_and(|par| (60..200).contains(&par))
            && !player.shows("is playing")
    );
}
