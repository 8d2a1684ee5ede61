//! The custom text form of an op, as a tree of pieces that both the parser and the printer follow.
//!
//! Numbers are positions in the declaration. The checker of declarations has worked out how far the parser must look
//! ahead at each group, and what the printer must find absent to leave one out.

use smallvec::SmallVec;

use super::{AttrClass, AttrDef, EnumDef, OpDef, Parametric, TypeSpec};
use crate::eval::{Code, Cx, Val};
use crate::text::{Draft, Parser, Printer};
use crate::{Attr, Diagnostic, Ir, Op, Type};

#[derive(Clone, Copy)]
pub enum Piece {
    /// A keyword or a punctuation mark.
    Token(&'static str),
    /// Printed only if something follows it on the line.
    Space,
    /// A space that is printed whatever follows.
    Blank,
    /// A line break, and then so many more spaces than the op has before it.
    Newline(u8),
    Element(Element),
    /// The next item of one of the [`Repeat::lists`] around it.
    Item(Element, u8),
    Assume(&'static Assumption),
    /// The types of an operand or a result whose constraint is a declared type, by their parameters alone.
    StrippedTypes(Whose),
    /// Makes the attribute in this slot of the fields that have been read.
    Assemble(u8),
    /// Letters and integer attributes that make up one word, such as `e5m10`.
    OneWord(&'static [Piece]),
    /// Present if its anchor is. The parser tells by its first `looks` pieces.
    Optional {
        anchor: Element,
        looks: u8,
        pieces: &'static [Piece],
    },
    /// The printer takes the first alternative that can express the op. The parser tries `tests` in turn: each names an
    /// alternative, and how many of its pieces to look for.
    Choice {
        alternatives: &'static [Alternative],
        tests: &'static [(u8, u8)],
    },
    /// Groups that each start with a keyword of their own, and are read in any order.
    Clauses {
        clauses: &'static [&'static [Piece]],
        has_commas: bool,
    },
    Repeat(&'static Repeat),
    Extern {
        parse: for<'a> fn(&mut Parser<'a>, &mut Draft<'a>) -> Result<(), Diagnostic>,
        /// Gives `None` for an op that the form cannot express, which is then printed in generic form. For an op with
        /// no regions it may look only at the op's own types and attributes, as its text serves all ops with those.
        print: fn(&mut Printer, &Ir, Op) -> Option<()>,
    },
}

/// Text that stands for some part of the op.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Operand(u8),
    Operands,
    Types(Whose),
    /// `-> types`, unless there are none. Parentheses are printed where needed, or `always`.
    Arrow {
        results: Whose,
        always: bool,
    },
    /// `(operand types) -> result types`
    FunctionType(Whose, Whose),
    TypeVar(u8),
    Attr(Slot, Spelling),
    /// The items of an array attribute, with the next value of an operand in the place of each that is dynamic.
    Mixed {
        operand: u8,
        slot: u8,
    },
    /// An element of a dense attribute that has the type of the operand `flag`.
    CaseValue {
        slot: u8,
        flag: u8,
        is_unsigned: bool,
    },
    Successor(u8),
    Region(u8, Entry, Ending),
    /// The next argument of the entry blocks of `regions`, which has a bit for each.
    Argument {
        regions: u64,
        has_type: bool,
    },
    /// `(%argument: type {attributes}, ...) -> results`, for the function type in `slot`.
    FunctionSignature {
        slot: u8,
        region: u8,
        arg_attrs: Option<u8>,
        res_attrs: Option<u8>,
    },
    /// The name of the op that a region applies to its arguments.
    OneOp(u8),
    /// The attributes but those `shown`, which has a bit for each slot; after the `keyword` `attributes`, or bare.
    AttrDict {
        keyword: bool,
        shown: u64,
    },
    /// `<{...}>` for the declared attributes but those `shown`.
    PropDict {
        shown: u64,
    },
}

/// The values whose types are meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    Operand(u8),
    Result(u8),
    Operands,
    Results,
}

/// Where an attribute is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Own(u8),
    /// A parameter of a declared attribute.
    Field(u8, u8),
}

