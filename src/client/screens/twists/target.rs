//! What twists are being chosen for, and where that choice is kept.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    client::{
        editor::{Draft, review_now},
        navigation::Screen,
        screens::{
            library::templates::blank_level,
            match_setup::{MatchSetup, RulesDraft},
        },
        settings::Settings,
    },
    game::{Twist, twists::Twists},
    level::{Level, custom::Custom},
};

/// What the twists are being chosen for. This state exists only on the screens that choose them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TwistTarget {
    Mode,
    CustomGame,
    Versus,
    /// The rules of an online room.
    Lobby,
    Draft,
}

impl ComputedStates for TwistTarget {
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<Self> {
        match screen {
            Screen::Twists => Some(Self::Mode),
            Screen::CustomTwists => Some(Self::CustomGame),
            Screen::VersusTwists => Some(Self::Versus),
            Screen::LobbyTwists => Some(Self::Lobby),
            Screen::DraftTwists => Some(Self::Draft),
            _ => None,
        }
    }
}

impl TwistTarget {
    pub const ALL: [Self; 5] = [
        Self::Mode,
        Self::CustomGame,
        Self::Versus,
        Self::Lobby,
        Self::Draft,
    ];

    /// Returns the screen that Back leads to.
    pub fn previous_screen(self) -> Screen {
        match self {
            Self::Mode => Screen::Welcome,
            Self::CustomGame => Screen::Custom,
            Self::Versus => Screen::Versus,
            Self::Lobby => Screen::LobbyRules,
            Self::Draft => Screen::DraftRules,
        }
    }
}

/// Reads the twists that are chosen for the present [`TwistTarget`], wherever they are kept.
#[derive(SystemParam)]
pub(super) struct ChosenTwists<'w> {
    target: Res<'w, State<TwistTarget>>,
    settings: Res<'w, Settings>,
    draft: Option<Res<'w, Draft>>,
    match_setup: MatchSetup<'w>,
    room_rules: Res<'w, RulesDraft>,
}

impl ChosenTwists<'_> {
    /// Returns the level that the twists are added to. It may have some of its own.
    pub fn base_level(&self) -> Level {
        match self.target.get() {
            TwistTarget::Mode => self.settings.mode(),
            TwistTarget::CustomGame => {
                let untwisted = Custom {
                    twists: Twists::default(),
                    ..self.settings.custom
                };
                untwisted.level()
            }
            TwistTarget::Versus => self.match_setup.base_level(),
            TwistTarget::Lobby => self.room_rules.base_level(),
            // A draft's map may not be playable yet.
            TwistTarget::Draft => blank_level(),
        }
    }

    pub fn is_for_mode(&self) -> bool {
        *self.target == TwistTarget::Mode
    }

    /// Lists the twists that can be chosen. A lone snake is offered none that needs company.
    pub fn on_offer(&self) -> Vec<Twist> {
        let is_solo = matches!(
            self.target.get(),
            TwistTarget::Mode | TwistTarget::CustomGame
        );
        let mut twists = Twist::ALL.to_vec();
        twists.retain(|twist| twist.works_alone() || !is_solo);
        twists
    }

    /// Returns the twists as they are kept. Some may clash with the level's own.
    pub fn stored(&self) -> Twists {
        match self.target.get() {
            TwistTarget::Mode => self.settings.twists,
            TwistTarget::CustomGame => self.settings.custom.twists,
            TwistTarget::Versus => self.settings.versus_twists,
            TwistTarget::Lobby => self.room_rules.twists,
            TwistTarget::Draft => match &self.draft {
                Some(draft) => draft.rules.twists,
                None => Twists::default(),
            },
        }
    }

    /// Returns the twists that are on: the base level's own, and the stored ones that fit those.
    pub fn in_effect(&self, base_level: &Level) -> Twists {
        base_level.rules.twists.with_fitting(self.stored())
    }
}

/// Stores the twists for the present [`TwistTarget`].
pub(super) fn store_twists(
    In(twists): In<Twists>,
    mut commands: Commands,
    target: Res<State<TwistTarget>>,
    mut settings: ResMut<Settings>,
    mut room_rules: ResMut<RulesDraft>,
    draft: Option<ResMut<Draft>>,
) {
    match target.get() {
        TwistTarget::Mode => settings.twists = twists,
        TwistTarget::CustomGame => settings.custom.twists = twists,
        TwistTarget::Versus => settings.versus_twists = twists,
        TwistTarget::Lobby => room_rules.twists = twists,
        TwistTarget::Draft => {
            if let Some(mut draft) = draft {
                draft.change(|sketch| sketch.rules.twists = twists);
                commands.run_system_cached(review_now);
            }
        }
    }
}
