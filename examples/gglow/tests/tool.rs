use std::process::Command;

const SPLAT: &str = "gglow.constant(dense<3.000000e+00> : tensor<3x2xf64>)";

/// The output and the messages of `gglow-opt` on the sample.
fn run(flags: &[&str]) -> (String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gglow-opt"));
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).arg("sample.mlir").args(flags).output().unwrap();
    let [text, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{messages}");
    (text, messages)
}

#[test]
fn rules_and_the_rust_patterns_run_together() {
    assert_eq!(run(&["--canonicalize"]).0.trim_end(), include_str!("canonical.mlir").replace('\r', "").trim_end());
}

#[test]
fn loaded_rules_use_the_dialect_and_its_extern() {
    let (text, _) = run(&["--load-rules=tests/splat.pdl", "--canonicalize"]);
    assert!(text.contains(SPLAT) && !text.contains("gglow.transpose"), "{text}");
}

#[test]
fn explaining_names_each_rule_and_changes_nothing() {
    let (text, messages) = run(&["--load-rules=tests/splat.pdl", "--canonicalize", "--explain-rules"]);
    assert_eq!(text, run(&["--load-rules=tests/splat.pdl", "--canonicalize"]).0);
    for rule in [
        "ReshapeOfReshape",
        "RedundantReshape",
        "ReshapeOfConstant",
        "TransposeOfTranspose",
        "TransposeOfLine",
        "TransposeOfSplat",
    ] {
        assert!(messages.contains(rule), "{rule}: {messages}");
    }
    assert!(messages.contains("Small($c)"), "{messages}");
}

#[test]
fn the_pass_in_rust_makes_only_far_constants_again() {
    let position = |distance: &str| {
        let (text, _) =
            run(&["--load-rules=tests/splat.pdl", "--canonicalize", &format!("--gglow-make-late=distance={distance}")]);
        assert_eq!(text.matches(SPLAT).count(), 1, "{text}");
        text.find(SPLAT) > text.rfind("gglow.reshape")
    };
    assert_eq!([position("0"), position("8")], [true, false]);
}
