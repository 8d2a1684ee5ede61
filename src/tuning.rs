//! What the lowering for a CPU knows of the processor, and whether it may change roundings.

#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    vector_bits: u32,
    vector_registers: u32,
    pub fast_math: bool,
}

impl Tuning {
    /// For any processor of this machine's kind.
    pub(crate) fn portable(fast_math: bool) -> Self {
        Self { vector_bits: 128, vector_registers: if cfg!(target_arch = "aarch64") { 32 } else { 16 }, fast_math }
    }

    /// For a processor of this machine's kind whose vectors have so many bits.
    pub(crate) fn of_vectors(vector_bits: u32, fast_math: bool) -> Self {
        let portable = Self::portable(fast_math);
        Self {
            vector_bits,
            vector_registers: if vector_bits == 512 { 32 } else { portable.vector_registers },
            ..portable
        }
    }

    /// For this machine's own processor.
    pub(crate) fn host(fast_math: bool) -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx512f") {
            return Self { vector_bits: 512, vector_registers: 32, fast_math };
        } else if is_x86_feature_detected!("avx") {
            return Self { vector_bits: 256, vector_registers: 16, fast_math };
        }
        Self::portable(fast_math)
    }

    /// The pass that prepares contractions on tensors, with its options.
    pub(crate) fn fusing(self) -> String {
        format!("fuse-contractions{{vector-bits={}}}", self.vector_bits)
    }

    /// The passes that make loops of structured ops on memrefs.
    pub(crate) fn tiling(self) -> String {
        let Self { vector_bits, vector_registers, fast_math } = self;
        format!(
            "tile-linalg{{vector-bits={vector_bits} vector-registers={vector_registers} fast-math={fast_math}}},
             expand-bf16-vectors"
        )
    }

    /// The pass that approximates functions, if that is allowed.
    pub(crate) fn approximating(self) -> Option<&'static str> {
        self.fast_math.then_some("approximate-math")
    }
}
