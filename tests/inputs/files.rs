//! Files as people save them, and files given by mistake.

use crate::{Folder, MG_OPT, MG_RULES, SUBTRACTS, apply, check, opt};

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

fn saved(clean: &str) -> [String; 5] {
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.trim_end().into(),
        windows,
    ]
}

#[test]
fn mlir_reads_the_same_however_it_is_saved() {
    let clean = "// café\n\"a.b\"() {x = \"é\", y = #a.b<1,\n2>} : () -> ()\n{-#\n  external_resources: {}\n#-}\n";
    let expected = opt(clean, &["--mlir-print-debuginfo"]);
    expected.gives("\"in.mlir\":2:1");
    saved(clean).iter().for_each(|text| assert_eq!(opt(text, &["--mlir-print-debuginfo"]), expected));
    opt(latin1(clean), &[]).gives(r#"x = "\E9""#);

    let faulty = "// café\nmodule {\n\t oops\n}\n";
    saved(faulty).iter().for_each(|text| opt(text, &[]).refuses("in.mlir:3:3: error"));
    opt(latin1(faulty), &[]).refuses("in.mlir:3:3: error");
}

#[test]
fn rules_read_the_same_however_they_are_saved() {
    let clean =
        "// café\n/// Naïve.\nPat<(arith.subi $x, $y),\n\t(arith.addi $x, $y {\"my.tag\" = \"é \\\"\\\\\\n//\"})>;\n";
    let expected = apply(clean, &[]);
    expected.gives(r#"{my.tag = "\C3\A9 \22\\\0A//"}"#);
    saved(clean).iter().for_each(|text| assert_eq!(apply(text, &[]), expected));
    assert_eq!(apply(latin1(clean), &[]), expected);

    let faulty = "// a page\x0c break\u{85}\n/* é */\tPat<(arith.subi $x, $x), $z>;\n";
    saved(faulty).iter().for_each(|text| check(text).refuses("my rules.pdl:2:34"));
    check(latin1(faulty)).refuses("my rules.pdl:2:34");
}

#[test]
fn other_encodings_are_named() {
    let units = || "\u{feff}// Text.\nmodule {}\n".encode_utf16();
    let cases: [(Vec<u8>, _); 7] = [
        (units().flat_map(u16::to_le_bytes).collect(), "is UTF-16 text; save it as UTF-8"),
        (units().flat_map(u16::to_be_bytes).collect(), "is UTF-16 text"),
        (units().skip(1).flat_map(u16::to_le_bytes).collect(), "is UTF-16 text"),
        (units().flat_map(|unit| u32::from(unit).to_le_bytes()).collect(), "is UTF-32 text"),
        (b"ML\xefR\x0dMLIR22\0".into(), "is MLIR bytecode"),
        (b"BC\xc0\xde5\x14\0\0".into(), "is LLVM bitcode"),
        (b"\x1f\x8b\x08\0".into(), "is compressed"),
    ];
    for (bytes, what) in cases {
        opt(&bytes, &[]).refuses(what);
        check(&bytes).refuses(what);
        let folder = Folder::new().with("a.pdl", "import \"b c.pdl\";").with("b c.pdl", bytes);
        folder.run(MG_RULES, &["check", "a.pdl"]).refuses(what);
    }
}

#[test]
fn other_languages_are_named() {
    for (text, what) in [
        ("; ModuleID = 'a.c'\ndefine void @f() {\n  ret void\n}\n", "this file is LLVM IR"),
        ("%struct.S = type { i32 }\n", "this file is LLVM IR"),
        ("//===- Ops.td -===//\n\n#ifndef OPS\n#define OPS\n#endif\n", "this file is TableGen"),
        ("/* Rules. */ include \"mlir/IR/PatternBase.td\"\n", "this file is TableGen"),
        ("def Toy : Dialect {\n  let name = \"toy\";\n}\n", "this file is TableGen"),
        ("Pattern Fold { replace op<a.b>(x: Value) with x; }\n", "this file is PDLL"),
    ] {
        opt(text, &[]).refuses(what);
        check(text).refuses(what);
    }
    opt("// Rules.\nPat<(arith.subi $x, _), $x>;", &[]).refuses("give it to --load-rules");
    check(SUBTRACTS).refuses("this file is MLIR");
    opt("#ifndef = 1\noops", &[]).refuses("custom op 'oops' is unknown");
}

#[test]
fn a_counterexample_is_json_with_flags_that_a_shell_can_read() {
    let (name, rules) = ("it's \"wrong\".pdl", "def Wrong : Pat<(arith.subi $x, _), $x>;");
    let folder = Folder::new().with(name, rules).with("in.mlir", SUBTRACTS);
    let ran = folder.run(MG_RULES, &["verify", "--solver=none", "--format=json", "--counterexamples=.", name]);
    let report: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(report["rules"][0]["path"], name);
    let flags = shlex::split(report["rules"][0]["counterexample"]["flags"].as_str().unwrap()).unwrap();
    folder.run(MG_OPT, &["in.mlir", &flags[0]]).gives("return %arg0");
}
