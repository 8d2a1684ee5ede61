//! Calls of built-in functions, helpers and operators, and the forms that take a closure.

use mg_ir::Type;
use mg_ir::rt::builtins::{BUILDING, Builtin, CONSTRUCTORS, HIDDEN, INLINING, MATCHING, OPERATORS, TOPICS, UPDATING};
use mg_ir::rt::{Cx, Val};

use super::exprs::{Typed, Typer, WRONG, Want};
use super::literals::adapts;
use super::names::Entity;
use super::types::simple_type;
use crate::lint::strings::Named;
use crate::model::{Builds, Expr, Signature, Ty};
use crate::report::counted;
use crate::syntax::ast::{self, ExprKind, Word};
use crate::syntax::literals::Sugar;

/// A call on literals that takes more steps is left until it runs.
const MAX_STEPS: usize = 4096;

fn functions() -> impl Iterator<Item = &'static Builtin> {
    TOPICS.iter().flat_map(|(_, table)| *table)
}

pub(crate) fn public_name(builtin: &Builtin) -> &'static str {
    builtin.name.strip_prefix("r#").unwrap_or(builtin.name)
}

pub(super) fn is_builtin(name: &str) -> bool {
    functions().any(|builtin| public_name(builtin) == name)
}

/// Whether a call adds to what the rule builds.
pub(crate) fn stages(builtin: &Builtin) -> bool {
    BUILDING.iter().chain(INLINING).chain(UPDATING).any(|other| other.name == builtin.name)
}

pub(crate) fn find(name: &str) -> &'static Builtin {
    OPERATORS
        .iter()
        .chain(functions())
        .chain(INLINING)
        .chain(MATCHING)
        .chain(HIDDEN.iter().copied().flatten())
        .find(|builtin| public_name(builtin) == name)
        .expect("the built-in exists")
}

/// A call of the built-in `name`, whose arguments are known to suit it.
pub(super) fn builtin<const N: usize>(name: &str, args: [Expr; N]) -> Expr {
    apply(find(name), args.into())
}

/// Calls on literals are computed now, which is how `-1` and `nsw | nuw` come to be literals.
pub(super) fn apply(builtin: &'static Builtin, args: Vec<Expr>) -> Expr {
    let is_plain = |val: &Val| matches!(val, Val::Bool(_) | Val::Int(_) | Val::Float(_) | Val::String(_));
    let literals: Option<Vec<Val>> =
        args.iter().map(|arg| if let Expr::Literal(val) = arg { Some(*val) } else { None }).collect();
    let computed =
        literals.and_then(|literals| (builtin.call)(&mut Cx::with_fuel(&mut Vec::new(), MAX_STEPS), &literals));
    computed.filter(is_plain).map_or_else(|| Expr::Builtin(builtin, args), Expr::Literal)
}

/// One overload of a built-in, with what its `T` or `F` has turned out to be.
struct Overload {
    params: Vec<&'static str>,
    result: &'static str,
    generic: Ty,
}

impl Overload {
    fn all(builtin: &Builtin) -> impl Iterator<Item = Self> {
        builtin.signature.split(" | ").filter_map(|text| {
            let (params, result) = text.strip_prefix('(')?.split_once(") -> ")?;
            Some(Self { params: params.split(", ").collect(), result, generic: Ty::Any })
        })
    }

    fn ty(&self, text: &str) -> Ty {
        let item = text.strip_prefix("list<").and_then(|item| item.strip_suffix('>'));
        match (item, text.strip_prefix("option<").and_then(|item| item.strip_suffix('>'))) {
            (Some(item), _) => Ty::list(self.ty(item)),
            (_, Some(item)) => Ty::Option(Box::new(self.ty(item).present().clone())),
            _ => simple_type(text).unwrap_or_else(|| self.generic.clone()),
        }
    }

