//! Typing a name or a number of the draft's. A page is asked for a field of its own, which has the phone's keyboard.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::client::{
    editor::{Draft, Field},
    frame::Frame,
    navigation::{OpenSystems, Screen},
    notice::Notice,
    platform::{Host, Request, TextEntered},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        receive
            .run_if(resource_exists::<Question>)
            .before(OpenSystems)
            .in_set(Frame::Open),
    );
}

#[derive(Resource)]
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a page keeps its own text")
)]
pub struct Question {
    pub field: Field,
    /// As typed so far.
    pub text: String,
    pub asked_on: Screen,
}

pub fn ask(
    activate: On<Activate>,
    mut commands: Commands,
    fields: Query<&Field>,
    draft: Res<Draft>,
    screen: Res<State<Screen>>,
    host: Res<Host>,
) -> Result {
    let field = *fields.get(activate.entity)?;
    let text = field.text(&draft);
    commands.insert_resource(Question {
        field,
        text: text.clone(),
        asked_on: **screen,
    });
    match host.is_browser {
        true => {
            _ = commands.write_message(Request::AskText {
                label: field.label(),
                text,
                is_number: field.range().is_some(),
            })
        }
        false => commands.set_state(Screen::TextField),
    }
    Ok(())
}

fn receive(
    mut commands: Commands,
    mut texts: MessageReader<TextEntered>,
    question: Res<Question>,
    mut draft: ResMut<Draft>,
) {
    for TextEntered(text) in texts.read() {
        commands.write_message(Notice::Clear);
        draft.change(|sketch| match question.field.enter(sketch, text) {
            Ok(()) => commands.set_state(question.asked_on),
            Err(refusal) => _ = commands.write_message(Notice::News(refusal)),
        });
    }
}
