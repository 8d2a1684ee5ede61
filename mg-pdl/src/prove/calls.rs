//! Calls of built-in functions. On known arguments the function itself is called, and on open numbers it becomes a term.

use std::sync::LazyLock;

use mg_ir::rt::builtins::{Builtin, HIDDEN, INLINING, MATCHING, OPERATORS, SURROUNDINGS, TOPICS};
use mg_ir::rt::{Cx, Traits, Val};
use mg_ir::{Attr, Dense, Type};
use rustc_hash::FxHashMap;

use super::instance::{Elements, Fact, Flow, Instance, Lane, MAX_STEPS, Stop, Sym, stuck, too_long};
use crate::check::{public_name, stages};
use crate::evaluate::Listed;
use crate::symbolic::formats::exactly;
use crate::symbolic::term::{FALSE, Sort, TRUE, Term, function};

/// These only move the items of lists, whatever those are.
const REARRANGING: [&str; 8] = ["len", "slice", "reverse", "concat", "chunks", "at", "of_length", "add"];

/// What the tables say of a built-in function. Searching them at each call would take longer than the call.
struct Habits {
    name: &'static str,
    /// The types of its parameters, and then the rest of its signature.
    params: Vec<&'static str>,
    gives_number: bool,
    is_staging: bool,
    looks_around: bool,
}

impl Habits {
    fn of(builtin: &Builtin) -> &'static Self {
        static BY_NAME: LazyLock<FxHashMap<&str, Habits>> = LazyLock::new(|| {
            let habits = |builtin: &Builtin| Habits {
                name: public_name(builtin),
                params: builtin.signature[1..].split([',', ')']).map(str::trim_start).collect(),
                gives_number: ["-> const", "-> bool", "-> int"].iter().any(|end| builtin.signature.contains(end)),
                is_staging: stages(builtin),
                looks_around: SURROUNDINGS.iter().copied().flatten().any(|other| other.name == builtin.name),
            };
            let all = TOPICS
                .iter()
                .flat_map(|(_, table)| *table)
                .chain(OPERATORS)
                .chain(INLINING)
                .chain(MATCHING)
                .chain(HIDDEN.iter().copied().flatten());
            all.map(|builtin| (builtin.name, habits(builtin))).collect()
        });
        &BY_NAME[builtin.name]
    }
}

impl Sym {
    fn bool(value: bool) -> Self {
        Self::Known(Val::Bool(value))
    }
}

/// Calls `code`, with a token for each thing that is open.
pub(super) fn concretely(code: impl Fn(&mut Cx, &[Val]) -> Option<Val>, args: &[Sym]) -> Flow<Sym> {
    let mut lists = Vec::new();
    let cx = &mut Cx::with_fuel(&mut lists, MAX_STEPS);
    let result = Sym::through(cx, code, args);
    if cx.is_exhausted() { too_long() } else { result.ok_or(Stop::Declines) }
}

impl Instance<'_, '_> {
    pub(super) fn named(&mut self, name: &str, args: impl Into<Vec<Sym>>) -> Flow<Sym> {
        self.apply(function(name), args.into())
    }

    /// As `named`, from terms to a term.
    pub(super) fn on_terms(&mut self, name: &str, args: &[Term]) -> Flow<Term> {
        let args: Vec<Sym> = args.iter().map(|&arg| self.sym(arg)).collect();
        let result = self.named(name, args)?;
        self.term(&result)
    }

    pub(super) fn type_of(&self, sym: &Sym) -> Option<Type> {
        match sym {
            Sym::Known(Val::Type(ty)) => Some(*ty),
            Sym::Known(Val::Scalar(scalar)) => Some(scalar.ty()),
            Sym::Known(Val::Attr(attr)) => attr.ty(),
            Sym::Known(Val::Bool(_)) => Some(Type::I1),
            Sym::Term(term) => match self.terms.sort(*term) {
                Sort::Scalar(ty) => Some(ty),
                sort => (sort == Sort::Bool).then_some(Type::I1),
            },
            Sym::Value(value) => Some(self.values[*value].ty),
            Sym::Elements(elements) => Some(elements.ty),
            _ => None,
        }
    }

