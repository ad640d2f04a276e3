# shellcheck shell=bash
# Installs what a script needs. It is sourced in the repository's root.

# Debian's packages, by apt. Other systems must have them already.
need_debian() {
    command -v apt-get >/dev/null || return 0
    local name missing=()
    for name; do
        [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$name" 2>&1) == installed ]] || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install --no-install-recommends "${missing[@]}" >/dev/null
}

# Zig and the rest of scripts/packaging/requirements.txt, on the PATH.
need_packaging_tools() {
    local tools=$PWD/target/packaging-tools
    if ! cmp -s scripts/packaging/requirements.txt "$tools/requirements.txt"; then
        python3 -c 'import ensurepip' 2>/dev/null || need_debian python3-venv
        python3 -m venv --clear "$tools"
        "$tools/bin/pip" install --quiet --disable-pip-version-check --requirement scripts/packaging/requirements.txt
        cp scripts/packaging/requirements.txt "$tools"
    fi
    PATH=$tools/bin:$PATH
}

# conda-forge's packages, on the PATH. The first argument names their folder.
need_conda() {
    local folder=$PWD/target/conda/$1
    shift
    if [[ ! -e $folder/whole ]]; then
        rm -rf "$folder"
        timeout 600 micromamba create --quiet --yes --prefix "$folder" --channel conda-forge --no-deps "$@"
        touch "$folder/whole"
    fi
    PATH=$folder/bin:$PATH
}

# Rust's standard library for a target. Where rustup cannot fetch it, cargo compiles it from source.
# That changes the environment, so call this in a subshell.
need_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]] && return
    rustup target add "$1" 2>/dev/null && return
    echo "rustup cannot add $1, so its standard library is built from conda-forge's source." >&2
    local version
    version=$(rustc --version | cut -d ' ' -f 2)
    need_conda "rust-$version" {rust,rust-src,"rust-std-$(rustc --print host-tuple)"}"=$version"
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
}
