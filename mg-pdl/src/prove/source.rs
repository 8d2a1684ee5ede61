//! Makes up the ops that a source pattern matches, from the root down.

use mg_ir::rt::{Traits, Val};
use mg_ir::{DYNAMIC, Type};

use super::instance::{Elements, Fact, Flow, Instance, Lane, Step, Stop, Sym, optional, stuck};
use crate::model::{Attr, Class, Meaning, Node, Op, Part, Pattern, Presence, TypeSpec};
use crate::symbolic::term::{FALSE, Sort};

/// How often random types are drawn for one op before its instance is given up.
const SIGNATURE_TRIES: usize = 40;

/// What each variable of the pattern is bound to so far.
type Bound = Vec<Option<Sym>>;

fn patterns(node: &Node, part: Part) -> impl Iterator<Item = Pattern> {
    node.parts.iter().filter(move |(known, _)| *known == part).map(|&(_, pattern)| pattern)
}

fn can_be_drawn(attr: &Attr) -> bool {
    matches!(attr.class, Class::Enum(_) | Class::Bool | Class::Unit | Class::Int(_))
}

impl<'a> Instance<'a, '_> {
    /// Adds the source to the steps, and gives what each local of the rule then holds.
    pub(super) fn match_source(&mut self) -> Flow<Vec<Sym>> {
        let mut bound = vec![None; self.subject.rule.body.locals.len()];
        self.match_node(0, None, false, &mut bound)?;
        self.source_len = self.steps.len();
        Ok(bound.into_iter().map(|sym| sym.unwrap_or(Sym::ABSENT)).collect())
    }

    /// `wanted` is one of its results, with the type that the user of that needs. `may_stay` is whether
    /// the replacement could be computed from that user.
    fn match_node(
        &mut self,
        index: usize,
        wanted: Option<(usize, Type)>,
        may_stay: bool,
        bound: &mut Bound,
    ) -> Flow<Vec<usize>> {
        let node = &self.subject.nodes[index];
        let op = &self.subject.model.ops[node.op];
        if node.parts.iter().any(|(part, _)| matches!(part, Part::NamedAttr(_))) {
            return stuck("it reads an attribute that the op does not declare");
        }
        let names_result = |(part, _): &(Part, Pattern)| matches!(part, Part::Result(_) | Part::Results | Part::Itself);
        let may_stay = may_stay || index > 0 && node.parts.iter().any(names_result);
        let tries = if self.is_shaped() { SIGNATURE_TRIES } else { 1 };
        let fails = self.fails;
        let signature = (0..tries).find_map(|_| {
            // A draw that was given up must not make the instance decline.
            self.fails = fails;
            optional(self.draw_signature(node, wanted, may_stay, bound)).transpose()
        });
        let (attrs, types) = signature.ok_or(Stop::Declines)??;

        // The matcher trusts the trait `commutative`, so the other order is a claim to be checked too.
        let is_swapped = node.commutes && self.choices.choose(2) == 1;
        let mut operands = Vec::new();
        for (position, &ty) in types[..op.operands.len()].iter().enumerate() {
            let pattern = patterns(node, Part::Operand(if is_swapped { 1 - position } else { position })).next();
            let operand = self.match_operand(pattern, ty, may_stay, bound)?;
            (self.values[operand].ty == ty).then_some(()).ok_or(Stop::Declines)?;
            operands.push(operand);
        }
        let results: Vec<usize> = types[operands.len()..].iter().map(|&ty| self.new_value(ty)).collect();
        for (part, pattern) in &node.parts {
            let (&Pattern::Bind(local), false) = (pattern, matches!(part, Part::Operand(_))) else { continue };
            let sym = match *part {
                Part::Attr(slot) => attrs[slot].clone(),
                Part::Result(at) => Sym::Value(results[at]),
                Part::Results => Sym::List(results.iter().copied().map(Sym::Value).collect()),
                _ => Sym::ABSENT,
            };
            if let Some(earlier) = bound[local].replace(sym.clone()) {
                let same = self.named("eq", [earlier, sym])?;
                self.term(&same).and_then(|same| self.require(same))?;
            }
        }
        self.steps.push(Step { op: node.op, attrs, operands, results: results.clone(), is_legal: false });
        Ok(results)
    }

    fn match_operand(&mut self, pattern: Option<Pattern>, ty: Type, may_stay: bool, bound: &mut Bound) -> Flow<usize> {
        match pattern {
            Some(Pattern::Result(child, which)) => {
                let which = which.unwrap_or(0);
                Ok(self.match_node(child, Some((which, ty)), may_stay, bound)?[which])
            }
            Some(Pattern::Bind(local)) if let Some(Sym::Value(value)) = bound[local] => Ok(value),
            Some(Pattern::Bind(local)) => {
                let value = self.input(self.subject.rule.body.locals[local].clone(), ty)?;
                bound[local] = Some(Sym::Value(value));
                Ok(value)
            }
            _ => self.input("_".into(), ty),
        }
    }

    fn input(&mut self, name: String, ty: Type) -> Flow<usize> {
        let mut shape = ty.shape().unwrap_or_default().to_vec();
        shape.iter_mut().filter(|size| **size == DYNAMIC).for_each(|size| *size = self.choices.draw_size());
        let mut lane = |_| Lane {
            bits: self.terms.variable(Sort::Scalar(ty.element())),
            poison: if ty.is_shaped() { FALSE } else { self.terms.poison() },
        };
        let lanes = (0..shape.iter().product::<i64>()).map(&mut lane).collect();
        let value = self.new_value(ty);
        self.values[value].input = Some((name, Elements { ty: with_shape(ty, &shape), lanes }));
        Ok(value)
    }

    /// The attributes of a valid op, and the types of its operands and then of its results.
    fn draw_signature(
        &mut self,
        node: &Node,
        wanted: Option<(usize, Type)>,
        may_stay: bool,
        bound: &Bound,
    ) -> Flow<(Vec<Sym>, Vec<Type>)> {
        let op = &self.subject.model.ops[node.op];
        let mut fixed: Vec<Option<Type>> = vec![None; op.operands.len() + op.results.len()];
        wanted.into_iter().for_each(|(result, ty)| fixed[op.operands.len() + result] = Some(ty));
        let (mut args, mut drawn) = (Vec::new(), wanted.map(|(_, ty)| ty));
        for (var, &(_, constraint)) in op.type_vars.iter().enumerate() {
            let has_it = |(at, _): &(usize, Type)| matches!(op.results[*at].ty, TypeSpec::Var(own) if own == var);
            let ty = match wanted.filter(has_it) {
                Some((_, ty)) => ty,
                None => self.draw_type(Some(constraint), &mut drawn)?,
            };
            args.push(Sym::ty(ty));
        }
        for (slot, attr) in op.attrs.iter().enumerate() {
            let patterns: Vec<Pattern> = patterns(node, Part::Attr(slot)).collect();
            let ty = match wanted.filter(|_| op.traits.contains(Traits::CONSTANT)) {
                None if attr.class == Class::Const && op.traits.contains(Traits::CONSTANT) => {
                    self.draw_type(None, &mut drawn)?
                }
                None if attr.class == Class::Const => self.draw_elements(Type::I1, None)?,
                wanted => wanted.map_or(Type::NONE, |(_, ty)| ty),
            };
            fixed
                .last_mut()
                .filter(|_| op.traits.contains(Traits::CONSTANT) && ty != Type::NONE)
                .into_iter()
                .for_each(|result| *result = Some(ty));
            args.push(
                match patterns.iter().find(|pattern| !matches!(pattern, Pattern::Bind(_))).or(patterns.first()) {
                    Some(&Pattern::Literal(val)) if attr.class == Class::Const => {
                        self.named("constant", [Sym::Known(val), Sym::ty(ty)])?
                    }
                    Some(&Pattern::Literal(Val::List(..))) => Sym::List([].into()),
                    Some(&Pattern::Literal(val)) => Sym::Known(val),
                    Some(&Pattern::Bind(local)) if let Some(earlier) = &bound[local] => earlier.clone(),
                    Some(Pattern::Unset) => self.default_of(attr)?,
                    // An op without a droppable attribute refines the op with it, so that is the harder case,
                    // unless the op is also part of the result.
                    None if attr.droppable && !(may_stay && can_be_drawn(attr)) => self.default_of(attr)?,
                    _ => self.draw_attr(op, attr, ty, drawn)?,
                },
            );
        }
        let mut types = Vec::new();
        for (value, fixed) in op.operands.iter().chain(&op.results).zip(fixed) {
            types.push(match (fixed, &value.ty) {
                (Some(ty), _) => ty,
                (_, &TypeSpec::Each(constraint)) => self.draw_type(Some(constraint), &mut drawn)?,
                (_, spec) => self.derive(spec, &args)?,
            });
        }
        let attrs = args.split_off(op.type_vars.len());
        self.check_signature(op, &attrs, &types).map(|()| (attrs, types))
    }

    /// A scalar type, or in a random instance a vector or a tensor, which is often like the one `drawn` last.
    fn draw_type(&mut self, constraint: Option<usize>, drawn: &mut Option<Type>) -> Flow<Type> {
        let shell = if self.is_shaped() { self.choices.draw_shell(*drawn) } else { self.scalar_shell(constraint)? };
        Ok(*drawn.insert(self.draw_elements(shell, constraint)?))
    }

    /// Where ops work element by element but take no scalars, a tensor of rank 0 stands for one.
    fn scalar_shell(&mut self, constraint: Option<usize>) -> Flow<Type> {
        let ops = &self.subject.model.ops;
        let is_elementwise = |node: &Node| matches!(ops[node.op].meaning, Some(Meaning::Elementwise(_)));
        let Some(constraint) = constraint.filter(|_| self.subject.nodes.iter().all(is_elementwise)) else {
            return Ok(Type::I1);
        };
        for scalar in [self.subject.scalars, &self.choices.others].concat() {
            if self.admits(constraint, scalar)? {
                return Ok(Type::I1);
            }
        }
        Ok(Type::tensor(&[], Type::I1))
    }

    /// `shell` with some type for its elements. A random instance favours another type of its theme.
    fn draw_elements(&mut self, shell: Type, constraint: Option<usize>) -> Flow<Type> {
        let (usual, is_full) = (self.subject.scalars, self.others.len() >= self.choices.most_others);
        self.choices.has_hit_most |= is_full;
        let mut allowed = Vec::new();
        for element in [usual, if is_full { &self.others } else { &self.choices.others }].concat() {
            let ty = shell.with_element(element);
            allowed.extend(constraint.map_or(Ok(true), |constraint| self.admits(constraint, ty))?.then_some(ty));
        }
        let favourite = allowed.last().filter(|ty| self.is_shaped() && !usual.contains(&ty.element()));
        let ty = match favourite {
            Some(&ty) if self.choices.choose(4) > 0 => ty,
            _ => self.choices.pick(&allowed)?,
        };
        if !usual.contains(&ty.element()) && !self.others.contains(&ty.element()) {
            self.others.push(ty.element());
        }
        Ok(ty)
    }

    /// Any value of an attribute. `ty` is that of a constant, and `drawn` the last type of the op.
    fn draw_attr(&mut self, op: &Op, attr: &'a Attr, ty: Type, drawn: Option<Type>) -> Flow<Sym> {
        let (model, is_shaped) = (self.subject.model, self.is_shaped());
        let is_set = matches!(attr.class, Class::Enum(index) if model.enums[index].separator.is_some());
        let may_be_absent =
            matches!(attr.presence, Presence::Optional) && !is_set && !matches!(attr.class, Class::Bool | Class::Unit);
        if may_be_absent && self.choices.choose(2) == 0 {
            return Ok(Sym::ABSENT);
        }
        Ok(match attr.class {
            Class::Const if is_shaped => Sym::Known(self.choices.draw_constant(ty)?),
            Class::Const => Sym::Term(self.terms.variable(Sort::Scalar(ty))),
            Class::Int(_) if is_shaped => Sym::Known(Val::Int(self.choices.draw_int())),
            Class::Int(ty) => {
                let number = self.terms.variable(Sort::Scalar(ty));
                self.named("to_int", [Sym::Term(number)])?
            }
            Class::Ints(_) if is_shaped => self.choices.draw_ints(drawn),
            Class::Bool | Class::Unit => Sym::Known(Val::Bool(self.choices.choose(2) == 1)),
            Class::Enum(index) if is_set => {
                let all = model.enums[index].cases.iter().fold(0, |all, case| all | case.value);
                if is_shaped {
                    return Ok(Sym::Known(self.choices.draw_flags(all)));
                }
                let bit = |bit| if all >> bit & 1 == 1 { self.terms.variable(Sort::Bool) } else { FALSE };
                Sym::Flags((0..32 - all.leading_zeros()).map(bit).collect())
            }
            Class::Enum(index) => {
                let cases = &model.enums[index].cases;
                Sym::Known(Val::Int(cases[self.choices.choose(cases.len())].value.into()))
            }
            _ => return stuck(format!("the attribute `{}` of `{}` is no number and no enum", attr.name, op.name)),
        })
    }

    /// Whether anything reads this result of the root.
    pub(super) fn is_used(&self, result: usize) -> bool {
        self.is_known(Fact::Unused(result)) != Some(true)
    }
}

/// A tensor type with other sizes. Those of any other type are fixed already.
pub(super) fn with_shape(ty: Type, shape: &[i64]) -> Type {
    if ty.shape().is_some_and(|own| own.contains(&DYNAMIC)) { Type::tensor(shape, ty.element()) } else { ty }
}
