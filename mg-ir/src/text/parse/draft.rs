//! An op between its first token and its creation.

use super::{Argument, Operand, Result, Token};
use crate::decl::{AttrClass, EnumDef, OpDef, SEGMENT_SIZES, Slot, TypeVars, UNKNOWN};
use crate::eval::{Cx, Val};
use crate::{Attr, Block, Diagnostic, Ir, Loc, Name, Op, Opcode, Region, Type, Value};

/// An op while it is being read. Operands and results go by their position in the declaration.
pub struct Draft<'a> {
    pub(super) opcode: Opcode,
    pub(super) def: &'static OpDef,
    pub(super) at: Loc,
    pub(super) is_custom: bool,
    /// The dialect whose prefix the op after this one may leave out.
    pub(super) outer_dialect: &'static str,
    /// The declared operands that custom text has given so far, one bit for each.
    pub(super) counted: u64,
    /// The declared operands, then the declared results.
    pub(super) groups: Vec<Group<'a>>,
    pub(super) vars: TypeVars,
    /// The slots that the text has set, default values included.
    pub(super) written: u64,
    pub(super) props: Vec<Option<Attr>>,
    pub(super) attrs: Vec<(Name, Attr)>,
    pub(super) successors: Vec<Block>,
    pub(super) successor_args: Vec<Value>,
    pub(super) successor_sizes: Vec<usize>,
    pub(super) regions: Vec<Region>,
    pub(super) body: Option<Box<Ir>>,
    pub(super) values: Vec<Value>,
    pub(super) types: Vec<Type>,
    /// The items of attributes that the rounds being read have given, each with the number of its list.
    pub(super) items: Vec<(u8, Val)>,
    /// The fields of attributes that have been read.
    pub(super) fields: Vec<(Slot, Attr)>,
    /// The literals that wait for their types, each with its first token.
    pub(super) untyped: Vec<(Slot, Token)>,
    /// The arguments that have been named ahead of their regions.
    pub(super) named: Vec<Named<'a>>,
    /// The regions that are written as the one op that they apply, which wait for the types.
    pub(super) applied: Vec<Applied>,
    /// What a syntax in Rust derives from the whole op.
    pub(super) derived: Option<(&'static str, Derive)>,
}

type Derive = fn(&Ir, Op) -> Option<Attr>;

pub(super) struct Applied {
    pub(super) region: u8,
    pub(super) opcode: Opcode,
    pub(super) at: Loc,
    pub(super) attrs: Option<Attr>,
    /// Which of so many arguments it takes.
    pub(super) operands: fn(usize) -> Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Named<'a> {
    pub(super) arg: Argument<'a>,
    /// One bit for each region that takes it.
    pub(super) regions: u64,
    pub(super) has_type: bool,
}

