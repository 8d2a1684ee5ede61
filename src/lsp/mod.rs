//! `mg-rules lsp`: a language server for rule files, over standard input and output.
//!
//! One thread reads messages and one checks files, so a request never waits for a check. Checks start when the messages
//! pause, and only the latest text of a file is checked.

mod answers;
mod workspace;

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::time::Duration;

use clap::{Arg, ArgAction, Command};
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{self, Request as _};
use lsp_types::{PublishDiagnosticsParams, Url};
use mg_pdl::SourceFile;
use mg_pdl::assist::{self, Problem};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

use crate::{Failure, Tool, files};
use answers::Refusal;
use workspace::Workspace;

/// How long the client must be silent before a check starts.
const PAUSE: Duration = Duration::from_millis(30);

/// How many messages are read ahead, to find out whether a request is still wanted.
const READ_AHEAD: usize = 64;

enum Event {
    Message(Message),
    Garbled(io::Error),
    /// The URI of a document and its problems.
    Checked(Url, Vec<Problem>),
    Disconnected,
}

/// The URI of a document, the files that come before it, and its text.
type Check = (Url, Vec<SourceFile>, SourceFile);

#[derive(PartialEq)]
enum Phase {
    New,
    Running,
    ShutDown,
}

struct Server {
    workspace: Workspace,
    phase: Phase,
    events: Receiver<Event>,
    ahead: VecDeque<Event>,
    checks: Sender<Check>,
    is_checking: bool,
}

pub(crate) fn command() -> Command {
    // Clients pass it by convention.
    let stdio = Arg::new("stdio").long("stdio").action(ArgAction::SetTrue).hide(true);
    Command::new("lsp")
        .about("Serve an editor, by the Language Server Protocol on standard input and output")
        .arg(stdio)
}

pub(crate) fn run(tool: &Tool) -> Result<(), Failure> {
    let ((sender, events), (checks, wanted)) = (sync_channel(READ_AHEAD), channel());
    let (workspace, reports) = (Workspace::new(tool), sender.clone());
    let mut server =
        Server { workspace, phase: Phase::New, events, ahead: VecDeque::new(), checks, is_checking: false };
    let outcome = (std::thread::Builder::new().spawn(move || read(&sender)))
        .and_then(|_| std::thread::Builder::new().stack_size(mg_ir::STACK_SIZE).spawn(move || check(wanted, &reports)))
        .and_then(|_| server.serve());
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Input(Some(error.to_string()))),
        // The protocol asks for this status.
        _ if server.phase != Phase::ShutDown => Err(Failure::Input(None)),
        _ => Ok(()),
    }
}

fn read(events: &SyncSender<Event>) {
    let next = || match catch_unwind(|| Message::read(&mut io::stdin().lock())).ok()? {
        Ok(message) => message.map(Event::Message),
        Err(error) => (error.kind() == io::ErrorKind::InvalidData).then_some(Event::Garbled(error)),
    };
    _ = std::iter::from_fn(next).chain([Event::Disconnected]).try_for_each(|event| events.send(event));
}

fn check(checks: Receiver<Check>, events: &SyncSender<Event>) {
    for (uri, others, file) in checks {
        let problems = catch_unwind(|| assist::problems(others, &file)).unwrap_or_else(|_| {
            let (range, message) = (Default::default(), "the checker failed on this file, which is a bug in it".into());
            vec![Problem { is_warning: false, code: "internal", range, message, related: Vec::new() }]
        });
        _ = events.send(Event::Checked(uri, problems));
    }
}

fn send(message: impl Into<Message>) -> io::Result<()> {
    message.into().write(&mut io::stdout().lock())
}

fn publish(diagnostics: PublishDiagnosticsParams) -> io::Result<()> {
    send(Notification::new(notification::PublishDiagnostics::METHOD.into(), diagnostics))
}

impl Server {
    fn serve(&mut self) -> io::Result<()> {
        loop {
            match self.next_event() {
                Event::Message(Message::Request(request)) => {
                    let answer = self.answer(&request);
                    send(match answer {
                        Ok(result) => Response::new_ok(request.id, result),
                        Err((code, message)) => Response::new_err(request.id, code as i32, message),
                    })?
                }
                Event::Message(Message::Notification(note)) if note.method == notification::Exit::METHOD => {
                    return Ok(());
                }
                Event::Message(Message::Notification(note)) if self.phase == Phase::Running => self.note(note)?,
                Event::Message(_) => {}
                Event::Garbled(error) => {
                    files::tell(format!("ignoring a message: {:.200}\n", error.to_string()).as_bytes());
                    self.workspace.doubt();
                }
                Event::Checked(uri, problems) => {
                    self.is_checking = false;
                    if self.phase == Phase::Running && self.workspace.is_checked(&uri) {
                        publish(answers::diagnostics(&self.workspace, uri, &problems))?;
                    }
                }
                Event::Disconnected => return Ok(()),
            }
        }
    }

