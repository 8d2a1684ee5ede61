//! `Compiler`, and how arrays go in and out of a `Function`.

use mg_opt::Compiler;
use mg_opt::ndarray::{Array1, Array2, arr0, array, s};

const MODULE: &str = "
func.func @scale(%m: memref<?x?xf64>, %by: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %m, %c0 : memref<?x?xf64>
  %columns = memref.dim %m, %c1 : memref<?x?xf64>
  scf.parallel (%i, %j) = (%c0, %c0) to (%rows, %columns) step (%c1, %c1) {
    %x = memref.load %m[%i, %j] : memref<?x?xf64>
    %y = arith.mulf %x, %by : f64
    memref.store %y, %m[%i, %j] : memref<?x?xf64>
  }
  return
}
func.func @compare(%a: tensor<?xi8>, %b: tensor<?xi8>) -> (tensor<?xi1>, index) {
  %less = arith.cmpi ult, %a, %b : tensor<?xi8>
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : tensor<?xi8>
  return %less, %n : tensor<?xi1>, index
}";

#[test]
fn views_and_numbers() {
    let compare = Compiler::new().compile("in.mlir", MODULE, "compare").unwrap();
    let bytes = array![1_u8, 200, 3];
    let results = compare.call([(&bytes).into(), (&bytes.slice(s![..;-1])).into()]).unwrap();
    assert_eq!(results[0].to_array::<bool>().unwrap(), array![true, false, false].into_dyn());
    assert_eq!(results[1].to_array::<i64>().unwrap(), arr0(3).into_dyn());
    assert_eq!(results[0].to_array::<f32>().unwrap_err().to_string(), "the result is '3xi1', and not an array of f32");
    let error = compare.call([(&bytes).into(), (&Array1::<f32>::zeros(2)).into()]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the entry 'compare' takes 'tensor<?xi8>' as argument 1, but the array holds '2xf32'"
    );
}

#[test]
fn only_a_mutable_array_is_written() {
    let scale = Compiler::new().compile("in.mlir", MODULE, "scale").unwrap();
    let mut m = array![[1.0, 2.0], [3.0, 4.0]];
    scale.call([(&m).into(), 10.0.into()]).unwrap();
    scale.call([(&mut m.slice_mut(s![.., 1..])).into(), 2.0.into()]).unwrap();
    assert_eq!(m, array![[1.0, 4.0], [3.0, 8.0]]);
}

#[test]
fn several_callers_share_a_function_until_it_is_dropped() {
    for _ in 0..2 {
        let scale = Compiler::new().threads(3).compile("in.mlir", MODULE, "scale").unwrap();
        let double_often = || {
            let mut m = Array2::<f64>::ones((301, 307));
            (0..5).for_each(|_| _ = scale.call([(&mut m).into(), 2.0.into()]).unwrap());
            assert!(m.iter().all(|&x| x == 32.0));
        };
        std::thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(double_often)));
    }
}

#[test]
fn an_error_has_its_place() {
    let error = Compiler::new().compile("in.mlir", "\nfunc.func @f(", "f").err().unwrap();
    assert!(error.to_string().starts_with("in.mlir:2:"), "{error}");
}
