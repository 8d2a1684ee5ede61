//! What is reported of `native` items, their definitions and `extend`, and in which file.

use mg_pdl::{Library, Role, SourceFile};

const BASE: &str = "dialect far;
native fn is_cheap;
native constraint Small($t) \"small\" = is_int($t);
native syntax arrow;
native type box;
op step { operands $x: Small; results $r: Small; traits pure; format \"$x attr-dict : $<arrow>($x, $r)\"; }
";

const RULE: &str = "def Skip : Pat<(far.step $x), $x, [is_cheap($x)]>;";
const CHEAP: &str = "fn is_cheap($x: value) -> bool = one_use($x);";

/// The code, the file and the text of each report, then its message, its help and its other places.
fn reports(files: &[(&str, Role, &str)]) -> Vec<(String, String)> {
    let declarations =
        mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::OnDemand));
    let own = files.iter().map(|&(path, role, text)| SourceFile::new(path, text.to_string()).with_role(role));
    let findings = Library::check(declarations.chain(own)).map_or_else(|errors| errors, |library| library.warnings());
    let shown = |place: &mg_pdl::Place| {
        let (.., text) = files.iter().find(|(path, ..)| *path == place.path).unwrap();
        format!("{} {}", place.path, &text[place.bytes.clone()])
    };
    let report = |finding: mg_pdl::Finding| {
        let others = finding.related.iter().map(|other| format!("; {}: {}", shown(&other.place), other.message));
        let rest = format!("{}; {}{}", finding.message, finding.help.unwrap(), String::from_iter(others));
        (format!("{} {}", finding.code, shown(&finding.place)), rest)
    };
    findings.iter().map(report).collect()
}

/// `base` is a file that each of `companions` imports. Each report is given by its start, and a part of its rest.
#[track_caller]
fn expect(base: &str, companions: &[&str], expected: &[(&str, &str)]) {
    let texts: Vec<String> = companions.iter().map(|text| format!("import \"base\";\n{text}")).collect();
    let files = ["a", "b"].into_iter().zip(&texts).map(|(path, text)| (path, Role::Own, &**text));
    compare(&reports(&Vec::from_iter(files.chain([("base", Role::Own, base)]))), expected);
}

#[track_caller]
fn compare(given: &[(String, String)], expected: &[(&str, &str)]) {
    let agree = given.iter().zip(expected).all(|(given, (start, part))| given.0 == *start && given.1.contains(part));
    assert!(agree && given.len() == expected.len(), "{given:#?}");
}

#[test]
fn a_rule_waits_until_its_native_is_defined() {
    let base = BASE.to_string() + RULE;
    expect(&base, &[], &[("waiting base is_cheap", "1 rule waits for `is_cheap`: `Skip`")]);
    expect(&base, &[CHEAP], &[]);
    expect(&base, &[&format!("extend dialect far; {CHEAP}")], &[]);
    expect(BASE, &[RULE], &[("waiting base is_cheap", "`Skip`")]);
    expect(BASE, &[CHEAP, RULE], &[]);
}

#[test]
fn a_definition_may_wait_in_turn() {
    let (base, own) = (BASE.to_string() + RULE, "native fn hard; fn is_cheap($x: value) -> bool = hard($x);");
    expect(&base, &[own], &[("waiting a hard", "`Skip`")]);
    expect(&base, &[own, "import \"a\"; fn hard($x: value) -> bool = one_use($x);"], &[]);
    let base = format!("native constraint Tiny($t) \"tiny\" = true;\n{base}");
    expect(&base, &["fn is_cheap($x: value) -> bool = Tiny(type($x));"], &[("waiting base Tiny", "`Skip`")]);
}

#[test]
fn no_rule_makes_do_with_a_stand_in() {
    for rules in [
        "def R : Pat<(far.step $x), $x, [far.Small(type($x))]>;",
        "constraint Both($t) \"both\" = Small($t) && width($t) > 1; def R : Pat<(far.step $x), $x, [Both(type($x))]>;",
        "for A in [Small] for B in [A] def R : Pat<(far.step $x), $x, [B(type($x))]>;",
        "for holds in [Small(type($x))] def R : Pat<(far.step $x), $x, [holds]>;",
        "def R : Pat<(far.step $x), $x, [\"{Small(type($x))}\" == \"true\"]>;",
        "pass p { fn f($x: value) -> bool = Small(type($x)); def R : Pat<(far.step $x), $x, [f($x)]>; }",
        "target T { legal arith; } pass p to T { illegal far.step; def R : Lower<(far.step $x), $x, [Small(type($x))]>; }",
    ] {
        expect(&(BASE.to_string() + rules), &[], &[("waiting base Small", "1 rule waits for `Small`: `R`")]);
    }
}

#[test]
fn what_cannot_be_left_out_needs_the_definition() {
    for (item, name) in [
        ("target T { Type<$t, i64, [Small($t)]>; }", "Small"),
        ("interface Sized { let $is_small: bool = Small(i8); }", "Small"),
        ("interface Sized { $is_small: bool; } op a { implements Sized { is_small = Small(i8) }; }", "Small"),
        ("op a { operands $x: i8; results $r: i8; traits pure; means if Small(i8) then $x else -$x; }", "Small"),
        ("op a { require is_cheap(1) else \"is dear\"; }", "is_cheap"),
        ("op a { operands $x: is_cheap; }", "is_cheap"),
    ] {
        let report = (&*format!("waiting base {name}"), "has no definition, and this cannot wait for one");
        expect(&(BASE.to_string() + item), &[], &[report]);
    }
}

