//! `cargo xtask gen`: finds the rule files, and writes or checks all that is made from them.

use std::io::IsTerminal;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, bail};
use mg_pdl::{Library, Role, SourceFile};
use proc_macro2::TokenStream;

use crate::layout::layout;
use crate::outputs::{Outputs, reconcile};

/// The crates that have a `rules` folder. Each can import the files of those before it, by their paths.
pub const RULE_CRATES: [&str; 3] = ["patterns", "lowering", "gpu"];
const DECLARATIONS: &str = "dialects/declarations/pdl";
const REFERENCE: &str = "docs/reference";

/// Generated code is left as the generator wrote it, so lints about style do not apply.
const LINTS: &str =
    "#![allow(clippy::all, dead_code, unused_braces, unused_imports, unused_parens, unused_variables)]\n";

/// What the rule files of one crate give.
struct Compiled {
    /// The name and the text of each module.
    modules: Vec<(String, String)>,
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
        let file = |(module, text)| (format!("{name}/src/generated/{module}.rs").into(), text);
        outputs.extend(compiled.modules.into_iter().map(file));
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
    let module_of = |file: &SourceFile| {
        let owner = file.path().split('/').next().filter(|&owner| owner != name);
        tokens(&format!("{}{}", owner.map_or(String::new(), |owner| format!("{owner}::")), identifier(stem(file))))
    };
    let (main, matchers, files) = library.emit_linked_rules(text_of, module_of);
    let imports = RULE_CRATES[..index].iter().filter(|owner| files.iter().any(|(file, _)| imports_from(file, owner)));
    let imports: String = imports.map(|owner| format!("use mg_{owner}::generated as {owner};")).collect();
    let children: String = files.iter().map(|(file, _)| format!("pub mod {};", identifier(stem(file)))).collect();
    let (folder, main) = (format!("{name}/rules"), [tokens(&format!("mod matchers; {children} {imports}")), main]);
    let mut modules = vec![
        ("mod".into(), rust(&folder, LINTS, TokenStream::from_iter(main))?),
        ("matchers".into(), rust(&folder, "", matchers)?),
    ];
    for (file, code) in files {
        modules.push((stem(file).into(), rust(file.path(), "", code)?));
    }
    Ok(Compiled {
        modules,
        passes: library.pass_reference(),
        rules: library.rule_reference(|path, rule| crate::verify::recorded(&verdicts, path, rule)),
        warnings: library.warnings().render(has_colour()),
    })
}

fn stem(file: &SourceFile) -> &str {
    file.path().rsplit('/').next().unwrap_or_default().trim_end_matches(".pdl")
}

fn imports_from(file: &SourceFile, owner: &str) -> bool {
    file.text().contains(&format!("import \"{owner}/"))
}

/// The name of the module of a rule file.
fn identifier(stem: &str) -> String {
    if syn::parse_str::<syn::Ident>(stem).is_ok() { stem.into() } else { format!("r#{stem}") }
}

fn tokens(text: &str) -> TokenStream {
    text.parse().expect("the names of rule files and dialects are words")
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
    let is_listed = |path: &PathBuf| {
        mg_declarations::FILES.iter().chain([&mg_declarations::LIBRARY]).any(|(listed, _)| Path::new(listed) == path)
    };
    if let Some(unlisted) = files_in(Path::new(DECLARATIONS), "pdl")?.iter().find(|path| !is_listed(path)) {
        bail!("{} is not in the list of files in dialects/declarations/src/lib.rs", unlisted.display());
    }
    let mut write = |name: &str, head: &str, code| {
        outputs.insert(format!("dialects/src/generated/{name}.rs").into(), rust(DECLARATIONS, head, code)?);
        anyhow::Ok(())
    };
    let (mut modules, mut table) = ("pub mod externs; pub mod ops;".to_string(), String::new());
    for (name, code) in library.emit_dialects() {
        write(name, "", code)?;
        modules += &format!("pub mod {name};");
        table += &format!("&{name}::DIALECT,");
    }
    write("externs", "", library.emit_externs())?;
    write("ops", "", library.emit_ops(None))?;
    let index = format!("{modules} pub static DIALECTS: &[&mg_ir::Dialect] = &[{table}];");
    write("mod", LINTS, tokens(&index))
}

fn rust(source: &str, head: &str, code: TokenStream) -> Result<String> {
    let text = layout(code);
    syn::parse_file(&text).with_context(|| format!("the code generated from {source} is not Rust"))?;
    Ok(format!("// {}\n{head}\n{text}", notice(source)))
}
