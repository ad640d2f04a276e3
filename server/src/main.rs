/// The allocator. The system's is slow when many rooms allocate and free by turns.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    missile_crisis_server::main()
}
