//! The paths that racers fly.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::bytes::Bytes;
use crate::base::error::{Result, error};
use crate::base::records::LaneId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lanes {
    #[serde(serialize_with = "write_waypoints", deserialize_with = "read_waypoints")]
    pub waypoints: BTreeMap<u32, Vec<Vec2>>,
    pub last_id: u32,
}

impl Lanes {
    pub fn add(&mut self, waypoints: Vec<Vec2>) -> Result<LaneId> {
        if waypoints.is_empty() {
            return Err(error!(Invalid, "a lane needs at least one point"));
        }
        let id = self.last_id.checked_add(1);
        self.last_id = id.ok_or_else(|| error!(Limit, "this world has used up its lane ids"))?;
        self.waypoints.insert(self.last_id, waypoints);
        Ok(LaneId(self.last_id.into()))
    }

    /// The short form of the id of a lane that exists.
    pub fn key(&self, id: LaneId) -> Result<u32> {
        let key = u32::try_from(id.0).ok().filter(|key| self.waypoints.contains_key(key));
        key.ok_or_else(|| error!(NotFound, "lane {} does not exist", id.0))
    }
}

fn write_waypoints<S: Serializer>(
    lanes: &BTreeMap<u32, Vec<Vec2>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer
        .collect_map(lanes.iter().map(|(key, points)| (key, Bytes(bytemuck::cast_slice(points)))))
}

fn read_waypoints<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<u32, Vec<Vec2>>, D::Error> {
    #[derive(Deserialize)]
    struct Points(#[serde(with = "crate::base::bytes")] Vec<Vec2>);
    // Postcard writes a map as it does a list of pairs.
    let (pairs, mut lanes) = (Vec::<(u32, Points)>::deserialize(deserializer)?, BTreeMap::new());
    lanes.extend(pairs.into_iter().map(|(key, points)| (key, points.0)));
    Ok(lanes)
}
