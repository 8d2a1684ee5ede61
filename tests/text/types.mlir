// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s

// Every builtin type.

"t.op"() : () -> (i0, i1, si7, ui128, i16777215, index, none)
"t.op"() : () -> (f16, bf16, tf32, f32, f64, f80, f128)
"t.op"() : () -> (f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, f8E8M0FNU)
"t.op"() : () -> (complex<f16>, complex<i3>, tuple<>, tuple<tuple<i1>, none>)
"t.op"() : () -> (() -> (), (i1) -> (i1), (i1, i2) -> (i3, i4), () -> (() -> ()))
"t.op"() : () -> (vector<f32>, vector<3xindex>, vector<2x[4]x[2]xi1>)
"t.op"() : () -> (tensor<f64>, tensor<0xf32>, tensor<0x1xbf16>, tensor<2 x ? x i8>, tensor<*xf32>, tensor<2xvector<3xf32>, "tag">)
"t.op"() : () -> (memref<f32>, memref<?x3xi8, 0>, memref<2xf32, 1 : i32>, memref<*xf32, 2>, memref<2xmemref<?xf32>, "fast">)
"t.op"() : () -> (memref<2xf32, affine_map<(i) -> (i)>, 3>, memref<2x5xf32, affine_map<(i, j) -> (j, i)>>, memref<?xf32, strided<[?], offset: 6>>)
"t.op"() : () -> (!llvm.ptr, !llvm.ptr<0>, !llvm.ptr<3>, !llvm.array<2 x !llvm.struct<packed (i8, !llvm.ptr)>>, !llvm.func<void (i32,...)>)

// CHECK:      #map = affine_map<(d0, d1) -> (d1, d0)>
// CHECK-NEXT: module {
// CHECK-NEXT:   %0:7 = "t.op"() : () -> (i0, i1, si7, ui128, i16777215, index, none)
// CHECK-NEXT:   %1:7 = "t.op"() : () -> (f16, bf16, tf32, f32, f64, f80, f128)
// CHECK-NEXT:   %2:11 = "t.op"() : () -> (f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, f8E8M0FNU)
// CHECK-NEXT:   %3:4 = "t.op"() : () -> (complex<f16>, complex<i3>, tuple<>, tuple<tuple<i1>, none>)
// CHECK-NEXT:   %4:4 = "t.op"() : () -> (() -> (), (i1) -> i1, (i1, i2) -> (i3, i4), () -> (() -> ()))
// CHECK-NEXT:   %5:3 = "t.op"() : () -> (vector<f32>, vector<3xindex>, vector<2x[4]x[2]xi1>)
// CHECK-NEXT:   %6:6 = "t.op"() : () -> (tensor<f64>, tensor<0xf32>, tensor<0x1xbf16>, tensor<2x?xi8>, tensor<*xf32>, tensor<2xvector<3xf32>, "tag">)
// CHECK-NEXT:   %7:5 = "t.op"() : () -> (memref<f32>, memref<?x3xi8>, memref<2xf32, 1 : i32>, memref<*xf32, 2>, memref<2xmemref<?xf32>, "fast">)
// CHECK-NEXT:   %8:3 = "t.op"() : () -> (memref<2xf32, 3>, memref<2x5xf32, #map>, memref<?xf32, strided<[?], offset: 6>>)
// CHECK-NEXT:   %9:5 = "t.op"() : () -> (!llvm.ptr, !llvm.ptr, !llvm.ptr<3>, !llvm.array<2 x struct<packed (i8, ptr)>>, !llvm.func<void (i32, ...)>)
// CHECK-NEXT: }
