// Generated from gpu/rules/sizes.pdl by `cargo xtask gen`. Do not edit.

use super::*;
