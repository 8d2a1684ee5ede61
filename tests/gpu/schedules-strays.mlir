// A schedule takes all of a group or nothing.
// RUN: mg-opt %s --gpu-apply-schedules | FileCheck %s

func.func private @other()

// CHECK-LABEL: func.func @with_a_call
// CHECK-NEXT: call @other
// CHECK-NEXT: linalg.add
func.func @with_a_call(%m: memref<?xf32>) {
  scf.execute_region {
    func.call @other() : () -> ()
    linalg.add ins(%m, %m : memref<?xf32>, memref<?xf32>) outs(%m : memref<?xf32>)
    scf.yield
  } {mg.group}
  return
}

// CHECK-LABEL: func.func @with_another_fill
// CHECK-NEXT: linalg.fill
// CHECK-NEXT: linalg.add
func.func @with_another_fill(%m: memref<?xf32>, %n: memref<?xf32>, %x: f32) {
  scf.execute_region {
    linalg.fill ins(%x : f32) outs(%n : memref<?xf32>)
    linalg.add ins(%m, %m : memref<?xf32>, memref<?xf32>) outs(%m : memref<?xf32>)
    scf.yield
  } {mg.group}
  return
}
