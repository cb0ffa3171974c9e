#![no_main]

#[path = "../../tests/hardening/exercise/mod.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| exercise::snapshot(bytes));
