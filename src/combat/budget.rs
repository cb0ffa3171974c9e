//! Who may attack now. Enemies ask, and the longest waiter goes first.

use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::pipeline::Attacks;
use super::spec::AttackSpec;
use crate::base::records::MAX_SHIPS;
use crate::base::storage::clone_in_place;

/// The most behaviors that a world can have.
pub const MOST_BEHAVIORS: usize = 128;

/// An enemy is ready to start one of its type's attacks.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub row: u32,
    pub waiting_since: u32,
    pub behavior: u8,
    pub attack: u8,
    pub throttled: bool,
}

/// Caps on the enemies that are in windup or attack against one ship. 0 is no cap.
#[derive(Default, Serialize, Deserialize)]
pub struct Budget {
    pub overall: u32,
    /// By behavior index; it may be shorter than the registry.
    pub per_behavior: Vec<u32>,
    /// When the last throttled attack started.
    pub last_throttled: Option<u32>,
}
clone_in_place!(Budget { overall, per_behavior, last_throttled });

/// How many attack each ship.
struct Tally {
    overall: [u32; MAX_SHIPS],
    per_behavior: [[u32; MAX_SHIPS]; MOST_BEHAVIORS],
}

impl Tally {
    fn add(&mut self, ship: usize, behavior: usize) {
        self.overall[ship] += 1;
        self.per_behavior[behavior][ship] += 1;
    }
}

impl Budget {
    pub fn set_cap(&mut self, behavior: usize, cap: u32) {
        self.per_behavior.resize(self.per_behavior.len().max(behavior + 1), 0);
        self.per_behavior[behavior] = cap;
    }

    fn has_caps(&self) -> bool {
        self.overall > 0 || self.per_behavior.iter().any(|&cap| cap > 0)
    }

    fn allows(&self, tally: &Tally, ship: usize, behavior: usize) -> bool {
        let under = |count: u32, cap: u32| cap == 0 || count < cap;
        under(tally.overall[ship], self.overall)
            && under(
                tally.per_behavior[behavior][ship],
                self.per_behavior.get(behavior).copied().unwrap_or(0),
            )
    }

    fn throttle_is_open(&self, arena: &Arena) -> bool {
        self.last_throttled.is_none_or(|tick| {
            let then = crate::base::time::Clock { tick, ..arena.clock };
            arena.clock.tick >= then.tick_after(arena.knobs.mortar_interval)
        })
    }
}

impl Attacks {
    /// Starts the requested attacks that the caps and the throttle allow. Returns how many must wait.
    pub fn admit<'a>(
        &mut self,
        arena: &mut Arena,
        requests: &mut Vec<Request>,
        spec_of: impl Fn(&Arena, &Request) -> &'a AttackSpec,
    ) -> u32 {
        let asked = requests.len() as u32;
        if !self.budget.throttle_is_open(arena) {
            requests.retain(|request| !request.throttled);
        }
        let mut tally = (!requests.is_empty() && self.budget.has_caps()).then(|| self.tally());
        if let Some(tally) = &tally {
            requests.retain(|request| {
                self.budget.allows(
                    tally,
                    arena.enemies.body(request.row as usize).ship(),
                    request.behavior.into(),
                )
            });
        }
        requests.sort_unstable_by_key(|request| (request.waiting_since, request.row));
        let mut started = 0;
        for request in requests.drain(..) {
            let (row, behavior) = (request.row as usize, usize::from(request.behavior));
            let ship = arena.enemies.body(row).ship();
            if (!request.throttled || self.budget.throttle_is_open(arena))
                && tally.as_ref().is_none_or(|tally| self.budget.allows(tally, ship, behavior))
                && self.start(arena, row, spec_of(arena, &request), behavior as u32)
            {
                started += 1;
                arena.enemies.details[row].last_attack = request.attack;
                if let Some(tally) = &mut tally {
                    tally.add(ship, behavior);
                }
                if request.throttled {
                    self.budget.last_throttled = Some(arena.clock.tick);
                }
            }
        }
        asked - started
    }

    fn tally(&self) -> Tally {
        let mut tally = Tally { overall: [0; _], per_behavior: [[0; _]; _] };
        for attack in self.running.iter().filter(|attack| attack.is_announced()) {
            tally.add(attack.forecast.ship as usize, attack.behavior as usize);
        }
        tally
    }
}
