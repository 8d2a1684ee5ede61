//! Common slips, most of them the syntax of MLIR text, TableGen, PDLL, Rust or Python, and what to write for it.

use super::Stop;
use super::constructs::{Role, Surroundings};
use crate::report::Fault;
use crate::syntax::tokens::Kind;

/// Where a habit counts.
#[derive(Clone, Copy)]
enum Scope {
    Anywhere,
    /// At the start of an item.
    Item,
    /// In a rule, and in nothing inside it.
    Rule,
    /// Anywhere before in the item, since the parser takes it for a comparison and goes on.
    Earlier,
    In(Role),
}

use Scope::{Anywhere, Earlier, In, Item, Rule};

/// The tokens of each habit, where it counts, what is wrong, and the remedy.
///
/// Among the tokens, a name in capitals stands for any of a kind (see [`is`]), and `a/b` for either. The report
/// points at the first one, or at the one after `HERE`.
#[rustfmt::skip]
const HABITS: &[(&str, Scope, &str, &str)] = &[
    (") HERE > ;", Rule, "this rule has no result", "write `Pat<source, result>;`, where the result may be `erase`"),
    (";", Item, "there is nothing for this `;` to end", "remove it: an item that ends in `}` has none"),
    ("update VAR HERE WORD", Anywhere, "`update` takes its changes in braces", "write `update $r {name = value}`"),
    // MLIR text
    ("VAR/TEXT HERE < {", Earlier, "properties have no angle brackets", "write `{name = value}`"),
    ("! PATH <", Earlier, "a type with parameters is written as a call",
     "declare it with `type`, and write `ring.zp(7)`"),
    ("# PATH < ANY MORE", Earlier, "an attribute with parameters is written as a call",
     "declare it with `attr`, and write `ring.root(3, 6)`"),
    ("WORD/) HERE SLASH/%", In(Role::Part), "an affine expression has words for its divisions",
     "write `floordiv`, `ceildiv` or `mod`"),
    ("< HERE PATH VAR/%", In(Role::Item), "an op stands in parentheses", "write `(arith.addi $x, $y)`"),
    (",/=/{/; HERE PATH VAR", Anywhere, "an op stands in parentheses", "write `(arith.addi $x, $y)`"),
    ("VAR = ", In(Role::Block), "a variable is bound with `let`", "write `let $x = value;`"),
    ("WORD : VAR", In(Role::Op), "an operand has no constraint before it",
     "write `$x`, and test it in a guard, such as `[is_float($x)]`"),
    (":", In(Role::Op), "an op does not state a type with `:`",
     "write `-> i32` before its `)` for the result, and test an operand in a guard: `[type($x) == i32]`"),
    (") HERE :", Rule, "the type of an op goes inside its parentheses", "write `(arith.extsi $x -> i64)`"),
    ("WORD/) ) HERE - >", In(Role::Clause), "a function type is not written with `->`",
     "write `function_type([i32], [f32])`"),
    (") HERE - >", In(Role::List), "a type after `->` goes inside the parentheses of an op",
     "write `(op $x -> i64)`; a function type is `function_type([i32], [f32])`"),
    ("WORD/TEXT HERE :", In(Role::Entries), "an attribute is given with `=`", "write `{name = value}`"),
    ("{/, HERE WORD }/,", In(Role::Entries), "this attribute has no value",
     "write `name = value`; a flag is `true` if the op declares it, and else `unit`"),
    // TableGen
    ("def HERE :", Anywhere, "`def` needs a name", "name the rule, or start it with `Pat<`"),
    ("Pattern <", Anywhere, "a rule is a `Pat`, however many ops it builds",
     "write `Pat<source, [a, b]>` for several results, or `Pat<source, { a; b }>` to build in order"),
    ("def WORD : HERE WORD <", Anywhere, "`def` names only a `Pat` or a `Lower`",
     "declare an op with `op name { ... }`, a type with `type name { ... }`, and a test with `fn` or `constraint`"),
    ("( HERE addBenefit", Anywhere, "a benefit is no dag", "end the rule with `, benefit 2>;`"),
    ("let", In(Role::Clauses), "a declaration has clauses, and no `let`",
     "write `operands $x: i32;`, `results $r: i32;` or `format \"...\";`, and put its summary in a `///` comment"),
    ("include TEXT", Anywhere, "a file is read with `import`", "write `import \"other.pdl\";`"),
    ("# include", Anywhere, "a file is read with `import`", "write `import \"other.pdl\";`"),
    ("class/multiclass", Item, "there are no classes",
     "share clauses with `template Name { ... }`, and repeat rules with `for`"),
    ("foreach", Item, "a family starts with `for`", "write `for Op in [arith.addi, arith.muli] def Name : Pat<...>;`"),
    // PDLL
    ("Pattern", Item, "a rule is one expression", "write `def Name : Pat<(source.op $x), (new.op $x), [guards]>;`"),
    ("Constraint/Rewrite/func/function/fun/defvar/const/let", Item, "what has a name outside a rule is a function",
     "write `fn name($x: value) -> bool = expression;`"),
    ("op < PATH", Anywhere, "an op stands in parentheses", "write `(arith.addi $x, $y)`"),
    ("replace/rewrite/return", Anywhere, "a result needs no keyword",
     "the last expression is the result: leave this word out"),
    // Rust and Python
    ("pub", Item, "everything is public", "leave `pub` out"),
    ("struct", Item, "a structure is a `record`", "write `record Name { $a: int, $b: value }`"),
    ("trait/impl", Item, "ops share fields through an `interface`",
     "write `interface Name { $a: int; }`, and `implements Name { a = 1 };` in each op"),
    ("if HERE let", Anywhere, "a pattern is tested with `is`", "write `if $x is some($y) then a else b`"),
    ("{", In(Role::If), "the branches of an `if` follow `then` and `else`", "write `if condition then a else b`"),
    ("let HERE mut", Anywhere, "a variable never changes", "bind a new one with `let`, or carry a state with `fold`"),
    ("let VAR HERE :", In(Role::Let), "a `let` states no type", "write `let $x = expression;`"),
    ("for/while", In(Role::Block), "a block has no loops",
     "write `[item for $x in $xs]`, or `fold($xs, start, |$state, $x| ...)`"),
    ("FIELD (", Anywhere, "there are no methods", "call a function, as in `len($xs)`; a field has no parentheses"),
    ("WORD HERE : :", Anywhere, "the parts of a name are joined by `.`",
     "write `arith.addi`; the case of an enum needs no prefix"),
    ("- >", In(Role::Arms), "an arm has `=>` after its pattern", "write `pattern => value,`"),
    ("VAR/) HERE = >", In(Role::Call), "a closure has bars around its parameters", "write `|$x| value`"),
    ("as", Anywhere, "there are no casts",
     "convert with a function, such as `to_int($c)`, `constant($n, i32)` or `sext($c, i64)`"),
    ("VAR/WORD/) HERE ?", In(Role::Item), "there is no `?` operator", "write `if condition then a else b`"),
    ("VAR/WORD/) HERE ?", In(Role::List), "there is no `?` operator", "write `if condition then a else b`"),
    ("and/or/not", Anywhere, "the logical operators are `&&`, `||` and `!`", "write one of those"),
    ("elif", Anywhere, "there is no `elif`", "write `else if`"),
    ("VAR/) HERE =", In(Role::List), "`=` compares nothing", "write `==`"),
    ("VAR/) HERE =", In(Role::If), "`=` compares nothing", "write `==`"),
    ("RANGE", Anywhere, "there are no ranges",
     "write `range($n)` for the numbers below `$n`, and `slice($xs, $from, $to)` for a part of a list"),
    (". . VAR/.", In(Role::List), "a spread follows its list", "write `$xs...`, or `_...` for any items"),
    (". . VAR", In(Role::Op), "a spread follows its list", "write `$xs...` for operands, and `{..$r}` for attributes"),
    (",", In(Role::Group), "there are no tuples", "write a list, `[a, b]`, or declare a `record`"),
    ("'", Anywhere, "a string has double quotes", "write `\"text\"`"),
    ("#", Item, "a comment starts with `//`", "write `// text`"),
];

