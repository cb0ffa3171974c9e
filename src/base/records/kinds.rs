//! Enumerations, as integers with named values: C may hand over any bits, and later versions add values.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// Where an enemy is in its attack cycle: one of `AI_PHASE_`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct Phase(pub u16);

impl Phase {
    /// Moving freely, while its cooldown runs.
    pub const APPROACH: Phase = Phase(0);
    /// Showing a forecast.
    pub const WINDUP: Phase = Phase(1);
    /// Carrying the attack out.
    pub const ATTACK: Phase = Phase(2);
    /// Pausing after it.
    pub const RECOVERY: Phase = Phase(3);
}

/// What a forecast announces: one of the `AI_FORECAST_` kinds.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct ForecastKind(pub u32);

impl ForecastKind {
    /// A blast, shell or hitscan volley within `radius` of `start`.
    pub const CIRCLE: ForecastKind = ForecastKind(0);
    /// Bullets that will leave `start` toward `end`.
    pub const SHOOTER_ARROW: ForecastKind = ForecastKind(1);
    /// A body that will lunge from `start` to `end`.
    pub const CHARGER_BAR: ForecastKind = ForecastKind(2);
    /// A rounded rectangle that hurts while active.
    pub const FIELD_ZONE: ForecastKind = ForecastKind(3);
    /// A mark on the ship. As it ends, a bullet flies at the ship from `origin`.
    pub const SNIPER_DOT: ForecastKind = ForecastKind(4);
    /// A wedge from `start` toward `end`, `radius` long and `half_angle` to each side.
    pub const CONE: ForecastKind = ForecastKind(5);
    /// The band from `inner_radius` to `radius` round `start`.
    pub const RING: ForecastKind = ForecastKind(6);
    /// A line from `start` to `end` that hurts while active.
    pub const BEAM: ForecastKind = ForecastKind(7);
}

/// What hit the ship: one of `AI_HIT_`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct HitKind(pub u32);

impl HitKind {
    /// An orb's landing.
    pub const BLAST: HitKind = HitKind(0);
    /// A charger's body.
    pub const LUNGE: HitKind = HitKind(1);
    /// A bullet.
    pub const BULLET: HitKind = HitKind(2);
    /// A shell.
    pub const STRIKE: HitKind = HitKind(3);
    /// A gunner's shot.
    pub const HITSCAN: HitKind = HitKind(4);
    /// A pulse of a zone.
    pub const FIELD: HitKind = HitKind(5);
    /// A touching body. The only kind without a forecast.
    pub const CONTACT: HitKind = HitKind(6);
    /// A cone sweep.
    pub const CONE: HitKind = HitKind(7);
    /// A ring shockwave.
    pub const SHOCKWAVE: HitKind = HitKind(8);
    /// A pulse of a beam.
    pub const BEAM: HitKind = HitKind(9);
}

/// What happened: one of `AI_EVENT_`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct EventKind(pub u32);

impl EventKind {
    /// An enemy appeared.
    pub const SPAWNED: EventKind = EventKind(0);
    /// A resting pack member woke.
    pub const AGGRO: EventKind = EventKind(1);
    /// An enemy entered `phase`. `value` is its length in seconds, or 0 if it has none.
    pub const PHASE: EventKind = EventKind(2);
    /// A bullet or shell left `position`, aimed at `end`. For a shell, `value` is the fuse in seconds.
    pub const FIRED: EventKind = EventKind(3);
    /// A hitscan shot ran from `position` to `end`.
    pub const TRACER: EventKind = EventKind(4);
    /// An explosion at `position`. `value` is its radius.
    pub const BLAST: EventKind = EventKind(5);
    /// An enemy was hurt. `value` is the damage, overkill included.
    pub const DAMAGED: EventKind = EventKind(6);
    /// An enemy was stunned. `value` is the time in seconds.
    pub const STUNNED: EventKind = EventKind(7);
    /// An enemy was killed. `value` is its XP.
    pub const DIED: EventKind = EventKind(8);
    /// An enemy left without dying.
    pub const DESPAWNED: EventKind = EventKind(9);
}
