//! The `tilerack` program.

fn main() -> std::process::ExitCode {
    tilerack::run()
}
