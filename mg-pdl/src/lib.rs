//! The compiler of mg's rule language.
//!
//! [`Library::check`] reads `.pdl` files. From the checked library, `mg-pdl-macros` emits the matchers as Rust, and
//! `mg-opt` interprets the same ones. No dialect is built in here: their declarations are files like any other, given
//! first.
//!
//! ```
//! use mg_pdl::{Library, SourceFile};
//!
//! let declarations = mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text));
//! let own = SourceFile::new("own.pdl", "Pat<(arith.andi $x, $x), $y>;");
//! let Err(findings) = Library::check(declarations.chain([own])) else { panic!("`$y` is not bound") };
//! assert!(findings.render(false).contains("own.pdl:1:26"));
//! ```

#[doc(hidden)]
pub mod assist;
mod catalogue;
mod check;
mod emit;
mod evaluate;
mod examples;
mod excerpt;
mod interpret;
mod linkage;
mod lint;
mod load;
mod machine;
mod model;
mod plan;
mod pretty;
mod programs;
mod prove;
mod reference;
mod refine;
mod report;
mod show;
mod symbolic;
mod syntax;
mod trail;

use mg_ir::{Dialect, RuleSet};
use proc_macro2::TokenStream;
use quote::quote;

use emit::Emitted;

#[doc(hidden)]
pub use catalogue::{Catalogue, KnownOp};
#[doc(hidden)]
pub use examples::Example;
#[doc(hidden)]
pub use load::InputText;
pub use load::{Role, SourceFile};
#[doc(hidden)]
pub use machine::{Ending, Meanings};
#[doc(hidden)]
pub use pretty::{format, format_bytes};
#[doc(hidden)]
pub use programs::{Scaffold, Workshop, WrongProgram};
#[doc(hidden)]
pub use prove::{Counterexample, Effort, Input, Mutant, Outcome, Sample, Verdict, Verifier};
#[doc(hidden)]
pub use reference::language_reference;
#[doc(hidden)]
pub use refine::{Comparer, Difference, Reach, Refinement};
pub use report::{Finding, Findings, Place, Related};
#[doc(hidden)]
pub use show::MatcherTree;
#[doc(hidden)]
pub use symbolic::solver::Solver;

/// Checked declarations, rules and passes.
pub struct Library {
    files: Vec<SourceFile>,
    /// The place of each import, with the file that it means.
    links: Vec<(report::Span, usize)>,
    model: model::Model,
    notes: lint::Notes,
    warnings: Vec<report::Fault>,
}

impl Library {
    /// Parses and checks `files`, and any that they import. A file can use what those before it declare.
    pub fn check(files: impl IntoIterator<Item = SourceFile>) -> Result<Self, Findings> {
        Self::check_within(files, None)
    }

