//! Mistakes with fields, records, options, interfaces and names in strings.

use mg_pdl::{Library, Role, SourceFile};

const SHOP: &str = "dialect shop;
interface Priced { $price: int; let $free: bool = $price == 0; }
record Item { $x: value, $price: int }";

fn report(text: &str) -> String {
    let declarations =
        mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::OnDemand));
    match Library::check(declarations.chain([SourceFile::new("own.pdl", format!("{SHOP}\n{text}"))])) {
        Ok(library) => library.warnings().render(false),
        Err(errors) => errors.render(false),
    }
}

#[test]
fn each_mistake_is_named() {
    for (text, message) in [
        ("op a { implements Priced; }", "`Priced` needs its field `price`"),
        ("op a { implements Pricd { price = 1 }; }", "did you mean `Priced`?"),
        ("op a { implements Priced { price = 1, prize = 1 }; }", "did you mean `price`?"),
        ("op a { implements Priced { price = 1, free = true }; }", "computes `free` itself"),
        ("op a { implements Priced { price = \"1\" }; }", "expected `int`, but found `string`"),
        ("op a { implements Priced { price = 1 }; implements Priced { price = 1 }; }", "implements `Priced` twice"),
        ("op a { regions $b; traits pure; implements linalg.Structured { maps = [] }; }", "its effects follow from"),
        ("op a { regions $b; effects io; implements linalg.Structured { maps = [] }; }", "its effects follow from"),
        ("op a { implements linalg.Structured { maps = [] }; }", "needs one region"),
        ("op a { attr $price: string; implements Priced; }", "the op's `$price` is a `string`"),
        ("fn f($op: op) -> bool = $op.name == \"arith.mulli\";", "did you mean `arith.muli`?"),
        ("fn f($op: op) -> bool = $op.name is \"arith.mulli\";", "did you mean `arith.muli`?"),
        ("fn f($op: op) -> bool = $op is (pure ... {overflowFlag = _});", "did you mean `overflowFlags`?"),
        ("Pat<(arith.addi $x, _), $x, [(is_constant $x)]>;", "a function is called as `is_constant(...)`"),
        ("Pat<(arith.addi $x, _), (memref.load $m), [$x is (memref.load $m)]>;", "may have changed since"),
        ("interface B { let $a: int; }", "needs a value"),
        ("record B { $a: int, $a: int }", "defined twice"),
        ("fn f($i: Item) -> int = $i.prize;", "did you mean `price`?"),
        ("fn f($x: value) -> Item = Item($x);", "`Item` takes 2 arguments"),
        ("fn f($x: value) -> int = $x.price;", "a `value` has no fields"),
        ("fn f($op: arith.addi) -> value = $op.lsh;", "did you mean `lhs`?"),
        ("fn f($op: op) -> Priced = $op;", "match it first"),
        ("fn f($op: arith.addi) -> Priced = $op;", "expected `shop.Priced`, but found `arith.addi`"),
        ("fn f($xs: list<int>) -> int = first($xs);", "it may be absent"),
        ("fn f($x: option<option<int>>) -> int = 1;", "cannot hold an option"),
        ("fn f($x: value) -> bool = $x is (Priced ... {prize = 1});", "has no field `prize`"),
        (
            "fn f($x: value) -> value = if $x is (arith.addi:$r ...) | (math.absi:$r _) then $r.lhs else $x;",
            "`op` has no field",
        ),
        ("Pat<(Priced:$op $x), $x, [$op.free]>;", "may have effects"),
        ("fn f($x: value) -> bool = made_by($x, \"tensr.cast\");", "did you mean `tensor.cast`?"),
        ("fn f($x: value) -> attr = attr_of($x, \"predicat\");", "did you mean `predicate`?"),
        ("Pat<(\"arith.adi\" $x, _), $x>;", "no op `arith.adi` is declared"),
    ] {
        assert!(report(text).contains(message), "{text}\n{}", report(text));
    }
}

#[test]
fn a_name_that_is_near_no_declared_one_is_left_alone() {
    let text = r#"fn f($x: value) -> bool = made_by($x, "tensor.gather") || made_by($x, "my.add") || present(attr_of($x, "window"));"#;
    assert_eq!(report(text), "");
}
