// RUN: mg-opt %s --convert-elementwise-to-linalg --linalg-fuse-elementwise-ops | FileCheck %s

// CHECK-LABEL: @chain(
// CHECK:       linalg.generic
// CHECK:         arith.mulf {{.*}} fastmath<nnan> : f32
// CHECK-NEXT:    math.sqrt
// CHECK-NEXT:    arith.cmpf olt, {{.*}} : f32
// CHECK-NOT:   linalg.generic
func.func @chain(%a: tensor<?xf32>) -> tensor<?xi1> {
  %square = arith.mulf %a, %a fastmath<nnan> : tensor<?xf32>
  %root = math.sqrt %square : tensor<?xf32>
  %less = arith.cmpf olt, %root, %a : tensor<?xf32>
  return %less : tensor<?xi1>
}

// CHECK-LABEL: @not_mapped(
// CHECK-NEXT:  arith.negf %arg0 : tensor<*xf32>
// CHECK-NEXT:  arith.select %arg1
func.func @not_mapped(%a: tensor<*xf32>, %c: i1, %x: tensor<2xf32>, %y: tensor<2xf32>) -> (tensor<*xf32>, tensor<2xf32>) {
  %0 = arith.negf %a : tensor<*xf32>
  %1 = arith.select %c, %x, %y : tensor<2xf32>
  return %0, %1 : tensor<*xf32>, tensor<2xf32>
}

// CHECK-LABEL: @once_for_each_column(
// CHECK:         math.tanh
// CHECK-NEXT:    linalg.yield
// CHECK:       linalg.generic
// CHECK:         arith.mulf
func.func @once_for_each_column(%x: tensor<100xf32>, %a: tensor<100x100xf32>) -> tensor<100x100xf32> {
  %scale = math.tanh %x : tensor<100xf32>
  %wide = linalg.broadcast ins(%scale : tensor<100xf32>) outs(%a : tensor<100x100xf32>) dimensions = [0]
  %scaled = arith.mulf %wide, %a : tensor<100x100xf32>
  return %scaled : tensor<100x100xf32>
}

// CHECK-LABEL: @hoisted_from_each_row(
// CHECK:         math.tanh
// CHECK-NEXT:    arith.mulf
func.func @hoisted_from_each_row(%x: tensor<100xf32>, %a: tensor<100x100xf32>) -> tensor<100x100xf32> {
  %scale = math.tanh %x : tensor<100xf32>
  %wide = linalg.broadcast ins(%scale : tensor<100xf32>) outs(%a : tensor<100x100xf32>) dimensions = [1]
  %scaled = arith.mulf %wide, %a : tensor<100x100xf32>
  return %scaled : tensor<100x100xf32>
}
