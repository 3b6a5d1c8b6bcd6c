//! The screen on which the host chooses what a room plays. It shares the Versus screen's choices.

use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::ValueChange};

use crate::{
    client::{
        connection::{Online, ShownRoom},
        library::{self, Library},
        navigation::{Navigate, Screen},
        notice::Notice,
        screens::{
            menus::{
                twists,
                versus::{MatchSetup, arenas, options},
            },
            parts::menu_card::Menu,
        },
        settings::Settings,
        ui::{Refill, RefreshScreen, Widgets},
    },
    i18n::Phrase,
    level::MAX_STARTS,
    net::{ClientMessage, RoomRules},
    pilot::Skill,
};

const SKILLS: [(Skill, &str); 3] = [
    (Skill::Easy, "rival-easy"),
    (Skill::Normal, "rival-normal"),
    (Skill::Hard, "rival-hard"),
];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RoomRivals {
        count: 0,
        skill: Skill::Normal,
    });
    app.add_systems(
        OnEnter(Screen::LobbyRules),
        (library::reload, spawn).chain(),
    );
    app.add_systems(OnExit(Screen::LobbyRules), send_rules);

    let is_outdated = resource_changed::<Settings>
        .or_eager(resource_changed::<RoomRivals>)
        .or_eager(resource_changed::<Library>);
    app.add_systems(RefreshScreen, fill_controls.run_if(is_outdated));
}

/// The rivals that the player would have in a room of theirs.
#[derive(Resource)]
struct RoomRivals {
    count: usize,
    skill: Skill,
}

/// A system parameter that reads what the player would have their room play.
#[derive(SystemParam)]
pub(super) struct HostsChoices<'w> {
    setup: MatchSetup<'w>,
    rivals: Res<'w, RoomRivals>,
}

impl HostsChoices<'_> {
    /// The rules for a room, or why a server would refuse them.
    pub fn rules(&self) -> Result<RoomRules, Phrase> {
        let rules = RoomRules {
            level: self.setup.level()?.to_toml(),
            rivals: vec![self.rivals.skill; self.rivals.count],
            rounds_to_win: self.setup.settings.versus.rounds,
            seed: None,
        };
        rules.checked_level().map_err(|refusal| refusal.explain())?;
        Ok(rules)
    }
}

/// Marks the section with the controls.
#[derive(Component)]
struct Controls;

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    let card = menu.titled_beside_board("online-rules", Screen::Lobby);
    card.fill(&mut menu.commands, |card| {
        card.section(Controls);
        card.commands().run_system_cached(fill_controls);
    });
}

/// Shows the choices: in the controls, and on the board beside them.
fn fill_controls(
    mut commands: Commands,
    section: Single<Entity, With<Controls>>,
    choices: HostsChoices,
) {
    let settings = &choices.setup.settings;
    let level = choices.setup.shown_level();
    commands.preview(level.clone(), level.board.starts.len());

    commands.refill(*section, |card| {
        options::spawn_ways(card, settings.versus.way);
        arenas::spawn_choice(card, &choices.setup.library, &settings.arena);
        spawn_rival_choices(card, &choices.rivals);
        options::spawn_speed(card, level.rules.pace);
        options::spawn_rounds(card, settings.versus.rounds);
        twists::summary(card, level.rules.twists, Screen::LobbyTwists);
    });
}

/// Spawns the choices of how many rivals fill the free seats, and how well they play.
fn spawn_rival_choices(card: &mut ChildSpawnerCommands, rivals: &RoomRivals) {
    let counts = (0..MAX_STARTS).map(Phrase::verbatim).collect();
    card.choice("online-rivals", counts, rivals.count).observe(
        |change: On<ValueChange<usize>>, mut rivals: ResMut<RoomRivals>| {
            rivals.count = change.value
        },
    );
    if rivals.count == 0 {
        return;
    }

    let titles = SKILLS.map(|(_, title)| Phrase::from(title)).to_vec();
    let chosen = SKILLS.iter().position(|&(skill, _)| skill == rivals.skill);
    let choose = |change: On<ValueChange<usize>>, mut rivals: ResMut<RoomRivals>| {
        (rivals.skill, _) = SKILLS[change.value];
    };
    card.choice("online-skill", titles, chosen.unwrap_or(0))
        .observe(choose);
}

/// Tells the room of the choices once the host is done with them, or says why they will not do.
fn send_rules(
    mut commands: Commands,
    mut online: If<ResMut<Online>>,
    room: Res<ShownRoom>,
    choices: HostsChoices,
) {
    if !room.is_host() {
        return;
    }
    match choices.rules() {
        Ok(rules) => online.send(&ClientMessage::SetRules(rules)),
        Err(problem) => {
            commands.write_message(Notice::News(problem));
        }
    }
}
