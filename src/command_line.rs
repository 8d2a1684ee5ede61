//! The flags that `mg-opt` and `mg-run` share, which are `mlir-opt`'s wherever it does the same thing.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fmt::Write;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;
use mg_gpu::Device;
use mg_ir::{ParseOptions, PassInfo, Passes, Pipeline, PrintOptions, RunOptions};
use mg_lowering::{Backend, OptLevel};

use crate::job::Job;
use crate::tuning::Tuning;
use crate::{Failure, Tool, files};

/// Reads the shared flags, and those that `own_flags` adds. `None` if all that was asked for has been shown.
pub(crate) fn read(tool: &mut Tool, own_flags: fn(Command) -> Command) -> Result<Option<ArgMatches>, Failure> {
    let args = with_two_dashes(std::env::args_os());
    // These change the passes, and loaded files add flags, so they are seen to before the command line is parsed.
    if args.iter().any(|arg| arg.as_encoded_bytes().starts_with(b"--explain-rules")) {
        tool.interpret_compiled_rules()?;
    }
    let loaded = values_of(&args, "--load-rules");
    let name = tool.name;
    let common = || common_flags(own_flags(Command::new(name)));
    if !loaded.is_empty() {
        (tool.input.path, tool.input.args) = (input_path(common(), &args), args.clone());
        tool.load(&loaded)?;
    }
    let passes = tool.passes();
    // A flag for every pass would take a tenth of a short run. Only help, completions and errors need them all.
    let is_named = |pass: &&PassInfo| args.iter().any(|arg| long_name(arg) == Some(pass.name()));
    let command = common();
    check_pass_names(&command, &passes)?;
    let matches = match command.args(passes.iter().filter(is_named).map(pass_flag)).try_get_matches_from(&args) {
        Ok(matches) => Some(matches),
        Err(_) => parse(common().args(passes.iter().map(pass_flag)), args.clone())?,
    };
    let Some(matches) = matches else { return Ok(None) };
    if is_set(&matches, "list-passes") {
        return files::write(None, &[list_passes(&passes).into_bytes()]).map(|()| None);
    }
    (tool.input.path, tool.input.args) = (Some(path(&matches, "file").map(PathBuf::from)), args);
    Ok(Some(matches))
}

/// Which file is the input, told before the passes are known. `None` if `args` are faulty, or need no input.
fn input_path(common: Command, args: &[OsString]) -> Option<Option<PathBuf>> {
    // Any other flag may be a pass.
    let is_other = |name: &&str| name.starts_with(char::is_alphabetic) && !is_taken(&common, name);
    let others: BTreeSet<&str> = args.iter().filter_map(long_name).filter(is_other).collect();
    let flags = others.into_iter().map(|name| optional_value(name.to_string().leak(), "", ""));
    let matches = common.args(flags).try_get_matches_from(args).ok()?;
    let is_listing =
        ["list-passes", "show-dialects"].iter().any(|flag| matches!(matches.try_get_one(flag), Ok(Some(&true))));
    (!is_listing).then(|| path(&matches, "file").map(PathBuf::from))
}

/// `None` if all that was asked for is help, the version or completions, which have then been shown.
pub(crate) fn parse(command: Command, args: impl IntoIterator<Item = OsString>) -> Result<Option<ArgMatches>, Failure> {
    let completions = Arg::new("completions").long("completions").value_name("SHELL");
    let mut command =
        command.arg(completions.value_parser(value_parser!(Shell)).help("Print completions for this shell"));
    let text = match command.try_get_matches_from_mut(args) {
        Ok(matches) => {
            let Some(&shell) = matches.get_one::<Shell>("completions") else { return Ok(Some(matches)) };
            let (name, mut script) = (command.get_name().to_owned(), Vec::new());
            clap_complete::generate(shell, &mut command, &name, &mut script);
            // For bash, the generator takes a hyphen in the name for the start of a subcommand, but only in some places.
            String::from_utf8_lossy(&script)
                .replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__"))
                .into_bytes()
        }
        Err(help) if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            return Err(Failure::Usage(format!("a command is needed\n\n{}", help.to_string().trim_end())));
        }
        Err(error) if error.use_stderr() => return Err(Failure::Usage(usage_message(&error))),
        Err(help) => help.to_string().into_bytes(),
    };
    files::write(None, &[text]).map(|()| None)
}

