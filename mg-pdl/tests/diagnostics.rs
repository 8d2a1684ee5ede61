//! Each example in `docs/diagnostics.md` gives its code on its line, and rules that only look wrong give nothing.

use std::collections::BTreeSet;
use std::path::Path;

use mg_pdl::{Findings, Library, Role, SourceFile};

const LLVM: &str = "target Llvm { legal llvm; Type<$t, i64, [$t == index]>; Type<$t, $t>; }";

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn check(files: impl IntoIterator<Item = SourceFile>) -> Result<Library, Findings> {
    let declarations =
        mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::OnDemand));
    Library::check(declarations.chain(files))
}

/// The code and the line of each report, from whichever step gives any.
fn reports(text: &str) -> Vec<(&'static str, usize)> {
    let findings = match check([SourceFile::new("example.pdl", text.to_string())]) {
        Err(errors) => errors,
        Ok(library) if !library.warnings().is_empty() => library.warnings(),
        Ok(library) if text.contains("extern fn") => library.interpret(&[], &[]).err().unwrap(),
        Ok(library) => library.overlaps(),
    };
    // The built-in dialects have Rust of their own, which this test does not link.
    let own = findings.iter().filter(|finding| finding.code != "extern" || finding.place.path == "example.pdl");
    own.map(|finding| {
        assert!(finding.help.is_some(), "no remedy in {findings}");
        (finding.code, text[..finding.place.bytes.start].matches('\n').count())
    })
    .collect()
}

/// Each code on the page with each of its examples.
fn examples() -> Vec<(String, String)> {
    let page = read(Path::new("../docs/diagnostics.md"));
    let mut examples = Vec::new();
    for (code, section) in page.split("\n### `").skip(1).filter_map(|section| section.split_once('`')) {
        let blocks = section.split("```pdl\n").skip(1).filter_map(|rest| rest.split("```").next());
        examples.extend(blocks.map(|block| (code.to_string(), block.to_string())));
    }
    examples
}

