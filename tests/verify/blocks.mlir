// RUN: mg-opt %s --split-input-file --verify-diagnostics

// Dominance, terminators and branches.

func.func @f() {
  // expected-error @+1 {{operand #0 does not dominate this use}}
  %a = arith.addi %b, %b : i8
  // expected-note @+1 {{operand defined here}}
  %b = arith.constant 1 : i8
  return
}

// -----

func.func @f(%c: i1) -> i8 {
  cf.cond_br %c, ^a, ^b
^a:
  // expected-note @+1 {{operand defined here}}
  %x = arith.constant 1 : i8
  cf.br ^b
^b:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  return %x : i8
}

// -----

func.func @f() {
  // expected-error @+2 {{operand #0 does not dominate this use}}
  // expected-note @+1 {{operand defined here}}
  %x = arith.addi %x, %x : i8
  return
}

// -----

%outer = arith.constant 1 : i8
"func.func"() <{sym_name = "f", function_type = () -> i8}> ({
  // expected-error @+1 {{use of undeclared SSA value name '%outer'}}
  func.return %outer : i8
}) : () -> ()

// -----

func.func @f() {
  // expected-error @+1 {{block with no terminator: it ends with 'arith.constant'}}
  %x = arith.constant 1 : i8
}

// -----

func.func @f() {
  // expected-error @+1 {{'func.return' op must be the last operation in the parent block}}
  return
  return
}

// -----

// expected-error @+1 {{'func.return' op expects parent op 'func.func'}}
func.return

// -----

// expected-error @+1 {{'func.func' op region #0 has a branch to its entry block}}
func.func @f() {
^entry:
  cf.br ^entry
}

// -----

func.func @f() {
  // expected-error @+1 {{'cf.br' op has 0 operands for successor #0, but target block has 1}}
  cf.br ^a
^a(%x: i8):
  return
}

// -----

func.func @f(%y: f32) {
  // expected-error @+1 {{'cf.br' op passes 'f32' for argument #0 of successor #0, which takes 'i8'}}
  cf.br ^a(%y : f32)
^a(%x: i8):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{'cf.cond_br' op needs one branch weight for each successor}}
  cf.cond_br %c weights([1]), ^a, ^a
^a:
  return
}
