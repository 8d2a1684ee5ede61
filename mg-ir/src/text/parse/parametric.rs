//! Declared types and attributes: follows the declared format.
//!
//! Two tokens tell whether a group is there, or a list goes on. The checker of declarations refuses each format whose
//! text would mislead these tests, so the two must agree.

use super::{Kind, Parser, Result, token_at, unescape};
use crate::decl::{AttrClass, EnumDef, ParamPiece, Parametric, Presence};
use crate::eval::Cx;
use crate::{Attr, AttrKind, DYNAMIC, Diagnostic, Loc, Name, Scalar, Type, TypeKind};

/// One type or attribute that is being read.
struct Reading {
    def: &'static Parametric,
    params: smallvec::SmallVec<[Option<Attr>; 8]>,
    /// Where the text of the innermost open brackets starts. A comma is left out there.
    first: u32,
}

impl Parser<'_> {
    /// A type of `def` by its `<parameters>` alone, or any type in full.
    pub fn stripped_type(&mut self, def: &'static Parametric) -> Result<Type> {
        if !(def.is_enclosed && self.at("<")) {
            return self.ty();
        } else if def.is_native {
            return self.stripped_native(def).map(|opaque| Type::new(TypeKind::Opaque(opaque)));
        }
        let at = self.loc();
        self.nested(|parser| parser.declared_type(def, at))
    }

    /// An attribute of `def` by its `<parameters>` alone, or any attribute in full.
    pub fn stripped_attr(&mut self, def: &'static Parametric) -> Result<Attr> {
        if !(def.is_enclosed && self.at("<")) {
            return self.attr();
        } else if def.is_native {
            return self.stripped_native(def).map(|opaque| Attr::new(AttrKind::Opaque(opaque, None)));
        }
        self.attr_of_params(def)
    }

    /// An attribute of `def`, from the text after its name.
    pub(super) fn attr_of_params(&mut self, def: &'static Parametric) -> Result<Attr> {
        let at = self.loc();
        self.nested(|parser| parser.params(def).and_then(|params| parser.finish_attr(def, params, at)))
    }

    /// The text after the mnemonic of a type that starts `at`.
    pub(super) fn declared_type(&mut self, def: &'static Parametric, at: Loc) -> Result<Type> {
        let params = self.params(def)?;
        check(def, &params, at).map(|()| def.ty(&params))
    }

    /// Reads the type of an attribute that starts `at`, if it has one.
    pub(super) fn finish_attr(&mut self, def: &'static Parametric, mut params: Vec<Attr>, at: Loc) -> Result<Attr> {
        if let Some(slot) = def.type_param.map(usize::from) {
            let ty = self.optional_type()?.ok_or_else(|| self.missing(&format!("':' and the type of this '{def}'")))?;
            params[slot] = ty.into();
        }
        check(def, &params, at).map(|()| def.attr(&params))
    }

    /// The text after a mnemonic.
    pub(super) fn params(&mut self, def: &'static Parametric) -> Result<Vec<Attr>> {
        let mut reading = Reading { def, params: smallvec::smallvec![None; def.params.len()], first: self.token.start };
        self.param_pieces(def.format, &mut reading)?;
        Ok(def.params.iter().zip(reading.params).map(|(def, read)| read.unwrap_or_else(|| def.unset_param())).collect())
    }

    fn param_pieces(&mut self, pieces: &[ParamPiece], reading: &mut Reading) -> Result<()> {
        let def = reading.def;
        for (at, piece) in pieces.iter().enumerate() {
            let class = |slot: u8| def.params[usize::from(slot)].class;
            let is_size =
                || pieces[at + 1..].iter().find(|next| **next != ParamPiece::Space) == Some(&ParamPiece::Times);
            match *piece {
                ParamPiece::Space => {}
                ParamPiece::Token(",") if self.token.start == reading.first => {}
                ParamPiece::Token(token) => {
                    // A key that the format spells out may stand anywhere among those of the `key-values` after it.
                    if let [ParamPiece::Space, ParamPiece::Token("="), later @ ..] = &pieces[at + 1..]
                        && let Some(slots) = keyed_slots(later)
                        && self.key(def, slots).is_some()
                    {
                        self.keyed_params(slots, reading)?;
                        self.expect(",")?;
                    }
                    self.expect(token)?;
                    if ParamPiece::opens(token) {
                        reading.first = self.token.start;
                    }
                }
                ParamPiece::Times => self.times()?,
                ParamPiece::Value { slot, .. } => {
                    reading.params[usize::from(slot)] = Some(match class(slot) {
                        AttrClass::Int(ty) if self.spelling().starts_with(b"0x") && is_size() => {
                            Attr::int(ty, self.size()?)
                        }
                        class => self.param(def, class)?,
                    });
                }
                ParamPiece::Word { slot } => {
                    let word = self.take(Kind::Word).ok_or_else(|| self.missing("a word"))?;
                    reading.params[usize::from(slot)] = Some(Attr::string(Name::new(word)));
                }
                ParamPiece::LabelledMap { map, results, dims } => {
                    let label = class(results).item().declared().expect("the checker has seen to that");
                    for (slot, read) in [map, results, dims].into_iter().zip(self.labelled_map(label)?) {
                        reading.params[usize::from(slot)] = Some(read);
                    }
                    self.eat_before(",", |parser| ParamPiece::closes(super::ascii(parser.spelling())));
                }
                ParamPiece::Items { slot, may_be_empty, .. } => {
                    let (item, mut items) = (class(slot).item(), Vec::new());
                    let mut is_next = !may_be_empty || self.at_param(def, item);
                    while is_next {
                        items.push(self.param(def, item)?);
                        is_next = self.eat_before(",", |parser| parser.at_param(def, item));
                    }
                    reading.params[usize::from(slot)] = Some(Attr::new(AttrKind::Array(&items)));
                }
                ParamPiece::Shape { slot, ends_in_x, .. } => {
                    reading.params[usize::from(slot)] = Some(self.shape_param(ends_in_x)?);
                }
                ParamPiece::KeyValues { slots, .. } => self.keyed_params(slots, reading)?,
                ParamPiece::Group(then, otherwise) => {
                    // Nothing else starts with the bracket that encloses all, so a mistake after it is one in the group.
                    let count = if def.is_enclosed && def.format == [*piece] { 1 } else { 2 };
                    let is_there = self.sees(&[then], def, self.token.start == reading.first, count);
                    self.param_pieces(if is_there { then } else { otherwise }, reading)?;
                }
            }
        }
        Ok(())
    }

    /// Moves past `mark`, if what follows passes `test`.
    fn eat_before(&mut self, mark: &str, test: impl FnOnce(&mut Self) -> bool) -> bool {
        let here = (self.token, self.previous_end);
        let goes_on = self.eat(mark) && test(self);
        if !goes_on {
            (self.token, self.previous_end) = here;
        }
        goes_on
    }

    /// Whether the next `count` tokens may start the text of `runs`, the last of which comes first.
    fn sees(&mut self, runs: &[&[ParamPiece]], def: &Parametric, is_first: bool, count: usize) -> bool {
        let Some((run, outer)) = runs.split_last().filter(|_| count > 0) else { return true };
        let Some((&piece, rest)) = run.split_first() else { return self.sees(outer, def, is_first, count) };
        let then = |inner| outer.iter().copied().chain([rest, inner]).collect::<smallvec::SmallVec<[_; 6]>>();
        let class = |slot: u8| def.params[usize::from(slot)].class;
        let (is_next, may_be_empty) = match piece {
            ParamPiece::Space => (false, true),
            ParamPiece::Token(",") if is_first => (false, true),
            ParamPiece::Token(token) => {
                let here = (self.token, self.previous_end);
                let is_seen = self.eat(token) && self.sees(&then(&[]), def, ParamPiece::opens(token), count - 1);
                (self.token, self.previous_end) = here;
                return is_seen;
            }
            ParamPiece::Times => (true, false),
            ParamPiece::Word { .. } => (self.token.kind == Kind::Word, false),
            ParamPiece::LabelledMap { .. } => (self.at("(") || self.at("[") || self.at("{"), false),
            ParamPiece::Value { slot, .. } => (self.at_param(def, class(slot)), matches!(class(slot), AttrClass::Unit)),
            ParamPiece::Items { slot, may_be_empty, .. } => (self.at_param(def, class(slot).item()), may_be_empty),
            ParamPiece::Shape { may_be_empty, .. } => (self.at_size(), may_be_empty),
            ParamPiece::KeyValues { slots, may_be_empty } => (self.key(def, slots).is_some(), may_be_empty),
            ParamPiece::Group(one, other) => {
                return [one, other].into_iter().any(|inner| self.sees(&then(inner), def, is_first, count));
            }
        };
        is_next || may_be_empty && self.sees(&then(&[]), def, is_first, count)
    }

    /// The one of `slots` whose name is next.
    fn key(&self, def: &Parametric, slots: &[u8]) -> Option<usize> {
        slots.iter().map(|&slot| usize::from(slot)).find(|&slot| self.at(def.params[slot].name))
    }

    fn keyed_params(&mut self, slots: &[u8], reading: &mut Reading) -> Result<()> {
        let def = reading.def;
        while let Some(slot) = self.key(def, slots) {
            let param = &def.params[slot];
            if reading.params[slot].is_some() {
                return Err(self.error(format!("'{}' is given twice", param.name)));
            }
            self.advance();
            if !matches!(param.class, AttrClass::Unit) {
                self.expect("=")?;
            }
            reading.params[slot] = Some(self.param(def, param.class)?);
            if !self.eat_before(",", |parser| parser.key(def, slots).is_some()) {
                self.eat_before(",", |parser| ParamPiece::closes(super::ascii(parser.spelling())));
                break;
            }
        }
        let params = || slots.iter().map(|&slot| (&def.params[usize::from(slot)], reading.params[usize::from(slot)]));
        let lacking = params().find(|(param, read)| read.is_none() && matches!(param.presence, Presence::Required));
        match (self.stray_key(def), lacking) {
            (Some(at), _) => {
                let keys: Vec<&str> = params().map(|(param, _)| param.name).collect();
                Err(Diagnostic::error(at, format!("expected one of [{}]", keys.join(", "))))
            }
            (_, Some((param, _))) => Err(self.missing(&format!("a value for '{}' of '{def}'", param.name))),
            _ => Ok(()),
        }
    }

    /// The place of a `name =` that is next, maybe after a comma, and that the format has no use for.
    fn stray_key(&self, def: &Parametric) -> Option<Loc> {
        fn has(pieces: &[ParamPiece], token: &str) -> bool {
            pieces.iter().any(|piece| match *piece {
                ParamPiece::Group(then, otherwise) => has(then, token) || has(otherwise, token),
                ParamPiece::Token(own) => own == token,
                _ => false,
            })
        }
        let key = if self.at(",") { token_at(self.text, self.token.end as usize) } else { self.token };
        let is_key = key.kind == Kind::Word && self.spelling_of(token_at(self.text, key.end as usize)) == b"=";
        let is_known = def.params.iter().any(|param| param.name.as_bytes() == self.spelling_of(key));
        (is_key && !is_known && !has(def.format, "=")).then(|| Loc::at(key.start as usize))
    }

    fn at_size(&self) -> bool {
        self.token.kind == Kind::Integer || self.at("?")
    }

    fn shape_param(&mut self, ends_in_x: bool) -> Result<Attr> {
        let mut shape = Vec::new();
        while self.at_size() {
            shape.push(if self.eat("?") { DYNAMIC } else { self.size()? });
            self.check_rank(&shape)?;
            let has_x = self.token.start == self.previous_end && self.spelling().starts_with(b"x");
            if !ends_in_x && !has_x {
                break;
            }
            self.times()?;
            if !ends_in_x && !self.at_size() {
                return Err(self.missing("a size after 'x'"));
            }
        }
        Ok(Attr::ints(Type::I64, shape))
    }

    /// Whether a parameter of `def` that has this class may start here.
    fn at_param(&self, def: &Parametric, class: AttrClass) -> bool {
        let (kind, at_bool) = (self.token.kind, || self.at("true") || self.at("false"));
        let at_stripped = || class.declared().is_some_and(|inner| inner.is_enclosed) && self.at("<");
        match class {
            AttrClass::Unit => false,
            AttrClass::Int(ty) => self.at_integer() || ty.width() == Some(1) && at_bool(),
            AttrClass::Number(_) => self.at_integer() || kind == Kind::Float,
            AttrClass::Size => self.at_size(),
            AttrClass::Bool => at_bool(),
            AttrClass::String => kind == Kind::String,
            AttrClass::Symbol => kind == Kind::Symbol,
            AttrClass::Enum(cases) => self.at_case(cases),
            AttrClass::Ints(_) | AttrClass::List(_) | AttrClass::Shape => self.at("["),
            AttrClass::Type | AttrClass::TypeOf(_) => self.at_type() || at_stripped() || self.at_bare_type(def),
            AttrClass::Declared(_) => kind == Kind::Hash || at_stripped(),
            AttrClass::Any | AttrClass::Const => self.at_attr(),
        }
    }

    fn param(&mut self, def: &Parametric, class: AttrClass) -> Result<Attr> {
        Ok(match class {
            AttrClass::Unit => Attr::unit(),
            AttrClass::Int(ty) | AttrClass::Number(ty) => self.scalar(ty)?.into(),
            AttrClass::Size => Attr::int(Type::I64, if self.eat("?") { DYNAMIC } else { self.integer()? }),
            AttrClass::Bool if self.at_param(def, class) => self.scalar(Type::I1)?.into(),
            AttrClass::Bool => return Err(self.error("expected 'true' or 'false'")),
            AttrClass::String => Attr::string(self.optional_string().ok_or_else(|| self.error("expected a string"))?),
            AttrClass::Symbol => Attr::symbol(self.symbol()?),
            AttrClass::Enum(cases) => self.enum_param(cases)?,
            AttrClass::Ints(ty) => {
                let items: Vec<Scalar> = self.list("[", "]", |parser| parser.scalar(ty))?;
                Attr::new(AttrKind::DenseArray(ty, &items))
            }
            AttrClass::Shape => {
                self.expect("[")?;
                let shape = self.shape_param(false)?;
                self.expect("]").map(|()| shape)?
            }
            AttrClass::List(item) => {
                Attr::new(AttrKind::Array(&self.list("[", "]", |parser| parser.param(def, *item))?))
            }
            AttrClass::Type | AttrClass::TypeOf(_) => match class.declared() {
                _ if self.at_bare_type(def) => self.nested(|parser| parser.bare_type(def.dialect))?.into(),
                Some(inner) => self.stripped_type(inner)?.into(),
                None => self.ty()?.into(),
            },
            AttrClass::Declared(inner) => self.stripped_attr(inner)?,
            AttrClass::Any | AttrClass::Const => self.attr()?,
        })
    }

    /// One case, or flags with their separator between them.
    fn enum_param(&mut self, def: &'static EnumDef) -> Result<Attr> {
        let mut bits = 0;
        loop {
            let spelling =
                if self.token.kind == Kind::String { unescape(self.spelling()) } else { self.spelling().into() };
            bits |= def.case(&spelling).ok_or_else(|| self.error(format!("expected one of [{}]", def.choices())))?;
            self.advance();
            let goes_on = match def.separator.map(str::trim) {
                None => false,
                Some("") => self.at_case(def),
                Some(mark) => self.eat_before(mark, |parser| parser.at_case(def)),
            };
            if !goes_on {
                return Ok(def.encode(bits).expect("every case is valid"));
            }
        }
    }

    fn at_bare_type(&self, def: &Parametric) -> bool {
        self.peek_word().is_some_and(|word| def.bare_types.contains(&word))
    }

    /// A type of `dialect` that goes without its prefix.
    fn bare_type(&mut self, dialect: &'static str) -> Result<Type> {
        let at = self.loc();
        let Some(def) = self.registry.declared(dialect.as_bytes(), true, self.spelling()).filter(|def| !def.is_native)
        else {
            return self.bare_opaque_type(dialect);
        };
        self.advance();
        self.declared_type(def, at)
    }
}

/// The parameters of the `key-values` in the first optional group of `pieces`.
fn keyed_slots(pieces: &[ParamPiece]) -> Option<&'static [u8]> {
    pieces.iter().find_map(|piece| match piece {
        ParamPiece::Group([.., ParamPiece::KeyValues { slots, .. }], []) => Some(*slots),
        _ => None,
    })
}

fn check(def: &Parametric, params: &[Attr], at: Loc) -> Result<()> {
    let checked = def.check(&mut Cx::new(&mut Vec::new()), params, true);
    checked.map_err(|fault| Diagnostic::error(at, format!("'{def}' {fault}")))
}
