//! The enemies that a behavior is handed.

use super::{Agent, Scene};
use crate::base::records::Capabilities;

/// The enemies of one behavior that act in this tick.
pub struct Batch<'a, 'w> {
    pub(crate) scene: &'a mut Scene<'w>,
    pub(crate) rows: &'a [u32],
}

impl<'w> Batch<'_, 'w> {
    /// How many enemies it holds.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// One of them.
    #[inline]
    pub fn get(&mut self, index: usize) -> Option<Agent<'_, 'w>> {
        Some(self.scene.agent(*self.rows.get(index)? as usize))
    }

    /// Each of them in turn.
    #[inline(always)]
    pub fn for_each(&mut self, mut act: impl FnMut(&mut Agent)) {
        for &row in self.rows {
            act(&mut self.scene.agent(row as usize));
        }
    }

    /// The world at large.
    pub fn scene(&mut self) -> &mut Scene<'w> {
        self.scene
    }

    pub(crate) fn default_combat(&mut self) {
        self.for_each(|agent| {
            // Those with the shared attack have asked already.
            if !agent.kind.can(Capabilities::SHARED_ATTACK) {
                agent.attack_when_ready();
            }
        });
    }
}
