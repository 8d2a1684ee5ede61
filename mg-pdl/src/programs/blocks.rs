//! Makes up a module around the pattern of a rule: a function, its blocks, other ops, and the values that they use.
//!
//! It is written in generic form. What is drawn need not be valid, as the module is verified afterwards.

use std::fmt::Write;

use mg_ir::rt::Traits;
use mg_ir::{Type, TypeKind};

use super::Subject;
use super::ops::{Bound, Wish};
use crate::machine::Machine;
use crate::machine::samples::Chooser;
use crate::model::{self, Model};

/// How many ops are drawn for one program, with those that are thrown away; and how deep they lie.
const MAX_OPS: usize = 400;
const MAX_DEPTH: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Value {
    pub id: usize,
    pub ty: Type,
}

/// What ends the blocks of a region.
#[derive(Clone)]
pub(super) struct Exit {
    pub op: Option<usize>,
    /// `None` until the first such op says what they are.
    pub types: Option<Vec<Type>>,
    /// The op that has the region, and whether that may have more blocks.
    pub parent: usize,
    pub may_branch: bool,
}

/// All that an attempt may change.
#[derive(Clone)]
pub(super) struct Draft {
    arguments: Vec<Value>,
    visible: Vec<Value>,
    /// The values of the current block that are to be seen from outside.
    watched: Vec<Value>,
    /// The text of the current block, and of the others of its region.
    pub lines: String,
    blocks: String,
    exit: Exit,
    /// What each variable of the pattern stands for, and the results of each of its ops.
    pub bound: Vec<Option<Bound>>,
    pub matched: Vec<Option<Vec<Value>>>,
    /// The parts of the ops of the pattern so far, by their names.
    pub earlier: Vec<(&'static str, Bound)>,
    /// The ops that are still to lie around the pattern, outermost last; `None` once that has its place.
    pending: Option<Vec<usize>>,
    last_successor: Option<(usize, Vec<Value>)>,
}

pub(super) struct Maker<'a, 'm> {
    pub subject: &'a Subject<'a>,
    pub model: &'static Model,
    pub machine: &'a mut Machine<'m>,
    pub draft: Draft,
    /// Whether a value may come from a new op.
    pub may_build: bool,
    /// Whether the parser has to make the body of some op.
    pub has_implied_body: bool,
    names: usize,
    pub ops: usize,
    /// How many more types may be drawn for the parameters of the part that is being settled.
    pub inner_draws: usize,
    depth: usize,
    /// Of a hundred scalars, so many are constants.
    constants: usize,
    /// Of a hundred operands of the pattern, so many come from other ops; and whether there are more ops yet.
    computed: usize,
    is_busy: bool,
    /// Whether regions only compute.
    is_pure: bool,
}

pub(super) fn listed<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

impl std::fmt::Display for Value {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "%v{}", self.id)
    }
}

fn label(id: usize, args: &[Value]) -> String {
    format!("^b{id}({}):\n", listed(args.iter().map(|arg| format!("{arg}: {}", arg.ty))))
}

impl model::Op {
    pub(super) fn is_function(&self) -> bool {
        self.traits.contains(Traits::SYMBOL)
            && !self.traits.contains(Traits::GLOBAL)
            && self.slot("function_type").is_some()
    }

    fn can_lie_in(&self, parent: &Self) -> bool {
        self.parents.is_empty() || parent.names().any(|name| self.parents.iter().any(|own| own == name))
    }
}

