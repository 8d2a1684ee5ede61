// RUN: mg-run %s --threads=1 | FileCheck %s
// RUN: mg-run %s --threads=2 -O0 | FileCheck %s
// RUN: mg-run %s --threads=7 | FileCheck %s
// RUN: mg-opt %s --emit=obj --standalone -o %t.o | cc %t.o -o %t | MG_THREADS=3 %t | FileCheck %s

// Each round adds to its element, so one that runs twice or never shows in the sum.
func.func private @total(%m: memref<?x?xi64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i64
  %rows = memref.dim %m, %c0 : memref<?x?xi64>
  %columns = memref.dim %m, %c1 : memref<?x?xi64>
  %sum = scf.parallel (%i, %j) = (%c0, %c0) to (%rows, %columns) step (%c1, %c1) init (%zero) -> i64 {
    %x = memref.load %m[%i, %j] : memref<?x?xi64>
    scf.reduce(%x : i64) {
    ^bb0(%a: i64, %b: i64):
      %c = arith.addi %a, %b : i64
      scf.reduce.return %c : i64
    }
  }
  vector.print %sum : i64
  linalg.fill ins(%zero : i64) outs(%m : memref<?x?xi64>)
  return
}

func.func private @bump(%m: memref<?x?xi64>, %i: index, %j: index) {
  %old = memref.load %m[%i, %j] : memref<?x?xi64>
  %by = arith.index_cast %j : index to i64
  %new = arith.addi %old, %by : i64
  memref.store %new, %m[%i, %j] : memref<?x?xi64>
  return
}

func.func private @row(%m: memref<?x?xi64>, %i: index, %columns: index) {
  affine.parallel (%j) = (0) to (symbol(%columns)) {
    func.call @bump(%m, %i, %j) : (memref<?x?xi64>, index, index) -> ()
  }
  return
}

func.func private @strided(%m: memref<?x?xi64>, %low: index, %rows: index, %columns: index) attributes {no_inline} {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  scf.parallel (%i, %j) = (%low, %low) to (%rows, %columns) step (%c2, %c3) {
    %old = memref.load %m[%i, %j] : memref<?x?xi64>
    %by = arith.index_cast %i : index to i64
    %new = arith.addi %old, %by : i64
    memref.store %new, %m[%i, %j] : memref<?x?xi64>
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %rows = arith.constant 101 : index
  %columns = arith.constant 10007 : index
  %zero = arith.constant 0 : i64
  %static = memref.alloc() : memref<101x10007xi64>
  %m = memref.cast %static : memref<101x10007xi64> to memref<?x?xi64>
  linalg.fill ins(%zero : i64) outs(%m : memref<?x?xi64>)

  // 50 odd rows that add up to 2,500, times 3,336 columns.
  // CHECK: 8340000
  call @strided(%m, %c1, %rows, %columns) : (memref<?x?xi64>, index, index, index) -> ()
  call @total(%m) : (memref<?x?xi64>) -> ()

  // Bounds that are empty, or the wrong way round.
  // CHECK-NEXT: {{^}}0
  call @strided(%m, %c5, %c5, %columns) : (memref<?x?xi64>, index, index, index) -> ()
  call @strided(%m, %c5, %c1, %c1) : (memref<?x?xi64>, index, index, index) -> ()
  call @total(%m) : (memref<?x?xi64>) -> ()

  // A body that allocates, and calls a function with a parallel loop of its own; many times over.
  // CHECK-NEXT: 510713279221
  scf.for %round = %c0 to %rows step %c1 {
    scf.parallel (%i) = (%c0) to (%rows) step (%c1) {
      %own = memref.alloc() : memref<index>
      memref.store %i, %own[] : memref<index>
      %same = memref.load %own[] : memref<index>
      func.call @row(%m, %same, %columns) : (memref<?x?xi64>, index, index) -> ()
      memref.dealloc %own : memref<index>
    }
  }
  call @total(%m) : (memref<?x?xi64>) -> ()

  // Printing keeps its order.
  // CHECK-NEXT: {{^}}0
  // CHECK-NEXT: 1
  // CHECK-NEXT: 2
  // CHECK-NEXT: 3
  // CHECK-NEXT: 4
  scf.parallel (%i) = (%c0) to (%c5) step (%c1) {
    func.call @row(%m, %i, %columns) : (memref<?x?xi64>, index, index) -> ()
    vector.print %i : index
  }
  memref.dealloc %static : memref<101x10007xi64>
  return
}

// Each of these ends the program on all threads at once.
// RUN: not mg-run %s -e asserts --threads=4 2>&1 | FileCheck %s --check-prefix=ASSERTS
// ASSERTS: error: the program trapped: it aborted
func.func @asserts() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %many = arith.constant 1000000 : index
  scf.parallel (%i) = (%c0) to (%many) step (%c1) {
    %is_first = arith.cmpi eq, %i, %c0 : index
    cf.assert %is_first, "not the first"
  }
  return
}

func.func private @descend(%outer: memref<index>) attributes {no_inline} {
  %inner = memref.alloca() : memref<index>
  %depth = memref.load %outer[] : memref<index>
  memref.store %depth, %inner[] : memref<index>
  call @descend(%inner) : (memref<index>) -> ()
  memref.store %depth, %outer[] : memref<index>
  return
}

// RUN: not mg-run %s -e overflows --threads=2 -O0 2>&1 | FileCheck %s --check-prefix=OVERFLOWS
// OVERFLOWS: error: the program trapped: an illegal access to memory, or a stack overflow
func.func @overflows() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %top = memref.alloca() : memref<index>
    func.call @descend(%top) : (memref<index>) -> ()
  }
  return
}

// RUN: misused mg-run %s --threads=0 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: invalid value '0' for '--threads <N>'