    fn accepts(&mut self, param: &str, given: &Ty, is_flags: &impl Fn(&Ty) -> bool) -> bool {
        match (param, given) {
            ("F", _) if !is_flags(given) => false,
            // Whether the one enum can stand for the other is seen when the argument is converted.
            ("T" | "F", Ty::Enum(_)) if matches!(self.generic, Ty::Enum(_)) => true,
            ("T" | "F", _) => self.generic.join(given).map(|joined| self.generic = joined).is_some(),
            ("list<T>" | "list<list<T>>", _) => {
                given.item().is_some_and(|item| self.accepts(&param[5..param.len() - 1], item, is_flags))
            }
            _ => given.fits(&self.ty(param)),
        }
    }
}

/// The types of the parameters and of the result of a built-in that has one overload.
pub(super) fn plain_signature(builtin: &Builtin) -> (Vec<Ty>, Ty) {
    let overload = Overload::all(builtin).next().expect("a built-in has a signature");
    (overload.params.iter().map(|param| overload.ty(param)).collect(), overload.ty(overload.result))
}

/// Whether only `int`s are given for the `const`s of a built-in that declines those, as a trial shows.
fn lacks_a_type(builtin: &Builtin, overload: &Overload, args: &[Option<Typed>]) -> bool {
    let declines = |ty| {
        let sample = |(&param, arg): (&&str, &Option<Typed>)| match (param, arg) {
            ("const", Some((_, Ty::Int))) => Some(Val::Int(1)),
            ("typed", _) => Some(Val::Type(ty)),
            _ => None,
        };
        let samples: Option<Vec<Val>> = overload.params.iter().zip(args).map(sample).collect();
        samples.is_some_and(|samples| (builtin.call)(&mut Cx::new(&mut Vec::new()), &samples).is_none())
    };
    overload.params.contains(&"const") && [Type::I32, Type::F32].into_iter().all(declines)
}

impl Typer<'_, '_> {
    pub(super) fn operator(&mut self, operator: &Word, operands: &[ast::Expr], want: &Want) -> Typed {
        let name = match (&*operator.text, operands) {
            ("||", [a, b]) => {
                let (a, b) = (self.expect(a, Ty::Bool), self.expect(b, Ty::Bool));
                return (Expr::If(Box::new([a, Expr::Literal(Val::Bool(true)), b])), Ty::Bool);
            }
            ("!", [ast::Expr { kind: ExprKind::Name(path), .. }])
                if let Some((dialect, name)) = path.split_once('.') =>
            {
                let declared = self.declared_literal(true, path, false, operands[0].span);
                return declared.unwrap_or_else(|| (Expr::Literal(Val::opaque_type(dialect, name)), Ty::Type));
            }
            ("-", [_]) => "neg",
            ("!", _) => "not",
            ("~", _) => "invert",
            ("+", _) => "add",
            ("-", _) => "sub",
            ("*", _) => "mul",
            ("/", _) => "div",
            ("%", _) => "rem",
            ("&", _) => "and",
            ("|", _) => "or",
            ("^", _) => "xor",
            ("<<", _) => "shl",
            (">>", _) => "shr",
            ("<" | ">", _) => "lt",
            ("<=" | ">=", _) => "le",
            _ => "eq",
        };
        let Some((mut args, ty)) = self.overloaded(find(name), operator, operands, want) else { return WRONG };
        if let ("eq", [a, b]) = (name, operands) {
            self.note_compared_name(&args[0], b);
            self.note_compared_name(&args[1], a);
        }
        if matches!(&*operator.text, ">" | ">=") {
            args.reverse();
        }
        let result = apply(find(name), args);
        (if operator.text == "!=" { builtin("not", [result]) } else { result }, ty)
    }

