// RUN: MG_LLVM=%old_llvm mg-opt %s --emit=ptx | FileCheck %s --check-prefix=PTX
// PTX: .maxntid 4, 1, 1

// RUN: not mg-run %s --device=emulated 2>&1 | FileCheck %s
// CHECK: its block is 5x1x1, but it was compiled for at most 4x1x1
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @small() kernel attributes {known_block_size = array<i32: 4, 1, 1>} { gpu.return }
  }
  func.func @main() {
    %1 = arith.constant 1 : index
    %4 = arith.constant 4 : index
    %5 = arith.constant 5 : index
    gpu.launch_func @kernels::@small blocks in (%1, %1, %1) threads in (%4, %1, %1)
    gpu.launch_func @kernels::@small blocks in (%1, %1, %1) threads in (%5, %1, %1)
    return
  }
}
