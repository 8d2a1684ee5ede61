// MLIR 22 compares only the low 32 bits, and so takes the first case for 2^32 + 1.
// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s

func.func @classify(%x: index) {
  %class = scf.index_switch %x -> index
  case 1 { scf.yield %x : index }
  default {
    %zero = arith.constant 0 : index
    scf.yield %zero : index
  }
  vector.print %class : index
  return
}

// CHECK:      {{^1$}}
// CHECK-NEXT: {{^0$}}
func.func @main() {
  %near = arith.constant 1 : index
  %far = arith.constant 4294967297 : index
  call @classify(%near) : (index) -> ()
  call @classify(%far) : (index) -> ()
  return
}
