//! The rules of the simulation, checked through the public API against the numbers of
//! docs/behaviors.md.

#[path = "../allocator/mod.rs"]
mod allocator;
mod areas;
mod awareness;
mod bosses;
mod budgets;
mod bullets;
mod calls;
mod charger;
mod contact;
mod determinism;
mod field;
mod gunner;
mod harm;
mod horde;
mod knobs;
mod memory;
mod mortar;
mod orb;
mod patterns;
mod promise;
mod registered;
mod remembered;
mod roster;
mod scripted;
mod shared_attack;
mod ships;
mod shooter;
mod sniper;
mod support;
mod terrain;
mod time;
mod witness;
