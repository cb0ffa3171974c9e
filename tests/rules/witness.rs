//! Watches a fight's frames for a breach of the promise. The numbers in messages are its clauses.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::*;

/// The roster's times when an attack started.
#[derive(Clone, Copy)]
struct Terms {
    tick: u64,
    windup: f32,
    dash_time: f32,
    plant_time: f32,
    fuse: f32,
}

/// All that a player has seen of one forecast.
struct Warning {
    last: Forecast,
    /// The tick at which it first said that it would be over.
    due: u64,
    born: u64,
    terms: Terms,
    /// Of a barrage's later shells, which appear at the launch.
    fuse_only: bool,
    gone: bool,
    cancelled: bool,
    /// Of an arrow: the points that it may have locked on, and its angle off the line to them.
    aims: Vec<Vec2>,
    offset: f32,
}

#[derive(Default)]
pub struct Witness {
    warnings: BTreeMap<ForecastId, Warning>,
    terms: BTreeMap<EnemyId, Terms>,
    /// The forecasts of the frame before.
    shown: Vec<Forecast>,
    /// Where each ship was in the last tick that it was there for.
    last_seen: [Vec2; 3],
    pub hits_by_kind: [u32; 10],
    pub shots: u32,
    pub cancellations: u32,
}

/// The distance to a forecast's shape, as its documentation describes it.
fn distance_to(shape: &Forecast, point: Vec2) -> f32 {
    let (offset, along) = (point - shape.start, shape.end - shape.start);
    let to_edge = |side: f32| {
        let tip = shape.start + along.rotate(Vec2::from_angle(side * shape.half_angle));
        distance_to_segment(shape.start, tip, point)
    };
    match shape.kind {
        ForecastKind::RING => {
            (shape.inner_radius - offset.length()).max(offset.length() - shape.radius)
        }
        ForecastKind::CONE if angle(along, offset).abs() > shape.half_angle => {
            to_edge(1.0).min(to_edge(-1.0))
        }
        ForecastKind::CONE => offset.length() - shape.radius,
        _ => {
            let across = along.normalize_or_zero().perp();
            let shift = across * offset.dot(across).clamp(-shape.half_width, shape.half_width);
            distance_to_segment(shape.start + shift, shape.end + shift, point) - shape.radius
        }
    }
}

fn geometry(shape: &Forecast) -> (ForecastKind, [Vec2; 2], [f32; 4]) {
    (
        shape.kind,
        [shape.start, shape.end],
        [shape.half_width, shape.radius, shape.inner_radius, shape.half_angle],
    )
}

/// How far an arrow points off the line to `aim`.
fn offset_from(arrow: &Forecast, aim: Vec2) -> f32 {
    angle(aim - arrow.start, arrow.end - arrow.start)
}

impl Witness {
    pub fn look(&mut self, fight: &Fight, lockstep: bool) {
        for (seen, ship) in self.last_seen.iter_mut().zip(&fight.ships) {
            if fight.frame.counters.ticks > 0 && !ship.flags.contains(ShipFlags::HIDDEN) {
                *seen = ship.position;
            }
        }
        for event in &fight.frame.events {
            match event.kind {
                EventKind::PHASE if event.phase == Phase::WINDUP => self.note_terms(fight, event),
                EventKind::FIRED if lockstep => self.check_shot(fight, event),
                _ => {}
            }
        }
        fight.frame.forecasts.iter().for_each(|forecast| self.check_forecast(fight, forecast));
        self.check_those_gone(fight);
        fight.frame.hits.iter().for_each(|hit| self.check_hit(fight, hit));

        let attacking = fight
            .frame
            .enemies
            .iter()
            .filter(|enemy| matches!(enemy.phase, Phase::WINDUP | Phase::ATTACK));
        let warning = fight
            .frame
            .forecasts
            .iter()
            .filter(|shown| !shown.flags.contains(ForecastFlags::IN_FLIGHT));
        assert_eq!(
            attacking.map(|enemy| enemy.id).collect::<BTreeSet<_>>(),
            warning.map(|shown| shown.source).collect(),
            "4: attacks and forecasts go together"
        );
        self.shown.clone_from(&fight.frame.forecasts);
    }

