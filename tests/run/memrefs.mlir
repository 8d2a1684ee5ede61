// RUN: cc -shared -fPIC %S/memrefs.c -o %t.so | mg-run %s --shared-libs=%t.so 2>&1 | FileCheck %s
// RUN: mg-opt %s --emit=obj --standalone -O0 -o %t.o | cc %S/memrefs.c %t.o -o %t | %t 2>&1 | FileCheck %s
// MLIR's own libraries print the same.
// RUN: cc -shared -fPIC %S/memrefs.c -o %t.so | mg-run %s --shared-libs=%t.so,%runner_library,%memref_library 2>&1 | FileCheck %s

func.func private @cube() -> !llvm.ptr
func.func private @transposed() -> !llvm.ptr
func.func private @copy() -> !llvm.ptr
func.func private @scalar_descriptor() -> !llvm.ptr
func.func private @reversed_letters() -> !llvm.ptr

func.func private @memrefCopy(i64, !llvm.ptr, !llvm.ptr)
func.func private @printMemrefF32(i64, !llvm.ptr)
func.func private @_mlir_ciface_printMemrefF32(!llvm.ptr)
func.func private @_mlir_ciface_printMemref0dF32(!llvm.ptr)
func.func private @_mlir_ciface_printMemrefI8(!llvm.ptr)
func.func private @_mlir_ciface_printMemrefShapeF32(!llvm.ptr)
func.func private @_mlir_ciface_verifyMemRefF32(!llvm.ptr, !llvm.ptr) -> i64

// Standard error comes first.
// CHECK: 4 != 1 offset = 1
// CHECK-NEXT: 6 != 3 offset = 3
// CHECK-NEXT: 1 != 4 offset = 4
// CHECK-NEXT: 3 != 6 offset = 6
func.func @main() -> i64 {
  %cube = call @cube() : () -> !llvm.ptr
  %transposed = call @transposed() : () -> !llvm.ptr
  %copy = call @copy() : () -> !llvm.ptr
  %scalar = call @scalar_descriptor() : () -> !llvm.ptr
  %letters = call @reversed_letters() : () -> !llvm.ptr

  // CHECK-NEXT: Unranked Memref base@ = {{0x[0-9a-f]+}} rank = 3 offset = 0 sizes = [2, 2, 2] strides = [4, 2, 1] data =
  // CHECK-NEXT: {{^\[\[\[0, {4}4\], $}}
  // CHECK-NEXT: {{^ {2}\[2, {4}6\]\], $}}
  // CHECK-NEXT: {{^ \[\[1, {4}5\], $}}
  // CHECK-NEXT: {{^ {2}\[3, {4}7.5\]\]\]$}}
  %four = arith.constant 4 : i64
  call @memrefCopy(%four, %transposed, %copy) : (i64, !llvm.ptr, !llvm.ptr) -> ()
  call @_mlir_ciface_printMemrefF32(%copy) : (!llvm.ptr) -> ()

  // CHECK-NEXT: Unranked Memref base@ = {{.*}} rank = 0 offset = 7 sizes = [] strides = [] data =
  // CHECK-NEXT: [7.5]
  // CHECK-NEXT: {{^}}Memref base@ = {{.*}} rank = 0 offset = 7
  // CHECK-NEXT: [7.5]
  %zero = arith.constant 0 : i64
  call @printMemrefF32(%zero, %scalar) : (i64, !llvm.ptr) -> ()
  call @_mlir_ciface_printMemref0dF32(%scalar) : (!llvm.ptr) -> ()

  // CHECK-NEXT: offset = 2 sizes = [3] strides = [-1] data =
  // CHECK-NEXT: [c, b, a]
  call @_mlir_ciface_printMemrefI8(%letters) : (!llvm.ptr) -> ()

  // CHECK-NEXT: sizes = [2, 2, 2] strides = [1, 2, 4]{{$}}
  call @_mlir_ciface_printMemrefShapeF32(%transposed) : (!llvm.ptr) -> ()

  // CHECK-NEXT: {{^4$}}
  %errors = call @_mlir_ciface_verifyMemRefF32(%copy, %cube) : (!llvm.ptr, !llvm.ptr) -> i64
  return %errors : i64
}
