//! Ops in generic form, and the regions and blocks that hold ops.

use smallvec::SmallVec;

use super::{Argument, Draft, Kind, Operand, Parser, Result, Scope, Token, ascii, small_integer, unescape};
use crate::decl::Traits;
use crate::{Attr, AttrKind, Block, Diagnostic, Loc, NewOp, Op, Opcode, Place, Region, Type, nearest};

impl<'a> Parser<'a> {
    /// Reads one op, with the names of its results, to the end of `block`.
    pub(super) fn op(&mut self, block: Block) -> Result<()> {
        let first = self.token;
        let Token { kind: Kind::Value, end, .. } = first else { return self.op_with_names(block, &[], first) };
        if self.text[end as usize..].starts_with(b" = ") {
            let name = Operand { name: self.spelling(), number: 0, at: self.loc() };
            // A line that is known needs no token for the name of its op.
            (self.previous_end, self.token) = (end + 2, Token { kind: Kind::End, start: end + 3, end: end + 3 });
            return self.op_with_names(block, &[(name, 1)], first);
        }
        let mut names = Vec::new();
        self.separated(|parser| parser.result_name().map(|name| names.push(name)))?;
        if self.eat("=") { self.op_with_names(block, &names, first) } else { Err(self.missing("'=' after SSA name")) }
    }

