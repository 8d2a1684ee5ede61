//! Every format that the checker accepts reads its own output, whatever the op holds and whatever follows it.

mod groups;

use std::sync::Arc;

use fastrand::Rng;
use mg_ir::{Module, ParseOptions, PrintOptions, Registry, Source};
use mg_pdl::{Library, SourceFile};

/// `by` and `attributes` are ops as well as keywords.
const DIALECT: &str = r##"dialect f;
constraint Any($t) "any type" = true;
enum Mode: i64 { up, by, i32, plus as "+", none as "", one as "1" }
flags Commas: "#f.commas" { a = 1, b, up }
flags Bars: i32 separator " | " { none = 0, a, b, both = 3 }
flags Spaces: i32 separator " " { none = 0, a, to }
op box { regions $body; default_dialect f; format "$body attr-dict"; }
op end { traits terminator; format "attr-dict"; }
op by { format "attr-dict"; }
op attributes { format "attr-dict"; }
"##;

const TYPES: [&str; 6] = ["i32", "f32", "tensor<2xi32>", "(i32) -> i32", "!x.y", "!llvm.ptr"];
const TOKENS: [&str; 22] = [
    ",", ",", ",", ",", ":", ":", "->", "(", ")", "[", "]", "<", ">", "{", "}", "=", "-", "|", "...", "by", "to", "loc",
];
const FOLLOWERS: [&str; 5] = [
    "",
    r#"%next:2 = "x.next"() : () -> (i32, i32)"#,
    r#""x.next"() : () -> ()"#,
    r#""f.by"() : () -> ()"#,
    r#""f.attributes"() : () -> ()"#,
];

/// Each kind of attribute, with a default and some values.
const KINDS: [(&str, &str, &[&str]); 13] = [
    ("i64", "1", &["1", "-5", "0"]),
    ("i1", "0", &["true", "false"]),
    ("bool", "true", &["true", "false"]),
    ("unit", "", &["unit"]),
    ("string", "\"s\"", &["\"s\"", "\"a b\"", "\"\"", "\"s\" : i32"]),
    ("symbol", "\"s\"", &["@s", "@\"a b\""]),
    ("type", "i32", &["i32", "!x.y", "() -> ()"]),
    ("const", "", &["1 : i8", "true", "\"s\"", "#x.y", "dense<1> : tensor<2xi8>", "dense<1> : tensor<1x2xi64>"]),
    ("attr", "", &["-1", "\"s\"", "#x.y", "@s", "{a = 1}", "{}", "[1]", "i32", "unit", "affine_map<() -> (0)>"]),
    ("Mode", "up", &["0", "1", "2", "3", "4", "5"]),
    ("Commas", "", &["#f.commas<a>", "#f.commas<a, up>", "#f.commas<>"]),
    ("Bars", "none", &["0 : i32", "1 : i32", "3 : i32"]),
    ("Spaces", "none", &["0 : i32", "1 : i32", "3 : i32"]),
];
const NUMBERS: &[&str] = &["array<i64>", "array<i64: -1, 2>", "array<i64: 3, -9223372036854775808>"];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

struct Value {
    name: String,
    /// Nothing, `?` or `...`.
    arity: &'static str,
    ty: &'static str,
}

struct Attr {
    name: String,
    declared: String,
    is_optional: bool,
    values: &'static [&'static str],
}

struct Declaration {
    operands: Vec<Value>,
    results: Vec<Value>,
    attrs: Vec<Attr>,
    regions: usize,
    has_region_list: bool,
    has_implicit_end: bool,
    is_isolated: bool,
    /// Whether each successor is a list.
    successors: &'static [bool],
}

impl Declaration {
    fn random(rng: &mut Rng) -> Self {
        let mut values = |stem: &str, most: usize| -> Vec<Value> {
            let count = rng.usize(..=most);
            let value = |at| Value {
                name: format!("{stem}{at}"),
                arity: pick(rng, &["", "", "?", "..."]),
                ty: pick(rng, &["Any", "Any", "$T", "$T", "i32", "element($T)"]),
            };
            (0..count).map(value).collect()
        };
        let (operands, results) = (values("x", 2), values("r", 2));
        let attrs = (0..rng.usize(..3)).map(|at| Attr::random(rng, format!("a{at}"))).collect();
        let (regions, successors) =
            (pick(rng, &[0, 0, 0, 0, 1, 2]), pick(rng, &[&[false][..], &[true], &[false, true]]));
        let successors = if rng.u8(..6) == 0 { successors } else { &[] };
        Self {
            operands,
            results,
            attrs,
            regions,
            has_region_list: rng.bool(),
            has_implicit_end: rng.bool(),
            is_isolated: regions > 0 && rng.bool(),
            successors,
        }
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        self.operands.iter().chain(&self.results)
    }

