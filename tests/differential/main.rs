//! Seeded random programs must print the same however they are compiled. `docs/testing.md` describes the test.

#[macro_use]
mod text;

mod affine;
mod buffers;
mod chains;
mod control;
mod flow;
mod kernels;
mod memrefs;
mod reference;
mod scalars;
mod schedules;
mod sparse;
mod tensors;
mod tiles;
#[path = "../filetests/tools.rs"]
mod tools;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::{Arguments, Failed, Trial};

// A route is commands that each read the output of the one before. `%t` is the library made of `probe.c`.

/// `mg-run` always canonicalizes, so here it gets a program in which nothing is left for the rules to match.
const UNREWRITTEN: &str =
    "mg-opt --convert-mg-to-affine --convert-to-llvm --reconcile-unrealized-casts | mg-run -O0 --shared-libs=%t";

const OURS: [&str; 4] = [
    "mg-run -O3 --shared-libs=%t",
    "mg-opt --cse --inline --canonicalize --cse --symbol-dce | mg-run -O0 --shared-libs=%t",
    "mg-run --convert-mg-to-affine=parallel --canonicalize --lower-affine --cse -O1 --shared-libs=%t",
    "mg-opt --convert-mg-to-affine --expand-strided-metadata --lower-affine --convert-scf-to-cf --canonicalize \
     --convert-vector-to-llvm --convert-math-to-llvm --finalize-memref-to-llvm --convert-func-to-llvm \
     --convert-arith-to-llvm --convert-index-to-llvm --convert-cf-to-llvm --convert-ub-to-llvm \
     --reconcile-unrealized-casts | mg-run -O0 --shared-libs=%t",
];

/// One nest of loops and one buffer for each `linalg` op.
const UNFUSED: &str =
    "mg-opt --one-shot-bufferize --convert-to-llvm --reconcile-unrealized-casts | mg-run -O0 --shared-libs=%t";

const FUSED: [&str; 3] = [
    "mg-run -O2 --shared-libs=%t",
    EMULATED,
    "mg-opt --convert-mg-to-linalg --linalg-fuse-elementwise-ops --linalg-fuse-fill-into-reduction --one-shot-bufferize \
     --convert-to-llvm --reconcile-unrealized-casts | mg-run -O0 --shared-libs=%t",
];

/// Every shape of tile runs on any processor, as LLVM splits the vectors that are too wide.
const TILED: [&str; 4] = [
    "mg-run --shared-libs=%t",
    "mg-run --tile-linalg -O1 --shared-libs=%t",
    "mg-run --tile-linalg=vector-bits=512 -O0 --shared-libs=%t",
    "mg-run --tile-linalg=vector-registers=32 -O3 --shared-libs=%t",
];

const KERNELS: [&str; 3] = [
    "mg-run --threads=3 -O1 --shared-libs=%t",
    "mg-run --fuse-contractions=few-points=0 --one-shot-bufferize --tile-linalg=few-points=0 -O0 --shared-libs=%t",
    "mg-run --one-shot-bufferize --tile-linalg=vector-bits=512 --threads=2 -O0 --shared-libs=%t",
];

const SPARSE: [&str; 3] = [
    "mg-run -O0 --shared-libs=%t",
    "mg-opt --sparsifier | mg-run -O0 --shared-libs=%t",
    "mg-opt --canonicalize --cse | mg-run -O1 --shared-libs=%t",
];

const EMULATED: &str = "mg-run -O0 --device=emulated --shared-libs=%t";

