//! Ids: a slot that is fixed for an enemy's life, and a generation that tells its tenants apart.

use std::collections::TryReserveError;

use serde::{Deserialize, Serialize};

use super::columns::NONE;
use crate::base::error::{Result, error};
use crate::base::records::EnemyId;
use crate::base::storage::{clone_in_place, reserve_total};

/// Ids stay positive as int64. A slot that gets here is retired, so no id is issued twice.
pub const LAST_GENERATION: u32 = i32::MAX as u32;

#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Slot {
    /// Of its present or last tenant.
    pub generation: u32,
    /// [`NONE`] while vacant.
    pub row: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Slots {
    #[serde(with = "crate::base::bytes")]
    pub slots: Vec<Slot>,
    pub vacant: Vec<u32>,
}
clone_in_place!(Slots { slots, vacant });

impl Slots {
    /// How many more ids can be issued with slots below `limit`.
    pub fn room(&self, limit: u32) -> usize {
        (limit as usize).saturating_sub(self.slots.len()) + self.vacant.len()
    }

    pub fn reserve_total(&mut self, rows: usize) -> Result<(), TryReserveError> {
        reserve_total(&mut self.slots, rows)?;
        reserve_total(&mut self.vacant, self.slots.capacity())
    }

    pub fn issue(&mut self, row: usize) -> EnemyId {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, row: NONE });
            self.slots.len() as u32 - 1
        });
        let slot = &mut self.slots[index as usize];
        *slot = Slot { generation: slot.generation + 1, row: row as u32 };
        EnemyId::from_parts(index, slot.generation)
    }

    pub fn release(&mut self, index: u32) {
        let slot = &mut self.slots[index as usize];
        slot.row = NONE;
        if slot.generation < LAST_GENERATION {
            self.vacant.push(index);
        }
    }

    pub fn move_to_row(&mut self, index: u32, row: usize) {
        self.slots[index as usize].row = row as u32;
    }

    /// The row of a slot's living tenant.
    #[inline]
    pub fn tenant_row(&self, index: u32) -> usize {
        self.slots[index as usize].row as usize
    }

    #[inline]
    pub fn row_of(&self, id: EnemyId) -> Option<usize> {
        let slot = self.slots.get(id.slot() as usize)?;
        (slot.generation == id.generation() && slot.row != NONE).then_some(slot.row as usize)
    }

    /// The row of a living enemy, `None` for one that is gone, and an error for an id never issued.
    #[inline]
    pub fn look_up(&self, name: &str, id: EnemyId) -> Result<Option<usize>> {
        match self.slots.get(id.slot() as usize) {
            Some(slot) if (1..=slot.generation).contains(&id.generation()) => Ok(self.row_of(id)),
            _ => Err(error!(NotFound, "{name} {:#x} was never issued by this world", id.0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_retired_before_its_generation_wraps() {
        let mut slots = Slots::default();
        slots.issue(0);
        slots.release(0);
        slots.slots[0].generation = LAST_GENERATION - 1;
        let last = slots.issue(0);
        assert!(i64::try_from(last.0).is_ok());
        slots.release(last.slot());
        assert_eq!(slots.room(1), 0);
        assert_eq!(slots.issue(0).slot(), 1);
        assert_eq!(slots.look_up("id", last), Ok(None));
    }
}