    pub(super) fn call(&mut self, name: &Word, args: &[ast::Expr], want: &Want) -> Typed {
        let (name, _) = self.checker.substituted_word(name, false);
        if let Some(Entity::Function(function)) = self.checker.entity(&name) {
            return self.helper(function, &name, args);
        }
        let function = functions().find(|builtin| public_name(builtin) == name.text);
        let constructor = match function {
            Some(_) => self.checker.undeclared_constructor(&name, want.ty.as_ref()),
            None => self.checker.constructor(&name, want.ty.as_ref()),
        };
        if let Some(constructor) = constructor {
            let faults = self.checker.faults.len();
            let made = self.construct(&constructor, &name, args);
            if Sugar::of(&name.text).is_some() && self.checker.faults.len() == faults {
                self.check_literal(&made.0, name.span);
            }
            return made;
        }
        match (&*name.text, function) {
            ("map", _) => self.map(&name, args),
            ("fold", _) => self.fold(&name, args, want),
            ("fold_affine", _) => self.fold_affine(&name, args, want),
            (_, Some(builtin)) if builtin.params.len() != args.len() => {
                let call = format!("{}({})", name.text, builtin.params.join(", "));
                self.wrong_count(
                    &name,
                    builtin.params.len(),
                    args.len(),
                    &format!("`{call}`: {}", builtin.signature.replace(" | ", ", or ")),
                )
            }
            (_, Some(builtin)) => {
                if stages(builtin) {
                    // One that builds after an op keeps the effects of that.
                    let takes_op = builtin.params.contains(&"op");
                    self.note_build(if takes_op { Builds::Effects } else { Builds::PureOps }, name.span);
                }
                self.note_strings(builtin, args);
                self.overloaded(builtin, &name, args, want).map_or(WRONG, |(args, ty)| (apply(builtin, args), ty))
            }
            _ if let Some(signature) = Signature::all().find(|known| known.name == name.text) => {
                self.primitive(signature, &name, args)
            }
            (_, None) => {
                let mut known = self.checker.spellings(name.span.file, |entity| matches!(entity, Entity::Function(_)));
                known.extend(functions().map(public_name).chain(["map", "fold", "fold_affine"]).map(str::to_string));
                known.extend(self.checker.constructors().into_iter().skip(CONSTRUCTORS.len()).map(|own| own.name));
                known.extend(Signature::all().filter(|_| self.may_act).map(|known| known.name.to_string()));
                let is_op = !self.checker.ops_named(&name).is_empty();
                let fault = self.fault("unknown", name.span, format!("there is no function `{}`", name.text));
                if is_op {
                    fault.help(format!("an op is written `({} ...)`, with a space after its name", name.text))
                } else {
                    fault.suggest(&name.text, known)
                };
                WRONG
            }
        }
    }

    /// Notes `other`, if it is a string that is held against the name of an op.
    pub(super) fn note_compared_name(&mut self, mut name: &Expr, other: &ast::Expr) {
        while let Expr::Let(_, value) = name {
            name = value;
        }
        if let (Expr::Builtin(read, _), ExprKind::Text(text)) = (name, &self.checker.substituted(other).kind)
            && matches!(read.name, "op_name" | "root_name")
        {
            self.checker.notes.strings.push((Named::Op, Word { text: text.clone(), span: other.span }));
        }
    }

    /// A built-in says by the name of a parameter that it takes the name of an op or of an attribute.
    fn note_strings(&mut self, builtin: &Builtin, args: &[ast::Expr]) {
        for (param, arg) in builtin.params.iter().zip(args) {
            let named = match *param {
                "op_name" | "op_names" => Named::Op,
                "attr_name" => Named::Attr,
                _ => continue,
            };
            let arg = self.checker.substituted(arg);
            let items = if let ExprKind::List(items) = &arg.kind { items } else { std::slice::from_ref(&*arg) };
            for ast::Expr { span, kind } in items {
                if let ExprKind::Text(text) = kind {
                    self.checker.notes.strings.push((named, Word { text: text.clone(), span: *span }));
                }
            }
        }
    }

    pub(super) fn wrong_count(&mut self, name: &Word, wanted: usize, given: usize, signature: &str) -> Typed {
        let called = name.text.trim_start_matches('<');
        let message = format!("`{called}` takes {}, but is given {given}", counted(wanted, "argument"));
        self.fault("count", name.span, message).help(format!("it is {signature}"));
        WRONG
    }

