//! Makes up one op, which may be one of the pattern: first its [signature](super::parts), then its operands, its
//! successors and its regions.

use std::fmt::Write;

use mg_ir::Type;
use mg_ir::rt::{Arity, Traits, Val, record_sizes};

use super::blocks::{Exit, Maker, Value, listed};
use super::parts::{Parts, types_in};
use crate::evaluate::{Evaluator, Listed};
use crate::machine::Datum;
use crate::model::{self, Class, Node, Part, Pattern, SampledPart, Shape};

/// What an op is to have.
#[derive(Default)]
pub(super) struct Wish {
    /// The op of the pattern that it is.
    pub node: Option<usize>,
    /// All its operands, or their types.
    pub operands: Option<Vec<Value>>,
    pub types: Option<Vec<Type>>,
    pub results: Option<Vec<Type>>,
    /// One of its operands.
    pub used: Option<Value>,
}

/// What a variable of the pattern stands for.
#[derive(Clone)]
pub(super) enum Bound {
    Values(Vec<Value>),
    Attr(Datum),
    Successor(usize, Vec<Value>),
}

/// What the pattern says of one declared operand.
#[derive(Clone, Default)]
struct Group {
    /// Its values, if they are known before its types.
    values: Option<Vec<Value>>,
    /// The patterns of some of its values, by their positions; and of all from some position on.
    each: Vec<(usize, Pattern)>,
    rest: Option<(usize, Pattern)>,
}

/// `items`, shared out among declared operands or results. The first that varies takes all that is left over.
fn shared_out<T: Clone>(declared: &[model::Value], items: &[T]) -> Option<Vec<Vec<T>>> {
    let mut spare = items.len().checked_sub(declared.iter().filter(|value| value.arity == Arity::One).count())?;
    let mut rest = items;
    let take = |value: &model::Value| {
        rest.split_off(..if value.arity == Arity::One { 1 } else { std::mem::take(&mut spare) }).map(<[T]>::to_vec)
    };
    declared.iter().map(take).collect::<Option<_>>().filter(|_| rest.is_empty())
}

fn groups_of(op: &model::Op, node: &Node) -> Vec<Group> {
    let mut groups = vec![Group::default(); op.operands.len()];
    let varying = op.operands.iter().position(|operand| operand.arity != Arity::One).unwrap_or(op.operands.len());
    for (part, pattern) in &node.parts {
        match *part {
            Part::Operand(at) if at.min(varying) < groups.len() => {
                groups[at.min(varying)].each.push((at.saturating_sub(varying), *pattern))
            }
            Part::OperandsFrom(at) if varying < groups.len() => {
                groups[varying].rest = Some((at.saturating_sub(varying), *pattern))
            }
            Part::Single(group) => groups[group].each.push((0, *pattern)),
            Part::Group(group) if matches!(pattern, Pattern::Result(..)) => groups[group].each.push((0, *pattern)),
            Part::Group(group) => groups[group].rest = Some((0, *pattern)),
            _ => {}
        }
    }
    groups
}

impl Maker<'_, '_> {
    /// Adds an op to the current block, and gives its results; or its operands, if it is a terminator.
    pub(super) fn op(&mut self, index: usize, wish: &Wish) -> Option<Vec<Value>> {
        let theme = self.chooser().theme;
        let known = wish.results.iter().flatten().chain(wish.used.as_ref().map(|used| &used.ty)).next();
        if let Some((known, (_, size))) = known.zip(theme).filter(|(known, _)| known.element().width().is_some()) {
            self.chooser().theme = Some((known.element(), size));
        }
        let made = self.op_in_theme(index, wish);
        self.chooser().theme = theme;
        made
    }

