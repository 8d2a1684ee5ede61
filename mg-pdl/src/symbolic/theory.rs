//! Each built-in function in SMT-LIB. The test below holds every one against the function itself.

use mg_ir::rt::Val;
use mg_ir::{Scalar, Type};

use super::smt::{Encoder, View, format, number};
use super::term::{Sort, Term};

/// A result, and when there is one.
type Encoded = (String, String);

fn total(value: String) -> Encoded {
    (value, "true".into())
}

fn resize(bits: &str, from: u32, to: u32, is_signed: bool) -> String {
    match from < to {
        true => format!("((_ {}_extend {}) {bits})", if is_signed { "sign" } else { "zero" }, to - from),
        false => format!("((_ extract {} 0) {bits})", to - 1),
    }
}

/// Whether `op` on numbers of this width wraps.
fn wraps(op: &str, (a, b): (&str, &str), width: u32, is_signed: bool) -> String {
    let wide = |bits: &str| resize(bits, width, if op == "bvmul" { 2 * width } else { width + 1 }, is_signed);
    format!("(distinct ({op} {} {}) {})", wide(a), wide(b), wide(&format!("({op} {a} {b})")))
}

impl Encoder<'_> {
    pub(crate) fn application(&mut self, name: &str, args: &[Term], result: Sort, view: View) -> Option<Encoded> {
        let terms = self.terms;
        let is_number = |&&arg: &&Term| !matches!(terms.value(arg), Some(Val::Type(_) | Val::String(_)));
        let args: Vec<Term> = args.iter().filter(is_number).copied().collect();
        let scalar = |&arg: &Term| if let Sort::Scalar(ty) = terms.sort(arg) { Some(ty) } else { None };
        match args.iter().find_map(scalar) {
            Some(ty) if !(1..=128).contains(&ty.width()?) => None,
            Some(ty) if ty.is_float() && !matches!(name, "eq" | "bitcast") && format(ty).is_none() => None,
            Some(ty) if matches!(name, "eq" | "lt" | "le" | "ult" | "ule") => {
                self.comparison(name, &args, ty).map(total)
            }
            Some(ty) if ty.is_float() => self.on_floats(name, &args, ty, result, view),
            Some(ty) => {
                let args: Vec<String> =
                    args.iter().map(|&arg| self.operand(arg, ty, View::Bits)).collect::<Option<_>>()?;
                on_bits(name, &args, ty.width()?, result)
            }
            None if args.iter().any(|&arg| terms.sort(arg) != terms.sort(args[0])) => None,
            None => {
                let names: Vec<String> = args.iter().map(|&arg| self.name(arg, View::Bits)).collect::<Option<_>>()?;
                match (name, terms.sort(args[0])) {
                    ("eq", _) => Some(total(format!("(= {} {})", names[0], names[1]))),
                    ("constant", Sort::Bool) => Some(total(format!("(ite {} #b1 #b0)", names[0]))),
                    (_, Sort::Int) => on_ints(name, &names, result),
                    _ => None,
                }
            }
        }
    }

    fn comparison(&mut self, name: &str, args: &[Term], ty: Type) -> Option<String> {
        let (terms, width) = (self.terms, ty.width()?);
        if name == "eq" {
            // The value tells the bits, unless it is a NaN.
            let is_number = |&arg: &Term| match terms.value(arg) {
                Some(Val::Scalar(scalar)) => scalar.to_f64().is_some_and(|value| !value.is_nan()),
                Some(Val::Float(bits)) => !f64::from_bits(bits).is_nan(),
                other => other.is_some(),
            };
            let view = if ty.is_float() && args.iter().any(is_number) { View::Float } else { View::Bits };
            let [a, b] = [args[0], args[1]].map(|arg| (self.operand(arg, ty, view), terms.value(arg)));
            return match (a, b) {
                ((Some(a), _), (Some(b), _)) => Some(format!("(= {a} {b})")),
                ((None, Some(_)), _) | (_, (None, Some(_))) if !ty.is_float() => Some("false".into()),
                _ => None,
            };
        }
        let (is_signed, is_strict) = (!name.starts_with('u'), name.ends_with('t'));
        if ty.is_float() {
            let (a, b) = (self.operand(args[0], ty, View::Float)?, self.operand(args[1], ty, View::Float)?);
            return Some(format!("({} {a} {b})", if is_strict { "fp.lt" } else { "fp.leq" }));
        }
        // An `int` counts at its exact value.
        let wide = if args.iter().any(|&arg| terms.sort(arg) == Sort::Int) { width.max(64) + 1 } else { width + 1 };
        let [a, b] = [args[0], args[1]].map(|arg| match terms.sort(arg) {
            Sort::Int => Some(resize(&self.name(arg, View::Bits)?, 64, wide, true)),
            _ => Some(resize(&self.operand(arg, ty, View::Bits)?, width, wide, is_signed)),
        });
        Some(format!("({} {} {})", if is_strict { "bvslt" } else { "bvsle" }, a?, b?))
    }

    fn on_floats(&mut self, name: &str, args: &[Term], ty: Type, result: Sort, view: View) -> Option<Encoded> {
        let (sign, last) = (number(1 << (ty.width()? - 1), ty.width()?), *args.last()?);
        if matches!(name, "bitcast" | "sign_bit" | "copysign") || name == "neg" && view == View::Bits {
            let bits = self.operand(last, ty, View::Bits)?;
            let is_negative = format!("(bvuge {bits} {sign})");
            return Some(total(match (name, view) {
                ("bitcast", _) => bits,
                ("sign_bit", _) => is_negative,
                ("neg", _) => format!("(bvxor {bits} {sign})"),
                (_, View::Bits) => {
                    format!("(bvor (bvand {} (bvnot {sign})) (bvand {bits} {sign}))", self.operand(args[0], ty, view)?)
                }
                _ => {
                    format!("(ite {is_negative} (fp.neg (fp.abs {0})) (fp.abs {0}))", self.operand(args[0], ty, view)?)
                }
            }));
        }
        let args: Vec<String> = args.iter().map(|&arg| self.operand(arg, ty, View::Float)).collect::<Option<_>>()?;
        let mode = match name {
            "floor" | "convert_down" => "RTN",
            "ceil" | "convert_up" => "RTP",
            "trunc" | "convert_inward" => "RTZ",
            "round" | "convert_ties_away" => "RNA",
            _ => "RNE",
        };
        let op = match name {
            "add" | "sub" | "mul" | "div" | "fma" | "sqrt" => format!("fp.{name} RNE"),
            "floor" | "ceil" | "trunc" | "round" | "round_even" => format!("fp.roundToIntegral {mode}"),
            "neg" => "fp.neg".into(),
            "is_nan" => "fp.isNaN".into(),
            "is_inf" => "fp.isInfinite".into(),
            "is_normal" => "fp.isNormal".into(),
            "to_signed" | "to_unsigned" => return to_integer(&args[0], ty, result.width(), name == "to_signed"),
            _ if name.starts_with("convert") => format!("(_ to_fp {}) {mode}", format(result.float()?)?),
            _ => return None,
        };
        Some(total(format!("({op} {})", args.join(" "))))
    }
}

