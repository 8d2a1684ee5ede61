func.func private @printString(!llvm.ptr)
func.func private @printU64(i64)
func.func private @printF64(f64)
func.func private @printComma()
func.func private @printNewline()

// Scattered numbers from %lowest to about 4 more, which take all the bits of an f64.
func.func @numbers(%rows: index, %columns: index, %seed: index, %lowest: f64) -> memref<?x?xf64> {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %scale = arith.constant 251.0 : f64
  %numbers = memref.alloc(%rows, %columns) : memref<?x?xf64>
  scf.for %i = %0 to %rows step %1 {
    scf.for %j = %0 to %columns step %1 {
      %mixed = affine.apply affine_map<(i, j, seed) -> ((i * 7919 + j * 613 + seed * 389 + 700) mod 1009)>(%i, %j, %seed)
      %integer = arith.index_cast %mixed : index to i64
      %float = arith.sitofp %integer : i64 to f64
      %scaled = arith.divf %float, %scale : f64
      %number = arith.addf %scaled, %lowest : f64
      memref.store %number, %numbers[%i, %j] : memref<?x?xf64>
    }
  }
  return %numbers : memref<?x?xf64>
}

func.func @digest(%name: !llvm.ptr, %numbers: memref<?x?xf64>) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %prime = arith.constant 1099511628211 : i64
  %half = arith.constant 32 : i64
  %rows = memref.dim %numbers, %0 : memref<?x?xf64>
  %columns = memref.dim %numbers, %1 : memref<?x?xf64>
  %count = arith.muli %rows, %columns : index
  %all:2 = scf.for %n = %0 to %count step %1 iter_args(%hash = %prime, %sum = %zero) -> (i64, f64) {
    %i = arith.divui %n, %columns : index
    %j = arith.remui %n, %columns : index
    %number = memref.load %numbers[%i, %j] : memref<?x?xf64>
    %bits = arith.bitcast %number : f64 to i64
    %mixed = arith.xori %hash, %bits : i64
    %spread = arith.muli %mixed, %prime : i64
    %high = arith.shrui %spread, %half : i64
    %next_hash = arith.xori %spread, %high : i64
    %next_sum = arith.addf %sum, %number : f64
    scf.yield %next_hash, %next_sum : i64, f64
  }
  call @printString(%name) : (!llvm.ptr) -> ()
  call @printU64(%all#0) : (i64) -> ()
  call @printComma() : () -> ()
  call @printF64(%all#1) : (f64) -> ()
  call @printNewline() : () -> ()
  return
}