/// Each case is the codes that are expected, a colon, and rules.
fn expect(cases: &[&str]) {
    let mut wrong = Vec::new();
    for case in cases {
        let (expected, rules) = case.split_once(':').unwrap();
        let codes: Vec<&str> = reports(&format!("use arith; {LLVM} {rules}")).iter().map(|(code, _)| *code).collect();
        wrong.extend((codes.join(" ") != expected).then(|| format!("{case}\n  gives {codes:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_example_gives_its_code_on_its_line() {
    let mut wrong = Vec::new();
    for (code, example) in examples() {
        let (line, given) = (example.lines().position(|line| line.ends_with("// here")).unwrap(), reports(&example));
        wrong.extend((given != [(&*code, line)]).then(|| format!("{example}  gives {given:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn codes_under(path: &Path, codes: &mut BTreeSet<String>) {
    if path.is_dir() {
        return path.read_dir().unwrap().for_each(|entry| codes_under(&entry.unwrap().path(), codes));
    }
    let text = read(path);
    for call in ["Fault::new(", ".fault(", ".wrong("].iter().flat_map(|call| text.split(call).skip(1)) {
        codes.extend(call.trim_start().strip_prefix('"').and_then(|rest| rest.split('"').next()).map(String::from));
    }
}

#[test]
fn the_page_has_every_code() {
    let mut codes = BTreeSet::new();
    codes_under(Path::new("src"), &mut codes);
    // No mistake in a file gives this one, so it has no example.
    assert!(codes.remove("internal") && read(Path::new("../docs/diagnostics.md")).contains("\n### `internal`\n"));
    assert_eq!(codes, examples().into_iter().map(|(code, _)| code).collect());
}

#[test]
fn our_own_rules_give_nothing() {
    let patterns: Vec<_> =
        Path::new("../patterns/rules").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    let others = ["../tests/language/core.pdl", "../tests/language/dialect.pdl"];
    let paths = patterns.iter().cloned().chain(others.map(Into::into));
    for path in paths {
        let warnings = check([SourceFile::read(&path).unwrap()]).unwrap().warnings();
        assert!(warnings.is_empty(), "{warnings}");
    }
    let together = check(patterns.iter().map(|path| SourceFile::read(path).unwrap())).unwrap();
    assert!(together.overlaps().is_empty(), "{}", together.overlaps());
}

#[test]
fn included_options_of_one_name_have_one_type() {
    let passes = |ty: &str, default: &str| {
        format!(
            "pass a {{ option $n: int = 1; Pat<(Andi $x, $x), $x, [$n > 0]>; }} \
             pass b {{ option $n: {ty} = {default}; Pat<(Ori $x, $x), $x, [$n == {default}]>; }} \
             pass c {{ include a; include b; }}"
        )
    };
    expect(&[&format!("duplicate: {}", passes("bool", "true")), &format!(": {}", passes("int", "2"))]);
}

#[test]
fn unused_bindings() {
    expect(&[
        "unused: Pat<(Andi:$r $x, $x), $x>;",
        "unused: Pat<(Andi $x, $x), { let $y = $x; $x }>;",
        ": Pat<(Muli $_x, (Constant:$zero 0)), $zero>;",
        ": Pat<(Subi $x, $x), (Constant 0)>;",
        ": Pat<(Mulf:$r (Negf $x), (Negf $y)), (Mulf $x, $y {..$r})>;",
        ": Pat<(cf.cond_br $c, ^a($c), $other), (cf.br $other)>;",
        ": for kept in [$x, $y] Pat<(\"a.b\" $x, $y), kept>;",
    ]);
}

#[test]
fn result_types() {
    expect(&[
        "result-type: Pat<(Extsi $x), $x>;",
        "result-type: Pat<(Sitofp $x), $x>;",
        "result-type: Pat<(Addf $x, $y), (Addi $x, $y)>;",
        "result-type: Pat<(Addf $x, $y), (Cmpf $x, $y {predicate = oeq})>;",
        "result-type: Pat<(Extsi $x), (Trunci $x)>;",
        "result-type: Pat<(Addi _, _), (Constant 1.0 -> f32)>;",
        "result-type: pass p to Llvm { illegal arith.negf; Lower<(Negf $x), (Negf (Addi $x, $x))>; legal arith.negf; illegal arith.addi; Lower<(Addi $x, _), $x>; }",
        "result-type: Pat<(Cmpi $x, $x {predicate = eq}), (Constant 1 -> i32)>;",
        "result-type: Pat<(Cmpi $x, $y {predicate = ne}), (Extui (Cmpi $x, $y {predicate = eq}) -> i32)>;",
        "result-type: Pat<(Subi $x, $x), (Constant 0.0)>;",
        "type: Pat<(Addi $x, (Constant 1.5)), $x>;",
        "type: Pat<(Addi $x, (Negf _)), $x>;",
        "type: Pat<(Addi $x, $x), (Constant sext(3, $x))>;",
        ": Pat<(Addi $x, $x), (Constant sext(constant(3, i8), $x))>;",
        ": Pat<(Subf $x, $x), (Constant 0)>;",
        ": Pat<(Cmpi $x, $x {predicate = eq}), (Constant 1 -> i1)>;",
        ": Pat<(Addf $x, $y), (Addi (\"my.cast\" $x -> type($x)), $y)>;",
        ": Pat<(Cmpi $x, _ {predicate = ne}), $x>;",
        ": Pat<(Bitcast $x), $x>;",
        ": Pat<(Trunci (Extsi $x)), $x>;",
        ": Pat<(Select _, $x, $y), if is_float($x) then (Addf $x, $y) else (Addi $x, $y)>;",
        ": for Op in [Addi, Addf] Pat<(Op $x, $x), (Muli $x, $x)>;",
        ": pass p to Llvm { illegal arith.index_cast; Lower<(IndexCast $x), $x>; }",
    ]);
}

#[test]
fn guards() {
    expect(&[
        "dead-guard: Pat<(Andi $x, $x), $x, [false]>;",
        "dead-guard: Pat<(Andi $x, $x), $x, [is_float($x)]>;",
        "dead-guard: Pat<(Andi $x, $x), $x, [FloatLike($x)]>;",
        "dead-guard: Pat<(Andi $x, $x), $x, [one_use($x), !one_use($x)]>;",
        "dead-guard: Pat<(Andi $x, $x), $x, [type($x) == i32 && type($x) == i64]>;",
        "dead-guard: Pat<(Andi $x, $x), $x, [width($x) == 32, width($x) == 64]>;",
        "dead-guard: Pat<(Andi $x, (Constant $c)), $x, [$c > 10, $c < 5]>;",
        "dead-guard: Pat<(Andi $x, (Constant $c)), $x, [$c == 16, $c == 32]>;",
        "dead-guard: Pat<(Cmpi $x, _ {predicate = $p}), $x, [$p == eq, $p == uge]>;",
        "dead-guard: Pat<(Andi $x, $x), $x, [is_vector($x), is_tensor($x)]>;",
        "dead-guard: Pat<(Andi $x, $x), $x, [is_vector($x), !is_shaped($x)]>;",
        "dead-guard: Pat<(Extsi:$r (Extui $x)), (Extui $x), [width($r) < width($x)]>;",
        "dead-guard: Pat<(Andi $x, (Constant $c)), $x, [$c >= 17, $c <= 16]>;",
        "dead-guard: Pat<(Mulf $x, (Constant $c)), $x, [$c >= 1, $c <= 0]>;",
        "dead-guard: Pat<(Addi $x, $x), (\"my.double\" $x), [is_int($x), is_float($x)]>;",
        ": Pat<(Mulf $x, (Constant $c)), $x, [$c >= 17, $c <= 16]>;",
        ": Pat<(Mulf $x, (Constant $c)), $x, [$c == 16, $c == 17]>;",
        ": Pat<(Addi $x, $x), (\"my.double\" $x), [!is_int($x)]>;",
        ": fn f($x: value) -> value = (\"my.double\" $x -> type($x)); Pat<(Addi $x, $x), f($x), [!is_int($x)]>;",
        ": Pat<(\"arith.andi\" $x, $x), $x, [!is_int($x)]>;",
        ": Pat<(Andi $x, (Constant $c)), $x, [$c == 1, $c == -1]>;",
        ": Pat<(Andi $x, (Constant $c)), $x, [$c == 255, $c < 0]>;",
        ": Pat<(Addf $x, (Constant $c)), $x, [$c == 1024, $c == 1025]>;",
        ": Pat<(Addf $x, (Constant $c)), $x, [$c > 0, $c < 1]>;",
        ": Pat<(Addf $x, (Constant $c)), $x, [!($c > 0), !($c < 1)]>;",
        ": Pat<(Andi $x, $y), $x, [width($x) >= 8, width($x) <= 8, one_use($x), !one_use($y)]>;",
        ": for wanted in [true, false] Pat<(Andi $x, $x), $x, [wanted]>;",
        ": pass p { option $on: bool = false; Pat<(Andi $x, $x), $x, [$on]>; }",
    ]);
}

#[test]
fn shadows() {
    expect(&[
        "shadowed: Pat<(Andi $x, $x), $x>; Pat<(Andi $y, $y), $y>;",
        "shadowed: Pat<(Subi $x, (Constant 0)), $x>; Pat<(Subi $x, $y), (Addi $x, $y), benefit 2>;",
        "shadowed: Pat<(Addi $x, (Constant 0)), $x>; Pat<(Addi (Constant 0), $x), $x>;",
        "shadowed: Pat<(Subi $x, $x), (Constant 0)>; Pat<(Subi $x, $x), (Constant 0)>;",
        "shadowed: Pat<(Subi $x, _), $x, [one_use($x)], benefit 2>; Pat<(Subi $x, $x), $x, [one_use($x)]>;",
        ": Pat<(Subi $x, _), $x, [one_use($x)], benefit 2>; Pat<(Subi $x, $x), $x>;",
        ": Pat<(Bitcast $x), $x, benefit 2>; Pat<(Bitcast (Bitcast $x)), (Bitcast $x)>;",
        ": Pat<(Subi $x, $x), $x, benefit 2>; Pat<(Subi (Constant:$c 0), (Constant 0)), $c>;",
        ": Pat<(Addi $x, (Constant 0)), $x, ordered, benefit 2>; Pat<(Addi $x, (Constant 0)), $x>;",
        ": Pat<(Divsi (Constant $a), (Constant $b)), (Constant $a / $b), benefit 2>; Pat<(Divsi (Constant:$c _), (Constant 0)), $c>;",
        ": Pat<(Subi _, _), (Constant 300), benefit 2>; Pat<(Subi $x, $x), $x>;",
        ": Pat<(Subi _, _), erase, benefit 2>; Pat<(Subi $x, $x), $x>;",
        ": pass a { Pat<(Andi $x, $x), $x>; } pass b { include a; Pat<(Andi $x, _), $x, benefit 2>; }",
    ]);
}

#[test]
fn overlaps() {
    expect(&[
        "overlap: pass p to Llvm { illegal arith.addi; Lower<(Addi $x, $y), (llvm.add $x, $y), [is_signless($x)]>; Lower<(Addi $x, $y), (llvm.sub $x, $y), [width($x) == 64]>; }",
        "overlap: Pat<(Subi $x, _), $x, [is_signless($x)]>; Pat<(Subi _, $y), $y, [width($y) == 64]>;",
        "overlap: pass p to Llvm { illegal arith.muli; Lower<(Muli $x, $y), (llvm.mul $x, $y), [is_vector($x)]>; Lower<(Muli $x, $y), (llvm.and $x, $y), [width($x) == 1]>; }",
        "overlap: pass p to Llvm { illegal arith.muli; Lower<(Muli $x, (Constant $c)), $x, [$c > 0]>; Lower<(Muli $x, (Constant $c)), (llvm.add $x, $x), [$c == 20]>; }",
        "overlap: Pat<(Divui $x, (Constant $c)), $x, [$c > 4]>; Pat<(Divui $x, (Constant $c)), (Addi $x, $x), [count_ones($c) == 1]>;",
        ": Pat<(Divui $x, (Constant $c)), $x, [$c == 3]>; Pat<(Divui $x, (Constant $c)), (Addi $x, $x), [count_ones($c) == 1]>;",
        ": pass p to Llvm { illegal arith.select; Lower<(Select _, $x, $y), (llvm.add $x, $y)>; Lower<(Select _, $x, $y), (llvm.fadd $x, $y)>; }",
        ": Pat<(Subi $x, _), $x, [width($x) == 32]>; Pat<(Subi _, $y), $y, [width($y) == 64]>;",
        ": Pat<(Muli $x, (Constant 1)), $x>; Pat<(Muli _, (Constant:$zero 0)), $zero>;",
        ": Pat<(Subf (Negf $x), $y), (Addf $x, $y)>; Pat<(Subf $x, (Negf $y)), (Addf $x, $y)>; Pat<(Addf (Negf $x), $y), (Addf $x, $y)>;",
    ]);
}

#[test]
fn loops() {
    expect(&[
        "self-rewrite: Pat<(Subi $x, $y), (Subi $x, $y)>;",
        "self-rewrite: Pat<(mg.transpose $x), (mg.transpose $x)>;",
        "self-rewrite: Pat<(Addi $x, (Constant $c)), (Addi (Constant $c), $x)>;",
        "self-rewrite: Pat<(Addi $x, $y), (Addi $y, $x), [width($x) == 32]>;",
        "self-rewrite: Pat<(\"a.b\" $x), (\"a.b\" $x)>;",
        "self-rewrite: pass p to Llvm { illegal arith.addi; Lower<(Addi $x, $y), (Addi $x, $y)>; }",
        "cycle: Pat<(Addi $x, $y), (Subi $x, $y)>; Pat<(Subi $x, $y), (Xori $x, $y)>; Pat<(Xori $x, $y), (Addi $x, $y)>;",
        "cycle: Pat<(Cmpi $x, $y {predicate = sgt}), (Cmpi $y, $x {predicate = slt})>; Pat<(Cmpi $x, $y {predicate = slt}), (Cmpi $y, $x {predicate = sgt})>;",
        "cycle: Pat<(Addi $x, $x), (Shli $x, (Constant 1))>; Pat<(Shli $x, (Constant 1)), (Addi $x, $x)>;",
        "cycle: Pat<(\"a.b\" $x), (\"a.c\" $x)>; Pat<(\"a.c\" $x), (\"a.b\" $x)>;",
        "self-rewrite: Pat<(Subi $x, (Constant $c)), (Subi $x, (Constant -$c))>;",
        "cycle: Pat<(Subi $x, (Constant $c)), (Addi $x, (Constant -$c))>; Pat<(Addi $x, (Constant $c)), (Subi $x, (Constant -$c))>;",
        ": Pat<(Subi $x, (Constant $c)), (Subi $x, (Constant -$c)), [$c < 0, $c != signed_min($c)]>;",
        ": Pat<(Subi $x, (Constant:$c _)), (Addi $x, (Subi (Constant 0), $c))>; Pat<(Addi $x, (Subi (Constant 0), $y)), (Subi $x, $y)>;",
        ": Pat<(Subi $x, $c), (Addi $x, (Subi (Constant 0), $c)), [is_constant($c)]>; Pat<(Addi $x, (Subi (Constant 0), $y)), (Subi $x, $y)>;",
        ": Pat<(Negf (math.sin $x)), (Negf (math.cos $x))>; Pat<(Negf (math.cos $x)), (Negf (math.sin $x))>; Pat<(math.cos $x), $x>;",
        ": Pat<(Addi $x, $y), (Addi $y, $x), [one_use($x)]>;",
        ": Pat<(\"a.b\" $x {n = 1}), (\"a.b\" $x {n = 2})>;",
        ": Pat<(\"a.b\" $x, _), (\"a.b\" $x)>;",
        ": Pat<(Addi $c, $x), (Addi $x, $c), [is_constant($c), !is_constant($x)], ordered>;",
        ": Pat<(Addi $x, $y {overflowFlags = nsw}), (Addi $x, $y)>;",
        ": Pat<(Addi $x, $y {overflowFlags = $f}), (Addi $x, $y), [$f != none]>;",
        ": Pat<(Addi (Addi $x, $y), $z), (Addi $x, (Addi $y, $z)), ordered>;",
        ": Pat<(Subi $x, (Constant $c)), (Subi $x, (Constant $c / 2)), [$c > 1]>;",
        ": Pat<(Addi $x, $y), (Subi $x, $y), [width($x) == 8]>; Pat<(Subi $x, $y), (Addi $x, $y), [width($x) != 8]>;",
        ": pass a { Pat<(Addi $x, $y), (Subi $x, $y)>; } pass b { Pat<(Subi $x, $y), (Addi $x, $y)>; }",
    ]);
}

#[test]
fn lowerings() {
    expect(&[
        "unlowered: pass p to Llvm { illegal ub; Lower<(ub.poison), (llvm.mlir.poison)>; }",
        "unlowered-case: pass p to Llvm { illegal arith.cmpi; Lower<(Cmpi $x, $y {predicate = $p}), (llvm.icmp $x, $y {predicate = $p}), [$p != ne]>; }",
        "not-legal: fn f($x: value) -> value = (Muli $x, $x); pass p to Llvm { illegal arith.addi; Lower<(Addi $x, _), f($x)>; }",
        ": pass p to Llvm { illegal ub; legal ub.unreachable; Lower<(ub.poison), (llvm.mlir.poison)>; }",
        ": pass p to Llvm { illegal arith.addi, arith.subi; Lower<(Addi $x, $y), (Subi $x, $y)>; Lower<(Subi $x, $y), (llvm.sub $x, $y)>; }",
        ": pass p to Llvm { illegal other; }",
    ]);
}

#[test]
fn a_faulty_rule_neither_hides_nor_causes_reports() {
    expect(&[
        "unbound self-rewrite: Pat<(Andi $x, _), $y>; Pat<(Subi $x, $y), (Subi $x, $y)>;",
        "unknown: pass p to Llvm { illegal arith.addi; Lower<(Addi $x, $y), (llvm.ad $x, $y)>; } pass q to Llvm { include p; }",
        "unlowered unbound not-legal: pass p to Llvm { illegal arith.addi, arith.subi, arith.muli; Lower<(Addi $x, _), $y>; Lower<(Muli $x, $y), (index.mul $x, $y)>; }",
        "unknown: pass p to Llvm { illegal arith.addi; Lower<(arith.adi $x, _), $x>; }",
        "unknown: Pat<(Cmpi $x, $x {pred = eq}), (Constant true)>;",
        "unknown: Pat<(Cmpi $x, $y {predicate = sgt}), (Cmpi $y, $x {pred = slt})>;",
        "unknown: Pat<(Subi $x, $y {flags = $f}), (Addi $x, $y {overflowFlags = $f})>;",
        "unknown: dialect t; op a { type $T: Nothing; operands $x: $T; results $r: $T; format \"$x attr-dict : $T\"; }",
        "unbound: fn f($x: value) -> bool = $y; Pat<(Andi $x, $x), $x, [f($x)]>;",
    ]);
}

#[test]
fn code_that_doubles_at_each_step_is_given_up() {
    let helpers: String =
        (1..17).map(|n| format!("fn f{n}($x: int) -> int = f{0}($x) + f{0}($x + 1);", n - 1)).collect();
    expect(&[&format!(": fn f0($x: int) -> int = $x * $x; {helpers} Pat<(Andi $x, $x), $x, [f16(width($x)) > 0]>;")]);
}

#[test]
fn a_syntax_error_hides_only_its_item() {
    expect(&[
        "count syntax unknown syntax: Pat<(Addi $x), $x>; Pat<(Addi $x, $x) $x>; Pat<(Adi $x), $x>; Pat<(Addi $x, $x), $x $x>;",
        "syntax unbound: Pat<(Andi $x, $x), $x>\nPat<(Ori $x, $x), $y>;",
        "syntax unbound: Pat<(Andi $x, $x), $x>\ndef A : Pat<(Ori $x, $x), $y>;",
        "syntax unbound: Pat<(cf.assert _ {msg = \"oops}), erase>;\nPat<(Ori $x, $x), $y>;",
        "syntax unbound: for Op in [Andi, Ori]\n/// Doc.\ndef A :\nPat<(Op $x, $x) $x>; Pat<(Ori $x, $x), $y>;",
        "syntax unbound: pass p to Llvm { illegal arith.cmpi; Lower<(Cmpi $x, $x {predicate = eq), $x>; } Pat<(Ori $x, $x), $y>;",
        "syntax unbound: fn f($x: int) bool = true; Pat<(Andi $x, $x), $x, [f(1)]>; Pat<(Ori $x, $x), $y>;",
        "syntax syntax: pass p { option $n int = 1; Pat<(Andi $x, $x), $x, [$n > 0]>; Pat<(Ori $x, $x) $x>; }",
        "syntax: fun f() -> bool = true; Pat<(Andi $x, $x), $x, [f()]>;",
        "syntax: pass p to { Lower<(Andi $x, $x), $x>; }",
        "syntax: pass p { Pat<(Andi $x, $x), $x>;",
    ]);
}

#[test]
fn reports_say_what_to_write() {
    for (rules, expected) in [
        ("Pat<(arith.add $x, $x), $x>;", "did you mean `arith.addf` or `arith.addi`?"),
        ("Pat<(arith.nope $x, $x), $x>;", "quote its name"),
        ("Pat<(memref.lod $x), $x>;", "did you mean `memref.load`?"),
        ("Pat<(arith.extsi (arith.constant $c)), (arith.constant sext($c))>;", "`sext(a, t)`: (const, typed) -> const"),
        ("Pat<(arith.andi _, (arith.constant $c)), (arith.constant !$c)>;", "`~` flips the bits"),
        ("Pat<(arith.andi $x, $x), [$x, $x]>;", "has 1 result, but"),
        ("Pat<(cf.assert _ {msg = \"oops}), erase>;", "this string is not closed"),
        (
            "Pat<(arith.addf _, _), (arith.constant 1 -> i32)>;",
            "gives `i32`, but the `arith.addf` that it replaces gives floats",
        ),
    ] {
        let report = check([SourceFile::new("example.pdl", rules)]).err().unwrap().to_string();
        assert!(report.contains(expected), "{report}");
    }
}

#[test]
fn two_places_in_a_file_share_one_heading() {
    let rules = "def A : Pat<(arith.andi $x, $x), $x>;\ndef A : Pat<(arith.ori $x, $x), $x>;";
    let report = check([SourceFile::new("example.pdl", rules)]).err().unwrap().to_string();
    assert!(report.matches("example.pdl:").count() == 1 && report.contains("first here"), "{report}");
}

#[test]
fn a_built_region_must_suit_its_op() {
    let subi = |code: &str, result: &str| format!("{code}: Pat<(Subi $x, $y), {result}, [$x != $y]>;");
    let once = |code, body: &str| subi(code, &format!("(scf.execute_region region([], |_| {body}))"));
    let either = |code, body: &str| {
        subi(code, &format!("(scf.if (Constant true) region([], |_| (scf.yield $x)) region([], |_| {body}))"))
    };
    let helper = "fn end($xs: list<value>) -> list<value> = (scf.yield $xs...);";
    let cases = [
        once("", "(scf.yield $x)"),
        once("count", "(scf.yield $x, $y)"),
        once("count", "(scf.yield)"),
        once("count", "(scf.yield map([$x, $y], |$v| $v)...)"),
        once("count", "if width($x) > 8 then (scf.yield $x) else (scf.yield $x, $y)"),
        once("", "{ (cf.br ^next); ^next: (scf.yield $x); }"),
        once("count", "{ (cf.br ^next); ^next: (scf.yield $x, $x); }"),
        once("missing", "{ (Addi $x, $y); }"),
        once("misplaced", "(affine.yield $x)"),
        once("misplaced", "(func.return $x)"),
        once("", "end([$x])").replacen(':', &format!(": {helper}"), 1),
        once("count", "end([$x, $y])").replacen(':', &format!(": {helper}"), 1),
        either("", "(scf.yield $y)"),
        either("count", "(scf.yield $x, $y)"),
        either("misplaced", "(llvm.return $y)"),
        subi("count", "{ let $body = region([], |_| (scf.yield)); (scf.execute_region $body) }"),
        subi("count", "{ (scf.if (Constant true) region([], |_| (scf.yield $x))); $x }"),
        subi("", "(scf.for $x, $y, $y, $x region([$x, $x], |[_, $sum]| (scf.yield $sum)))"),
        subi("count", "(scf.for $x, $y, $y, $x region([$x, $x], |$both| (scf.yield $both...)))"),
        subi("count", "(scf.for $x, $y, $y, $x region([$x], |_| (scf.yield $x)))"),
        subi("misplaced", "(scf.while $x region([$x], |_| (scf.yield $x)) region([$x], |_| (scf.yield $x)))"),
        subi(
            "count",
            "(scf.while $x region([$x], |_| (scf.condition (Constant true))) region([$x], |_| (scf.yield $x)))",
        ),
        subi(
            "count",
            "(scf.index_switch (Constant 0) {cases = [1, 2]} region([], |_| (scf.yield $x)) region([], |_| (scf.yield $x)) region([], |_| (scf.yield)))",
        ),
        subi(
            "count",
            "(func.call $x {callee = declare (func.func {sym_name = \"f\", function_type = function_type([type($x)], [type($x)])} region([$x], |_| (func.return)))})",
        ),
    ];
    expect(&cases.each_ref().map(String::as_str));
}

#[test]
fn patterns_in_expressions_are_checked() {
    expect(&[
        ": fn f($x: value) -> value = match $x { (Extsi $y) | (Extui $y) => $y, _ => $x };",
        "unknown: fn f($x: value) -> value = if $x is (arith.extsii $y) then $y else $x;",
        "unknown: fn f($x: value) -> bool = $x is (Cmpi _, _ {predicat = eq});",
        "unbound: fn f($x: value) -> value = if $x is (Extsi $y) | (Extui _) then $y else $x;",
        "unbound: fn f($x: value) -> value = if $x is (Extsi $y) then $y else $y;",
        "unbound: fn f($x: value) -> bool = $x is (Extsi $y) && one_use($y) || unused($y);",
        "count: fn f($x: value) -> bool = $x is (Addi _);",
        "count: fn f($x: value) -> bool = $x is (MuluiExtended _, _);",
        "count: fn f($xs: list<int>) -> bool = $xs is [_..., 1, _..., 2, _...];",
        "count: fn f($xs: list<int>) -> list<int> = [0 for _, _ in $xs];",
        "type: fn f($x: value) -> bool = $x is 0;",
        "type: fn f($n: int) -> bool = $n is (Extsi _);",
        "misplaced: fn f($n: int) -> bool = $n is $n + 1;",
        "misplaced: fn f($n: int) -> int = match $n { _ => 0, 1 => 1 };",
        "effect: Pat<(func.return $a..., (memref.load $m), $b...), (func.return $a..., $m, $b...)>;",
    ]);
}
