//! What was being written where the parser stopped, as far as the tokens before tell.

use super::Stop;
use crate::syntax::starts_item;
use crate::syntax::tokens::{Kind, literal_before};

/// The keyword of each item, what it is called, and an example.
pub(super) const ITEMS: &[(&str, &str, &str)] = &[
    ("def", "rule", "def Name : Pat<source, result, [guards], benefit 2>;"),
    ("Pat", "rule", "Pat<source, result, [guards], benefit 2>;"),
    ("Lower", "rule", "Lower<source, result, [guards], benefit 2>;"),
    ("Type", "type rule", "Type<$t, result, [guards]>;"),
    ("Own", "ownership rule", "Own<$x, copy, free, [guards]>;"),
    ("fn", "function", "fn name($x: int) -> bool = expression;"),
    ("extern", "function", "extern fn name($t: type) -> bool = \"my_crate::path\";"),
    ("constraint", "constraint", "constraint Name($t) \"description\" = condition;"),
    ("for", "family", "for (Op, unit) in [(arith.addi, 0), (arith.muli, 1)] rule"),
    ("use", "`use`", "use arith, scf;"),
    ("import", "`import`", "import \"other.pdl\";"),
    ("pass", "pass", "pass my-name to Target { rules }"),
    ("target", "target", "target Name { legal llvm; Type<$t, $t>; }"),
    ("option", "option", "option $name: int = 1;"),
    ("counter", "counter", "counter $name;"),
    ("legal", "`legal`", "legal llvm, arith.addi;"),
    ("illegal", "`illegal`", "illegal scf, arith.addi;"),
    ("retype", "`retype`", "retype func, scf;"),
    ("include", "`include`", "include other-pass;"),
    ("needs", "`needs`", "needs other-pass;"),
    ("forbid", "`forbid`", "forbid gpu.launch until other-pass;"),
    ("within", "`within`", "within gpu.module;"),
    ("without", "`without`", "without folding, dead_op_removal;"),
    ("require", "`require`", "require condition else \"message\";"),
    ("dialect", "dialect", "dialect name { constants arith.constant; }"),
    ("op", "op", "op name : Template { operands $x: i32; results $r: i32; }"),
    ("template", "template", "template Name { traits pure; }"),
    ("enum", "enum", "enum Name: i32 { first, second = 4 }"),
    ("flags", "flags", "flags Name: i32 separator \",\" { none = 0, fast = 1 }"),
    ("type", "type", "type name { params $size: int; format \"<$size>\"; }"),
    ("attr", "attribute", "attr name { params $size: int; format \"<$size>\"; }"),
    ("syntax", "syntax", "syntax name($a, $b) = \"$a to $b\";"),
    ("native", "`native`", "native fn Name;"),
    ("extend", "`extend`", "extend op name { clauses }"),
    ("library", "library function", "library \"name\" |[$x]| expression;"),
    ("record", "record", "record Name { $a: int, $b: value }"),
    ("interface", "interface", "interface Name { $a: int; $b: list<value>; }"),
];

/// An example of each clause, which starts with its keyword.
pub(super) const CLAUSES: &[&str] = &[
    "type $T: IntLike;",
    "operands $a: $T, $b?: i1, $rest...: Any;",
    "results $r: $T, $rest...: Any;",
    "attr $name: i64 = 0;",
    "params $size: int, $element?: type;",
    "successors $dest, $cases... sized by name;",
    "regions $body, $cases...;",
    "region $body takes [index] ends scf.yield with $results;",
    "traits pure, commutative;",
    "effects read $source, write $target;",
    "implements Interface { field = expression };",
    "parent func.func;",
    "require condition else \"message\";",
    "means $a + $b;",
    "does expression;",
    "computes (i, j) out[i] = step(out, x[i, j]);",
    "holds tensor<4xi32>;",
    "sample $part = expression;",
    "poison condition;",
    "undefined condition;",
    "either_zero condition;",
    "inexact condition;",
    "format \"$a, $b attr-dict : $T\";",
    "names low, high;",
    "default_dialect func;",
    "constants arith.constant;",
    "alias name;",
    "verify \"my_crate::path\";",
];

const LITERALS: &[&str] = &[
    "tensor<4x?xf32>`, or with holes `tensor<$n x $rest... x $T>",
    "vector<2x[4]xf32>`, or with holes `vector<$n x $T>",
    "memref<4x?xf32, layout, space>`, or with holes `memref<$shape... x $T>",
    "complex<f32>",
    "tuple<i32, f32>",
    "array<i64: 1, $x, ($y + 1), $rest...>",
    "dense<[1, 2]> : tensor<2xi32>",
    "strided<[4, 1], offset: ?>",
    "affine_map<(d0, d1)[s0] -> (d0 + s0, d1 floordiv 2)>",
    "affine_set<(d0)[s0] : (d0 - s0 >= 0)>",
];