const BUFFERIZED: [&str; 5] = [
    "mg-run -O0 --shared-libs=%t",
    "mg-run --inline -O2 --shared-libs=%t",
    "mg-opt --convert-elementwise-to-linalg --one-shot-bufferize | mg-run -O0 --shared-libs=%t",
    "mg-opt --convert-elementwise-to-linalg --one-shot-bufferize=function-boundary-type-conversion=fully-dynamic-layout-map \
     | mg-run -O0 --shared-libs=%t",
    "mg-opt --convert-elementwise-to-linalg --one-shot-bufferize --convert-linalg-to-loops --lower-affine \
     --convert-scf-to-cf --convert-func-to-llvm --expand-strided-metadata --finalize-memref-to-llvm --convert-to-llvm \
     --reconcile-unrealized-casts | mg-run -O0 --shared-libs=%t",
];

/// In generic form, since MLIR cannot read `%0#1` in the default of a `cf.switch`.
const THEIRS: &str = "mg-opt --convert-mg-to-affine --mlir-print-op-generic \
    | mlir-opt --expand-strided-metadata --lower-affine --convert-scf-to-cf --arith-expand --convert-to-llvm \
      --reconcile-unrealized-casts --mlir-print-op-generic \
    | mlir-runner --entry-point-result=void --shared-libs=%t,%runner_library";

/// The seeds take our routes in turn: many programs find more than many runs of one.
fn main() {
    let mut trials = Vec::new();
    for seed in seeds() {
        let mut add = |name: &str, test: fn(u64, &str) -> Result<(), Failed>, route: &'static str| {
            let name = format!("{name}:{seed}");
            trials.push(match tools::missing(route) {
                Some(tool) => tools::skipped(name, tool),
                None => Trial::test(name, move || test(seed, route)),
            });
        };
        let ours = OURS[seed as usize % OURS.len()];
        add("scalars", |seed, route| agree(&scalars::program(seed, false), UNREWRITTEN, route), ours);
        add("scalars-mlir", |seed, route| agree(&scalars::program(!seed, true), UNREWRITTEN, route), THEIRS);
        let tiled = TILED[seed as usize % TILED.len()];
        add("tiles", |seed, route| agree(&tiles::program(seed), UNREWRITTEN, route), tiled);
        let kernels = KERNELS[seed as usize % KERNELS.len()];
        add("kernels", |seed, route| agree(&kernels::program(seed), UNFUSED, route), kernels);
        // These take long to compile and to emulate.
        if seed % 3 == 0 {
            add("schedules", |seed, route| agree(&schedules::program(seed), UNFUSED, route), EMULATED);
        } else if seed % 12 == 1 {
            add("kernels-emulated", |seed, route| agree(&kernels::program(seed), UNFUSED, route), EMULATED);
        }
        add("tensors", follow_reference, ours);
        add("tensors-unrewritten", follow_reference, if seed % 2 == 0 { UNREWRITTEN } else { THEIRS });
        let stored = |seed, route: &str| prints(&sparse::program(seed), &[0; sparse::CASES], route);
        add("sparse", stored, SPARSE[seed as usize % SPARSE.len()]);
        add("buffers", prints_its_numbers, BUFFERIZED[seed as usize % BUFFERIZED.len()]);
        let fused = FUSED[seed as usize % FUSED.len()];
        add("chains-mg", |seed, route| fuses_exactly(&chains::of_mg(seed), UNREWRITTEN, route), fused);
        add("chains-linalg", |seed, route| fuses_exactly(&chains::of_linalg(seed), UNFUSED, route), fused);
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("MG_SEEDS") else { return 0..12 };
    let parsed = range.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?));
    parsed.expect("MG_SEEDS is a range, such as 100..200")
}

fn agree(program: &str, plain: &str, route: &str) -> Result<(), Failed> {
    with_case(program, |case| {
        let (expected, printed) = (case.run(plain)?, case.run(route)?);
        if printed == expected {
            return Ok(());
        }
        let line = printed.lines().zip(expected.lines()).take_while(|(a, b)| a == b).count();
        let [got, wanted] = [&printed, &expected].map(|text| text.lines().nth(line).unwrap_or("nothing"));
        Err(format!("`{route}` prints {got} in line {}, but without rewrites it is {wanted}", line + 1))
    })
}

