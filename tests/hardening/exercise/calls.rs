//! A sequence of calls on the C API.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every pointer is to a live world, a local or a whole Vec"
)]

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use enemy_ai::ffi::*;
use enemy_ai::*;

use super::input::Input;

const ROSTER: &str = "[types.boss]\nextends = 'chaser'\nradius = 60\nhp = 900\ncooldown = 0.1\nwindup = 0.1\n\
    attacks = ['spiral', 'cone', 'shockwave', 'beam', 'barrage', 'lunge', 'pounce', 'zone', 'hitscan', 'snipe', 'shared_shot']\nbounces = 2";

struct Session {
    world: *mut AiWorld,
    spare: *mut AiWorld,
    boss: TypeId,
    ids: Vec<EnemyId>,
}

/// No call may panic, a failed one must change nothing, no frame may hold NaN, and whatever state
/// the calls reach must survive a snapshot.
pub fn calls(bytes: &[u8]) {
    let input = &mut Input(bytes);
    let (tick_rate, units_per_pixel) =
        (input.pick(&[60, 30, 45, 144, 240]), input.pick(&[1.0, 1.0, 0.01, 3.0]));
    let config = WorldConfig {
        tick_rate,
        units_per_pixel,
        max_enemies: 120,
        max_bullets: 400,
        max_events: 500,
        ..WorldConfig::default()
    };
    let mut session =
        Session { world: null_mut(), spare: null_mut(), boss: TypeId(0), ids: vec![EnemyId(0)] };
    unsafe {
        assert_eq!(
            [
                ai_world_create(&config, &mut session.world),
                ai_world_create(&config, &mut session.spare)
            ],
            [AI_OK; 2]
        );
        assert_eq!(ai_roster_load(session.world, ROSTER.as_ptr().cast(), ROSTER.len()), AI_OK);
        assert_eq!(ai_type_find(session.world, c"boss".as_ptr(), &mut session.boss), AI_OK);
        for _ in 0..200 {
            if input.0.is_empty() {
                break;
            }
            let before = hash(session.world);
            let result = session.call(input);
            assert_ne!(result, AI_ERROR_PANIC, "{:?}", CStr::from_ptr(ai_last_error()));
            assert!(
                result == AI_OK || hash(session.world) == before,
                "{:?} changed the world",
                CStr::from_ptr(ai_last_error())
            );
        }
        session.round_trip();
        ai_world_destroy(session.world);
        ai_world_destroy(session.spare);
    }
}

fn hash(world: *mut AiWorld) -> u64 {
    let mut hash = 0;
    assert_eq!(unsafe { ai_state_hash(world, &mut hash) }, AI_OK);
    hash
}

fn shape(input: &mut Input) -> Shape {
    let (kind, start, end) = (ShapeKind(input.small(6)), input.point(), input.point());
    let [radius, half_width, half_angle, inner_radius] =
        [300.0, 50.0, 3.0, 50.0].map(|usual| input.float(usual));
    Shape { kind, start, end, radius, half_width, half_angle, inner_radius, ..Shape::default() }
}

fn weapon(input: &mut Input) -> Weapon {
    let [
        damage,
        knockback,
        stun_time,
        slow_factor,
        slow_time,
        crit_chance,
        crit_multiplier,
        rehit_interval,
    ] = [20.0, 900.0, 0.3, 1.0, 1.0, 1.0, 3.0, 1.0].map(|usual| input.float(usual));
    let (key, mark) = (input.small(3).into(), input.small(3).into());
    Weapon {
        key,
        mark,
        damage,
        knockback,
        stun_time,
        slow_factor,
        slow_time,
        crit_chance,
        crit_multiplier,
        rehit_interval,
        ..Weapon::default()
    }
}

impl Session {
    fn spawn(&self, input: &mut Input) -> Spawn {
        let [hp_scale, speed_scale, size_scale, damage_scale] =
            [2.0; 4].map(|usual| input.float(usual));
        Spawn {
            type_id: if input.byte() < 60 {
                self.boss
            } else {
                TypeId(input.small(108).wrapping_add(u32::from(input.byte() != 0)))
            },
            flags: SpawnFlags::from_bits_retain(u32::from(input.byte() > 230)),
            position: input.point(),
            facing: input.point(),
            leader: input.pick(&self.ids),
            lane: LaneId(u64::from(input.byte() > 230)),
            hp_scale,
            speed_scale,
            size_scale,
            damage_scale,
            ..Spawn::default()
        }
    }

