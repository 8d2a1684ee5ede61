// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// RUN: MG_CUDA=%cuda mg-opt %s --emit=ptx --chip=sm_90 -o %t.ptx | ptxas -arch sm_90 %t.ptx -o %t

// CHECK-NOT: warning
// CHECK:     [-1.33594, -1.33594, -1.33301, -2.36859, -2.36914]
func.func private @printMemrefF32(memref<*xf32>)
func.func @compute(%x: f32, %wide: f64, %n: i32, %out: memref<5xf32>, %rounds: index) {
  affine.parallel (%i) = (0) to (symbol(%rounds)) {
    %brain = arith.truncf %x : f32 to bf16
    %0 = arith.extf %brain : bf16 to f32
    affine.store %0, %out[0] : memref<5xf32>
    %brain_of_wide = arith.truncf %wide : f64 to bf16
    %1 = arith.extf %brain_of_wide : bf16 to f32
    affine.store %1, %out[1] : memref<5xf32>
    %half = arith.truncf %wide : f64 to f16
    %2 = arith.extf %half : f16 to f32
    affine.store %2, %out[2] : memref<5xf32>
    %3 = math.fpowi %x, %n : f32, i32
    affine.store %3, %out[3] : memref<5xf32>
    %power = math.fpowi %half, %n : f16, i32
    %4 = arith.extf %power : f16 to f32
    affine.store %4, %out[4] : memref<5xf32>
  }
  return
}

func.func @main() {
  %x = arith.constant -1.333 : f32
  %wide = arith.constant -1.333 : f64
  %3 = arith.constant 3 : i32
  %1 = arith.constant 1 : index
  %out = memref.alloca() : memref<5xf32>
  call @compute(%x, %wide, %3, %out, %1) : (f32, f64, i32, memref<5xf32>, index) -> ()
  %any = memref.cast %out : memref<5xf32> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  return
}
