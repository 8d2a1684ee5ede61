// A conversion may change the type of the elements.
// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s

#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>

func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i16
  %dense = arith.constant dense<[0.0, -2.75, 0.0, 300.5]> : tensor<4xf64>
  %floats = sparse_tensor.convert %dense : tensor<4xf64> to tensor<4xf32, #list>
  %integers = sparse_tensor.convert %floats : tensor<4xf32, #list> to tensor<?xi32, #list>
  %bytes = sparse_tensor.convert %integers : tensor<?xi32, #list> to tensor<?xi8>
  %shorts = sparse_tensor.convert %bytes : tensor<?xi8> to tensor<?xi16>

  // CHECK: ( 0, -2, 0, 44 )
  %all = vector.transfer_read %shorts[%c0], %zero : tensor<?xi16>, vector<4xi16>
  vector.print %all : vector<4xi16>
  return
}
