//! What holds for any bytes. The fuzzers call these too. Each tells whether its input was accepted.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, LazyLock};

use mg_ir::{Diagnostic, Module, ParseOptions, Passes, Pipeline, PrintOptions, Registry, RunOptions, Source};
use mg_pdl::{Library, Role, SourceFile};

const LOWERING: &str = "builtin.module(canonicalize, convert-mg-to-linalg, convert-elementwise-to-linalg, \
    linalg-fuse-elementwise-ops, fuse-contractions, one-shot-bufferize, tile-linalg, convert-to-llvm, \
    reconcile-unrealized-casts)";

static REGISTRY: LazyLock<Arc<Registry>> =
    LazyLock::new(|| Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied())));

static PASSES: LazyLock<Passes> = LazyLock::new(|| {
    let mut passes = Passes::default();
    mg_lowering::PASSES.iter().chain(mg_gpu::PASSES).for_each(|&pass| passes.add(pass));
    [&mg_patterns::RULES, &mg_lowering::RULES, &mg_gpu::RULES].into_iter().for_each(|rules| passes.add_rules(rules));
    passes
});

/// A valid module reads back from either form of its text, and canonicalization and CSE keep it valid.
pub fn mlir(text: &[u8]) -> bool {
    on_large_stack(|| {
        let Ok(mut module) = read(text) else { return false };
        reads_back(&module);
        run(&parse_pipeline("builtin.module(canonicalize, cse)").unwrap(), &mut module, false).unwrap();
        reads_back(&module);
        true
    })
}

/// An array that is read from a `.npy` file reads back from the file that is written for it.
pub fn npy(file: &[u8]) -> bool {
    let Ok(array) = mg_opt::npy::read(file) else { return false };
    assert_eq!(mg_opt::npy::read(&[&mg_opt::npy::header(&array), &*array.bytes].concat()), Ok(array));
    true
}

/// `copier` is `tests/sparse/copy.mlir` as a program, since the reader of such files is part of the code that we make.
/// It refuses a Matrix Market or FROSTT file with a line, or writes one that it copies unchanged.
pub fn tensor_file(copier: &Path, file: &[u8]) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let copy = |from: &str, to: &str| {
        let output =
            Command::new(copier).current_dir(&folder).envs([("TENSOR0", from), ("TENSOR1", to)]).output().unwrap();
        if output.status.success() {
            Ok(fs::read_to_string(folder.path().join(to)).unwrap())
        } else {
            Err(output.stderr)
        }
    };
    fs::write(folder.path().join("in"), file).unwrap();
    match copy("in", "out.mtx") {
        Ok(text) => {
            assert_eq!(copy("out.mtx", "again.mtx").as_ref(), Ok(&text));
            Some(text)
        }
        Err(message) => {
            let message = String::from_utf8_lossy(&message);
            assert!(message.starts_with("in:") && message.contains(": error: "), "{message}");
            None
        }
    }
}

/// The first line is a pipeline, and the rest a module. Passes may refuse it, but those that do not must leave it valid.
/// Text that starts with a comment is all module, and is lowered.
pub fn pipeline(text: &[u8]) -> bool {
    let (first, rest) = text.split_at(text.iter().position(|&byte| byte == b'\n').unwrap_or(text.len()));
    let passes = if first.starts_with(b"//") { LOWERING.into() } else { String::from_utf8_lossy(first) };
    on_large_stack(|| {
        let Ok(pipeline) = parse_pipeline(&passes) else { return false };
        let Ok(mut module) = read(rest) else { return false };
        // A lowering that is confined to one function cannot keep its calls valid, and it is the verifier that says so.
        let has_run = run(&pipeline, &mut module, passes.matches('(').count() > 1).is_ok();
        if has_run {
            reads_back(&module);
            let _ = mg_lowering::export_llvm_ir(&module);
        }
        has_run
    })
}

