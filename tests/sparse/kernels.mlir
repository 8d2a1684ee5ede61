// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O0 --device=emulated | FileCheck %s
// RUN: mg-opt %s --sparsifier='enable-runtime-library=false vl=2' | mg-run - -O0 | FileCheck %s
// RUN: mg-opt %s --sparsification | FileCheck %s --check-prefix=LOOPS
// RUN: mg-opt %s --sparsification --explain-rules -o %t 2>&1 | FileCheck %s --check-prefix=EXPLAINED

!csr = tensor<2x3xf64, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>>
!csc = tensor<2x3xf64, #sparse_tensor.encoding<{ map = (i, j) -> (j : dense, i : compressed) }>>
!bsr = tensor<2x3xf64, #sparse_tensor.encoding<{ map = (i, j) -> (i floordiv 2 : dense, j : compressed, i mod 2 : dense) }>>
!v = tensor<2xf64, #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>>
#same = affine_map<(i, j) -> (i, j)>
#each = {indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}
#rows = {indexing_maps = [#same, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}

// LOOPS-LABEL: func.func @times
// LOOPS: scf.parallel
// LOOPS: mg_sparse.span
// LOOPS: scf.for
// LOOPS-NOT: scf.while
// LOOPS: return
func.func @times(%a: !csr, %x: tensor<3xf64>, %y: tensor<2xf64>) -> tensor<2xf64> {
  %r = linalg.matvec ins(%a, %x : !csr, tensor<3xf64>) outs(%y : tensor<2xf64>) -> tensor<2xf64>
  return %r : tensor<2xf64>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %a = arith.constant dense<[[1.0, 0.0, 2.0], [0.0, 0.0, 3.0]]> : !csr
  %b = arith.constant dense<[[0.0, 4.0, 5.0], [0.0, 0.0, 0.0]]> : !csc
  %none = tensor.empty() : !csr

  %x = arith.constant dense<[1.0, 10.0, 100.0]> : tensor<3xf64>
  %y = arith.constant dense<0.5> : tensor<2xf64>
  %z = call @times(%a, %x, %y) : (!csr, tensor<3xf64>, tensor<2xf64>) -> tensor<2xf64>
  %lanes = vector.transfer_read %z[%c0], %zero : tensor<2xf64>, vector<2xf64>
  // CHECK: ( 201.5, 300.5 )
  vector.print %lanes : vector<2xf64>

  // EXPLAINED: ConvertForLoopOrder
  %blocks = tensor.empty() : !bsr
  %sum = linalg.add ins(%a, %b : !csr, !csc) outs(%blocks : !bsr) -> !bsr
  // CHECK: values : ( 1, 0, 4, 0, 7, 3 )
  sparse_tensor.print %sum : !bsr

  %either = linalg.generic #each ins(%a, %b : !csr, !csc) outs(%none : !csr) {
  ^bb0(%p: f64, %q: f64, %old: f64):
    %r = sparse_tensor.binary %p, %q : f64, f64 to f64 overlap = {} left = identity right = {
    ^bb0(%s: f64):
      %negated = arith.negf %s : f64
      sparse_tensor.yield %negated : f64
    }
    linalg.yield %r : f64
  } -> !csr
  // CHECK: crd[1] : ( 0, 1, 2 )
  // CHECK-NEXT: values : ( 1, -4, 3 )
  sparse_tensor.print %either : !csr

  %gaps = linalg.generic #each ins(%a, %a : !csr, !csr) outs(%none : !csr) {
  ^bb0(%p: f64, %q: f64, %old: f64):
    %r = sparse_tensor.unary %p : f64 to f64 present = {} absent = { sparse_tensor.yield %one : f64 }
    linalg.yield %r : f64
  } -> !csr
  // CHECK: crd[1] : ( 1, 0, 1 )
  sparse_tensor.print %gaps : !csr

  // The product of the elements of each row that are below 3. The second row has none.
  %products = tensor.empty() : !v
  %small = linalg.generic #rows ins(%a : !csr) outs(%products : !v) {
  ^bb0(%p: f64, %total: f64):
    %kept = sparse_tensor.select %p : f64 {
    ^bb0(%s: f64):
      %three = arith.constant 3.0 : f64
      %is_less = arith.cmpf olt, %s, %three : f64
      sparse_tensor.yield %is_less : i1
    }
    %twice = arith.addf %kept, %kept : f64
    %r = sparse_tensor.reduce %twice, %total, %one : f64 {
    ^bb0(%s: f64, %t: f64):
      %product = arith.mulf %s, %t : f64
      sparse_tensor.yield %product : f64
    }
    linalg.yield %r : f64
  } -> !v
  // CHECK: crd[0] : ( 0 )
  // CHECK-NEXT: values : ( 8 )
  sparse_tensor.print %small : !v

  %two:2 = linalg.generic #each ins(%a : !csr) outs(%none, %none : !csr, !csr) {
  ^bb0(%p: f64, %first: f64, %second: f64):
    %square = arith.mulf %p, %p : f64
    linalg.yield %p, %square : f64, f64
  } -> (!csr, !csr)
  // CHECK: values : ( 1, 4, 9 )
  sparse_tensor.print %two#1 : !csr

  %dense = tensor.empty() : tensor<2x3xf64>
  %both:2 = linalg.generic #each ins(%a : !csr) outs(%dense, %dense : tensor<2x3xf64>, tensor<2x3xf64>) {
  ^bb0(%p: f64, %first: f64, %second: f64):
    linalg.yield %one, %p : f64, f64
  } -> (tensor<2x3xf64>, tensor<2x3xf64>)
  %corner = tensor.extract %both#1[%c0, %c0] : tensor<2x3xf64>
  // CHECK: {{^}}1
  vector.print %corner : f64
  return
}
