// RUN: mg-opt %s --emit=ptx --chip=sm_90 | FileCheck %s

// The two loads become one, which needs the second buffer to be aligned though the first has an odd size.
// CHECK: .shared .align 16 .b8 {{.*}}_1[128]
// CHECK: ld.shared.v2

!odd = memref<33xf32, #gpu.address_space<workgroup>>
!even = memref<32xf32, #gpu.address_space<workgroup>>
func.func @f(%x: f32, %out: memref<32xf32>, %threads: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%t, %ty, %tz) in (%sx = %threads, %sy = %c1, %sz = %c1) workgroup(%a : !odd, %b : !even) {
    memref.store %x, %a[%t] : !odd
    memref.store %x, %b[%t] : !even
    gpu.barrier
    %0 = memref.load %a[%c1] : !odd
    %1 = memref.load %b[%c0] : !even
    %2 = memref.load %b[%c1] : !even
    %y = math.fma %0, %1, %2 : f32
    memref.store %y, %out[%t] : memref<32xf32>
    gpu.terminator
  }
  return
}
