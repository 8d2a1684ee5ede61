//! What the server says about rule files.

use serde_json::{Value, json};

use crate::client::{Client, plain, position, range};

pub const TESTS: &[(&str, fn())] = &[
    ("diagnostics_follow_the_text", diagnostics_follow_the_text),
    ("imports_are_read_as_the_editor_has_them", imports_are_read_as_the_editor_has_them),
    ("positions_count_utf16", positions_count_utf16),
    ("our_own_files_are_clean", our_own_files_are_clean),
    ("completion_offers_what_fits", completion_offers_what_fits),
    ("completion_replaces_the_whole_name", completion_replaces_the_whole_name),
    ("hover_describes", hover_describes),
    ("definitions_in_this_file", definitions_in_this_file),
    ("definitions_in_other_files", definitions_in_other_files),
    ("formatting_keeps_line_endings", formatting_keeps_line_endings),
];

const LIBRARY: &str =
    "//! Tests on constants.\n\n/// Whether it is *small*.\nfn ‸small‸($c: const) -> bool = $c < 4;\n";

fn codes(diagnostics: &[Value]) -> Vec<&str> {
    diagnostics.iter().map(|diagnostic| diagnostic["code"].as_str().unwrap()).collect()
}

fn diagnostics_follow_the_text() {
    let mut client = Client::new();
    let text = "Pat<(‸arith.adi‸ $x, $x), $x>;";
    client.open("a.pdl", text);
    let expected = json!({
        "range": range(text), "severity": 1, "code": "unknown", "source": "mg-rules", "relatedInformation": [],
        "message": "there is no op `arith.adi`\nhelp: did you mean `arith.addi` or `arith.andi`?",
    });
    assert_eq!(client.diagnostics("a.pdl"), [expected]);

    let text = "fn ‸f‸() -> int = 1;\nfn f() -> int = 2;";
    client.change("a.pdl", text);
    let first = json!({ "location": { "uri": client.uri("a.pdl"), "range": range(text) }, "message": "first here" });
    assert_eq!(client.diagnostics("a.pdl")[0]["relatedInformation"], json!([first]));

    client.change("a.pdl", "Pat<(arith.andi $x, $y), $x>;");
    let warnings = client.diagnostics("a.pdl");
    assert_eq!((codes(&warnings), &warnings[0]["severity"]), (vec!["unused"], &json!(2)));

    client.tell("didClose", "a.pdl");
    assert!(client.diagnostics("a.pdl").is_empty());
    client.open("untitled:Untitled-1", "Pat<(");
    assert_eq!(codes(&client.diagnostics("untitled:Untitled-1")), ["syntax"]);
}

fn imports_are_read_as_the_editor_has_them() {
    let mut client = Client::new();
    let text = "import ‸\"between.pdl\"‸;\nfn f($c: const) -> bool = tiny($c);";
    client.save("between.pdl", "import \"a library.pdl\";\nfn tiny($c: const) -> bool = small($c);");
    client.open("a.pdl", text);
    assert_eq!(codes(&client.diagnostics("a.pdl")), ["import"]);

    client.open("a library.pdl", LIBRARY);
    assert!(client.diagnostics("a.pdl").is_empty());

    client.save("a library.pdl", LIBRARY);
    let faulty = "fn small($c: const) -> bool = ‸$d‸ < 4;";
    client.change("a library.pdl", faulty);
    let [error] = &client.diagnostics("a.pdl")[..] else { panic!() };
    assert_eq!((&error["code"], &error["range"]), (&json!("unbound"), &range(text)));
    let cause = json!({ "uri": client.uri("a library.pdl"), "range": range(faulty) });
    assert_eq!(error["relatedInformation"][0]["location"], cause);

    client.tell("didClose", "a library.pdl");
    assert!(client.diagnostics("a.pdl").is_empty());

    client.save("between.pdl", "");
    client.notify(
        "workspace/didChangeWatchedFiles",
        json!({ "changes": [{ "uri": client.uri("between.pdl"), "type": 2 }] }),
    );
    assert_eq!(codes(&client.diagnostics("a.pdl")), ["unknown"]);
}

