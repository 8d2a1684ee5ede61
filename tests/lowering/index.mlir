// RUN: mg-opt %s --convert-index-to-llvm | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm | mlir-opt
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// Every `index` op.

// CHECK-LABEL: func.func @ops
func.func @ops(%a: index, %b: index, %i: i8) {
  // CHECK: llvm.mlir.constant(-4 : i64)
  %0 = index.constant -4
  // CHECK: llvm.mlir.constant(true)
  %1 = index.bool.constant true
  // CHECK: llvm.mlir.constant(64 : i64)
  %2 = index.sizeof
  // CHECK: llvm.add {{.*}} : i64
  %3 = index.add %a, %b
  // CHECK: llvm.sub {{.*}} : i64
  %4 = index.sub %a, %b
  // CHECK: llvm.mul {{.*}} : i64
  %5 = index.mul %a, %b
  // CHECK: llvm.sdiv {{.*}} : i64
  %6 = index.divs %a, %b
  // CHECK: llvm.udiv {{.*}} : i64
  %7 = index.divu %a, %b
  // CHECK: llvm.srem {{.*}} : i64
  %8 = index.rems %a, %b
  // CHECK: llvm.urem {{.*}} : i64
  %9 = index.remu %a, %b
  // CHECK: llvm.and {{.*}} : i64
  %10 = index.and %a, %b
  // CHECK: llvm.or {{.*}} : i64
  %11 = index.or %a, %b
  // CHECK: llvm.xor {{.*}} : i64
  %12 = index.xor %a, %b
  // CHECK: llvm.shl {{.*}} : i64
  %13 = index.shl %a, %b
  // CHECK: llvm.ashr {{.*}} : i64
  %14 = index.shrs %a, %b
  // CHECK: llvm.lshr {{.*}} : i64
  %15 = index.shru %a, %b
  // CHECK: llvm.intr.smax(
  %16 = index.maxs %a, %b
  // CHECK: llvm.intr.umax(
  %17 = index.maxu %a, %b
  // CHECK: llvm.intr.smin(
  %18 = index.mins %a, %b
  // CHECK: llvm.intr.umin(
  %19 = index.minu %a, %b
  // CHECK: llvm.sdiv
  // CHECK: llvm.icmp "eq" {{.*}} : i1
  %20 = index.ceildivs %a, %b
  // CHECK: llvm.sdiv
  // CHECK: llvm.icmp "ne" {{.*}} : i1
  %21 = index.floordivs %a, %b
  // CHECK: llvm.udiv
  // CHECK: llvm.urem
  %22 = index.ceildivu %a, %b
  // CHECK: llvm.icmp "sge"
  %23 = index.cmp sge(%a, %b)
  // CHECK: llvm.sext %arg2 : i8 to i64
  %24 = index.casts %i : i8 to index
  // CHECK: llvm.zext %arg2 : i8 to i64
  %25 = index.castu %i : i8 to index
  // CHECK: llvm.trunc {{.*}} : i64 to i16
  %26 = index.casts %a : index to i16
  return
}
