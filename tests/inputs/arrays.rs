//! `mg-run --input`, `--output` and `--repeat`.

use std::fs;

use crate::{Folder, Ran};

const MODULE: &str = r#"
func.func @twice(%x: tensor<?x3xi32>, %by: i32) -> (tensor<?x3xi32>, i32) {
  %y = arith.addi %x, %x : tensor<?x3xi32>
  return %y, %by : tensor<?x3xi32>, i32
}
memref.global "private" constant @constant : memref<2xi32> = dense<[7, 8]>
memref.global "private" @cell : memref<memref<i32>> = uninitialized
func.func @views(%m: memref<2x3xi32>) -> (memref<2xi32, strided<[3], offset: 2>>, memref<2xi32>, memref<i32>, memref<i32>, memref<i32>) {
  %x = affine.load %m[1, 2] : memref<2x3xi32>
  %y = arith.addi %x, %x : i32
  affine.store %y, %m[1, 2] : memref<2x3xi32>
  %column = memref.subview %m[0, 2] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 2>>
  %global = memref.get_global @constant : memref<2xi32>
  %new = memref.alloc() : memref<i32>
  memref.store %y, %new[] : memref<i32>
  %cell = memref.get_global @cell : memref<memref<i32>>
  %kept = memref.alloc() : memref<i32>
  memref.store %x, %kept[] : memref<i32>
  memref.store %kept, %cell[] : memref<memref<i32>>
  return %column, %global, %new, %new, %kept : memref<2xi32, strided<[3], offset: 2>>, memref<2xi32>, memref<i32>, memref<i32>, memref<i32>
}
func.func @checked(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %holds = arith.cmpi sgt, %x, %zero : i32
  cf.assert %holds, "not positive"
  return %x : i32
}
func.func @by_columns(%m: memref<2x3xi32, strided<[1, 2]>>) {
  return
}
func.func @lanes(%x: vector<2xi32>) {
  return
}
"#;

fn file(descriptor: &str, order: &str, shape: &str, data: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let header = format!("{{'descr': {descriptor}, 'fortran_order': {order}, 'shape': {shape}, }}\n");
    [&b"\x93NUMPY\x01\x00"[..], &(header.len() as u16).to_le_bytes(), header.as_bytes(), &Vec::from_iter(data)].concat()
}

fn ints(shape: &str, numbers: &[i32]) -> Vec<u8> {
    file("'<i4'", "False", shape, numbers.iter().flat_map(|number| number.to_le_bytes()))
}

fn folder() -> Folder {
    Folder::new()
        .with("in.mlir", MODULE)
        .with("x.npy", ints("(2, 3)", &[1, 2, 3, 4, 5, 6]))
        .with("n.npy", ints("()", &[-9]))
}

fn run(folder: &Folder, args: &str) -> Ran {
    folder.run(env!("CARGO_BIN_EXE_mg-run"), &["in.mlir"].into_iter().chain(args.split(' ')).collect::<Vec<_>>())
}

#[track_caller]
fn assert_holds(folder: &Folder, name: &str, shape: &str, numbers: &[i32]) {
    let saved = mg_opt::npy::read(&fs::read(folder.path(name)).unwrap());
    assert_eq!(saved.unwrap(), mg_opt::npy::read(&ints(shape, numbers)).unwrap());
}

#[test]
fn either_order_of_dimensions_and_of_bytes() {
    let by_columns = [1_i32, 4, 2, 5, 3, 6].into_iter().flat_map(i32::to_be_bytes);
    let folder = folder().with("f.npy", file("'>i4'", "True", "(2, 3)", by_columns));
    for input in ["x.npy", "f.npy"] {
        run(&folder, &format!("-e twice --input={input} --input n.npy --output=y.npy --output=m.npy")).gives("");
        assert_holds(&folder, "y.npy", "(2, 3)", &[2, 4, 6, 8, 10, 12]);
        assert_holds(&folder, "m.npy", "()", &[-9]);
    }
}

