//! The stage in which behaviors run: the rules that all enemies share, then hooks and batches.

use std::collections::TryReserveError;

use super::World;
use crate::base::math::max;
use crate::base::records::{Capabilities, EnemyFlags, EventKind, Phase};
use crate::base::storage::reserve_total;
use crate::base::time::NEVER;
use crate::behaviors::registry::Registry;
use crate::behaviors::scene::Order;
use crate::behaviors::{Agent, Batch, Profile, Remains, Scene};
use crate::combat::budget::{MOST_BEHAVIORS, Request};
use crate::enemies::columns::mode;
use crate::motion::intent::{Facing, Steering};

/// A cooldown rate too low to count a subtick. Zero itself marks an enemy that is stunned or rests.
const STANDSTILL: f32 = 1e-12;
/// In woken rows, which lie far apart.
const PREFETCH_AHEAD: usize = 4;

/// The stage's working memory. All of it is empty between ticks.
#[derive(Default)]
pub struct Thinking {
    /// The rows to which something has happened.
    pub woken: Vec<u32>,
    /// Those that their behaviors will see, sorted by behavior.
    batches: Vec<u32>,
    requests: Vec<Request>,
    orders: Vec<Order>,
}

impl Thinking {
    pub fn clear(&mut self) {
        self.woken.clear();
        self.requests.clear();
        self.orders.clear();
    }

    pub fn reserve_total(&mut self, rows: usize) -> Result<(), TryReserveError> {
        reserve_total(&mut self.woken, rows)?;
        reserve_total(&mut self.batches, rows)?;
        // These two grow when more are needed.
        reserve_total(&mut self.requests, rows.min(1024))?;
        reserve_total(&mut self.orders, rows.min(64))
    }
}

impl World {
    pub(super) fn think(&mut self) {
        let (state, Thinking { woken, batches, requests, orders }) =
            (&mut self.state, &mut self.thinking);
        let (registry, types) = (&state.roster.registry, &state.roster.types);
        let mut scene = Scene {
            arena: &mut state.arena,
            types,
            grid: &self.grid,
            level: self.simd,
            requests,
            orders,
        };

        let mut ends = [0; MOST_BEHAVIORS];
        let mut acting = 0;
        for index in 0..woken.len() {
            if let Some(&later) = woken.get(index + PREFETCH_AHEAD) {
                scene.arena.enemies.prefetch_for_thinking(later as usize);
            }
            let mut agent = scene.agent(woken[index] as usize);
            let acts = usize::from(follow_shared_rules(&mut agent));
            ends[agent.kind.behavior_index()] += acts;
            woken[acting] = woken[index];
            acting += acts;
        }
        woken.truncate(acting);
        state.notices.drain(..).for_each(|notice| run_hook(&notice, registry, &mut scene));
        sort_by_behavior(&scene, woken, batches, &mut ends[..registry.entries.len()]);
        let mut start = 0;
        for (entry, end) in registry.entries.iter().zip(ends) {
            let mut batch = Batch {
                scene: &mut scene,
                rows: &batches[std::mem::replace(&mut start, end)..end],
            };
            if !batch.is_empty() {
                batch.for_each(|agent| prepare(agent, &entry.profile));
                entry.behavior.combat(&mut batch);
                entry.behavior.movement(&mut batch);
            }
        }

        self.counters.waiting_attackers =
            state.attacks.admit(&mut state.arena, requests, |arena, request| {
                &types[arena.enemies.body(request.row as usize).kind()].attacks
                    [usize::from(request.attack)]
            });
        self.carry_out_orders();
    }

    fn carry_out_orders(&mut self) {
        let rows = self.state.arena.enemies.rows();
        let mut orders = std::mem::take(&mut self.thinking.orders);
        for order in orders.drain(..) {
            match order {
                Order::Spawn(spawn) if self.make_room(1).is_ok() => _ = self.state.spawn(&spawn),
                Order::Spawn(_) => self.counters.dropped_spawns += 1,
                Order::Damage { enemy, amount, credit } => {
                    if let Some(row) = self.state.arena.enemies.row_of(enemy) {
                        self.state.damage(row, amount, credit);
                    }
                }
                Order::Despawn(enemy) => {
                    if let Some(row) = self.state.arena.enemies.row_of(enemy) {
                        self.state.despawn(row);
                    }
                }
            }
        }
        self.thinking.orders = orders;
        if self.state.arena.enemies.rows() > rows {
            self.state.arena.enemies.index(self.simd, &mut self.grid);
        }
    }
}

/// A counting sort that empties `woken`. `counts` becomes the end of each behavior's batch.
fn sort_by_behavior(
    scene: &Scene,
    woken: &mut Vec<u32>,
    batches: &mut Vec<u32>,
    counts: &mut [usize],
) {
    let mut total = 0;
    for count in &mut *counts {
        total += std::mem::replace(count, total);
    }
    batches.resize(total, 0);
    for row in woken.drain(..) {
        let next = &mut counts
            [scene.types[scene.arena.enemies.body(row as usize).kind()].behavior_index()];
        batches[*next] = row;
        *next += 1;
    }
}

