// RUN: mg-run %s -O3 | FileCheck %s
// RUN: mg-opt %s --emit=llvm | FileCheck %s --check-prefix=EXACT
// RUN: mg-opt %s --emit=llvm --fast-math | FileCheck %s --check-prefix=FUSED
// RUN: mg-run %s --fast-math | FileCheck %s --check-prefix=EITHER
// RUN: mg-opt %s --emit=obj --standalone -o %t.o | cc %t.o -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s
// RUN: misused mg-opt %s --fast-math 2>&1 | FileCheck %s --check-prefix=MISUSED

// EXACT-NOT: contract
// EXACT: define internal void @mg_multiply_
// EXACT-NOT: contract
// FUSED: fadd contract <2 x double>
// MISUSED: --fast-math needs --emit=llvm, --emit=asm or --emit=obj

!a = memref<67x1xf64>
!b = memref<1x131xf64>
!c = memref<67x131xf64>

// (1 + 2^-30)^2 - (1 + 2^-29) is 2^-60, or 0 if the product is rounded first.
func.func @main() {
  %x = arith.constant 0x3FF0000000400000 : f64
  %start = arith.constant 0xBFF0000000800000 : f64
  %a = memref.alloc() : !a
  %b = memref.alloc() : !b
  %c = memref.alloc() : !c
  linalg.fill ins(%x : f64) outs(%a : !a)
  linalg.fill ins(%x : f64) outs(%b : !b)
  linalg.fill ins(%start : f64) outs(%c : !c)
  linalg.matmul ins(%a, %b : !a, !b) outs(%c : !c)
  %first = affine.load %c[0, 0] : !c
  %last = affine.load %c[66, 130] : !c
  vector.print %first : f64
  vector.print %last : f64
  // CHECK: {{^}}0{{$}}
  // CHECK-NEXT: {{^}}0{{$}}
  // EITHER: {{^(0|8.67362e-19)$}}
  // EITHER-NEXT: {{^(0|8.67362e-19)$}}
  memref.dealloc %a : !a
  memref.dealloc %b : !b
  memref.dealloc %c : !c
  return
}