    fn clauses(&self) -> String {
        let mut clauses = Vec::new();
        clauses.extend(self.values().any(|value| value.ty.contains("$T")).then(|| "type $T: Any".to_string()));
        clauses.extend(self.attrs.iter().map(|attr| format!("attr ${}{}", attr.name, attr.declared)));
        for (keyword, values) in [("operands", &self.operands), ("results", &self.results)] {
            clauses.extend(values.iter().map(|Value { name, arity, ty }| format!("{keyword} ${name}{arity}: {ty}")));
        }
        clauses.extend(self.is_isolated.then(|| "traits isolated".to_string()));
        for at in 0..self.regions {
            clauses.push(format!(
                "regions $g{at}{}",
                if self.has_region_list && at + 1 == self.regions { "..." } else { "" }
            ));
            clauses.extend(self.has_implicit_end.then(|| format!("region $g{at}? ends implicit f.end")));
        }
        for (at, &is_list) in self.successors.iter().enumerate() {
            clauses.push(format!(
                "traits terminator; successors $s{at}{}",
                if is_list { "... sized by sizes" } else { "" }
            ));
        }
        clauses.iter().map(|clause| format!("{clause}; ")).collect()
    }

    /// Each part in some spelling and at some place, among random tokens and groups.
    fn format(&self, rng: &mut Rng) -> String {
        let mut pieces = vec![pick(rng, &["attr-dict", "attr-dict", "attr-dict-with-keyword"]).to_string()];
        let mut numbers = self.attrs.iter().find(|attr| attr.values == NUMBERS).filter(|_| rng.bool());
        let mixed = numbers.map(|attr| &attr.name).filter(|_| self.operands.iter().any(|value| value.arity == "..."));
        for Value { name, arity, .. } in &self.operands {
            let numbers = numbers.take_if(|_| *arity == "...");
            pieces.push(numbers.map_or(format!("${name}"), |attr| format!("mixed(${name}, ${})", attr.name)));
        }
        for Attr { name, declared, .. } in self.attrs.iter().filter(|attr| Some(&attr.name) != mixed) {
            pieces.extend(match rng.u8(..6) {
                0 => None,
                1 if declared.contains("string") => Some(format!("@${name}")),
                1 if declared.contains(char::is_uppercase) => Some(format!("\\\"${name}\\\"")),
                _ => Some(format!("${name}")),
            });
        }
        let has_signature = !self.operands.is_empty() && !self.results.is_empty() && rng.u8(..6) == 0;
        pieces.extend(has_signature.then(|| "signature($x0, $r0)".into()));
        pieces.extend((rng.u8(..6) == 0).then(|| "type(results)".into()));
        pieces.extend((self.values().any(|value| value.ty == "$T") && rng.bool()).then(|| "$T".into()));
        for Value { name, ty, .. } in self.values().filter(|value| !(has_signature && value.name.ends_with('0'))) {
            let spellings = if name.starts_with('r') {
                &["type(@)", "type(@)", "arrow(@)", "arrow((@))"][..]
            } else {
                &["type(@)"]
            };
            pieces.extend((*ty == "Any" || rng.bool()).then(|| pick(rng, spellings).replace('@', &format!("${name}"))));
        }
        rng.shuffle(&mut pieces);
        for (stem, count) in [("g", self.regions), ("s", self.successors.len())] {
            let mut from = 0;
            for at in 0..count {
                from = rng.usize(from..=pieces.len()) + 1;
                pieces.insert(from - 1, format!("${stem}{at}"));
            }
        }
        let (mut format, mut depth) = (String::new(), 0);
        for piece in pieces {
            if self.may_be_absent(&piece) && rng.bool() {
                (format, depth) = (format + "$(", depth + 1);
            }
            for _ in 0..pick(rng, &[0, 1, 1, 2]) {
                let token = pick(rng, &TOKENS);
                format += token;
                format += if token.starts_with(char::is_alphabetic) && !piece.starts_with('$') {
                    " "
                } else {
                    pick(rng, &[" ", ""])
                };
            }
            format += &(piece + pick(rng, &[" ", " ", ""]));
            while depth > 0 && rng.u8(..4) > 0 {
                (format, depth) = (format + ")?", depth - 1);
            }
        }
        format + &")?".repeat(depth)
    }

