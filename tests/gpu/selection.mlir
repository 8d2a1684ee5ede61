// The object that a module selects is the one that runs.

// RUN: %with_driver mg-run %s --device=cuda | FileCheck %s
// CHECK: cuModuleLoadDataEx .target sm_70 O3
// CHECK: cuModuleLoadDataEx .target sm_80 O2
module attributes {gpu.container_module} {
  gpu.module @by_place <#gpu.select_object<1>> [#nvvm.target<chip = "sm_90">, #nvvm.target<O = 3, chip = "sm_70">] {
    gpu.func @kernel() kernel { gpu.return }
  }
  gpu.module @by_target <#gpu.select_object<#nvvm.target<chip = "sm_80">>> [#nvvm.target, #nvvm.target<chip = "sm_80">] {
    gpu.func @kernel() kernel { gpu.return }
  }
  func.func @main() {
    %1 = arith.constant 1 : index
    gpu.launch_func @by_place::@kernel blocks in (%1, %1, %1) threads in (%1, %1, %1)
    gpu.launch_func @by_target::@kernel blocks in (%1, %1, %1) threads in (%1, %1, %1)
    return
  }
}
