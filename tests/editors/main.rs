//! `mg-rules lsp`, through a client of our own and through Neovim; and the grammar for highlighting.

mod client;
mod features;
mod protocol;
#[expect(dead_code, reason = "the rest serves the file tests")]
#[path = "../filetests/tools.rs"]
mod tools;

use std::process::{Command, ExitCode};
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> ExitCode {
    let grammar: (&str, fn()) = ("the_grammar_has_every_keyword", the_grammar_has_every_keyword);
    let trial = |&(name, test): &(&str, fn())| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    let mut trials: Vec<Trial> = features::TESTS.iter().chain(protocol::TESTS).chain([&grammar]).map(trial).collect();
    trials.push(match tools::program("nvim") {
        Some(_) => Trial::test("neovim", neovim),
        None => tools::skipped("neovim".into(), "nvim".into()),
    });
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// Runs `session.lua`, with the lines of the manual as the whole configuration.
fn neovim() -> Result<(), Failed> {
    let page = fs::read_to_string("docs/editors.md")?;
    let lines = page.split("```lua").nth(1).and_then(|rest| rest.split("```").next()).ok_or("the page has no Lua")?;
    let folder = client::folder();
    fs::write(folder.path().join("init.lua"), lines)?;
    let programs = tools::program("mg-rules").ok_or("it is built")?.with_file_name("");
    let path = env::var_os("PATH").unwrap_or_default();
    let output = Command::new("nvim")
        .args(["--headless", "-n", "-i", "NONE", "-u", "init.lua", "-c", "luafile $TESTS/drive.lua"])
        .current_dir(folder.path())
        .env("TESTS", std::path::absolute("tests/editors")?)
        .env("PATH", env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?)
        .envs(["CONFIG", "DATA", "STATE", "CACHE"].map(|kind| (format!("XDG_{kind}_HOME"), folder.path())))
        .output()?;
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into()) }
}

fn the_grammar_has_every_keyword() {
    let text = fs::read_to_string("editors/vscode/pdl.tmLanguage.json").unwrap();
    serde_json::from_str::<serde_json::Value>(&text).unwrap();
    let known: Vec<&str> = text.split(['(', '|', ')', '\\']).collect();
    let syntax = ["grammar", "parametric"]
        .map(|name| fs::read_to_string(format!("mg-pdl/src/syntax/{name}.pest")).unwrap())
        .concat();
    // `ops(trait)` is shown as a call.
    let keywords = regex_lite::Regex::new(r#""([A-Za-z][a-z_]+)""#).unwrap();
    let keywords = keywords.captures_iter(&syntax).map(|found| found.extract::<1>().1[0]).filter(|&word| word != "ops");
    assert_eq!(keywords.filter(|word| !known.contains(word)).collect::<Vec<_>>(), [""; 0]);
}
