//! Saving, loading, copying and hashing the state.

mod format;
mod validate;

use super::state::State;
use super::{Frame, World};
use crate::base::error::{Result, error};
use crate::base::records::Counters;
use crate::base::storage::reserve_total;

impl World {
    /// A hash of all that affects later frames, but `user_data`. It is the same on every platform.
    pub fn state_hash(&self) -> u64 {
        format::hash(&self.state)
    }

    /// How many bytes a snapshot would have now.
    pub fn snapshot_size(&self) -> usize {
        format::size(self)
    }

    /// Writes the whole world to the start of `buffer`, and returns how many bytes that took.
    pub fn save_snapshot_into(&self, buffer: &mut [u8]) -> Result<usize> {
        let (needed, capacity) = (self.snapshot_size(), buffer.len());
        let room = buffer.get_mut(..needed);
        format::write(
            self,
            room.ok_or_else(|| {
                error!(BufferTooSmall, "capacity is {capacity}, and {needed} bytes are needed")
            })?,
        );
        Ok(needed)
    }

    /// Replaces the contents of `snapshot` with the whole world.
    pub fn save_snapshot(&self, snapshot: &mut Vec<u8>) -> Result {
        let size = self.snapshot_size();
        reserve_total(snapshot, size)?;
        snapshot.resize(size, 0);
        format::write(self, snapshot);
        Ok(())
    }

    /// Becomes the world of a snapshot, and writes it to `frame` with no hits or events.
    ///
    /// This world needs the same tick rate and units, room for it, and its registered behaviors.
    pub fn load_snapshot(&mut self, snapshot: &[u8], frame: &mut Frame) -> Result {
        let mut state = format::read(snapshot, self)?;
        state.arena.enemies.recount();
        validate::state(self.simd, &state)
            .map_err(|part| error!(Corrupt, "the snapshot's {part} cannot be right"))?;
        self.check_room(&state)?;

        self.reserve_like(Needs::of(&state), frame)?;
        // Copying keeps the room that this world has for its fight to grow in.
        self.state.clone_from(&state);
        self.state.arena.enemies.restore_index(self.simd, &mut self.grid);
        self.take_up_state();
        self.draw(frame);
        Ok(())
    }

    /// Becomes a copy of `source`, registered behaviors included, and writes it to `frame` with no
    /// hits or events. Once it has the room, this allocates nothing.
    pub fn copy_from(&mut self, source: &Self, frame: &mut Frame) -> Result {
        self.copy_undrawn(source, frame)?;
        self.draw(frame);
        Ok(())
    }

    /// The same, but it only makes room in `frame`, for a later [`Self::draw`]. Most copies are never drawn.
    pub(crate) fn copy_undrawn(&mut self, source: &Self, frame: &mut Frame) -> Result {
        self.check_scale(source.config.tick_rate, source.config.units_per_pixel)?;
        self.check_room(&source.state)?;
        self.reserve_like(Needs { rows: source.reserved_rows, ..Needs::of(&source.state) }, frame)?;
        self.state.clone_from(&source.state);
        self.grid.copy_for_queries(&source.grid);
        self.take_up_state();
        Ok(())
    }

    /// Writes a world that has just been copied or loaded to `frame`.
    pub(crate) fn draw(&self, frame: &mut Frame) {
        self.publish_bodies(&self.state.arena.ships, frame);
    }

    fn check_scale(&self, tick_rate: u32, units_per_pixel: f32) -> Result {
        let own = &self.config;
        if tick_rate != own.tick_rate {
            Err(error!(
                Invalid,
                "the source has a tick_rate of {tick_rate}, and this world {}", own.tick_rate
            ))
        } else if units_per_pixel != own.units_per_pixel {
            Err(error!(
                Invalid,
                "the source has a units_per_pixel of {units_per_pixel}, and this world {}",
                own.units_per_pixel
            ))
        } else {
            Ok(())
        }
    }

    fn check_room(&self, state: &State) -> Result {
        let needs = Needs::of(state);
        for (name, needed, limit) in [
            ("max_enemies", needs.slots, self.config.max_enemies),
            ("max_bullets", needs.bullets, self.config.max_bullets),
        ] {
            if needed > limit as usize {
                return Err(error!(
                    Limit,
                    "the source needs a {name} of {needed}, and this world has {limit}"
                ));
            }
        }
        Ok(())
    }

    fn reserve_like(&mut self, needs: Needs, frame: &mut Frame) -> Result {
        self.reserve_for(needs.rows)?;
        self.flood.reserve_total(needs.navigation_cells)?;
        let arena = &mut self.state.arena;
        arena.enemies.slots.reserve_total(needs.slots)?;
        arena.bullets.reserve_total(needs.bullets)?;
        reserve_total(&mut arena.strikes, needs.strikes)?;
        reserve_total(&mut arena.outbox.events, needs.events)?;
        reserve_total(&mut self.state.attacks.running, needs.attacks)?;
        self.reserve_frame(frame)
    }

    /// Fits all that is not state to a state that has just arrived.
    fn take_up_state(&mut self) {
        let arena = &mut self.state.arena;
        (arena.bullets.limit, arena.outbox.max_events) =
            (self.config.max_bullets, self.config.max_events);
        arena.rules = self.state.roster.rules;
        // A panic may have left it in the middle of a tick.
        self.thinking.clear();
        self.counters = Counters::default();
        arena.enemies.dead.sort_unstable();
    }
}

/// How much of each thing a state holds.
#[derive(Clone, Copy)]
struct Needs {
    rows: usize,
    slots: usize,
    bullets: usize,
    strikes: usize,
    events: usize,
    attacks: usize,
    navigation_cells: usize,
}

impl Needs {
    fn of(State { arena, attacks, navigation, .. }: &State) -> Self {
        Self {
            rows: arena.enemies.rows(),
            slots: arena.enemies.slots.slots.len(),
            bullets: arena.bullets.len() + arena.bullets.set_aside as usize,
            strikes: arena.strikes.len(),
            events: arena.outbox.events.len(),
            attacks: attacks.running.len(),
            navigation_cells: navigation
                .as_ref()
                .map_or(0, |navigation| navigation.lattice.cells()),
        }
    }
}
