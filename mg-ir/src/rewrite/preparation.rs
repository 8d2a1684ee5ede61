//! Analyses that see a whole symbol table before a lowering starts, and leave ops for its rules to find.

use super::Rules;
use super::matcher::Scratch;
use super::rules::Legality;
use super::stage::type_rules::Lowered;
use crate::{Diagnostic, Editor, Ir, Op, Type};

/// It is given the body of each symbol table, and that of the op that the pipeline runs on.
pub type Prepare = fn(&mut Editor, &mut Scene) -> Result<(), Diagnostic>;

/// What an analysis can ask about the lowering that it prepares.
pub struct Scene<'a> {
    /// Whether the body is that of a symbol table, and not of one function.
    pub is_table: bool,
    rules: &'a Rules,
    scratch: Scratch,
}

impl Scene<'_> {
    /// Whether the type rules change `ty`.
    pub fn lowers_type(&mut self, ir: &Ir, ty: Type) -> bool {
        self.scratch.cx(ir, self.rules, None).lowering(ty).is_some_and(|lowered| lowered != Lowered::One(ty))
    }

    pub fn is_illegal(&self, ir: &Ir, op: Op) -> bool {
        self.rules.pass.legality(ir, op) == Some(Legality::Illegal)
    }
}

pub(crate) fn run(prepare: Prepare, rules: &Rules, ir: &mut Ir, is_table: bool) -> Result<(), Diagnostic> {
    prepare(&mut Editor { ir, changed: &mut false }, &mut Scene { is_table, rules, scratch: Scratch::default() })
}
