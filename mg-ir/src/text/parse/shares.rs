//! Reading a long run of functions on several threads.
//!
//! The rest of the text is cut at lines that look like the start of the op just read, and each share is read on that
//! guess. It counts only if the parser then arrives at just that place, between two ops of the same block. A share ends
//! before the first op that deals with values around it, and is dropped at an error, or if it has missed the first
//! spelling of an unknown type; the parser reads those as ever. So neither the result nor any error depends on the guesses.

use std::sync::{Arc, OnceLock};

use super::{Aliases, Kind, Parser, Result, Spellings, Token};
use crate::{Block, Ir, NewOp, Op, Place, parallel};

/// Less text than this is read before another thread has woken.
const MIN_BYTES: usize = 32 << 10;
const MAX_SHARES: usize = 24;

struct Share<'a> {
    start: usize,
    end: usize,
    ir: Ir,
    ops: Vec<Op>,
    spellings: Option<Spellings<'a>>,
}

impl<'a> Parser<'a> {
    /// Reads on in `block`, where an op with a body has just ended that began with `first`.
    pub(super) fn share_ops_like(&mut self, first: Token, block: Block) -> Result<()> {
        self.tries_to_share -= 1;
        let starts = self.guess_starts(first);
        if starts.len() < 2 {
            return Ok(());
        }
        self.tries_to_share = 0;
        // What a share finds ahead of itself may lack aliases that the parser has yet to pass, so that stays among the shares.
        let ahead = if self.all_aliases.get().is_some() { self.all_aliases.clone() } else { Arc::default() };
        let mut ranges: Vec<_> =
            starts.iter().copied().zip(starts[1..].iter().copied().chain([self.text.len()])).collect();
        for mut share in parallel::map(
            &mut ranges,
            false,
            |(start, end)| end - start,
            |&mut (start, end)| self.share(start, end, ahead.clone()),
        ) {
            while (self.token.start as usize) < share.start
                && matches!(self.token.kind, Kind::Word | Kind::String | Kind::Value)
            {
                self.op(block)?;
            }
            if self.token.start as usize == share.start
                && !share.ops.is_empty()
                && self.spellings.as_mut().zip(share.spellings).is_some_and(|(ours, theirs)| ours.join(theirs))
            {
                for op in share.ops {
                    let (body, from) = (share.ir.take_body(op).map(Box::new), &share.ir);
                    let (props, attrs) = (from.props(op), from.attrs(op));
                    let op =
                        self.scope.ir.create(NewOp { props, attrs, body, ..NewOp::new(from.opcode(op), from.loc(op)) });
                    self.scope.ir.insert(op, Place::End(block));
                }
                self.resume_at(share.end);
            }
        }
        Ok(())
    }

    /// The next token, and then places far apart where a line begins as that of `first` does.
    fn guess_starts(&self, first: Token) -> Vec<usize> {
        let (here, before) = (self.token.start as usize, &self.text[..first.start as usize]);
        let indent = before.iter().rev().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
        let line = [b"\n", &self.text[before.len() - indent..first.end as usize]].concat();
        // Each share needs the aliases and the spellings, which must cost far less than its text.
        let shared = self.aliases.len() + self.spellings.as_ref().map_or(0, Spellings::count);
        let step = ((self.text.len() - here) / MAX_SHARES).max(MIN_BYTES).max(16 * shared);
        let next = |&start: &usize| {
            Some(start + step + memchr::memmem::find(self.text.get(start + step..)?, &line)? + 1 + indent)
        };
        std::iter::successors(Some(here), next).collect()
    }

    fn share(&self, start: usize, limit: usize, all_aliases: Arc<OnceLock<Aliases<'a>>>) -> Share<'a> {
        let (aliases, spellings) = (self.aliases.clone(), self.spellings.as_ref().map(Spellings::fork));
        let (depth, default_dialect, fresh) =
            (self.depth, self.default_dialect, Parser::new(self.registry, self.text, start, self.options));
        let mut parser = Parser { aliases, all_aliases, spellings, depth, default_dialect, tries_to_share: 0, ..fresh };
        let (mut ops, mut end, block) = (Vec::new(), start, parser.scope.ir.create_block());
        parser.scope.enter_region();
        while (parser.token.start as usize) < limit && matches!(parser.token.kind, Kind::Word | Kind::String) {
            if parser.op(block).is_err() {
                // The parser may have been left inside some body, so nothing can be kept.
                ops.clear();
                break;
            }
            let ir = &parser.scope.ir;
            let stands_alone = |&op: &Op| ir.value_bound() == 0 && ir.block_bound() == 1 && ir.regions(op).is_empty();
            let Some(op) = ir.last_op(block).filter(stands_alone) else { break };
            ops.push(op);
            end = parser.previous_end as usize;
        }
        Share { start, end, ir: parser.scope.ir, ops, spellings: parser.spellings }
    }
}