    unsafe fn update(&self, input: &mut Input) -> AiResult {
        let ship = |input: &mut Input| Ship {
            velocity: input.point(),
            flags: ShipFlags::from_bits_retain(input.small(32).saturating_sub(24)),
            ..Ship::new(input.point() * 0.3, input.float(20.0))
        };
        let (ships, dt, mut frame) = (input.several(ship), input.float(0.25), null());
        unsafe {
            let result = ai_update_ships(self.world, dt, ships.as_ptr(), ships.len() as u32);
            if ai_frame(self.world, &mut frame) == AI_OK {
                unsafe fn all<'a, T>(records: *const T, count: u32) -> &'a [T] {
                    unsafe { std::slice::from_raw_parts(records, count as usize) }
                }
                let frame = &*frame;
                let (enemies, forecasts) = (
                    all(frame.enemies, frame.enemy_count),
                    all(frame.forecasts, frame.forecast_count),
                );
                let (bullets, hits) =
                    (all(frame.bullets, frame.bullet_count), all(frame.hits, frame.hit_count));
                super::assert_finite(
                    enemies,
                    forecasts,
                    bullets,
                    hits,
                    all(frame.events, frame.event_count),
                );
            }
            result
        }
    }

    /// Sets a parameter to its least or greatest value, or anything between.
    unsafe fn retune(&self, input: &mut Input) -> AiResult {
        let table = input.pick(&[
            "boss",
            "boss",
            "rules",
            "shooter",
            "field",
            "gunner",
            "racer",
            "charger",
            "tiers.rare",
        ]);
        let (mut list, mut found) = ([unsafe { std::mem::zeroed::<AiParameter>() }; 128], 0);
        unsafe {
            let result = ai_parameter_list(
                self.world,
                CString::new(table).unwrap().as_ptr(),
                list.as_mut_ptr(),
                128,
                &mut found,
            );
            if result != AI_OK {
                return result;
            }
            let parameter = input.pick(&list[..found as usize]);
            let path = CString::new(format!(
                "{table}.{}",
                CStr::from_ptr(parameter.name).to_str().unwrap()
            ))
            .unwrap();
            let between = f64::from(input.float(2.0)) * parameter.value;
            ai_parameter_set(
                self.world,
                path.as_ptr(),
                input.pick(&[parameter.minimum, parameter.maximum, between]),
            )
        }
    }

    unsafe fn round_trip(&self) {
        let mut size = 0;
        unsafe {
            assert_eq!(ai_snapshot_save(self.world, null_mut(), 0, &mut size), AI_OK);
            let mut snapshot = vec![0_u8; size];
            assert_eq!(
                ai_snapshot_save(self.world, snapshot.as_mut_ptr().cast(), size, &mut size),
                AI_OK
            );
            assert_eq!(
                ai_snapshot_load(self.spare, snapshot.as_ptr().cast(), size),
                AI_OK,
                "{:?}",
                CStr::from_ptr(ai_last_error())
            );
            for _ in 0..2 {
                assert_eq!(hash(self.spare), hash(self.world));
                assert_eq!(
                    [self.world, self.spare].map(|world| ai_step(
                        world,
                        &Ship::new(Vec2::ONE, 9.0),
                        1
                    )),
                    [AI_OK; 2]
                );
            }
        }
    }

