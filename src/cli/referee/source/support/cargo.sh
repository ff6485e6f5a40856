# shellcheck shell=sh
# Builds a Cargo project from the crates that the teacher has already fetched.
# cargo.sh BIN BUILD TEACHERS_CARGO_HOME as-locked|unlocked [ARGUMENT...]
cargo=$1/cargo build=$2 fetched=$3/registry lock=$4
shift 4
export CARGO_HOME="$build/scratch/home" CARGO_TARGET_DIR="$build/scratch/target"
export CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 RUSTFLAGS="--cap-lints allow"
export PROGRAM="$build/program"
mkdir -p "$CARGO_HOME/registry"
for part in index cache; do
    [ -d "$fetched/$part" ] && ln -sfn "$fetched/$part" "$CARGO_HOME/registry/$part"
done
if [ "$lock" = unlocked ]; then
    manifest=$("$cargo" locate-project --workspace --message-format plain) || exit
    rm -f "${manifest%.toml}.lock"
fi
# Only Cargo knows what the program is called, so it is told to run it by copying it.
exec "$cargo" run --offline --quiet --color never --jobs 2 "$@" \
    --config "target.'cfg(all())'.runner = ['sh', '-c', 'cp \"\$0\" \"\$PROGRAM\"']"
