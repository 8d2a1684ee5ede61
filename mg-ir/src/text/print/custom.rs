//! Ops in custom form: follows the declared format.

use smallvec::SmallVec;

use super::Printer;
use super::faithful::{
    follows_attr_dict, is_present, shows_something, types_follow, variable_type, would_gain_terminator,
};
use crate::decl::{AttrClass, AttrDef, EnumDef, Piece};
use crate::{Attr, AttrKind, Block, DYNAMIC, Ir, Op, Type, Value};

impl Printer<'_> {
    /// Prints `op` in its custom form. If it has none that can express it, prints nothing and says so.
    pub(super) fn custom_op(&mut self, ir: &Ir, op: Op) -> bool {
        let def = ir.def(op);
        let Some(format) = def.format.filter(|format| !self.options.generic && types_follow(ir, op, format)) else {
            return false;
        };
        let (start, runs) = (self.out.len(), self.runs.len());
        let has_prefix = def.name.as_bytes().get(self.default_dialect.len()) == Some(&b'.');
        let short = has_prefix.then(|| def.name.strip_prefix(self.default_dialect)).flatten().map(|rest| &rest[1..]);
        // `loc` would be read as the location of the op before.
        self.text(short.filter(|&short| !short.contains('.') && short != "loc").unwrap_or(def.name));
        let mut untyped = Vec::new();
        let printed = self.pieces(ir, op, format, &mut untyped).is_some()
            && !untyped
                .iter()
                .any(|&end| self.out.get(end..).is_some_and(|rest| rest.trim_ascii_start().starts_with(b":")));
        if !printed {
            self.spaced = false;
            self.out.truncate(start);
            self.runs.truncate(runs);
        }
        printed
    }

    /// Notes in `untyped` where each attribute ends that would take a colon after it for the start of its type.
    fn pieces(&mut self, ir: &Ir, op: Op, pieces: &[Piece], untyped: &mut Vec<usize>) -> Option<()> {
        let (def, format) = (ir.def(op), ir.def(op).format?);
        let operand_types = |index: u8| ir.group(op, index.into()).iter().map(|&value| ir.ty(value));
        let result_types = |index: u8| {
            let range = def.result_range(ir.results(op).len(), index.into()).unwrap_or(0..0);
            range.map(move |at| ir.ty(ir.result(op, at)))
        };
        for piece in pieces {
            match *piece {
                Piece::Token(token) => self.text(token),
                Piece::Space => self.space(),
                Piece::Operand(index) => match *ir.group(op, index.into()) {
                    [only] => self.value(ir, only),
                    ref values => self.values(ir, values.iter().copied()),
                },
                Piece::OperandType(index) => self.types(operand_types(index)),
                Piece::ResultType(index) => self.types(result_types(index)),
                Piece::ResultTypes => self.types(ir.result_types(op)),
                Piece::Arrow { result, .. } if result_types(result).len() == 0 => &mut *self,
                Piece::Arrow { result, always } => {
                    self.arrow_types(&result_types(result).collect::<SmallVec<[Type; 4]>>(), always)
                }
                Piece::Mixed { operand, slot } => {
                    self.mixed(ir, ir.group(op, operand.into()), ir.prop(op, slot.into())?)?
                }
                Piece::TypeVar(var) => self.ty(variable_type(ir, op, var)?),
                Piece::FunctionType(operand, result) => {
                    let inputs: SmallVec<[Type; 8]> = operand_types(operand).collect();
                    self.signature(&inputs, &result_types(result).collect::<SmallVec<[Type; 4]>>())
                }
                Piece::Attr(slot) => {
                    let def = &def.attrs[usize::from(slot)];
                    let attr = ir.prop(op, slot.into()).or_else(|| def.default_attr())?;
                    self.declared_attr(def, attr)?;
                    match (def.class, attr.kind()) {
                        (AttrClass::Any | AttrClass::Const, AttrKind::String(_, None) | AttrKind::Opaque(_, None)) => {
                            untyped.push(self.out.len());
                        }
                        (_, AttrKind::Dictionary(_)) if follows_attr_dict(format, slot) => return None,
                        _ => {}
                    }
                    &mut *self
                }
                Piece::QuotedCase(slot) => {
                    let def = &def.attrs[usize::from(slot)];
                    let AttrClass::Enum(cases) = def.class else { return None };
                    let mut spellings =
                        cases.spellings(cases.decode(ir.prop(op, slot.into()).or_else(|| def.default_attr())?)?);
                    self.quoted(spellings.next().filter(|_| spellings.next().is_none())?.as_bytes())
                }
                Piece::SymbolName(slot) => {
                    let AttrKind::String(name, None) = *ir.prop(op, slot.into())?.kind() else { return None };
                    self.symbol(name)
                }
                Piece::Successor(index) => {
                    let count = if def.successors[usize::from(index)].list.is_some() { usize::MAX } else { 1 };
                    let branches = ir.branches(op).skip(index.into()).take(count);
                    self.separated(branches, |printer, (block, args)| printer.successor(ir, block, args))
                }
                Piece::Region(first) if would_gain_terminator(ir, op, first.into()) => return None,
                Piece::Region(index) if usize::from(index) < def.fixed_regions() => {
                    self.region(ir, op, index.into(), true)
                }
                // MLIR prints the space before a list of regions even if the list is empty.
                Piece::Region(first) => {
                    self.text("").separated(first.into()..ir.inside(op).1.len(), |printer, index| {
                        printer.region(ir, op, index, true)
                    })
                }
                Piece::AttrDict => self.other_attrs(ir, op, "", &[], || Piece::shown(format)),
                Piece::AttrDictWithKeyword => self.other_attrs(ir, op, "attributes ", &[], || Piece::shown(format)),
                Piece::Optional(inner) if is_present(ir, op, inner) => {
                    self.pieces(ir, op, inner, untyped).map(|()| &mut *self)?
                }
                Piece::Optional(_) if shows_something(ir, op, piece) => return None,
                Piece::Optional(_) => &mut *self,
                Piece::Extern { print, .. } => print(self, ir, op).map(|()| &mut *self)?,
            };
        }
        Some(())
    }

    /// `numbers`, with the next of `values` in the place of each that is dynamic.
    fn mixed(&mut self, ir: &Ir, values: &[Value], numbers: Attr) -> Option<&mut Self> {
        let (numbers, mut values) = (numbers.as_ints()?, values.iter());
        if numbers.clone().filter(|&number| number == DYNAMIC).count() != values.len() {
            return None;
        }
        Some(self.separated(numbers, |printer, number| match number {
            DYNAMIC => printer.values(ir, values.next().copied()),
            _ => printer.int(number),
        }))
    }

    /// `^block`, or `^block(operands : types)`.
    pub fn successor(&mut self, ir: &Ir, block: Block, args: &[Value]) -> &mut Self {
        self.block_name(block);
        if args.is_empty() {
            return self;
        }
        self.text("(").values(ir, args.iter().copied()).text(" : ").types(args.iter().map(|&arg| ir.ty(arg))).text(")")
    }

    /// The case of the enum attribute `name`, unless it is absent or at its default.
    pub fn optional_case(&mut self, ir: &Ir, op: Op, name: &str) -> Option<&mut Self> {
        let slot = ir.def(op).slot(name.as_bytes())?;
        let (AttrClass::Enum(def), Some(attr)) = (ir.def(op).attrs[slot].class, ir.prop(op, slot)) else {
            return Some(self);
        };
        let bits = def.decode(attr)?;
        Some(if def.spellings(bits).eq([""]) { self } else { self.cases(def, bits) })
    }

    /// An attribute in the short form that its declaration allows.
    fn declared_attr(&mut self, def: &AttrDef, attr: Attr) -> Option<&mut Self> {
        Some(match (def.class, *attr.kind()) {
            (AttrClass::Unit, AttrKind::Unit) => self,
            (AttrClass::Enum(cases), _) => {
                self.cases(cases, cases.decode(attr).filter(|&bits| cases.spellings(bits).next().is_some())?)
            }
            (AttrClass::Int(_), AttrKind::Scalar(scalar)) => self.scalar(scalar),
            (AttrClass::Ints(_), AttrKind::DenseArray(_, items)) => {
                self.text("[").separated(items.iter().copied(), Self::scalar).text("]")
            }
            (AttrClass::String, AttrKind::String(text, None)) => self.quoted(text.bytes()),
            (AttrClass::Bool | AttrClass::Symbol | AttrClass::Type, AttrKind::Opaque(..)) => return None,
            (AttrClass::Any | AttrClass::Const | AttrClass::Bool | AttrClass::Symbol | AttrClass::Type, _) => {
                self.attr(attr)
            }
            _ => return None,
        })
    }

    pub(super) fn cases(&mut self, def: &EnumDef, bits: u32) -> &mut Self {
        for (index, spelling) in def.spellings(bits).enumerate() {
            self.text(def.separator.filter(|_| index > 0).unwrap_or(""));
            if EnumDef::is_bare(spelling.as_bytes()) {
                self.text(spelling)
            } else {
                self.quoted(spelling.as_bytes())
            };
        }
        self
    }

    /// `{name = value, ...}` for all attributes of `op` but those in `shown`, if there are any.
    pub fn attr_dict(&mut self, ir: &Ir, op: Op, shown: &[&str]) -> &mut Self {
        self.other_attrs(ir, op, "", shown, || slots(ir, op, shown))
    }

    /// As [`attr_dict`](Self::attr_dict), after the keyword `attributes`.
    pub fn attr_dict_with_keyword(&mut self, ir: &Ir, op: Op, shown: &[&str]) -> &mut Self {
        self.other_attrs(ir, op, "attributes ", shown, || slots(ir, op, shown))
    }

    #[inline]
    fn other_attrs(
        &mut self,
        ir: &Ir,
        op: Op,
        keyword: &str,
        hidden: &[&str],
        shown: impl FnOnce() -> u64,
    ) -> &mut Self {
        if ir.attrs(op).is_none() && ir.props(op).iter().all(Option::is_none) {
            return self;
        }
        let def = ir.def(op);
        let sizes = def.segments.into_iter().chain(def.successors.iter().filter_map(|successor| successor.list));
        let shown = sizes.fold(shown() | u64::from(def.is_unknown()), |shown, slot| shown | 1 << slot);
        if ir.attrs(op).is_none()
            && ir.props(op).iter().enumerate().all(|(slot, attr)| attr.is_none() || shown & 1 << slot != 0)
        {
            return self;
        }
        let declared = def.attrs.iter().zip(ir.props(op)).enumerate().filter(|(slot, _)| shown & 1 << slot == 0);
        let declared = declared
            .filter_map(|(_, (def, &attr))| Some((def.name.as_bytes(), attr.filter(|&attr| !def.is_assumed(attr))?)));
        let others = ir.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default();
        let others = others.iter().filter(|(name, _)| !hidden.iter().any(|hidden| name.is(hidden)));
        let mut entries: SmallVec<[_; 8]> = declared.chain(others.map(|&(name, attr)| (name.bytes(), attr))).collect();
        if entries.is_empty() {
            return self;
        }
        entries.sort_by_key(|&(name, _)| name);
        self.space().text(keyword).entries(entries)
    }
}

fn slots(ir: &Ir, op: Op, names: &[&str]) -> u64 {
    names.iter().filter_map(|name| ir.def(op).slot(name.as_bytes())).fold(0, |slots, slot| slots | 1 << slot)
}
