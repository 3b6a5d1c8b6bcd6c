//! Saying who a player of a match is, beside their name.

use crate::{
    client::{platform::Host, settings::Settings},
    i18n::{Phrase, phrase},
    pilot::Skill,
    versus::Player,
};

/// Says what a person steers with, how good a rival is, or which bot it is.
pub fn describe_player(player: Player, settings: &Settings, host: &Host) -> Phrase {
    match player {
        Player::Arrows | Player::Wasd | Player::Ijkl | Player::Numpad if host.lacks_keyboard() => {
            "versus-touch".into()
        }
        Player::Arrows => settings.keys.steering_label(0),
        Player::Wasd => settings.keys.steering_label(1),
        Player::Ijkl => Phrase::verbatim("IJKL"),
        Player::Numpad => "versus-numpad".into(),
        Player::Gamepad => "versus-gamepad".into(),
        Player::Online => "online-player".into(),
        Player::Rival(Skill::Easy) => "rival-easy".into(),
        Player::Rival(Skill::Normal) => "rival-normal".into(),
        Player::Rival(Skill::Hard) => "rival-hard".into(),
        Player::Bot(index) => phrase!("bot-number", number = u32::from(index) + 1),
    }
}