    /// Checks `files` for the reference machine, which needs every declaration whole. Their rules can also tell which
    /// of their arms are reached. It leaves out the checks across rules.
    #[doc(hidden)]
    pub fn check_meanings(files: impl IntoIterator<Item = SourceFile>) -> Result<&'static Self, Findings> {
        let whole = |file: SourceFile| if file.role() == Role::OnDemand { file.with_role(Role::Known) } else { file };
        let loaded = load::Loaded::for_input(files.into_iter().map(whole).collect(), None);
        if loaded.loss == syntax::Loss::Context {
            return Err(Findings::new(loaded.files, loaded.faults));
        }
        let (model, notes, mut faults) = check::check(&loaded, true);
        faults.extend(loaded.faults);
        faults.retain(|fault| !fault.is_warning());
        match faults.is_empty() {
            true => Ok(Box::leak(Box::new(Self {
                files: loaded.files,
                links: loaded.links,
                model,
                notes,
                warnings: faults,
            }))),
            false => Err(Findings::new(loaded.files, faults)),
        }
    }

    /// As [`check`](Self::check), for a program that is starting: the checks across rules stop much sooner, and of a
    /// large file only those declarations are read that a rule or the input may need.
    #[doc(hidden)]
    pub fn check_quickly(files: impl IntoIterator<Item = SourceFile>, input: InputText) -> Result<Self, Findings> {
        Self::check_within(files, Some(input))
    }

    fn check_within(files: impl IntoIterator<Item = SourceFile>, input: Option<InputText>) -> Result<Self, Findings> {
        let (mut loaded, is_thorough) = (load::Loaded::for_input(files.into_iter().collect(), input), input.is_none());
        if loaded.loss == syntax::Loss::Context {
            return Err(Findings::new(loaded.files, loaded.faults));
        }
        let (mut model, mut notes, mut faults) = check::check(&loaded, false);
        // The nearest name to an unknown one may be in a declaration that has not been read.
        let has_doubts = lint::strings::doubtful(&model, &notes, is_thorough).next().is_some();
        let may_be_unread =
            |fault: &report::Fault| fault.code() == "unknown" || !fault.is_warning() && loaded.has_large_excerpt();
        if (has_doubts || faults.iter().any(may_be_unread)) && loaded.read_all() {
            (model, notes, faults) = check::check(&loaded, false);
        }
        let steps = if is_thorough { lint::budget::thorough(model.rules.len()) } else { lint::budget::QUICK };
        faults.extend(lint::lint(&model, &notes, &loaded.files, steps));
        faults.extend(lint::strings::slips(&model, &notes, is_thorough));
        faults.extend(lint::waiting::warnings(&notes, is_thorough));
        faults.retain(|fault| !loaded.loss.explains(fault.code()));
        faults.extend(loaded.faults);
        if faults.iter().all(report::Fault::is_warning) {
            Ok(Self { files: loaded.files, links: loaded.links, model, notes, warnings: faults })
        } else {
            Err(Findings::new(loaded.files, faults))
        }
    }

    /// The files that belong to it.
    #[doc(hidden)]
    pub fn own_files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.iter().filter(|file| file.role == Role::Own)
    }

    /// What it declares, for an importer to leave out and to build on.
    #[doc(hidden)]
    pub fn catalogue(&self) -> Catalogue {
        catalogue::catalogue(&self.model)
    }

    /// The name of each rule that waits for something `native`, with a remark that says so.
    #[doc(hidden)]
    pub fn waiting(&self) -> Vec<(String, String)> {
        let mut waiting: Vec<_> =
            self.notes.waiting.iter().map(|one| (one.rule.clone(), one.remark(&self.files))).collect();
        waiting.dedup();
        waiting
    }

    /// What the checker found doubtful, but not wrong.
    pub fn warnings(&self) -> Findings {
        Findings::new(self.files.clone(), self.warnings.clone())
    }

    /// Warnings for rules of equal rank that apply to one op, and whose results do not meet again under the rules of
    /// their pass. In a lowering any such overlap is an error, which [`check`](Self::check) reports.
    pub fn overlaps(&self) -> Findings {
        Findings::new(self.files.clone(), lint::overlaps(&self.model, &self.notes, &self.files))
    }

    /// The contents of a Rust module that defines `pub static RULES: mg_ir::RuleSet`.
    ///
    /// `text_of` gives a constant Rust expression for the text of each of the library's own files. The dialects that
    /// they declare become nested modules. Any other dialect whose enums those use must be one of `mg_dialects`.
    #[doc(hidden)]
    pub fn emit_rules(&self, text_of: impl Fn(&SourceFile) -> TokenStream) -> TokenStream {
        let Emitted { main, matchers, .. } = emit::rule_set(self, None, text_of);
        quote! { #main mod matchers { #matchers } }
    }

    /// As [`emit_rules`](Self::emit_rules), in a module for each file. Code that a built-in dialect or an imported file
    /// has is called there, and not copied. `module_of` gives the path of the module of a rule file.
    #[doc(hidden)]
    pub fn emit_linked_rules(
        &self,
        text_of: impl Fn(&SourceFile) -> TokenStream,
        module_of: impl Fn(&SourceFile) -> TokenStream,
    ) -> (TokenStream, TokenStream, Vec<(&SourceFile, TokenStream)>) {
        let links = emit::Links::new(&self.model, self.files.len(), |file| module_of(&self.files[file]));
        let Emitted { main, matchers, files } = emit::rule_set(self, Some(&links), text_of);
        (main, matchers, files.into_iter().map(|(file, items)| (&self.files[file], items)).collect())
    }

    /// A module for each dialect that the library's own files declare, with a Rust type for each of its ops and enums.
    /// `builtins` is the path of those of the built-in dialects; with none, these are they.
    #[doc(hidden)]
    pub fn emit_ops(&self, builtins: Option<TokenStream>) -> TokenStream {
        let is_wanted = |file: usize| builtins.is_none() || self.files[file].role == Role::Own;
        emit::typed_ops(&self.model, &is_wanted, builtins.as_ref())
    }

    /// For each dialect, its name and the contents of a Rust module that defines `pub static DIALECT: mg_ir::Dialect`.
    #[doc(hidden)]
    pub fn emit_dialects(&self) -> impl Iterator<Item = (&str, TokenStream)> {
        let links = emit::Links::new(&self.model, self.files.len(), |_| TokenStream::new());
        let dialects = self.model.dialects.iter().enumerate();
        dialects.map(move |(index, dialect)| (&*dialect.name, emit::sibling_dialect(&self.model, &links, index)))
    }

    /// The contents of a Rust module that defines `EXTERNS`, as [`interpret`](Self::interpret) takes them.
    #[doc(hidden)]
    pub fn emit_externs(&self) -> TokenStream {
        emit::externs(&self.model)
    }

    /// The same rule set as [`emit_rules`](Self::emit_rules) describes, ready to run now. Its memory is never freed.
    ///
    /// `known` are the dialects that the program already has, and `externs` gives the code for each Rust path.
    #[doc(hidden)]
    pub fn interpret(
        self,
        known: &[&'static Dialect],
        externs: &[(&str, mg_ir::rt::Code)],
    ) -> Result<&'static RuleSet, Findings> {
        let library = Box::leak(Box::new(self));
        interpret::interpret(library, known, externs, false)
            .map_err(|faults| Findings::new(library.files.clone(), faults))
    }
}
