// The C++ in rules that has a translation, and near misses that must stay native.
// RUN: mg-rules import %s -I %mlir_include | FileCheck %s

include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir/IR/PatternBase.td"

def Kit : Dialect { let name = "kit"; let cppNamespace = "::kit"; }

def OwnCommutative : NativeOpTrait<"IsCommutative"> { let cppNamespace = "::kit::Trait"; }

class Kit_Op<string name, dag inputs, list<Trait> traits = []> : Op<Kit, name, traits # [Pure]> {
  let arguments = inputs;
  let results = (outs AnyType:$r);
}

// CHECK-LABEL: op mix
// CHECK: traits pure, speculatable;
def Kit_MixOp : Kit_Op<"mix", (ins AnyType:$a, AnyType:$b), [OwnCommutative]>;
def Kit_CastOp : Kit_Op<"cast", (ins AnyType:$x)>;
def Kit_TurnOp : Kit_Op<"turn", (ins AnyType:$x, DenseI64ArrayAttr:$new_order, OptionalAttr<I64Attr>:$hint)>;
def Kit_WrapOp : Kit_Op<"wrap", (ins AnyType:$x)> { let builders = [OpBuilder<(ins "Type":$inner, "Value":$x)>]; }

// As a later version of a built-in op might be.
def LaterSubOp : Op<Arith_Dialect, "subi", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$lhs, AnyType:$rhs, OptionalAttr<I64Attr>:$novelty);
  let results = (outs AnyType:$result);
}

class Holds<string cpp> : Constraint<CPred<cpp>>;

defvar NoFlags = ConstantEnumCase<Arith_IntegerOverflowAttr, "none">;

// CHECK-LABEL: def ListedTrait
// CHECK-SAME: (kit.mix $x, $x),
// CHECK-NEXT: $x, benefit 1
def ListedTrait : Pat<(Kit_MixOp:$r $x, $x), (replaceWithValue $x),
                      [(Holds<"$0.getDefiningOp()->hasTrait<kit::Trait::IsCommutative>()"> $r)]>;

// CHECK-LABEL: def UnlistedTrait
// CHECK: [Holds_{{.*}}($r)]
def UnlistedTrait : Pat<(Kit_CastOp:$r $x), (replaceWithValue $x),
                        [(Holds<"$0.getDefiningOp()->hasTrait<OpTrait::OneResult>()"> $r)]>;

// CHECK-LABEL: def Accessor
// CHECK: made_by($x, "kit.turn") && is_sorted(attr_of($x, "new_order").ints)
def Accessor : Pat<(Kit_CastOp $x), (replaceWithValue $x), [(Holds<[{
  $0.getDefiningOp<kit::TurnOp>() && llvm::is_sorted($0.getDefiningOp<kit::TurnOp>().getNewOrder())}]> $x)]>;

// CHECK-LABEL: def GeneratedBuilder
// CHECK: let $new = (arith.addi $x, $x
// CHECK-NEXT: located((kit.cast $new -> type($r)), [$new], absent)
def GeneratedBuilder : Pat<(Kit_WrapOp:$r $x),
  (NativeCodeCall<"kit::CastOp::create($_builder, $1.getLoc(), $0.getType(), $1)"> $r, (Arith_AddIOp $x, $x, NoFlags))>;

// CHECK-LABEL: def CustomBuilder
// CHECK: NativeCodeCall_{{.*}}($r, $x)
def CustomBuilder : Pat<(Kit_CastOp:$r $x),
                        (NativeCodeCall<"kit::WrapOp::create($_builder, $_loc, $0.getType(), $1)"> $r, $x)>;

// CHECK-LABEL: def NullAttribute
// CHECK-NEXT: (kit.turn $x {new_order = $order}), benefit 2
def NullAttribute : Pat<(Kit_TurnOp (Kit_CastOp $x), $order, $hint),
                        (Kit_TurnOp:$unused $x, $order, (NativeCodeCall<"IntegerAttr()">))>;

// CHECK-LABEL: def Cases
// CHECK: {predicate = ule}
// CHECK: [$p == ugt || $p == uge]
def Cases : Pat<(Arith_CmpIOp $p, $x, $y), (Arith_CmpIOp ConstantEnumCase<Arith_CmpIPredicateAttr, "ule">, $y, $x),
  [(Holds<"$0.getValue() == arith::CmpIPredicate::ugt || $0.getValue() == arith::CmpIPredicate::uge"> $p)]>;

// CHECK-LABEL: def Bits
// CHECK: [~$c == 0]
def Bits : Pat<(Arith_AndIOp $x, (Arith_ConstantOp $c)), (replaceWithValue $x),
               [(Holds<"cast<IntegerAttr>($0).getValue().isAllOnes()"> $c)]>;

// CHECK-LABEL: def LaterAttribute
// CHECK-SAME: (arith.subi (kit.cast $x), $y {..}),
// CHECK-NEXT: (arith.subi $x, $y), benefit 2
def LaterAttribute : Pat<(LaterSubOp (Kit_CastOp $x), $y, $n), (LaterSubOp $x, $y, $n)>;

// CHECK-LABEL: def LaterIgnored
def LaterIgnored : Pat<(LaterSubOp (LaterSubOp $x, $y, $_), (Kit_TurnOp $y, $_, $_), $_), (replaceWithValue $x)>;

// CHECK: `LaterTest` is left out: it tests `$novelty`, which the built-in op does not have
def LaterTest : Pat<(LaterSubOp $x, $y, ConstantAttr<I64Attr, "1">), (replaceWithValue $x)>;

// CHECK: `TooMany` is left out: it gives 2 arguments to `kit.cast`, which has 1
def TooMany : Pat<(Kit_CastOp $x, $y), (replaceWithValue $x)>;
