//! Declared types and attributes.

use super::Checker;
use super::constructors::Constructor;
use crate::model::Ty;
use crate::syntax::ast::{Item, Word};
use crate::syntax::parametric::Parametric;

impl Checker<'_> {
    pub(super) fn parametric(&mut self, _item: &Item, _declared: &Parametric) {}

    /// The declared type or attribute that `name` means, where a `wanted` is needed. Reports nothing.
    pub(super) fn declared_constructor(&self, _name: &Word, _wanted: Option<&Ty>) -> Option<Constructor> {
        None
    }

    /// All that are declared so far.
    pub(super) fn declared_constructors(&self) -> Vec<Constructor> {
        Vec::new()
    }
}
