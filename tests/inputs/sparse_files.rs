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
