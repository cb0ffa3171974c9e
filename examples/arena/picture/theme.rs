//! Colours. Warm ones are for what can hurt, and cool ones for bodies.

#[derive(Clone, Copy)]
pub struct Ink {
    pub rgb: [u8; 3],
    pub opacity: f32,
}

impl Ink {
    const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self { rgb: [red, green, blue], opacity: 1.0 }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: (self.opacity * opacity).clamp(0.0, 1.0), ..self }
    }

    /// The colour that lies `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let blend = |own: u8, other: u8| f32::from(own) * (1.0 - share) + f32::from(other) * share;
        Self { rgb: [0, 1, 2].map(|at| blend(self.rgb[at], other.rgb[at]).round() as u8), ..self }
    }
}

pub const FLOOR: Ink = Ink::hex(0x0e1220);
pub const GRID: Ink = Ink::hex(0x161c2f);
pub const ROCK: Ink = Ink::hex(0x28314b);
pub const ROCK_EDGE: Ink = Ink::hex(0x4d5b85);
pub const TEXT: Ink = Ink::hex(0xa4b0d0);
pub const WHITE: Ink = Ink::hex(0xffffff);
pub const SHIP: Ink = Ink::hex(0x6df0ff);
pub const TRACKING: Ink = Ink::hex(0xffc247);
pub const DANGER: Ink = Ink::hex(0xff4d5e);

pub const BODIES: [Ink; 6] = [
    Ink::hex(0x7686b8),
    Ink::hex(0x7ee787),
    Ink::hex(0xc58bff),
    Ink::hex(0x5aa9ff),
    Ink::hex(0x3fd6b5),
    Ink::hex(0xff9bdc),
];
