//! Random formats with alternatives, clauses, rounds, assumptions and arguments ahead of their regions.

use fastrand::Rng;

use super::{Declaration, NUMBERS, pick};

const KEYWORDS: [&str; 8] = ["to", "of", "in", "at", "low", "high", "with", "over"];
const MARKS: [&str; 14] = [",", ",", ":", ":", "->", "\\(", "\\)", "[", "]", "<", ">", "=", "\\|", "\\n"];

/// A part of the op.
#[derive(Clone)]
struct Part {
    /// The pieces that may show it.
    spellings: Vec<String>,
    /// Those that show one item of it, if it is a list.
    items: Vec<String>,
    is_attr: bool,
    may_be_absent: bool,
}

fn part(spellings: &[&str], items: &[&str], name: &str, may_be_absent: bool) -> Part {
    let named = |texts: &[&str]| texts.iter().map(|text| text.replace('@', &format!("${name}"))).collect();
    Part { spellings: named(spellings), items: named(items), is_attr: false, may_be_absent }
}

fn one_of(rng: &mut Rng, texts: &[String]) -> String {
    texts[rng.usize(..texts.len())].clone()
}

impl Declaration {
    fn parts(&self, rng: &mut Rng) -> Vec<Part> {
        let mut parts = Vec::new();
        if rng.u8(..6) == 0 {
            parts.push(part(&["all-operands"], &[], "", false));
        } else {
            let items = |arity| if arity == "..." { &["@"][..] } else { &[] };
            parts.extend(self.operands.iter().map(|x| part(&["@"], items(x.arity), &x.name, !x.arity.is_empty())));
        }
        for attr in self.attrs.iter().filter(|_| rng.u8(..6) > 0) {
            let (spellings, items): (&[&str], &[&str]) = match &attr.declared {
                _ if attr.values == NUMBERS => {
                    (&["@", "dimension-list(@)"], &["@", "@", "one-of(? ${@ = dynamic} | @)"])
                }
                kind if kind.contains("string") => (&["@", "bare-word(@)"], &[]),
                kind if kind.contains("i64") => (&["@", "one-word(n@)", "${@ = 1}"], &[]),
                kind if kind.contains("attr") => (&["@", "@", "symbol-path(@)"], &["@"]),
                kind if kind.contains("const") => (&["@", "dense-list(@)", "untyped-attr(@) ${type(@) = i64}"], &[]),
                _ => (&["@", "@", "qualified-attr(@)"], &[]),
            };
            parts.push(Part { is_attr: true, ..part(spellings, items, &attr.name, attr.is_optional) });
        }
        parts.extend(rng.bool().then(|| part(&["prop-dict"], &[], "", false)).filter(|_| rng.bool()));
        parts.insert(rng.usize(..=parts.len()), part(&["attr-dict", "attr-dict-with-keyword"], &[], "", false));
        if rng.u8(..3) == 0 {
            let whole = [
                "functional-type(operands, results)",
                "type(operands) arrow(results)",
                "type(results) ${type(operands) = i32}",
            ];
            parts.push(part(&whole, &[], "", false));
        } else {
            for value in self.values().filter(|value| value.ty != "i32") {
                let items =
                    if value.arity == "..." { &["type(@)", "one-of(${type(@) = i32} to | type(@))"][..] } else { &[] };
                let spellings = ["type(@)", "type(@)", "type(@)", "${type(@) = i32}", "${type(@) = $x0}"];
                parts.push(part(&spellings, items, &value.name, !value.arity.is_empty()));
            }
        }
        for at in 0..self.regions {
            let (name, is_list) = (format!("g{at}"), self.has_region_list && at + 1 == self.regions);
            let arguments = ["(for-each(typed-arg(@)))", "$(with typed-arg(@))?"];
            parts.extend((!is_list && rng.bool()).then(|| part(&arguments, &[], &name, false)));
            parts.push(part(&["@", "whole-region(@)"], if is_list { &["@"] } else { &[] }, &name, true));
        }
        for (at, &is_list) in self.successors.iter().enumerate() {
            parts.push(part(&["@"], if is_list { &["@"] } else { &[] }, &format!("s{at}"), is_list));
        }
        parts
    }

    pub(super) fn grouped_format(&self, rng: &mut Rng) -> String {
        let parts = self.parts(rng);
        sequence(rng, &parts, 2)
    }
}

fn filler(rng: &mut Rng) -> String {
    let token = |rng: &mut Rng| match rng.bool() {
        true => format!(" {} ", pick(rng, &KEYWORDS)),
        false => format!("{}{}", pick(rng, &MARKS), pick(rng, &[" ", "``"])),
    };
    (0..pick(rng, &[0, 1, 1, 2])).map(|_| token(rng)).collect()
}

/// `parts` in their order, with groups at most `depth` deep around some.
fn sequence(rng: &mut Rng, mut parts: &[Part], depth: usize) -> String {
    let mut text = String::new();
    while !parts.is_empty() {
        let some = parts.split_off(..rng.usize(1..=parts.len().min(3))).unwrap();
        text += &(filler(rng) + &group(rng, some, depth) + pick(rng, &[" ", " ", "``"]));
    }
    text
}

fn group(rng: &mut Rng, parts: &[Part], depth: usize) -> String {
    let are_optional = parts.iter().all(|part| part.may_be_absent);
    match rng.u8(..6) {
        0..3 if parts.iter().all(|part| !part.items.is_empty()) => {
            let columns = parts.iter().chain(parts.first().filter(|_| rng.u8(..6) == 0)).collect::<Vec<_>>();
            let round: Vec<String> = columns.iter().map(|part| filler(rng) + &one_of(rng, &part.items)).collect();
            format!("for-each({}{})", round.join(" "), pick(rng, &["", "", " |", " | x"]))
        }
        0 if are_optional && depth > 0 => {
            let anchor = rng.usize(..parts.len());
            let piece =
                |(at, part): (usize, &Part)| filler(rng) + &part.spellings[0] + if at == anchor { "^ " } else { " " };
            format!("$(to {})?", parts.iter().enumerate().map(piece).collect::<String>())
        }
        1 if parts.iter().all(|part| part.is_attr) => {
            let names: Vec<&str> = parts.iter().map(|part| &*part.spellings[0]).collect();
            format!("key-values({})", names.join(", "))
        }
        2 if are_optional && depth > 0 => {
            let clause =
                |(part, keyword): (&Part, &str)| format!("{keyword} {}", group(rng, std::slice::from_ref(part), 0));
            let clauses: Vec<String> = parts.iter().zip(KEYWORDS).map(clause).collect();
            format!("{}({})", pick(rng, &["any-order", "any-order-with-commas"]), clauses.join(" | "))
        }
        3 | 4 if depth > 0 => {
            let count = rng.usize(2..4);
            let alternative = |_| {
                let kept: Vec<Part> = parts.iter().filter(|part| !part.may_be_absent || rng.bool()).cloned().collect();
                filler(rng) + &sequence(rng, &kept, depth - 1)
            };
            format!("one-of({})", (0..count).map(alternative).collect::<Vec<_>>().join(" | "))
        }
        _ => parts.iter().map(|part| filler(rng) + &one_of(rng, &part.spellings)).collect::<Vec<_>>().join(" "),
    }
}
