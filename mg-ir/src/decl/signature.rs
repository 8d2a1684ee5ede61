//! Holding the types and attributes of an op against its declaration.
//!
//! This needs no op to exist, so the verifier, the parser, the folder and the rules that build ops all share it.

use smallvec::SmallVec;

use super::{Arity, Excuse, MAX_TYPE_VARS, OpDef, Presence, Traits, TypeSpec, ValueDef, even_range};
use crate::eval::{Code, Cx, Val};
use crate::storage::group_range;
use crate::{Attr, Type};

/// What the type variables of one op stand for.
#[derive(Clone, Copy, Default)]
pub(crate) struct TypeVars([Option<Type>; MAX_TYPE_VARS]);

pub(crate) type Args = SmallVec<[Val; 12]>;

impl TypeVars {
    pub(crate) fn get(&self, var: u8) -> Option<Type> {
        self.0[usize::from(var)]
    }

    /// Notes that `spec` stands for `ty`, unless its variable is already known.
    #[inline]
    pub(crate) fn learn(&mut self, spec: TypeSpec, ty: Option<Type>) {
        if let TypeSpec::Var(var) = spec {
            let known = &mut self.0[usize::from(var)];
            *known = known.or(ty);
        }
    }

    /// The one type that `spec` stands for, if that needs no computing.
    #[inline]
    pub(crate) fn settled(&self, spec: TypeSpec) -> Option<Type> {
        match spec {
            TypeSpec::Var(var) => self.get(var),
            TypeSpec::Fixed(ty) => Some(ty),
            TypeSpec::Each(_) | TypeSpec::Derived(_) => None,
        }
    }

    /// Appends the arguments that all code of a declaration starts with.
    #[inline]
    pub(crate) fn push_args(&self, cx: &mut Cx, def: &OpDef, props: &[Option<Attr>], args: &mut Args) {
        for var in &self.0[..def.type_vars.len()] {
            args.push(var.map_or(Val::Absent, Val::Type));
        }
        for (attr, &slot) in def.attrs.iter().zip(props) {
            args.push(attr.read(cx, slot));
        }
    }

    /// Appends the types that `spec` gives to a group of `count` values. `None` if they do not follow from it.
    #[inline]
    pub(crate) fn infer(
        &self,
        cx: &mut Cx,
        (def, props): (&OpDef, &[Option<Attr>]),
        spec: TypeSpec,
        count: usize,
        mut push: impl FnMut(Type),
    ) -> Option<()> {
        let ty = match spec {
            TypeSpec::Var(var) if count > 0 => self.get(var)?,
            TypeSpec::Fixed(ty) => ty,
            TypeSpec::Var(_) | TypeSpec::Each(_) => return (count == 0).then_some(()),
            TypeSpec::Derived(code) => {
                let mut args = Args::new();
                self.push_args(cx, def, props, &mut args);
                match code(cx, &args)? {
                    Val::Type(ty) => ty,
                    list => return cx.items(list)?.iter().try_for_each(|item| item.ty().map(&mut push)),
                }
            }
        };
        (0..count).for_each(|_| push(ty));
        Some(())
    }
}

pub struct Signature<'a> {
    pub def: &'static OpDef,
    pub operands: &'a [Type],
    pub results: &'a [Type],
    pub props: &'a [Option<Attr>],
}

/// Says whether a check may fail, given that it would not if a type or an attribute were known.
type Grant<'a> = &'a mut dyn FnMut(Excuse) -> bool;

/// One declared operand or result of an op, with the types that it has.
struct Group<'a> {
    def: &'static ValueDef,
    role: &'static str,
    start: usize,
    types: &'a [Type],
}

impl<'a> Signature<'a> {
    /// Checks everything that the declaration states, for a new op. The error completes "'dialect.name' op ...".
    #[inline]
    pub fn check(&self, cx: &mut Cx) -> Result<(), String> {
        if self.mentions_unknown() {
            // The signatures that have passed include those that the verifier has excused.
            return self.check_afresh(cx, &mut |_| false);
        }
        let (operands, results) = (self.operands.iter().copied(), self.results.iter().copied());
        super::unless_valid(self.def, operands, results, self.props, || self.check_afresh(cx, &mut |_| false))
    }

