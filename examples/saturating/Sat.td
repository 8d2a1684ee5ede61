// A dialect of saturating arithmetic, as a C++ project would declare it. `docs/importing.md` imports it.

include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Sat_Dialect : Dialect {
  let name = "sat";
  let summary = "Signed arithmetic that stops at the ends of its range";
}

class Sat_Op<string mnemonic, list<Trait> traits = []>
    : Op<Sat_Dialect, mnemonic, traits # [Pure, SameOperandsAndResultType]> {
  let results = (outs AnySignlessInteger:$result);
}

def Sat_NegOp : Sat_Op<"neg"> {
  let summary = "The negation, or the nearest number to it";
  let arguments = (ins AnySignlessInteger:$x);
  let assemblyFormat = "$x attr-dict `:` type($result)";
}

def Sat_ClampOp : Sat_Op<"clamp"> {
  let summary = "The nearest number from `low` to `high`";
  let arguments = (ins AnySignlessInteger:$x, I8Attr:$low, I8Attr:$high);
  let assemblyFormat = "$x custom<Range>($low, $high) attr-dict `:` type($result)";
}

def NegNeg : Pat<(Sat_NegOp (Sat_NegOp $x)), (replaceWithValue $x)>;

def Covers : Constraint<CPred<"sat::covers($0, $1, $2, $3)">>;

def ClampClamp : Pat<(Sat_ClampOp (Sat_ClampOp:$inner $x, $a, $b), $c, $d), (replaceWithValue $inner),
                     [(Covers $c, $d, $a, $b)]>;