/// The text of a module, and whether its parser must be given its custom form.
pub(super) fn module(subject: &Subject, machine: &mut Machine) -> Option<(String, bool)> {
    let (model, scaffold) = (subject.model(), &subject.workshop.scaffold);
    let parent_of = |op: usize| model.ops[op].parents.first().and_then(|name| model.op_named(name));
    let root = subject.rule.nodes[0].op;
    let function = [Some(root), parent_of(root)]
        .into_iter()
        .flatten()
        .find(|&op| model.ops[op].is_function())
        .unwrap_or(scaffold.function);
    let exit = Exit { op: model.terminator_of(function), types: None, parent: function, may_branch: true };
    let (arguments, visible, watched, lines, blocks, earlier) = Default::default();
    let (bound, matched) = (vec![None; subject.rule.body.locals.len()], vec![None; subject.rule.nodes.len()]);
    let draft = Draft {
        arguments,
        visible,
        watched,
        lines,
        blocks,
        exit,
        bound,
        matched,
        earlier,
        pending: None,
        last_successor: None,
    };
    let (constants, is_pure) = (machine.chooser.pick(&[10, 30, 60, 90])?, machine.chooser.chance(50));
    let computed =
        machine.chooser.pick(if subject.hints.ops.is_empty() { &[0, 0, 0, 30] } else { &[0, 15, 30, 70] })?;
    let is_busy = machine.chooser.chance(50);
    let mut maker = Maker {
        computed,
        is_busy,
        subject,
        model,
        machine,
        draft,
        may_build: true,
        has_implied_body: false,
        names: 0,
        ops: 0,
        inner_draws: 0,
        depth: 0,
        constants,
        is_pure,
    };
    maker.draft.pending = Some(maker.wrappers(root, function));
    maker.block()?;
    let Draft { arguments, lines, blocks, exit, pending: None, .. } = &maker.draft else { return None };
    let signature =
        format!("({}) -> ({})", listed(arguments.iter().map(|arg| arg.ty)), listed(exit.types.iter().flatten()));
    let mut text = maker.machine.chooser.symbols.join("\n");
    let head = format!("\"{}\"() <{{sym_name = \"source\", function_type = {signature}}}>", model.ops[function].name);
    _ = write!(text, "\n{head} ({{\n{}{lines}{blocks}}}) : () -> ()\n", label(0, arguments));
    if let Some(container) = subject.within().or(parent_of(function)) {
        text = format!("\"{}\"() <{{sym_name = \"m\"}}> ({{\n{text}}}) : () -> ()\n", model.ops[container].name);
    }
    Some((text, maker.has_implied_body))
}

impl Model {
    pub(super) fn op_named(&self, name: &str) -> Option<usize> {
        self.ops.iter().position(|op| op.is_declared() && op.name == name)
    }

    /// An op that says that it ends the regions of `parent`.
    pub(super) fn terminator_of(&self, parent: usize) -> Option<usize> {
        self.ops.iter().position(|op| {
            op.traits.contains(Traits::TERMINATOR) && !op.parents.is_empty() && op.can_lie_in(&self.ops[parent])
        })
    }
}

impl Maker<'_, '_> {
    pub(super) fn chooser(&mut self) -> &mut Chooser {
        &mut self.machine.chooser
    }

    /// Tries `work` up to so many times, each from the same draft.
    pub(super) fn attempt<T>(&mut self, times: usize, mut work: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        let (draft, mark) = (self.draft.clone(), self.machine.chooser.mark());
        for _ in 0..times {
            self.ops += 1;
            if self.ops > MAX_OPS {
                break;
            }
            if let Some(made) = work(self) {
                return Some(made);
            }
            self.draft = draft.clone();
            self.chooser().undo(mark);
        }
        None
    }

    pub(super) fn new_value(&mut self, ty: Type) -> Value {
        self.names += 1;
        self.chooser().used.push(ty);
        self.draft.visible.push(Value { id: self.names, ty });
        Value { id: self.names, ty }
    }

    pub(super) fn watch(&mut self, values: &[Value], percent: usize) {
        for &value in values {
            if self.chooser().chance(percent) {
                self.draft.watched.push(value);
            }
        }
    }

    fn pick_op(&mut self, ops: &[usize], suits: impl Fn(&model::Op) -> bool) -> Option<usize> {
        let (model, parent) = (self.model, &self.model.ops[self.draft.exit.parent]);
        let ops =
            Vec::from_iter(ops.iter().copied().filter(|&op| suits(&model.ops[op]) && model.ops[op].can_lie_in(parent)));
        self.chooser().pick(&ops)
    }

