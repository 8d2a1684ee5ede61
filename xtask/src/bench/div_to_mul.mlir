// Prints the nanoseconds for each element of y = x / 3.0, and then how many results differ from true division.

!floats = memref<4096xf32>
func.func private @rtclock() -> f64

// LLVM must not see that each round repeats the last.
func.func @thirds(%x: !floats, %y: !floats) attributes {no_inline} {
  %three = arith.constant 3.0 : f32
  affine.for %i = 0 to 4096 {
    %element = affine.load %x[%i] : !floats
    %third = arith.divf %element, %three : f32
    affine.store %third, %y[%i] : !floats
  }
  return
}

// The divisor is no constant here, so the pass leaves this division.
func.func @count_wrong(%x: !floats, %y: !floats, %divisor: f32) -> i64 {
  %zero = arith.constant 0 : i64
  %count = affine.for %i = 0 to 4096 iter_args(%so_far = %zero) -> i64 {
    %element = affine.load %x[%i] : !floats
    %got = affine.load %y[%i] : !floats
    %right = arith.divf %element, %divisor : f32
    %differs = arith.cmpf une, %got, %right : f32
    %one_or_zero = arith.extui %differs : i1 to i64
    %next = arith.addi %so_far, %one_or_zero : i64
    affine.yield %next : i64
  }
  return %count : i64
}

func.func @main() {
  %x = memref.alloc() {alignment = 64} : !floats
  %y = memref.alloc() {alignment = 64} : !floats
  affine.for %i = 1 to 4097 {
    %integer = arith.index_cast %i : index to i32
    %float = arith.sitofp %integer : i32 to f32
    affine.store %float, %x[%i - 1] : !floats
  }
  %start = call @rtclock() : () -> f64
  affine.for %round = 0 to 250000 {
    func.call @thirds(%x, %y) : (!floats, !floats) -> ()
  }
  %end = call @rtclock() : () -> f64
  %seconds = arith.subf %end, %start : f64
  // 10^9 / (250,000 * 4,096)
  %scale = arith.constant 0.9765625 : f64
  %nanoseconds = arith.mulf %seconds, %scale : f64
  vector.print %nanoseconds : f64

  %three = arith.constant 3.0 : f32
  %wrong = call @count_wrong(%x, %y, %three) : (!floats, !floats, f32) -> i64
  vector.print %wrong : i64
  memref.dealloc %x : !floats
  memref.dealloc %y : !floats
  return
}
