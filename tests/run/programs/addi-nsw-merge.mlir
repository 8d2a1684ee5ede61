// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// Merging two no-signed-wrap additions whose constants overflow together must drop the flag (a kept flag shows only after LLVM optimizes).
func.func @twice(%x: i8) {
  %k = arith.constant 90 : i8
  %a = arith.addi %x, %k overflow<nsw> : i8
  %b = arith.addi %a, %k overflow<nsw> : i8
  %wide = arith.extsi %b : i8 to i32
  vector.print %wide : i32
  %grew = arith.cmpi sgt, %b, %x : i8
  vector.print %grew : i1
  return
}
func.func @main() {
  %x = arith.constant -100 : i8
  call @twice(%x) : (i8) -> ()
  return
}

// CHECK:      {{^}}80{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NOT:  {{.}}
