//! A script callback's way into the world, which `EnemyBatch` wraps. Everything is in pixels.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::ptr;
use std::thread::{self, ThreadId};

use enemy_ai::ffi::AiAgent;
use enemy_ai::{Agent, Batch, EnemyId, Memory, Profile, Remains, Scene, Spawn, Vec2};
use godot::prelude::*;

use crate::agents::{Agents, facing, steering};
use crate::names::name;
use crate::records::Input;
use crate::values::{Refusal, Result, Value, enemy_ids, point, points};

/// Whom a callback is about.
pub enum Cast<'r, 'a, 'w> {
    Batch(&'r mut Batch<'a, 'w>),
    One(&'r mut Agent<'a, 'w>),
    Dead(&'r Remains, &'r mut Scene<'w>),
}

impl<'w> Cast<'_, '_, 'w> {
    fn scene(&mut self) -> &mut Scene<'w> {
        match self {
            Self::Batch(batch) => batch.scene(),
            Self::One(agent) => agent.scene(),
            Self::Dead(_, scene) => scene,
        }
    }

    /// The living ones.
    fn for_each(&mut self, act: &mut dyn FnMut(&mut Agent)) {
        match self {
            Self::Batch(batch) => batch.for_each(act),
            Self::One(agent) => act(agent),
            Self::Dead(..) => {}
        }
    }

    fn living(&self) -> usize {
        match self {
            Self::Batch(batch) => batch.len(),
            Self::One(_) => 1,
            Self::Dead(..) => 0,
        }
    }

    fn with<T>(&mut self, index: i64, act: impl FnOnce(&mut Agent) -> T) -> Result<T> {
        let answer = match self {
            Self::Batch(batch) => batch.get(index as usize).map(|mut agent| act(&mut agent)),
            Self::One(agent) if index == 0 => Some(act(agent)),
            _ => None,
        };
        let living = self.living();
        answer.ok_or_else(|| Refusal(format!("index is {index}; the batch has {living} living")))
    }

    /// One, or with -1 all.
    fn chosen(&mut self, index: i64, act: &mut dyn FnMut(&mut Agent)) -> Result<bool> {
        match index {
            -1 => self.for_each(act),
            _ => self.with(index, act)?,
        }
        Ok(true)
    }

    fn expect(&self, name: &str, length: usize, each: usize) -> Result {
        match self.living() * each {
            wanted if wanted == length => Ok(()),
            wanted => Err(Refusal(format!("{name} has {length} elements; it must have {wanted}"))),
        }
    }
}

struct Loan<'r, 'a, 'w> {
    cast: Cast<'r, 'a, 'w>,
    profile: &'r Profile,
    panicked: bool,
}

#[derive(GodotClass)]
#[class(base = RefCounted, no_init)]
pub struct EnemyContext {
    /// Null once the callback has returned.
    loan: *mut Loan<'static, 'static, 'static>,
    thread: ThreadId,
}

impl EnemyContext {
    /// Runs a callback with a context that works until it returns.
    pub fn lend(profile: &Profile, cast: Cast, callback: impl FnOnce(Variant)) {
        struct Lent(Gd<EnemyContext>);

        impl Drop for Lent {
            fn drop(&mut self) {
                self.0.bind_mut().loan = ptr::null_mut();
            }
        }

        let mut loan = Loan { cast, profile, panicked: false };
        let context = Self { loan: (&raw mut loan).cast(), thread: thread::current().id() };
        let lent = Lent(Gd::from_object(context));
        callback(lent.0.to_variant());
        drop(lent);
        if loan.panicked {
            resume_unwind(Box::new("a context call panicked"));
        }
    }

    fn call<T: Default>(&mut self, name: &str, call: impl FnOnce(&mut Loan) -> Result<T>) -> T {
        let mine = if thread::current().id() == self.thread { self.loan } else { ptr::null_mut() };
        // SAFETY: it is not null only while `lend` waits for the callback on this thread, and
        // `&mut self` keeps calls from nesting.
        let outcome = match unsafe { mine.as_mut() } {
            Some(loan) => catch_unwind(AssertUnwindSafe(|| call(loan))).unwrap_or_else(|_| {
                loan.panicked = true;
                Ok(T::default())
            }),
            None => Err(Refusal("a batch works only in its own callback".into())),
        };
        outcome.unwrap_or_else(|refusal| {
            refusal.log(name);
            T::default()
        })
    }
}

#[godot_api]
impl EnemyContext {
    #[func]
    fn read_batch(&mut self, mut out: Gd<Object>) {
        self.call("batch", |Loan { cast, .. }| {
            let mut seen = Agents::with_capacity(cast.living());
            cast.for_each(&mut |agent| seen.add_living(agent));
            if let Cast::Dead(remains, scene) = cast {
                let kind = scene.enemy_type(remains.event.type_id)?;
                seen.add(AiAgent::of_remains(remains, kind), remains.memory);
            }
            seen.write(&mut out);
            name!(delta).set(&mut out, cast.scene().dt());
            name!(tick).set(&mut out, cast.scene().tick().outward());
            Ok(())
        });
    }

    #[func]
    fn keep_memory(&mut self, memory: PackedByteArray) {
        self.call("behavior", |Loan { cast, .. }| {
            if cast.living() > 0 {
                cast.expect("memory", memory.len(), size_of::<Memory>())?;
                let mut each = memory.as_slice().as_chunks().0.iter();
                cast.for_each(&mut |agent| *agent.memory() = *each.next().unwrap_or(&[0; _]));
            }
            Ok(())
        });
    }

