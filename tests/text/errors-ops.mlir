// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// Malformed ops, values and blocks.

// expected-error @+1 {{use of undeclared SSA value name '%nothing'}}
"t.use"(%nothing) : (i1) -> ()

// -----

// expected-note @+1 {{previously defined here}}
%x = "t.def"() : () -> i1
// expected-error @+1 {{redefinition of SSA value '%x'}}
%x = "t.def"() : () -> i1

// -----

// expected-note @+1 {{prior use here}}
%x = "t.def"() : () -> i1
// expected-error @+1 {{use of value '%x' expects different type than prior uses: 'i8' vs 'i1'}}
"t.use"(%x) : (i8) -> ()

// -----

%x:2 = "t.def"() : () -> (i1, i1)
// expected-error @+1 {{'%x' names 2 values, so it has no #2}}
"t.use"(%x#2) : (i1) -> ()

// -----

// expected-error @+1 {{operation defines 1 results but was provided 2 to bind}}
%x, %y = "t.def"() : () -> i1

// -----

// expected-error @+1 {{expected 0 operand types but had 1}}
"t.use"() : (i1) -> ()

// -----

func.func @f() {
  // expected-error @+1 {{reference to an undefined block '^nowhere'}}
  cf.br ^nowhere
}

// -----

func.func @f() {
  cf.br ^a
^a:
  return
// expected-error @+1 {{redefinition of block '^a'}}
^a:
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+2 {{custom op 'arith.adi' is unknown; did you mean 'arith.addi'?}}
  // expected-note @+1 {{declare it in a file for --load-rules, or give it in generic form}}
  %y = arith.adi %x, %x : i8
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{expected one of [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge] for 'predicate'}}
  %y = arith.cmpi less, %x, %x : i8
}

// -----

// expected-error @+1 {{location alias '#never' was never defined}}
"t.op"() : () -> () loc(#never)

// -----

#a = 1
// expected-error @+1 {{redefinition of alias '#a'}}
#a = 2
