// RUN: mg-opt %s --allow-unregistered-dialect --load-rules=%S/graphs.pdl --canonicalize | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --load-rules=%S/graphs.pdl --canonicalize --explain-rules 2>&1 | FileCheck %s --check-prefix=WHY

// CHECK-LABEL: func.func @counter
// CHECK: %[[R:.*]] = net.reg %[[NEXT:.*]] :
// CHECK-NEXT: %[[NEXT]] = arith.addi %[[R]], %c5_i8
// CHECK-NEXT: net.out %[[R]]
func.func @counter() {
  net.circuit {
    %r = net.reg %back : i8
    %back = net.not %inverted : i8
    %inverted = net.not %next : i8
    %next = arith.addi %half, %four : i8
    %half = arith.addi %r, %one : i8
    %four = arith.addi %two, %two : i8
    %one = arith.constant 1 : i8
    %two = arith.constant 2 : i8
    net.out %r : i8
  }
  return
}

// CHECK-LABEL: func.func @own_result
// CHECK: %[[HELD:.*]] = net.hold %arg0, %arg1
// CHECK-NEXT: %[[SELF:.*]] = net.reg %[[SELF2:.*]] :
// CHECK-NEXT: net.out %[[HELD]], %[[SELF2]]
func.func @own_result(%c: i1, %x: i8) {
  net.circuit {
    %next = arith.select %c, %x, %r : i8
    %r = net.reg %next : i8
    %self = "net.latch"(%self) : (i8) -> i8
    net.out %r, %self : i8, i8
  }
  return
}

// CHECK-LABEL: func.func @dead_loop
// CHECK-NEXT: net.circuit {
// CHECK-NEXT: net.out %arg0
func.func @dead_loop(%x: i8) {
  net.circuit {
    %r = net.reg %next : i8
    %next = arith.muli %r, %x : i8
    net.out %x : i8
  }
  return
}

// CHECK-LABEL: func.func @endless
// CHECK: net.not
// CHECK: net.out
// WHY: rule NotNot did not fire on 'net.not': it would replace the root by itself
// WHY: rule MergeAdds did not fire on 'arith.addi': its pattern meets its own root again
// WHY: rule Retime did not fire on 'arith.xori': rules have followed a cycle from here for the limit of 4 laps
func.func @endless() {
  %one = arith.constant 1 : i8
  %seven = arith.constant 7 : i8
  net.circuit {
    %a = net.not %b : i8
    %b = net.not %a : i8
    %self = net.not %self : i8
    %sum = arith.addi %sum, %one : i8
    %user = arith.addi %sum, %one : i8
    %r = net.reg %next : i8
    %next = arith.xori %r, %seven : i8
    net.out %a, %self, %user, %next : i8, i8, i8, i8
  }
  return
}

// CHECK-LABEL: func.func @unknown_op
// CHECK: %[[R:.*]] = "other.reg"(%[[R2:.*]]) :
// CHECK-NEXT: "other.out"(%[[R2]])
func.func @unknown_op() {
  "other.module"() ({
    %r = "other.reg"(%next) : (i8) -> i8
    %next = arith.addi %r, %zero : i8
    %zero = arith.constant 0 : i8
    "other.out"(%r) : (i8) -> ()
  }) : () -> ()
  return
}

// CHECK: "other.out"(%[[TOP:.*]]) :
// CHECK-NEXT: %[[TOP]] = net.reg %[[TOP]] :
"other.out"(%twice) : (i8) -> ()
%twice = net.not %once : i8
%once = net.not %top : i8
%top = net.reg %twice : i8