#[test]
fn a_definition_that_misses_its_native_is_pointed_out() {
    expect(BASE, &["fn is_chaep($x: value) -> bool = true;"], &[("misspelt a is_chaep", "did you mean `is_cheap`?")]);
    expect(BASE, &["syntax arow($a) = \"$a\";"], &[("misspelt a arow", "did you mean `arrow`?")]);
    expect(BASE, &["extend dialect far; type bax;"], &[("misspelt a bax", "did you mean `box`?")]);
    expect(BASE, &["fn Small($t: type) -> bool = true;"], &[("misspelt a Small", "write `constraint Small`")]);
    expect(BASE, &["dialect near; type box;"], &[("misspelt a box", "write `type box` in its dialect")]);
    let wrong_kind = "extend dialect far; fn Small($t: type) -> bool = true;";
    expect(BASE, &[wrong_kind], &[("duplicate a Small", "is a `native constraint`, which this does not define")]);

    expect(BASE, &["fn is_cheep() -> bool = true; fn other() -> bool = is_cheep();"], &[]);
    expect(BASE, &["extend dialect far; attr box;"], &[]);
}

#[test]
fn a_native_has_one_definition() {
    let extended = format!("extend dialect far; {CHEAP}");
    expect(BASE, &[CHEAP, CHEAP], &[("duplicate b is_cheap", "a is_cheap: first here")]);
    expect(BASE, &[&extended, &extended], &[("duplicate b is_cheap", "a is_cheap: first here")]);
    expect(BASE, &[&CHEAP.repeat(2)], &[("duplicate a is_cheap", "a is_cheap: first here")]);
    expect(BASE, &[CHEAP, &extended], &[]);
}

#[test]
fn a_namesake_is_no_definition() {
    let waits = [("waiting base is_cheap", "`Skip`")];
    let base = format!("{BASE}{RULE}\ndialect near; native fn is_cheap;");
    expect(&base, &[&format!("extend dialect near; {CHEAP}")], &waits);
    expect(&base, &[CHEAP], &[]);

    let base = BASE.to_string() + RULE;
    compare(&reports(&[("base", Role::Own, &base), ("a", Role::Own, CHEAP)]), &waits);
    compare(&reports(&[("base", Role::Own, &base), ("a", Role::Own, &format!("use far; {CHEAP}"))]), &[]);
}

#[test]
fn what_the_program_already_has_stays_as_it_is() {
    let with =
        |text: &str| reports(&[("base", Role::Known, BASE), ("a", Role::Own, &format!("extend dialect far; {text}"))]);
    compare(&with(CHEAP), &[("duplicate a is_cheap", "a later file that is loaded together with its own")]);
    compare(&with("extend op step { traits speculatable; }"), &[("misplaced a step", "cannot be extended from here")]);
    compare(&with("op leap;"), &[]);
    let built_in = "extend dialect arith; extend op addi { traits speculatable; }";
    expect("", &[built_in], &[("misplaced a addi", "`arith.addi` cannot be extended from here")]);
}

#[test]
fn a_mistake_in_a_companion_is_reported_there() {
    let base = BASE.to_string() + RULE;
    expect(&base, &["fn is_cheap($x: value) -> bool = $y;"], &[("unbound a $y", "")]);
    expect(&base, &["fn f() -> bool = 1; fn is_cheap($x: value) -> bool = f();"], &[("type a 1", "")]);
    expect(&base, &["fn is_cheap($x: value) bool = true;"], &[("syntax a bool", "")]);
    let later = "fn is_cheap($x: value) -> bool = $x is (far.step _);";
    expect(&base, &[later], &[("unknown a far.step", "base is_cheap: it is checked here")]);
    let other_type = "fn is_cheap($n: int) -> bool = $n < 4;";
    expect(&base, &[other_type], &[("type base $x", "a is_cheap: `is_cheap` is defined here")]);
    expect(&base, &["fn is_cheap() -> bool = true;"], &[("count base is_cheap", "a is_cheap: declared here")]);
}

#[test]
fn an_extension_takes_clauses_as_a_template_gives_them() {
    let extended = |clauses: &str, expected: &[(&str, &str)]| {
        expect(BASE, &[&format!("extend dialect far; template Safe {{ traits speculatable; }} {clauses}")], expected)
    };
    extended("extend op step : Safe { format \"$x attr-dict : type($x) to type($r)\"; } extend op step : Safe;", &[]);
    extended("extend op step { operands $x: i8; }", &[("duplicate a $x", "base $x: first here")]);
    extended("extend op step { require $y else \"\"; }", &[("unbound a $y", "")]);
    extended("extend op stpe : Safe;", &[("unknown a stpe", "did you mean `far.step`?")]);
    expect(BASE, &["extend dialect fur;"], &[("unknown a fur", "did you mean `far`?")]);
    expect(BASE, &["pass p { native fn f; }"], &[("misplaced a native fn f;", "top level")]);
}

#[test]
fn an_opaque_branch_declares_no_successor() {
    let fault =
        [("declaration base a", "is an `opaque_branch`, so it must be a `terminator` that declares no successor")];
    expect("dialect d; op a { traits opaque_branch; }", &[], &fault);
    expect("dialect d; op a { successors $to; traits terminator, opaque_branch; }", &[], &fault);
}
