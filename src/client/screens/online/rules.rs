//! The screen on which the host changes what a room plays. Each change goes to the room at once.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use crate::{
    client::{
        connection::{Online, ShownRoom},
        library::{self, Library},
        navigation::{Navigate, Screen},
        notice::Notice,
        screens::{
            match_setup::{
                RulesDraft, arenas,
                options::{self, MatchChoice},
            },
            parts::menu_card::Menu,
            twists,
        },
        ui::{Refill, RefreshScreen, Widgets},
    },
    i18n::Phrase,
    level::MAX_STARTS,
    net::{ClientMessage, Status},
    pilot::Skill,
};

const SKILLS: [(Skill, &str); 3] = [
    (Skill::Easy, "rival-easy"),
    (Skill::Normal, "rival-normal"),
    (Skill::Hard, "rival-hard"),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RulesDraft>();
    app.init_resource::<SentDraft>();
    app.add_systems(OnEnter(Screen::LobbyRules), spawn);
    app.add_observer(keep_choice);

    let is_outdated = resource_changed::<RulesDraft>.or_eager(resource_changed::<Library>);
    app.add_systems(
        RefreshScreen,
        (
            fill_controls.run_if(is_outdated),
            send_changes.run_if(resource_changed::<RulesDraft>),
            tell_if_choosing,
        )
            .chain(),
    );
}

/// The draft as it was opened or last sent. Only a change to that is sent.
#[derive(Resource, Default)]
struct SentDraft(RulesDraft);

/// Marks the section with the controls.
#[derive(Component)]
struct Controls;

/// Goes to this screen, with a copy of the room's rules.
pub(super) fn open(_: On<Activate>, mut commands: Commands) {
    commands.run_system_cached(library::reload);
    commands.run_system_cached(copy_rules);
    commands.set_state(Screen::LobbyRules);
}

fn copy_rules(
    room: Res<ShownRoom>,
    library: Res<Library>,
    mut draft: ResMut<RulesDraft>,
    mut sent: ResMut<SentDraft>,
) {
    if let Some(rules) = &room.rules
        && let Ok(level) = rules.checked_level()
    {
        *draft = RulesDraft::of(rules, &level, arenas::all_arenas(&library));
        sent.0 = draft.clone();
    }
}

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
    draft: Res<RulesDraft>,
    library: Res<Library>,
) {
    let level = draft.base_level().with_fitting_twists(draft.twists);
    commands.preview(level.clone(), level.board.starts.len());
    let mut all_arenas = arenas::all_arenas(&library);
    all_arenas.extend(draft.borrowed_arena.clone());

    commands.refill(*section, |card| {
        options::spawn_modes(card, draft.options.mode);
        arenas::spawn_choice(card, all_arenas, &draft.arena.key);
        spawn_rival_choices(card, &draft.rivals);
        options::spawn_speed(card, level.rules.pace);
        options::spawn_rounds(card, draft.options.rounds);
        twists::summary(card, level.rules.twists, Screen::LobbyTwists);
    });
}

/// Spawns the choices of how many rivals fill the free seats, and how well they play.
fn spawn_rival_choices(card: &mut ChildSpawnerCommands, rivals: &[Skill]) {
    let skill = rivals.first().copied().unwrap_or(Skill::Normal);
    let counts = (0..MAX_STARTS).map(Phrase::verbatim).collect();
    let choose_count = move |change: On<ValueChange<usize>>, mut draft: ResMut<RulesDraft>| {
        draft.rivals.resize(change.value, skill);
    };
    card.choice("online-rivals", counts, rivals.len())
        .observe(choose_count);
    if rivals.is_empty() {
        return;
    }

    let titles = SKILLS.map(|(_, title)| Phrase::from(title)).to_vec();
    let chosen = SKILLS.iter().position(|&(other, _)| other == skill);
    let choose_skill = |change: On<ValueChange<usize>>, mut draft: ResMut<RulesDraft>| {
        let (skill, _) = SKILLS[change.value];
        draft.rivals.fill(skill);
    };
    card.choice("online-skill", titles, chosen.unwrap_or(0))
        .observe(choose_skill);
}

/// Keeps what is chosen on this screen in the draft.
fn keep_choice(choice: On<MatchChoice>, screen: Res<State<Screen>>, mut draft: ResMut<RulesDraft>) {
    if *screen != Screen::LobbyRules {
        return;
    }
    choice.apply_to(&mut draft.options);
    if let MatchChoice::Arena(arena) = &*choice {
        draft.arena = arena.clone();
    }
}

/// Tells the room of a change, or says why it will not do.
fn send_changes(
    mut commands: Commands,
    mut online: If<ResMut<Online>>,
    draft: Res<RulesDraft>,
    mut sent: ResMut<SentDraft>,
) {
    if *draft == sent.0 {
        return;
    }
    sent.0 = draft.clone();
    match draft.rules() {
        Ok(rules) => online.send(&ClientMessage::SetRules(rules)),
        Err(problem) => {
            commands.write_message(Notice::News(problem));
        }
    }
}

/// Tells the room whether the rules are open, as no match starts while they are.
pub(super) fn tell_if_choosing(
    mut online: If<ResMut<Online>>,
    screen: Res<State<Screen>>,
    mut was_choosing: Local<bool>,
) {
    let is_choosing = is_rules_screen(**screen) && online.status == Status::Joined;
    if is_choosing != *was_choosing {
        *was_choosing = is_choosing;
        online.send(&ClientMessage::Choosing(is_choosing));
    }
}

pub(super) fn is_rules_screen(screen: Screen) -> bool {
    matches!(screen, Screen::LobbyRules | Screen::LobbyTwists)
}
