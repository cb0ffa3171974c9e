//! Telegraphed areas as data: the cone, the shockwave, the beam and the barrage.

use crate::support::*;

/// Starts `attack` from 100 away, and returns its enemy and forecast.
fn announce(fight: &mut Fight, attack: &str, keys: &str) -> (EnemyId, Forecast) {
    let id = fight.spawn_ready(
        "chaser",
        &format!("attacks=['{attack}'];contact_damage=0;{keys}"),
        away(100.0),
    );
    fight.tick();
    (id, fight.forecast())
}

/// A point-sized ship at this distance and bearing from the enemy.
fn probe((distance, degrees): (f32, f32)) -> Ship {
    Ship::new(away(100.0) + INWARD.rotate(Vec2::from_angle(degrees.to_radians())) * distance, 0.1)
}

/// Checks which ships were hit, and how long after the first tick.
#[track_caller]
fn struck(fight: &Fight, expected: &[(u32, f32)]) {
    assert!(
        fight.hits.iter().map(|hit| hit.ship).eq(expected.iter().map(|hit| hit.0)),
        "{:?}",
        fight.hits
    );
    for (hit, &(_, time)) in fight.hits.iter().zip(expected) {
        fight.about(fight.between(1, hit.tick), time);
    }
}

#[test]
fn a_cones_blade_crosses_its_wedge_and_hits_each_ship_once() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let (id, wedge) = announce(&mut fight, "cone", "");
        assert_eq!(
            (wedge.kind, wedge.start, wedge.radius),
            (ForecastKind::CONE, away(100.0), 140.0)
        );
        near(wedge.end, away(-40.0), 1e-3);
        near(wedge.half_angle, 45_f32.to_radians(), 1e-6);
        fight.run(0.5);
        fight.ships.extend(
            [(80.0, -44.0), (139.0, 20.0), (80.0, 44.0), (80.0, 46.0), (80.0, -46.0), (141.0, 0.0)]
                .map(probe),
        );
        fight.until_phase(id, Phase::RECOVERY);
        let reached = |degrees: f32| 1.0 + 0.25 * (degrees + 45.0) / 90.0;
        struck(
            &fight,
            &[(1, reached(-44.0)), (0, reached(-6.9)), (2, reached(20.0)), (3, reached(44.0))],
        );
        same_hit(
            fight.hits[1],
            Hit { knockback: INWARD * 150.0, ..plain_hit(&wedge, HitKind::CONE, 15.0) },
        );
        fight.phase_lasts(id, 0.6, |fight, _| assert_eq!(fight.enemy(id).position, away(100.0)));
    }
}

#[test]
fn a_ship_can_slip_in_behind_the_blade_or_the_wave() {
    for (attack, keys, place) in
        [("cone", "angle=20", (80.0, -2.0)), ("shockwave", "", (105.0, 0.0))]
    {
        let mut fight = Fight::new();
        let (id, _) = announce(&mut fight, attack, &format!("active_time=1;windup=1;{keys}"));
        fight.ships[0].position = away(-500.0);
        fight.run(1.5);
        fight.ships[0] = probe(place);
        fight.until_phase(id, Phase::RECOVERY);
        assert!(fight.hits.is_empty(), "{attack}");
    }
}

#[test]
fn with_no_active_time_the_whole_area_hits_at_once() {
    for attack in ["cone", "shockwave", "beam"] {
        let mut fight = Fight::new();
        let (id, _) = announce(&mut fight, attack, "active_time=0;windup=1");
        fight.ships.push(probe((135.0, 2.0)));
        fight.until_phase(id, Phase::RECOVERY);
        struck(&fight, &[(0, 1.0), (1, 1.0)]);
    }
}

#[test]
fn a_cone_or_beam_follows_the_ship_for_its_share_of_the_windup() {
    for (attack, tracking, length) in [("cone", 0.3, 140.0), ("beam", 0.7, 500.0)] {
        let mut fight = Fight::new();
        let (id, mut last) = announce(&mut fight, attack, "");
        let took = fight.until(|fight| {
            let (shown, heading) =
                (fight.forecast(), (fight.ships[0].position - away(100.0)).normalize());
            let tracks = shown.flags == ForecastFlags::TRACKING;
            near(shown.end, if tracks { away(100.0) + heading * length } else { last.end }, 1e-2);
            near(fight.enemy(id).facing * length, shown.end - shown.start, 1e-2);
            fight.ships[0].position.x += 2.0;
            last = shown;
            !tracks
        });
        fight.about(took, tracking);
    }
}

