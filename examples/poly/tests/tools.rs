use std::process::{Command, Output};

const OPT: &str = env!("CARGO_BIN_EXE_poly-opt");
const RUN: &str = env!("CARGO_BIN_EXE_poly-run");

/// With p = x^7 + 2x + 1, q = x + 3 and x^10 = 1, p^2 - q^2 is 4x^8 + 2x^7 + x^4 + 3x^2 - 2x - 8. This is that at 2.
const VALUE: i32 = 4 * 256 + 2 * 128 + 16 + 3 * 4 - 2 * 2 - 8;

fn output(program: &str, args: &[&str]) -> Output {
    Command::new(program).current_dir(env!("CARGO_MANIFEST_DIR")).args(args).output().unwrap()
}

fn text(program: &str, args: &[&str]) -> String {
    let output = output(program, args);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().replace('\r', "")
}

#[test]
fn the_sample_runs_with_and_without_rewrites() {
    for passes in [&["--lower-poly"][..], &["--canonicalize", "--lower-poly"]] {
        assert_eq!(text(RUN, &[&["sample.mlir"], passes].concat()), format!("{VALUE}\n"));
    }
}

#[test]
fn folding_gives_what_running_does() {
    let folded = text(OPT, &["sample.mlir", "--inline", "--canonicalize"]);
    let main = &folded[folded.find("@main").unwrap()..];
    assert!(main.contains(&format!("arith.constant {VALUE} : i32")) && !main.contains("poly."), "{folded}");
}

#[test]
fn a_difference_of_squares_takes_one_product() {
    assert_eq!(text(OPT, &["sample.mlir", "--canonicalize"]).matches("poly.mul").count(), 1);
}

#[test]
fn compiled_and_interpreted_rules_find_the_same_identities() {
    let expected = include_str!("canonical.mlir").replace('\r', "");
    for flags in [&["--canonicalize"][..], &["--canonicalize", "--explain-rules"]] {
        assert_eq!(text(OPT, &[&["tests/identities.mlir"], flags].concat()).trim_end(), expected.trim_end());
    }
}

#[test]
fn a_constant_must_fit_its_type() {
    let messages = String::from_utf8(output(OPT, &["tests/too_long.mlir"]).stderr).unwrap();
    let expected = "too_long.mlir:1:20: error: '#poly.coefficients' has more than the 2 coefficients of its type";
    assert!(messages.contains(expected), "{messages}");
}
