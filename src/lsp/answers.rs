//! What the server says.

use std::ops::Range;

use lsp_server::ErrorCode;
use lsp_types::{self as lsp, CompletionItemKind, Url};
use mg_pdl::assist::{self, Kind, Lines, Location, Position, Problem, Symbol};

use super::workspace::{Document, Workspace};

pub(super) type Refusal = (ErrorCode, String);

const NAME: &str = "mg-rules";

pub(super) fn introduction() -> lsp::InitializeResult {
    let sync = lsp::TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(lsp::TextDocumentSyncKind::FULL),
        save: Some(true.into()),
        ..<_>::default()
    };
    let completion =
        lsp::CompletionOptions { trigger_characters: Some(vec![".".into(), "$".into()]), ..<_>::default() };
    let capabilities = lsp::ServerCapabilities {
        text_document_sync: Some(sync.into()),
        completion_provider: Some(completion),
        hover_provider: Some(true.into()),
        definition_provider: Some(lsp::OneOf::Left(true)),
        document_formatting_provider: Some(lsp::OneOf::Left(true)),
        ..<_>::default()
    };
    let server_info = Some(lsp::ServerInfo { name: NAME.into(), version: Some(env!("CARGO_PKG_VERSION").into()) });
    lsp::InitializeResult { capabilities, server_info }
}

pub(super) fn diagnostics(workspace: &Workspace, uri: Url, problems: &[Problem]) -> lsp::PublishDiagnosticsParams {
    let document = workspace.document(&uri);
    let related = |(place, message): &(Location, String)| {
        Some(lsp::DiagnosticRelatedInformation {
            location: location(workspace, document?, place)?,
            message: message.clone(),
        })
    };
    let diagnostic = |problem: &Problem| lsp::Diagnostic {
        range: range(&problem.range),
        severity: Some(if problem.is_warning {
            lsp::DiagnosticSeverity::WARNING
        } else {
            lsp::DiagnosticSeverity::ERROR
        }),
        code: Some(lsp::NumberOrString::String(problem.code.into())),
        source: Some(NAME.into()),
        message: problem.message.clone(),
        related_information: Some(problem.related.iter().filter_map(related).collect()),
        ..<_>::default()
    };
    lsp::PublishDiagnosticsParams::new(
        uri,
        problems.iter().map(diagnostic).collect(),
        document.map(|document| document.version),
    )
}

pub(super) fn completion(
    workspace: &Workspace,
    at: lsp::TextDocumentPositionParams,
) -> Result<Vec<lsp::CompletionItem>, Refusal> {
    let Document { file, .. } = document(workspace, &at.text_document)?;
    let (replaced, symbols) = assist::complete(workspace.others(file), file, position(at.position));
    let item = |symbol: Symbol| lsp::CompletionItem {
        kind: Some(icon(symbol.kind)),
        detail: Some(symbol.signature),
        documentation: Some(lsp::Documentation::MarkupContent(markdown(symbol.doc))),
        // An editor's own idea of a word would leave out `$` and `arith.`.
        text_edit: Some(lsp::TextEdit::new(range(&replaced), symbol.name.clone()).into()),
        sort_text: Some(format!("{}{}", u8::from(!matches!(symbol.kind, Kind::Case | Kind::Variable)), symbol.name)),
        label: symbol.name,
        ..<_>::default()
    };
    Ok(symbols.into_iter().map(item).collect())
}

pub(super) fn hover(workspace: &Workspace, at: lsp::TextDocumentPositionParams) -> Result<Option<lsp::Hover>, Refusal> {
    let Document { file, .. } = document(workspace, &at.text_document)?;
    let Some((name, symbol, _)) = assist::identify(workspace.others(file), file, position(at.position)) else {
        return Ok(None);
    };
    let code = |text: &str| if text.is_empty() { String::new() } else { format!("```pdl\n{}\n```", text.trim_end()) };
    let mut parts = vec![code(&symbol.signature), symbol.doc, code(&symbol.clauses)];
    parts.retain(|part| !part.is_empty());
    let contents = lsp::HoverContents::Markup(markdown(parts.join("\n\n")));
    Ok((!parts.is_empty()).then(|| lsp::Hover { contents, range: Some(range(&name)) }))
}

