func.func @real_part(%a: f32, %b: f32) -> f32 {
  %z = complex.create %a, %b : complex<f32>
  %negated = complex.neg %z : complex<f32>
  %real = complex.re %negated : complex<f32>
  return %real : f32
}
