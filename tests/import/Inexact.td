// C++ that only looks like something that rules can say is named, and not translated.

// RUN: mg-rules import %s -I %mlir_include | FileCheck %s

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def X : Dialect { let name = "x"; let cppNamespace = "::x"; }

// A companion that defines the type can name the attribute.
// CHECK: attr ring {
// CHECK: native type tile;
def Tile : TypeDef<X, "Tile", [ShapedTypeInterface]> {
  let mnemonic = "tile";
  let parameters = (ins "::x::RingAttr":$ring);
  let hasCustomAssemblyFormat = 1;
}
def Ring : AttrDef<X, "Ring"> { let mnemonic = "ring"; let parameters = (ins "int":$n); let assemblyFormat = "`<` $n `>`"; }

def Channel : EffectOpInterfaceBase<"ChannelEffectOpInterface", "::x::ChannelEffects::Effect">;
def Pop : SideEffect<Channel, "::x::ChannelEffects::Read", DefaultResource, 0, PartialEffect>;

// CHECK: It may do anything
// CHECK-NEXT: op pop {
def X_PopOp : Op<X, "pop"> { let arguments = (ins Arg<AnyType, "", [Pop]>:$queue); }

// CHECK: op size {
// CHECK: traits pure, speculatable;
def X_SizeOp : Op<X, "size", [Pure, ConstantLike]> { let arguments = (ins I64Attr:$log); let results = (outs I64); }

def X_AllOp : Op<X, "all", [Pure]> {
  let arguments = (ins AnyType:$x, I8Attr:$n, UI64Attr:$u, DenseI64ArrayAttr:$ns, AnyAttr:$a, OptionalAttr<BoolAttr>:$b);
  let results = (outs AnyType);
}

class Guarded<string cpp> : Pat<(X_AllOp $x, $n, $u, $ns, $a, $_), (replaceWithValue $x), [(Constraint<CPred<cpp>> $x, $n, $u, $ns, $a)]>;

// CHECK-LABEL: pass inexact-rules
// CHECK: [Constraint_
// CHECK: [Constraint_
// CHECK: [Constraint_
// CHECK: [Constraint_
// CHECK: [Constraint_
// CHECK: [Constraint_
// CHECK: [Constraint_
// CHECK: [Constraint_
def A : Guarded<"$1.getValue() != 255">;
def B : Guarded<"$2.getUInt() < 64">;
def C : Guarded<"$0.getType().getIntOrFloatBitWidth() - 16 < 8">;
def D : Guarded<"$3.size() > -1">;
def E : Guarded<"llvm::all_of($3.asArrayRef(), [](uint64_t i) { return i < 4; })">;
def F : Guarded<"$1.getInt() < 4ull">;
def G : Guarded<"!isa<DenseElementsAttr>($4)">;
def H : Guarded<"!isa<ShapedType>($0.getType())">;

// CHECK: [len($ns) > 1 && $n < 0]
def J : Guarded<"$3.size() > 1 && $1.getValue().isNegative()">;

// CHECK: `K` is left out: it uses `$b`
def K : Pat<(X_AllOp $x, $n, $u, $ns, $a, $b), (X_AllOp $x, $n, $u, $ns, $n, $b)>;