    /// An op that the rule names, or else one of its dialect or of the scaffold.
    fn any_op(&mut self, suits: impl Fn(&model::Op) -> bool + Copy) -> Option<usize> {
        let (hints, scaffold) = (&self.subject.hints, &self.subject.workshop.scaffold);
        let lists = [&hints.ops, &hints.kin, &scaffold.fillers];
        let start = [0, 0, 0, 1, 2, 2][self.chooser().below(6)];
        [start, 2].into_iter().find_map(|at| self.pick_op(lists[at], suits))
    }

    fn wrappers(&mut self, root: usize, function: usize) -> Vec<usize> {
        let (model, hints, mut wrappers) = (self.model, &self.subject.hints, Vec::new());
        if !model.ops[root].can_lie_in(&model.ops[function]) && !model.ops[root].is_function() {
            let parents = Vec::from_iter(
                (0..model.ops.len())
                    .filter(|&op| model.ops[op].is_declared() && model.ops[root].can_lie_in(&model.ops[op])),
            );
            wrappers.extend(self.chooser().pick(&parents));
        }
        let has_blocks = |op: &model::Op| !op.regions.is_empty() || !op.successors.is_empty();
        let is_named = hints.ops.iter().any(|&op| has_blocks(&model.ops[op]));
        if self.chooser().chance(if is_named { 35 } else { 12 }) {
            wrappers.extend(self.any_op(has_blocks));
        }
        wrappers
    }

    /// Fills the current block to its end.
    fn block(&mut self) -> Option<()> {
        let is_top = self.depth == 0;
        self.fill(if is_top { 15 } else { 60 >> self.depth });
        if (is_top || self.chooser().chance(70))
            && let Some(mut wrappers) = self.draft.pending.take()
        {
            let (op, wish) = match wrappers.pop() {
                Some(wrapper) => {
                    self.draft.pending = Some(wrappers);
                    (wrapper, Wish::default())
                }
                None => self.subject.root(self.chooser())?,
            };
            if self.model.ops[op].traits.contains(Traits::TERMINATOR) {
                return self.end_with(op, wish);
            }
            self.companion(12);
            let results = self.attempt(3, |this| this.op(op, &wish))?;
            self.companion(25);
            self.watch(&results, if results.len() > 1 { 70 } else { 88 });
            for &result in &results {
                while self.is_busy && self.chooser().chance(35) && self.filler(Some(result)).is_some() {}
            }
        }
        self.fill(if is_top { 20 } else { 30 >> self.depth });
        let exit = self.draft.exit.clone();
        let jump = if !is_top && self.depth < 3 && exit.may_branch && self.chooser().chance(35) {
            self.any_op(|op| op.traits.contains(Traits::TERMINATOR) && op.parents.is_empty())
        } else {
            None
        };
        jump.or(exit.op).map_or(Some(()), |op| self.end_with(op, Wish::default()))
    }

    fn end_with(&mut self, op: usize, mut wish: Wish) -> Option<()> {
        let is_exit = Some(op) == self.draft.exit.op;
        let watched = std::mem::take(&mut self.draft.watched);
        match self.draft.exit.types.clone() {
            None if is_exit && wish.node.is_none() => wish.operands = Some(watched),
            types => {
                wish.types = types.filter(|_| is_exit);
                let is_silent = self.is_pure
                    && self.depth > 0
                    && !self.draft.exit.may_branch
                    && self.draft.exit.types.as_ref().is_some_and(|types| !types.is_empty());
                if !watched.is_empty() && !is_silent {
                    let call = Wish { operands: Some(watched), results: Some(Vec::new()), ..Wish::default() };
                    self.attempt(1, |this| this.op(this.subject.workshop.scaffold.call, &call))?;
                }
            }
        }
        let operands = self.attempt(3, |this| this.op(op, &wish))?;
        if is_exit {
            self.draft.exit.types = Some(operands.iter().map(|operand| operand.ty).collect());
        }
        Some(())
    }

