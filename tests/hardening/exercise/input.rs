//! Values from bytes: mostly ordinary ones, and now and then an extreme.

use enemy_ai::Vec2;

pub struct Input<'a>(pub &'a [u8]);

impl Input<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn word(&mut self) -> u32 {
        u32::from_le_bytes([0; 4].map(|_| self.byte()))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.byte()) % choices.len()]
    }

    /// Usually from 0 to `usual`.
    pub fn float(&mut self, usual: f32) -> f32 {
        match self.byte() {
            0..40 => 0.0,
            250 => f32::from_bits(self.word()),
            251.. => self.pick(&[
                f32::NAN,
                f32::INFINITY,
                -1.0,
                -0.0,
                1e-40,
                1e-7,
                1e-3,
                1e4,
                1e6,
                1e7,
                -1e7,
                f32::MAX,
            ]),
            byte => usual * f32::from(byte - 39) / 210.0,
        }
    }

    pub fn point(&mut self) -> Vec2 {
        Vec2::new(
            self.float(400.0) * self.pick(&[1.0, -1.0]),
            self.float(400.0) * self.pick(&[1.0, -1.0]),
        )
    }

    /// Usually under `limit`.
    pub fn small(&mut self, limit: u32) -> u32 {
        match self.byte() {
            253.. => self.word(),
            byte => u32::from(byte) % limit,
        }
    }

    pub fn several<T>(&mut self, mut one: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.byte() % 7).map(|_| one(self)).collect()
    }
}
