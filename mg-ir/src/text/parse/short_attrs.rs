//! The declared attributes of an op in custom form, which go without what their declaration implies.

use super::{Draft, Kind, Parser, Result, unescape};
use crate::decl::{AttrClass, EnumDef, Slot, Spelling, VISIBILITIES};
use crate::eval::Cx;
use crate::{Attr, AttrKind, DYNAMIC, Dense, Diagnostic, Loc, Name, Scalar, Type};

impl<'a> Parser<'a> {
    pub(super) fn spelled_attr(&mut self, draft: &mut Draft<'a>, slot: Slot, spelling: Spelling) -> Result<()> {
        let (def, at) = (slot.def(draft.def), self.loc());
        let attr = match spelling {
            Spelling::Short | Spelling::QuotedCase => self.short_attr(draft, def.class, def.name)?,
            Spelling::Qualified => self.attr()?,
            Spelling::Stripped => self.nameless_attr(draft, def.class, def.name)?,
            Spelling::Untyped => {
                draft.untyped.push((slot, self.token));
                return self.skip_untyped();
            }
            Spelling::SymbolName => Attr::string(self.symbol()?),
            Spelling::Word => {
                let text = self.take(Kind::Word).map(Name::new).or_else(|| self.optional_string());
                let text = text.ok_or_else(|| self.error("expected a word or a string"))?;
                let AttrClass::Enum(cases) = def.class else { return draft.set_once(slot, Attr::string(text)) };
                let unfit =
                    || Diagnostic::error(at, format!("expected one of [{}] for '{}'", cases.choices(), def.name));
                cases.of_text(&text.to_string()).ok_or_else(unfit)?
            }
            Spelling::Visibility => match VISIBILITIES.into_iter().find(|word| self.eat(word)) {
                Some(word) => Attr::string(Name::new(word)),
                None => {
                    draft.set_or_forbid(def.name, None);
                    return Ok(());
                }
            },
            Spelling::Dimensions => self.dimensions()?,
            Spelling::SymbolPath if self.token.kind == Kind::Symbol => self.attr()?,
            Spelling::SymbolPath => return Err(self.error("expected a symbol name, such as '@name'")),
            Spelling::DenseList | Spelling::IndexList if self.at("[") => {
                let fault = || Diagnostic::error(at, "expected lists of integers that are equally long and deep");
                dense_of_lists(self.attr()?, spelling.element()).ok_or_else(fault)?
            }
            Spelling::DenseList | Spelling::IndexList => return Err(self.missing("'['")),
        };
        if !matches!(def.class, AttrClass::Enum(_)) || spelling == Spelling::Qualified {
            check_class(attr, def.class, def.name, at)?;
        }
        draft.set_once(slot, attr)
    }

    pub(super) fn short_attr(&mut self, draft: &Draft, class: AttrClass, name: &str) -> Result<Attr> {
        Ok(match class {
            AttrClass::Unit => Attr::unit(),
            AttrClass::Enum(cases) if self.token.kind == Kind::Hash => {
                let (at, attr) = (self.loc(), self.attr()?);
                let unfit = || Diagnostic::error(at, format!("expected one of [{}] for '{name}'", cases.choices()));
                cases.decode(attr).map(|_| attr).ok_or_else(unfit)?
            }
            AttrClass::Enum(cases) => self.cases_while(cases, name, |parser, mark| match mark {
                "" => parser.at_case(cases) && !parser.at_next_op(draft),
                _ => parser.eat_in_list(mark, draft, |parser| parser.at_case(cases)),
            })?,
            AttrClass::Int(ty) | AttrClass::Number(ty) => self.scalar(ty)?.into(),
            AttrClass::Size => Attr::int(Type::I64, if self.eat("?") { crate::DYNAMIC } else { self.integer()? }),
            AttrClass::Shape => self.dimensions()?,
            AttrClass::Declared(def) => self.stripped_attr(def)?,
            AttrClass::TypeOf(constraint) if let Some(def) = constraint.declared => self.stripped_type(def)?.into(),
            AttrClass::List(item) => {
                let items = self.list("[", "]", |parser| parser.short_attr(draft, item.as_item(), name))?;
                Attr::new(AttrKind::Array(&items))
            }
            AttrClass::Ints(ty) => {
                let items: Vec<Scalar> = self.list("[", "]", |parser| parser.scalar(ty))?;
                Attr::new(AttrKind::DenseArray(ty, &items))
            }
            // A colon after this belongs to the op.
            AttrClass::String => Attr::string(self.optional_string().ok_or_else(|| self.error("expected a string"))?),
            _ => self.attr()?,
        })
    }

