// What the emulator finds wrong with a program.

func.func @fill(%m: memref<?xf32>, %blocks: index, %threads: index) {
  %1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %blocks, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %threads, %sy = %1, %sz = %1) {
    memref.store %one, %m[%tx] : memref<?xf32>
    gpu.terminator
  }
  return
}

// RUN: not mg-run %s --device=emulated -e host_pointer 2>&1 | FileCheck %s --check-prefix=HOST_POINTER
// HOST_POINTER: error: the launch of 'fill_kernel' failed: its argument {{[0-9]+}} points to memory of the host that is not registered
func.func @host_pointer() {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %host = memref.alloc(%4) : memref<?xf32>
  call @fill(%host, %1, %4) : (memref<?xf32>, index, index) -> ()
  return
}

// RUN: mg-run %s --device=emulated -e registered 2>&1 | FileCheck %s --check-prefix=REGISTERED
// REGISTERED: {{^}}1
func.func @registered() -> f32 {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %host = memref.alloc(%4) : memref<?xf32>
  %any = memref.cast %host : memref<?xf32> to memref<*xf32>
  gpu.host_register %any : memref<*xf32>
  call @fill(%host, %1, %4) : (memref<?xf32>, index, index) -> ()
  %x = memref.load %host[%1] : memref<?xf32>
  return %x : f32
}

// RUN: mg-run %s --device=emulated -e poison 2>&1 | FileCheck %s --check-prefix=POISON
// POISON: nan
func.func @poison() -> f32 {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  %host = memref.alloc(%4) : memref<?xf32>
  gpu.memcpy %host, %m : memref<?xf32>, memref<?xf32>
  gpu.dealloc %m : memref<?xf32>
  %x = memref.load %host[%1] : memref<?xf32>
  return %x : f32
}

// RUN: not mg-run %s --device=emulated -e host_access 2>&1 | FileCheck %s --check-prefix=HOST_ACCESS
// HOST_ACCESS: error: the host touched memory of the device; copy it with gpu.memcpy, and free it with gpu.dealloc
func.func @host_access() -> f32 {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  %x = memref.load %m[%1] : memref<?xf32>
  return %x : f32
}

// RUN: mg-run %s --device=emulated -e leak 2>&1 | FileCheck %s --check-prefix=LEAK
// LEAK: warning: the program did not free 1 buffer on the device, of 16 bytes in all
func.func @leak() {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  call @fill(%m, %1, %4) : (memref<?xf32>, index, index) -> ()
  return
}

// RUN: not mg-run %s --device=emulated -e double_free 2>&1 | FileCheck %s --check-prefix=DOUBLE_FREE
// DOUBLE_FREE: error: mgpuMemFree failed: the buffer of 16 bytes was freed before
func.func @double_free() {
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  gpu.dealloc %m : memref<?xf32>
  gpu.dealloc %m : memref<?xf32>
  return
}

// RUN: not mg-run %s --device=emulated -e foreign_free 2>&1 | FileCheck %s --check-prefix=FOREIGN_FREE
// FOREIGN_FREE: error: mgpuMemFree failed: the pointer is not one that was allocated on the device
func.func @foreign_free() {
  %4 = arith.constant 4 : index
  %host = memref.alloc(%4) : memref<?xf32>
  gpu.dealloc %host : memref<?xf32>
  return
}

// RUN: not mg-run %s --device=emulated -e use_after_free 2>&1 | FileCheck %s --check-prefix=USE_AFTER_FREE
// USE_AFTER_FREE: points to a buffer that was freed
func.func @use_after_free() {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  gpu.dealloc %m : memref<?xf32>
  call @fill(%m, %1, %4) : (memref<?xf32>, index, index) -> ()
  return
}

// RUN: not mg-run %s --device=emulated -e long_copy 2>&1 | FileCheck %s --check-prefix=LONG_COPY
// LONG_COPY: error: mgpuMemcpy failed: the range of 20 bytes at offset 0 is out of the bounds of a buffer of 16 bytes
func.func @long_copy() {
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  %5 = arith.constant 5 : index
  %host = memref.alloc(%5) : memref<?xf32>
  gpu.memcpy %m, %host : memref<?xf32>, memref<?xf32>
  return
}

