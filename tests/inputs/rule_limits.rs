//! Rule files just within each limit, and far beyond it.

use crate::{Folder, MG_RULES, apply, chain, check, nest};

/// A rule that is right, and that makes an addition if `guard` holds.
fn guarded(guard: &str) -> String {
    format!("Pat<(arith.subi $x, $y), (arith.addi $x, (arith.muli $y, (arith.constant -1))), [{guard}]>;\n")
}

#[track_caller]
fn assert_works(rules: &str) {
    apply(rules, &[]).gives("arith.addi");
    let folder = Folder::new().with("a.pdl", rules);
    folder.run(MG_RULES, &["verify", "--solver=none", "--cases=1", "a.pdl"]).gives("1 tested");
}

#[test]
fn brackets_nest_up_to_the_limit() {
    assert_works(&guarded(&nest("(", "is_int($x)", ")", 195)));
    check(guarded(&nest("(", "true", ")", 100_000))).refuses("brackets nest deeper than the limit of 200");
    check(guarded(&nest("(len(\")//\") + ", "1", ")", 1000))).refuses("brackets nest deeper than the limit of 200");
    check(format!("/* {} */ {}", "(".repeat(1000), guarded("is_int($x)"))).gives("");
}

#[test]
fn chains_nest_up_to_the_limit() {
    for (open, inner, close) in [
        ("!!", "is_int($x)", ""),
        ("", "is_int($x)", " && true && true"),
        ("", "0 < width($x)", " + 1 + 1"),
        ("if !is_int($x) then false else ", "true", ""),
    ] {
        assert_works(&guarded(&nest(open, inner, close, 190)));
        check(guarded(&nest(open, inner, close, 20_000))).refuses("deeper than the limit of 400");
    }
    for rules in [
        guarded(&nest("|$a, $b| ", "true", "", 20_000)),
        guarded(&nest("", "[1]", "[0]", 20_000)),
        guarded(&nest("\"{", "1", "}\"", 20_000)),
        guarded(&nest("(", "1", &format!("{})", " + 1".repeat(300)), 100)),
        "for A in [1] ".repeat(20_000) + &guarded("true"),
        format!("fn f($a: {}) -> int = 1;", nest("list<", "int", ">", 20_000)),
    ] {
        check(rules).refuses("deeper than the limit of 400");
    }
    check(guarded(&format!("len([{}]) > 0", "[1]..., ".repeat(2000)))).refuses("limit of 400 lists");
}

#[test]
fn a_mistake_deep_in_a_pattern_is_found() {
    for open in ["(arith.subi ", "(arith.subi $x, ", "(\"a.b\" {a = "] {
        check(format!("Pat<{}?", open.repeat(90))).refuses("but found `?`");
    }
}

#[test]
fn functions_expand_up_to_the_limit() {
    let calls = |line, count| {
        format!("fn f0($a: int) -> int = $a;\n{}{}", chain(line, count), guarded(&format!("f{count}(width($x)) > 0")))
    };
    let (deepens, doubles) = ("fn fNEW($a: int) -> int = fOLD($a);", "fn fNEW($a: int) -> int = fOLD($a) | fOLD($a);");
    assert_works(&calls(deepens, 3990));
    check(calls(deepens, 5000)).refuses("limit of 4000 levels");
    assert_works(&calls(doubles, 10));
    let refused = check(calls(doubles, 100));
    refused.refuses("limit of 1000000 expressions");
    assert_eq!(refused.err.matches("Error").count(), 1);
}

#[test]
fn families_expand_up_to_the_limit() {
    check("for A in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] ".repeat(30) + &guarded("true")).refuses("limit of 100000 items");
    let doubles = |count| {
        let families = chain("for ANEW in [AOLD + AOLD]", count);
        format!("for A0 in [width($x)] {families}{}", guarded(&format!("A{count} > 0")))
    };
    assert_works(&doubles(5));
    check(doubles(100)).refuses("limit of 10000 expressions");
    check(format!("for A in [A + 1] {}", guarded("A > 0"))).refuses("`A` stands for itself");
    check("for A in [(arith.subi A, _)] Pat<A, (arith.constant 0)>;").refuses("`A` stands for itself");
}

#[test]
fn rules_cannot_build_without_bound() {
    let builds =
        |op, count| format!("Pat<(arith.subi $x, $y), fold(range({count}), $x, |$a, _| (\"{op}\" $a, $y -> i32))>;");
    let flags = ["--allow-unregistered-dialect", "--explain-rules"];
    let declined = apply(builds("a.b", 16_000_000), &flags);
    assert!(declined.err.contains("limit of 16777216 steps"), "{declined:?}");
    let grows = "Pat<(\"a.b\" $x, $y), fold(range(200000), $x, |$a, _| (\"a.b\" $a, $y -> i32))>;";
    apply(builds("a.b", 1) + grows, &flags[..1]).refuses("does not come to an end");
}

#[test]
fn imports_neither_go_in_a_circle_nor_on_for_ever() {
    let imports = |count: usize, last: &str| {
        let link = |folder: Folder, at| folder.with(&format!("{at}.pdl"), format!("import \"{}.pdl\";", at + 1));
        (0..count).fold(Folder::new(), link).with(&format!("{count}.pdl"), last).run(MG_RULES, &["check", "0.pdl"])
    };
    imports(100, "").gives("");
    imports(101, "").refuses("imports nest deeper than the limit of 100");
    imports(3, "import \"./0.pdl\";").refuses("imports this file in turn");
}
