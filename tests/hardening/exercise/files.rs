//! Snapshots and roster files.

use std::sync::LazyLock;

use enemy_ai::*;

use super::fight;
use super::input::Input;

const HEADER_BYTES: usize = 28;

/// Loads `bytes` as they are, and then as edits to a real snapshot whose checksum is made right again.
pub fn snapshot(bytes: &[u8]) {
    static ORIGINAL: LazyLock<Vec<u8>> = LazyLock::new(|| fight::saved(&fight::played(24, 163)));
    let (mut edited, input) = (ORIGINAL.clone(), &mut Input(bytes));
    for _ in 0..bytes.len().div_ceil(9).min(16) {
        let at = HEADER_BYTES + input.word() as usize % (edited.len() - HEADER_BYTES - 4);
        match input.byte() % 4 {
            0 => edited[at] = input.byte(),
            1 => edited[at] = edited[at].wrapping_add(input.pick(&[1, 255])),
            2 => edited[at..at + 4].copy_from_slice(&input.float(2.0).to_le_bytes()),
            _ => _ = edited.splice(at..=at, input.several(Input::byte)),
        }
    }
    let (length, checksum) = (
        (edited.len() - HEADER_BYTES) as u64,
        twox_hash::XxHash3_64::oneshot(&edited[HEADER_BYTES..]),
    );
    edited[12..20].copy_from_slice(&length.to_le_bytes());
    edited[20..HEADER_BYTES].copy_from_slice(&checksum.to_le_bytes());

    let mut world = fight::blank();
    for snapshot in [bytes, &edited] {
        let before = world.state_hash();
        match world.load_snapshot(snapshot, &mut Frame::default()) {
            Ok(()) => super::play(&mut world, 30),
            Err(_) => assert_eq!(world.state_hash(), before),
        }
    }
}

/// What a roster is made of, so that random text gets past the parser.
pub const ROSTER_WORDS: [&str; 40] = [
    "\n[types.a]\n",
    "\n[types.b]\n",
    "\n[types.orb]\n",
    "\n[types.a_rare]\n",
    "\n[attacks.x]\n",
    "\n[attacks.burst]\n",
    "\n[tiers.t]\n",
    "\n[rules]\n",
    "\nextends='a'",
    "\nextends='b'",
    "\nextends='orb'",
    "\nextends='spiral'",
    "\nextends='x'",
    "\nbehavior='field'",
    "\nbehavior='racer'",
    "\nkind='shell'",
    "\nkind='lunge'",
    "\nattacks=['x']",
    "\nattacks=['x','cone','beam']",
    "\nattacks=[]",
    "\ntiers=true",
    "\ntags=['melee']",
    "\nshared_attack=true",
    "\nhp=",
    "\nspeed=",
    "\nradius=",
    "\nwindup=",
    "\ncooldown=",
    "\ndamage=",
    "\nshots=",
    "\nmass=",
    "0",
    "1",
    "0.05",
    "200",
    "1e5",
    "1e9",
    "-1",
    "nan",
    "\u{feff}",
];

/// A file is refused and changes nothing, or loads, plays and survives an export.
pub fn roster(text: &[u8]) {
    let mut world =
        World::new(&WorldConfig { max_bullets: 2000, ..WorldConfig::default() }).unwrap();
    let (before, built_in) = (world.state_hash(), world.types().len());
    if world.load_roster(text).is_err() {
        return assert_eq!(world.state_hash(), before);
    }
    let mut other = World::new(world.config()).unwrap();
    other.load_roster(world.export_roster()).unwrap();
    assert_eq!(other.export_roster(), world.export_roster());

    let ids: Vec<TypeId> = world.types().map(|(id, _)| id).collect();
    for (index, &id) in ids.iter().take(18).chain(ids.iter().skip(built_in).take(12)).enumerate() {
        world.spawn_one(&Spawn::new(id, Vec2::from_angle(index as f32) * 90.0)).unwrap();
    }
    world.set_knobs(&Knobs { attack_speed: 100.0, ..Knobs::default() }).unwrap();
    super::play(&mut world, 70);
    other.load_snapshot(&fight::saved(&world), &mut Frame::default()).unwrap();
}
