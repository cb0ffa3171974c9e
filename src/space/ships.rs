//! The ships as the simulation remembers them, in pixels.

use serde::{Deserialize, Serialize};

use crate::base::error::{Result, error};
use crate::base::math::set_bits;
use crate::base::records::{MAX_SHIPS, Ship, ShipFlags};
use crate::base::units::{Units, known_flags, reserved};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ships {
    /// Each ship as last seen, so that an attack can finish on one that has gone.
    pub last_seen: [Ship; MAX_SHIPS],
    /// A bit per ship that has ever been hunted.
    pub known: u32,
    /// A bit per ship that is here and not hidden.
    pub huntable: u32,
    /// A bit per ship that can be hit.
    pub hittable: u32,
    /// A bit per ship that enemies stay out of.
    pub solid: u32,
}

impl Ships {
    /// What these ships become when the host passes `ships`.
    pub fn updated(mut self, ships: &[Ship], units: Units) -> Result<Self> {
        if ships.len() > MAX_SHIPS {
            return Err(error!(Limit, "there are {} ships; the limit is {MAX_SHIPS}", ships.len()));
        }
        (self.huntable, self.hittable, self.solid) = (0, 0, 0);
        for (index, ship) in ships.iter().enumerate() {
            let ship = in_pixels(ship, units).map_err(|error| error.in_element("ships", index))?;
            if !ship.flags.contains(ShipFlags::HIDDEN) {
                self.last_seen[index] = ship;
                self.huntable |= 1 << index;
                self.hittable |= u32::from(!ship.flags.contains(ShipFlags::INVULNERABLE)) << index;
                self.solid |= u32::from(!ship.flags.contains(ShipFlags::INTANGIBLE)) << index;
            }
        }
        self.known |= self.huntable;
        Ok(self)
    }

    /// The ships of `mask`, with their indices.
    #[inline(always)]
    pub fn among(&self, mask: u32) -> impl Iterator<Item = (usize, &Ship)> {
        set_bits(mask).map(|index| (index, &self.last_seen[index]))
    }
}

fn in_pixels(ship: &Ship, units: Units) -> Result<Ship> {
    reserved(&ship.reserved)?;
    Ok(Ship {
        position: units.vector("position", ship.position)?,
        velocity: units.vector("velocity", ship.velocity)?,
        radius: units.length("radius", ship.radius)?,
        flags: known_flags("flags", ship.flags)?,
        reserved: ship.reserved,
    })
}
