// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// Malformed types.

// expected-error @+1 {{integer width is limited to 16777215 bits}}
!t = i16777216

// -----

// expected-error @+1 {{expected 'x' in dimension list}}
!t = tensor<2x3>

// -----

// expected-error @+1 {{an unranked tensor cannot have an encoding}}
!t = tensor<*xf32, "e">

// -----

// expected-error @+1 {{invalid tensor element type: 'none'}}
!t = tensor<2xnone>

// -----

// expected-error @+1 {{vector types must have positive constant sizes}}
!t = vector<0xf32>

// -----

// expected-error @+1 {{expected non-function type}}
!t = vector<?xf32>

// -----

// expected-error @+1 {{invalid complex element type: 'index'}}
!t = complex<index>

// -----

// expected-error @+1 {{the layout has 2 dimensions, but the memref has 1}}
!t = memref<2xf32, strided<[1, 1]>>

// -----

// expected-error @+1 {{invalid memref element type: 'tuple<>'}}
!t = memref<2xtuple<>>

// -----

// expected-error @+1 {{undefined alias '!missing'}}
!t = !missing