pub(super) fn recognize(stop: &Stop, around: &Surroundings) -> Option<Fault> {
    let first = around.item_start(stop);
    // `a %x` is a remainder to the parser, which may stop much later.
    let is_value = |&at: &usize| {
        stop.word(at) == "%"
            && stop.is(at + 1, Kind::Word)
            && stop.is_glued(at + 1)
            && (!stop.is_glued(at) || stop.is(at - 1, Kind::Mark))
    };
    if let Some(at) = (first..=stop.at).find(is_value) {
        let help = format!("write `${}`", stop.word(at + 1));
        return Some(stop.fault(stop.span(at).to(stop.span(at + 1)), "a variable starts with `$`, not `%`", help));
    }
    if stop.word(stop.at) == "{" && stop.word(first) == "fn" && stop.allows("=") {
        return Some(stop.fault(
            stop.span(stop.at),
            "the body of a function follows `=`",
            "write `= expression;`, or `= { ... };`",
        ));
    }
    HABITS.iter().find_map(|&(written, scope, message, help)| {
        let parts: Vec<&str> = written.split_whitespace().filter(|part| *part != "HERE").collect();
        let marked = written.split_whitespace().position(|part| part == "HERE").unwrap_or(0);
        let fits =
            |&start: &usize| (start..).zip(&parts).all(|(at, part)| part.split('/').any(|one| is(stop, at, one)));
        // It must hold the token at which the parser stopped, or end with a word that it took for a name.
        let is_name = stop.at > 0
            && stop.is(stop.at - 1, Kind::Word)
            && (written == "RANGE" || written.ends_with(char::is_lowercase));
        let near = (stop.at + 1 - usize::from(is_name)).saturating_sub(parts.len())..=stop.at;
        let start = match scope {
            Item => Some(first).filter(fits),
            Earlier => (first..stop.at).find(fits),
            Rule if around.role() != Some(Role::Item) || !matches!(stop.word(first), "def" | "Pat" | "Lower") => None,
            In(role) if around.role() != Some(role) => None,
            _ => near.into_iter().find(fits),
        }?;
        Some(stop.fault(stop.span(start + marked), message, help))
    })
}

fn is(stop: &Stop, at: usize, wanted: &str) -> bool {
    let word = stop.word(at);
    let has_dot = word.trim_end_matches('.').contains('.');
    match wanted {
        "WORD" => stop.is(at, Kind::Word),
        "PATH" => has_dot && word.starts_with(char::is_alphabetic),
        "VAR" => stop.is(at, Kind::Variable),
        "FIELD" => stop.is(at, Kind::Variable) && has_dot,
        "SLASH" => word == "/",
        "ANY" => true,
        "MORE" => word != ">",
        "TEXT" => stop.is(at, Kind::String),
        "RANGE" => !stop.is(at, Kind::String) && word.replace("...", "").contains(".."),
        _ => word == wanted,
    }
}