    pub(super) fn apply(&mut self, builtin: &'static Builtin, mut args: Vec<Sym>) -> Flow<Sym> {
        if let Some(at) = args.iter().position(|arg| matches!(arg, Sym::Either(..)))
            && let Sym::Either(condition, both) = args[at].clone()
        {
            return self.branch(condition, |this, arm| {
                args[at] = both[arm].clone();
                this.apply(builtin, args.clone())
            });
        }
        let &Habits { name, ref params, is_staging, looks_around, .. } = Habits::of(builtin);
        let typed = |sym: &Sym| self.type_of(sym).map_or_else(|| sym.clone(), Sym::ty);
        for (arg, param) in args.iter_mut().zip(params) {
            match *param {
                "typed" => *arg = typed(arg),
                "list<typed>" => *arg = Sym::List(arg.spread().iter().map(typed).collect()),
                _ => {}
            }
        }
        if let Some(answer) = self.about_context(name, looks_around, &args)? {
            return Ok(answer);
        }
        let is_rearranging = matches!(args.first(), Some(Sym::List(_))) && REARRANGING.contains(&name);
        let is_steered = |steering: &[Sym]| steering.iter().all(Sym::is_closed);
        let is_meaning = self.terms.are_meanings;
        self.has_computed |= is_meaning && self.is_arithmetic(name, &args);
        match name {
            _ if is_staging => stuck("it builds regions, or splits a value into parts"),
            _ if is_steered(&args) || is_rearranging && (name == "add" || is_steered(&args[1..])) => {
                let on_any_format = |args: &[Val]| is_meaning.then(|| exactly(builtin, args)).flatten();
                concretely(|cx, args| (builtin.call)(cx, args).or_else(|| on_any_format(args)), &args)
            }
            "keep" if is_steered(&args[1..]) => concretely(builtin.call, &args),
            _ if args.iter().any(|arg| matches!(arg, Sym::Flags(_))) => self.on_flags(name, &args),
            _ => self.on_open(builtin, &args),
        }
    }

    /// The functions that look beyond their arguments.
    fn about_context(&mut self, name: &str, looks_around: bool, args: &[Sym]) -> Flow<Option<Sym>> {
        Ok(Some(match (name, args) {
            ("count", _) => Sym::bool(true),
            ("refuse", _) => return Err(Stop::Declines),
            _ if let Some(reason) = super::signature::unchecked_form(name) => return stuck(reason),
            ("is_nested", _) => Sym::bool(self.decide(Fact::Nested)),
            ("lowered", &[Sym::Known(Val::Type(ty))]) => Sym::ty(self.lowered(ty)?),
            ("lowered_types", [types]) => {
                let lowered = |ty: &Sym| self.named("lowered", [ty.clone()]);
                Sym::List(types.spread().iter().map(lowered).collect::<Flow<_>>()?)
            }
            ("one_use" | "unused" | "is_constant" | "constant_value", &[Sym::Value(value)]) => {
                self.about_value(name, value)?
            }
            // No op of an instance has attributes that it does not declare, and no meaning reads those or a location.
            ("discardable_attrs", _) => Sym::Known(Val::Attr(Attr::dictionary(&mut []))),
            ("set_attrs", [value, Sym::Known(Val::Attr(attrs))]) if *attrs == Attr::dictionary(&mut []) => {
                value.clone()
            }
            ("located", [value, ..]) => value.clone(),
            ("present" | "has" | "is_splat" | "is_numeric" | "is_elements", _) => return Ok(None),
            ("is_op", [_, Sym::Known(Val::String(op))]) => {
                return stuck(format!("it looks for a `{op}` outside its source pattern"));
            }
            _ if looks_around
                && !TOPICS.iter().flat_map(|(_, table)| *table).any(|named| public_name(named) == name) =>
            {
                return stuck("it takes an op apart outside its source pattern, by a field or by a pattern");
            }
            _ if looks_around => {
                return stuck(format!("it asks `{name}` about the ops around it"));
            }
            _ => return Ok(None),
        }))
    }

