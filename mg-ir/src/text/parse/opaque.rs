//! What starts with `#` or `!`: an alias, or an attribute or type of a dialect. Those we do not know are kept as text.

use super::aliases::Definition;
use super::{Kind, MAX_NESTING, Parser, Result, ascii, token_at};
use crate::decl::{EnumDef, EnumStorage, Parametric};
use crate::text::lexer::{is_word, with_line_feeds};
use crate::{Alias, Aliased, Attr, AttrKind, Diagnostic, Loc, Name, Opaque, Type, TypeKind};

/// The longest text of a declared type that is read only once.
const MAX_REMEMBERED: usize = 1024;

/// `#dialect.body` or `#dialect<body>`.
struct Symbol<'a> {
    start: usize,
    is_type: bool,
    dialect: &'a [u8],
    /// The start of the body, where the text leaves that out.
    implied: &'a str,
    body: std::ops::Range<usize>,
    end: usize,
    aliases: Vec<Alias>,
}

impl<'a> Parser<'a> {
    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        if let Some(Aliased::Type(ty)) = self.alias()? {
            return Ok(ty);
        }
        let symbol = self.dialect_symbol()?;
        let text = &self.text[symbol.start..symbol.end];
        if let Some(&(ty, depth)) = self.declared_types.get(text).filter(|(_, depth)| self.depth + depth <= MAX_NESTING)
        {
            self.extent.depth = self.extent.depth.max(self.depth + depth);
            self.resume_at(symbol.end);
            return Ok(ty);
        }
        let (at, mnemonic) = (self.loc(), self.mnemonic(&symbol));
        match self.registry.declared(symbol.dialect, true, mnemonic) {
            Some(def) if !def.is_native => {
                let outer = std::mem::replace(&mut self.extent.depth, self.depth);
                let ty = self.within(&symbol, |parser| parser.declared_type(def, at))?;
                // Each use of an alias counts toward the size of the one being defined.
                if symbol.aliases.is_empty() && text.len() <= MAX_REMEMBERED {
                    self.declared_types.insert(text, (ty, self.extent.depth - self.depth));
                }
                self.extent.depth = self.extent.depth.max(outer);
                return Ok(ty);
            }
            None if self.registry.rules_out_type(symbol.dialect, ascii(mnemonic)) => {
                let message = format!("expected a type of the '{}' dialect", ascii(symbol.dialect));
                return Err(Diagnostic::error(Loc::at(symbol.body.start), message));
            }
            _ => {}
        }
        Ok(Type::new(TypeKind::Opaque(self.opaque(&symbol)?)))
    }

    /// A type of `dialect` that is kept as text, and goes without its prefix.
    pub(super) fn bare_opaque_type(&mut self, dialect: &'static str) -> Result<Type> {
        let (start, mut aliases) = (self.token.start as usize, Vec::new());
        let end = self.symbol_end(&mut aliases)?;
        let symbol =
            Symbol { start, is_type: true, dialect: dialect.as_bytes(), implied: "", body: start..end, end, aliases };
        Ok(Type::new(TypeKind::Opaque(self.opaque(&symbol)?)))
    }

    /// A type or an attribute of the native `def`, by the `<...>` that follows its name.
    pub(super) fn stripped_native(&mut self, def: &Parametric) -> Result<Opaque<'static>> {
        let (start, mut aliases) = (self.token.start as usize, Vec::new());
        let (end, dialect) = (self.balanced(start, &mut aliases)?, def.dialect.as_bytes());
        self.opaque(&Symbol {
            start,
            is_type: def.is_type,
            dialect,
            implied: def.mnemonic,
            body: start..end,
            end,
            aliases,
        })
    }

    pub(super) fn dialect_attr(&mut self) -> Result<Attr> {
        if let Some(Aliased::Attr(attr)) = self.alias()? {
            return Ok(attr);
        }
        let symbol = self.dialect_symbol()?;
        self.resume_at(symbol.body.start);
        for def in self.registry.enums(symbol.dialect) {
            if let EnumDef { storage: EnumStorage::Attr { mnemonic, angled, .. }, .. } = *def
                && self.eat(mnemonic)
            {
                angled.then(|| self.expect("<")).transpose()?;
                // An empty set of flags may have no case to spell it.
                let nothing = def.encode(0).filter(|_| self.at(">") && def.spellings(0).next().is_none());
                let attr = nothing.map_or_else(|| self.cases(def, mnemonic), Ok)?;
                angled.then(|| self.expect(">")).transpose()?;
                return self.leave_symbol(&symbol).map(|()| attr);
            }
        }
        if let Some(def) =
            self.registry.declared(symbol.dialect, false, self.mnemonic(&symbol)).filter(|def| !def.is_native)
        {
            let params = self.within(&symbol, |parser| parser.params(def)).or_else(|error| {
                // As in MLIR, a format such as `<$value> : $type` may go on after the brackets of `#dialect.name<...>`.
                let goes_on = !def.is_enclosed && symbol.body.end == symbol.end && self.at(":");
                goes_on.then_some(()).ok_or(error)?;
                self.resume_at(symbol.body.start);
                self.advance();
                self.params(def)
            })?;
            return self.finish_attr(def, params, Loc::at(symbol.start));
        }
        let opaque = self.opaque(&symbol)?;
        Ok(Attr::new(AttrKind::Opaque(opaque, self.optional_type()?.filter(|&ty| ty != Type::NONE))))
    }

    /// Finds the extent of the symbol that is next, without moving.
    fn dialect_symbol(&mut self) -> Result<Symbol<'a>> {
        let (name, name_end) = (&self.spelling()[1..], self.token.end as usize);
        let mut aliases = Vec::new();
        let end = self.symbol_end(&mut aliases)?;
        let (dialect, body) = match name.iter().position(|&byte| byte == b'.') {
            Some(dot) => (&name[..dot], name_end - name.len() + dot + 1..end),
            None => (name, name_end + 1..end - 1),
        };
        if !is_word(dialect) {
            return Err(self.error(format!("invalid dialect name '{}'", ascii(dialect))));
        }
        Ok(Symbol {
            start: self.token.start as usize,
            is_type: self.token.kind == Kind::Bang,
            dialect,
            implied: "",
            body,
            end,
            aliases,
        })
    }

    /// The end of the name that is next, or of the brackets that it touches.
    fn symbol_end(&mut self, aliases: &mut Vec<Alias>) -> Result<usize> {
        let name_end = self.token.end as usize;
        if self.text.get(name_end) == Some(&b'<') { self.balanced(name_end, aliases) } else { Ok(name_end) }
    }

    /// The end of the brackets that open at byte `at`. Notes the aliases inside.
    fn balanced(&mut self, mut at: usize, aliases: &mut Vec<Alias>) -> Result<usize> {
        let mut open = Vec::new();
        loop {
            let token = token_at(self.text, at);
            let spelling = self.spelling_of(token);
            at = token.end as usize;
            match (token.kind, spelling) {
                _ if open.len() > 2 * MAX_NESTING => return Err(self.too_deep()),
                (Kind::Mark, [mark @ (b'<' | b'(' | b'[' | b'{')]) => open.push((*mark, token.start)),
                (Kind::Mark, [mark @ (b'>' | b')' | b']' | b'}')]) => match (open.last(), mark) {
                    (Some((b'<', _)), b'>')
                    | (Some((b'(', _)), b')')
                    | (Some((b'[', _)), b']')
                    | (Some((b'{', _)), b'}') => {
                        open.pop();
                    }
                    // The `>=` of an integer set closes nothing.
                    (_, b'>') if self.text.get(at) == Some(&b'=') => {}
                    _ => break,
                },
                (Kind::Hash | Kind::Bang, _) if self.text.get(at) != Some(&b'<') => {
                    if let Some(&Definition { target, extent, .. }) = self.aliases.get(spelling) {
                        let alias = Alias { name: Name::new(&spelling[1..]), target };
                        aliases.extend((!aliases.contains(&alias)).then_some(alias));
                        self.extent.depth = self.extent.depth.max(self.depth + extent.depth);
                    }
                }
                (Kind::End, _) | (Kind::Invalid(_), [b'"', ..]) => break,
                _ => {}
            }
            // Nor does its `<=` open anything.
            if spelling == b"<" && open.len() > 1 && self.text.get(at) == Some(&b'=') {
                open.pop();
            }
            if open.is_empty() {
                return Ok(at);
            }
        }
        let (mark, start) = open.last().copied().unwrap_or((b'<', self.token.start));
        Err(Diagnostic::error(Loc::at(start as usize), format!("this '{}' is never closed", char::from(mark))))
    }

    fn mnemonic(&self, symbol: &Symbol) -> &'a [u8] {
        self.spelling_of(token_at(&self.text[..symbol.body.end], symbol.body.start))
    }

    /// Has `read` take all that follows the mnemonic of `symbol`, and shows it nothing beyond.
    fn within<T>(&mut self, symbol: &Symbol, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let whole = self.text;
        self.text = &whole[..symbol.body.end];
        self.resume_at(symbol.body.start);
        self.advance();
        let result = read(self).and_then(|read| match self.token.kind {
            Kind::End => Ok(read),
            _ => Err(self.missing("the end of the type or attribute")),
        });
        self.text = whole;
        self.resume_at(symbol.end);
        result
    }

    /// Moves to the end of a symbol whose body a dialect has read.
    fn leave_symbol(&mut self, symbol: &Symbol) -> Result<()> {
        if (self.token.start as usize) < symbol.body.end || self.previous_end as usize > symbol.end {
            return Err(self.missing("the end of the type or attribute"));
        }
        self.resume_at(symbol.end);
        Ok(())
    }

    /// Moves past `symbol`, and gives it as it is first spelled in the file.
    fn opaque(&mut self, symbol: &Symbol) -> Result<Opaque<'static>> {
        let Symbol { start, is_type, .. } = *symbol;
        if !self.options.allow_unregistered && self.registry.tables(symbol.dialect).next().is_none() {
            let (at, what) = (Loc::at(start), if is_type { "type" } else { "attribute" });
            let error = Diagnostic::error(at, format!("{what} of the unknown dialect '{}'", ascii(symbol.dialect)));
            return Err(error.with_note(at, "to keep it as it is, pass --allow-unregistered-dialect"));
        }
        self.resume_at(symbol.end);
        let body = Name::new([symbol.implied.as_bytes(), &with_line_feeds(&self.text[symbol.body.clone()])].concat());
        let opaque = Opaque { dialect: Name::new(symbol.dialect), body, aliases: &symbol.aliases };
        let written = match is_type {
            true => Aliased::Type(Type::new(TypeKind::Opaque(opaque))),
            false => Aliased::Attr(Attr::new(AttrKind::Opaque(opaque, None))),
        };
        let (sign, gap) = (if is_type { "!" } else { "#" }, if symbol.implied.is_empty() { "" } else { "\n" });
        let prefix = &[sign.as_bytes(), symbol.dialect, gap.as_bytes(), symbol.implied.as_bytes()].concat();
        let body = (self.text, symbol.body.clone());
        match self.spellings.as_mut().map_or(written, |spellings| spellings.first(written, prefix, body, &self.aliases))
        {
            Aliased::Type(ty) if let TypeKind::Opaque(first) = ty.kind() => Ok(first),
            Aliased::Attr(attr) if let AttrKind::Opaque(first, _) = *attr.kind() => Ok(first),
            _ => unreachable!("only what is unknown has spellings"),
        }
    }
}
