func.func @constants() -> (i32, i32) {
  %0 = "some.op-that-does-not-exist"() <{value = 7 : i32}> : () -> i32
  %1 = "some.op-that-does-not-exist"() : () -> i32
  return %0, %1 : i32, i32
}

func.func @sum() -> i32 {
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %sum = arith.addi %two, %three : i32
  %unused = arith.extsi %sum : i32 to i64
  return %sum : i32
}
