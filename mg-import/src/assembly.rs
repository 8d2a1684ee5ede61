//! ODS's assembly formats: their parser, and the spaces that their printer puts between pieces.

use crate::is_letter;

const MAX_DEPTH: usize = 24;

#[derive(Clone, PartialEq)]
pub(crate) enum Element {
    /// A keyword, a mark or white space, without its backquotes.
    Literal(String),
    Variable(String),
    /// C++ that a `custom` directive is given.
    Text(String),
    /// `name`, `name(args)` or `custom<name>(args)`.
    Directive {
        name: String,
        is_custom: bool,
        args: Vec<Self>,
    },
    /// What `^` follows.
    Anchor(Box<Self>),
    /// `(then)?` or `(then):(otherwise)?`
    Group(Vec<Self>, Vec<Self>),
    /// The clauses of an `oilist`.
    Clauses(Vec<Vec<Self>>),
}

pub(crate) fn parse(format: &str) -> Option<Vec<Element>> {
    let mut parser = Parser { rest: format, depth: 0 };
    parser.run().filter(|_| parser.rest.is_empty())
}

impl Element {
    /// Visits it and all inside it, in order.
    pub(crate) fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::Directive { args, .. } => args.iter().for_each(|arg| arg.walk(visit)),
            Self::Anchor(inner) => inner.walk(visit),
            Self::Group(then, otherwise) => then.iter().chain(otherwise).for_each(|inner| inner.walk(visit)),
            Self::Clauses(clauses) => clauses.iter().flatten().for_each(|inner| inner.walk(visit)),
            Self::Literal(_) | Self::Variable(_) | Self::Text(_) => {}
        }
    }

    /// Its arguments, if it is ODS's own directive `wanted`.
    pub(crate) fn args_of(&self, wanted: &str) -> Option<&[Self]> {
        match self {
            Self::Directive { name, is_custom: false, args } if name == wanted => Some(args),
            _ => None,
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start();
        while let Some(comment) = self.rest.strip_prefix("//") {
            self.rest = comment.split_once('\n').map_or("", |(_, rest)| rest).trim_start();
        }
    }

    fn eat(&mut self, mark: char) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(mark).inspect(|rest| self.rest = rest).is_some()
    }

    fn until(&mut self, mark: char) -> Option<String> {
        let (text, rest) = self.rest.split_once(mark)?;
        self.rest = rest;
        Some(text.into())
    }

    fn word(&mut self) -> Option<&'a str> {
        let (word, rest) = self.rest.split_at(self.rest.find(|c| !is_letter(c) && c != '-').unwrap_or(self.rest.len()));
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }

    /// Elements up to a `)`, a `|`, a `,` or the end.
    fn run(&mut self) -> Option<Vec<Element>> {
        self.depth += 1;
        let mut elements = Vec::new();
        self.skip_blanks();
        while !self.rest.is_empty() && !self.rest.starts_with([')', '|', ',']) {
            let element = (self.depth < MAX_DEPTH).then(|| self.element())??;
            elements.push(if self.eat('^') { Element::Anchor(Box::new(element)) } else { element });
            self.skip_blanks();
        }
        self.depth -= 1;
        Some(elements)
    }

    /// What follows a `(`.
    fn runs(&mut self, separator: char) -> Option<Vec<Vec<Element>>> {
        let mut runs = vec![self.run()?];
        while self.eat(separator) {
            runs.push(self.run()?);
        }
        self.eat(')').then_some(runs)
    }

    fn element(&mut self) -> Option<Element> {
        if self.eat('`') {
            return self.until('`').map(Element::Literal);
        } else if self.eat('"') {
            return self.until('"').map(Element::Text);
        } else if self.eat('$') {
            return self.word().map(|name| Element::Variable(name.into()));
        } else if self.eat('(') {
            let then = self.runs('|')?.concat();
            let otherwise = if self.eat(':') && self.eat('(') { self.runs('|')?.concat() } else { Vec::new() };
            return self.eat('?').then_some(Element::Group(then, otherwise));
        }
        let mut name = self.word()?.to_string();
        let is_custom = name == "custom" && self.eat('<');
        if is_custom {
            name = self.until('>')?.trim().into();
        } else if name == "oilist" && self.eat('(') {
            return self.runs('|').map(Element::Clauses);
        }
        let takes_args = is_custom || matches!(&*name, "type" | "functional-type" | "qualified" | "ref" | "struct");
        let args = if takes_args && self.eat('(') { self.runs(',')?.concat() } else { Vec::new() };
        Some(Element::Directive { name, is_custom, args })
    }
}