    /// Reads the literal of `slot` again, now that its type is known.
    pub(super) fn give_type(&mut self, draft: &mut Draft<'a>, slot: Slot, ty: Type) -> Result<()> {
        let at = draft.untyped.iter().rposition(|&(own, _)| own == slot).expect("the checker has it read before");
        let (here, (_, start)) = ((self.token, self.previous_end), draft.untyped.remove(at));
        self.token = start;
        let attr = if self.eat("dense") { self.dense(Some(ty))? } else { self.scalar(ty)?.into() };
        (self.token, self.previous_end) = here;
        draft.set_once(slot, attr)
    }

    fn nameless_attr(&mut self, draft: &Draft, class: AttrClass, name: &str) -> Result<Attr> {
        match class {
            _ if self.token.kind == Kind::Hash => self.short_attr(draft, class, name),
            AttrClass::Enum(cases) => {
                let attr = self.expect("<").and_then(|()| self.cases(cases, name))?;
                self.expect(">").map(|()| attr)
            }
            AttrClass::Declared(def) => self.attr_of_params(def),
            _ => unreachable!("the checker allows no other"),
        }
    }

    /// `2x?x4`, or `[]` for none.
    fn dimensions(&mut self) -> Result<Attr> {
        let mut sizes = Vec::new();
        if self.eat("[") {
            return self.expect("]").map(|()| Attr::ints(Type::I64, sizes));
        }
        loop {
            sizes.push(if self.eat("?") { DYNAMIC } else { self.size()? });
            self.check_rank(&sizes)?;
            if self.token.start != self.previous_end || !self.spelling().starts_with(b"x") {
                return Ok(Attr::ints(Type::I64, sizes));
            }
            self.times()?;
        }
    }

    /// Reads `<{name = value, ...}>` into `draft`, if it is next.
    pub(super) fn prop_dict(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        if !self.eat("<") {
            return Ok(());
        }
        if !self.at("{") {
            return Err(self.missing("'{' to begin the properties"));
        }
        self.attr_dict(draft)?;
        self.expect(">")
    }

    /// Sets the enum attribute `name` to the case that is next, or else to its first.
    pub fn case_or_first(&mut self, draft: &mut Draft<'a>, name: &str) {
        let def = draft.enum_def(name).expect("the op declares the enum");
        let written = def.case(self.spelling()).inspect(|_| _ = self.advance());
        draft.set(name, def.encode(written.unwrap_or(def.cases[0].1)).expect("every case is valid"));
    }

    /// One case of an enum, or several flags with commas or their own separator between them.
    pub fn cases(&mut self, def: &'static EnumDef, name: &str) -> Result<Attr> {
        self.cases_while(def, name, |parser, mark| if mark.is_empty() { parser.at_case(def) } else { parser.eat(mark) })
    }

    /// `goes_on` moves past a separator that continues the flags. An empty one is a space.
    pub(super) fn cases_while(
        &mut self,
        def: &'static EnumDef,
        name: &str,
        goes_on: impl Fn(&mut Self, &str) -> bool,
    ) -> Result<Attr> {
        let mut bits = 0;
        loop {
            let spelling =
                if self.token.kind == Kind::String { unescape(self.spelling()) } else { self.spelling().into() };
            let unknown = || self.error(format!("expected one of [{}] for '{name}'", def.choices()));
            bits |= def.case(&spelling).ok_or_else(unknown)?;
            self.advance();
            if !def.separator.is_some_and(|separator| goes_on(self, separator.trim()) || goes_on(self, ",")) {
                return Ok(def.encode(bits).expect("every case is valid"));
            }
        }
    }
}

fn dense_of_lists(lists: Attr, element: Type) -> Option<Attr> {
    let (mut shape, mut level) = (Vec::new(), vec![lists]);
    while let Some(len) = level.first().and_then(|first| first.as_array()).map(<[Attr]>::len) {
        let rows: Option<Vec<_>> = level.iter().map(|row| row.as_array().filter(|row| row.len() == len)).collect();
        level = rows?.concat();
        shape.push(len as i64);
    }
    let number = |item: &Attr| item.as_scalar().filter(|number| number.ty() == Type::I64)?.to_i64();
    let numbers = level.iter().map(|item| Some(crate::Scalar::int(element, number(item)?.into())));
    Dense::from_elements(Type::tensor(&shape, element), numbers.collect::<Option<Vec<_>>>()?)
}

/// An unknown attribute passes, but for where a number is needed.
pub(super) fn check_class(attr: Attr, class: AttrClass, name: &str, at: Loc) -> Result<()> {
    if attr.is_opaque() && !matches!(class, AttrClass::Int(_))
        || class.decode(&mut Cx::new(&mut Vec::new()), attr).is_some()
    {
        return Ok(());
    }
    Err(Diagnostic::error(at, format!("attribute '{name}' must be {}, but got {attr}", class.description())))
}
