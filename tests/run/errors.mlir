// RUN: not mg-run %s 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: there is no function 'main' to start at; did you mean 'mian'?
func.func @mian() -> i32 {
  %zero = arith.constant 0 : i32
  return %zero : i32
}

// RUN: not mg-run %s -e mian --entry-point-result=f32 2>&1 | FileCheck %s --check-prefix=RESULT
// RESULT: error: --entry-point-result is 'f32', but the result of 'mian' is 'i32'

// RUN: not mg-run %s -e takes 2>&1 | FileCheck %s --check-prefix=TAKES
// TAKES: errors.mlir:13:1: error: the entry 'takes' takes 1 argument ('i32'), but gets no inputs
func.func @takes(%x: i32) {
  return
}

// RUN: not mg-run %s -e lanes 2>&1 | FileCheck %s --check-prefix=LANES
// LANES: error: the entry 'lanes' returns 'vector<2xi32>', and only a float or an integer
func.func @lanes() -> vector<2xi32> {
  %lanes = arith.constant dense<1> : vector<2xi32>
  return %lanes : vector<2xi32>
}

// RUN: not mg-run %s -e absent 2>&1 | FileCheck %s --check-prefix=DECLARED
// DECLARED: error: the entry 'absent' is only declared
func.func private @absent()
func.func private @unused()

// RUN: not mg-run %s -e unresolved 2>&1 | FileCheck %s --check-prefix=UNRESOLVED
// UNRESOLVED: errors.mlir:26:1: error: 'absent' is used, but nothing defines it
// UNRESOLVED-NOT: {{unused|started}}
func.func @unresolved() {
  vector.print str "started\n"
  call @absent() : () -> ()
  return
}

// What the entry does not reach need not resolve.
// RUN: mg-run %s -e mian -O0 | FileCheck %s --check-prefix=UNREACHED
// UNREACHED: 0

// RUN: not mg-run %s -e mian --shared-libs=%t.so 2>&1 | FileCheck %s --check-prefix=LIBRARY
// LIBRARY: error: cannot load the library {{.*}}t.so: {{.+}}

// RUN: not MG_LLVM=%S mg-run %s -e mian 2>&1 | FileCheck %s --check-prefix=LLVM
// LLVM: error: cannot use MG_LLVM={{.*}}: it holds no libLLVM

// RUN: misused mg-run %s --device=tpu 2>&1 | FileCheck %s --check-prefix=DEVICE
// DEVICE: error: there is no device 'tpu'; there are 'cpu', 'cuda' and 'emulated'

// RUN: misused mg-run %s -O4 2>&1 | FileCheck %s --check-prefix=LEVEL
// LEVEL: invalid value '4' for '-O <LEVEL>'

// RUN: misused mg-opt %s --standalone --emit=llvm 2>&1 | FileCheck %s --check-prefix=STANDALONE
// STANDALONE: error: --standalone needs --emit=asm or --emit=obj
