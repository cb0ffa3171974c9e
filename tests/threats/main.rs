//! The threat query, against what then happens in the world.

#[path = "../../examples/arena/bot.rs"]
mod bot;
mod calls;
mod dodging;
mod predictions;

use enemy_ai::{Frame, Knobs, Ship, Spawn, Threat, ThreatQuery, Vec2, World, WorldConfig};

const DT: f32 = 1.0 / 60.0;

/// A world, and one ship that keeps its velocity.
struct Fight {
    world: World,
    ship: Ship,
    frame: Frame,
}

impl Fight {
    fn new(config: &WorldConfig) -> Self {
        let ship = Ship::new(Vec2::ZERO, 12.0 * config.units_per_pixel);
        let mut world = World::new(config).unwrap();
        world.set_knobs(&Knobs { early_game_duration: 0.0, ..Knobs::default() }).unwrap();
        Self { world, ship, frame: Frame::default() }
    }

    fn seeded(seed: u64) -> Self {
        Self::new(&WorldConfig { seed, ..WorldConfig::default() })
    }

    fn spawn(&mut self, name: &str, position: Vec2) {
        self.world.spawn_one(&Spawn::new(self.world.find_type(name).unwrap(), position)).unwrap();
    }

    fn step(&mut self) {
        self.ship.position += self.ship.velocity / self.world.config().tick_rate as f32;
        self.world.step(&[self.ship], &mut self.frame).unwrap();
    }

    fn query(&self, horizon: f32) -> ThreatQuery {
        let circle = ThreatQuery::new(self.ship.position, self.ship.radius, horizon);
        ThreatQuery { velocity: self.ship.velocity, ..circle }
    }

    fn threats(&self, query: &ThreatQuery) -> Vec<Threat> {
        let mut threats =
            vec![Threat::default(); self.world.query_threats(query, &mut []).unwrap()];
        assert_eq!(self.world.query_threats(query, &mut threats), Ok(threats.len()));
        threats
    }
}
