//! The ops and blocks that a rule will make if it fires. Each op is checked against its declaration as it is staged.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Rules, SymbolRequest};
use crate::decl::{OpDef, Signature, Traits, TypeVars};
use crate::eval::{Cx, Val};
use crate::storage::record_sizes;
use crate::{Attr, Ir, Loc, Name, Op, Opcode, Type};

type Types = SmallVec<[Type; 4]>;
type Props = SmallVec<[Option<Attr>; 4]>;

/// Where a rule is being tried.
pub(crate) struct Site<'a> {
    pub(crate) ir: &'a Ir,
    /// `None` while only the type rules are asked.
    pub(crate) root: Option<Op>,
    pub(super) rules: &'a Rules,
    pub(super) stage: &'a mut Stage,
}

#[derive(Default)]
pub(crate) struct Stage {
    pub(super) steps: Vec<Step>,
    /// The operands, successor blocks and regions of the staged ops.
    pub(super) parts: Vec<Val>,
    pub(super) props: Vec<Option<Attr>>,
    /// The type of each new value.
    pub(super) types: Vec<Type>,
    /// The argument types of each new block, once a branch to it has fixed them.
    blocks: Vec<Option<Types>>,
    pub(super) symbols: Vec<SymbolRequest>,
    pub(super) replacement: Vec<Val>,
    pub(super) loc: Loc,
    rule: usize,
    /// The counters that the rule adds one to.
    pub(super) counts: Vec<Name>,
    /// The same, for rules that have refused the op being matched.
    pub(super) refusals: Vec<Name>,
    /// Why each rule declined, when someone wants to know.
    pub(super) misses: Option<Vec<(usize, String)>>,
    /// Whether that includes the rules whose pattern is not even close.
    pub(super) wants_all_misses: bool,
    pub(super) lowered: FxHashMap<Type, Result<Type, String>>,
    /// How many type rules are being tried, one inside another.
    pub(super) lowering_depth: u32,
}

pub(super) enum Step {
    Op(StagedOp),
    /// What follows goes into this new block, whose arguments are these new values.
    Label(u32, Range<usize>),
}

pub(super) struct StagedOp {
    pub(super) opcode: Opcode,
    pub(super) is_legal: bool,
    pub(super) operands: Range<usize>,
    pub(super) successors: Range<usize>,
    pub(super) regions: Range<usize>,
    pub(super) props: Range<usize>,
    pub(super) attrs: Option<Attr>,
    pub(super) results: Range<usize>,
}

/// An op that a rule builds.
pub struct Build<'a> {
    /// A position in the rule set's ops.
    pub op: u16,
    /// One for each declared operand, successor and region. An unknown op has one list of operands.
    pub parts: &'a [Val],
    /// Declared attributes by slot. Those left out at the end are absent.
    pub attrs: &'a [Val],
    /// Attributes that the op does not declare.
    pub named: &'a [(&'a str, Val)],
    /// A matched op whose undeclared attributes are carried over, or `Absent`.
    pub rest: Val,
    /// The result type or types, or `Absent` to infer them.
    pub types: Val,
}

impl Build<'_> {
    pub const BARE: Self = Self { op: 0, parts: &[], attrs: &[], named: &[], rest: Val::Absent, types: Val::Absent };
}

impl Stage {
    pub(super) fn begin(&mut self, rule: usize) {
        self.rule = rule;
        self.counts.clear();
        self.steps.clear();
        self.parts.clear();
        self.props.clear();
        self.types.clear();
        self.blocks.clear();
        self.symbols.clear();
        self.replacement.clear();
    }

    pub(super) fn builds_ops(&self) -> bool {
        !self.steps.is_empty() || !self.symbols.is_empty()
    }

    /// The op that will come last, unless a label does.
    pub(super) fn last_op(&self) -> Option<Opcode> {
        if let Step::Op(staged) = self.steps.last()? { Some(staged.opcode) } else { None }
    }

