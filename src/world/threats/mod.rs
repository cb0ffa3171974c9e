//! What will hit a circle, and when. Predictions count in ticks from now: the next tick is 1.

mod areas;
mod flight;
mod probe;
mod ranking;
mod shots;

use self::probe::{Probe, Timetable};
use self::ranking::Ranking;
use super::World;
use crate::base::error::Result;
use crate::base::records::{Threat, ThreatQuery};
use crate::combat::arena::Arena;
use crate::combat::attack::Attack;
use crate::combat::kinds::AttackKind;

/// A query under way.
struct Outlook<'a> {
    arena: &'a Arena,
    probe: Probe,
    ranking: Ranking<'a>,
}

impl World {
    /// Fills `found` with what will hit a circle, soonest first, and returns how many threats
    /// there are in all. Touching bodies give no warning, and are not among them.
    pub fn query_threats(&self, query: &ThreatQuery, found: &mut [Threat]) -> Result<usize> {
        let arena = &self.state.arena;
        let mut outlook = Outlook {
            arena,
            probe: Probe::new(query, self.units(), &arena.clock)?,
            ranking: Ranking::new(found, arena, self.units()),
        };
        for attack in self.state.attacks.running.iter().filter(|attack| attack.is_announced()) {
            outlook.attack(attack);
        }
        arena.strikes.iter().for_each(|strike| outlook.strike(strike));
        outlook.bullets(self.simd, self.state.new_terrain.is_some());
        Ok(outlook.ranking.finish())
    }
}

impl Outlook<'_> {
    fn attack(&mut self, attack: &Attack) {
        let timetable = Timetable::of(attack);
        if timetable.tick_at(0) > self.probe.horizon {
            return;
        }
        match attack.spec.kind {
            AttackKind::Lunge => self.lunge(attack, timetable),
            AttackKind::Pounce => self.pounce(attack, timetable),
            AttackKind::Burst => self.burst(attack, timetable),
            AttackKind::Shell => self.shell(attack, timetable),
            AttackKind::Hitscan => self.hitscan(attack, timetable),
            AttackKind::Zone => self.zone(attack, timetable),
            AttackKind::Snipe => self.snipe(attack, timetable),
            AttackKind::Cone => self.cone(attack, timetable),
            AttackKind::Shockwave => self.shockwave(attack, timetable),
            AttackKind::Beam => self.beam(attack, timetable),
        }
    }

    #[inline]
    fn row_of(&self, attack: &Attack) -> usize {
        attack.row(&self.arena.enemies)
    }
}
