// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

#old = #nvvm.target<chip = "sm_50", O = 2>
!shared = memref<4xf32, #gpu.address_space<workgroup>>

module attributes {gpu.container_module} {
  // The parts of a target are put in order, and those at their defaults are left out.
  // CHECK: gpu.module @m<#gpu.select_object<1 : i64>> [#nvvm.target, #nvvm.target<O = 3, chip = "sm_80", flags = {fast}, link = ["a.bc"]>] {
  gpu.module @m <#gpu.select_object<1>> [#old, #nvvm.target<link = ["a.bc"], flags = {fast}, chip = "sm_80", O = 3>] {
    // CHECK-NEXT: gpu.func @k(%arg0: f32) workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>> {llvm.align = 16 : i64})
    // CHECK-SAME: private(%arg2 : memref<f32, 5>) kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
    // GENERIC: "gpu.func"() <{function_type = (f32) -> (), known_block_size = array<i32: 32, 1, 1>, workgroup_attrib_attrs =
    // GENERIC: }) {gpu.kernel, sym_name = "k", workgroup_attributions = 1 : i64} : () -> ()
    gpu.func @k(%x: f32) workgroup(%w: !shared {llvm.align = 16}) private(%p: memref<f32, 5>) kernel
        attributes {known_block_size = array<i32: 32, 1, 1>} {
      // CHECK-NEXT: %thread_id_x = gpu.thread_id x upper_bound 32
      %0 = gpu.thread_id x upper_bound 32
      // CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
      %1 = gpu.grid_dim z
      // CHECK-NEXT: %0 = nvvm.read.ptx.sreg.tid.y range <i32, 0, 8> : i32
      %2 = nvvm.read.ptx.sreg.tid.y range <i32, 0, 8> : i32
      // CHECK-NEXT: gpu.barrier
      gpu.barrier
      gpu.return
    }
  }

  // CHECK: gpu.binary @b [#gpu.object<#nvvm.target, properties = {O = 2 : i32}, assembly = "ret;\0A">, #gpu.object<#nvvm.target, "x">]
  // GENERIC: offloadingHandler = #gpu.select_object, sym_name = "b"
  gpu.binary @b [#gpu.object<#old, properties = {O = 2 : i32}, assembly = "ret;\n">, #gpu.object<#old, fatbin = "x">]

  // CHECK-LABEL: func.func @memory
  func.func @memory(%n: index, %x: f32, %host: memref<?xf32>) {
    // CHECK-NEXT: %0 = gpu.wait async
    %start = gpu.wait async
    // CHECK-NEXT: %memref, %asyncToken = gpu.alloc async [%0] (%arg0) : memref<?xf32>
    %a, %made = gpu.alloc async [%start] (%n) : memref<?xf32>
    // CHECK-NEXT: %memref_0 = gpu.alloc host_shared () : memref<2xf32>
    %b = gpu.alloc host_shared () : memref<2xf32>
    // CHECK-NEXT: %1 = gpu.memset async [%asyncToken] %memref, %arg1 : memref<?xf32>, f32
    %set = gpu.memset async [%made] %a, %x : memref<?xf32>, f32
    // CHECK-NEXT: gpu.wait [%0, %1]
    gpu.wait [%start, %set]
    // CHECK-NEXT: gpu.memcpy %arg2, %memref : memref<?xf32>, memref<?xf32>
    gpu.memcpy %host, %a : memref<?xf32>, memref<?xf32>
    // CHECK-NEXT: gpu.dealloc %memref : memref<?xf32>
    gpu.dealloc %a : memref<?xf32>
    return
  }

  // CHECK-LABEL: func.func @launches
  func.func @launches(%n: index, %l: i64, %bytes: i32, %x: f32, %stream: !llvm.ptr) {
    // CHECK-NEXT: %0 = gpu.launch_func async @m::@k blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) args(%arg3 : f32)
    %done = gpu.launch_func async @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
    // CHECK-NEXT: gpu.launch_func <%arg4 : !llvm.ptr> @b::@k clusters in (%arg1, %arg1, %arg1) blocks in
    // CHECK-SAME: : i64 dynamic_shared_memory_size %arg2
    gpu.launch_func <%stream : !llvm.ptr> @b::@k clusters in (%l, %l, %l) blocks in (%l, %l, %l) threads in (%l, %l, %l) : i64
      dynamic_shared_memory_size %bytes
    // CHECK-NEXT: %1 = gpu.launch async [%0] clusters(%arg17, %arg18, %arg19) in (%arg20 = %arg0, %arg21 = %arg0, %arg22 = %arg0)
    // CHECK-SAME: blocks(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0)
    // CHECK-SAME: threads(%arg8, %arg9, %arg10) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0)
    // CHECK-SAME: dynamic_shared_memory_size %arg2 module(@a) function(@f) workgroup(%arg23 : memref<4xf32, 3>) {
    // CHECK-NEXT: memref.store %arg3, %arg23[%arg8]
    // GENERIC: }) {workgroup_attributions = 1 : i64}
    %all = gpu.launch async [%done] clusters(%cx, %cy, %cz) in (%ux = %n, %uy = %n, %uz = %n)
        blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n)
        dynamic_shared_memory_size %bytes module(@a) function(@f) workgroup(%w: memref<4xf32, 3>) {
      memref.store %x, %w[%tx] : memref<4xf32, 3>
      gpu.terminator
    }
    return
  }
}
