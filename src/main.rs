//! The `tilerack` program.
fn main() {}