fn run_hook(notice: &Remains, registry: &Registry, scene: &mut Scene) {
    let event = &notice.event;
    let behavior = &registry.entries[scene.types[event.type_id].behavior_index()].behavior;
    if event.kind == EventKind::DIED {
        return behavior.on_death(notice, scene);
    }
    let Some(row) = scene.arena.enemies.row_of(event.enemy) else { return };
    let agent = &mut scene.agent(row);
    match event.kind {
        EventKind::SPAWNED => behavior.on_spawn(agent),
        EventKind::DAMAGED => behavior.on_damage(agent, event.value),
        EventKind::STUNNED => behavior.on_stun(agent, event.value),
        _ => {}
    }
    // The hook may have steered an enemy that is not its behavior's to move.
    if (is_idle(agent) || agent.body().is(EnemyFlags::DUMB)) && follow_shared_rules(agent) {
        // Its pack woke too late for this tick's batch.
        agent.think_within(0.0);
    }
}

/// Whether it was stunned, resting or new when it last thought.
#[inline]
fn is_idle(agent: &Agent) -> bool {
    agent.body().cooldown_rate == 0.0
}

#[inline]
fn prepare(agent: &mut Agent, profile: &Profile) {
    if !profile.event_driven {
        agent.think_within(0.0);
    }
    if agent.kind.can(Capabilities::SHARED_ATTACK) {
        agent.attack_when_ready();
    }
}

/// Slows, stuns, packs, cooldown rates and dumb mode. Returns whether its behavior acts.
#[inline]
fn follow_shared_rules(agent: &mut Agent) -> bool {
    let was_idle = is_idle(agent);
    let body = agent.scene.arena.enemies.body_mut(agent.row);
    (*body.wake_tick, *body.wake_near, *body.wake_far, *body.cooldown_rate) =
        (NEVER, 0.0, f32::MAX, 0.0);
    if agent.body().has(mode::UNFACED) {
        take_first_facing(agent);
    }
    if agent.body().is(EnemyFlags::SLOWED) {
        wear_off_slow(agent);
    }
    // Before the stun, since a stunned leader still keeps watch for its pack.
    let resting = rests(agent);
    if agent.body().is(EnemyFlags::STUNNED) && stays_stunned(agent) {
        agent.steer(Steering::HALT, Facing::Locked);
        return false;
    }
    if resting {
        agent.steer(Steering::Friction(agent.rules().idle_friction), Facing::Locked);
        return false;
    }
    *agent.scene.arena.enemies.body_mut(agent.row).cooldown_rate = cooldown_rate(agent);
    let dumb = agent.phase() == Phase::APPROACH && is_beyond_smart_range(agent);
    agent.scene.arena.enemies.body_mut(agent.row).set_flag(EnemyFlags::DUMB, dumb);
    // Seeking is also what an enemy does after a rest or stun, until its behavior says otherwise.
    if dumb || was_idle {
        agent.steer(Steering::seek(1.0), Facing::Travel);
    }
    !dumb
}

fn take_first_facing(agent: &mut Agent) {
    let arena = &mut *agent.scene.arena;
    let facing = if arena.ships.huntable != 0 {
        arena.heading_to_ship(agent.row)
    } else {
        arena.enemies.body(agent.row).facing()
    };
    let mut body = arena.enemies.body_mut(agent.row);
    body.set_facing(facing);
    body.set_mode(mode::UNFACED, false);
}

fn wear_off_slow(agent: &mut Agent) {
    let arena = &mut *agent.scene.arena;
    let until = arena.enemies.details[agent.row].slow_until;
    if arena.clock.tick > until {
        arena.enemies.set_slow(agent.row, 1.0, 0);
    } else {
        arena.enemies.body_mut(agent.row).wake_by(until + 1);
    }
}

fn stays_stunned(agent: &mut Agent) -> bool {
    let arena = &mut *agent.scene.arena;
    let until = arena.enemies.details[agent.row].stun_until;
    let (stays, mut body) = (arena.clock.tick <= until, arena.enemies.body_mut(agent.row));
    body.set_flag(EnemyFlags::STUNNED, stays);
    if stays {
        body.wake_by(until + 1);
    }
    stays
}

/// Whether it sleeps in a pack, or has nobody to hunt.
#[inline]
fn rests(agent: &mut Agent) -> bool {
    let has_ship = agent.scene.arena.ships.huntable != 0;
    if !agent.body().is(EnemyFlags::AGGRO) {
        let leads = agent.scene.arena.enemies.details[agent.row].leads_pack;
        if !(leads && has_ship && agent.ship_within(agent.rules().pack_wake_range)) {
            return true;
        }
        agent.scene.arena.wake_pack(agent.row);
    }
    !has_ship && agent.phase() == Phase::APPROACH && agent.kind.can(Capabilities::HUNTS)
}

#[inline]
fn cooldown_rate(agent: &mut Agent) -> f32 {
    let last = agent.scene.arena.enemies.details[agent.row].last_attack;
    let Some(common) = agent.kind.attacks.get(usize::from(last)).map(|attack| &attack.common)
    else {
        return 1.0;
    };
    let far = common.far_cooldown_rate != 1.0 && !agent.ship_within(common.range);
    let early = common.early_cooldown_rate != 1.0 && agent.scene.arena.is_early_game();
    let rate = if far { common.far_cooldown_rate } else { 1.0 };
    max(if early { rate * common.early_cooldown_rate } else { rate }, STANDSTILL)
}

#[inline]
fn is_beyond_smart_range(agent: &mut Agent) -> bool {
    let range = agent.kind.stats.smart_range;
    let margin = if agent.body().is(EnemyFlags::DUMB) { 1.0 } else { agent.rules().dumb_margin };
    range < Profile::UNLIMITED
        && !agent.ship_within(range * agent.scene.arena.knobs.smart_range_scale * margin)
}
