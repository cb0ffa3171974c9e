//! Resting packs. Each is a ring of slots, so waking one costs only its own size.

use super::Enemies;
use super::columns::NONE;
use crate::base::records::EnemyFlags;

impl Enemies {
    /// Puts an enemy to rest: in the pack of `member`, or in one of its own.
    pub fn join_pack(&mut self, row: usize, member: Option<usize>) {
        let slot = self.body(row).slot;
        let (previous, next) = match member {
            Some(member) => (self.body(member).slot, self.details[member].pack_next),
            None => (slot, slot),
        };
        self.link(previous, slot);
        self.link(slot, next);
        self.body_mut(row).set_flag(EnemyFlags::AGGRO, false);
    }

    /// Takes an enemy out of its pack, if it is resting, and returns the row of another member.
    pub fn leave_pack(&mut self, row: usize) -> Option<usize> {
        let next = std::mem::replace(&mut self.details[row].pack_next, NONE);
        let previous = std::mem::replace(&mut self.details[row].pack_previous, NONE);
        if next == NONE || next == self.body(row).slot {
            return None;
        }
        self.link(previous, next);
        Some(self.slots.tenant_row(next))
    }

    fn link(&mut self, from: u32, to: u32) {
        self.details[self.slots.tenant_row(from)].pack_next = to;
        self.details[self.slots.tenant_row(to)].pack_previous = from;
    }
}
