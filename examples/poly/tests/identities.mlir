!p = !poly.poly<4>

func.func @neutral(%p: !p) -> (!p, !p, !p, !p) {
  %zero = poly.constant #poly.coefficients<> : !p
  %one = poly.constant #poly.coefficients<1> : !p
  %0 = poly.add %zero, %p : !p
  %1 = poly.sub %0, %zero : !p
  %2 = poly.mul %one, %1 : !p
  %3 = poly.mul %p, %zero : !p
  %4 = poly.sub %p, %p : !p
  %5 = poly.sub %zero, %p : !p
  return %2, %3, %4, %5 : !p, !p, !p, !p
}

func.func @factor(%p: !p, %q: !p, %r: !p) -> !p {
  %0 = poly.mul %q, %p : !p
  %1 = poly.mul %p, %r : !p
  %2 = poly.add %0, %1 : !p
  return %2 : !p
}

func.func @fold() -> !p {
  %0 = poly.constant #poly.coefficients<1, 0, 0, 1> : !p
  %1 = poly.constant #poly.coefficients<65536, 2> : !p
  %2 = poly.mul %0, %0 : !p
  %3 = poly.mul %1, %1 : !p
  %4 = poly.add %2, %3 : !p
  return %4 : !p
}
