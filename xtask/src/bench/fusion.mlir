// Prints the least seconds that relu(a * b + c) - d took here, and then those of the loop in fusion.c.

!m = tensor<2000x2000xf64>
func.func private @rtclock() -> f64
func.func private @by_hand(!m {bufferization.access = "read"}, !m {bufferization.access = "read"},
                           !m {bufferization.access = "read"}, !m {bufferization.access = "read"}) -> !m
    attributes {llvm.emit_c_interface}

func.func @chain(%a: !m, %b: !m, %c: !m, %d: !m) -> !m attributes {no_inline} {
  %product = mg.mul %a, %b : !m, !m -> !m
  %sum = mg.add %product, %c : !m, !m -> !m
  %positive = mg.relu %sum : !m -> !m
  %result = mg.sub %positive, %d : !m, !m -> !m
  return %result : !m
}

// Numbers from -1 to 1, whose signs no branch predictor learns.
func.func @data(%seed: f64) -> !m {
  %blank = tensor.empty() : !m
  %data = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%blank : !m) {
  ^bb0(%old: f64):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %mixed = affine.apply affine_map<(i, j) -> (i * 2000 + j)>(%i, %j)
    %integer = arith.index_cast %mixed : index to i64
    %float = arith.sitofp %integer : i64 to f64
    %root = math.sqrt %float : f64
    %angle = arith.mulf %root, %seed : f64
    %sine = math.sin %angle : f64
    linalg.yield %sine : f64
  } -> !m
  return %data : !m
}

func.func @check(%ours: !m, %theirs: !m) {
  affine.for %i = 0 to 2000 {
    affine.for %j = 0 to 2000 {
      %x = tensor.extract %ours[%i, %j] : !m
      %y = tensor.extract %theirs[%i, %j] : !m
      %same = arith.cmpf oeq, %x, %y : f64
      cf.assert %same, "the two results differ"
    }
  }
  return
}

func.func @main() {
  %s1 = arith.constant 10007.0 : f64
  %s2 = arith.constant 20011.0 : f64
  %s3 = arith.constant 30011.0 : f64
  %s4 = arith.constant 40009.0 : f64
  %a = call @data(%s1) : (f64) -> !m
  %b = call @data(%s2) : (f64) -> !m
  %c = call @data(%s3) : (f64) -> !m
  %d = call @data(%s4) : (f64) -> !m
  %ours = call @chain(%a, %b, %c, %d) : (!m, !m, !m, !m) -> !m
  %theirs = call @by_hand(%a, %b, %c, %d) : (!m, !m, !m, !m) -> !m
  call @check(%ours, %theirs) : (!m, !m) -> ()

  // Each result is freed before the clock is read.
  %never = arith.constant 1.0e9 : f64
  %best:2 = affine.for %round = 0 to 30 iter_args(%our_best = %never, %their_best = %never) -> (f64, f64) {
    %start = func.call @rtclock() : () -> f64
    %0 = func.call @chain(%a, %b, %c, %d) : (!m, !m, !m, !m) -> !m
    %middle = func.call @rtclock() : () -> f64
    %1 = func.call @by_hand(%a, %b, %c, %d) : (!m, !m, !m, !m) -> !m
    %end = func.call @rtclock() : () -> f64
    %our_time = arith.subf %middle, %start : f64
    %their_time = arith.subf %end, %middle : f64
    %our_next = arith.minimumf %our_best, %our_time : f64
    %their_next = arith.minimumf %their_best, %their_time : f64
    affine.yield %our_next, %their_next : f64, f64
  }
  vector.print %best#0 : f64
  vector.print %best#1 : f64
  return
}
