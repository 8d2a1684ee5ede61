// RUN: mg-opt %s --load-rules=%S/groups.pdl --load-rules=%S/named.pdl --split-input-file --verify-diagnostics

// expected-error @+1 {{expected 'after' or 'before'}}
g.insert beside %x into undef : i32

// -----

// expected-error @+1 {{'nowait' is given twice}}
g.region_of nowait mode(up) nowait { g.end }

// -----

// expected-error @+1 {{requires attribute 'size'}}
g.tile<peel>

// -----

// expected-error @+1 {{expected at least 2 operands, but found 1}}
%0 = g.all %x : (i32) -> i32

// -----

// expected-error @+1 {{got 2 operands but 1 types}}
%0 = g.all %x, %x : (i32) -> i32

// -----

// expected-error @+1 {{expected a function type}}
%0 = g.all %x, %x : i32

// -----

// expected-error @+1 {{expected a word such as 'e1m1'}}
g.spelled #g.hints<hot> as a, 1 / e5 v1.x 2

// -----

// expected-error @+1 {{expected a word such as 'e1m1'}}
g.spelled #g.hints<hot> as a, 1 / e99999999999m1 v1.x 2

// -----

// expected-error @+1 {{attribute 'hints' must be a #g.hints attribute, but got 1 : i64}}
g.spelled 1 as a, 1 / e5m1 v1.x 2

// -----

// expected-error @+1 {{the arguments of 'g.lambda' cannot have attributes}}
g.lambda (%x: i32 {g.a}) { g.end }

// -----

// expected-error @+1 {{'g.func' cannot be variadic}}
g.func private @f(i32, ...)

// -----

// expected-error @+1 {{expected non-empty function body}}
g.func @f() {}

// -----

// expected-error @+1 {{expected integer or floating point literal}}
t.slice [0:2, x]

// -----

// expected-error @+1 {{has attribute 'strides' elsewhere}}
t.slice [0:2] {strides = array<i64: 2>}

// -----

// expected-error @+1 {{names 2 arguments of 'cond', but has 1 types for them}}
%0:2 = t.while(%a = %x, %b = %x) : i32 cond { t.return } do { t.return }

// -----

// expected-note @+2 {{declare it in a file}}
// expected-error @+1 {{custom op 'arith.add' is unknown}}
%0 = t.reduce(%a init: %x) applies arith.add across dimensions = [0] : (tensor<2xf32>, f32) -> f32

// -----

// expected-error @+1 {{expected lists of integers that are equally long and deep}}
g.padded @a pad = [[0, 1], [2]]