fn positions_count_utf16() {
    for start in ["", "\u{feff}", "// é\r\n\r\n\t", "\u{feff}// 😀\n"] {
        let mut client = Client::new();
        let text = format!("{start}/* é€😀 */ Pat<(‸arith.nothing‸ $x), $x>;\r\n");
        client.open("a.pdl", &text);
        assert_eq!(client.diagnostics("a.pdl")[0]["range"], range(&text));

        let text = format!("{start}/* 😀😀 */ fn é; /* é */ fn ‸f‸() -> int = 1; fn g() -> int = /* € */ f();");
        let asked = plain(&text).replace("f();", "‸f();");
        assert_eq!(client.ask("definition", &asked)["range"], range(&text));
    }
    // An editor does not show the mark of a file that it opens.
    let mut client = Client::new();
    let library = "/* 😀 */ fn ‸f‸() -> int = 1;\r\n";
    client.save("b.pdl", &format!("\u{feff}{library}"));
    assert_eq!(client.ask("definition", "import \"b.pdl\";\r\nfn g() -> int = ‸f();")["range"], range(library));
}

fn our_own_files_are_clean() {
    let mut client = Client::new();
    for path in
        ["dialects/declarations/pdl/scf.pdl", "lowering/rules/reductions.pdl", "examples/gglow/rules/reshape.pdl"]
    {
        let path = std::path::absolute(path).unwrap();
        let name = path.to_str().unwrap();
        client.open(name, &std::fs::read_to_string(&path).unwrap());
        assert_eq!(client.diagnostics(name), [Value::Null; 0], "{name}");
    }
}

