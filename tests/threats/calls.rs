//! Order, short buffers, flags, bad input and the C function.

use enemy_ai::ffi::*;
use enemy_ai::{
    ErrorKind, NO_SHIP, Random, SimdLevel, Spawn, Threat, ThreatFlags, ThreatQuery, TypeId, Vec2,
};

use crate::Fight;

fn busy_fight() -> Fight {
    let (mut fight, mut random) = (Fight::seeded(5), Random::new(5));
    for name in ["turret", "shooter", "charger", "field", "sniper", "mortar"].repeat(15) {
        fight.spawn(name, random.direction() * random.between(80.0, 220.0));
    }
    (0..170).for_each(|_| fight.step());
    fight
}

#[test]
fn a_short_buffer_gets_the_soonest_and_the_full_count() {
    let fight = busy_fight();
    let query = fight.query(10.0);
    let all = fight.threats(&query);
    assert!(all.len() > 60 && all.is_sorted_by_key(|threat| threat.time));
    for room in 0..=all.len() {
        let mut some = vec![Threat::default(); room];
        assert_eq!(fight.world.query_threats(&query, &mut some), Ok(all.len()));
        assert_eq!(some, all[..room]);
    }
}

#[test]
fn a_horizon_keeps_the_threats_that_begin_within_it() {
    let fight = busy_fight();
    let all = fight.threats(&fight.query(600.0));
    for horizon in all.iter().map(|threat| threat.time).chain([0.0]) {
        let within = all.iter().filter(|threat| threat.time <= horizon).count();
        let found = fight.threats(&fight.query(horizon));
        assert_eq!(found.len(), within);
        assert!(found.iter().all(|threat| threat.time <= threat.until && threat.until <= horizon));
    }
}

#[test]
fn every_instruction_set_finds_the_same() {
    let mut fight = busy_fight();
    let query = ThreatQuery { velocity: Vec2::new(40.0, -70.0), ..fight.query(2.0) };
    let expected = fight.threats(&query);
    for level in SimdLevel::available() {
        fight.world.set_simd_level(level);
        assert_eq!(fight.threats(&query), expected, "{}", level.name());
    }
}

#[test]
fn an_arrow_tracks_its_own_ship_until_it_locks() {
    let mut fight = Fight::seeded(1);
    fight.spawn("turret", Vec2::new(150.0, 0.0));
    while fight.frame.forecasts.is_empty() {
        fight.step();
    }
    let aside = ThreatQuery::new(Vec2::new(50.0, 120.0), 12.0, 5.0);
    let [threat] = fight.threats(&aside)[..] else { panic!("the arrow would follow it there") };
    assert!(threat.flags.contains(ThreatFlags::TRACKING));
    assert_eq!(threat.origin, Vec2::new(150.0, 0.0));
    for ship in [1, NO_SHIP] {
        assert_eq!(fight.threats(&ThreatQuery { ship, ..aside }), []);
        assert_eq!(fight.threats(&ThreatQuery { ship, ..fight.query(5.0) }).len(), 1);
    }
    while fight.frame.forecasts[0].progress < 0.8 {
        fight.step();
    }
    assert_eq!(fight.threats(&aside), []);
    assert_eq!(fight.threats(&fight.query(5.0))[0].flags, ThreatFlags::UNCERTAIN);
}

#[test]
fn a_bad_query_is_refused_by_name() {
    let fight = busy_fight();
    let good = fight.query(1.0);
    for (name, query) in [
        ("position", ThreatQuery { position: Vec2::NAN, ..good }),
        ("velocity", ThreatQuery { velocity: Vec2::INFINITY, ..good }),
        ("radius", ThreatQuery { radius: -1.0, ..good }),
        ("horizon", ThreatQuery { horizon: 601.0, ..good }),
        ("horizon", ThreatQuery { horizon: f32::NAN, ..good }),
        ("ship", ThreatQuery { ship: 32, ..good }),
        ("reserved", ThreatQuery { reserved: [0, 0, 1], ..good }),
    ] {
        let mut out = [Threat::default()];
        let error = fight.world.query_threats(&query, &mut out).unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.message().starts_with(name), "{error}");
        assert_eq!(out, [Threat::default()]);
    }
}

#[test]
fn the_c_function_counts_fills_and_checks_its_pointers() {
    use std::ptr::{null, null_mut};
    let fight = Fight::seeded(0);
    let (mut world, mut charger, mut found) = (null_mut(), TypeId(0), 0);
    let (query, mut out) = (fight.query(5.0), [Threat::default()]);
    // SAFETY: every pointer is null or to a live value of its type.
    unsafe {
        assert_eq!(ai_world_create(null(), &mut world), AI_OK);
        assert_eq!(ai_type_find(world, c"charger".as_ptr(), &mut charger), AI_OK);
        let spawns = [200.0, -100.0].map(|x| Spawn::new(charger, Vec2::new(x, 0.0)));
        assert_eq!(ai_spawn(world, spawns.as_ptr(), 2, null_mut()), AI_OK);
        assert_eq!(ai_step(world, &fight.ship, 1), AI_OK);
        assert_eq!(ai_query_threats(world, &query, out.as_mut_ptr(), 1, &mut found), AI_OK);
        assert_eq!(ai_query_threats(world, null(), null_mut(), 0, &mut found), AI_ERROR_NULL);
        assert_eq!(ai_query_threats(world, &query, null_mut(), 1, &mut found), AI_ERROR_NULL);
        assert_eq!(ai_query_threats(world, &query, null_mut(), 0, null_mut()), AI_ERROR_NULL);
        ai_world_destroy(world);
    }
    // The windup, and then 100 px less both radii at 6.3 times 110 px/s.
    assert_eq!(found, 2);
    assert!((out[0].time - (3.2 + 78.0 / 693.0)).abs() < 0.02, "{out:?}");
}
