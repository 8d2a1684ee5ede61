//! What the server says, in the protocol's JSON.

use std::ops::Range;

use lsp_server::ErrorCode;
use mg_pdl::assist::{self, Kind, Lines, Location, Position, Problem, Symbol};
use serde_json::{Value, json};

use super::workspace::{Document, Workspace};

pub(super) type Refusal = (ErrorCode, String);

pub(super) fn introduction() -> Value {
    const WHOLE_TEXTS: u32 = 1;
    json!({
        "serverInfo": { "name": "mg-rules", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": WHOLE_TEXTS, "save": true },
            "completionProvider": { "triggerCharacters": [".", "$"] },
            "hoverProvider": true,
            "definitionProvider": true,
            "documentFormattingProvider": true,
        },
    })
}

pub(super) fn diagnostics(workspace: &Workspace, uri: &str, problems: &[Problem]) -> Value {
    let document = workspace.document(uri);
    let related = |(place, message): &(Location, String)| {
        Some(json!({ "location": location(workspace, document?, place)?, "message": message }))
    };
    let diagnostic = |problem: &Problem| {
        json!({
            "range": range(&problem.range),
            "severity": if problem.is_warning { 2 } else { 1 },
            "code": problem.code,
            "source": "mg-rules",
            "message": problem.message,
            "relatedInformation": problem.related.iter().filter_map(related).collect::<Value>(),
        })
    };
    let version = document.and_then(|document| document.version);
    json!({ "uri": uri, "version": version, "diagnostics": problems.iter().map(diagnostic).collect::<Value>() })
}

pub(super) fn completion(workspace: &Workspace, params: &Value) -> Result<Value, Refusal> {
    let Document { file, .. } = document(workspace, params)?;
    let (replaced, symbols) = assist::complete(workspace.others(file), file, position(params)?);
    let item = |symbol: &Symbol| {
        json!({
            "label": symbol.name,
            "kind": icon(symbol.kind),
            "detail": symbol.signature,
            "documentation": { "kind": "markdown", "value": symbol.doc },
            // An editor's own idea of a word would leave out `$` and `arith.`.
            "textEdit": { "range": range(&replaced), "newText": symbol.name },
            "sortText": format!("{}{}", u8::from(!matches!(symbol.kind, Kind::Case | Kind::Variable)), symbol.name),
        })
    };
    Ok(symbols.iter().map(item).collect())
}

pub(super) fn hover(workspace: &Workspace, params: &Value) -> Result<Value, Refusal> {
    let Document { file, .. } = document(workspace, params)?;
    let Some((name, symbol, _)) = assist::identify(workspace.others(file), file, position(params)?) else {
        return Ok(Value::Null);
    };
    let code = |text: &str| if text.is_empty() { String::new() } else { format!("```pdl\n{}\n```", text.trim_end()) };
    let mut parts = vec![code(&symbol.signature), symbol.doc, code(&symbol.clauses)];
    parts.retain(|part| !part.is_empty());
    let contents = json!({ "kind": "markdown", "value": parts.join("\n\n") });
    Ok(if parts.is_empty() { Value::Null } else { json!({ "range": range(&name), "contents": contents }) })
}

pub(super) fn definition(workspace: &Workspace, params: &Value) -> Result<Value, Refusal> {
    let document = document(workspace, params)?;
    let found = assist::identify(workspace.others(&document.file), &document.file, position(params)?);
    Ok(found.and_then(|(_, _, place)| location(workspace, document, &place?)).unwrap_or_default())
}

/// One edit, from the first line that changes to the last. A file that does not parse is left as it is.
pub(super) fn formatting(workspace: &Workspace, params: &Value) -> Result<Value, Refusal> {
    let Document { text: old, file, is_doubtful, .. } = document(workspace, params)?;
    if *is_doubtful {
        return Err((
            ErrorCode::RequestFailed,
            "a change to this file may have been lost; edit it and try again".into(),
        ));
    }
    let Ok(new) = mg_pdl::format(file.path(), old) else { return Ok(Value::Null) };
    let start = shared(old.split_inclusive('\n'), new.split_inclusive('\n'));
    let tail = shared(old[start..].split_inclusive('\n').rev(), new[start..].split_inclusive('\n').rev());
    let replaced = Lines::new(old).range(start..old.len() - tail);
    let edit = json!({ "range": range(&replaced), "newText": new[start..new.len() - tail] });
    Ok((*old != new).then_some(edit).into_iter().collect())
}

/// How many bytes there are in the lines that both start with.
fn shared<'a>(a: impl Iterator<Item = &'a str>, b: impl Iterator<Item = &'a str>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).map(|(line, _)| line.len()).sum()
}

fn document<'a>(workspace: &'a Workspace, params: &Value) -> Result<&'a Document, Refusal> {
    let uri = &params["textDocument"]["uri"];
    let document = uri.as_str().and_then(|uri| workspace.document(uri));
    document.ok_or_else(|| (ErrorCode::InvalidParams, format!("the document {uri} is not open")))
}

fn position(params: &Value) -> Result<Position, Refusal> {
    let number = |key| usize::try_from(params["position"][key].as_u64()?).ok();
    let position = number("line").zip(number("character")).map(|(line, column)| Position { line, column });
    position.ok_or_else(|| (ErrorCode::InvalidParams, "a position needs a line and a character".into()))
}

fn range(range: &Range<Position>) -> Value {
    let position = |Position { line, column }| json!({ "line": line, "character": column });
    json!({ "start": position(range.start), "end": position(range.end) })
}

fn location(workspace: &Workspace, from: &Document, place: &Location) -> Option<Value> {
    Some(json!({ "uri": workspace.uri(&place.path, from)?, "range": range(&place.range) }))
}

/// The nearest `CompletionItemKind`.
fn icon(kind: Kind) -> u32 {
    match kind {
        Kind::Function | Kind::Rule => 3,
        Kind::Op => 4,
        Kind::Variable => 6,
        Kind::Type | Kind::Constructed | Kind::Template => 7,
        Kind::Constraint | Kind::Trait => 8,
        Kind::Dialect | Kind::Pass | Kind::Target => 9,
        Kind::Attribute => 10,
        Kind::Keyword => 14,
        Kind::File => 17,
        Kind::Case => 20,
    }
}
