// A large global that repeats one number is not spelled out.

// RUN: mg-opt %s --emit=llvm | FileCheck %s
// RUN: mg-opt %s --emit=llvm | llvm-as
// RUN: mg-run %s | FileCheck %s --check-prefix=RUNS

// CHECK: @halves = private constant <{ <8192 x double>, <8 x double> }> <{ <8192 x double> splat (double 0x3FE0000000000000), <8 x double> splat (double 0x3FE0000000000000) }>, align 16
memref.global "private" constant @halves : memref<2x4100xf64> = dense<0.5>

// CHECK: @sevens = global <{ <4096 x i16>, <1 x i16> }> {{.*}}, align 64
memref.global @sevens : memref<4097xi16> = dense<7> {alignment = 64}

// CHECK: @few = global [2 x i16] [i16 7, i16 7]
memref.global @few : memref<2xi16> = dense<7>

// RUNS: 4100
// RUNS-NEXT: 28672
func.func @main() {
  %halves = memref.get_global @halves : memref<2x4100xf64>
  %sevens = memref.get_global @sevens : memref<4097xi16>
  %zero = arith.constant 0.0 : f64
  %sum = affine.for %i = 0 to 8200 iter_args(%so_far = %zero) -> f64 {
    %x = affine.load %halves[%i floordiv 4100, %i mod 4100] : memref<2x4100xf64>
    %next = arith.addf %so_far, %x : f64
    affine.yield %next : f64
  }
  vector.print %sum : f64
  %nothing = arith.constant 0 : i16
  affine.store %nothing, %sevens[5] : memref<4097xi16>
  %total = affine.for %i = 0 to 4097 iter_args(%so_far = %nothing) -> i16 {
    %x = affine.load %sevens[%i] : memref<4097xi16>
    %next = arith.addi %so_far, %x : i16
    affine.yield %next : i16
  }
  vector.print %total : i16
  return
}
