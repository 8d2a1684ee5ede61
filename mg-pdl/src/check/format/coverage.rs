//! What a format has shown up to some place, what the parser knows by then, and whether that is all in the end.

use mg_ir::rt::{Arity, Element, Ending, Entry, Slot, Whose};

use super::Formatter;
use super::parts::{self, ATTR_DICT, PROP_DICT, parts, positions, spelling};
use crate::model::{Body, Op, TypeSpec};
use crate::report::Span;

#[derive(Clone, Default)]
pub(super) struct Shown {
    /// Each with its place, unless another piece may show it too.
    pub(super) parts: Vec<(Element, Option<Span>)>,
    /// The elements that have named arguments of regions.
    pub(super) namings: Vec<Element>,
}

impl Shown {
    pub(super) fn has(&self, part: Element) -> bool {
        self.parts.iter().any(|&(shown, _)| shown == part)
    }

    /// Whether an attribute is shown, whole or by its fields.
    pub(super) fn has_attr(&self, slot: u8) -> bool {
        let is_in_it = |&(part, _): &(Element, _)| matches!(part, Element::Attr(Slot::Own(own) | Slot::Field(own, _), _) if own == slot);
        self.parts.iter().any(is_in_it)
    }

    /// Whether some value shows the type of a variable, if the op `has` that value.
    fn has_var(&self, op: &Op, var: usize, has: impl Fn(Arity) -> bool) -> bool {
        let is_of_var = |&(part, _): &(Element, _)| {
            let value = parts::value(op, part).filter(|_| matches!(part, Element::Types(_)));
            value.is_some_and(|value| matches!(value.ty, TypeSpec::Var(own) if own == var) && has(value.arity))
        };
        self.has(Element::TypeVar(var as u8)) || self.parts.iter().any(is_of_var)
    }

    /// Whether the parser has `part` once it has read the whole op. For lists that may be empty, the printer makes sure.
    pub(super) fn implies(&self, op: &Op, part: Element) -> bool {
        self.has(part)
            || match (part, parts::value(op, part)) {
                (Element::TypeVar(var), _) => self.has_var(op, var.into(), |_| true),
                (Element::Types(whose), Some(value)) => {
                    let is_counted = value.arity == Arity::One || matches!(whose, Whose::Operand(_));
                    match value.ty {
                        TypeSpec::Var(var) => is_counted && self.has_var(op, var, |_| true),
                        TypeSpec::Fixed(_) => is_counted,
                        TypeSpec::Derived(_) => true,
                        TypeSpec::Each(_) => false,
                    }
                }
                _ => false,
            }
    }

    /// Whether the parser has `part` by now, whatever the op.
    fn knows(&self, op: &Op, part: Element) -> bool {
        self.has(part)
            || match (part, parts::value(op, part)) {
                (Element::TypeVar(var), _) => self.has_var(op, var.into(), |arity| arity == Arity::One),
                (Element::Types(whose), Some(value)) => {
                    let is_read = matches!(whose, Whose::Operand(at) if self.has(Element::Operand(at)));
                    let is_counted = value.arity == Arity::One || is_read;
                    match &value.ty {
                        TypeSpec::Var(var) => is_counted && self.knows(op, Element::TypeVar(*var as u8)),
                        TypeSpec::Fixed(_) => is_counted,
                        TypeSpec::Derived(body) => {
                            (is_counted || matches!(whose, Whose::Result(_)))
                                && reads(op, body).into_iter().all(|read| self.knows(op, read))
                        }
                        TypeSpec::Each(_) => false,
                    }
                }
                _ => false,
            }
    }
}

/// What some code of the declaration reads.
fn reads(op: &Op, body: &Body) -> Vec<Element> {
    let counts = [op.type_vars.len(), op.attrs.len(), op.operands.len(), op.results.len()];
    let arguments: Vec<Element> = Element::arguments(counts).collect();
    body.parameters_read().into_iter().map(|at| arguments[at]).collect()
}

/// The regions whose arguments an element names, one bit for each.
fn named_regions(element: Element) -> u64 {
    match element {
        Element::Argument { regions, .. } => regions,
        Element::FunctionSignature { region, .. } => 1 << region,
        _ => 0,
    }
}

impl Formatter<'_, '_> {
    pub(super) fn show(&mut self, element: Element, span: Span) {
        let is_dictionary = matches!(element, Element::AttrDict { .. } | Element::PropDict { .. });
        // The types of all results may stand beside those of some.
        let place = Some(span).filter(|_| element != Element::Types(Whose::Results));
        for part in parts(self.op, element) {
            let first = self.shown.parts.iter().find_map(|&(shown, first)| first.filter(|_| shown == part));
            match first.filter(|_| place.is_some()) {
                Some(_) if is_dictionary => {
                    let message = format!("the format shows `{}` twice", spelling(&self.checker.model, self.op, part));
                    self.checker.fault("duplicate", span, message).help("keep one, outside any group");
                }
                Some(first) => {
                    self.checker.fault("duplicate", span, "the format shows this twice").related(first, "first here");
                    return;
                }
                None if is_dictionary && self.is_optional => {
                    self.fault(span, "a dictionary must be shown whatever else is absent")
                        .help("take it out of the group");
                }
                None => self.check_order(part, span),
            }
            self.shown.parts.push((part, place));
        }
    }