#[test]
fn a_shockwave_runs_outward_through_its_band() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let (id, band) = announce(&mut fight, "shockwave", "");
        assert_eq!(
            (band.kind, band.start, band.inner_radius, band.radius),
            (ForecastKind::RING, away(100.0), 60.0, 160.0)
        );
        fight.ships.extend([(61.0, 180.0), (159.0, 90.0), (59.0, 0.0), (161.0, 0.0)].map(probe));
        fight.until_phase(id, Phase::RECOVERY);
        let reached = |radius: f32| 1.2 + 0.4 * (radius - 60.0) / 100.0;
        struck(&fight, &[(1, reached(61.0)), (0, reached(88.0)), (2, reached(159.0))]);
        same_hit(
            fight.hits[1],
            Hit { knockback: INWARD * 200.0, ..plain_hit(&band, HitKind::SHOCKWAVE, 15.0) },
        );
        let blast = only(&fight.events_of(EventKind::BLAST));
        assert_eq!(
            (blast.position, blast.value, fight.enemy(id).position),
            (away(100.0), 160.0, away(100.0))
        );
    }
}

#[test]
fn a_beam_pulses_along_its_line_as_far_as_terrain() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        fight.wall(-201.0, 1.0, 100.0);
        let (id, line) = announce(&mut fight, "beam", "");
        assert_eq!(
            (line.kind, line.start, line.half_width, line.radius),
            (ForecastKind::BEAM, away(100.0), 10.0, 0.0)
        );
        near(line.end, away(-200.0), 0.05);
        fight.ships.extend([spot(-150.0, 21.5), spot(-150.0, 22.5), away(-213.0)].map(ship_at));
        fight.until_phase(id, Phase::RECOVERY);
        struck(&fight, &[(0, 1.4), (1, 1.4), (0, 1.6), (1, 1.6), (0, 1.8), (1, 1.8)]);
        fight.about(fight.between(1, fight.frame.tick), 2.0);
        same_hit(fight.hits[0], plain_hit(&line, HitKind::BEAM, 6.0));
        let tracer = only(&fight.events_of(EventKind::TRACER));
        assert_eq!((tracer.position, tracer.end), (line.start, line.end));
    }
}

#[test]
fn a_beam_needs_a_line_of_sight() {
    let mut fight = Fight::new();
    fight.wall(50.0, 1.0, 100.0);
    fight.spawn_ready("turret", "attacks=['beam']", away(100.0));
    fight.run(1.0);
    assert!(fight.windups().is_empty());
}

#[test]
fn a_barrage_scatters_circles_that_land_in_turn() {
    let mut fight = Fight::new();
    let (id, first) = announce(&mut fight, "barrage", "shells=60;cooldown=100");
    fight.phase_lasts(id, 0.6, |_, _| {});
    let circles = fight.frame.forecasts.clone();
    assert_eq!((circles.len(), circles[0].id, circles[0].start), (60, first.id, HOME));
    spans(
        circles[1..].iter().map(|circle| circle.start.distance_squared(HOME)),
        0.0,
        120.0 * 120.0,
    );
    spans(
        circles[1..].iter().map(|circle| (circle.start - HOME).to_angle().to_degrees()),
        -180.0,
        180.0,
    );
    assert!(circles.is_sorted_by(|a, b| a.id < b.id));
    fight.run(11.0);
    let blasts = fight.events_of(EventKind::BLAST);
    for (index, circle) in circles.iter().enumerate() {
        let fuse = 1.4 + 0.15 * index as f32;
        assert_eq!(
            (circle.end, circle.radius, blasts[index].position),
            (circle.start, 36.0, circle.start)
        );
        fight.about(circle.time_left, fuse);
        fight.about(fight.between(1, blasts[index].tick), 0.6 + fuse);
    }
    let covering =
        circles.iter().filter(|circle| circle.start.distance(HOME) <= 36.0 + SHIP_RADIUS);
    assert!(covering.map(|circle| circle.id).eq(fight.hits.iter().map(|hit| hit.forecast)));
    fight.spawn("charger", away(200.0));
    fight.tick();
    assert!(fight.forecast().id > circles[59].id);
}

#[test]
fn a_cone_or_beam_that_never_tracks_points_at_the_ship_from_the_start() {
    for (attack, length) in [("cone", 140.0), ("beam", 500.0)] {
        let (_, shape) = announce(&mut Fight::new(), attack, "track_share=0");
        assert_eq!(shape.flags, ForecastFlags::empty());
        near(shape.end, away(100.0 - length), 1e-2);
    }
}
