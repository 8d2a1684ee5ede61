!p = !poly.poly<10>

func.func @squares(%p: !p, %q: !p) -> !p {
  %pp = poly.mul %p, %p : !p
  %qq = poly.mul %q, %q : !p
  %r = poly.sub %pp, %qq : !p
  return %r : !p
}

func.func @main() {
  // x^7 + 2x + 1, and x + 3
  %p = poly.constant #poly.coefficients<1, 2, 0, 0, 0, 0, 0, 1> : !p
  %q = poly.constant #poly.coefficients<3, 1> : !p
  %r = call @squares(%p, %q) : (!p, !p) -> !p
  %two = arith.constant 2 : i32
  %value = poly.eval %r at %two : !p
  vector.print %value : i32
  return
}