    #[func]
    fn read_agents(&mut self, ids: PackedInt64Array, mut out: Gd<Object>) {
        self.call("get_agents", |Loan { cast, .. }| {
            let mut seen = Agents::with_capacity(ids.len());
            for &id in enemy_ids(&ids) {
                cast.scene().inspect(id, |agent| seen.add_living(agent))?;
            }
            seen.write(&mut out);
            Ok(())
        });
    }

    #[func]
    fn parameter(&mut self, name: String) -> PackedFloat32Array {
        self.call("get_parameter", |Loan { cast, profile, .. }| {
            let place = profile.parameters.iter().position(|own| *own.name == *name);
            let place = place.ok_or_else(|| Refusal(format!("there is no parameter {name:?}")))?;
            let mut values = Vec::with_capacity(cast.living());
            cast.for_each(&mut |agent| values.push(agent.parameter_values()[place]));
            if let Cast::Dead(remains, scene) = cast {
                values.push(scene.enemy_type(remains.event.type_id)?.parameter_values()[place]);
            }
            Ok(values[..].into())
        })
    }

    #[func]
    fn steer(
        &mut self,
        index: i64,
        kind: i64,
        to_point: bool,
        face: i64,
        numbers: Vector2,
        vector: Vector2,
    ) -> bool {
        self.call("steer", |Loan { cast, .. }| {
            let (how, face) = steering(kind, to_point, face, point(numbers), point(vector))?;
            cast.chosen(index, &mut |agent| agent.steer(how, face))
        })
    }

    #[func]
    fn cruise(&mut self, velocities: PackedVector2Array, face: i64) -> bool {
        self.call("cruise", |Loan { cast, .. }| {
            cast.expect("velocities", velocities.len(), 1)?;
            let (velocities, face) = (points(&velocities), facing(face)?);
            if let Some(index) = velocities.iter().position(|velocity| !velocity.is_finite()) {
                return Err(Refusal(format!("velocities[{index}] is not finite")));
            }
            let mut each = velocities.into_iter().map(enemy_ai::Steering::Cruise);
            cast.for_each(&mut |agent| {
                each.next().into_iter().for_each(|how| agent.steer(how, face))
            });
            Ok(true)
        })
    }

    #[func]
    fn face(&mut self, index: i64, direction: Vector2) -> bool {
        self.call("face", |Loan { cast, .. }| match point(direction) {
            way if way.is_finite() => cast.chosen(index, &mut |agent| agent.face(way)),
            way => Err(Refusal(format!("direction is {way}; it must be finite"))),
        })
    }

    #[func]
    fn attack_when_ready(&mut self, index: i64) -> bool {
        self.call("attack_when_ready", |Loan { cast, .. }| {
            cast.chosen(index, &mut |agent| agent.attack_when_ready())
        })
    }

    #[func]
    fn start_attack(&mut self, index: i64, attack: i64) -> bool {
        self.call("start_attack", |Loan { cast, .. }| {
            let attack: u32 = crate::values::integer("attack", attack)?;
            Ok(cast.with(index, |agent| agent.start_attack(attack as usize))??)
        })
    }

    #[func]
    fn random(&mut self) -> f32 {
        self.call("random", |Loan { cast, .. }| Ok(cast.scene().random().fraction()))
    }

    #[func]
    fn personality(&mut self, index: i64) -> Vector3 {
        self.call("get_personality", |Loan { cast, .. }| {
            cast.with(index, |agent| Vector3::from_array(agent.personality()))
        })
    }

    #[func]
    fn query_circle(&mut self, centre: Vector2, radius: f32) -> PackedInt64Array {
        self.call("query_circle", |Loan { cast, .. }| {
            let mut ids = Vec::new();
            cast.scene().visit_circle(point(centre), radius, |id, _| ids.push(id.outward()))?;
            Ok(ids[..].into())
        })
    }

    #[func]
    fn in_sight(&mut self, from: Vector2, to: Vector2) -> bool {
        self.call("in_sight", |Loan { cast, .. }| {
            Ok(cast.scene().in_sight(point(from), point(to))?)
        })
    }

    #[func]
    fn spawn(&mut self, name: String, places: PackedVector2Array, how: Option<Gd<Object>>) -> bool {
        self.call("spawn", |Loan { cast, .. }| {
            let spawn = Spawn { type_id: cast.scene().find_type(&name)?, ..Spawn::read(&how)? };
            let at = |position: Vec2| Spawn { position, ..spawn };
            cast.scene().spawn(&points(&places).into_iter().map(at).collect::<Vec<_>>())?;
            Ok(true)
        })
    }

    #[func]
    fn damage(&mut self, id: i64, amount: f32, credit: i64) -> bool {
        self.call("damage", |Loan { cast, .. }| {
            Ok(cast.scene().damage(EnemyId(id as u64), amount, credit as u64).map(|()| true)?)
        })
    }

    #[func]
    fn despawn(&mut self, id: i64) -> bool {
        self.call("despawn", |Loan { cast, .. }| {
            Ok(cast.scene().despawn(EnemyId(id as u64)).map(|()| true)?)
        })
    }
}
