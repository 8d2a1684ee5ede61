//! The built-in functions on data. On known numbers the function itself is called, and on open ones it becomes a term.

use mg_ir::Type;
use mg_ir::rt::builtins::Builtin;
use mg_ir::rt::{Cx, Val};
use smallvec::SmallVec;

use super::{Datum, Flow, Machine, Stop, Word};
use crate::check::public_name;
use crate::evaluate::Listed;
use crate::symbolic::formats::exactly;
use crate::symbolic::term::{FALSE, Sort, TRUE, Term, function, is_nan, meaning, only_moves};

/// These only move the items of their first argument, whatever those are.
const REARRANGING: [&str; 8] = ["slice", "reverse", "concat", "chunks", "keep", "first", "last", "some"];

fn sort_of(datum: &Datum) -> Option<Sort> {
    match *datum {
        Datum::Open(_, sort) => Some(sort),
        Datum::Known(Val::Scalar(scalar)) => Some(Sort::Scalar(scalar.ty())),
        _ => None,
    }
}

impl Machine<'_> {
    pub(crate) fn named<const N: usize>(&mut self, name: &str, args: [Datum; N]) -> Flow<Datum> {
        self.apply(function(name), &args)
    }

    pub(super) fn apply(&mut self, builtin: &'static Builtin, args: &[Datum]) -> Flow<Datum> {
        let known: SmallVec<[Val; 4]> = args.iter().map_while(Datum::known).collect();
        if known.len() == args.len() {
            return self.on_known(builtin, &known);
        }
        let name = public_name(builtin);
        match (name, args) {
            ("len", [Datum::List(items)]) => return Ok(Val::Int(items.len() as i64).into()),
            ("at", [Datum::List(items), Datum::Known(Val::Int(at))]) => {
                return usize::try_from(*at).ok().and_then(|at| items.get(at)).cloned().ok_or(Stop::Declines);
            }
            ("of_length", [list @ Datum::List(items), Datum::Known(Val::Int(len))]) => {
                return (items.len() as i64 == *len).then(|| list.clone()).ok_or(Stop::Declines);
            }
            ("add", [Datum::List(a), Datum::List(b)]) => return Ok(a.iter().chain(b.iter()).cloned().collect()),
            ("present", [_]) => return Ok(Datum::DONE),
            _ => {}
        }
        let asks_sizes = matches!(name, "shape" | "rank" | "element_count");
        let mut args: SmallVec<[Datum; 4]> = args.into();
        if !asks_sizes && builtin.signature.contains("typed") {
            let typed = |datum: &Datum| datum.ty().map_or_else(|| datum.clone(), Datum::from);
            for (arg, param) in args.iter_mut().zip(builtin.signature[1..].split([',', ')']).map(str::trim_start)) {
                match param {
                    "typed" => *arg = typed(arg),
                    "list<typed>" => *arg = arg.spread().iter().map(typed).collect(),
                    _ => {}
                }
            }
        }
        for at in 0..args.len() {
            if matches!(Self::split_poison(&args[at]), (_, Some(_), _)) && name != "some" {
                args[at] = match Self::split_poison(&args[at]) {
                    (when, _, Some(rest)) => {
                        self.fail_if(when);
                        rest.clone()
                    }
                    _ => return self.force(&args[at]),
                };
            }
            if let Datum::Either(condition, both) = args[at].clone() {
                return self.branch(condition, |this, arm| {
                    args[at] = both[arm].clone();
                    this.apply(builtin, &args)
                });
            }
        }
        match (name, &args[..]) {
            (_, [whole]) if asks_sizes && let Some(sizes) = whole.sizes() => Ok(match name {
                "shape" => sizes.iter().copied().collect(),
                "rank" => Val::Int(sizes.len() as i64).into(),
                _ => self.product(sizes).into(),
            }),
            ("at", [whole @ (Datum::Array(..) | Datum::Tuple(..)), index]) => {
                self.words(index).and_then(|index| self.item(whole, &index))
            }
            ("elements", [whole @ Datum::Array(..)]) => self.parts(whole).map(Datum::from_iter),
            (_, [_, steering @ ..])
                if args.iter().all(Datum::is_closed)
                    || REARRANGING.contains(&name) && steering.iter().all(Datum::is_closed) =>
            {
                Datum::through(&mut Cx::new(&mut self.lists), builtin.call, &args).ok_or(Stop::Declines)
            }
            _ => self.on_open(builtin, &args),
        }
    }

    fn on_known(&mut self, builtin: &'static Builtin, args: &[Val]) -> Flow<Datum> {
        let cx = &mut Cx::new(&mut self.lists);
        let result = (builtin.call)(cx, args).or_else(|| exactly(builtin, args)).map(|val| Datum::reopen(cx, val, &[]));
        match (result, builtin.name, args) {
            (Some(result), name, [.., source] | [source])
                if only_moves(name) && !matches!(name, "neg" | "constant") =>
            {
                // Which NaN an op gives is not said.
                let source = if name == "bitcast" { args[0] } else { *source };
                self.run.is_loose |= matches!(source, Val::Scalar(x) if x.ty().is_float()) && is_nan(source);
                Ok(result)
            }
            (Some(result), ..) => Ok(result),
            (_, "add", &[Val::Int(a), Val::Int(b)]) => Ok(self.add(Word::Known(a), Word::Known(b)).into()),
            (_, "sub", &[Val::Int(a), Val::Int(b)]) => Ok(self.sub(Word::Known(a), Word::Known(b)).into()),
            (_, "mul", &[Val::Int(a), Val::Int(b)]) => Ok(self.mul(Word::Known(a), Word::Known(b)).into()),
            (_, "libm" | "libm2", _) => self.unsupported("needs a function of the C library in a format that it lacks"),
            _ => Err(Stop::Declines),
        }
    }

    pub(super) fn words(&mut self, list: &Datum) -> Flow<SmallVec<[Word; 8]>> {
        self.items_of(list)?.iter().map(|item| self.word(item)).collect()
    }

    fn conditions(&mut self, items: impl IntoIterator<Item = [Datum; 2]>) -> Flow<Vec<Term>> {
        items.into_iter().map(|pair| self.named("eq", pair).and_then(|same| self.condition(&same))).collect()
    }

    fn on_open(&mut self, builtin: &'static Builtin, args: &[Datum]) -> Flow<Datum> {
        let term = match (public_name(builtin), args) {
            ("eq" | "is_same", [Datum::Known(Val::Absent), _] | [_, Datum::Known(Val::Absent)]) => FALSE,
            ("is_same", [a, b]) => return self.named("eq", [a.clone(), b.clone()]),
            ("eq", [Datum::List(a), Datum::List(b)]) if a.len() != b.len() => FALSE,
            ("eq", [Datum::List(a), Datum::List(b)]) => {
                let each = self.conditions(a.iter().zip(b.iter()).map(|(a, b)| [a.clone(), b.clone()]))?;
                self.terms.all(each)
            }
            ("contains", [Datum::List(items), wanted]) => {
                let each = self.conditions(items.iter().map(|item| [item.clone(), wanted.clone()]))?;
                self.terms.any(each)
            }
            (name @ ("all" | "any"), [Datum::List(items)]) => {
                let each: Vec<Term> = items.iter().map(|item| self.condition(item)).collect::<Flow<_>>()?;
                if name == "all" { self.terms.all(each) } else { self.terms.any(each) }
            }
            ("not", &[Datum::Open(a, _)]) => self.terms.not(a),
            ("range", [count]) => {
                let count = self.word(count).and_then(|count| self.fix(count))?;
                return self.on_known(builtin, &[Val::Int(count)]);
            }
            ("at", [Datum::List(items), at]) => return self.word(at).and_then(|at| self.pick_item(items, at)),
            ("flatten", [index, sizes]) => {
                let (index, sizes) = (self.words(index)?, self.words(sizes)?);
                return self.position(&index, &sizes).map(Datum::from);
            }
            ("unflatten", [position, sizes]) => {
                let (position, sizes) = (self.word(position)?, self.words(sizes)?);
                return self.unflattened(position, &sizes).map(Datum::from_iter);
            }
            (name @ ("min" | "max"), [a, b]) => {
                let (a, b) = (self.word(a)?, self.word(b)?);
                let first = if name == "min" { self.less(a, b) } else { self.less(b, a) };
                return self.branch(first, |_, arm| Ok([a, b][arm].into()));
            }
            _ => return self.on_numbers(builtin, args),
        };
        Ok(self.truth(term))
    }

    fn on_numbers(&mut self, builtin: &'static Builtin, args: &[Datum]) -> Flow<Datum> {
        let name = public_name(builtin);
        let trial = |bits| {
            let val = |arg: &Datum| arg.known().or_else(|| Some(sort_of(arg)?.with_bits(bits)));
            Some(meaning(builtin, &args.iter().map(val).collect::<Option<Vec<_>>>()?))
        };
        let unfollowed = |this: &Self| this.unsupported(format_args!("applies `{name}` to what is no known number"));
        let Some(sample) = trial(1).and_then(|first| Some(first.or(trial(0)?))) else { return unfollowed(self) };
        let sort = match sample {
            Some(Val::Bool(_)) => Sort::Bool,
            Some(Val::Int(_)) => Sort::Int,
            Some(Val::Scalar(scalar)) => Sort::Scalar(scalar.ty()),
            _ => return unfollowed(self),
        };
        let words: Option<SmallVec<[Word; 2]>> = args.iter().map(Word::of).collect();
        let is_word = Word::is_sort(sort);
        let test = match (name, words.as_deref()) {
            ("add", Some(&[a, b])) => return Ok(self.add(a, b).as_sort(sort)),
            ("sub", Some(&[a, b])) => return Ok(self.sub(a, b).as_sort(sort)),
            ("mul", Some(&[a, b])) => return Ok(self.mul(a, b).as_sort(sort)),
            ("neg", Some(&[a])) => return Ok(self.sub(Word::ZERO, a).as_sort(sort)),
            ("eq", Some(&[a, b])) => Some(self.equal(a, b)),
            ("lt", Some(&[a, b])) => Some(self.less(a, b)),
            ("le", Some(&[a, b])) => Some(self.at_most(a, b)),
            ("to_int" | "constant" | "sext" | "zext" | "bitcast", _)
                if is_word && let Some(word) = Word::of(&args[0]) =>
            {
                return Ok(word.as_sort(sort));
            }
            _ => None,
        };
        if let Some(test) = test {
            return Ok(self.truth(test));
        }
        let (builtin, to) = match name {
            "to_int" => (function("sext"), Some(Datum::from(Type::I64))),
            "constant" if sort_of(&args[0]) == Some(Sort::Int) && sort.float().is_none() => (function("sext"), None),
            _ => (builtin, None),
        };
        let has_word = args.iter().filter_map(sort_of).any(Word::is_sort);
        let term = |arg: &Datum| match arg.known() {
            Some(Val::Type(ty)) if Word::is_sort(Sort::Scalar(ty)) => Some(self.terms.known(Val::Type(Type::I64))),
            Some(literal @ Val::Int(_)) if !has_word => Some(self.terms.known(literal)),
            _ => self.term(arg),
        };
        let terms: Option<Vec<Term>> = args.iter().chain(&to).map(term).collect();
        let Some((result, is_defined)) = terms.and_then(|terms| self.terms.apply(builtin, &terms)) else {
            return unfollowed(self);
        };
        if is_defined != TRUE {
            self.require(is_defined)?;
        }
        Ok(self.of_term(result, sort))
    }
}
