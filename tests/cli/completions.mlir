// RUN: mg-opt --completions=bash | FileCheck %s
// RUN: mg-run --completions zsh | FileCheck %s --check-prefix=ZSH
// RUN: mg-rules --completions=fish | FileCheck %s --check-prefix=FISH
// RUN: mg-rules --completions=bash | FileCheck %s --check-prefix=NESTED
// RUN: mg-opt --load-rules=%S/../../examples/shifts.pdl --completions=bash | FileCheck %s --check-prefix=LOADED
// RUN: misused mg-opt --completions=cmd 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: misused mg-rules 2>&1 | FileCheck %s --check-prefix=BARE

// CHECK: --canonicalize
// CHECK: complete {{.*}} mg-opt
// ZSH: #compdef mg-run
// ZSH: --shared-libs
// FISH: complete -c mg-rules {{.*}} -a "verify"
// NESTED: cmd="[[FMT:[a-z_]*fmt]]"
// NESTED: [[FMT]])
// NESTED-NEXT: --check
// LOADED: --mul-to-shift
// UNKNOWN: possible values: bash
// BARE: Usage: mg-rules
