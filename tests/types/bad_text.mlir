// RUN: not mg-opt %s --split-input-file --load-rules=%S/kinds.pdl --load-rules=%S/ring.pdl 2>&1 | FileCheck %s

// CHECK: bad_text.mlir:4:22: error: '!ring.zp' needs a modulus above 1, not 0
func.func private @f(!ring.zp<0>)

// -----
// CHECK: error: expected '<'
func.func private @f(!ring.zp)

// -----
// CHECK: error: expected '>'
func.func private @f(!ring.zp<7, 8>)

// -----
// CHECK: error: expected the end of the type or attribute
func.func private @f(!k.token<1>)

// -----
// CHECK: error: integer constant out of range for type ('ui8')
func.func private @f(!k.id<256>)

// -----
// CHECK: error: '!k.mixed' needs at most 16 bits wide for 'element', but got i32
func.func private @f(!k.mixed<i32>)

// -----
// CHECK: error: '!k.pair' needs a !k.token for 'first', but got !k.other
func.func private @f(!k.pair<!k.other, <1>>)

// -----
// CHECK: error: expected a size after 'x'
func.func private @f(!k.grid<2x>)

// -----
// CHECK: error: 'depth' is given twice
func.func private @f() attributes {a = #k.keyed<depth = 1, depth = 1>}

// -----
// CHECK: error: expected one of [depth, name, is_exact, tags]
func.func private @f() attributes {a = #k.keyed<deep = 1>}

// -----
// CHECK: error: expected a value for 'index' of '#k.dims'
func.func private @f() attributes {a = #k.dims<lhs = [1]>}

// -----
// CHECK: error: expected ':' and the type of this '#ring.residue'
func.func private @f() attributes {a = #ring.residue<1>}

// -----
// CHECK: error: '#ring.residue' is not reduced
func.func private @f() attributes {a = #ring.residue<7> : !ring.zp<7>}

// -----
// CHECK: error: 'ring.scale' op operand #0 must be a !ring.zp, but got '!ring.other'
func.func @f(%x: !ring.other) {
  %0 = ring.scale %x by 2 : !ring.other
  return
}

// -----
// CHECK: error: 'ring.twiddle' op attribute 'others' must be a list in which each is a #ring.root, but got [1]
func.func @f(%x: !ring.zp<7>) {
  %0 = "ring.twiddle"(%x) <{root = #ring.root<1 of 1>, others = [1]}> : (!ring.zp<7>) -> !ring.zp<7>
  return
}
