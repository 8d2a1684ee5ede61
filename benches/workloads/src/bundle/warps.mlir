// A kernel with the ops that no schedule uses, whose last warp is not full. `warps_plain.mlir` says what it gives.

!short = tensor<{SIZE}x70xf32>
!buffer = memref<{SIZE}x70xf32>
!shared = memref<70xf32, #gpu.address_space<workgroup>>

func.func @warps(%a: !short) -> !short attributes {llvm.emit_c_interface} {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %last = arith.constant 69 : index
  %threads = arith.constant 70 : index
  %rows = arith.constant {SIZE} : index
  %bytes = arith.constant 280 : i32
  %host = bufferization.to_buffer %a : !short to !buffer
  %device = gpu.alloc () : !buffer
  gpu.memcpy %device, %host : !buffer, !buffer
  gpu.launch blocks(%i, %by, %bz) in (%gx = %rows, %gy = %1, %gz = %1) threads(%j, %ty, %tz) in (%sx = %threads, %sy = %1, %sz = %1)
      dynamic_shared_memory_size %bytes {
    %room = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %row = memref.view %room[%0][] : memref<?xi8, #gpu.address_space<workgroup>> to !shared
    %x = memref.load %device[%i, %j] : !buffer
    memref.store %x, %row[%j] : !shared
    gpu.barrier
    %across = arith.subi %last, %j : index
    %mirrored = memref.load %row[%across] : !shared
    %largest = gpu.all_reduce maximumf %x uniform {} : (f32) -> f32
    %y = arith.subf %mirrored, %largest : f32
    memref.store %y, %device[%i, %j] : !buffer
    gpu.terminator
  }
  gpu.memcpy %host, %device : !buffer, !buffer
  gpu.dealloc %device : !buffer
  %result = bufferization.to_tensor %host : !buffer to !short
  return %result : !short
}
