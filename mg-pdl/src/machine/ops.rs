//! Runs one op, by its `does`, its `means`, the meaning of one of its interfaces, or its attribute.
//!
//! A meaning that has no value is poison. That of `does` is undefined instead, unless the op is `speculatable`. Such an
//! op can still break an `assume`. That is undefined in the program as it was written, and only poison in what a pass has
//! made of it, as the pass may have moved the op.

use std::rc::Rc;

use mg_ir::rt::{Arity, Traits, Val, with_reader};
use mg_ir::{DYNAMIC, Ir, Op, Type, TypeKind};
use smallvec::SmallVec;

use super::arrays::Spot;
use super::datum::{is_array, is_number};
use super::{Datum, Flow, Machine, Stop, Word};
use crate::evaluate::{Evaluator, Listed};
use crate::model::{self, Body, Meaning, TypeSpec};
use crate::symbolic::term::{FALSE, TRUE, Term};

type Data = SmallVec<[Datum; 4]>;

/// What is known of an op before it runs.
pub(super) struct Step {
    op: &'static model::Op,
    way: Way,
    /// Its type variables and its attributes; for an elementwise meaning, the elements of the former.
    fixed: Vec<Datum>,
    results: Vec<Type>,
}

enum Way {
    Constant(Datum),
    Elementwise(&'static Body),
    Indexed(&'static Body),
    /// With what follows the operands and the successors among its arguments.
    Does {
        body: &'static Body,
        results: Vec<Datum>,
        regions: Vec<Datum>,
    },
    Interface(&'static Body, Vec<Datum>),
    /// It hands its operands to the op around it.
    Yield,
}

impl model::Op {
    /// Whether the machine can run it.
    pub(crate) fn has_meaning(&self, model: &model::Model) -> bool {
        let is_yield =
            self.traits.contains(Traits::TERMINATOR) && self.successors.is_empty() && self.regions.is_empty();
        let is_function =
            self.traits.contains(Traits::SYMBOL) && !self.traits.contains(Traits::GLOBAL) && !self.regions.is_empty();
        self.does.is_some()
            || self.meaning.is_some()
            || self.implements.iter().any(|known| model.interfaces[known.interface].does.is_some())
            || self.operands.is_empty() && self.relaxations.poison.is_some()
            || self.traits.contains(Traits::CONSTANT)
            || is_yield && !self.traits.contains(Traits::OPAQUE_BRANCH)
            || is_function
    }
}

impl<'m> Machine<'m> {
    /// Gives what a terminator or a global does.
    pub(super) fn execute(&mut self, ir: &'m Ir, op: Op) -> Flow<Option<Datum>> {
        self.frame()?.op = Some(op);
        self.spend(1)?;
        let step = match self.steps.get(&(std::ptr::from_ref(ir), op)) {
            Some(step) => step.clone(),
            None => {
                let step = Rc::new(self.prepare(ir, op)?);
                self.steps.insert((std::ptr::from_ref(ir), op), step.clone());
                step
            }
        };
        self.run.has_met |= self.sought.contains(&ir.loc(op));
        let mut operands = Data::new();
        for &value in ir.operands(op) {
            let Some(datum) = self.frame()?.values.get(&value).cloned() else {
                return self.unsupported("uses a value before it is defined");
            };
            operands.push(self.across_bridge(datum, ir.ty(value))?);
        }
        let results = match &step.way {
            Way::Constant(datum) => Data::from_elem(datum.clone(), 1),
            Way::Yield => return Ok(Some(operands.into_iter().collect())),
            Way::Elementwise(body) => self.elementwise(&step, body, operands)?,
            Way::Indexed(body) => self.indexed(&step, body, &operands)?,
            Way::Does { body, results, regions } => {
                let (mut args, mut rest) = (step.fixed.clone(), &operands[..]);
                for (at, operand) in step.op.operands.iter().enumerate() {
                    let group = rest.split_off(..ir.group(op, at).len()).unwrap_or_default();
                    args.push(if operand.arity == Arity::One {
                        group[0].clone()
                    } else {
                        group.iter().cloned().collect()
                    });
                }
                args.extend(results.iter().cloned());
                let mut branches = ir.branches(op).map(|(block, passed)| {
                    let passed = rest.split_off(..passed.len()).unwrap_or_default().iter().cloned();
                    Datum::from_iter([Val::Block(block).into()].into_iter().chain(passed))
                });
                for (_, list) in &step.op.successors {
                    args.push(if list.is_some() {
                        branches.by_ref().collect()
                    } else {
                        branches.next().unwrap_or_default()
                    });
                }
                args.extend(regions.iter().cloned());
                let results = self.perform(&step, body, args)?;
                if step.op.traits.contains(Traits::TERMINATOR) || step.op.traits.contains(Traits::GLOBAL) {
                    return Ok(results.into_iter().next());
                }
                results
            }
            Way::Interface(body, rest) => {
                let rest: Vec<Datum> = rest.iter().map(|field| self.with_data(field)).collect::<Flow<_>>()?;
                self.perform(&step, body, [operands.into_iter().collect()].into_iter().chain(rest).collect())?
            }
        };
        self.frame()?.values.extend(ir.results(op).zip(results));
        Ok(None)
    }

    /// The field of an interface, with the data of each value in it.
    fn with_data(&mut self, field: &Datum) -> Flow<Datum> {
        match field {
            Datum::Known(Val::Value(value)) => Ok(self.frame()?.values.get(value).cloned().unwrap_or_default()),
            Datum::List(items) => items.iter().map(|item| self.with_data(item)).collect(),
            _ => Ok(field.clone()),
        }
    }

    fn prepare(&mut self, ir: &Ir, at: Op) -> Flow<Step> {
        let (model, def) = (self.meanings.model, ir.def(at));
        let Some(op) =
            self.meanings.ops.get(&ir.opcode(at)).map(|&index| &model.ops[index]).filter(|_| !def.is_unknown())
        else {
            return self.unsupported("is not declared, so it has no meaning");
        };
        let results: Vec<Type> = ir.result_types(at).collect();
        let operand_groups =
            (0..op.operands.len()).map(|group| Vec::from_iter(ir.group(at, group).iter().map(|&value| ir.ty(value))));
        let result_groups =
            (0..op.results.len()).map(|group| results[def.result_range(results.len(), group).unwrap_or(0..0)].to_vec());
        let groups: Vec<Vec<Type>> = operand_groups.chain(result_groups).collect();
        let of_var = |var| {
            let mut typed =
                op.values().zip(&groups).filter(|(value, _)| matches!(value.ty, TypeSpec::Var(own) if own == var));
            typed.find_map(|(_, types)| types.first().copied())
        };
        let vars: Vec<Option<Type>> = (0..op.type_vars.len()).map(of_var).collect();
        let attrs = with_reader(ir, |cx| {
            let read = |(slot, attr): (usize, &mg_ir::rt::AttrDef)| {
                let val = attr.read(cx, ir.props(at).get(slot).copied().flatten());
                Datum::reopen(cx, val, &[])
            };
            Vec::from_iter(def.attrs.iter().enumerate().map(read))
        });
        let mut are_alike = true;
        for &ty in groups.iter().flatten() {
            let held = self.held(ty)?;
            are_alike &= is_number(self.held(held.element())?)
                && (is_array(held) || is_number(held))
                && groups[0]
                    .first()
                    .is_none_or(|first| (first.shape(), first.is_shaped()) == (held.shape(), held.is_shaped()));
        }
        let regions =
            |range: std::ops::Range<usize>| range.map(move |index| Datum::from(Val::Region(at, index as u32)));
        let region_count = ir.inside(at).1.len();
        let interface =
            op.implements.iter().find_map(|known| Some((known, model.interfaces[known.interface].does.as_ref()?)));
        let way = match (&op.does, &op.meaning) {
            (None, Some(Meaning::Elementwise(body))) => Way::Elementwise(body),
            (_, Some(Meaning::Elementwise(body))) if are_alike => Way::Elementwise(body),
            (Some(body), _) => {
                let typed = |(value, types): (&model::Value, &Vec<Type>)| match value.arity {
                    Arity::One => types[0].into(),
                    _ => types.iter().copied().collect(),
                };
                let named = |index| match op.lists_region(index) {
                    true => regions(index..region_count).collect(),
                    false => Val::Region(at, index as u32).into(),
                };
                let results = op.results.iter().zip(&groups[op.operands.len()..]).map(typed).collect();
                Way::Does { body, results, regions: (0..op.regions.len()).map(named).collect() }
            }
            (_, Some(Meaning::Indexed { element, .. })) => Way::Indexed(element),
            _ if let Some((known, body)) = interface => {
                let codes = def.implementation(known.name.as_bytes()).map_or(&[][..], |known| known.fields);
                let fields = with_reader(ir, |cx| {
                    let field = |(_, code): &(_, mg_ir::rt::Code)| Datum::through(cx, code, &[Val::Op(at).into()]);
                    Vec::from_iter(codes.iter().map(field).map(Option::unwrap_or_default))
                });
                Way::Interface(
                    body,
                    [vec![results.iter().copied().collect(), regions(0..region_count).collect()], fields].concat(),
                )
            }
            _ if !op.has_meaning(model) || op.traits.contains(Traits::SYMBOL) => {
                return self.unsupported("declares no meaning");
            }
            _ if op.traits.contains(Traits::TERMINATOR) => Way::Yield,
            _ if op.relaxations.poison.is_some() => Way::Constant(self.poison(results[0])?),
            _ => match self.adopt(attrs[0].clone(), results[0]) {
                Err(Stop::Declines | Stop::Unsupported(_)) => {
                    return self.unsupported("has a value whose elements cannot be read");
                }
                constant => Way::Constant(constant?),
            },
        };
        let is_elementwise = matches!(way, Way::Elementwise(_));
        let mut fixed = Vec::new();
        for var in vars {
            let element =
                var.filter(|_| is_elementwise).map(|ty| self.held(if is_array(ty) { ty.element() } else { ty }));
            let number = element.transpose()?.filter(|&ty| is_number(ty));
            fixed.push(number.or(var).map_or_else(Datum::default, Datum::from));
        }
        fixed.extend(attrs);
        Ok(Step { op, way, fixed, results })
    }

    fn perform(&mut self, step: &Step, body: &'static Body, args: Vec<Datum>) -> Flow<Data> {
        let is_one = matches!(step.way, Way::Does { .. }) && step.op.result_count() == Some(1);
        let is_exit = step.op.traits.contains(Traits::TERMINATOR) || step.op.traits.contains(Traits::GLOBAL);
        let is_speculatable = step.op.traits.contains(Traits::SPECULATABLE);
        let (is_excused, undefined) =
            (!is_exit && self.run.movable.is_some_and(|movable| step.op.traits.contains(movable)), self.run.undefined);
        self.last_poison = None;
        if is_excused {
            self.run.undefined = FALSE;
        }
        let (mut results, mut fails) = self.apart(|this| {
            let given = this.run(body, args)?;
            match &step.results[..] {
                _ if is_exit => this.force(&given).map(|given| {
                    Data::from_elem(
                        if given.known() == Datum::DONE.known() { Datum::List([].into()) } else { given },
                        1,
                    )
                }),
                [] => Ok(Data::new()),
                &[only] if is_one => this.adopt(given, only).map(|result| Data::from_elem(result, 1)),
                types => match this.items_of(&given)? {
                    given if given.len() != types.len() => {
                        this.unsupported("has a meaning with another number of results")
                    }
                    given => given.iter().zip(types).map(|(datum, &ty)| this.adopt(datum.clone(), ty)).collect(),
                },
            }
        });
        if is_excused {
            fails = self.terms.or(fails, std::mem::replace(&mut self.run.undefined, undefined));
            results = if let Err(Stop::Undefined(_)) = results { Ok(None) } else { results };
        }
        // Nothing can tell the sizes of a tensor or a memref that is poison as a whole.
        let is_sized = step.results.iter().any(|&ty| ty.is_shaped() && !matches!(ty.kind(), TypeKind::Vector { .. }))
            && step.op.meaning.is_none();
        if !is_excused && (!is_speculatable || is_sized) {
            if let Ok(None) = results {
                let steers = !step.op.successors.is_empty()
                    || step.op.traits.contains(Traits::CHOOSES)
                    || step.op.traits.contains(Traits::LOOP);
                return match self.last_poison {
                    Some(loc) => self.undefined(
                        if steers { "branches on poison" } else { "depends on poison" },
                        Some((loc, "the poison comes from here")),
                    ),
                    None => self.undefined("has no meaning for these operands", None),
                };
            }
            self.undefined_if(fails);
            return results.map(Option::unwrap_or_default);
        }
        match results? {
            Some(results) => {
                results.into_iter().zip(&step.results).map(|(datum, &ty)| self.poison_if(fails, datum, ty)).collect()
            }
            None => step.results.iter().map(|&ty| self.poison(ty)).collect(),
        }
    }

    /// When a clause holds, or has no value.
    fn clause(&mut self, clause: Option<&'static Body>, args: impl IntoIterator<Item = Datum>) -> Flow<Term> {
        let Some(body) = clause else { return Ok(FALSE) };
        let (holds, fails) = self.apart(|this| this.run(body, args).and_then(|holds| this.condition(&holds)));
        Ok(self.terms.or(fails, holds?.unwrap_or(TRUE)))
    }

    /// One element of each result, from one of each operand.
    fn lane(&mut self, step: &Step, body: &'static Body, operands: &[Datum]) -> Flow<Data> {
        let types = || step.results.iter().map(|&ty| if is_array(ty) { ty.element() } else { ty });
        let given = || step.fixed.iter().chain(operands).cloned();
        let args = || given().chain(types().map(Datum::from));
        let is_undefined = self.clause(step.op.undefined.as_ref(), args())?;
        let is_defined = self.terms.not(is_undefined);
        self.assume(is_defined, |this| format!("is undefined for {}", this.shown_all(operands)))?;
        for clause in [&step.op.relaxations.either_zero, &step.op.relaxations.inexact] {
            let is_wanted = self.sink.is_none() && operands.iter().all(|operand| !matches!(operand, Datum::Poison(..)));
            self.run.is_loose |= is_wanted && self.clause(clause.as_ref(), args())? != FALSE;
        }
        let (results, fails) = self.apart(|this| {
            let results = this.run(body, args())?;
            let results = if step.results.len() > 1 {
                this.items_of(&results)?.iter().cloned().collect()
            } else {
                Data::from_elem(results, 1)
            };
            results.into_iter().zip(types()).map(|(result, ty)| this.adopt(result, ty)).collect::<Flow<Data>>()
        });
        let origin =
            operands.iter().find_map(|operand| if let Datum::Poison(_, loc) = operand { Some(*loc) } else { None });
        let Some(results) = results? else {
            return types().map(|ty| self.adopt(Datum::Poison(ty, origin.unwrap_or(self.loc())), ty)).collect();
        };
        if results.iter().any(|result| matches!(result, Datum::Poison(..))) {
            return Ok(results);
        }
        let is_poison = self.clause(step.op.relaxations.poison.as_ref(), given().chain(results.iter().cloned()))?;
        let is_poison = self.terms.or(fails, is_poison);
        results.into_iter().zip(types()).map(|(result, ty)| self.poison_if(is_poison, result, ty)).collect()
    }

    fn elementwise(&mut self, step: &Rc<Step>, body: &'static Body, operands: Data) -> Flow<Data> {
        if !step.results.iter().any(|&ty| is_array(ty)) {
            return self.lane(step, body, &operands);
        }
        let is_whole = |operand: &Datum| operand.ty().is_some_and(is_array);
        let settled = |operand: Datum| if is_whole(&operand) { self.settle(operand) } else { Ok(operand) };
        let operands: Data = operands.into_iter().map(settled).collect::<Flow<_>>()?;
        if operands.iter().any(|operand| is_whole(operand) && operand.sizes().is_none()) {
            return step.results.iter().map(|&ty| self.poison(ty)).collect();
        }
        let stated = Vec::from_iter(step.results[0].shape().unwrap_or_default().iter().copied().map(Word::Known));
        let sizes = operands.iter().find_map(Datum::sizes).unwrap_or(&stated);
        for other in operands.iter().filter_map(Datum::sizes) {
            let agree = self.all_equal(sizes, other);
            self.assume(agree, |_| format!("has operands with the sizes {sizes:?} and {other:?}"))?;
        }
        let result = |(at, &ty): (usize, &Type)| {
            let (step, operands) = (step.clone(), operands.clone());
            let element = move |this: &mut Machine, spot: &Spot| {
                let lane = |operand: &Datum| match operand {
                    Datum::Array(_, array) => this.element(&array.elements, spot),
                    _ => Ok(operand.clone()),
                };
                let lanes: Data = operands.iter().map(lane).collect::<Flow<_>>()?;
                this.lane(&step, body, &lanes).map(|mut results| results.swap_remove(at))
            };
            self.tabulate(ty, sizes, element).and_then(|array| self.adopt(array, ty))
        };
        step.results.iter().enumerate().map(result).collect()
    }

    /// The result has the sizes with which the op would be valid, if all types said what sizes their values have.
    fn indexed(&mut self, step: &Rc<Step>, body: &'static Body, operands: &[Datum]) -> Flow<Data> {
        let (declared, mut types, mut sizes) = (step.results[0], Vec::new(), vec![1]);
        for operand in operands {
            let operand = self.settle(operand.clone())?;
            let shape = operand
                .sizes()
                .map(|sizes| sizes.iter().map(|&size| self.fix(size)).collect::<Flow<Vec<_>>>())
                .transpose()?;
            types.push(match (operand.ty().ok_or(Stop::Declines)?, shape) {
                (ty, None) if is_array(ty) => return self.poison(declared).map(|poison| Data::from_elem(poison, 1)),
                (ty, Some(shape)) if ty.element_count().is_none() => Type::tensor(&shape, ty.element()),
                (ty, _) => ty,
            });
            sizes.extend(types[types.len() - 1].shape().unwrap_or_default());
        }
        let mut shapes = vec![Vec::new()];
        for size in declared.shape().unwrap_or_default() {
            let choices = if *size == DYNAMIC { &sizes } else { std::slice::from_ref(size) };
            shapes = shapes
                .iter()
                .flat_map(|start| choices.iter().map(move |&size| [start, &[size][..]].concat()))
                .collect();
            self.spend(shapes.len() as u64)?;
        }
        for shape in shapes {
            let ty = if declared.is_shaped() && declared.element_count().is_none() {
                Type::tensor(&shape, declared.element())
            } else {
                declared
            };
            let (all, mut fixed) = ([&types[..], &[ty]].concat(), step.fixed.clone());
            for (value, &ty) in step.op.values().zip(&all) {
                if let TypeSpec::Var(var) = value.ty {
                    fixed[var] = ty.into();
                }
            }
            let args = Vec::from_iter(fixed.iter().cloned().chain(all.into_iter().map(Datum::from)));
            let mut holds =
                |body| self.run(body, args.iter().cloned()).is_ok_and(|holds| holds.known() == Some(Val::Bool(true)));
            if step.op.requirements.iter().all(|(body, _)| holds(body)) {
                let (args, sizes) =
                    ([&fixed, operands, &[ty.into()]].concat(), Vec::from_iter(shape.into_iter().map(Word::Known)));
                let element = move |this: &mut Machine, spot: &Spot| {
                    let args = args.iter().cloned().chain([spot.index.iter().copied().collect()]);
                    this.or_poison(ty.element(), |this| this.run(body, args))
                };
                let result = if is_array(ty) {
                    self.tabulate(declared, &sizes, element)
                } else {
                    element(self, &Spot::at(Word::ZERO))
                };
                return Ok(Data::from_elem(self.adopt(result?, declared)?, 1));
            }
        }
        self.undefined("has operands whose sizes disagree", None)
    }
}
