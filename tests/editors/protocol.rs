//! The life of the server, and what it does with input that is faulty or comes fast.

use serde_json::{Value, json};

use crate::client::Client;

pub const TESTS: &[(&str, fn())] = &[
    ("starts_and_ends_in_order", starts_and_ends_in_order),
    ("ends_when_the_client_goes", ends_when_the_client_goes),
    ("outlives_faulty_messages", outlives_faulty_messages),
    ("outlives_faulty_texts", outlives_faulty_texts),
    ("skips_what_is_out_of_date", skips_what_is_out_of_date),
];

fn frame(body: &[u8]) -> Vec<u8> {
    [format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat()
}

fn starts_and_ends_in_order() {
    let mut client = Client::uninitialized();
    assert_eq!(client.request("textDocument/hover", json!({})), Err(-32002));
    let result = client.request("initialize", json!({ "capabilities": {} })).unwrap();
    assert_eq!(result["capabilities"]["hoverProvider"], true);
    assert_eq!(client.request("shutdown", Value::Null), Ok(Value::Null));
    assert_eq!(client.request("textDocument/hover", json!({})), Err(-32600));
    client.notify("exit", Value::Null);
    assert_eq!(client.server.wait().unwrap().code(), Some(0));
}

fn ends_when_the_client_goes() {
    let mut client = Client::new();
    client.write(b"Content-Length: 100\r\n\r\n{");
    drop(client.server.stdin.take());
    assert_eq!(client.server.wait().unwrap().code(), Some(1));
}

fn outlives_faulty_messages() {
    let mut client = Client::new();
    let document = json!({ "uri": client.uri("a.pdl") });
    let at = |position| json!({ "textDocument": document, "position": position });
    assert_eq!(client.request("textDocument/rename", json!({})), Err(-32601));
    assert_eq!(client.request("textDocument/hover", at(json!({ "line": 0, "character": 0 }))), Err(-32602));
    client.open("a.pdl", "use  arith; // 😀");
    assert_eq!(client.request("textDocument/hover", at(json!({ "line": -1 }))), Err(-32602));
    for (line, character) in [(0, 16), (0, 999), (999, 0)] {
        assert_eq!(
            client.request("textDocument/hover", at(json!({ "line": line, "character": character }))),
            Ok(Value::Null)
        );
    }
    client.notify("textDocument/didChange", json!([1]));
    client.tell("didClose", "never opened.pdl");
    for body in [&b"{"[..], b"[]", b"\"\xff\""] {
        client.write(&frame(body));
    }
    // One of those may have been a change, which formatting the older text would undo.
    assert_eq!(client.request("textDocument/formatting", at(Value::Null)), Err(-32803));
    client.change("a.pdl", "use arith;\n");
    assert_eq!(client.request("textDocument/formatting", at(Value::Null)), Ok(json!([])));
}

fn outlives_faulty_texts() {
    let mut client = Client::new();
    let example: Vec<char> = include_str!("../../examples/boxes.pdl").chars().collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut texts = vec!["(".repeat(50_000) + "‸", "}".repeat(5_000) + "‸", "import \"main.pdl\";\0‸".into()];
    for _ in 0..12 {
        let (mut text, cut) = (example.clone(), random.usize(..example.len() - 20));
        text.splice(cut..cut + random.usize(..20), random.choice(['{', '}', '(', ')', '|', '"', 'é', ';']));
        text.insert(random.usize(cut..text.len()), '‸');
        texts.push(text.into_iter().collect());
    }
    for text in texts {
        assert!(client.ask("completion", &text).is_array());
        client.open("other.pdl", &text);
        assert!(client.diagnostics("other.pdl").iter().all(|diagnostic| diagnostic["code"] != "internal"), "{text}");
    }
}

fn skips_what_is_out_of_date() {
    let mut client = Client::new();
    client.open("a.pdl", "");
    let last = (0..1000).map(|length| client.change("a.pdl", &"x".repeat(length))).last().unwrap();
    let earlier =
        std::iter::repeat_with(|| client.publication("a.pdl")).take_while(|published| published["version"] != last);
    assert!(earlier.count() < 100);

    // The server is busy with the first request while the rest arrive.
    client.change("a.pdl", "Pat<(");
    let params = json!({ "textDocument": { "uri": client.uri("a.pdl") }, "position": { "line": 0, "character": 5 } });
    let request = |id| json!({ "jsonrpc": "2.0", "id": id, "method": "textDocument/completion", "params": params });
    let cancel = json!({ "jsonrpc": "2.0", "method": "$/cancelRequest", "params": { "id": "b" } });
    client.write(&[request("a"), request("b"), cancel].map(|message| frame(message.to_string().as_bytes())).concat());
    assert!(client.response().is_ok());
    assert_eq!(client.response(), Err(-32800));
}