    fn check_order(&mut self, part: Element, span: Span) {
        let Element::Successor(index) = part else { return };
        if self.shown.parts.iter().any(|&(shown, _)| matches!(shown, Element::Successor(later) if later > index)) {
            self.fault(span, "a format shows successors in the order of their declaration");
        }
    }

    /// The parser needs `element` at `span`.
    pub(super) fn need_known(&mut self, element: Element, span: Span) {
        let has_dictionary = self.shown.has(ATTR_DICT) || self.shown.has(PROP_DICT);
        let unknown = parts(self.op, element).into_iter().filter(|&part| !self.shown.knows(self.op, part));
        let (in_dictionary, lacking): (Vec<_>, Vec<_>) =
            unknown.partition(|part| has_dictionary && matches!(part, Element::Attr(Slot::Own(_), _)));
        self.in_dictionary.extend(in_dictionary.into_iter().map(|part| (part, span)));
        self.need_earlier(lacking, span);
    }

    /// The parser needs to know at `span` how many operands there are.
    pub(super) fn need_counted(&mut self, whose: Whose, span: Span) {
        let operands = match whose {
            Whose::Operand(index) => vec![Element::Operand(index)],
            Whose::Operands => parts(self.op, Element::Operands),
            Whose::Result(_) | Whose::Results => Vec::new(),
        };
        self.need_earlier(operands.into_iter().filter(|&operand| !self.shown.has(operand)).collect(), span);
    }

    fn need_earlier(&mut self, lacking: Vec<Element>, span: Span) {
        if let Some(&part) = lacking.first().filter(|_| !self.has_extern) {
            let part = spelling(&self.checker.model, self.op, part);
            self.fault(span, format!("this needs `{part}`, which has not been read by then"))
                .help(format!("show `{part}` earlier in the format"));
        }
    }

    /// Notes that `element` names arguments ahead of their region.
    pub(super) fn name_arguments(&mut self, element: Element, span: Span) {
        let regions = named_regions(element);
        let agrees = |&earlier: &Element| {
            let are_arguments = [element, earlier].iter().all(|one| matches!(one, Element::Argument { .. }));
            named_regions(earlier) & regions == 0 || are_arguments && named_regions(earlier) == regions
        };
        if positions(&self.op.regions).any(|index| regions & 1 << index != 0 && self.shown.has(parts::region(index))) {
            self.fault(span, "arguments are named before their region, or else inside it").help("move this forward");
        } else if !self.shown.namings.iter().all(agrees) {
            self.fault(span, "the arguments of this region are named in another way already")
                .help("use one `function-signature`, or give each `entry-arg` and `typed-arg` the same regions");
        }
        self.shown.namings.push(element);
    }

    /// The element for a region at this place.
    pub(super) fn region_element(&mut self, index: u8, ending: Ending, span: Span) -> Element {
        let namings = || self.shown.namings.iter().filter(|&&naming| named_regions(naming) & 1 << index != 0);
        let entry = match namings().next() {
            None => Entry::Inside,
            Some(Element::Argument { .. }) => Entry::Before,
            Some(_) => Entry::InSignature,
        };
        if namings().any(|naming| matches!(naming, Element::Argument { has_type: false, .. })) {
            let region_def = self.op.region_defs.iter().find(|region_def| region_def.region == index.into());
            match region_def.and_then(|region_def| region_def.takes.as_ref()) {
                Some(takes) => reads(self.op, takes).into_iter().for_each(|read| self.need_known(read, span)),
                None => {
                    let help = format!(
                        "declare `region ${} takes types;`, or use `typed-arg`",
                        self.op.regions[usize::from(index)]
                    );
                    self.fault(span, "nothing gives the types of the arguments that `entry-arg` names").help(help);
                }
            }
        }
        Element::Region(index, entry, ending)
    }

    pub(super) fn check_complete(&mut self, span: Span) {
        let op = self.op;
        let types = [Whose::Operands, Whose::Results].into_iter().flat_map(|whose| parts(op, Element::Types(whose)));
        let needed = [ATTR_DICT].into_iter().chain(types).chain(parts(op, Element::Operands));
        let needed = needed
            .chain(positions(&op.successors).map(Element::Successor))
            .chain(positions(&op.regions).map(parts::region))
            .chain(self.fields_to_show());
        let missing: Vec<String> = needed
            .filter(|&part| !self.shown.implies(op, part))
            .map(|part| spelling(&self.checker.model, op, part))
            .collect();
        if !missing.is_empty() {
            self.checker
                .fault("missing", span, format!("the format of `{}` lacks `{}`", op.name, missing.join("`, `")))
                .help("add that to the format");
        }
        // An attribute with a place of its own is not in the dictionary.
        for (part, span) in std::mem::take(&mut self.in_dictionary) {
            self.need_earlier(
                Vec::from_iter(
                    matches!(part, Element::Attr(Slot::Own(slot), _) if self.shown.has_attr(slot)).then_some(part),
                ),
                span,
            );
        }
    }
}
