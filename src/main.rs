//! The `dragonsmoke` program.

fn main() -> std::process::ExitCode {
    dragonsmoke::run_command_line()
}
