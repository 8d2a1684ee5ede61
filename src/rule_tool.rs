//! `mg-rules`: its subcommands.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use mg_pdl::Library;

use crate::{
    Failure, Tool, command_line, compare_tool, format_tool, import_tool, loading, lsp, show_tool, test_tool,
    verify_tool,
};

pub(crate) fn run(tool: Tool) -> Result<(), Failure> {
    let paths =
        Arg::new("files").value_name("FILE.pdl").num_args(1..).required(true).value_parser(value_parser!(PathBuf));
    let overlaps = Arg::new("overlaps")
        .long("overlaps")
        .action(ArgAction::SetTrue)
        .help("Also warn of rules of equal rank that apply to one op, and whose results do not meet again");
    let command = Command::new(tool.name)
        .version(env!("CARGO_PKG_VERSION"))
        .about("The rule author's tool.")
        .arg_required_else_help(true)
        .args_conflicts_with_subcommands(true)
        .subcommand(
            Command::new("check")
                .about("Report the mistakes in rule files, which are taken together as `--load-rules` takes them")
                .arg(&paths)
                .arg(overlaps),
        )
        .subcommand(format_tool::command().arg(&paths))
        .subcommand(show_tool::command().arg(&paths))
        .subcommand(import_tool::command())
        .subcommand(lsp::command())
        .subcommand(verify_tool::command().arg(&paths))
        .subcommand(compare_tool::command())
        .subcommand(Command::new("test").about("Run the examples in the doc comments of rules").arg(&paths));
    let matches = command_line::parse(command, std::env::args_os())?;
    let Some((name, matches)) = matches.as_ref().and_then(|matches| matches.subcommand()) else { return Ok(()) };
    let paths = || matches.get_many("files").into_iter().flatten().cloned().collect::<Vec<_>>();
    let checked = || tool.check_with(&Library::check, &paths());
    match name {
        "fmt" => format_tool::run(tool.name, matches),
        "import" => import_tool::run(&tool, matches),
        "lsp" => lsp::run(&tool),
        "show" => show_tool::run(&checked()?, matches),
        "test" => checked().and_then(|library| test_tool::run(tool, library)),
        "compare" => compare_tool::run(tool, matches),
        "verify" => verify_tool::run(&tool, &checked()?, matches),
        _ if matches.get_flag("overlaps") => checked().map(|library| _ = loading::report(&library.overlaps())),
        _ => checked().map(drop),
    }
}
