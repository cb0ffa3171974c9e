//! Every prediction is checked by playing on: the ship keeps its course for a while, and each tick's
//! threats must match the hits that follow.

use enemy_ai::{
    ForecastId, Hit, HitKind, Random, ShipFlags, Threat, ThreatFlags, ThreatQuery, Vec2,
    WorldConfig,
};

use crate::{DT, Fight};

/// Pixels by which a graze may go either way.
const GRAZE: f32 = 0.15;
const EXACT_BURST: &str = "extends = 'fan'\nrecoil = 0\nshots = 3\ninterval = 0.21\n";

/// Some fixed enemies that make one attack, among rocks and a wall.
fn stage(attack: &str, config: &WorldConfig) -> Fight {
    let (mut fight, unit) = (Fight::new(config), config.units_per_pixel);
    let roster = format!(
        "[attacks.tried]\ncooldown = 0.3\nrecovery = 0.1\nrange = 300\nthrottled = false\n{attack}\n\
         [types.subject]\nbehavior = 'stationary'\nspeed = 110\nseparation = false\nattacks = ['tried']"
    );
    fight.world.load_roster(roster).unwrap();
    for (x, y) in [(90.0, 5.0), (-70.0, 60.0), (-20.0, -110.0)] {
        fight.spawn("subject", Vec2::new(x, y) * unit);
    }
    fight.world.add_terrain_circle(Vec2::new(40.0, 70.0) * unit, 18.0 * unit).unwrap();
    fight.world.add_terrain_circle(Vec2::new(-50.0, -30.0) * unit, 14.0 * unit).unwrap();
    let wall = [(150.0, -200.0), (170.0, -200.0), (170.0, 200.0), (150.0, 200.0)];
    fight.world.add_terrain_polygon(&wall.map(|corner| Vec2::from(corner) * unit)).unwrap();
    fight
}

/// What was foreseen at one tick, for a circle a little larger and a little smaller than the ship.
struct Outlook {
    tick: u64,
    newest: ForecastId,
    possible: Vec<Threat>,
    sure: Vec<Threat>,
}

#[derive(Debug, Default)]
struct Tally {
    hits: usize,
    sure: usize,
    /// Threats that said they might miss, and those of them that did hit.
    uncertain: usize,
    came_true: usize,
}

fn check(outlook: &Outlook, hits: &[Hit], rate: f32, tally: &mut Tally) {
    let tick_of = |seconds: f32| outlook.tick + (seconds * rate).round() as u64;
    let later = || hits.iter().filter(|hit| hit.tick > outlook.tick);
    let foretells = |threat: &Threat, hit: &Hit| {
        (threat.forecast, threat.kind, threat.source, threat.type_id, threat.damage)
            == (hit.forecast, hit.kind, hit.source, hit.type_id, hit.damage)
            && (tick_of(threat.time)..=tick_of(threat.until)).contains(&hit.tick)
    };
    for hit in later().filter(|hit| hit.forecast <= outlook.newest) {
        let foreseen = outlook.possible.iter().any(|threat| foretells(threat, hit));
        assert!(foreseen, "at {}, {hit:?} is not in {:#?}", outlook.tick, outlook.possible);
    }
    for threat in &outlook.sure {
        let ticks = || later().filter(|hit| hit.forecast == threat.forecast).map(|hit| hit.tick);
        if threat.flags.contains(ThreatFlags::UNCERTAIN) {
            tally.uncertain += 1;
            tally.came_true += usize::from(ticks().next().is_some());
            continue;
        }
        tally.sure += 1;
        let same =
            |other: &&Threat| (other.forecast, other.bullet) == (threat.forecast, threat.bullet);
        let wider = outlook.possible.iter().find(same).expect("a larger circle is hit too");
        let window = tick_of(wider.time)..=tick_of(threat.time);
        assert!(ticks().any(|tick| window.contains(&tick)), "at {}, no {threat:?}", outlook.tick);
        if matches!(threat.kind, HitKind::FIELD | HitKind::BEAM | HitKind::HITSCAN) {
            let window = tick_of(threat.until)..=tick_of(wider.until);
            assert!(window.contains(&ticks().max().unwrap()), "at {}, {threat:?}", outlook.tick);
        }
    }
}

