//! Staging blocks and regions. Whatever is staged is well formed: each block ends once, each region has one owner, and
//! no value is used outside the region that defines it.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::absorb::Absorption;
use super::build::Types;
use super::{Step, append, new_values};
use crate::decl::{OpDef, Traits};
use crate::eval::{Cx, Val};
use crate::{Block, Ir, Name, Op, Opcode, Region, Type, Value};

#[derive(Default)]
pub(crate) struct Nesting {
    /// The place where steps now go.
    level: Level,
    /// The places around it, if it is in a new region.
    outer: Vec<Level>,
    pub(super) regions: Vec<NewRegion>,
    pub(super) blocks: Vec<NewBlock>,
    /// The new values of the regions that are closed, in order.
    hidden: Vec<Range<usize>>,
    /// The regions of matched ops that have been moved or inlined.
    taken: FxHashSet<(Op, u32)>,
    /// Those of them whose values may be used, as their ops have come out, and the new region that they went into.
    inlined: FxHashMap<Region, Option<u32>>,
    /// The terminators that are being replaced, whose regions may be taken too, and the ops that are being erased.
    pub(super) exits: FxHashSet<Op>,
    pub(crate) absorption: Absorption,
    /// The results of the roots that are used.
    pub(super) used_roots: Vec<Value>,
    /// The arguments of inlined regions that were given nothing, and what is computed from them.
    pub(super) dropped: FxHashSet<Value>,
}

/// The root's block, or a region that is open.
#[derive(Clone, Default)]
struct Level {
    region: Option<u32>,
    end: End,
    has_branches: bool,
    /// The earliest value that is used here: zero for one that exists, and else one more than its number.
    earliest: Option<usize>,
}

/// How the current block ends so far.
#[derive(Clone, Copy, Default, PartialEq)]
enum End {
    #[default]
    Open,
    /// With an unknown op, which may be a terminator or not.
    Unsure,
    Closed,
}

#[derive(Default)]
pub(super) struct NewRegion {
    /// The position of the first step after it.
    pub(super) end: usize,
    /// The isolated op whose body is inlined in it.
    pub(super) body: Option<Op>,
    pub(super) is_isolated: bool,
    first_value: usize,
    captures: bool,
    level: Level,
    has_owner: bool,
}

pub(super) struct NewBlock {
    region: Option<u32>,
    /// Its argument types, once a branch to it has fixed them.
    args: Option<Types>,
}

impl End {
    fn after(def: &OpDef) -> Self {
        match def.traits.contains(Traits::TERMINATOR) {
            true => Self::Closed,
            false if def.is_unknown() => Self::Unsure,
            false => Self::Open,
        }
    }
}

impl Nesting {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.level = Level::default();
        self.blocks.clear();
        self.absorption.clear();
        self.used_roots.clear();
        if !self.regions.is_empty() || !self.taken.is_empty() || !self.exits.is_empty() {
            self.outer.clear();
            self.regions.clear();
            self.hidden.clear();
            self.taken.clear();
            self.inlined.clear();
            self.exits.clear();
            self.dropped.clear();
        }
    }

    /// Whether `region` has been inlined, and not into a new region that is closed by now.
    pub(super) fn is_in_reach(&self, region: Region) -> bool {
        self.inlined.get(&region).is_some_and(|home| home.is_none_or(|index| self.regions[index as usize].end == 0))
    }

    /// The regions that have been moved or inlined, each by its op and its position.
    pub(super) fn taken(&self) -> impl Iterator<Item = (Op, usize)> {
        self.taken.iter().map(|&(op, index)| (op, index as usize))
    }

    pub(super) fn has_inlined(&self) -> bool {
        !self.inlined.is_empty()
    }

    /// Whether there will be new blocks, beside the root's or in a new region.
    pub(crate) fn has_branches(&self) -> bool {
        self.level.has_branches || self.regions.iter().any(|region| region.level.has_branches)
    }
}