    /// The rest of an op that began with `first`.
    fn op_with_names(&mut self, block: Block, names: &[(Operand<'a>, u32)], first: Token) -> Result<()> {
        let line = self.scan_line();
        let op = match line.map(|line| self.repeat_line(line)).transpose()?.flatten() {
            Some(op) => op,
            None => {
                if !names.is_empty() && self.token.kind == Kind::End {
                    self.resume_at(self.previous_end as usize);
                }
                let at = self.loc();
                self.new_op().inspect(|&op| line.into_iter().for_each(|line| self.learn_line(op, at, line)))?
            }
        };
        self.scope.ir.insert(op, Place::End(block));

        let mut results = self.scope.ir.results(op);
        let bound: usize = names.iter().map(|&(_, count)| count as usize).sum();
        if bound != 0 && bound != results.len() {
            let message = format!("operation defines {} results but was provided {bound} to bind", results.len());
            return Err(Diagnostic::error(Loc::at(first.start as usize), message));
        }
        for &(name, count) in names {
            self.scope.define(name, results.clone().next().expect("counted above"), count)?;
            results.nth(count as usize - 1);
        }
        if self.tries_to_share > 0 && names.is_empty() && self.scope.ir.body(op).is_some() {
            self.share_ops_like(first, block)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn new_op(&mut self) -> Result<Op> {
        let (at, is_generic) = (self.loc(), self.token.kind == Kind::String);
        let opcode = if is_generic { self.quoted_name()? } else { self.custom_name()? };
        let mut draft = self.spare_drafts.pop().unwrap_or_else(|| Box::new(Draft::new(opcode)));
        draft.reset(opcode, self.registry.def(opcode), at);
        if is_generic { self.generic_op(&mut draft) } else { self.custom_op(&mut draft) }?;
        self.create(&mut draft).inspect(|_| self.spare_drafts.push(draft))
    }

    /// `%name` or `%name:count`.
    fn result_name(&mut self) -> Result<(Operand<'a>, u32)> {
        let name = self.value_name()?;
        if !self.eat(":") {
            return Ok((name, 1));
        }
        let count = self.take(Kind::Integer).and_then(|count| u32::try_from(small_integer(count)?).ok());
        Ok((name, count.filter(|&count| count > 0).ok_or_else(|| self.missing("a positive number of results"))?))
    }

    #[inline]
    fn value_name(&mut self) -> Result<Operand<'a>> {
        let at = self.loc();
        let name = self.take(Kind::Value).ok_or_else(|| self.missing("SSA operand"))?;
        Ok(Operand { name, number: 0, at })
    }

    /// Whether `%name` is next.
    pub fn at_operand(&self) -> bool {
        self.token.kind == Kind::Value
    }

    #[inline]
    pub fn operand(&mut self) -> Result<Operand<'a>> {
        let mut operand = self.value_name()?;
        // An attribute may follow after a space.
        if self.token.kind == Kind::Hash
            && (self.token.start == self.previous_end || self.spelling()[1].is_ascii_digit())
        {
            let number = ascii(&self.spelling()[1..]).parse();
            operand.number = number.map_err(|_| self.error("invalid SSA value result number"))?;
            self.advance();
        }
        Ok(operand)
    }

    fn quoted_name(&mut self) -> Result<Opcode> {
        let name = unescape(self.spelling());
        let opcode = match (self.registry.lookup(&name), std::str::from_utf8(&name)) {
            (Some(opcode), _) => opcode,
            (None, Ok("")) => return Err(self.error("empty operation name is invalid")),
            (None, Ok(name)) if !name.contains('\0') && self.options.allow_unregistered => Opcode::named(name),
            (None, Ok(name)) if !name.contains('\0') => {
                let remedy = "to keep unknown ops as they are, pass --allow-unregistered-dialect";
                return Err(self.unknown_op(format!("op '{name}' is unknown"), name, remedy));
            }
            _ => return Err(self.error("an operation name must be UTF-8 text with no null character")),
        };
        self.advance();
        Ok(opcode)
    }

    pub(super) fn custom_name(&mut self) -> Result<Opcode> {
        if self.token.kind != Kind::Word {
            return Err(self.missing("operation name in quotes"));
        }
        let name = self.spelling();
        let qualified = || match name.contains(&b'.') || self.default_dialect.is_empty() {
            true => ascii(name).to_string(),
            false => format!("{}.{}", self.default_dialect, ascii(name)),
        };
        let Some(opcode) = self.registry.lookup(name).or_else(|| self.registry.lookup(qualified())) else {
            let remedy = "declare it in a file for --load-rules, or give it in generic form, as `mlir-opt --mlir-print-op-generic` does";
            return Err(self.unknown_op(format!("custom op '{}' is unknown", ascii(name)), &qualified(), remedy));
        };
        self.advance();
        Ok(opcode)
    }

    fn unknown_op(&self, message: String, name: &str, remedy: &str) -> Diagnostic {
        let error = match nearest(name, self.registry.op_names()) {
            Some(known) => self.error(format!("{message}; did you mean '{known}'?")),
            None => self.error(message),
        };
        error.with_note(self.loc(), remedy)
    }

    /// `(operands) [successors] <properties> (regions) {attributes} : type`
    fn generic_op(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        let mut operands = SmallVec::<[Operand; 4]>::new();
        self.delimited("(", ")", |parser| parser.operand().map(|operand| operands.push(operand)))?;
        if self.at("[") {
            if !draft.def.is_unknown() && !draft.def.traits.contains(Traits::TERMINATOR) {
                return Err(self.error("successors in non-terminator"));
            }
            self.advance();
            self.separated(|parser| parser.block_name().map(|block| draft.successors.push(block)))?;
            self.expect("]")?;
        }
        if self.eat("<") {
            let (at, properties) = (self.loc(), self.attr()?);
            self.expect(">")?;
            match properties.kind() {
                _ if draft.def.is_unknown() => draft.props[0] = Some(properties),
                AttrKind::Dictionary(entries) => entries.iter().try_for_each(|&entry| draft.add_attr(entry, at))?,
                _ => return Err(Diagnostic::error(at, "the properties of a known op must be a dictionary")),
            }
        }
        if self.eat("(") {
            self.separated(|parser| parser.region(draft, &[]))?;
            self.expect(")")?;
        }
        self.attr_dict(draft)?;
        if !self.eat(":") {
            return Err(self.missing("':' followed by operation type"));
        }
        let at = self.loc();
        let (inputs, results) =
            self.ty()?.signature().ok_or_else(|| Diagnostic::error(at, "expected function type"))?;
        if inputs.len() != operands.len() {
            let message = format!("expected {} operand types but had {}", operands.len(), inputs.len());
            return Err(Diagnostic::error(at, message));
        }
        for (&operand, &ty) in operands.iter().zip(inputs) {
            draft.values.push(self.scope.resolve(operand, ty)?);
        }
        draft.types.extend(results);
        Ok(())
    }

    /// Reads any trailing location, and makes the op.
    fn create(&mut self, draft: &mut Draft<'a>) -> Result<Op> {
        let loc = self.trailing_location()?.unwrap_or(draft.at);
        let op = super::scope::create(
            &mut self.scope.ir,
            NewOp {
                opcode: draft.opcode,
                loc,
                operands: &draft.values,
                results: &draft.types,
                props: &draft.props,
                attrs: (!draft.attrs.is_empty()).then(|| Attr::dictionary(&mut draft.attrs)),
                successors: &draft.successors,
                regions: &draft.regions,
                body: draft.body.take(),
            },
        );
        let ir = &mut self.scope.ir;
        if let Some((name, derive)) = draft.derived.take().filter(|(name, _)| ir.attr(op, name).is_none()) {
            ir.set_attr(op, name, derive(ir, op));
        }
        Ok(op)
    }

    pub(super) fn block_name(&mut self) -> Result<Block> {
        let at = self.loc();
        let name = self.take(Kind::Block).ok_or_else(|| self.missing("block name"))?;
        Ok(self.scope.block(name, at))
    }

    /// `%name: type`, then any dictionary and location.
    pub fn argument(&mut self) -> Result<Argument<'a>> {
        let name = self.value_name()?;
        if !self.eat(":") {
            return Err(self.missing("':' and type for SSA operand"));
        }
        let (ty, attrs) = (self.ty()?, self.optional_dictionary()?);
        Ok(Argument { name, ty, attrs, loc: self.trailing_location()?.unwrap_or(name.at) })
    }

    /// `%name` and any location, for an argument whose type is written elsewhere or not at all.
    pub fn bare_argument(&mut self, ty: Type) -> Result<Argument<'a>> {
        let name = self.value_name()?;
        Ok(Argument { name, ty, attrs: None, loc: self.trailing_location()?.unwrap_or(name.at) })
    }

