//! Staging one op, which is checked against its declaration.

use std::ops::Range;

use smallvec::SmallVec;

use super::type_rules::Lowered;
use super::{Stage, StagedOp, Step, append, new_values};
use crate::decl::{Arity, AttrClass, OpDef, Presence, Signature, Traits};
use crate::eval::{Cx, Val};
use crate::rewrite::SymbolRequest;
use crate::storage::{group_range, record_sizes};
use crate::{Attr, Loc, Op, Opcode, Type};

pub(super) type Types = SmallVec<[Type; 4]>;
type Vals = SmallVec<[Val; 4]>;
type Props = SmallVec<[Option<Attr>; 4]>;

const STEPS_PER_OP: usize = 32;

/// An op that a rule builds.
pub struct Build<'a> {
    pub opcode: Opcode,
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
    /// An op that is given nothing.
    pub const fn of(opcode: Opcode) -> Self {
        Self { opcode, parts: &[], attrs: &[], properties: &[], named: &[], rest: Val::Absent, types: Val::Absent }
    }
}

/// Where the operands of the op being staged start among the parts, and their types among those seen.
#[derive(Clone, Copy)]
struct Inputs {
    first_part: usize,
    first_seen: usize,
    is_legal: bool,
}

impl Cx<'_> {
    /// What `typed` is to an op: a legal op of a lowering sees lowered types.
    #[inline]
    pub(super) fn seen_type(&mut self, typed: Val, is_legal: bool) -> Option<Lowered> {
        let ty = self.type_of(typed)?;
        if is_legal { self.lowering(ty) } else { Some(Lowered::One(ty)) }
    }

    /// Stages an op. Gives its result, or the list of them unless it always has exactly one.
    #[inline]
    pub fn build(&mut self, build: Build) -> Option<Val> {
        let (Some(site), opcode) = (self.site.as_mut(), build.opcode) else { return self.sketch_op(&build) };
        if site.ir.registry().hides(opcode, site.rules.set) {
            return self.decline(|| format!("a rule file has its own declaration of '{opcode}'"));
        }
        let is_legal = site.stage.legal.get(opcode).unwrap_or_else(|| {
            let is_legal = site.rules.pass.builds_as_legal(opcode, site.ir.registry().def(opcode));
            site.stage.legal.set(opcode, Some(is_legal));
            is_legal
        });
        match (build.parts, build.attrs) {
            (&[operands @ Val::List(..)], []) if site.ir.registry().def(opcode).traits.contains(Traits::LATE) => {
                self.build_quoted(is_legal, &build, operands)
            }
            _ => self.build_op(is_legal, &build),
        }
    }

    /// Stages a declared op that is given as one that is not: with one list of operands, and its attributes by name.
    #[cold]
    fn build_quoted(&mut self, is_legal: bool, build: &Build, operands: Val) -> Option<Val> {
        let (ir, all) = (self.site.as_ref()?.ir, Vals::from_slice(self.items(operands)?));
        let def = ir.registry().def(build.opcode);
        let given =
            |name: &str| match (build.properties.iter().chain(build.named).find(|(key, _)| *key == name), build.rest) {
                (Some(&(_, val)), _) => self.to_attr(val),
                (None, Val::Op(op)) => ir.attr(op, name),
                (None, _) => None,
            };
        let props: Props = def.attrs.iter().map(|attr| given(attr.name)).collect();
        let attrs: Vals = props.iter().map(|attr| attr.map_or(Val::Absent, Val::from_attr)).collect();
        let group = |index| Some(self.list(all.get(group_range(def, &props, all.len(), index)?)?.iter().copied()));
        let parts = (0..def.operands.len()).map(group).collect::<Option<Vals>>();
        let parts = parts.filter(|parts| parts.iter().map(|part| self.spread(part).len()).sum::<usize>() == all.len());
        let parts = parts.or_else(|| self.decline(|| format!("'{}' cannot have these operands", def.name)))?;
        let [properties, named] = [build.properties, build.named].map(|entries| {
            Vec::from_iter(entries.iter().copied().filter(|(name, _)| def.slot(name.as_bytes()).is_none()))
        });
        let results = self.build_op(
            is_legal,
            &Build { parts: &parts, attrs: &attrs, properties: &properties, named: &named, ..*build },
        )?;
        Some(if let Val::List(..) = results { results } else { self.list([results]) })
    }

    /// Each part goes straight to its place in the stage. If the op is refused, so is the rule, and none is read.
    pub(crate) fn build_op(&mut self, is_legal: bool, build: &Build) -> Option<Val> {
        self.spend(STEPS_PER_OP)?;
        let site = self.site.as_mut()?;
        let (opcode, def) = (build.opcode, site.ir.registry().def(build.opcode));
        let (groups, regions) = build.parts.split_at(build.parts.len() - def.regions.len());
        let (groups, successors) = groups.split_at(groups.len() - def.successors.len());
        let mut inputs = Inputs { first_part: site.stage.parts.len(), first_seen: site.stage.seen.len(), is_legal };
        site.stage.settled.key.clear();
        for (index, group) in groups.iter().enumerate() {
            match *group {
                Val::List(..) => self.add_operands(*group, 0, index, &mut inputs)?,
                operand => self.add_operand(operand, index, &mut inputs)?,
            }
        }
        let blocks = if successors.is_empty() {
            SmallVec::new()
        } else {
            self.branches(def, groups.len(), successors, &mut inputs)?
        };
        let (first_result, is_expanded) = (self.stage().types.len(), self.add_results(build.types, is_legal)?);

        let stage = self.stage();
        let (operands, seen) = (inputs.first_part..stage.parts.len(), inputs.first_seen..stage.seen.len());
        let mut props = self.settle(def, build, (groups.len(), blocks.len()), seen.clone(), first_result)?;
        let regions = if regions.is_empty() { 0..0 } else { self.regions(opcode, def, regions)? };
        let results = first_result..self.stage().types.len();
        let is_bare = build.named.is_empty() && build.properties.is_empty() && !matches!(build.rest, Val::Op(_));
        let attrs =
            if is_bare { None } else { self.staged_entries(def, build, [seen.len(), results.len()], &mut props)? };
        self.place_op(opcode, def)?;

        let stage = self.stage();
        let successors = append(&mut stage.parts, &blocks);
        let (loc, kept) = (None, results.clone());
        stage.steps.push(Step::Op(StagedOp {
            opcode,
            is_legal,
            operands,
            seen,
            successors,
            regions,
            props,
            attrs,
            loc,
            results: kept,
        }));
        let is_single = matches!(def.results, [only] if only.arity == Arity::One);
        if !is_expanded {
            return if is_single { new_values(results).next() } else { Some(self.list(new_values(results))) };
        }
        let values = self.regroup(new_values(results), build.types)?;
        if is_single { values.first().copied() } else { Some(self.list(values)) }
    }

    /// Stages the result types that are given, and says whether one has become several, or none.
    #[inline]
    fn add_results(&mut self, types: Val, is_legal: bool) -> Option<bool> {
        let mut is_expanded = false;
        for index in 0..if matches!(types, Val::Absent) { 0 } else { self.spread(&types).len() } {
            let seen = self.seen_type(self.spread(&types)[index], is_legal)?;
            is_expanded |= matches!(seen, Lowered::Many(_));
            append(&mut self.stage().types, seen.types());
        }
        Some(is_expanded)
    }

    /// Stages the properties, and the result types if they follow. Declines unless the op meets its declaration.
    #[inline]
    fn settle(
        &mut self,
        def: &'static OpDef,
        build: &Build,
        (groups, branches): (usize, usize),
        seen: Range<usize>,
        first_result: usize,
    ) -> Option<Range<usize>> {
        let (lists, site) = self.lists_and_site()?;
        let (stage, is_given) = (&mut *site.stage, !matches!(build.types, Val::Absent));
        let given = is_given.then(|| &stage.types[first_result..]);
        // A symbol may take properties from the op that it stands for.
        let has_key = stage.settled.key.finish(def, branches, given, (build.attrs, lists)).is_some()
            && !def.traits.contains(Traits::SYMBOL);
        if let Some((props, results)) = has_key.then(|| stage.settled.find()).flatten() {
            if !is_given {
                append(&mut stage.types, results);
            }
            return Some(props);
        }
        self.settle_afresh(def, build, (groups, branches), (seen, first_result), has_key)
    }

    #[inline(never)]
    fn settle_afresh(
        &mut self,
        def: &'static OpDef,
        build: &Build,
        (groups, branches): (usize, usize),
        (seen, first_result): (Range<usize>, usize),
        has_key: bool,
    ) -> Option<Range<usize>> {
        let stage = self.stage();
        let (operands, mut results) =
            (Types::from_slice(&stage.seen[seen]), Types::from_slice(&stage.types[first_result..]));
        let sizes: SmallVec<[usize; 8]> = stage.settled.key.sizes(groups + branches).collect();
        let mut props = self.props(def, build, results.first().copied())?;
        if let Err(fault) = def.check_lengths(&sizes[..groups]) {
            return self.decline(|| format!("'{}' op {fault}", def.name));
        }
        if def.segments.is_some() || !def.successors.is_empty() {
            record_sizes(def, &mut props, &sizes[..groups], &sizes[groups..]);
        }
        if !def.is_unknown() && build.types == Val::Absent {
            results = self.infer_results(def, &operands, &props)?;
            append(&mut self.stage().types, &results);
        }
        let signature = || Signature { def, operands: &operands, results: &results, props: &props };
        if !def.is_unknown() {
            self.check(signature())?;
        }
        let kept = append(&mut self.stage().settled.props, &props);
        // What an unknown type is excused depends on the matched ops.
        if has_key && (def.is_unknown() || !signature().mentions_unknown()) {
            self.stage().settled.insert(kept.clone(), &results);
        }
        Some(kept)
    }

    /// As `entries`. An unknown op gets a place of its own for its `props`.
    fn staged_entries(
        &mut self,
        def: &OpDef,
        build: &Build,
        counts: [usize; 2],
        props: &mut Range<usize>,
    ) -> Option<Option<Attr>> {
        let mut own = [None];
        let attrs = self.entries(def, build, counts, &mut own)?;
        if def.is_unknown() {
            *props = append(&mut self.stage().settled.props, &own);
        }
        Some(attrs)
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
        let (opcode, def) = (build.opcode, self.site.as_ref()?.ir.registry().def(build.opcode));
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

    /// Stages the operands of the branches, which come after so many `groups`. Gives their blocks.
    fn branches(
        &mut self,
        def: &OpDef,
        groups: usize,
        successors: &[Val],
        inputs: &mut Inputs,
    ) -> Option<SmallVec<[Val; 2]>> {
        let mut blocks = SmallVec::new();
        for (successor, declared) in successors.iter().zip(def.successors) {
            let count = if declared.list.is_some() { self.items(*successor)?.len() } else { 1 };
            for index in 0..count {
                let branch = if declared.list.is_some() { self.items(*successor)?[index] } else { *successor };
                let (block, before) = (*self.items(branch)?.first()?, self.stage().seen.len() - inputs.first_seen);
                self.add_operands(branch, 1, groups + blocks.len(), inputs)?;
                let given = Types::from_slice(&self.stage().seen[inputs.first_seen + before..]);
                self.branch(block, &given, inputs.is_legal)?;
                blocks.push(block);
            }
        }
        Some(blocks)
    }

    /// Stages the items of `list` from position `start` on.
    fn add_operands(&mut self, list: Val, start: usize, group: usize, inputs: &mut Inputs) -> Option<()> {
        (start..self.items(list)?.len()).try_for_each(|index| self.add_operand(self.items(list)?[index], group, inputs))
    }

    #[inline]
    fn add_operand(&mut self, operand: Val, group: usize, inputs: &mut Inputs) -> Option<()> {
        self.use_value(operand)?;
        match self.seen_type(operand, inputs.is_legal)? {
            Lowered::One(ty) => {
                self.stage().push_operand(operand, group, ty);
                Some(())
            }
            Lowered::Many(types) => self.add_parts(operand, types, group, inputs),
        }
    }

    /// The cast that splits `operand` is staged first, so the operands so far move to behind it.
    #[cold]
    fn add_parts(&mut self, operand: Val, types: &[Type], group: usize, inputs: &mut Inputs) -> Option<()> {
        let stage = self.stage();
        let (held, seen) = (stage.parts.split_off(inputs.first_part), stage.seen.split_off(inputs.first_seen));
        let parts = self.parts(operand)?;
        let stage = self.stage();
        (inputs.first_part, inputs.first_seen) =
            (append(&mut stage.parts, &held).start, append(&mut stage.seen, &seen).start);
        parts.into_iter().zip(types).for_each(|(part, &ty)| stage.push_operand(part, group, ty));
        Some(())
    }

    /// Stages the regions of a new op, with a list of them laid flat.
    fn regions(&mut self, opcode: Opcode, def: &OpDef, given: &[Val]) -> Option<Range<usize>> {
        let mut regions = Vals::new();
        for (index, region) in given.iter().enumerate() {
            let is_list = index + 1 == given.len() && def.traits.contains(Traits::REGION_LIST);
            regions.extend_from_slice(if is_list && *region == Val::Absent { &[] } else { self.spread(region) });
        }
        regions.iter().try_for_each(|&region| self.give_region(region, opcode, def))?;
        Some(append(&mut self.stage().parts, &regions))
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
        let stored = declared.write(self, val).or_else(|| self.decline(unfit))?;
        // Generic text tells such a default from an attribute that is left out.
        let is_shown = matches!(declared.presence, Presence::Assumed(_)) && val != Val::Absent;
        Some(if is_shown { stored.or_else(|| declared.class.encode(self, val)) } else { stored })
    }

    /// The declared attributes.
    pub(super) fn props(&mut self, def: &OpDef, build: &Build, result: Option<Type>) -> Option<Props> {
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

    pub(super) fn infer_results(
        &mut self,
        def: &'static OpDef,
        operands: &[Type],
        props: &[Option<Attr>],
    ) -> Option<Types> {
        Signature { def, operands, results: &[], props }
            .infer_results(self)
            .or_else(|| self.decline(|| format!("the type of '{}' does not follow from its operands", def.name)))
    }
}

impl Stage {
    #[inline]
    fn push_operand(&mut self, operand: Val, group: usize, ty: Type) {
        self.parts.push(operand);
        self.seen.push(ty);
        self.settled.key.add_operand(group, ty);
    }
}