impl Cx<'_> {
    fn nesting(&mut self) -> Option<&mut Nesting> {
        Some(&mut self.site.as_mut()?.stage.nesting)
    }

    fn fail<T>(&mut self, reason: &str) -> Option<T> {
        self.decline(|| reason.to_string())
    }

    /// Notes that an op comes next in the current block.
    #[inline]
    pub(super) fn place_op(&mut self, opcode: Opcode, def: &OpDef) -> Option<()> {
        match std::mem::replace(&mut self.nesting()?.level.end, End::after(def)) {
            End::Closed => self.decline(|| format!("it would put '{opcode}' after a terminator")),
            End::Open | End::Unsure => Some(()),
        }
    }

    #[inline]
    pub(super) fn use_value(&mut self, value: Val) -> Option<()> {
        let site = self.site.as_ref()?;
        let (nesting, ir) = (&site.stage.nesting, site.ir);
        let is_free = nesting.regions.is_empty()
            && match value {
                Val::Value(old) => {
                    let is_plain = |root| ir.is_flat(root) && ir.producer(old) != Some(root);
                    site.root.is_some_and(is_plain)
                        && site.stage.roots.all.is_empty()
                        && nesting.dropped.is_empty()
                        && !nesting.absorption.has_looked
                }
                _ => true,
            };
        if is_free { Some(()) } else { self.check_use(value) }
    }

    #[inline(never)]
    fn check_use(&mut self, value: Val) -> Option<()> {
        let site = self.site.as_mut()?;
        let (ir, nesting) = (site.ir, &mut site.stage.nesting);
        if let Val::Value(value) = value {
            if ir.producer(value).is_some_and(|op| Some(op) == site.root || site.stage.roots.all.contains(&op)) {
                nesting.used_roots.push(value);
            } else if !nesting.dropped.is_empty() && nesting.dropped.contains(&value) {
                return self.fail("it would use a value that needs an argument which it leaves out");
            }
        }
        if let (Val::Value(value), Some(root)) = (value, site.root.filter(|&root| !ir.regions(root).is_empty()))
            && regions_between(ir, root, ir.home(value))
                .is_some_and(|regions| regions.iter().any(|region| !nesting.is_in_reach(*region)))
        {
            return self.fail("it would use a value outside the region that defines it");
        }
        if let (Val::Value(value), Some(root)) = (value, site.root.filter(|_| nesting.absorption.has_looked))
            && nesting.is_lost(ir, root, value)
        {
            return self.fail("it would use a value that is inside another op, or the result of one that it takes in");
        }
        if nesting.regions.is_empty() {
            return Some(());
        }
        let number = if let Val::NewValue(index) = value { index as usize + 1 } else { 0 };
        nesting.level.earliest = Some(nesting.level.earliest.map_or(number, |earliest| earliest.min(number)));
        let region = nesting.hidden.get(nesting.hidden.partition_point(|values| values.end < number));
        match region.is_some_and(|values| values.start < number) {
            true => self.fail("it would use a value outside the region that defines it"),
            false => Some(()),
        }
    }

    /// A block that a later [`label`](Self::label) will start.
    pub fn new_block(&mut self) -> Val {
        let nesting = &mut self.stage().nesting;
        nesting.blocks.push(NewBlock { region: nesting.level.region, args: None });
        Val::NewBlock(nesting.blocks.len() as u32 - 1)
    }

    /// Starts a new block, and gives its arguments: one for each value that the first branch to it passed.
    pub fn label(&mut self, block: Val) -> Option<Val> {
        let Val::NewBlock(index) = block else { return None };
        let stage = self.stage();
        let (level, block) = (&mut stage.nesting.level, &mut stage.nesting.blocks[index as usize]);
        if level.end == End::Open {
            return self.fail("the block before a label has no terminator");
        } else if block.region != level.region {
            return self.fail("a label must stand in the region where its statements began");
        }
        (level.end, level.has_branches) = (End::Open, true);
        let args = append(&mut stage.types, block.args.get_or_insert_default());
        stage.steps.push(Step::Label(index, args.clone()));
        Some(self.list(new_values(args)))
    }

    /// Checks a branch that passes values of the types `given`.
    pub(super) fn branch(&mut self, block: Val, given: &[Type], is_legal: bool) -> Option<()> {
        let nesting = self.nesting()?;
        let (region, taken) = (
            nesting.level.region,
            match block {
                Val::NewBlock(index) => {
                    let block = &mut nesting.blocks[index as usize];
                    (block.region, block.args.get_or_insert_with(|| given.into()).clone())
                }
                Val::Block(block) if self.is_elsewhere(block) => return self.fail("it would branch to another region"),
                Val::Block(block) => (None, self.seen_args(block, is_legal)?),
                _ => return None,
            },
        );
        match taken {
            (home, _) if home != region => self.fail("it would branch out of a region"),
            (_, taken) if *taken != *given => {
                self.decline(|| format!("it passes {given:?} to a block that takes {taken:?}"))
            }
            _ => Some(()),
        }
    }

    /// Whether `block` lies in another region than the root.
    fn is_elsewhere(&self, block: Block) -> bool {
        let home = |site: &crate::rewrite::Site| site.ir.block_region(site.ir.block(site.root?)?);
        self.site.as_ref().is_some_and(|site| site.ir.block_region(block) != home(site))
    }

    fn seen_args(&mut self, block: Block, is_legal: bool) -> Option<Types> {
        let (ir, mut seen) = (self.site.as_ref()?.ir, Types::new());
        for ty in ir.arg_types(block) {
            seen.extend_from_slice(self.seen_type(Val::Type(ty), is_legal)?.types());
        }
        if !ir.arg_types(block).eq(seen.iter().copied())
            && ir.incoming(block).any(|(op, _)| !ir.def(op).declares_branches())
        {
            return self.fail("an unknown op branches to the same block, whose types therefore stay");
        }
        Some(seen)
    }

    /// Starts a new region, and gives the arguments of its entry block.
    pub(crate) fn open_region(&mut self, types: &[Type]) -> Option<Val> {
        let stage = &mut *self.site.as_mut()?.stage;
        let (nesting, args) = (&mut stage.nesting, append(&mut stage.types, types));
        let index = nesting.regions.len() as u32;
        nesting.regions.push(NewRegion { first_value: args.start, ..NewRegion::default() });
        nesting.outer.push(std::mem::replace(&mut nesting.level, Level { region: Some(index), ..Level::default() }));
        stage.steps.push(Step::Region(index, args.clone()));
        Some(self.list(new_values(args)))
    }

    pub(crate) fn close_region(&mut self) -> Option<Val> {
        let stage = &mut *self.site.as_mut()?.stage;
        let nesting = &mut stage.nesting;
        let Some((index, outer)) = nesting.level.region.zip(nesting.outer.pop()) else {
            return self.fail("it closes a region, but none is open");
        };
        let (level, region) = (std::mem::replace(&mut nesting.level, outer), &mut nesting.regions[index as usize]);
        nesting.level.earliest = nesting.level.earliest.into_iter().chain(level.earliest).min();
        nesting.hidden.truncate(nesting.hidden.partition_point(|values| values.start < region.first_value));
        nesting.hidden.push(region.first_value..stage.types.len());
        region.captures = level.earliest.is_some_and(|earliest| earliest <= region.first_value);
        (region.end, region.level) = (stage.steps.len(), level);
        Some(Val::NewRegion(index))
    }

    /// Makes `region` one of those of a new op.
    pub(super) fn give_region(&mut self, region: Val, opcode: Opcode, def: &OpDef) -> Option<()> {
        let (ir, is_isolated) = (self.site.as_ref()?.ir, def.traits.contains(Traits::ISOLATED));
        let (has_branches, fault) = match region {
            Val::Region(op, index) => {
                self.take_region(op, index)?;
                let (inner, regions) = ir.inside(op);
                let differs = ir.body(op).is_some() != is_isolated;
                (inner.has_branches(regions[index as usize]), differs.then_some("only one of the two ops is isolated"))
            }
            Val::NewRegion(index) => {
                let region = &mut self.nesting()?.regions[index as usize];
                region.is_isolated = is_isolated;
                let faults = [
                    (std::mem::replace(&mut region.has_owner, true), "another op has it"),
                    (region.level.end == End::Open && def.traits.needs_terminator(), "it ends in no terminator"),
                    (is_isolated && region.captures, "it uses a value from outside"),
                    (is_isolated && def.regions.len() > 1, "only an isolated op of one region can be given a new one"),
                    (!is_isolated && region.body.is_some(), "it holds the body of an isolated op"),
                ];
                (region.level.has_branches, faults.into_iter().find_map(|(is_wrong, fault)| is_wrong.then_some(fault)))
            }
            _ => return (region == Val::Absent).then_some(()),
        };
        match fault.or((has_branches && def.traits.takes_one_block()).then_some("it has more than one block")) {
            Some(fault) => self.decline(|| format!("a region cannot go to '{opcode}': {fault}")),
            None => Some(()),
        }
    }

    fn take_region(&mut self, op: Op, index: u32) -> Option<()> {
        let (ir, root) = self.site.as_ref().map(|site| (site.ir, site.root))?;
        if std::iter::successors(Some(op), |&op| ir.parent(op)).all(|around| Some(around) != root) && !self.absorb(op) {
            return self.fail("it would take a region from an op that stays");
        }
        let (nesting, is_body) = (self.nesting()?, ir.body(op).is_some());
        if !nesting.taken.insert((op, index)) {
            return self.fail("it would use a region twice");
        }
        // What is in the region may use any value around it.
        if is_body { Some(()) } else { self.use_value(Val::Absent) }
    }

    /// Puts the blocks of `region` here, the first as part of the current one. Gives the terminators named `exit`.
    pub(crate) fn inline(&mut self, region: Val, args: &[Val], exit: Option<Name>) -> Option<Val> {
        let (Val::Region(op, index), ir) = (region, self.site.as_ref()?.ir) else {
            return self.fail("only a region of a matched op can be inlined");
        };
        let (inner, region) = (ir.inside(op).0, ir.inside(op).1[index as usize]);
        let Some(entry) = inner.entry(region) else { return self.fail("an empty region cannot be inlined") };
        self.take_region(op, index)?;
        // The region of an op that a pattern found inside the root takes the arguments of those around it too.
        let site = self.site.as_mut()?;
        let Nesting { exits, absorption, .. } = &site.stage.nesting;
        let is_nested = site.root != Some(op)
            && !exits.contains(&op)
            && !absorption.ops.contains(&op)
            && !site.stage.roots.all.contains(&op);
        let regions = if is_nested { regions_between(ir, site.root?, Some(region))? } else { vec![region] };
        let params: Vec<Value> = regions
            .iter()
            .flat_map(|&region| inner.entry(region))
            .flat_map(|entry| inner.args(entry))
            .copied()
            .collect();
        if args.len() != params.len() {
            return self.decline(|| format!("it passes {} values to a region that takes {}", args.len(), params.len()));
        }
        for (&arg, &param) in args.iter().zip(&params) {
            let taken = inner.ty(param);
            if arg == Val::Absent {
                self.leave_out(op, param, exit)?;
                continue;
            }
            self.use_value(arg)?;
            let given = self.type_of(arg)?;
            if !self.stands_for(given, taken)? {
                return self.decline(|| format!("it passes '{given}' to a region that takes '{taken}'"));
            }
        }
        let stage = self.stage();
        let home = stage.nesting.level.region;
        stage
            .nesting
            .inlined
            .extend(regions.into_iter().filter(|_| ir.body(op).is_none()).map(|region| (region, home)));
        let (level, regions) = (&mut stage.nesting.level, &mut stage.nesting.regions);
        if ir.body(op).is_some() {
            match level.region.filter(|_| exit.is_none() && inner.roots().len() == 1) {
                // The body is taken from the op as the region is made, so no other new body may lie around it.
                Some(index) if stage.nesting.outer.len() == 1 => regions[index as usize].body = Some(op),
                _ => return self.fail("the body of an isolated op can be inlined only whole, and in a new region"),
            }
        }
        if level.end == End::Closed {
            return self.fail("it would inline a region after a terminator");
        }
        level.end = inner.last_op(entry).map_or(End::Open, |last| End::after(inner.def(last)));
        level.has_branches |= inner.has_branches(region);
        let pairs: Vec<Val> = params
            .into_iter()
            .zip(args)
            .filter(|(_, arg)| **arg != Val::Absent)
            .flat_map(|(param, &arg)| [Val::Value(param), arg])
            .collect();
        stage.steps.push(Step::Inline(op, index, append(&mut stage.parts, &pairs)));
        let is_exit = |&last: &Op| exit.is_some_and(|exit| exit.is(inner.opcode(last).name()));
        let lasts = || inner.blocks(region).filter_map(|block| inner.last_op(block));
        let own_exit = ir.def(op).region_def(index as usize).and_then(|declared| declared.terminator);
        let is_stranded = |&name: &&str| lasts().any(|last| inner.opcode(last).name() == name && !is_exit(&last));
        if let Some(name) = own_exit.filter(|_| home.is_none() && !ir.has(op, Traits::TERMINATOR)).filter(is_stranded) {
            return self.decline(|| {
                format!("'{name}' would be left outside its op; add `on ({name} ...) => ...` to `inline`")
            });
        }
        Some(self.list(lasts().filter(is_exit).map(Val::Op)))
    }

    /// Has `new` take the place of `old`, the one result of a removable op directly in a region of the root, or of
    /// an op that it takes in.
    pub(crate) fn replace_inside(&mut self, old: Val, new: Val) -> Option<()> {
        self.use_value(new)?;
        let (given, (ir, root)) = (self.type_of(new)?, self.site.as_ref().map(|site| (site.ir, site.root))?);
        let (Val::Value(old), Val::NewValue(_)) = (old, new) else {
            return self.fail("only a new value can replace one inside the root");
        };
        let owner = ir.producer(old).and_then(|op| ir.parent(op));
        let goes = owner.is_some_and(|owner| Some(owner) == root || self.absorb(owner));
        let is_inside = |&op: &Op| goes && ir.results(op).len() == 1 && ir.is_removable(op) && ir.ty(old) == given;
        let site = self.site.as_mut()?;
        match ir.producer(old).filter(is_inside).filter(|&op| site.stage.nesting.exits.insert(op)) {
            Some(op) => {
                site.stage.steps.push(Step::Replace(op, new));
                Some(())
            }
            None => self.fail(
                "it can replace only the one result of a removable op in a region of the root, once, and with its type",
            ),
        }
    }

    pub(crate) fn erase_users(&mut self, value: Val) -> Option<()> {
        let site = self.site.as_mut()?;
        let (ir, Val::Value(value)) = (site.look_at_uses(), value) else { return None };
        let is_plain = |op| {
            let may_end_block = End::after(ir.def(op)) != End::Open;
            !may_end_block && ir.results(op).len() == 0 && ir.inside(op).1.is_empty()
        };
        if site.root.is_none() || ir.producer(value) != site.root || !ir.users(value).all(is_plain) {
            return self.fail("it can erase only users of the root, with no results or regions, that end no block");
        }
        let users = ir.users(value).filter(|&user| site.stage.nesting.exits.insert(user));
        site.stage.steps.extend(users.map(Step::Erase));
        Some(())
    }

    /// Has the next steps take the place of `exit`.
    pub(crate) fn replace_exit(&mut self, exit: Op) -> Option<()> {
        let stage = &mut *self.site.as_mut()?.stage;
        if std::mem::replace(&mut stage.nesting.level.end, End::Open) == End::Open {
            return self.fail("a region of several blocks needs a terminator in the place of each exit");
        }
        stage.nesting.exits.insert(exit);
        stage.steps.push(Step::Exit(exit));
        Some(())
    }

    /// Checks that the last exit of a region of several blocks has been replaced by a terminator too.
    pub(crate) fn end_exits(&mut self) -> Option<()> {
        match self.nesting()?.level.end {
            End::Open => self.fail("a region of several blocks needs a terminator in the place of each exit"),
            End::Unsure | End::Closed => Some(()),
        }
    }

    /// Checks what has been staged, as a whole. It goes in `block`, in the place of an op declared as `replaced` if any.
    #[inline]
    pub(crate) fn check_nesting(&mut self, block: Block, replaced: Option<&OpDef>) -> Option<()> {
        let (ir, nesting, in_graph) =
            self.site.as_ref().map(|site| (site.ir, &site.stage.nesting, site.stage.in_graph))?;
        let fault = match (replaced.map_or(End::Open, End::after), nesting.level.end) {
            _ if !nesting.outer.is_empty() => "it leaves a region open",
            _ if nesting.regions.iter().any(|region| !region.has_owner) => "it builds a region for no op",
            (End::Closed, End::Open) => "it would leave the block without a terminator",
            (End::Open, End::Closed) => "it would put a terminator in the middle of the block",
            _ if !nesting.level.has_branches => return Some(()),
            _ => match ir.block_region(block).and_then(|region| ir.region_parent(region)) {
                Some(parent) if ir.def(parent).traits.takes_one_block() => {
                    return self.decline(|| {
                        format!("it adds blocks, and the '{}' around it takes only one", ir.opcode(parent))
                    });
                }
                parent
                    if parent.is_none() && in_graph
                        || ir.last_op(block).is_some_and(|last| End::after(ir.def(last)) == End::Open) =>
                {
                    "it adds blocks, which can stand only inside a function"
                }
                _ => return Some(()),
            },
        };
        self.fail(fault)
    }
}

/// The regions from one of `root` down to `innermost`, if that lies inside it.
fn regions_between(ir: &Ir, root: Op, mut innermost: Option<Region>) -> Option<Vec<Region>> {
    let (mut regions, outside) = (Vec::new(), ir.block_region(ir.block(root)?));
    while let Some(region) = innermost.filter(|&region| Some(region) != outside) {
        regions.insert(0, region);
        match ir.region_parent(region)? {
            parent if parent == root => return Some(regions),
            parent => innermost = ir.block_region(ir.block(parent)?),
        }
    }
    None
}
