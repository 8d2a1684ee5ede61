//! The parts of an op in custom form: its operands, their types, and its successors.

use super::Printer;
use super::custom::{Progress, Subject};
use crate::decl::{Element, Slot, Whose};
use crate::{Attr, Block, DYNAMIC, Ir, Value};

impl Printer<'_> {
    /// `None` if it cannot express that part.
    #[inline(always)]
    pub(super) fn part(&mut self, subject: Subject, element: &Element, progress: &mut Progress) -> Option<&mut Self> {
        let Subject { ir, op, def, .. } = subject;
        Some(match *element {
            Element::Operand(index) => match *ir.group(op, index.into()) {
                [only] => self.value(ir, only),
                ref values => self.values(ir, values.iter().copied()),
            },
            Element::Operands => self.values(ir, subject.operands().iter().copied()),
            Element::Types(Whose::Operand(index)) => {
                self.types(ir.group(op, index.into()).iter().map(|&value| ir.ty(value)))
            }
            Element::Types(Whose::Result(index)) => {
                self.types(subject.results(index).map(|at| ir.ty(ir.result(op, at))))
            }
            Element::Types(whose) => self.types(subject.types(whose)),
            Element::Arrow { results, .. } if subject.count(results) == 0 => self,
            Element::Arrow { results, always } => self.arrow_types(&subject.types(results), always),
            Element::FunctionType(operands, results) => {
                self.signature(&subject.types(operands), &subject.types(results))
            }
            Element::TypeVar(var) => self.ty(subject.variable_type(var)?),
            Element::Attr(slot, spelling) => self.spelled_attr(subject, (slot, spelling), progress)?,
            Element::Mixed { operand, slot } => {
                self.mixed(ir, ir.group(op, operand.into()), subject.attr(Slot::Own(slot))?)?
            }
            Element::Successor(index) => {
                let count = if def.successors[usize::from(index)].list.is_some() { usize::MAX } else { 1 };
                let branches = ir.branches(op).skip(index.into()).take(count);
                self.separated(branches, |printer, (block, args)| printer.successor(ir, block, args))
            }
            Element::Region(index, entry, ending) if usize::from(index) < def.fixed_regions() => {
                self.declared_region(subject, index.into(), (entry, ending), progress)?
            }
            Element::Region(first, entry, ending) => {
                // MLIR prints the space before a list of regions even if the list is empty.
                self.text("");
                for index in first.into()..ir.inside(op).1.len() {
                    self.text(if index > first.into() { ", " } else { "" });
                    self.declared_region(subject, index, (entry, ending), progress)?;
                }
                self
            }
            Element::Argument { regions, has_type } => {
                progress.name_arguments(regions, 1);
                self.named_argument(subject, regions, progress.named(regions) - 1, has_type)?
            }
            Element::FunctionSignature { slot, region, arg_attrs, res_attrs } => {
                self.declared_signature(subject, slot, region, [arg_attrs, res_attrs])?
            }
            Element::OneOp(region) => self.text(subject.applied_op(region.into())?),
            Element::AttrDict { keyword: true, shown } => self.other_attrs(ir, op, "attributes ", &[], shown),
            Element::AttrDict { keyword: false, shown } => {
                let start = self.out.len();
                progress.no_dict_at =
                    Some(self.other_attrs(ir, op, "", &[], shown).out.len()).filter(|&end| end == start);
                self
            }
            Element::PropDict { shown } => self.prop_dict(ir, op, shown),
            Element::CaseValue { .. } => unreachable!("it is only ever an item"),
        })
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
}
