//! dodgy_2d (ORCA): the 10 nearest within r + 24, from a counting-sort grid, with a horizon of 0.25 s.

use std::borrow::Cow;

use dodgy_2d::{Agent, AvoidanceOptions};
use enemy_ai::{Ship, Vec2};

use super::Crowd;
use crate::scenes::Walker;

const NEIGHBOURS: usize = 10;
const REACH: f32 = 24.0;
const CELL: f32 = 14.0 + REACH;
const DT: f32 = 1.0 / 60.0;

#[derive(Default)]
pub struct Dodgy {
    agents: Vec<Agent>,
    speeds: Vec<f32>,
    velocities: Vec<dodgy_2d::Vec2>,
    starts: Vec<u32>,
    /// Each agent's position and index, in cell order.
    sorted: Vec<(dodgy_2d::Vec2, u32)>,
}

impl Dodgy {
    pub fn new(walkers: &[Walker]) -> Self {
        let agent = |walker: &Walker| Agent {
            position: walker.position.to_array().into(),
            velocity: dodgy_2d::Vec2::ZERO,
            radius: walker.radius,
            avoidance_responsibility: 1.0,
        };
        Self {
            agents: walkers.iter().map(agent).collect(),
            speeds: walkers.iter().map(|walker| walker.speed).collect(),
            ..Self::default()
        }
    }
}

impl Crowd for Dodgy {
    fn step(&mut self, ship: &Ship) {
        let ship = dodgy_2d::Vec2::from(ship.position.to_array());
        let (low, high) = self.agents.iter().fold((ship, ship), |(low, high), agent| {
            (low.min(agent.position), high.max(agent.position))
        });
        let size = ((high - low) / CELL).as_uvec2() + 3;
        let width = size.x as usize;
        let cell_of = |position: dodgy_2d::Vec2| {
            let cell = ((position - low) / CELL).as_uvec2() + 1;
            cell.y as usize * width + cell.x as usize
        };
        self.starts.clear();
        self.starts.resize(width * size.y as usize + 1, 0);
        self.agents.iter().for_each(|agent| self.starts[cell_of(agent.position)] += 1);
        (1..self.starts.len()).for_each(|cell| self.starts[cell] += self.starts[cell - 1]);
        self.sorted.resize(self.agents.len(), (ship, 0));
        for (index, agent) in (0..).zip(&self.agents) {
            let start = &mut self.starts[cell_of(agent.position)];
            *start -= 1;
            self.sorted[*start as usize] = (agent.position, index);
        }

        let options = AvoidanceOptions {
            obstacle_margin: 0.0,
            time_horizon: 0.25,
            obstacle_time_horizon: 0.25,
        };
        let (mut near, mut neighbours) = (Vec::new(), Vec::new());
        self.velocities.resize(self.agents.len(), ship);
        for &(position, index) in &self.sorted {
            let (agent, speed, cell) =
                (&self.agents[index as usize], self.speeds[index as usize], cell_of(position));
            near.clear();
            for middle in [cell - width, cell, cell + width] {
                for &(other_position, other) in
                    &self.sorted[self.starts[middle - 1] as usize..self.starts[middle + 2] as usize]
                {
                    let squared = other_position.distance_squared(position);
                    if squared < (agent.radius + REACH).powi(2) && other != index {
                        near.push((squared.to_bits(), other));
                    }
                }
            }
            if near.len() > NEIGHBOURS {
                near.select_nth_unstable(NEIGHBOURS);
            }
            neighbours.clear();
            neighbours.extend(
                near.iter()
                    .take(NEIGHBOURS)
                    .map(|&(_, other)| Cow::Borrowed(&self.agents[other as usize])),
            );
            let wanted = (ship - position).normalize_or_zero() * speed;
            self.velocities[index as usize] =
                agent.compute_avoiding_velocity(&neighbours, &[], wanted, speed, DT, &options);
        }
        for (agent, &velocity) in self.agents.iter_mut().zip(&self.velocities) {
            agent.velocity = velocity;
            agent.position += velocity * DT;
        }
    }

    fn positions(&self) -> Vec<Vec2> {
        self.agents.iter().map(|agent| agent.position.to_array().into()).collect()
    }
}
