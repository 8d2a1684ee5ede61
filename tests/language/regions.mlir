// RUN: mg-opt %s --load-rules=%S/regions.pdl --allow-unregistered-dialect --regions | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/regions.pdl --allow-unregistered-dialect --regions --explain-rules 2>&1 | FileCheck %s --check-prefix=WHY

// CHECK-LABEL: func.func @closures(
// CHECK-NEXT:    %0 = arith.addi %arg0, %arg1
// CHECK-NEXT:    %1 = arith.addi %0, %arg1
// CHECK-NEXT:    %2 = arith.addi %1, %arg1
// CHECK-NEXT:    %3 = arith.addi %2, %arg1
// CHECK-NEXT:    %4 = arith.subi %arg1, %arg1
// CHECK-NEXT:    %5 = arith.subi %3, %4
func.func @closures(%x: i32, %y: i32) -> i32 {
  %0 = "t.four"(%x, %y) : (i32, i32) -> i32
  %1 = "t.nested"(%0, %y) : (i32, i32) -> i32
  return %1 : i32
}

// CHECK-LABEL: func.func @new_region(
// CHECK:         %0 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (i8) {
// CHECK-NEXT:      %1 = arith.addi %arg3, %arg1
// CHECK-NEXT:      scf.yield %1
func.func @new_region(%n: index, %x: i8) -> i8 {
  %0 = "t.repeat"(%n, %x) : (index, i8) -> i8
  return %0 : i8
}

// CHECK-LABEL: func.func @one_block(
// CHECK-NEXT:    %0 = "t.effect"()
// CHECK-NEXT:    return %0, %arg0
func.func @one_block(%x: i8) -> (i8, i8) {
  %0:2 = scf.execute_region -> (i8, i8) {
    %1 = "t.effect"() : () -> i8
    scf.yield %1, %x : i8, i8
  }
  return %0#0, %0#1 : i8, i8
}

// CHECK-LABEL: func.func @two_exits(
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.br ^bb3(%arg1 : i8)
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    cf.br ^bb3(%arg2 : i8)
// CHECK-NEXT:  ^bb3(%0: i8):
// CHECK-NEXT:    return %0
func.func @two_exits(%c: i1, %x: i8, %y: i8) -> i8 {
  %0 = scf.execute_region -> i8 {
    cf.cond_br %c, ^a, ^b
  ^a:
    scf.yield %x : i8
  ^b:
    scf.yield %y : i8
  }
  return %0 : i8
}

// CHECK-LABEL: func.func @no_room_for_blocks(
// CHECK:         scf.execute_region
// WHY: SpliceBlocks did not fire on 'scf.execute_region': it adds blocks, and the 'affine.for' around it takes only one
func.func @no_room_for_blocks() {
  affine.for %i = 0 to 2 {
    scf.execute_region {
      cf.br ^a
    ^a:
      "t.effect"() : () -> ()
      scf.yield
    }
  }
  return
}

// CHECK-LABEL: func.func @list_of_regions(
// CHECK:         case 4 {
// CHECK-NEXT:      "t.first"
// CHECK-NOT:     case
// CHECK:         default
func.func @list_of_regions(%x: index) {
  scf.index_switch %x
  case 4 { "t.first"() : () -> ()
    scf.yield }
  case 5 { "t.second"() : () -> ()
    scf.yield }
  default { scf.yield }
  return
}

// WHY: Escapes did not fire on 't.escapes': it would use a value outside the region that defines it
// WHY: Unfinished did not fire on 't.unfinished': a region cannot go to 'scf.if': it ends in no terminator
// WHY: LeftOpen did not fire on 't.left_open': it leaves a region open
// WHY: Ownerless did not fire on 't.ownerless': it builds a region for no op
// WHY: Twice did not fire on 'scf.if': it would use a region twice
// WHY: Captures did not fire on 't.captures': a region cannot go to 'func.func': it uses a value from outside
func.func @declined(%c: i1, %n: index) {
  %0 = "t.escapes"(%n) : (index) -> index
  "t.unfinished"(%c) : (i1) -> ()
  %1 = "t.left_open"(%c) : (i1) -> i1
  %2 = "t.ownerless"(%c) : (i1) -> i1
  scf.if %c { "t.effect"() : () -> () }
  "t.captures"(%c) : (i1) -> ()
  return
}
