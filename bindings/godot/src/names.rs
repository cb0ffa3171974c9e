//! The names of scripts' properties. Making a `StringName` costs more than reading a property, so
//! each is made once.

use std::sync::{Mutex, PoisonError};

use godot::prelude::*;

pub struct Name {
    pub text: &'static str,
    made: Mutex<Option<StringName>>,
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
        Self { text, made: Mutex::new(None) }
    }

    pub fn get(&'static self, object: &Gd<Object>) -> Variant {
        object.get(&self.made())
    }

    pub fn set(&'static self, object: &mut Gd<Object>, value: impl ToGodot) {
        object.set(&self.made(), &value.to_variant());
    }

    fn made(&'static self) -> StringName {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        let make = || {
            MADE.lock().unwrap_or_else(PoisonError::into_inner).push(self);
            self.text.into()
        };
        made.get_or_insert_with(make).clone()
    }
}

/// Gives the names back, or Godot would report them as leaks.
pub fn release() {
    let made = std::mem::take(&mut *MADE.lock().unwrap_or_else(PoisonError::into_inner));
    for name in made {
        *name.made.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}
