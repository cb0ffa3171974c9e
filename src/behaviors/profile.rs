//! What a behavior declares of itself.

use std::borrow::Cow;

use crate::base::label::Label;
use crate::base::parameter::{Parameter, Parameters};
use crate::base::records::Capabilities;
use crate::base::units::LONGEST_LENGTH;

/// A behavior's name, and the defaults of the types that use it.
///
/// It will gain fields, so start from [`Self::new`]: `Profile { melee: true, ..Profile::new("moth") }`.
#[derive(Clone, Debug)]
pub struct Profile {
    /// What a roster's `behavior` key calls it.
    pub name: Label,
    /// Beyond this many pixels from the ship, its enemies only seek.
    pub smart_range: f32,
    /// Which shared systems apply.
    pub capabilities: Capabilities,
    /// Whether its types are tagged `melee`, which makes the shared attack a lunge.
    pub melee: bool,
    /// The attack of a type that lists none. Without one, such a type gets the shared attack.
    pub attack: Option<Label>,
    /// Its own tunable numbers, which a type sets like any other.
    pub parameters: Cow<'static, [Parameter]>,
    /// Whether its enemies always count as mid-attack.
    pub always_mid_attack: bool,
    /// Batches hold only the enemies to which something has happened: a phase or cooldown has
    /// ended, or an answer of [`Agent::ship_within`](crate::Agent::ship_within) or [`Agent::think_within`](crate::Agent::think_within) has run out.
    pub event_driven: bool,
    /// How many positions its [`Agent::memory`](crate::Agent::memory) starts with, up to 2. Each is a `Vec2` in pixels,
    /// which a shift of the origin moves, set or not.
    pub memory_points: u32,
    /// Makes users write `..`, which `non_exhaustive` would forbid.
    #[doc(hidden)]
    pub reserved: (),
}

impl Profile {
    /// A smart range that no enemy is ever beyond.
    pub const UNLIMITED: f32 = LONGEST_LENGTH;

    /// Always smart, with every capability.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            smart_range: Self::UNLIMITED,
            capabilities: Capabilities::DEFAULT,
            melee: false,
            attack: None,
            parameters: Cow::Borrowed(&[]),
            always_mid_attack: false,
            event_driven: false,
            memory_points: 0,
            reserved: (),
        }
    }

    /// With the parameters of `P`, which [`Agent::parameters`](crate::Agent::parameters) reads back.
    #[must_use]
    pub fn with_parameters<P: Parameters>(self) -> Self {
        Self { parameters: Cow::Borrowed(P::TABLE), ..self }
    }

    pub(super) fn built_in(name: &str, smart_range: f32, attack: Option<&str>) -> Self {
        Self { smart_range, attack: attack.map(Label::from), event_driven: true, ..Self::new(name) }
    }

    /// Without these capabilities.
    #[must_use]
    pub fn without(self, capabilities: Capabilities) -> Self {
        Self { capabilities: self.capabilities - capabilities, ..self }
    }
}
