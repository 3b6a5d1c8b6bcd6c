//! What must hold after every step of an evening.

use super::evening::{Evening, Person, Step, Tab};
use crate::{
    client::{connection::Online, run::FollowsServer, tests::harness::*, ui::Control},
    net::{ConnectionQuality, MemberId, RoomRules, RoomState, Stage},
};

/// How long the screens may take to catch up, in tenths of a second. A lost connection needs most.
const PATIENCE: usize = 30;

/// What is compared from before a step.
pub struct Before {
    rules: Option<RoomRules>,
    was_host: bool,
    person: usize,
    /// The place of whoever takes the step, if they have one.
    place: Option<MemberId>,
}

impl Before {
    pub fn of(evening: &Evening, person: usize) -> Self {
        let state = evening.table.network.state().unwrap_or_default();
        let name = evening.people[person].name;
        let place = state
            .members
            .iter()
            .find(|member| member.name == name)
            .map(|member| member.id);
        Self {
            rules: rules(evening),
            was_host: place == Some(state.host),
            person,
            place,
        }
    }
}

fn rules(evening: &Evening) -> Option<RoomRules> {
    Some(evening.table.network.room.as_ref()?.rules().clone())
}

pub fn check(evening: &mut Evening, step: Step, before: &Before) {
    evening.wait(400);
    wait_until_all_see_the_room(evening);
    let Some(state) = evening.table.network.state() else {
        return;
    };
    check_members(&state);

    let was_changed_by_host = step == Step::ChangeRules && before.was_host;
    if before.rules.is_some() {
        assert_eq!(
            rules(evening) != before.rules,
            was_changed_by_host,
            "whether the rules have changed"
        );
    }
    if before.place.is_some()
        && matches!(
            step,
            Step::Join
                | Step::OpenLinkAgain
                | Step::OpenLevelLink
                | Step::ComeBack
                | Step::PressEscape
        )
    {
        let person = &evening.people[before.person];
        let has_left_alone =
            step == Step::PressEscape && state.members.iter().all(|member| member.is_bot);
        let place = person.room().me.as_ref().map(|me| me.id);
        assert!(
            place == before.place || has_left_alone,
            "{} has lost their place",
            person.name
        );
    }
}

fn wait_until_all_see_the_room(evening: &mut Evening) {
    for tenths in 0.. {
        let state = evening.table.network.state();
        let mut faults = Vec::new();
        for person in &mut evening.people {
            if person.tab == Tab::Open
                && let Err(fault) = look_at_screen(person, state.as_ref())
            {
                faults.push(format!(
                    "{}: {fault}\n{}",
                    person.name,
                    person.player.describe_screen()
                ));
            }
        }
        if faults.is_empty() {
            return;
        }
        assert!(tenths < PATIENCE, "{}\n{state:?}", faults.join("\n"));
        evening.wait(100);
    }
}

/// Compares what a person sees with the room as the server has it.
fn look_at_screen(person: &mut Person, state: Option<&RoomState>) -> Result<(), &'static str> {
    let page = person.player.page();
    if person.player.entities_with::<Control>().is_empty() {
        return Err("there is no way on");
    }
    let state = state.filter(|state| {
        state
            .members
            .iter()
            .any(|member| member.name == person.name)
    });
    let Some(state) = state else {
        let is_outside = matches!(page, "Welcome" | "Versus" | "Online");
        return if is_outside {
            Ok(())
        } else {
            Err("they are in no room")
        };
    };
    if person.room().state != *state {
        return Err("the room is outdated");
    }

    let online = person.player.app.world().resource::<Online>();
    let round = online.round.as_ref().map(|round| round.number);
    let shows_latest_round =
        |player: &Player| round == Some(player.run_component::<FollowsServer>().0);
    let texts = person.player.texts();
    let fits = match page {
        "Lobby" => state
            .members
            .iter()
            .all(|member| texts.contains(&member.name)),
        "LobbyRules" => person.room().is_host() && state.stage == Stage::Lobby,
        "LobbyQuestion" => true,
        "Countdown" | "Running" => {
            state.stage == Stage::Round && shows_latest_round(&person.player)
        }
        "Last moment" => state.stage != Stage::Round && shows_latest_round(&person.player),
        "Result" => {
            let stage = if person.player.last_run().has_next_round {
                Stage::BetweenRounds
            } else {
                Stage::Lobby
            };
            state.stage == stage && shows_latest_round(&person.player)
        }
        _ => false,
    };
    if fits {
        Ok(())
    } else {
        Err("the screen does not fit the room")
    }
}

/// Nobody is there twice, no bot is the host of a person, and no absentee keeps a seat from one.
fn check_members(state: &RoomState) {
    let is_present = |link: ConnectionQuality| link != ConnectionQuality::Away;
    let host = state
        .members
        .iter()
        .find(|member| member.id == state.host)
        .unwrap();
    for member in &state.members {
        assert!(
            !member.name.ends_with(" 2"),
            "{} is there twice",
            member.name
        );
        assert!(
            !host.is_bot || member.is_bot || !is_present(member.link),
            "a bot is the host"
        );

        let waits_for_seat =
            is_present(member.link) && member.seat.is_none() && !member.is_sitting_out;
        if waits_for_seat && state.stage != Stage::Round {
            let mut seated = state.members.iter().filter(|other| other.seat.is_some());
            assert!(
                seated.all(|other| is_present(other.link)),
                "an absentee has a seat"
            );
        }
    }
}