/// What clap has to say, but for its advice to pass an unknown flag as a file.
fn usage_message(error: &clap::Error) -> String {
    let advice = "  tip: --list-passes shows the passes; one that a rule file declares needs --load-rules";
    let text = error.to_string();
    text.trim_start_matches("error: ")
        .trim_end()
        .lines()
        .map(|line| if line.contains("use '-- ") { advice } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

/// A flag that may also be written `--flag=true` or `--flag=false`.
pub(crate) fn switch(name: &'static str, help: &'static str) -> Arg {
    let values = clap::builder::BoolishValueParser::new();
    optional_value(name, "true", help).value_parser(values).value_name("BOOL").hide_possible_values(true)
}

fn rule_file(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name("FILE.pdl")
        .value_hint(ValueHint::FilePath)
        .action(ArgAction::Append)
        .help(help)
}

pub(crate) fn optional_value(name: &'static str, implied: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).num_args(0..=1).require_equals(true).default_missing_value(implied).help(help)
}

fn pass_flag(pass: &PassInfo) -> Arg {
    optional_value(pass.name(), "", pass.summary())
        .action(ArgAction::Append)
        .value_name("OPTIONS")
        .help_heading("Passes, which run in the order given")
}

fn common_flags(command: Command) -> Command {
    let limit = |name, help| Arg::new(name).long(name).value_name("N").value_parser(value_parser!(usize)).help(help);
    let pass_list = |name, help| {
        Arg::new(name).long(name).value_name("PASSES").value_delimiter(',').action(ArgAction::Append).help(help)
    };
    command
        .version(env!("CARGO_PKG_VERSION"))
        .after_help("A pass takes its options as --pass='name=value other=value'; --list-passes shows them.")
        .args_override_self(true)
        .args([
            Arg::new("file")
                .value_name("FILE")
                .value_parser(value_parser!(PathBuf))
                .help("The input; standard input if it is `-` or left out"),
            Arg::new("level")
                .short('O')
                .value_name("LEVEL")
                .value_parser(value_parser!(u8).range(0..=3))
                .help("How hard LLVM optimizes native code, from -O0 to -O3; -O2 if left out"),
            switch("fast-math", "Let tensor programs change roundings, for speed"),
            Arg::new("pass-pipeline")
                .long("pass-pipeline")
                .short('p')
                .value_name("PIPELINE")
                .action(ArgAction::Append)
                .help("Passes as text, such as builtin.module(func.func(canonicalize,cse))"),
            rule_file("apply-rules", "A pass that applies the rules of this file, and besides only removes dead ops"),
            rule_file("load-rules", "Add the dialects and passes of this file; its other rules join --canonicalize"),
            switch("list-passes", "List the passes and their options"),
            switch("allow-unregistered-dialect", "Accept unknown ops, types and attributes, and keep them as they are"),
            switch("mlir-print-op-generic", "Print every op in generic form"),
            switch("mlir-print-debuginfo", "Print locations"),
            switch("mlir-print-local-scope", "Write out what aliases stand for, and print no resources"),
            limit("mlir-elide-elementsattrs-if-larger", "Hide the elements of each constant that lists more than this"),
            limit("mlir-elide-resource-strings-if-larger", "Leave out each resource of more characters than this"),
            pass_list("mlir-print-ir-before", "Print the IR to standard error before each of these passes"),
            pass_list("mlir-print-ir-after", "Print the IR to standard error after each of these passes"),
            switch("mlir-print-ir-after-change", "Of the dumps after passes, print only those that show a change"),
            switch("mlir-print-ir-before-all", "Print the IR to standard error before each pass"),
            switch("mlir-print-ir-after-all", "Print the IR to standard error after each pass"),
            optional_value(
                "explain-rules",
                "",
                "Tell what fired where, and what stopped each near miss; or all about these rules",
            )
            .value_name("RULES"),
            switch("mlir-pass-statistics", "Report how often each rule fired, and the counters of each pass"),
            switch("mlir-timing", "Report the time of each step on standard error"),
            switch("mlir-disable-threading", "Use one thread; the output is the same"),
            switch("verify-each", "Verify after each pass, and not only at the end; on unless =false"),
        ])
}

fn is_taken(command: &Command, name: &str) -> bool {
    ["help", "version", "completions"].contains(&name) || command.get_arguments().any(|arg| arg.get_id() == name)
}

fn check_pass_names(command: &Command, passes: &Passes) -> Result<(), Failure> {
    match passes.iter().map(|info| info.name()).find(|name| is_taken(command, name)) {
        Some(name) => {
            Err(Failure::Input(Some(format!("a pass is called '{name}', which is the name of another flag"))))
        }
        None => Ok(()),
    }
}

/// The name in `--name` or `--name=value`.
fn long_name(arg: &OsString) -> Option<&str> {
    arg.to_str()?.strip_prefix("--")?.split('=').next()
}

/// The values given as `flag=value` or as `flag value`.
fn values_of(args: &[OsString], flag: &str) -> Vec<PathBuf> {
    let joined = |arg: &OsString| Some(PathBuf::from(arg.to_str()?.strip_prefix(flag)?.strip_prefix('=')?));
    args.windows(2)
        .filter_map(|pair| if pair[0] == flag { Some(PathBuf::from(&pair[1])) } else { joined(&pair[1]) })
        .collect()
}

/// Lets a long flag have one dash, as LLVM's tools do; and lets `-O2` have two.
fn with_two_dashes(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut is_value = false;
    let fix = |arg: OsString| {
        let level = arg.to_str().and_then(|text| text.strip_prefix("--O").or(text.strip_prefix("-O")));
        if let Some(level) = level.filter(|level| !is_value && level.parse::<u8>().is_ok()) {
            return format!("-O{level}").into();
        }
        let name = arg.to_str().and_then(|text| text.strip_prefix('-')).and_then(|text| text.split('=').next());
        let is_long = !is_value && name.is_some_and(|name| !name.starts_with('-') && name.len() > 1);
        is_value = !is_value && matches!(arg.to_str(), Some("-o" | "-output-split-marker" | "--output-split-marker"));
        if is_long { [OsString::from("-"), arg].into_iter().collect() } else { arg }
    };
    args.map(fix).collect()
}

pub(crate) fn is_set(matches: &ArgMatches, name: &str) -> bool {
    matches.get_one(name) == Some(&true)
}

pub(crate) fn path<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a std::path::Path> {
    matches.get_one::<PathBuf>(name).map(PathBuf::as_path).filter(|path| path.as_os_str() != "-")
}

pub(crate) fn text<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    matches.get_one::<String>(name).map(String::as_str)
}

pub(crate) fn device(matches: &ArgMatches) -> Result<Option<Device>, Failure> {
    text(matches, "device").map(str::parse).transpose().map_err(Failure::Usage)
}

/// Loads LLVM.
pub(crate) fn backend(matches: &ArgMatches) -> Result<Backend, Failure> {
    let level = matches.get_one::<u8>("level").map(|&level| OptLevel::ALL[usize::from(level)]);
    Backend::load(level.unwrap_or_default()).map_err(|why| Failure::Input(Some(why)))
}

/// `tuning` takes whether `--fast-math` is given.
pub(crate) fn job(tool: &mut Tool, matches: &ArgMatches, tuning: fn(bool) -> Tuning) -> Result<Job, Failure> {
    let (mut parse, mut print, mut run) = (ParseOptions::default(), PrintOptions::default(), RunOptions::default());
    parse.allow_unregistered = is_set(matches, "allow-unregistered-dialect");
    (print.generic, print.debug_info) =
        (is_set(matches, "mlir-print-op-generic"), is_set(matches, "mlir-print-debuginfo"));
    print.serial = is_set(matches, "mlir-disable-threading");
    parse.serial = print.serial;
    print.local_scope = is_set(matches, "mlir-print-local-scope");
    print.max_elements = matches.get_one("mlir-elide-elementsattrs-if-larger").copied();
    print.max_resource_len = matches.get_one("mlir-elide-resource-strings-if-larger").copied();
    (run.print, run.serial, run.verify_each) = (print, print.serial, matches.get_one("verify-each") != Some(&false));
    (run.statistics, run.fuse_locations) = (is_set(matches, "mlir-pass-statistics"), print.debug_info);
    run.explain = text(matches, "explain-rules")
        .map(|names| names.split(',').filter(|name| !name.is_empty()).map(String::from).collect());
    let passes = tool.passes();
    let dumped = |flag: &str, flag_for_all| {
        let names: Option<Vec<String>> = matches.get_many(flag).map(|names| names.cloned().collect());
        let checked = names.iter().flatten().try_for_each(|name| passes.check_step(name));
        checked.map_err(|why| Failure::Usage(format!("in --{flag}: {why}")))?;
        Ok(if is_set(matches, flag_for_all) { Some(Vec::new()) } else { names })
    };
    run.dump_before = dumped("mlir-print-ir-before", "mlir-print-ir-before-all")?;
    run.dump_after = dumped("mlir-print-ir-after", "mlir-print-ir-after-all")?;
    run.dump_only_changes = is_set(matches, "mlir-print-ir-after-change");
    let pipeline = pipeline(tool, &passes, matches)?;
    let waiting = || tool.waiting.iter().map(|(rule, _)| &**rule);
    let rules = || tool.rule_sets.iter().flat_map(|set| set.rules).map(|rule| rule.name).chain(waiting());
    if let Some(name) = run.explain.iter().flatten().find(|name| rules().all(|known| known != *name)) {
        let hint = mg_ir::nearest(name, rules()).map(|known| format!("; did you mean '{known}'?")).unwrap_or_default();
        return Err(Failure::Usage(format!("--explain-rules names no rule with '{name}'{hint}")));
    }
    let is_explained = |rule| run.explain.as_ref().is_some_and(|names| names.is_empty() || names.contains(rule));
    for (_, remark) in tool.waiting.iter().filter(|(rule, _)| is_explained(rule)) {
        files::tell(format!("{remark}\n").as_bytes());
    }
    Ok(Job { pipeline, parse, run, ..Job::new(tool, tuning(is_set(matches, "fast-math"))) })
}

fn pipeline(tool: &mut Tool, passes: &Passes, matches: &ArgMatches) -> Result<Pipeline, Failure> {
    let mut steps: Vec<(usize, &str, &String)> = Vec::new();
    let is_step =
        |name: &&str| ["pass-pipeline", "apply-rules"].contains(name) || passes.iter().any(|pass| pass.name() == *name);
    for name in matches.ids().map(clap::Id::as_str).filter(is_step) {
        let given =
            matches.indices_of(name).into_iter().flatten().zip(matches.get_many::<String>(name).into_iter().flatten());
        steps.extend(given.map(|(index, value)| (index, name, value)));
    }
    steps.sort();
    let mut pipeline = Pipeline::default();
    for (_, name, value) in steps {
        match name {
            "apply-rules" => {
                let rules = tool.load(&[value.into()])?;
                let misplaced = |fault| {
                    Failure::Input(Some(format!(
                        "in {value} {fault}; to run a pass that it declares, use --load-rules"
                    )))
                };
                pipeline.push_rules(rules).map_err(misplaced)?;
            }
            "pass-pipeline" => {
                pipeline.append(Pipeline::parse(value, passes, &tool.registry()).map_err(Failure::Usage)?)
            }
            _ => pipeline.push(passes, name, value).map_err(Failure::Usage)?,
        }
    }
    Ok(pipeline)
}

fn list_passes(passes: &Passes) -> String {
    let mut text = String::new();
    for pass in passes.iter() {
        let _ = writeln!(text, "--{}\n    {}", pass.name(), pass.summary());
        pass.options().for_each(|(option, summary)| _ = writeln!(text, "      {option:<24} {summary}"));
    }
    text
}
