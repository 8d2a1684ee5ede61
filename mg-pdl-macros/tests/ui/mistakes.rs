use mg_ir::RuleSet;
use mg_pdl_macros::{include_rules, rules};

static IN_RULES: &RuleSet = rules! {
    dialect toy;
    op step { attr $size: i64; operands $x: i32; results $result: i32; traits pure; }

    def UnknownOp : Pat<(arith.adi $x, $x), $x>;
    def UnknownAttribute : Pat<(toy.step $x {sise = 1, ..}), $x>;
    def UnknownFunction : Pat<(arith.subi $x, _), $x, [is_signles($x)]>;
    def Count : Pat<(toy.step $x, $x {..}), $x>;
    def Missing : Pat<(arith.andi $x, $x), (toy.step $x)>;
    def Literal : Pat<(arith.ori $x, (arith.constant 1x)), $x>;
    def Unbound : Pat<(arith.xori _, _), $y>;
    def Type : Pat<(arith.divsi $x, _), $x, [width($x)]>;
    def Inference : Pat<(arith.trunci $x), (arith.trunci (arith.extsi $x))>;
    def Effect : Pat<(mg.print $x), []>;
    def Twice : Pat<(arith.minsi $x, $x), $x>;
    def Twice : Pat<(arith.maxsi $x, $x), $x>;
    option $misplaced: int = 1;
};

static IN_DECLARATIONS: &RuleSet = rules! {
    dialect toy;
    op bare { operands $x: i32; format "$x"; }
    op flip { operands $x: i1; results $y: i1; traits commutative; }
    extern fn path($x: int) -> int = "not a path";
};

static AMBIGUOUS: &RuleSet = rules! {
    use arith, index;
    Pat<(Constant 0), (arith.constant 1)>;
};

static LIMIT: &RuleSet = rules! {
    use arith;
    Pat<(Ori (Ori (Ori (Ori (Ori (Ori (Ori (Ori (Ori $x, $y), $y), $y), $y), $y), $y), $y), $y), $y), (Ori $x, $y)>;
};

static SYNTAX: &RuleSet = rules! {
    Pat<(arith.addi %x, %x), %x>;
};

static NO_IMPORT: &RuleSet = rules! { import "absent.pdl"; };

static IN_A_FILE: &RuleSet = rules! { import "broken.pdl"; };

static NO_FILE: &RuleSet = include_rules!("absent.pdl");

static NO_PATH: &RuleSet = include_rules!(deny_warnings);

fn main() {}