    fn about_value(&mut self, name: &str, value: usize) -> Flow<Sym> {
        let source = &self.steps[..self.source_len];
        let producer = source.iter().find(|step| step.results.contains(&value)).cloned();
        let uses = source.iter().flat_map(|step| &step.operands).filter(|&&operand| operand == value).count();
        let input = self.values[value].input.as_ref().map(|(_, elements)| elements.clone());
        if producer.is_none() && input.is_none() {
            return Err(Stop::Declines);
        }
        let ops = &self.subject.model.ops;
        let constant = producer.filter(|step| ops[step.op].traits.contains(Traits::CONSTANT));
        Ok(match (name, constant, input) {
            ("one_use", ..) => Sym::bool(uses < 2 && self.decide(Fact::OneUse(value))),
            ("unused", ..) => Sym::bool(uses == 0 && self.decide(Fact::Unused(value))),
            ("is_constant", constant, input) => {
                Sym::bool(constant.is_some() || input.is_some() && self.decide(Fact::Constant(value)))
            }
            (_, Some(step), _) => self.named("constant", [step.attrs[0].clone(), Sym::Value(value)])?,
            (_, _, Some(input)) if !input.ty.is_shaped() && self.decide(Fact::Constant(value)) => {
                self.fail_if(input.lanes[0].poison);
                Sym::Term(input.lanes[0].bits)
            }
            (_, _, Some(input))
                if input.ty.is_shaped() && input.ty == self.values[value].ty && self.decide(Fact::Constant(value)) =>
            {
                self.constant_input(value, input)?
            }
            _ => return Err(Stop::Declines),
        })
    }

    /// Fixes the elements of an input that is a vector or a tensor, unless they are fixed, and gives them as a constant.
    fn constant_input(&mut self, value: usize, input: Elements) -> Flow<Sym> {
        if !self.is_shaped() {
            return stuck("it reads a constant tensor");
        }
        let ty = self.values[value].ty;
        let known = |lane: &Lane| if let Val::Scalar(bits) = self.terms.value(lane.bits)? { Some(bits) } else { None };
        if let Some(elements) = input.lanes.iter().map(known).collect::<Option<Vec<_>>>() {
            return Dense::from_elements(ty, elements).map(|dense| Sym::Known(Val::Attr(dense))).ok_or(Stop::Declines);
        }
        let constant @ Val::Attr(attr) = self.choices.draw_constant(ty)? else { return Err(Stop::Declines) };
        let mut lane = |at| {
            let element = attr.as_dense().and_then(|dense| dense.element(at)).ok_or(Stop::Declines)?;
            Ok(Lane { bits: self.terms.known(Val::Scalar(element)), poison: FALSE })
        };
        let lanes = (0..input.lanes.len()).map(&mut lane).collect::<Flow<_>>()?;
        if let Some((_, held)) = &mut self.values[value].input {
            held.lanes = lanes;
        }
        Ok(Sym::Known(constant))
    }

    fn on_flags(&mut self, name: &str, args: &[Sym]) -> Flow<Sym> {
        if let ("has", [Sym::Flags(set), Sym::Known(Val::Int(wanted))]) = (name, args) {
            let wanted = (0..i64::BITS - wanted.leading_zeros()).filter(|bit| wanted >> bit & 1 == 1);
            let all = self.terms.all(wanted.map(|bit| set.get(bit as usize).copied().unwrap_or(FALSE)));
            return Ok(self.sym(all));
        }
        let bits = |sym: &Sym| match sym {
            Sym::Flags(bits) => Some((0..32).map(|bit| bits.get(bit).copied().unwrap_or(FALSE)).collect::<Vec<_>>()),
            Sym::Known(Val::Int(set)) => {
                Some((0..32).map(|bit| if set >> bit & 1 == 1 { TRUE } else { FALSE }).collect())
            }
            _ => None,
        };
        let (a, b) = (bits(&args[0]), args.get(1).and_then(bits));
        let (terms, pairs) = (&mut self.terms, a.iter().flatten().copied().zip(b.iter().flatten().copied()));
        let each: Vec<Term> = match (name, &a, &b) {
            ("present", ..) => return Ok(Sym::bool(true)),
            ("and", Some(_), Some(_)) => return Ok(Sym::Flags(pairs.map(|(a, b)| terms.and(a, b)).collect())),
            ("or", Some(_), Some(_)) => return Ok(Sym::Flags(pairs.map(|(a, b)| terms.or(a, b)).collect())),
            ("has", Some(_), Some(_)) => pairs.map(|(set, wanted)| terms.choose(wanted, set, TRUE)).collect(),
            ("eq", Some(_), Some(_)) => pairs.map(|(a, b)| terms.iff(a, b)).collect(),
            ("eq", ..) if args.iter().any(|arg| matches!(arg, Sym::Known(Val::Absent))) => vec![FALSE],
            ("recode", Some(set), _) => {
                let (cases, mut recoded) = (args[1].spread().iter().filter_map(bits).collect::<Vec<_>>(), [FALSE; 32]);
                // A case with several bits is the union of others, and adds nothing to them.
                let only = |case: &[Term]| {
                    case.iter().position(|&bit| bit == TRUE).filter(|&at| !case[at + 1..].contains(&TRUE))
                };
                for (from, to) in cases.chunks(2).filter_map(|pair| Some((only(&pair[0])?, &pair[1]))) {
                    (0..32)
                        .filter(|&bit| to[bit] == TRUE)
                        .for_each(|bit| recoded[bit] = terms.or(recoded[bit], set[from]));
                }
                return Ok(Sym::Flags(recoded.into()));
            }
            _ => return stuck(format!("it applies `{name}` to flags")),
        };
        let all = terms.all(each);
        Ok(self.sym(all))
    }

