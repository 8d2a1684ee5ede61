//! Names that Rust or the generated code has a use for.
#![deny(warnings)]

static RULES: &mg_ir::RuleSet = mg_pdl_macros::rules! {
    dialect self;

    enum Set: i32 { gen, crate }
    enum SET: string { Def }
    enum _1: i32 { root }

    template Unary { operands $self: i32; results $type: i32; traits pure; }
    op gen : Unary { attr $cx: Set; attr $args: SET; attr $f: _1; }
    op type : Unary { means $self + 1; }
    op dialect : Unary;
    op set_enum : Unary;
    op Rule : Unary;
    op cx : Unary;
    op root : Unary;

    fn gen($self: int, $fn_self_gen: int, $v: int) -> int = $self + $fn_self_gen + $v;
    fn cx($fn_self_gen: int, $items: list<int>) -> int = fold($items, 0, |$cx, $f| gen($cx, $f, $fn_self_gen));

    def Set : Pat<(self.type (self.type $self)), $self, [cx(1, [2]) == 3]>;
    def Def : Pat<(self.dialect (self.dialect $gen)), $gen>;
    def Rule : Pat<(self.Rule (self.Rule $type)), $type>;
    def gen : Pat<(self.cx (self.cx $cx)), $cx>;
    def self : Pat<(self.root (self.root $root)), $root>;
    def type : Pat<(self.set_enum (self.set_enum $Self)), $Self>;
    def cx : Pat<(self.cx (self.root $args)), $args>;
    def root : Pat<(self.root (self.cx $m)), $m>;
    def RULES : Pat<(self.gen $_1 {..}), $_1>;

    pass type { Pat<(self.type (self.cx $None)), $None>; }
};

static EMPTY: &mg_ir::RuleSet = mg_pdl_macros::rules! {};

fn main() {
    let mut passes = mg_ir::Passes::default();
    passes.add_rules(RULES);
    passes.add_rules(EMPTY);
    assert!(passes.iter().any(|pass| pass.name() == "type"));
}