/// The ship jumps to a new place every few seconds, and then stands or walks straight.
fn play(fight: &mut Fight, graze: f32, tally: &mut Tally) {
    let config = *fight.world.config();
    let (rate, unit) = (config.tick_rate as f32, config.units_per_pixel);
    let (mut random, mut newest) = (Random::new(config.seed), ForecastId(0));
    for leg in 0..24 {
        fight.ship.position = random.direction() * random.between(0.0, 140.0) * unit;
        fight.ship.velocity = random.direction() * [0.0, 25.0, 0.0, 90.0][leg % 4] * unit;
        let (mut outlooks, mut hits) = (Vec::new(), Vec::new());
        for left in (1..=(random.between(0.5, 3.0) * rate) as u32).rev() {
            let query = fight.query(left as f32 / rate);
            let [possible, sure] = [graze, -graze].map(|margin| {
                fight.threats(&ThreatQuery { radius: query.radius + margin * unit, ..query })
            });
            outlooks.push(Outlook { tick: fight.frame.tick, newest, possible, sure });
            fight.step();
            hits.extend_from_slice(&fight.frame.hits);
            newest = fight.frame.forecasts.iter().map(|shown| shown.id).fold(newest, Ord::max);
        }
        tally.hits += hits.len();
        outlooks.iter().for_each(|outlook| check(outlook, &hits, rate, tally));
    }
}

fn verify_within(graze: f32, attack: &str) -> Tally {
    let mut tally = Tally::default();
    for (seed, tick_rate, units_per_pixel) in [(1, 60, 1.0), (2, 30, 0.01), (3, 144, 1.0)] {
        let config = WorldConfig { seed, tick_rate, units_per_pixel, ..WorldConfig::default() };
        play(&mut stage(attack, &config), graze, &mut tally);
    }
    println!("{attack:?}: {tally:?}");
    assert!(tally.hits >= 30 && tally.sure >= 100, "too little happened: {tally:?}");
    tally
}

/// For attacks in which nothing is left to chance.
fn verify_exactly(attack: &str) {
    assert_eq!(verify_within(GRAZE, attack).uncertain, 0);
}

#[test]
fn lunges_arrive_on_time() {
    verify_exactly("kind = 'lunge'\nwindup = 0.71\nlength = 160\nlunge_speed = 2");
    verify_exactly("kind = 'lunge'\nwindup = 0.3\nlength = 120\nlunge_speed = 40");
}

#[test]
fn zones_pulse_on_time() {
    verify_exactly("kind = 'zone'\nwindup = 0.33\nactive_time = 1.3\ninterval = 0.27");
    verify_exactly("kind = 'zone'\nactive_time = 0");
}

#[test]
fn shells_land_on_time() {
    verify_exactly("kind = 'shell'\nwindup = 0.41\nfuse = 0.77");
    verify_within(GRAZE, "extends = 'barrage'\nfuse = 0.5\nbarrage_radius = 70");
}

#[test]
fn hitscan_needs_a_line_of_sight() {
    verify_exactly("kind = 'hitscan'\nwindup = 0.61\nreach = 150\ninterval = 0.13");
    verify_exactly("kind = 'hitscan'\ninterval = 0");
}

#[test]
fn cones_and_shockwaves_sweep_on_time() {
    for active_time in [0.0, 0.53] {
        verify_exactly(&format!("kind = 'cone'\nwindup = 0.67\nactive_time = {active_time}"));
        verify_exactly(&format!("kind = 'shockwave'\nactive_time = {active_time}"));
    }
}

#[test]
fn beams_track_and_then_pulse() {
    verify_exactly("kind = 'beam'\nwindup = 0.83");
}

#[test]
fn snipers_hit_through_terrain() {
    verify_exactly("kind = 'snipe'\nbullet_range = 170");
}

#[test]
fn pounces_land_where_they_will_aim() {
    let tally = verify_within(1.0, "kind = 'pounce'\nwindup = 0.6");
    assert!(tally.came_true * 10 > tally.uncertain * 9, "{tally:?}");
}