fn to_integer(float: &str, ty: Type, width: u32, is_signed: bool) -> Option<Encoded> {
    (1..=128).contains(&width).then_some(())?;
    let wide = if ty.width()? > 64 { ty } else { Type::F64 };
    let to_wide = format!("(_ to_fp {})", format(wide)?);
    let bound = |value| Some(format!("({to_wide} {})", number(Scalar::float(wide, value)?.to_u128()?, wide.width()?)));
    let beyond = 2_f64.powi(i32::try_from(width).ok()? - i32::from(is_signed));
    let whole = format!("({to_wide} RNE (fp.roundToIntegral RTZ {float}))");
    let least = bound(if is_signed { -beyond } else { 0.0 })?;
    // z3 gives up on a conversion to one bit.
    let value = format!("((_ fp.to_{}bv {}) RTZ {float})", if is_signed { 's' } else { 'u' }, width.max(8));
    Some((
        resize(&value, width.max(8), width, false),
        format!("(and (fp.leq {least} {whole}) (fp.lt {whole} {}))", bound(beyond)?),
    ))
}

/// On an `int`, whatever overflows has no value.
fn on_ints(name: &str, args: &[String], result: Sort) -> Option<Encoded> {
    let (a, b, least) = (&*args[0], &**args.last()?, number(1 << 63, 64));
    let is_defined = match name {
        "add" | "sub" | "mul" => format!("(not {})", wraps(&format!("bv{name}"), (a, b), 64, true)),
        "neg" => format!("(distinct {a} {least})"),
        "div" | "rem" => {
            format!(
                "(and (distinct {b} (_ bv0 64)) (or (distinct {a} {least}) (distinct {b} {})))",
                number(u128::MAX, 64)
            )
        }
        "and" | "or" | "xor" | "invert" => "true".into(),
        "lt" | "ult" => return Some(total(format!("(bvslt {a} {b})"))),
        "le" | "ule" => return Some(total(format!("(bvsle {a} {b})"))),
        "to_int" => return Some(total(a.into())),
        "constant" if result.float().is_none() && result.width() > 0 => {
            let (width, value) = (result.width(), resize(a, 64, result.width(), true));
            let [signed, unsigned] = [true, false].map(|is_signed| resize(&value, width, 64, is_signed));
            return Some((value, format!("(or (= {a} {signed}) (= {a} {unsigned}))")));
        }
        _ => return None,
    };
    Some((on_bits(name, args, 64, result)?.0, is_defined))
}