    fn may_be_absent(&self, piece: &str) -> bool {
        let is_named = |name: &String| {
            piece.trim_start_matches('@') == format!("${name}")
                || piece == format!("type(${name})") && name.starts_with('r')
        };
        piece.starts_with("$g")
            || self.values().any(|value| !value.arity.is_empty() && is_named(&value.name))
            || self.attrs.iter().any(|attr| attr.is_optional && is_named(&attr.name))
    }

    /// A module with one such op in generic form. It may not be valid.
    fn module(&self, rng: &mut Rng) -> String {
        let shared = rng.usize(..TYPES.len());
        let mut group = |value: &Value| -> Vec<usize> {
            let count = match value.arity {
                "" => 1,
                "?" => rng.usize(..2),
                _ => rng.usize(..3),
            };
            let ty = |_| match value.ty {
                "Any" => rng.usize(..TYPES.len()),
                "$T" => shared,
                // An unknown type may stand for any other.
                _ if rng.u8(..8) == 0 => 4,
                "i32" => 0,
                _ => [0, 1, 0, 3, 4, 5][shared],
            };
            (0..count).map(ty).collect()
        };
        let mut groups: Vec<Vec<usize>> = self.operands.iter().map(&mut group).collect();
        let results: Vec<usize> = self.results.iter().flat_map(group).collect();

        let (mut properties, mut blocks) = (Vec::new(), Vec::new());
        for attr in &self.attrs {
            properties.extend(
                (!attr.is_optional || rng.bool()).then(|| format!("{} = {}", attr.name, pick(rng, attr.values))),
            );
        }
        for &is_list in self.successors {
            let sizes: Vec<usize> = (0..if is_list { rng.usize(..3) } else { 1 }).map(|_| rng.usize(..2)).collect();
            properties.extend(is_list.then(|| format!("sizes = {}", array(&sizes))));
            blocks.extend(sizes.iter().map(|size| format!("^takes{size}")));
            groups.push(vec![0; sizes.iter().sum()]);
        }
        if self.operands.iter().filter(|value| !value.arity.is_empty()).count() + self.successors.len() > 1 {
            properties
                .push(format!("operandSegmentSizes = {}", array(&groups.iter().map(Vec::len).collect::<Vec<_>>())));
        }
        let count =
            if self.has_region_list && self.regions > 0 { self.regions - 1 + rng.usize(..3) } else { self.regions };
        let bodies = ["{}", "{\n\"f.end\"() : () -> ()\n}", "{\n^inner(%y: i32):\n\"x.end\"(%y) : (i32) -> ()\n}"];
        let regions: Vec<String> = (0..count).map(|_| pick(rng, &bodies).to_string()).collect();

        let types = |types: &[usize]| types.iter().map(|&ty| TYPES[ty]).collect::<Vec<_>>().join(", ");
        let enclosed = |open, items: &[String], close| {
            if items.is_empty() { String::new() } else { format!("{open}{}{close}", items.join(", ")) }
        };
        let operands = groups.concat();
        let op = format!(
            "\"f.op\"({}){} {} {} {} : ({}) -> ({})",
            operands.iter().map(|ty| format!("%v{ty}")).collect::<Vec<_>>().join(", "),
            enclosed("[", &blocks, "]"),
            enclosed("<{", &properties, "}>"),
            enclosed("(", &regions, ")"),
            pick(rng, &["", "", "{other = 1}", "{by}"]),
            types(&operands),
            types(&results),
        );
        let end = "\"f.end\"() : () -> ()";
        let rest = match (self.successors.is_empty(), rng.bool()) {
            (true, _) => format!("{}\n{end}", pick(rng, &FOLLOWERS)),
            (false, true) => format!("^takes0:\n{end}\n^takes1(%z: i32):\n{end}"),
            (false, false) => format!("^takes1(%z: i32):\n{end}\n^takes0:\n{end}"),
        };
        let args: Vec<String> = TYPES.iter().enumerate().map(|(at, ty)| format!("%v{at}: {ty}")).collect();
        format!("\"f.box\"() ({{\n^entry({}):\n{op}\n{rest}\n}}) : () -> ()", args.join(", "))
    }
}

