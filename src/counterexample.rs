//! A counterexample in words, and as a program that prints one thing before the rule and another after it.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use mg_ir::{Attr, Type, TypeKind};
use mg_pdl::{Counterexample, Input, Sample, Verdict};
use serde_json::{Value, json};

use crate::{Failure, files};

pub(crate) struct Shown<'a> {
    counterexample: &'a Counterexample,
    file: PathBuf,
    /// The flags that make `mg-run` apply the rule.
    flags: String,
    /// Those that make it run the program as it is.
    plain_flags: String,
}

fn spelled(value: Option<Attr>) -> String {
    let Some(value) = value else { return "poison".into() };
    // MLIR writes these in hexadecimal.
    match value.as_scalar().filter(|scalar| scalar.ty().is_float()).and_then(|scalar| scalar.to_f64()) {
        Some(number) if !number.is_finite() => format!("{value} ({number})"),
        _ => value.to_string(),
    }
}

/// LLVM has no integer without bits, and none of the small floats.
fn can_run(ty: Type) -> bool {
    if ty.is_float() { matches!(ty.width(), Some(16 | 32..)) } else { ty.width() != Some(0) }
}

/// `text` as one word for a shell.
pub(crate) fn quoted(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| text.into(), Into::into)
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// A rule with no name is called after its place.
pub(crate) fn given_name(verdict: &Verdict) -> Option<&str> {
    (!verdict.rule.contains(':')).then_some(&verdict.rule)
}

/// How the names of the files start that show a rule to be wrong.
pub(crate) fn stem_for(verdict: &Verdict) -> String {
    let stem = Path::new(&verdict.path).file_stem().unwrap_or_default().to_string_lossy();
    format!("{stem}-{}", verdict.rule.rsplit(':').next().unwrap_or_default())
}

impl<'a> Shown<'a> {
    pub(crate) fn write(verdict: &Verdict, counterexample: &'a Counterexample, folder: &Path) -> Result<Self, Failure> {
        let stem = stem_for(verdict);
        // Gives the path of the last, which is the one to load.
        let write = |copies: &[(String, String)]| {
            copies.iter().try_fold(None, |_, (name, text)| {
                let path = folder.join(name);
                files::write(Some(&path), &[text.clone().into_bytes()]).map(|()| Some(path.display().to_string()))
            })
        };
        let rules = quoted(&write(&counterexample.rule_alone)?.unwrap_or_else(|| verdict.path.clone()));
        let mut flags = match (&verdict.pass, &counterexample.options[..]) {
            (None, _) => format!("--apply-rules={rules}"),
            (Some(pass), []) => format!("--load-rules={rules} --{pass}"),
            (Some(pass), options) => format!("--load-rules={rules} --{pass}={}", quoted(&options.join(" "))),
        };
        // Ops of the file's own dialect may have no lowering, but they fold once their operands are constants.
        let plain_flags = write(&counterexample.declarations)?.map_or_else(String::new, |ops| {
            flags += " --inline";
            format!("--load-rules={} --inline", quoted(&ops))
        });
        let shown = Self { counterexample, file: folder.join(format!("{stem}.mlir")), flags, plain_flags };
        let comment: String = shown.explain(verdict).lines().map(|line| format!("// {line}\n")).collect();
        files::write(Some(&shown.file), &[comment.into_bytes(), program(&counterexample.source).into_bytes()])?;
        Ok(shown)
    }

    fn source(&self) -> Vec<String> {
        self.counterexample.source.results.iter().map(|&(.., value)| spelled(value)).collect()
    }

    fn replacement(&self) -> Vec<String> {
        let values = self.counterexample.replacement.as_ref();
        values.map_or(vec!["undefined behaviour".into()], |values| values.iter().copied().map(spelled).collect())
    }

    pub(crate) fn explain(&self, verdict: &Verdict) -> String {
        let (Counterexample { source, index_width, options, valueless_op, .. }, file) =
            (self.counterexample, quoted(&self.file.to_string_lossy()));
        let name = given_name(verdict).unwrap_or("this rule");
        let mut out = format!("{}:{}: error: {name} is {verdict}\n", verdict.path, verdict.line);
        source.inputs.iter().for_each(|input| _ = writeln!(out, "    {} = {}", input.name, spelled(input.value)));
        source.ops.iter().for_each(|op| _ = writeln!(out, "    {op}"));
        let narrow = index_width.filter(|&width| width != 64);
        for condition in options.iter().cloned().chain(narrow.map(|width| format!("an index of {width} bits"))) {
            _ = writeln!(out, "  with {condition}");
        }
        _ = writeln!(
            out,
            "  the source gives {}\n  the rule gives   {}",
            self.source().join(", "),
            self.replacement().join(", ")
        );
        if let Some(op) = valueless_op {
            _ = writeln!(
                out,
                "  the new `{op}` is poison because its `means` has no value here, as when a number does not fit its type"
            );
        }
        if self.counterexample.gives_any_nan {
            out += "  the rule computes a NaN, which may then have any sign and payload\n";
        }
        let runs = match &*self.plain_flags {
            "" => format!("with and without `{}`", self.flags),
            plain => format!("with `{plain}` and with `{}`", self.flags),
        };
        let caveat = self.caveat().map(|caveat| format!(", though {caveat}")).unwrap_or_default();
        format!("{out}  compare `mg-run {file}` {runs}{caveat}\n")
    }