/// Any NaN stands for any other.
fn fuses_exactly(program: &str, plain: &str, route: &str) -> Result<(), Failed> {
    let is_nan = |word: &str| u64::from_str_radix(word, 16).is_ok_and(|bits| f64::from_bits(bits).is_nan());
    let is_same = |a: &str, b: &str| {
        let [a, b] = [a, b].map(|line| line.split(' ').map(|word| (!is_nan(word)).then_some(word)));
        a.eq(b)
    };
    with_case(program, |case| {
        let (expected, printed) = (case.run(plain)?, case.run(route)?);
        match printed.lines().zip(expected.lines()).find(|(got, wanted)| !is_same(got, wanted)) {
            Some((got, wanted)) => Err(format!("`{route}` prints {got}, but without fusion it is {wanted}")),
            None if printed.lines().count() == expected.lines().count() => Ok(()),
            None => Err(format!("`{route}` prints another number of tensors than `{plain}`")),
        }
    })
}

fn follow_reference(seed: u64, route: &str) -> Result<(), Failed> {
    let (program, expected) = tensors::program(seed);
    with_case(&program, |case| {
        let printed = case.run(route)?;
        for (line, tensors::Expected { value, tolerance }) in printed.lines().zip(&expected) {
            if !value.tensor.is_printed_as(line, *tolerance) {
                return Err(format!("`{route}` prints {line} for {}, which is {:?}", value.name, value.tensor));
            }
        }
        match printed.lines().count() {
            count if count == expected.len() => Ok(()),
            count => Err(format!("`{route}` prints {count} tensors, not {}", expected.len())),
        }
    })
}

fn prints_its_numbers(seed: u64, route: &str) -> Result<(), Failed> {
    let (program, expected) = buffers::program(seed);
    prints(&program, &expected, route)
}

fn prints(program: &str, expected: &[i64], route: &str) -> Result<(), Failed> {
    with_case(program, |case| {
        let printed = case.run(route)?;
        match printed.lines().map(str::parse).eq(expected.iter().copied().map(Ok)) {
            true => Ok(()),
            false => Err(format!("`{route}` prints {:?}, and not {expected:?}", Vec::from_iter(printed.lines()))),
        }
    })
}

/// The files of a case that fails are kept.
fn with_case(program: &str, test: impl FnOnce(&Case) -> Result<(), String>) -> Result<(), Failed> {
    let folder = tempfile::tempdir_in(tools::SCRATCH)?;
    let case = Case { input: folder.path().join("input.mlir") };
    std::fs::write(&case.input, program)?;
    let built = case.execute("cc -shared -fPIC -fno-builtin -o %t", Path::new("tests/differential/probe.c"));
    built.and_then(|_| test(&case)).map_err(|error| format!("{error}\nsee {}", folder.keep().display()).into())
}

struct Case {
    input: PathBuf,
}

impl Case {
    fn run(&self, route: &str) -> Result<String, String> {
        let (mut input, mut output) = (self.input.clone(), String::new());
        for command in route.split('|') {
            output = self.execute(command, &input)?;
            input.set_file_name("output");
            std::fs::write(&input, &output).map_err(|error| error.to_string())?;
        }
        Ok(output)
    }

    fn execute(&self, command: &str, input: &Path) -> Result<String, String> {
        let folder = self.input.with_file_name("");
        let words: Vec<_> = command.split_whitespace().map(|word| tools::substitute(word, input, &folder)).collect();
        let program = tools::program(&words[0]).ok_or(format!("{} is not installed", words[0]))?;
        let output = Command::new(program).args(&words[1..]).arg(input).output().map_err(|error| error.to_string())?;
        if !output.status.success() || !output.stderr.is_empty() {
            let errors = String::from_utf8_lossy(&output.stderr);
            return Err(format!("`{}` ended with {}:\n{errors}", words.join(" "), output.status));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}
