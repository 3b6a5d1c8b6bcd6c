//! Every page fits, in every language, in a small window, a large one and a phone's.

use super::{
    every_page::visit_every_page,
    faults::{card_faults, control_faults, text_faults},
};
use crate::{
    client::{notice::Notice, tests::harness::*},
    i18n::phrase,
};

const WINDOWS: [(u32, u32); 7] = [
    (320, 320),
    (480, 360),
    (750, 340),
    (1920, 1080),
    (880, 900),
    (360, 740),
    (390, 664),
];
/// Those of the windows that have a touch screen.
const PHONES: [(u32, u32); 2] = [(750, 340), (390, 664)];

#[test]
fn every_page_fits_every_window_in_every_language() {
    let mut found = Vec::new();
    visit_every_page(|player, page| {
        for language in Language::ALL {
            for (width, height) in WINDOWS {
                player.speak(language);
                for fault in faults_in_window(player, page, width, height) {
                    found.push(format!(
                        "{page} in {language:?} at {width}×{height}: {fault}"
                    ));
                }
            }
        }
    });
    assert!(found.is_empty(), "{found:#?}");
}

/// Shows the page in a window of this size, under a notice that is hard to fit.
fn faults_in_window(player: &mut Player, page: &str, width: u32, height: u32) -> Vec<String> {
    let path = "unbreakable".repeat(12);
    player
        .world()
        .write_message(Notice::News(phrase!("saved-as", path = path)));

    // Turning a phone would pause a game that is under way.
    let is_under_way = page == "Countdown" || page == "Skip";
    let is_phone = PHONES.contains(&(width, height)) && !is_under_way;
    player
        .set_touch_screen(is_phone)
        .resize(width, height)
        .frame(0);

    let window = Rect::new(0.0, 0.0, width as f32, height as f32).inflate(1.0);
    let mut faults = text_faults(player, window);
    faults.extend(card_faults(player, window));
    faults.extend(control_faults(player, window));
    faults
}
