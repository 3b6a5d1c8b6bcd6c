//! The order of a frame.

use bevy::{
    camera::CameraUpdateSystems,
    picking::PickingSystems,
    prelude::*,
    time::TimeSystems,
    ui::UiSystems,
    window::{ExitSystems, RequestRedraw},
};

/// The steps of a frame, in the order in which they run. A system goes into the one that names its
/// job.
///
/// Each set belongs to one of Bevy's schedules, and orders nothing in any other.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    // In `First`.
    /// What comes from outside is taken in: files, links, fonts, the date and raw key events.
    Receive,
    /// What an online room has said is acted on.
    ReadServer,
    /// Timers that go by the clock on the wall run on, and what has expired is despawned.
    Timers,
    /// The app takes note of the window's size and focus. On getting the focus back, it reads its
    /// files again.
    FollowWindow,

    // In `PreUpdate`, around Bevy's picking, which is where clicks take effect.
    /// The interface is fitted to the window, and does what a screen reader asks for.
    PrepareInterface,
    /// Whatever changes the run or the screen without a key does so, such as an opened file or
    /// midnight.
    /// Bevy applies state changes right after this, so a new board and its screen appear together.
    Navigate,

    // In `RunFixedMainLoop`, before the frame's ticks.
    /// Keys, gamepads and swipes take effect, one at a time.
    Input,
    /// The bots' answers take effect.
    ReadBots,
    /// The clock works out how much of this frame's time counts. Bevy then runs `FixedUpdate` once
    /// for each tick.
    Clock,

    // In `RunFixedMainLoop`, after the frame's ticks.
    /// An online round catches up with the server's clock.
    FollowServer,
    /// A run that is loading, or a replay that is being wound, moves on.
    Seek,
    /// The end of a round is shown again.
    LastMoment,
    /// The clock works out how far the snakes have glided since the last tick.
    Glide,
    /// The bots are sent the state that the ticks have led to.
    AskBots,

    // In `Update`.
    /// The theme and the language follow the settings.
    Preferences,
    /// The store's copy of the run is brought up to date.
    StoreRun,
    /// What follows from the state of the run is worked out, for the screens to show.
    FollowRun,
    /// In the editor, pointers draw on the draft, and the draft is checked.
    Edit,
    /// The screens write what changes from frame to frame, such as the score.
    Screens,
    /// Sprites and sound follow the game.
    View,
    /// The widgets' texts and colours follow what the screens wrote.
    Widgets,
    /// The app decides whether this frame is drawn, and how long it may sleep before the next.
    PaceFrames,

    // In `PostUpdate`.
    /// The camera fits the board into the room that the interface's layout has left.
    Camera,

    // In `Last`.
    /// Whatever had to wait for Bevy to lay out the interface and its texts goes ahead.
    AfterLayout,
    /// The store writes what is due.
    Save,
    /// What an online room has to be told becomes requests.
    WriteServer,
    /// Requests go out to the desktop or the browser.
    Send,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        First,
        (
            Frame::Receive,
            Frame::ReadServer,
            Frame::Timers,
            Frame::FollowWindow,
        )
            .chain()
            .after(TimeSystems)
            .after(PickingSystems::PostInput),
    );

    app.configure_sets(
        PreUpdate,
        (
            Frame::PrepareInterface.before(PickingSystems::ProcessInput),
            Frame::Navigate.after(PickingSystems::Last),
        ),
    );

    app.configure_sets(
        RunFixedMainLoop,
        (Frame::Input, Frame::ReadBots, Frame::Clock)
            .chain()
            .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
    );
    app.configure_sets(
        RunFixedMainLoop,
        (
            Frame::FollowServer,
            Frame::Seek,
            Frame::LastMoment,
            Frame::Glide,
            Frame::AskBots,
        )
            .chain()
            .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );

    app.configure_sets(
        Update,
        (
            Frame::Preferences,
            Frame::StoreRun,
            Frame::FollowRun,
            Frame::Edit,
            Frame::Screens,
            Frame::View,
            Frame::Widgets,
            Frame::PaceFrames,
        )
            .chain(),
    );

    app.configure_sets(
        PostUpdate,
        Frame::Camera
            .after(CameraUpdateSystems)
            .after(UiSystems::Layout)
            .before(TransformSystems::Propagate),
    );

    app.configure_sets(
        Last,
        (
            Frame::AfterLayout,
            Frame::Save,
            Frame::WriteServer,
            Frame::Send,
        )
            .chain()
            .after(ExitSystems),
    );

    // Whatever changes the picture writes one of these, and their order means nothing.
    app.allow_ambiguous_resource::<Messages<RequestRedraw>>();
}
