// RUN: mg-opt %s --plan-parallel-loops | FileCheck %s
// RUN: mg-opt %s --share-parallel-loops | FileCheck %s --check-prefix=SHARED
// RUN: mg-opt %s --share-parallel-loops --emit=llvm | FileCheck %s --check-prefix=LLVM
// RUN: mg-opt %s --emit=llvm | FileCheck %s --check-prefix=PLAIN
// PLAIN-NOT: mg_parallel_for

// CHECK-LABEL: @rows
// CHECK: mg.task_sizes = array<i64: 1, 64, 0>
// SHARED-LABEL: @rows
// SHARED: call @mg.loop.0(%c0, %c1600, %{{.*}}) {mg.tasks}
// SHARED: func.func private @mg.loop.0(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<100x1000x64xf32>, %arg4: memref<100x1000x64xf32> {mg.noalias})
// SHARED: memref.cast %arg4
// SHARED: scf.parallel ({{.*}}) = (%arg0) to (%arg1)
// LLVM: call void @mg_parallel_for(ptr @mg.loop.0.task, ptr %{{.*}}, i64 1600,
// LLVM: define internal void @mg.loop.0({{.*}}ptr noalias
func.func @rows(%from: memref<100x1000x64xf32>) -> memref<?x?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = arith.constant 100 : index
  %b = arith.constant 1000 : index
  %c = arith.constant 64 : index
  %new = memref.alloc() : memref<100x1000x64xf32>
  %to = memref.cast %new : memref<100x1000x64xf32> to memref<?x?x?xf32>
  scf.parallel (%i, %j, %k) = (%c0, %c0, %c0) to (%a, %b, %c) step (%c1, %c1, %c1) {
    %x = memref.load %from[%i, %j, %k] : memref<100x1000x64xf32>
    memref.store %x, %to[%i, %j, %k] : memref<?x?x?xf32>
  }
  return %to : memref<?x?x?xf32>
}

// Arguments may be the same memory, and so may a memref that is loaded.
// SHARED-LABEL: @aliases
// SHARED-NOT: mg.noalias
// SHARED-LABEL: @serial
func.func @aliases(%from: memref<?xf32>, %to: memref<?xf32>, %cell: memref<memref<?xf32>>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %x = memref.load %from[%i] : memref<?xf32>
    memref.store %x, %to[%i] : memref<?xf32>
  }
  %new = memref.alloc(%n) : memref<?xf32>
  memref.store %new, %cell[] : memref<memref<?xf32>>
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %same = memref.load %cell[] : memref<memref<?xf32>>
    %x = memref.load %same[%i] : memref<?xf32>
    memref.store %x, %new[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: @serial
// CHECK-NOT: mg.task_sizes
// CHECK-LABEL: @inner
func.func @serial(%m: memref<?xf32>, %x: f32, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %few = arith.constant 1000 : index
  scf.parallel (%i) = (%c0) to (%few) step (%c1) {
    memref.store %x, %m[%i] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    func.call @calls_unknown() : () -> ()
  }
  // The rounds of `%k` race.
  scf.parallel (%i, %k) = (%c0, %c0) to (%n, %n) step (%c1, %c1) {
    %old = memref.load %m[%i] : memref<?xf32>
    %new = arith.addf %old, %x : f32
    memref.store %new, %m[%i] : memref<?xf32>
  }
  %sum = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%x) -> f32 {
    %y = memref.load %m[%i] : memref<?xf32>
    scf.reduce(%y : f32) {
    ^bb0(%a: f32, %b: f32):
      %c = arith.addf %a, %b : f32
      scf.reduce.return %c : f32
    }
  }
  return %sum : f32
}

// The outer loop prints, so the inner one is chosen.
// CHECK: mg.task_sizes = array<i64: 8192>
// CHECK-NEXT: vector.print
// CHECK-NOT: mg.task_sizes
func.func @inner(%m: memref<?x?xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    scf.parallel (%j) = (%c0) to (%n) step (%c1) {
      memref.store %x, %m[%i, %j] : memref<?x?xf32>
    }
    vector.print %i : index
  }
  return
}

func.func private @unknown()
func.func private @calls_unknown() {
  call @unknown() : () -> ()
  return
}
