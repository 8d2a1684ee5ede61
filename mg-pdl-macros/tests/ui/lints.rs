use mg_ir::RuleSet;
use mg_pdl_macros::rules;

static UNUSED: &RuleSet = rules! { deny_warnings,
    Pat<(arith.muli $x, (arith.constant:$zero 0)), $zero>;
};

static NEVER_FIRE: &RuleSet = rules! {
    def ResultType : Pat<(arith.cmpf $x, $x {predicate = oeq}), $x>;
    def DeadGuard : Pat<(arith.andi $x, $x), $x, [width($x) < 8, width($x) > 32]>;
    def General : Pat<(arith.select _, $x, _), $x, benefit 2>;
    def Shadowed : Pat<(arith.select (arith.constant false), _, $y), $y>;
};

static NEVER_STOP: &RuleSet = rules! {
    def Swap : Pat<(arith.ori $x, $y), (arith.ori $y, $x)>;
    def There : Pat<(arith.muli $x, (arith.constant 2)), (arith.addi $x, $x)>;
    def Back : Pat<(arith.addi $x, $x), (arith.muli $x, (arith.constant 2))>;
};

static LOWERING: &RuleSet = rules! {
    target Llvm { legal llvm; }
    pass lower to Llvm {
        illegal arith.addi, arith.subi, arith.cmpi, arith.negf;
        def Right : Lower<(arith.subi $x, (arith.constant 0)), $x>;
        def Left : Lower<(arith.subi (arith.constant 0), $y), (llvm.sub (llvm.mlir.constant 0), $y)>;
        def Equal : Lower<(arith.cmpi $x, $y {predicate = eq}), (llvm.icmp $x, $y {predicate = eq})>;
        def Negate : Lower<(arith.negf $x), (arith.subf (llvm.mlir.constant -0.0), $x)>;
    }
};

fn main() {}
