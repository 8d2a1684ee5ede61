// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s
// RUN: mg-opt %s --canonicalize --cse --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

// A buffer on the stack, filled from a global, shifted within itself, and cleared in part.

llvm.mlir.global private constant @table(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>

func.func @main() -> i32 {
  %four = llvm.mlir.constant(4 : i64) : i64
  %twelve = llvm.mlir.constant(12 : i64) : i64
  %sixteen = llvm.mlir.constant(16 : i64) : i64
  %ones = llvm.mlir.constant(-1 : i8) : i8
  %state = llvm.intr.stacksave : !llvm.ptr
  %buffer = llvm.alloca %four x i32 {alignment = 16} : (i64) -> !llvm.ptr
  %table = llvm.mlir.addressof @table : !llvm.ptr
  "llvm.intr.memcpy"(%buffer, %table, %sixteen) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %second = llvm.getelementptr %buffer[%four] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  "llvm.intr.memmove"(%second, %buffer, %twelve) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%buffer, %ones, %four) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %all = llvm.load %buffer : !llvm.ptr -> vector<4xi32>
  // CHECK: ( -1, 1, 2, 3 )
  vector.print %all : vector<4xi32>
  %reversed = llvm.shufflevector %all, %all [3, 2, 5, 4] : vector<4xi32>
  // CHECK-NEXT: ( 3, 2, 1, -1 )
  vector.print %reversed : vector<4xi32>
  llvm.intr.stackrestore %state : !llvm.ptr
  %status = llvm.mlir.zero : i32
  return %status : i32
}
