//! The bytes of a snapshot.
//!
//! A header of little-endian fields: the magic (8 bytes), the format's version (4), the body's
//! length (8) and its XXH3-64 (8). The body is postcard: the units, the behaviors' names, the state
//! with its fields in the order of their declaration, and last every `user_data`.
//!
//! So any change to a struct in the state needs a new version, and a migration from the last.

use std::hash::Hasher;
use std::sync::Arc;

use postcard::ser_flavors::Flavor;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};
use twox_hash::XxHash3_64;
use twox_hash::xxhash3_64::{DEFAULT_SECRET_LENGTH, RawHasher, SecretBuffer};

use crate::base::bytes::Bytes;
use crate::base::error::{Result, error};
use crate::base::simd::LANES;
use crate::base::table::Block;
use crate::combat::arena::Arena;
use crate::combat::pipeline::Attacks;
use crate::motion::pressure::Pressure;
use crate::roster::Roster;
use crate::roster::source::Source;
use crate::space::capsule::Bounds;
use crate::space::navigation::Navigation;
use crate::world::World;
use crate::world::state::State;

const MAGIC: [u8; 8] = *b"enemy-ai";
const VERSION: u32 = 1;
const HEADER_BYTES: usize = 28;

/// A [`State`] as it is read, before its roster is worked out.
#[derive(Deserialize)]
struct StoredState<'a> {
    roster: &'a [u8],
    arena: Arena,
    attacks: Attacks,
    pressure: Pressure,
    navigation: Option<Navigation>,
    notices: Vec<crate::Remains>,
    new_terrain: Option<Bounds>,
}

/// Where serialised bytes go. One type serves all three, so that the walk over the state is compiled once.
enum Sink<'a> {
    Hash(&'a mut RawHasher<&'static [u8; DEFAULT_SECRET_LENGTH]>),
    Count(&'a mut usize),
    /// What is left of a buffer.
    Write(&'a mut [u8]),
}

impl Flavor for Sink<'_> {
    type Output = ();

    #[inline(never)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    #[inline(never)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match self {
            Self::Hash(hasher) => hasher.write(bytes),
            Self::Count(count) => **count += bytes.len(),
            Self::Write(rest) => {
                let room = rest
                    .split_off_mut(..bytes.len())
                    .ok_or(postcard::Error::SerializeBufferFull)?;
                // Most are one float, for which a call to memcpy would be the main cost.
                match (<&mut [u8; 4]>::try_from(&mut *room), bytes.try_into()) {
                    (Ok(word), Ok(value)) => *word = value,
                    _ => room.copy_from_slice(bytes),
                }
            }
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

fn pour(value: &impl Serialize, sink: Sink) {
    postcard::serialize_with_flavor(value, sink).expect("a buffer is measured first");
}

pub fn hash(state: &State) -> u64 {
    // The plain hasher would allocate.
    let mut hasher = RawHasher::new(SecretBuffer::default());
    pour(state, Sink::Hash(&mut hasher));
    hasher.finish()
}

/// Every `user_data` as little-endian bytes: the enemies', then the events', then the notices'.
struct UserData<'a>(&'a State);

impl Serialize for UserData<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let State { arena, notices, .. } = self.0;
        let mut groups = serializer.serialize_seq(Some(
            arena.enemies.bodies.blocks.len() + arena.outbox.events.len() + notices.len(),
        ))?;
        for (block, first) in arena.enemies.bodies.blocks.iter().zip((0..).step_by(LANES)) {
            let values: [u64; LANES] = std::array::from_fn(|lane| block.row(lane).user_data());
            groups.serialize_element(&Bytes(bytemuck::cast_slice(
                &values[..LANES.min(arena.enemies.rows() - first)],
            )))?;
        }
        for event in arena.outbox.events.iter().chain(notices.iter().map(|notice| &notice.event)) {
            groups.serialize_element(&Bytes(&event.user_data.to_le_bytes()))?;
        }
        groups.end()
    }
}

fn body(world: &World) -> impl Serialize {
    let behaviors: Vec<&str> = world.behaviors().map(|(_, profile)| &*profile.name).collect();
    (world.config.units_per_pixel, behaviors, &world.state, UserData(&world.state))
}

pub fn size(world: &World) -> usize {
    let mut size = HEADER_BYTES;
    pour(&body(world), Sink::Count(&mut size));
    size
}

/// `buffer` is exactly [`size`] long.
pub fn write(world: &World, buffer: &mut [u8]) {
    let (header, bytes) = buffer.split_at_mut(HEADER_BYTES);
    pour(&body(world), Sink::Write(bytes));
    header[..8].copy_from_slice(&MAGIC);
    header[8..12].copy_from_slice(&VERSION.to_le_bytes());
    header[12..20].copy_from_slice(&(bytes.len() as u64).to_le_bytes());
    header[20..].copy_from_slice(&XxHash3_64::oneshot(bytes).to_le_bytes());
}