    fn note_terms(&mut self, fight: &Fight, event: &Event) {
        let name = &fight.world.enemy_type(event.type_id).unwrap().name;
        let settings = fight.world.parameters(name).unwrap();
        let [windup, dash_time, plant_time, fuse] = ["windup", "dash_time", "plant_time", "fuse"]
            .map(|key| {
                settings
                    .iter()
                    .find(|own| &*own.parameter.name == key)
                    .map_or(0.0, |own| own.value as f32)
            });
        self.terms
            .insert(event.enemy, Terms { tick: event.tick, windup, dash_time, plant_time, fuse });
    }

    fn check_forecast(&mut self, fight: &Fight, now: &Forecast) {
        let due = fight.frame.tick + (now.time_left / fight.dt()).round() as u64;
        let warning = self.warnings.entry(now.id).or_insert_with(|| {
            let (terms, fuse_only) =
                (self.terms[&now.source], now.flags.contains(ForecastFlags::IN_FLIGHT));
            let kind = if fuse_only { EventKind::FIRED } else { EventKind::PHASE };
            let birth = fight
                .frame
                .events
                .iter()
                .rfind(|event| (event.enemy, event.kind) == (now.source, kind));
            let born = birth.expect("1: it is in the first frame after its start").tick;
            assert!(fuse_only || born == terms.tick);
            Warning {
                last: *now,
                due,
                born,
                terms,
                fuse_only,
                gone: false,
                cancelled: false,
                aims: vec![],
                offset: 0.0,
            }
        });
        assert!(!warning.gone, "1: it was missing from a frame: {now:?}");
        assert!(!warning.cancelled, "4: it outlived its attack: {now:?}");
        assert_eq!(due, warning.due.max(fight.frame.tick), "5: its end has moved: {now:?}");

        let (before, seen) =
            (std::mem::replace(&mut warning.last, *now), self.last_seen[now.ship as usize]);
        let tracked = before.flags.contains(ForecastFlags::TRACKING);
        if now.kind == ForecastKind::SHOOTER_ARROW {
            near(now.start, fight.enemy(now.source).position, 1e-3);
            warning.check_aim(&before, seen);
        } else {
            assert!(tracked || geometry(&before) == geometry(now), "3: {before:?} became {now:?}");
        }
        if now.kind == ForecastKind::SNIPER_DOT {
            near(now.origin, fight.enemy(now.source).position, 1e-3);
            let ship = fight
                .ships
                .get(now.ship as usize)
                .filter(|ship| !ship.flags.contains(ShipFlags::HIDDEN));
            assert_eq!(
                now.start,
                ship.map_or(seen, |ship| ship.position),
                "3: the dot is on the ship"
            );
        }
    }

    fn check_those_gone(&mut self, fight: &Fight) {
        for before in self
            .shown
            .iter()
            .filter(|before| fight.frame.forecasts.iter().all(|now| now.id != before.id))
        {
            let warning = self.warnings.get_mut(&before.id).unwrap();
            warning.gone = true;
            assert!(
                warning.cancelled || fight.frame.tick >= warning.due,
                "1: it went early: {before:?}"
            );
            let lands = |event: &Event| {
                (event.kind, event.position, event.tick)
                    == (EventKind::BLAST, before.start, warning.due)
            };
            assert!(
                !before.flags.contains(ForecastFlags::IN_FLIGHT)
                    || fight.frame.events.iter().any(lands),
                "4: a shell lands"
            );
        }
    }

