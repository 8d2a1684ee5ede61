// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s

// Integers print by the sign of their type; floats in decimal where that reads back exactly, and else as bits.

"t.op"() {a = [0 : i0, 1 : i1, -1 : si1, 1 : ui1, 255 : i8, 255 : ui8, -128 : si8, 0x2A, -9223372036854775808 : index]} : () -> ()
"t.op"() {a = [340282366920938463463374607431768211455 : ui128, 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF : i128, -18446744073709551617 : i200]} : () -> ()
"t.op"() {a = [1., -0.0, 0.1, 1.0e300, 4.9e-324, 1.0e400, 123456789.0, 0.00001234567, 3.141592653589793]} : () -> ()
"t.op"() {a = [0.1 : f32, 16777216.0 : f32, 0x7FC00001 : f32, 0.1 : f16, 65504.0 : f16, 0.1 : bf16, 0.1 : tf32]} : () -> ()
"t.op"() {a = [1.5 : f80, 0x3FFF8000000000000001 : f80, -2.25 : f128, 0x3FFF0000000000000000000000000001 : f128]} : () -> ()
"t.op"() {a = [100.0 : f4E2M1FN, 0.3 : f6E2M3FN, 0.3 : f6E3M2FN, 0.3 : f8E3M4, 0.3 : f8E4M3, 1.0e10 : f8E4M3FN]} : () -> ()
"t.op"() {a = [-0.0 : f8E4M3FNUZ, 0.3 : f8E4M3B11FNUZ, 1.0e10 : f8E5M2, 0.3 : f8E5M2FNUZ, 4.0 : f8E8M0FNU]} : () -> ()

// CHECK:      module {
// CHECK-NEXT:   "t.op"() {a = [0 : i0, true, -1 : si1, 1 : ui1, -1 : i8, 255 : ui8, -128 : si8, 42, -9223372036854775808 : index]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [340282366920938463463374607431768211455 : ui128, -1 : i128, -18446744073709551617 : i200]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [1.000000e+00, -0.000000e+00, 1.000000e-01, 1.000000e+300, 4.940660e-324, 0x7FF0000000000000 : f64, 0x419D6F3454000000 : f64, 1.2345670000000001E-5, 3.1415926535897931]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [1.000000e-01 : f32, 0x4B800000 : f32, 0x7FC00001 : f32, 9.997550e-02 : f16, 6.550400e+04 : f16, 1.000980e-01 : bf16, 9.997550e-02 : tf32]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [1.500000e+00 : f80, 0x3FFF8000000000000001 : f80, -2.250000e+00 : f128, 0x3FFF0000000000000000000000000001 : f128]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [6.000000e+00 : f4E2M1FN, 2.500000e-01 : f6E2M3FN, 3.125000e-01 : f6E3M2FN, 2.968750e-01 : f8E3M4, 3.125000e-01 : f8E4M3, 0x7F : f8E4M3FN]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [0.000000e+00 : f8E4M3FNUZ, 3.125000e-01 : f8E4M3B11FNUZ, 0x7C : f8E5M2, 3.125000e-01 : f8E5M2FNUZ, 4.000000e+00 : f8E8M0FNU]} : () -> ()
// CHECK-NEXT: }