/// The body of a snapshot whose header is right. Bytes after it are ignored.
fn checked_body(snapshot: &[u8]) -> Result<&[u8]> {
    if !snapshot.starts_with(&MAGIC[..snapshot.len().min(MAGIC.len())]) {
        return Err(error!(Corrupt, "this is not a snapshot: it does not start with \"enemy-ai\""));
    }
    let cut_short = || error!(Corrupt, "the snapshot is cut short at {} bytes", snapshot.len());
    let (header, rest) = snapshot.split_at_checked(HEADER_BYTES).ok_or_else(cut_short)?;
    let field =
        |bytes: &[u8]| bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
    let (version, length, checksum) =
        (field(&header[8..12]), field(&header[12..20]), field(&header[20..]));
    if version != u64::from(VERSION) {
        return Err(error!(
            Version,
            "the snapshot has format version {version}, and this library reads {VERSION}"
        ));
    }
    let body =
        usize::try_from(length).ok().and_then(|length| rest.get(..length)).ok_or_else(cut_short)?;
    if XxHash3_64::oneshot(body) != checksum {
        return Err(error!(Corrupt, "the snapshot's checksum is wrong: it has been altered"));
    }
    Ok(body)
}

fn malformed(cause: &dyn std::fmt::Display) -> crate::Error {
    error!(Corrupt, "the snapshot's contents are malformed: {cause}")
}

/// The state of a snapshot that is meant for `world`. Its contents are not validated yet.
pub fn read(snapshot: &[u8], world: &World) -> Result<State> {
    let body = checked_body(snapshot)?;
    // Serde cannot report a lack of memory, so see first that there is enough for what it builds.
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(body.len().saturating_mul(3))?;
    drop(std::hint::black_box(trial));
    let (units_per_pixel, behaviors, stored, user_data): (f32, Vec<&str>, StoredState, Vec<&[u8]>) =
        postcard::from_bytes(body).map_err(|cause| malformed(&cause))?;
    let StoredState {
        roster,
        mut arena,
        mut attacks,
        pressure,
        navigation,
        mut notices,
        new_terrain,
    } = stored;
    world.check_scale(arena.clock.tick_rate, units_per_pixel)?;

    let roster = matching_roster(&world.state.roster, roster, &behaviors)?;
    let own_index =
        |saved: usize| behaviors.get(saved).and_then(|name| roster.registry.index_of(name));
    for attack in &mut attacks.running {
        attack.behavior = own_index(attack.behavior as usize).unwrap_or(0) as u32;
    }
    for (saved, cap) in std::mem::take(&mut attacks.budget.per_behavior).into_iter().enumerate() {
        if let Some(index) = own_index(saved) {
            attacks.budget.set_cap(index, cap);
        }
    }
    arena.terrain = match arena.terrain.has_same_pieces(&world.state.arena.terrain) {
        true => Arc::clone(&world.state.arena.terrain),
        false => Arc::new(Arc::unwrap_or_clone(arena.terrain).indexed()?),
    };

    let mut values = user_data
        .iter()
        .flat_map(|group| group.as_chunks().0)
        .map(|bytes| u64::from_le_bytes(*bytes));
    let mut next_value =
        || values.next().ok_or_else(|| malformed(&"its user data is not all there"));
    for row in 0..arena.enemies.rows() {
        let (body, value) = (arena.enemies.body_mut(row), next_value()?);
        (*body.user_data_low, *body.user_data_high) = (value as u32, (value >> 32) as u32);
    }
    for event in
        arena.outbox.events.iter_mut().chain(notices.iter_mut().map(|notice| &mut notice.event))
    {
        event.user_data = next_value()?;
    }
    Ok(State { roster, arena, attacks, pressure, navigation, notices, new_terrain })
}

/// The snapshot's roster over this world's behaviors: its own again, if they are the same.
fn matching_roster(own: &Arc<Roster>, stored: &[u8], behaviors: &[&str]) -> Result<Arc<Roster>> {
    if own.stored == stored {
        return Ok(Arc::clone(own));
    }
    let (source, names): (Source, _) =
        postcard::from_bytes(stored).map_err(|cause| malformed(&cause))?;
    let missing = behaviors
        .iter()
        .find(|&&name| own.registry.index_of(name).is_none() && source.uses_behavior(name));
    if let Some(name) = missing {
        return Err(error!(
            NotFound,
            "the snapshot needs the behavior {name:?}; register it before loading"
        ));
    }
    let roster = own.with_stored_source(source, names);
    roster
        .map(Arc::new)
        .map_err(|cause| error!(Corrupt, "the snapshot's roster does not work here: {cause}"))
}
