// Each row backward, less its largest element.

!short = tensor<{SIZE}x70xf32>

func.func @warps(%a: !short) -> !short attributes {llvm.emit_c_interface} {
  %least = arith.constant dense<0xFF800000> : tensor<{SIZE}xf32>
  %largest = linalg.reduce { arith.maximumf } ins(%a : !short) outs(%least : tensor<{SIZE}xf32>) dimensions = [1]
  %result = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, 69 - j)>, #row, #each], iterator_types = ["parallel", "parallel"]}
      ins(%a, %largest : !short, tensor<{SIZE}xf32>) outs(%a : !short) {
  ^bb0(%x: f32, %most: f32, %out: f32):
    %y = arith.subf %x, %most : f32
    linalg.yield %y : f32
  } -> !short
  return %result : !short
}
