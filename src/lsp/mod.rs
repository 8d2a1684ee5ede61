//! `mg-rules lsp`: a language server for rule files, over standard input and output.
//!
//! One thread reads messages and one checks files, so a request never waits for a check. Checks start when the messages
//! pause, and only the latest text of a file is checked.

mod answers;
mod uri;
mod workspace;

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::time::Duration;

use clap::{Arg, ArgAction, Command};
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use mg_pdl::SourceFile;
use mg_pdl::assist::{self, Problem};
use serde_json::{Value, json};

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
    Checked(String, Vec<Problem>),
    Disconnected,
}

/// The URI of a document, the files that come before it, and its text.
type Check = (String, Vec<SourceFile>, SourceFile);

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
        .and_then(|_| {
            std::thread::Builder::new().stack_size(mg_ir::rt::STACK_SIZE).spawn(move || check(wanted, &reports))
        })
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

fn publish(diagnostics: Value) -> io::Result<()> {
    send(Notification { method: "textDocument/publishDiagnostics".into(), params: diagnostics })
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
                Event::Message(Message::Notification(note)) if note.method == "exit" => return Ok(()),
                Event::Message(Message::Notification(note)) if self.phase == Phase::Running => self.note(&note)?,
                Event::Message(_) => {}
                Event::Garbled(error) => {
                    files::tell(format!("ignoring a message: {:.200}\n", error.to_string()).as_bytes());
                    self.workspace.doubt();
                }
                Event::Checked(uri, problems) => {
                    self.is_checking = false;
                    if self.phase == Phase::Running && self.workspace.is_checked(&uri) {
                        publish(answers::diagnostics(&self.workspace, &uri, &problems))?;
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
                if note.method == "$/cancelRequest" && note.params["id"] == json!(request.id))
        };
        let handler = match (&self.phase, &*request.method) {
            (Phase::New, "initialize") => {
                self.phase = Phase::Running;
                return Ok(answers::introduction());
            }
            (Phase::New, _) => return Err((ErrorCode::ServerNotInitialized, "`initialize` must come first".into())),
            (Phase::ShutDown, _) => return Err((ErrorCode::InvalidRequest, "the server has been shut down".into())),
            (_, "shutdown") => {
                self.phase = Phase::ShutDown;
                return Ok(Value::Null);
            }
            _ if self.ahead.iter().any(cancels) => return Err((ErrorCode::RequestCanceled, "cancelled".into())),
            (_, "textDocument/completion") => answers::completion,
            (_, "textDocument/hover") => answers::hover,
            (_, "textDocument/definition") => answers::definition,
            (_, "textDocument/formatting") => answers::formatting,
            (_, method) => return Err((ErrorCode::MethodNotFound, format!("`{method}` is not supported"))),
        };
        catch_unwind(AssertUnwindSafe(|| handler(&self.workspace, &request.params))).unwrap_or_else(|_| {
            Err((ErrorCode::InternalError, "the server failed on this file, which is a bug in it".into()))
        })
    }

    fn note(&mut self, Notification { method, params }: &Notification) -> io::Result<()> {
        let document = &params["textDocument"];
        match (&**method, document["uri"].as_str()) {
            ("textDocument/didOpen" | "textDocument/didChange", Some(uri)) => {
                // The server has asked for whole texts, so the last change is all that counts.
                let change = params["contentChanges"].as_array().and_then(|changes| changes.last()).unwrap_or(document);
                match change["text"].as_str().filter(|_| change["range"].is_null()) {
                    Some(text) => self.workspace.set(uri, document["version"].as_i64(), text),
                    None => self.workspace.doubt(),
                }
            }
            ("textDocument/didClose", Some(uri)) => {
                self.workspace.close(uri);
                publish(json!({ "uri": uri, "diagnostics": [] }))?;
            }
            ("textDocument/didSave" | "workspace/didChangeWatchedFiles", _) => self.workspace.recheck_importers(),
            _ => {}
        }
        Ok(())
    }
}
