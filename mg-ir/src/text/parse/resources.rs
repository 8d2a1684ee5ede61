//! `{-# ... #-}`, which is checked and then kept as text.

use std::ops::Range;

use super::{Kind, Parser, Result};

impl Parser<'_> {
    /// `{-# dialect_resources: {owner: {key: value, ...}, ...}, external_resources: ... #-}`
    pub(super) fn resources(&mut self) -> Result<Range<usize>> {
        let start = self.token.start as usize;
        self.delimited("{-#", "#-}", |parser| {
            let is_of_dialects = parser.eat("dialect_resources");
            if !is_of_dialects && !parser.eat("external_resources") {
                return Err(parser.error("expected 'dialect_resources', 'external_resources' or '#-}'"));
            }
            parser.expect(":")?;
            parser.delimited("{", "}", |parser| {
                let owner =
                    parser.take(Kind::Word).ok_or_else(|| parser.error("expected the name of a group of resources"))?;
                parser.expect(":")?;
                parser.delimited("{", "}", |parser| parser.resource(is_of_dialects && owner == b"builtin"))
            })
        })?;
        Ok(start..self.previous_end as usize)
    }

    fn resource(&mut self, is_blob: bool) -> Result<()> {
        self.take(Kind::Word)
            .or_else(|| self.take(Kind::String))
            .ok_or_else(|| self.error("expected the key of a resource"))?;
        self.expect(":")?;
        if is_blob {
            let form = "expected a string of hexadecimal bytes, \"0x...\", whose first four are the alignment";
            let alignment = blob_alignment(self.spelling()).ok_or_else(|| self.error(form))?;
            // MLIR writes zero for a blob that has no data.
            if alignment.count_ones() > 1 {
                return Err(self.error(format!("the alignment of a resource must be a power of two, not {alignment}")));
            }
        } else if self.token.kind != Kind::String && !self.at("true") && !self.at("false") {
            return Err(self.error("expected a string, 'true' or 'false'"));
        }
        self.advance();
        Ok(())
    }
}

fn blob_alignment(token: &[u8]) -> Option<u32> {
    let digits = token.strip_prefix(b"\"0x")?.strip_suffix(b"\"")?;
    (digits.len() % 2 == 0 && const_hex::check_raw(digits)).then_some(())?;
    const_hex::decode_to_array(digits.get(..8)?).ok().map(u32::from_le_bytes)
}