pub(super) fn definition(
    workspace: &Workspace,
    at: lsp::TextDocumentPositionParams,
) -> Result<Option<lsp::Location>, Refusal> {
    let document = document(workspace, &at.text_document)?;
    let found = assist::identify(workspace.others(&document.file), &document.file, position(at.position));
    Ok(found.and_then(|(_, _, place)| location(workspace, document, &place?)))
}

/// One edit, from the first line that changes to the last. A file that does not parse is left as it is.
pub(super) fn formatting(
    workspace: &Workspace,
    mut params: serde_json::Map<String, serde_json::Value>,
) -> Result<Option<Vec<lsp::TextEdit>>, Refusal> {
    // The layout has no options, so those of the editor are not read.
    let named = serde_json::from_value(params.remove("textDocument").unwrap_or_default());
    let named = named.map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
    let Document { text: old, file, is_doubtful, .. } = document(workspace, &named)?;
    if *is_doubtful {
        return Err((
            ErrorCode::RequestFailed,
            "a change to this file may have been lost; edit it and try again".into(),
        ));
    }
    let Ok(new) = mg_pdl::format(file.path(), old) else { return Ok(None) };
    let start = shared(old.split_inclusive('\n'), new.split_inclusive('\n'));
    let tail = shared(old[start..].split_inclusive('\n').rev(), new[start..].split_inclusive('\n').rev());
    let replaced = Lines::new(old).range(start..old.len() - tail);
    let edit = lsp::TextEdit::new(range(&replaced), new[start..new.len() - tail].into());
    Ok(Some(Vec::from_iter((*old != new).then_some(edit))))
}

/// How many bytes there are in the lines that both start with.
fn shared<'a>(a: impl Iterator<Item = &'a str>, b: impl Iterator<Item = &'a str>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).map(|(line, _)| line.len()).sum()
}

fn document<'a>(workspace: &'a Workspace, named: &lsp::TextDocumentIdentifier) -> Result<&'a Document, Refusal> {
    let refusal = || (ErrorCode::InvalidParams, format!("the document {} is not open", named.uri));
    workspace.document(&named.uri).ok_or_else(refusal)
}

fn position(at: lsp::Position) -> Position {
    Position { line: at.line as usize, column: at.character as usize }
}

fn range(range: &Range<Position>) -> lsp::Range {
    let position = |Position { line, column }| lsp::Position::new(line as u32, column as u32);
    lsp::Range::new(position(range.start), position(range.end))
}

fn location(workspace: &Workspace, from: &Document, place: &Location) -> Option<lsp::Location> {
    Some(lsp::Location::new(workspace.uri(&place.path, from)?, range(&place.range)))
}

fn markdown(value: String) -> lsp::MarkupContent {
    lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value }
}

fn icon(kind: Kind) -> CompletionItemKind {
    match kind {
        Kind::Function | Kind::Rule => CompletionItemKind::FUNCTION,
        Kind::Op => CompletionItemKind::CONSTRUCTOR,
        Kind::Variable => CompletionItemKind::VARIABLE,
        Kind::Type | Kind::Constructed | Kind::Template => CompletionItemKind::CLASS,
        Kind::Constraint | Kind::Trait => CompletionItemKind::INTERFACE,
        Kind::Dialect | Kind::Pass | Kind::Target => CompletionItemKind::MODULE,
        Kind::Attribute => CompletionItemKind::PROPERTY,
        Kind::Keyword => CompletionItemKind::KEYWORD,
        Kind::File => CompletionItemKind::FILE,
        Kind::Case => CompletionItemKind::ENUM_MEMBER,
    }
}
