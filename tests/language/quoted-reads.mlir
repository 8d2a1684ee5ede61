// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/quoted-reads.pdl | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/quoted-reads.pdl --explain-rules=Fuse 2>&1 | FileCheck %s --check-prefix=WHY

// WHY: 'x.load' may read what 'memref.store' writes before the root

// CHECK-LABEL: @nothing_between
// CHECK: x.load_add
func.func @nothing_between(%m: memref<f32>, %y: f32) {
  memref.store %y, %m[] : memref<f32>
  %0 = "x.load"(%m) : (memref<f32>) -> f32
  %1 = "x.load"(%m) : (memref<f32>) -> f32
  %2 = memref.load %m[] : memref<f32>
  %3 = "x.neg"(%2) : (f32) -> f32
  %4 = "x.add"(%0, %3) : (f32, f32) -> f32
  memref.store %4, %m[] : memref<f32>
  return
}

// CHECK-LABEL: @takes_no_memory
// CHECK: x.load_add
func.func @takes_no_memory(%p: !x.poly, %m: memref<f32>, %y: f32) {
  %0 = "x.load"(%p) : (!x.poly) -> f32
  memref.store %y, %m[] : memref<f32>
  %1 = "x.add"(%0, %y) : (f32, f32) -> f32
  return
}

// CHECK-LABEL: @on_another_path
// CHECK: x.load_add
// CHECK: x.load_add
func.func @on_another_path(%m: memref<f32>, %y: f32, %c: i1) {
  %0 = "x.load"(%m) : (memref<f32>) -> f32
  cf.cond_br %c, ^writes, ^reads
^writes:
  memref.store %y, %m[] : memref<f32>
  return
^reads:
  %1 = "x.add"(%0, %y) : (f32, f32) -> f32
  scf.if %c {
    %2 = "x.add"(%0, %y) : (f32, f32) -> f32
    memref.store %2, %m[] : memref<f32>
  }
  return
}

// CHECK-LABEL: @written
// CHECK-NOT: x.load_add
func.func @written(%m: memref<f32>, %other: memref<f32>, %p: !llvm.ptr, %q: !x.ptr<f32>, %y: f32, %c: i1, %n: index) {
  %0 = "x.load"(%m) : (memref<f32>) -> f32
  memref.store %y, %other[] : memref<f32>
  %1 = "x.add"(%0, %y) : (f32, f32) -> f32

  %2 = "x.load"(%p) : (!llvm.ptr) -> f32
  llvm.store %y, %p : f32, !llvm.ptr
  %3 = "x.add"(%2, %y) : (f32, f32) -> f32

  %4 = "x.load"(%q) : (!x.ptr<f32>) -> f32
  "x.store"(%y, %q) : (f32, !x.ptr<f32>) -> ()
  %5 = "x.add"(%4, %y) : (f32, f32) -> f32

  %6 = "x.load"(%m) : (memref<f32>) -> f32
  scf.if %c {
    func.call @anything() : () -> ()
  }
  %7 = "x.add"(%6, %y) : (f32, f32) -> f32

  %8 = "x.load"(%m) : (memref<f32>) -> f32
  scf.for %i = %n to %n step %n {
    %9 = "x.add"(%8, %y) : (f32, f32) -> f32
    memref.store %9, %m[] : memref<f32>
  }

  %10 = "x.load"(%m) : (memref<f32>) -> f32
  cf.br ^loop
^loop:
  %11 = "x.add"(%10, %y) : (f32, f32) -> f32
  memref.store %11, %m[] : memref<f32>
  cf.cond_br %c, ^loop, ^done
^done:
  return
}
func.func private @anything()