    fn on_open(&mut self, builtin: &'static Builtin, args: &[Sym]) -> Flow<Sym> {
        let name = Habits::of(builtin).name;
        let each = |this: &mut Self, items: Vec<Flow<Sym>>| -> Flow<Vec<Term>> {
            items.into_iter().map(|item| this.term(&item?)).collect()
        };
        let term = match (name, args) {
            ("present" | "is_splat" | "is_numeric", [Sym::Term(_)]) => TRUE,
            ("is_elements", _) | ("eq", [Sym::Known(Val::Absent), _] | [_, Sym::Known(Val::Absent)]) => FALSE,
            ("text", [Sym::Term(_)]) | ("add", [Sym::Text, _] | [_, Sym::Text]) => return Ok(Sym::Text),
            ("eq", [Sym::Text, Sym::Known(other)] | [Sym::Known(other), Sym::Text]) if *other == Val::string("") => {
                FALSE
            }
            ("eq", &[Sym::Value(a), Sym::Value(b)]) => {
                let may_be = self.values[a].ty == self.values[b].ty;
                return Ok(Sym::bool(a == b || may_be && self.decide(Fact::Same(a.min(b), a.max(b)))));
            }
            ("eq", [Sym::List(a), Sym::List(b)]) => {
                let same = a.iter().zip(b.iter()).map(|(a, b)| self.named("eq", [a.clone(), b.clone()])).collect();
                let same = each(self, same)?;
                if a.len() == b.len() { self.terms.all(same) } else { FALSE }
            }
            ("contains", [Sym::List(items), wanted]) => {
                let same = items.iter().map(|item| self.named("eq", [item.clone(), wanted.clone()])).collect();
                let same = each(self, same)?;
                self.terms.any(same)
            }
            ("all" | "any", [Sym::List(items)]) => {
                let items = each(self, items.iter().cloned().map(Ok).collect())?;
                if name == "all" { self.terms.all(items) } else { self.terms.any(items) }
            }
            ("at", [Sym::Elements(elements), index]) if index.is_closed() => {
                let shape = self.named("shape", [Sym::ty(elements.ty)])?;
                let Sym::Known(Val::Int(at)) = self.named("flatten", [index.clone(), shape])? else {
                    return Err(Stop::Declines);
                };
                self.fail_if(elements.lanes[at as usize].poison);
                elements.lanes[at as usize].bits
            }
            ("not", &[Sym::Term(a)]) => self.terms.not(a),
            _ => return self.on_numbers(builtin, args),
        };
        Ok(self.sym(term))
    }

    fn on_numbers(&mut self, builtin: &'static Builtin, args: &[Sym]) -> Flow<Sym> {
        let unfollowed = || stuck(format!("it applies `{}` to something that varies", public_name(builtin)));
        if !Habits::of(builtin).gives_number || !args.iter().all(|arg| matches!(arg, Sym::Known(_) | Sym::Term(_))) {
            return unfollowed();
        }
        let args: Vec<Term> = args.iter().map(|arg| self.term(arg)).collect::<Flow<_>>()?;
        let (result, is_defined) = self.terms.apply(builtin, &args).ok_or(Stop::Declines)?;
        if self.terms.sort(result) == Sort::Other {
            return unfollowed();
        }
        self.require(is_defined).map(|()| self.sym(result))
    }
}