    fn op_in_theme(&mut self, index: usize, wish: &Wish) -> Option<Vec<Value>> {
        let (op, node) = (&self.model.ops[index], wish.node.map(|node| &self.subject.rule.nodes[node]));
        let mut parts = Parts::new(op, self.subject.workshop.def(op)?, node);
        let mut groups = node.map_or_else(|| vec![Group::default(); op.operands.len()], |node| groups_of(op, node));
        self.fix_known(&mut parts, &mut groups, wish)?;
        let early = parts.clone();
        // Most ops get their other types from those of an operand, so the op that gives that comes first.
        for (at, group) in groups.iter_mut().enumerate() {
            if let [(0, pattern @ Pattern::Result(producer, _))] = group.each[..]
                && op.operands[at].arity == Arity::One
                && parts.is_free(parts.operand(at))
                && !self.model.ops[self.subject.rule.nodes[producer].op].operands.is_empty()
                && self.chooser().chance(85)
            {
                let value = self.attempt(4, |this| {
                    this.matching(pattern, None).filter(|value| this.may_take(&parts, at, value.ty))
                })?;
                parts.fix_values(parts.operand(at), &[value.ty])?;
            }
        }
        if wish.node == Some(0) {
            self.fill(10);
        }
        let is_named = node.is_some() || self.subject.hints.ops.contains(&index);
        let is_echo = is_named && self.chooser().chance(if node.is_some() { 45 } else { 65 });
        let tries = if node.is_some() { 24 } else { 4 };
        let (parts, echoed) = self.draw(tries, |this, round| {
            let (mut parts, mut echoed) = (parts.clone(), Vec::new());
            if is_echo && round < 4 {
                echoed = this.echo(&mut parts, &groups, &early);
            }
            this.complete(&mut parts)?;
            let fits = |(at, group): (usize, &Group)| {
                group.each.iter().all(|&(position, _)| position < parts.types(parts.operand(at)).len())
            };
            groups.iter().enumerate().all(fits).then_some((parts, echoed))
        })?;
        echoed.into_iter().for_each(|(at, values)| groups[at].values = Some(values));
        let operands =
            groups.iter().enumerate().map(|(at, group)| self.operands(group, &parts.types(parts.operand(at))));
        let operands: Vec<Vec<Value>> = operands.collect::<Option<_>>()?;
        if is_named {
            self.bind(&parts, &operands);
        }
        let results = self.write(index, &parts, node, &operands)?;
        if let Some(at) = wish.node {
            self.draft.matched[at] = Some(results.clone());
            self.watch(&results, if at == 0 { 0 } else { 15 });
        }
        Some(if op.traits.contains(Traits::TERMINATOR) { operands.concat() } else { results })
    }

    /// As `attempt`, for work that only draws.
    fn draw<T>(&mut self, times: usize, mut work: impl FnMut(&mut Self, usize) -> Option<T>) -> Option<T> {
        let mark = self.chooser().mark();
        (0..times).find_map(|round| {
            work(self, round).or_else(|| {
                self.chooser().undo(mark);
                None
            })
        })
    }

    fn may_take(&mut self, parts: &Parts, group: usize, ty: Type) -> bool {
        parts.constraint(parts.operand(group)).is_none_or(|constraint| self.meets(constraint, ty))
    }

    /// Settles what the wish says, and what the variables that are bound do.
    fn fix_known(&mut self, parts: &mut Parts, groups: &mut [Group], wish: &Wish) -> Option<()> {
        let op = parts.op;
        if let Some(results) = &wish.results {
            shared_out(&op.results, results)?
                .iter()
                .enumerate()
                .try_for_each(|(at, types)| parts.fix_values(parts.result(at), types))?;
        }
        if let Some(types) = &wish.types {
            shared_out(&op.operands, types)?
                .iter()
                .enumerate()
                .try_for_each(|(at, types)| parts.fix_values(parts.operand(at), types))?;
        }
        if let Some(operands) = &wish.operands {
            groups
                .iter_mut()
                .zip(shared_out(&op.operands, operands)?)
                .for_each(|(group, values)| group.values = Some(values));
        }
        if let Some(used) = wish.used.filter(|_| !groups.is_empty()) {
            let places = Vec::from_iter((0..groups.len()).filter(|&at| self.may_take(parts, at, used.ty)));
            groups[self.chooser().pick(&places)?].values = Some(vec![used]);
        }
        for (at, group) in groups.iter_mut().enumerate() {
            let known = match (&group.each[..], group.rest) {
                ([], Some((0, Pattern::Literal(_)))) => Some(Vec::new()),
                ([], Some((0, pattern))) => self.known(pattern),
                (&[(0, pattern)], None) if op.operands[at].arity == Arity::One => self.known(pattern),
                _ => None,
            };
            group.values = group.values.take().or(known);
            if let Some(values) = &group.values {
                parts.fix_values(parts.operand(at), &Vec::from_iter(values.iter().map(|value| value.ty)))?;
            }
        }
        for (part, pattern) in parts.node.into_iter().flat_map(|node| &node.parts) {
            let Part::Attr(slot) = *part else { continue };
            match *pattern {
                Pattern::Bind(variable) if let Some(Bound::Attr(datum)) = self.draft.bound.get(variable)? => {
                    parts.fix(parts.attr(slot), datum.clone())
                }
                Pattern::Literal(val) if op.attrs[slot].class != Class::Const => {
                    parts.fix(parts.attr(slot), self.machine.literal(val))
                }
                Pattern::Unset => parts.fix(parts.attr(slot), self.unset(parts.def, slot)),
                _ => {}
            }
        }
        Some(())
    }

