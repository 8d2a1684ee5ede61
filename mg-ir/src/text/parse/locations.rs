//! `loc(...)`.

use super::{Aliases, Kind, Parser, Result, ascii, token_at};
use crate::{Aliased, AttrKind, Diagnostic, Loc, Location, Name};

impl<'a> Parser<'a> {
    /// The location after an op or an argument, if one is next. It may be an alias that is defined further down.
    #[inline]
    pub fn trailing_location(&mut self) -> Result<Option<Loc>> {
        if !self.eat("loc") {
            return Ok(None);
        }
        self.expect("(")?;
        let name = self.spelling();
        let loc = if self.token.kind == Kind::Hash && !self.aliases.contains_key(name) && !name.contains(&b'.') {
            self.later_location()?
        } else {
            self.in_location = true;
            let loc = self.location();
            self.in_location = false;
            loc?
        };
        self.expect(")").map(|()| Some(loc))
    }

    fn later_location(&mut self) -> Result<Loc> {
        let all = self.all_aliases.clone();
        let all = all.get_or_init(|| self.read_aliases_ahead());
        let (at, name) = (self.loc(), self.advance());
        match all.get(name).map(|alias| alias.target) {
            Some(Aliased::Attr(attr)) => as_location(*attr.kind(), at),
            _ => Err(Diagnostic::error(at, format!("location alias '{}' was never defined", ascii(name)))),
        }
    }

    /// Skims the rest of the file for alias definitions. Their errors are reported when the parser really gets there.
    fn read_aliases_ahead(&mut self) -> Aliases<'a> {
        let (token, previous_end, aliases) = (self.token, self.previous_end, self.aliases.clone());
        // Which spelling comes first is not known until the text in between has been read.
        let spellings = self.spellings.take();
        while self.token.kind != Kind::End {
            let here = self.token;
            let is_definition = matches!(here.kind, Kind::Hash | Kind::Bang)
                && self.spelling_of(token_at(self.text, here.end as usize)) == b"=";
            if !is_definition || self.define_alias().is_err() {
                self.resume_at(here.end.max(self.previous_end) as usize);
            }
        }
        (self.token, self.previous_end, self.spellings) = (token, previous_end, spellings);
        std::mem::replace(&mut self.aliases, aliases)
    }

    pub(super) fn parenthesized_location(&mut self) -> Result<Loc> {
        self.expect("(")?;
        let loc = self.nested(Self::location)?;
        self.expect(")").map(|()| loc)
    }

    fn location(&mut self) -> Result<Loc> {
        if self.token.kind == Kind::Hash {
            let at = self.loc();
            return as_location(*self.attr()?.kind(), at);
        }
        if let Some(name) = self.optional_string() {
            if self.eat(":") {
                return self.file_location(name);
            }
            let child = if self.at("(") { self.parenthesized_location()? } else { Loc::UNKNOWN };
            return Ok(Loc::new(Location::Named(name, child)));
        }
        if self.eat("callsite") {
            self.expect("(")?;
            let callee = self.nested(Self::location)?;
            self.expect("at")?;
            let caller = self.nested(Self::location)?;
            return self.expect(")").map(|()| Loc::new(Location::CallSite { callee, caller }));
        }
        if self.eat("fused") {
            let metadata =
                self.eat("<").then(|| self.attr().and_then(|attr| self.expect(">").map(|()| attr))).transpose()?;
            let parts = self.list("[", "]", |parser| parser.nested(Self::location))?;
            return Ok(Loc::new(Location::Fused(&parts, metadata)));
        }
        if self.eat("unknown") { Ok(Loc::UNKNOWN) } else { Err(self.missing("location instance")) }
    }

    /// `line`, `line:column`, `line:column to :column` or `line:column to line:column`.
    fn file_location(&mut self, file: Name) -> Result<Loc> {
        let start = (self.integer()?, if self.eat(":") { self.integer()? } else { 0 });
        let mut end = start;
        if self.eat("to") {
            end.0 = if self.at(":") { start.0 } else { self.integer()? };
            self.expect(":")?;
            end.1 = self.integer()?;
        }
        Ok(Loc::new(Location::File { file, start, end }))
    }
}

fn as_location(kind: AttrKind, at: Loc) -> Result<Loc> {
    match kind {
        AttrKind::Location(location) => Ok(Loc::new(location)),
        _ => Err(Diagnostic::error(at, "expected a location, but found another attribute")),
    }
}
