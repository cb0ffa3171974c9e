//! One table of parameters with a value for each, at full precision.

use std::borrow::Cow;

use crate::base::parameter::{MOST_PARAMETERS, Parameter, Values};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub table: Cow<'static, [Parameter]>,
    values: Vec<f64>,
}

impl Sheet {
    pub fn of_defaults(table: impl Into<Cow<'static, [Parameter]>>) -> Self {
        let table = table.into();
        Self { values: table.iter().map(|parameter| parameter.default).collect(), table }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Parameter, f64)> {
        self.table.iter().zip(self.values.iter().copied())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&Parameter, &mut f64)> {
        self.table.iter().zip(&mut self.values)
    }

    pub fn value(&self, name: &str) -> Option<f64> {
        self.iter().find(|(parameter, _)| &*parameter.name == name).map(|(_, value)| value)
    }

    pub fn find_mut(&mut self, name: &str) -> Option<(&Parameter, &mut f64)> {
        self.iter_mut().find(|(parameter, _)| &*parameter.name == name)
    }

    pub fn as_f32(&self) -> Vec<f32> {
        self.values.iter().map(|&value| crate::base::math::flush(value as f32)).collect()
    }

    pub fn as_values(&self) -> Values {
        let mut values = [0.0; MOST_PARAMETERS];
        values[..self.values.len()].copy_from_slice(&self.as_f32());
        values
    }
}