    /// Reads the next region of the op in `draft`. `args` are those of its entry block, if they were written before.
    pub fn region(&mut self, draft: &mut Draft<'a>, args: &[Argument<'a>]) -> Result<()> {
        self.region_at(draft, draft.region_count(), args)
    }

    /// Reads the region at `index`. Those before it that have not been read are empty so far.
    pub(super) fn region_at(&mut self, draft: &mut Draft<'a>, index: usize, args: &[Argument<'a>]) -> Result<()> {
        let needs_block = !draft.def.traits.needs_terminator() && draft.is_custom;
        if !draft.def.traits.contains(Traits::ISOLATED) {
            self.add_missing_regions(draft, index + 1);
            let region = draft.regions[index];
            self.nested(|parser| parser.blocks(region, args, needs_block))?;
            self.terminate(draft, index, region);
            return Ok(());
        }
        let outer = std::mem::replace(&mut self.scope, Scope::new(self.registry));
        if let Some(body) = draft.body.take() {
            self.scope.ir = *body;
        }
        (self.scope.ir.roots().len()..=index).for_each(|_| _ = self.scope.ir.create_root());
        let region = self.scope.ir.roots()[index];
        self.scope.ir.reserve(std::mem::take(&mut self.last_size));
        let start = self.token.start;
        self.nested(|parser| parser.blocks(region, args, needs_block))?;
        self.scope.ir.text_size += (self.previous_end - start) as usize;
        self.last_size = (self.scope.ir.op_bound() * 5 / 4).min(1024);
        self.terminate(draft, index, region);
        draft.body = Some(Box::new(std::mem::replace(&mut self.scope, outer).finish()?));
        Ok(())
    }

    /// Adds the terminator that custom text may leave out of the region at `index`.
    fn terminate(&mut self, draft: &Draft, index: usize, region: Region) {
        let implicit = draft.def.implicit_terminator(index).filter(|_| draft.is_custom);
        let (Some(opcode), ir) = (implicit.and_then(|name| self.registry.lookup(name)), &mut self.scope.ir) else {
            return;
        };
        let last = ir.blocks(region).last();
        let block = last.unwrap_or_else(|| {
            let entry = ir.create_block();
            ir.append_block(region, entry);
            entry
        });
        if !ir.last_op(block).is_some_and(|last| ir.has(last, Traits::TERMINATOR)) {
            let regions = Vec::from_iter((0..self.registry.def(opcode).fixed_regions()).map(|_| {
                let (region, block) = (ir.create_region(), ir.create_block());
                ir.append_block(region, block);
                region
            }));
            let terminator = super::scope::create(ir, NewOp { regions: &regions, ..NewOp::new(opcode, draft.at) });
            ir.insert(terminator, Place::End(block));
        }
    }

    /// `{ blocks }`, where the label of the first may be left out.
    fn blocks(&mut self, region: Region, args: &[Argument<'a>], needs_block: bool) -> Result<()> {
        if !self.eat("{") {
            return Err(self.missing("'{' to begin a region"));
        }
        self.scope.enter_region();
        if self.token.kind == Kind::Block && !args.is_empty() {
            return Err(self.error("invalid block name in region with named arguments"));
        }
        if self.token.kind != Kind::Block && (needs_block || !args.is_empty() || !self.at("}")) {
            let entry = self.scope.ir.create_block();
            self.block(region, entry, args)?;
        }
        while !self.eat("}") {
            let (at, name) = (self.loc(), self.advance());
            let block = self.scope.define_block(name, at)?;
            let args = if self.at("(") { self.list("(", ")", Self::argument)? } else { Vec::new() };
            if let Some(arg) = args.iter().find(|arg| arg.attrs.is_some()) {
                return Err(Diagnostic::error(arg.name.at, "a block argument cannot have attributes"));
            }
            if !self.eat(":") {
                return Err(self.missing("':' after block name"));
            }
            self.block(region, block, &args)?;
        }
        self.scope.leave_region()
    }

    /// Reads ops up to the next label or the end of the region.
    fn block(&mut self, region: Region, block: Block, args: &[Argument<'a>]) -> Result<()> {
        self.scope.ir.append_block(region, block);
        for arg in args {
            let value = self.scope.ir.add_arg(block, arg.ty, arg.loc);
            self.scope.define(arg.name, value, 1)?;
        }
        while self.token.kind != Kind::Block && !self.at("}") {
            self.op(block)?;
        }
        Ok(())
    }

    /// Reads `{name = value, ...}` into `draft`, if it is next.
    #[inline]
    pub fn attr_dict(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        if !self.at("{") {
            return Ok(());
        }
        let at: Loc = self.loc();
        let entries = self.optional_dictionary()?.and_then(Attr::as_dictionary).unwrap_or_default();
        entries.iter().try_for_each(|&entry| draft.add_attr(entry, at))
    }

    /// Reads `attributes {name = value, ...}` into `draft`, if it is next.
    pub fn attr_dict_with_keyword(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        match self.eat("attributes") {
            true if self.at("{") => self.attr_dict(draft),
            true => Err(self.missing("'{' after 'attributes'")),
            false => Ok(()),
        }
    }
}