    /// The values that `pattern` stands for, if it has been met before.
    fn known(&self, pattern: Pattern) -> Option<Vec<Value>> {
        match pattern {
            Pattern::Bind(variable) if let Some(Bound::Values(values)) = self.draft.bound.get(variable)? => {
                Some(values.clone())
            }
            Pattern::Result(node, at) => {
                self.draft.matched[node].as_ref()?.get(at.unwrap_or(0)).map(|&value| vec![value])
            }
            Pattern::AllResults(node) => self.draft.matched[node].clone(),
            _ => None,
        }
    }

    /// Gives the op the attributes and the operands that an earlier one, which the rule names, has under these names.
    fn echo(&mut self, parts: &mut Parts, groups: &[Group], early: &Parts) -> Vec<(usize, Vec<Value>)> {
        let (mut echoed, op) = (Vec::new(), parts.op);
        for (name, bound) in self.draft.earlier.clone().into_iter().rev() {
            match (bound, op.slot(name), op.operands.iter().position(|operand| operand.name == name)) {
                (Bound::Attr(datum), Some(slot), _) if !parts.is_settled(parts.attr(slot)) => {
                    parts.fix(parts.attr(slot), datum)
                }
                (Bound::Values(values), _, Some(at))
                    if groups[at].each.is_empty() && !early.is_settled(parts.operand(at)) =>
                {
                    let types = Vec::from_iter(values.iter().map(|value| value.ty));
                    let is_wanted = op.operands[at].arity != Arity::One || parts.node.is_none();
                    if is_wanted && self.chooser().chance(85) && parts.fix_values(parts.operand(at), &types).is_some() {
                        echoed.push((at, values));
                    }
                }
                _ => {}
            }
        }
        echoed
    }

    fn bind(&mut self, parts: &Parts, operands: &[Vec<Value>]) {
        let attrs = parts
            .op
            .attrs
            .iter()
            .enumerate()
            .map(|(slot, attr)| (&*attr.name, Bound::Attr(parts.get(parts.attr(slot)))));
        let values = parts
            .op
            .operands
            .iter()
            .zip(operands)
            .map(|(operand, values)| (&*operand.name, Bound::Values(values.clone())));
        self.draft.earlier.extend(attrs.chain(values));
        for (part, pattern) in parts.node.iter().flat_map(|node| &node.parts) {
            if let (&Part::Attr(slot), &Pattern::Bind(variable)) = (part, pattern) {
                self.note(variable, Bound::Attr(parts.get(parts.attr(slot))));
            }
        }
    }

    fn note(&mut self, variable: usize, bound: Bound) {
        if let Some(slot) = self.draft.bound.get_mut(variable) {
            *slot = Some(bound);
        }
    }

