//! A client of the language server. In the texts that it is given, `‸` marks a position.

use std::collections::VecDeque;
use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use lsp_server::{Message, Notification, Request, Response};
use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Client {
    pub server: Child,
    pub folder: TempDir,
    messages: Receiver<Message>,
    published: VecDeque<Value>,
    /// The last id of a request or version of a document.
    counter: i32,
}

/// Its name needs escapes in a URI.
pub fn folder() -> TempDir {
    tempfile::Builder::new().prefix("my règles #").tempdir_in(crate::tools::SCRATCH).unwrap()
}

/// The position of the first `‸`.
pub fn position(marked: &str) -> Value {
    let before = marked.split('‸').next().unwrap();
    let column = before.rsplit('\n').next().unwrap().encode_utf16().count();
    json!({ "line": before.matches('\n').count(), "character": column })
}

/// The range between the two `‸`.
pub fn range(marked: &str) -> Value {
    json!({ "start": position(marked), "end": position(&marked.replacen('‸', "", 1)) })
}

pub fn plain(marked: &str) -> String {
    marked.replace('‸', "")
}

impl Client {
    pub fn uninitialized() -> Self {
        let folder = folder();
        let mut command = Command::new(env!("CARGO_BIN_EXE_mg-rules"));
        command.arg("lsp").env("TMPDIR", folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.stderr(Stdio::null()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(server.stdout.take().unwrap()), channel());
        let next = move || Message::read(&mut output).unwrap();
        std::thread::spawn(move || std::iter::from_fn(next).try_for_each(|message| sender.send(message).ok()));
        Self { server, folder, messages, published: VecDeque::new(), counter: 0 }
    }

    pub fn new() -> Self {
        let mut client = Self::uninitialized();
        client.request("initialize", json!({ "capabilities": {} })).unwrap();
        client.notify("initialized", json!({}));
        client
    }

    /// `name` is relative to the folder, unless it is a URI already.
    pub fn uri(&self, name: &str) -> String {
        let escaped = |byte: u8| match byte {
            b'/' | b'.' | b'-' | b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        let path: String = self.folder.path().join(name).to_str().unwrap().bytes().map(escaped).collect();
        if name.contains(':') { name.to_string() } else { format!("file://{path}") }
    }

    pub fn save(&self, name: &str, text: &str) {
        std::fs::write(self.folder.path().join(name), plain(text)).unwrap();
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    /// The result, or the code of the error.
    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, i32> {
        self.counter += 1;
        let request = Request::new(self.counter.into(), method.into(), params);
        Message::from(request).write(self.server.stdin.as_mut().unwrap()).unwrap();
        self.response()
    }

    pub fn response(&mut self) -> Result<Value, i32> {
        loop {
            if let Some(response) = self.receive() {
                return response.response_result.map_err(|error| error.code);
            }
        }
    }

    fn receive(&mut self) -> Option<Response> {
        match self.messages.recv_timeout(Duration::from_secs(120)).expect("the server answers") {
            Message::Response(response) => return Some(response),
            Message::Notification(note) => self.published.push_back(note.params),
            Message::Request(request) => panic!("unexpected {request:?}"),
        }
        None
    }

    pub fn open(&mut self, name: &str, text: &str) {
        self.counter += 1;
        let document =
            json!({ "uri": self.uri(name), "languageId": "pdl", "version": self.counter, "text": plain(text) });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    /// Gives the new version.
    pub fn change(&mut self, name: &str, text: &str) -> i32 {
        self.counter += 1;
        let document = json!({ "uri": self.uri(name), "version": self.counter });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "text": plain(text) }] }),
        );
        self.counter
    }

    pub fn tell(&mut self, method: &str, name: &str) {
        self.notify(&format!("textDocument/{method}"), json!({ "textDocument": { "uri": self.uri(name) } }));
    }

    /// The next diagnostics that are published for `name`, with their version.
    pub fn publication(&mut self, name: &str) -> Value {
        loop {
            match self.published.iter().position(|published| published["uri"] == self.uri(name)) {
                Some(at) => return self.published.remove(at).unwrap(),
                None => assert!(self.receive().is_none()),
            }
        }
    }

    pub fn diagnostics(&mut self, name: &str) -> Vec<Value> {
        self.publication(name)["diagnostics"].as_array().unwrap().clone()
    }

    /// Opens `marked` as `main.pdl`, and asks about its position.
    pub fn ask(&mut self, method: &str, marked: &str) -> Value {
        self.open("main.pdl", marked);
        let params = json!({ "textDocument": { "uri": self.uri("main.pdl") }, "position": position(marked) });
        self.request(&format!("textDocument/{method}"), params).unwrap()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
