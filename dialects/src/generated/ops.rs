// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

#[allow(clippy::all, dead_code, unused_imports)]
pub mod builtin {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(ModuleOp, ModuleBuilder, "builtin.module",
        "A container of ops, and the table of the symbols that they define.", [], [],
        [sym_name: optional_attr(0) -> Option<Name>, sym_visibility: optional_attr(1) -> Option<Name>],
        [body: body(0) -> (&Ir, Region)]);
    op_type!(UnrealizedConversionCastOp, UnrealizedConversionCastBuilder, "builtin.unrealized_conversion_cast",
        "Stands between a lowered part of a program and a part that is not lowered yet.", [], [],
        [inputs: operands(0) -> &[Value]], [outputs: results(0) -> Values]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod arith {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(flags Overflow, "Overflow", [NONE = 0, NSW = 1, NUW = 2]);
    enum_type!(flags FastMath, "FastMath",
        [NONE = 0, REASSOC = 1, NNAN = 2, NINF = 4, NSZ = 8, ARCP = 16, CONTRACT = 32, AFN = 64, FAST = 127]);
    enum_type!(IntPredicate, "IntPredicate",
        [Eq = 0, Ne = 1, Slt = 2, Sle = 3, Sgt = 4, Sge = 5, Ult = 6, Ule = 7, Ugt = 8, Uge = 9]);
    enum_type!(FloatPredicate, "FloatPredicate", [
        False = 0, Oeq = 1, Ogt = 2, Oge = 3, Olt = 4, Ole = 5, One = 6, Ord = 7, Ueq = 8, Ugt = 9, Uge = 10, Ult = 11,
        Ule = 12, Une = 13, Uno = 14, True = 15]);
    enum_type!(Rounding, "Rounding", [ToNearestEven = 0, Downward = 1, Upward = 2, TowardZero = 3, ToNearestAway = 4]);
    op_type!(ConstantOp, ConstantBuilder, "arith.constant", "A number, or a vector or tensor of them.",
        [value: attr(0) -> Attr], [], [], [result: result(0) -> Value]);
    op_type!(AddiOp, AddiBuilder, "arith.addi", "The sum, which wraps.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [overflow_flags: attr(0) -> super::arith::Overflow],
        [result: result(0) -> Value]);
    op_type!(SubiOp, SubiBuilder, "arith.subi", "The difference, which wraps.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [overflow_flags: attr(0) -> super::arith::Overflow],
        [result: result(0) -> Value]);
    op_type!(MuliOp, MuliBuilder, "arith.muli", "The product, which wraps.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [overflow_flags: attr(0) -> super::arith::Overflow],
        [result: result(0) -> Value]);
    op_type!(ShliOp, ShliBuilder, "arith.shli", "A shift to the left.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [overflow_flags: attr(0) -> super::arith::Overflow],
        [result: result(0) -> Value]);
    op_type!(ShrsiOp, ShrsiBuilder, "arith.shrsi", "A shift to the right that keeps the sign.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [is_exact: attr(0) -> bool],
        [result: result(0) -> Value]);
    op_type!(ShruiOp, ShruiBuilder, "arith.shrui", "A shift to the right that fills with zeros.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [is_exact: attr(0) -> bool],
        [result: result(0) -> Value]);
    op_type!(DivsiOp, DivsiBuilder, "arith.divsi", "The signed quotient, toward zero.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [is_exact: attr(0) -> bool],
        [result: result(0) -> Value]);
    op_type!(DivuiOp, DivuiBuilder, "arith.divui", "The unsigned quotient.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [is_exact: attr(0) -> bool],
        [result: result(0) -> Value]);
    op_type!(FloordivsiOp, FloordivsiBuilder, "arith.floordivsi", "The signed quotient, rounded down.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(CeildivsiOp, CeildivsiBuilder, "arith.ceildivsi", "The signed quotient, rounded up.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(CeildivuiOp, CeildivuiBuilder, "arith.ceildivui", "The unsigned quotient, rounded up.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(RemsiOp, RemsiBuilder, "arith.remsi", "The signed remainder, with the sign of the dividend.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(RemuiOp, RemuiBuilder, "arith.remui", "The unsigned remainder.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(AndiOp, AndiBuilder, "arith.andi", "Bitwise and.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value],
        [], [], [result: result(0) -> Value]);
    op_type!(OriOp, OriBuilder, "arith.ori", "Bitwise or.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [], [result: result(0) -> Value]);
    op_type!(XoriOp, XoriBuilder, "arith.xori", "Bitwise exclusive or.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(MaxsiOp, MaxsiBuilder, "arith.maxsi", "The larger, signed.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(MaxuiOp, MaxuiBuilder, "arith.maxui", "The larger, unsigned.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(MinsiOp, MinsiBuilder, "arith.minsi", "The smaller, signed.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(MinuiOp, MinuiBuilder, "arith.minui", "The smaller, unsigned.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(AdduiExtendedOp, AdduiExtendedBuilder, "arith.addui_extended",
        "The sum, and whether it wraps as unsigned.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [],
        [sum: result(0) -> Value, overflow: result(1) -> Value]);
    op_type!(MulsiExtendedOp, MulsiExtendedBuilder, "arith.mulsi_extended", "Both halves of the signed product.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [],
        [low: result(0) -> Value, high: result(1) -> Value]);
    op_type!(MuluiExtendedOp, MuluiExtendedBuilder, "arith.mului_extended", "Both halves of the unsigned product.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [],
        [low: result(0) -> Value, high: result(1) -> Value]);
    op_type!(AddfOp, AddfBuilder, "arith.addf", "The sum.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(SubfOp, SubfBuilder, "arith.subf", "The difference.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value],
        [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(MulfOp, MulfBuilder, "arith.mulf", "The product.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value],
        [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(DivfOp, DivfBuilder, "arith.divf", "The quotient.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value],
        [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(RemfOp, RemfBuilder, "arith.remf", "The remainder, with the sign of the dividend, as C's `fmod`.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(NegfOp, NegfBuilder, "arith.negf", "The operand with the other sign.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(MaximumfOp, MaximumfBuilder, "arith.maximumf", "The larger; NaN if either is.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(MinimumfOp, MinimumfBuilder, "arith.minimumf", "The smaller; NaN if either is.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(MaxnumfOp, MaxnumfBuilder, "arith.maxnumf", "The larger; NaN only if both are.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(MinnumfOp, MinnumfBuilder, "arith.minnumf", "The smaller; NaN only if both are.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(CmpiOp, CmpiBuilder, "arith.cmpi", "Compares integers.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value, predicate: attr(0) -> super::arith::IntPredicate], [], [],
        [result: result(0) -> Value]);
    op_type!(CmpfOp, CmpfBuilder, "arith.cmpf",
        "Compares floats. With a NaN, an `o` predicate is false and a `u` predicate is true.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value, predicate: attr(1) -> super::arith::FloatPredicate], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(SelectOp, SelectBuilder, "arith.select",
        "One of two values, as a whole or element by element. Poison in the other does no harm.",
        [condition: operand(0) -> Value, true_value: operand(1) -> Value, false_value: operand(2) -> Value], [], [],
        [result: result(0) -> Value]);
    op_type!(ExtsiOp, ExtsiBuilder, "arith.extsi", "A wider integer with the same signed value.",
        [in_: operand(0) -> Value], [ty], [], [out: result(0) -> Value]);
    op_type!(ExtuiOp, ExtuiBuilder, "arith.extui", "A wider integer with the same unsigned value.",
        [in_: operand(0) -> Value], [ty], [], [out: result(0) -> Value]);
    op_type!(TrunciOp, TrunciBuilder, "arith.trunci", "The low bits.", [in_: operand(0) -> Value], [ty],
        [overflow_flags: attr(0) -> super::arith::Overflow], [out: result(0) -> Value]);
    op_type!(ExtfOp, ExtfBuilder, "arith.extf", "The same number in a wider float.", [in_: operand(0) -> Value], [ty],
        [fastmath: attr(0) -> super::arith::FastMath], [out: result(0) -> Value]);
    op_type!(TruncfOp, TruncfBuilder, "arith.truncf",
        "The number rounded to a narrower float: to nearest even, unless a mode is given.", [in_: operand(0) -> Value],
        [ty], [
            fastmath: attr(0) -> super::arith::FastMath,
            roundingmode: optional_attr(1) -> Option<super::arith::Rounding>], [out: result(0) -> Value]);
    op_type!(SitofpOp, SitofpBuilder, "arith.sitofp", "The float nearest to a signed integer.",
        [in_: operand(0) -> Value], [ty], [], [out: result(0) -> Value]);
    op_type!(UitofpOp, UitofpBuilder, "arith.uitofp", "The float nearest to an unsigned integer.",
        [in_: operand(0) -> Value], [ty], [], [out: result(0) -> Value]);
    op_type!(FptosiOp, FptosiBuilder, "arith.fptosi",
        "The float toward zero as a signed integer; poison if that does not fit.", [in_: operand(0) -> Value], [ty], [],
        [out: result(0) -> Value]);
    op_type!(FptouiOp, FptouiBuilder, "arith.fptoui",
        "The float toward zero as an unsigned integer; poison if that does not fit.", [in_: operand(0) -> Value], [ty],
        [], [out: result(0) -> Value]);
    op_type!(IndexCastOp, IndexCastBuilder, "arith.index_cast", "To or from `index`, extending the sign or truncating.",
        [in_: operand(0) -> Value], [ty], [], [out: result(0) -> Value]);
    op_type!(IndexCastuiOp, IndexCastuiBuilder, "arith.index_castui",
        "To or from `index`, extending with zeros or truncating.", [in_: operand(0) -> Value], [ty], [],
        [out: result(0) -> Value]);
    op_type!(BitcastOp, BitcastBuilder, "arith.bitcast", "The same bits in another type.", [in_: operand(0) -> Value],
        [ty], [], [out: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod math {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(AbsiOp, AbsiBuilder, "math.absi", "The magnitude. The most negative number is its own.",
        [operand: operand(0) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(CtlzOp, CtlzBuilder, "math.ctlz", "The number of zero bits above the highest one.",
        [operand: operand(0) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(CttzOp, CttzBuilder, "math.cttz", "The number of zero bits below the lowest one.",
        [operand: operand(0) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(CtpopOp, CtpopBuilder, "math.ctpop", "The number of one bits.", [operand: operand(0) -> Value], [], [],
        [result: result(0) -> Value]);
    op_type!(IpowiOp, IpowiBuilder, "math.ipowi",
        "A signed integer to a signed power. A negative power divides one by the positive power.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(AbsfOp, AbsfBuilder, "math.absf", "The operand without its sign.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(CopysignOp, CopysignBuilder, "math.copysign", "The first operand with the sign of the second.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(CeilOp, CeilBuilder, "math.ceil", "The nearest whole number above.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(FloorOp, FloorBuilder, "math.floor", "The nearest whole number below.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(TruncOp, TruncBuilder, "math.trunc", "The nearest whole number toward zero.",
        [operand: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(RoundOp, RoundBuilder, "math.round", "The nearest whole number, ties away from zero.",
        [operand: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(RoundevenOp, RoundevenBuilder, "math.roundeven", "The nearest whole number, ties to even.",
        [operand: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(SqrtOp, SqrtBuilder, "math.sqrt", "The square root.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(RsqrtOp, RsqrtBuilder, "math.rsqrt", "One over the square root.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(FmaOp, FmaBuilder, "math.fma", "`a * b + c`, rounded once.",
        [a: operand(0) -> Value, b: operand(1) -> Value, c: operand(2) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(ClampfOp, ClampfBuilder, "math.clampf",
        "The value, or the bound that it lies beyond. It is NaN if any operand is.",
        [value: operand(0) -> Value, min: operand(1) -> Value, max: operand(2) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(SincosOp, SincosBuilder, "math.sincos", "The sine and the cosine.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [sin: result(0) -> Value, cos: result(1) -> Value]);
    op_type!(IsfiniteOp, IsfiniteBuilder, "math.isfinite", "Whether the operand is neither infinite nor NaN.",
        [operand: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(IsinfOp, IsinfBuilder, "math.isinf", "Whether the operand is infinite.", [operand: operand(0) -> Value],
        [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(IsnanOp, IsnanBuilder, "math.isnan", "Whether the operand is NaN.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(IsnormalOp, IsnormalBuilder, "math.isnormal",
        "Whether the operand is none of zero, subnormal, infinite and NaN.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(FpowiOp, FpowiBuilder, "math.fpowi", "A float to a signed integer power.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(PowfOp, PowfBuilder, "math.powf", "The first operand to the power of the second.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(Atan2Op, Atan2Builder, "math.atan2", "The angle of the point whose y and x are the operands.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(AcosOp, AcosBuilder, "math.acos", "The inverse cosine.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(AcoshOp, AcoshBuilder, "math.acosh", "The inverse hyperbolic cosine.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(AsinOp, AsinBuilder, "math.asin", "The inverse sine.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(AsinhOp, AsinhBuilder, "math.asinh", "The inverse hyperbolic sine.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(AtanOp, AtanBuilder, "math.atan", "The inverse tangent.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(AtanhOp, AtanhBuilder, "math.atanh", "The inverse hyperbolic tangent.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(CbrtOp, CbrtBuilder, "math.cbrt", "The cube root.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(CosOp, CosBuilder, "math.cos", "The cosine.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(CoshOp, CoshBuilder, "math.cosh", "The hyperbolic cosine.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(ErfOp, ErfBuilder, "math.erf", "The error function.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(ErfcOp, ErfcBuilder, "math.erfc", "One minus the error function.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(ExpOp, ExpBuilder, "math.exp", "`e` to the operand.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(Exp2Op, Exp2Builder, "math.exp2", "Two to the operand.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(Expm1Op, Expm1Builder, "math.expm1", "`exp(x) - 1`, accurate near zero.", [operand: operand(0) -> Value],
        [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(LogOp, LogBuilder, "math.log", "The natural logarithm.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(Log10Op, Log10Builder, "math.log10", "The logarithm to base ten.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(Log1pOp, Log1pBuilder, "math.log1p", "`log(1 + x)`, accurate near zero.", [operand: operand(0) -> Value],
        [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(Log2Op, Log2Builder, "math.log2", "The logarithm to base two.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(SinOp, SinBuilder, "math.sin", "The sine.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(SinhOp, SinhBuilder, "math.sinh", "The hyperbolic sine.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(TanOp, TanBuilder, "math.tan", "The tangent.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(TanhOp, TanhBuilder, "math.tanh", "The hyperbolic tangent.", [operand: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod index {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(Predicate, "Predicate",
        [Eq = 0, Ne = 1, Slt = 2, Sle = 3, Sgt = 4, Sge = 5, Ult = 6, Ule = 7, Ugt = 8, Uge = 9]);
    op_type!(ConstantOp, ConstantBuilder, "index.constant", "An index.", [value: attr(0) -> i64], [], [],
        [result: result(0) -> Value]);
    op_type!(BoolConstantOp, BoolConstantBuilder, "index.bool.constant", "True or false.", [value: attr(0) -> bool], [],
        [], [result: result(0) -> Value]);
    op_type!(SizeofOp, SizeofBuilder, "index.sizeof", "The number of bits in an index.", [], [], [],
        [result: result(0) -> Value]);
    op_type!(AddOp, AddBuilder, "index.add", "The sum, which wraps.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(SubOp, SubBuilder, "index.sub", "The difference, which wraps.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(MulOp, MulBuilder, "index.mul", "The product, which wraps.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(DivsOp, DivsBuilder, "index.divs", "The signed quotient, toward zero.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(DivuOp, DivuBuilder, "index.divu", "The unsigned quotient.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(CeildivsOp, CeildivsBuilder, "index.ceildivs", "The signed quotient, rounded up.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(CeildivuOp, CeildivuBuilder, "index.ceildivu", "The unsigned quotient, rounded up.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(FloordivsOp, FloordivsBuilder, "index.floordivs", "The signed quotient, rounded down.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(RemsOp, RemsBuilder, "index.rems", "The signed remainder.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(RemuOp, RemuBuilder, "index.remu", "The unsigned remainder.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(MaxsOp, MaxsBuilder, "index.maxs", "The larger, signed.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(MaxuOp, MaxuBuilder, "index.maxu", "The larger, unsigned.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(MinsOp, MinsBuilder, "index.mins", "The smaller, signed.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(MinuOp, MinuBuilder, "index.minu", "The smaller, unsigned.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(ShlOp, ShlBuilder, "index.shl", "A shift to the left.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(ShrsOp, ShrsBuilder, "index.shrs", "A shift to the right that keeps the sign.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(ShruOp, ShruBuilder, "index.shru", "A shift to the right that fills with zeros.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(AndOp, AndBuilder, "index.and", "Bitwise and.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [], [result: result(0) -> Value]);
    op_type!(OrOp, OrBuilder, "index.or", "Bitwise or.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [],
        [result: result(0) -> Value]);
    op_type!(XorOp, XorBuilder, "index.xor", "Bitwise exclusive or.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(CmpOp, CmpBuilder, "index.cmp", "Compares indices.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value, pred: attr(0) -> super::index::Predicate], [], [],
        [result: result(0) -> Value]);
    op_type!(CastsOp, CastsBuilder, "index.casts", "To or from `index`, extending the sign or truncating.",
        [input: operand(0) -> Value], [ty], [], [output: result(0) -> Value]);
    op_type!(CastuOp, CastuBuilder, "index.castu", "To or from `index`, extending with zeros or truncating.",
        [input: operand(0) -> Value], [ty], [], [output: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod func {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(FuncOp, FuncBuilder, "func.func", "A function, or the declaration of one if its body is empty.",
        [sym_name: attr(2) -> Name, function_type: attr(4) -> Type], [], [
            arg_attrs: optional_attr(0) -> Option<Attr>, res_attrs: optional_attr(1) -> Option<Attr>,
            sym_visibility: optional_attr(3) -> Option<Name>, no_inline: attr(5) -> bool],
        [body: body(0) -> (&Ir, Region)]);
    op_type!(ReturnOp, ReturnBuilder, "func.return", "Leaves the function with these results.", [], [],
        [operands: operands(0) -> &[Value]], []);
    op_type!(CallOp, CallBuilder, "func.call", "Calls a function by name.", [callee: attr(2) -> Name], [],
        [
            operands: operands(0) -> &[Value], arg_attrs: optional_attr(0) -> Option<Attr>,
            res_attrs: optional_attr(1) -> Option<Attr>, no_inline: attr(3) -> bool], [results: results(0) -> Values]);
    op_type!(CallIndirectOp, CallIndirectBuilder, "func.call_indirect", "Calls a function value.",
        [callee: operand(0) -> Value], [], [
            callee_operands: operands(1) -> &[Value], arg_attrs: optional_attr(0) -> Option<Attr>,
            res_attrs: optional_attr(1) -> Option<Attr>], [results: results(0) -> Values]);
    op_type!(ConstantOp, ConstantBuilder, "func.constant", "A function as a value.", [value: attr(0) -> Name], [ty], [],
        [f: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod cf {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(AssertOp, AssertBuilder, "cf.assert", "Ends the program with a message unless the condition holds.",
        [arg: operand(0) -> Value, msg: attr(0) -> Name], [], [], []);
    op_type!(BrOp, BrBuilder, "cf.br", "Goes to a block.", [dest: successor(0) -> (Block, &[Value])], [], [], []);
    op_type!(CondBrOp, CondBrBuilder, "cf.cond_br",
        "Goes to the first block if the condition holds, and else to the second.",
        [
            condition: operand(0) -> Value, true_dest: successor(0) -> (Block, &[Value]),
            false_dest: successor(1) -> (Block, &[Value])], [], [branch_weights: optional_attr(0) -> Option<Vec<i64>>],
        []);
    op_type!(SwitchOp, SwitchBuilder, "cf.switch",
        "Goes to the block of the case whose value the flag has, or else to the default.",
        [
            flag: operand(0) -> Value, default_destination: successor(0) -> (Block, &[Value]),
            case_destinations: successors(1) -> Vec<(Block, &[Value])>], [],
        [case_values: optional_attr(0) -> Option<Attr>], []);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod ub {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(PoisonOp, PoisonBuilder, "ub.poison",
        "A value that makes poison of what is computed from it. Any value may stand for it.", [], [ty],
        [value: attr(0) -> Attr], [result: result(0) -> Value]);
    op_type!(UnreachableOp, UnreachableBuilder, "ub.unreachable", "A place that the program never reaches.", [], [], [],
        []);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod memref {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(AtomicKind, "AtomicKind", [
        Addf = 0, Addi = 1, Andi = 2, Assign = 3, Maximumf = 4, Maxnumf = 5, Maxs = 6, Maxu = 7, Minimumf = 8,
        Minnumf = 9, Mins = 10, Minu = 11, Mulf = 12, Muli = 13, Ori = 14, Xori = 15]);
    op_type!(AllocOp, AllocBuilder, "memref.alloc", "A new buffer on the heap, with undefined contents.", [], [ty],
        [
            dynamic_sizes: operands(0) -> &[Value], symbol_operands: operands(1) -> &[Value],
            alignment: optional_attr(0) -> Option<i64>], [memref: result(0) -> Value]);
    op_type!(AllocaOp, AllocaBuilder, "memref.alloca",
        "A new buffer on the stack, with undefined contents. It lasts until the function or loop body around it ends.",
        [], [ty], [
            dynamic_sizes: operands(0) -> &[Value], symbol_operands: operands(1) -> &[Value],
            alignment: optional_attr(0) -> Option<i64>], [memref: result(0) -> Value]);
    op_type!(DeallocOp, DeallocBuilder, "memref.dealloc", "Frees a buffer that `memref.alloc` made.",
        [memref: operand(0) -> Value], [], [], []);
    op_type!(ReallocOp, ReallocBuilder, "memref.realloc",
        "A new buffer that starts with as many of the elements of another as fit. That one is freed.",
        [source: operand(0) -> Value], [ty],
        [dynamic_result_size: optional_operand(1) -> Option<Value>, alignment: optional_attr(0) -> Option<i64>],
        [result: result(0) -> Value]);
    op_type!(AllocaScopeOp, AllocaScopeBuilder, "memref.alloca_scope",
        "Runs its region once, and then ends the buffers that were put on the stack in there.", [], [], [],
        [results: results(0) -> Values, body_region: region(0) -> Region]);
    op_type!(AllocaScopeReturnOp, AllocaScopeReturnBuilder, "memref.alloca_scope.return",
        "Ends a `memref.alloca_scope`, with its results.", [], [], [results: operands(0) -> &[Value]], []);
    op_type!(GlobalOp, GlobalBuilder, "memref.global",
        "A buffer that lasts as long as the program. With no initial value, it is defined in another module.",
        [sym_name: attr(1) -> Name, type_: attr(3) -> Type], [], [
            alignment: optional_attr(0) -> Option<i64>, sym_visibility: optional_attr(2) -> Option<Name>,
            initial_value: optional_attr(4) -> Option<Attr>, constant: attr(5) -> bool], []);
    op_type!(GetGlobalOp, GetGlobalBuilder, "memref.get_global", "The buffer of a `memref.global`.",
        [name: attr(0) -> Name], [ty], [], [result: result(0) -> Value]);
    op_type!(LoadOp, LoadBuilder, "memref.load", "Reads one element. An index out of bounds is undefined.",
        [memref: operand(0) -> Value], [],
        [indices: operands(1) -> &[Value], alignment: optional_attr(0) -> Option<i64>, nontemporal: attr(1) -> bool],
        [result: result(0) -> Value]);
    op_type!(StoreOp, StoreBuilder, "memref.store", "Writes one element. An index out of bounds is undefined.",
        [value: operand(0) -> Value, memref: operand(1) -> Value], [],
        [indices: operands(2) -> &[Value], alignment: optional_attr(0) -> Option<i64>, nontemporal: attr(1) -> bool],
        []);
    op_type!(AtomicRmwOp, AtomicRmwBuilder, "memref.atomic_rmw",
        "Combines one element with a value, in one step that no other thread can divide. Gives what the element was.",
        [value: operand(0) -> Value, memref: operand(1) -> Value, kind: attr(0) -> super::memref::AtomicKind], [],
        [indices: operands(2) -> &[Value]], [result: result(0) -> Value]);
    op_type!(CopyOp, CopyBuilder, "memref.copy",
        "Copies each element to the same index of another memref, whose layout may differ.",
        [source: operand(0) -> Value, target: operand(1) -> Value], [], [], []);
    op_type!(DimOp, DimBuilder, "memref.dim",
        "The size of one dimension. An index that is not below the rank is undefined.",
        [source: operand(0) -> Value, index: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(RankOp, RankBuilder, "memref.rank", "The number of dimensions.", [memref: operand(0) -> Value], [], [],
        [result: result(0) -> Value]);
    op_type!(ExtractStridedMetadataOp, ExtractStridedMetadataBuilder, "memref.extract_strided_metadata",
        "The buffer under a view, and the offset, sizes and strides with which the view lies in it.",
        [source: operand(0) -> Value], [], [], [
            base_buffer: result(0) -> Value, offset: result(1) -> Value, sizes: results(2) -> Values,
            strides: results(3) -> Values]);
    op_type!(ExtractAlignedPointerAsIndexOp, ExtractAlignedPointerAsIndexBuilder,
        "memref.extract_aligned_pointer_as_index", "The address of the buffer under a view, before any offset.",
        [source: operand(0) -> Value], [], [], [aligned_pointer: result(0) -> Value]);
    op_type!(CastOp, CastBuilder, "memref.cast",
        "The same view, with more or less of its rank, sizes and layout in its type. What the type adds must be true.",
        [source: operand(0) -> Value], [ty], [], [dest: result(0) -> Value]);
    op_type!(AssumeAlignmentOp, AssumeAlignmentBuilder, "memref.assume_alignment",
        "The same view. Its address must be a multiple of `alignment`.",
        [memref: operand(0) -> Value, alignment: attr(0) -> i64], [], [], [result: result(0) -> Value]);
    op_type!(MemorySpaceCastOp, MemorySpaceCastBuilder, "memref.memory_space_cast",
        "The same view, in another memory space.", [source: operand(0) -> Value], [ty], [], [dest: result(0) -> Value]);
    op_type!(TransposeOp, TransposeBuilder, "memref.transpose", "A view with the dimensions in another order.",
        [in_: operand(0) -> Value, permutation: attr(0) -> Attr], [ty], [], [result: result(0) -> Value]);
    op_type!(ViewOp, ViewBuilder, "memref.view",
        "The bytes from `byte_shift` on, as a row-major buffer of any elements.",
        [source: operand(0) -> Value, byte_shift: operand(1) -> Value], [ty], [sizes: operands(2) -> &[Value]],
        [result: result(0) -> Value]);
    op_type!(SubviewOp, SubviewBuilder, "memref.subview", "A view of part of a memref: along each dimension, `size` elements from `offset` on, `stride` apart. The result may leave out dimensions of size 1.",
        [
            source: operand(0) -> Value, static_offsets: attr(0) -> Vec<i64>, static_sizes: attr(1) -> Vec<i64>,
            static_strides: attr(2) -> Vec<i64>], [ty],
        [offsets: operands(1) -> &[Value], sizes: operands(2) -> &[Value], strides: operands(3) -> &[Value]],
        [result: result(0) -> Value]);
    op_type!(ReinterpretCastOp, ReinterpretCastBuilder, "memref.reinterpret_cast",
        "A view of the buffer under a memref, with a new offset, sizes and strides. Those of the operand play no part.",
        [
            source: operand(0) -> Value, static_offsets: attr(0) -> Vec<i64>, static_sizes: attr(1) -> Vec<i64>,
            static_strides: attr(2) -> Vec<i64>], [ty],
        [offsets: operands(1) -> &[Value], sizes: operands(2) -> &[Value], strides: operands(3) -> &[Value]],
        [result: result(0) -> Value]);
    op_type!(ExpandShapeOp, ExpandShapeBuilder, "memref.expand_shape",
        "A view in which each dimension is split into a group of dimensions, whose sizes are the output shape.",
        [src: operand(0) -> Value, reassociation: attr(0) -> Attr, static_output_shape: attr(1) -> Vec<i64>], [ty],
        [output_shape: operands(1) -> &[Value]], [result: result(0) -> Value]);
    op_type!(CollapseShapeOp, CollapseShapeBuilder, "memref.collapse_shape",
        "A view in which each group of dimensions is joined into one. A group that is not contiguous is undefined.",
        [src: operand(0) -> Value, reassociation: attr(0) -> Attr], [ty], [], [result: result(0) -> Value]);
    op_type!(ReshapeOp, ReshapeBuilder, "memref.reshape",
        "A view of a row-major buffer, with the sizes that `shape` holds. They must make as many elements.",
        [source: operand(0) -> Value, shape: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod complex {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(ConstantOp, ConstantBuilder, "complex.constant", "A complex number.", [value: attr(0) -> Vec<Attr>], [ty],
        [], [complex: result(0) -> Value]);
    op_type!(CreateOp, CreateBuilder, "complex.create", "The complex number with these parts.",
        [real: operand(0) -> Value, imaginary: operand(1) -> Value], [ty], [], [complex: result(0) -> Value]);
    op_type!(ReOp, ReBuilder, "complex.re", "The real part.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(ImOp, ImBuilder, "complex.im", "The imaginary part.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(AbsOp, AbsBuilder, "complex.abs", "The distance from zero.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(AngleOp, AngleBuilder, "complex.angle", "The angle to the positive real axis, from -π to π.",
        [z: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(BitcastOp, BitcastBuilder, "complex.bitcast", "The same bits as a complex number, or those of one as an integer or a float. The real part is the lower half.",
        [operand: operand(0) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(NegOp, NegBuilder, "complex.neg", "Both parts with the other sign.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(ConjOp, ConjBuilder, "complex.conj", "The imaginary part with the other sign.", [z: operand(0) -> Value],
        [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(SignOp, SignBuilder, "complex.sign", "The number divided by its distance from zero. A zero stays.",
        [z: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(SqrtOp, SqrtBuilder, "complex.sqrt", "The square root that has no negative real part.",
        [z: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(RsqrtOp, RsqrtBuilder, "complex.rsqrt", "One divided by the square root.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(ExpOp, ExpBuilder, "complex.exp", "`e` to this power.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(Expm1Op, Expm1Builder, "complex.expm1", "`exp(z) - 1`, which keeps its digits near zero.",
        [z: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(LogOp, LogBuilder, "complex.log", "The natural logarithm whose imaginary part is from -π to π.",
        [z: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(Log1pOp, Log1pBuilder, "complex.log1p", "`log(1 + z)`, which keeps its digits near zero.",
        [z: operand(0) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(SinOp, SinBuilder, "complex.sin", "The sine.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(CosOp, CosBuilder, "complex.cos", "The cosine.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(TanhOp, TanhBuilder, "complex.tanh", "The hyperbolic tangent.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(TanOp, TanBuilder, "complex.tan", "The tangent.", [z: operand(0) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(AddOp, AddBuilder, "complex.add", "The sum.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(SubOp, SubBuilder, "complex.sub", "The difference.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value],
        [], [fastmath: attr(0) -> super::arith::FastMath], [result: result(0) -> Value]);
    op_type!(MulOp, MulBuilder, "complex.mul", "The product, the quotient, or the power.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(DivOp, DivBuilder, "complex.div", "The product, the quotient, or the power.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(PowOp, PowBuilder, "complex.pow", "The product, the quotient, or the power.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(Atan2Op, Atan2Builder, "complex.atan2", "`-i * log((rhs + i * lhs) / sqrt(lhs * lhs + rhs * rhs))`",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(PowiOp, PowiBuilder, "complex.powi", "The power with a signed integer as its exponent.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath: attr(0) -> super::arith::FastMath],
        [result: result(0) -> Value]);
    op_type!(EqOp, EqBuilder, "complex.eq", "Whether both parts are equal, as a NaN is to nothing.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(NeqOp, NeqBuilder, "complex.neq", "Whether a part differs, as a NaN does from anything.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod vector {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(CombiningKind, "CombiningKind", [
        Add = 0, Mul = 1, Minui = 2, Minsi = 3, Minnumf = 4, Maxui = 5, Maxsi = 6, Maxnumf = 7, And = 8, Or = 9,
        Xor = 10, Minimumf = 11, Maximumf = 12]);
    enum_type!(IteratorType, "IteratorType", [Parallel = 0, Reduction = 1]);
    enum_type!(Punctuation, "Punctuation", [NoPunctuation = 0, Newline = 1, Comma = 2, Open = 3, Close = 4]);
    op_type!(PrintOp, PrintBuilder, "vector.print",
        "Writes a value and then a mark, or else a string, to standard output.", [], [],
        [
            source: optional_operand(0) -> Option<Value>, punctuation: attr(0) -> super::vector::Punctuation,
            string_literal: optional_attr(1) -> Option<Name>], []);
    op_type!(BroadcastOp, BroadcastBuilder, "vector.broadcast",
        "Repeats a scalar or a vector along new leading dimensions, and along those of size 1.",
        [source: operand(0) -> Value], [ty], [], [vector: result(0) -> Value]);
    op_type!(ExtractOp, ExtractBuilder, "vector.extract", "The element or the smaller vector at a position.",
        [source: operand(0) -> Value, static_position: attr(0) -> Vec<i64>], [ty],
        [dynamic_position: operands(1) -> &[Value]], [result: result(0) -> Value]);
    op_type!(InsertOp, InsertBuilder, "vector.insert",
        "The vector with another element or smaller vector at a position.",
        [value_to_store: operand(0) -> Value, dest: operand(1) -> Value, static_position: attr(0) -> Vec<i64>], [],
        [dynamic_position: operands(2) -> &[Value]], [result: result(0) -> Value]);
    op_type!(FromElementsOp, FromElementsBuilder, "vector.from_elements",
        "The vector with these elements, in row-major order.", [], [ty], [elements: operands(0) -> &[Value]],
        [dest: result(0) -> Value]);
    op_type!(ToElementsOp, ToElementsBuilder, "vector.to_elements", "The elements of a vector, in row-major order.",
        [source: operand(0) -> Value], [], [], [elements: results(0) -> Values]);
    op_type!(StepOp, StepBuilder, "vector.step", "0, 1, 2 and so on.", [], [ty], [], [result: result(0) -> Value]);
    op_type!(ShapeCastOp, ShapeCastBuilder, "vector.shape_cast",
        "The same elements, in row-major order, in another shape.", [source: operand(0) -> Value], [ty], [],
        [result: result(0) -> Value]);
    op_type!(BitcastOp, BitcastBuilder, "vector.bitcast", "The same bits along the last dimension, as other elements.",
        [source: operand(0) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(TransposeOp, TransposeBuilder, "vector.transpose",
        "The dimensions in another order: the result's `d` is the source's `permutation[d]`.",
        [source: operand(0) -> Value, permutation: attr(0) -> Vec<i64>], [ty], [], [result: result(0) -> Value]);
    op_type!(ShuffleOp, ShuffleBuilder, "vector.shuffle", "The parts of two vectors, laid end to end along the first dimension, at the positions in the mask; poison where that has -1.",
        [v1: operand(0) -> Value, v2: operand(1) -> Value, mask: attr(0) -> Vec<i64>], [], [],
        [vector: result(0) -> Value]);
    op_type!(ExtractStridedSliceOp, ExtractStridedSliceBuilder, "vector.extract_strided_slice",
        "The box with these offsets and sizes in the leading dimensions.", [
            source: operand(0) -> Value, offsets: attr(0) -> Vec<i64>, strides: attr(1) -> Vec<i64>,
            sizes: attr(2) -> Vec<i64>], [ty], [], [result: result(0) -> Value]);
    op_type!(InsertStridedSliceOp, InsertStridedSliceBuilder, "vector.insert_strided_slice",
        "The vector with another in its last dimensions, from these offsets on.",
        [
            value_to_store: operand(0) -> Value, dest: operand(1) -> Value, offsets: attr(0) -> Vec<i64>,
            strides: attr(1) -> Vec<i64>], [], [], [result: result(0) -> Value]);
    op_type!(ConstantMaskOp, ConstantMaskBuilder, "vector.constant_mask",
        "The mask that is set where each index is below its bound.", [mask_dim_sizes: attr(0) -> Vec<i64>], [ty], [],
        [result: result(0) -> Value]);
    op_type!(CreateMaskOp, CreateMaskBuilder, "vector.create_mask",
        "The mask that is set where each index is below its bound, which is signed.", [], [ty],
        [bounds: operands(0) -> &[Value]], [result: result(0) -> Value]);
    op_type!(FmaOp, FmaBuilder, "vector.fma", "`lhs * rhs + acc` for each element, rounded once.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value, acc: operand(2) -> Value], [], [],
        [result: result(0) -> Value]);
    op_type!(ReductionOp, ReductionBuilder, "vector.reduction",
        "Combines all the elements, and `acc` if it is given, into one.",
        [vector: operand(0) -> Value, kind: attr(0) -> super::vector::CombiningKind], [],
        [acc: optional_operand(1) -> Option<Value>, fastmath: attr(1) -> super::arith::FastMath],
        [dest: result(0) -> Value]);
    op_type!(MultiReductionOp, MultiReductionBuilder, "vector.multi_reduction",
        "Combines `acc` with the elements along some dimensions, in row-major order.",
        [
            source: operand(0) -> Value, acc: operand(1) -> Value, kind: attr(0) -> super::vector::CombiningKind,
            reduction_dims: attr(1) -> Vec<i64>], [], [], [dest: result(0) -> Value]);
    op_type!(OuterproductOp, OuterproductBuilder, "vector.outerproduct", "The product of each element of `lhs` with each of `rhs`, combined with `acc` if it is given. A sum of floats is rounded once.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [acc: optional_operand(2) -> Option<Value>, kind: attr(0) -> super::vector::CombiningKind],
        [result: result(0) -> Value]);
    op_type!(ContractOp, ContractBuilder, "vector.contract", "Combines `acc` with the products of `lhs` and `rhs`, in a nest of loops in which the maps index all three. The factors are first widened to the type of the result.",
        [
            lhs: operand(0) -> Value, rhs: operand(1) -> Value, acc: operand(2) -> Value,
            indexing_maps: attr(0) -> Vec<Attr>, iterator_types: attr(1) -> Vec<super::vector::IteratorType>], [],
        [kind: attr(2) -> super::vector::CombiningKind], [result: result(0) -> Value]);
    op_type!(LoadOp, LoadBuilder, "vector.load",
        "Reads the elements from an index on, along the last dimensions; or one element, if those are vectors.",
        [base: operand(0) -> Value], [ty],
        [indices: operands(1) -> &[Value], alignment: optional_attr(0) -> Option<i64>, nontemporal: attr(1) -> bool],
        [result: result(0) -> Value]);
    op_type!(StoreOp, StoreBuilder, "vector.store", "Writes the elements that `vector.load` would read.",
        [value_to_store: operand(0) -> Value, base: operand(1) -> Value], [],
        [indices: operands(2) -> &[Value], alignment: optional_attr(0) -> Option<i64>, nontemporal: attr(1) -> bool],
        []);
    op_type!(TypeCastOp, TypeCastBuilder, "vector.type_cast",
        "The memref whose one element is a vector with all that `memref` holds, or the other way about.",
        [memref: operand(0) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(MaskedloadOp, MaskedloadBuilder, "vector.maskedload",
        "As `vector.load`, for the lanes that are set in the mask. The others are those of `pass_thru`.",
        [base: operand(0) -> Value, mask: operand(2) -> Value, pass_thru: operand(3) -> Value], [],
        [indices: operands(1) -> &[Value], alignment: optional_attr(0) -> Option<i64>], [result: result(0) -> Value]);
    op_type!(MaskedstoreOp, MaskedstoreBuilder, "vector.maskedstore",
        "As `vector.store`, for the lanes that are set in the mask.",
        [base: operand(0) -> Value, mask: operand(2) -> Value, value_to_store: operand(3) -> Value], [],
        [indices: operands(1) -> &[Value], alignment: optional_attr(0) -> Option<i64>], []);
    op_type!(GatherOp, GatherBuilder, "vector.gather", "The elements that lie so many `distances` after an index, for the lanes that are set in the mask. The others are those of `pass_thru`.",
        [
            base: operand(0) -> Value, distances: operand(2) -> Value, mask: operand(3) -> Value,
            pass_thru: operand(4) -> Value], [],
        [indices: operands(1) -> &[Value], alignment: optional_attr(0) -> Option<i64>], [result: result(0) -> Value]);
    op_type!(ScatterOp, ScatterBuilder, "vector.scatter",
        "Writes the elements that `vector.gather` would read, in row-major order.",
        [
            base: operand(0) -> Value, distances: operand(2) -> Value, mask: operand(3) -> Value,
            value_to_store: operand(4) -> Value], [],
        [indices: operands(1) -> &[Value], alignment: optional_attr(0) -> Option<i64>],
        [result: optional_result(0) -> Option<Value>]);
    op_type!(TransferReadOp, TransferReadBuilder, "vector.transfer_read",
        "Reads a vector from an index on. A lane that is out of bounds, or not set in the mask, gets the padding.",
        [
            base: operand(0) -> Value, padding: operand(2) -> Value, permutation_map: attr(0) -> Attr,
            in_bounds: attr(1) -> Vec<bool>], [ty],
        [indices: operands(1) -> &[Value], mask: optional_operand(3) -> Option<Value>], [vector: result(0) -> Value]);
    op_type!(TransferWriteOp, TransferWriteBuilder, "vector.transfer_write",
        "Writes a vector from an index on, but for the lanes that are out of bounds or not set in the mask.",
        [
            value_to_store: operand(0) -> Value, base: operand(1) -> Value, permutation_map: attr(0) -> Attr,
            in_bounds: attr(1) -> Vec<bool>], [],
        [indices: operands(2) -> &[Value], mask: optional_operand(3) -> Option<Value>],
        [result: optional_result(0) -> Option<Value>]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod scf {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(YieldOp, YieldBuilder, "scf.yield", "Ends a region, and hands these values to the op around it.", [], [],
        [results: operands(0) -> &[Value]], []);
    op_type!(ForOp, ForBuilder, "scf.for", "Runs its body for each number from the lower bound up to, but not including, the upper one, by a positive step. What one run yields, the next takes after the number; the results are what is left at the end.",
        [lower_bound: operand(0) -> Value, upper_bound: operand(1) -> Value, step: operand(2) -> Value], [],
        [init_args: operands(3) -> &[Value], unsigned_cmp: attr(0) -> bool],
        [results: results(0) -> Values, region: region(0) -> Region]);
    op_type!(IfOp, IfBuilder, "scf.if", "Runs the first region if the condition holds, and else the second, which may be empty if there are no results.",
        [condition: operand(0) -> Value], [], [],
        [results: results(0) -> Values, then_region: region(0) -> Region, else_region: region(1) -> Region]);
    op_type!(ConditionOp, ConditionBuilder, "scf.condition", "Ends the first region of an `scf.while`. The values go to the second if the condition holds, and else are the results.",
        [condition: operand(0) -> Value], [], [args: operands(1) -> &[Value]], []);
    op_type!(WhileOp, WhileBuilder, "scf.while",
        "Runs its two regions in turn, until the condition at the end of the first fails.", [], [],
        [inits: operands(0) -> &[Value]],
        [results: results(0) -> Values, before: region(0) -> Region, after: region(1) -> Region]);
    op_type!(ExecuteRegionOp, ExecuteRegionBuilder, "scf.execute_region",
        "Runs its region once. The region may have many blocks, and any of them may yield the results.", [], [],
        [no_inline: attr(0) -> bool], [results: results(0) -> Values, region: region(0) -> Region]);
    op_type!(IndexSwitchOp, IndexSwitchBuilder, "scf.index_switch",
        "Runs the region of the case whose value the operand has, or else the default.",
        [arg: operand(0) -> Value, cases: attr(0) -> Vec<i64>], [], [],
        [results: results(0) -> Values, default_region: region(0) -> Region, case_regions: regions(1) -> &[Region]]);
    op_type!(ParallelOp, ParallelBuilder, "scf.parallel", "Runs its body for each point of a grid, in any order or at once. Each result combines its initial value with what every run gives to `scf.reduce`.",
        [], [], [
            lower_bound: operands(0) -> &[Value], upper_bound: operands(1) -> &[Value], step: operands(2) -> &[Value],
            init_vals: operands(3) -> &[Value]], [results: results(0) -> Values, region: region(0) -> Region]);
    op_type!(ReduceOp, ReduceBuilder, "scf.reduce",
        "Ends the body of an `scf.parallel`. Each operand has a region, which combines two values of its type.", [], [],
        [operands: operands(0) -> &[Value]], [reductions: regions(0) -> &[Region]]);
    op_type!(ReduceReturnOp, ReduceReturnBuilder, "scf.reduce.return",
        "Ends a region of an `scf.reduce` with the combined value.", [result: operand(0) -> Value], [], [], []);
    op_type!(ForallOp, ForallBuilder, "scf.forall", "Runs its body for each point of a grid, in any order or at once. Each round sees the outputs as they were at the start, and gives its own parts of them.",
        [
            static_lower_bound: attr(0) -> Vec<i64>, static_upper_bound: attr(1) -> Vec<i64>,
            static_step: attr(2) -> Vec<i64>], [], [
            dynamic_lower_bound: operands(0) -> &[Value], dynamic_upper_bound: operands(1) -> &[Value],
            dynamic_step: operands(2) -> &[Value], outputs: operands(3) -> &[Value],
            mapping: optional_attr(3) -> Option<Attr>], [results: results(0) -> Values, region: region(0) -> Region]);
    op_type!(ForallInParallelOp, ForallInParallelBuilder, "scf.forall.in_parallel",
        "Ends the body of an `scf.forall`. The ops in it say which parts of the outputs the round gives.", [], [], [],
        [region: region(0) -> Region]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod affine {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(ApplyOp, ApplyBuilder, "affine.apply", "The one result of a map.", [map: attr(0) -> Attr], [],
        [map_operands: operands(0) -> &[Value]], [result: result(0) -> Value]);
    op_type!(MinOp, MinBuilder, "affine.min", "The least of the results of a map.", [map: attr(0) -> Attr], [],
        [operands: operands(0) -> &[Value]], [result: result(0) -> Value]);
    op_type!(MaxOp, MaxBuilder, "affine.max", "The greatest of the results of a map.", [map: attr(0) -> Attr], [],
        [operands: operands(0) -> &[Value]], [result: result(0) -> Value]);
    op_type!(LoadOp, LoadBuilder, "affine.load", "Reads the element at the index that a map gives.",
        [memref: operand(0) -> Value, map: attr(0) -> Attr], [], [indices: operands(1) -> &[Value]],
        [result: result(0) -> Value]);
    op_type!(StoreOp, StoreBuilder, "affine.store", "Writes the element at the index that a map gives.",
        [value: operand(0) -> Value, memref: operand(1) -> Value, map: attr(0) -> Attr], [],
        [indices: operands(2) -> &[Value]], []);
    op_type!(YieldOp, YieldBuilder, "affine.yield", "Ends a region, and hands these values to the op around it.", [],
        [], [operands: operands(0) -> &[Value]], []);
    op_type!(ForOp, ForBuilder, "affine.for", "Runs its body for each index from the greatest lower bound up to, but not including, the least upper bound. What one run yields, the next takes after the index; the results are what is left at the end.",
        [lower_bound_map: attr(0) -> Attr, upper_bound_map: attr(1) -> Attr, step: attr(2) -> i64], [],
        [
            lower_bound_operands: operands(0) -> &[Value], upper_bound_operands: operands(1) -> &[Value],
            inits: operands(2) -> &[Value]], [results: results(0) -> Values, region: region(0) -> Region]);
    op_type!(IfOp, IfBuilder, "affine.if", "Runs the first region if the operands meet every constraint of a set, and else the second, which may be empty if there are no results.",
        [condition: attr(0) -> Attr], [], [operands: operands(0) -> &[Value]],
        [results: results(0) -> Values, then_region: region(0) -> Region, else_region: region(1) -> Region]);
    op_type!(ParallelOp, ParallelBuilder, "affine.parallel", "Runs its body for each point of a grid, in any order or at once. Each dimension has a group of results from each map, whose greatest or least is its bound; the operands of the lower map come first.",
        [
            reductions: attr(0) -> Attr, lower_bounds_map: attr(1) -> Attr, lower_bounds_groups: attr(2) -> Attr,
            upper_bounds_map: attr(3) -> Attr, upper_bounds_groups: attr(4) -> Attr, steps: attr(5) -> Attr], [],
        [map_operands: operands(0) -> &[Value]], [results: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DelinearizeIndexOp, DelinearizeIndexBuilder, "affine.delinearize_index",
        "The index that has this row-major position within the sizes of the basis. The first is not kept within its size.",
        [linear_index: operand(0) -> Value, static_basis: attr(0) -> Vec<i64>], [],
        [dynamic_basis: operands(1) -> &[Value]], [multi_index: results(0) -> Values]);
    op_type!(LinearizeIndexOp, LinearizeIndexBuilder, "affine.linearize_index", "The row-major position of an index within the sizes of the basis. `disjoint` promises that it lies within them.",
        [static_basis: attr(0) -> Vec<i64>], [],
        [multi_index: operands(0) -> &[Value], dynamic_basis: operands(1) -> &[Value], disjoint: attr(1) -> Attr],
        [linear_index: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod tensor {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(EmptyOp, EmptyBuilder, "tensor.empty",
        "A tensor of which only the shape matters: its elements are unspecified.", [], [ty],
        [dynamic_sizes: operands(0) -> &[Value]], [result: result(0) -> Value]);
    op_type!(SplatOp, SplatBuilder, "tensor.splat", "A tensor with one value for all its elements.",
        [input: operand(0) -> Value], [ty], [dynamic_sizes: operands(1) -> &[Value]], [aggregate: result(0) -> Value]);
    op_type!(FromElementsOp, FromElementsBuilder, "tensor.from_elements",
        "The tensor with these elements, in row-major order.", [], [ty], [elements: operands(0) -> &[Value]],
        [result: result(0) -> Value]);
    op_type!(YieldOp, YieldBuilder, "tensor.yield",
        "Ends the body of a `tensor.generate` or a `tensor.pad`, with one element.", [value: operand(0) -> Value], [],
        [], []);
    op_type!(GenerateOp, GenerateBuilder, "tensor.generate", "The tensor with what its body gives for each index.", [],
        [ty], [dynamic_extents: operands(0) -> &[Value]], [result: result(0) -> Value, body: region(0) -> Region]);
    op_type!(PadOp, PadBuilder, "tensor.pad", "The tensor with `low` more elements before and `high` more after those of each dimension. Its body gives them, for their index in the result. A negative number cuts elements off, and a negative operand is undefined.",
        [source: operand(0) -> Value, static_low: attr(0) -> Vec<i64>, static_high: attr(1) -> Vec<i64>], [ty],
        [low: operands(1) -> &[Value], high: operands(2) -> &[Value], nofold: attr(2) -> bool],
        [result: result(0) -> Value, region: region(0) -> Region]);
    op_type!(ConcatOp, ConcatBuilder, "tensor.concat",
        "The tensors one after another along the dimension `dim`. Their other sizes must agree.", [dim: attr(0) -> i64],
        [ty], [inputs: operands(0) -> &[Value]], [result: result(0) -> Value]);
    op_type!(DimOp, DimBuilder, "tensor.dim",
        "The size of one dimension. An index that is not below the rank is undefined.",
        [source: operand(0) -> Value, index: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(RankOp, RankBuilder, "tensor.rank", "The number of dimensions.", [tensor: operand(0) -> Value], [], [],
        [result: result(0) -> Value]);
    op_type!(ExtractOp, ExtractBuilder, "tensor.extract", "One element. An index out of bounds is undefined.",
        [tensor: operand(0) -> Value], [], [indices: operands(1) -> &[Value]], [result: result(0) -> Value]);
    op_type!(InsertOp, InsertBuilder, "tensor.insert",
        "The tensor with one element replaced. An index out of bounds is undefined.",
        [scalar: operand(0) -> Value, dest: operand(1) -> Value], [], [indices: operands(2) -> &[Value]],
        [result: result(0) -> Value]);
    op_type!(ExtractSliceOp, ExtractSliceBuilder, "tensor.extract_slice", "Part of a tensor: along each dimension, `size` elements from `offset` on, `stride` apart. The result may leave out dimensions of size 1.",
        [
            source: operand(0) -> Value, static_offsets: attr(0) -> Vec<i64>, static_sizes: attr(1) -> Vec<i64>,
            static_strides: attr(2) -> Vec<i64>], [ty],
        [offsets: operands(1) -> &[Value], sizes: operands(2) -> &[Value], strides: operands(3) -> &[Value]],
        [result: result(0) -> Value]);
    op_type!(InsertSliceOp, InsertSliceBuilder, "tensor.insert_slice",
        "The tensor `dest` with `source` in the place of the part that `tensor.extract_slice` would give.",
        [
            source: operand(0) -> Value, dest: operand(1) -> Value, static_offsets: attr(0) -> Vec<i64>,
            static_sizes: attr(1) -> Vec<i64>, static_strides: attr(2) -> Vec<i64>], [],
        [offsets: operands(2) -> &[Value], sizes: operands(3) -> &[Value], strides: operands(4) -> &[Value]],
        [result: result(0) -> Value]);
    op_type!(ParallelInsertSliceOp, ParallelInsertSliceBuilder, "tensor.parallel_insert_slice",
        "Puts `source` in a part of one of the outputs that the rounds of an `scf.forall` share.",
        [
            source: operand(0) -> Value, dest: operand(1) -> Value, static_offsets: attr(0) -> Vec<i64>,
            static_sizes: attr(1) -> Vec<i64>, static_strides: attr(2) -> Vec<i64>], [],
        [offsets: operands(2) -> &[Value], sizes: operands(3) -> &[Value], strides: operands(4) -> &[Value]], []);
    op_type!(CastOp, CastBuilder, "tensor.cast",
        "The same tensor, with more or less of its rank and sizes in its type. What the type adds must be true.",
        [source: operand(0) -> Value], [ty], [], [dest: result(0) -> Value]);
    op_type!(BitcastOp, BitcastBuilder, "tensor.bitcast", "The same bits, as elements of another type of their width.",
        [source: operand(0) -> Value], [ty], [], [dest: result(0) -> Value]);
    op_type!(ReshapeOp, ReshapeBuilder, "tensor.reshape",
        "The same elements, in row-major order, with the sizes that `shape` holds. They must be as many.",
        [source: operand(0) -> Value, shape: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(ExpandShapeOp, ExpandShapeBuilder, "tensor.expand_shape",
        "The same elements, with each dimension split into a group of dimensions, whose sizes are the output shape.",
        [src: operand(0) -> Value, reassociation: attr(0) -> Attr, static_output_shape: attr(1) -> Vec<i64>], [ty],
        [output_shape: operands(1) -> &[Value]], [result: result(0) -> Value]);
    op_type!(CollapseShapeOp, CollapseShapeBuilder, "tensor.collapse_shape",
        "The same elements, with each group of dimensions joined into one.",
        [src: operand(0) -> Value, reassociation: attr(0) -> Attr], [ty], [], [result: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod linalg {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(IteratorType, "IteratorType", [Parallel = 0, Reduction = 1]);
    enum_type!(TypeFn, "TypeFn", [CastSigned = 0, CastUnsigned = 1]);
    enum_type!(ElementwiseKind, "ElementwiseKind", [
        Exp = 0, Log = 1, Abs = 2, Ceil = 3, Floor = 4, Negf = 5, Reciprocal = 6, Round = 7, Sqrt = 8, Rsqrt = 9,
        Square = 10, Tanh = 11, Erf = 12, Add = 13, Sub = 14, Mul = 15, Div = 16, DivUnsigned = 17, MaxSigned = 18,
        MinSigned = 19, MaxUnsigned = 20, MinUnsigned = 21, Powf = 22, Select = 23]);
    op_type!(YieldOp, YieldBuilder, "linalg.yield", "Ends a body, with the new element of each output.", [], [],
        [values: operands(0) -> &[Value]], []);
    op_type!(IndexOp, IndexBuilder, "linalg.index", "The counter of one of the loops of the op around it. It is not `pure`, because it differs from one body to another.",
        [dim: attr(0) -> i64], [], [], [result: result(0) -> Value]);
    op_type!(GenericOp, GenericBuilder, "linalg.generic", "Runs its body at each point of a nest with one loop for each iterator type. The map of an operand takes that point to one of its elements, and the sizes of the operands give the bounds.",
        [indexing_maps: attr(0) -> Attr, iterator_types: attr(1) -> Attr], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value], doc: optional_attr(2) -> Option<Name>,
            library_call: optional_attr(3) -> Option<Name>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(FillOp, FillBuilder, "linalg.fill", "Sets every element of the output to one value.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(CopyOp, CopyBuilder, "linalg.copy", "Copies each element, converted to the element type of the output.",
        [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            cast: optional_attr(0) -> Option<super::linalg::TypeFn>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(AbsOp, AbsBuilder, "linalg.abs", "The magnitude, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(CeilOp, CeilBuilder, "linalg.ceil", "The nearest whole number above, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(ErfOp, ErfBuilder, "linalg.erf", "The error function, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(ExpOp, ExpBuilder, "linalg.exp", "The exponential, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(FloorOp, FloorBuilder, "linalg.floor", "The nearest whole number below, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(LogOp, LogBuilder, "linalg.log", "The natural logarithm, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(NegfOp, NegfBuilder, "linalg.negf", "The negation, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(ReciprocalOp, ReciprocalBuilder, "linalg.reciprocal", "The reciprocal, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(RoundOp, RoundBuilder, "linalg.round",
        "The nearest whole number, ties away from zero, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(RsqrtOp, RsqrtBuilder, "linalg.rsqrt", "One over the square root, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(SqrtOp, SqrtBuilder, "linalg.sqrt", "The square root, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(SquareOp, SquareBuilder, "linalg.square", "The square, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(TanhOp, TanhBuilder, "linalg.tanh", "The hyperbolic tangent, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(AddOp, AddBuilder, "linalg.add", "The sum, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(SubOp, SubBuilder, "linalg.sub", "The difference, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(MulOp, MulBuilder, "linalg.mul", "The product, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DivOp, DivBuilder, "linalg.div", "The quotient, element by element; signed for integers.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DivUnsignedOp, DivUnsignedBuilder, "linalg.div_unsigned",
        "The quotient of unsigned integers, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(MaxOp, MaxBuilder, "linalg.max",
        "The greater, element by element; signed for integers, and NaN if either is.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(MinOp, MinBuilder, "linalg.min",
        "The lesser, element by element; signed for integers, and NaN if either is.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PowfOp, PowfBuilder, "linalg.powf", "The power, element by element.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(SelectOp, SelectBuilder, "linalg.select",
        "The element of the second input where that of the first is true, and else that of the third.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(ElementwiseOp, ElementwiseBuilder, "linalg.elementwise",
        "The function `kind`, element by element. Maps may transpose or repeat the inputs.",
        [kind: attr(0) -> super::linalg::ElementwiseKind], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            indexing_maps: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DotOp, DotBuilder, "linalg.dot", "The sum of the products of two vectors.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(MatvecOp, MatvecBuilder, "linalg.matvec", "A matrix times a vector.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(VecmatOp, VecmatBuilder, "linalg.vecmat", "A vector times a matrix.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(BatchMatvecOp, BatchMatvecBuilder, "linalg.batch_matvec", "Each matrix times its vector.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(BatchVecmatOp, BatchVecmatBuilder, "linalg.batch_vecmat", "Each vector times its matrix.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Mmt4dOp, Mmt4dBuilder, "linalg.mmt4d", "A matrix of tiles times the transpose of another.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(BatchMmt4dOp, BatchMmt4dBuilder, "linalg.batch_mmt4d", "A `linalg.mmt4d` for each of a batch.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(QuantizedMatmulOp, QuantizedMatmulBuilder, "linalg.quantized_matmul",
        "A matrix times a matrix, after taking a zero point from each.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(QuantizedBatchMatmulOp, QuantizedBatchMatmulBuilder, "linalg.quantized_batch_matmul",
        "A `linalg.quantized_matmul` for each of a batch.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(MatmulOp, MatmulBuilder, "linalg.matmul",
        "A matrix times a matrix. Other maps from the same loops may transpose or repeat the inputs.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            cast: optional_attr(0) -> Option<super::linalg::TypeFn>, indexing_maps: attr(1) -> Attr],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(BatchMatmulOp, BatchMatmulBuilder, "linalg.batch_matmul", "A `linalg.matmul` for each of a batch.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            cast: optional_attr(0) -> Option<super::linalg::TypeFn>, indexing_maps: attr(1) -> Attr],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(BatchReduceMatmulOp, BatchReduceMatmulBuilder, "linalg.batch_reduce_matmul",
        "The sum of a batch of `linalg.matmul`s.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            cast: optional_attr(0) -> Option<super::linalg::TypeFn>, indexing_maps: attr(1) -> Attr],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(ContractOp, ContractBuilder, "linalg.contract",
        "Adds up products along the loops that do not index the output.", [indexing_maps: attr(1) -> Attr], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            cast: optional_attr(0) -> Option<super::linalg::TypeFn>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv1dOp, Conv1dBuilder, "linalg.conv_1d", "Slides a filter along one row.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dOp, Conv2dBuilder, "linalg.conv_2d", "Slides a filter over one plane.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv3dOp, Conv3dBuilder, "linalg.conv_3d", "Slides a filter through one volume.", [], [],
        [inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value]],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv1dNcwFcwOp, Conv1dNcwFcwBuilder, "linalg.conv_1d_ncw_fcw",
        "A convolution of rows, with the channels first.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv1dNwcWcfOp, Conv1dNwcWcfBuilder, "linalg.conv_1d_nwc_wcf",
        "A convolution of rows, with the channels last.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNchwFchwOp, Conv2dNchwFchwBuilder, "linalg.conv_2d_nchw_fchw",
        "A convolution of planes, with the channels first.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNchwFchwQOp, Conv2dNchwFchwQBuilder, "linalg.conv_2d_nchw_fchw_q",
        "As `linalg.conv_2d_nchw_fchw`, after taking a zero point from each input.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNhwcFhwcOp, Conv2dNhwcFhwcBuilder, "linalg.conv_2d_nhwc_fhwc",
        "A convolution of planes, with the channels last, and each filter in one piece.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNhwcFhwcQOp, Conv2dNhwcFhwcQBuilder, "linalg.conv_2d_nhwc_fhwc_q",
        "As `linalg.conv_2d_nhwc_fhwc`, after taking a zero point from each input.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNhwcHwcfOp, Conv2dNhwcHwcfBuilder, "linalg.conv_2d_nhwc_hwcf",
        "A convolution of planes, with the channels last, and the filters interleaved.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNhwcHwcfQOp, Conv2dNhwcHwcfQBuilder, "linalg.conv_2d_nhwc_hwcf_q",
        "As `linalg.conv_2d_nhwc_hwcf`, after taking a zero point from each input.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNgchwFgchwOp, Conv2dNgchwFgchwBuilder, "linalg.conv_2d_ngchw_fgchw",
        "A convolution for each group of channels, with the groups second in the filter.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNgchwGfchwOp, Conv2dNgchwGfchwBuilder, "linalg.conv_2d_ngchw_gfchw",
        "A convolution for each group of channels, with the groups first in the filter.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNgchwGfchwQOp, Conv2dNgchwGfchwQBuilder, "linalg.conv_2d_ngchw_gfchw_q",
        "As `linalg.conv_2d_ngchw_gfchw`, after taking a zero point from each input.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNhwgcGfhwcOp, Conv2dNhwgcGfhwcBuilder, "linalg.conv_2d_nhwgc_gfhwc",
        "A convolution for each group of channels, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv2dNhwgcGfhwcQOp, Conv2dNhwgcGfhwcQBuilder, "linalg.conv_2d_nhwgc_gfhwc_q",
        "As `linalg.conv_2d_nhwgc_gfhwc`, after taking a zero point from each input.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv3dNcdhwFcdhwOp, Conv3dNcdhwFcdhwBuilder, "linalg.conv_3d_ncdhw_fcdhw",
        "A convolution of volumes, with the channels first.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv3dNdhwcDhwcfOp, Conv3dNdhwcDhwcfBuilder, "linalg.conv_3d_ndhwc_dhwcf",
        "A convolution of volumes, with the channels last.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(Conv3dNdhwcDhwcfQOp, Conv3dNdhwcDhwcfQBuilder, "linalg.conv_3d_ndhwc_dhwcf_q",
        "As `linalg.conv_3d_ndhwc_dhwcf`, after taking a zero point from each input.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv1dNcwCwOp, DepthwiseConv1dNcwCwBuilder, "linalg.depthwise_conv_1d_ncw_cw",
        "A convolution of each channel of rows by itself, with the channels first.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv1dNwcWcOp, DepthwiseConv1dNwcWcBuilder, "linalg.depthwise_conv_1d_nwc_wc",
        "A convolution of each channel of rows by itself, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv1dNwcWcmOp, DepthwiseConv1dNwcWcmBuilder, "linalg.depthwise_conv_1d_nwc_wcm",
        "Several convolutions of each channel of rows by itself.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv2dNchwChwOp, DepthwiseConv2dNchwChwBuilder, "linalg.depthwise_conv_2d_nchw_chw",
        "A convolution of each channel of planes by itself, with the channels first.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv2dNhwcHwcOp, DepthwiseConv2dNhwcHwcBuilder, "linalg.depthwise_conv_2d_nhwc_hwc",
        "A convolution of each channel of planes by itself, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv2dNhwcHwcQOp, DepthwiseConv2dNhwcHwcQBuilder, "linalg.depthwise_conv_2d_nhwc_hwc_q",
        "As `linalg.depthwise_conv_2d_nhwc_hwc`, after taking a zero point from each input.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv2dNhwcHwcmOp, DepthwiseConv2dNhwcHwcmBuilder, "linalg.depthwise_conv_2d_nhwc_hwcm",
        "Several convolutions of each channel of planes by itself.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv2dNhwcHwcmQOp, DepthwiseConv2dNhwcHwcmQBuilder, "linalg.depthwise_conv_2d_nhwc_hwcm_q",
        "As `linalg.depthwise_conv_2d_nhwc_hwcm`, after taking a zero point from each input.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv3dNcdhwCdhwOp, DepthwiseConv3dNcdhwCdhwBuilder, "linalg.depthwise_conv_3d_ncdhw_cdhw",
        "A convolution of each channel of volumes by itself, with the channels first.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv3dNdhwcDhwcOp, DepthwiseConv3dNdhwcDhwcBuilder, "linalg.depthwise_conv_3d_ndhwc_dhwc",
        "A convolution of each channel of volumes by itself, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(DepthwiseConv3dNdhwcDhwcmOp, DepthwiseConv3dNdhwcDhwcmBuilder, "linalg.depthwise_conv_3d_ndhwc_dhwcm",
        "Several convolutions of each channel of volumes by itself.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNcwSumOp, PoolingNcwSumBuilder, "linalg.pooling_ncw_sum",
        "The sum of each window of rows, with the channels first.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNcwMaxOp, PoolingNcwMaxBuilder, "linalg.pooling_ncw_max",
        "The greatest of each window of rows, with the channels first.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNwcSumOp, PoolingNwcSumBuilder, "linalg.pooling_nwc_sum",
        "The sum of each window of rows, with the channels last.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNwcMaxOp, PoolingNwcMaxBuilder, "linalg.pooling_nwc_max",
        "The greatest of each window of rows, with the channels last.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNwcMaxUnsignedOp, PoolingNwcMaxUnsignedBuilder, "linalg.pooling_nwc_max_unsigned",
        "The greatest, unsigned, of each window of rows, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNwcMinOp, PoolingNwcMinBuilder, "linalg.pooling_nwc_min",
        "The least of each window of rows, with the channels last.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNwcMinUnsignedOp, PoolingNwcMinUnsignedBuilder, "linalg.pooling_nwc_min_unsigned",
        "The least, unsigned, of each window of rows, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNchwSumOp, PoolingNchwSumBuilder, "linalg.pooling_nchw_sum",
        "The sum of each window of planes, with the channels first.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNchwMaxOp, PoolingNchwMaxBuilder, "linalg.pooling_nchw_max",
        "The greatest of each window of planes, with the channels first.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNhwcSumOp, PoolingNhwcSumBuilder, "linalg.pooling_nhwc_sum",
        "The sum of each window of planes, with the channels last.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNhwcMaxOp, PoolingNhwcMaxBuilder, "linalg.pooling_nhwc_max",
        "The greatest of each window of planes, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNhwcMaxUnsignedOp, PoolingNhwcMaxUnsignedBuilder, "linalg.pooling_nhwc_max_unsigned",
        "The greatest, unsigned, of each window of planes, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNhwcMinOp, PoolingNhwcMinBuilder, "linalg.pooling_nhwc_min",
        "The least of each window of planes, with the channels last.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNhwcMinUnsignedOp, PoolingNhwcMinUnsignedBuilder, "linalg.pooling_nhwc_min_unsigned",
        "The least, unsigned, of each window of planes, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNdhwcSumOp, PoolingNdhwcSumBuilder, "linalg.pooling_ndhwc_sum",
        "The sum of each window of volumes, with the channels last.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNdhwcMaxOp, PoolingNdhwcMaxBuilder, "linalg.pooling_ndhwc_max",
        "The greatest of each window of volumes, with the channels last.", [], [],
        [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(PoolingNdhwcMinOp, PoolingNdhwcMinBuilder, "linalg.pooling_ndhwc_min",
        "The least of each window of volumes, with the channels last.", [], [], [
            inputs: operands(0) -> &[Value], outputs: operands(1) -> &[Value],
            strides: optional_attr(0) -> Option<Attr>, dilations: optional_attr(1) -> Option<Attr>],
        [result_tensors: results(0) -> Values, region: region(0) -> Region]);
    op_type!(TransposeOp, TransposeBuilder, "linalg.transpose",
        "Copies with the dimensions in another order: dimension `i` of the output is `permutation[i]` of the input.",
        [input: operand(0) -> Value, init: operand(1) -> Value, permutation: attr(0) -> Vec<i64>], [], [],
        [result: results(0) -> Values, region: region(0) -> Region]);
    op_type!(BroadcastOp, BroadcastBuilder, "linalg.broadcast",
        "Repeats the input along the `dimensions` of the output, which it lacks.",
        [input: operand(0) -> Value, init: operand(1) -> Value, dimensions: attr(0) -> Vec<i64>], [], [],
        [result: results(0) -> Values, region: region(0) -> Region]);
    op_type!(MapOp, MapBuilder, "linalg.map",
        "Runs its body on the elements at each index of operands that have one shape.", [init: operand(1) -> Value], [],
        [inputs: operands(0) -> &[Value]], [result: results(0) -> Values, mapper: region(0) -> Region]);
    op_type!(ReduceOp, ReduceBuilder, "linalg.reduce",
        "Combines the elements of each input along `dimensions` into its output, which lacks those.",
        [dimensions: attr(0) -> Vec<i64>], [], [inputs: operands(0) -> &[Value], inits: operands(1) -> &[Value]],
        [results: results(0) -> Values, combiner: region(0) -> Region]);
    op_type!(SoftmaxOp, SoftmaxBuilder, "linalg.softmax", "Along one dimension, the exponential of each element over the sum of them all. The greatest is first taken from each.",
        [input: operand(0) -> Value, output: operand(1) -> Value, dimension: attr(0) -> i64], [], [],
        [result: results(0) -> Values]);
    op_type!(PackOp, PackBuilder, "linalg.pack", "Cuts some dimensions into tiles, whose own dimensions go last. A tile that is not full gets the padding value.",
        [
            source: operand(0) -> Value, dest: operand(1) -> Value, inner_dims_pos: attr(1) -> Vec<i64>,
            static_inner_tiles: attr(2) -> Vec<i64>], [], [
            padding_value: optional_operand(2) -> Option<Value>, inner_tiles: operands(3) -> &[Value],
            outer_dims_perm: attr(0) -> Vec<i64>], [result: result(0) -> Value]);
    op_type!(UnpackOp, UnpackBuilder, "linalg.unpack", "Undoes a `linalg.pack`, and leaves out the padding.",
        [
            source: operand(0) -> Value, dest: operand(1) -> Value, inner_dims_pos: attr(1) -> Vec<i64>,
            static_inner_tiles: attr(2) -> Vec<i64>], [],
        [inner_tiles: operands(2) -> &[Value], outer_dims_perm: attr(0) -> Vec<i64>], [result: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod bufferization {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(AllocTensorOp, AllocTensorBuilder, "bufferization.alloc_tensor", "A tensor that is to get a buffer of its own, so two are never merged. Its elements are those of `copy`, or else unspecified.",
        [], [], [
            dynamic_sizes: operands(0) -> &[Value], copy: optional_operand(1) -> Option<Value>,
            size_hint: optional_operand(2) -> Option<Value>, memory_space: optional_attr(0) -> Option<Attr>],
        [result: result(0) -> Value]);
    op_type!(ToTensorOp, ToTensorBuilder, "bufferization.to_tensor", "What a buffer holds, as a tensor. `restrict` promises that no other tensor is made of that buffer, and `writable` lets the buffer be reused for the tensors that are computed from this one.",
        [buffer: operand(0) -> Value], [ty], [restrict: attr(0) -> bool, writable: attr(1) -> bool],
        [result: result(0) -> Value]);
    op_type!(ToBufferOp, ToBufferBuilder, "bufferization.to_buffer",
        "A buffer that holds a tensor. `read_only` promises that nothing writes to it.", [tensor: operand(0) -> Value],
        [ty], [read_only: attr(0) -> bool], [buffer: result(0) -> Value]);
    op_type!(CloneOp, CloneBuilder, "bufferization.clone",
        "A new buffer with the elements of another. The program must free it.", [input: operand(0) -> Value], [ty], [],
        [output: result(0) -> Value]);
    op_type!(DeallocTensorOp, DeallocTensorBuilder, "bufferization.dealloc_tensor",
        "Says that a tensor is no longer needed. That changes nothing, as each buffer is freed after its last use.",
        [tensor: operand(0) -> Value], [], [], []);
    op_type!(MaterializeInDestinationOp, MaterializeInDestinationBuilder, "bufferization.materialize_in_destination",
        "Writes a tensor to a memref; or, for a tensor as `dest`, gives the source again.",
        [source: operand(0) -> Value, dest: operand(1) -> Value], [],
        [restrict: attr(0) -> bool, writable: attr(1) -> bool], [result: optional_result(0) -> Option<Value>]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod ml_program {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(GlobalOp, GlobalBuilder, "ml_program.global",
        "A variable, which can change only if it is mutable. Its value, if it has one here, is that at the start.",
        [sym_name: attr(0) -> Name, type_: attr(1) -> Type], [], [
            is_mutable: attr(2) -> bool, value: optional_attr(3) -> Option<Attr>,
            sym_visibility: optional_attr(4) -> Option<Name>], []);
    op_type!(GlobalLoadOp, GlobalLoadBuilder, "ml_program.global_load", "What a variable holds now.",
        [global: attr(0) -> Name], [ty], [], [result: result(0) -> Value]);
    op_type!(GlobalLoadConstOp, GlobalLoadConstBuilder, "ml_program.global_load_const",
        "What a variable holds that is not mutable.", [global: attr(0) -> Name], [ty], [],
        [result: result(0) -> Value]);
    op_type!(GlobalStoreOp, GlobalStoreBuilder, "ml_program.global_store", "Changes a mutable variable.",
        [value: operand(0) -> Value, global: attr(0) -> Name], [], [], []);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod sparse_tensor {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(flags Properties, "Properties", [NONE = 0, NONUNIQUE = 1, NONORDERED = 2, SOA = 4]);
    op_type!(ConvertOp, ConvertBuilder, "sparse_tensor.convert", "The same elements, stored in another way or as another type of number. From a dense tensor, those that are not zero are stored.",
        [source: operand(0) -> Value], [ty], [], [dest: result(0) -> Value]);
    op_type!(ConcatenateOp, ConcatenateBuilder, "sparse_tensor.concatenate", "The tensors one after another along a dimension. Of a sparse result, the elements that are not zero are stored.",
        [dimension: attr(0) -> i64], [ty], [inputs: operands(0) -> &[Value]], [result: result(0) -> Value]);
    op_type!(AssembleOp, AssembleBuilder, "sparse_tensor.assemble",
        "The tensor with these positions and coordinates, level by level, and these values.",
        [values: operand(1) -> Value], [ty], [levels: operands(0) -> &[Value]], [result: result(0) -> Value]);
    op_type!(NewOp, NewBuilder, "sparse_tensor.new",
        "The tensor in the Matrix Market or FROSTT file whose path is the C string `source`.",
        [source: operand(0) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(LoadOp, LoadBuilder, "sparse_tensor.load", "The same tensor. MLIR needs it after `tensor.insert`.",
        [tensor: operand(0) -> Value], [], [has_inserts: attr(0) -> bool], [result: result(0) -> Value]);
    op_type!(PositionsOp, PositionsBuilder, "sparse_tensor.positions", "A buffer with the positions of a level.",
        [tensor: operand(0) -> Value, level: attr(0) -> i64], [ty], [], [result: result(0) -> Value]);
    op_type!(CoordinatesOp, CoordinatesBuilder, "sparse_tensor.coordinates",
        "A buffer with the coordinates of a level.", [tensor: operand(0) -> Value, level: attr(0) -> i64], [ty], [],
        [result: result(0) -> Value]);
    op_type!(CoordinatesBufferOp, CoordinatesBufferBuilder, "sparse_tensor.coordinates_buffer",
        "A buffer with the coordinates of the last levels, entry by entry.", [tensor: operand(0) -> Value], [ty], [],
        [result: result(0) -> Value]);
    op_type!(ValuesOp, ValuesBuilder, "sparse_tensor.values", "A buffer with the stored values.",
        [tensor: operand(0) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(NumberOfEntriesOp, NumberOfEntriesBuilder, "sparse_tensor.number_of_entries",
        "How many values are stored.", [tensor: operand(0) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(LvlOp, LvlBuilder, "sparse_tensor.lvl", "The size of a level.",
        [source: operand(0) -> Value, index: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(DisassembleOp, DisassembleBuilder, "sparse_tensor.disassemble",
        "Copies the arrays that `assemble` takes to the start of other tensors, and gives their lengths too.",
        [tensor: operand(0) -> Value, out_values: operand(2) -> Value], [], [out_levels: operands(1) -> &[Value]],
        [
            ret_levels: results(0) -> Values, ret_values: result(1) -> Value, lvl_lens: results(2) -> Values,
            val_len: result(3) -> Value]);
    op_type!(PrintOp, PrintBuilder, "sparse_tensor.print", "Writes the sizes and the arrays to standard output.",
        [tensor: operand(0) -> Value], [], [], []);
    op_type!(OutOp, OutBuilder, "sparse_tensor.out",
        "Writes an extended FROSTT file, whose path is the C string `dest`; or Matrix Market, if that ends in `.mtx`.",
        [tensor: operand(0) -> Value, dest: operand(1) -> Value], [], [], []);
    op_type!(HasRuntimeLibraryOp, HasRuntimeLibraryBuilder, "sparse_tensor.has_runtime_library", "False.", [], [], [],
        [result: result(0) -> Value]);
    op_type!(YieldOp, YieldBuilder, "sparse_tensor.yield", "", [], [], [results: operands(0) -> &[Value]], []);
    op_type!(ForeachOp, ForeachBuilder, "sparse_tensor.foreach", "Passes values through its body for each stored element, in the order of the levels. The body takes the indices, the element and those values.",
        [tensor: operand(0) -> Value], [],
        [init_args: operands(1) -> &[Value], order: optional_attr(0) -> Option<Attr>],
        [results: results(0) -> Values, region: region(0) -> Region]);
    op_type!(UnaryOp, UnaryBuilder, "sparse_tensor.unary",
        "One region for an `x` that is stored, and one for an `x` that is not.", [x: operand(0) -> Value], [ty], [],
        [output: result(0) -> Value, present_region: region(0) -> Region, absent_region: region(1) -> Region]);
    op_type!(BinaryOp, BinaryBuilder, "sparse_tensor.binary",
        "One region for where `x` and `y` are both stored, and one for each alone. `identity` passes that on.",
        [x: operand(0) -> Value, y: operand(1) -> Value], [ty],
        [left_identity: attr(0) -> bool, right_identity: attr(1) -> bool], [
            output: result(0) -> Value, overlap_region: region(0) -> Region, left_region: region(1) -> Region,
            right_region: region(2) -> Region]);
    op_type!(ReduceOp, ReduceBuilder, "sparse_tensor.reduce",
        "A reduction over the stored elements only. An element of a sparse output starts from `identity`.",
        [x: operand(0) -> Value, y: operand(1) -> Value, identity: operand(2) -> Value], [], [],
        [output: result(0) -> Value, region: region(0) -> Region]);
    op_type!(SelectOp, SelectBuilder, "sparse_tensor.select",
        "`x`, which stays stored only where the region gives true.", [x: operand(0) -> Value], [], [],
        [output: result(0) -> Value, region: region(0) -> Region]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod llvm {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(flags Overflow, "Overflow", [NONE = 0, NSW = 1, NUW = 2]);
    enum_type!(flags FastMath, "FastMath",
        [NONE = 0, NNAN = 1, NINF = 2, NSZ = 4, ARCP = 8, CONTRACT = 16, AFN = 32, REASSOC = 64, FAST = 127]);
    enum_type!(FloatPredicate, "FloatPredicate", [
        False = 0, Oeq = 1, Ogt = 2, Oge = 3, Olt = 4, Ole = 5, One = 6, Ord = 7, Ueq = 8, Ugt = 9, Uge = 10, Ult = 11,
        Ule = 12, Une = 13, Uno = 14, True = 15]);
    enum_type!(Linkage, "Linkage", [
        External = 0, AvailableExternally = 1, Linkonce = 2, LinkonceOdr = 3, Weak = 4, WeakOdr = 5, Appending = 6,
        Internal = 7, Private = 8, ExternWeak = 9, Common = 10]);
    enum_type!(Visibility, "Visibility", [Default = 0, Hidden = 1, Protected = 2]);
    enum_type!(UnnamedAddr, "UnnamedAddr", [None = 0, LocalUnnamedAddr = 1, UnnamedAddr = 2]);
    enum_type!(TailCall, "TailCall", [None = 0, Tail = 1, Musttail = 2, Notail = 3]);
    enum_type!(Ordering, "Ordering",
        [NotAtomic = 0, Unordered = 1, Monotonic = 2, Acquire = 4, Release = 5, AcqRel = 6, SeqCst = 7]);
    enum_type!(flags NoWrap, "NoWrap", [NONE = 0, INBOUNDS_FLAG = 1, NUSW = 2, NUW = 4, INBOUNDS = 3]);
    enum_type!(AtomicOp, "AtomicOp", [
        Xchg = 0, Add = 1, Sub = 2, And = 3, Nand = 4, Or = 5, Xor = 6, Max = 7, Min = 8, Umax = 9, Umin = 10,
        Fadd = 11, Fsub = 12, Fmax = 13, Fmin = 14, UincWrap = 15, UdecWrap = 16, UsubCond = 17, UsubSat = 18,
        Fmaximum = 19, Fminimum = 20]);
    op_type!(FuncOp, FuncBuilder, "llvm.func", "A function, or the declaration of one if its body is empty.",
        [sym_name: attr(0) -> Name, function_type: attr(18) -> Type], [], [
            visibility: attr(1) -> super::llvm::Visibility,
            unnamed_addr: optional_attr(2) -> Option<super::llvm::UnnamedAddr>, dso_local: attr(3) -> bool,
            alignment: optional_attr(4) -> Option<i64>, section: optional_attr(5) -> Option<Name>,
            comdat: optional_attr(6) -> Option<Attr>, arg_attrs: optional_attr(7) -> Option<Attr>,
            res_attrs: optional_attr(8) -> Option<Attr>, c_conv: attr(9) -> Attr,
            memory_effects: optional_attr(10) -> Option<Attr>, convergent: attr(11) -> bool,
            no_unwind: attr(12) -> bool, will_return: attr(13) -> bool, no_inline: attr(14) -> bool,
            always_inline: attr(15) -> bool, inline_hint: attr(16) -> bool,
            sym_visibility: optional_attr(17) -> Option<Name>, linkage: attr(19) -> super::llvm::Linkage,
            personality: optional_attr(20) -> Option<Name>, garbage_collector: optional_attr(21) -> Option<Name>,
            passthrough: optional_attr(22) -> Option<Attr>, function_entry_count: optional_attr(23) -> Option<i64>,
            optimize_none: attr(24) -> bool, vscale_range: optional_attr(25) -> Option<Attr>,
            frame_pointer: optional_attr(26) -> Option<Attr>, uwtable_kind: optional_attr(27) -> Option<Attr>,
            target_cpu: optional_attr(28) -> Option<Name>, tune_cpu: optional_attr(29) -> Option<Name>,
            target_features: optional_attr(30) -> Option<Attr>, reciprocal_estimates: optional_attr(31) -> Option<Name>,
            prefer_vector_width: optional_attr(32) -> Option<Name>, no_infs_fp_math: optional_attr(33) -> Option<Attr>,
            no_nans_fp_math: optional_attr(34) -> Option<Attr>,
            no_signed_zeros_fp_math: optional_attr(35) -> Option<Attr>,
            denormal_fp_math: optional_attr(36) -> Option<Name>,
            denormal_fp_math_f32: optional_attr(37) -> Option<Name>, fp_contract: optional_attr(38) -> Option<Name>,
            instrument_function_entry: optional_attr(39) -> Option<Name>,
            instrument_function_exit: optional_attr(40) -> Option<Name>,
            vec_type_hint: optional_attr(41) -> Option<Attr>,
            work_group_size_hint: optional_attr(42) -> Option<Vec<i64>>,
            reqd_work_group_size: optional_attr(43) -> Option<Vec<i64>>,
            intel_reqd_sub_group_size: optional_attr(44) -> Option<i64>, arm_streaming: attr(45) -> bool,
            arm_locally_streaming: attr(46) -> bool, arm_streaming_compatible: attr(47) -> bool,
            arm_new_za: attr(48) -> bool, arm_in_za: attr(49) -> bool, arm_out_za: attr(50) -> bool,
            arm_inout_za: attr(51) -> bool, arm_preserves_za: attr(52) -> bool], [body: body(0) -> (&Ir, Region)]);
    op_type!(MlirGlobalOp, MlirGlobalBuilder, "llvm.mlir.global", "A variable or a constant in memory.",
        [sym_name: attr(0) -> Name, global_type: attr(7) -> Type, linkage: attr(8) -> super::llvm::Linkage], [],
        [
            visibility: attr(1) -> super::llvm::Visibility,
            unnamed_addr: optional_attr(2) -> Option<super::llvm::UnnamedAddr>, dso_local: attr(3) -> bool,
            alignment: optional_attr(4) -> Option<i64>, section: optional_attr(5) -> Option<Name>,
            comdat: optional_attr(6) -> Option<Attr>, constant: attr(9) -> bool,
            value: optional_attr(10) -> Option<Attr>, addr_space: attr(11) -> i64, thread_local: attr(12) -> bool,
            externally_initialized: attr(13) -> bool, dbg_exprs: optional_attr(14) -> Option<Attr>,
            target_specific_attrs: optional_attr(15) -> Option<Attr>], [initializer: body(0) -> (&Ir, Region)]);
    op_type!(MlirGlobalCtorsOp, MlirGlobalCtorsBuilder, "llvm.mlir.global_ctors",
        "Functions of no arguments to call when the program is loaded, in the order of rising priority.",
        [ctors: attr(0) -> Attr, priorities: attr(1) -> Attr, data: attr(2) -> Attr], [], [], []);
    op_type!(MlirGlobalDtorsOp, MlirGlobalDtorsBuilder, "llvm.mlir.global_dtors",
        "Functions of no arguments to call when the program ends or is unloaded, in the order of falling priority.",
        [dtors: attr(0) -> Attr, priorities: attr(1) -> Attr, data: attr(2) -> Attr], [], [], []);
    op_type!(MlirAddressofOp, MlirAddressofBuilder, "llvm.mlir.addressof", "The address of a global or of a function.",
        [global_name: attr(0) -> Name], [ty], [], [res: result(0) -> Value]);
    op_type!(MlirConstantOp, MlirConstantBuilder, "llvm.mlir.constant",
        "A number, a string, or a vector or array of numbers.", [value: attr(0) -> Attr], [ty], [],
        [res: result(0) -> Value]);
    op_type!(MlirPoisonOp, MlirPoisonBuilder, "llvm.mlir.poison", "Poison.", [], [ty], [], [res: result(0) -> Value]);
    op_type!(MlirUndefOp, MlirUndefBuilder, "llvm.mlir.undef", "Unspecified bits.", [], [ty], [],
        [res: result(0) -> Value]);
    op_type!(MlirZeroOp, MlirZeroBuilder, "llvm.mlir.zero", "All bits zero.", [], [ty], [], [res: result(0) -> Value]);
    op_type!(BrOp, BrBuilder, "llvm.br", "Goes to a block.", [dest: successor(0) -> (Block, &[Value])], [],
        [loop_annotation: optional_attr(0) -> Option<Attr>], []);
    op_type!(CondBrOp, CondBrBuilder, "llvm.cond_br",
        "Goes to the first block if the condition holds, and else to the second.",
        [
            condition: operand(0) -> Value, true_dest: successor(0) -> (Block, &[Value]),
            false_dest: successor(1) -> (Block, &[Value])], [],
        [branch_weights: optional_attr(0) -> Option<Vec<i64>>, loop_annotation: optional_attr(1) -> Option<Attr>], []);
    op_type!(SwitchOp, SwitchBuilder, "llvm.switch",
        "Goes to the block of the case whose value the flag has, or else to the default.",
        [
            flag: operand(0) -> Value, default_destination: successor(0) -> (Block, &[Value]),
            case_destinations: successors(1) -> Vec<(Block, &[Value])>], [],
        [case_values: optional_attr(0) -> Option<Attr>, branch_weights: optional_attr(1) -> Option<Vec<i64>>], []);
    op_type!(UnreachableOp, UnreachableBuilder, "llvm.unreachable", "A place that the program never reaches.", [], [],
        [], []);
    op_type!(IntrTrapOp, IntrTrapBuilder, "llvm.intr.trap", "Ends the program abnormally.", [], [], [], []);
    op_type!(ReturnOp, ReturnBuilder, "llvm.return", "Leaves the function.", [], [],
        [arg: optional_operand(0) -> Option<Value>], []);
    op_type!(CallOp, CallBuilder, "llvm.call",
        "Calls a function by name, or else the one that the first operand points to.", [], [],
        [
            callee_operands: operands(0) -> &[Value], op_bundle_operands: operands(1) -> &[Value],
            arg_attrs: optional_attr(0) -> Option<Attr>, res_attrs: optional_attr(1) -> Option<Attr>,
            c_conv: attr(2) -> Attr, memory_effects: optional_attr(3) -> Option<Attr>, convergent: attr(4) -> bool,
            no_unwind: attr(5) -> bool, will_return: attr(6) -> bool, no_inline: attr(7) -> bool,
            always_inline: attr(8) -> bool, inline_hint: attr(9) -> bool,
            access_groups: optional_attr(10) -> Option<Attr>, alias_scopes: optional_attr(11) -> Option<Attr>,
            noalias_scopes: optional_attr(12) -> Option<Attr>, tbaa: optional_attr(13) -> Option<Attr>,
            callee: optional_attr(14) -> Option<Name>, var_callee_type: optional_attr(15) -> Option<Type>,
            fastmath_flags: attr(16) -> super::llvm::FastMath, tail_call_kind: attr(17) -> super::llvm::TailCall,
            op_bundle_sizes: attr(18) -> Vec<i64>, op_bundle_tags: optional_attr(19) -> Option<Attr>],
        [result: optional_result(0) -> Option<Value>]);
    op_type!(AllocaOp, AllocaBuilder, "llvm.alloca",
        "Room on the stack for a number of elements, until the function returns.",
        [array_size: operand(0) -> Value, elem_type: attr(1) -> Type], [ty],
        [alignment: optional_attr(0) -> Option<i64>, inalloca: attr(2) -> bool], [res: result(0) -> Value]);
    op_type!(GetelementptrOp, GetelementptrBuilder, "llvm.getelementptr",
        "The address of a member. The first index steps over whole elements, and each further one goes into the last.",
        [base: operand(0) -> Value, raw_constant_indices: attr(0) -> Vec<i64>, elem_type: attr(1) -> Type], [ty],
        [dynamic_indices: operands(1) -> &[Value], no_wrap_flags: attr(2) -> super::llvm::NoWrap],
        [res: result(0) -> Value]);
    op_type!(LoadOp, LoadBuilder, "llvm.load", "The value at an address.", [addr: operand(0) -> Value], [ty],
        [
            access_groups: optional_attr(0) -> Option<Attr>, alias_scopes: optional_attr(1) -> Option<Attr>,
            noalias_scopes: optional_attr(2) -> Option<Attr>, tbaa: optional_attr(3) -> Option<Attr>,
            alignment: optional_attr(4) -> Option<i64>, volatile: attr(5) -> bool, nontemporal: attr(6) -> bool,
            invariant_group: attr(7) -> bool, ordering: attr(8) -> super::llvm::Ordering,
            syncscope: optional_attr(9) -> Option<Name>, invariant: attr(10) -> bool,
            dereferenceable: optional_attr(11) -> Option<Attr>], [res: result(0) -> Value]);
    op_type!(StoreOp, StoreBuilder, "llvm.store", "Writes a value to an address.",
        [value: operand(0) -> Value, addr: operand(1) -> Value], [], [
            access_groups: optional_attr(0) -> Option<Attr>, alias_scopes: optional_attr(1) -> Option<Attr>,
            noalias_scopes: optional_attr(2) -> Option<Attr>, tbaa: optional_attr(3) -> Option<Attr>,
            alignment: optional_attr(4) -> Option<i64>, volatile: attr(5) -> bool, nontemporal: attr(6) -> bool,
            invariant_group: attr(7) -> bool, ordering: attr(8) -> super::llvm::Ordering,
            syncscope: optional_attr(9) -> Option<Name>], []);
    op_type!(AtomicrmwOp, AtomicrmwBuilder, "llvm.atomicrmw", "Combines what lies at an address with a value, in one step that no other thread can divide. Gives what lay there.",
        [
            ptr: operand(0) -> Value, val: operand(1) -> Value, bin_op: attr(7) -> super::llvm::AtomicOp,
            ordering: attr(8) -> super::llvm::Ordering], [], [
            access_groups: optional_attr(0) -> Option<Attr>, alias_scopes: optional_attr(1) -> Option<Attr>,
            noalias_scopes: optional_attr(2) -> Option<Attr>, tbaa: optional_attr(3) -> Option<Attr>,
            syncscope: optional_attr(4) -> Option<Name>, alignment: optional_attr(5) -> Option<i64>,
            volatile: attr(6) -> bool], [res: result(0) -> Value]);
    op_type!(CmpxchgOp, CmpxchgBuilder, "llvm.cmpxchg", "Writes `val` to an address if `cmp` lies there, in one step. Gives what lay there, and whether it wrote. If it is `weak`, it may fail for no reason.",
        [
            ptr: operand(0) -> Value, cmp: operand(1) -> Value, val: operand(2) -> Value,
            success_ordering: attr(7) -> super::llvm::Ordering, failure_ordering: attr(8) -> super::llvm::Ordering], [],
        [
            access_groups: optional_attr(0) -> Option<Attr>, alias_scopes: optional_attr(1) -> Option<Attr>,
            noalias_scopes: optional_attr(2) -> Option<Attr>, tbaa: optional_attr(3) -> Option<Attr>,
            syncscope: optional_attr(4) -> Option<Name>, alignment: optional_attr(5) -> Option<i64>,
            volatile: attr(6) -> bool, weak: attr(9) -> bool], [res: result(0) -> Value]);
    op_type!(IntrMemcpyOp, IntrMemcpyBuilder, "llvm.intr.memcpy",
        "Copies bytes between places that are the same or do not overlap.",
        [dst: operand(0) -> Value, src: operand(1) -> Value, len: operand(2) -> Value, is_volatile: attr(6) -> bool],
        [], [
            arg_attrs: optional_attr(0) -> Option<Attr>, res_attrs: optional_attr(1) -> Option<Attr>,
            access_groups: optional_attr(2) -> Option<Attr>, alias_scopes: optional_attr(3) -> Option<Attr>,
            noalias_scopes: optional_attr(4) -> Option<Attr>, tbaa: optional_attr(5) -> Option<Attr>], []);
    op_type!(IntrMemmoveOp, IntrMemmoveBuilder, "llvm.intr.memmove", "Copies bytes between places that may overlap.",
        [dst: operand(0) -> Value, src: operand(1) -> Value, len: operand(2) -> Value, is_volatile: attr(6) -> bool],
        [], [
            arg_attrs: optional_attr(0) -> Option<Attr>, res_attrs: optional_attr(1) -> Option<Attr>,
            access_groups: optional_attr(2) -> Option<Attr>, alias_scopes: optional_attr(3) -> Option<Attr>,
            noalias_scopes: optional_attr(4) -> Option<Attr>, tbaa: optional_attr(5) -> Option<Attr>], []);
    op_type!(IntrMemsetOp, IntrMemsetBuilder, "llvm.intr.memset", "Fills bytes with one value.",
        [dst: operand(0) -> Value, val: operand(1) -> Value, len: operand(2) -> Value, is_volatile: attr(6) -> bool],
        [], [
            arg_attrs: optional_attr(0) -> Option<Attr>, res_attrs: optional_attr(1) -> Option<Attr>,
            access_groups: optional_attr(2) -> Option<Attr>, alias_scopes: optional_attr(3) -> Option<Attr>,
            noalias_scopes: optional_attr(4) -> Option<Attr>, tbaa: optional_attr(5) -> Option<Attr>], []);
    op_type!(IntrMaskedLoadOp, IntrMaskedLoadBuilder, "llvm.intr.masked.load",
        "Reads the lanes that are set in the mask. The others are those of `pass_thru`, or else poison.",
        [data: operand(0) -> Value, mask: operand(1) -> Value, alignment: attr(0) -> i64], [],
        [pass_thru: optional_operand(2) -> Option<Value>, nontemporal: attr(1) -> bool], [res: result(0) -> Value]);
    op_type!(IntrMaskedStoreOp, IntrMaskedStoreBuilder, "llvm.intr.masked.store",
        "Writes the lanes that are set in the mask.",
        [value: operand(0) -> Value, data: operand(1) -> Value, mask: operand(2) -> Value, alignment: attr(0) -> i64],
        [], [], []);
    op_type!(IntrStacksaveOp, IntrStacksaveBuilder, "llvm.intr.stacksave",
        "The state of the stack, for `intr.stackrestore`.", [], [ty], [], [res: result(0) -> Value]);
    op_type!(IntrStackrestoreOp, IntrStackrestoreBuilder, "llvm.intr.stackrestore",
        "Frees what `alloca` has given since that state was saved.", [ptr: operand(0) -> Value], [], [], []);
    op_type!(AddOp, AddBuilder, "llvm.add", "The sum, which wraps.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [overflow_flags: attr(0) -> super::llvm::Overflow],
        [result: result(0) -> Value]);
    op_type!(SubOp, SubBuilder, "llvm.sub", "The difference, which wraps.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [overflow_flags: attr(0) -> super::llvm::Overflow],
        [result: result(0) -> Value]);
    op_type!(MulOp, MulBuilder, "llvm.mul", "The product, which wraps.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [overflow_flags: attr(0) -> super::llvm::Overflow],
        [result: result(0) -> Value]);
    op_type!(ShlOp, ShlBuilder, "llvm.shl", "A shift to the left.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [overflow_flags: attr(0) -> super::llvm::Overflow],
        [result: result(0) -> Value]);
    op_type!(AshrOp, AshrBuilder, "llvm.ashr", "A shift to the right that keeps the sign.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [is_exact: attr(0) -> bool],
        [result: result(0) -> Value]);
    op_type!(LshrOp, LshrBuilder, "llvm.lshr", "A shift to the right that fills with zeros.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [is_exact: attr(0) -> bool],
        [result: result(0) -> Value]);
    op_type!(SdivOp, SdivBuilder, "llvm.sdiv", "The signed quotient, toward zero.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [is_exact: attr(0) -> bool],
        [result: result(0) -> Value]);
    op_type!(UdivOp, UdivBuilder, "llvm.udiv", "The unsigned quotient.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [is_exact: attr(0) -> bool],
        [result: result(0) -> Value]);
    op_type!(SremOp, SremBuilder, "llvm.srem", "The signed remainder.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(UremOp, UremBuilder, "llvm.urem", "The unsigned remainder.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(AndOp, AndBuilder, "llvm.and", "Bitwise and.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [], [result: result(0) -> Value]);
    op_type!(XorOp, XorBuilder, "llvm.xor", "Bitwise exclusive or.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(OrOp, OrBuilder, "llvm.or", "Bitwise or.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [is_disjoint: attr(0) -> bool], [result: result(0) -> Value]);
    op_type!(IcmpOp, IcmpBuilder, "llvm.icmp", "Compares integers or pointers.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value, predicate: attr(0) -> super::arith::IntPredicate], [], [],
        [result: result(0) -> Value]);
    op_type!(FaddOp, FaddBuilder, "llvm.fadd", "The sum.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [fastmath_flags: attr(0) -> super::llvm::FastMath], [result: result(0) -> Value]);
    op_type!(FsubOp, FsubBuilder, "llvm.fsub", "The difference.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value],
        [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [result: result(0) -> Value]);
    op_type!(FmulOp, FmulBuilder, "llvm.fmul", "The product.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [fastmath_flags: attr(0) -> super::llvm::FastMath], [result: result(0) -> Value]);
    op_type!(FdivOp, FdivBuilder, "llvm.fdiv", "The quotient.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value],
        [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [result: result(0) -> Value]);
    op_type!(FremOp, FremBuilder, "llvm.frem", "The remainder, as C's `fmod`.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath],
        [result: result(0) -> Value]);
    op_type!(FnegOp, FnegBuilder, "llvm.fneg", "The operand with the other sign.", [operand: operand(0) -> Value], [],
        [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(FcmpOp, FcmpBuilder, "llvm.fcmp", "Compares floats.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value, predicate: attr(1) -> super::llvm::FloatPredicate], [],
        [fastmath_flags: attr(0) -> super::llvm::FastMath], [result: result(0) -> Value]);
    op_type!(SelectOp, SelectBuilder, "llvm.select", "One of two values, as a whole or element by element.",
        [condition: operand(0) -> Value, true_value: operand(1) -> Value, false_value: operand(2) -> Value], [],
        [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(SextOp, SextBuilder, "llvm.sext", "A wider integer with the same signed value.",
        [in_: operand(0) -> Value], [ty], [], [out: result(0) -> Value]);
    op_type!(ZextOp, ZextBuilder, "llvm.zext", "A wider integer with the same unsigned value.",
        [in_: operand(0) -> Value], [ty], [non_neg: attr(0) -> bool], [out: result(0) -> Value]);
    op_type!(TruncOp, TruncBuilder, "llvm.trunc", "The low bits.", [in_: operand(0) -> Value], [ty],
        [overflow_flags: attr(0) -> super::llvm::Overflow], [out: result(0) -> Value]);
    op_type!(FpextOp, FpextBuilder, "llvm.fpext", "The same number in a wider float.", [in_: operand(0) -> Value], [ty],
        [], [out: result(0) -> Value]);
    op_type!(FptruncOp, FptruncBuilder, "llvm.fptrunc", "The nearest number in a narrower float.",
        [in_: operand(0) -> Value], [ty], [], [out: result(0) -> Value]);
    op_type!(SitofpOp, SitofpBuilder, "llvm.sitofp", "The float nearest to a signed integer.",
        [in_: operand(0) -> Value], [ty], [], [out: result(0) -> Value]);
    op_type!(UitofpOp, UitofpBuilder, "llvm.uitofp", "The float nearest to an unsigned integer.",
        [in_: operand(0) -> Value], [ty], [non_neg: attr(0) -> bool], [out: result(0) -> Value]);
    op_type!(FptosiOp, FptosiBuilder, "llvm.fptosi",
        "The float toward zero as a signed integer; poison if that does not fit.", [in_: operand(0) -> Value], [ty], [],
        [out: result(0) -> Value]);
    op_type!(FptouiOp, FptouiBuilder, "llvm.fptoui",
        "The float toward zero as an unsigned integer; poison if that does not fit.", [in_: operand(0) -> Value], [ty],
        [], [out: result(0) -> Value]);
    op_type!(BitcastOp, BitcastBuilder, "llvm.bitcast", "The same bits in another type.", [arg: operand(0) -> Value],
        [ty], [], [res: result(0) -> Value]);
    op_type!(AddrspacecastOp, AddrspacecastBuilder, "llvm.addrspacecast",
        "The same place through a pointer of another address space.", [arg: operand(0) -> Value], [ty], [],
        [res: result(0) -> Value]);
    op_type!(PtrtointOp, PtrtointBuilder, "llvm.ptrtoint", "An address as an integer.", [arg: operand(0) -> Value],
        [ty], [], [res: result(0) -> Value]);
    op_type!(InttoptrOp, InttoptrBuilder, "llvm.inttoptr", "An integer as an address.", [arg: operand(0) -> Value],
        [ty], [dereferenceable: optional_attr(0) -> Option<Attr>], [res: result(0) -> Value]);
    op_type!(ExtractvalueOp, ExtractvalueBuilder, "llvm.extractvalue", "The member at a position.",
        [container: operand(0) -> Value, position: attr(0) -> Vec<i64>], [], [], [res: result(0) -> Value]);
    op_type!(InsertvalueOp, InsertvalueBuilder, "llvm.insertvalue", "The aggregate with another member at a position.",
        [container: operand(0) -> Value, value: operand(1) -> Value, position: attr(0) -> Vec<i64>], [], [],
        [res: result(0) -> Value]);
    op_type!(ExtractelementOp, ExtractelementBuilder, "llvm.extractelement",
        "The element at a position; poison if there is none.",
        [vector: operand(0) -> Value, position: operand(1) -> Value], [], [], [res: result(0) -> Value]);
    op_type!(InsertelementOp, InsertelementBuilder, "llvm.insertelement",
        "The vector with another element at a position; poison if there is none.",
        [vector: operand(0) -> Value, value: operand(1) -> Value, position: operand(2) -> Value], [], [],
        [res: result(0) -> Value]);
    op_type!(ShufflevectorOp, ShufflevectorBuilder, "llvm.shufflevector",
        "The elements of two vectors, laid end to end, at the positions in the mask; poison where that has -1.",
        [v1: operand(0) -> Value, v2: operand(1) -> Value, mask: attr(0) -> Vec<i64>], [], [],
        [res: result(0) -> Value]);
    op_type!(IntrAbsOp, IntrAbsBuilder, "llvm.intr.abs", "The magnitude of an integer.",
        [in_: operand(0) -> Value, is_int_min_poison: attr(0) -> bool], [], [], [res: result(0) -> Value]);
    op_type!(IntrCtlzOp, IntrCtlzBuilder, "llvm.intr.ctlz", "The number of zero bits above the highest one.",
        [in_: operand(0) -> Value, is_zero_poison: attr(0) -> bool], [], [], [res: result(0) -> Value]);
    op_type!(IntrCttzOp, IntrCttzBuilder, "llvm.intr.cttz", "The number of zero bits below the lowest one.",
        [in_: operand(0) -> Value, is_zero_poison: attr(0) -> bool], [], [], [res: result(0) -> Value]);
    op_type!(IntrCtpopOp, IntrCtpopBuilder, "llvm.intr.ctpop", "The number of one bits.", [in_: operand(0) -> Value],
        [], [], [res: result(0) -> Value]);
    op_type!(IntrSmaxOp, IntrSmaxBuilder, "llvm.intr.smax", "The larger, signed.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(IntrUmaxOp, IntrUmaxBuilder, "llvm.intr.umax", "The larger, unsigned.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(IntrSminOp, IntrSminBuilder, "llvm.intr.smin", "The smaller, signed.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(IntrUminOp, IntrUminBuilder, "llvm.intr.umin", "The smaller, unsigned.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(IntrMaximumOp, IntrMaximumBuilder, "llvm.intr.maximum", "The larger; NaN if either is.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath],
        [result: result(0) -> Value]);
    op_type!(IntrMinimumOp, IntrMinimumBuilder, "llvm.intr.minimum", "The smaller; NaN if either is.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath],
        [result: result(0) -> Value]);
    op_type!(IntrMaxnumOp, IntrMaxnumBuilder, "llvm.intr.maxnum", "The larger; NaN only if both are.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath],
        [result: result(0) -> Value]);
    op_type!(IntrMinnumOp, IntrMinnumBuilder, "llvm.intr.minnum", "The smaller; NaN only if both are.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath],
        [result: result(0) -> Value]);
    op_type!(IntrCopysignOp, IntrCopysignBuilder, "llvm.intr.copysign",
        "The first operand with the sign of the second.", [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [],
        [fastmath_flags: attr(0) -> super::llvm::FastMath], [result: result(0) -> Value]);
    op_type!(IntrFabsOp, IntrFabsBuilder, "llvm.intr.fabs", "The operand without its sign.", [in_: operand(0) -> Value],
        [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrCeilOp, IntrCeilBuilder, "llvm.intr.ceil", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrFloorOp, IntrFloorBuilder, "llvm.intr.floor", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrTruncOp, IntrTruncBuilder, "llvm.intr.trunc", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrRoundOp, IntrRoundBuilder, "llvm.intr.round", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrRoundevenOp, IntrRoundevenBuilder, "llvm.intr.roundeven",
        "The function of the C library that has this name.", [in_: operand(0) -> Value], [],
        [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrSqrtOp, IntrSqrtBuilder, "llvm.intr.sqrt", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrAcosOp, IntrAcosBuilder, "llvm.intr.acos", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrAsinOp, IntrAsinBuilder, "llvm.intr.asin", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrAtanOp, IntrAtanBuilder, "llvm.intr.atan", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrCosOp, IntrCosBuilder, "llvm.intr.cos", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrCoshOp, IntrCoshBuilder, "llvm.intr.cosh", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrExpOp, IntrExpBuilder, "llvm.intr.exp", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrExp2Op, IntrExp2Builder, "llvm.intr.exp2", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrLogOp, IntrLogBuilder, "llvm.intr.log", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrLog10Op, IntrLog10Builder, "llvm.intr.log10", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrLog2Op, IntrLog2Builder, "llvm.intr.log2", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrSinOp, IntrSinBuilder, "llvm.intr.sin", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrSinhOp, IntrSinhBuilder, "llvm.intr.sinh", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrTanOp, IntrTanBuilder, "llvm.intr.tan", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrTanhOp, IntrTanhBuilder, "llvm.intr.tanh", "The function of the C library that has this name.",
        [in_: operand(0) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
    op_type!(IntrPowOp, IntrPowBuilder, "llvm.intr.pow", "The function of the C library that has this name.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath],
        [result: result(0) -> Value]);
    op_type!(IntrAtan2Op, IntrAtan2Builder, "llvm.intr.atan2", "The function of the C library that has this name.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [], [fastmath_flags: attr(0) -> super::llvm::FastMath],
        [result: result(0) -> Value]);
    op_type!(IntrFmaOp, IntrFmaBuilder, "llvm.intr.fma", "`a * b + c`, rounded once.",
        [a: operand(0) -> Value, b: operand(1) -> Value, c: operand(2) -> Value], [],
        [fastmath_flags: attr(0) -> super::llvm::FastMath], [res: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod gpu {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(Dimension, "Dimension", [X = 0, Y = 1, Z = 2]);
    enum_type!(AddressSpace, "AddressSpace", [Global = 0, Workgroup = 1, Private = 2]);
    enum_type!(ShuffleMode, "ShuffleMode", [Xor = 0, Down = 1, Up = 2, Idx = 3]);
    enum_type!(Reduction, "Reduction", [
        Add = 0, Mul = 1, Minui = 2, Minsi = 3, Minnumf = 4, Maxui = 5, Maxsi = 6, Maxnumf = 7, And = 8, Or = 9,
        Xor = 10, Minimumf = 11, Maximumf = 12]);
    enum_type!(ObjectFormat, "ObjectFormat", [Offload = 0, Assembly = 1, Bin = 2, Fatbin = 3]);
    op_type!(ModuleOp, ModuleBuilder, "gpu.module",
        "The functions and globals that are compiled together, for each of the targets.", [sym_name: attr(0) -> Name],
        [], [targets: optional_attr(1) -> Option<Vec<Attr>>, offloading_handler: optional_attr(2) -> Option<Attr>],
        [body_region: body(0) -> (&Ir, Region)]);
    op_type!(BinaryOp, BinaryBuilder, "gpu.binary",
        "What a `gpu.module` was compiled to: one `#gpu.object` for each target.",
        [sym_name: attr(0) -> Name, objects: attr(2) -> Attr], [], [offloading_handler: attr(1) -> Attr], []);
    op_type!(FuncOp, FuncBuilder, "gpu.func", "A function on the device. The host can launch it if it has the attribute `gpu.kernel`. After the arguments, its entry block takes `workgroup_attributions` buffers that a block of threads shares, and then those of each thread.",
        [sym_name: attr(0) -> Name, function_type: attr(1) -> Type], [], [
            arg_attrs: optional_attr(2) -> Option<Attr>, res_attrs: optional_attr(3) -> Option<Attr>,
            workgroup_attributions: attr(4) -> i64, workgroup_attrib_attrs: optional_attr(5) -> Option<Attr>,
            private_attrib_attrs: optional_attr(6) -> Option<Attr>,
            known_block_size: optional_attr(7) -> Option<Vec<i64>>,
            known_grid_size: optional_attr(8) -> Option<Vec<i64>>,
            known_cluster_size: optional_attr(9) -> Option<Vec<i64>>], [body: body(0) -> (&Ir, Region)]);
    op_type!(ReturnOp, ReturnBuilder, "gpu.return", "Leaves a `gpu.func` with these results.", [], [],
        [operands: operands(0) -> &[Value]], []);
    op_type!(ThreadIdOp, ThreadIdBuilder, "gpu.thread_id", "The position of this thread in its block.",
        [dimension: attr(0) -> super::gpu::Dimension], [], [upper_bound: optional_attr(1) -> Option<i64>],
        [result: result(0) -> Value]);
    op_type!(BlockIdOp, BlockIdBuilder, "gpu.block_id", "The position of this block in the grid.",
        [dimension: attr(0) -> super::gpu::Dimension], [], [upper_bound: optional_attr(1) -> Option<i64>],
        [result: result(0) -> Value]);
    op_type!(BlockDimOp, BlockDimBuilder, "gpu.block_dim", "How many threads a block has.",
        [dimension: attr(0) -> super::gpu::Dimension], [], [upper_bound: optional_attr(1) -> Option<i64>],
        [result: result(0) -> Value]);
    op_type!(GridDimOp, GridDimBuilder, "gpu.grid_dim", "How many blocks the grid has.",
        [dimension: attr(0) -> super::gpu::Dimension], [], [upper_bound: optional_attr(1) -> Option<i64>],
        [result: result(0) -> Value]);
    op_type!(GlobalIdOp, GlobalIdBuilder, "gpu.global_id",
        "The position of this thread in the grid: `block_id * block_dim + thread_id`.",
        [dimension: attr(0) -> super::gpu::Dimension], [], [upper_bound: optional_attr(1) -> Option<i64>],
        [result: result(0) -> Value]);
    op_type!(BarrierOp, BarrierBuilder, "gpu.barrier",
        "Waits for every thread of the block. What they wrote before is then seen by all of them.", [], [], [], []);
    op_type!(DynamicSharedMemoryOp, DynamicSharedMemoryBuilder, "gpu.dynamic_shared_memory",
        "The memory that the launch asks for with `dynamic_shared_memory_size`. Take a `memref.view` of it: its size reads as 0.",
        [], [ty], [], [result_memref: result(0) -> Value]);
    op_type!(PrintfOp, PrintfBuilder, "gpu.printf", "Prints as C's `printf` does.", [format: attr(0) -> Name], [],
        [args: operands(0) -> &[Value]], []);
    op_type!(LaneIdOp, LaneIdBuilder, "gpu.lane_id", "The position of this thread in its warp.", [], [],
        [upper_bound: optional_attr(0) -> Option<i64>], [result: result(0) -> Value]);
    op_type!(ShuffleOp, ShuffleBuilder, "gpu.shuffle", "The `value` of another lane: that at `offset`, or this one's plus, minus or xor `offset`. It is `valid` if that lane is among the first `width`, which are the lanes that must run the op.",
        [
            value: operand(0) -> Value, offset: operand(1) -> Value, width: operand(2) -> Value,
            mode: attr(0) -> super::gpu::ShuffleMode], [], [],
        [shuffle_result: result(0) -> Value, valid: result(1) -> Value]);
    op_type!(SubgroupReduceOp, SubgroupReduceBuilder, "gpu.subgroup_reduce",
        "Combines `value` over the warp, element by element; or over each cluster of so many lanes, so far apart.",
        [value: operand(0) -> Value, op_: attr(0) -> super::gpu::Reduction], [],
        [uniform: attr(1) -> bool, cluster_size: optional_attr(2) -> Option<i64>, cluster_stride: attr(3) -> i64],
        [result: result(0) -> Value]);
    op_type!(AllReduceOp, AllReduceBuilder, "gpu.all_reduce",
        "Combines `value` over the block, by `op` or else by its body. Every thread of the block must run it.",
        [value: operand(0) -> Value], [],
        [op_: optional_attr(0) -> Option<super::gpu::Reduction>, uniform: attr(1) -> bool],
        [result: result(0) -> Value, body: body(0) -> (&Ir, Region)]);
    op_type!(YieldOp, YieldBuilder, "gpu.yield", "Ends the body of a `gpu.all_reduce` with the combined value.", [], [],
        [values: operands(0) -> &[Value]], []);
    op_type!(LaunchOp, LaunchBuilder, "gpu.launch", "Runs its body once for each thread of a grid. The body takes the block ids, the thread ids, the grid sizes and the block sizes; with clusters, their ids and sizes; and then buffers, as a `gpu.func` does.",
        [
            grid_size_x: operand(1) -> Value, grid_size_y: operand(2) -> Value, grid_size_z: operand(3) -> Value,
            block_size_x: operand(4) -> Value, block_size_y: operand(5) -> Value, block_size_z: operand(6) -> Value],
        [], [
            async_dependencies: operands(0) -> &[Value], cluster_size_x: optional_operand(7) -> Option<Value>,
            cluster_size_y: optional_operand(8) -> Option<Value>, cluster_size_z: optional_operand(9) -> Option<Value>,
            dynamic_shared_memory_size: optional_operand(10) -> Option<Value>, module: optional_attr(0) -> Option<Name>,
            function: optional_attr(1) -> Option<Name>, workgroup_attributions: attr(2) -> i64],
        [async_token: optional_result(0) -> Option<Value>, body: region(0) -> Region]);
    op_type!(TerminatorOp, TerminatorBuilder, "gpu.terminator", "Ends the body of a `gpu.launch`.", [], [], [], []);
    op_type!(LaunchFuncOp, LaunchFuncBuilder, "gpu.launch_func", "Runs the kernel `@module::@name` once for each thread of a grid. Once lowered, it names its stream as `asyncObject`.",
        [
            grid_size_x: operand(1) -> Value, grid_size_y: operand(2) -> Value, grid_size_z: operand(3) -> Value,
            block_size_x: operand(4) -> Value, block_size_y: operand(5) -> Value, block_size_z: operand(6) -> Value,
            kernel: attr(0) -> Attr], [], [
            async_dependencies: operands(0) -> &[Value], cluster_size_x: optional_operand(7) -> Option<Value>,
            cluster_size_y: optional_operand(8) -> Option<Value>, cluster_size_z: optional_operand(9) -> Option<Value>,
            dynamic_shared_memory_size: optional_operand(10) -> Option<Value>,
            kernel_operands: operands(11) -> &[Value], async_object: optional_operand(12) -> Option<Value>],
        [async_token: optional_result(0) -> Option<Value>]);
    op_type!(WaitOp, WaitBuilder, "gpu.wait",
        "Waits for the ops that gave these tokens. With `async` it does not wait, but gives one token for them all.",
        [], [], [async_dependencies: operands(0) -> &[Value]], [async_token: optional_result(0) -> Option<Value>]);
    op_type!(AllocOp, AllocBuilder, "gpu.alloc",
        "A new buffer on the device, with undefined contents. With `host_shared`, the host can use it too.", [], [],
        [
            async_dependencies: operands(0) -> &[Value], dynamic_sizes: operands(1) -> &[Value],
            symbol_operands: operands(2) -> &[Value], host_shared: attr(0) -> bool],
        [memref: result(0) -> Value, async_token: optional_result(1) -> Option<Value>]);
    op_type!(DeallocOp, DeallocBuilder, "gpu.dealloc", "Frees a buffer that `gpu.alloc` made.",
        [memref: operand(1) -> Value], [], [async_dependencies: operands(0) -> &[Value]],
        [async_token: optional_result(0) -> Option<Value>]);
    op_type!(MemcpyOp, MemcpyBuilder, "gpu.memcpy",
        "Copies the elements of `src` to `dst`. Each may be on the host or on the device.",
        [dst: operand(1) -> Value, src: operand(2) -> Value], [], [async_dependencies: operands(0) -> &[Value]],
        [async_token: optional_result(0) -> Option<Value>]);
    op_type!(MemsetOp, MemsetBuilder, "gpu.memset", "Sets every element of a buffer on the device.",
        [dst: operand(1) -> Value, value: operand(2) -> Value], [], [async_dependencies: operands(0) -> &[Value]],
        [async_token: optional_result(0) -> Option<Value>]);
    op_type!(HostRegisterOp, HostRegisterBuilder, "gpu.host_register", "Lets the device use a buffer of the host.",
        [value: operand(0) -> Value], [], [], []);
    op_type!(HostUnregisterOp, HostUnregisterBuilder, "gpu.host_unregister",
        "Ends what a `gpu.host_register` of this buffer allowed.", [value: operand(0) -> Value], [], [], []);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod nvvm {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(ShflKind, "ShflKind", [Bfly = 0, Up = 1, Down = 2, Idx = 3]);
    op_type!(ReadPtxSregTidXOp, ReadPtxSregTidXBuilder, "nvvm.read.ptx.sreg.tid.x",
        "The position of this thread in its block, along x.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregTidYOp, ReadPtxSregTidYBuilder, "nvvm.read.ptx.sreg.tid.y",
        "The position of this thread in its block, along y.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregTidZOp, ReadPtxSregTidZBuilder, "nvvm.read.ptx.sreg.tid.z",
        "The position of this thread in its block, along z.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregNtidXOp, ReadPtxSregNtidXBuilder, "nvvm.read.ptx.sreg.ntid.x",
        "How many threads a block has, along x.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregNtidYOp, ReadPtxSregNtidYBuilder, "nvvm.read.ptx.sreg.ntid.y",
        "How many threads a block has, along y.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregNtidZOp, ReadPtxSregNtidZBuilder, "nvvm.read.ptx.sreg.ntid.z",
        "How many threads a block has, along z.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregCtaidXOp, ReadPtxSregCtaidXBuilder, "nvvm.read.ptx.sreg.ctaid.x",
        "The position of this block in the grid, along x.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregCtaidYOp, ReadPtxSregCtaidYBuilder, "nvvm.read.ptx.sreg.ctaid.y",
        "The position of this block in the grid, along y.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregCtaidZOp, ReadPtxSregCtaidZBuilder, "nvvm.read.ptx.sreg.ctaid.z",
        "The position of this block in the grid, along z.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregNctaidXOp, ReadPtxSregNctaidXBuilder, "nvvm.read.ptx.sreg.nctaid.x",
        "How many blocks the grid has, along x.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregNctaidYOp, ReadPtxSregNctaidYBuilder, "nvvm.read.ptx.sreg.nctaid.y",
        "How many blocks the grid has, along y.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ReadPtxSregNctaidZOp, ReadPtxSregNctaidZBuilder, "nvvm.read.ptx.sreg.nctaid.z",
        "How many blocks the grid has, along z.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(Barrier0Op, Barrier0Builder, "nvvm.barrier0", "Waits for every thread of the block.", [], [], [], []);
    op_type!(ReadPtxSregLaneidOp, ReadPtxSregLaneidBuilder, "nvvm.read.ptx.sreg.laneid",
        "The position of this thread in its warp.", [], [ty], [range: optional_attr(0) -> Option<Attr>],
        [res: result(0) -> Value]);
    op_type!(ShflSyncOp, ShflSyncBuilder, "nvvm.shfl.sync",
        "PTX's `shfl.sync`: the lanes in `thread_mask` wait for each other, and each takes the `val` of another.",
        [
            thread_mask: operand(0) -> Value, val: operand(1) -> Value, offset: operand(2) -> Value,
            mask_and_clamp: operand(3) -> Value, kind: attr(0) -> super::nvvm::ShflKind], [ty],
        [return_value_and_is_valid: attr(1) -> bool], [res: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod mg {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    enum_type!(Operator, "Operator", [Add = 0, Sub = 1, Mul = 2, Div = 3]);
    enum_type!(Reduction, "Reduction", [Sum = 0, Max = 1]);
    op_type!(ConstantOp, ConstantBuilder, "mg.constant", "A tensor whose type is that of its value.",
        [value: attr(0) -> Attr], [], [], [result: result(0) -> Value]);
    op_type!(PrintOp, PrintBuilder, "mg.print", "Prints a tensor as MLIR's `printMemrefF64` does.",
        [input: operand(0) -> Value], [], [], []);
    op_type!(AddOp, AddBuilder, "mg.add", "The sum of each pair of elements.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(SubOp, SubBuilder, "mg.sub", "The difference of each pair of elements.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(MulOp, MulBuilder, "mg.mul", "The product of each pair of elements.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(DivOp, DivBuilder, "mg.div", "The quotient of each pair of elements.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(GeOp, GeBuilder, "mg.ge", "1.0 where the first is at least the second, and else 0.0, as it is with a NaN.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(NegOp, NegBuilder, "mg.neg", "Each element with the other sign.", [input: operand(0) -> Value], [ty], [],
        [result: result(0) -> Value]);
    op_type!(ReluOp, ReluBuilder, "mg.relu", "The larger of each element and 0.0. A NaN is passed on.",
        [input: operand(0) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(ExpOp, ExpBuilder, "mg.exp", "`e` to each element.", [input: operand(0) -> Value], [ty], [],
        [result: result(0) -> Value]);
    op_type!(SqrtOp, SqrtBuilder, "mg.sqrt", "The square root of each element.", [input: operand(0) -> Value], [ty], [],
        [result: result(0) -> Value]);
    op_type!(LogOp, LogBuilder, "mg.log", "The natural logarithm of each element.", [input: operand(0) -> Value], [ty],
        [], [result: result(0) -> Value]);
    op_type!(ScalarOp, ScalarBuilder, "mg.scalar", "`x op value` for each element `x`, or `value op x` if reversed.",
        [input: operand(0) -> Value, op_: attr(0) -> super::mg::Operator, value: attr(1) -> Attr], [ty],
        [reversed: attr(2) -> bool], [result: result(0) -> Value]);
    op_type!(TransposeOp, TransposeBuilder, "mg.transpose", "Rows become columns.", [input: operand(0) -> Value], [ty],
        [], [result: result(0) -> Value]);
    op_type!(PermuteOp, PermuteBuilder, "mg.permute",
        "Dimension `i` of the result is dimension `permutation[i]` of the operand.",
        [input: operand(0) -> Value, permutation: attr(0) -> Vec<i64>], [ty], [], [result: result(0) -> Value]);
    op_type!(ReshapeOp, ReshapeBuilder, "mg.reshape", "The same elements, in row-major order, in another shape.",
        [input: operand(0) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(BroadcastOp, BroadcastBuilder, "mg.broadcast", "Repeats the operand along its dimensions of size 1.",
        [input: operand(0) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(ReduceOp, ReduceBuilder, "mg.reduce", "The sum from 0.0, or the maximum from minus infinity, along an axis in index order. The axis stays, with size 1.",
        [input: operand(0) -> Value, axis: attr(0) -> i64, kind: attr(1) -> super::mg::Reduction], [ty], [],
        [result: result(0) -> Value]);
    op_type!(MatmulOp, MatmulBuilder, "mg.matmul",
        "The matrix product. Products are added to 0.0 in increasing `k`, and each step is rounded on its own.",
        [lhs: operand(0) -> Value, rhs: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod mg_kernel {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(ContractOp, ContractBuilder, "mg_kernel.contract", "One element of a contraction. Its maps take the `indices`, and then the counters of the loops that it reduces, to an element of each operand. From `start` on, its region combines those two with the result so far.",
        [
            lhs: operand(0) -> Value, rhs: operand(1) -> Value, start: operand(2) -> Value, lhs_map: attr(0) -> Attr,
            rhs_map: attr(1) -> Attr], [], [indices: operands(3) -> &[Value]],
        [result: result(0) -> Value, step: region(0) -> Region]);
    op_type!(YieldOp, YieldBuilder, "mg_kernel.yield", "Ends the region of a `mg_kernel.contract`.",
        [total: operand(0) -> Value], [], [], []);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod mg_memory {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(ScratchOp, ScratchBuilder, "mg_memory.scratch",
        "The same tensor, in a buffer that nothing else needs, for a callee that may write to it.",
        [tensor: operand(0) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(LoanOp, LoanBuilder, "mg_memory.loan",
        "A `bufferization.to_buffer` whose buffer is freed after its last use.", [tensor: operand(0) -> Value], [ty],
        [], [buffer: result(0) -> Value]);
    op_type!(ShareOp, ShareBuilder, "mg_memory.share",
        "A `bufferization.to_buffer` of a constant, whose buffer is kept, but is never written to or freed.",
        [tensor: operand(0) -> Value], [ty], [], [buffer: result(0) -> Value]);
    op_type!(OpenListOp, OpenListBuilder, "mg_memory.open_list", "An empty list: a ledger of the buffers that a function has yet to free, or receipts for those that a callee took.",
        [], [ty], [], [list: result(0) -> Value]);
    op_type!(CloseListOp, CloseListBuilder, "mg_memory.close_list", "Frees a list, and the buffers in a ledger.",
        [list: operand(0) -> Value], [], [], []);
    op_type!(EnterOp, EnterBuilder, "mg_memory.enter", "Adds a buffer that the op with this number has made.",
        [ledger: operand(0) -> Value, buffer: operand(1) -> Value, site: attr(0) -> i64], [], [], []);
    op_type!(SweepOp, SweepBuilder, "mg_memory.sweep",
        "Frees the buffers of that op that are under none of these views.",
        [ledger: operand(0) -> Value, site: attr(0) -> i64], [], [kept: operands(1) -> &[Value]], []);
    op_type!(ClaimOp, ClaimBuilder, "mg_memory.claim", "Tells some lists that the program takes over the buffer under a view, at an address, or with the address `inside` it.",
        [taken: operand(0) -> Value], [], [lists: operands(1) -> &[Value], inside: attr(0) -> bool], []);
    op_type!(SettleOp, SettleBuilder, "mg_memory.settle",
        "Tells some lists of all the receipts in another, which is then empty.", [receipts: operand(0) -> Value], [],
        [lists: operands(1) -> &[Value]], []);
    op_type!(RowMajorOp, RowMajorBuilder, "mg_memory.row_major", "An argument that may have any offset and strides, with those that its type says. `copy` is null, or the buffer that had to be made for that.",
        [argument: operand(0) -> Value], [], [], [result: result(0) -> Value, copy: result(1) -> Value]);
    op_type!(ReleaseOp, ReleaseBuilder, "mg_memory.release", "Frees such a copy.", [copy: operand(0) -> Value], [], [],
        []);
    op_type!(SlotOp, SlotBuilder, "mg_memory.slot",
        "Room on the stack for the descriptor of a memref of at most this rank.", [rank: attr(0) -> i64], [], [],
        [slot: result(0) -> Value]);
    op_type!(UnrankedInOp, UnrankedInBuilder, "mg_memory.unranked_in",
        "The unranked memref of the same view, with its descriptor in a slot if that has room for it.",
        [source: operand(0) -> Value, slot: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(RestoreOp, RestoreBuilder, "mg_memory.restore", "Gives back the stack that was taken since it was `saved`, unless one of these memrefs was too large for its slot.",
        [saved: operand(0) -> Value], [], [made: operands(1) -> &[Value]], []);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod mg_offload {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(MirrorOp, MirrorBuilder, "mg_offload.mirror",
        "A row-major buffer on the device, with the sizes of one on the host. It holds nothing yet.",
        [host: operand(0) -> Value], [], [], [device: result(0) -> Value]);
    op_type!(SameViewOp, SameViewBuilder, "mg_offload.same_view",
        "The view of a mirror that has the offset, the sizes and the strides of `view`.",
        [view: operand(0) -> Value, mirror: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(SnapshotOp, SnapshotBuilder, "mg_offload.snapshot",
        "A row-major copy on the host. `by_driver` is for a row-major buffer that may be on the device.",
        [source: operand(0) -> Value], [], [by_driver: attr(0) -> bool], [copy: result(0) -> Value]);
    op_type!(WriteBackOp, WriteBackBuilder, "mg_offload.write_back", "Copies a snapshot to a buffer; with an `earlier` one, only the elements whose bytes differ from those in that.",
        [snapshot: operand(0) -> Value, target: operand(1) -> Value], [],
        [earlier: optional_operand(2) -> Option<Value>, by_driver: attr(0) -> bool], []);
    op_type!(DiscardOp, DiscardBuilder, "mg_offload.discard", "Frees a snapshot.", [snapshot: operand(0) -> Value], [],
        [], []);
    op_type!(IfApartOp, IfApartBuilder, "mg_offload.if_apart", "Runs its first region if no two indices of an `unfolded` memref have one element, and no `written` one shares memory with another, `written` or `read`. Otherwise it runs the second.",
        [walks: attr(0) -> Attr], [],
        [unfolded: operands(0) -> &[Value], written: operands(1) -> &[Value], read: operands(2) -> &[Value]],
        [apart: region(0) -> Region, shared: region(1) -> Region]);
    op_type!(YieldOp, YieldBuilder, "mg_offload.yield", "Ends a region of `if_apart`.", [], [], [], []);
    op_type!(FlushOp, FlushBuilder, "mg_offload.flush", "Each element, or a zero of its sign if it is subnormal.",
        [x: operand(0) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(ReduceBlockOp, ReduceBlockBuilder, "mg_offload.reduce_block",
        "A `gpu.all_reduce` whose body is not isolated, so that a rule can put it inside a loop.",
        [value: operand(0) -> Value], [], [], [result: result(0) -> Value, body: region(0) -> Region]);
}
#[allow(clippy::all, dead_code, unused_imports)]
pub mod mg_sparse {
    use mg_ir::{ Attr, Block, Ir, Name, Region, Type, Value, Values, enum_type, op_type };
    op_type!(NewArrayOp, NewArrayBuilder, "mg_sparse.new_array", "An array with no items, and room for about so many.",
        [room: operand(0) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(AsArrayOp, AsArrayBuilder, "mg_sparse.as_array", "The array of the first items of a tensor.",
        [items: operand(0) -> Value, length: operand(1) -> Value], [ty], [], [result: result(0) -> Value]);
    op_type!(AsTensorOp, AsTensorBuilder, "mg_sparse.as_tensor", "The items, as they are stored.",
        [array: operand(0) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(LengthOp, LengthBuilder, "mg_sparse.length", "How many items it has.", [array: operand(0) -> Value], [],
        [], [result: result(0) -> Value]);
    op_type!(GetOp, GetBuilder, "mg_sparse.get", "The item at one place.",
        [array: operand(0) -> Value, at: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(SetOp, SetBuilder, "mg_sparse.set", "The array with another item at one place, or with one more if that is its length. The program ends if that does not fit the stored type.",
        [array: operand(0) -> Value, at: operand(1) -> Value, item: operand(2) -> Value], [], [],
        [result: result(0) -> Value]);
    op_type!(GrowOp, GrowBuilder, "mg_sparse.grow",
        "The array with copies of `item` at its end, as far as it is shorter than `length`.",
        [array: operand(0) -> Value, length: operand(1) -> Value, item: operand(2) -> Value], [], [],
        [result: result(0) -> Value]);
    op_type!(UnpackOp, UnpackBuilder, "mg_sparse.unpack", "The arrays of a tensor, as `arrays_of` lists them.",
        [tensor: operand(0) -> Value], [], [], [arrays: results(0) -> Values]);
    op_type!(PackOp, PackBuilder, "mg_sparse.pack", "The tensor with these dynamic sizes and arrays.", [], [ty],
        [sizes: operands(0) -> &[Value], arrays: operands(1) -> &[Value]], [result: result(0) -> Value]);
    op_type!(SpanOp, SpanBuilder, "mg_sparse.span", "Which positions belong to the parents from `first` up to `end`. Those are one, unless the level is a singleton.",
        [
            positions: operand(0) -> Value, coordinates: operand(1) -> Value, size: operand(2) -> Value,
            first: operand(3) -> Value, end: operand(4) -> Value, format: attr(0) -> Name], [], [],
        [from: result(0) -> Value, to: result(1) -> Value]);
    op_type!(CoordinateOp, CoordinateBuilder, "mg_sparse.coordinate", "The coordinate at a position of a parent's span, and whether an element is stored there. They rise along the span.",
        [
            positions: operand(0) -> Value, coordinates: operand(1) -> Value, size: operand(2) -> Value,
            parent: operand(3) -> Value, position: operand(4) -> Value, format: attr(0) -> Name], [], [],
        [coordinate: result(0) -> Value, is_stored: result(1) -> Value]);
    op_type!(LocateOp, LocateBuilder, "mg_sparse.locate", "The first position from `from` up to `to`, which lie in a parent's span, whose coordinate is at least that; or `to`.",
        [
            positions: operand(0) -> Value, coordinates: operand(1) -> Value, size: operand(2) -> Value,
            parent: operand(3) -> Value, from: operand(4) -> Value, to: operand(5) -> Value,
            coordinate: operand(6) -> Value, format: attr(0) -> Name], [], [], [position: result(0) -> Value]);
    op_type!(AppendOp, AppendBuilder, "mg_sparse.append",
        "Stores a coordinate under a parent, after all that are there. The arrays start empty.",
        [
            positions: operand(0) -> Value, coordinates: operand(1) -> Value, size: operand(2) -> Value,
            parent: operand(3) -> Value, coordinate: operand(4) -> Value, format: attr(0) -> Name], [], [],
        [position: result(0) -> Value, new_positions: result(1) -> Value, new_coordinates: result(2) -> Value]);
    op_type!(FinishOp, FinishBuilder, "mg_sparse.finish",
        "Completes the arrays for so many parents, and gives the number of positions.",
        [
            positions: operand(0) -> Value, coordinates: operand(1) -> Value, size: operand(2) -> Value,
            parents: operand(3) -> Value, format: attr(0) -> Name], [], [],
        [count: result(0) -> Value, new_positions: result(1) -> Value, new_coordinates: result(2) -> Value]);
    op_type!(NoEntriesOp, NoEntriesBuilder, "mg_sparse.no_entries",
        "None, for a tensor with these dynamic sizes, and room for about so many.", [room: operand(1) -> Value], [ty],
        [sizes: operands(0) -> &[Value]], [result: result(0) -> Value]);
    op_type!(EntriesOfOp, EntriesOfBuilder, "mg_sparse.entries_of", "Those that a tensor stores.",
        [tensor: operand(0) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(AddEntryOp, AddEntryBuilder, "mg_sparse.add_entry",
        "One more entry. The program ends if the indices are out of bounds.",
        [entries: operand(0) -> Value, value: operand(1) -> Value], [], [indices: operands(2) -> &[Value]],
        [result: result(0) -> Value]);
    op_type!(BuildOp, BuildBuilder, "mg_sparse.build",
        "The tensor of these entries. Those at one index are summed if it `sums`, and else the last counts.",
        [entries: operand(0) -> Value], [], [sums: attr(0) -> bool], [result: result(0) -> Value]);
    op_type!(StoredIfOp, StoredIfBuilder, "mg_sparse.stored_if",
        "`value`, as an element that is stored only if `flag` is true.",
        [value: operand(0) -> Value, flag: operand(1) -> Value], [], [], [result: result(0) -> Value]);
    op_type!(IsStoredOp, IsStoredBuilder, "mg_sparse.is_stored",
        "Whether `value` is computed from elements that are stored.", [value: operand(0) -> Value], [], [],
        [result: result(0) -> Value]);
}