/// A rule file is refused with a report, or becomes Rust and a rule set that keeps a module valid. One that parses can
/// be formatted.
pub fn rules(text: &[u8]) -> bool {
    on_large_stack(|| {
        let declarations =
            mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::OnDemand));
        let text = String::from_utf8_lossy(text).into_owned();
        let formatted = mg_pdl::format("input.pdl", &text);
        match &formatted {
            Ok(once) => assert!(mg_pdl::format("input.pdl", once).is_ok_and(|twice| twice == *once)),
            Err(findings) => assert!(findings.iter().all(|finding| finding.code != "internal")),
        }
        // Reading the declarations takes most of the time, and most inputs have a syntax error.
        let declarations = declarations.filter(|_| formatted.is_ok());
        let interpreted =
            Library::check_quickly(declarations.chain([SourceFile::new("input.pdl", text.clone())]), &Vec::new)
                .and_then(|library| {
                    library.warnings().render(false);
                    library.emit_rules(|_| Default::default());
                    library.interpret(mg_dialects::DIALECTS, mg_dialects::EXTERNS)
                });
        let rules = match interpreted {
            Ok(rules) => rules,
            Err(findings) => {
                let report = findings.render(false);
                // A mistake may also lie in a file that this one imports.
                let place = if text.contains("import") { ".pdl:" } else { "input.pdl" };
                assert!(report.contains(place), "the report has no place: {report}");
                return false;
            }
        };
        let (mut pipeline, mut module) = (Pipeline::default(), read(include_bytes!("sample.mlir")).unwrap());
        if pipeline.push_rules(rules).is_ok() && run(&pipeline, &mut module, false).is_ok() {
            reads_back(&module);
        }
        true
    })
}

/// What TableGen has dumped is refused, or becomes a formatted file that passes the checker.
pub fn import(json: &[u8]) -> bool {
    on_large_stack(|| {
        let builtin = mg_declarations::FILES.iter().filter(|(path, _)| path.ends_with("builtin.pdl"));
        let known: Vec<_> = builtin.map(|&(path, text)| SourceFile::new(path, text).with_role(Role::Known)).collect();
        let mut importer = mg_import::Importer::new(known.clone()).unwrap();
        if importer.add(json).is_err() {
            return false;
        }
        let text = importer.finish().unwrap_or_else(|findings| panic!("{findings}")).text;
        assert!(mg_pdl::format("input.pdl", &text).is_ok_and(|again| again == text));
        Library::check(known.into_iter().chain([SourceFile::new("input.pdl", text)])).unwrap();
        true
    })
}

fn on_large_stack(work: impl FnOnce() -> bool + Send) -> bool {
    let thread = std::thread::Builder::new().stack_size(mg_ir::STACK_SIZE);
    std::thread::scope(|scope| thread.spawn_scoped(scope, work).unwrap().join().unwrap())
}

fn parse_pipeline(text: &str) -> Result<Pipeline, String> {
    Pipeline::parse(text, &PASSES, &REGISTRY)
}

fn rendered(errors: &[Diagnostic], source: &Source) -> String {
    errors.iter().map(|error| error.render(source)).collect()
}

fn read(text: &[u8]) -> Result<Module, String> {
    let (source, mut options) = (Arc::new(Source::new("input", text)), ParseOptions::default());
    (options.allow_unregistered, options.serial) = (true, true);
    let module = Module::parse(&REGISTRY, &source, options).map_err(|error| error.render(&source))?;
    module.verify(true).map(|()| module).map_err(|errors| rendered(&errors, &source))
}

fn run(pipeline: &Pipeline, module: &mut Module, verify_each: bool) -> Result<(), String> {
    let mut options = RunOptions::default();
    (options.serial, options.verify_each) = (true, verify_each);
    let report = pipeline.run(module, &options);
    let said = rendered(&report.diagnostics, module.source());
    if report.failed { Err(said) } else { Ok(()) }
}

fn print(module: &Module, generic: bool) -> Vec<u8> {
    let mut options = PrintOptions::default();
    (options.serial, options.generic) = (true, generic);
    module.print(options)
}

fn reads_back(module: &Module) {
    module.verify(true).unwrap_or_else(|errors| panic!("not valid: {}", rendered(&errors, module.source())));
    for generic in [false, true] {
        let text = print(module, generic);
        let again = print(&read(&text).unwrap_or_else(|error| panic!("does not read back: {error}")), generic);
        let [shown, shown_again] = [&text, &again].map(|text| String::from_utf8_lossy(text));
        assert!(text == again, "prints as another text:\n{shown}\n{shown_again}");
    }
}