    fn helper(&mut self, index: usize, name: &Word, args: &[ast::Expr]) -> Typed {
        let function = &self.checker.model.functions[index];
        let (params, result, builds, declared) =
            (function.params.clone(), function.result.clone(), function.builds, function.span);
        let (is_constraint, acts) = (function.description.is_some(), function.acts);
        if params.len() != args.len() {
            let signature = Ty::Closure(params.clone(), Box::new(result.clone())).spelling(&self.checker.model);
            self.wrong_count(name, params.len(), args.len(), &format!("`{signature}`"));
            self.checker.faults.last_mut().map(|fault| fault.related(declared, "declared here"));
            return (Expr::ABSENT, result);
        }
        if acts {
            self.note_act(name);
        }
        if builds > Builds::Nothing {
            self.note_build(builds, name.span);
        }
        if params.iter().any(|param| matches!(param, Ty::Closure(..))) {
            return (self.expand(index, name, args), result);
        }
        let arg = |(arg, ty)| {
            if is_constraint { builtin("type", [self.expect(arg, Ty::Typed)]) } else { self.expect(arg, ty) }
        };
        (Expr::Call(index, args.iter().zip(params).map(arg).collect()), result)
    }

    /// Checks `args` against the first overload that takes them.
    fn overloaded(
        &mut self,
        builtin: &Builtin,
        name: &Word,
        args: &[ast::Expr],
        want: &Want,
    ) -> Option<(Vec<Expr>, Ty)> {
        let params = Overload::all(builtin).next().map(|overload| overload.params).unwrap_or_default();
        let alone = |(at, arg)| {
            let want = if params.get(at) == Some(&"op") { Ty::Op.into() } else { Want::default() };
            (!self.needs_context(arg) && !adapts(arg)).then(|| self.expr(arg, &want))
        };
        let checked: Vec<Option<Typed>> = args.iter().enumerate().map(alone).collect();
        let enums = &self.checker.model.enums;
        let is_flags = |ty: &Ty| *ty == Ty::Any || matches!(ty, Ty::Enum(index) if enums[*index].separator.is_some());
        let takes = |mut overload: Overload| {
            let (params, result) = (overload.params.clone(), overload.result);
            let fits = match (&want.ty, checked.iter().any(Option::is_some)) {
                (Some(wanted @ Ty::Enum(_)), false) => overload.accepts(result, wanted, &is_flags),
                _ => params
                    .iter()
                    .zip(&checked)
                    .all(|(param, arg)| arg.as_ref().is_none_or(|(_, ty)| overload.accepts(param, ty, &is_flags))),
            };
            fits.then_some(overload)
        };
        let Some(overload) = Overload::all(builtin).find_map(takes) else {
            self.no_overload(builtin, name, args, &checked);
            return None;
        };
        if lacks_a_type(builtin, &overload, &checked) {
            let at = overload.params.iter().position(|&param| param == "const")?;
            let (text, message) = (
                self.checker.text(args[at].span),
                format!("`{}` needs a `const` with a type, but this is an `int`", name.text),
            );
            self.fault("type", args[at].span, message)
                .help(format!("give it a type, as in `constant({text}, i32)` or `constant({text}, $x)`"));
            return None;
        }
        let is_wrong = checked.iter().flatten().any(|(_, ty)| *ty == Ty::Any)
            && Overload::all(builtin).any(|other| other.result != overload.result);
        let has_context = overload.generic != Ty::Any || checked.iter().any(Option::is_some);
        let finish = |((arg, checked), param): ((&ast::Expr, Option<Typed>), &&str)| match checked {
            Some((expr, ty @ Ty::Enum(_))) => self.checker.coerce(expr, &ty, &overload.ty(param), arg.span),
            Some((expr, _)) => expr,
            None if has_context || overload.ty(param) != Ty::Any => self.expect(arg, overload.ty(param)),
            None => self.expr(arg, &Want::default()).0,
        };
        let args = args.iter().zip(checked).zip(&overload.params).map(finish).collect();
        Some((args, if is_wrong { Ty::Any } else { overload.ty(overload.result) }))
    }

