// RUN: mg-opt %s --split-input-file --verify-diagnostics

// The shape rules of `mg`. Each error names the types that disagree.

func.func @f(%a: tensor<2x2xf64>, %b: tensor<3xf64>) {
  // expected-error @+1 {{'mg.add' op operands must have compatible shapes, got 'tensor<2x2xf64>' and 'tensor<3xf64>'}}
  %r = mg.add %a, %b : tensor<2x2xf64>, tensor<3xf64> -> tensor<2x2xf64>
  return
}

// -----

func.func @f(%a: tensor<2x2xf64>, %b: tensor<1x2xf64>) {
  // expected-error @+1 {{'mg.mul' op operands must have compatible shapes, got 'tensor<2x2xf64>' and 'tensor<1x2xf64>'}}
  %r = mg.mul %a, %b : tensor<2x2xf64>, tensor<1x2xf64> -> tensor<2x2xf64>
  return
}

// -----

func.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{'mg.sub' op operand and result must have compatible shapes, got 'tensor<2xf64>' and 'tensor<3xf64>'}}
  %r = mg.sub %a, %a : tensor<2xf64>, tensor<2xf64> -> tensor<3xf64>
  return
}

// -----

func.func @f(%a: tensor<?xf64>, %b: tensor<2xf64>) {
  // expected-error @+1 {{'mg.ge' op operand and result must have compatible shapes, got 'tensor<2xf64>' and 'tensor<3xf64>'}}
  %r = mg.ge %a, %b : tensor<?xf64>, tensor<2xf64> -> tensor<3xf64>
  return
}

// -----

func.func @f(%a: tensor<*xf64>) {
  // expected-error @+1 {{'mg.neg' op operand #0 must be a ranked tensor of f64, but got 'tensor<*xf64>'}}
  %r = mg.neg %a : tensor<*xf64> -> tensor<*xf64>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{'mg.exp' op operand #0 must be a ranked tensor of f64, but got 'tensor<2xf32>'}}
  %r = mg.exp %a : tensor<2xf32> -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{'mg.relu' op operand and result must have compatible shapes, got 'tensor<2xf64>' and 'tensor<2x1xf64>'}}
  %r = mg.relu %a : tensor<2xf64> -> tensor<2x1xf64>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'mg.constant' op value must be a dense tensor of f64, got 'tensor<2xi64>'}}
  %r = mg.constant dense<1> : tensor<2xi64>
  return
}

// -----

func.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{'mg.scalar' op attribute 'op' must be one of: add, sub, mul, div, but got "pow"}}
  %r = mg.scalar %a {op = "pow", value = 2.0} : tensor<2xf64> -> tensor<2xf64>
  return
}

// -----

func.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{'mg.scalar' op attribute 'value' must be an f64, got 2.000000e+00 : f32}}
  %r = mg.scalar %a {op = "add", value = 2.0 : f32} : tensor<2xf64> -> tensor<2xf64>
  return
}

// -----

func.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{'mg.scalar' op operand and result must have compatible shapes, got 'tensor<2xf64>' and 'tensor<3xf64>'}}
  %r = mg.scalar %a {op = "add", value = 2.0} : tensor<2xf64> -> tensor<3xf64>
  return
}

// -----

func.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{'mg.transpose' op operand #0 must be a tensor of f64 with two dimensions, but got 'tensor<2xf64>'}}
  %r = mg.transpose %a : tensor<2xf64> to tensor<2xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf64>) {
  // expected-error @+1 {{'mg.transpose' op result must have the operand's sizes in reverse, got 'tensor<2x3xf64>' and 'tensor<2x3xf64>'}}
  %r = mg.transpose %a : tensor<2x3xf64> to tensor<2x3xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf64>) {
  // expected-error @+1 {{'mg.permute' op attribute 'permutation' must name each dimension of 'tensor<2x3xf64>' once, got [0, 0]}}
  %r = mg.permute %a {permutation = array<i64: 0, 0>} : tensor<2x3xf64> -> tensor<2x2xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3x4xf64>) {
  // expected-error @+1 {{'mg.permute' op result must have the operand's sizes in the order [1, 2, 0], got 'tensor<2x3x4xf64>' and 'tensor<4x2x3xf64>'}}
  %r = mg.permute %a {permutation = array<i64: 1, 2, 0>} : tensor<2x3x4xf64> -> tensor<4x2x3xf64>
  return
}

