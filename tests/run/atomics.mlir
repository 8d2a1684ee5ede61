// RUN: mg-run %s | FileCheck %s
// RUN: MG_LLVM=%old_llvm mg-run %s | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-opt %s --emit=llvm | FileCheck %s --check-prefix=LLVM

// Each change gives what the one before it left.

// LLVM: atomicrmw add ptr %{{.*}}, i32 -7 acq_rel
// LLVM: cmpxchg ptr %{{.*}} acq_rel monotonic
func.func @main() {
  %i32 = memref.alloca() : memref<i32>
  %first_i32 = arith.constant 3 : i32
  %x_i32 = arith.constant -7 : i32
  memref.store %first_i32, %i32[] : memref<i32>
  %0 = memref.atomic_rmw addi %x_i32, %i32[] : (i32, memref<i32>) -> i32
  vector.print %0 : i32 // CHECK: 3
  %1 = memref.atomic_rmw muli %x_i32, %i32[] : (i32, memref<i32>) -> i32
  vector.print %1 : i32 // CHECK-NEXT: -4
  %2 = memref.atomic_rmw maxs %x_i32, %i32[] : (i32, memref<i32>) -> i32
  vector.print %2 : i32 // CHECK-NEXT: 28
  %3 = memref.atomic_rmw maxu %x_i32, %i32[] : (i32, memref<i32>) -> i32
  vector.print %3 : i32 // CHECK-NEXT: 28
  %4 = memref.atomic_rmw xori %x_i32, %i32[] : (i32, memref<i32>) -> i32
  vector.print %4 : i32 // CHECK-NEXT: -7
  %5 = memref.atomic_rmw minu %x_i32, %i32[] : (i32, memref<i32>) -> i32
  vector.print %5 : i32 // CHECK-NEXT: 0
  %6 = memref.atomic_rmw ori %x_i32, %i32[] : (i32, memref<i32>) -> i32
  vector.print %6 : i32 // CHECK-NEXT: 0
  %7 = memref.atomic_rmw assign %x_i32, %i32[] : (i32, memref<i32>) -> i32
  vector.print %7 : i32 // CHECK-NEXT: -7
  %f32 = memref.alloca() : memref<f32>
  %first_f32 = arith.constant 3.0 : f32
  %x_f32 = arith.constant -2.0 : f32
  memref.store %first_f32, %f32[] : memref<f32>
  %8 = memref.atomic_rmw addf %x_f32, %f32[] : (f32, memref<f32>) -> f32
  vector.print %8 : f32 // CHECK-NEXT: 3
  %9 = memref.atomic_rmw mulf %x_f32, %f32[] : (f32, memref<f32>) -> f32
  vector.print %9 : f32 // CHECK-NEXT: 1
  %10 = memref.atomic_rmw addf %x_f32, %f32[] : (f32, memref<f32>) -> f32
  vector.print %10 : f32 // CHECK-NEXT: -2
  %11 = memref.atomic_rmw minnumf %x_f32, %f32[] : (f32, memref<f32>) -> f32
  vector.print %11 : f32 // CHECK-NEXT: -4
  %12 = memref.atomic_rmw maximumf %x_f32, %f32[] : (f32, memref<f32>) -> f32
  vector.print %12 : f32 // CHECK-NEXT: -4
  %13 = memref.atomic_rmw assign %x_f32, %f32[] : (f32, memref<f32>) -> f32
  vector.print %13 : f32 // CHECK-NEXT: -2
  return
}
