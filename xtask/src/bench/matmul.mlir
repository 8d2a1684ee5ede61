// For each size, prints the least seconds that `linalg.matmul` took, and then the least that OpenBLAS took.

!number = f64
!matrix = memref<?x?x!number>

func.func private @rtclock() -> f64
func.func private @cblas_dgemm(i32, i32, i32, i32, i32, i32, !number, index, i32, index, i32, !number, index, i32)

func.func @filled(%n: index) -> !matrix {
  %m = memref.alloc(%n, %n) {alignment = 64} : !matrix
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      %mixed = affine.apply affine_map<(i, j) -> ((i * 7 + j * 13) mod 101)>(%i, %j)
      %integer = arith.index_cast %mixed : index to i32
      %x = arith.sitofp %integer : i32 to !number
      affine.store %x, %m[%i, %j] : !matrix
    }
  }
  return %m : !matrix
}

func.func @race(%n: index) attributes {no_inline} {
  %a = call @filled(%n) : (index) -> !matrix
  %b = call @filled(%n) : (index) -> !matrix
  %c = call @filled(%n) : (index) -> !matrix
  %at_a = memref.extract_aligned_pointer_as_index %a : !matrix -> index
  %at_b = memref.extract_aligned_pointer_as_index %b : !matrix -> index
  %at_c = memref.extract_aligned_pointer_as_index %c : !matrix -> index
  %size = arith.index_cast %n : index to i32
  %row_major = arith.constant 101 : i32
  %as_it_is = arith.constant 111 : i32
  %one = arith.constant 1.0 : !number
  %long = arith.constant 1.0e9 : f64
  %least:2 = affine.for %round = 0 to 21 iter_args(%ours = %long, %theirs = %long) -> (f64, f64) {
    %start = func.call @rtclock() : () -> f64
    linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix)
    %middle = func.call @rtclock() : () -> f64
    func.call @cblas_dgemm(%row_major, %as_it_is, %as_it_is, %size, %size, %size, %one, %at_a, %size, %at_b, %size, %one, %at_c, %size)
      : (i32, i32, i32, i32, i32, i32, !number, index, i32, index, i32, !number, index, i32) -> ()
    %end = func.call @rtclock() : () -> f64
    %first = arith.subf %middle, %start : f64
    %second = arith.subf %end, %middle : f64
    %our_least = arith.minimumf %ours, %first : f64
    %their_least = arith.minimumf %theirs, %second : f64
    affine.yield %our_least, %their_least : f64, f64
  }
  vector.print %least#0 : f64
  vector.print %least#1 : f64
  memref.dealloc %a : !matrix
  memref.dealloc %b : !matrix
  memref.dealloc %c : !matrix
  return
}
