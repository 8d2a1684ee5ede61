// A huge splat costs nothing to compile, whether a fold made it or not, and whatever its elements are.

// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s
// RUN: mg-opt %s --canonicalize --emit=llvm | FileCheck %s --check-prefix=SMALL

// SMALL-NOT: constant_
// SMALL: define void @main(
// SMALL-NOT: constant_

func.func @byte(%t: tensor<70000000xi8>, %i: index) attributes {no_inline} {
  %x = tensor.extract %t[%i] : tensor<70000000xi8>
  vector.print %x : i8
  return
}

func.func @bit(%t: tensor<5000000xi1>, %i: index) attributes {no_inline} {
  %x = tensor.extract %t[%i] : tensor<5000000xi1>
  vector.print %x : i1
  return
}

func.func @double(%t: tensor<1000x1000xf64>, %i: index) attributes {no_inline} {
  %x = tensor.extract %t[%i, %i] : tensor<1000x1000xf64>
  vector.print %x : f64
  return
}

func.func private @never(%t: tensor<1000000000000000xi8>) attributes {no_inline} {
  return
}

func.func @only_if(%c: i1) attributes {no_inline} {
  scf.if %c {
    %one = arith.constant 1 : i8
    %t = tensor.splat %one : tensor<1000000000000000xi8>
    func.call @never(%t) : (tensor<1000000000000000xi8>) -> ()
  }
  return
}

func.func @main() {
  %i = arith.constant 999 : index
  %three = arith.constant 3 : i8
  %threes = tensor.splat %three : tensor<70000000xi8>
  %nines = arith.muli %threes, %threes : tensor<70000000xi8>
  // CHECK: 9
  call @byte(%nines, %i) : (tensor<70000000xi8>, index) -> ()

  %bits = arith.constant dense<true> : tensor<5000000xi1>
  // CHECK-NEXT: 1
  call @bit(%bits, %i) : (tensor<5000000xi1>, index) -> ()

  %halves = mg.constant dense<0.5> : tensor<1000x1000xf64>
  %seven = arith.constant 7.0 : f64
  %changed = tensor.insert %seven into %halves[%i, %i] : tensor<1000x1000xf64>
  // CHECK-NEXT: 7
  // CHECK-NEXT: 0.5
  call @double(%changed, %i) : (tensor<1000x1000xf64>, index) -> ()
  call @double(%halves, %i) : (tensor<1000x1000xf64>, index) -> ()

  %false = arith.constant false
  call @only_if(%false) : (i1) -> ()
  return
}