fn completion_offers_what_fits() {
    const TOY: &str =
        "dialect toy;\nenum Way: i32 { up, down }\ntemplate Stepping { attr $way: Way; }\nop step : Stepping;\n";
    // Each text with some names that are offered, and some that are not.
    let cases = [
        ("Pat<(‸", "arith.addi scf.for", "Addi width def"),
        ("use arith;\npass p {\n  Pat<(Addi (Mu‸", "Muli arith.muli", "For"),
        ("Pat<(arith.addi $x,\nuse mg;\nfn (;\nPat<(Tr‸), $x>;", "Transpose", ""),
        ("Pat<(arith.cmpi $x, $y {‸", "predicate", "overflowFlags $x"),
        ("use arith; Pat<(Addi (Cmpi $x, $y {predicate = eq}), $z {‸}), $x>;", "overflowFlags", "predicate"),
        ("Pat<(memref.load $m, $i... {alignment = 4, non‸}), $m>;", "nontemporal", "$m"),
        ("Pat<(arith.cmpi $x, $y {predicate = ‸", "eq ult $x", "oeq nsw"),
        ("for Op in [arith.addi, arith.muli]\n  def A : Pat<(Op $x, $y {‸", "overflowFlags", ""),
        ("for (A, B) in [(arith.addi, 0)] {\n  Pat<(A $x, $x), $x>;\n  Pat<(‸", "A B", ""),
        ("for A in [arith.addi] Pat<(A $x, $x), $x>;\nPat<(‸", "arith.addi", "A"),
        ("for A in [arith.addi, ‸", "arith.muli", "def"),
        (
            "import \"lib.pdl\";\nPat<(arith.addi:$r $x, $y), $x, [‸",
            "$r $y small width map IntLike arith.floor_div",
            "arith.addi",
        ),
        ("Pat<(arith.addi $x, $y), $x, [width(‸", "$x type", "arith.addi"),
        ("fn f($a: int) -> int = $a;\nfn g($b: int, $cs: list<int>) -> int = $‸", "$b $cs", "$a f"),
        ("fn f($a: int) -> int = { let $b = { let $c = 1; $c }; let $d = $‸", "$a $b", "$c $d"),
        ("fn f($a: list<int>) -> int = len(map($a, |$b| $b)) + fold($a, 0, |$c, [$d]| $‸", "$a $c $d", "$b"),
        ("pass p {\n  option $most: int = 1;\n  Pat<(arith.addi $x, $xs...), $‸\n}", "$most $x $xs", ""),
        ("pass p { option $most: int = 1; }\nPat<(arith.addi $x, $y), $‸", "$x", "$most"),
        ("import \"lowering/rules/llvm.pdl\";\npass p to ‸", "Llvm", "arith"),
        ("pass one-two {}\npass p {\n  include one-‸\n}", "one-two", ""),
        ("target T { legal ‸", "llvm llvm.add", ""),
        ("use ‸", "arith mg", "arith.addi"),
        ("fn f($a: ‸", "const arith.Overflow", "width"),
        ("‸", "def pass record interface", "operands"),
        ("Pat<(scf.for:$loop ...), $loop.‸", "lowerBound region operands", "$loop width"),
        ("pass p {\n  Pat<(arith.addi:$r $x, _), $x, [width($r.l‸)]>;\n}", "lhs overflowFlags", "predicate"),
        ("record A { $b: int, $c: type }\nfn f($as: list<A>) -> int = $as[0].‸", "b c", "operands"),
        ("fn f($op: linalg.Structured) -> int = len($op.maps[0].‸", "results dims", "maps"),
        ("Pat<(linalg.Str‸", "linalg.Structured commutative", ""),
        ("Pat<(linalg.Structured ... {‸", "maps iterators", ""),
        ("record A { $b: int }\nfn f() -> A = ‸", "A", ""),
        ("record A { $b: ‸", "int value", "width"),
        (&format!("{TOY}op leap {{ implements ‸"), "linalg.Structured", "pure"),
        (&format!("{TOY}op leap {{ implements linalg.Structured {{ ‸"), "maps", "operands"),
        (&format!("{TOY}op leap {{ effects ‸"), "read write", "pure"),
        (&format!("{TOY}type number {{ params $n: int; }}\nop leap {{ type $T: ‸"), "toy.number", ""),
        (&format!("{TOY}type number {{ params $n: int; }}\nfn f($x: value) -> int = type($x).‸"), "n shape", ""),
        (&format!("{TOY}Pat<(Step {{‸"), "way", ""),
        (&format!("{TOY}Pat<(toy.step {{way = ‸"), "up down", ""),
        (&format!("{TOY}op leap : ‸"), "Stepping", "Way"),
        (&format!("{TOY}op leap {{ type $T: ‸"), "IntLike", "width"),
        (&format!("{TOY}op leap {{ traits pure, ‸"), "commutative", ""),
        (&format!("{TOY}op leap {{ traits pure; ‸"), "operands", "def"),
        ("‸", "native extend", ""),
        ("native ‸", "fn constraint syntax type attr", "op width"),
        ("native constraint C($t) \"c\" = ‸", "$t width", "fn"),
        ("extend ‸", "dialect op", "fn arith"),
        ("extend dialect ‸", "arith", "arith.addi"),
        (&format!("{TOY}extend op ‸"), "step", "toy.step addi"),
        (&format!("{TOY}extend op step : ‸"), "Stepping", "Way"),
        (&format!("{TOY}extend op step {{ ‸"), "format", "def"),
        (
            "dialect d;\nnative fn f;\nnative type t;\nnative constraint C($t) \"c\" = true;\nop a { type $T: ‸",
            "C t",
            "f",
        ),
    ];
    let mut client = Client::new();
    client.save("lib.pdl", LIBRARY);
    for (text, offered, absent) in cases {
        let items = client.ask("completion", text);
        let has = |name: &&str| items.as_array().unwrap().iter().any(|item| item["label"] == *name);
        assert_eq!(offered.split(' ').find(|name| !has(name)), None, "not offered in {text}");
        assert_eq!(absent.split(' ').find(has), None, "offered in {text}");
    }
    for text in ["// Pat<(‸", "/* Pat<(‸ */", "fn f() -> string = \"(‸\";", "Pat<(\"a.‸", "def ‸", "Pat<(scf.yield ..‸"]
    {
        assert_eq!(client.ask("completion", text), json!([]), "{text}");
    }
}

