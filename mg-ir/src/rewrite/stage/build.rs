//! Staging one op, which is checked against its declaration.

use smallvec::SmallVec;

use super::type_rules::Lowered;
use super::{StagedOp, Step, append, new_values};
use crate::decl::{Arity, AttrClass, Inferred, OpDef, Presence, Signature, Traits, TypeVars};
use crate::eval::{Cx, Val};
use crate::rewrite::SymbolRequest;
use crate::storage::record_sizes;
use crate::{Attr, Loc, Op, Opcode, Type};

pub(super) type Types = SmallVec<[Type; 4]>;
type Vals = SmallVec<[Val; 4]>;
type Props = SmallVec<[Option<Attr>; 4]>;

const STEPS_PER_OP: usize = 32;

/// An op that a rule builds.
pub struct Build<'a> {
    /// A position in the rule set's ops.
    pub op: u16,
    /// One for each declared operand, successor and region. An unknown op has one list of operands.
    pub parts: &'a [Val],
    /// Declared attributes by slot. Those left out at the end are absent.
    pub attrs: &'a [Val],
    /// The properties of an unknown op.
    pub properties: &'a [(&'a str, Val)],
    /// Attributes that the op does not declare.
    pub named: &'a [(&'a str, Val)],
    /// A matched op whose other properties and attributes are carried over, or `Absent`.
    pub rest: Val,
    /// The result type or types, or `Absent` to infer them.
    pub types: Val,
}

impl Build<'_> {
    pub const BARE: Self =
        Self { op: 0, parts: &[], attrs: &[], properties: &[], named: &[], rest: Val::Absent, types: Val::Absent };
}

/// The operands and successors of an op, laid flat.
#[derive(Default)]
struct Inputs {
    operands: Vals,
    types: Types,
    group_sizes: SmallVec<[usize; 4]>,
    blocks: SmallVec<[Val; 2]>,
    branch_sizes: SmallVec<[usize; 2]>,
}