    fn no_overload(&mut self, builtin: &Builtin, name: &Word, args: &[ast::Expr], checked: &[Option<Typed>]) {
        // Blame one argument if the overload that fits best rejects just that one.
        let rejected = |overload: &Overload| {
            let wrong = |(index, param): (usize, &&str)| {
                checked[index].as_ref().is_some_and(|(_, ty)| !ty.fits(&overload.ty(param))).then_some(index)
            };
            overload.params.iter().enumerate().filter_map(wrong).collect::<Vec<_>>()
        };
        let best = Overload::all(builtin)
            .filter(|overload| !overload.params.contains(&"F"))
            .min_by_key(|overload| rejected(overload).len());
        if let Some((overload, [index])) = best
            .and_then(|overload| Some((<[usize; 1]>::try_from(rejected(&overload)).ok()?, overload)))
            .map(|(a, b)| (b, a))
            && let Some((_, given)) = &checked[index]
        {
            self.checker.mismatch(given, &overload.ty(overload.params[index]), args[index].span);
            if name.text == "!" && matches!(given, Ty::Const | Ty::Int) {
                self.checker
                    .faults
                    .last_mut()
                    .map(|fault| fault.help("`!` is for a `bool`; `~` flips the bits of a number"));
            }
            return;
        }
        let given: Vec<String> =
            checked.iter().flatten().map(|(_, ty)| format!("`{}`", ty.spelling(&self.checker.model))).collect();
        let help = format!("it takes {}", builtin.signature.replace(" | ", ", or "));
        self.fault("type", name.span, format!("`{}` cannot take {}", name.text, given.join(" and "))).help(help);
    }

    /// `map(lists..., |items...| body)`
    fn map(&mut self, name: &Word, args: &[ast::Expr]) -> Typed {
        let Some((closure, lists)) = args.split_last().filter(|(_, lists)| !lists.is_empty()) else {
            return self.wrong_count(name, 2, args.len(), "`map($xs, |$x| ...)`");
        };
        let (lists, items): (Vec<Expr>, Vec<Ty>) = lists.iter().map(|list| self.list_of_items(list)).unzip();
        let Some((params, (body, ty))) = self.closure(closure, items, &Want::default()) else { return WRONG };
        (Expr::Map(lists, params, Box::new(body)), Ty::list(ty))
    }

    /// `fold(list, start, |state, item| body)`
    fn fold(&mut self, name: &Word, args: &[ast::Expr], want: &Want) -> Typed {
        let [list, start, closure] = args else {
            return self.wrong_count(name, 3, args.len(), "`fold($xs, start, |$state, $x| ...)`");
        };
        let ((list, item), (start, state)) = (self.list_of_items(list), self.expr(start, want));
        let step = Want { ty: Some(state.clone()), ..want.clone() };
        let Some((params, (body, ty))) = self.closure(closure, vec![state.clone(), item], &step) else { return WRONG };
        let state = if matches!(state, Ty::List(_)) { state.join(&ty).unwrap_or(state) } else { state };
        let body = self.checker.coerce(body, &ty, &state, closure.span);
        (Expr::Fold(Box::new([list, start, body]), [params[0], params[1]]), state)
    }

    pub(super) fn list_of_items(&mut self, list: &ast::Expr) -> Typed {
        let (checked, ty) = self.expr(list, &Want::default());
        let item = ty.item().cloned().unwrap_or_else(|| {
            self.checker.mismatch(&ty, &Ty::list(Ty::Any), list.span);
            Ty::Any
        });
        (checked, item)
    }

    /// The locals that take the arguments of a closure, and its body.
    pub(super) fn closure(&mut self, closure: &ast::Expr, args: Vec<Ty>, want: &Want) -> Option<(Vec<usize>, Typed)> {
        let (params, body) = match &closure.kind {
            ExprKind::Closure(params, body) if params.len() == args.len() => (params, body),
            _ => {
                self.fault(
                    "count",
                    closure.span,
                    format!("expected a closure of {} parameters, such as `|$x| ...`", args.len()),
                );
                return None;
            }
        };
        let (mark, mut steps) = (self.variables.len(), Vec::new());
        let locals = params.iter().zip(args).map(|(param, ty)| self.binder(param, ty, &mut steps)).collect();
        let (body, ty) = self.expr(body, want);
        self.variables.truncate(mark);
        Some((locals, (Expr::Let(steps, Box::new(body)), ty)))
    }
}
