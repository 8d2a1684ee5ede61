// A huge global that repeats one number takes no room in a file, and is filled when the program starts.

// RUN: mg-opt %s --emit=llvm | FileCheck %s --check-prefix=TEXT
// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s
// RUN: mg-opt %s --emit=obj -o %t.o | cc %t.o -o %t | %t | FileCheck %s
// RUN: mg-opt %s --emit=obj --standalone -o %t.o | cc %t.o -o %t | %t | FileCheck %s

// TEXT: @bytes = private global [70000000 x i8] zeroinitializer
memref.global "private" constant @bytes : memref<70000000xi8> = dense<3>
// TEXT: @odd = global [2 x [600000 x i24]] zeroinitializer
memref.global @odd : memref<2x600000xi24> = dense<-5>
// TEXT: @zeros = private global [70000000 x float] zeroinitializer
memref.global "private" constant @zeros : memref<70000000xf32> = dense<0.0>

// TEXT-NOT: ptr @zeros, i64 %index
// TEXT: @llvm.global_ctors

// CHECK: 3
// CHECK-NEXT: -5
// CHECK-NEXT: 0
func.func @main() -> i32 {
  %bytes = memref.get_global @bytes : memref<70000000xi8>
  %byte = affine.load %bytes[69999999] : memref<70000000xi8>
  vector.print %byte : i8
  %odd = memref.get_global @odd : memref<2x600000xi24>
  %number = affine.load %odd[1, 599999] : memref<2x600000xi24>
  vector.print %number : i24
  %zeros = memref.get_global @zeros : memref<70000000xf32>
  %zero = affine.load %zeros[69999999] : memref<70000000xf32>
  vector.print %zero : f32
  %status = arith.constant 0 : i32
  return %status : i32
}
