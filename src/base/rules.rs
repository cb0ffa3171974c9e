//! The numbers that all enemies share: the `[rules]` table of a roster.

crate::parameters! {
    /// The numbers that all enemies share.
    #[non_exhaustive]
    pub struct Rules {
        /// The most time that one update simulates; the rest is dropped.
        longest_update: Seconds(0.05, 10.0) = 0.25,
        /// A smart enemy turns dumb again beyond this multiple of its smart range.
        dumb_margin: Factor(1.0, 10.0) = 1.1,
        /// A pack wakes when a ship is this near its leader.
        pack_wake_range: Pixels = 250.0,
        /// Share of the way to its wanted velocity that a free seeker goes per 1/60 s.
        seek_blend: Factor(0.03, 1.0) = 0.2,
        /// How fast car steering turns.
        car_turn_rate: RadiansPerSecond = 3.0,
        /// How fast an enemy turns to face its travel.
        travel_turn_rate: RadiansPerSecond = 8.0,
        /// Stiffness of the spring that turns an enemy to face the ship.
        face_stiffness: Factor = 12.0,
        /// Share of that turning which is left after 1/60 s.
        face_damping: Factor(0.0, 1.0) = 0.85,
        /// Share of its velocity that soft friction leaves after a second.
        soft_friction: Factor(1e-6, 1.0) = 0.3,
        /// Likewise for idle friction, under which enemies rest.
        idle_friction: Factor(1e-6, 1.0) = 0.1,
        /// Likewise for hard friction, under which knockback fades.
        hard_friction: Factor(1e-6, 1.0) = 0.01,
        /// Likewise for stop friction.
        stop_friction: Factor(1e-6, 1.0) = 0.001,
        /// Share of its depth in terrain that an enemy is moved out per 1/60 s.
        terrain_push: Factor(0.1, 1.0) = 0.8,
        /// Multiple of its inward velocity that an enemy loses on terrain.
        terrain_bounce: Factor(0.0, 2.0) = 1.2,
        /// Contact hurts within this distance of touching.
        contact_reach: Pixels(0.0, 100.0) = 1.0,
        /// The least time between one enemy's contact hits.
        contact_interval: Seconds = 0.25,
        /// How long an enemy whose attack is blocked waits before it looks again.
        retry_time: Seconds = 0.1,
        /// Each personality trait lies within this of its type's profile.
        personality_spread: Factor(0.0, 1.0) = 0.15,
    }
}

impl Default for Rules {
    fn default() -> Self {
        crate::Parameters::from_values(&[])
    }
}
