//! Choosing an evening's steps, and taking them.

use self::Step::*;
use crate::{
    client::{
        connection::ShownRoom,
        platform::{FromSocket, InviteOpened},
        tests::harness::*,
        ui::Control,
    },
    game::{Dice, Stream},
    net::{
        ClientMessage, Hello, Invite, SocketEvent, SocketOrder, encode,
        tests::network::{CODE, Table, rules_for},
    },
};

/// Frames are long, so that an evening is quick.
const FRAME: u64 = 100;

/// One thing that may happen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Opening the room's link, in a new tab if the old one was closed. With no room, making one.
    Join,
    /// Opening it in a tab that is in the room.
    OpenLinkAgain,
    OpenLevelLink,
    CloseTab,
    Hide,
    ComeBack,
    /// Pressing Ready, Next round or Rematch, whichever is there.
    GetReady,
    /// Pressing the button with this label.
    Choose(&'static str),
    PressEscape,
    RemoveSomebody,
    ChangeRules,
    Wait,
    BotJoins,
    ServerRestarts,
}

/// One that is listed twice is twice as likely.
pub const STEPS: [Step; 32] = [
    Join,
    Join,
    Join,
    Join,
    OpenLinkAgain,
    OpenLevelLink,
    CloseTab,
    Hide,
    ComeBack,
    ComeBack,
    ComeBack,
    GetReady,
    GetReady,
    GetReady,
    GetReady,
    GetReady,
    GetReady,
    Choose("Sit out"),
    Choose("Rules"),
    Choose("Rules"),
    Choose("Rules"),
    Choose("Leave the room"),
    PressEscape,
    PressEscape,
    RemoveSomebody,
    ChangeRules,
    ChangeRules,
    Wait,
    Wait,
    Wait,
    BotJoins,
    ServerRestarts,
];

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Open,
    Hidden,
    Closed,
}

/// Somebody with a browser of their own.
pub struct Person {
    pub name: &'static str,
    pub player: Player,
    pub tab: Tab,
    pub line: usize,
    requests_seen: usize,
}

impl Person {
    pub fn room(&self) -> &ShownRoom {
        self.player.app.world().resource()
    }

    /// Presses the first button whose label begins so, and returns whether there is one.
    fn choose(&mut self, start: &str) -> bool {
        for control in self.player.entities_with::<Control>() {
            if self.player.label_of(control).starts_with(start) {
                self.player
                    .ask_as_screen_reader(control, accesskit::Action::Click)
                    .frame(0);
                return true;
            }
        }
        false
    }
}

pub struct Evening {
    pub people: Vec<Person>,
    pub table: Table,
    dice: Dice,
}

/// An arena with fewer starts than there are people, in which a round takes a second.
fn small_arena() -> Level {
    level("name = 'Small'", "####### #>##### ####### #>....# #######")
}

impl Evening {
    pub fn new(seed: u64) -> Self {
        let mut table = Table::new(seed, rules_for(&small_arena(), &[]), &[]);
        let mut people = Vec::new();
        for (name, rounds) in [("Ana", 2), ("Ben", 1), ("Cy", 2)] {
            let mut player = Player::with_settings(json!({
                "name": name,
                "server": "localhost:1",
                "arena": "levels/small.toml",
                "versus": {"way": "race", "rounds": rounds},
            }));
            player.put_in_library("small.toml", &small_arena().to_toml());
            people.push(Person {
                name,
                player,
                tab: Tab::Open,
                line: table.network.add_line(40, 10),
                requests_seen: 0,
            });
        }
        let dice = Dice::new(seed, Stream::Pilot, 1);
        Self {
            people,
            table,
            dice,
        }
    }

    /// Returns the index of a person, and what is to happen.
    pub fn next_step(&mut self) -> (usize, Step) {
        let step = STEPS[self.dice.below(STEPS.len())];
        (self.dice.below(self.people.len()), step)
    }

    /// Takes a step, and returns `false` if it cannot be taken now.
    pub fn take(&mut self, index: usize, step: Step) -> bool {
        let network = &mut self.table.network;
        let person = &mut self.people[index];
        let is_in_room = person.room().me.is_some();
        match (step, person.tab) {
            (Join, Tab::Closed) => self.open_link(index),
            (Join, Tab::Open) if !is_in_room => self.open_link(index),
            (OpenLinkAgain, Tab::Open) if is_in_room => self.open_link(index),
            (ComeBack, Tab::Hidden) => {
                person.tab = Tab::Open;
                network.unplug(person.line);
                person
                    .player
                    .world()
                    .write_message(FromSocket(SocketEvent::Closed));
            }
            (Wait, Tab::Open) if is_in_room => self.wait(7000),
            (BotJoins, _)
                if network
                    .state()
                    .is_some_and(|room| room.members.iter().all(|member| !member.is_bot)) =>
            {
                self.table.add_client_with(Hello {
                    name: "Bot".to_owned(),
                    is_bot: true,
                    ..default()
                });
            }
            (ServerRestarts, Tab::Open) if is_in_room && self.dice.below(2) == 0 => {
                network.restart();
                self.table.clients.clear();
            }
            (_, Tab::Open) if is_in_room => return self.act_in_room(index, step),
            _ => return false,
        }
        true
    }

    fn act_in_room(&mut self, index: usize, step: Step) -> bool {
        let network = &mut self.table.network;
        let person = &mut self.people[index];
        match step {
            OpenLevelLink => _ = person.player.open_level_link(&corridor()),
            CloseTab => {
                person.tab = Tab::Closed;
                network.unplug(person.line);
            }
            Hide => {
                person.tab = Tab::Hidden;
                network.obey(
                    person.line,
                    SocketOrder::Send(encode(&ClientMessage::Hidden)),
                );
            }
            GetReady => {
                return person.choose("Ready")
                    || person.choose("Next round")
                    || person.choose("Rematch");
            }
            Choose(label) => return person.choose(label),
            PressEscape => _ = person.player.press(Escape),
            RemoveSomebody => return person.choose("Remove ") && person.choose("Remove"),
            ChangeRules if person.choose("Rules") || person.player.page() == "LobbyRules" => {
                person
                    .player
                    .focus_on("CPU snakes")
                    .press(RIGHT)
                    .press(Escape);
            }
            _ => return false,
        }
        true
    }

    fn open_link(&mut self, index: usize) {
        let person = &mut self.people[index];
        if person.tab == Tab::Closed {
            person.player = person.player.relaunch();
            person.requests_seen = 0;
            person.tab = Tab::Open;
        }
        if self.table.network.room.is_none() {
            person
                .player
                .go_home()
                .choose("Versus")
                .choose("Invite friends");
            return;
        }
        let invite = Invite::find(&format!("http://localhost:1/#room={CODE}")).unwrap();
        person.player.world().write_message(InviteOpened {
            invite,
            token: None,
        });
    }

    /// Lets time pass for the network, and for each tab that is open.
    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / FRAME {
            self.table.wait(FRAME);
            let network = &mut self.table.network;
            for person in &mut self.people {
                if person.tab != Tab::Open {
                    continue;
                }
                while let Some(event) = network.next_event(person.line) {
                    person.player.world().write_message(FromSocket(event));
                }
                person.player.frame(FRAME);
                for request in &person.player.requests[person.requests_seen..] {
                    if let Request::Socket(order) = request {
                        network.obey(person.line, order.clone());
                    }
                }
                person.requests_seen = person.player.requests.len();
            }
        }
    }
}
