// RUN: mg-rules import %s -I %mlir_include | FileCheck %s
// RUN: mg-rules import %s -I %mlir_include | mg-rules fmt --check -

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Lab : Dialect { let name = "lab"; let cppNamespace = "::lab"; }
class Lab_Op<string mnemonic, list<Trait> traits = []> : Op<Lab, mnemonic, traits>;

def Side : I32EnumAttr<"Side", "", [I32EnumAttrCase<"Left", 0, "left">, I32EnumAttrCase<"Right", 1, "right">]> {
  let cppNamespace = "::lab";
}
def Hints : I32BitEnumAttr<"Hints", "", [
  I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"hot", 0>, I32BitEnumAttrCaseBit<"cold", 1>
]> { let genSpecializedAttr = 0; }
def HintsAttr : EnumAttr<Lab, Hints, "hints"> { let assemblyFormat = "`<` $value `>`"; }

def Box : TypeDef<Lab, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$content, DefaultValuedParameter<"unsigned", "0">:$space);
  let assemblyFormat = "`<` $content (`,` $space^)? `>`";
}

// It is called like a built-in function.
def Shape : TypeDef<Lab, "Shape"> { let mnemonic = "shape"; }

// CHECK: Its text is C++: its parameters are (Secret secret)
// CHECK-NEXT: native type sealed;
def Sealed : TypeDef<Lab, "Sealed"> {
  let mnemonic = "sealed";
  let parameters = (ins "Secret":$secret);
  let hasCustomAssemblyFormat = 1;
}

def Tile : AttrDef<Lab, "Tile"> {
  let mnemonic = "tile";
  let parameters = (ins "int64_t":$rows, OptionalParameter<"::mlir::StringAttr">:$note);
  let assemblyFormat = "`{` struct(params) `}`";
}

def Empty : AttrDef<Lab, "Empty"> { let mnemonic = "empty"; let assemblyFormat = "`<` struct(params) `>`"; }

def Lab_ShiftOp : Lab_Op<"shift", [Pure, AllTypesMatch<["x", "result"]>]> {
  let arguments = (ins Side:$side, SignlessIntegerLike:$x, ConfinedAttr<I32Attr, [IntPositive]>:$by, UnitAttr:$exact,
                       DefaultValuedAttr<HintsAttr, "Hints::none">:$hints, OptionalAttr<Tile>:$tile);
  let results = (outs SignlessIntegerLike:$result);
  let assemblyFormat = "$side $x `by` $by oilist(`exact` $exact | `hints` $hints | `tile` $tile) attr-dict-with-keyword `:` type($x)";
}

def Lab_TestOp : Lab_Op<"test", [Pure, TypesMatchWith<"one bit for each lane", "x", "bits",
    "::mlir::VectorType::get(::llvm::cast<::mlir::VectorType>($_self).getShape(), ::mlir::IntegerType::get($_ctxt, 1))">]> {
  let arguments = (ins FixedVectorOfAnyRank<[F32]>:$x);
  let results = (outs AnyType:$bits);
  let assemblyFormat = "$x attr-dict `:` type($x)";
}

// CHECK-LABEL: op load {
// CHECK-NOT: pure
// CHECK: effects read $box;
def Lab_LoadOp : Lab_Op<"load", [AttrSizedOperandSegments,
    TypesMatchWith<"it gives the content", "box", "value", "::llvm::cast<::lab::BoxType>($_self).getContent()">]> {
  let arguments = (ins Arg<Box, "", [MemRead]>:$box, Variadic<Index>:$at, DenseI64ArrayAttr:$static_at, Optional<I1>:$mask);
  let results = (outs AnyType:$value);
  let assemblyFormat = "$box `` custom<DynamicIndexList>($at, $static_at) (`if` $mask^)? attr-dict `:` type($box)";
}

// CHECK: It may do anything
// CHECK-NEXT: op poke {
// CHECK-NOT: pure
// CHECK: format
def Lab_PokeOp : Lab_Op<"poke", [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let arguments = (ins Sealed:$x);
  let results = (outs Shape:$shape);
  let assemblyFormat = "$x attr-dict `:` type($x)";
}

// CHECK: Used as `fn Lab_WidenOp_wide($x: type) -> type`.
// CHECK: Its format waits for: `lab.Lab_WidenOp_wide`
def Lab_WidenOp : Lab_Op<"widen", [Pure, DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins AnyInteger:$x);
  let results = (outs AnyInteger:$wide);
  let assemblyFormat = "$x attr-dict `:` type($x)";
}

// CHECK: Its text is C++
// CHECK-NEXT: op odd {
def Lab_OddOp : Lab_Op<"odd"> {
  let arguments = (ins I32:$x, StrAttr:$name);
  let hasCustomAssemblyFormat = 1;
}

def Lab_SizesOp : Lab_Op<"sizes"> {
  let arguments = (ins AnyType:$of, Variadic<Index>:$values, DenseI64ArrayAttr:$numbers, DenseBoolArrayAttr:$scalable);
  let results = (outs Optional<AnyType>:$result);
  let assemblyFormat = [{
    $of custom<DynamicIndexList>($values, $numbers, $scalable) attr-dict `:` custom<SemiFunctionType>(type($of), type($result))
  }];
}

def Lab_EndOp : Lab_Op<"end", [Terminator, ParentOneOf<["ScopeOp", "KernelOp"]>]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

def Lab_ScopeOp : Lab_Op<"scope", [SingleBlockImplicitTerminator<"EndOp">, RecursiveMemoryEffects]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
}

def Lab_KernelOp : Lab_Op<"kernel", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def Lab_JumpOp : Lab_Op<"jump", [Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let successors = (successor AnySuccessor:$to);
}
