//! Files as people save them.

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

    let faulty = "// a page\x0c break\u{85}\n/* é */\tPat<(arith.subi $x, $x), $z>;\n";
    saved(faulty).iter().for_each(|text| check(text).refuses("my rules.pdl:2:34"));
    check(latin1(faulty)).refuses("my rules.pdl:2:34");
}

#[test]
fn a_stray_byte_in_rules_is_an_error_unless_it_is_in_a_comment() {
    let rule = |tag: &str| format!("Pat<(arith.subi $x, $y), (arith.addi $x, $y {{\"my.tag\" = \"{tag}\"}})>;");
    let commented = [latin1("// café\n/* ÿþ */ /// Naïve.\n"), rule("é\u{fffd}").into(), latin1(" // é")].concat();
    apply(commented, &[]).gives(r#"{my.tag = "\C3\A9\EF\BF\BD"}"#);
    for (start, place) in [("", "1:61"), ("\u{feff}// \u{fffd}\r\n", "2:61")] {
        let ran = check([start.into(), latin1(&rule("café"))].concat());
        ran.refuses("this is not UTF-8 text");
        ran.refuses(&format!("my rules.pdl:{place}"));
    }
    check(latin1("import \"é.pdl\";")).refuses("this is not UTF-8 text");
}

#[test]
fn what_is_not_utf8_text_is_called_so() {
    let units = || "\u{feff}// Text.\nmodule {}\n".encode_utf16();
    let cases: [Vec<u8>; 3] =
        [units().flat_map(u16::to_le_bytes).collect(), units().flat_map(u16::to_be_bytes).collect(), latin1("é = 1")];
    for bytes in cases {
        opt(&bytes, &[]).refuses("in.mlir:1:1: error: this is not UTF-8 text");
        check(&bytes).refuses("this is not UTF-8 text");
        let folder = Folder::new().with("a.pdl", "import \"b c.pdl\";").with("b c.pdl", bytes);
        folder.run(MG_RULES, &["check", "a.pdl"]).refuses("b c.pdl:1:1");
    }
    opt(b"ML\xefR\x0dMLIR22\0", &[]).refuses("this file is MLIR bytecode");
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
