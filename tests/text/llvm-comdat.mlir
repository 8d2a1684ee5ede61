// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mlir-opt | FileCheck %s

"llvm.comdat"() <{sym_name = "table"}> ({
  "llvm.comdat_selector"() <{comdat = 0 : i64, sym_name = "any"}> : () -> ()
}) : () -> ()

// CHECK: llvm.mlir.global linkonce @shared(0 : i8) comdat(@table::@any) {addr_space = 0 : i32} : i8
llvm.mlir.global linkonce @shared(0 : i8) comdat(@table::@any) : i8

// CHECK: llvm.func linkonce @inline() comdat(@table::@any) {
llvm.func linkonce @inline() comdat(@table::@any) {
  llvm.return
}
