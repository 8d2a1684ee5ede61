// RUN: mg-run %s --device=emulated --kernel-statistics 2>&1 | FileCheck %s
// RUN: misused mg-run %s --kernel-statistics 2>&1 | FileCheck %s --check-prefix=ON_CPU
// ON_CPU: --kernel-statistics needs --device=emulated

// Two warps read 64 floats and write them. Side by side, those of a warp fill 4 sectors.
// CHECK:      kernel neighbours_kernel: 2 launches, 1024 bytes of global memory
// Far apart, each has a sector of its own. One that all lanes read counts once for each warp.
// CHECK-NEXT: kernel scattered_kernel: 1 launches, 2112 bytes of global memory
// CHECK-NOT:  {{.}}

!floats = memref<1024xf32>

func.func @neighbours(%from: !floats, %to: !floats, %1: index, %64: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1)
      workgroup(%shared : memref<64xf32, #gpu.address_space<workgroup>>)
      private(%own : memref<1xf32, #gpu.address_space<private>>) {
    %x = memref.load %from[%t] : !floats
    memref.store %x, %shared[%t] : memref<64xf32, #gpu.address_space<workgroup>>
    memref.store %x, %own[%ty] : memref<1xf32, #gpu.address_space<private>>
    gpu.barrier
    memref.store %x, %to[%t] : !floats
    gpu.terminator
  }
  return
}

func.func @scattered(%from: !floats, %to: !floats, %1: index, %64: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1) {
    %far = affine.apply affine_map<(t) -> (16 * t)>(%t)
    %x = memref.load %from[%1] : !floats
    memref.store %x, %to[%far] : !floats
    gpu.terminator
  }
  return
}

func.func @main() {
  %1 = arith.constant 1 : index
  %64 = arith.constant 64 : index
  %from = gpu.alloc() : !floats
  %to = memref.alloc() {alignment = 32} : !floats
  %any = memref.cast %to : !floats to memref<*xf32>
  gpu.host_register %any : memref<*xf32>
  call @neighbours(%from, %to, %1, %64) : (!floats, !floats, index, index) -> ()
  call @scattered(%from, %to, %1, %64) : (!floats, !floats, index, index) -> ()
  call @neighbours(%from, %to, %1, %64) : (!floats, !floats, index, index) -> ()
  gpu.host_unregister %any : memref<*xf32>
  gpu.dealloc %from : !floats
  memref.dealloc %to : !floats
  return
}
