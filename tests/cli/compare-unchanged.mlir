// RUN: mg-rules compare --solver=none --allow-unchecked %s %S/compare-changed.mlir | FileCheck %s

// CHECK: @moved: proved, as it is unchanged
// CHECK-NEXT: @operands: not checkable
// CHECK-NEXT: @constant: not checkable
// CHECK-NEXT: @successors: not checkable
// CHECK-NEXT: @attribute: not checkable
// CHECK-NEXT: @longer: not checkable
// CHECK-NEXT: @caller: not checkable
// CHECK-NEXT: @hidden: not checkable
// CHECK-NEXT: @reader: not checkable
// CHECK-NEXT: @recursive: proved, as it is unchanged

func.func @moved(%x: i8) {
  "my.loop"() ({
    %one = arith.constant 1 : i8
    "my.use"(%x, %one) : (i8, i8) -> ()
  }) : () -> ()
  return
}

func.func @operands(%x: i8, %y: i8) {
  "my.use"(%x, %y) : (i8, i8) -> ()
  return
}

func.func @constant() {
  %zero = arith.constant 0.0 : f32
  "my.use"(%zero) : (f32) -> ()
  return
}

func.func @successors() {
  "my.branch"()[^a, ^b] : () -> ()
^a:
  return
^b:
  cf.br ^b
}

func.func @attribute() {
  "my.use"() {n = 1} : () -> ()
  return
}

func.func @longer() {
  "my.loop"() ({ "my.use"() : () -> () }) : () -> ()
  return
}

func.func @caller() {
  call @attribute() : () -> ()
  return
}

func.func @hidden() {
  "my.use"() {targets = [#my.target<@caller>]} : () -> ()
  return
}

memref.global "private" constant @table : memref<i8> = dense<1>

func.func @reader() {
  %table = memref.get_global @table : memref<i8>
  "my.use"(%table) : (memref<i8>) -> ()
  return
}

func.func @recursive(%x: i8) {
  call @moved(%x) : (i8) -> ()
  call @recursive(%x) : (i8) -> ()
  return
}