    pub(super) fn fill(&mut self, percent: usize) {
        while self.may_build
            && self.depth < MAX_DEPTH
            && (self.is_busy || self.depth > 0)
            && self.chooser().chance(percent)
        {
            let visible = self.draft.visible.clone();
            let used = self.chooser().pick(&visible[visible.len().saturating_sub(4)..]);
            if self.filler(used).is_none() {
                break;
            }
        }
    }

    /// Perhaps adds an op that the rule names, which may be another of its roots.
    fn companion(&mut self, percent: usize) {
        let is_plain = |op: &model::Op| !op.traits.contains(Traits::TERMINATOR) && !op.operands.is_empty();
        if self.chooser().chance(percent)
            && let Some(op) = self.pick_op(&self.subject.hints.ops, is_plain)
        {
            let visible = [&self.draft.arguments[..], &self.draft.visible].concat();
            let used = self.chooser().pick(&visible).filter(|_| self.chooser().chance(50));
            self.depth += 1;
            let results = self.attempt(2, |this| this.op(op, &Wish { used, ..Wish::default() }));
            self.depth -= 1;
            self.watch(&results.unwrap_or_default(), 90);
        }
    }

    /// Adds some op, which takes `used` if there is one.
    fn filler(&mut self, used: Option<Value>) -> Option<()> {
        let (is_pure, is_deep) = (self.is_pure && self.depth > 0, self.depth > 1);
        self.depth += 1;
        let results = self.attempt(3, |this| {
            let op = this.any_op(|op| {
                !op.traits.contains(Traits::TERMINATOR)
                    && (!is_pure || op.traits.contains(Traits::PURE) || !op.parents.is_empty())
                    && (!is_deep || op.regions.is_empty())
            })?;
            this.op(op, &Wish { used, ..Wish::default() })
        });
        self.depth -= 1;
        results.map(|results| self.watch(&results, 60))
    }

    /// A value of type `ty`: one that is there, an argument of the function, or the result of a new op.
    pub(super) fn value_of(&mut self, ty: Type) -> Option<Value> {
        let is_inner = self.draft.exit.types.is_some() && self.depth > 0;
        let known = Vec::from_iter(
            self.draft.visible.iter().chain(&self.draft.arguments).copied().filter(|value| value.ty == ty),
        );
        let can_be_given = self.machine.held(ty).is_ok_and(|held| !matches!(held.kind(), TypeKind::Dialect { .. }))
            && ty.signature().is_none();
        if self.may_build && self.depth < MAX_DEPTH {
            let computed = if is_inner { 70 } else { self.computed } >> self.depth;
            if self.chooser().chance(computed)
                && let Some(value) = self.produced(ty, false)
            {
                return Some(value);
            }
        }
        if !known.is_empty() && self.chooser().chance(if is_inner { 75 } else { 30 }) {
            return self.chooser().pick(&known);
        }
        let percent = if ty.is_shaped() { self.constants / 5 } else { self.constants };
        if self.may_build
            && (!can_be_given || self.chooser().chance(percent))
            && let Some(value) = self.produced(ty, true)
        {
            return Some(value);
        }
        self.names += 1;
        self.chooser().used.push(ty);
        self.draft.arguments.push(Value { id: self.names, ty });
        can_be_given.then_some(Value { id: self.names, ty })
    }

    fn produced(&mut self, ty: Type, is_constant: bool) -> Option<Value> {
        let wish = Wish { results: Some(vec![ty]), ..Wish::default() };
        self.depth += 1;
        let results = match is_constant {
            true if matches!(ty.kind(), TypeKind::MemRef { .. }) => None,
            true => self
                .subject
                .workshop
                .scaffold
                .constants
                .iter()
                .find_map(|&op| self.attempt(1, |this| this.op(op, &wish))),
            false => self.attempt(3, |this| {
                let (is_pure, is_deep) = (this.is_pure, this.depth > 2);
                let suits = |op: &model::Op| {
                    let is_barred = op.results.is_empty() || is_pure && op.traits.contains(Traits::CALL);
                    !is_barred && (op.regions.is_empty() || !is_deep && ty.is_shaped())
                };
                this.any_op(suits).and_then(|op| this.op(op, &wish))
            }),
        };
        self.depth -= 1;
        results?.first().copied()
    }

