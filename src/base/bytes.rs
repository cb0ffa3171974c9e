//! Stores plain records as their little-endian bytes, which is many times quicker
//! than field by field.

use bytemuck::checked::try_pod_read_unaligned;
use bytemuck::{CheckedBitPattern, NoUninit};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Serialises as a length and the bytes, where a plain slice would go one by one.
pub struct Bytes<'a>(pub &'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// For `#[serde(with)]` on a `Vec` of `repr(C)` records.
pub fn serialize<T: NoUninit, S: Serializer>(
    records: &[T],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(records))
}

pub fn deserialize<'de, T: CheckedBitPattern, D: Deserializer<'de>, V: From<Vec<T>>>(
    deserializer: D,
) -> Result<V, D::Error> {
    let (bytes, mut records) = (<&[u8]>::deserialize(deserializer)?, Vec::new());
    let (whole, malformed) =
        (bytes.chunks_exact(size_of::<T>()), || D::Error::custom("a record is malformed"));
    if !whole.remainder().is_empty() {
        return Err(malformed());
    }
    records.try_reserve_exact(whole.len()).map_err(D::Error::custom)?;
    // Checked first, so that the copy has no way out and compiles to a plain one.
    if !whole.clone().all(|record| T::is_valid_bit_pattern(&bytemuck::pod_read_unaligned(record))) {
        return Err(malformed());
    }
    records.extend(whole.map(bytemuck::checked::pod_read_unaligned::<T>));
    Ok(records.into())
}

/// For `#[serde(with)]` on one `repr(C)` record.
pub mod record {
    use super::*;

    pub fn serialize<T: NoUninit, S: Serializer>(
        record: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::bytes_of(record))
    }

    pub fn deserialize<'de, T: CheckedBitPattern, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        try_pod_read_unaligned(Deserialize::deserialize(deserializer)?)
            .map_err(|_| D::Error::custom("a record is malformed"))
    }
}