fn on_bits(name: &str, args: &[String], width: u32, result: Sort) -> Option<Encoded> {
    let (a, b, of) = (&*args[0], &**args.last()?, |bits: u32| number(bits.into(), width));
    let (is_signed, bit) = (name.starts_with('s'), |at| format!("((_ extract {at} {at}) {a})"));
    let divided = |op| Some((format!("({op} {a} {b})"), format!("(distinct {b} {})", of(0))));
    let shifted = |op| Some((format!("({op} {a} {b})"), format!("(bvule {b} {})", of(width - 1))));
    let first_one = |rest: String, (at, count)| format!("(ite (= {} #b1) {} {rest})", bit(at), of(count));
    Some(total(match name {
        "add" | "sub" | "mul" | "and" | "or" | "xor" => format!("(bv{name} {a} {b})"),
        "neg" => format!("(bvneg {a})"),
        "invert" => format!("(bvnot {a})"),
        "div" => return divided("bvsdiv"),
        "rem" => return divided("bvsrem"),
        "udiv" => return divided("bvudiv"),
        "urem" => return divided("bvurem"),
        "shl" => return shifted("bvshl"),
        "shr" => return shifted("bvashr"),
        "lshr" => return shifted("bvlshr"),
        "ipow" => return Some((String::new(), format!("(or (distinct {a} {0}) (bvsge {b} {0}))", of(0)))),
        "smul_high" | "umul_high" => {
            let [a, b] = [a, b].map(|bits| resize(bits, width, 2 * width, is_signed));
            format!("((_ extract {} {width}) (bvmul {a} {b}))", 2 * width - 1)
        }
        "sext" | "zext" => resize(a, width, result.width(), is_signed),
        "to_int" if width <= 64 => resize(a, width, 64, true),
        "bitcast" => a.into(),
        "from_signed" => format!("((_ to_fp {}) RNE {})", format(result.float()?)?, resize(a, width, width + 1, true)),
        "from_unsigned" => {
            format!("((_ to_fp {}) RNE {})", format(result.float()?)?, resize(a, width, width + 1, false))
        }
        "leading_zeros" => (0..width).map(|at| (at, width - 1 - at)).fold(of(width), first_one),
        "trailing_zeros" => (0..width).rev().map(|at| (at, at)).fold(of(width), first_one),
        "count_ones" => {
            (0..width).fold(of(0), |sum, at| format!("(bvadd {sum} {})", resize(&bit(at), 1, width, false)))
        }
        _ => wraps(&format!("bv{}", name.strip_suffix("_wraps")?.get(1..)?), (a, b), width, is_signed),
    }))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use mg_ir::rt::builtins::{Builtin, OPERATORS, TOPICS};
    use mg_ir::{FloatFormat, Type};

    use super::super::samples::edges;
    use super::super::smt::encode;
    use super::super::solver::{Answer, Session, Solver};
    use super::super::term::{FALSE, Sort, TRUE, Terms, meaning};
    use super::Val;

    /// Holds if the encoding is wrong for one of some edge values. `None` if the function takes no such arguments.
    fn disagreement(terms: &mut Terms, builtin: &'static Builtin, sorts: &[Sort], to: Type) -> Option<super::Term> {
        let (mut random, mut given, mut wrong) = (fastrand::Rng::with_seed(7), TRUE, FALSE);
        let edges: Vec<Vec<u128>> = sorts.iter().map(|&sort| edges(sort)).collect();
        for case in 0..edges[0].len() * sorts.len().pow(2).min(3) {
            let draw = |at: usize| {
                sorts[at].with_bits(edges[at][if at == 0 { case } else { random.usize(..99) } % edges[at].len()])
            };
            let (mut vals, mut args): (Vec<Val>, Vec<_>) = ((0..sorts.len()).map(draw).collect(), Vec::new());
            for (at, (&val, &sort)) in vals.iter().zip(sorts).enumerate() {
                let (variable, known) = (terms.variable(sort), terms.known(val));
                let is_literal = sort == Sort::Int && at > 0 && sorts[0] != Sort::Int;
                args.push(if is_literal { known } else { variable });
                // Through its bits, so that a NaN keeps its sign.
                let [variable, known] = [variable, known].map(|term| {
                    let bits = terms.known(Val::Type(Type::int(sort.width())));
                    sort.float()
                        .and_then(|_| terms.apply(super::super::term::function("bitcast"), &[term, bits]))
                        .map_or(term, |(bits, _)| bits)
                });
                let is_given = terms.same(variable, known);
                given = terms.and(is_given, given);
            }
            vals.resize(builtin.params.len(), Val::Type(to));
            args.resize(vals.len(), terms.known(Val::Type(to)));
            let Some((result, is_defined)) = terms.apply(builtin, &args) else { continue };
            let is_right = match meaning(builtin, &vals).map(|expected| terms.known(expected)) {
                Some(_) if builtin.name == "ipow" => is_defined,
                Some(expected) => {
                    let same = terms.same(result, expected);
                    terms.and(is_defined, same)
                }
                None => terms.not(is_defined),
            };
            wrong = terms.choose(is_right, wrong, TRUE);
        }
        (wrong != FALSE).then(|| terms.and(given, wrong))
    }

    #[test]
    fn every_encoding_agrees_with_its_function() {
        let Some(solver) = Solver::find() else {
            return assert!(std::env::var_os("MG_REQUIRE_TOOLS").is_none(), "no SMT solver is installed");
        };
        let [half, brain, tensor, quad] =
            [FloatFormat::F16, FloatFormat::BF16, FloatFormat::TF32, FloatFormat::F128].map(Type::float);
        let types = [Type::I1, Type::I8, Type::I64, Type::int(128), half, brain, tensor, Type::F32, Type::F64, quad];
        let (mut session, mut encoded, mut faults) = (Session::new(solver), 0, Vec::new());
        for builtin in OPERATORS.iter().chain(TOPICS.iter().flat_map(|(_, table)| *table)) {
            let is_cast = builtin.signature.starts_with("(const, typed)");
            let count = builtin.params.len() - usize::from(is_cast);
            if !builtin.signature.contains("(const") && builtin.name != "eq"
                || builtin.signature.contains("list<const>")
            {
                continue;
            }
            let alike = types.map(Sort::Scalar).into_iter().chain([Sort::Int]).map(|sort| vec![sort; count]);
            let with_literal = types.iter().filter(|_| count == 2).map(|&ty| vec![Sort::Scalar(ty), Sort::Int]);
            for sorts in alike.chain(with_literal).filter(|sorts| builtin.name != "rem" || sorts[0].float().is_none()) {
                for &to in &types[..if is_cast { types.len() } else { 1 }] {
                    let mut terms = Terms::new();
                    terms.are_meanings = true;
                    let claim = disagreement(&mut terms, builtin, &sorts, to);
                    let Some(query) = claim.and_then(|claim| encode(&terms, claim, false)) else { continue };
                    encoded += 1;
                    if !matches!(session.ask(&query, Duration::from_secs(120)), Answer::Never) {
                        faults.push(format!("{} of {sorts:?} to {to}", builtin.name));
                    }
                }
            }
        }
        assert_eq!(session.failure, None);
        assert_eq!(faults, [""; 0]);
        assert!(encoded > 350, "only {encoded} encodings were tested");
    }
}