    pub(crate) fn check_afresh(&self, cx: &mut Cx, grant: Grant) -> Result<(), String> {
        self.check_attrs(cx)?;
        self.check_counts()?;
        let vars = self.type_vars();
        self.try_groups(|group| self.check_constraint(cx, &vars, &group, grant))?;
        self.try_groups(|group| self.check_derived(cx, &vars, &group, grant))?;
        if self.def.requirements.is_empty() {
            return Ok(());
        }
        let args = self.args(cx, &vars);
        for (index, requirement) in self.def.requirements.iter().enumerate() {
            if (requirement.holds)(cx, &args) != Some(Val::Bool(true))
                && !self.requirement_excuse(cx, &vars, &args, index).is_some_and(&mut *grant)
            {
                return Err(match (requirement.message)(cx, &args) {
                    Some(Val::String(message)) => message.to_string(),
                    _ => "does not meet a requirement of its declaration".into(),
                });
            }
        }
        Ok(())
    }

    /// What a requirement takes. The numbers of operands and results must have been checked.
    #[inline]
    pub(crate) fn args(&self, cx: &mut Cx, vars: &TypeVars) -> Args {
        let mut args = Args::new();
        vars.push_args(cx, self.def, self.props, &mut args);
        let _ = self.try_groups(|group| {
            let types = group.types.iter().map(|&ty| Val::Type(ty));
            args.push(if group.def.arity == Arity::One { Val::Type(group.types[0]) } else { cx.list(types) });
            Ok(())
        });
        args
    }

    /// The result types that follow from the rest, if all do. The results are not looked at.
    pub(crate) fn infer_results(&self, cx: &mut Cx) -> Option<SmallVec<[Type; 4]>> {
        let (def, vars, mut results) = (self.def, Signature { results: &[], ..*self }.type_vars(), SmallVec::new());
        for (index, result) in def.results.iter().enumerate() {
            let count = usize::from(result.arity == Arity::One);
            match def.implied.iter().find(|(at, _)| usize::from(*at) == index) {
                Some(&(_, code)) => results.extend(self.implied_types(cx, &vars, code)?),
                None => vars.infer(cx, (def, self.props), result.ty, count, |ty| results.push(ty))?,
            }
        }
        Some(results)
    }

    /// The types that the `code` of an implied result gives. The results are not looked at.
    pub(crate) fn implied_types(&self, cx: &mut Cx, vars: &TypeVars, code: Code) -> Option<SmallVec<[Type; 4]>> {
        let mut args = Args::new();
        vars.push_args(cx, self.def, self.props, &mut args);
        for (index, def) in self.def.operands.iter().enumerate() {
            let types = self.operands.get(group_range(self.def, self.props, self.operands.len(), index)?)?;
            let mut types = types.iter().map(|&ty| Val::Type(ty));
            args.push(if def.arity == Arity::One { types.next()? } else { cx.list(types) });
        }
        let types = code(cx, &args)?;
        cx.spread(&types).iter().map(|ty| ty.ty()).collect()
    }

    pub(crate) fn type_vars(&self) -> TypeVars {
        let mut vars = TypeVars::default();
        let _ = self.try_groups(|group| {
            vars.learn(group.def.ty, group.types.first().copied());
            Ok(())
        });
        vars
    }

