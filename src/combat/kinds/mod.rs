//! The kinds of attack, one file each, with its parameters.

pub mod beam;
pub mod burst;
pub mod cone;
pub mod hitscan;
pub mod lunge;
pub mod pounce;
pub mod shell;
pub mod shockwave;
pub mod snipe;
pub mod zone;

use serde::{Deserialize, Serialize};

use super::attack::Machine;
use crate::base::parameter::{Parameter, Parameters};

macro_rules! attack_kinds {
    ($($kind:ident: $module:ident,)*) => {
        /// Snapshots store the position in this list, so new kinds go at its end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum AttackKind {
            $($kind,)*
        }

        impl AttackKind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// As a roster file spells it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => stringify!($module),)*
                }
            }

            pub fn parameters(self) -> &'static [Parameter] {
                match self {
                    $(Self::$kind => $module::Tuning::TABLE,)*
                }
            }

            #[inline]
            pub fn machine(self) -> &'static dyn Machine {
                match self {
                    $(Self::$kind => &$module::$kind,)*
                }
            }
        }
    };
}

attack_kinds! {
    Lunge: lunge,
    Pounce: pounce,
    Burst: burst,
    Shell: shell,
    Hitscan: hitscan,
    Zone: zone,
    Snipe: snipe,
    Cone: cone,
    Shockwave: shockwave,
    Beam: beam,
}

/// What every kind's file needs.
mod prelude {
    pub use glam::Vec2;

    pub use crate::base::math::{direction_or, max, min, unit};
    pub use crate::base::records::{EnemyFlags, EventKind, ForecastFlags, ForecastKind, HitKind};
    pub use crate::combat::arena::Arena;
    pub use crate::combat::attack::{Act, Countdown, Machine, Needs};
    pub use crate::combat::spec::AttackSpec;
    pub use crate::motion::intent::{Facing, Steering};
    pub use crate::parameters;
    pub use crate::space::shape::Area;
    pub use crate::space::terrain::Mover;
}
