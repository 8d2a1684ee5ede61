//! The part of LLVM's FileCheck that the tests use. The crate that has all of it brings 170 others with it.

use std::collections::HashMap;
use std::ops::Range;

use regex_lite::{Regex, escape};

struct Directive<'a> {
    line: usize,
    /// What follows the prefix, such as `-NEXT`.
    kind: &'a str,
    pattern: &'a str,
}

struct Checker<'a> {
    input: &'a str,
    variables: HashMap<String, String>,
}

/// Holds `input` against the comments in `file` that start with `prefix`.
pub fn check(file: &str, prefix: &str, input: &str) -> Result<(), String> {
    let directive = |(index, line)| {
        let (kind, pattern) = str::split_once(line, "//")?.1.trim_start().strip_prefix(prefix)?.split_once(':')?;
        (kind.is_empty() || kind.starts_with('-')).then_some(Directive {
            line: index + 1,
            kind,
            pattern: pattern.trim(),
        })
    };
    let directives: Vec<Directive> = file.lines().enumerate().filter_map(directive).collect();
    if directives.is_empty() {
        return Err(format!("the file has no {prefix} lines"));
    }
    // Labels are found first, so that the lines between two can match only between them.
    let (mut checker, mut start) = (Checker { input, variables: HashMap::new() }, 0);
    for section in directives.split_inclusive(|directive| directive.kind == "-LABEL") {
        let label = section.last().filter(|last| last.kind == "-LABEL");
        let end =
            label.map_or(Ok(input.len()), |label| checker.expect(label, start..input.len()).map(|found| found.end))?;
        checker.section(section, start..end)?;
        start = end;
    }
    Ok(())
}

impl Checker<'_> {
    fn section(&mut self, directives: &[Directive], mut rest: Range<usize>) -> Result<(), String> {
        let mut forbidden = Vec::new();
        for directive in directives {
            let newlines = match directive.kind {
                "-NOT" => {
                    forbidden.push(directive);
                    continue;
                }
                "" | "-LABEL" => None,
                "-NEXT" => Some(1),
                "-SAME" => Some(0),
                _ => return Err(self.failure(directive, "is not supported", &rest)),
            };
            let found = self.expect(directive, rest.clone())?;
            if newlines.is_some_and(|count| self.input[rest.start..found.start].matches('\n').count() != count) {
                return Err(self.failure(directive, "is on the wrong line", &rest));
            }
            self.forbid(&std::mem::take(&mut forbidden), rest.start..found.start)?;
            rest.start = found.end;
        }
        self.forbid(&forbidden, rest)
    }

    fn expect(&mut self, directive: &Directive, within: Range<usize>) -> Result<Range<usize>, String> {
        self.find(directive, &within)?.ok_or_else(|| self.failure(directive, "is not found", &within))
    }

    fn forbid(&mut self, directives: &[&Directive], within: Range<usize>) -> Result<(), String> {
        directives.iter().try_for_each(|directive| {
            self.find(directive, &within)?.map_or(Ok(()), |_| Err(self.failure(directive, "is found", &within)))
        })
    }

    fn find(&mut self, directive: &Directive, within: &Range<usize>) -> Result<Option<Range<usize>>, String> {
        let regex = self.regex(directive.pattern).map_err(|fault| self.failure(directive, &fault, within))?;
        let Some(found) = regex.captures(&self.input[within.clone()]) else { return Ok(None) };
        self.variables.extend(regex.capture_names().flatten().map(|name| (name.to_string(), found[name].to_string())));
        Ok(found.get(0).map(|all| within.start + all.start()..within.start + all.end()))
    }

    /// Plain text, in which any run of spaces is alike, with `{{regex}}`, `[[NAME:regex]]` and `[[NAME]]`.
    fn regex(&self, mut pattern: &str) -> Result<Regex, String> {
        let mut regex = "(?m)".to_string();
        while let Some(first) = pattern.chars().next() {
            let inside = |open, close| pattern.strip_prefix(open).and_then(|rest| rest.split_once(close));
            let is_variable = |(inner, _): &(&str, &str)| inner.starts_with(|c: char| c.is_ascii_alphabetic());
            let (part, rest) = match (inside("{{", "}}"), inside("[[", "]]").filter(is_variable)) {
                (Some((inner, rest)), _) => (format!("(?:{inner})"), rest),
                (_, Some((inner, rest))) => match inner.split_once(':') {
                    Some((name, inner)) => (format!("(?P<{name}>{inner})"), rest),
                    None => {
                        (escape(self.variables.get(inner).ok_or(format!("uses {inner} before it is defined"))?), rest)
                    }
                },
                _ if first == ' ' => ("[ \t]+".to_string(), pattern.trim_start()),
                _ => (escape(&first.to_string()), &pattern[first.len_utf8()..]),
            };
            regex += &part;
            pattern = rest;
        }
        Regex::new(&regex).map_err(|error| error.to_string())
    }

    fn failure(&self, directive: &Directive, fault: &str, within: &Range<usize>) -> String {
        let input: Vec<&str> = self.input[within.clone()].lines().take(30).collect();
        format!(
            "line {}: `{}` {fault}. The input from there on:\n{}",
            directive.line,
            directive.pattern,
            input.join("\n")
        )
    }
}
