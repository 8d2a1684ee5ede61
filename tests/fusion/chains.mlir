// RUN: mg-opt %s --convert-mg-to-linalg --linalg-fuse-elementwise-ops | FileCheck %s
// RUN: mg-opt %s --convert-mg-to-linalg --linalg-fuse-elementwise-ops | mlir-opt
// RUN: mg-opt %s --convert-mg-to-linalg --linalg-fuse-elementwise-ops=max-ops=3 | FileCheck %s --check-prefix=CUT
// RUN: mg-opt %s --convert-mg-to-linalg --linalg-fuse-elementwise-ops=max-operands=4 | FileCheck %s --check-prefix=CUT

!m = tensor<4x3xf64>
!t = tensor<3x4xf64>
!s = tensor<4x4xf64>
!any = tensor<?x?xf64>

// CHECK:       #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK-NEXT:  #map2 = affine_map<(d0, d1) -> (0, d1)>
// CHECK-NEXT:  #map3 = affine_map<(d0, d1) -> (d0, 0)>

// CHECK-LABEL: @chain
// CHECK:         tensor.empty
// CHECK-NEXT:    linalg.generic {{.*}} ins(%arg0, %arg1, %arg2, %arg3 :
// CHECK-NEXT:    ^bb0
// CHECK-NEXT:      arith.mulf
// CHECK-NEXT:      arith.addf
// CHECK-NEXT:      arith.cmpf
// CHECK-NEXT:      arith.select
// CHECK-NEXT:      arith.subf
// CHECK-NEXT:      linalg.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CUT-LABEL: @chain
// CUT:         linalg.generic
// CUT:         linalg.generic
// CUT-LABEL: @dynamic
func.func @chain(%a: !m, %b: !m, %c: !m, %d: !m) -> !m {
  %0 = mg.mul %a, %b : !m, !m -> !m
  %1 = mg.add %0, %c : !m, !m -> !m
  %2 = mg.relu %1 : !m -> !m
  %3 = mg.sub %2, %d : !m, !m -> !m
  return %3 : !m
}

// CHECK-LABEL: @dynamic
// CHECK-NOT:     tensor.empty
// CHECK:         "'mg.mul' got sizes that differ in dimension 1"
// CHECK-NOT:     tensor.empty
// CHECK:         "'mg.add' got sizes that differ in dimension 1"
// CHECK-NEXT:    tensor.empty
// CHECK-NEXT:    linalg.generic {{.*}} ins(%arg0, %arg1, %arg2 :
// CHECK-NOT:     linalg.generic
func.func @dynamic(%a: !any, %b: !any, %c: !any) -> !any {
  %0 = mg.mul %a, %b : !any, !any -> !any
  %1 = mg.transpose %0 : !any to !any
  %2 = mg.add %1, %c : !any, !any -> !any
  return %2 : !any
}

// CHECK-LABEL: @into_a_sum
// CHECK:         linalg.fill
// CHECK-NEXT:    linalg.generic {indexing_maps = [#map2, #map1, #map3], iterator_types = ["parallel", "reduction"]} ins(%arg1, %arg0 :
// CHECK-NOT:     linalg.generic
func.func @into_a_sum(%a: !t, %row: tensor<1x3xf64>) -> tensor<4x1xf64> {
  %0 = mg.transpose %a : !t to !m
  %1 = mg.neg %row : tensor<1x3xf64> -> tensor<1x3xf64>
  %2 = mg.broadcast %1 : tensor<1x3xf64> -> !m
  %3 = mg.mul %0, %2 : !m, !m -> !m
  %4 = mg.reduce %3 {axis = 1 : i64, kind = "sum"} : !m -> tensor<4x1xf64>
  return %4 : tensor<4x1xf64>
}

// Both users of the exponential end up in one body.
// CHECK-LABEL: @diamond
// CHECK:         linalg.generic {{.*}} ins(%arg0 :
// CHECK-NEXT:    ^bb0
// CHECK-NEXT:      [[E:%.*]] = math.exp
// CHECK-NEXT:      [[ROOT:%.*]] = math.sqrt [[E]]
// CHECK-NEXT:      arith.addf [[ROOT]], [[E]]
// CHECK-NOT:     linalg.generic
func.func @diamond(%a: !m) -> !m {
  %0 = mg.exp %a : !m -> !m
  %1 = mg.sqrt %0 : !m -> !m
  %2 = mg.add %1, %0 : !m, !m -> !m
  return %2 : !m
}

// CHECK-LABEL: @several_users
// CHECK:         math.exp
// CHECK-NOT:     math.exp
// CHECK:         math.log
// CHECK-NOT:     math.log
func.func @several_users(%a: !s) -> (!s, !s, !s) {
  %0 = mg.exp %a : !s -> !s
  %1 = mg.neg %0 : !s -> !s
  %2 = mg.log %a : !s -> !s
  %3 = mg.transpose %2 : !s to !s
  %4 = mg.add %2, %3 : !s, !s -> !s
  return %0, %1, %4 : !s, !s, !s
}

// CHECK-LABEL: @shared_transpose
// CHECK-NOT:     linalg.transpose
// CHECK:         linalg.generic {{.*}} ins(%arg0 :
// CHECK:         linalg.generic {{.*}} ins(%arg0 :
func.func @shared_transpose(%a: !t) -> (!m, !m) {
  %0 = mg.transpose %a : !t to !m
  %1 = mg.neg %0 : !m -> !m
  %2 = mg.exp %0 : !m -> !m
  return %1, %2 : !m, !m
}

// CHECK-LABEL: @named_ops_stay
// CHECK:         linalg.transpose
// CHECK:         linalg.generic
// CHECK:         linalg.matmul
// CHECK:         linalg.generic
func.func @named_ops_stay(%a: !m) -> !s {
  %0 = mg.transpose %a : !m to !t
  %1 = mg.neg %a : !m -> !m
  %2 = mg.matmul %1, %0 : !m, !t -> !s
  %3 = mg.relu %2 : !s -> !s
  return %3 : !s
}

// CHECK-LABEL: @splat
// CHECK:         [[TWO:%.*]] = arith.constant 2.000000e+00 : f64
// CHECK:         linalg.generic {{.*}} ins(%arg0 :
// CHECK:           arith.mulf %in, [[TWO]]
func.func @splat(%a: !m) -> !m {
  %two = mg.constant dense<2.0> : !m
  %0 = mg.mul %a, %two : !m, !m -> !m
  return %0 : !m
}

// It can only fail its check, and no one op can have both sizes.
// CHECK-LABEL: @mismatch
// CHECK:         linalg.generic
// CHECK:         cf.assert %false
// CHECK:         linalg.generic
func.func @mismatch(%a: tensor<3xf64>, %b: tensor<4xf64>) -> tensor<4xf64> {
  %0 = mg.neg %a : tensor<3xf64> -> tensor<?xf64>
  %1 = mg.add %0, %b : tensor<?xf64>, tensor<4xf64> -> tensor<4xf64>
  return %1 : tensor<4xf64>
}

// CHECK-LABEL: @outside_a_loop
// CHECK:         math.exp
// CHECK:         scf.for
// CHECK:           linalg.generic
func.func @outside_a_loop(%a: !m, %from: index, %to: index) -> !m {
  %0 = mg.exp %a : !m -> !m
  %1 = scf.for %i = %from to %to step %to iter_args(%sum = %a) -> !m {
    %next = mg.add %sum, %0 : !m, !m -> !m
    scf.yield %next : !m
  }
  return %1 : !m
}
