//! Telling a twist's rule to a player who meets it for the first time.

use bevy::prelude::*;

use crate::{
    client::{
        art::SpriteName,
        navigation::Screen,
        run::{Phase, Run},
        settings::Settings,
        ui::{Paint, Tone, Widgets, centred_row, column},
    },
    game::{Progress, Twist},
    level::twisting,
};

/// More would hide the board. The rest wait for the next game.
const AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    for exited in [Phase::Waiting, Phase::Countdown] {
        app.add_systems(
            OnTransition {
                exited,
                entered: Phase::Running,
            },
            note_met.run_if(in_state(Screen::Play)),
        );
    }
}

fn unmet(run: &Run, settings: &Settings) -> Vec<Twist> {
    run.level
        .rules
        .twists
        .iter()
        .filter(|&twist| !settings.met_twists.has(twist))
        .take(AT_ONCE)
        .collect()
}

pub fn lines(hint: &mut ChildSpawnerCommands, run: &Run, settings: &Settings) {
    for twist in unmet(run, settings) {
        let line = Node {
            justify_content: JustifyContent::Start,
            margin: UiRect::vertical(px(3)),
            ..centred_row()
        };
        hint.spawn(line).with_children(|line| {
            line.icon(SpriteName::Twist(twist), 38.0, Paint::Plain);
            line.spawn(Node {
                align_items: AlignItems::Start,
                flex_shrink: 1.0,
                ..column(0.0)
            })
            .with_children(|words| {
                words.text(twisting::title(twist), Tone::Heading);
                words
                    .text(twisting::rule(twist), Tone::Small)
                    .insert(TextLayout::justify(Justify::Left));
            });
        });
    }
}

/// A countdown in mid-game showed no lines.
fn note_met(run: Single<&Run>, progress: Res<Progress>, mut settings: ResMut<Settings>) {
    for twist in unmet(&run, &settings)
        .into_iter()
        .filter(|_| progress.ticks == 0)
    {
        settings.met_twists = settings.met_twists.with(twist);
    }
}
