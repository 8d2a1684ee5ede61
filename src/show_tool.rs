//! `mg-rules show`: prints the matcher into which the rules of each pass are merged.

use clap::{Arg, ArgAction, ArgMatches, Command};
use mg_pdl::{Library, MatcherTree};

use crate::{Failure, command_line, files};

pub(crate) fn command() -> Command {
    let pass = Arg::new("pass").long("pass").value_name("NAME");
    Command::new("show").about("Print the matcher into which the rules of each pass are merged").args([
        pass.help("Only this pass; the rules outside any pass are `canonicalize`"),
        Arg::new("dot").long("dot").action(ArgAction::SetTrue).help("Print a graph for Graphviz, and not a tree"),
    ])
}

pub(crate) fn run(library: &Library, matches: &ArgMatches) -> Result<(), Failure> {
    let mut trees = library.matcher_trees();
    if trees.is_empty() {
        return Err(Failure::Input(Some("there is no matcher to show: the files have no rules and no passes".into())));
    }
    if let Some(name) = command_line::text(matches, "pass") {
        let known = trees.iter().map(|tree| &*tree.pass).collect::<Vec<_>>().join(", ");
        trees.retain(|tree| tree.pass == name);
        if trees.is_empty() {
            return Err(Failure::Usage(format!("the files have no pass '{name}'; they have {known}")));
        }
    }
    let text = if matches.get_flag("dot") { MatcherTree::dot(&trees) } else { MatcherTree::text(&trees) };
    files::write(None, &[text.into_bytes()])
}
