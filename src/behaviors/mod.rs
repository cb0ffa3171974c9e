//! How enemies move, and when they attack. Built-in behaviors use the same trait as users' own.

mod agent;
mod charger;
mod chaser;
pub mod enemy_type;
mod field;
mod gunner;
mod mortar;
mod orb;
mod racer;
pub mod registry;
pub mod scene;
mod shooter;
mod sniper;
mod stationary;

use std::borrow::Cow;

pub use agent::{Agent, Memory, personality};
pub use enemy_type::EnemyType;
pub use scene::{Batch, Remains, Scene};

use crate::base::label::Label;
use crate::base::parameter::{Parameter, Parameters};
use crate::base::records::Capabilities;
use crate::base::units::LONGEST_LENGTH;

/// A way for enemies to act. It runs only inside an update, and works in pixels.
///
/// It is shared between copies of a world, so keep what changes in [`Agent::memory`], where
/// snapshots and rollback cover it.
pub trait Behavior: Send + Sync {
    /// What the library needs to know of it. It is read once, at registration.
    fn profile(&self) -> Profile;

    /// Starts attacks. It runs once a tick, before [`Self::movement`] and on the same enemies.
    fn combat(&self, _batch: &mut Batch) {}

    /// Steers its enemies, once a tick: all that are not dumb, resting or stunned.
    fn movement(&self, batch: &mut Batch);

    /// One of its enemies was spawned. Hooks run in the next tick, before anything moves.
    fn on_spawn(&self, _agent: &mut Agent) {}

    /// One was hurt, and still lives.
    fn on_damage(&self, _agent: &mut Agent, _amount: f32) {}

    /// One was stunned, and still lives.
    fn on_stun(&self, _agent: &mut Agent, _seconds: f32) {}

    /// One was killed.
    fn on_death(&self, _remains: &Remains, _scene: &mut Scene) {}
}

/// A behavior's name, and the defaults of the types that use it.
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
    /// ended, or an answer of [`Agent::ship_within`] or [`Agent::think_within`] has run out.
    pub event_driven: bool,
    /// How many positions its [`Agent::memory`] starts with, up to 2. Each is a `Vec2` in pixels,
    /// which a shift of the origin moves, set or not.
    pub memory_points: u32,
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
        }
    }

    /// With the parameters of `P`, which [`Agent::tuning`] reads back.
    #[must_use]
    pub fn with_parameters<P: Parameters>(self) -> Self {
        Self { parameters: Cow::Borrowed(P::TABLE), ..self }
    }

    fn built_in(name: &str, smart_range: f32, attack: Option<&str>) -> Self {
        Self { smart_range, attack: attack.map(Label::from), event_driven: true, ..Self::new(name) }
    }

    fn without(self, capabilities: Capabilities) -> Self {
        Self { capabilities: self.capabilities - capabilities, ..self }
    }
}

/// The `combat` of a built-in behavior that lacks the shared attack.
fn attack_when_ready(batch: &mut Batch) {
    batch.for_each(|agent| agent.attack_when_ready());
}

/// What every built-in behavior's file needs.
mod prelude {
    pub(super) use super::{Batch, Behavior, Profile, attack_when_ready};
    pub use crate::base::records::{Capabilities, Phase};
    pub use crate::motion::intent::{Facing, Goal, Steering};
    pub use crate::parameters;
}