    /// Why the two runs may not show the fault.
    fn caveat(&self) -> Option<&'static str> {
        let Counterexample {
            source, replacement, index_width, needs_other_zero, reads_nan, gives_any_nan, types, ..
        } = self.counterexample;
        let is_definite = replacement.as_ref().is_some_and(|values| values.iter().all(Option::is_some))
            && source.inputs.iter().all(|input| input.value.is_some());
        Some(match () {
            () if !types.iter().copied().all(can_run) => "not every type here can be compiled",
            () if !is_definite => "a run need not show poison or undefined behaviour",
            () if index_width.is_some_and(|width| width != 64) => "a run has an index of 64 bits",
            () if *needs_other_zero => "a run need not use the freedom that `nsz` gives it",
            () if *reads_nan || *gives_any_nan => "a run may give a NaN another sign or payload",
            () => return None,
        })
    }

    pub(crate) fn as_json(&self) -> Value {
        let Counterexample { source, types, index_width, options, .. } = self.counterexample;
        let input = |input: &Input| json!({ "name": input.name, "value": spelled(input.value) });
        json!({
            "types": types.iter().map(Type::to_string).collect::<Vec<_>>(),
            "inputs": source.inputs.iter().map(input).collect::<Vec<_>>(),
            "ops": source.ops,
            "index_width": index_width,
            "options": options,
            "source": self.source(),
            "replacement": self.replacement(),
            "file": self.file.to_string_lossy(),
            "flags": self.flags,
            "plain_flags": self.plain_flags,
            "caveat": self.caveat(),
        })
    }
}

/// The inputs are arguments of a function of its own, so that nothing folds before the rule has its turn.
fn program(Sample { inputs, ops, results, .. }: &Sample) -> String {
    let (constants, arguments): (Vec<&Input>, Vec<&Input>) = inputs.iter().partition(|input| input.is_constant);
    let parameters = listed(arguments.iter().map(|input| format!("{}: {}", input.name, input.ty)));
    let body: String =
        constants.iter().map(|input| definition(input)).chain(ops.iter().map(|op| format!("  {op}\n"))).collect();
    let (names, types) = (
        listed(results.iter().map(|(name, ..)| name.clone())),
        listed(results.iter().map(|(_, ty, _)| ty.to_string())),
    );
    let returned = if results.is_empty() { String::new() } else { format!(" {names} : {types}") };
    let call = format!(
        "{}func.call @source({}) : ({}) -> ({types})",
        if results.is_empty() { String::new() } else { format!("{names} = ") },
        listed(arguments.iter().map(|input| input.name.clone())),
        listed(arguments.iter().map(|input| input.ty.to_string())),
    );
    let given: String = arguments.iter().map(|input| definition(input)).collect();
    let printed: String = results.iter().map(|(name, ty, value)| printing(name, *ty, *value)).collect();
    format!(
        "\nfunc.func private @source({parameters}) -> ({types}) {{\n{body}  return{returned}\n}}\n\n\
         func.func @main() {{\n{given}  {call}\n{printed}  return\n}}\n"
    )
}

fn definition(Input { name, ty, value, .. }: &Input) -> String {
    let signless = ty.element().width().filter(|_| ty.element().is_integer()).map(Type::int);
    match (value, value.and_then(Attr::ty)) {
        // `arith.constant` takes only signless integers.
        (Some(value), Some(sized)) if let Some(element) = signless.filter(|&element| element != ty.element()) => {
            let (own, plain) = (format!("%signless_{}", &name[1..]), sized.with_element(element));
            let number = value.to_string().replace(&format!(" : {sized}"), "");
            format!(
                "  {own} = arith.constant {number} : {plain}\n  {name} = builtin.unrealized_conversion_cast {own} : {plain} to {ty}\n"
            )
        }
        (Some(value), Some(sized)) if sized != *ty => {
            let own = format!("%sized_{}", &name[1..]);
            format!("  {own} = arith.constant {value}\n  {name} = tensor.cast {own} : {sized} to {ty}\n")
        }
        (Some(value), _) => format!("  {name} = arith.constant {value}\n"),
        (None, _) => format!("  {name} = ub.poison : {ty}\n"),
    }
}

fn printing(name: &str, ty: Type, value: Option<Attr>) -> String {
    if let TypeKind::Tensor { .. } = ty.kind() {
        let sized = value.and_then(Attr::ty).unwrap_or(ty);
        return printing_elements(name, ty, sized.shape().unwrap_or_default());
    }
    // A float prints with six digits, which may hide the difference.
    let bits = ty.element().width().filter(|_| ty.element().is_float()).map(|width| {
        let (own, bits) = (format!("%bits_{}", &name[1..]), ty.with_element(Type::int(width)));
        format!("  {own} = arith.bitcast {name} : {ty} to {bits}\n  vector.print {own} : {bits}\n")
    });
    format!("  vector.print {name} : {ty}\n{}", bits.unwrap_or_default())
}

fn printing_elements(name: &str, ty: Type, shape: &[i64]) -> String {
    let (own, mut indices) = (&name[1..], vec![Vec::new()]);
    for &size in shape {
        indices = indices.iter().flat_map(|start| (0..size).map(move |at| [start, &[at][..]].concat())).collect();
    }
    let constant = |at| format!("  %at{at}_{own} = arith.constant {at} : index\n");
    let element = |(count, index): (usize, &Vec<i64>)| {
        let (element, index) =
            (format!("%element{count}_{own}"), listed(index.iter().map(|at| format!("%at{at}_{own}"))));
        format!("  {element} = tensor.extract {name}[{index}] : {ty}\n{}", printing(&element, ty.element(), None))
    };
    (0..shape.iter().copied().max().unwrap_or(0)).map(constant).chain(indices.iter().enumerate().map(element)).collect()
}
