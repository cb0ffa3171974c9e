//! How enemies move, and when they attack. Built-in behaviors use the same trait as users' own.

mod agent;
mod attacking;
mod batch;
mod charger;
mod chaser;
pub mod enemy_type;
mod field;
mod gunner;
mod mortar;
mod orb;
mod profile;
mod racer;
pub mod registry;
pub mod scene;
mod shooter;
mod sniper;
mod stationary;

pub use agent::{Agent, Memory, personality};
pub use batch::Batch;
pub use enemy_type::EnemyType;
pub use profile::Profile;
pub use scene::{Remains, Scene};

/// A way for enemies to act. It runs only inside an update, and works in pixels.
///
/// It is shared between copies of a world, so keep what changes in [`Agent::memory`], where
/// snapshots and rollback cover it.
pub trait Behavior: Send + Sync {
    /// What the library needs to know of it. It is read once, at registration.
    fn profile(&self) -> Profile;

    /// Starts attacks. It runs once a tick, before [`Self::movement`] and on the same enemies.
    /// By default each attacks when it is ready, with or without the shared attack.
    fn combat(&self, batch: &mut Batch) {
        batch.default_combat();
    }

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

/// What every built-in behavior's file needs.
mod prelude {
    pub(super) use super::{Batch, Behavior, Profile};
    pub use crate::base::records::{Capabilities, Phase};
    pub use crate::motion::intent::{Facing, Goal, Steering};
    pub use crate::parameters;
}