    /// Visits the declared operands, then the declared results.
    #[inline]
    fn try_groups(&self, mut visit: impl FnMut(Group<'a>) -> Result<(), String>) -> Result<(), String> {
        for (index, def) in self.def.operands.iter().enumerate() {
            let range = group_range(self.def, self.props, self.operands.len(), index).unwrap_or(0..0);
            visit(Group { def, role: "operand", start: range.start, types: &self.operands[range] })?;
        }
        for (index, def) in self.def.results.iter().enumerate() {
            let range = self.def.result_range(self.results.len(), index).unwrap_or(0..0);
            visit(Group { def, role: "result", start: range.start, types: &self.results[range] })?;
        }
        Ok(())
    }

    fn check_attrs(&self, cx: &mut Cx) -> Result<(), String> {
        for (def, slot) in self.def.attrs.iter().zip(self.props) {
            match *slot {
                None if matches!(def.presence, Presence::Required) => {
                    return Err(format!("requires attribute '{}'", def.name));
                }
                Some(attr) if def.class.tolerates(attr) => {}
                Some(attr) if !def.class.admits(cx, attr, true) => {
                    return Err(format!(
                        "attribute '{}' must be {}, but got {attr}",
                        def.name,
                        def.class.description()
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check_counts(&self) -> Result<(), String> {
        let (def, total) = (self.def, self.operands.len());
        match def.segments.and_then(|slot| self.props[usize::from(slot)]?.as_ints()) {
            Some(sizes) => {
                let allowed = |(size, arity)| {
                    size == 1 || arity != Arity::One && size == 0 || arity == Arity::Variadic && size > 0
                };
                if sizes.len() != def.group_count() || !sizes.clone().zip(def.group_arities()).all(allowed) {
                    return Err(format!(
                        "'operandSegmentSizes' does not suit its {} operand groups",
                        def.group_count()
                    ));
                }
                if sizes.sum::<i64>() != total as i64 {
                    return Err(format!("'operandSegmentSizes' does not add up to its {total} operands"));
                }
            }
            None => check_count("operand", def.group_arities(), total)?,
        }
        if def.traits.contains(Traits::SAME_LENGTH) && even_range(def.operands, total, 0).is_none() {
            return Err(format!("has {total} operands, which its variadic ones cannot share equally"));
        }
        check_count("result", def.results.iter().map(|result| result.arity), self.results.len())?;
        if def.results.len() > 1 && def.result_range(self.results.len(), 0).is_none() {
            return Err(format!("has {} results, which its variadic ones cannot share equally", self.results.len()));
        }
        Ok(())
    }

    #[inline]
    fn check_constraint(&self, cx: &mut Cx, vars: &TypeVars, group: &Group, grant: Grant) -> Result<(), String> {
        for (offset, &ty) in group.types.iter().enumerate() {
            let fault =
                |wanted: &str| format!("{} #{} must be {wanted}, but got '{ty}'", group.role, group.start + offset);
            let (constraint, shared) = match group.def.ty {
                TypeSpec::Var(var) => (self.def.type_vars[usize::from(var)], vars.get(var).unwrap_or(ty)),
                TypeSpec::Each(constraint) => (constraint, ty),
                TypeSpec::Fixed(wanted)
                    if wanted != ty && !(ty.is_opaque() && grant(Excuse::Fixed { wanted, given: ty })) =>
                {
                    return Err(fault(&format!("'{wanted}'")));
                }
                TypeSpec::Fixed(_) => continue,
                TypeSpec::Derived(_) => return Ok(()),
            };
            if (constraint.holds)(cx, &[Val::Type(ty)]) != Some(Val::Bool(true))
                && !constraint.excuse(ty).is_some_and(&mut *grant)
            {
                return Err(fault(constraint.description));
            }
            if shared != ty {
                return Err(format!(
                    "requires the same type for {}, but got '{shared}' and '{ty}'",
                    self.sharers(group)
                ));
            }
        }
        Ok(())
    }

    /// The names of the values that have the type variable of `group`.
    fn sharers(&self, group: &Group) -> String {
        let shares = |def: &&ValueDef| matches!((def.ty, group.def.ty), (TypeSpec::Var(a), TypeSpec::Var(b)) if a == b);
        let names: Vec<_> =
            self.def.operands.iter().chain(self.def.results).filter(shares).map(|def| def.name).collect();
        format!("all of {{{}}}", names.join(", "))
    }

    #[inline]
    fn check_derived(&self, cx: &mut Cx, vars: &TypeVars, group: &Group, grant: Grant) -> Result<(), String> {
        let TypeSpec::Derived(_) = group.def.ty else { return Ok(()) };
        let mut wanted = SmallVec::<[Type; 4]>::new();
        let known = vars.infer(cx, (self.def, self.props), group.def.ty, group.types.len(), |ty| wanted.push(ty));
        let (role, name) = (group.role, group.def.name);
        if known.is_some() && *wanted == *group.types
            || self.derived_excuse(cx, vars, (name, group.def.ty), group.types).is_some_and(grant)
        {
            return Ok(());
        }
        let quoted = |types: &[Type]| match types {
            [] => "none".to_string(),
            _ => types.iter().map(|ty| format!("'{ty}'")).collect::<Vec<_>>().join(", "),
        };
        Err(match known {
            Some(()) => format!("{role} '{name}' must have type {}, but got {}", quoted(&wanted), quoted(group.types)),
            None => format!("has operand types or attributes that leave no type for {role} '{name}'"),
        })
    }
}

#[inline]
fn check_count(role: &str, arities: impl Iterator<Item = Arity>, found: usize) -> Result<(), String> {
    let (least, most) = arities.fold((0, 0_usize), |(least, most), arity| match arity {
        Arity::One => (least + 1, most.saturating_add(1)),
        Arity::Optional => (least, most.saturating_add(1)),
        Arity::Variadic => (least, usize::MAX),
    });
    let (bound, wanted) = match found {
        _ if (least..=most).contains(&found) => return Ok(()),
        _ if least == most => ("", least),
        _ if found < least => ("at least ", least),
        _ => ("at most ", most),
    };
    Err(format!("expected {bound}{wanted} {role}{}, but found {found}", if wanted == 1 { "" } else { "s" }))
}
