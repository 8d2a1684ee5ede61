// RUN: mg-opt %s --split-input-file --verify-diagnostics

// The types of `arith`, `math` and `index` ops.

func.func @f(%a: f32) {
  // expected-error @+1 {{'arith.addi' op operand #0 must be a signless integer or index, or a vector or tensor of them, but got 'f32'}}
  %r = arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: si8) {
  // expected-error @+1 {{'arith.addi' op operand #0 must be a signless integer or index, or a vector or tensor of them, but got 'si8'}}
  %r = arith.addi %a, %a : si8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{'math.sqrt' op operand #0 must be a float, or a vector or tensor of them, but got 'i8'}}
  %r = math.sqrt %a : i8
  return
}

// -----

func.func @f(%a: i8, %b: i16) {
  // expected-error @+1 {{'arith.addi' op requires the same type for all of {lhs, rhs, result}, but got 'i8' and 'i16'}}
  %r = "arith.addi"(%a, %b) : (i8, i16) -> i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{'arith.addi' op expected 2 operands, but found 1}}
  %r = "arith.addi"(%a) : (i8) -> i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{'arith.cmpi' op requires attribute 'predicate'}}
  %r = "arith.cmpi"(%a, %a) : (i8, i8) -> i1
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{'arith.extsi' op result type 'i8' must be wider than 'i8'}}
  %r = arith.extsi %a : i8 to i8
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{'arith.truncf' op result type 'f64' must be narrower than 'f32'}}
  %r = arith.truncf %a : f32 to f64
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{'arith.bitcast' op requires one width, got 'f32' and 'i64'}}
  %r = arith.bitcast %a : f32 to i64
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{'arith.index_cast' op must cast to or from index, got 'i8' and 'i16'}}
  %r = arith.index_cast %a : i8 to i16
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @+1 {{'arith.sitofp' op requires the same shape for operand and result, got 'vector<2xi8>' and 'vector<3xf32>'}}
  %r = arith.sitofp %a : vector<2xi8> to vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xi1>, %b: i8) {
  // expected-error @+1 {{'arith.select' op condition must be i1 or have the shape of the result, got 'vector<2xi1>' and 'i8'}}
  %r = arith.select %a, %b, %b : vector<2xi1>, i8
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @+1 {{'index.casts' op must cast to or from index, got 'index' and 'index'}}
  %r = index.casts %a : index to index
  return
}

// -----

func.func @misspelt_flags(%x: i32) {
  // expected-error @+1 {{attribute 'overflowFlags' must be a #arith.overflow attribute, but got #arith.overflo<nsw>}}
  %0 = "arith.addi"(%x, %x) <{overflowFlags = #arith.overflo<nsw>}> : (i32, i32) -> i32
  return
}