impl Attr {
    fn random(rng: &mut Rng, name: String) -> Self {
        let (kind, default, values) = if rng.u8(..8) == 0 { ("array<i64>", "", NUMBERS) } else { pick(rng, &KINDS) };
        let declared = match rng.u8(..3) {
            0 => format!(": {kind}"),
            1 if !default.is_empty() => format!(": {kind} = {default}"),
            _ => format!("?: {kind}"),
        };
        Self { name, is_optional: kind == "unit" || declared.contains(['?', '=']), declared, values }
    }
}

fn array(sizes: &[usize]) -> String {
    let sizes: Vec<String> = sizes.iter().map(usize::to_string).collect();
    format!("array<i32{}{}>", if sizes.is_empty() { "" } else { ": " }, sizes.join(", "))
}

fn read(registry: &Arc<Registry>, text: &str) -> Result<Module, String> {
    let (mut options, source) = (ParseOptions::default(), Arc::new(Source::new("input", text)));
    options.allow_unregistered = true;
    let module = Module::parse(registry, &source, options).map_err(|error| error.render(&source))?;
    module.verify(true).map_err(|errors| errors[0].render(&source))?;
    Ok(module)
}

fn print(module: &Module, generic: bool, debug_info: bool) -> String {
    let mut options = PrintOptions::default();
    (options.generic, options.debug_info) = (generic, debug_info);
    String::from_utf8(module.print(options)).unwrap()
}

#[test]
fn an_accepted_format_reads_its_own_output() {
    let counts @ [accepted, refused, custom, generic] = read_back(Declaration::format);
    assert!(accepted > 300 && accepted > 4 * refused && refused > 0 && custom > 2 * generic, "{counts:?}");
}

#[test]
fn an_accepted_format_with_groups_reads_its_own_output() {
    let counts @ [accepted, refused, custom, generic] = read_back(Declaration::grouped_format);
    assert!(accepted > 300 && refused > 0 && custom > generic, "{counts:?}");
}

/// Gives how many formats were accepted and refused as unclear, and how many ops were printed in custom and generic form.
fn read_back(format: fn(&Declaration, &mut Rng) -> String) -> [usize; 4] {
    let (mut accepted, mut refused, mut custom, mut generic, mut failures) = (0, 0, 0, 0, Vec::new());
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let declaration = Declaration::random(rng);
        let op = format!("op op {{ {}format \"{}\"; }}", declaration.clauses(), format(&declaration, rng));
        let library = match Library::check_quickly([SourceFile::new("f.pdl", format!("{DIALECT}{op}"))], &Vec::new) {
            Ok(library) => library,
            Err(findings) => {
                refused += usize::from(findings.to_string().contains("would not read back"));
                continue;
            }
        };
        accepted += 1;
        let dialects = library.interpret(&[], &[]).unwrap().dialects;
        let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().chain(dialects).copied()));
        for _ in 0..12 {
            let Ok(module) = read(&registry, &declaration.module(rng)) else { continue };
            let (text, expected) = (print(&module, false, rng.u8(..4) == 0), print(&module, true, false));
            *if text.contains("\"f.op\"") { &mut generic } else { &mut custom } += 1;
            let again = read(&registry, &text).map(|module| print(&module, true, false));
            if again.as_ref() != Ok(&expected) {
                failures
                    .push(format!("seed {seed}: {op}\n{expected}\n{text}\n{}", again.unwrap_or_else(|error| error)));
                break;
            }
        }
    }
    assert!(
        failures.is_empty(),
        "{} formats do not read back:\n{}",
        failures.len(),
        failures[..failures.len().min(5)].join("\n")
    );
    [accepted, refused, custom, generic]
}