fn completion_replaces_the_whole_name() {
    let mut client = Client::new();
    for (text, name) in [("/* 😀 */ Pat<(‸arith.ad‸", "arith.addi"), ("Pat<(arith.addi $left, $y), ‸$l‸>;", "$left")]
    {
        let items = client.ask("completion", &text.replacen('‸', "", 1));
        let item = items.as_array().unwrap().iter().find(|item| item["label"] == name).unwrap();
        assert_eq!(item["textEdit"], json!({ "range": range(text), "newText": name }));
    }
}

fn hover_describes() {
    let step = "dialect toy;\n/// Moves.\nop step { attr $size: i64; operands $x: i32; results $y: i32; }\n";
    let cases = [
        (
            &*format!("{step}Pat<(St‸ep $x"),
            "```pdl\n(toy.step $x {size})\n```\n\nMoves.\n\n```pdl\nattr $size: int\noperands $x: i32\nresults $y: i32\n```",
        ),
        ("Pat<(arith.ad‸di $x, $y), $x>;", "(arith.addi $lhs, $rhs {overflowFlags})"),
        ("Pat<(arith.cmpi $x, $y {pre‸dicate = eq}), $x>;", "attr $predicate: arith.IntPredicate"),
        ("Pat<(arith.cmpi $x, $y {predicate = ‸eq}), $x>;", "enum IntPredicate: i64 { eq, ne,"),
        (
            "/// Two\n/// lines.\ndef Sa‸me : Pat<(arith.andi $x, $x), $x>;",
            "```pdl\ndef Same : Pat\n```\n\nTwo\nlines.",
        ),
        ("pass p {\n/// Of all.\nfor Op in [arith.andi]\n  ‸Pat<(Op $x, $x), $x>;\nPat<(", "Of all."),
        (
            "import \"lib.pdl\";\nfn f() -> bool = (sm‸all(1));",
            "```pdl\nfn small($c: const) -> bool\n```\n\nWhether it is *small*.",
        ),
        ("import \"li‸b.pdl\";", "Tests on constants."),
        ("/// In C++.\nnative fn f;\nfn g() -> int = ‸f();", "```pdl\nnative fn f\n```\n\nIn C++."),
        ("Pat<(scf.if $c $a $b), (scf.for $xs... reg‸ion(", "region("),
        ("fn f($t: type) -> int = wid‸th($t);", "(typed) -> int"),
        ("/// Mine.\nfn width($t: type) -> int = 1;\nfn f($t: type) -> int = wid‸th($t);", "Mine."),
        (
            "pass p {\n/// The most.\noption $n: int = 1;\nfn f() -> int = $‸n;\n}",
            "option $n: int = 1\n```\n\nThe most.",
        ),
        ("fn f($op: linalg.Structured) -> int = len($op.ma‸ps);", "maps: list<attr>\n```\n\nFor each operand"),
        ("/// Mine.\nrecord A { $b: int }\nfn f() -> A = ‸A(1);", "record A { $b: int }\n```\n\nMine."),
        ("/// First.\npass a-b {}\npass c { include a-‸b; }", "First."),
    ];
    let mut client = Client::new();
    client.save("lib.pdl", LIBRARY);
    for (text, expected) in cases {
        let hover = client.ask("hover", text);
        assert!(hover["contents"]["value"].as_str().is_some_and(|value| value.contains(expected)), "{text}: {hover}");
    }
    for text in ["// arith.ad‸di", "Pat<(arith.no‸thing $x), $x>;", "use arith; ‸ "] {
        assert_eq!(client.ask("hover", text), Value::Null, "{text}");
    }
}

