// RUN: mg-opt %s --emit=llvm | FileCheck %s
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// CHECK-LABEL: define i32 @loop(
// CHECK: phi i32 [ 0, %{{.*}} ], [ %{{.*}}, %{{.*}} ]
// CHECK: add nsw i32
func.func @loop(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  cf.br ^head(%zero : i32)
^head(%i: i32):
  %next = arith.addi %i, %n overflow<nsw> : i32
  %more = arith.cmpi slt, %next, %zero : i32
  cf.cond_br %more, ^head(%next : i32), ^done
^done:
  return %i : i32
}

// A phi has one value for each block before it, so a second edge gets a block of its own.
// CHECK-LABEL: define i8 @two_edges(
// CHECK: br i1
// CHECK: phi i8
// CHECK-SAME: [ 1, %
// CHECK-SAME: [ 2, %
func.func @two_edges(%c: i1) -> i8 {
  %a = arith.constant 1 : i8
  %b = arith.constant 2 : i8
  cf.cond_br %c, ^join(%a : i8), ^join(%b : i8)
^join(%x: i8):
  return %x : i8
}

func.func private @take(f16, bf16, f32, f64, f80, f128)

// CHECK-LABEL: define void @floats(
// CHECK: half 0xH3E00, bfloat 0xR3FC0, float 0x3FB99999A0000000, double 0x7FF8000000000001
// CHECK-SAME: x86_fp80 0xK3FFFC000000000000000, fp128 0xL00000000000000003FFF800000000000
func.func @floats() {
  %a = arith.constant 1.5 : f16
  %b = arith.constant 1.5 : bf16
  %c = arith.constant 0.1 : f32
  %d = arith.constant 0x7FF8000000000001 : f64
  %e = arith.constant 1.5 : f80
  %f = arith.constant 1.5 : f128
  call @take(%a, %b, %c, %d, %e, %f) : (f16, bf16, f32, f64, f80, f128) -> ()
  return
}

// CHECK-LABEL: define void @"a \22name\22"(
// CHECK: call void @"1"()
func.func @"a \"name\""() {
  call @"1"() : () -> ()
  return
// An unreachable block may have arguments, and yet no phi may be empty.
^dead(%x: i8):
  %y = arith.addi %x, %x : i8
  return
}
func.func private @"1"()