#[test]
fn straight_bullets_accelerate_arm_and_run_out() {
    verify_exactly(EXACT_BURST);
    verify_exactly(&format!("{EXACT_BURST}arm_distance = 90\nbullet_range = 150"));
    verify_exactly(&format!("{EXACT_BURST}start_speed_share = 4\nbullet_speed = 70"));
    verify_exactly(&format!("{EXACT_BURST}acceleration_time = 0\nbullet_speed = 3000"));
    verify_exactly("extends = 'spiral'");
}

#[test]
fn bullets_turn_home_and_bounce() {
    verify_within(0.5, &format!("{EXACT_BURST}turn_rate = 1.3"));
    verify_within(0.5, &format!("{EXACT_BURST}homing_rate = 1.5"));
    verify_within(0.5, &format!("{EXACT_BURST}bounces = 2\nbullet_range = 450"));
}

#[test]
fn scattered_arrows_cover_every_bullet_and_mostly_come_true() {
    for attack in ["", "turn_rate = 0.4", "homing_rate = 0.8"] {
        let tally = verify_within(0.5, &format!("extends = 'turret_burst'\n{attack}"));
        assert!(tally.came_true * 2 > tally.uncertain, "{tally:?}");
    }
}

#[test]
fn built_in_enemies_that_move_are_foreseen_by_a_still_ship() {
    for name in
        ["orb", "wisp", "charger", "shooter", "spitter", "mortar", "gunner", "field", "sniper"]
    {
        let mut fight = Fight::seeded(4);
        fight.spawn(name, Vec2::new(110.0, 30.0));
        let first_warning = (0..3600).find_map(|_| {
            fight.step();
            let threat = fight.threats(&fight.query(20.0)).first().copied();
            assert_eq!(fight.frame.hits, [], "{name} hit unforeseen");
            threat
        });
        let (threat, start) = (first_warning.expect(name), fight.frame.tick);
        while fight.frame.hits.is_empty() && fight.frame.tick < start + 1200 {
            fight.step();
        }
        assert_eq!(fight.frame.hits[0].forecast, threat.forecast, "{name}");
        let error = ((fight.frame.tick - start) as f32 * DT - threat.time).abs();
        let allowed = if threat.flags.contains(ThreatFlags::UNCERTAIN) { 0.4 } else { DT / 2.0 };
        assert!(error < allowed, "{name} hit {error} s off {threat:?}");
    }
}

/// `until` is what a dodge roll must outlast.
#[test]
fn invulnerability_must_last_until_the_threat_ends() {
    let lone_bullet = "extends = 'fan'\narms = 1\nbullet_speed = 90";
    for attack in
        ["kind = 'lunge'\nlunge_speed = 2", "kind = 'cone'", "kind = 'shockwave'", lone_bullet]
    {
        let is_hit_after_rolling = |early: u64| {
            let mut fight = stage(attack, &WorldConfig::default());
            fight.ship.flags = ShipFlags::INVULNERABLE;
            let threat = loop {
                fight.step();
                if let Some(&threat) = fight.threats(&fight.query(10.0)).first() {
                    break threat;
                }
                assert!(fight.frame.tick < 600);
            };
            assert!(threat.until > threat.time);
            (0..(threat.until / DT).round() as u64 - early).for_each(|_| fight.step());
            fight.ship.flags = ShipFlags::empty();
            (0..120).any(|_| {
                fight.step();
                fight.frame.hits.iter().any(|hit| hit.forecast == threat.forecast)
            })
        };
        assert_eq!([1, 0].map(is_hit_after_rolling), [true, false], "{attack}");
    }
}

#[test]
fn a_new_wall_ends_the_threat_of_a_bullet_or_lunge_at_once() {
    for name in ["turret", "charger"] {
        let mut fight = Fight::seeded(1);
        fight.spawn(name, Vec2::new(200.0, 0.0));
        while fight.frame.bullets.len() < 3 && fight.frame.tick < 600 {
            fight.step();
            if name == "charger" && !fight.frame.forecasts.is_empty() {
                break;
            }
        }
        assert_ne!(fight.threats(&fight.query(5.0)), [], "{name}");
        fight.world.add_terrain_circle(Vec2::new(80.0, 0.0), 50.0).unwrap();
        assert_eq!(fight.threats(&fight.query(5.0)), [], "{name}");
        for _ in 0..300 {
            fight.step();
            assert_eq!(fight.frame.hits, []);
        }
    }
}
