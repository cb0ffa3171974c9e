//! The parameter schema. Each tunable number is declared once, with [`parameters!`]; validation,
//! the roster format, access by name and the reference page all read that declaration.

use super::label::Label;

/// What a parameter measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// A length.
    Pixels,
    /// A speed.
    PixelsPerSecond,
    /// A duration.
    Seconds,
    /// An angle.
    Degrees,
    /// A rate of turning.
    RadiansPerSecond,
    /// Hit points or damage.
    HitPoints,
    /// A plain number.
    Factor,
    /// A whole number.
    Count,
    /// Off (0) or on (1).
    Switch,
}

impl Unit {
    /// Every unit.
    pub const ALL: &[Self] = &[
        Self::Pixels,
        Self::PixelsPerSecond,
        Self::Seconds,
        Self::Degrees,
        Self::RadiansPerSecond,
        Self::HitPoints,
        Self::Factor,
        Self::Count,
        Self::Switch,
    ];

    /// The unit as it is written after a value.
    pub fn symbol(self) -> &'static str {
        self.c_symbol().to_str().unwrap_or_default()
    }

    pub(crate) fn c_symbol(self) -> &'static std::ffi::CStr {
        match self {
            Self::Pixels => c"px",
            Self::PixelsPerSecond => c"px/s",
            Self::Seconds => c"s",
            Self::Degrees => c"deg",
            Self::RadiansPerSecond => c"rad/s",
            Self::HitPoints => c"HP",
            Self::Factor => c"",
            Self::Count => c"count",
            Self::Switch => c"switch",
        }
    }

    /// The range of a parameter that declares none of its own.
    pub const fn usual_range(self) -> (f64, f64) {
        match self {
            Self::Pixels | Self::PixelsPerSecond => (0.0, 1e5),
            Self::Seconds => (0.0, super::time::LONGEST_DURATION),
            Self::Degrees => (0.0, 360.0),
            Self::RadiansPerSecond => (0.0, 50.0),
            Self::HitPoints => (0.0, 1e9),
            Self::Factor => (0.0, 100.0),
            Self::Count => (1.0, 1000.0),
            Self::Switch => (0.0, 1.0),
        }
    }
}

/// One tunable number.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parameter {
    /// Its key in a roster file.
    pub name: Label,
    /// What it measures.
    pub unit: Unit,
    /// The least and greatest value.
    pub range: (f64, f64),
    /// Its value where nothing sets it.
    pub default: f64,
    /// What it does, in a sentence.
    pub meaning: Label,
}

impl Parameter {
    /// For a table that is made at run time. [`parameters!`](crate::parameters) makes the others.
    pub const fn new(
        name: Label,
        unit: Unit,
        range: (f64, f64),
        default: f64,
        meaning: Label,
    ) -> Self {
        Self { name, unit, range, default, meaning }
    }

    /// Says why `value` is not allowed, if it is not.
    pub(crate) fn check(&self, value: f64) -> Result<(), String> {
        let (low, high) = self.range;
        if !(low..=high).contains(&value) {
            Err(format!("is {value}; it must be from {low} to {high}"))
        } else if matches!(self.unit, Unit::Count | Unit::Switch) && libm::floor(value) != value {
            Err(format!("is {value}; it must be a whole number"))
        } else {
            Ok(())
        }
    }
}

/// The most parameters that one behavior or attack kind can declare.
pub const MOST_PARAMETERS: usize = 24;

/// The values of one table's parameters, in the table's order.
pub type Values = [f32; MOST_PARAMETERS];

/// A struct of `f32` declared with [`parameters!`](crate::parameters).
pub trait Parameters: Sized {
    /// One entry per field, in order.
    const TABLE: &'static [Parameter];

    /// Reads the fields from `values`, which is in the table's order.
    fn from_values(values: &[f32]) -> Self;
}

/// Declares a struct of tunable numbers together with its table.
///
/// ```
/// enemy_ai::parameters! {
///     /// How a moth flutters.
///     pub struct Moth {
///         /// Distance that it keeps from the ship.
///         orbit: Pixels = 90.0,
///         /// Share of its speed that it uses.
///         effort: Factor(0.0, 1.0) = 0.5,
///     }
/// }
/// ```
#[macro_export]
macro_rules! parameters {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[doc = $meaning:literal])+ $field:ident: $unit:ident $(($low:expr, $high:expr))? = $default:expr,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug)]
        $visibility struct $name {
            $($(#[doc = $meaning])+ pub $field: f32,)*
        }

        impl $crate::Parameters for $name {
            const TABLE: &'static [$crate::Parameter] = &[$($crate::Parameter::new(
                $crate::Label::terminated(concat!(stringify!($field), "\0")),
                $crate::Unit::$unit,
                [$(($low, $high),)? $crate::Unit::$unit.usual_range()][0],
                $default,
                $crate::Label::terminated(concat!($($meaning,)+ "\0").trim_ascii_start()),
            ),)*];

            #[inline(always)]
            fn from_values(values: &[f32]) -> Self {
                let mut values = values.iter();
                Self { $($field: values.next().copied().unwrap_or($default as f32),)* }
            }
        }
    };
}
