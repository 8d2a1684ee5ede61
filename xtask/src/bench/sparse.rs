//! `cargo xtask bench --sparse`: kernels on CSR matrices, beside MLIR's sparsifier and SciPy, on one thread.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::build;

const RACE: &str = include_str!("sparse.mlir");
const SIZE: usize = 100_000;
const STORED: usize = 1_000_000;

/// The result of a kernel, a start for it in `%o`, and a line that prints something of it for both sides to agree on.
type Output = [&'static str; 3];

const VECTOR: Output = [
    "!vector",
    "%e = tensor.empty(%n) : !vector %o = linalg.fill ins(%zero : f64) outs(%e : !vector) -> !vector",
    "%w = tensor.extract %r[%i] : !vector vector.print %w : f64",
];
const MATRIX: Output = [
    "!matrix",
    "%e = tensor.empty(%n, %k) : !matrix %o = linalg.fill ins(%zero : f64) outs(%e : !matrix) -> !matrix",
    "%w = tensor.extract %r[%i, %i] : !matrix vector.print %w : f64",
];
const CSR: Output = [
    "!csr",
    "%o = tensor.empty(%n, %n) : !csr",
    "%w = sparse_tensor.number_of_entries %r : !csr vector.print %w : index",
];

const PRODUCT: &str = "linalg.matmul ins(%a, %b : !csr, !csr) outs(%o : !csr)";

/// A name, the output, the op, and the same for SciPy if it has that.
const KERNELS: [(&str, Output, &str, Option<&str>); 7] = [
    ("times a vector", VECTOR, "linalg.matvec ins(%a, %x : !csr, !vector) outs(%o : !vector)", Some("a @ x")),
    ("times a dense matrix", MATRIX, "linalg.matmul ins(%a, %d : !csr, !matrix) outs(%o : !matrix)", Some("a @ d")),
    (
        "sampled dense product",
        CSR,
        "linalg.generic #sampled ins(%a, %d, %d : !csr, !matrix, !matrix) outs(%o : !csr) {
         ^bb0(%s: f64, %p: f64, %q: f64, %t: f64):
           %u = arith.mulf %p, %q : f64 %v = arith.mulf %s, %u : f64 %w = arith.addf %t, %v : f64 linalg.yield %w : f64 }",
        None,
    ),
    (
        "sum",
        CSR,
        "linalg.generic #each ins(%a, %b : !csr, !csr) outs(%o : !csr) {
         ^bb0(%p: f64, %q: f64, %t: f64): %w = arith.addf %p, %q : f64 linalg.yield %w : f64 }",
        Some("a + b"),
    ),
    (
        "product of the elements",
        CSR,
        "linalg.generic #each ins(%a, %b : !csr, !csr) outs(%o : !csr) {
         ^bb0(%p: f64, %q: f64, %t: f64): %w = arith.mulf %p, %q : f64 linalg.yield %w : f64 }",
        Some("a.multiply(b)"),
    ),
    ("matrix product", CSR, PRODUCT, Some("(a @ b).sort_indices()")),
    ("the same, with SciPy's rows unsorted", CSR, PRODUCT, Some("a @ b")),
];

const SCIPY: &str = "import numpy, scipy.io, sys, timeit
a, b = (scipy.io.mmread(name).tocsr() for name in ['a.mtx', 'b.mtx'])
x, d = numpy.full(a.shape[0], 0.5), numpy.full((a.shape[0], 32), 0.5)
print(min(timeit.repeat(sys.argv[1], globals=globals(), number=1, repeat=9)))";

const MLIR: &str = "mlir-opt-22 race.mlir --sparsifier=enable-runtime-library=$0 | mlir-runner-22 -O3 \
    --entry-point-result=void --shared-libs=$(llvm-config-22 --libdir)/libmlir_c_runner_utils.so";

pub fn run() -> Result<()> {
    let (runner, folder) = (build("mg-run")?.canonicalize()?, tempfile::tempdir()?);
    let mut random = fastrand::Rng::with_seed(1);
    for name in ["a.mtx", "b.mtx"] {
        let places =
            std::collections::BTreeSet::from_iter((0..STORED).map(|_| [(); 2].map(|()| random.usize(1..=SIZE))));
        let head = format!("%%MatrixMarket matrix coordinate real general\n{SIZE} {SIZE} {}\n", places.len());
        let entries = String::from_iter(places.iter().map(|[i, j]| format!("{i} {j} {}\n", random.u8(1..))));
        std::fs::write(folder.path().join(name), head + &entries)?;
    }
    // What a program prints before its time, and that in milliseconds. Each keeps its freed memory, as `mg-run` does.
    let time = |command: &mut Command| {
        let heap = [("MALLOC_MMAP_MAX_", "0"), ("MALLOC_TRIM_THRESHOLD_", "4000000000")];
        let output =
            command.current_dir(&folder).envs([("TENSOR0", "a.mtx"), ("TENSOR1", "b.mtx")]).envs(heap).output()?;
        ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
        let mut lines = Vec::from_iter(String::from_utf8(output.stdout)?.lines().map(String::from));
        let seconds: f64 = lines.pop().context("there is no time")?.parse()?;
        Ok((lines, 1e3 * seconds))
    };
    println!("| CSR | mg-run | MLIR | Ratio | SciPy | Ratio |\n|---|---|---|---|---|---|");
    for (name, [result, start, witness], op, scipy) in KERNELS {
        let program = RACE.replace("KERNEL", &format!("{start}\n%r = {op} -> RESULT")).replace("WITNESS", witness);
        std::fs::write(folder.path().join("race.mlir"), program.replace("RESULT", result))?;
        let (printed, ours) = time(Command::new(&runner).args(["race.mlir", "--threads=1"]))?;
        let mut theirs = f64::INFINITY;
        for with_library in ["false", "true"] {
            let (expected, taken) = time(Command::new("sh").args(["-c", MLIR, with_library]))?;
            ensure!(printed == expected, "{name}: mg-run printed {printed:?}, and MLIR {expected:?}");
            theirs = theirs.min(taken);
        }
        let beside = |other: f64| format!("{other:.1} ms | {:.2}", other / ours);
        let scipy =
            scipy.map(|expression| time(Command::new("python3").args(["-c", SCIPY, expression]))).transpose()?;
        println!(
            "| {name} | {ours:.1} ms | {} | {} |",
            beside(theirs),
            scipy.map_or(" | ".into(), |(_, taken)| beside(taken))
        );
    }
    Ok(())
}
