//! The importer's invariant holds for the records of a small dialect whose C++ and formats are random.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::invariants;

const CPP: &[&str] = &[
    "$_self",
    "$0",
    "$_self.getType()",
    "$0.hasOneUse()",
    "::llvm::isa<::mlir::VectorType>($_self)",
    "$_self.isF32()",
    "::llvm::cast<::mlir::ShapedType>($_self).getRank()",
    "getElementTypeOrSelf($_self)",
    "own($0)",
    "true",
    "1",
    "\"é{\"",
];
const JOINS: &[&str] = &[" && ", " || ", " == ", " < ", " + ", " ? true : ", ".", ", ", "::", "[", "<", ")", "/*", "'"];
const FORMAT: &[&str] = &[
    "`by`",
    "`,`",
    "`(`",
    "`)`",
    "``",
    "`\\n`",
    "`|`",
    "`\"`",
    "(`of` $y^)?",
    "($y^):(`none`)?",
    "oilist(`a` $y | `b` $n)",
    "$y",
    "$n",
    "type($x)",
    "custom<Own>($y, \"1\")",
    "custom<DynamicIndexList>($y, $n)",
    "qualified($n)",
    "(",
    "^",
    "$",
    "é",
];

fn def(name: &str) -> Value {
    json!({ "def": name })
}

fn dag(operator: &str, args: Value) -> Value {
    json!({ "operator": def(operator), "args": args })
}

fn cpp(rng: &mut Rng, depth: u8) -> String {
    match rng.u8(..if depth == 0 { 1 } else { 5 }) {
        0 | 1 => CPP[rng.usize(..CPP.len())].into(),
        2 => format!("!({})", cpp(rng, depth - 1)),
        _ => format!("{}{}{}", cpp(rng, depth - 1), JOINS[rng.usize(..JOINS.len())], cpp(rng, depth - 1)),
    }
}

fn records(rng: &mut Rng) -> Value {
    let pieces: Vec<&str> = (0..rng.u8(..4)).map(|_| FORMAT[rng.usize(..FORMAT.len())]).collect();
    let format = format!("$x {} attr-dict `:` functional-type(operands, results)", pieces.join(" "));
    let arguments = dag("ins", json!([[def("Some"), "x"], [def("Several"), "y"], [def("Number"), "n"]]));
    let source = dag("Step", json!([[null, "x"], [null, "y"], [null, "n"]]));
    let records = [
        ("ins", json!([]), json!({})),
        ("Dialect", json!([]), json!({ "name": "d" })),
        ("First", json!([]), json!({ "predExpr": cpp(rng, 3) })),
        ("Second", json!([]), json!({ "predExpr": cpp(rng, 3) })),
        ("Some", json!(["TypeConstraint"]), json!({ "predicate": def("First") })),
        ("Several", json!(["TypeConstraint", "Variadic"]), json!({ "baseType": def("Some") })),
        ("Number", json!(["Attr"]), json!({ "storageType": "DenseI64ArrayAttr", "defaultValue": cpp(rng, 1) })),
        ("Guard", json!(["Constraint"]), json!({ "predicate": def("Second") })),
        ("Call", json!(["NativeCodeCall"]), json!({ "expression": cpp(rng, 2) })),
        (
            "Step",
            json!(["Op"]),
            json!({
                "opDialect": def("Dialect"), "opName": "step", "assemblyFormat": format,
                "arguments": arguments, "results": dag("ins", json!([[def("Some"), "r"]])),
            }),
        ),
        (
            "Rule",
            json!(["Pattern"]),
            json!({
                "sourcePattern": source, "resultPatterns": [dag("Call", json!([[null, "x"]]))],
                "constraints": [dag("Guard", json!([[null, "x"]]))],
            }),
        ),
    ];
    let mut all = json!({ "!instanceof": { "Op": ["Step"], "Pattern": ["Rule"], "TypeConstraint": ["Some"] } });
    for (name, classes, mut fields) in records {
        // A record may also lack a field, or refer to any other.
        if let Some(field) = fields.as_object_mut().and_then(|own| own.values_mut().nth(rng.usize(..40))) {
            *field = [Value::Null, def(name), def("Step"), def("Several"), json!(-1)][rng.usize(..5)].clone();
        }
        (fields["!name"], fields["!superclasses"], fields["!locs"]) = (name.into(), classes, json!(["Own.td:1"]));
        all[name] = fields;
    }
    all
}

#[test]
fn random_records() {
    let is_accepted = |&seed: &u64| {
        let text = records(&mut Rng::with_seed(seed)).to_string();
        std::panic::catch_unwind(|| invariants::import(text.as_bytes()))
            .unwrap_or_else(|_| panic!("seed {seed}:\n{text}"))
    };
    assert!((0..150).filter(is_accepted).count() > 100);
}
