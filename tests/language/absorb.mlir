// A rule may take the region of a removable op that only the root uses.
// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/absorb.pdl | FileCheck %s

// CHECK-LABEL: @taken
// CHECK-NEXT:    [[SQUARE:%.*]] = arith.muli
// CHECK-NEXT:    return [[SQUARE]]
func.func @taken(%a: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    %square = arith.muli %a, %a : i32
    scf.yield %square : i32
  }
  %1 = "my.take"(%0) : (i32) -> i32
  return %1 : i32
}

// CHECK-LABEL: @another_user
// CHECK:         my.take
// CHECK:         my.peek
func.func @another_user(%a: i32) -> (i32, i32) {
  %0 = scf.execute_region -> i32 {
    %square = arith.muli %a, %a : i32
    scf.yield %square : i32
  }
  %1 = "my.take"(%0) : (i32) -> i32
  %2 = "my.peek"(%0) : (i32) -> i32
  return %1, %2 : i32, i32
}

// CHECK-LABEL: @effect
// CHECK:         my.take
func.func @effect(%a: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    vector.print %a : i32
    scf.yield %a : i32
  }
  %1 = "my.take"(%0) : (i32) -> i32
  return %1 : i32
}

// CHECK-LABEL: @still_used
// CHECK:         my.both
func.func @still_used(%a: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    scf.yield %a : i32
  }
  %1 = "my.both"(%0) : (i32) -> i32
  return %1 : i32
}
