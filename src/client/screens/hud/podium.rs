//! The podium at the end of a match, with the tally and a few facts to boast of.

use bevy::prelude::*;

use crate::{
    client::{
        art::SpriteName,
        screens::parts::badges,
        ui::{Paint, Tone, Widgets, centred_row_with_gap, column, row},
    },
    game::Seat,
    i18n::Phrase,
    versus::{Match, Tally},
};

/// The ranks that get a step, from left to right.
const STEP_ORDER: [usize; 3] = [1, 0, 2];
/// The height of the step for each place.
const STEP_HEIGHTS: [f32; 3] = [58.0, 42.0, 30.0];

/// Spawns the podium, the rest of the field, and the facts.
pub fn spawn(card: &mut ChildSpawnerCommands, standings: &Match) {
    let ranking = standings.ranking();

    let steps = Node {
        align_items: AlignItems::End,
        column_gap: px(4),
        ..row()
    };
    card.spawn(steps).with_children(|steps| {
        for rank in STEP_ORDER {
            if let Some(&(place, seat)) = ranking.get(rank) {
                spawn_step(steps, standings, seat, place);
            }
        }
    });

    if ranking.len() > STEP_ORDER.len() {
        spawn_rest_of_field(card, standings, &ranking[STEP_ORDER.len()..]);
    }

    card.spawn(column(0.0)).with_children(|facts| {
        spawn_fact(facts, standings, "fact-knockouts", |tally| tally.knockouts);
        spawn_fact(facts, standings, "fact-traps", |tally| tally.traps);
        spawn_fact(facts, standings, "fact-longest", |tally| tally.longest);
        spawn_fact(facts, standings, "fact-meals", |tally| tally.meals);
    });
}

/// Spawns a player on a step, which shows the rounds that they have won.
fn spawn_step(steps: &mut ChildSpawnerCommands, standings: &Match, seat: Seat, place: usize) {
    let step = Node {
        height: px(STEP_HEIGHTS[place - 1]),
        border_radius: BorderRadius::top(px(8)),
        ..centred_row_with_gap(4.0)
    };
    steps.spawn(column(2.0)).with_children(|stand| {
        stand
            .spawn(centred_row_with_gap(4.0))
            .with_children(|signs| {
                badges::seat(signs, seat, 34.0);
                if place == 1 {
                    signs.icon(SpriteName::Trophy, 34.0, Paint::Star);
                }
            });
        stand.text(standings.name(seat), Tone::Small);

        stand.spawn((Paint::Plate, step)).with_children(|step| {
            step.text(Phrase::verbatim(standings.wins[seat.index()]), Tone::Cheer);
            step.icon(SpriteName::Star, 16.0, Paint::Star);
        });
    });
}

/// Spawns a line with those who have no step, and the rounds that each has won.
fn spawn_rest_of_field(card: &mut ChildSpawnerCommands, standings: &Match, rest: &[(usize, Seat)]) {
    let mut entries = Vec::new();
    for &(_, seat) in rest {
        let wins = Phrase::verbatim(standings.wins[seat.index()]);
        entries.push(Phrase::list([standings.name(seat), wins], " "));
    }
    card.text(Phrase::list(entries, " · "), Tone::Note);
}

/// Spawns a line that says who had the most of something, unless that is shared.
fn spawn_fact(
    facts: &mut ChildSpawnerCommands,
    standings: &Match,
    label: &'static str,
    amount: fn(Tally) -> u32,
) {
    if let Some((seat, most)) = standings.sole_best(amount) {
        let holder = Phrase::list([standings.name(seat), Phrase::verbatim(most)], " · ");
        facts.line(label, holder, Tone::Small);
    }
}
