//! Lines that have been read before, but for the names of their values.
//!
//! Most of a large file is such lines. What the parser makes of an op depends on its text, on the token after it, and
//! on nothing else but the values that it names. So where those agree, the op is made again with no parsing.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Kind, MAX_NESTING, Operand, Parser, Result, Token, token_at};
use crate::decl::Piece;
use crate::text::lexer::name_end;
use crate::verify::check_signature;
use crate::{Attr, Ir, Loc, NewOp, Op, Opcode, Type};

/// A small file would not repay the effort.
const MIN_TEXT: usize = 16 << 10;
const MAX_LINE: usize = 256;
const MAX_KNOWN: usize = 4096;

/// What the parser made of a line, which meets its declaration.
struct Known {
    opcode: Opcode,
    operands: SmallVec<[Type; 4]>,
    results: SmallVec<[Type; 2]>,
    props: SmallVec<[Option<Attr>; 4]>,
    attrs: Option<Attr>,
}

#[derive(Default)]
pub(super) struct Lines<'a> {
    known: FxHashMap<Box<[u8]>, Known>,
    /// The last line scanned, from the name of its op on, with just `%` for each value; and then the next token.
    skeleton: Vec<u8>,
    operands: Vec<Operand<'a>>,
}

/// Where a line ends, and the token after it.
#[derive(Clone, Copy)]
pub(super) struct LineEnd(u32, Token);

/// The first `%` or line break at or after `at`, within the limit on a line.
#[inline]
fn next_stop(text: &[u8], mut at: usize, limit: usize) -> Option<usize> {
    const EACH: u64 = u64::MAX / 255;
    let zeros = |word: u64| word.wrapping_sub(EACH) & !word & (EACH * 0x80);
    while at < limit {
        let word = u64::from_le_bytes(*text.get(at..)?.first_chunk()?);
        match zeros(word ^ (EACH * u64::from(b'%'))) | zeros(word ^ (EACH * u64::from(b'\n'))) {
            0 => at += 8,
            found => return Some(at + found.trailing_zeros() as usize / 8),
        }
    }
    None
}

impl<'a> Parser<'a> {
    /// Takes apart the rest of the line, where the name of an op is next.
    #[inline]
    pub(super) fn scan_line(&mut self) -> Option<LineEnd> {
        let (text, lines, mut at) = (self.text, &mut self.lines, self.token.start as usize);
        // Near the limit on nesting, the same line may be too deep.
        let limit = (text.len() - at > MIN_TEXT && self.depth + 2 * MAX_LINE < MAX_NESTING).then_some(at + MAX_LINE)?;
        lines.skeleton.clear();
        lines.operands.clear();
        loop {
            let stop = next_stop(text, at, limit)?;
            lines.skeleton.extend_from_slice(&text[at..=stop]);
            if text[stop] == b'\n' {
                let next = token_at(text, stop + 1);
                let shown = if next.kind == Kind::Value { next.start + 1 } else { next.end };
                match text[next.start as usize..shown as usize] {
                    [only] => lines.skeleton.push(only),
                    ref token => lines.skeleton.extend_from_slice(&token[..token.len().min(MAX_LINE)]),
                }
                return Some(LineEnd(stop as u32, next));
            }
            at = Some(name_end(text, stop)).filter(|&end| end > stop + 1)?;
            lines.operands.push(Operand { name: &text[stop..at], number: 0, at: Loc::at(stop) });
        }
    }

    /// Makes the op of the line just scanned, if one like it is known, and moves past it.
    #[inline]
    pub(super) fn repeat_line(&mut self, LineEnd(end, next): LineEnd) -> Result<Option<Op>> {
        let Some(known) = self.lines.known.get(&self.lines.skeleton[..]) else { return Ok(None) };
        self.operands.clear();
        for (&operand, &ty) in self.lines.operands.iter().zip(&known.operands) {
            self.operands.push(self.scope.resolve(operand, ty)?);
        }
        let (operands, results, props) = (&self.operands[..], &known.results[..], &known.props[..]);
        let op = self.scope.ir.create_checked(NewOp {
            operands,
            results,
            props,
            attrs: known.attrs,
            ..NewOp::new(known.opcode, self.loc())
        });
        (self.previous_end, self.token) = (end, next);
        Ok(Some(op))
    }

    /// Remembers `op`, which has been parsed from the line last scanned, if that shows all that it would make of another.
    pub(super) fn learn_line(&mut self, op: Op, at: Loc, LineEnd(end, next): LineEnd) {
        let (Lines { known, skeleton, operands: named }, scope) = (&mut self.lines, &mut self.scope);
        let values: Option<SmallVec<[_; 4]>> = named.iter().map(|operand| scope.named(operand.name)).collect();
        let (ir, operands) = (&scope.ir, scope.ir.operands(op));
        // Whether a value after an op with none is its operand depends on more than the next token.
        let is_open = operands.is_empty() && next.kind == Kind::Value && !ir.def(op).operands.is_empty();
        let fills_line = self.previous_end == end && self.token.start == next.start && !is_open;
        // Equal operands would hide which goes where.
        let are_in_order = values.as_deref() == Some(operands)
            && (1..operands.len()).all(|at| !operands[..at].contains(&operands[at]));
        if fills_line
            && are_in_order
            && ir.loc(op) == at
            && stands_alone(ir, op, skeleton)
            && known.len() < MAX_KNOWN
            && check_signature(ir, op).is_ok()
        {
            let (operands, results) = (ir.operand_types(op).collect(), ir.result_types(op).collect());
            let line =
                Known { opcode: ir.opcode(op), operands, results, props: ir.props(op).into(), attrs: ir.attrs(op) };
            known.insert(skeleton[..].into(), line);
        }
    }
}

/// Whether the text means the same anywhere: it names no block, picks no result, and leaves out no dialect. A syntax
/// in Rust might look at anything.
fn stands_alone(ir: &Ir, op: Op, skeleton: &[u8]) -> bool {
    let is_declared = |format| !Piece::any(format, &mut |piece| matches!(piece, Piece::Extern { .. }));
    let is_custom = skeleton.starts_with(ir.opcode(op).name().as_bytes());
    (skeleton.starts_with(b"\"") || is_custom && ir.def(op).format.is_some_and(is_declared))
        && ir.successors(op).is_empty()
        && ir.inside(op).1.is_empty()
        && !skeleton.split(|&byte| byte == b'%').skip(1).any(|after| after.trim_ascii_start().starts_with(b"#"))
}