    pub(super) fn block_count(&self) -> usize {
        self.blocks.len()
    }
}

fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Range<usize> {
    pool.extend_from_slice(items);
    pool.len() - items.len()..pool.len()
}

impl Site<'_> {
    #[inline]
    pub(crate) fn type_of(&self, val: Val) -> Option<Type> {
        match val {
            Val::Value(value) => Some(self.ir.ty(value)),
            Val::NewValue(index) => Some(self.stage.types[index as usize]),
            _ => None,
        }
    }
}

/// The operands and successors of an op, laid flat.
#[derive(Default)]
struct Inputs {
    operands: SmallVec<[Val; 4]>,
    types: Types,
    group_sizes: SmallVec<[usize; 4]>,
    blocks: SmallVec<[Val; 2]>,
    branch_sizes: SmallVec<[usize; 2]>,
}

impl Cx<'_> {
    pub(super) fn stage(&mut self) -> &mut Stage {
        self.site.as_mut().expect("only rules build ops").stage
    }

    /// Gives up on the rule being tried. Only its first reason is kept.
    #[inline]
    pub fn decline<T>(&mut self, reason: impl FnOnce() -> String) -> Option<T> {
        let stage = &mut self.site.as_mut()?.stage;
        let misses = stage.misses.as_mut().filter(|_| stage.lowering_depth == 0)?;
        if misses.last().is_none_or(|(rule, _)| *rule != stage.rule) {
            misses.push((stage.rule, reason()));
        }
        None
    }

    /// Whether anyone will read why a rule declines.
    pub fn is_explaining(&self) -> bool {
        self.site.as_ref().is_some_and(|site| site.stage.misses.is_some())
    }

    pub(crate) fn count(&mut self, counter: Name) -> Option<()> {
        self.site.as_mut().map(|site| site.stage.counts.push(counter))
    }

    /// Declines, but what the rule has counted so far still counts.
    pub(crate) fn refuse(&mut self, reason: Name) -> Option<Val> {
        let stage = &mut self.site.as_mut()?.stage;
        stage.refusals.append(&mut stage.counts);
        self.decline(|| reason.to_string())
    }

    /// The value of an option of the pass.
    pub fn option(&self, index: usize) -> Option<Val> {
        Some(self.site.as_ref()?.rules.options[index])
    }

    /// The type that `typed` has as seen by an op: a legal op of a lowering sees lowered types.
    #[inline]
    fn seen_type(&mut self, typed: Val, is_legal: bool) -> Option<Type> {
        let ty = self.type_of(typed)?;
        if is_legal { self.lowered(ty) } else { Some(ty) }
    }

    /// Stages an op. Gives its result, or the list of them unless it always has exactly one.
    pub fn build(&mut self, build: Build) -> Option<Val> {
        let (rules, op) = (self.site.as_ref()?.rules, usize::from(build.op));
        self.build_op(rules.opcodes[op], rules.legal[op], build)
    }

    pub(super) fn build_op(&mut self, opcode: Opcode, is_legal: bool, build: Build) -> Option<Val> {
        let ir = self.site.as_ref()?.ir;
        let def = ir.registry().def(opcode);
        let (groups, regions) = build.parts.split_at(build.parts.len() - def.regions.len());
        let inputs = self.inputs(def, groups, is_legal)?;
        let root = self.site.as_ref()?.root;
        if inputs
            .operands
            .iter()
            .any(|&val| matches!(val, Val::Value(value) if root.is_some() && ir.producer(value) == root))
        {
            return self.decline(|| format!("'{opcode}' would use the result that it helps to replace"));
        }
        let mut results = Types::new();
        for index in 0..if build.types == Val::Absent { 0 } else { self.spread(&build.types).len() } {
            results.push(self.seen_type(self.spread(&build.types)[index], is_legal)?);
        }
        let mut props = self.props(def, &build, results.first().copied())?;
        if def.segments.is_some() || !def.successors.is_empty() {
            record_sizes(def, &mut props, &inputs.group_sizes, &inputs.branch_sizes);
        }
        if !def.is_unknown() {
            if build.types == Val::Absent {
                self.infer_results(def, &inputs.types, &props, &mut results)?;
            }
            self.check(Signature { def, operands: &inputs.types, results: &results, props: &props })?;
        }
        let moves_body = |region: &Val| matches!(*region, Val::Region(op, _) if ir.body(op).is_some());
        if regions
            .iter()
            .any(|region| *region != Val::Absent && moves_body(region) != def.traits.contains(Traits::ISOLATED))
        {
            return self
                .decline(|| format!("a region cannot move to '{opcode}', as only one of the two ops is isolated"));
        }
        let attrs = self.undeclared_attrs(ir, def, &build, &mut props)?;

        let stage = self.stage();
        let results = append(&mut stage.types, &results);
        let staged = StagedOp {
            opcode,
            is_legal,
            operands: append(&mut stage.parts, &inputs.operands),
            successors: append(&mut stage.parts, &inputs.blocks),
            regions: append(&mut stage.parts, regions),
            props: append(&mut stage.props, &props),
            attrs,
            results: results.clone(),
        };
        stage.steps.push(Step::Op(staged));
        let mut values = results.map(|index| Val::NewValue(index as u32));
        match def.results {
            [only] if only.arity == crate::decl::Arity::One => values.next(),
            _ => Some(self.list(values)),
        }
    }

    /// Asks for a symbol in the nearest symbol table, and gives its name.
    pub fn declare(&mut self, build: Build) -> Option<Val> {
        let site = self.site.as_ref()?;
        let opcode = site.rules.opcodes[usize::from(build.op)];
        let def = site.ir.registry().def(opcode);
        let props = self.props(def, &build, None)?;
        self.check(Signature { def, operands: &[], results: &[], props: &props })?;
        let name = props[def.slot(b"sym_name")?]?.as_string()?;
        self.stage().symbols.push(SymbolRequest { name, opcode, props: props.to_vec(), loc: Loc::UNKNOWN });
        Some(Val::String(name))
    }

    /// A block that a later [`label`](Self::label) will start.
    pub fn new_block(&mut self) -> Val {
        self.stage().blocks.push(None);
        Val::NewBlock(self.stage().blocks.len() as u32 - 1)
    }

    /// Starts a new block, and gives its arguments: one for each value that the first branch to it passed.
    pub fn label(&mut self, block: Val) -> Option<Val> {
        let Val::NewBlock(block) = block else { return None };
        let stage = self.stage();
        let args = append(&mut stage.types, stage.blocks[block as usize].get_or_insert_default());
        stage.steps.push(Step::Label(block, args.clone()));
        Some(self.list(args.map(|index| Val::NewValue(index as u32))))
    }

    fn check(&mut self, signature: Signature) -> Option<()> {
        signature.check(self).map_or_else(|fault| self.decline(|| format!("'{}' op {fault}", signature.def.name)), Some)
    }

    fn inputs(&mut self, def: &OpDef, groups: &[Val], is_legal: bool) -> Option<Inputs> {
        let mut inputs = Inputs::default();
        let (operands, successors) = groups.split_at(groups.len() - def.successors.len());
        for group in operands {
            let values = self.spread(group);
            inputs.group_sizes.push(values.len());
            inputs.operands.extend_from_slice(values);
        }
        for (successor, declared) in successors.iter().zip(def.successors) {
            for &branch in
                if declared.list.is_some() { self.items(*successor)? } else { std::slice::from_ref(successor) }
            {
                let (&block, args) = self.items(branch)?.split_first()?;
                inputs.blocks.push(block);
                inputs.branch_sizes.push(args.len());
                inputs.operands.extend_from_slice(args);
            }
        }
        for index in 0..inputs.operands.len() {
            inputs.types.push(self.seen_type(inputs.operands[index], is_legal)?);
        }
        let mut start = inputs.group_sizes.iter().sum();
        for (&block, &size) in inputs.blocks.iter().zip(&inputs.branch_sizes) {
            self.check_branch(block, &inputs.types[start..start + size], is_legal)?;
            start += size;
        }
        Some(inputs)
    }

    fn check_branch(&mut self, block: Val, given: &[Type], is_legal: bool) -> Option<()> {
        let taken: Types = match block {
            Val::NewBlock(index) => self.stage().blocks[index as usize].get_or_insert_with(|| given.into()).clone(),
            Val::Block(block) => {
                let ir = self.site.as_ref()?.ir;
                let seen: Types =
                    ir.arg_types(block).map(|ty| self.seen_type(Val::Type(ty), is_legal)).collect::<Option<_>>()?;
                if !ir.arg_types(block).eq(seen.iter().copied())
                    && ir.incoming(block).any(|(op, _)| ir.def(op).is_unknown())
                {
                    return self
                        .decline(|| "an unknown op branches to the same block, whose types therefore stay".into());
                }
                seen
            }
            _ => return None,
        };
        if *taken == *given {
            Some(())
        } else {
            self.decline(|| format!("it passes {given:?} to a block that takes {taken:?}"))
        }
    }

    /// The declared attributes. A literal in a constant op takes the type of its result.
    fn props(&mut self, def: &OpDef, build: &Build, result: Option<Type>) -> Option<Props> {
        let mut props = Props::from_elem(None, def.attrs.len());
        for (slot, (declared, &val)) in
            def.attrs.iter().zip(build.attrs).enumerate().filter(|(_, (_, val))| **val != Val::Absent)
        {
            let val = match result.filter(|_| slot == 0 && def.traits.contains(Traits::CONSTANT)) {
                Some(ty) if matches!(declared.class, crate::decl::AttrClass::Const) => {
                    val.typed_as(ty).or_else(|| self.decline(|| format!("'{ty}' has no such constant")))?
                }
                _ => val,
            };
            let unfit =
                || format!("attribute '{}' of '{}' must be {}", declared.name, def.name, declared.class.description());
            props[slot] = declared.write(self, val).or_else(|| self.decline(unfit))?;
        }
        Some(props)
    }

    fn infer_results(
        &mut self,
        def: &'static OpDef,
        operands: &[Type],
        props: &[Option<Attr>],
        results: &mut Types,
    ) -> Option<()> {
        let vars: TypeVars = Signature { def, operands, results: &[], props }.type_vars();
        for result in def.results {
            let count = usize::from(result.arity == crate::decl::Arity::One);
            if vars.infer(self, (def, props), result.ty, count, |ty| results.push(ty)).is_none() {
                return self.decline(|| format!("the type of '{}' does not follow from its operands", def.name));
            }
        }
        Some(())
    }

    /// The dictionary of other attributes. Those named for an unknown op are its properties.
    fn undeclared_attrs(&self, ir: &Ir, def: &OpDef, build: &Build, props: &mut Props) -> Option<Option<Attr>> {
        let carried = |op: Op| ir.attrs(op);
        let rest = if let Val::Op(op) = build.rest { carried(op) } else { None };
        if build.named.is_empty() {
            return Some(rest);
        }
        let named = build.named.iter().filter(|(_, val)| *val != Val::Absent);
        let mut entries: Vec<_> =
            named.map(|&(name, val)| Some((Name::new(name), self.to_attr(val)?))).collect::<Option<_>>()?;
        if def.is_unknown() {
            props[0] = Some(Attr::dictionary(&mut entries));
            return Some(rest);
        }
        let kept = rest.and_then(Attr::as_dictionary).unwrap_or_default().iter();
        entries.extend(kept.filter(|(key, _)| build.named.iter().all(|(name, _)| !key.is(name))));
        Some((!entries.is_empty()).then(|| Attr::dictionary(&mut entries)))
    }
}