    fn check_hit(&mut self, fight: &Fight, hit: &Hit) {
        let ship = fight.ships[hit.ship as usize];
        assert!(
            !ship.flags.intersects(ShipFlags::HIDDEN | ShipFlags::INVULNERABLE)
                && hit.position == ship.position
        );
        near(hit.direction.length(), 1.0, 1e-3);
        self.hits_by_kind[hit.kind.0 as usize] += 1;
        if hit.kind == HitKind::CONTACT {
            return assert_eq!(hit.forecast, ForecastId(0));
        }
        let warning =
            self.warnings.get(&hit.forecast).expect("1: it names a forecast that was shown");
        let (Terms { windup, dash_time, plant_time, fuse, .. }, shape) =
            (warning.terms, warning.last);
        let promised = match hit.kind {
            HitKind::STRIKE if warning.fuse_only => fuse,
            HitKind::STRIKE => windup + fuse,
            HitKind::BLAST => windup + dash_time,
            HitKind::FIELD => windup + plant_time,
            _ => windup,
        };
        assert_eq!(hit.source, shape.source);
        assert!(hit.tick >= warning.due, "1: {hit:?} came before its time");
        assert!(
            fight.between(warning.born, warning.due) >= promised - 1e-4,
            "5: {hit:?} was owed {promised} s"
        );
        if hit.kind != HitKind::BULLET {
            assert!(!warning.cancelled, "4: {hit:?} was cancelled");
            assert!(hit.kind != HitKind::HITSCAN || hit.ship == shape.ship);
            assert!(
                distance_to(&shape, ship.position) <= ship.radius + 1e-2,
                "2: {hit:?} is outside {shape:?}"
            );
        }
    }

    /// Needs a frame for every tick, to know where the shooter was.
    fn check_shot(&mut self, fight: &Fight, shot: &Event) {
        let shooter = fight.enemy(shot.enemy).position;
        let mut own = self.shown.iter().filter(|shown| {
            shown.source == shot.enemy && !shown.flags.contains(ForecastFlags::IN_FLIGHT)
        });
        let explains = |shown: &Forecast| match shown.kind {
            ForecastKind::SNIPER_DOT => {
                (shot.position, shot.end) == (shooter, self.last_seen[shown.ship as usize])
            }
            ForecastKind::SHOOTER_ARROW => self.warnings[&shown.id].aims.iter().any(|&aim| {
                let arrow =
                    (aim - shooter).normalize().rotate(Vec2::from_angle(offset_from(shown, aim)));
                let (scatter, aside) =
                    (if shown.half_width > 0.0 { 4.0 } else { 0.0 }, shot.position - shooter);
                angle(arrow, shot.end - shot.position).abs().to_degrees() < scatter + 0.1
                    && aside.length() < shown.half_width + 0.01
                    && shot.position.distance(shot.end) < shown.start.distance(shown.end) + 0.01
            }),
            _ => shot.position == shooter,
        };
        assert!(own.any(explains), "3: nothing announced {shot:?}");
        self.shots += 1;
    }

    /// The host has killed, removed, teleported or stunned an enemy.
    pub fn cancel(&mut self, id: EnemyId) {
        for shown in self
            .shown
            .iter()
            .filter(|shown| shown.source == id && !shown.flags.contains(ForecastFlags::IN_FLIGHT))
        {
            self.warnings.get_mut(&shown.id).unwrap().cancelled = true;
            self.cancellations += 1;
        }
    }
}

impl Warning {
    fn check_aim(&mut self, before: &Forecast, ship: Vec2) {
        let now = self.last;
        if now.flags == ForecastFlags::TRACKING {
            (self.aims, self.offset) = (vec![ship], offset_from(&now, ship));
        } else if !now.flags.contains(ForecastFlags::TRACKING) {
            // It may have tracked for the first ticks of this frame too.
            if before.flags == ForecastFlags::TRACKING {
                self.aims.push(ship);
            }
            let direction = |offset| Vec2::from_angle(offset);
            self.aims.retain(|&aim| {
                direction(offset_from(&now, aim)).distance(direction(self.offset)) < 2e-3
            });
            assert!(!self.aims.is_empty(), "3: the aim of {now:?} moved after it locked");
        }
    }
}
