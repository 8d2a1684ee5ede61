//! The options of a pass as text: `name=value flag list=a,b`.

use crate::nearest;
use crate::rewrite::{OptionDef, OptionValue};

/// The value of each option of one pass. Asking for one that the pass does not declare, with that kind, panics.
pub struct Options<'a>(Vec<(&'static str, OptionValue<'a>)>);

impl<'a> Options<'a> {
    pub(super) fn parse(pass: &str, declared: &[OptionDef], text: &'a str) -> Result<Self, String> {
        let mut values: Vec<_> = declared.iter().map(|option| (option.name, option.default)).collect();
        for word in words(text) {
            let (name, given) =
                word.split_once('=').map_or((word, None), |(name, value)| (name, Some(unwrapped(value))));
            let Some((_, value)) = values.iter_mut().find(|(known, _)| *known == name) else {
                let names: Vec<_> = declared.iter().map(|option| option.name).collect();
                return Err(match nearest(name, names.iter().copied()) {
                    Some(known) => format!("pass '{pass}' has no option '{name}'; did you mean '{known}'?"),
                    None if names.is_empty() => format!("pass '{pass}' has no options, but was given '{name}'"),
                    None => format!("pass '{pass}' has no option '{name}'; it has: {}", names.join(", ")),
                });
            };
            let wrong =
                |wanted| format!("option '{name}' of pass '{pass}' takes {wanted}, not '{}'", given.unwrap_or(""));
            *value = match (*value, given) {
                (OptionValue::Bool(_), None | Some("true" | "1")) => OptionValue::Bool(true),
                (OptionValue::Bool(_), Some("false" | "0")) => OptionValue::Bool(false),
                (OptionValue::Bool(_), _) => return Err(wrong("true or false")),
                (OptionValue::Int(_), _) => {
                    OptionValue::Int(given.and_then(|text| text.parse().ok()).ok_or_else(|| wrong("an integer"))?)
                }
                (OptionValue::String(_), _) => OptionValue::String(given.ok_or_else(|| wrong("a value"))?),
            };
        }
        Ok(Self(values))
    }

    #[track_caller]
    pub fn bool(&self, name: &str) -> bool {
        let OptionValue::Bool(value) = self.get(name) else { panic!("option '{name}' is not true or false") };
        value
    }

    #[track_caller]
    pub fn int(&self, name: &str) -> i64 {
        let OptionValue::Int(value) = self.get(name) else { panic!("option '{name}' is no integer") };
        value
    }

    #[track_caller]
    pub fn string(&self, name: &str) -> &'a str {
        let OptionValue::String(text) = self.get(name) else { panic!("option '{name}' is no string") };
        text
    }

    #[track_caller]
    pub(super) fn get(&self, name: &str) -> OptionValue<'a> {
        let found = self.0.iter().find(|(known, _)| *known == name);
        let Some(&(_, value)) = found else { panic!("the pass declares no option '{name}'") };
        value
    }

    /// The value as it would be written after `name=`, in braces if it is text.
    #[track_caller]
    pub fn written(&self, name: &str) -> String {
        match self.get(name) {
            OptionValue::Bool(value) => value.to_string(),
            OptionValue::Int(value) => value.to_string(),
            OptionValue::String(text) => format!("{{{text}}}"),
        }
    }

    /// The items of an option that is a list with commas.
    #[track_caller]
    pub fn list(&self, name: &str) -> Vec<&'a str> {
        self.string(name).split(',').map(str::trim).filter(|item| !item.is_empty()).collect()
    }
}

/// Splits at white space that is outside braces and quotes.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote) = (0_usize, None);
    let is_break = move |c: char| {
        match c {
            '"' | '\'' if quote.is_none_or(|open| open == c) => quote = quote.xor(Some(c)),
            '{' if quote.is_none() => depth += 1,
            '}' if quote.is_none() => depth = depth.saturating_sub(1),
            _ => {}
        }
        c.is_whitespace() && depth == 0 && quote.is_none()
    };
    text.split(is_break).filter(|word| !word.is_empty())
}

fn unwrapped(value: &str) -> &str {
    let inside = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
    [('{', '}'), ('"', '"'), ('\'', '\'')].into_iter().find_map(inside).unwrap_or(value)
}
