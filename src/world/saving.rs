//! The state hash.

use postcard::ser_flavors::Flavor;
use xxhash_rust::xxh3::Xxh3Default;

use super::World;

/// Hashes bytes as they are serialised.
struct Hashing(Xxh3Default);

impl Flavor for Hashing {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.update(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.0.digest())
    }
}

impl World {
    /// A hash of all that affects later frames, but `user_data`. It is the same on every platform.
    pub fn state_hash(&self) -> u64 {
        postcard::serialize_with_flavor(&self.state, Hashing(Xxh3Default::new()))
            .expect("hashing cannot fail")
    }
}