#[derive(Default)]
pub(super) struct Group<'a> {
    pub(super) operands: Vec<Operand<'a>>,
    pub(super) types: Vec<Type>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(opcode: Opcode) -> Self {
        Self {
            opcode,
            def: &UNKNOWN,
            at: Loc::UNKNOWN,
            is_custom: false,
            outer_dialect: "",
            counted: 0,
            groups: Vec::new(),
            vars: TypeVars::default(),
            written: 0,
            props: Vec::new(),
            attrs: Vec::new(),
            successors: Vec::new(),
            successor_args: Vec::new(),
            successor_sizes: Vec::new(),
            regions: Vec::new(),
            body: None,
            values: Vec::new(),
            types: Vec::new(),
            items: Vec::new(),
            fields: Vec::new(),
            untyped: Vec::new(),
            named: Vec::new(),
            applied: Vec::new(),
            derived: None,
        }
    }

    pub(super) fn reset(&mut self, opcode: Opcode, def: &'static OpDef, at: Loc) {
        (self.opcode, self.def, self.at, self.is_custom) = (opcode, def, at, false);
        (self.vars, self.written, self.counted) = (TypeVars::default(), 0, 0);
        let groups = def.operands.len() + def.results.len();
        self.groups.resize_with(self.groups.len().max(groups), Group::default);
        for group in &mut self.groups[..groups] {
            group.operands.clear();
            group.types.clear();
        }
        self.props.clear();
        self.props.resize(def.attrs.len(), None);
        self.attrs.clear();
        self.successors.clear();
        self.successor_args.clear();
        self.successor_sizes.clear();
        self.regions.clear();
        self.values.clear();
        self.types.clear();
    }

    pub fn def(&self) -> &'static OpDef {
        self.def
    }

    pub fn operands(&mut self, index: usize) -> &mut Vec<Operand<'a>> {
        &mut self.groups[index].operands
    }

    /// The types of an operand. Left empty, they are inferred from the declaration.
    pub fn operand_types(&mut self, index: usize) -> &mut Vec<Type> {
        &mut self.groups[index].types
    }

    /// The types of a result. Left empty, they are inferred from the declaration.
    pub fn result_types(&mut self, index: usize) -> &mut Vec<Type> {
        &mut self.groups[self.def.operands.len() + index].types
    }

    /// An error at the name of the op. `message` completes "'dialect.name' op ...".
    pub fn error(&self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(self.at, format!("'{}' op {message}", self.opcode))
    }

    /// Sets an attribute that the op declares.
    pub fn set(&mut self, name: &str, value: Attr) {
        self.set_slot(self.def.slot(name.as_bytes()).expect("the op declares the attribute"), value);
    }

    /// As [`set`](Self::set), where `None` keeps the attribute out of any dictionary that follows too.
    pub fn set_or_forbid(&mut self, name: &str, value: Option<Attr>) {
        match value {
            Some(value) => self.set(name, value),
            None => self.written |= self.def.slot(name.as_bytes()).map_or(0, |slot| 1 << slot),
        }
    }

    /// Sets an attribute that the op does not declare.
    pub fn set_undeclared(&mut self, name: &str, value: Attr) -> Result<()> {
        self.add_attr((Name::new(name), value), self.at)
    }

    /// Sets an attribute to what `derive` gives once the op is made, unless the text has given it.
    pub fn derive(&mut self, name: &'static str, derive: Derive) {
        self.derived = Some((name, derive));
    }

    /// Whether a region has been written as the one op that it applies.
    pub fn has_applied_op(&self) -> bool {
        !self.applied.is_empty()
    }

    /// Takes back a declared attribute that has been read.
    pub fn unset(&mut self, name: &str) {
        self.props[self.def.slot(name.as_bytes()).expect("the op declares the attribute")] = None;
    }

    /// What a declared attribute has been set to.
    pub fn attr(&self, name: &str) -> Option<Attr> {
        self.props[self.def.slot(name.as_bytes())?]
    }

    /// Whether the body that has been read has any block.
    pub fn has_blocks(&self) -> bool {
        self.body.as_ref().is_some_and(|body| body.block_bound() > 0)
    }

    /// How a declared attribute is stored, if it is an enum.
    pub(super) fn enum_def(&self, name: &str) -> Option<&'static EnumDef> {
        let AttrClass::Enum(def) = self.def.attrs[self.def.slot(name.as_bytes())?].class else { return None };
        Some(def)
    }

    pub(super) fn set_slot(&mut self, slot: usize, value: Attr) {
        self.props[slot] = self.def.attrs[slot].stored(value);
        self.written |= 1 << slot;
    }

    /// Sets an attribute that a dictionary must not have given.
    #[inline]
    pub(super) fn set_once(&mut self, slot: Slot, value: Attr) -> Result<()> {
        match slot {
            Slot::Own(own) => self.forbid(slot).map(|()| self.set_slot(own.into(), value)),
            Slot::Field(..) => {
                self.fields.push((slot, value));
                Ok(())
            }
        }
    }

    /// Keeps an attribute out of any dictionary, before or after.
    #[inline]
    pub(super) fn forbid(&mut self, slot: Slot) -> Result<()> {
        let Slot::Own(own) = slot else { return Ok(()) };
        if self.written & 1 << own != 0 {
            return Err(self.given_twice(self.def.attrs[usize::from(own)].name, self.at));
        }
        self.written |= 1 << own;
        Ok(())
    }

    /// What has been read of an attribute or a field.
    pub(super) fn stored(&self, slot: Slot) -> Option<Attr> {
        match slot {
            Slot::Own(own) => self.props[usize::from(own)],
            Slot::Field(..) => self.fields.iter().find(|&&(own, _)| own == slot).map(|&(_, value)| value),
        }
    }

    /// Makes an attribute of its fields, unless a dictionary has given all of it.
    pub(super) fn assemble(&mut self, slot: u8) -> Result<()> {
        let def = self.def.declared_attr(slot);
        let read: Vec<_> = (0..def.params.len()).map(|field| self.stored(Slot::Field(slot, field as u8))).collect();
        self.fields.retain(|&(own, _)| !matches!(own, Slot::Field(own, _) if own == slot));
        if self.written & 1 << slot != 0 && read.iter().all(Option::is_none) {
            return Ok(());
        }
        let params: Vec<Attr> =
            read.into_iter().zip(def.defaults()).map(|(read, unset)| read.unwrap_or(unset)).collect();
        let checked = def.check(&mut Cx::new(&mut Vec::new()), &params, true);
        checked.map_err(|fault| Diagnostic::error(self.at, format!("'{def}' {fault}")))?;
        self.set_once(Slot::Own(slot), def.attr(&params))
    }

    #[cold]
    fn given_twice(&self, name: impl std::fmt::Display, at: Loc) -> Diagnostic {
        Diagnostic::error(
            at,
            format!("'{}' op has attribute '{name}' elsewhere, so it cannot be given here", self.opcode),
        )
    }

    /// Files an entry of a dictionary under the declared attribute of that name, or else with the others.
    pub(super) fn add_attr(&mut self, (name, value): (Name, Attr), at: Loc) -> Result<()> {
        let renamed = || {
            let [current, _] = SEGMENT_SIZES.iter().find(|[_, older]| name.is(older))?;
            self.def.slot(current.as_bytes()).filter(|slot| self.written & 1 << slot == 0)
        };
        match self.def.slot(name.bytes()).or_else(renamed) {
            // MLIR writes a unit property that is not set so.
            Some(slot)
                if matches!(self.def.attrs[slot].class, AttrClass::Unit)
                    && value == crate::Scalar::bool(false).into() =>
            {
                self.forbid(Slot::Own(slot as u8))?
            }
            Some(slot) if self.written & 1 << slot == 0 => self.set_slot(slot, value),
            None if self.attrs.last().is_none_or(|(last, _)| last.bytes() < name.bytes()) => {
                self.attrs.push((name, value))
            }
            None if self.attrs.iter().all(|&(other, _)| other != name) => self.attrs.push((name, value)),
            _ => return Err(self.given_twice(name, at)),
        }
        Ok(())
    }
}
