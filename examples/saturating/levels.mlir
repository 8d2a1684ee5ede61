func.func @levels(%x: i16) -> i16 {
  %0 = sat.clamp %x to [0, 9] : i16
  %1 = sat.clamp %0 to [-5, 100] : i16
  return %1 : i16
}