/// How an attribute is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    /// Without what its declaration implies.
    Short,
    /// As in a dictionary.
    Qualified,
    /// An enum or a declared attribute without its name, in whichever brackets it has: `<left>`. Its full form is read too.
    Stripped,
    /// A number or a `dense<...>` without its type. As the target of an [`Assumption`], that type.
    Untyped,
    /// A string as `@name`.
    SymbolName,
    /// A case as `"case"`.
    QuotedCase,
    /// A string without quotes, where it needs none.
    Word,
    /// `private`, `public`, `nested` or nothing.
    Visibility,
    /// `2x?x4`
    Dimensions,
    /// `@outer::@inner`
    SymbolPath,
    /// A dense tensor of `i64` as `[[0, 1], [2, 3]]`.
    DenseList,
    /// The same for one of `index`.
    IndexList,
}

impl Spelling {
    /// The type of the numbers in a dense tensor that is written as lists.
    pub(crate) fn element(self) -> crate::Type {
        if self == Self::IndexList { crate::Type::INDEX } else { crate::Type::I64 }
    }
}

/// Where the arguments of a region are written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Inside,
    Before,
    InSignature,
}

/// When an implicit terminator with no operands is printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Never,
    WithAttrs,
    Always,
}

/// A part that has no text. The parser computes it, and the printer sees that it is so.
pub struct Assumption {
    pub target: Element,
    /// Which of the [`Repeat::lists`] it is an item of.
    pub list: Option<u8>,
    /// What the code takes: types, type variables and attributes.
    pub reads: &'static [Element],
    pub value: Code,
}

pub struct Alternative {
    pub pieces: &'static [Piece],
    /// What must be there for it to be printed.
    pub anchor: Option<Element>,
    /// What only the other alternatives show, and so must be absent.
    pub omits: &'static [Element],
    /// Whether a function type at its start would be taken for another alternative.
    pub avoids_parenthesis: bool,
}

/// Rounds that each show the next items of some lists, until all have been shown.
pub struct Repeat {
    pub round: &'static [Piece],
    /// A token, or nothing.
    pub separator: &'static str,
    /// Each with the number of its items in a round. A list with several is cut into as many columns.
    pub lists: &'static [(Element, u8)],
    /// The tokens that may follow the last round, if the op cannot end there and nothing else can follow.
    pub closers: &'static [&'static str],
}

/// The cases of [`Spelling::Visibility`].
pub const VISIBILITIES: [&str; 3] = ["private", "public", "nested"];

/// The keywords and the marks that start an attribute with a type, other than a number or a boolean.
pub const CONSTANT_STARTS: [&str; 4] = ["[", "dense", "dense_resource", "sparse"];

impl Piece {
    /// Whether `test` holds of one of `pieces`, at any depth.
    pub(crate) fn any(pieces: &[Self], test: &mut impl FnMut(&Self) -> bool) -> bool {
        pieces.iter().any(|piece| {
            test(piece)
                || match *piece {
                    Self::OneWord(pieces) | Self::Optional { pieces, .. } => Self::any(pieces, test),
                    Self::Choice { alternatives, .. } => alternatives.iter().any(|one| Self::any(one.pieces, test)),
                    Self::Clauses { clauses, .. } => clauses.iter().any(|clause| Self::any(clause, test)),
                    Self::Repeat(repeat) => Self::any(repeat.round, test),
                    _ => false,
                }
        })
    }

    /// Whether the parser takes no token for it.
    #[inline]
    pub(crate) fn is_layout(&self) -> bool {
        matches!(self, Self::Space | Self::Blank | Self::Newline(_) | Self::Assume(_) | Self::Assemble(_))
    }

    /// The part of the op that it stands for, if it is not a group.
    #[inline]
    pub(crate) fn element(&self) -> Option<Element> {
        match *self {
            Self::Element(element) | Self::Item(element, _) => Some(element),
            Self::StrippedTypes(whose) => Some(Element::Types(whose)),
            Self::Assume(assumption) => Some(assumption.target),
            _ => None,
        }
    }
}

