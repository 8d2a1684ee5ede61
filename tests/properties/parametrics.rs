//! Each random format of a type that the checker accepts reads its own output, whatever parameters a rule gives it.

use std::sync::Arc;

use fastrand::Rng;
use mg_ir::{Module, ParseOptions, Pipeline, PrintOptions, Registry, Source};
use mg_pdl::{Library, SourceFile};

const DIALECT: &str = r#"
    dialect d;
    enum Side: i32 { left, right, other as "a b" }
    flags Bits: i32 { none, one, two }
    type inner { params $n: int = 0; format "$(<$n>)?"; }
    attr tag { params $n: int; }
    constraint Any($t) "any type" = true;
    op seed { attr $case: int; }
    op make { results $r: Any; }
    op use { operands $x: Any; }
"#;

/// Each kind, with some of its values. The first is the default where there is one.
const KINDS: &[(&str, &[&str])] = &[
    ("int", &["0", "-3", "17"]),
    ("i1", &["0", "1"]),
    ("bool", &["true", "false"]),
    ("f32", &["0.5", "-1.0", "inf"]),
    ("string", &["\"\"", "\"a>\""]),
    ("symbol", &["\"f\"", "\"x y\""]),
    ("type", &["f32", "inner(0)", "inner(2)", "function_type([], [i1])"]),
    ("inner", &["inner(0)", "inner(1)"]),
    ("tag", &["tag(0)", "tag(1)"]),
    ("attr", &["tag(1)", "\"s\"", "-1", "[1]", "i8"]),
    ("Side", &["left", "other"]),
    ("Bits", &["none", "one | two"]),
    ("list<size>", &["[]", "[dynamic, 3]"]),
    ("i128", &["0", "-1"]),
    ("shape", &["[]", "[0, 4]", "[dynamic]"]),
    ("list<int>", &["[]", "[1]", "[-1, 2]"]),
    ("list<type>", &["[]", "[inner(0), i1]"]),
    ("list<list<Side>>", &["[]", "[[], [left, right]]"]),
    ("unit", &["false", "true"]),
];

const TOKENS: &[&str] =
    &[",", ",", ", ", ", ", ", ", " ", " ", "x", "key", "left", "i8", ":", "=", "-", "?", "->", "..."];

struct Param {
    declaration: String,
    values: Vec<&'static str>,
    may_be_left_out: bool,
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

fn param(rng: &mut Rng, at: usize) -> Param {
    let (kind, values) = pick(rng, KINDS);
    let (mark, default) = match rng.u8(..4) {
        0 if kind != "unit" => ("?", String::new()),
        1 if kind != "unit" => ("", format!(" = {}", values[0])),
        _ => ("", String::new()),
    };
    Param {
        declaration: format!("$p{at}{mark}: {kind}{default}"),
        values: values.iter().copied().chain((mark == "?").then_some("absent")).collect(),
        may_be_left_out: mark == "?" || !default.is_empty() || kind == "unit" || kind.starts_with("list"),
    }
}

fn format(rng: &mut Rng, params: &[Param]) -> String {
    let (mut text, mut at) = (String::new(), 0);
    while at < params.len() {
        let count = if at + 1 < params.len() && rng.u8(..5) == 0 { 2 } else { 1 };
        let names: Vec<String> = (at..at + count).map(|at| format!("$p{at}")).collect();
        let mut piece = if rng.u8(..5) == 0 {
            format!(" key-values({})", names.join(", "))
        } else {
            names.join(pick(rng, &["", ", "]))
        };
        if rng.u8(..5) == 0 {
            let (open, close) = pick(rng, &[("(", ")"), ("[", "]"), ("<", ">"), ("{", "}")]);
            piece = format!(" {open}{piece}{close}");
        }
        piece = (0..rng.u8(..3)).map(|_| format!(" {}", pick(rng, TOKENS))).chain([piece]).collect();
        let is_group = params[at..at + count].iter().all(|param| param.may_be_left_out) && rng.bool();
        text += &match is_group {
            true if rng.u8(..4) == 0 => format!(" one-of({piece} | {})", pick(rng, TOKENS)),
            true => format!("$({piece} )?"),
            false => piece,
        };
        at += count;
    }
    if rng.u8(..6) == 0 { text } else { format!("<{text}>") }
}

fn read(registry: &Arc<Registry>, text: &str) -> Result<Module, String> {
    let source = Arc::new(Source::new("input", text));
    Module::parse(registry, &source, ParseOptions::default()).map_err(|error| error.render(&source))
}

fn types(module: &Module) -> Vec<mg_ir::Type> {
    let (ir, mut types) = (module.body(), Vec::new());
    ir.walk(ir.roots()[0], &mut |op| types.extend(ir.result_types(op)));
    types
}

#[test]
fn an_accepted_format_of_a_type_reads_its_own_output() {
    let (mut accepted, mut refused, mut built) = (0, 0, 0);
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let params: Vec<Param> = (0..rng.usize(1..5)).map(|at| param(rng, at)).collect();
        let declared: Vec<&str> = params.iter().map(|param| &*param.declaration).collect();
        let format = if rng.u8(..8) == 0 { String::new() } else { format!("format \"{}\";", format(rng, &params)) };
        let bare = if rng.u8(..4) == 0 { "default_dialect d;" } else { "" };
        let declaration = format!("type t {{ params {}; {format} {bare} }}", declared.join(", "));
        let (mut rules, mut input) = (String::new(), String::new());
        for case in 0..8 {
            let values: Vec<&str> = params.iter().map(|param| pick(rng, &param.values)).collect();
            rules += &format!("Pat<(d.seed {{case = {case}}}), (d.use (d.make -> t({})))>;\n", values.join(", "));
            input += &format!("\"d.seed\"() <{{case = {case}}}> : () -> ()\n");
        }
        let file = format!("{DIALECT}{declaration}\n{rules}");
        let library = match Library::check_quickly([SourceFile::new("d.pdl", file)], &Vec::new) {
            Ok(library) => library,
            Err(findings) => {
                refused += usize::from(findings.to_string().contains("would not read back"));
                continue;
            }
        };
        accepted += 1;
        let rules = library.interpret(&[], &[]).unwrap();
        let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().chain(rules.dialects).copied()));
        let mut pipeline = Pipeline::default();
        pipeline.push_rules(rules).unwrap();
        let module = crate::run(&pipeline, read(&registry, &input).unwrap());
        let text = String::from_utf8(module.print(PrintOptions::default())).unwrap();
        let again = read(&registry, &text).unwrap_or_else(|error| panic!("seed {seed}: {declaration}\n{error}"));
        assert!(types(&again) == types(&module), "seed {seed}: {declaration}\n{text}\n{:?}", types(&again));
        built += types(&module).len();
    }
    assert!(
        accepted > 200 && refused > 5 && built > 6 * accepted,
        "{accepted} accepted, {refused} refused, {built} built"
    );
}
