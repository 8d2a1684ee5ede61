// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-opt %s --convert-complex-to-standard --canonicalize | mg-run - | FileCheck %s

// Complex arithmetic at ordinary numbers, where a plain formula would overflow or lose its digits, and at zeros and
// infinities.

!c = complex<f64>

memref.global "private" @single : memref<complex<f32>> = dense<(1.5, -2.0)>

func.func @show(%z: !c) {
  %re = complex.re %z : !c
  %im = complex.im %z : !c
  %both = vector.from_elements %re, %im : vector<2xf64>
  vector.print %both : vector<2xf64>
  return
}

func.func @main() {
  %z = complex.constant [1.5, -2.0] : !c
  %w = complex.constant [-0.5, 3.0] : !c
  %huge = complex.constant [1.5e+308, 1.5e+308] : !c
  %tiny = complex.constant [1.0e-20, 1.0e-20] : !c
  %zero = complex.constant [0.0, 0.0] : !c
  %cut = complex.constant [-4.0, -0.0] : !c
  %far = complex.constant [710.0, 0.8] : !c
  %infinite = complex.constant [0x7FF0000000000000 : f64, 0x7FF0000000000000 : f64] : !c

  %0 = complex.add %z, %w : !c
  call @show(%0) : (!c) -> () // CHECK: ( 1, 1 )
  %1 = complex.sub %z, %w : !c
  call @show(%1) : (!c) -> () // CHECK-NEXT: ( 2, -5 )
  %2 = complex.mul %z, %w : !c
  call @show(%2) : (!c) -> () // CHECK-NEXT: ( 5.25, 5.5 )
  %3 = complex.div %z, %w : !c
  call @show(%3) : (!c) -> () // CHECK-NEXT: ( -0.72973, -0.378378 )
  %4 = complex.pow %z, %w : !c
  call @show(%4) : (!c) -> () // CHECK-NEXT: ( -10.1881, -0.723829 )
  %5 = complex.atan2 %z, %w : !c
  call @show(%5) : (!c) -> () // CHECK-NEXT: ( 2.46553, -0.243362 )
  %6 = complex.neg %z : !c
  call @show(%6) : (!c) -> () // CHECK-NEXT: ( -1.5, 2 )
  %7 = complex.conj %z : !c
  call @show(%7) : (!c) -> () // CHECK-NEXT: ( 1.5, 2 )
  %8 = complex.sign %z : !c
  call @show(%8) : (!c) -> () // CHECK-NEXT: ( 0.6, -0.8 )
  %9 = complex.rsqrt %z : !c
  call @show(%9) : (!c) -> () // CHECK-NEXT: ( 0.565685, 0.282843 )
  %10 = complex.expm1 %w : !c
  call @show(%10) : (!c) -> () // CHECK-NEXT: ( -1.60046, 0.0855936 )
  %11 = complex.log1p %z : !c
  call @show(%11) : (!c) -> () // CHECK-NEXT: ( 1.16364, -0.674741 )
  %12 = complex.sqrt %z : !c
  call @show(%12) : (!c) -> () // CHECK-NEXT: ( 1.41421, -0.707107 )
  %13 = complex.exp %z : !c
  call @show(%13) : (!c) -> () // CHECK-NEXT: ( -1.86504, -4.07519 )
  %14 = complex.log %z : !c
  call @show(%14) : (!c) -> () // CHECK-NEXT: ( 0.916291, -0.927295 )
  %15 = complex.sin %z : !c
  call @show(%15) : (!c) -> () // CHECK-NEXT: ( 3.75277, -0.256554 )
  %16 = complex.cos %z : !c
  call @show(%16) : (!c) -> () // CHECK-NEXT: ( 0.266127, 3.61778 )
  %17 = complex.tan %z : !c
  call @show(%17) : (!c) -> () // CHECK-NEXT: ( 0.00536206, -1.03692 )
  %18 = complex.tanh %z : !c
  call @show(%18) : (!c) -> () // CHECK-NEXT: ( 1.06414, 0.080391 )
  %19 = complex.div %huge, %huge : !c
  call @show(%19) : (!c) -> () // CHECK-NEXT: ( 1, 0 )
  %20 = complex.div %z, %zero : !c
  call @show(%20) : (!c) -> () // CHECK-NEXT: ( inf, -inf )
  %21 = complex.div %z, %infinite : !c
  call @show(%21) : (!c) -> () // CHECK-NEXT: ( -0, -0 )
  %22 = complex.div %infinite, %z : !c
  call @show(%22) : (!c) -> () // CHECK-NEXT: ( -inf, inf )
  %23 = complex.sqrt %huge : !c
  call @show(%23) : (!c) -> () // CHECK-NEXT: ( 1.34561e+154, 5.57369e+153 )
  %24 = complex.sqrt %cut : !c
  call @show(%24) : (!c) -> () // CHECK-NEXT: ( 0, -2 )
  %25 = complex.sqrt %infinite : !c
  call @show(%25) : (!c) -> () // CHECK-NEXT: ( inf, inf )
  %26 = complex.log %huge : !c
  call @show(%26) : (!c) -> () // CHECK-NEXT: ( 709.948, 0.785398 )
  %27 = complex.log %zero : !c
  call @show(%27) : (!c) -> () // CHECK-NEXT: ( -inf, 0 )
  %28 = complex.sign %huge : !c
  call @show(%28) : (!c) -> () // CHECK-NEXT: ( 0.707107, 0.707107 )
  %29 = complex.exp %far : !c
  call @show(%29) : (!c) -> () // CHECK-NEXT: ( 1.55644e+308, 1.60257e+308 )
  %30 = complex.tanh %far : !c
  call @show(%30) : (!c) -> () // CHECK-NEXT: ( 1, 0 )
  %31 = complex.expm1 %tiny : !c
  call @show(%31) : (!c) -> () // CHECK-NEXT: ( 1e-20, 1e-20 )
  %32 = complex.log1p %tiny : !c
  call @show(%32) : (!c) -> () // CHECK-NEXT: ( 1e-20, 1e-20 )
  %33 = complex.pow %zero, %zero : !c
  call @show(%33) : (!c) -> () // CHECK-NEXT: ( 1, 0 )
  %34 = complex.pow %zero, %z : !c
  call @show(%34) : (!c) -> () // CHECK-NEXT: ( 0, 0 )
  %least = complex.constant [3.0e-323, -1.5e-322] : !c
  %root = complex.sqrt %least : !c
  call @show(%root) : (!c) -> () // CHECK-NEXT: ( 9.50786e-162, -7.79458e-162 )
  %way = complex.sign %infinite : !c
  call @show(%way) : (!c) -> () // CHECK-NEXT: ( 0.707107, 0.707107 )

  %n = arith.constant -3 : i32
  %power = complex.powi %z, %n : !c, i32
  call @show(%power) : (!c) -> () // CHECK-NEXT: ( -0.059904, 0.022528 )
  %size = complex.abs %z : !c
  %angle = complex.angle %cut : !c
  %polar = complex.create %size, %angle : !c
  call @show(%polar) : (!c) -> () // CHECK-NEXT: ( 2.5, -3.14159 )
  %same = complex.eq %z, %z : !c
  %differs = complex.neq %z, %z : !c
  %answers = vector.from_elements %same, %differs : vector<2xi1>
  vector.print %answers : vector<2xi1> // CHECK-NEXT: ( 1, 0 )

  %cell = memref.get_global @single : memref<complex<f32>>
  %narrow = memref.load %cell[] : memref<complex<f32>>
  %bits = complex.bitcast %narrow : complex<f32> to i64
  vector.print %bits : i64 // CHECK-NEXT: -4611686017357840384

  %at = arith.constant 1 : index
  %splat = arith.constant dense<(1.0, 2.0)> : tensor<2x!c>
  %listed = arith.constant dense<[(3.0, 4.0), (5.0, 6.0)]> : tensor<2x!c>
  %products = linalg.mul ins(%splat, %listed : tensor<2x!c>, tensor<2x!c>) outs(%splat : tensor<2x!c>) -> tensor<2x!c>
  %last = tensor.extract %products[%at] : tensor<2x!c>
  call @show(%last) : (!c) -> () // CHECK-NEXT: ( -7, 16 )
  return
}
