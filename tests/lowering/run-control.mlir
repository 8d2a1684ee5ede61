// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

// Switches, block arguments that swap, several results and indirect calls.

func.func @choose(%x: i8) {
  %a = arith.constant 10 : i8
  %b = arith.constant 20 : i8
  cf.switch %x : i8, [default: ^join(%x : i8), -128: ^join(%a : i8), 3: ^join(%b : i8)]
^join(%r: i8):
  vector.print %r : i8
  return
}

func.func @swap(%a: i8, %b: i8, %times: index) -> (i8, i8) {
  %one = index.constant 1
  cf.br ^loop(%a, %b, %times : i8, i8, index)
^loop(%x: i8, %y: i8, %left: index):
  %rest = index.sub %left, %one
  %more = index.cmp uge(%left, %one)
  cf.cond_br %more, ^loop(%y, %x, %rest : i8, i8, index), ^done
^done:
  return %x, %y : i8, i8
}

func.func @apply(%f: (i8) -> (), %x: i8) {
  call_indirect %f(%x) : (i8) -> ()
  return
}

func.func @main() -> i32 {
  %least = arith.constant -128 : i8
  %three = arith.constant 3 : i8
  %other = arith.constant -7 : i8
  %times = index.constant 5
  %r:2 = call @swap(%least, %three, %times) : (i8, i8, index) -> (i8, i8)
  // CHECK: 20
  call @choose(%r#0) : (i8) -> ()
  // CHECK-NEXT: 10
  call @choose(%r#1) : (i8) -> ()
  // CHECK-NEXT: -7
  %f = constant @choose : (i8) -> ()
  call @apply(%f, %other) : ((i8) -> (), i8) -> ()

  %holds = arith.cmpi eq, %r#0, %three : i8
  cf.assert %holds, "an odd number of swaps"
  %ok = arith.constant 0 : i32
  return %ok : i32
}
