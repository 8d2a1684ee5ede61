// Each race prints the best time of nine calls, in seconds.

!csr = tensor<?x?xf64, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), posWidth = 32, crdWidth = 32 }>>
!vector = tensor<?xf64>
!matrix = tensor<?x?xf64>
#each = {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
         iterator_types = ["parallel", "parallel"]}
#sampled = {indexing_maps = [affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>,
                             affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}

func.func private @getTensorFilename(index) -> !llvm.ptr
func.func private @rtclock() -> f64

func.func @kernel(%a: !csr, %b: !csr, %x: !vector, %d: !matrix, %n: index, %k: index) -> RESULT attributes {no_inline} {
  %zero = arith.constant 0.0 : f64
  KERNEL
  return %r : RESULT
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %calls = arith.constant 9 : index
  %k = arith.constant 32 : index
  %half = arith.constant 0.5 : f64
  %never = arith.constant 1.0e9 : f64
  %first = call @getTensorFilename(%c0) : (index) -> !llvm.ptr
  %second = call @getTensorFilename(%c1) : (index) -> !llvm.ptr
  %a = sparse_tensor.new %first : !llvm.ptr to !csr
  %b = sparse_tensor.new %second : !llvm.ptr to !csr
  %n = tensor.dim %a, %c0 : !csr
  %no_x = tensor.empty(%n) : !vector
  %no_d = tensor.empty(%n, %k) : !matrix
  %x = linalg.fill ins(%half : f64) outs(%no_x : !vector) -> !vector
  %d = linalg.fill ins(%half : f64) outs(%no_d : !matrix) -> !matrix
  %best = scf.for %i = %c0 to %calls step %c1 iter_args(%so_far = %never) -> f64 {
    %start = func.call @rtclock() : () -> f64
    %r = func.call @kernel(%a, %b, %x, %d, %n, %k) : (!csr, !csr, !vector, !matrix, index, index) -> RESULT
    %end = func.call @rtclock() : () -> f64
    WITNESS
    bufferization.dealloc_tensor %r : RESULT
    %time = arith.subf %end, %start : f64
    %less = arith.minimumf %time, %so_far : f64
    scf.yield %less : f64
  }
  vector.print %best : f64
  return
}
