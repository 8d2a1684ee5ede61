//! `mg-run --input` and `--output` for sparse tensors.

use std::fs;

use crate::{Folder, Ran};

const MODULE: &str = "
!csr = tensor<?x3xi16, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>>
!csf = tensor<?x?x?xf32, #sparse_tensor.encoding<{ map = (i, j, k) -> (k : compressed, i : compressed, j : compressed) }>>
func.func @twice(%x: !csr) -> !csr {
  %y = arith.addi %x, %x : !csr
  return %y : !csr
}
!waves = tensor<2x2xcomplex<f32>, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>>
func.func @dense(%x: !waves) -> tensor<2x2xcomplex<f32>> {
  %y = sparse_tensor.convert %x : !waves to tensor<2x2xcomplex<f32>>
  return %y : tensor<2x2xcomplex<f32>>
}
func.func @same(%x: !csf) -> !csf {
  return %x : !csf
}
";

const BANNER: &str = "%%MatrixMarket matrix coordinate integer general\n";

fn run(folder: &Folder, args: &str) -> Ran {
    folder.run(env!("CARGO_BIN_EXE_mg-run"), &Vec::from_iter(["in.mlir", "-O0"].into_iter().chain(args.split(' '))))
}

fn folder(file: &str) -> Folder {
    Folder::new().with("in.mlir", MODULE).with("x", file)
}

#[test]
fn a_matrix_goes_in_and_out() {
    let folder = folder(&format!("{BANNER}2 3 2\n2 1 -4\n1 3 7\n"));
    run(&folder, "-e twice --input x --output y.mtx").gives("");
    assert_eq!(fs::read_to_string(folder.path("y.mtx")).unwrap(), format!("{BANNER}2 3 2\n1 3 14\n2 1 -8\n"));
}

#[test]
fn a_plain_frostt_file_has_the_sizes_of_its_largest_indices() {
    let folder = folder("1 5 2 0.5\n4 1 1 -2\n");
    run(&folder, "-e same --input x --output y.tns").gives("");
    let saved = fs::read_to_string(folder.path("y.tns")).unwrap();
    assert_eq!(saved, "# extended FROSTT format\n3 2\n4 5 2\n4 1 1 -2\n1 5 2 0.5\n");
}

#[test]
fn complex_elements_go_from_a_sparse_file_to_a_dense_one() {
    let folder = folder("%%MatrixMarket matrix coordinate complex hermitian\n2 2 1\n2 1 3 4\n");
    run(&folder, "-e dense --input x --output y.npy").gives("");
    let array = mg_opt::npy::read(&fs::read(folder.path("y.npy")).unwrap()).unwrap();
    assert_eq!(array.to_string(), "2x2xcomplex<f32>");
    assert_eq!(*array.bytes, *[0_f32, 0.0, 3.0, -4.0, 3.0, 4.0, 0.0, 0.0].map(f32::to_ne_bytes).as_flattened());
}

#[test]
fn a_file_of_another_kind_is_named() {
    run(&folder("1 2 3 4\n"), "-e twice --input x --output y.mtx").refuses("x:1: error: the line has 4 fields");
    run(&folder("# old\r1 2 3\r"), "-e twice --input x --output y.mtx").refuses("x:1: error: a line ends in CR alone");
    assert!(run(&folder("1 2 3\n"), "-e twice --input x --output y.npy").err.contains("save it as .mtx or .tns"));
}

#[test]
fn a_fault_has_its_line() {
    for (text, fault) in [
        ("2 4 0\n", "x:2: error: the file has a size of 4 where the tensor has 3"),
        ("2 3 1\n% one\n3 1 5\n", "x:4: error: expected an integer from 1 to 2"),
        ("2 3 1\n1 1 70000\n", "x:3: error: expected an integer from -32768 to 65535"),
        ("2 3 2\n1 1 5\n", "x:3: error: the file ends after 1 of its 2 entries"),
    ] {
        let folder = folder(&format!("{BANNER}{text}"));
        run(&folder, "-e twice --input x --output y.mtx").refuses(fault);
        assert!(!folder.path("y.mtx").exists());
    }
}
