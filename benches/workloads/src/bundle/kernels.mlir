// One function for each kind of kernel. The names in braces stand for sizes.

!matrix = tensor<{ROWS}x{SIZE}xf32>
!turned = tensor<{SIZE}x{ROWS}xf32>
!rows = tensor<{ROWS}xf32>
!columns = tensor<{SIZE}xf32>
!square = tensor<{SIZE}x{SIZE}xf32>
!any = tensor<?x?xf32>
!padded = tensor<16x{PADDED}x{PADDED}x64xf32>
!filters = tensor<3x3x64x64xf32>
!images = tensor<16x{IMAGE}x{IMAGE}x64xf32>

#each = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>

func.func @elementwise(%a: !matrix, %b: !matrix) -> !matrix attributes {llvm.emit_c_interface} {
  %product = arith.mulf %a, %b : !matrix
  %sum = arith.addf %product, %a : !matrix
  %larger = arith.maximumf %sum, %b : !matrix
  return %larger : !matrix
}

func.func @transpose(%a: !matrix) -> !turned attributes {llvm.emit_c_interface} {
  %empty = tensor.empty() : !turned
  %turned = linalg.transpose ins(%a : !matrix) outs(%empty : !turned) permutation = [1, 0]
  return %turned : !turned
}

func.func @row_sums(%a: !matrix) -> !rows attributes {llvm.emit_c_interface} {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !rows
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !rows) -> !rows
  %sums = linalg.reduce { arith.addf } ins(%a : !matrix) outs(%zeros : !rows) dimensions = [1]
  return %sums : !rows
}

func.func @column_sums(%a: !matrix) -> !columns attributes {llvm.emit_c_interface} {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !columns
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !columns) -> !columns
  %sums = linalg.reduce { arith.addf } ins(%a : !matrix) outs(%zeros : !columns) dimensions = [0]
  return %sums : !columns
}

func.func @sum(%a: !matrix) -> tensor<f32> attributes {llvm.emit_c_interface} {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<f32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<f32>) -> tensor<f32>
  %sum = linalg.reduce { arith.addf } ins(%a : !matrix) outs(%zeros : tensor<f32>) dimensions = [0, 1]
  return %sum : tensor<f32>
}

func.func @softmax(%a: !matrix) -> !matrix attributes {llvm.emit_c_interface} {
  %empty = tensor.empty() : !matrix
  %shares = linalg.softmax dimension(1) ins(%a : !matrix) outs(%empty : !matrix) -> !matrix
  return %shares : !matrix
}

// Divides each row by its length.
func.func @normalization(%a: !matrix) -> !matrix attributes {llvm.emit_c_interface} {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !rows
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !rows) -> !rows
  %squares = arith.mulf %a, %a : !matrix
  %sums = linalg.reduce { arith.addf } ins(%squares : !matrix) outs(%zeros : !rows) dimensions = [1]
  %room = tensor.empty() : !matrix
  %scaled = linalg.generic {indexing_maps = [#each, #row, #each], iterator_types = ["parallel", "parallel"]}
      ins(%a, %sums : !matrix, !rows) outs(%room : !matrix) {
  ^bb0(%x: f32, %sum: f32, %out: f32):
    %length = math.sqrt %sum : f32
    %y = arith.divf %x, %length : f32
    linalg.yield %y : f32
  } -> !matrix
  return %scaled : !matrix
}

func.func @matmul(%a: !square, %b: !square) -> !square attributes {llvm.emit_c_interface} {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !square
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !square) -> !square
  %product = linalg.matmul ins(%a, %b : !square, !square) outs(%zeros : !square) -> !square
  return %product : !square
}

func.func @dynamic_matmul(%a: !any, %b: !any) -> !any attributes {llvm.emit_c_interface} {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %a, %0 : !any
  %columns = tensor.dim %b, %1 : !any
  %empty = tensor.empty(%rows, %columns) : !any
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !any) -> !any
  %product = linalg.matmul ins(%a, %b : !any, !any) outs(%zeros : !any) -> !any
  return %product : !any
}

func.func @convolution(%a: !padded, %b: !filters) -> !images attributes {llvm.emit_c_interface} {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !images
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !images) -> !images
  %images = linalg.conv_2d_nhwc_hwcf ins(%a, %b : !padded, !filters) outs(%zeros : !images) -> !images
  return %images : !images
}

// The other schedules, with tiles and rows that are not full.
func.func @dynamic_chain(%a: !any, %b: !any) -> !any attributes {llvm.emit_c_interface} {
  %turned = linalg.transpose ins(%a : !any) outs(%b : !any) permutation = [1, 0]
  %shares = linalg.softmax dimension(1) ins(%turned : !any) outs(%turned : !any) -> !any
  %product = arith.mulf %shares, %b : !any
  return %product : !any
}