// -----

func.func @f(%a: tensor<?xf64>) {
  // expected-error @+1 {{'mg.permute' op operand #0 must be a tensor of f64 with static sizes, but got 'tensor<?xf64>'}}
  %r = mg.permute %a {permutation = array<i64: 0>} : tensor<?xf64> -> tensor<?xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf64>) {
  // expected-error @+1 {{'mg.reshape' op operand and result must have as many elements, got 'tensor<2x3xf64>' and 'tensor<5xf64>'}}
  %r = mg.reshape %a : tensor<2x3xf64> -> tensor<5xf64>
  return
}

// -----

func.func @f(%a: tensor<6xf64>) {
  // expected-error @+1 {{'mg.reshape' op result #0 must be a tensor of f64 with static sizes, but got 'tensor<?x2xf64>'}}
  %r = mg.reshape %a : tensor<6xf64> -> tensor<?x2xf64>
  return
}

// -----

func.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{'mg.broadcast' op can only grow sizes of 1, within one rank, got 'tensor<2xf64>' and 'tensor<4xf64>'}}
  %r = mg.broadcast %a : tensor<2xf64> -> tensor<4xf64>
  return
}

// -----

func.func @f(%a: tensor<1xf64>) {
  // expected-error @+1 {{'mg.broadcast' op can only grow sizes of 1, within one rank, got 'tensor<1xf64>' and 'tensor<1x4xf64>'}}
  %r = mg.broadcast %a : tensor<1xf64> -> tensor<1x4xf64>
  return
}

// -----

func.func @f(%a: tensor<1xf64>) {
  // expected-error @+1 {{'mg.broadcast' op result #0 must be a tensor of f64 with static sizes, but got 'tensor<?xf64>'}}
  %r = mg.broadcast %a : tensor<1xf64> -> tensor<?xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf64>) {
  // expected-error @+1 {{'mg.reduce' op attribute 'axis' must be 0 or 1, got 2}}
  %r = mg.reduce %a {axis = 2, kind = "sum"} : tensor<2x3xf64> -> tensor<2x1xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf64>) {
  // expected-error @+1 {{'mg.reduce' op attribute 'kind' must be one of: sum, max, but got "min"}}
  %r = mg.reduce %a {axis = 1, kind = "min"} : tensor<2x3xf64> -> tensor<2x1xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf64>) {
  // expected-error @+1 {{'mg.reduce' op result must be the operand with size 1 on axis 0, got 'tensor<2x3xf64>' and 'tensor<2x1xf64>'}}
  %r = mg.reduce %a {axis = 0, kind = "sum"} : tensor<2x3xf64> -> tensor<2x1xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf64>) {
  // expected-error @+1 {{'mg.reduce' op result #0 must be a tensor of f64 with two dimensions, but got 'tensor<2xf64>'}}
  %r = mg.reduce %a {axis = 1, kind = "max"} : tensor<2x3xf64> -> tensor<2xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf64>) {
  // expected-error @+1 {{'mg.matmul' op operands must have compatible inner sizes, got 'tensor<2x3xf64>' and 'tensor<2x3xf64>'}}
  %r = mg.matmul %a, %a : tensor<2x3xf64>, tensor<2x3xf64> -> tensor<2x3xf64>
  return
}

// -----

func.func @f(%a: tensor<2x3xf64>, %b: tensor<3x4xf64>) {
  // expected-error @+1 {{'mg.matmul' op result must have the rows of 'tensor<2x3xf64>' and the columns of 'tensor<3x4xf64>', got 'tensor<4x2xf64>'}}
  %r = mg.matmul %a, %b : tensor<2x3xf64>, tensor<3x4xf64> -> tensor<4x2xf64>
  return
}

// -----

func.func @f(%a: tensor<3xf64>, %b: tensor<3x4xf64>) {
  // expected-error @+1 {{'mg.matmul' op operand #0 must be a tensor of f64 with two dimensions, but got 'tensor<3xf64>'}}
  %r = mg.matmul %a, %b : tensor<3xf64>, tensor<3x4xf64> -> tensor<1x4xf64>
  return
}
