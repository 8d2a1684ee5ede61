// Quotes, backslashes, line breaks and comment markers stay text, in MLIR and in LLVM IR.

// RUN: mg-opt %s | mg-opt | FileCheck %s
// RUN: mg-opt %s | mlir-opt | FileCheck %s
// RUN: mg-opt %s --emit=llvm | FileCheck %s --check-prefix=LLVM
// RUN: mg-run %s | FileCheck %s --check-prefix=RUNS

// CHECK: func.func @"a\22b\\c\0A// d; */"() attributes {"key \22\\" = "\C3\A9\09"}
// LLVM: define void @"a\22b\5Cc\0A// d; */"()
// RUNS: "%s\ ; // é
// RUNS-NEXT: next
func.func @"a\"b\\c\n// d; */"() attributes {"key \"\\" = "é\t"} {
  vector.print str "\"%s\\ ; // é\nnext\n"
  return
}

func.func @main() {
  call @"a\22b\5Cc\0A// d; */"() : () -> ()
  return
}