/// The text of a format, with a space wherever ODS prints one.
pub(crate) struct Writer {
    pub text: String,
    /// Whether a space may follow the last piece, and whether that was a mark.
    takes_space: bool,
    is_after_mark: bool,
    /// Where the openers of groups start that nothing has followed yet. A space goes before those.
    opened: Option<usize>,
    /// Whether parentheses and bars have a meaning of their own.
    escapes: bool,
}

/// Writes a run of elements.
type WriteRun<'a, E> = &'a mut dyn FnMut(&mut Writer, &[Element]) -> Result<(), E>;

impl Writer {
    pub(crate) fn new() -> Self {
        Self { text: String::new(), takes_space: true, is_after_mark: false, opened: None, escapes: false }
    }

    fn push(&mut self, text: &str, is_spaced: bool) {
        let at = self.opened.take().unwrap_or(self.text.len());
        let is_directive =
            ["type", "arrow", "mixed", "signature", "extern"].iter().any(|word| self.text.ends_with(word));
        let (before, after) = (self.text.chars().next_back(), text.chars().next());
        if is_spaced && at > 0 {
            self.text.insert(at, ' ');
        } else if is_directive && after == Some('(') || before.is_some_and(is_letter) && after.is_some_and(is_letter) {
            self.text += "``";
        }
        self.text += text;
    }

    /// `None` if no format can have `literal`.
    pub(crate) fn literal(&mut self, literal: &str) -> Option<()> {
        let is_keyword = literal.split('.').all(crate::is_word);
        match literal {
            "" => {}
            " " => self.push("\\ ", false),
            "\\n" | "\n" => self.push("\\n", false),
            _ if !(is_keyword
                || matches!(literal, "->" | "...")
                || literal.len() == 1 && ":,=()[]<>{}*+-/?|".contains(literal)) =>
            {
                return None;
            }
            _ => {
                let tight = if self.is_after_mark { ">)}]," } else { "<>(){}[]," };
                let escape = if self.escapes && matches!(literal, "(" | ")" | "|") { "\\" } else { "" };
                self.push(
                    &format!("{escape}{literal}"),
                    self.takes_space && (literal.len() > 1 || !tight.contains(literal)),
                );
                (self.takes_space, self.is_after_mark) = (!matches!(literal, "<" | "(" | "[" | "{"), !is_keyword);
                return Some(());
            }
        }
        (self.takes_space, self.is_after_mark) = (false, true);
        Some(())
    }

    /// Any piece but a literal.
    pub(crate) fn piece(&mut self, text: &str) {
        self.push(text, self.takes_space || !self.is_after_mark);
        (self.takes_space, self.is_after_mark) = (true, false);
    }

    /// An optional group, or with `otherwise` a choice. `write` writes a run of elements.
    pub(crate) fn group<E>(&mut self, then: &[Element], otherwise: &[Element], write: WriteRun<E>) -> Result<(), E> {
        if !otherwise.is_empty() {
            return self.grouping("one-of", &[then, otherwise], write);
        }
        self.open("$(");
        write(self, then).map(|()| self.text += ")?")
    }

    pub(crate) fn grouping<E>(&mut self, name: &str, runs: &[&[Element]], write: WriteRun<E>) -> Result<(), E> {
        let is_paired = |run: &&[Element]| {
            let mut open = 0;
            let mut step = |element: &Element| {
                let is = |mark: &str| matches!(element, Element::Literal(own) if own == mark);
                open += i32::from(is("(")) - i32::from(is(")"));
                open >= 0 && !is("|")
            };
            run.iter().all(&mut step) && open == 0
        };
        let outer = self.escapes;
        self.escapes |= !runs.iter().all(is_paired);
        self.open(&format!("{name}("));
        for (at, run) in runs.iter().enumerate() {
            if at > 0 {
                self.text += " | ";
                (self.takes_space, self.is_after_mark) = (false, true);
            }
            write(self, run)?;
        }
        self.escapes = outer;
        self.text += ")";
        Ok(())
    }

    fn open(&mut self, opener: &str) {
        self.opened.get_or_insert(self.text.len());
        if opener.starts_with(is_letter) && self.text.ends_with(is_letter) {
            self.text.insert(self.text.len(), ' ');
            (self.takes_space, self.is_after_mark) = (false, true);
        }
        self.text += opener;
    }
}
