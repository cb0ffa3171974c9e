//! What is stored per enemy. Lengths are pixels.

use bytemuck::{CheckedBitPattern, NoUninit};
use glam::Vec2;

use crate::base::records::{EnemyFlags, EnemyId, Phase, TypeId};
use crate::base::table::columns;

columns! {
    block EnemyBlock, row Body, row_mut BodyMut, host_columns 2;

    /// It thinks at this tick at the latest,
    wake_tick: u32,
    /// or when the ship is nearer than this,
    wake_near: f32,
    /// or at least this far, or when its cooldown ends.
    wake_far: f32,
    /// In subticks. Negative for the tick in which it ends, which is the remainder to carry.
    cooldown: i32,
    cooldown_rate: f32,
    /// Where it was at the start of the tick.
    previous_x: f32,
    previous_y: f32,
    x: f32,
    y: f32,
    radius: f32,
    inverse_mass: f32,
    /// The bits of [`mode`].
    mode: u32,
    /// The phase in the low half and the flags in the high half, as they are published.
    status: u32,
    velocity_x: f32,
    velocity_y: f32,
    knockback_x: f32,
    knockback_y: f32,
    /// A unit vector.
    facing_x: f32,
    facing_y: f32,
    /// Radians per second, of the spring that faces the ship.
    spin: f32,
    /// Top speed before the world's knob.
    speed: f32,
    /// 1 when free, down to 0 when pressed by the crowd.
    grip: f32,
    /// How much further it can move before it might touch terrain.
    clearance: f32,
    /// The steering intent; see `motion::intent`.
    effort: f32,
    goal_a: f32,
    goal_b: f32,
    tangent: f32,
    drag: f32,
    speed_cap: f32,
    hp: f32,
    max_hp: f32,
    phase_progress: f32,
    wiggle: f32,
    hurt_tick: u32,
    born_tick: u32,
    /// For drawing, with red in the low byte.
    tint: u32,
    type_id: u32,
    tags: u32,
    slot: u32,
    generation: u32,
    user_data_low: u32,
    user_data_high: u32,
}

/// The bits of the `mode` column, which are not published.
pub mod mode {
    /// The index of the hunted ship.
    pub const SHIP: u32 = 31;
    /// The index of the ship that the host has chosen for it, if `PINNED`.
    pub const PINNED_SHIP_SHIFT: u32 = 5;
    pub const PINNED: u32 = 1 << 10;
    pub const DEAD: u32 = 1 << 11;
    /// It is listed in `Enemies::strays`.
    pub const STRAY: u32 = 1 << 12;
    pub const SEPARATES: u32 = 1 << 13;
    pub const PUSHABLE: u32 = 1 << 14;
    pub const TERRAIN: u32 = 1 << 15;
    /// It hurts by contact.
    pub const CONTACT: u32 = 1 << 16;
    /// Its attack steers it, and its behavior cannot.
    pub const DRIVEN: u32 = 1 << 17;
    /// Its centre may be inside terrain.
    pub const UNSETTLED: u32 = 1 << 18;
    /// Its attack shows a squash.
    pub const SQUASHES: u32 = 1 << 19;
    /// `hurt_tick` is set.
    pub const HURT: u32 = 1 << 20;
    /// It was spawned with no facing, and takes one when it first thinks.
    pub const UNFACED: u32 = 1 << 21;
    /// How it moves. With none of these four, it coasts under `drag`.
    pub const SEEK: u32 = 1 << 22;
    pub const CAR: u32 = 1 << 23;
    pub const SWIM: u32 = 1 << 24;
    pub const CRUISE: u32 = 1 << 25;
    /// It heads for a point instead of the ship.
    pub const TO_POINT: u32 = 1 << 26;
    /// How it turns. With neither, it faces its travel.
    pub const FACE_SHIP: u32 = 1 << 27;
    pub const FACE_LOCKED: u32 = 1 << 28;
    pub const ALWAYS_MID_ATTACK: u32 = 1 << 29;
    pub const STEERING: u32 = SEEK | CAR | SWIM | CRUISE | TO_POINT | FACE_SHIP | FACE_LOCKED;
}

/// The bits of the `status` column that hold the phase.
pub const PHASE_BITS: u32 = 0xffff;

/// `flags` as bits of the `status` column.
#[inline(always)]
pub const fn status_bits(flags: EnemyFlags) -> u32 {
    (flags.bits() as u32) << 16
}

/// The bytes that a behavior can keep per enemy.
pub const MEMORY_BYTES: usize = 16;

/// No attack, or no slot.
pub const NONE: u32 = u32::MAX;

