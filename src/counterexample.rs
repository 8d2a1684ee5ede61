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
}

fn spelled(value: Option<Attr>) -> String {
    let Some(value) = value else { return "poison".into() };
    // MLIR writes these in hexadecimal.
    match value.as_scalar().filter(|scalar| scalar.ty().is_float()).and_then(|scalar| scalar.to_f64()) {
        Some(number) if !number.is_finite() => format!("{value} ({number})"),
        _ => value.to_string(),
    }
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

impl<'a> Shown<'a> {
    pub(crate) fn write(verdict: &Verdict, counterexample: &'a Counterexample, folder: &Path) -> Result<Self, Failure> {
        let stem = Path::new(&verdict.path).file_stem().unwrap_or_default().to_string_lossy();
        let file = folder.join(format!("{stem}-{}.mlir", verdict.rule.rsplit(':').next().unwrap_or_default()));
        let flags = match (&verdict.pass, &counterexample.options[..]) {
            (None, _) => format!("--apply-rules={}", verdict.path),
            (Some(pass), []) => format!("--load-rules={} --{pass}", verdict.path),
            (Some(pass), options) => format!("--load-rules={} --{pass}='{}'", verdict.path, options.join(" ")),
        };
        let shown = Self { counterexample, file, flags };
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
        let (Counterexample { source, replacement, index_width, options, .. }, file) =
            (self.counterexample, self.file.display());
        let mut out = format!("{}:{}: error: {} is {verdict}\n", verdict.path, verdict.line, verdict.rule);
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
        let is_visible = replacement.as_ref().is_some_and(|values| values.iter().all(Option::is_some))
            && source.inputs.iter().all(|input| input.value.is_some());
        let caveat = match (is_visible, narrow) {
            (false, _) => ", though a run need not show poison or undefined behaviour",
            (_, Some(_)) => ", though a run has an index of 64 bits",
            _ => "",
        };
        format!("{out}  compare `mg-run {file}` with and without `{}`{caveat}\n", self.flags)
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
    let printed: String = results.iter().map(|(name, ty, _)| printing(name, *ty)).collect();
    format!(
        "\nfunc.func @source({parameters}) -> ({types}) {{\n{body}  return{returned}\n}}\n\n\
         func.func @main() {{\n{given}  {call}\n{printed}  return\n}}\n"
    )
}

fn definition(Input { name, ty, value, .. }: &Input) -> String {
    match (value, value.and_then(Attr::ty)) {
        // Negating twice is a way to forget the sizes.
        (Some(value), Some(sized)) if sized != *ty => {
            let own = format!("%sized_{}", &name[1..]);
            format!(
                "  {own} = arith.constant {value}\n  {own}_negated = mg.neg {own} : {sized} -> {sized}\n  {name} = mg.neg {own}_negated : {sized} -> {ty}\n"
            )
        }
        (Some(value), _) => format!("  {name} = arith.constant {value}\n"),
        (None, _) => format!("  {name} = ub.poison : {ty}\n"),
    }
}

fn printing(name: &str, ty: Type) -> String {
    if let TypeKind::Tensor { .. } = ty.kind() {
        return format!("  mg.print {name} : {ty}\n");
    }
    // A float prints with six digits, which may hide the difference.
    let bits = ty.element().width().filter(|_| ty.element().is_float()).map(|width| {
        let (own, bits) = (format!("%bits_{}", &name[1..]), ty.with_element(Type::int(width)));
        format!("  {own} = arith.bitcast {name} : {ty} to {bits}\n  vector.print {own} : {bits}\n")
    });
    format!("  vector.print {name} : {ty}\n{}", bits.unwrap_or_default())
}
