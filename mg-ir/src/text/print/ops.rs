//! Ops in generic form, and the regions and blocks that hold ops.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Printer;
use super::aliases::{Aliasing, Item, has_unknown_text, needs_aliases};
use super::lines::Mention;
use super::names::{Names, ValueName};
use crate::decl::{AttrClass, OpDef};
use crate::{Attr, Block, Ir, Op, Region, Type, Value, parallel};

impl Printer<'_> {
    pub(super) fn outermost_op(&mut self, ir: &Ir, op: Op) {
        self.op(ir, op);
        self.newline(0);
    }

    pub(super) fn op(&mut self, ir: &Ir, op: Op) {
        if let Some(body) = ir.body(op) {
            let start = self.names.as_ref().and_then(|names| names.starts.get(&op).cloned()).unwrap_or_default();
            self.inner_names = Some(Arc::new(Names::new(body, start, self.options.generic)));
        }
        self.result_names(ir, op);
        if ir.is_flat(op) || ir.inside(op).1.is_empty() {
            self.line(ir, op)
        } else {
            self.form(ir, op)
        }
        if self.options.debug_info {
            self.text(" loc(").aliased(Item::Loc(ir.loc(op))).text(")");
        }
    }

    /// Prints what follows the results of `op`, in custom form if that can express it.
    pub(super) fn form(&mut self, ir: &Ir, op: Op) {
        if !self.custom_op(ir, op) {
            self.generic_op(ir, op);
        }
        self.spaced = false;
    }

    fn result_names(&mut self, ir: &Ir, op: Op) {
        let (results, Some(names)) = (ir.results(op), &self.names) else { return };
        match results.clone().next().map(|first| names.values[first]) {
            None => return,
            Some(ValueName::Grouped(number)) => self.text("%").number(number).text(":").int(results.len()),
            Some(ValueName::Number(number)) => self.text("%").number(number),
            Some(_) => {
                let ranges = (0..ir.def(op).results.len()).filter_map(|at| ir.def(op).result_range(results.len(), at));
                self.separated(ranges.filter(|range| !range.is_empty()), |printer, range| {
                    printer.stem(ir.result(op, range.start));
                    if range.len() > 1 { printer.text(":").int(range.len()) } else { printer }
                })
            }
        };
        self.text(" = ");
    }

    /// The name of a value that the op being printed uses or defines.
    #[inline]
    pub fn value(&mut self, ir: &Ir, value: Value) -> &mut Self {
        self.mention(Mention::Value(value), |printer| printer.value_name(ir, value))
    }

    #[inline]
    pub(super) fn value_name(&mut self, ir: &Ir, value: Value) -> &mut Self {
        match self.names.as_ref().map(|names| names.values[value]) {
            Some(ValueName::Number(number)) => self.text("%").number(number),
            _ => self.named_value(ir, value),
        }
    }

    fn named_value(&mut self, ir: &Ir, value: Value) -> &mut Self {
        let first = match self.stem(value).names.as_ref().map(|names| names.values[value]) {
            Some(ValueName::Grouped(_)) => ir.producer(value).map_or(value, |op| ir.result(op, 0)).index(),
            Some(ValueName::SuggestedGroup(index)) => self.names.as_ref().map_or(0, |names| names.group_starts[&index]),
            _ => return self,
        };
        self.text("#").int(value.index() - first)
    }

    /// The name of a value, without its position among those that share the name.
    #[inline]
    fn stem(&mut self, value: Value) -> &mut Self {
        self.text("%");
        let Some(names) = &self.names else { return self };
        match names.values[value] {
            ValueName::Number(number) | ValueName::Grouped(number) => self.number(number),
            ValueName::Argument(number) => self.text("arg").number(number),
            ValueName::Suggested(index) | ValueName::SuggestedGroup(index) => {
                self.out.extend_from_slice(names.suggestion(index));
                self
            }
        }
    }

    pub fn values(&mut self, ir: &Ir, values: impl IntoIterator<Item = Value>) -> &mut Self {
        self.separated(values, |printer, value| printer.value(ir, value))
    }

    pub(super) fn block_name(&mut self, block: Block) -> &mut Self {
        let number = self.names.as_ref().map_or(0, |names| names.blocks[block]);
        self.mention(Mention::Block(block), |printer| printer.text("^bb").number(number))
    }

    fn generic_op(&mut self, ir: &Ir, op: Op) {
        self.quoted(ir.opcode(op).name().as_bytes()).text("(").values(ir, ir.operands(op).iter().copied()).text(")");
        if !ir.successors(op).is_empty() {
            self.text("[").separated(ir.successors(op).iter().copied(), Self::block_name).text("]");
        }
        self.properties(ir, op);
        let (inner, regions) = ir.inside(op);
        if !regions.is_empty() {
            let has_header = |entry| !inner.args(entry).is_empty() || inner.first_op(entry).is_none();
            self.text(" (").separated(regions, |printer, &region| {
                printer.region_in(ir, op, region, inner.entry(region).is_some_and(has_header), None)
            });
            self.text(")");
        }
        let mut loose = declared_entries(ir, op, true);
        if !loose.is_empty() {
            let others = ir.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default();
            loose.extend(others.iter().map(|&(name, attr)| (name.bytes(), attr)));
            loose.sort_by_key(|&(name, _)| name);
            self.text(" ").entries(loose);
        } else if let Some(attrs) = ir.attrs(op) {
            self.text(" ").attr(attrs);
        }
        let (inputs, results): (SmallVec<[Type; 8]>, SmallVec<[Type; 4]>) =
            (ir.operand_types(op).collect(), ir.result_types(op).collect());
        self.text(" : ").signature(&inputs, &results);
    }

    fn properties(&mut self, ir: &Ir, op: Op) {
        let def = ir.def(op);
        if def.is_unknown() {
            return ir.prop(op, 0).into_iter().for_each(|attr| _ = self.text(" <").attr(attr).text(">"));
        }
        let mut entries = declared_entries(ir, op, false);
        if self.options.omits_implied {
            entries.retain(|&mut (name, attr)| !is_implied(def, name, attr));
        }
        if !entries.is_empty() {
            entries.sort_by_key(|&(name, _)| name);
            self.text(" <").entries(entries).text(">");
        }
    }

    /// A region of the op being printed, without a terminator that is implicit; as in MLIR, any undeclared attributes
    /// go with it. Without `entry_args`, the op has shown those itself.
    pub fn region(&mut self, ir: &Ir, op: Op, index: usize, entry_args: bool) -> &mut Self {
        let (inner, regions) = ir.inside(op);
        let implicit = ir.def(op).implicit_terminator(index).and_then(|name| {
            let last = inner.last_op(inner.blocks(regions[index]).last()?)?;
            // MLIR shows a terminator with a region wherever it could give results.
            let is_void = |&region: &Region| {
                ir.results(op).len() == 0 && inner.blocks(region).all(|block| inner.first_op(block).is_none())
            };
            let is_bare = inner.operands(last).is_empty() && inner.inside(last).1.iter().all(is_void);
            (inner.opcode(last).name() == name && is_bare && inner.props(last).iter().all(Option::is_none))
                .then_some(last)
        });
        self.region_in(ir, op, regions[index], entry_args && takes_args(inner, regions[index]), implicit)
    }

    /// As [`region`](Self::region), with any terminator.
    pub fn whole_region(&mut self, ir: &Ir, op: Op, index: usize, entry_args: bool) -> &mut Self {
        let (inner, regions) = ir.inside(op);
        self.region_in(ir, op, regions[index], entry_args && takes_args(inner, regions[index]), None)
    }

    fn region_in(&mut self, ir: &Ir, op: Op, region: Region, entry_header: bool, omitted: Option<Op>) -> &mut Self {
        let (inner, dialect) = (ir.inside(op).0, ir.def(op).default_dialect);
        self.inside(ir, op, |printer| printer.region_of(inner, region, dialect, entry_header, omitted))
    }

    /// An argument of the first region of the op being printed: `%name: type`, then `attrs` and any location.
    pub fn entry_arg(&mut self, ir: &Ir, op: Op, index: usize, attrs: Option<Attr>) -> &mut Self {
        self.region_arg(ir, op, 0, index, attrs)
    }

    pub(super) fn region_arg(
        &mut self,
        ir: &Ir,
        op: Op,
        region: usize,
        index: usize,
        attrs: Option<Attr>,
    ) -> &mut Self {
        let (inner, regions) = ir.inside(op);
        let entry = inner.entry(regions[region]).expect("the op has an entry block");
        self.inside(ir, op, |printer| _ = printer.arg(inner, entry, index, attrs))
    }

    /// The name of a value that is defined inside the op being printed.
    pub fn inner_value(&mut self, ir: &Ir, op: Op, value: Value) -> &mut Self {
        self.inside(ir, op, |printer| _ = printer.value(ir.inside(op).0, value))
    }

    /// Runs `print` with the names that hold inside `op`.
    fn inside(&mut self, ir: &Ir, op: Op, print: impl FnOnce(&mut Self)) -> &mut Self {
        if ir.body(op).is_none() {
            print(self);
            return self;
        }
        let outer = std::mem::replace(&mut self.names, self.inner_names.take());
        self.path.push(op);
        print(self);
        self.path.pop();
        self.inner_names = std::mem::replace(&mut self.names, outer);
        self
    }

    fn arg(&mut self, ir: &Ir, block: Block, index: usize, attrs: Option<Attr>) -> &mut Self {
        let (arg, loc) = (ir.args(block)[index], ir.arg_loc(block, index));
        self.value(ir, arg).text(": ").ty(ir.ty(arg));
        if let Some(attrs) = attrs.filter(|&attrs| !self.is_collecting() || has_unknown_text(attrs)) {
            self.text(" ").attr(attrs);
        }
        match self.options.debug_info {
            true if self.is_collecting() => self.aliased(Item::Loc(loc)),
            true => self.text(" loc(").location_contents(loc).text(")"),
            false => self,
        }
    }

    pub(super) fn region_of(
        &mut self,
        ir: &Ir,
        region: Region,
        default_dialect: &'static str,
        entry_header: bool,
        omitted: Option<Op>,
    ) {
        let outer = std::mem::replace(&mut self.default_dialect, default_dialect);
        self.text("{");
        for (index, block) in ir.blocks(region).enumerate() {
            if index > 0 || entry_header {
                self.block_header(ir, block, index == 0);
            }
            self.indent += 1;
            self.ops(ir, block, omitted);
            self.indent -= 1;
        }
        self.newline(0).text("}");
        self.default_dialect = outer;
    }

    fn block_header(&mut self, ir: &Ir, block: Block, is_entry: bool) {
        self.newline(0).block_name(block);
        if !ir.args(block).is_empty() {
            let args = 0..ir.args(block).len();
            self.text("(").separated(args, |printer, index| printer.arg(ir, block, index, None)).text(")");
        }
        self.text(":");
        let Some(names) = &self.names else { return };
        let mut preds: SmallVec<[Block; 4]> = ir.incoming(block).filter_map(|(op, _)| ir.block(op)).collect();
        preds.sort_by_key(|&pred| names.blocks[pred]);
        match preds.len() {
            0 if is_entry => return,
            0 => self.text("  // no predecessors"),
            1 => self.text("  // pred: "),
            count => self.text("  // ").int(count).text(" preds: "),
        };
        self.separated(preds, Self::block_name);
    }

    fn ops(&mut self, ir: &Ir, block: Block, omitted: Option<Op>) {
        let ops = ir.ops(block).filter(|&op| Some(op) != omitted);
        match self.aliasing {
            Aliasing::Collect(_)
                if !self.options.serial && !self.options.debug_info && parallel::pays_for(ir, block) =>
            {
                let generic = self.options.generic;
                let keep =
                    |ops: &[Op]| ops.iter().copied().filter(|&op| needs_aliases(ir, op, generic)).collect::<Vec<_>>();
                let kept = parallel::map_chunks(&ops.collect::<Vec<_>>(), keep);
                kept.into_iter().flatten().for_each(|op| self.collect_aliases(ir, op));
            }
            Aliasing::Collect(_) => ops.for_each(|op| self.collect_aliases(ir, op)),
            Aliasing::Use(_)
                if !self.options.serial
                    && (self.is_bulky && parallel::is_whole_body(ir, block) || parallel::pays_for(ir, block)) =>
            {
                self.put_off(block, omitted)
            }
            _ => ops.for_each(|op| self.newline(0).op(ir, op)),
        }
    }
}

/// The declared attributes that generic form has in the dictionary if `loose`, and else among the properties.
fn declared_entries(ir: &Ir, op: Op, loose: bool) -> SmallVec<[(&'static [u8], Attr); 8]> {
    let def = ir.def(op);
    let slots = def.attrs.iter().zip(ir.props(op)).filter(|(attr, _)| def.is_loose(attr) == loose);
    slots.filter_map(|(attr, slot)| Some((attr.name.as_bytes(), slot.or_else(|| attr.default_attr())?))).collect()
}

/// Whether custom text is the same with the property `name` at `attr` as without it.
fn is_implied(def: &OpDef, name: &[u8], attr: Attr) -> bool {
    def.slot(name).map(|slot| &def.attrs[slot]).is_some_and(|declared| match declared.class {
        _ if declared.is_assumed(attr) => true,
        AttrClass::Enum(cases) => cases.decode(attr).is_some_and(|bits| cases.spellings(bits).eq([""])),
        _ => false,
    })
}

fn takes_args(ir: &Ir, region: Region) -> bool {
    ir.entry(region).is_some_and(|entry| !ir.args(entry).is_empty())
}