fn definitions_in_this_file() {
    let mut client = Client::new();
    // The cursor is at `@`.
    for text in [
        "Pat<(arith.andi ‸$x‸, $x), @$x>;",
        "Pat<(scf.yield ‸$xs‸...), (scf.yield @$xs...)>;",
        "fn f(‸$a‸: int) -> int = { let $a = @$a + 1; $a };",
        "fn f($a: int) -> int = { let ‸$a‸ = $a + 1; @$a };",
        "fn f($a: list<int>) -> list<int> = map($a, |‸$a‸| @$a);",
        "for ‸Op‸ in [arith.andi] Pat<(@Op $x, $x), $x>;",
        "dialect toy;\nop ‸step‸;\nPat<(toy.@step), erase>;",
        "target ‸T‸ { legal llvm; }\npass p to @T {",
        "native fn ‸f‸;\nPat<(arith.andi $x, $x), $x, [@f($x)]>;",
        "dialect ‸toy‸;\ndialect other;\nextend dialect @toy;",
        "dialect toy;\nop ‸step‸;\nextend op @step { traits pure; }",
    ] {
        let found = client.ask("definition", &plain(text).replace('@', "‸"));
        assert_eq!(found, json!({ "uri": client.uri("main.pdl"), "range": range(&text.replace('@', "")) }), "{text}");
    }
}

fn definitions_in_other_files() {
    let mut client = Client::new();
    let (text, uri) = ("import \"a library.pdl\";\nfn f() -> bool = ‸small(1);", client.uri("a library.pdl"));
    client.save("a library.pdl", LIBRARY);
    assert_eq!(client.ask("definition", text), json!({ "uri": uri, "range": range(LIBRARY) }));
    assert_eq!(client.ask("definition", "import \"a ‸library.pdl\";"), json!({ "uri": uri, "range": range("‸‸") }));
    let unsaved = format!("\n\n{LIBRARY}");
    client.open("a library.pdl", &unsaved);
    assert_eq!(client.ask("definition", text)["range"], range(&unsaved));

    // Where a `native` is defined, that is its definition.
    client.save("gaps.pdl", "dialect far;\nnative fn f;");
    let text = "import \"gaps.pdl\";\nfn ‸f‸() -> int = 1;\nfn g() -> int = far.f();";
    let found = client.ask("definition", &plain(text).replace("far.f", "far.‸f"));
    assert_eq!(found, json!({ "uri": client.uri("main.pdl"), "range": range(text) }));

    // A document with no file is in no checkout, so it is shown a copy of the declarations.
    let text = "Pat<(‸arith.addi $x, $x), $x>;";
    client.open("untitled:1", text);
    let params = json!({ "textDocument": { "uri": "untitled:1" }, "position": position(text) });
    let found = client.request("textDocument/definition", params).unwrap();
    let uri = found["uri"].as_str().unwrap();
    let path = lsp_types::Url::parse(uri).unwrap().to_file_path().unwrap();
    let copy = std::fs::read_to_string(&path).unwrap();
    let number = |key: &str| found["range"]["start"][key].as_u64().unwrap() as usize;
    assert!(copy.lines().nth(number("line")).unwrap()[number("character")..].starts_with("addi"));
    assert!(std::fs::metadata(&path).unwrap().permissions().readonly());
    client.open(uri, &copy);
    assert!(client.diagnostics(uri).is_empty());
    client.notify("exit", Value::Null);
    client.server.wait().unwrap();
    assert!(!std::fs::exists(path).unwrap());
}

fn formatting_keeps_line_endings() {
    let mut client = Client::new();
    for (text, new) in [
        ("// é\n‸use   arith ;\n‸// end\n", "use arith;\n"),
        ("\u{feff}// é\r\n‸use   arith ;\r\n‸// end\r\n", "use arith;\r\n"),
        ("‸use arith; // 😀‸", "use arith; // 😀\n"),
    ] {
        assert_eq!(client.ask("formatting", text), json!([{ "range": range(text), "newText": new }]));
    }
    assert_eq!(client.ask("formatting", "use arith;\r\n"), json!([]));
    assert_eq!(client.ask("formatting", "use   arith"), Value::Null);
}