    unsafe fn call(&mut self, input: &mut Input) -> AiResult {
        let (world, which) = (self.world, input.byte() % 56);
        if which >= 36 {
            return unsafe { self.update(input) };
        }
        let ids = input.several(|input| input.pick(&self.ids[self.ids.len().min(2) - 1..]));
        let (list, count, at, size, mut found) =
            (ids.as_ptr(), ids.len() as u32, input.point(), input.float(80.0), 0);
        let flags = TerrainFlags::from_bits_retain(input.small(8));
        unsafe {
            match which {
                0..5 => {
                    let (spawns, mut issued) =
                        (input.several(|input| self.spawn(input)), [EnemyId(0); 8]);
                    let result =
                        ai_spawn(world, spawns.as_ptr(), spawns.len() as u32, issued.as_mut_ptr());
                    self.ids.extend(issued.iter().filter(|id| id.0 != 0));
                    result
                }
                5 => ai_spawn_ring(
                    world,
                    &self.spawn(input),
                    input.small(90),
                    size,
                    input.float(400.0),
                    null_mut(),
                    null_mut(),
                ),
                6 => ai_terrain_add_box(
                    world,
                    at.x,
                    at.y,
                    size,
                    input.float(80.0),
                    input.float(3.0),
                    flags,
                    null_mut(),
                ),
                7 | 8 => {
                    let points = input.several(Input::point);
                    ai_terrain_add_polyline(
                        world,
                        points.as_ptr(),
                        points.len() as u32,
                        size * 0.3,
                        flags,
                        null_mut(),
                    )
                }
                9 => {
                    let grid = TileGrid {
                        origin: at,
                        tile_size: Vec2::splat(size),
                        columns: 4,
                        rows: 3,
                        flags,
                        ..TileGrid::default()
                    };
                    ai_terrain_add_tiles(
                        world,
                        &grid,
                        [0; 12].map(|_| input.byte() & 1).as_ptr(),
                        null_mut(),
                    )
                }
                10 => ai_terrain_remove(world, TerrainId(input.small(6).into())),
                11 => {
                    let points = input.several(Input::point);
                    ai_lane_add(world, points.as_ptr(), points.len() as u32, &mut LaneId(0))
                }
                12 => ai_lane_remove(world, LaneId(input.small(3).into())),
                13 => {
                    let [columns, rows] = [0; 2].map(|_| u32::from(input.byte() % 24));
                    let (body_radius, cells_per_tick) = (input.float(20.0), input.small(200));
                    ai_navigation_enable(
                        world,
                        &NavigationGrid {
                            origin: -at.abs(),
                            cell_size: size,
                            columns,
                            rows,
                            body_radius,
                            cells_per_tick,
                            reserved: [0; _],
                        },
                    )
                }
                14 => ai_shift_origin(world, at.x, at.y),
                15 => ai_damage_area(
                    world,
                    &shape(input),
                    null(),
                    &weapon(input),
                    [Victim::default(); 2].as_mut_ptr(),
                    2,
                    null_mut(),
                ),
                16 => {
                    let hurt = |&enemy: &EnemyId| Damage {
                        enemy,
                        amount: size,
                        knockback: at,
                        ..Damage::default()
                    };
                    ai_damage(
                        world,
                        ids.iter().map(hurt).collect::<Vec<_>>().as_ptr(),
                        count,
                        &weapon(input),
                        null_mut(),
                        0,
                        null_mut(),
                    )
                }
                17 => {
                    let shot = |input: &mut Input| Projectile {
                        start: input.point(),
                        end: input.point(),
                        radius: size,
                        pierce: input.small(3),
                        ..Projectile::default()
                    };
                    let mut shots = input.several(shot);
                    ai_sweep_projectiles(
                        world,
                        shots.as_mut_ptr(),
                        shots.len() as u32,
                        null(),
                        &weapon(input),
                        null_mut(),
                        0,
                        null_mut(),
                    )
                }
                18 => ai_query(
                    world,
                    &shape(input),
                    null(),
                    [Found::default(); 3].as_mut_ptr(),
                    3,
                    &mut found,
                ),
                19 => ai_query_nearest(
                    world,
                    at.x,
                    at.y,
                    size,
                    null(),
                    [Found::default(); 3].as_mut_ptr(),
                    3,
                    &mut found,
                ),
                20 => ai_clear_bullets(
                    world,
                    &shape(input),
                    [Bullet::default(); 3].as_mut_ptr(),
                    3,
                    null_mut(),
                ),
                21 => {
                    let reflection = Reflection {
                        direction: at,
                        damage_scale: size,
                        speed_scale: input.float(2.0),
                        ..Reflection::default()
                    };
                    ai_reflect_bullets(world, &shape(input), &reflection, null_mut(), 0, null_mut())
                }
                22 => ai_stun(world, list, count, size * 0.01),
                23 => ai_teleport(world, list, count, vec![at; ids.len()].as_ptr()),
                24 => {
                    let [hp_scale, speed_scale, size_scale, damage_scale] =
                        [3.0; 4].map(|usual| input.float(usual));
                    ai_set_scales(
                        world,
                        list,
                        count,
                        &Scales {
                            hp_scale,
                            speed_scale,
                            size_scale,
                            damage_scale,
                            reserved: [0; _],
                        },
                    )
                }
                25 => ai_set_target(world, list, count, input.small(4)),
                26 => ai_heal(world, list, count, size),
                27 => ai_despawn(world, list, count),
                28 => ai_despawn_beyond(world, size * 8.0, null_mut()),
                29 => ai_attack_budget_set(world, BehaviorId(input.small(11)), input.small(3)),
                30 => {
                    let [
                        attack_speed,
                        speed_scale,
                        hp_scale,
                        smart_range_scale,
                        damage_scale,
                        mortar_interval,
                    ] = [4.0; 6].map(|usual| input.float(usual));
                    let knobs = Knobs {
                        attack_speed,
                        speed_scale,
                        hp_scale,
                        smart_range_scale,
                        damage_scale,
                        mortar_interval,
                        ..Knobs::default()
                    };
                    ai_knobs_set(world, &Knobs { early_game_duration: size * 0.02, ..knobs })
                }
                31 | 32 => self.retune(input),
                33 => {
                    ai_raycast(world, at.x, at.y, size, input.float(500.0), &mut RayHit::default())
                }
                34 => {
                    let probe = ThreatQuery {
                        position: at,
                        velocity: input.point(),
                        radius: size,
                        horizon: input.float(4.0),
                        ..ThreatQuery::default()
                    };
                    ai_query_threats(
                        world,
                        &probe,
                        [Threat::default(); 3].as_mut_ptr(),
                        3,
                        &mut found,
                    )
                }
                _ => {
                    self.round_trip();
                    ai_world_copy(world, self.spare)
                }
            }
        }
    }
}
