//! The order of a frame.

use bevy::{
    camera::CameraUpdateSystems,
    picking::PickingSystems,
    prelude::*,
    time::TimeSystems,
    ui::UiSystems,
    window::{ExitSystems, RequestRedraw},
};

/// In the order in which they run. Bevy applies state changes between `Open` and `Input`, and runs the fixed steps,
/// which are the game's ticks, between `Clock` and `Seek`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Files, links and the date come in from the platform.
    Receive,
    /// What has had its time goes, and another window's scores are read.
    Expire,
    /// The interface fits the window, and pointers work its controls.
    Pointers,
    /// What came in is opened.
    Open,
    /// Keys, gamepads and swipes take effect, one at a time.
    Input,
    /// The bots' answers are queued as presses.
    HearBots,
    /// The presses that people and bots have queued reach the game.
    Presses,
    /// The clock works out how many ticks this frame has.
    Clock,
    /// A run that is loading, or a replay that is being wound, runs as many ticks as there is time for.
    Seek,
    /// The glide between the last two ticks is worked out.
    Glide,
    /// The bots are sent the state that the ticks have led to.
    AskBots,
    /// The theme and the language follow the settings.
    Settings,
    /// The run is handed to storage.
    StoreRun,
    /// What follows from the state of the run is worked out, for the screens to show.
    FollowRun,
    /// Pointers draw on the draft, and it is checked.
    Edit,
    Screens,
    /// Sprites and sound follow the game.
    View,
    /// Texts and colours follow what the screens said.
    Widgets,
    /// Decides whether this frame is drawn.
    Rest,
    /// The board is fitted to the room that the layout left.
    Camera,
    Save,
    /// Requests go out to the platform.
    Send,
}

pub fn plugin(app: &mut App) {
    use Frame::*;
    app.configure_sets(
        First,
        (Receive, Expire)
            .chain()
            .after(TimeSystems)
            .after(PickingSystems::PostInput),
    );
    app.configure_sets(
        PreUpdate,
        (
            Pointers.before(PickingSystems::ProcessInput),
            Open.after(PickingSystems::Last),
        ),
    );
    app.configure_sets(
        RunFixedMainLoop,
        (
            (Input, HearBots, Presses, Clock)
                .chain()
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            (Seek, Glide, AskBots)
                .chain()
                .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        ),
    );
    app.configure_sets(
        Update,
        (
            Settings, StoreRun, FollowRun, Edit, Screens, View, Widgets, Rest,
        )
            .chain(),
    );
    app.configure_sets(
        PostUpdate,
        Camera
            .after(CameraUpdateSystems)
            .after(UiSystems::Layout)
            .before(TransformSystems::Propagate),
    );
    app.configure_sets(Last, (Save, Send).chain().after(ExitSystems));
    // Whatever changes the picture writes one of these, and their order means nothing.
    app.allow_ambiguous_resource::<Messages<RequestRedraw>>();
}