/// What no kernel reads.
#[derive(Clone, Copy, Debug, Default, NoUninit, CheckedBitPattern)]
#[repr(C)]
pub struct Details {
    /// The behavior's own.
    pub memory: [u8; MEMORY_BYTES],
    /// Its own, times the world's at its spawn.
    pub hp_scale: f32,
    /// Before any scale.
    pub type_speed: f32,
    pub speed_scale: f32,
    pub size_scale: f32,
    pub damage_scale: f32,
    /// Factor on its speed until `slow_until`.
    pub slow: f32,
    pub slow_until: u32,
    /// The last tick of its stun.
    pub stun_until: u32,
    /// The first tick at which it can hurt by contact again.
    pub next_contact: u32,
    /// Its place in the list of attacks under way, or [`NONE`].
    pub attack: u32,
    /// Since when it has asked to attack on every tick, and the last tick that it did.
    pub waiting_since: u32,
    pub last_asked: u32,
    /// Its neighbours' slots in the ring of a resting pack.
    pub pack_next: u32,
    pub pack_previous: u32,
    pub lane: u32,
    /// Ticks that it has been stunned for, which its behavior's clock leaves out.
    pub stunned_ticks: u32,
    /// Which of its type's attacks it made last.
    pub last_attack: u8,
    pub leads_pack: bool,
    /// A stun broke off its last attack.
    pub interrupted: bool,
    pub padding: u8,
}

impl Body {
    #[inline(always)]
    pub fn id(&self) -> EnemyId {
        EnemyId::from_parts(self.slot, self.generation)
    }

    #[inline(always)]
    pub fn kind(&self) -> TypeId {
        TypeId(self.type_id)
    }

    #[inline(always)]
    pub fn user_data(&self) -> u64 {
        u64::from(self.user_data_high) << 32 | u64::from(self.user_data_low)
    }

    #[inline(always)]
    pub fn position(&self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    #[inline(always)]
    pub fn previous(&self) -> Vec2 {
        Vec2::new(self.previous_x, self.previous_y)
    }

    /// Where the host sees it, when the host is `lag` of a tick behind.
    #[inline(always)]
    pub fn drawn(&self, lag: f32) -> Vec2 {
        self.position() + (self.previous() - self.position()) * lag
    }

    #[inline(always)]
    pub fn velocity(&self) -> Vec2 {
        Vec2::new(self.velocity_x, self.velocity_y)
    }

    #[inline(always)]
    pub fn knockback(&self) -> Vec2 {
        Vec2::new(self.knockback_x, self.knockback_y)
    }

    #[inline(always)]
    pub fn facing(&self) -> Vec2 {
        Vec2::new(self.facing_x, self.facing_y)
    }

    #[inline(always)]
    pub fn phase(&self) -> Phase {
        Phase(self.status as u16)
    }

    #[inline(always)]
    pub fn flags(&self) -> EnemyFlags {
        EnemyFlags::from_bits_retain((self.status >> 16) as u16)
    }

    #[inline(always)]
    pub fn is(&self, flag: EnemyFlags) -> bool {
        self.flags().intersects(flag)
    }

    #[inline(always)]
    pub fn has(&self, mode_bits: u32) -> bool {
        self.mode & mode_bits != 0
    }

    /// Whether the crowd, big bodies and ships can move it.
    #[inline(always)]
    pub fn is_free(&self) -> bool {
        self.has(mode::SEPARATES) && self.has(mode::PUSHABLE) && !self.is(EnemyFlags::ANCHORED)
    }

    /// The index of the ship that it hunts.
    #[inline(always)]
    pub fn ship(&self) -> usize {
        (self.mode & mode::SHIP) as usize
    }
}

impl BodyMut<'_> {
    #[inline(always)]
    pub fn set_velocity(&mut self, velocity: Vec2) {
        (*self.velocity_x, *self.velocity_y) = velocity.into();
    }

    #[inline(always)]
    pub fn set_knockback(&mut self, knockback: Vec2) {
        (*self.knockback_x, *self.knockback_y) = knockback.into();
    }

    #[inline(always)]
    pub fn set_facing(&mut self, facing: Vec2) {
        (*self.facing_x, *self.facing_y) = facing.into();
        *self.spin = 0.0;
    }

    #[inline(always)]
    pub fn set_phase(&mut self, phase: Phase) {
        *self.status = *self.status & !PHASE_BITS | u32::from(phase.0);
    }

    #[inline(always)]
    pub fn set_flag(&mut self, flag: EnemyFlags, on: bool) {
        *self.status = *self.status & !status_bits(flag) | if on { status_bits(flag) } else { 0 };
    }

    #[inline(always)]
    pub fn set_mode(&mut self, bits: u32, on: bool) {
        *self.mode = *self.mode & !bits | if on { bits } else { 0 };
    }

    /// Makes it think at `tick` at the latest.
    #[inline(always)]
    pub fn wake_by(&mut self, tick: u32) {
        *self.wake_tick = tick.min(*self.wake_tick);
    }

    /// Makes it think at the next chance.
    #[inline(always)]
    pub fn wake(&mut self) {
        *self.wake_tick = 0;
    }

    /// Takes `factor` times the part of its velocity and knockback that goes against `normal`.
    #[inline(always)]
    pub fn deflect(&mut self, normal: Vec2, factor: f32) {
        let deflected = |motion: Vec2| {
            motion - normal * (crate::base::math::min(motion.dot(normal), 0.0) * factor)
        };
        self.set_velocity(deflected(Vec2::new(*self.velocity_x, *self.velocity_y)));
        self.set_knockback(deflected(Vec2::new(*self.knockback_x, *self.knockback_y)));
    }
}
