// RUN: mg-opt %s --canonicalize --explain-rules 2>&1 | FileCheck %s
// CHECK: remark: 'arith.addi' folded
// CHECK: remark: rule Identity did not fire on 'arith.muli': attribute 'value' of 'arith.constant' is 4 : i32, not 1
// CHECK: remark: rule DivideBack did not fire on 'arith.divsi': `has($flags, flag)` does not hold, where $flags is nuw
// CHECK: remark: rule CancelSelf fired on 'arith.xori'
// CHECK: remark: rule mg.pdl:5 did not fire on 'mg.transpose': its result has type 'tensor<?x2xf64>' where 'tensor<?x?xf64>' is needed

// A rule that is asked about by name also tells when its ops do not match.
// RUN: mg-opt %s --canonicalize --explain-rules=XorBack 2>&1 | FileCheck %s --check-prefix=NAMED
// NAMED-NOT: CancelSelf
// NAMED: remark: rule XorBack did not fire on 'arith.xori': operand 0 of 'arith.xori' is an argument of type i32, and not from 'arith.xori'
// NAMED-NOT: CancelSelf

// RUN: mg-opt %s --canonicalize --mlir-pass-statistics 2>&1 | FileCheck %s --check-prefix=COUNTS
// COUNTS: canonicalize
// COUNTS-NEXT: (S) 1 folded
// COUNTS-NEXT: (S) 2 rule CancelSelf

// RUN: mg-opt %s --canonicalize=max-num-rewrites=1 | FileCheck %s --check-prefix=FIRST
// FIRST: arith.xori %arg1, %arg0
// FIRST-NOT: arith.xori
// FIRST: arith.subi

func.func @f(%x: i32, %y: i32) -> (i32, i32) {
  %two = arith.constant 2 : i32
  %four = arith.addi %two, %two : i32
  %0 = arith.muli %x, %four overflow<nuw> : i32
  %1 = arith.divsi %0, %four : i32
  %2 = arith.xori %y, %x : i32
  %3 = arith.xori %1, %1 : i32
  vector.print %1 : i32
  return %2, %3 : i32, i32
}

func.func @g(%x: i32, %t: tensor<?x2xf64>) -> (i32, tensor<?x?xf64>) {
  %0 = arith.subi %x, %x : i32
  %1 = mg.transpose %t : tensor<?x2xf64> to tensor<2x?xf64>
  %2 = mg.transpose %1 : tensor<2x?xf64> to tensor<?x?xf64>
  return %0, %2 : i32, tensor<?x?xf64>
}
