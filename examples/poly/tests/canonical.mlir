module {
  func.func @neutral(%arg0: !poly.poly<4>) -> (!poly.poly<4>, !poly.poly<4>, !poly.poly<4>, !poly.poly<4>) {
    %0 = poly.constant <> : !poly.poly<4>
    %1 = poly.sub %0, %arg0 : !poly.poly<4>
    return %arg0, %0, %0, %1 : !poly.poly<4>, !poly.poly<4>, !poly.poly<4>, !poly.poly<4>
  }
  func.func @factor(%arg0: !poly.poly<4>, %arg1: !poly.poly<4>, %arg2: !poly.poly<4>) -> !poly.poly<4> {
    %0 = poly.add %arg1, %arg2 : !poly.poly<4>
    %1 = poly.mul %arg0, %0 : !poly.poly<4>
    return %1 : !poly.poly<4>
  }
  func.func @fold() -> !poly.poly<4> {
    %0 = poly.constant <1, 262144, 5, 2> : !poly.poly<4>
    return %0 : !poly.poly<4>
  }
}

