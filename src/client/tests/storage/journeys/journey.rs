//! Choosing a journey's steps, and taking them.

use std::collections::VecDeque;

use chrono::NaiveDate;

use super::steps::{DRAWING_IN_BOTH_WINDOWS, INTERRUPTIONS, Step, marks, steps_on};
use crate::{
    client::{settings::Clock, tests::harness::*, ui::Control},
    game::{Dice, Stream},
    level::{FOOD, Sketch},
    replay::PlayerId,
};

/// A player with two windows on one data folder, who acts by the dice.
pub struct Journey {
    /// The window that has the focus.
    pub front: Player,
    back: Player,
    dice: Dice,
    /// Steps that come before the dice are asked again.
    planned: VecDeque<Step>,
    today: NaiveDate,
    exports: Vec<String>,
    unused_marks: Vec<Cell>,
    friends: [(Option<&'static str>, PlayerId); 4],
}

impl Journey {
    pub fn new(seed: u64) -> Self {
        let mut front = Player::at_welcome();
        front.put_in_library("easy.toml", &easy_level().to_toml());
        Self {
            back: front.relaunch(),
            front,
            dice: Dice::new(seed, Stream::Pilot, 0),
            planned: VecDeque::new(),
            today: TODAY,
            exports: Vec::new(),
            unused_marks: marks(),
            friends: [Some("Mei"), Some("Mei"), None, None].map(|name| (name, PlayerId::random())),
        }
    }

    pub fn next_step(&mut self) -> Step {
        if self.planned.is_empty() && self.front.page() == "Editor" && self.one_in(15) {
            self.planned.extend(DRAWING_IN_BOTH_WINDOWS);
        }
        if let Some(step) = self.planned.pop_front() {
            return step;
        }
        let steps = if self.one_in(6) {
            &INTERRUPTIONS
        } else {
            steps_on(self.front.page())
        };
        steps[self.dice.below(steps.len())]
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.dice.below(chances) == 0
    }

    /// Takes a step and waits until the app is ready for the next. Returns `false` if it cannot be
    /// taken here.
    pub fn take(&mut self, step: Step) -> bool {
        // A game that ended on the way to the menus would be gone from the board before it could be
        // checked.
        let goes_to_menus = matches!(step, Step::GoHome | Step::Export | Step::NamePlayer);
        if goes_to_menus && matches!(self.front.page(), "Running" | "Countdown") {
            self.front.press(Escape);
        }
        if !self.act(step) {
            return false;
        }

        self.front.until(|player| player.page() != "Loading");
        if matches!(step, Step::RemoveFriend | Step::Choose("Delete" | "Undo")) {
            self.front.wait_roughly(600);
        }
        if self.front.page() == "Result" {
            self.front.wait_out_input_delay();
        }
        true
    }

    fn act(&mut self, step: Step) -> bool {
        match step {
            Step::Choose(label) => return self.choose_any(label),
            Step::Draw => return self.draw_a_mark(),
            Step::Import => return self.import_any(),
            Step::RemoveFriend => return self.choose_by(|label| label.starts_with("Remove ")),
            Step::OpenOwnRun => return self.open_own_run(),
            Step::OpenFriendsRun => self.open_friends_run(),
            Step::NamePlayer => {
                let name = ["Mei", "Ben"][self.dice.below(2)];
                self.front
                    .go_home()
                    .choose("Settings")
                    .fill_in("Your name", name)
                    .go_home();
            }
            Step::NameGuest => {
                self.front.choose("Names").press(Enter).settle();
                self.front
                    .type_text("Guest")
                    .press(Enter)
                    .settle()
                    .press(Escape);
            }
            Step::SwitchAssist => {
                let mut settings = self.front.settings_mut();
                settings.clock = if settings.clock.is_assist() {
                    Clock::Full
                } else {
                    Clock::Half
                };
                self.front.settle();
            }
            Step::Press(key) => {
                self.front.press(key);
            }
            Step::Wait => {
                self.front.wait_roughly(2400);
            }
            Step::GoHome => {
                self.front.go_home();
            }
            Step::Rename => {
                let name = format!("Level {}", self.dice.below(1000));
                self.front.fill_in("Name", &name);
            }
            Step::Export => {
                self.exports.push(self.front.export());
                self.front.go_home();
            }
            Step::Relaunch => {
                // What a broken disk refused is gone with its window, as the player was told. So it
                // is mended first.
                self.front = self.front.set_disk_broken(false).close().relaunch();
                self.front.on_date(self.today);
            }
            Step::Midnight => {
                self.today = self.today.succ_opt().unwrap();
                self.front.on_date(self.today);
            }
            Step::SwitchWindow => {
                self.front
                    .set_disk_broken(false)
                    .set_window_focused(false)
                    .close();
                std::mem::swap(&mut self.front, &mut self.back);
                self.front.on_date(self.today).set_window_focused(true);
            }
            Step::BreakDisk => {
                self.front.set_disk_broken(true);
            }
            Step::MendDisk => {
                self.front.set_disk_broken(false);
            }
        }
        true
    }

    fn open_friends_run(&mut self) {
        let (name, id) = self.friends[self.dice.below(self.friends.len())];
        let ticks = 1 + self.dice.below(7) as u64;
        self.front.open_replay_link(&Replay {
            player: name.map(str::to_owned),
            player_id: Some(id),
            ..unsteered_replay(&easy_level(), 7, 1, ticks)
        });
    }

    fn open_own_run(&mut self) -> bool {
        if self.front.settings().name.is_none() || !self.choose_any("Share") {
            return false;
        }
        let message = self.front.shared_message();
        self.front.paste(&message);
        true
    }

    /// Presses one of the buttons with this name.
    fn choose_any(&mut self, name: &str) -> bool {
        // A label goes on after its name, as in "Edit · Pond, Edit".
        self.choose_by(|label| label.split([',', '·']).next().map(str::trim) == Some(name))
    }

    /// Presses one of the buttons whose label fits, which it goes straight to, as a screen reader
    /// would.
    fn choose_by(&mut self, fits: impl Fn(&str) -> bool) -> bool {
        let mut buttons = Vec::new();
        for control in self.front.entities_with::<Control>() {
            let label = self.front.label_of(control);
            if fits(label) {
                buttons.push((label.to_owned(), control));
            }
        }
        if buttons.is_empty() {
            return false;
        }
        buttons.sort();
        let (_, button) = buttons[self.dice.below(buttons.len())];
        self.front
            .ask_as_screen_reader(button, accesskit::Action::Focus)
            .press(Enter);
        true
    }

    fn draw_a_mark(&mut self) -> bool {
        if self.front.page() != "Editor" {
            return false;
        }
        let Some(cell) = self.unused_marks.pop() else {
            return false;
        };
        self.front.draw(&[(cell.x, cell.y)]);
        true
    }

    fn import_any(&mut self) -> bool {
        if self.exports.is_empty() {
            return false;
        }
        let export = &self.exports[self.dice.below(self.exports.len())];
        self.front.import(export);
        true
    }
}

/// A level that is won by going straight on.
fn easy_level() -> Level {
    let mut sketch = Sketch::blank("Easy".into());
    for x in [5, 7, 9, 11] {
        let index = sketch.index(Cell::new(x, 7));
        sketch.symbols[index] = FOOD;
    }
    sketch.rules.goal = Some(4);
    sketch.level().unwrap()
}
