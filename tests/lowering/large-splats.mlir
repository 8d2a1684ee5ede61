// RUN: mg-opt %s --expand-large-splats --sink-splats | FileCheck %s

!big = tensor<4097xf32>
func.func private @use(!big)

// CHECK-LABEL: @kinds
// CHECK: arith.constant dense<1.000000e+00> : tensor<4096xf32>
// CHECK: arith.constant dense<1.000000e+00> : vector<4097xf32>
// CHECK: %[[TWO:.*]] = arith.constant 2.000000e+00 : f64
// CHECK: tensor.splat %[[TWO]] : tensor<100x100xf64>
func.func @kinds() -> (tensor<4096xf32>, vector<4097xf32>, tensor<100x100xf64>) {
  %small = arith.constant dense<1.0> : tensor<4096xf32>
  %vector = arith.constant dense<1.0> : vector<4097xf32>
  %large = mg.constant dense<2.0> : tensor<100x100xf64>
  return %small, %vector, %large : tensor<4096xf32>, vector<4097xf32>, tensor<100x100xf64>
}

// CHECK-LABEL: @into_a_branch_but_no_loop
// CHECK: scf.if
// CHECK-NEXT: tensor.splat
// CHECK-NEXT: scf.for
func.func @into_a_branch_but_no_loop(%c: i1, %n: index) {
  %t = arith.constant dense<1.0> : !big
  scf.if %c {
    scf.for %i = %n to %n step %n {
      func.call @use(%t) : (!big) -> ()
    }
    func.call @use(%t) : (!big) -> ()
  }
  return
}

// CHECK-LABEL: @before_both_branches
// CHECK: vector.print
// CHECK-NEXT: tensor.splat
// CHECK-NEXT: scf.if
func.func @before_both_branches(%c: i1) {
  %t = arith.constant dense<1.0> : !big
  vector.print %c : i1
  scf.if %c {
    func.call @use(%t) : (!big) -> ()
  } else {
    func.call @use(%t) : (!big) -> ()
  }
  return
}

// CHECK-LABEL: @among_blocks
// CHECK: tensor.splat
// CHECK-NEXT: cf.br
// CHECK: cf.cond_br
// CHECK: tensor.splat
// CHECK-NEXT: call
func.func @among_blocks(%c: i1) {
  %repeated = arith.constant dense<1.0> : !big
  %once = arith.constant dense<2.0> : !big
  cf.br ^loop
^loop:
  call @use(%repeated) : (!big) -> ()
  cf.cond_br %c, ^loop, ^end
^end:
  call @use(%once) : (!big) -> ()
  return
}