#[test]
fn no_elements() {
    let folder = folder().with("none.npy", ints("(0, 3)", &[]));
    run(&folder, "-e twice --input=none.npy --input=n.npy --output=y.npy --output=m.npy").gives("");
    assert_holds(&folder, "y.npy", "(0, 3)", &[]);
}

#[test]
fn each_repeat_starts_from_the_files_and_frees_only_what_is_its_own() {
    let folder = folder();
    let ran = run(&folder, "-e views --input=x.npy --output=a --output=b --output=c --output=d --output=e --repeat=3");
    ran.gives("");
    assert!(ran.err.starts_with("best of 3 runs: 0.") && ran.err.ends_with(" s\n"), "{ran:?}");
    assert_holds(&folder, "a", "(2,)", &[3, 12]);
    assert_holds(&folder, "b", "(2,)", &[7, 8]);
    assert_holds(&folder, "d", "()", &[12]);
    assert_holds(&folder, "e", "()", &[6]);
}

#[test]
fn a_number_is_printed_once() {
    assert_eq!(run(&folder().with("p.npy", ints("()", &[5])), "-e checked --input=p.npy --repeat=2").out, "5\n");
}

#[test]
fn mismatches() {
    let folder = folder().with("wide.npy", ints("(1, 4)", &[0; 4])).with("f.npy", file("'<f4'", "False", "()", [0; 4]));
    for (args, error) in [
        (
            "-e twice --input=wide.npy --input=n.npy",
            "takes 'tensor<?x3xi32>' as argument 0, but wide.npy holds '1x4xi32'",
        ),
        ("-e twice --input=x.npy --input=f.npy", "takes 'i32' as argument 1, but f.npy holds 'f32'"),
        ("-e twice --input=x.npy", "takes 2 arguments ('tensor<?x3xi32>', 'i32'), but gets 1 input ('2x3xi32')"),
        (
            "-e twice --input=x.npy --input=n.npy --output=y",
            "has 2 results ('tensor<?x3xi32>', 'i32'), but there is 1 output",
        ),
        ("-e twice --input=x.npy --input=n.npy", "save each result with --output"),
        ("-e by_columns --input=x.npy", "but x.npy holds '2x3xi32' in row-major order"),
        ("-e lanes --input=x.npy", "takes 'vector<2xi32>' as argument 0, and only numbers"),
        ("-e checked --input=absent.npy", "cannot read absent.npy: "),
    ] {
        run(&folder, args).refuses(error);
    }
    assert_eq!(run(&folder, "-e twice --input=x.npy --input=n.npy --output=y --output=y").status, Some(2));
}

#[test]
fn faulty_files() {
    let whole = ints("(2,)", &[1, 2]);
    for (bytes, error) in [
        (b"1,2,3\n".to_vec(), "it is not a .npy file"),
        (b"PK\x03\x04".to_vec(), "it is an archive"),
        (whole[..20].to_vec(), "it ends within its header"),
        (whole[..whole.len() - 1].to_vec(), "it has 7 bytes of data, where '2xi32' needs 8"),
        (ints("(4611686018427387904, 4)", &[]), "its shape is too large"),
        (ints("(-1,)", &[]), "its header is faulty"),
        (file("'|O'", "False", "()", []), "its elements have the type '|O'"),
        (file(&"[(".repeat(1000), "False", "()", []), "its elements are not plain numbers"),
    ] {
        run(&folder().with("bad.npy", bytes), "-e checked --input=bad.npy")
            .refuses(&format!("cannot read bad.npy: {error}"));
    }
}

#[test]
fn a_failed_run_leaves_the_outputs() {
    let folder = folder().with("y.npy", "old");
    run(&folder, "-e checked --input=n.npy --output=y.npy").refuses("not positive");
    run(&folder, "-e twice --input=x.npy --input=n.npy --output=y.npy --output=absent/m.npy")
        .refuses("cannot write absent");
    assert_eq!(fs::read(folder.path("y.npy")).unwrap(), b"old");
}
