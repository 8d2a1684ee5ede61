//! `cargo xtask gen`: finds the rule files, and writes or checks all that is made from them.

use std::io::IsTerminal;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, bail};
use mg_pdl::{Library, Role, SourceFile};
use proc_macro2::TokenStream;

use crate::outputs::{Outputs, reconcile};

/// The crates that have a `rules` folder. Each can import the files of those before it, by their paths.
pub const RULE_CRATES: [&str; 3] = ["patterns", "lowering", "gpu"];
const DECLARATIONS: &str = "dialects/declarations/pdl";
const REFERENCE: &str = "docs/reference";

/// Generated code is left as the generator wrote it, so lints about style do not apply.
const LINTS: &str = "#![allow(clippy::all, unused_braces, unused_imports, unused_parens, unused_variables)]\n";

/// What the rule files of one crate give.
struct Compiled {
    code: String,
    passes: String,
    rules: String,
    warnings: String,
}

pub fn run(check: bool) -> Result<()> {
    let mut outputs = Outputs::new();
    let declarations = library(&[], &[])?;
    crate::tell(&declarations.warnings().render(has_colour()));
    let compiled = thread::scope(|scope| {
        let start = |index| crate::deep_thread().spawn_scoped(scope, move || compile(index));
        let workers = (0..RULE_CRATES.len()).map(start).collect::<Result<Vec<_>, _>>()?;
        dialects(&declarations, &mut outputs)?;
        anyhow::Ok(Vec::from_iter(workers.into_iter().map(|one| one.join().unwrap_or_else(|why| resume_unwind(why)))))
    })?;
    let (mut passes, mut rules) = (String::new(), String::new());
    for (name, compiled) in RULE_CRATES.into_iter().zip(compiled) {
        let compiled = compiled?;
        crate::tell(&compiled.warnings);
        outputs.insert(format!("{name}/src/generated/mod.rs").into(), compiled.code);
        passes += &compiled.passes;
        rules += &compiled.rules;
    }
    let pages = [
        ("functions", "Built-in functions and traits", "mg-ir/src", mg_pdl::language_reference()),
        ("ops", "Ops", DECLARATIONS, declarations.op_reference()),
        ("passes", "Passes declared by rules", "the rule files", passes),
        ("rules", "Rules", "the rule files", rules),
    ];
    for (name, title, source, body) in pages {
        outputs.insert(
            format!("{REFERENCE}/{name}.md").into(),
            format!("<!-- {} -->\n\n# {title}\n{body}", notice(source)),
        );
    }
    reconcile(&outputs, check)
}

/// Compiles the crate at `index` in [`RULE_CRATES`].
fn compile(index: usize) -> Result<Compiled> {
    let (name, files_of) = (RULE_CRATES[index], |name: &&str| files_in(&Path::new(name).join("rules"), "pdl"));
    let earlier = RULE_CRATES[..index].iter().map(files_of).collect::<Result<Vec<_>>>()?.concat();
    let library = library(&files_of(&name)?, &earlier)?;
    let text_of =
        |file: &SourceFile| file.included(&format!("../../../{}", file.path()).replacen(&format!("../{name}/"), "", 1));
    let verdicts = fs::read_to_string(crate::verify::VERDICTS).unwrap_or_default();
    Ok(Compiled {
        code: rust(&format!("{name}/rules"), LINTS, library.emit_rules(text_of))?,
        passes: library.pass_reference(),
        rules: library.rule_reference(|path, rule| crate::verify::recorded(&verdicts, path, rule)),
        warnings: library.warnings().render(has_colour()),
    })
}

fn has_colour() -> bool {
    std::io::stderr().is_terminal()
}

fn notice(source: &str) -> String {
    format!("Generated from {source} by `cargo xtask gen`. Do not edit.")
}

/// The files of `folder` with this extension, by name.
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| path.extension().is_some_and(|found| found == extension) && !is_hidden(path));
    paths.sort();
    Ok(paths)
}

/// The built-in declarations, and then `own`.
fn library(own: &[PathBuf], importable: &[PathBuf]) -> Result<Library> {
    let mut files: Vec<SourceFile> =
        mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::Known)).collect();
    for (paths, role) in [(importable, Role::Importable), (own, Role::Own)] {
        for path in paths {
            files.push(
                SourceFile::read(path).with_context(|| format!("cannot read {}", path.display()))?.with_role(role),
            );
        }
    }
    Library::check(files).map_err(|errors| anyhow!(errors.render(has_colour())))
}

fn dialects(library: &Library, outputs: &mut Outputs) -> Result<()> {
    let is_listed = |path: &PathBuf| mg_declarations::FILES.iter().any(|(listed, _)| Path::new(listed) == path);
    if let Some(unlisted) = files_in(Path::new(DECLARATIONS), "pdl")?.iter().find(|path| !is_listed(path)) {
        bail!("{} is not in the list of files in dialects/declarations/src/lib.rs", unlisted.display());
    }
    let mut write = |name: &str, head: &str, code| {
        outputs.insert(format!("dialects/src/generated/{name}.rs").into(), rust(DECLARATIONS, head, code)?);
        anyhow::Ok(())
    };
    let (mut modules, mut table) = ("pub mod externs;".to_string(), String::new());
    for (name, code) in library.emit_dialects() {
        write(name, "", code)?;
        modules += &format!("pub mod {name};");
        table += &format!("&{name}::DIALECT,");
    }
    write("externs", "", library.emit_externs())?;
    let index = format!("{modules} pub static DIALECTS: &[&mg_ir::Dialect] = &[{table}];");
    write("mod", LINTS, index.parse().map_err(|error| anyhow!("a dialect's name is no Rust name: {error}"))?)
}

fn rust(source: &str, head: &str, code: TokenStream) -> Result<String> {
    let file = syn::parse2(code).with_context(|| format!("the code generated from {source} is not Rust"))?;
    Ok(format!("// {}\n{head}\n{}", notice(source), prettyplease::unparse(&file)))
}
