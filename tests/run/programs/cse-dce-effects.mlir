// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// CSE and DCE keep two like allocations apart, keep calls whose results are unused, and reload after a call that writes.
func.func @bump(%m: memref<1xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %old = memref.load %m[%c0] : memref<1xi32>
  %new = arith.addi %old, %one : i32
  memref.store %new, %m[%c0] : memref<1xi32>
  return %new : i32
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %ten = arith.constant 10 : i32
  %twenty = arith.constant 20 : i32
  %a = memref.alloc() : memref<1xi32>
  %b = memref.alloc() : memref<1xi32>
  memref.store %ten, %a[%c0] : memref<1xi32>
  memref.store %twenty, %b[%c0] : memref<1xi32>
  %before = memref.load %a[%c0] : memref<1xi32>
  %unused = call @bump(%a) : (memref<1xi32>) -> i32
  %again = call @bump(%a) : (memref<1xi32>) -> i32
  %nothing = arith.muli %again, %zero : i32
  %after = memref.load %a[%c0] : memref<1xi32>
  %other = memref.load %b[%c0] : memref<1xi32>
  vector.print %before : i32
  vector.print %nothing : i32
  vector.print %after : i32
  vector.print %other : i32
  memref.dealloc %a : memref<1xi32>
  memref.dealloc %b : memref<1xi32>
  return
}

// CHECK:      {{^}}10{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}12{{$}}
// CHECK-NEXT: {{^}}20{{$}}
// CHECK-NOT:  {{.}}
