//! Parses the C++ expressions that TableGen records hold. Anything else, such as a statement, gives `None`.

const MAX_DEPTH: usize = 200;

/// A name keeps no `mlir::`, `llvm::` or `std::`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cpp {
    Name(Name),
    /// `$_self`, `$0` or `$lhs`, without the sign.
    Hole(String),
    Int(i64),
    Float(String),
    /// Without its quotes.
    Text(String),
    Call(Box<Self>, Vec<Self>),
    Member(Box<Self>, Name),
    Index(Box<Self>, Box<Self>),
    Unary(&'static str, Box<Self>),
    /// Operands with one operator between each two.
    Chain(&'static str, Vec<Self>),
    Conditional(Box<[Self; 3]>),
    /// `{a, b}`
    Braces(Vec<Self>),
    /// `[&](auto x) { return body; }`
    Lambda(String, Box<Self>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Name {
    pub path: String,
    /// The arguments of a template.
    pub args: Vec<String>,
}

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 7] =
    [&["||"], &["&&"], &["|"], &["==", "!="], &["<", "<=", ">", ">="], &["+", "-"], &["*", "/", "%"]];

pub(crate) fn parse(text: &str) -> Option<Cpp> {
    let mut parser = Parser { tokens: tokens(text)?, at: 0, depth: 0 };
    let expr = parser.expr()?;
    parser.eat(";");
    (parser.at == parser.tokens.len()).then_some(expr)
}

/// `name` as [`Name::path`] has it.
pub(crate) fn plain(name: &str) -> String {
    let parts = name.split("::").map(str::trim);
    parts.skip_while(|part| matches!(*part, "" | "mlir" | "llvm" | "std")).collect::<Vec<_>>().join("::")
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_word(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
}

fn tokens(text: &str) -> Option<Vec<&str>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let run = |is_part: fn(char) -> bool| rest[1..].find(|c| !is_part(c)).map_or(rest.len(), |end| end + 1);
        let length = match first {
            '/' if rest.starts_with("/*") => {
                rest = rest.split_once("*/")?.1.trim_start();
                continue;
            }
            '"' => rest[1..].find(['"', '\\']).filter(|&end| rest[end + 1..].starts_with('"'))? + 2,
            '0'..='9' => run(|c| is_letter(c) || c == '.'),
            _ if first == '$' || is_letter(first) => run(is_letter),
            _ if ["::", "->", "&&", "||", "==", "!=", "<=", ">="].iter().any(|mark| rest.starts_with(mark)) => 2,
            _ => first.len_utf8(),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    Some(tokens)
}

struct Parser<'a> {
    tokens: Vec<&'a str>,
    at: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a str {
        self.tokens.get(self.at).copied().unwrap_or_default()
    }

    fn next(&mut self) -> Option<&'a str> {
        self.tokens.get(self.at).copied().inspect(|_| self.at += 1)
    }

    fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && self.next().is_some()
    }

    fn expect(&mut self, token: &str) -> Option<()> {
        self.eat(token).then_some(())
    }

    /// Counts a level of the tree, which stays counted until the expression around it ends.
    fn deepen(&mut self) -> Option<()> {
        self.depth += 1;
        (self.depth < MAX_DEPTH).then_some(())
    }

    fn expr(&mut self) -> Option<Cpp> {
        let outer = self.depth;
        self.deepen()?;
        let mut expr = self.binary(0)?;
        if self.eat("?") {
            let then = self.expr()?;
            self.expect(":")?;
            expr = Cpp::Conditional(Box::new([expr, then, self.expr()?]));
        }
        self.depth = outer;
        Some(expr)
    }

    fn binary(&mut self, level: usize) -> Option<Cpp> {
        let Some(operators) = OPERATORS.get(level) else { return self.unary() };
        let mut expr = self.binary(level + 1)?;
        while let Some(&operator) = operators.iter().find(|&&operator| operator == self.peek()) {
            self.deepen()?;
            let (mut operands, outer) = (vec![expr], self.depth);
            while self.eat(operator) {
                operands.push(self.binary(level + 1)?);
                self.depth = outer;
            }
            expr = Cpp::Chain(operator, operands);
        }
        Some(expr)
    }

    fn unary(&mut self) -> Option<Cpp> {
        if let Some(operator) = ["!", "-", "&", "*"].into_iter().find(|operator| self.eat(operator)) {
            self.deepen()?;
            return Some(Cpp::Unary(operator, Box::new(self.unary()?)));
        }
        let mut expr = self.primary()?;
        loop {
            expr = if self.eat("(") {
                Cpp::Call(Box::new(expr), self.list(")")?)
            } else if matches!(expr, Cpp::Name(_)) && self.eat("{") {
                Cpp::Call(Box::new(expr), vec![Cpp::Braces(self.list("}")?)])
            } else if self.eat(".") || self.eat("->") {
                self.eat("template");
                Cpp::Member(Box::new(expr), self.name()?)
            } else if self.eat("[") {
                Cpp::Index(Box::new(expr), Box::new(self.list("]")?.pop()?))
            } else {
                return Some(expr);
            };
            self.deepen()?;
        }
    }

    fn list(&mut self, close: &str) -> Option<Vec<Cpp>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(self.expr()?);
            if self.peek() != close {
                self.expect(",")?;
            }
        }
        Some(items)
    }

    fn primary(&mut self) -> Option<Cpp> {
        if is_word(self.peek()) || self.peek() == "::" {
            return self.name().map(Cpp::Name);
        }
        let token = self.next()?;
        match token.chars().next()? {
            '(' => self.expr().filter(|_| self.eat(")")),
            '{' => self.list("}").map(Cpp::Braces),
            '[' => self.lambda(),
            '$' => Some(Cpp::Hole(token[1..].into())),
            '"' => Some(Cpp::Text(token[1..token.len() - 1].into())),
            '0'..='9' => number(token),
            _ => None,
        }
    }

    /// One parameter, and a body that only returns.
    fn lambda(&mut self) -> Option<Cpp> {
        while self.next()? != "(" {}
        let mut param = "";
        while !self.eat(")") {
            // An unsigned parameter would change a negative argument.
            let is_unsigned = |token: &str| token.starts_with("uint") || matches!(token, "unsigned" | "size_t");
            param = self.next().filter(|&token| token != "," && !is_unsigned(token))?;
        }
        while self.next()? != "{" {}
        self.expect("return")?;
        let body = self.expr()?;
        self.expect(";").and(self.expect("}")).map(|()| Cpp::Lambda(param.into(), Box::new(body)))
    }

    fn name(&mut self) -> Option<Name> {
        let (mut parts, mut args) = (Vec::new(), Vec::new());
        self.eat("::");
        loop {
            parts.push(self.next().filter(|token| is_word(token))?);
            args.extend(self.template_args().into_iter().flatten());
            if !self.eat("::") {
                return Some(Name { path: plain(&parts.join("::")), args });
            }
        }
    }

    /// A `<` starts these if only the parts of types follow up to its `>`, and then what no comparison could go on with.
    fn template_args(&mut self) -> Option<Vec<String>> {
        let (mut args, mut open) = (vec![String::new()], 1);
        let rest = self.tokens[self.at..].strip_prefix(&["<"])?;
        for (at, &token) in rest.iter().enumerate().take(MAX_DEPTH) {
            open += i32::from(token == "<") - i32::from(token == ">");
            match token {
                ">" if open == 0 => {
                    rest.get(at + 1).filter(|next| matches!(**next, "(" | "{" | "::" | ")"))?;
                    self.at += at + 2;
                    return Some(args.iter().map(|arg| plain(arg)).collect());
                }
                "," if open == 1 => args.push(String::new()),
                _ if token.starts_with(is_letter) || matches!(token, "::" | "<" | ">" | ",") => {
                    *args.last_mut()? += token
                }
                _ => return None,
            }
        }
        None
    }
}

/// One that is unsigned would make others so, and has no translation.
fn number(token: &str) -> Option<Cpp> {
    let digits = token.trim_end_matches(['l', 'L']);
    match digits.strip_prefix("0x") {
        Some(hex) => i64::from_str_radix(hex, 16).ok().map(Cpp::Int),
        None if token.contains('.') => {
            let value: f64 = match token.strip_suffix('f') {
                Some(single) => single.parse::<f32>().ok()?.into(),
                None => token.parse().ok()?,
            };
            Some(Cpp::Float(format!("{value:?}")))
        }
        None => i64::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }).ok().map(Cpp::Int),
    }
}
