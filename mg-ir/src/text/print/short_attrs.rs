//! The attributes of an op in custom form: those that go without what their declaration implies, and the dictionaries.

use smallvec::SmallVec;

use super::Printer;
use super::custom::{Hazard, Progress, Subject};
use crate::decl::{AttrClass, EnumDef, Slot, Spelling, VISIBILITIES};
use crate::value::MAX_RANK;
use crate::{Attr, AttrKind, DYNAMIC, Ir, Name, Op, Scalar, Type};

/// The most elements and dimensions of a dense attribute that is printed as lists.
const MAX_LISTED: usize = 1 << 16;
const MAX_LISTED_RANK: usize = 8;

impl Printer<'_> {
    pub(super) fn spelled_attr(
        &mut self,
        subject: Subject,
        (slot, spelling): (Slot, Spelling),
        progress: &mut Progress,
    ) -> Option<&mut Self> {
        let (class, Some(attr)) = (slot.def(subject.def).class, subject.attr(slot)) else {
            return (spelling == Spelling::Visibility).then_some(self);
        };
        Some(match (spelling, class, *attr.kind()) {
            (Spelling::Short, ..) => self.short_attr(class, attr, progress)?,
            (Spelling::Qualified, AttrClass::Int(_), AttrKind::Opaque(..)) => return None,
            (Spelling::Qualified, ..) => self.short_attr(AttrClass::Any, attr, progress)?,
            (Spelling::Stripped, AttrClass::Declared(def), _) => self.attr_by_params(def, attr, def.in_attr(attr)?),
            (Spelling::Stripped, ..) => self.text("<").short_attr(class, attr, progress)?.text(">"),
            (Spelling::Untyped, _, AttrKind::Scalar(_) | AttrKind::Dense(_)) if !self.elides(attr) => {
                self.untyped_attr(attr)
            }
            (Spelling::SymbolName, _, AttrKind::String(name, None)) => self.symbol(name),
            (Spelling::QuotedCase, AttrClass::Enum(cases), _) => {
                let mut spellings = cases.spellings(cases.decode(attr)?);
                self.quoted(spellings.next().filter(|_| spellings.next().is_none())?.as_bytes())
            }
            (Spelling::Word, AttrClass::Enum(cases), _) => {
                let spellings: SmallVec<[_; 4]> = cases.spellings(cases.decode(attr)?).collect();
                self.word_or_string(Name::new(spellings.join(cases.separator.unwrap_or_default())))
            }
            (Spelling::Word, _, AttrKind::String(text, None)) => self.word_or_string(text),
            (Spelling::Visibility, _, AttrKind::String(text, None)) => {
                self.text(VISIBILITIES.into_iter().find(|word| text.is(word))?)
            }
            (Spelling::Dimensions, ..) => self.dimensions(attr)?,
            (Spelling::SymbolPath, _, AttrKind::Symbol(_)) => self.attr(attr),
            (Spelling::DenseList | Spelling::IndexList, _, AttrKind::Dense(dense)) => {
                let (ty, shape) = (dense.ty(), dense.ty().shape()?);
                // An empty list would hide the sizes after it. A splat may be far larger than its text.
                let rows =
                    shape.iter().try_fold(1_usize, |rows, &size| rows.checked_mul(usize::try_from(size).ok()?.max(1)));
                let is_shown = !shape.split_last()?.1.contains(&0) && rows? <= MAX_LISTED;
                (is_shown && shape.len() <= MAX_LISTED_RANK && ty == Type::tensor(shape, spelling.element()))
                    .then_some(())?;
                self.dense_lists(shape, &mut (0..).map_while(|at| dense.element(at)))
            }
            _ => return None,
        })
    }

    pub(super) fn short_attr(&mut self, class: AttrClass, attr: Attr, progress: &mut Progress) -> Option<&mut Self> {
        Some(match (class, *attr.kind()) {
            (AttrClass::Unit, AttrKind::Unit) => self,
            (AttrClass::Enum(cases), _) => {
                self.cases(cases, cases.decode(attr).filter(|&bits| cases.spellings(bits).next().is_some())?)
            }
            (AttrClass::Int(_) | AttrClass::Number(_), AttrKind::Scalar(scalar)) => self.scalar(scalar),
            (AttrClass::Size, AttrKind::Scalar(size)) => self.extent(size.to_i64()?),
            (AttrClass::Shape, _) => self.dimensions(attr)?,
            (AttrClass::Declared(def), kind) => {
                let start = self.text("").out.len();
                let end = self.stripped_attr(def, attr).out.len();
                let takes_type = matches!(kind, AttrKind::Opaque(_, None)) && self.out.get(start) == Some(&b'#');
                progress.hazards.extend(takes_type.then_some(Hazard::Untyped(end)));
                self
            }
            (AttrClass::TypeOf(constraint), AttrKind::Type(ty)) => match constraint.declared {
                Some(def) => self.stripped_type(def, ty),
                None => self.ty(ty),
            },
            (AttrClass::List(AttrClass::Any | AttrClass::Const), AttrKind::Array(_)) => self.attr(attr),
            (AttrClass::List(class), AttrKind::Array(items)) => {
                self.text("[");
                for (index, &item) in items.iter().enumerate() {
                    self.text(if index > 0 { ", " } else { "" }).short_attr(class.as_item(), item, progress)?;
                }
                self.text("]")
            }
            (AttrClass::Ints(_), AttrKind::DenseArray(_, items)) => {
                self.text("[").separated(items.iter().copied(), Self::scalar).text("]")
            }
            (AttrClass::String, AttrKind::String(text, None)) => self.quoted(text.bytes()),
            (AttrClass::Bool | AttrClass::Symbol | AttrClass::Type, AttrKind::Opaque(..)) => return None,
            (AttrClass::Any | AttrClass::Const, AttrKind::String(_, None) | AttrKind::Opaque(_, None)) => {
                progress.hazards.push(Hazard::Untyped(self.attr(attr).out.len()));
                self
            }
            // It would be read as the dictionary of the op.
            (_, AttrKind::Dictionary(_))
                if progress.no_dict_at.is_some_and(|at| self.out[at..].trim_ascii().is_empty()) =>
            {
                return None;
            }
            (AttrClass::Any | AttrClass::Const | AttrClass::Bool | AttrClass::Symbol | AttrClass::Type, _) => {
                self.attr(attr)
            }
            _ => return None,
        })
    }

    fn dense_lists(&mut self, shape: &[i64], elements: &mut impl Iterator<Item = Scalar>) -> &mut Self {
        let Some((&len, inner)) = shape.split_first() else { return elements.take(1).fold(self, Self::scalar) };
        self.text("[").separated(0..len, |printer, _| printer.dense_lists(inner, elements)).text("]")
    }

    /// `2x?x4`, or `[]` for none.
    fn dimensions(&mut self, sizes: Attr) -> Option<&mut Self> {
        let sizes = sizes.as_ints().filter(|sizes| sizes.len() <= MAX_RANK)?;
        if sizes.len() == 0 {
            return Some(self.text("[]"));
        }
        for (index, size) in sizes.enumerate() {
            self.text(if index > 0 { "x" } else { "" })
                .extent(Some(size).filter(|&size| size >= 0 || size == DYNAMIC)?);
        }
        Some(self)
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
        self.other_attrs(ir, op, "", shown, slots(ir, op, shown))
    }

    /// As [`attr_dict`](Self::attr_dict), after the keyword `attributes`.
    pub fn attr_dict_with_keyword(&mut self, ir: &Ir, op: Op, shown: &[&str]) -> &mut Self {
        self.other_attrs(ir, op, "attributes ", shown, slots(ir, op, shown))
    }

    /// `<{name = value, ...}>` for the declared attributes but those `shown`, if there are any.
    pub(super) fn prop_dict(&mut self, ir: &Ir, op: Op, shown: u64) -> &mut Self {
        let mut entries: SmallVec<[_; 8]> = declared_entries(ir, op, shown).collect();
        if entries.is_empty() {
            return self;
        }
        entries.sort_by_key(|&(name, _)| name);
        self.space().text("<").entries(entries).text(">")
    }

    #[inline]
    pub(super) fn other_attrs(&mut self, ir: &Ir, op: Op, keyword: &str, hidden: &[&str], shown: u64) -> &mut Self {
        let is_shown = |(slot, attr): (usize, &Option<Attr>)| attr.is_none() || shown & 1 << slot != 0;
        if ir.attrs(op).is_none() && ir.props(op).iter().enumerate().all(is_shown) {
            return self;
        }
        self.unshown_attrs(ir, op, keyword, hidden, shown)
    }

    #[inline(never)]
    fn unshown_attrs(&mut self, ir: &Ir, op: Op, keyword: &str, hidden: &[&str], shown: u64) -> &mut Self {
        let others = ir.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default();
        let others = others.iter().filter(|(name, _)| !hidden.iter().any(|hidden| name.is(hidden)));
        let mut entries: SmallVec<[_; 8]> =
            declared_entries(ir, op, shown).chain(others.map(|&(name, attr)| (name.bytes(), attr))).collect();
        if entries.is_empty() {
            return self;
        }
        entries.sort_by_key(|&(name, _)| name);
        self.space().text(keyword).entries(entries)
    }
}

/// The declared attributes that custom text has in a dictionary.
fn declared_entries(ir: &Ir, op: Op, shown: u64) -> impl Iterator<Item = (&'static [u8], Attr)> {
    let declared =
        ir.def(op).attrs.iter().zip(ir.props(op)).enumerate().filter(move |(slot, _)| shown & 1 << slot == 0);
    declared.filter_map(|(_, (def, &attr))| Some((def.name.as_bytes(), attr.filter(|&attr| !def.is_assumed(attr))?)))
}

/// One bit for each of the attributes `names`, and for those that custom text never shows.
fn slots(ir: &Ir, op: Op, names: &[&str]) -> u64 {
    let def = ir.def(op);
    let sizes = def.segments.into_iter().chain(def.successors.iter().filter_map(|successor| successor.list));
    let named = names.iter().filter_map(|name| def.slot(name.as_bytes()));
    sizes.map(usize::from).chain(named).fold(def.is_unknown().into(), |slots, slot| slots | 1 << slot)
}
