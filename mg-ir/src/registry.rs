//! Op names as small integers, and the declarations that one tool knows.

use std::fmt;
use std::num::NonZeroU32;

use rustc_hash::FxHashMap;

use crate::RuleSet;
use crate::decl::{Dialect, EnumDef, OpDef, Parametric, Traits, UNKNOWN};
use crate::value::Interner;

/// The name of an op, known or not. Numbers are dense, so they index tables.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Opcode(pub(crate) NonZeroU32);

static OPCODES: Interner<&'static str> = Interner::new();

impl Opcode {
    /// The opcode of any name such as `arith.addi`, declared or not.
    pub fn named(name: &str) -> Self {
        Self(OPCODES.intern(name, |known| *known == name, || Box::leak(name.into())))
    }

    pub fn name(self) -> &'static str {
        OPCODES.item(self.0)
    }

    /// The name up to its first dot.
    pub fn dialect(self) -> &'static str {
        self.name().split('.').next().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.get() as usize
    }
}

impl fmt::Display for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// A table with an entry for some opcodes, and one answer for all others.
#[derive(Clone, Default)]
pub(crate) struct ByOpcode<T> {
    entries: Vec<T>,
    otherwise: T,
}

impl<T: Copy> ByOpcode<T> {
    pub(crate) fn new(otherwise: T) -> Self {
        Self { entries: Vec::new(), otherwise }
    }

    pub(crate) fn set(&mut self, opcode: Opcode, value: T) {
        if opcode.index() >= self.entries.len() {
            self.entries.resize((opcode.index() + 1).next_power_of_two(), self.otherwise);
        }
        self.entries[opcode.index()] = value;
    }

    #[inline]
    pub(crate) fn get(&self, opcode: Opcode) -> T {
        self.entries.get(opcode.index()).copied().unwrap_or(self.otherwise)
    }
}

/// The dialects that a tool knows.
#[derive(Clone)]
pub struct Registry {
    dialects: Vec<&'static Dialect>,
    defs: ByOpcode<&'static OpDef>,
    by_name: FxHashMap<&'static [u8], Opcode>,
    constants: ByOpcode<&'static [&'static str]>,
    /// The ops that a later table declares again.
    replaced: Vec<Opcode>,
}

impl Registry {
    /// A registry of `dialects`. Reading text needs `builtin` among them. Of two declarations of an op, the later holds.
    pub fn new(dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        let (defs, constants) = (ByOpcode::new(&UNKNOWN), ByOpcode::<&[&str]>::new(&[]));
        let mut registry = Self {
            dialects: dialects.into_iter().collect(),
            defs,
            by_name: Default::default(),
            constants,
            replaced: Vec::new(),
        };
        registry.by_name.reserve(registry.dialects.iter().map(|dialect| dialect.ops.len()).sum());
        for dialect in &registry.dialects {
            for def in dialect.ops {
                let opcode = Opcode::named(def.name);
                let earlier = registry.defs.get(opcode);
                registry.replaced.extend((!earlier.is_unknown() && !std::ptr::eq(earlier, *def)).then_some(opcode));
                registry.defs.set(opcode, def);
                registry.constants.set(opcode, dialect.constants);
                registry.by_name.insert(def.name.as_bytes(), opcode);
            }
        }
        registry
    }

    /// The opcode of the declared op `name`.
    pub fn lookup(&self, name: impl AsRef<[u8]>) -> Option<Opcode> {
        self.by_name.get(name.as_ref()).copied()
    }

    #[doc(hidden)]
    #[inline]
    pub fn def(&self, opcode: Opcode) -> &'static OpDef {
        self.defs.get(opcode)
    }

    /// Whether the rules of `set` were checked against a declaration of `opcode` that another has replaced.
    #[inline]
    pub(crate) fn hides(&self, opcode: Opcode, set: &RuleSet) -> bool {
        let is_own = || set.dialects.iter().flat_map(|table| table.ops).any(|&def| std::ptr::eq(def, self.def(opcode)));
        !self.replaced.is_empty() && self.replaced.contains(&opcode) && !is_own()
    }

    /// The table that declares `dialect`, and those that extend it.
    pub(crate) fn tables(&self, dialect: &[u8]) -> impl Iterator<Item = &'static Dialect> {
        self.dialects.iter().copied().filter(move |table| table.name.as_bytes() == dialect)
    }

    pub(crate) fn enums(&self, dialect: &[u8]) -> impl Iterator<Item = &'static EnumDef> {
        self.tables(dialect).flat_map(|table| table.enums).copied()
    }

    pub(crate) fn declared(&self, dialect: &[u8], is_type: bool, mnemonic: &[u8]) -> Option<&'static Parametric> {
        let mut all = self.tables(dialect).flat_map(|table| table.parametrics).copied();
        all.find(|def| def.is_type == is_type && def.mnemonic.as_bytes() == mnemonic)
    }

    /// Whether `dialect` lists the types that it does not declare, and `mnemonic` is none of them.
    pub(crate) fn rules_out_type(&self, dialect: &[u8], mnemonic: &str) -> bool {
        let mut lists = self.tables(dialect).filter_map(|table| table.opaque_types).peekable();
        lists.peek().is_some() && lists.all(|names| !names.contains(&mnemonic))
    }

    /// The op of `dialect` that does nothing but go to a block.
    pub(crate) fn jump(&self, dialect: &str) -> Option<Opcode> {
        let jump =
            self.tables(dialect.as_bytes()).flat_map(|table| table.ops).find(|op| op.traits.contains(Traits::JUMP))?;
        self.lookup(jump.name)
    }

    /// The jump of the first dialect that has one.
    pub(crate) fn first_jump(&self) -> Option<Opcode> {
        self.dialects.iter().find_map(|dialect| self.jump(dialect.name))
    }

    pub(crate) fn op_names(&self) -> impl Iterator<Item = &'static str> {
        self.dialects.iter().flat_map(|dialect| dialect.ops).map(|def| def.name)
    }

    /// The ops that may hold a folded result of `opcode`.
    pub(crate) fn constant_ops(&self, opcode: Opcode) -> impl Iterator<Item = Opcode> {
        self.constants.get(opcode).iter().filter_map(|name| self.lookup(name))
    }
}