    /// Runs `work` on a new block that takes `types`, and gives the text of that.
    fn in_block(&mut self, id: usize, types: &[Type], work: impl FnOnce(&mut Self) -> Option<()>) -> Option<String> {
        let (visible, lines, watched) =
            (self.draft.visible.len(), std::mem::take(&mut self.draft.lines), std::mem::take(&mut self.draft.watched));
        let args = Vec::from_iter(types.iter().map(|&ty| self.new_value(ty)));
        let may_build = std::mem::replace(&mut self.may_build, true);
        self.watch(&args, 60);
        self.depth += 1;
        let done = work(self);
        (self.depth, self.may_build, self.draft.watched) = (self.depth - 1, may_build, watched);
        self.draft.visible.truncate(visible);
        done.map(|()| label(id, &args) + &std::mem::replace(&mut self.draft.lines, lines))
    }

    /// A region that takes `types`. It holds just the op at `node` of the pattern, if there is one.
    pub(super) fn region(&mut self, types: &[Type], exit: Exit, node: Option<usize>) -> Option<String> {
        let outer = (std::mem::replace(&mut self.draft.exit, exit), std::mem::take(&mut self.draft.blocks));
        let entry = self.in_block(0, types, |this| {
            let Some(node) = node else {
                // So that it shows which region has run.
                if !this.is_pure || this.draft.exit.types.as_ref().is_some_and(Vec::is_empty) {
                    this.mark()?;
                }
                return this.block();
            };
            this.may_build = false;
            let wish = Wish { node: Some(node), results: Some(Vec::new()), ..Wish::default() };
            this.op(this.subject.rule.nodes[node].op, &wish)?;
            this.draft.watched.clear();
            this.draft.exit.op.map_or(Some(()), |op| this.end_with(op, Wish::default()))
        })?;
        self.draft.exit = outer.0;
        Some(format!("{{\n{entry}{}}}", std::mem::replace(&mut self.draft.blocks, outer.1)))
    }

    /// Most often, has the current block call an unknown function.
    fn mark(&mut self) -> Option<()> {
        if self.draft.watched.is_empty() && self.chooser().chance(70) {
            let call = Wish { operands: Some(Vec::new()), results: Some(Vec::new()), ..Wish::default() };
            self.op(self.subject.workshop.scaffold.call, &call)?;
        }
        Some(())
    }

    /// The number of a block, and what is passed to it.
    pub(super) fn successor(&mut self) -> Option<(usize, Vec<Value>)> {
        let successor = match self.draft.last_successor.clone() {
            Some(same) if self.chooser().chance(15) => same,
            Some((id, passed)) if self.chooser().chance(25) => {
                (id, passed.iter().map(|old| self.value_of(old.ty)).collect::<Option<_>>()?)
            }
            _ => {
                let types = Vec::from_iter((0..self.chooser().below(3)).map(|_| self.chooser().ty()));
                let passed = types.iter().map(|&ty| self.value_of(ty)).collect::<Option<_>>()?;
                self.names += 1;
                let id = self.names;
                let dead_end = self.pick_op(&self.subject.hints.ops, |op| {
                    op.traits.contains(Traits::TERMINATOR) && op.operands.is_empty() && op.successors.is_empty()
                });
                let text = self.in_block(id, &types, |this| match dead_end {
                    Some(op) if this.chooser().chance(40) => this.op(op, &Wish::default()).map(drop),
                    _ => this.mark().and_then(|()| this.block()),
                })?;
                self.draft.blocks += &text;
                (id, passed)
            }
        };
        self.draft.last_successor = Some(successor.clone());
        Some(successor)
    }

    /// The next successor is the first of its op.
    pub(super) fn forget_successors(&mut self) {
        self.draft.last_successor = None;
    }
}
