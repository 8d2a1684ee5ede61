// RUN: mg-opt --show-dialects | FileCheck %s
// CHECK: {{^}}Available Dialects: affine,arith,bufferization,builtin,cf,{{[a-z_,]*}},vector{{$}}

// RUN: mg-opt %S/absent.mlir -show-dialects --load-rules %S/../effects/buf.pdl | FileCheck %s --check-prefix=LOADED
// LOADED: arith,buf,bufferization,
