//! What a check reads and works out is bounded, and it still finds what it should.

use std::time::{Duration, Instant};

use mg_pdl::{Findings, Library, Role, SourceFile};

fn with_declarations(role: Role, text: &str) -> Vec<SourceFile> {
    let declarations = mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(role));
    declarations.chain([SourceFile::new("example.pdl", text.to_string())]).collect()
}

fn codes(checked: Result<Library, Findings>) -> Vec<&'static str> {
    checked.map_or_else(|errors| errors, |library| library.warnings()).iter().map(|finding| finding.code).collect()
}

/// The names of the ops that a check of `text` reads.
fn ops_read(role: Role, text: &str) -> Vec<String> {
    let library = Library::check(with_declarations(role, text)).unwrap();
    let reference = library.op_reference();
    reference.lines().filter_map(|line| Some(line.strip_prefix("### `")?.split('`').next()?.to_string())).collect()
}

#[test]
fn only_what_is_named_is_read() {
    let text = "use math; // func.call\nPat<(arith.negf (Ctpop $index)), (\"arith.subf\" $index, $index)>;";
    assert_eq!(ops_read(Role::OnDemand, text), ["arith.subf", "arith.negf", "math.ctpop"]);
}

#[test]
fn each_op_can_be_read_on_its_own() {
    let all = ops_read(Role::Known, "");
    for op in &all {
        // A name that was missed would have all declarations read.
        let read = ops_read(Role::OnDemand, &format!("for Op in [{op}] {{}}"));
        assert!(read.contains(op) && read.len() < all.len() / 4, "{op} reads {read:?}");
    }
}

#[test]
fn hard_files_are_given_up() {
    let deep = |width| {
        format!(
            "Lower<(arith.addi (arith.addi $a, $b), (arith.addi $c, (arith.addi $d, $e))),
                   (llvm.add (llvm.add $a, $b), (llvm.add $c, (llvm.add $d, $e))), [width($a) == {width}]>;"
        )
    };
    let deep: String = (2..30).map(deep).collect();
    let files = [
        format!("target T {{ legal llvm; }} pass p to T {{ illegal arith.addi; {deep} }}"),
        "Pat<(arith.andi $x, $x), $x, [len(elements(constant(1, tensor_type([16000000], i32)))) > 0]>;".to_string(),
        format!(
            "fn d($s: string) -> string = \"{{$s}}{{$s}}\"; Pat<(arith.andi $x, $x), $x, [{}\"a\"{} != \"\"]>;",
            "d(".repeat(40),
            ")".repeat(40)
        ),
    ];
    for text in files {
        let start = Instant::now();
        assert_eq!(codes(Library::check(with_declarations(Role::OnDemand, &text))), [""; 0]);
        assert!(start.elapsed() < Duration::from_secs(30), "{text}");
    }
}

#[test]
fn the_last_of_many_rules_is_checked() {
    let guarded = |n| format!("Pat<(arith.muli $x, (arith.constant $c)), (arith.addi $x, $x), [$c == {n}]>;\n");
    let [some, many] = [50, 100].map(|end| (2..end).map(guarded).collect::<String>());
    let dead = format!("{some} Pat<(arith.andi $x, $x), $x, [is_float($x)]>;");
    assert_eq!(codes(Library::check_quickly(with_declarations(Role::OnDemand, &dead), &Vec::new)), ["dead-guard"]);
    assert_eq!(codes(Library::check(with_declarations(Role::OnDemand, &(many + &guarded(99))))), ["shadowed"]);
}