pub(super) fn keyword_of(example: &'static str) -> &'static str {
    example.split([' ', '<']).next().unwrap_or(example)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Item,
    /// The braces of a pass, a target or a family.
    Items,
    /// The braces of a declaration.
    Clauses,
    Clause,
    /// Brackets that are part of the syntax of an item or a clause.
    Part,
    Op,
    Call,
    Group,
    List,
    Entries,
    Block,
    Literal,
    If,
    Let,
    Subject,
    Arms,
}

#[derive(Clone)]
pub(super) struct Construct {
    pub role: Role,
    /// Its first token.
    pub start: usize,
    /// Such as "the op `arith.addi`".
    pub name: String,
    example: &'static str,
    closer: Option<&'static str>,
}

impl Construct {
    pub(super) fn holds_statements(&self) -> bool {
        matches!(self.role, Role::Items | Role::Clauses | Role::Block)
    }
}

/// The constructs that are open, innermost last.
pub(super) struct Surroundings(Vec<Construct>);

impl Surroundings {
    pub(super) fn of(stop: &Stop) -> Self {
        let first = (0..stop.at).rfind(|&at| starts_item(stop.text, &stop.tokens, at)).unwrap_or(0);
        let mut around = Self(Vec::new());
        (first..stop.at).for_each(|at| around.take(stop, at));
        around
    }

    pub(super) fn role(&self) -> Option<Role> {
        self.0.last().map(|construct| construct.role)
    }

    pub(super) fn innermost(&self, role: Role) -> Option<&Construct> {
        self.0.iter().rfind(|construct| construct.role == role)
    }

    /// The first token of the item in which the parser stopped, or at which it did.
    pub(super) fn item_start(&self, stop: &Stop) -> usize {
        self.innermost(Role::Item).filter(|_| self.role() != Some(Role::Items)).map_or(stop.at, |item| item.start)
    }

    pub(super) fn innermost_bracket(&self) -> Option<(&Construct, &'static str)> {
        self.0.iter().rev().find_map(|construct| Some((construct, construct.closer?)))
    }

    /// Completes "expected ...".
    pub(super) fn place(&self) -> String {
        self.0.last().map_or(String::new(), |construct| format!(" in {}", construct.name))
    }

    /// How the innermost construct is written.
    pub(super) fn form(&self) -> String {
        let listed = |words: Vec<&str>| format!("`{}`", words.join("`, `"));
        match self.0.last() {
            Some(Construct { role: Role::Clauses, example, .. })
                if ["op", "template"].contains(&keyword_of(example)) =>
            {
                let is_for_ops = |keyword: &&str| !["params", "holds", "constants", "alias"].contains(keyword);
                format!(
                    "the clauses are {}",
                    listed(CLAUSES.iter().copied().map(keyword_of).filter(is_for_ops).collect())
                )
            }
            Some(construct) if construct.role != Role::Items => format!("the form is `{}`", construct.example),
            _ => format!("an item starts with one of {}", listed(ITEMS.iter().map(|item| item.0).collect())),
        }
    }

    fn open(&mut self, role: Role, start: usize, name: impl Into<String>, example: &'static str) {
        self.0.push(Construct { role, start, name: name.into(), example, closer: None });
    }

    fn take(&mut self, stop: &Stop, at: usize) {
        let (word, previous) = (stop.word(at), stop.word(at.wrapping_sub(1)));
        match (self.role(), word) {
            (_, ")" | "]" | "}") => {
                while self.0.pop().is_some_and(|construct| construct.closer.is_none()) {}
                let has_ended = |item: &mut Construct| item.role == Role::Item && word == "}" && has_body(item.example);
                self.0.pop_if(has_ended);
            }
            (_, ";") => while self.0.pop_if(|construct| construct.closer.is_none()).is_some() {},
            (Some(Role::Literal), ">") if previous != "-" => {
                // A `dense<...>` goes on with its type.
                let lacks_type = |literal: &Construct| literal.example.starts_with("dense") && stop.word(at + 1) != ":";
                let rest = self.0.pop().filter(lacks_type).map(|literal| Construct { closer: None, ..literal });
                self.0.extend(rest);
            }
            (None | Some(Role::Items), "opaque") => {}
            (None | Some(Role::Items), "extend") if matches!(stop.word(at + 1), "dialect" | "op") => {}
            (None | Some(Role::Items), "native") if stop.word(at + 1) == "constraint" => {}
            (None | Some(Role::Items), _) => self.start_item(stop, at),
            (Some(Role::Item), _)
                if previous == "]" && self.0[self.0.len() - 1].example.starts_with("for") && word != "{" =>
            {
                self.0.pop();
                self.start_item(stop, at);
            }
            (Some(Role::Clauses), _) if let Some(example) = CLAUSES.iter().find(|known| keyword_of(known) == word) => {
                self.open(Role::Clause, at, format!("the clause `{word}`"), example)
            }
            (_, "(" | "[" | "{") => self.open_bracket(stop, at),
            (_, "<") if let Some(name) = literal_before(&stop.text[..stop.tokens[at].start]) => {
                let example = LITERALS.iter().find(|known| keyword_of(known) == name).unwrap_or(&"");
                let name = format!("this `{name}<...>`");
                self.0.push(Construct { role: Role::Literal, start: at, name, example, closer: Some(">") });
            }
            // After an operand, it is the filter of an arm or of a list.
            (_, "if") if !ends_operand(stop, at - 1) => {
                self.open(Role::If, at, "this `if`", "if condition then a else b")
            }
            (Some(Role::If), "else") => _ = self.0.pop(),
            (Some(Role::Block), "let") => self.open(Role::Let, at, "this `let`", "let $x = expression;"),
            (_, "match") if !stop.is_glued(at + 1) => {
                self.open(Role::Subject, at, "this `match`", "match $x { pattern if condition => value, _ => other }")
            }
            _ => {}
        }
    }

    fn start_item(&mut self, stop: &Stop, at: usize) {
        let Some(&(keyword, noun, example)) = ITEMS.iter().find(|item| item.0 == stop.word(at)) else {
            return self.open(Role::Item, at, "this item", "def Name : Pat<source, result>;");
        };
        let named = at + 1 + usize::from(keyword == "extern");
        let has_name = named < stop.at && !stop.is(named, Kind::Mark) && stop.word(named + 1) != "-";
        match has_name && !noun.starts_with('`') && keyword != "for" {
            true => self.open(Role::Item, at, format!("the {noun} `{}`", stop.word(named)), example),
            false => self.open(Role::Item, at, format!("this {noun}"), example),
        }
    }

    fn open_bracket(&mut self, stop: &Stop, at: usize) {
        let Some(outer) = self.0.last().cloned() else { return };
        let (previous, next, keyword) = (stop.word(at - 1), stop.word(at + 1), keyword_of(outer.example));
        let is_in_head = outer.role == Role::Item
            && (has_body(outer.example)
                || ["fn", "extern", "constraint", "syntax", "for"].contains(&keyword)
                    && !(outer.start..at).any(|at| stop.word(at) == "="));
        let names_op = stop.is(at + 1, Kind::String)
            || stop.is(at + 1, Kind::Word) && (next.contains('.') || next.starts_with(char::is_uppercase));
        let (role, name, example) = match stop.word(at) {
            "{" if is_in_head && ["pass", "target", "for"].contains(&keyword) => {
                (Role::Items, outer.name, outer.example)
            }
            "{" if is_in_head && !["enum", "flags", "record"].contains(&keyword) => {
                (Role::Clauses, outer.name, outer.example)
            }
            _ if is_in_head || matches!(outer.role, Role::Part | Role::Literal) => {
                (Role::Part, outer.name, outer.example)
            }
            "{" if outer.role == Role::Subject => {
                self.0.pop();
                (Role::Arms, outer.name, outer.example)
            }
            "{" if outer.role == Role::Op
                || next == "."
                || stop.word(at + 2) == "=" && !stop.is(at + 1, Kind::Variable) =>
            {
                (Role::Entries, "these attributes".into(), "{name = value, \"my.name\" = value, ..$other}")
            }
            "{" => (Role::Block, "this block".into(), "{ let $x = value; (op $x); result }"),
            "[" => (Role::List, "this list".into(), "[a, b, $rest...]` or `[item for $x in $xs if condition]"),
            _ if stop.is_glued(at) && !stop.is(at - 1, Kind::Mark) => {
                (Role::Call, format!("the call of `{previous}`"), "name(a, b)")
            }
            _ if names_op && !(stop.word(at + 2) == "(" && stop.is_glued(at + 2)) => (
                Role::Op,
                format!("the op `{}`", next.trim_matches('"')),
                "(name:$r a, b {attribute = value} $region -> type)",
            ),
            _ => (Role::Group, "these parentheses".into(), "(expression)` or `(dialect.op a, b)"),
        };
        let closer = [("(", ")"), ("[", "]"), ("{", "}")].into_iter().find(|pair| pair.0 == stop.word(at));
        self.0.push(Construct { role, start: at, name, example, closer: closer.map(|pair| pair.1) });
    }
}

/// Whether the item of this example ends with its braces.
fn has_body(example: &str) -> bool {
    !example.ends_with(';')
}

fn ends_operand(stop: &Stop, at: usize) -> bool {
    let word = stop.word(at);
    match stop.is(at, Kind::Mark) {
        true => matches!(word, ")" | "]" | "}"),
        false => {
            !["then", "else", "in", "is", "if", "takes", "with"].contains(&word)
                && CLAUSES.iter().all(|clause| keyword_of(clause) != word)
                || word == "inexact"
        }
    }
}
