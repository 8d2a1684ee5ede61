//! What it takes to read a program, apply a rule to it and run it.

use std::sync::Arc;

use mg_ir::rt::{Code, OpDef, Traits};
use mg_ir::{Dialect, Module, Opcode, ParseOptions, Passes, PrintOptions, Registry, RuleSet, Source};

use crate::machine::Meanings;
use crate::model::Op;
use crate::{Findings, Library};

/// The ops from which a program is built around a pattern.
pub struct Scaffold<Op> {
    pub function: Op,
    pub call: Op,
    /// Those that give constants, unless the dialect of a type names its own.
    pub constants: Vec<Op>,
    /// Some that compute, touch memory, loop and branch.
    pub fillers: Vec<Op>,
}

pub struct Workshop {
    pub(crate) library: &'static Library,
    pub(crate) meanings: Meanings,
    pub(super) rules: &'static RuleSet,
    pub(super) passes: Passes,
    registry: Arc<Registry>,
    pub(super) scaffold: Scaffold<usize>,
}

impl Workshop {
    /// `library` comes from [`Library::check_meanings`]. The others are those of the program.
    pub fn new(
        library: &'static Library,
        dialects: &[&'static Dialect],
        externs: &[(&str, Code)],
        mut passes: Passes,
        scaffold: &Scaffold<&str>,
    ) -> Result<Self, Findings> {
        let rules = crate::interpret::interpret(library, dialects, externs, true);
        let (model, rules) = (&library.model, rules.map_err(|faults| Findings::new(library.files.clone(), faults))?);
        let dialects = [dialects, rules.dialects].concat();
        passes.add_rules(rules);
        let op = |name: &&str| model.op_named(name).expect("the scaffold is built in");
        let is_own = |own: &&Op| {
            library.files[own.span.file].role != crate::Role::Known && own.traits.contains(Traits::CONSTANT)
        };
        let own = model.ops.iter().filter(is_own).filter_map(|own| model.op_named(&own.name));
        let scaffold = Scaffold {
            function: op(&scaffold.function),
            call: op(&scaffold.call),
            constants: scaffold.constants.iter().map(op).chain(own).collect(),
            fillers: scaffold.fillers.iter().map(op).collect(),
        };
        let (meanings, registry) = (Meanings::new(library, &dialects, externs), Arc::new(Registry::new(dialects)));
        Ok(Self { library, meanings, rules, passes, registry, scaffold })
    }

    pub(super) fn def(&self, op: &Op) -> Option<&'static OpDef> {
        Some(self.registry.def(Opcode::named(&op.name))).filter(|def| !def.is_unknown())
    }

    /// A module that has not been verified.
    pub(super) fn parse(&self, text: &str) -> Option<Module> {
        let mut options = ParseOptions::default();
        (options.allow_unregistered, options.serial) = (true, true);
        Module::parse(&self.registry, &Arc::new(Source::new("program", text)), options).ok()
    }
}

pub(super) fn printed(module: &Module) -> String {
    let mut options = PrintOptions::default();
    (options.serial, options.local_scope) = (true, true);
    String::from_utf8_lossy(&module.print(options)).into_owned()
}