    /// A value that matches `pattern`, of the type `ty` if that is given.
    fn matching(&mut self, pattern: Pattern, ty: Option<Type>) -> Option<Value> {
        let value = match (self.known(pattern), pattern) {
            (Some(known), _) => *known.first()?,
            (None, Pattern::Result(node, at)) => {
                let count = self.model.ops[self.subject.rule.nodes[node].op].results.len();
                let results = self.of_pattern(node, ty.filter(|_| at.is_none() || count == 1).map(|ty| vec![ty]))?;
                *results.get(at.unwrap_or(0))?
            }
            (None, _) => self.value_of(ty?)?,
        };
        if let Pattern::Bind(variable) = pattern {
            self.note(variable, Bound::Values(vec![value]));
        }
        ty.is_none_or(|ty| ty == value.ty).then_some(value)
    }

    fn of_pattern(&mut self, node: usize, results: Option<Vec<Type>>) -> Option<Vec<Value>> {
        let wish = Wish { node: Some(node), results, ..Wish::default() };
        self.attempt(2, |this| this.subject.op_at(node, this.chooser()).and_then(|op| this.op(op, &wish)))
    }

    fn operands(&mut self, group: &Group, types: &[Type]) -> Option<Vec<Value>> {
        let whole = match (&group.values, group.rest) {
            (Some(values), _) => Some(values.clone()),
            (None, Some((0, pattern))) if let Some(values) = self.known(pattern) => Some(values),
            (None, Some((0, Pattern::AllResults(node)))) => Some(self.of_pattern(node, Some(types.to_vec()))?),
            _ => None,
        };
        let value = |(at, &ty): (usize, &Type)| {
            let patterns = group.each.iter().filter(|(position, _)| *position == at).map(|&(_, pattern)| pattern);
            match patterns.max_by_key(|pattern| matches!(pattern, Pattern::Result(..))) {
                Some(pattern) => self.matching(pattern, Some(ty)),
                None => self.value_of(ty),
            }
        };
        let values = whole.or_else(|| types.iter().enumerate().map(value).collect())?;
        for &(at, pattern) in &group.each {
            if let Pattern::Bind(variable) = pattern {
                self.note(variable, Bound::Values(vec![*values.get(at)?]));
            }
        }
        if let Some((start, Pattern::Bind(variable))) = group.rest {
            self.note(variable, Bound::Values(values.get(start..)?.to_vec()));
        }
        values.iter().map(|value| value.ty).eq(types.iter().copied()).then_some(values)
    }

    fn successors(&mut self, parts: &Parts) -> Option<Vec<(usize, Vec<Value>)>> {
        let mut all = Vec::new();
        self.forget_successors();
        for (at, (_, list)) in parts.op.successors.iter().enumerate() {
            let mut patterns =
                parts.node.iter().flat_map(|node| &node.parts).filter(|(part, _)| *part == Part::Successor(at));
            let variable = patterns
                .find_map(|(_, pattern)| if let Pattern::Bind(variable) = *pattern { Some(variable) } else { None });
            for _ in 0..if list.is_some() { parts.case_count() } else { 1 } {
                let (id, passed) = match variable
                    .filter(|_| list.is_none())
                    .and_then(|variable| self.draft.bound.get(variable)?.clone())
                {
                    Some(Bound::Successor(id, passed)) => (id, passed),
                    _ => self.successor()?,
                };
                variable.into_iter().for_each(|variable| self.note(variable, Bound::Successor(id, passed.clone())));
                all.push((id, passed));
            }
        }
        Some(all)
    }

