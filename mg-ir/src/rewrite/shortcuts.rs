//! Rules whose root is a trait or an interface lie between those of named ops, in the order of their benefits. Most ops
//! are in no such class, and go straight to the steps for their own name.

use super::automaton::{Automaton, Step, Steps, Test, of_kind};
use crate::Opcode;
use crate::decl::{OpDef, Traits};
use crate::registry::ByOpcode;

pub(super) struct Shortcuts {
    /// All that the roots ask for.
    traits: Traits,
    steps: Vec<Steps>,
    /// Where those of each opcode start and end.
    spans: ByOpcode<[u32; 2]>,
}

impl Shortcuts {
    /// `opcodes` has one for each kind. `None` unless some roots are classes, and all others are names.
    pub(super) fn new(automaton: &Automaton, opcodes: &[Opcode]) -> Option<Self> {
        let (mut traits, mut tables) = (Traits::NONE, Vec::new());
        for step in automaton.steps {
            match *step {
                Step::Root(first, table) => tables.push((first, table)),
                Step::If(Test::Has(0, wanted), _) if wanted != Traits::NONE => traits = traits.with(wanted),
                Step::If(Test::Implements(0, _), _) => {}
                _ => return None,
            }
        }
        (tables.len() < automaton.steps.len()).then_some(())?;
        let (mut steps, mut spans) = (Vec::new(), ByOpcode::new([0; 2]));
        for (kind, &opcode) in (0..).zip(opcodes) {
            let start = steps.len() as u32;
            steps
                .extend(tables.iter().map(|&(first, table)| of_kind(first, table, kind)).filter(|own| !own.is_empty()));
            spans.set(opcode, [start, steps.len() as u32]);
        }
        Some(Self { traits, steps, spans })
    }

    /// What to try on a root, in order; or `None` if it may be in one of the classes.
    #[inline]
    pub(super) fn get(&self, opcode: Opcode, def: &OpDef) -> Option<&[Steps]> {
        let [start, end] = self.spans.get(opcode);
        (def.interfaces.is_empty() && def.traits.without(self.traits) == def.traits)
            .then(|| &self.steps[start as usize..end as usize])
    }
}
