//! Holds the declared meaning of each op against code that MLIR itself has lowered and compiled, on edge values.

use std::fmt::Write as _;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use libtest_mimic::{Arguments, Completion, Failed, Trial};
use mg_ir::{Attr, Scalar, Type};
use mg_pdl::{Library, Role, Sample, SourceFile};

/// For each combination of types and enum cases.
const CASES: u64 = 24;

/// MLIR has no dialect `mg`. The tests of its lowering compare that with folding.
const DIALECTS: [&str; 4] = ["arith", "index", "llvm", "math"];

/// MLIR 22 has no lowering of these for a CPU.
const NOT_LOWERED: [&str; 3] = ["math.clampf", "math.isinf", "math.isnormal"];

/// For these we take MLIR's calls of the C library. Its other lowering is `exp(x) - 1` and `log(1 + x)`, which give 0
/// for 1e-9 in `f32`.
const CALLED: [&str; 2] = ["math.expm1", "math.log1p"];

const LOWERING: [&str; 4] =
    ["--convert-math-to-funcs", "--convert-math-to-libm", "--arith-expand", "--convert-scf-to-cf"];

fn main() {
    let trials = DIALECTS.map(|dialect| {
        Trial::ignorable_test(dialect, move || match runner_library() {
            Some(library) => compare(dialect, &library).map(|()| Completion::Completed),
            None if std::env::var_os("MG_REQUIRE_TOOLS").is_some() => Err("mlir-runner-22 is not installed".into()),
            None => Ok(Completion::ignored_with("mlir-runner-22 is not installed")),
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit();
}

fn runner_library() -> Option<PathBuf> {
    let runner = std::env::split_paths(&std::env::var_os("PATH")?)
        .find_map(|folder| folder.join("mlir-runner-22").canonicalize().ok())?;
    Some(runner.parent()?.with_file_name("lib").join("libmlir_c_runner_utils.so")).filter(|path| path.exists())
}

fn scalar(value: Option<Attr>) -> Scalar {
    value.and_then(Attr::as_scalar).expect("a sample has a scalar for each input and result")
}

fn compare(dialect: &str, runner_library: &Path) -> Result<(), Failed> {
    let files = mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::Known));
    let library = Library::check(files)?;
    let mut samples = Vec::new();
    for (op, mut own) in library.samples(dialect, mg_dialects::EXTERNS, CASES) {
        own.retain(|sample| is_compiled_rightly(op, sample));
        (own.is_empty() == NOT_LOWERED.contains(&op)).then_some(()).ok_or(format!("{op} has no samples"))?;
        samples.extend(own.into_iter().map(|sample| (op, sample)));
    }
    println!("{dialect}: {} ops, {} cases", samples.chunk_by(|a, b| a.0 == b.0).count(), samples.len());
    let (called, inline): (Vec<_>, Vec<_>) = samples.into_iter().partition(|(op, _)| CALLED.contains(op));
    let faults =
        [faults(&inline, &["--convert-math-to-llvm"], runner_library)?, faults(&called, &[], runner_library)?].concat();
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

fn faults(samples: &[(&str, Sample)], first_passes: &[&str], runner_library: &Path) -> Result<Vec<String>, Failed> {
    let passes = [first_passes, &LOWERING, &["--convert-to-llvm", "--reconcile-unrealized-casts"]].concat();
    let lowered = pipe(Command::new("mlir-opt-22").args(passes), program(samples))?;
    let mut runner = Command::new("mlir-runner-22");
    let printed = pipe(runner.args(["-O0", "-entry-point-result=void", "-shared-libs"]).arg(runner_library), lowered)?;
    let (mut lines, mut faults) = (printed.lines(), Vec::new());
    for (op, sample) in samples {
        for &(.., declared) in &sample.results {
            let compiled =
                Scalar::int(scalar(declared).ty(), lines.next().ok_or("the program printed too little")?.parse()?);
            if !agree(op, sample, scalar(declared), compiled) {
                let inputs: Vec<Attr> = sample.inputs.iter().filter_map(|input| input.value).collect();
                faults.push(format!(
                    "{} of {inputs:?} means {declared:?}, but gives {}",
                    sample.ops[0],
                    Attr::from(compiled)
                ));
            }
        }
    }
    Ok(faults)
}

/// Leaves out what MLIR 22 cannot compile, or compiles wrongly.
fn is_compiled_rightly(op: &str, sample: &Sample) -> bool {
    let from = sample.inputs.first().map_or(Type::NONE, |input| input.ty);
    match op {
        // Our declaration allows types that LLVM refuses.
        "llvm.icmp" => !from.is_float(),
        "arith.addui_extended" | "math.ipowi" => from != Type::INDEX,
        "math.fpowi" => sample.inputs[1].ty == Type::I32,
        // It rounds to nearest even whatever the mode: 1 + 2^-52 `upward` to `f32` gives 1.0.
        "arith.truncf" => !sample.ops[0].contains("roundingmode") || sample.ops[0].contains("roundingmode = 0"),
        _ => !NOT_LOWERED.contains(&op),
    }
}

/// Any NaN will do for another. The C library rounds its own way, so its functions may be off in their last bits.
fn agree(op: &str, sample: &Sample, declared: Scalar, compiled: Scalar) -> bool {
    let is_nan = |scalar: Scalar| scalar.ty().is_float() && scalar.to_f64().is_some_and(f64::is_nan);
    let is_approximate = ["sin", "cos", "tan", "exp", "log", "pow", "erf", "cbrt"].iter().any(|name| op.contains(name));
    let distance = declared.to_u128().zip(compiled.to_u128()).map(|(a, b)| a.abs_diff(b));
    let tolerance = match op {
        // It is compiled to a chain of products. Each is rounded, and each squaring doubles the error so far.
        "math.fpowi" => scalar(sample.inputs[1].value).to_i64().map_or(0, |n| 2 + u128::from(n.unsigned_abs())),
        _ if is_approximate && declared.ty().is_float() => 2,
        _ => 0,
    };
    is_nan(declared) && is_nan(compiled) || distance <= Some(tolerance)
}

/// A function for each distinct op, which takes and prints bits, and a table of inputs that a loop passes to it.
fn program(samples: &[(&str, Sample)]) -> String {
    let (mut text, mut main) =
        ("func.func private @printU64(i64)\nfunc.func private @printNewline()\n".to_string(), String::new());
    for (number, group) in samples.chunk_by(|a, b| a.1.ops == b.1.ops).enumerate() {
        let (Sample { inputs, ops, results, .. }, count) = (&group[0].1, group.len());
        let bits = |input: &mg_pdl::Input| scalar(input.value).to_u128().map(|bits| bits as i64).unwrap_or_default();
        let table: Vec<i64> = group.iter().flat_map(|(_, sample)| sample.inputs.iter().map(bits)).chain([0]).collect();
        _ = writeln!(
            text,
            "llvm.mlir.global constant @table{number}(dense<{table:?}> : tensor<{0}xi64>) : !llvm.array<{0} x i64>",
            table.len()
        );
        _ = writeln!(text, "func.func @op{number}() {{\n%table = llvm.mlir.addressof @table{number} : !llvm.ptr");
        _ = writeln!(
            text,
            "%zero = arith.constant 0 : i64\n%one = arith.constant 1 : i64\n%count = arith.constant {count} : i64"
        );
        _ = writeln!(text, "scf.for %case = %zero to %count step %one : i64 {{");
        for (at, input) in inputs.iter().enumerate() {
            let row = format!("!llvm.array<{} x i64>", inputs.len());
            _ = writeln!(
                text,
                "%at{at} = llvm.getelementptr %table[%case, {at}] : (!llvm.ptr, i64) -> !llvm.ptr, {row}"
            );
            _ = writeln!(text, "%in{at} = llvm.load %at{at} : !llvm.ptr -> {}", integer(input.ty));
            text += &reinterpret(&input.name, &format!("%in{at}"), integer(input.ty), input.ty);
        }
        _ = writeln!(text, "{}", ops[0]);
        for (at, (name, ty, _)) in results.iter().enumerate() {
            text += &reinterpret(&format!("%out{at}"), name, *ty, integer(*ty));
            text += &reinterpret(&format!("%wide{at}"), &format!("%out{at}"), integer(*ty), Type::I64);
            _ = writeln!(text, "func.call @printU64(%wide{at}) : (i64) -> ()\nfunc.call @printNewline() : () -> ()");
        }
        text += "}\nreturn\n}\n";
        _ = writeln!(main, "func.call @op{number}() : () -> ()");
    }
    format!("{text}func.func @main() {{\n{main}return\n}}\n")
}

fn integer(ty: Type) -> Type {
    Type::int(ty.width().unwrap_or_default())
}

/// The same bits in another type, with zeros above them.
fn reinterpret(name: &str, value: &str, from: Type, to: Type) -> String {
    let op = match () {
        () if from == Type::INDEX || to == Type::INDEX => "builtin.unrealized_conversion_cast",
        () if from.width() < to.width() => "llvm.zext",
        () => "llvm.bitcast",
    };
    format!("{name} = {op} {value} : {from} to {to}\n")
}

fn pipe(command: &mut Command, input: String) -> Result<String, Failed> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().ok_or("standard input is piped")?;
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output()?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => {
            Err(format!("{command:?} ended with {}:\n{}", output.status, String::from_utf8_lossy(&output.stderr))
                .into())
        }
    }
}