// RUN: not mg-run %s --device=emulated -e long_fill 2>&1 | FileCheck %s --check-prefix=LONG_FILL
// LONG_FILL: error: mgpuMemset32 failed: the range of 20 bytes at offset 0 is out of the bounds
func.func @long_fill() {
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  %long = memref.reinterpret_cast %m to offset: [0], sizes: [5], strides: [1] : memref<?xf32> to memref<5xf32>
  %zero = arith.constant 0.0 : f32
  gpu.memset %long, %zero : memref<5xf32>, f32
  return
}

// RUN: not mg-run %s --device=emulated -e near_write 2>&1 | FileCheck %s --check-prefix=NEAR_WRITE
// NEAR_WRITE: error: the launch of 'fill_kernel' failed: it wrote out of the bounds of a buffer of 16 bytes
func.func @near_write() {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  %5 = arith.constant 5 : index
  call @fill(%m, %1, %5) : (memref<?xf32>, index, index) -> ()
  return
}

// RUN: not mg-run %s --device=emulated -e near_shared_write 2>&1 | FileCheck %s --check-prefix=NEAR_WRITE
func.func @near_shared_write() {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %m = gpu.alloc host_shared (%4) : memref<?xf32>
  %5 = arith.constant 5 : index
  call @fill(%m, %1, %5) : (memref<?xf32>, index, index) -> ()
  return
}

// RUN: not mg-run %s --device=emulated -e far_write 2>&1 | FileCheck %s --check-prefix=FAR_WRITE
// FAR_WRITE: failed in thread [64, 0, 0] of block [0, 0, 0]: it made an illegal access
func.func @far_write() {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  %100 = arith.constant 100 : index
  call @fill(%m, %1, %100) : (memref<?xf32>, index, index) -> ()
  return
}

// RUN: not mg-run %s --device=emulated -e no_blocks 2>&1 | FileCheck %s --check-prefix=NO_BLOCKS
// NO_BLOCKS: its grid is 0x1x1, but must be from 1x1x1 to 2147483647x65535x65535
func.func @no_blocks() {
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  %0 = arith.constant 0 : index
  call @fill(%m, %0, %4) : (memref<?xf32>, index, index) -> ()
  return
}

// RUN: not mg-run %s --device=emulated -e long_block 2>&1 | FileCheck %s --check-prefix=LONG_BLOCK
// LONG_BLOCK: its block is 1025x1x1, but must be from 1x1x1 to 1024x1024x64
func.func @long_block() {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %m = gpu.alloc(%4) : memref<?xf32>
  %1025 = arith.constant 1025 : index
  call @fill(%m, %1, %1025) : (memref<?xf32>, index, index) -> ()
  return
}

// RUN: not mg-run %s --device=emulated -e large_block 2>&1 | FileCheck %s --check-prefix=LARGE_BLOCK
// LARGE_BLOCK: its block has 2048 threads, and the limit is 1024
func.func @large_block() {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %512 = arith.constant 512 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %512, %sy = %4, %sz = %1) {
    gpu.barrier
    gpu.terminator
  }
  return
}

// RUN: not mg-run %s --device=emulated -e much_shared 2>&1 | FileCheck %s --check-prefix=MUCH_SHARED
// MUCH_SHARED: it declares 49156 bytes of shared memory, and the limit is 49152
func.func @much_shared() {
  %1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1)
      workgroup(%shared : memref<12289xf32, #gpu.address_space<workgroup>>) {
    %zero = arith.constant 0.0 : f32
    memref.store %zero, %shared[%tx] : memref<12289xf32, #gpu.address_space<workgroup>>
    gpu.terminator
  }
  return
}

// RUN: not mg-run %s --device=emulated -e assertion 2>&1 | FileCheck %s --check-prefix=ASSERTION
// ASSERTION: failed in thread [1, 0, 0] of block [0, 0, 0]: it trapped
func.func @assertion() {
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %4, %sy = %1, %sz = %1) {
    %holds = arith.cmpi ne, %tx, %1 : index
    cf.assert %holds, "not the second thread"
    gpu.terminator
  }
  return
}