    fn next_event(&mut self) -> Event {
        if let Some(event) = self.ahead.pop_front() {
            return event;
        }
        if !self.is_checking {
            match self.events.recv_timeout(PAUSE) {
                Ok(event) => return event,
                Err(RecvTimeoutError::Disconnected) => return Event::Disconnected,
                Err(RecvTimeoutError::Timeout) => {
                    self.is_checking = self.workspace.next_check().is_some_and(|check| self.checks.send(check).is_ok())
                }
            }
        }
        self.events.recv().unwrap_or(Event::Disconnected)
    }

    fn answer(&mut self, request: &Request) -> Result<Value, Refusal> {
        self.ahead.extend(self.events.try_iter().take(READ_AHEAD - self.ahead.len()));
        let cancels = |event: &Event| {
            matches!(event, Event::Message(Message::Notification(note))
                if note.method == notification::Cancel::METHOD && note.params["id"] == json!(request.id))
        };
        match (&self.phase, &*request.method) {
            (Phase::New, request::Initialize::METHOD) => {
                self.phase = Phase::Running;
                Ok(json!(answers::introduction()))
            }
            (Phase::New, _) => Err((ErrorCode::ServerNotInitialized, "`initialize` must come first".into())),
            (Phase::ShutDown, _) => Err((ErrorCode::InvalidRequest, "the server has been shut down".into())),
            (_, request::Shutdown::METHOD) => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            _ if self.ahead.iter().any(cancels) => Err((ErrorCode::RequestCanceled, "cancelled".into())),
            (_, request::Completion::METHOD) => self.handle(request, answers::completion),
            (_, request::HoverRequest::METHOD) => self.handle(request, answers::hover),
            (_, request::GotoDefinition::METHOD) => self.handle(request, answers::definition),
            (_, request::Formatting::METHOD) => self.handle(request, answers::formatting),
            (_, method) => Err((ErrorCode::MethodNotFound, format!("`{method}` is not supported"))),
        }
    }

    fn handle<P: DeserializeOwned, R: Serialize>(
        &self,
        request: &Request,
        handler: fn(&Workspace, P) -> Result<R, Refusal>,
    ) -> Result<Value, Refusal> {
        let params =
            from_value(request.params.clone()).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
        let answer = catch_unwind(AssertUnwindSafe(|| handler(&self.workspace, params)));
        let failure = |_| (ErrorCode::InternalError, "the server failed on this file, which is a bug in it".into());
        answer.map_err(failure)?.map(|answer| json!(answer))
    }

    fn note(&mut self, Notification { method, params }: Notification) -> io::Result<()> {
        match &*method {
            notification::DidOpenTextDocument::METHOD => match from_value(params) {
                Ok(lsp_types::DidOpenTextDocumentParams { text_document: it }) => {
                    self.workspace.set(&it.uri, it.version, &it.text)
                }
                Err(_) => self.workspace.doubt(),
            },
            notification::DidChangeTextDocument::METHOD => {
                let params: Option<lsp_types::DidChangeTextDocumentParams> = from_value(params).ok();
                // The server has asked for whole texts, so the last change is all that counts.
                let change =
                    params.as_ref().and_then(|params| Some((&params.text_document, params.content_changes.last()?)));
                match change.filter(|(_, change)| change.range.is_none()) {
                    Some((it, change)) => self.workspace.set(&it.uri, it.version, &change.text),
                    None => self.workspace.doubt(),
                }
            }
            notification::DidCloseTextDocument::METHOD => {
                if let Ok(lsp_types::DidCloseTextDocumentParams { text_document }) = from_value(params) {
                    self.workspace.close(&text_document.uri);
                    publish(PublishDiagnosticsParams::new(text_document.uri, Vec::new(), None))?;
                }
            }
            notification::DidSaveTextDocument::METHOD | notification::DidChangeWatchedFiles::METHOD => {
                self.workspace.recheck_importers();
            }
            _ => {}
        }
        Ok(())
    }
}
