//! The host's side of the game: it spawns enemies, flies the ship and shoots back.

use std::collections::{HashSet, VecDeque};
use std::time::{Duration, Instant};

use enemy_ai::{Enemy, EnemyId, EventKind, LaneId, Phase, Random, Ship, Spawn, TypeId, Vec2};

use crate::cast::Cast;
use crate::level::Level;
use crate::library::{DT, Library, TICK_RATE};
use crate::options::Options;
use crate::{Result, bot};

const GUN_RANGE: f32 = 190.0;
const GUN_KNOCKBACK: f32 = 60.0;
const TICKS_PER_SHOT: u64 = TICK_RATE as u64 / 4;
const TICKS_TO_RETURN: u64 = TICK_RATE as u64;
/// Nothing spawns this near the ship.
const BREATHING_ROOM: f32 = 150.0;
/// The ship edges away from bodies that are nearer than this.
const PERSONAL_SPACE: f32 = 35.0;

pub struct Fight<'a> {
    pub library: Library,
    pub ship: Ship,
    cast: &'a Cast,
    level: &'a Level,
    lanes: Vec<LaneId>,
    random: Random,
    gun_damage: f32,
    is_reckless: bool,
    tick: u64,
    /// The enemies that have attacked. The ship spares the others, so that each shows what it does.
    foes: HashSet<EnemyId>,
    /// The types of those that are gone, each with the tick at which another comes.
    returning: VecDeque<(u64, TypeId)>,
}

/// What a tick's frame does not tell.
pub struct Turn {
    pub update_time: Duration,
    pub shot_at: Option<Vec2>,
}

impl<'a> Fight<'a> {
    pub fn new(
        mut library: Library,
        cast: &'a Cast,
        level: &'a Level,
        troupe: &[TypeId],
        options: &Options,
    ) -> Result<Self> {
        let mut fight = Self {
            lanes: level.build(&mut library)?,
            library,
            ship: Ship::new(Vec2::ZERO, options.ship_radius),
            cast,
            level,
            random: Random::new(options.seed),
            gun_damage: options.ship_damage,
            is_reckless: options.reckless,
            tick: 0,
            foes: HashSet::new(),
            returning: VecDeque::new(),
        };
        let spawns = troupe.iter().map(|&id| fight.entrance(id)).collect::<Result<Vec<_>>>()?;
        fight.library.spawn(&spawns)?;
        Ok(fight)
    }

    pub fn play_tick(&mut self) -> Result<Turn> {
        self.tick += 1;
        self.replace_the_gone()?;
        self.fly()?;
        let is_loaded = self.tick.is_multiple_of(TICKS_PER_SHOT) && self.gun_damage > 0.0;
        let shot_at = if is_loaded { self.shoot()? } else { None };

        let start = Instant::now();
        self.library.update(&self.ship)?;
        let update_time = start.elapsed();

        for event in self.library.frame()?.events {
            match event.kind {
                EventKind::PHASE if event.phase != Phase::WINDUP => {
                    self.foes.insert(event.enemy);
                }
                EventKind::DIED | EventKind::DESPAWNED => {
                    self.foes.remove(&event.enemy);
                    self.returning.push_back((self.tick + TICKS_TO_RETURN, event.type_id));
                }
                _ => {}
            }
        }
        Ok(Turn { update_time, shot_at })
    }

    fn replace_the_gone(&mut self) -> Result {
        while let Some((_, id)) = self.returning.pop_front_if(|(due, _)| *due <= self.tick) {
            let spawn = self.entrance(id)?;
            self.library.spawn(&[spawn])?;
        }
        Ok(())
    }

    /// Racers enter by a lane. Turrets stand near the middle. Others start anywhere free, and later
    /// come in from the edge.
    fn entrance(&mut self, id: TypeId) -> Result<Spawn> {
        let role = self.cast.role(id);
        if role.behavior == "racer" {
            let lane = (self.random.fraction() * self.lanes.len() as f32) as usize;
            let points = &self.level.lanes[lane];
            let queue = (points[0] - points[1]) * self.random.fraction();
            return Ok(Spawn { lane: self.lanes[lane], ..Spawn::new(id, points[0] + queue) });
        }
        loop {
            let mut spot = Vec2::new(self.random.around_zero(1.0), self.random.around_zero(1.0));
            if role.behavior == "stationary" {
                spot *= 0.55;
            } else if self.tick > 0 {
                spot /= spot.abs().max_element().max(1e-3);
            }
            let position = spot * self.level.half_size;
            let has_room = position.distance(self.ship.position) > BREATHING_ROOM;
            if has_room && self.library.is_clear(position, position + Vec2::X)? {
                return Ok(Spawn::new(id, position));
            }
        }
    }

    fn fly(&mut self) -> Result {
        let Ship { position, radius, .. } = self.ship;
        let angle = self.tick as f32 * DT * 0.45;
        let goal = Vec2::new(130.0 * angle.sin(), 70.0 * (2.0 * angle).sin());
        let wish = ((goal - position) * 2.0).clamp_length_max(bot::SPEED);
        let is_open = |point: Vec2| {
            let nose = point + (point - position).normalize_or_zero() * radius;
            nose.abs().cmplt(self.level.half_size).all()
                && self.library.is_clear(position, nose).expect("the ray is finite")
        };
        self.ship.velocity = if self.is_reckless {
            wish
        } else {
            let wish = (wish + self.aversion_to_bodies()?).clamp_length_max(bot::SPEED);
            bot::choose_velocity(&self.ship, wish, is_open, |query, out| {
                self.library.threats(query, out).expect("the bot's queries are valid")
            })
        };
        self.ship.position += self.ship.velocity * DT;
        Ok(())
    }

    /// A velocity away from the enemies that are near. A touch has no forecast for the bot to see.
    fn aversion_to_bodies(&self) -> Result<Vec2> {
        let push = |enemy: &Enemy| {
            let (away, distance) = (self.ship.position - enemy.position).normalize_and_length();
            let gap = distance - enemy.radius - self.ship.radius;
            away * (1.0 - gap / PERSONAL_SPACE).max(0.0) * 2.0 * bot::SPEED
        };
        Ok(self.library.frame()?.enemies.iter().map(push).sum())
    }

    /// Strikes the nearest foe in sight, and returns where it was.
    fn shoot(&mut self) -> Result<Option<Vec2>> {
        let muzzle = self.ship.position;
        let gap = |enemy: &Enemy| enemy.position.distance(muzzle) - enemy.radius;
        let mut target: Option<Enemy> = None;
        for enemy in self.library.frame()?.enemies {
            if gap(enemy) < target.as_ref().map_or(GUN_RANGE, gap)
                && (self.foes.contains(&enemy.id) || !self.cast.role(enemy.type_id).has_attacks)
                && self.library.is_clear(muzzle, enemy.position)?
            {
                target = Some(*enemy);
            }
        }
        let Some(Enemy { id, position, .. }) = target else { return Ok(None) };
        let push = (position - muzzle).normalize_or_zero() * GUN_KNOCKBACK;
        self.library.strike(id, self.gun_damage, push)?;
        Ok(Some(position))
    }
}
