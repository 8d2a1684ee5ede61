// The second file of `compare-unchanged.mlir`.
// RUN: mg-rules compare --solver=none %s %s | FileCheck %s

// CHECK: 10 proved, 0 tested, 0 not checkable

func.func @moved(%x: i8) {
  %one = arith.constant 1 : i8
  "my.loop"() ({
    "my.use"(%x, %one) : (i8, i8) -> ()
  }) : () -> ()
  return
}

func.func @operands(%x: i8, %y: i8) {
  "my.use"(%y, %x) : (i8, i8) -> ()
  return
}

func.func @constant() {
  %zero = arith.constant -0.0 : f32
  "my.use"(%zero) : (f32) -> ()
  return
}

func.func @successors() {
  "my.branch"()[^b, ^a] : () -> ()
^a:
  return
^b:
  cf.br ^b
}

func.func @attribute() {
  "my.use"() {n = 2} : () -> ()
  return
}

func.func @longer() {
  "my.loop"() ({ "my.use"() : () -> () "my.use"() : () -> () }) : () -> ()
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

memref.global "private" constant @table : memref<i8> = dense<2>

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
