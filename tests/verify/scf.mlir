// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// What regions take and give.

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{region #0 ('region') must give 'scf.yield' (f32), not (index)}}
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    // expected-note @+1 {{it ends here}}
    scf.yield %i : index
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{names 3 arguments of 'region', but has 2 types for them}}
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %x) -> f32 {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{must take (index), not (i32)}}
  "scf.for"(%n, %n, %n) ({
  ^body(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{region #0 must have at most one block}}
  scf.if %c {
    cf.br ^more
  ^more:
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  // expected-error @+1 {{must have an 'else' region}}
  %0 = scf.if %c -> f32 { scf.yield %x : f32 }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{region #0 ('before') must not be empty}}
  scf.while : () -> () {} do {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must end with 'scf.condition', not 'scf.yield'}}
  scf.while : () -> () {
    // expected-note @+1 {{it ends here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has the case 3 twice}}
  scf.index_switch %n case 3 {} case 3 {} default {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{requires at least 1 regions but found 0}}
  "scf.index_switch"(%n) <{cases = array<i64>}> : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{needs positive steps, but has 0}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {}
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{has 1 results, but 0 reductions}}
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {}
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      // expected-error @+1 {{must give 'f32'}}
      scf.reduce.return %n : index
    }
  }
  return
}
