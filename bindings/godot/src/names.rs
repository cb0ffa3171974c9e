//! The names of scripts' properties. Making a `StringName` costs more than reading a property, so
//! each is made once.

use std::sync::{Mutex, PoisonError, RwLock};

use godot::prelude::*;

pub struct Name {
    pub text: &'static str,
    made: RwLock<Option<StringName>>,
}

static MADE: Mutex<Vec<&'static Name>> = Mutex::new(Vec::new());

/// The [`Name`] of a property.
macro_rules! name {
    ($property:ident) => {{
        static NAME: $crate::names::Name = $crate::names::Name::new(stringify!($property));
        &NAME
    }};
}
pub(crate) use name;

impl Name {
    pub const fn new(text: &'static str) -> Self {
        Self { text, made: RwLock::new(None) }
    }

    pub fn get(&'static self, object: &Gd<Object>) -> Variant {
        self.with(|name| object.get(name))
    }

    pub fn set(&'static self, object: &mut Gd<Object>, value: impl ToGodot) {
        self.with(|name| object.set(name, &value.to_variant()));
    }

    /// Lends the name, since a copy would cost two more calls into the engine.
    fn with<T>(&'static self, act: impl FnOnce(&StringName) -> T) -> T {
        if let Some(name) = &*self.made.read().unwrap_or_else(PoisonError::into_inner) {
            return act(name);
        }
        let name = StringName::from(self.text);
        // Waiting could deadlock with a setter that another thread runs under this name.
        if let Ok(mut made) = self.made.try_write() {
            *made = Some(name.clone());
            MADE.lock().unwrap_or_else(PoisonError::into_inner).push(self);
        }
        act(&name)
    }
}

/// Gives the names back, or Godot would report them as leaks.
pub fn release() {
    let made = std::mem::take(&mut *MADE.lock().unwrap_or_else(PoisonError::into_inner));
    for name in made {
        *name.made.write().unwrap_or_else(PoisonError::into_inner) = None;
    }
}
