// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// Malformed attributes.

// expected-error @+1 {{integer constant out of range for type ('i8')}}
#a = 256 : i8

// -----

// expected-error @+1 {{negative integer literal not valid for unsigned integer type ('ui8')}}
#a = -1 : ui8

// -----

// expected-error @+1 {{unexpected decimal integer literal for a floating point value; add a trailing dot ('f32')}}
#a = 1 : f32

// -----

// expected-error @+1 {{floating point value not valid for specified type ('i32')}}
#a = 1.5 : i32

// -----

// expected-error @+1 {{unknown escape in string literal}}
#a = "bad \q"

// -----

// expected-error @+1 {{duplicate key 'k' in dictionary attribute}}
#a = {k = 1, k = 2}

// -----

// expected-error @+1 {{the elements have shape [2], which is not that of 'tensor<3xi8>'}}
#a = dense<[1, 2]> : tensor<3xi8>

// -----

// expected-error @+1 {{the lists in an elements literal must all have one shape}}
#a = dense<[[1], [2, 3]]> : tensor<2x2xi8>

// -----

// expected-error @+1 {{elements literal type must have static shape}}
#a = dense<1> : tensor<?xi8>

// -----

// expected-error @+1 {{elements hex data size is invalid for provided type: 'tensor<2xi16>'}}
#a = dense<"0x010203"> : tensor<2xi16>

// -----

// expected-error @+1 {{a sparse index lies outside 'tensor<2xi32>'}}
#a = sparse<[[5]], [3]> : tensor<2xi32>

// -----

// expected-error @+1 {{element type bitwidth must be a multiple of 8}}
#a = array<i4: 5>

// -----

// expected-error @+1 {{non-affine expression: one operand of '*' must be constant or symbolic}}
#a = affine_map<(i, j) -> (i * j)>

// -----

// expected-error @+1 {{use of undeclared identifier 'k'}}
#a = affine_map<(i) -> (k)>

// -----

// expected-error @+1 {{expected one of [nsw, nuw, none] for 'overflow'}}
#a = #arith.overflow<maybe>

// -----

// expected-error @+1 {{undefined alias '#missing'}}
#a = #missing
