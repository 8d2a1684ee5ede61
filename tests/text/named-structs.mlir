// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s | mlir-opt | FileCheck %s

// CHECK: @f(!llvm.struct<"a", (i32, struct<"a">)>, !llvm.struct<"b", opaque>, !llvm.struct<"c", packed (ptr, i8)>)
func.func private @f(!llvm.struct<"a",(i32, !llvm.struct<"a">)>, !llvm.struct<"b",opaque>, !llvm.struct<"c", packed(!llvm.ptr,i8)>)

// The attributes of an argument make no alias.
// CHECK: %arg0: i8 {t.map = affine_map<(d0) -> (d0 + 1)>}
func.func @g(%x: i8 {t.map = affine_map<(i) -> (i + 1)>}) {
  return
}
