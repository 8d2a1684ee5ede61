//! Declared types and attributes.

#[derive(Debug)]
pub struct Parametric {
    pub name: &'static str,
}
