//! Each call that a game makes between updates, in a small and a large fight.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every pointer is to a live world, a local or a whole Vec"
)]

use std::ptr::{null, null_mut};

use enemy_ai::ffi::*;
use enemy_ai::*;

use crate::race::ready;
use crate::scenes::host::fetch;
use crate::scenes::{Cast, Density, Host, Scene, Setup, ok};
use crate::timing::Samples;

const COUNTS: [usize; 3] = [1_000, 10_000, 100_000];
const SPRITES: InstanceFlags =
    InstanceFlags::COLOR.union(InstanceFlags::CUSTOM).union(InstanceFlags::UPRIGHT);

/// A scene, and the buffers that a host would keep.
struct Game {
    scene: Scene,
    found: Vec<Found>,
    victims: Vec<Victim>,
    shots: Vec<Projectile>,
    floats: Vec<f32>,
    shots_fired: u64,
}

/// A feature's name, how many calls one sample makes, and one call.
type Feature = (&'static str, u32, fn(&mut Game, Vec2));

const FEATURES: &[Feature] = &[
    ("Update", 1, |game, _| game.scene.update()),
    ("Query a circle of radius 60", 50, |game, at| game.query(&Shape::circle(at, 60.0))),
    ("Query a ray 600 long", 50, |game, at| {
        game.query(&Shape::sweep(at, at + Vec2::new(480.0, 360.0), 0.0))
    }),
    ("Find the nearest 4", 50, |game, at| {
        fetch(|found| unsafe {
            ai_query_nearest(
                game.world(),
                at.x,
                at.y,
                0.0,
                null(),
                game.found.as_mut_ptr(),
                4,
                found,
            )
        });
    }),
    ("Damage a circle of radius 60, with a key", 20, |game, at| game.aura(at)),
    ("Sweep 500 piercing shots", 1, |game, _| game.sweep()),
    ("Clear the bullets in a circle", 10, |game, at| {
        ok(unsafe {
            ai_clear_bullets(game.world(), &Shape::circle(at, 60.0), null_mut(), 0, null_mut())
        });
    }),
    ("Query threats, 1 s ahead", 5, |game, at| {
        let query = ThreatQuery::new(at.clamp_length_max(200.0), 12.0, 1.0);
        fetch(|found| unsafe {
            ai_query_threats(game.world(), &query, [Threat::default(); 16].as_mut_ptr(), 16, found)
        });
    }),
    ("Raycast 600", 50, |game, at| {
        _ = fetch(|out| unsafe {
            ai_raycast(game.world(), at.x, at.y, at.x + 480.0, at.y + 360.0, out)
        })
    }),
    ("Write all sprites", 1, |game, _| game.draw(SPRITES)),
    ("The same, Y-sorted", 1, |game, _| game.draw(SPRITES | InstanceFlags::Y_SORT)),
    ("Spawn and despawn one", 10, |game, at| unsafe {
        let id = fetch(|out| ai_spawn(game.world(), &Spawn::new(TypeId(1), at), 1, out));
        ok(ai_enemy_despawn(game.world(), id));
    }),
    ("Add and remove a rock", 10, |game, at| unsafe {
        ok(ai_terrain_remove(
            game.world(),
            fetch(|out| ai_terrain_add_circle(game.world(), at.x, at.y, 30.0, out)),
        ));
    }),
    ("Set a parameter", 1, |game, _| {
        ok(unsafe { ai_parameter_set(game.world(), c"charger.windup".as_ptr(), 3.2) })
    }),
    ("Hash the state", 1, |game, _| _ = fetch(|out| unsafe { ai_state_hash(game.world(), out) })),
    ("Create a world", 1, |_, _| drop(Host::new(&WorldConfig::default()))),
];

impl Game {
    fn new(count: usize) -> Self {
        let scene = ready(Setup { seed: 7, ..Setup::new(Cast::Mixed, Density::Packed, count) });
        let (found, victims) = (vec![Found::default(); 256], vec![Victim::default(); 4096]);
        Self {
            scene,
            found,
            victims,
            shots: vec![Projectile::default(); 500],
            floats: vec![0.0; 16 * count],
            shots_fired: 0,
        }
    }

    fn world(&self) -> *mut AiWorld {
        self.scene.host.world
    }

    fn query(&mut self, shape: &Shape) {
        fetch(|found| unsafe {
            ai_query(self.world(), shape, null(), self.found.as_mut_ptr(), 256, found)
        });
    }

    /// Too weak to thin the crowd out, like the shots.
    fn aura(&mut self, centre: Vec2) {
        let weapon = Weapon { damage: 0.001, key: 1, rehit_interval: 0.5, ..Weapon::default() };
        ok(unsafe {
            ai_damage_area(
                self.world(),
                &Shape::circle(centre, 60.0),
                null(),
                &weapon,
                self.victims.as_mut_ptr(),
                4096,
                null_mut(),
            )
        });
    }

    /// Moves each shot on by 10 pixels, or fires it anew.
    fn aim(&mut self) {
        for shot in &mut self.shots {
            if shot.key == 0
                || shot.flags.contains(ProjectileFlags::SPENT)
                || shot.end.length() > self.scene.ground
            {
                self.shots_fired += 1;
                let (start, heading) =
                    (self.scene.anywhere(), self.scene.anywhere().normalize_or(Vec2::X));
                *shot = Projectile {
                    key: 1 + self.shots_fired,
                    start,
                    end: start + heading * 10.0,
                    radius: 4.0,
                    damage: 0.001,
                    pierce: 5,
                    ..Default::default()
                };
            } else {
                (shot.start, shot.end) = (shot.end, 2.0 * shot.end - shot.start);
            }
        }
    }

    fn sweep(&mut self) {
        ok(unsafe {
            ai_sweep_projectiles(
                self.world(),
                self.shots.as_mut_ptr(),
                500,
                null(),
                null(),
                self.victims.as_mut_ptr(),
                4096,
                null_mut(),
            )
        });
    }

    fn draw(&mut self, flags: InstanceFlags) {
        let request = InstanceRequest { flags, ..InstanceRequest::default() };
        let (floats, capacity) = (self.floats.as_mut_ptr(), self.floats.len() as u32);
        fetch(|counts| unsafe {
            ai_write_instances(
                self.world(),
                &request,
                floats,
                capacity,
                null_mut(),
                0,
                null_mut(),
                0,
                counts,
            )
        });
    }
}

pub fn run() {
    let mut games = COUNTS.map(Game::new);
    println!("| µs per call | 1,000 | 10,000 | 100,000 |\n|---|---|---|---|");
    for &(name, calls, call) in FEATURES {
        let micros = games.each_mut().map(|game| {
            let mut samples = Samples::default();
            for _ in 0..21 {
                game.aim();
                game.scene.update();
                let places: Vec<Vec2> = (0..calls).map(|_| game.scene.anywhere() * 0.8).collect();
                samples.time(|| places.iter().for_each(|&place| call(game, place)));
            }
            let micros = samples.median() / f64::from(calls) / 1e3;
            format!("{micros:.0$}", usize::from(micros < 100.0))
        });
        println!("| {name} | {} |", micros.join(" | "));
    }
    whole_frame();
}

fn whole_frame() {
    let (mut game, [mut update, mut rest]) =
        (Game::new(3_000), [(); 2].map(|()| Samples::default()));
    let auras: Vec<Vec2> = (0..20).map(|_| game.scene.anywhere()).collect();
    for _ in 0..240 {
        game.aim();
        update.time(|| game.scene.update());
        rest.time(|| {
            game.sweep();
            auras.iter().for_each(|&centre| game.aura(centre));
            game.draw(SPRITES | InstanceFlags::Y_SORT);
            let frame = game.scene.host.frame();
            unsafe { std::slice::from_raw_parts(frame.events, frame.event_count as usize) }
                .iter()
                .map(|event| event.value)
                .sum::<f32>()
        });
    }
    let whole = update.median() + rest.median();
    println!(
        "\nA game's frame at 3,000: {:.0} µs, which is {:.1}x its update",
        whole / 1e3,
        whole / update.median()
    );
}