    fn regions(&mut self, index: usize, parts: &Parts) -> Option<Vec<String>> {
        let (op, mut all) = (parts.op, Vec::new());
        for at in 0..op.regions.len() {
            let def = op.region_defs.iter().find(|def| def.region == at);
            let mut stated = |body: Option<&'static model::Body>| {
                body.map(|body| self.run(body, parts).map(|types| types_in(&types)))
            };
            let (takes, gives) =
                (stated(def.and_then(|def| def.takes.as_ref())), stated(def.and_then(|def| def.gives.as_ref())));
            let (takes, gives) = (takes.unwrap_or(Some(Vec::new()))?, gives.unwrap_or(Some(Vec::new()))?);
            let signatures = match op.samples.iter().rfind(|sample| sample.part == SampledPart::Region(at)) {
                Some(sample) => self
                    .run(&sample.body, parts)?
                    .spread()
                    .iter()
                    .map(|one| one.ty()?.signature().map(|(takes, gives)| (takes.to_vec(), gives.to_vec())))
                    .collect(),
                None if def.is_some_and(|def| def.computes.is_some()) => vec![None],
                None => vec![Some((takes, gives)); if op.lists_region(at) { parts.case_count() } else { 1 }],
            };
            let mut patterns =
                parts.node.iter().flat_map(|node| &node.parts).filter(|(part, _)| *part == Part::Region(at));
            let inner = patterns
                .find_map(|(_, pattern)| if let Pattern::AllResults(node) = *pattern { Some(node) } else { None });
            for signature in signatures {
                self.has_implied_body |= signature.is_none();
                let may_be_empty = def.is_some_and(|def| def.may_be_empty) && inner.is_none();
                all.push(match signature {
                    Some((takes, gives)) if !(may_be_empty && gives.is_empty() && self.chooser().chance(45)) => {
                        let terminator =
                            def.and_then(|def| def.terminator.as_ref()).and_then(|name| self.model.op_named(name));
                        let may_branch = !op.traits.contains(Traits::SINGLE_BLOCK);
                        let exit = Exit {
                            op: terminator.or_else(|| self.model.terminator_of(index)),
                            types: Some(gives),
                            parent: index,
                            may_branch,
                        };
                        self.region(&takes, exit, inner)?
                    }
                    _ => "{}".into(),
                });
            }
        }
        Some(all)
    }

    fn write(
        &mut self,
        index: usize,
        parts: &Parts,
        node: Option<&Node>,
        operands: &[Vec<Value>],
    ) -> Option<Vec<Value>> {
        let (successors, regions) = (self.successors(parts)?, self.regions(index, parts)?);
        let (mut props, lengths) = (self.props(parts)?, Vec::from_iter(operands.iter().map(Vec::len)));
        record_sizes(
            parts.def,
            &mut props,
            &lengths,
            &Vec::from_iter(successors.iter().map(|(_, passed)| passed.len())),
        );
        let operands = Vec::from_iter(operands.iter().chain(successors.iter().map(|(_, passed)| passed)).flatten());
        let results = Vec::from_iter(
            (0..parts.op.results.len()).flat_map(|at| parts.types(parts.result(at))).map(|ty| self.new_value(ty)),
        );
        let named = |(part, pattern): &(Part, Pattern)| match (part, pattern) {
            (Part::NamedAttr(key), Pattern::Present | Pattern::Bind(_)) => Some(format!("\"{}\"", key.name)),
            (Part::NamedAttr(key), Pattern::Literal(Val::Attr(attr))) => Some(format!("\"{}\" = {attr}", key.name)),
            _ => None,
        };
        let props =
            parts.def.attrs.iter().zip(props).filter_map(|(attr, value)| Some(format!("{} = {}", attr.name, value?)));
        let enclosed =
            |open: &str, text: String, close: &str| if text.is_empty() { text } else { format!("{open}{text}{close}") };
        _ = writeln!(
            self.draft.lines,
            "{}\"{}\"({}){}{}{}{} : ({}) -> ({})",
            enclosed("", listed(&results), " = "),
            parts.op.name,
            listed(&operands),
            enclosed("[", listed(successors.iter().map(|(id, _)| format!("^b{id}"))), "]"),
            enclosed(" <{", listed(props), "}>"),
            enclosed(" (", regions.join(", "), ")"),
            enclosed(" {", listed(node.iter().flat_map(|node| &node.parts).filter_map(named)), "}"),
            listed(operands.iter().map(|operand| operand.ty)),
            listed(results.iter().map(|result| result.ty)),
        );
        let has_shape = |shape: &Shape| match *shape {
            Shape::Results(count) => results.len() == count,
            Shape::ResultsAtLeast(count) => results.len() >= count,
            _ => true,
        };
        node.iter().flat_map(|node| &node.shape).all(has_shape).then_some(results)
    }
}
