// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s --check-prefix=IDLE
// RUN: %with_driver mg-run %s --device=cuda 2>&1 | FileCheck %s --check-prefix=IDLE
// IDLE: warning: the program has no kernel, so all of its work is done by the host
// RUN: mg-opt %s --emit=llvm --chip=sm_90 2>&1 | FileCheck %s --check-prefix=CHIP
// CHIP: warning: --chip is ignored: the program has no kernel
func.func @main() {
  return
}