impl Cx<'_> {
    /// What `typed` is to an op: a legal op of a lowering sees lowered types.
    #[inline]
    pub(super) fn seen_type(&mut self, typed: Val, is_legal: bool) -> Option<Lowered> {
        let ty = self.type_of(typed)?;
        if is_legal { self.lowering(ty) } else { Some(Lowered::One(ty)) }
    }

    /// Stages an op. Gives its result, or the list of them unless it always has exactly one.
    pub fn build(&mut self, build: Build) -> Option<Val> {
        let (rules, op) = (self.site.as_ref()?.rules, usize::from(build.op));
        let (opcode, def) = (rules.opcodes[op], self.site.as_ref()?.ir.registry().def(rules.opcodes[op]));
        let is_legal =
            if def.interfaces.is_empty() { rules.legal[op] } else { rules.pass.builds_as_legal(opcode, def) };
        self.build_op(opcode, is_legal, build)
    }

    pub(crate) fn build_op(&mut self, opcode: Opcode, is_legal: bool, build: Build) -> Option<Val> {
        self.spend(STEPS_PER_OP)?;
        let ir = self.site.as_ref()?.ir;
        let def = ir.registry().def(opcode);
        let (groups, regions) = build.parts.split_at(build.parts.len() - def.regions.len());
        let inputs = self.inputs(def, groups, is_legal)?;
        let (mut results, mut is_expanded) = (Types::new(), false);
        for index in 0..if build.types == Val::Absent { 0 } else { self.spread(&build.types).len() } {
            let seen = self.seen_type(self.spread(&build.types)[index], is_legal)?;
            is_expanded |= matches!(seen, Lowered::Many(_));
            seen.types().iter().for_each(|&ty| results.push(ty));
        }
        let mut props = self.props(def, &build, results.first().copied())?;
        if let Err(fault) = def.check_lengths(&inputs.group_sizes) {
            return self.decline(|| format!("'{}' op {fault}", def.name));
        }
        if def.segments.is_some() || !def.successors.is_empty() {
            record_sizes(def, &mut props, &inputs.group_sizes, &inputs.branch_sizes);
        }
        match build.types {
            _ if def.is_unknown() => {}
            Val::Absent => self.infer_valid_results(def, &inputs.types, &props, &mut results)?,
            _ => self.check(Signature { def, operands: &inputs.types, results: &results, props: &props })?,
        }
        let regions = self.regions(opcode, def, regions)?;
        let attrs = self.entries(def, &build, [inputs.types.len(), results.len()], &mut props)?;
        self.place_op(opcode, def)?;

        let stage = self.stage();
        let results = append(&mut stage.types, &results);
        let staged = StagedOp {
            loc: None,
            opcode,
            is_legal,
            operands: append(&mut stage.parts, &inputs.operands),
            seen: append(&mut stage.seen, &inputs.types),
            successors: append(&mut stage.parts, &inputs.blocks),
            regions: append(&mut stage.parts, &regions),
            props: append(&mut stage.props, &props),
            attrs,
            results: results.clone(),
        };
        stage.steps.push(Step::Op(staged));
        let is_single = matches!(def.results, [only] if only.arity == Arity::One);
        if !is_expanded {
            return if is_single { new_values(results).next() } else { Some(self.list(new_values(results))) };
        }
        let values = self.regroup(new_values(results), build.types)?;
        if is_single { values.first().copied() } else { Some(self.list(values)) }
    }

    /// One value for each of `types`, from the parts that those lower to.
    fn regroup(&mut self, mut parts: impl Iterator<Item = Val>, types: Val) -> Option<Vals> {
        let types = Vals::from_slice(self.spread(&types));
        let whole = |typed| {
            let ty = self.type_of(typed)?;
            let parts: Vals = parts.by_ref().take(self.lowering(ty)?.types().len()).collect();
            self.whole(&parts, ty)
        };
        types.into_iter().map(whole).collect()
    }

    /// The values that `value` lowers to.
    pub(crate) fn parts(&mut self, value: Val) -> Option<Vals> {
        match self.seen_type(value, true)? {
            Lowered::One(_) => Some(Vals::from_elem(value, 1)),
            Lowered::Many([]) => Some(Vals::new()),
            Lowered::Many(types) => self.cast(&[value], None, types),
        }
    }

    /// The value of type `ty` that lowers to `parts`.
    pub(crate) fn whole(&mut self, parts: &[Val], ty: Type) -> Option<Val> {
        let wanted = self.lowering(ty)?;
        let given: Types = parts.iter().map(|&part| self.lowered(self.type_of(part)?)).collect::<Option<_>>()?;
        match wanted {
            _ if *given != *wanted.types() => {
                self.decline(|| format!("'{ty}' lowers to {:?}, and not to {given:?}", wanted.types()))
            }
            Lowered::One(_) => Some(parts[0]),
            Lowered::Many(types) => self.cast(parts, Some(types), &[ty]).map(|values| values[0]),
        }
    }

    /// Stages a cast, which the conversion driver removes if it meets its opposite. `seen` are lowered input types.
    fn cast(&mut self, inputs: &[Val], seen: Option<&[Type]>, outputs: &[Type]) -> Option<Vals> {
        let opcode = super::casts::cast_opcode();
        inputs.iter().try_for_each(|&input| self.use_value(input))?;
        self.place_op(opcode, self.site.as_ref()?.ir.registry().def(opcode))?;
        let stage = self.stage();
        let (operands, results) = (append(&mut stage.parts, inputs), append(&mut stage.types, outputs));
        let (is_legal, seen) = (seen.is_some(), append(&mut stage.seen, seen.unwrap_or_default()));
        let (successors, regions, props) = Default::default();
        let staged = StagedOp {
            loc: None,
            opcode,
            is_legal,
            operands,
            seen,
            successors,
            regions,
            props,
            attrs: None,
            results: results.clone(),
        };
        stage.steps.push(Step::Op(staged));
        Some(new_values(results).collect())
    }

    /// Asks for a symbol in the nearest symbol table, and gives its name.
    pub fn declare(&mut self, build: Build) -> Option<Val> {
        let site = self.site.as_ref()?;
        let opcode = site.rules.opcodes[usize::from(build.op)];
        let def = site.ir.registry().def(opcode);
        let mut props = self.props(def, &build, None)?;
        self.check(Signature { def, operands: &[], results: &[], props: &props })?;
        let attrs = self.entries(def, &build, [0, 0], &mut props)?;
        let name = props[def.slot(b"sym_name")?]?.as_string()?;
        let region = match *build.parts {
            [] => None,
            [Val::NewRegion(index)] => Some(self.give_region(Val::NewRegion(index), opcode, def).map(|()| index)?),
            _ => return self.decline(|| "the body of a declared symbol must be a new region".into()),
        };
        let request = SymbolRequest { name, opcode, props: props.to_vec(), attrs, body: None, loc: Loc::UNKNOWN };
        self.stage().symbols.push((request, region));
        Some(Val::String(name))
    }

    /// An unknown type meets a demand only if one of the matched ops has made the same demand of it.
    pub(super) fn check(&mut self, signature: Signature) -> Option<()> {
        let checked = signature.check(self).or_else(|fault| {
            let site = self.site.as_ref().filter(|_| signature.mentions_unknown()).ok_or(fault)?;
            let (ir, mut held) = (site.ir, Vec::new());
            let is_declared = |op: &&Op| !ir.def(**op).is_unknown();
            for &op in site.root.iter().chain(&site.stage.inner_ops).filter(is_declared) {
                let (operands, results): (Types, Types) =
                    (ir.operand_types(op).collect(), ir.result_types(op).collect());
                Signature { def: ir.def(op), operands: &operands, results: &results, props: ir.props(op) }
                    .excuses(&mut held);
            }
            signature.check_afresh(self, &mut |excuse| held.contains(&excuse))
        });
        checked.map_or_else(|fault| self.decline(|| format!("'{}' op {fault}", signature.def.name)), Some)
    }

    fn inputs(&mut self, def: &OpDef, groups: &[Val], is_legal: bool) -> Option<Inputs> {
        let mut inputs = Inputs::default();
        let (operands, successors) = groups.split_at(groups.len() - def.successors.len());
        for group in operands {
            let size = self.add_operands(group, 0, is_legal, &mut inputs)?;
            inputs.group_sizes.push(size);
        }
        for (successor, declared) in successors.iter().zip(def.successors) {
            let branches =
                if declared.list.is_some() { self.items(*successor)? } else { std::slice::from_ref(successor) };
            for branch in Vals::from_slice(branches) {
                let block = *self.items(branch)?.first()?;
                let size = self.add_operands(&branch, 1, is_legal, &mut inputs)?;
                self.branch(block, &inputs.types[inputs.types.len() - size..], is_legal)?;
                inputs.blocks.push(block);
                inputs.branch_sizes.push(size);
            }
        }
        Some(inputs)
    }

    /// Adds the values in `group` from position `start` on, and says how many operands they make.
    #[inline]
    fn add_operands(&mut self, group: &Val, start: usize, is_legal: bool, inputs: &mut Inputs) -> Option<usize> {
        let before = inputs.types.len();
        for index in start..self.spread(group).len() {
            let operand = self.spread(group)[index];
            self.use_value(operand)?;
            match self.seen_type(operand, is_legal)? {
                Lowered::One(ty) => {
                    inputs.operands.push(operand);
                    inputs.types.push(ty);
                }
                Lowered::Many(types) => {
                    inputs.operands.extend(self.parts(operand)?);
                    inputs.types.extend_from_slice(types);
                }
            }
        }
        Some(inputs.types.len() - before)
    }

    /// The regions of a new op, with a list of them laid flat.
    #[inline]
    fn regions(&mut self, opcode: Opcode, def: &OpDef, given: &[Val]) -> Option<Vals> {
        let mut regions = Vals::new();
        for (index, region) in given.iter().enumerate() {
            let is_list = index + 1 == given.len() && def.traits.contains(Traits::REGION_LIST);
            regions.extend_from_slice(if is_list && *region == Val::Absent { &[] } else { self.spread(region) });
        }
        regions.iter().try_for_each(|&region| self.give_region(region, opcode, def))?;
        Some(regions)
    }

    /// What holds `val` in a slot. A literal in a constant op takes the type of its result.
    #[inline]
    pub(super) fn slot(&mut self, def: &OpDef, slot: usize, val: Val, result: Option<Type>) -> Option<Option<Attr>> {
        let declared = &def.attrs[slot];
        let val = match result.filter(|_| slot == 0 && def.traits.contains(Traits::CONSTANT)) {
            Some(ty) if matches!(declared.class, AttrClass::Const) => {
                val.typed_as(ty).or_else(|| self.decline(|| format!("'{ty}' has no such constant")))?
            }
            _ => val,
        };
        let unfit =
            || format!("attribute '{}' of '{}' must be {}", declared.name, def.name, declared.class.description());
        let stored = declared.write_often(self, val).or_else(|| self.decline(unfit))?;
        // Generic text tells such a default from an attribute that is left out.
        let is_shown = matches!(declared.presence, Presence::Assumed(_)) && val != Val::Absent;
        Some(if is_shown { stored.or_else(|| declared.class.encode(self, val)) } else { stored })
    }

    /// The declared attributes.
    fn props(&mut self, def: &OpDef, build: &Build, result: Option<Type>) -> Option<Props> {
        let mut props = Props::from_elem(None, def.attrs.len());
        for (slot, &val) in build.attrs.iter().enumerate().take(props.len()).filter(|(_, val)| **val != Val::Absent) {
            props[slot] = self.slot(def, slot, val, result)?;
        }
        // A function or a global may be annotated with what only its lowered form declares, such as a section.
        if let (Val::Op(op), Some(site)) = (build.rest, &self.site)
            && [def, site.ir.def(op)].iter().all(|def| def.traits.contains(Traits::SYMBOL))
            && let Some(annotations) = site.ir.attrs(op)
        {
            for slot in (0..props.len()).filter(|&slot| build.attrs.get(slot).is_none_or(|val| *val == Val::Absent)) {
                props[slot] = annotations.entry(def.attrs[slot].name).and_then(|attr| def.attrs[slot].stored(attr));
            }
        }
        Some(props)
    }

    /// Infers the results, and checks the signature that has them.
    #[inline]
    fn infer_valid_results(
        &mut self,
        def: &'static OpDef,
        operands: &[Type],
        props: &[Option<Attr>],
        results: &mut Types,
    ) -> Option<()> {
        let inferred = Inferred::new(def, operands, props);
        if let Some(result) = inferred.get() {
            results.push(result);
            return Some(());
        }
        let vars: TypeVars = Signature { def, operands, results: &[], props }.type_vars();
        for (index, result) in def.results.iter().enumerate() {
            if let Some(&(_, code)) = def.implied.iter().find(|(at, _)| usize::from(*at) == index) {
                results.extend(Signature { def, operands, results: &[], props }.implied_types(self, &vars, code)?);
                continue;
            }
            let count = usize::from(result.arity == Arity::One);
            if vars.infer(self, (def, props), result.ty, count, |ty| results.push(ty)).is_none() {
                return self.decline(|| format!("the type of '{}' does not follow from its operands", def.name));
            }
        }
        let signature = || Signature { def, operands, results, props };
        self.check(signature())?;
        // What an unknown type is excused depends on the matched ops.
        if let [only] = **results
            && !signature().mentions_unknown()
        {
            inferred.set(only);
        }
        Some(())
    }
}
