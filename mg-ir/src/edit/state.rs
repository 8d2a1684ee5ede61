//! The parts of an op that a pass is about to make.

use super::checks;
use crate::decl::{Arity, OpDef, Signature, Traits};
use crate::eval::{Cx, Val};
use crate::storage::record_sizes;
use crate::{Attr, Block, Ir, Loc, Name, NewOp, Op, Opcode, Region, Type, Value, nearest};

/// What [`Editor::insert`](crate::Editor::insert) takes: the builder of a declared op, or an [`OpState`].
pub trait BuildOp {
    /// What the new op is given back as.
    type Op;

    #[doc(hidden)]
    fn into_state(self) -> OpState;

    #[doc(hidden)]
    fn wrap(op: Op) -> Self::Op;
}

/// An op to be made, by its name. The builder of a declared op is the same with names and types for its parts.
#[must_use = "nothing is made until an editor inserts it"]
pub struct OpState {
    opcode: Opcode,
    may_be_unknown: bool,
    listed_regions: usize,
    /// The values of each declared operand.
    pub(super) groups: Vec<Vec<Value>>,
    pub(super) branches: Vec<(Block, Vec<Value>)>,
    /// Declared attributes by slot, as rules have them, and the items of those that are lists.
    pub(super) slots: Vec<(usize, Val)>,
    pub(super) lists: Vec<Val>,
    named: Vec<(Name, Attr)>,
    results: Option<Vec<Type>>,
}

impl BuildOp for OpState {
    type Op = Op;

    fn into_state(self) -> Self {
        self
    }

    fn wrap(op: Op) -> Op {
        op
    }
}

impl OpState {
    /// Starts an op with this name, such as `"arith.addi"`, which the program must declare.
    pub fn new(name: &str) -> Self {
        let (groups, branches, slots, lists, named, results) = Default::default();
        Self {
            opcode: Opcode::named(name),
            may_be_unknown: false,
            listed_regions: 0,
            groups,
            branches,
            slots,
            lists,
            named,
            results,
        }
    }

    /// Starts an op that no dialect of the program need declare. If none does, nothing about it is checked.
    pub fn unregistered(name: &str) -> Self {
        Self { may_be_unknown: true, ..Self::new(name) }
    }

    /// Gives so many regions to an op that declares a list of them, or that is not declared.
    pub fn listed_regions(self, count: usize) -> Self {
        Self { listed_regions: count, ..self }
    }

    /// Adds the values of the next declared operand. Those left out at the end have none.
    pub fn operands(mut self, values: &[Value]) -> Self {
        self.groups.push(values.to_vec());
        self
    }

    /// Adds an attribute, which the op need not declare.
    pub fn attr(mut self, name: &str, value: Attr) -> Self {
        self.named.retain(|(other, _)| !other.is(name));
        self.named.push((Name::new(name), value));
        self
    }

    /// Gives the types of all results. Without this they must follow from the declaration.
    pub fn result_types(mut self, types: &[Type]) -> Self {
        self.results = Some(types.to_vec());
        self
    }

    /// Makes the op, in no block yet, or says why it cannot be.
    pub(super) fn create(mut self, ir: &mut Ir, loc: Loc) -> Result<Op, String> {
        let (opcode, def) = (self.opcode, ir.registry().def(self.opcode));
        if def.is_unknown() && !self.may_be_unknown {
            let hint =
                nearest(opcode.name(), ir.registry().op_names()).map(|known| format!("; did you mean '{known}'?"));
            return Err(format!("this program has no op '{opcode}'{}", hint.unwrap_or_default()));
        }
        let fault = |fault| format!("'{opcode}' op {fault}");
        let takes_list = def.is_unknown() || def.traits.contains(Traits::REGION_LIST);
        checks::require(takes_list || self.listed_regions == 0, || fault("declares no list of regions".into()))?;
        self.branches.iter().try_for_each(|&(block, _)| checks::block(ir, block))?;
        self.named.iter().try_for_each(|(name, _)| checks::spelling(def, &name.to_string()))?;
        let operands: Vec<Value> =
            self.groups.iter().chain(self.branches.iter().map(|(_, args)| args)).flatten().copied().collect();
        checks::alive(ir, operands.iter().copied())?;
        let (types, props): (Vec<Type>, _) =
            (operands.iter().map(|&value| ir.ty(value)).collect(), self.props(def).map_err(fault)?);
        let inferred = || {
            Signature { def, operands: &types, results: &[], props: &props }
                .infer_results(&mut Cx::new(&mut Vec::new()))
        };
        let may_lack = self.results.is_none() && def.results.iter().any(|result| result.arity != Arity::One);
        let advice = if may_lack { "; its results may need `result_types`" } else { "" };
        let results = self.results.or_else(|| Some(inferred()?.to_vec()));
        let results =
            results.ok_or_else(|| fault("needs `result_types`, as they do not follow from its operands".into()))?;
        checks::signature(&Signature { def, operands: &types, results: &results, props: &props })
            .map_err(|fault| fault + advice)?;

        let regions = def.fixed_regions() + self.listed_regions;
        let body = def.traits.contains(Traits::ISOLATED).then(|| Box::new(ir.empty_body(regions)));
        let regions: Vec<Region> = (0..regions).filter(|_| body.is_none()).map(|_| ir.create_region()).collect();
        let successors: Vec<Block> = self.branches.iter().map(|&(block, _)| block).collect();
        let attrs = (!self.named.is_empty()).then(|| Attr::dictionary(&mut self.named));
        let (operands, results, props, successors, regions) = (&*operands, &*results, &*props, &*successors, &*regions);
        Ok(ir.create(NewOp { opcode, loc, operands, results, props, attrs, successors, regions, body }))
    }

    /// The declared attributes, with the sizes of the groups. It leaves the others in `named`.
    fn props(&mut self, def: &OpDef) -> Result<Vec<Option<Attr>>, String> {
        let (mut props, cx) = (vec![None; def.attrs.len()], &mut Cx::resume(&mut self.lists));
        for &(slot, val) in &self.slots {
            let declared = &def.attrs[slot];
            let unfit = || format!("attribute '{}' must be {}", declared.name, declared.class.description());
            props[slot] = declared.write(cx, val).ok_or_else(unfit)?;
        }
        self.named.retain(|&(name, value)| {
            def.slot(name.bytes()).map(|slot| props[slot] = def.attrs[slot].stored(value)).is_none()
        });
        if def.is_unknown() {
            return Ok(props);
        } else if self.groups.len() > def.operands.len() {
            return Err(format!("has {} declared operands, but is given {}", def.operands.len(), self.groups.len()));
        } else if self.branches.len() < def.successors.iter().filter(|successor| successor.list.is_none()).count() {
            return Err("needs successors, which only its own builder can give".into());
        }
        self.groups.resize(def.operands.len(), Vec::new());
        let sizes: Vec<usize> = self.groups.iter().map(Vec::len).collect();
        let is_wrong = |(operand, size): &(&crate::decl::ValueDef, &usize)| match operand.arity {
            Arity::One => **size != 1,
            Arity::Optional => **size > 1,
            Arity::Variadic => false,
        };
        if let Some((operand, size)) = def.operands.iter().zip(&sizes).find(is_wrong) {
            return Err(format!("cannot have {size} values as its '{}'", operand.name));
        }
        def.check_lengths(&sizes)?;
        record_sizes(def, &mut props, &sizes, &Vec::from_iter(self.branches.iter().map(|(_, args)| args.len())));
        Ok(props)
    }
}
