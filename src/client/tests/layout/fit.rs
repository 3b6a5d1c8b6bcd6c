//! Every screen fits, in every language, in a small window, a large one and a phone's.

use super::{
    every_page::visit_every_page,
    faults::{card_faults, control_faults, text_faults},
};
use crate::client::tests::harness::*;

const WINDOWS: [(u32, u32); 7] = [
    (320, 320),
    (480, 360),
    (750, 340),
    (1920, 1080),
    (880, 900),
    (360, 740),
    (390, 664),
];

#[test]
fn every_page_fits_every_window_in_every_language() {
    let mut found = Vec::new();
    visit_every_page(|player, page| {
        for (language, (width, height)) in Language::ALL
            .into_iter()
            .flat_map(|language| WINDOWS.map(|size| (language, size)))
        {
            player.speak(language);
            player.world().write_message(Notice::News(phrase!(
                "saved-as",
                path = "unbreakable".repeat(12)
            )));
            // Turning a phone would pause these two.
            let is_phone = [(750, 340), (390, 664)].contains(&(width, height))
                && !["Countdown", "Skip"].contains(&page);
            player.world().resource_mut::<Host>().has_touch = is_phone;
            player.resize(width, height, 1.0);
            player.frame(0);
            let window = Rect::new(0.0, 0.0, width as f32, height as f32).inflate(1.0);
            let faults = [text_faults, card_faults, control_faults]
                .map(|faults| faults(player.world(), window));
            found.extend(
                faults
                    .concat()
                    .into_iter()
                    .map(|fault| format!("{page} in {language:?} at {width}×{height}: {fault}")),
            );
        }
    });
    assert!(found.is_empty(), "{found:#?}");
}
