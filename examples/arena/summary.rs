//! Counts what happened, and what it cost.

use std::collections::BTreeMap;
use std::time::Duration;

use enemy_ai::{EventKind, Phase, TypeId};

use crate::cast::Cast;
use crate::fight::Turn;
use crate::library::{DT, Frame};

#[derive(Clone, Copy, Default)]
struct Tally {
    spawned: u64,
    killed: u64,
    attacks: u64,
    hits: u64,
    damage: f64,
}

#[derive(Default)]
pub struct Summary {
    by_type: BTreeMap<TypeId, Tally>,
    all: Tally,
    update_times: Vec<Duration>,
    most_enemies: usize,
}

impl Summary {
    pub fn count(&mut self, frame: &Frame, turn: &Turn) {
        self.update_times.push(turn.update_time);
        self.most_enemies = self.most_enemies.max(frame.enemies.len());
        for event in frame.events {
            self.add(event.type_id, |tally| match event.kind {
                EventKind::SPAWNED => tally.spawned += 1,
                EventKind::DIED => tally.killed += 1,
                EventKind::PHASE if event.phase == Phase::WINDUP => tally.attacks += 1,
                _ => {}
            });
        }
        for hit in frame.hits {
            self.add(hit.type_id, |tally| {
                tally.hits += 1;
                tally.damage += f64::from(hit.damage);
            });
        }
    }

    fn add(&mut self, id: TypeId, change: impl Fn(&mut Tally)) {
        change(self.by_type.entry(id).or_default());
        change(&mut self.all);
    }

    fn seconds(&self) -> f32 {
        self.update_times.len() as f32 * DT
    }

    pub fn headline(&self) -> String {
        let Tally { attacks, hits, killed, .. } = self.all;
        format!("{:.0} s   attacks {attacks}   hits {hits}   kills {killed}", self.seconds())
    }

    pub fn table(&self, cast: &Cast) -> String {
        let rows = self.by_type.iter().map(|(&id, tally)| (cast.role(id).name.as_str(), tally));
        let width = rows.clone().map(|(name, _)| name.chars().count()).fold(4, usize::max);
        let mut table = format!("{:width$}  spawned   killed  attacks     hits   damage\n", "type");
        for (name, Tally { spawned, killed, attacks, hits, damage }) in
            rows.chain([("all", &self.all)])
        {
            table += &format!(
                "{name:width$} {spawned:8} {killed:8} {attacks:8} {hits:8} {damage:8.0}\n"
            );
        }
        let mut times = self.update_times.clone();
        times.sort();
        let micros = |index: usize| times[index].as_secs_f64() * 1e6;
        table
            + &format!(
                "\n{:.1} s with up to {} enemies. A tick cost {:.1} µs (median), {:.1} µs (worst).\n",
                self.seconds(),
                self.most_enemies,
                micros(times.len() / 2),
                micros(times.len() - 1),
            )
    }
}