impl Element {
    /// What the code of a requirement or a region declaration takes, given how many type variables, attributes, operands and
    /// results are declared.
    pub fn arguments([vars, attrs, operands, results]: [usize; 4]) -> impl Iterator<Item = Self> {
        let vars = (0..vars as u8).map(Self::TypeVar);
        let attrs = (0..attrs as u8).map(|slot| Self::Attr(Slot::Own(slot), Spelling::Short));
        let values = (0..operands as u8).map(Whose::Operand).chain((0..results as u8).map(Whose::Result));
        vars.chain(attrs).chain(values.map(Self::Types))
    }
}

impl AttrClass {
    /// The class by which an item of this class is written. In short form, flags would run into the next item.
    pub(crate) fn as_item(self) -> Self {
        match self {
            Self::Unit | Self::Enum(EnumDef { separator: Some(_), .. }) => Self::Any,
            other => other,
        }
    }
}

impl OpDef {
    /// The declaration of an attribute whose fields the format shows.
    pub(crate) fn declared_attr(&self, slot: u8) -> &'static Parametric {
        self.attrs[usize::from(slot)].class.declared().expect("only a declared attribute has fields")
    }

    /// The declared type that the constraint of an operand or a result names.
    pub(crate) fn declared_type(&self, whose: Whose) -> Option<&'static Parametric> {
        let value = match whose {
            Whose::Operand(at) => &self.operands[usize::from(at)],
            Whose::Result(at) => &self.results[usize::from(at)],
            Whose::Operands | Whose::Results => return None,
        };
        match value.ty {
            TypeSpec::Var(var) => self.type_vars[usize::from(var)].declared,
            TypeSpec::Each(constraint) => constraint.declared,
            TypeSpec::Fixed(_) | TypeSpec::Derived(_) => None,
        }
    }

    pub(crate) fn arguments(&self) -> impl Iterator<Item = Element> + use<> {
        Element::arguments([self.type_vars.len(), self.attrs.len(), self.operands.len(), self.results.len()])
    }
}

impl Assumption {
    /// The types that `val` gives: those of a list, or one type for each of `count` values.
    pub(crate) fn types(cx: &Cx, val: Val, count: usize) -> Option<SmallVec<[Type; 8]>> {
        match val {
            Val::Type(ty) => Some(SmallVec::from_elem(ty, count)),
            list => cx.items(list)?.iter().map(|item| item.ty()).collect(),
        }
    }
}

impl Whose {
    /// Whether it is one value, whatever the op.
    #[inline]
    pub(crate) fn is_single(self, def: &OpDef) -> bool {
        match self {
            Self::Operand(at) => def.operands[usize::from(at)].arity == super::Arity::One,
            Self::Result(at) => def.results[usize::from(at)].arity == super::Arity::One,
            Self::Operands | Self::Results => false,
        }
    }
}

impl Slot {
    #[inline]
    pub(crate) fn def(self, op: &OpDef) -> &'static AttrDef {
        match self {
            Self::Own(slot) => &op.attrs[usize::from(slot)],
            Self::Field(slot, field) => &op.declared_attr(slot).params[usize::from(field)],
        }
    }

    /// What it holds if nothing is stored or written.
    #[inline]
    pub(crate) fn unset(self, op: &OpDef) -> Option<Attr> {
        match self {
            Self::Own(_) => self.def(op).default_attr(),
            Self::Field(..) => self.def(op).unset_param().present(),
        }
    }

    /// The class of its items, as a [`Repeat`] shows them.
    pub(crate) fn item_class(self, op: &OpDef) -> AttrClass {
        match self.def(op).class {
            AttrClass::Ints(ty) => AttrClass::Int(ty),
            AttrClass::List(item) => item.as_item(),
            _ => AttrClass::Any,
        }
    }

    /// The item that holds `val`.
    pub(crate) fn item(self, op: &OpDef, cx: &Cx, val: Val) -> Option<Attr> {
        match self.def(op).class {
            AttrClass::Ints(ty) => AttrClass::Int(ty).encode(cx, val),
            class => class.item().encode(cx, val),
        }
    }
}
