include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"

def R : Dialect { let name = "r"; let cppNamespace = "::r"; }

class R_Op<string mnemonic, dag inputs, dag outputs = (outs AnyType), list<Trait> traits = [Pure]> : Op<R, mnemonic, traits> {
  let arguments = inputs;
  let results = outputs;
}
class Unary<string mnemonic> : R_Op<mnemonic, (ins AnyType:$x)>;
class Binary<string mnemonic> : R_Op<mnemonic, (ins AnyType:$x, AnyType:$y)>;

def R_AOp : Unary<"a">;
def R_BOp : Unary<"b">;
def R_COp : Unary<"c">;
def R_PairOp : R_Op<"pair", (ins AnyType:$x), (outs AnyType, AnyType)>;
def R_ListOp : R_Op<"list", (ins Variadic<AnyType>:$xs)>;
def R_TagOp : R_Op<"tag", (ins AnyType:$x, I32Attr:$n, OptionalAttr<StrAttr>:$note)>;
def R_EmitOp : R_Op<"emit", (ins AnyType:$x), (outs), []>;

def R_EitherOp : Binary<"either">;
def Either : Pat<(R_EitherOp (either (R_AOp $x), $y)), (R_ListOp (variadic $x, $y))>;

// DRR does not exchange the operands of a commutative op.
def R_SumOp : R_Op<"sum", (ins AnyType:$x, AnyType:$y), (outs AnyType), [Pure, Commutative]>;
def Ordered : Pat<(R_SumOp (R_AOp $x), $y), (R_BOp $y)>;

def R_JoinOp : R_Op<"join", (ins Variadic<AnyType>:$xs)>;
def Two : Pat<(R_JoinOp (variadic (R_AOp $x), $_)), (replaceWithValue $x)>;

def R_WidenOp : Unary<"widen">;
def Typed : Pat<(R_WidenOp:$root $x), (R_BOp (R_COp $x, (returnType "$_builder.getI64Type()"), (location $x)))>;

def R_SplitOp : R_Op<"split", (ins AnyType:$x), (outs AnyType, AnyType)>;
def Several : Pattern<(R_SplitOp $x), [(R_EmitOp $x), (R_AOp $x), (R_BOp $x)]>;

def R_SecondOp : Unary<"second">;
def Second : Pat<(R_SecondOp (R_PairOp:$pair__1 $x)), (R_COp $x)>;

// The larger pattern comes first, unless a benefit says otherwise.
def R_RankOp : Unary<"rank">;
def Small : Pat<(R_RankOp $x), (R_AOp $x)>;
def Large : Pat<(R_RankOp (R_BOp $x)), (R_BOp $x)>;
def Favoured : Pat<(R_RankOp F32:$x), (R_COp $x), [], [], (addBenefit 5)>;

def HasOneUse : Constraint<CPred<"$0.hasOneUse()">>;
def SameType : Constraint<CPred<"$0.getType() == $1.getType()">>;
def R_OnceOp : Unary<"once">;
def Once : Pat<(R_OnceOp:$root (R_AOp:$a $x)), (R_BOp $x), [(HasOneUse $a), (SameType $root, $x)]>;

def R_RetagOp : R_Op<"retag", (ins AnyType:$x, I32Attr:$n, OptionalAttr<StrAttr>:$note)>;
def Retag : Pat<(R_RetagOp $x, ConstantAttr<I32Attr, "1">, $note), (R_TagOp $x, ConstantAttr<I32Attr, "2">, $note)>;

def R_ScaleOp : Binary<"scale">;
def ByConstant : Pat<(R_ScaleOp $x, (ConstantLikeMatcher I32Attr:$n)), (R_TagOp $x, $n, ConstantStrAttr<StrAttr, "scaled">)>;

def R_DropOp : R_Op<"drop", (ins AnyType:$x), (outs), []>;
def Drop : Pattern<(R_DropOp $x), []>;

def IsCheap : Constraint<CPred<"r::isCheap($0)">>;
def Cost : NativeCodeCall<"r::cost($_builder, $0)">;
def R_OwnOp : Unary<"own">;
def Own : Pat<(R_OwnOp $x), (R_TagOp $x, (Cost $x), ConstantStrAttr<StrAttr, "own">), [(IsCheap $x)]>;

// What follows would apply more widely under our own defaults, or with C++ taken at face value.

def R_BusyOp : R_Op<"busy", (ins AnyType:$x, AnyType:$y), (outs AnyType), [Commutative]>;
def R_AboveOp : Unary<"above">;
def Above : Pat<(R_AboveOp (R_BusyOp (R_AOp $x), $y)), (R_BOp $x)>;

def IsF32 : Constraint<CPred<"$0.getType().isF32()">>;
def R_KeptOp : Binary<"kept">;
def Kept : Pat<(R_KeptOp (either (R_AOp $x), $y)), (R_BOp $x), [(IsF32 $x)]>;

def R_TieOp : Unary<"tie">;
def Tie10 : Pat<(R_TieOp F32:$x), (R_BOp $x)>;
def Tie9 : Pat<(R_TieOp AnyFloat:$x), (R_COp $x), [(HasOneUse $x)]>;

def R_LazyOp : R_Op<"lazy", (ins AnyType:$x, DefaultValuedAttr<I32Attr, "r::kUsual">:$n)>;
def Lazy : Pat<(R_LazyOp $x, $n), (R_TagOp $x, $n, ConstantStrAttr<StrAttr, "lazy">)>;

def R_HoldsOp : R_Op<"holds", (ins AnyType:$x, AnyAttr:$n)>;
def Holds : Pat<(R_HoldsOp $x, ConstantAttr<F32Attr, "1.0">), (R_BOp $x)>;
